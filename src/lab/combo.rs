//! Whether the first attacker's chain of moves is a true combo. It is measured with no latency, against a
//! defender who does nothing.

use super::duel::Duel;
use super::engine::PlacedFighter;
use super::scene::{Stance, Status};
use super::{Event, Log, Missing, Reason, Remark, Replay, Scene};
use crate::common::Verdict;
use crate::common::text::{distinct, listed, ordinal};

/// Gaps that a sentence lists. More would not be read.
const MOST_LISTED: usize = 4;

/// What a chain of moves leaves the defender.
#[derive(Clone, Debug, PartialEq)]
pub struct Combo {
    /// Their name.
    pub defender: String,
    /// Where they are free between one hit and the next. A true combo has none.
    pub gaps: Vec<Gap>,
    /// What gets them out of the first gap, such as "guard".
    pub escapes: Vec<String>,
    /// The first move that does not land: its place in the chain, counted from 1, and its name.
    pub dropped: Option<(usize, String)>,
    /// What the scene must give before the gaps mean anything.
    pub missing: Vec<Missing>,
    /// Whether the move after the one that does not land starts before that one can hit.
    is_cut_short: bool,
    /// The ticks on which the defender is hit.
    hit_ticks: Vec<u32>,
}

/// Ticks on which the defender is free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// The first of them.
    pub first: i64,
    /// The tick of the next hit, since a defence that starts on that tick is still in time.
    pub last: i64,
}

impl Combo {
    /// Every move lands, and the defender is never free between the hits.
    pub fn is_true(&self) -> bool {
        self.gaps.is_empty() && self.dropped.is_none() && self.missing.is_empty()
    }

    /// To follow "It is", such as "a true combo."
    fn verdict(&self) -> String {
        if self.is_true() {
            return "a true combo.".into();
        }
        let fate = if self.is_cut_short {
            "is cancelled by the next before it is active"
        } else {
            "does not land"
        };
        let dropped = self
            .dropped
            .as_ref()
            .map(|(place, name)| format!("the {} move, {name}, {fate}", ordinal(*place)));
        let faults: Vec<_> = self.freedom().into_iter().chain(dropped).collect();
        format!("not a combo: {}.", faults.join(". Also, "))
    }

    /// Such as "Defender is free on ticks 20 to 23, and could guard or dodge".
    fn freedom(&self) -> Option<String> {
        if !self.missing.is_empty() {
            return None;
        }
        let opening = self.gaps.first()?;
        let gap = |&Gap { first, last }: &Gap| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        let mut gaps: Vec<_> = self.gaps.iter().take(MOST_LISTED).map(gap).collect();
        if self.gaps.len() > MOST_LISTED {
            gaps.push("later".into());
        }
        let is_one_tick = self.gaps.len() == 1 && opening.first == opening.last;
        let noun = if is_one_tick { "tick" } else { "ticks" };
        let when = if self.gaps.len() > 1 { " in the first gap" } else { "" };
        let escapes = match &self.escapes[..] {
            [] => format!("though no guard, dodge or move{when} avoids the next hit"),
            escapes => format!("and{when} could {}", listed(escapes, "or")),
        };
        Some(format!("{} is free on {noun} {}, {escapes}", self.defender, listed(gaps, "and")))
    }

    /// Whether an unknown stun could change the verdict.
    fn is_undecided(&self) -> bool {
        !self.missing.is_empty() && self.dropped.is_none()
    }

    /// Whether the defender takes the same hits in a log, where they may be defending.
    fn is_played_in(&self, log: &Log) -> bool {
        let hits = log.events.iter().filter(|event| event.outcome == Verdict::Hit);
        let taken = hits.filter(|hit| hit.defender == self.defender).map(|hit| hit.tick);
        taken.eq(self.hit_ticks.iter().copied())
    }

    /// Whether the hits in a log are a true combo, if that is known.
    pub(super) fn is_true_in(&self, log: &Log) -> Option<bool> {
        (!self.is_undecided() && self.is_played_in(log)).then(|| self.is_true())
    }

    /// What the headline of a log says about the chain.
    pub(super) fn sentence(&self, log: &Log) -> Option<String> {
        let is_as_played = self.is_played_in(log);
        if !self.is_undecided() {
            let subject = if is_as_played { "It" } else { "Left to run its course, it" };
            return Some(format!("{subject} is {}", self.verdict()));
        }
        // A scene in which the defender already stops the chain is about something else.
        is_as_played.then(|| {
            let wanted = listed(self.missing.iter().map(|missing| missing.name()), "and");
            format!("To find out whether the hits combo, give {wanted}.")
        })
    }
}

/// Whether an earlier hit still keeps a fighter from defending.
fn is_helpless(placed: &PlacedFighter) -> bool {
    placed.now.is_reeling() || placed.juggle.is_some()
}

impl Duel {
    /// The gap between two hits that follow one another, if there is one.
    fn gap(&self, replay: &Replay, before: &Event, next: &Event) -> Option<Gap> {
        let is_free =
            |&tick: &u32| !is_helpless(&replay.placed_ticks[tick as usize].fighters[self.defender]);
        let first = (before.tick + 1..=next.tick).find(is_free)?;
        Some(Gap { first: first.into(), last: next.tick.into() })
    }

    /// Whether the defender takes no hit in a gap.
    fn gets_out(&self, gap: Gap) -> bool {
        self.log().is_some_and(|log| {
            let hits = self.hits_on(self.defender, &log);
            hits.iter().all(|hit| !(gap.first..=gap.last).contains(&hit.tick.into()))
        })
    }

    /// Whether the defender's guard stops the hit that ends a gap, in a stance.
    fn guards(&self, gap: Gap, stance: Stance) -> bool {
        let log = self.defending(Status::Guard, gap.first).in_stance(stance).log();
        let mut events = log.into_iter().flat_map(|log| log.events);
        events.any(|event| i64::from(event.tick) >= gap.first && event.reason == Reason::Guarded)
    }

    /// What the defender can start on a gap's first tick that avoids the next hit. Each is tried in a run.
    fn escapes(&self, gap: Gap, answers: &[&str]) -> Vec<String> {
        let mut escapes = Vec::new();
        let stance = self.scene.fighters[self.defender].stance;
        let (other, changed) = match stance {
            Stance::Crouching => (Stance::Standing, "stand and guard"),
            _ => (Stance::Crouching, "crouch and guard"),
        };
        if self.defending(Status::Guard, gap.first).gets_out(gap) {
            escapes.push("guard".into());
        } else if matches!(stance, Stance::Standing | Stance::Crouching) && self.guards(gap, other)
        {
            escapes.push(changed.into());
        }
        if self.defending(Status::Dodge, gap.first).gets_out(gap) {
            escapes.push("dodge".into());
        }
        let strikes_first = |name: &&&str| {
            self.answering(name, gap.first).log().is_some_and(|log| {
                let hits = self.hits_on(self.attacker, &log);
                hits.first().is_some_and(|hit| i64::from(hit.tick) < gap.last)
            })
        };
        escapes.extend(
            answers.iter().find(strikes_first).map(|name| format!("strike first with {name}")),
        );
        escapes
    }
}

impl Scene {
    /// Nothing unless the first attacker performs two or more moves that can hit, and one of them lands.
    #[doc(hidden)]
    pub fn combo(&self) -> Option<Combo> {
        let acts = self.fighters[self.first_attacker()].acts.iter();
        let chain: Vec<_> = acts.filter(|act| self.moves[act.action].can_hit()).collect();
        if chain.len() < 2 || self.fighters[self.usual_defender()].prop {
            return None;
        }
        let mut duel = Duel::of(self)?;
        duel.scene.network.latency = 0;
        let replay = duel.replay()?;
        let hits = duel.hits_on(duel.defender, &replay.log);
        let is_knockout = hits.last()?.remarks.contains(&Remark::KnockOut);

        let mut gaps = Vec::new();
        let mut missing = Vec::new();
        for pair in hits.windows(2) {
            if let Some(gap) = duel.gap(&replay, pair[0], pair[1]) {
                gaps.push(gap);
                missing.extend(self.missing_stun(pair[0]));
            }
        }
        let dropped =
            chain.iter().position(|act| hits.iter().all(|hit| hit.planned != act.planned));
        // What follows a knockout has nobody left to hit.
        let dropped = dropped
            .filter(|&index| !is_knockout || chain[index].planned < hits[hits.len() - 1].planned);
        let is_cut_short = dropped.is_some_and(|index| {
            let (act, next) = (chain[index], chain.get(index + 1));
            let active = self.moves[act.action].active();
            next.zip(active).is_some_and(|(next, active)| next.planned <= act.planned + active.from)
        });
        let escapes = match gaps.first() {
            Some(&gap) if missing.is_empty() => duel.escapes(gap, &self.answers(duel.defender)),
            _ => Vec::new(),
        };
        Some(Combo {
            defender: self.fighters[duel.defender].name.clone(),
            gaps,
            escapes,
            dropped: dropped.map(|index| (index + 1, self.moves[chain[index].action].name.clone())),
            missing: distinct(missing),
            is_cut_short,
            hit_ticks: hits.iter().map(|hit| hit.tick).collect(),
        })
    }
}
