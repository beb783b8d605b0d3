//! The words and the legend under a picture that has to stand alone.

use super::palette::{BACKGROUND, GRID_MAJOR, QUIET, TEXT, verdict_color};
use super::text::wrapped;
use super::{Color, Mark, Picture, Px, PxRect, Sign, Stroke, text_width};
use crate::common::Verdict;
use crate::common::text::one_line;

const MARGIN: f64 = 20.0;

/// How a thing in a legend is drawn.
pub enum Swatch {
    Area(Color),
    Line(Stroke),
    Sign(Verdict),
}

/// A caption under a diagram, which grows as lines are added.
pub struct Caption {
    picture: Picture,
    top: f64,
    first_mark: usize,
}

impl Caption {
    pub fn under(mut picture: Picture) -> Self {
        if picture.has_bitmap() {
            // As a part of its own, it can keep its colours when the caption's change.
            let diagram = Mark::Part { at: Px::default(), picture: picture.clone() };
            picture.marks = vec![diagram];
        }
        let top = picture.height;
        let first_mark = picture.marks.len();
        picture.height += 12.0;
        Self { picture, top, first_mark }
    }

    /// The lines that every exported picture starts with.
    pub fn introduce(&mut self, title: &str, headline: &str, note: &str) {
        self.write(title, 13.0, true, QUIET);
        self.write(headline, 19.0, true, TEXT);
        self.write(note, 13.0, false, TEXT);
    }

    /// Adds text, wrapped to the picture's width.
    pub fn write(&mut self, text: &str, size: f64, bold: bool, color: Color) {
        let room = self.picture.width - 2.0 * MARGIN;
        let size_to_wrap = if bold { size * 1.06 } else { size };
        for text in text.lines().flat_map(|line| wrapped(&one_line(line), size_to_wrap, room)) {
            self.picture.height += (size * 1.45).round();
            let at = Px::new(MARGIN, self.picture.height - size * 0.4);
            self.picture.marks.push(Mark::Text { at, text, size, bold, color, room });
        }
    }

    pub fn legend(&mut self, entries: Vec<(Swatch, &str)>) {
        self.picture.height += 30.0;
        let mut at = Px::new(MARGIN, self.picture.height - 12.0);
        for (swatch, text) in entries {
            let room = text_width(text, 12.0);
            if at.x + room + 2.0 * MARGIN > self.picture.width {
                self.picture.height += 22.0;
                at = Px::new(MARGIN, at.y + 22.0);
            }
            let frame = PxRect::around(at.moved(7.0, 0.0), 14.0, 14.0);
            self.picture.marks.extend(match swatch {
                Swatch::Area(color) => vec![Mark::Boxes {
                    frames: vec![frame.grown(-1.0)],
                    fill: Some(color.faded(25)),
                    stroke: Some(Stroke::solid(color, 1.5)),
                }],
                Swatch::Line(stroke) => vec![Mark::Lines {
                    runs: vec![vec![frame.at(0.0, 0.5), frame.at(1.0, 0.5)]],
                    stroke,
                }],
                Swatch::Sign(verdict) => vec![
                    Mark::Rounded { frame, radius: 4.0, fill: verdict_color(verdict) },
                    Sign::from(verdict).mark(frame.centre(), BACKGROUND, 1.0),
                ],
            });
            self.picture.marks.push(Mark::Text {
                at: at.moved(20.0, 4.0),
                text: text.into(),
                size: 12.0,
                bold: false,
                color: QUIET,
                room,
            });
            at.x += room + 36.0;
        }
    }

    /// Gives the diagram and its caption as one picture, at least `height` tall.
    pub fn finish(mut self, height: f64) -> Picture {
        self.picture.height = height.max(self.picture.height + 12.0);
        let Picture { width, height, .. } = self.picture;
        let panel = PxRect { x: 0.0, y: self.top, width, height: height - self.top };
        let fill =
            |frame, color| Mark::Boxes { frames: vec![frame], fill: Some(color), stroke: None };
        // The panel also covers whatever of the diagram ran past its lower edge.
        let behind = [fill(panel, BACKGROUND), fill(PxRect { height: 1.0, ..panel }, GRID_MAJOR)];
        self.picture.marks.splice(self.first_mark..self.first_mark, behind);
        self.picture
    }
}

/// The last line of every exported picture.
pub fn credit(site: &str) -> String {
    let address = site.split_once("://").map_or(site, |(_, rest)| rest);
    format!("Made with Hitlens · {}", address.trim().trim_end_matches('/'))
}
