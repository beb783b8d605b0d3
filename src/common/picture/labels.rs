//! Placing text so that no label overlaps another or leaves the picture. One that has no room is
//! left out.

use super::palette::{BACKGROUND, TEXT};
use super::text::wrapped;
use super::{Color, Mark, Px, PxRect, Sign, Stroke, text_width};
use crate::common::text::one_line;

pub const LABEL_HEIGHT: f64 = 18.0;
const TEXT_SIZE: f64 = 11.5;
const NOTE_SIZE: f64 = 13.0;
const NOTE_LINE: f64 = 17.0;
/// The width at which a user's label wraps, which fits the narrowest phone.
const NOTE_WIDTH: f64 = 250.0;
const PADDING: f64 = 4.5;
const SIGN_WIDTH: f64 = 11.0;

pub struct Labels {
    bounds: PxRect,
    taken: Vec<PxRect>,
    /// What a plain label covers only if it has no other place.
    pub avoided: Vec<PxRect>,
    pub marks: Vec<Mark>,
}

/// The frame of a label that the user wrote. It is centred on `at`, but while that point is in the
/// picture, all of it is.
pub fn note_frame(text: &str, at: Px, picture: PxRect) -> PxRect {
    let lines = wrapped(text, NOTE_SIZE, NOTE_WIDTH);
    let widest = lines.iter().map(|line| text_width(line, NOTE_SIZE)).fold(0.0, f64::max);
    let frame = PxRect::around(at, widest + 14.0, NOTE_LINE * lines.len() as f64 + 7.0);
    if picture.contains(at) { moved_inside(frame, picture.grown(-3.0)) } else { frame }
}

fn moved_inside(frame: PxRect, bounds: PxRect) -> PxRect {
    let x = frame.x.min(bounds.x + bounds.width - frame.width).max(bounds.x).round();
    let y = frame.y.min(bounds.y + bounds.height - frame.height).max(bounds.y).round();
    PxRect { x, y, ..frame }
}

impl Labels {
    pub fn new(picture: PxRect) -> Self {
        let bounds = picture.grown(-3.0);
        Self { bounds, taken: Vec::new(), avoided: Vec::new(), marks: Vec::new() }
    }

    pub fn width(text: &str) -> f64 {
        text_width(text, TEXT_SIZE) + 2.0 * PADDING
    }

    /// Keeps labels off something else that matters.
    pub fn reserve(&mut self, frame: PxRect) {
        self.taken.push(frame);
    }

    /// The first of `centres` with room, moved inside the picture if it is only a little outside.
    fn find_room(&mut self, width: f64, height: f64, centres: &[Px]) -> Option<PxRect> {
        let near = self.bounds.grown(LABEL_HEIGHT);
        let place = |&centre: &Px| moved_inside(PxRect::around(centre, width, height), self.bounds);
        let frames =
            centres.iter().filter(|&&centre| width <= self.bounds.width && near.contains(centre));
        let is_free = |frame: &PxRect| !self.taken.iter().any(|taken| taken.overlaps(*frame));
        let free = frames.map(place).find(is_free)?;
        self.taken.push(free);
        Some(free)
    }

    fn write(
        &mut self,
        frame: PxRect,
        indent: f64,
        text: &str,
        (size, bold): (f64, bool),
        color: Color,
    ) {
        let at = Px::new(frame.x + indent, frame.centre().y + size * 0.36);
        let room = frame.width - indent - 2.0;
        self.marks.push(Mark::Text { at, text: one_line(text), size, bold, color, room });
    }

    pub fn plain(&mut self, text: &str, color: Color, centres: &[Px]) {
        let (width, height) = (Self::width(text), LABEL_HEIGHT - 2.0);
        let is_clear = |centre: &&Px| {
            let frame = PxRect::around(**centre, width, height);
            !self.avoided.iter().any(|avoided| avoided.overlaps(frame))
        };
        let centres: Vec<_> = centres.iter().filter(is_clear).chain(centres).copied().collect();
        if let Some(frame) = self.find_room(width, height, &centres) {
            self.marks.push(Mark::Rounded { frame, radius: 4.0, fill: BACKGROUND.faded(80) });
            self.write(frame, PADDING, text, (TEXT_SIZE, false), color);
        }
    }

    /// A filled label above `anchor`. It stacks upwards when crowded, with a line down to its
    /// owner.
    ///
    /// A `narrow` one has its sign over its text, and not beside it.
    pub fn tag(&mut self, sign: Option<Sign>, text: &str, color: Color, anchor: Px, narrow: bool) {
        let stacked = narrow && sign.is_some() && !text.is_empty();
        let text_room = text_width(text, TEXT_SIZE) * if narrow { 1.04 } else { 1.12 };
        let (width, height, indent) = match sign {
            _ if stacked => {
                ((text_room + 4.0).max(13.0), 28.0, ((13.0 - text_room) / 2.0).max(2.0))
            }
            Some(_) => {
                (text_room + SIGN_WIDTH + 2.0 * PADDING, LABEL_HEIGHT, PADDING + SIGN_WIDTH + 1.0)
            }
            None => (text_room + 2.0 * PADDING, LABEL_HEIGHT, PADDING),
        };
        // A wide one may slide along its row, so long as it stays over its owner.
        let slide = if narrow { 0.0 } else { width * 0.4 };
        let in_row =
            |row: f64| [0.0, slide, -slide].map(|dx| anchor.moved(dx, -4.0 - row * (height + 3.0)));
        let centres = [0.5, 1.5, 2.5].map(in_row).concat();
        let Some(frame) = self.find_room(width, height, &centres) else { return };
        if frame.y + frame.height < anchor.y {
            let leader = vec![Px::new(anchor.x, frame.y + frame.height), anchor];
            let stroke = Stroke::solid(color.faded(55), 1.0);
            self.marks.insert(0, Mark::Lines { runs: vec![leader], stroke });
        }
        self.marks.push(Mark::Rounded { frame, radius: 4.5, fill: color });
        let mark = if stacked {
            frame.at(0.5, 0.27)
        } else {
            frame.at(0.0, 0.5).moved(PADDING + 4.5, 0.0)
        };
        self.marks.extend(sign.map(|sign| sign.mark(mark, BACKGROUND, 1.0)));
        let line =
            if stacked { PxRect { y: frame.y + 12.0, height: 16.0, ..frame } } else { frame };
        self.write(line, indent, text, (TEXT_SIZE, true), BACKGROUND);
    }

    /// The user's own label stays where it was put, and the others make way.
    pub fn note(&mut self, text: &str, at: Px) {
        let frame = note_frame(text, at, self.bounds.grown(3.0));
        if frame.overlaps(self.bounds) {
            self.taken.push(frame);
            let fill = TEXT.faded(if text.trim().is_empty() { 15 } else { 100 });
            self.marks.push(Mark::Rounded { frame, radius: 6.0, fill });
            for (row, line) in (0..).zip(wrapped(text, NOTE_SIZE, NOTE_WIDTH)) {
                let y = frame.y + 3.5 + NOTE_LINE * f64::from(row);
                self.write(
                    PxRect { y, height: NOTE_LINE, ..frame },
                    7.0,
                    &line,
                    (NOTE_SIZE, false),
                    BACKGROUND,
                );
            }
        }
    }
}
