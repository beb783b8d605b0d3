//! Changing when the parts of a move happen. Everything here is in the move's own frames.

use strum::VariantArray;

use super::stretch::Layout;
use super::{Kind, MaybeTicks, Move, Span};
use crate::common::{InputError, Result, check_range};

use crate::lab::limits;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Phase {
    Startup,
    Active,
    Recovery,
}

/// The part of a span that is dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Start,
    Whole,
    End,
}

impl Span {
    /// It keeps at least one tick, and stays between 0 and `last`.
    pub fn dragged(self, edge: Edge, by: i64, last: i64) -> Self {
        let Self { from, until } = self;
        match edge {
            Edge::Whole if until < last => self.shifted(by.clamp(-from, last - until)),
            Edge::Whole | Edge::Start => Self { from: (from + by).min(until - 1).max(0), until },
            Edge::End => Self { from, until: (until + by).min(last).max(from + 1) },
        }
    }
}

impl Move {
    /// Every frame at which some bone has a key, in order.
    pub fn key_frames(&self) -> Vec<i64> {
        let keys = self.poses.iter().flat_map(|(_, keys)| keys);
        let mut frames: Vec<_> = keys.map(|key| key.frame).collect();
        frames.sort_unstable();
        frames.dedup();
        frames
    }

    /// The frames at which it starts, becomes active, stops being active and ends.
    fn milestones(&self) -> Option<[i64; 4]> {
        let hitting = self.boxes.iter().filter(|own| own.kind() != Kind::Proximity);
        let spans = hitting.map(|own| Span { from: own.start, until: own.end });
        let active = spans.filter(|span| span.length() > 0).reduce(Span::union);
        let active = active.or(self.dodge.0.filter(|&span| span != Span::ALWAYS))?;
        Some([0, active.from, active.until, self.last_frame().max(active.until)])
    }

    pub(super) fn last_frame(&self) -> i64 {
        let length =
            if self.frames == 0 { self.key_frames().pop().unwrap_or(0) } else { self.frames };
        self.lengthening_boxes().map(|own| own.end).fold(length, i64::max)
    }

    /// Whether anything says when it ends: its `frames`, or a key frame that comes after every box.
    /// Imported rows have neither.
    fn has_known_end(&self) -> bool {
        let dodge = self.dodge.0.filter(|&span| span != Span::ALWAYS).map(|span| span.until);
        let last_end = self.boxes.iter().map(|own| own.end).chain(dodge).max();
        self.frames > 0 || self.key_frames().pop() > last_end
    }

    /// The ticks from the end of its active frames until its performer is free.
    pub fn recovery(&self) -> MaybeTicks {
        match self.active() {
            Some(active) if self.has_known_end() => MaybeTicks::Known(self.ticks() - active.until),
            _ => MaybeTicks::Unknown,
        }
    }

    /// Nothing for a move that is never active, and for a recovery that is unknown.
    pub fn phase_length(&self, phase: Phase) -> Option<i64> {
        if phase == Phase::Recovery && !self.has_known_end() {
            return None;
        }
        let milestones = self.milestones()?;
        Some(milestones[phase as usize + 1] - milestones[phase as usize])
    }

    /// Stretches one phase, with all the keys and boxes in it, and moves what follows.
    pub fn retime(&mut self, phase: Phase, frames: i64) -> Result<()> {
        let never = || InputError::because("the move has no hit box or dodge to time");
        let milestones = self.milestones().ok_or_else(never)?;
        let (from, until) = (milestones[phase as usize], milestones[phase as usize + 1]);
        check_range("", frames, 0..=limits::FRAMES)?;
        let mut events = self.key_frames();
        // A box that lasts into the recovery strikes nobody, and keeps its own frames.
        let moves_boxes = phase != Phase::Recovery;
        if moves_boxes {
            events.extend(self.boxes.iter().flat_map(|own| [own.start, own.end]));
        }
        events.extend(self.dodge.0.iter().flat_map(|span| [span.from, span.until]));
        events.retain(|frame| (from + 1..until).contains(frame));
        events.sort_unstable();
        events.dedup();
        let keys = self.key_frames();
        let has_keys_at_both_ends = from < until && keys.contains(&from) && keys.contains(&until);
        let can_vanish = phase != Phase::Active && events.is_empty() && !has_keys_at_both_ends;
        let least = events.len() as i64 + i64::from(!can_vanish);
        if frames < least {
            return Err(InputError::because(format!(
                "it needs at least {least}, to keep its key frames and boxes apart"
            )));
        }
        let now = Layout {
            length: until - from,
            offsets: events.iter().map(|frame| frame - from).collect(),
        };
        // A swing ends on its last live frame, which is the one before its boxes end.
        let short_by = i64::from(phase == Phase::Active);
        let offsets = self.stretches.stretch(phase as usize, now, frames, short_by);
        let growth = frames - (until - from);
        // A phase of no length grows before the active frames if it is the startup, and else after.
        let stays =
            |frame: i64| frame < from || frame == from && (from < until || phase != Phase::Startup);
        let moved = |frame: i64| match events.binary_search(&frame) {
            Ok(index) => from + offsets[index],
            Err(_) if stays(frame) => frame,
            Err(_) => frame + growth,
        };
        if phase == Phase::Recovery || self.has_known_end() {
            self.frames = milestones[3] + growth;
        }
        for key in self.poses.iter_mut().flat_map(|(_, keys)| keys) {
            key.frame = moved(key.frame);
        }
        if moves_boxes {
            for own in &mut self.boxes {
                (own.start, own.end) = (moved(own.start), moved(own.end));
            }
        }
        if let Some(span) = self.dodge.0.as_mut().filter(|span| **span != Span::ALWAYS) {
            *span = Span { from: moved(span.from), until: moved(span.until) };
        }
        Ok(())
    }

    /// Moves one of [`Self::key_frames`], no farther than to just short of its neighbours.
    pub fn shift_key_frame(&mut self, index: usize, by: i64) {
        let frames = self.key_frames();
        let Some(&frame) = frames.get(index) else { return };
        let earliest = index.checked_sub(1).map_or(0, |before| frames[before] + 1);
        let latest = frames.get(index + 1).map_or(limits::FRAMES, |after| after - 1);
        let keys = self.poses.iter_mut().flat_map(|(_, keys)| keys);
        for key in keys.filter(|key| key.frame == frame) {
            key.frame = (frame + by).clamp(earliest, latest);
        }
    }
}
