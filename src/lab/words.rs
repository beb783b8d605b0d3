//! A replay in sentences.

use super::replay::Entry;
use super::scene::{Flags, Judge, Kind, UNKNOWN_PART, stand_in};
use super::{Event, Replay};
use crate::Verdict;
use crate::text::{aligned, capitalised, counted, listed, one_line, thousands};

/// Thousandths as table units: "0.45", "-1.2", "3.0".
pub(crate) fn units(thousandths: i64) -> String {
    let (size, sign) = (thousandths.unsigned_abs(), if thousandths < 0 { "-" } else { "" });
    let fraction = format!("{:03}", size % 1000);
    format!("{sign}{}.{:0<1}", size / 1000, fraction.trim_end_matches('0'))
}

/// The answer in brief, and the tick that shows it best.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Headline {
    pub outcome: String,
    pub cause: String,
    pub tick: u32,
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
        if self.regions.is_empty() { defender.clone() } else { format!("{defender}: {}", self.regions.join(", ")) }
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

impl Replay {
    /// The overlap that best answers "why didn't it hit?".
    fn telling_miss(&self, has_hits: bool) -> Option<&Event> {
        let misses = self.entries.iter().map(|entry| &entry.first).filter(|event| event.outcome != Verdict::Hit);
        let telling = misses.filter(|event| self.is_telling(event) && !(has_hits && event.outcome == Verdict::Outside));
        telling.min_by_key(|event| (!self.is_fighter(&event.defender), -event.reason.weight()))
    }

    fn why_nothing_overlapped(&self) -> (String, u32) {
        if let Some(event) = self.tunnelling() {
            let cause = format!(
                "It passes through {} between ticks {} and {}, and a static search looks only at each tick's pose.",
                event.defender,
                event.tick.saturating_sub(1),
                event.tick
            );
            return (cause, event.tick);
        }
        let can_strike = |live: &super::engine::Live| live.hit_box(&self.scene).kind != Kind::Proximity;
        match (self.near_miss(), self.frames.iter().position(|frame| frame.boxes.iter().any(can_strike))) {
            (Some(miss), _) => {
                let name = &self.scene.fighters[miss.fighter].name;
                let how =
                    if miss.gap == 0 { format!("only touches {name}") } else { format!("is {} from {name}", units(miss.gap)) };
                (format!("No hit box reaches. At its nearest, on tick {}, it {how}.", miss.tick), miss.tick)
            }
            (None, Some(tick)) => ("Nothing that can hit overlaps a hurt box.".into(), tick as u32),
            (None, None) => ("No box that can hit is ever live.".into(), 0),
        }
    }

    pub(crate) fn headline(&self) -> Headline {
        let hits: Vec<_> = self.log.events.iter().filter(|event| event.outcome == Verdict::Hit).collect();
        let miss = self.telling_miss(!hits.is_empty());
        let Some(first) = hits.first() else {
            let (cause, tick) = miss.map_or_else(|| self.why_nothing_overlapped(), |miss| (miss.explanation(), miss.tick));
            let was_seen =
                self.scene.network.latency > 0 && self.judged_by(Judge::Screen).is_ok_and(|screen| screen.log.hits() > 0);
            let lag = if was_seen { "It hits on the attacker's screen, but not on the server. " } else { "" };
            return Headline { outcome: "No hit.".into(), cause: format!("{lag}{cause}"), tick };
        };
        let damage: Option<u64> = hits.iter().map(|hit| hit.damage.map(u64::from)).sum();
        let damage = damage
            .and_then(|damage| usize::try_from(damage).ok())
            .map_or(String::new(), |damage| format!(", {} damage", thousands(damage)));
        let struck =
            self.scene.fighters.iter().map(|fighter| &fighter.name).filter(|name| hits.iter().any(|hit| hit.defender == **name));
        let mut cause = match hits[..] {
            [only] => format!("It lands on {}'s {} at tick {}.", only.defender, only.region, only.tick),
            [.., last] if last.tick == first.tick => format!("They land on {}, at tick {}.", listed(struck, "and"), first.tick),
            _ => format!("They land on {}, from tick {} to {}.", listed(struck, "and"), first.tick, hits[hits.len() - 1].tick),
        };
        let mut more = vec![first.reason.sentence(&first.defender)];
        more.extend(first.remarks.iter().filter(|remark| !remark.is_about_damage()).map(|remark| remark.sentence()));
        more.retain(|sentence| hits.len() == 1 && !sentence.is_empty());
        more.extend(miss.map(|miss| format!("At tick {}: {}", miss.tick, miss.explanation())));
        cause.extend(more.iter().flat_map(|sentence| [" ", sentence]));
        Headline { outcome: format!("{}{damage}.", counted(hits.len(), "hit")), cause, tick: first.tick }
    }

    /// What this answer rests on that is not known, each as a short label and a sentence.
    pub(crate) fn caveats(&self) -> Vec<(&'static str, &'static str)> {
        let scene = &self.scene;
        let boxes: Vec<_> = scene.performed().into_iter().flat_map(|action| &scene.moves[action].boxes).collect();
        let is_cut_short = scene
            .fighters
            .iter()
            .flat_map(|fighter| &fighter.acts)
            .any(|act| scene.moves[act.action].active().is_some_and(|active| act.tick + active.until > scene.length()));
        let caveats = [
            (
                scene.fighters.iter().any(|fighter| fighter.dummy),
                "dummy",
                "Every box counts as reaching the dummy, wherever it is drawn. Only the rules are tested.",
            ),
            (
                scene.fighters.iter().any(|fighter| fighter.body.bones == stand_in().bones),
                "stand-in body",
                "Positions are on a stand-in body, which is from no game. Imported rows carry no skeleton or animation.",
            ),
            (
                boxes.iter().any(|own| own.kind.can_hit() && scene.attack(own).is_none()),
                "damage unknown",
                "A box names a row that is not in the attack table. Its damage is unknown, and it neither pushes nor launches.",
            ),
            (
                boxes.iter().any(|own| own.flags.is_none()),
                "flags unknown",
                "A box's flags are unknown. It runs as if it had none.",
            ),
            (
                boxes.iter().any(|own| own.flags.is_some_and(|flags| flags.0 & !Flags::KNOWN != 0)),
                "unknown flag",
                "A box has a flag whose meaning is unknown. It is kept, and has no effect.",
            ),
            (
                boxes.iter().any(|own| own.bone.starts_with(UNKNOWN_PART) || own.second_bone.starts_with(UNKNOWN_PART)),
                "unknown body part",
                "A box follows a body part that is not documented. It is placed on the first bone.",
            ),
            (
                boxes.iter().any(|own| own.start >= own.end),
                "box never live",
                "A box does not end later than it starts, so it is never live.",
            ),
            (is_cut_short, "cut short", "The scene ends before a move's last box does."),
        ];
        caveats.into_iter().filter(|(applies, ..)| *applies).map(|(_, label, text)| (label, text)).collect()
    }

    /// The headline, the log as a table, and what is uncertain. It is for people, and may be reworded.
    pub fn explanation(&self) -> String {
        let Headline { outcome, cause, .. } = self.headline();
        let row = |entry: &Entry| {
            [entry.ticks(), entry.source(), entry.target(), entry.first.outcome.keyword().into(), entry.evidence()]
                .map(|cell| one_line(&cell))
                .to_vec()
        };
        let heading = ["tick", "attack", "defender", "outcome", "reason"].map(capitalised).to_vec();
        let rows: Vec<_> = [heading].into_iter().chain(self.entries.iter().map(row)).collect();
        let judges = Judge::ALL.into_iter().filter(|_| self.scene.network.latency > 0).filter_map(|judge| {
            let shown = if judge == self.scene.network.judge { " (shown)" } else { "" };
            Some(format!("{}{shown}: {}\n", judge.name(), self.judged_by(judge).ok()?.headline().outcome))
        });
        let parts = [
            format!("{}\n{outcome} {}\n", one_line(&self.scene.title), one_line(&cause)).trim_start().into(),
            if self.entries.is_empty() { String::new() } else { aligned(&rows) },
            judges.collect(),
            self.caveats().into_iter().map(|(_, text)| format!("{text}\n")).collect(),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}
