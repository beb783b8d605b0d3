//! Playing the game's four steps one after another.

use strum::VariantArray;

use crate::maple::targeting::Step;

/// Milliseconds between the frames of a playback.
pub const FRAME: u32 = 60;
/// Frames in which a step settles its monsters, and frames for all of a step, with time to read it.
const FRAMES: (u32, u32) = (10, 30);

/// The step that a frame shows, and the percent of it that is still to come. Nothing once it has ended.
pub fn at_frame(frame: u32) -> Option<(Step, u8)> {
    let (settling, all) = FRAMES;
    let step = *Step::VARIANTS.get((frame / all) as usize)?;
    Some((step, (100 * settling.saturating_sub(frame % all) / settling) as u8))
}

pub fn after(step: Step) -> Step {
    Step::VARIANTS[(step as usize + 1) % Step::VARIANTS.len()]
}
