//! The canvas is dark in both themes. `public/base.css` repeats these colours for the legend.

use super::Color;

pub(crate) const BACKGROUND: Color = Color::solid(0x10141b);
pub(crate) const GRID: Color = Color::solid(0x181e28);
pub(crate) const GRID_MAJOR: Color = Color::solid(0x222a37);
pub(crate) const WHITE: Color = Color::solid(0xffffff);
pub(crate) const TEXT: Color = Color::solid(0xe6ebf2);
pub(crate) const QUIET: Color = Color::solid(0x9aa6b8);
pub(crate) const ATTACK: Color = Color::solid(0xff6b6b);
pub(crate) const MONSTER: Color = Color::solid(0x4ade80);
pub(crate) const CREATURE: Color = Color::solid(0x1d3b2e);
pub(crate) const TERRAIN: Color = Color::solid(0x60a5fa);
pub(crate) const CUT: Color = Color::solid(0xfbbf24);
pub(crate) const IMMUNE: Color = Color::solid(0xc4b5fd);
pub(crate) const SHARED: Color = Color::solid(0xffe9b0);
/// One for each attack or weapon that is compared, the scene's own first.
pub(crate) const TINTS: [Color; 4] = [ATTACK, Color::solid(0xf0abfc), Color::solid(0xfdba74), Color::solid(0x67e8f9)];
