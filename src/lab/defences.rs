//! Why a defence did not stop a hit, and what really saved a fighter who rolled.

use super::engine::{Moment, PlacedFighter};
use super::scene::{Act, Fighter, Span};
use super::{Event, Reason, Replay, Status, limits};
use crate::common::Verdict;

const DEFENCES: [Status; 8] = [
    Status::Parry,
    Status::Dodge,
    Status::DodgeButFeet,
    Status::Block,
    Status::Guard,
    Status::WalkBack,
    Status::Counter,
    Status::Armor,
];

impl Replay {
    pub(super) fn defender_of(&self, event: &Event) -> Option<(&Fighter, &PlacedFighter)> {
        let index = self.scene.fighter_named(&event.defender)?;
        Some((&self.scene.fighters[index], &self.placed_ticks[event.tick as usize].fighters[index]))
    }

    /// Why each of the defender's defences did not stop a hit, where no remark says so already.
    pub(super) fn failed_defences(&self, hit: &Event) -> Vec<String> {
        let Some((fighter, placed)) = self.defender_of(hit) else { return Vec::new() };
        let statuses = DEFENCES
            .into_iter()
            .filter_map(|status| self.failed_status(hit, fighter, placed.seen, status));
        statuses.chain(self.failed_roll(fighter, placed.seen)).collect()
    }

    fn failed_status(
        &self,
        hit: &Event,
        fighter: &Fighter,
        seen: Moment,
        status: Status,
    ) -> Option<String> {
        let span = fighter.span(status)?;
        let name = status.name().split(',').next()?.to_ascii_lowercase();
        Some(match status {
            _ if seen.tick < span.from => format!("The {name} starts only at tick {}.", span.from),
            _ if seen.tick >= span.until => format!("The {name} is over by tick {}.", span.until),
            _ if !seen.is(fighter, status) => format!(
                "{} is stunned by an earlier hit, so the {name} does not hold.",
                fighter.name
            ),
            Status::Parry => self.passed_by(hit, "parry box"),
            Status::Block => self.passed_by(hit, "block box"),
            Status::DodgeButFeet if hit.remarks.is_empty() => {
                "This dodge leaves the feet open.".into()
            }
            _ => return None,
        })
    }

    /// Why the fighter's dodging move did not stop a hit. Of several, it is the nearest in time.
    fn failed_roll(&self, fighter: &Fighter, seen: Moment) -> Option<String> {
        if seen.is(fighter, Status::Dodge) {
            return None;
        }
        let rolls = fighter
            .acts
            .iter()
            .filter_map(|&act| Some((act, self.scene.moves[act.action].dodging()?)));
        let gap = |&(act, frames): &(Act, Span)| {
            let planned = frames.shifted(act.planned);
            (planned.from - seen.tick).max(seen.tick - planned.until)
        };
        let (act, frames) = rolls.min_by_key(gap)?;
        let name = &self.scene.moves[act.action].name;
        let index = self.scene.fighter_named(&fighter.name)?;
        let so_far = self.placed_ticks[..=seen.tick as usize].iter();
        let mut played = so_far.filter_map(|placed| placed.fighters[index].now.act);
        let start = match played.rfind(|playing| playing.planned == act.planned) {
            Some(playing) => playing.tick,
            None if act.planned > seen.tick => act.planned,
            None => {
                return Some(format!(
                    "{name} has not started, because {} is not free yet.",
                    fighter.name
                ));
            }
        };
        let dodge = frames.shifted(start);
        let is_ahead = act.planned > seen.tick
            || seen.act.is_some_and(|playing| playing.planned == act.planned);
        Some(if seen.tick >= dodge.until {
            format!("{name}'s dodge frames are over by tick {}.", dodge.until)
        } else if is_ahead && seen.tick < dodge.from {
            format!("{name}'s dodge frames start only at tick {}.", dodge.from)
        } else {
            format!("{name} has been interrupted, so its dodge frames do not hold.")
        })
    }

    /// Why a parry box or a block box that is up did not stop a hit.
    fn passed_by(&self, hit: &Event, region: &str) -> String {
        let same = |event: &&Event| {
            (event.tick, event.thrower, event.hit_box, &event.defender)
                == (hit.tick, hit.thrower, hit.hit_box, &hit.defender)
        };
        match self.log.events.iter().filter(same).find(|event| event.region == region) {
            Some(Event { reason: Reason::Bypassed(remark), .. }) => {
                format!("It passes the {region}. {}", remark.sentence())
            }
            Some(event) => format!("It passes the {region}. {}", event.explanation()),
            None => format!("The {region} is up, but the hit box does not touch it."),
        }
    }

    /// In a scene with no hit, a sentence for each fighter whose dodge frames alone would have let one
    /// through.
    pub(super) fn escapes(&self) -> Vec<String> {
        let escape = |(index, fighter): (usize, &Fighter)| {
            let mut moves = fighter.acts.iter().map(|act| &self.scene.moves[act.action]);
            let name = &moves.find(|action| action.dodging().is_some())?.name;
            let mut still = self.scene.trial();
            if !still.still_dodges(index) {
                return None;
            }
            let log = still.checked().ok()?.start_within(limits::EXPLAINING_WORK).finish().ok()?;
            let who = &fighter.name;
            let hit = log
                .events
                .iter()
                .find(|event| event.outcome == Verdict::Hit && event.defender == *who)?;
            Some(format!(
                "{who} escapes because {name} moves them out of the way. With its dodge frames \
                 alone, they would be hit at tick {}.",
                hit.tick
            ))
        };
        self.scene.fighters.iter().enumerate().filter_map(escape).collect()
    }
}
