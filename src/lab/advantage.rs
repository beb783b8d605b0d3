//! Who can act first after the first attacker's last hit. It is measured by running that fighter's moves
//! alone, once against a defender who does nothing and once against one who guards.

use super::duel::Duel;
use super::scene::{Act, MaybeTicks, Stance, Status};
use super::{Event, Missing, Reason, Scene};
use crate::common::Verdict;
use crate::common::text::{counted, listed};

/// In ticks. Positive if the attacker is free first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advantage {
    /// The move's name.
    pub attack: String,
    /// Nothing if it does not land.
    pub on_hit: Option<MaybeTicks>,
    /// Nothing if no guard stops it.
    pub on_block: Option<MaybeTicks>,
    /// The defender's fastest move that punishes a block, or else its fastest of all, with its name.
    pub punish: Option<(Punish, String)>,
    /// What the scene must give before an unknown figure can be worked out.
    pub missing: Vec<Missing>,
}

/// What comes of answering a blocked move at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Punish {
    /// With this many ticks to spare.
    Lands(i64),
    /// By this many ticks.
    TooSlow(i64),
    /// It never lands.
    OutOfReach,
}

impl Advantage {
    /// Such as "Slash: +3 on hit, -7 on block. The defender's Jab punishes it, with 2 ticks to spare."
    pub fn sentence(&self) -> String {
        let ticks = |count: i64| counted(count as usize, "tick");
        let figures = [(self.on_hit, "hit"), (self.on_block, "block")].into_iter();
        let figures = figures.filter_map(|(lead, when)| {
            Some(match lead? {
                MaybeTicks::Known(ticks) => format!("{ticks:+} on {when}"),
                MaybeTicks::Unknown => format!("unknown on {when}"),
            })
        });
        let punish = self.punish.as_ref().map(|(punish, name)| {
            let fastest = format!(" The defender's fastest move, {name},");
            match *punish {
                Punish::Lands(spare) => {
                    format!(" The defender's {name} punishes it, with {} to spare.", ticks(spare))
                }
                Punish::TooSlow(late) => {
                    format!("{fastest} is {} too slow to punish it.", ticks(late))
                }
                Punish::OutOfReach => format!("{fastest} does not reach to punish it."),
            }
        });
        let punish = punish.unwrap_or_default();
        let mut sentence =
            format!("{}: {}.{punish}", self.attack, figures.collect::<Vec<_>>().join(", "));
        if !self.missing.is_empty() {
            let wanted = listed(self.missing.iter().map(|missing| missing.name()), "and");
            sentence += &format!(" To work it out, give {wanted}.");
        }
        sentence
    }
}

/// One run of the move, from the last tick on which it connected.
struct Exchange {
    contact: i64,
    attacker_free: i64,
    defender_free: i64,
}

/// An exchange, or what must be given before its ticks mean anything.
type Measured = Result<Exchange, Vec<Missing>>;

impl Duel {
    /// Nothing unless that act's move connects in this way.
    fn exchange(&self, act: Act, connects: fn(&Event) -> bool) -> Option<Measured> {
        let replay = self.replay()?;
        let name = &self.scene.fighters[self.defender].name;
        let met = replay.log.events.iter().filter(|event| event.defender == *name);
        let last = met.clone().rfind(|event| connects(event) && event.planned == act.planned)?;
        // Each stun replaces the one before, so only the last counts. But a hit that gets past a
        // guard decides whether the guard is up for the next.
        let stuns = met.filter(|event| !connects(event)).chain([last]);
        let mut missing: Vec<_> =
            stuns.filter_map(|event| replay.scene.missing_stun(event)).collect();
        if replay.scene.moves[act.action].recovery() == MaybeTicks::Unknown {
            missing.insert(0, Missing::Recovery);
        }
        if !missing.is_empty() {
            return Some(Err(missing));
        }
        let contact = i64::from(last.tick);

        let free_from = |fighter: usize, tick: i64| {
            let mut moments =
                replay.placed_ticks.iter().map(|placed_tick| placed_tick.fighters[fighter].now);
            moments.find(|now| now.tick >= tick && now.is_free()).map(|now| now.tick)
        };
        let (attacker_free, defender_free) =
            (free_from(self.attacker, act.tick)?, free_from(self.defender, contact + 1)?);
        Some(Ok(Exchange { contact, attacker_free, defender_free }))
    }

    /// The defender answers with this move as soon as the block lets it.
    fn punish(&self, blocked: &Exchange, name: &str) -> Option<Punish> {
        let log = self.answering(name, blocked.contact + 1).log()?;
        let hit = self.hits_on(self.attacker, &log).first().copied();
        Some(match hit.map(|hit| blocked.attacker_free - 1 - i64::from(hit.tick)) {
            Some(spare @ 0..) => Punish::Lands(spare),
            Some(spare) => Punish::TooSlow(-spare),
            None => Punish::OutOfReach,
        })
    }
}

impl Scene {
    /// The attacker's move that hits last, or if none does, the first that could.
    fn last_to_hit(&self, duel: &Duel) -> Option<Act> {
        let acts = &self.fighters[duel.attacker].acts;
        let log = if acts.len() > 1 { duel.log() } else { None };
        let planned = log.and_then(|log| Some(duel.hits_on(duel.defender, &log).last()?.planned));
        acts.iter().copied().find(|act| Some(act.planned) == planned).or(self.first_attack())
    }

    /// Nothing unless some stun is given for the attacker's moves, and one reaches the defender.
    #[doc(hidden)]
    pub fn advantage(&self) -> Option<Advantage> {
        if !self.gives_stun(self.first_attacker()) {
            return None;
        }
        let mut duel = Duel::of(self)?;
        let act = self.last_to_hit(&duel)?;
        let action = &self.moves[act.action];
        duel.end_with(act.planned);
        let hit = duel.exchange(act, |event| event.outcome == Verdict::Hit);
        let stances = [self.fighters[duel.defender].stance, Stance::Standing, Stance::Crouching];
        let blocked = stances.into_iter().find_map(|stance| {
            let duel = duel.defending(Status::Guard, 0).in_stance(stance);
            Some((duel.exchange(act, |event| *event.cause() == Reason::Guarded)?, duel))
        });
        let punish = blocked.as_ref().and_then(|(measured, duel)| {
            let exchange = measured.as_ref().ok()?;
            let punishers = self.answers(duel.defender).into_iter();
            let mut tried =
                punishers.filter_map(|name| Some((duel.punish(exchange, name)?, name.into())));
            let lands = |(punish, _): &(Punish, String)| matches!(punish, Punish::Lands(_));
            let fastest = tried.next()?;
            Some(if lands(&fastest) { fastest } else { tried.find(lands).unwrap_or(fastest) })
        });
        let mut missing = Vec::new();
        let mut lead = |measured: Measured| match measured {
            Ok(exchange) => MaybeTicks::Known(exchange.defender_free - exchange.attacker_free),
            Err(wanted) => {
                for figure in wanted {
                    if !missing.contains(&figure) {
                        missing.push(figure);
                    }
                }
                MaybeTicks::Unknown
            }
        };
        let on_hit = hit.map(&mut lead);
        let on_block = blocked.map(|(measured, _)| lead(measured));
        if on_hit.is_none() && on_block.is_none() {
            return None;
        }
        Some(Advantage { attack: action.name.clone(), on_hit, on_block, punish, missing })
    }
}
