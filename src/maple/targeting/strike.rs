//! What the four steps work on. Each step adds its methods in a file of its own.

use super::{Attack, Rules, World};
use crate::maple::geometry::Stance;

/// One use of an attack. It borrows, so that a caller can vary one part cheaply.
#[derive(Clone, Copy)]
pub(crate) struct Strike<'a> {
    pub rules: Rules,
    pub player: Stance,
    pub attack: &'a Attack,
    pub world: &'a World,
}
