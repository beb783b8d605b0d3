//! The canvas is dark in both themes. `public/styles/base.css` repeats these colours for the legend.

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
/// The inside of a body that is spared.
pub const HOLLOW: Color = Color::solid(0x1a2230);
/// A body that the attack does not reach.
pub const BYSTANDER: Color = Color::solid(0x566275);
/// The inside of a floor.
pub const GROUND: Color = Color::solid(0x2f3a4c);
/// A wall, and the surface of a floor.
pub const STONE: Color = Color::solid(0x94a6c0);
pub const TERRAIN: Color = Color::solid(0x60a5fa);
pub const CUT: Color = Color::solid(0xfbbf24);
pub const IMMUNE: Color = Color::solid(0xc4b5fd);
pub const SHARED: Color = Color::solid(0xffe9b0);
/// The part of a reach zone that only a jump gives.
pub const IN_A_JUMP: Color = Color::solid(0xd9f99d);
/// The arrows and circles that a user draws.
pub const ANNOTATION: Color = Color::solid(0xff8ad8);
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
/// One for each kind of monster on a map. None is like a colour of [`HEAT`].
pub const KINDS: [Color; 10] = [
    Color::solid(0x7cb8ff),
    Color::solid(0xffb3c7),
    Color::solid(0x5eead4),
    Color::solid(0xd9c3a0),
    Color::solid(0xbcaeff),
    Color::solid(0xc5e86c),
    Color::solid(0xf4f6fa),
    Color::solid(0x2fb5d9),
    Color::solid(0x8fb08a),
    Color::solid(0xc98a8a),
];
/// One for each attack or weapon that is compared, the scene's own first.
pub const TINTS: [Color; 4] =
    [ATTACK, Color::solid(0xf0abfc), Color::solid(0xfdba74), Color::solid(0x67e8f9)];

/// Each colour, and what stands for it on white paper.
const ON_WHITE: [(Color, u32); 37] = [
    (IN_A_JUMP, 0x5f7a12),
    (BACKGROUND, 0xffffff),
    (GRID, 0xf1f3f6),
    (GRID_MAJOR, 0xdfe3ea),
    (WHITE, 0x10141b),
    (TEXT, 0x161b24),
    (QUIET, 0x566072),
    (ATTACK, 0xd42a35),
    (MONSTER, 0x15803d),
    (HOLLOW, 0xf7f9fc),
    (BYSTANDER, 0xb4bdcb),
    (GROUND, 0xd5dbe5),
    (STONE, 0x5b6b85),
    (TERRAIN, 0x1d5fd1),
    (CUT, 0x9a5b00),
    (IMMUNE, 0x6d4fd0),
    (SHARED, 0xd99a00),
    (ROPE, 0x8a6436),
    (PORTAL, 0x0e7f95),
    (TINTS[1], 0xa52bb8),
    (TINTS[2], 0xb9560b),
    (ANNOTATION, 0xc0177a),
    // On white, more hits are darker.
    (HEAT[0], 0xf6cf65),
    (HEAT[1], 0xf59e2b),
    (HEAT[2], 0xe2503c),
    (HEAT[3], 0xb02a7d),
    (HEAT[4], 0x4c1d8f),
    (KINDS[0], 0x1f6fd6),
    (KINDS[1], 0xc2557a),
    (KINDS[2], 0x0f8f80),
    (KINDS[3], 0x8a6d3b),
    (KINDS[4], 0x6a55d6),
    (KINDS[5], 0x5f8a0f),
    (KINDS[6], 0x3b4352),
    (KINDS[7], 0x0b6e8a),
    (KINDS[8], 0x4b7045),
    (KINDS[9], 0x8f4545),
];

impl Color {
    pub fn on_white(self) -> Self {
        let found = ON_WHITE.iter().find(|(dark, _)| dark.rgb == self.rgb);
        Self { rgb: found.map_or(self.rgb, |(_, rgb)| *rgb), ..self }
    }
}

pub fn verdict_color(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Hit => MONSTER,
        Verdict::Blocked => TERRAIN,
        Verdict::Cut => CUT,
        Verdict::Immune => IMMUNE,
        Verdict::Outside => QUIET,
    }
}
