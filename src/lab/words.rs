//! A replay in sentences.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::replay::{LogEntry, NearMiss};
use super::scene::Judge;
use super::{Headline, Log, Replay};
use crate::common::text::{aligned, capitalised, counted, one_line, thousands};
use crate::common::{Keyword, Verdict};

/// An entry of the log, or a box that overlapped nobody, as the page lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub ticks: RangeInclusive<u32>,
    /// Its ticks as text, such as "13" or "13–15".
    pub when: String,
    pub target: String,
    pub outcome: Verdict,
    pub reason: String,
    pub evidence: String,
    pub is_telling: bool,
}

impl LogEntry {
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
    /// In order of their ticks, with at most `most` of each kind.
    #[doc(hidden)]
    pub fn log_lines(&self, most: usize) -> Vec<LogLine> {
        let logged = self.entries.iter().take(most).map(|entry| LogLine {
            ticks: entry.first.tick..=entry.last_tick,
            when: entry.ticks(),
            target: entry.target(),
            outcome: entry.first.outcome,
            reason: entry.first.cause().keyword(),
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
        let advantage = self.scene.advantage().map(|advantage| one_line(&advantage.sentence()));
        let cause = advantage.map_or(cause.clone(), |advantage| format!("{cause} {advantage}"));
        let row = |entry: &LogEntry| {
            let outcome = outcome_word(entry.first.outcome).into();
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
        let mut judges = String::new();
        if self.scene.network.latency > 0 {
            for &judge in Judge::VARIANTS {
                let Ok(log) = self.judged_by(judge) else { continue };
                let shown = if judge == self.scene.network.judge { " (shown)" } else { "" };
                judges += &format!("{}{shown}: {}\n", judge.name(), log.outcome());
            }
        }
        let parts = [
            format!("{}\n{outcome} {}\n", one_line(&self.scene.title), one_line(&cause))
                .trim_start()
                .into(),
            if rows.len() == 1 { String::new() } else { aligned(&rows) },
            judges,
            self.caveats().into_iter().map(|caveat| format!("{}\n", caveat.sentence())).collect(),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// The explanation, and then the author's note, as Share copies them.
    #[doc(hidden)]
    pub fn shared_text(&self) -> String {
        let mut text = self.explanation();
        if !self.scene.note.is_empty() {
            text.push('\n');
            text.extend(self.scene.note.lines().map(|line| one_line(line) + "\n"));
        }
        text
    }
}

/// An outcome as people read it. Beside a sword, "cut" would be taken for a wound.
pub fn outcome_word(outcome: Verdict) -> &'static str {
    if outcome == Verdict::Cut { "skipped" } else { outcome.keyword() }
}
