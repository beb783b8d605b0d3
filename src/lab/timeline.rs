//! A replay as bars over ticks.

use strum::VariantArray;

use super::Replay;
use super::scene::{Fighter, Kind, Span, Status};
use crate::common::{Keyword, Verdict};

/// Enough for the largest move. More would be slow to draw, and nobody reads them.
const MOST_BOX_TRACKS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub span: Span,
    /// Such as `startup`, `live`, `status` or a verdict.
    pub kind: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub label: String,
    /// A fighter's own track, which the next ones belong to.
    pub leads: bool,
    /// Later ones are drawn over earlier ones.
    pub bars: Vec<Bar>,
}

fn bar(kind: &'static str, from: i64, until: i64) -> Bar {
    Bar { span: Span { from, until }, kind, text: String::new() }
}

/// Joins bars of one kind that follow one another.
fn joined(bars: impl Iterator<Item = Bar>) -> Vec<Bar> {
    let mut all: Vec<Bar> = Vec::new();
    for bar in bars {
        match all.last_mut() {
            Some(last) if last.kind == bar.kind && last.span.until >= bar.span.from => {
                last.span.until = bar.span.until
            }
            _ => all.push(bar),
        }
    }
    all
}

impl Replay {
    fn phases(&self, index: usize) -> Vec<Bar> {
        let mut bars = Vec::new();
        for act in &self.scene.fighters[index].acts {
            let action = &self.scene.moves[act.action];
            let (whole, active) =
                (action.ticks(), action.active().unwrap_or(Span { from: 0, until: 0 }));
            let own = self.frames.iter().filter(|frame| frame.figures[index].now.act == Some(*act));
            let played = own.count() as i64;
            let phases = [
                ("startup", 0, active.from),
                ("active", active.from, active.until),
                ("recovery", active.until, whole),
            ];
            for (kind, from, until) in
                phases.into_iter().filter(|&(_, from, until)| from < until.min(played))
            {
                let text = format!("{} {kind}", until - from);
                bars.push(Bar { text, ..bar(kind, act.tick + from, act.tick + until.min(played)) });
            }
            let mut starts = self.scene.fighters[index].acts.iter().map(|other| other.tick);
            let next = starts.find(|&tick| tick > act.tick);
            let (stop, end) = (act.tick + played, (act.tick + whole).min(next.unwrap_or(i64::MAX)));
            let unplayed = bar("unplayed", stop, end);
            bars.extend((stop < end).then(|| Bar { text: "interrupted".into(), ..unplayed }));
        }
        bars
    }

    fn box_track(&self, owner: usize, action: usize, index: usize) -> Track {
        let (fighter, played) = (&self.scene.fighters[owner], &self.scene.moves[action]);
        let hit_box = &played.boxes[index];
        let starts = fighter.acts.iter().filter(|act| act.action == action);
        let planned = starts.filter_map(|act| {
            played
                .live(hit_box)
                .map(|span| bar("unplayed", act.tick + span.from, act.tick + span.until))
        });
        let is_live = |frame: &super::engine::Frame| {
            let mut live_boxes = frame.boxes.iter();
            live_boxes.any(|live| (live.thrower, live.action, live.index) == (owner, action, index))
        };
        let kind = if hit_box.kind() == Kind::Proximity { "proximity" } else { "live" };
        let live = (0..).zip(&self.frames).filter(|(_, frame)| is_live(frame));
        let live = live.map(|(tick, _)| bar(kind, tick, tick + 1));
        let mut bars: Vec<_> = planned.chain(joined(live)).collect();
        for outcome in [Verdict::Immune, Verdict::Cut, Verdict::Blocked, Verdict::Hit] {
            let told = self.log.events.iter().filter(|event| {
                (event.thrower, event.hit_box, event.outcome) == (owner, index, outcome)
                    && event.attack == played.name
                    && self.is_telling(event)
            });
            bars.extend(joined(told.map(|event| {
                bar(outcome.keyword(), event.tick.into(), i64::from(event.tick) + 1)
            })));
        }
        let kind = if hit_box.kind() == Kind::Normal {
            String::new()
        } else {
            format!(", {}", hit_box.kind().keyword())
        };
        Track { label: hit_box.title(index) + &kind, leads: false, bars }
    }

    #[doc(hidden)]
    pub fn timeline(&self) -> Vec<Track> {
        let statuses = |fighter: &Fighter| {
            let track = |&status: &Status| {
                let span = fighter.span(status)?;
                let bars = vec![bar("status", span.from, span.until)];
                Some(Track { label: status.name().to_ascii_lowercase(), leads: false, bars })
            };
            Status::VARIANTS.iter().filter_map(track).collect::<Vec<_>>()
        };
        let (mut tracks, mut boxes_left) = (Vec::new(), MOST_BOX_TRACKS);
        for (index, fighter) in self.scene.fighters.iter().enumerate() {
            let performed = self.scene.performed().into_iter();
            let actions =
                performed.filter(|&action| fighter.acts.iter().any(|act| act.action == action));
            let boxes = actions.flat_map(|action| {
                (0..self.scene.moves[action].boxes.len()).map(move |own| (action, own))
            });
            let boxes: Vec<_> = boxes.collect();
            let (shown, hidden) = boxes.split_at(boxes.len().min(boxes_left));
            boxes_left -= shown.len();
            let mut own: Vec<_> =
                shown.iter().map(|&(action, own)| self.box_track(index, action, own)).collect();
            if !hidden.is_empty() {
                own.push(Track {
                    label: format!("and {} more", hidden.len()),
                    leads: false,
                    bars: Vec::new(),
                });
            }
            own.extend(statuses(fighter));
            if !(own.is_empty() && fighter.acts.is_empty()) {
                let bars = self.phases(index);
                tracks.push(Track { label: fighter.name.clone(), leads: true, bars });
                tracks.extend(own);
            }
        }
        let length = self.frames.len() as i64;
        for track in &mut tracks {
            track.bars.retain(|bar| bar.span.from < length);
            track.bars.iter_mut().for_each(|bar| bar.span.until = bar.span.until.min(length));
        }
        tracks
    }
}

#[cfg(test)]
mod tests {
    use crate::lab::Replay;
    use crate::lab::presets;

    #[test]
    fn a_parried_move_shows_its_phases_up_to_the_parry() {
        let tracks = Replay::new(presets()[7].after()).unwrap().timeline();
        let bars = |track: usize| {
            tracks[track]
                .bars
                .iter()
                .map(|bar| (bar.kind, bar.span.from, bar.span.until))
                .collect::<Vec<_>>()
        };
        assert_eq!(bars(0), [("startup", 0, 10), ("active", 10, 14), ("unplayed", 14, 32)]);
        assert_eq!(bars(1), [("unplayed", 10, 15), ("live", 10, 14), ("blocked", 13, 14)]);
        assert_eq!((tracks[3].label.as_str(), bars(3)), ("parry", vec![("status", 9, 15)]));
    }
}
