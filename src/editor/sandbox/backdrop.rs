//! Changes to the screenshot behind a scene. The scene itself stays as it is.

use super::fields::gone;
use crate::common::Result;
use crate::maple::Scenario;
use crate::maple::scenario::Backdrop;

#[derive(Clone, Debug)]
pub enum BackdropEdit {
    Move(i32, i32),
    /// By this factor, about the player's feet, so that the character stays under them.
    Scale(f64),
    /// To this opacity, in percent.
    Fade(u32),
    Replace(Backdrop),
    Remove,
}

impl BackdropEdit {
    pub(super) fn apply(&self, scenario: &mut Scenario) -> Result<()> {
        match (self, &mut scenario.backdrop) {
            (Self::Replace(other), backdrop) => *backdrop = Some(other.clone()),
            (Self::Remove, backdrop) => *backdrop = None,
            (_, None) => return Err(gone()),
            (Self::Move(dx, dy), Some(backdrop)) => backdrop.area = backdrop.area.moved(*dx, *dy),
            (Self::Scale(factor), Some(backdrop)) => backdrop.scale(scenario.player.feet, *factor),
            (Self::Fade(percent), Some(backdrop)) => backdrop.opacity = (*percent).min(100),
        }
        Ok(())
    }
}
