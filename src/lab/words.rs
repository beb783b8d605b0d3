//! A replay in sentences.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::caveats::Caveat;
use super::replay::{Entry, NearMiss};
use super::scene::{Judge, Status};
use super::{Event, Log, Replay};
use crate::common::Verdict;
use crate::common::text::{aligned, capitalised, counted, listed, one_line, thousands};

/// The answer in brief, and the tick that shows it best.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headline {
    pub outcome: String,
    pub cause: String,
    pub tick: u32,
}

/// An entry of the log, or a box that overlapped nobody, as the page lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub ticks: RangeInclusive<u32>,
    /// The same in words.
    pub when: String,
    pub target: String,
    pub outcome: Verdict,
    pub reason: String,
    pub evidence: String,
    pub is_telling: bool,
}

impl Entry {
    pub(crate) fn ticks(&self) -> String {
        if self.first.tick == self.last_tick {
            self.last_tick.to_string()
        } else {
            format!("{}–{}", self.first.tick, self.last_tick)
        }
    }

    pub(crate) fn source(&self) -> String {
        format!("{}, {}", self.first.attack, self.first.box_title)
    }

    pub(crate) fn target(&self) -> String {
        let defender = &self.first.defender;
        if self.regions.is_empty() {
            defender.clone()
        } else {
            format!("{defender}: {}", self.regions.join(", "))
        }
    }

    pub(crate) fn evidence(&self) -> String {
        let each = if self.first.tick == self.last_tick { "" } else { " on each tick" };
        let damage = match self.first.damage {
            _ if self.first.outcome != Verdict::Hit => String::new(),
            Some(damage) => format!("{} damage{each}. ", thousands(damage as usize)),
            None => format!("It lands{each}. "),
        };
        (damage + &self.first.explanation()).trim_end().into()
    }
}

impl Log {
    /// "2 hits, 60 damage."
    pub(crate) fn outcome(&self) -> String {
        let damage: Option<u64> = self.events.iter().map(|event| event.damage.map(u64::from)).sum();
        let damage = damage.and_then(|damage| usize::try_from(damage).ok());
        match self.hits() {
            0 => "No hit.".into(),
            hits => format!(
                "{}{}.",
                counted(hits, "hit"),
                damage.map_or(String::new(), |damage| format!(", {} damage", thousands(damage)))
            ),
        }
    }
}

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
            .frames
            .iter()
            .flat_map(|frame| &frame.boxes)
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

    /// A defence that the defender has, at other ticks than this hit's.
    fn mistimed(&self, hit: &Event) -> Option<String> {
        let index = self.scene.fighter_named(&hit.defender)?;
        let seen = self.frames[hit.tick as usize].figures[index].seen.tick;
        let defences = [
            Status::Parry,
            Status::Dodge,
            Status::DodgeButFeet,
            Status::Block,
            Status::Guard,
            Status::Counter,
            Status::Armor,
        ];
        defences.into_iter().find_map(|status| {
            let span =
                self.scene.fighters[index].span(status).filter(|span| !span.contains(seen))?;
            let when = if seen < span.from {
                format!("starts only at tick {}", span.from)
            } else {
                format!("is over by tick {}", span.until)
            };
            Some(format!("The {} {when}.", status.name().split(',').next()?.to_ascii_lowercase()))
        })
    }

    pub(crate) fn headline(&self) -> Headline {
        let hits: Vec<_> =
            self.log.events.iter().filter(|event| event.outcome == Verdict::Hit).collect();
        let (miss, outcome) = (self.telling_miss(), self.log.outcome());
        let Some(first) = hits.first() else {
            let explained = |miss: &Event| (miss.explanation(), miss.tick);
            let (cause, tick) = miss.map_or_else(|| self.why_nothing_overlapped(), explained);
            let was_seen = self.judged_by(Judge::Screen).is_ok_and(|screen| screen.hits() > 0);
            let lag =
                if was_seen { "It hits on the attacker's screen. On the server: " } else { "" };
            return Headline { outcome, cause: format!("{lag}{cause}"), tick };
        };
        let names = self.scene.fighters.iter().map(|fighter| &fighter.name);
        let struck = names.filter(|name| hits.iter().any(|hit| hit.defender == **name));
        let mut sentences = vec![match hits[..] {
            [only] => {
                format!("It lands on {}'s {} at tick {}.", only.defender, only.region, only.tick)
            }
            [.., last] if last.tick == first.tick => {
                format!("They land on {}, at tick {}.", listed(struck, "and"), first.tick)
            }
            _ => format!(
                "They land on {}, from tick {} to {}.",
                listed(struck, "and"),
                first.tick,
                hits[hits.len() - 1].tick
            ),
        }];
        if hits.len() == 1 {
            sentences.push(first.reason.sentence(&first.defender));
            let remarks = first.remarks.iter().filter(|remark| !remark.is_about_damage());
            sentences.extend(remarks.map(|remark| remark.sentence()));
            sentences.extend(self.mistimed(first));
        }
        sentences.extend(miss.map(|miss| format!("At tick {}: {}", miss.tick, miss.explanation())));
        sentences.retain(|sentence| !sentence.is_empty());
        Headline { outcome, cause: sentences.join(" "), tick: first.tick }
    }

    /// In order of their ticks, with at most `most` of each kind.
    #[doc(hidden)]
    pub fn log_lines(&self, most: usize) -> Vec<LogLine> {
        let logged = self.entries.iter().take(most).map(|entry| LogLine {
            ticks: entry.first.tick..=entry.last_tick,
            when: entry.ticks(),
            target: entry.target(),
            outcome: entry.first.outcome,
            reason: entry.first.reason(),
            evidence: format!("{}: {}", entry.source(), entry.evidence()),
            is_telling: self.is_telling(&entry.first),
        });
        let missed = self.near_misses.iter().take(most).map(|miss| LogLine {
            ticks: miss.tick..=miss.tick,
            when: miss.tick.to_string(),
            target: miss.defender.clone(),
            outcome: Verdict::Outside,
            reason: "no_overlap".into(),
            evidence: format!("{}: It never overlaps. {}", miss.source, miss.sentence()),
            is_telling: true,
        });
        let mut lines: Vec<_> = logged.chain(missed).collect();
        lines.sort_by_key(|line| *line.ticks.start());
        lines
    }

    /// The headline, the log as a table, and what is uncertain. It is for people, and may be
    /// reworded.
    pub fn explanation(&self) -> String {
        let Headline { outcome, cause, .. } = self.headline();
        let row = |entry: &Entry| {
            let outcome = entry.first.outcome.keyword().into();
            [entry.ticks(), entry.source(), entry.target(), outcome, entry.evidence()]
                .map(|cell| one_line(&cell))
                .to_vec()
        };
        let heading = ["tick", "attack", "defender", "outcome", "reason"].map(capitalised).to_vec();
        let missed = |miss: &NearMiss| {
            [&miss.tick.to_string(), &miss.source, &miss.defender, "outside", &miss.sentence()]
                .map(one_line)
                .to_vec()
        };
        let mut rows = vec![heading];
        rows.extend(self.entries.iter().map(row).chain(self.near_misses.iter().map(missed)));
        let judges =
            Judge::VARIANTS.iter().copied().filter(|_| self.scene.network.latency > 0).filter_map(
                |judge| {
                    let shown = if judge == self.scene.network.judge { " (shown)" } else { "" };
                    let judged = self.judged_by(judge).ok()?.outcome();
                    let name = judge.name();
                    Some(format!("{name}{shown}: {judged}\n"))
                },
            );
        let parts = [
            format!("{}\n{outcome} {}\n", one_line(&self.scene.title), one_line(&cause))
                .trim_start()
                .into(),
            if rows.len() == 1 { String::new() } else { aligned(&rows) },
            judges.collect(),
            self.caveats().into_iter().map(|caveat| format!("{}\n", caveat.sentence())).collect(),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}
