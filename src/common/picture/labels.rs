//! The text in a diagram. It stays inside the picture, and no label covers another.
//!
//! What the author wrote, a ruler's number and a verdict's tag are never left out. When its own
//! place is taken, such a label moves to the nearest free one, with a line back to its owner. Only
//! a [plain](Labels::plain) label is dropped for lack of room.

use super::palette::{BACKGROUND, TEXT};
use super::space::Space;
use super::text::wrapped;
use super::{Color, Mark, Px, PxRect, Sign, Stroke, text_width};
use crate::common::text::one_line;

pub const LABEL_HEIGHT: f64 = 18.0;
const PADDING: f64 = 4.5;
const SIGN_WIDTH: f64 = 11.0;
const AUTHORS_LINE_HEIGHT: f64 = 17.0;
/// The width at which an author's label wraps, which fits the narrowest phone.
const AUTHORS_WIDTH: f64 = 250.0;

#[derive(Clone, Copy)]
struct Font {
    size: f64,
    bold: bool,
}

const PLAIN_FONT: Font = Font { size: 11.5, bold: false };
const TAG_FONT: Font = Font { size: 11.5, bold: true };
const AUTHORS_FONT: Font = Font { size: 13.0, bold: false };

pub struct Labels {
    space: Space,
    /// What a label covers only if it has no other place.
    pub avoided: Vec<PxRect>,
    pub marks: Vec<Mark>,
}

impl Labels {
    pub fn new(picture: PxRect) -> Self {
        Self { space: Space::new(picture), avoided: Vec::new(), marks: Vec::new() }
    }

    pub fn width(text: &str) -> f64 {
        text_width(text, PLAIN_FONT.size) + 2.0 * PADDING
    }

    /// Keeps labels off something else that matters.
    pub fn reserve(&mut self, frame: PxRect) {
        self.space.take(frame);
    }

    /// About how much taller the picture must be for every label to have a clear place.
    pub fn height_lacking(&self) -> f64 {
        self.space.height_lacking()
    }

    /// Text that the picture can do without, at the first of `centres` that has room.
    pub fn plain(&mut self, text: &str, color: Color, centres: &[Px]) {
        let frames = plain_frames(text, centres);
        let clear = self.space.take_first(&frames, &self.avoided);
        if let Some(frame) = clear.or_else(|| self.space.take_first(&frames, &[])) {
            self.write_plain(frame, text, color);
        }
    }

    /// Text that looks plain but is always shown, at the first of `centres` that is clear, or else
    /// near its `owner`.
    pub fn required(&mut self, text: &str, color: Color, owner: Px, centres: &[Px]) {
        let frame = match self.space.take_first(&plain_frames(text, centres), &self.avoided) {
            Some(frame) => frame,
            None => {
                let frame = self.space.take_nearest(plain_frame(text, owner), &self.avoided);
                self.leader(frame, owner, color);
                frame
            }
        };
        self.write_plain(frame, text, color);
    }

    /// A filled label above its `owner`, which stacks upwards when crowded. A `narrow` one has its
    /// sign over its text, and not beside it.
    pub fn tag(&mut self, sign: Option<Sign>, text: &str, color: Color, owner: Px, narrow: bool) {
        let stacked = narrow && sign.is_some() && !text.is_empty();
        let text_room = text_width(text, TAG_FONT.size) * if narrow { 1.04 } else { 1.12 };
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
        let in_row = |row: f64| {
            let centre = owner.moved(0.0, -4.0 - row * (height + 3.0));
            [0.0, slide, -slide].map(|dx| PxRect::around(centre.moved(dx, 0.0), width, height))
        };
        let frames = [0.5, 1.5, 2.5].map(in_row).concat();
        let frame = match self.space.take_first(&frames, &[]) {
            Some(frame) => frame,
            None => self.space.take_nearest(frames[0], &self.avoided),
        };
        self.leader(frame, owner, color);
        self.marks.push(Mark::Rounded { frame, radius: 4.5, fill: color });
        let (sign_at, line) = if stacked {
            (frame.at(0.5, 0.27), PxRect { y: frame.y + 12.0, height: 16.0, ..frame })
        } else {
            (frame.at(0.0, 0.5).moved(PADDING + 4.5, 0.0), frame)
        };
        self.marks.extend(sign.map(|sign| sign.mark(sign_at, BACKGROUND, 1.0)));
        self.write(line, indent, text, TAG_FONT, BACKGROUND);
    }

    /// Takes a place for a label that the author wrote, as near to `at` as it can be while clear
    /// of `avoided`. While that point is in the picture, all of the label is.
    pub fn place_authors(&mut self, text: &str, at: Px, avoided: &[PxRect]) -> PxRect {
        let lines = wrapped(text, AUTHORS_FONT.size, AUTHORS_WIDTH);
        let widths = lines.iter().map(|line| text_width(line, AUTHORS_FONT.size));
        let height = AUTHORS_LINE_HEIGHT * lines.len() as f64 + 7.0;
        let wanted = PxRect::around(at, widths.fold(0.0, f64::max) + 14.0, height);
        if self.space.picture.contains(at) {
            self.space.take_nearest(wanted, avoided)
        } else {
            self.space.take(wanted);
            wanted
        }
    }

    /// Draws an author's label in the frame that [`Self::place_authors`] gave.
    pub fn write_authors(&mut self, text: &str, frame: PxRect) {
        if !frame.overlaps(self.space.picture) {
            return;
        }
        let fill = TEXT.faded(if text.trim().is_empty() { 15 } else { 100 });
        self.marks.push(Mark::Rounded { frame, radius: 6.0, fill });
        let mut row = PxRect { y: frame.y + 3.5, height: AUTHORS_LINE_HEIGHT, ..frame };
        for line in wrapped(text, AUTHORS_FONT.size, AUTHORS_WIDTH) {
            self.write(row, 7.0, &line, AUTHORS_FONT, BACKGROUND);
            row.y += AUTHORS_LINE_HEIGHT;
        }
    }

    /// A thin line from a label to its owner, behind every label.
    pub fn leader(&mut self, frame: PxRect, owner: Px, color: Color) {
        if !frame.contains(owner) {
            let runs = vec![vec![frame.nearest_point(owner), owner]];
            self.marks.insert(0, Mark::Lines { runs, stroke: Stroke::solid(color.faded(55), 1.0) });
        }
    }

    fn write_plain(&mut self, frame: PxRect, text: &str, color: Color) {
        self.marks.push(Mark::Rounded { frame, radius: 4.0, fill: BACKGROUND.faded(80) });
        self.write(frame, PADDING, text, PLAIN_FONT, color);
    }

    fn write(&mut self, frame: PxRect, indent: f64, text: &str, font: Font, color: Color) {
        let Font { size, bold } = font;
        let at = Px::new(frame.x + indent, frame.centre().y + size * 0.36);
        let room = frame.width - indent - 2.0;
        self.marks.push(Mark::Text { at, text: one_line(text), size, bold, color, room });
    }
}

fn plain_frame(text: &str, centre: Px) -> PxRect {
    PxRect::around(centre, Labels::width(text), LABEL_HEIGHT - 2.0)
}

fn plain_frames(text: &str, centres: &[Px]) -> Vec<PxRect> {
    centres.iter().map(|&centre| plain_frame(text, centre)).collect()
}
