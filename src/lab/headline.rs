//! A replay's answer in a few sentences.

use super::caveats::Caveat;
use super::engine::PlacedFighter;
use super::replay::Headline;
use super::scene::Judge;
use super::{Combo, Event, Replay, limits};
use crate::common::Verdict;
use crate::common::text::{counted, distinct, listed};

/// Hits whose defences are explained. More would only repeat them.
const MOST_EXPLAINED: usize = 20;

impl Replay {
    /// The overlap that best answers "why didn't it hit?".
    fn telling_miss(&self) -> Option<&Event> {
        let firsts = self.entries.iter().map(|entry| &entry.first);
        let misses =
            firsts.filter(|event| !matches!(event.outcome, Verdict::Hit | Verdict::Outside));
        misses
            .filter(|event| self.is_telling(event))
            .min_by_key(|event| (!self.is_fighter(&event.defender), -event.reason.weight()))
    }

    /// The first overlap with a fighter that a sweep would find, where a move's search is static.
    fn tunnelling(&self) -> Option<Event> {
        let swept = self.scene.swept()?;
        let mut events =
            swept.start_within(limits::EXPLAINING_WORK).finish().ok()?.events.into_iter();
        events.find(|event| event.outcome != Verdict::Outside && self.is_fighter(&event.defender))
    }

    fn why_nothing_overlapped(&self) -> (String, u32) {
        if let Some(Event { defender, tick, .. }) = self.tunnelling() {
            let before = tick.saturating_sub(1);
            let cause = format!(
                "It passes through {defender} between ticks {before} and {tick}, and a static \
search looks only at each tick's pose."
            );
            return (cause, tick);
        }
        if let Some(miss) = self.near_misses.iter().min_by_key(|miss| miss.gap) {
            return (format!("No hit box reaches. {}", miss.sentence()), miss.tick);
        }

        let cause = match self
            .placed_ticks
            .iter()
            .flat_map(|placed_tick| &placed_tick.boxes)
            .any(|live| live.hit_box(&self.scene).kind().can_hit())
        {
            true => "No hit box overlaps a hurt box.",
            false if self.scene.performed().is_empty() => "Nobody performs a move.",
            false if self.has(Caveat::CutShort) => "The scene ends before a hit box is live.",
            false if self.has(Caveat::NeverLive) => {
                "A box must end later than it starts to be live."
            }
            false => "No box that can hit is ever live.",
        };
        (cause.into(), 0)
    }

    /// What latency did to the defender of an event, if anything.
    fn lateness(&self, event: &Event) -> Option<String> {
        let (_, PlacedFighter { seen, now, .. }) = self.defender_of(event)?;
        let who = &event.defender;
        let judge = if self.scene.network.judge == Judge::Screen {
            "the attacker's screen shows"
        } else {
            "the server rewinds"
        };
        let lag = counted((now.tick - seen.tick) as usize, "tick");
        (seen.tick < now.tick)
            .then(|| format!("With latency, {judge} {who} {lag} back, at tick {}.", seen.tick))
    }

    /// What the other end of the network makes of it, if that is the opposite.
    fn second_opinion(&self) -> Option<&'static str> {
        let is_screen = self.scene.network.judge == Judge::Screen;
        let other = if is_screen { Judge::Server } else { Judge::Screen };
        if self.scene.network.latency == 0 || self.is_unfinished {
            return None;
        }
        match (self.log.hits() > 0, self.judged_by(other).ok()?.hits() > 0, is_screen) {
            (false, true, false) => Some("It hits on the attacker's screen. On the server:"),
            (true, false, false) => Some("It misses on the attacker's screen. On the server:"),
            (false, true, true) => {
                Some("It hits on a server that does not rewind. On the attacker's screen:")
            }
            (true, false, true) => {
                Some("It misses on a server that does not rewind. On the attacker's screen:")
            }
            _ => None,
        }
    }

    fn why_it_hit(&self, hits: &[&Event], combo: Option<&Combo>) -> Vec<String> {
        let (first, last) = (hits[0], hits[hits.len() - 1]);
        let names = self.scene.fighters.iter().map(|fighter| &fighter.name);
        let struck =
            listed(names.filter(|name| hits.iter().any(|hit| hit.defender == **name)), "and");
        let mut sentences = vec![match hits {
            [_] => format!("It lands on {struck}'s {} at tick {}.", first.region, first.tick),
            _ if last.tick == first.tick => {
                format!("They land on {struck}, at tick {}.", first.tick)
            }
            _ => format!("They land on {struck}, from tick {} to {}.", first.tick, last.tick),
        }];
        sentences.splice(0..0, combo.and_then(|combo| combo.sentence(&self.log)));
        sentences.extend(self.lateness(first));
        for hit in hits.iter().take(MOST_EXPLAINED) {
            sentences.push(hit.reason.sentence(&hit.defender));
            let remarks = hit.remarks.iter().filter(|remark| !remark.is_about_damage());
            sentences.extend(remarks.map(|remark| remark.sentence()));
            sentences.extend(self.failed_defences(hit));
        }
        sentences.extend(
            self.telling_miss()
                .map(|miss| format!("At tick {}: {}", miss.tick, miss.explanation())),
        );
        sentences
    }

    /// It is worked out once, since it may run the scene again.
    pub(crate) fn headline(&self) -> Headline {
        self.headline.get_or_init(|| self.write_headline()).clone()
    }

    fn write_headline(&self) -> Headline {
        let hits: Vec<_> =
            self.log.events.iter().filter(|event| event.outcome == Verdict::Hit).collect();
        if self.is_unfinished {
            let outcome = format!("Stopped at tick {}.", self.last_tick());
            let cause = format!(
                "This scene is too much work to play here in full. Use fewer ticks, boxes or \
 fighters, or run it with the hitlens command. So far: {}",
                self.log.outcome().to_ascii_lowercase()
            );
            let tick = hits.first().map_or(0, |hit| hit.tick);
            return Headline { outcome, cause, is_combo: None, tick };
        }
        let combo = if hits.is_empty() { None } else { self.scene.combo() };
        let (sentences, tick) = match (hits.first(), self.telling_miss()) {
            (Some(first), _) => (self.why_it_hit(&hits, combo.as_ref()), first.tick),
            (None, Some(miss)) => {
                ([miss.explanation()].into_iter().chain(self.lateness(miss)).collect(), miss.tick)
            }
            (None, None) => {
                let (cause, tick) = self.why_nothing_overlapped();
                (vec![cause], tick)
            }
        };
        let escapes = if hits.is_empty() { self.escapes() } else { Vec::new() };
        let all =
            self.second_opinion().map(String::from).into_iter().chain(escapes).chain(sentences);
        let cause = distinct(all.filter(|sentence| !sentence.is_empty())).join(" ");
        let is_combo = combo.and_then(|combo| combo.is_true_in(&self.log));
        Headline { outcome: self.log.outcome(), cause, is_combo, tick }
    }
}
