//! Placing text so that no label overlaps another or leaves the picture. One that has no room is left out.

use super::camera::within;
use super::palette::{BACKGROUND, TEXT};
use super::picture::text_width;
use super::{Color, Frame, Mark, Px, Stroke};
use crate::targeting::Verdict;
use crate::text::one_line;

pub(super) const LABEL_HEIGHT: f64 = 18.0;
const TEXT_SIZE: f64 = 11.5;
const NOTE_SIZE: f64 = 13.0;
const PADDING: f64 = 4.5;
const SIGN_WIDTH: f64 = 11.0;

pub(super) struct Labels {
    bounds: Frame,
    taken: Vec<Frame>,
    /// What a plain label covers only if it has no other place.
    pub avoided: Vec<Frame>,
    pub marks: Vec<Mark>,
}

/// The frame of a label that the user wrote, centred on `at`.
pub(crate) fn note_frame(text: &str, at: Px) -> Frame {
    Frame::around(at, text_width(text, NOTE_SIZE) + 14.0, 24.0)
}

/// The mark that tells a verdict apart without its colour.
pub(super) fn sign(verdict: Verdict, centre: Px, color: Color) -> Mark {
    let at = |x, y| centre.moved(x, y);
    let runs = match verdict {
        Verdict::Hit => vec![vec![at(-3.8, 0.2), at(-1.2, 3.0), at(3.8, -3.2)]],
        Verdict::Blocked => [3.2, -3.2].map(|rise| vec![at(-3.2, -rise), at(3.2, rise)]).into(),
        // A pair of scissors: two blades, and a grip on each.
        Verdict::Cut => [1.0, -1.0]
            .map(|up| {
                vec![
                    at(4.2, -3.4 * up),
                    at(-1.8, 1.4 * up),
                    at(-4.2, 1.6 * up),
                    at(-4.2, 3.8 * up),
                    at(-1.8, 3.8 * up),
                    at(-1.8, 1.4 * up),
                ]
            })
            .into(),
        Verdict::Immune => vec![vec![at(0.0, -3.8), at(3.8, 0.0), at(0.0, 3.8), at(-3.8, 0.0), at(0.0, -3.8), at(3.8, 0.0)]],
        Verdict::Outside => vec![vec![at(-1.0, 0.0), at(1.0, 0.0)]],
    };
    Mark::Lines { runs, stroke: Stroke::solid(color, if verdict == Verdict::Cut { 1.3 } else { 1.8 }) }
}

impl Labels {
    pub(super) fn new(picture: Frame) -> Self {
        Self { bounds: picture.grown(-3.0), taken: Vec::new(), avoided: Vec::new(), marks: Vec::new() }
    }

    pub(super) fn width(text: &str) -> f64 {
        text_width(text, TEXT_SIZE) + 2.0 * PADDING
    }

    /// Keeps labels off something else that matters.
    pub(super) fn reserve(&mut self, frame: Frame) {
        self.taken.push(frame);
    }

    /// The first of `centres` with room, moved inside the picture if it is only a little outside.
    fn find_room(&mut self, width: f64, height: f64, centres: &[Px]) -> Option<Frame> {
        let Frame { x, y, width: across, height: down } = self.bounds;
        let frames = centres.iter().filter(|&&centre| width <= across && self.bounds.grown(LABEL_HEIGHT).contains(centre)).map(
            |&centre| {
                let wanted = Frame::around(centre, width, height);
                Frame {
                    x: within(wanted.x, x, x + across - width).round(),
                    y: within(wanted.y, y, y + down - height).round(),
                    ..wanted
                }
            },
        );
        let free = frames.into_iter().find(|frame| !self.taken.iter().any(|taken| taken.overlaps(*frame)))?;
        self.taken.push(free);
        Some(free)
    }

    fn write(&mut self, frame: Frame, indent: f64, text: &str, (size, bold): (f64, bool), color: Color) {
        let at = Px::new(frame.x + indent, frame.centre().y + size * 0.36);
        self.marks.push(Mark::Text { at, text: one_line(text), size, bold, color, room: frame.width - indent - 2.0 });
    }

    pub(super) fn plain(&mut self, text: &str, color: Color, centres: &[Px]) {
        let (width, height) = (Self::width(text), LABEL_HEIGHT - 2.0);
        let is_clear =
            |centre: &&Px| !self.avoided.iter().any(|avoided| avoided.overlaps(Frame::around(**centre, width, height)));
        let centres: Vec<_> = centres.iter().filter(is_clear).chain(centres).copied().collect();
        if let Some(frame) = self.find_room(width, height, &centres) {
            self.marks.push(Mark::Rounded { frame, radius: 4.0, fill: BACKGROUND.faded(80) });
            self.write(frame, PADDING, text, (TEXT_SIZE, false), color);
        }
    }

    /// A filled label above `anchor`. It stacks upwards when crowded, with a line down to its owner.
    ///
    /// A `narrow` one has its mark over its text, and not beside it.
    pub(super) fn chip(&mut self, verdict: Option<Verdict>, text: &str, color: Color, anchor: Px, narrow: bool) {
        let stacked = narrow && verdict.is_some() && !text.is_empty();
        let text_room = text_width(text, TEXT_SIZE) * 1.04;
        let (width, height, indent) = match verdict {
            _ if stacked => ((text_room + 4.0).max(13.0), 28.0, ((13.0 - text_room) / 2.0).max(2.0)),
            Some(_) => (text_room + SIGN_WIDTH + 2.0 * PADDING, LABEL_HEIGHT, PADDING + SIGN_WIDTH + 1.0),
            None => (text_room + 2.0 * PADDING, LABEL_HEIGHT, PADDING),
        };
        let centres = [0.5, 1.5, 2.5].map(|row| anchor.moved(0.0, -4.0 - row * (height + 3.0)));
        let Some(frame) = self.find_room(width, height, &centres) else { return };
        if frame.y + frame.height < anchor.y {
            let leader = vec![Px::new(anchor.x, frame.y + frame.height), anchor];
            self.marks.insert(0, Mark::Lines { runs: vec![leader], stroke: Stroke::solid(color.faded(55), 1.0) });
        }
        self.marks.push(Mark::Rounded { frame, radius: 4.5, fill: color });
        let mark = if stacked { frame.at(0.5, 0.27) } else { frame.at(0.0, 0.5).moved(PADDING + 4.5, 0.0) };
        self.marks.extend(verdict.map(|verdict| sign(verdict, mark, BACKGROUND)));
        let line = if stacked { Frame { y: frame.y + 12.0, height: 16.0, ..frame } } else { frame };
        self.write(line, indent, text, (TEXT_SIZE, true), BACKGROUND);
    }

    /// The user's own label stays where it was put, and the others make way.
    pub(super) fn note(&mut self, text: &str, at: Px) {
        let frame = note_frame(text, at);
        if frame.overlaps(self.bounds) {
            self.taken.push(frame);
            self.marks.push(Mark::Rounded {
                frame,
                radius: 6.0,
                fill: TEXT.faded(if text.trim().is_empty() { 15 } else { 100 }),
            });
            self.write(frame, 7.0, text, (NOTE_SIZE, false), BACKGROUND);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Answer;
    use crate::diagram::*;
    use crate::scenario::presets::presets;

    #[test]
    fn no_label_overlaps_another_or_leaves_the_picture() {
        for preset in presets() {
            let answer = Answer::new(preset.scenario.clone()).unwrap();
            for viewport in [Viewport::fixed(288.0, 216.0), Viewport::fixed(1000.0, 560.0)] {
                let picture = draw(&answer, &Look::default(), Camera::new(Window::framing(action_bounds(&answer)), viewport));
                let frame = |mark: &Mark| match *mark {
                    Mark::Text { at, size, room, .. } => Some(Frame { x: at.x, y: at.y - size * 0.8, width: room, height: size }),
                    _ => None,
                };
                let texts: Vec<_> = picture.marks.iter().filter_map(frame).collect();
                assert!(texts.len() > 1, "{}", preset.key);
                for (index, text) in texts.iter().enumerate() {
                    assert!(
                        viewport.frame().contains(text.at(0.0, 0.0)) && viewport.frame().contains(text.at(1.0, 1.0)),
                        "{}",
                        preset.key
                    );
                    assert!(!texts[..index].iter().any(|other| other.overlaps(*text)), "{}", preset.key);
                }
            }
        }
    }
}
