//! What a diagram shows besides the answer itself.

use std::sync::Arc;

use strum::VariantArray;

use super::overlays::{self, Overlay};
use super::{Beat, Chances, Marking};
use crate::maple::Answer;
use crate::maple::analysis::Zone;
use crate::maple::geometry::{Point, Rect};
use crate::maple::patrol::StillSurvey;
use crate::maple::scenario::Item;
use crate::maple::targeting::{Status, Step, Verdict};

/// What to show besides the answer itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawOptions {
    pub step: Step,
    /// While a step is being played, the percent of the monsters that it has yet to settle.
    pub to_come: u8,
    /// For a reader: no grid, check lines or measures, and one label for each group of monsters.
    pub simple: bool,
    pub selected: Vec<Item>,
    pub hovered: Option<usize>,
    pub other_rules: bool,
    /// Each monster is marked with its chance, in place of its verdict.
    pub odds: Option<Arc<Chances>>,
    pub spots: Option<Arc<StillSurvey>>,
    /// Where one monster's feet can be for it to be hit.
    pub zone: Option<Arc<Zone>>,
    /// Lines mark the heights of ledges across the zone, for a scene that has none of its own.
    pub ledges: bool,
    /// What a picture that stands alone says, in place of the scene's own headline.
    pub headline: Option<String>,
    pub beats: Vec<Beat>,
    pub overlays: Vec<Overlay>,
    /// Only the overlays are drawn, and not the answer's own attack.
    pub overlays_only: bool,
    pub marquee: Option<Rect>,
    /// No text, for a thumbnail.
    pub bare: bool,
    /// The scene's screenshot is at hand, and goes behind it.
    pub backdrop: bool,
    pub marking: Option<Marking>,
    /// The point that a magnifier shows.
    pub magnified: Option<Point>,
}

impl DrawOptions {
    pub fn simple() -> Self {
        Self { simple: true, ..Self::default() }
    }

    /// Whether the picture shows the final verdicts, and not an earlier step or the odds.
    pub(crate) fn marks_verdicts(&self) -> bool {
        self.step == Step::Terrain && self.odds.is_none()
    }

    /// A monster's state in this picture, and its place in the queue if it has one.
    pub(super) fn status(&self, answer: &Answer, monster: usize) -> (Status, Option<usize>) {
        let trace = &answer.trace;
        let nothing_yet = (Status::Settled(Verdict::Outside), None);
        if self.overlays_only {
            return nothing_yet;
        }
        // A step that is being played settles the monsters in the order of the queue.
        let place = trace.status(monster, Step::Cut).1.unwrap_or(1);
        let settled_at = place * 100 / trace.candidates.len().max(1);
        if self.to_come == 0 || settled_at + usize::from(self.to_come) <= 100 {
            return trace.status(monster, self.step);
        }
        match (self.step as usize).checked_sub(1) {
            Some(before) => trace.status(monster, Step::VARIANTS[before]),
            None => nothing_yet,
        }
    }

    /// Every overlay in this picture, from back to front.
    pub(super) fn all_overlays(&self, answer: &Answer) -> Vec<Overlay> {
        let mut all = self.overlays.clone();
        if !self.overlays_only {
            all.extend(overlays::of_attacks(answer, self.step));
            if self.other_rules {
                all.push(overlays::of_other_rules(answer));
            }
        }
        all
    }
}
