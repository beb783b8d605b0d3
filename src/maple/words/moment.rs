//! Telling the figures for one moment from those for monsters that walk.

use super::places::hit_rate;
use crate::maple::Answer;
use crate::maple::patrol::Outlook;

pub const FROZEN: &str = "The monsters are frozen where they stand.";

/// What follows a count of hits. It is empty unless monsters walk in the scene.
pub(super) fn when(answer: &Answer) -> &'static str {
    if answer.scenario.has_patrols() { " at this moment" } else { "" }
}

/// It says that an answer is for monsters that hold still.
pub(super) fn frozen_note(answer: &Answer) -> Option<&'static str> {
    answer.scenario.has_patrols().then_some(FROZEN)
}

/// The figure for monsters that walk, to set beside that for one moment.
pub fn walking_rate(outlook: &Outlook) -> String {
    let rate = hit_rate(outlook.expected_hits).to_lowercase();
    format!("As they walk, this place gives {rate}, allowing for a small step.")
}
