//! The canvas is dark in both themes. `public/base.css` repeats these colours for the legend.

use super::Color;
use crate::common::Verdict;

pub const BACKGROUND: Color = Color::solid(0x10141b);
pub const GRID: Color = Color::solid(0x181e28);
pub const GRID_MAJOR: Color = Color::solid(0x222a37);
pub const WHITE: Color = Color::solid(0xffffff);
pub const TEXT: Color = Color::solid(0xe6ebf2);
pub const QUIET: Color = Color::solid(0x9aa6b8);
pub const ATTACK: Color = Color::solid(0xff6b6b);
pub const MONSTER: Color = Color::solid(0x4ade80);
pub const CREATURE: Color = Color::solid(0x1d3b2e);
pub const TERRAIN: Color = Color::solid(0x60a5fa);
pub const CUT: Color = Color::solid(0xfbbf24);
pub const IMMUNE: Color = Color::solid(0xc4b5fd);
pub const SHARED: Color = Color::solid(0xffe9b0);
pub const ROPE: Color = Color::solid(0xb08d62);
pub const PORTAL: Color = Color::solid(0x67e8f9);
/// From few hits to many. Each is lighter than the last.
pub const HEAT: [Color; 5] = [
    Color::solid(0x6d47a8),
    Color::solid(0xb8468f),
    Color::solid(0xee6350),
    Color::solid(0xfba635),
    Color::solid(0xfaf06a),
];
/// One for each attack or weapon that is compared, the scene's own first.
pub const TINTS: [Color; 4] =
    [ATTACK, Color::solid(0xf0abfc), Color::solid(0xfdba74), Color::solid(0x67e8f9)];

pub fn verdict_color(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Hit => MONSTER,
        Verdict::Blocked => TERRAIN,
        Verdict::Cut => CUT,
        Verdict::Immune => IMMUNE,
        Verdict::Outside => QUIET,
    }
}
