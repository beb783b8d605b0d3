//! A diagram that stands alone, with its headline and legend: for exports and preview cards.

use super::labels::sign;
use super::palette::{ATTACK, BACKGROUND, GRID_MAJOR, MONSTER, QUIET, SHARED, TERRAIN, TEXT, WHITE};
use super::picture::text_width;
use super::verdicts::color_of;
use super::{Camera, Color, Frame, Look, Mark, Picture, Px, Stroke, Viewport, Window, draw};
use crate::targeting::{Status, Step, Verdict};
use crate::text::one_line;
use crate::{Answer, words};

const MARGIN: f64 = 20.0;

/// How a thing in a legend is drawn.
pub(super) enum Key {
    Area(Color),
    Line(Stroke),
    Sign(Verdict),
}

/// A caption under a diagram, which grows as lines are added.
pub(crate) struct Caption {
    picture: Picture,
    top: f64,
    first_mark: usize,
}

impl Caption {
    pub(crate) fn under(mut picture: Picture) -> Self {
        let (top, first_mark) = (picture.height, picture.marks.len());
        picture.height += 12.0;
        Self { picture, top, first_mark }
    }

    /// Adds text, wrapped to the picture's width.
    pub(crate) fn write(&mut self, text: &str, size: f64, bold: bool, color: Color) {
        let room = self.picture.width - 2.0 * MARGIN;
        for text in text.lines().flat_map(|paragraph| wrapped(&one_line(paragraph), size * if bold { 1.06 } else { 1.0 }, room)) {
            self.picture.height += (size * 1.45).round();
            self.picture.marks.push(Mark::Text {
                at: Px::new(MARGIN, self.picture.height - size * 0.4),
                text,
                size,
                bold,
                color,
                room,
            });
        }
    }

    pub(super) fn legend(&mut self, keys: Vec<(Key, &str)>) {
        self.picture.height += 30.0;
        let mut at = Px::new(MARGIN, self.picture.height - 12.0);
        for (key, text) in keys {
            let (frame, room) = (Frame::around(at.moved(7.0, 0.0), 14.0, 14.0), text_width(text, 12.0));
            self.picture.marks.extend(match key {
                Key::Area(color) => vec![Mark::Boxes {
                    frames: vec![frame.grown(-1.0)],
                    fill: Some(color.faded(25)),
                    stroke: Some(Stroke::solid(color, 1.5)),
                }],
                Key::Line(stroke) => vec![Mark::Lines { runs: vec![vec![frame.at(0.0, 0.5), frame.at(1.0, 0.5)]], stroke }],
                Key::Sign(verdict) => vec![
                    Mark::Rounded { frame, radius: 4.0, fill: color_of(Status::Settled(verdict)) },
                    sign(verdict, frame.centre(), BACKGROUND),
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

    /// The picture, at least `height` tall.
    pub(crate) fn finish(mut self, height: f64) -> Picture {
        self.picture.height = height.max(self.picture.height + 12.0);
        let panel = Frame { x: 0.0, y: self.top, width: self.picture.width, height: self.picture.height - self.top };
        let fill = |frame, color| Mark::Boxes { frames: vec![frame], fill: Some(color), stroke: None };
        // The panel also covers whatever of the diagram ran past its lower edge.
        self.picture.marks.splice(
            self.first_mark..self.first_mark,
            [fill(panel, BACKGROUND), fill(Frame { height: 1.0, ..panel }, GRID_MAJOR)],
        );
        self.picture
    }
}

/// Breaks at spaces, and inside a word that is longer than a line.
fn wrapped(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for c in text.chars() {
        let line = lines.last_mut().expect("there is always a line");
        line.push(c);
        if text_width(line, size) > room {
            let start = line.rfind(' ').map_or(line.len() - c.len_utf8(), |space| space + 1);
            let rest = line.split_off(start);
            lines.push(rest);
        }
    }
    lines
}

fn keys(answer: &Answer) -> Vec<(Key, &'static str)> {
    let mut keys =
        vec![(Key::Area(ATTACK), "attack"), (Key::Area(MONSTER), "monster"), (Key::Area(SHARED.faded(60)), "shared area")];
    keys.push((Key::Line(Stroke::solid(TERRAIN, 2.0)), "terrain"));
    keys.extend(answer.trace.search.checks_terrain.then_some((Key::Line(Stroke::dashed(WHITE, 1.0)), "check line")));
    let verdicts = [Verdict::Hit, Verdict::Blocked, Verdict::Cut, Verdict::Immune]
        .into_iter()
        .filter(|&verdict| answer.trace.count(verdict) > 0);
    keys.extend(verdicts.map(|verdict| (Key::Sign(verdict), verdict.keyword())));
    keys
}

/// The scene as it is exported.
pub(crate) fn poster(answer: &Answer, look: &Look, window: Window) -> Picture {
    let scenario = &answer.scenario;
    let mut caption = Caption::under(draw(answer, look, Camera::new(window, Viewport::fixed(880.0, 440.0))));
    let (outcome, cause) = words::headline(answer);
    caption.write(&scenario.title, 13.0, true, QUIET);
    caption.write(&format!("{outcome} {cause}"), 19.0, true, TEXT);
    caption.write(&scenario.note, 13.0, false, TEXT);
    caption.legend(keys(answer));
    let spots = look.spots.as_ref().map(|spots| {
        format!(
            "Yellow marks where to stand: the upper stripe faces right and the lower left. The brightest hits {}.",
            spots.best
        )
    });
    let step = (look.step != Step::Terrain).then(|| format!("The diagram shows the state after {}.", look.step.name()));
    for note in step.into_iter().chain(spots).chain(words::footnotes(answer)).chain(["Made with Hitlens".into()]) {
        caption.write(&note, 12.0, false, QUIET);
    }
    caption.finish(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scenario;
    use crate::diagram::action_bounds;

    #[test]
    fn what_users_write_stays_text_in_svg() {
        let file = r#"{"version": 1, "title": "<img src=x onerror=\"a()\">", "note": "a & b\u0000", "attack": {"weapon": "bow"},
                       "labels": [{"x": 90, "y": -60, "text": "</text><script>"}]}"#;
        let answer = Answer::new(Scenario::from_file(file.as_bytes()).unwrap()).unwrap();
        let svg = poster(&answer, &Look::default(), Window::framing(action_bounds(&answer))).svg("<b>");
        assert!(["<img", "<script", "<b>", "\0"].iter().all(|markup| !svg.contains(markup)));
        assert!(
            ["&lt;img src=x onerror=&quot;a()&quot;&gt;", "a &amp; b", "&lt;/text&gt;&lt;script&gt;", "No monsters yet."]
                .iter()
                .all(|text| svg.contains(text))
        );
    }

    #[test]
    fn wrapping_loses_nothing() {
        let text = format!("some words and {}", "단".repeat(30));
        let lines = wrapped(&text, 10.0, 100.0);
        assert!(lines.len() > 3 && lines.iter().all(|line| text_width(line.trim_end(), 10.0) <= 100.0));
        assert_eq!(lines.concat(), text);
    }
}
