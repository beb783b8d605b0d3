//! A replay as bars over ticks.

use strum::VariantArray;

use super::Replay;
use super::engine::{Moment, Pause, PlacedTick};
use super::scene::{Act, Fighter, Kind, MaybeTicks, Span, Status};
use crate::common::{Keyword, Verdict};

/// Enough for the largest move. More would be slow to draw, and nobody reads them.
const MOST_BOX_TRACKS: usize = 64;
const MOST_KEYS: usize = 120;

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
    /// What can be dragged along it, and where each is.
    pub handles: Vec<(Timed, Span)>,
}

impl Track {
    fn new(label: String, bars: Vec<Bar>) -> Self {
        Self { label, leads: false, bars, handles: Vec::new() }
    }
}

/// Something in a scene that has a place in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timed {
    HitBox {
        action: usize,
        index: usize,
    },
    /// All the keys that a move has at one frame, counted in order of time.
    KeyFrame {
        action: usize,
        index: usize,
    },
    Dodge {
        action: usize,
    },
    /// The start of one of a fighter's moves.
    Act {
        fighter: usize,
        index: usize,
    },
    Status {
        fighter: usize,
        status: Status,
    },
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
            let whole = action.ticks();
            let active = action.active().unwrap_or(Span { from: 0, until: 0 });
            let phase = |moment: Moment| {
                let playing = moment.act.filter(|playing| playing.planned == act.planned)?;
                let (kind, ticks) = match moment.tick - playing.tick {
                    elapsed if elapsed < active.from => ("startup", active.from),
                    elapsed if elapsed < active.until => ("active", active.length()),
                    _ => ("recovery", whole - active.until),
                };
                let is_unknown = kind == "recovery" && action.recovery() == MaybeTicks::Unknown;
                let text =
                    if is_unknown { "recovery unknown".into() } else { format!("{ticks} {kind}") };
                Some((Bar { text, ..bar(kind, moment.tick, moment.tick + 1) }, playing.tick))
            };
            let played: Vec<_> = self.moments(index).filter_map(phase).collect();
            let (stop, start) = played
                .last()
                .map_or((act.tick, act.tick), |(last, start)| (last.span.until, *start));
            bars.extend(joined(played.into_iter().map(|(bar, _)| bar)));
            let mut starts = self.scene.fighters[index].acts.iter().map(|other| other.tick);
            let next = starts.find(|&tick| tick > act.tick);
            let end = (start + whole).min(next.unwrap_or(i64::MAX));
            let unplayed = bar("unplayed", stop, end);
            bars.extend((stop < end).then(|| Bar { text: "interrupted".into(), ..unplayed }));
        }
        let pause = |moment: Moment| {
            let (kind, text) = match moment.pause? {
                Pause::HitStop { .. } => ("stop", "hit stop"),
                Pause::HitStun => ("stun", "hit stun"),
                Pause::BlockStun => ("stun", "block stun"),
            };
            Some(Bar { text: text.into(), ..bar(kind, moment.tick, moment.tick + 1) })
        };
        bars.extend(joined(self.moments(index).filter_map(pause)));
        bars
    }

    fn moments(&self, index: usize) -> impl Iterator<Item = Moment> {
        self.placed_ticks.iter().map(move |placed| placed.fighters[index].now)
    }

    /// The ticks on which a span of a move is played, which a stun or a hit stop makes later than
    /// planned. What is never reached is placed as if the move had gone on.
    fn as_played(&self, owner: usize, act: Act, span: Span) -> Span {
        let tick_of = |elapsed: i64| {
            let mut start = act.tick;
            for moment in self.moments(owner) {
                if let Some(playing) = moment.act.filter(|playing| playing.planned == act.planned) {
                    start = playing.tick;
                    if moment.tick - start >= elapsed {
                        break;
                    }
                }
            }
            start + elapsed
        };
        Span { from: tick_of(span.from), until: tick_of(span.until) }
    }

    /// The ticks on which a span of a move is played, the first time that a fighter performs it.
    fn first_played(&self, owner: usize, action: usize, span: Span) -> Span {
        let first = self.scene.fighters[owner].acts.iter().find(|act| act.action == action);
        first.map_or(span, |&act| self.as_played(owner, act, span))
    }

    /// How far a drag along the timeline takes something. A move stands still in a hit stop, so those ticks do not count.
    #[doc(hidden)]
    pub fn dragged_ticks(&self, timed: Timed, from: i64, by: i64) -> i64 {
        let (Timed::HitBox { action, .. }
        | Timed::KeyFrame { action, .. }
        | Timed::Dodge { action }) = timed
        else {
            return by;
        };
        let performs = |fighter: &Fighter| fighter.acts.iter().any(|act| act.action == action);
        let Some(owner) = self.scene.fighters.iter().position(performs) else { return by };
        let crossed = if by < 0 { from + by..from } else { from + 1..from + by + 1 };
        let frozen = self.moments(owner).filter(|moment| {
            crossed.contains(&moment.tick) && matches!(moment.pause, Some(Pause::HitStop { .. }))
        });
        by - by.signum() * frozen.count() as i64
    }

    /// The name of each move that a fighter plays, if it has more than one.
    fn chain_track(&self, fighter: usize) -> Option<Track> {
        let acts = &self.scene.fighters[fighter].acts;
        let mut track = Track::new("moves".into(), Vec::new());
        for (index, act) in acts.iter().enumerate() {
            let playing = self
                .moments(fighter)
                .filter(|moment| moment.act.is_some_and(|playing| playing.planned == act.planned));
            let ticks = playing.map(|moment| Span { from: moment.tick, until: moment.tick + 1 });
            let (kind, span) = match ticks.reduce(Span::union) {
                Some(span) => ("move", span),
                None => ("unplayed", Span { from: act.planned, until: act.planned + 1 }),
            };
            track.bars.push(Bar { span, kind, text: self.scene.moves[act.action].name.clone() });
            track.handles.push((Timed::Act { fighter, index }, span));
        }
        (acts.len() > 1).then_some(track)
    }

    /// The first tick after the active frames of a fighter's last move, as they are played.
    pub(crate) fn end_of_last_attack(&self, fighter: usize) -> Option<i64> {
        let &act = self.scene.fighters[fighter].acts.last()?;
        let action = &self.scene.moves[act.action];
        let active = action.active().unwrap_or(Span { from: 0, until: action.ticks() });
        Some(self.as_played(fighter, act, active).until.max(act.planned + 1))
    }

    /// The key frames of a move, and its dodge.
    fn move_tracks(&self, owner: usize, action: usize, shows_keys: bool) -> Vec<Track> {
        let played = &self.scene.moves[action];
        let key = |(index, frame)| {
            let elapsed = played.tick_of(frame);
            let tick =
                self.first_played(owner, action, Span { from: elapsed, until: elapsed }).from;
            (Timed::KeyFrame { action, index }, Span { from: tick, until: tick + 1 })
        };
        let keys = played.key_frames().into_iter().take(MOST_KEYS).enumerate().map(key).collect();
        let keys = Track { handles: keys, ..Track::new("key frames".into(), Vec::new()) };
        let dodge = played.dodging().map(|span| {
            let dodging = self.moments(owner).filter(|moment| moment.is_dodging);
            let bars = joined(dodging.map(|moment| bar("status", moment.tick, moment.tick + 1)));
            let handles = vec![(Timed::Dodge { action }, self.first_played(owner, action, span))];
            Track { handles, ..Track::new("dodge".into(), bars) }
        });
        shows_keys.then_some(keys).into_iter().chain(dodge).collect()
    }

    fn box_track(&self, owner: usize, action: usize, index: usize) -> Track {
        let fighter = &self.scene.fighters[owner];
        let played = &self.scene.moves[action];
        let hit_box = &played.boxes[index];
        let starts = fighter.acts.iter().filter(|act| act.action == action);
        let planned = starts.filter_map(|&act| {
            let Span { from, until } = self.as_played(owner, act, played.live(hit_box)?);
            Some(bar("unplayed", from, until))
        });
        let is_live = |placed: &PlacedTick| {
            let mut live_boxes = placed.boxes.iter();
            live_boxes.any(|live| (live.thrower, live.action, live.index) == (owner, action, index))
        };
        let kind = if hit_box.kind() == Kind::Proximity { "proximity" } else { "live" };
        let live = (0..).zip(&self.placed_ticks).filter(|(_, placed)| is_live(placed));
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
        let span = played.live(hit_box).map(|span| self.first_played(owner, action, span));
        let handles =
            span.map(|span| (Timed::HitBox { action, index }, span)).into_iter().collect();
        Track { handles, ..Track::new(hit_box.title(index) + &kind, bars) }
    }

    fn status_tracks(&self, fighter: usize) -> impl Iterator<Item = Track> {
        Status::VARIANTS.iter().filter_map(move |&status| {
            let span = self.scene.fighters[fighter].span(status)?;
            let bars = vec![bar("status", span.from, span.until)];
            let handles = vec![(Timed::Status { fighter, status }, span)];
            Some(Track { handles, ..Track::new(status.name().to_ascii_lowercase(), bars) })
        })
    }

    /// With the key frames of the move that is being `posed`.
    #[doc(hidden)]
    pub fn timeline(&self, posed: Option<usize>) -> Vec<Track> {
        let mut tracks = Vec::new();
        let mut boxes_left = MOST_BOX_TRACKS;
        for (index, fighter) in self.scene.fighters.iter().enumerate() {
            let performed = self.scene.performed().into_iter();
            let actions: Vec<_> = performed
                .filter(|&action| fighter.acts.iter().any(|act| act.action == action))
                .collect();
            let boxes = actions.iter().flat_map(|&action| {
                (0..self.scene.moves[action].boxes.len()).map(move |own| (action, own))
            });
            let boxes: Vec<_> = boxes.collect();
            let (shown, hidden) = boxes.split_at(boxes.len().min(boxes_left));
            boxes_left -= shown.len();
            let mut own = Vec::from_iter(self.chain_track(index));
            for &(action, hit_box) in shown {
                let mut track = self.box_track(index, action, hit_box);
                if actions.len() > 1 {
                    track.label = format!("{}: {}", self.scene.moves[action].name, track.label);
                }
                own.push(track);
            }
            if !hidden.is_empty() {
                own.push(Track::new(format!("and {} more", hidden.len()), Vec::new()));
            }
            own.extend(
                actions
                    .iter()
                    .flat_map(|&action| self.move_tracks(index, action, posed == Some(action))),
            );
            own.extend(self.status_tracks(index));
            let bars = self.phases(index);
            if !(own.is_empty() && bars.is_empty()) {
                tracks.push(Track { leads: true, ..Track::new(fighter.name.clone(), bars) });
                tracks.extend(own);
            }
        }
        let length = self.placed_ticks.len() as i64;
        for track in &mut tracks {
            track.handles.retain(|(_, span)| span.from < length);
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
        let tracks = Replay::new(presets()[7].after()).unwrap().timeline(None);
        let bars = |track: usize| {
            tracks[track]
                .bars
                .iter()
                .map(|bar| (bar.kind, bar.span.from, bar.span.until))
                .collect::<Vec<_>>()
        };
        assert_eq!(bars(0), [("startup", 0, 10), ("active", 10, 13), ("unplayed", 13, 32)]);
        assert_eq!(bars(1), [("unplayed", 10, 15), ("live", 10, 13), ("blocked", 12, 13)]);
        assert_eq!((tracks[3].label.as_str(), bars(3)), ("parry", vec![("status", 9, 15)]));
    }
}
