//! Who can act first after the first attacker's first move. It is measured by running that move
//! alone, once against a defender who does nothing and once against one who guards.

use strum::VariantArray;

use super::scene::{Draft, MaybeTicks, Move, NamedAct, Span, Stance, Status};
use super::{Event, Missing, Reason, Replay, Scene, limits};
use crate::common::Verdict;
use crate::common::text::{counted, listed};

/// How many of the defender's moves are tried as a punish, from the fastest.
const MOST_PUNISHERS: usize = 4;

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

struct Duel {
    /// With only the one move performed, and no defence.
    scene: Draft,
    attacker: usize,
    defender: usize,
}

impl Duel {
    fn of(scene: &Scene) -> Option<Self> {
        let attacker = scene.first_attacker();
        let defender = scene.usual_defender();
        let mut scene = scene.trial();
        if attacker == defender {
            return None;
        }
        let act = scene.fighters[attacker].named_acts.first()?.clone();
        for fighter in &mut scene.fighters {
            fighter.named_acts.clear();
            let defences = Status::VARIANTS.iter().filter(|status| status.is_deliberate());
            defences.for_each(|&status| *fighter.span_mut(status) = None);
        }
        scene.ticks = None;
        scene.fighters[attacker].named_acts = vec![act];
        Some(Self { scene, attacker, defender })
    }

    fn guarding(&self, stance: Stance) -> Self {
        let mut scene = self.scene.clone();
        scene.fighters[self.defender].guard.0 = Some(Span::ALWAYS);
        scene.fighters[self.defender].stance = stance;
        Self { scene, ..*self }
    }

    /// Nothing unless the move connects in this way.
    fn exchange(&self, connects: fn(&Event) -> bool) -> Option<Measured> {
        let replay =
            Replay::within(self.scene.clone().checked().ok()?, limits::EXPLAINING_WORK).ok()?;
        let name = &self.scene.fighters[self.defender].name;
        let met = replay.log.events.iter().filter(|event| event.defender == *name);
        let last = met.clone().rfind(|event| connects(event))?;
        // Each stun replaces the one before, so only the last counts. But a hit that gets past a
        // guard decides whether the guard is up for the next.
        let stuns = met.filter(|event| !connects(event)).chain([last]);
        let mut missing: Vec<_> =
            stuns.filter_map(|event| replay.scene.missing_stun(event)).collect();
        let act = replay.scene.fighters[self.attacker].acts[0];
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
        let mut scene = self.scene.clone();
        scene.fighters[self.defender].named_acts =
            vec![NamedAct { tick: blocked.contact + 1, name: name.into() }];
        let log = scene.checked().ok()?.start_within(limits::EXPLAINING_WORK).finish().ok()?;
        let attacker = &self.scene.fighters[self.attacker].name;
        let hit = log
            .events
            .iter()
            .find(|event| event.outcome == Verdict::Hit && event.defender == *attacker);
        Some(match hit.map(|hit| blocked.attacker_free - 1 - i64::from(hit.tick)) {
            Some(spare @ 0..) => Punish::Lands(spare),
            Some(spare) => Punish::TooSlow(-spare),
            None => Punish::OutOfReach,
        })
    }
}

impl Scene {
    /// The striking moves that a fighter performs, or if there are none, all the scene's. The one with
    /// the least startup is first.
    fn punishers(&self, fighter: usize) -> Vec<&str> {
        let strikes = |action: &&Move| action.boxes.iter().any(|own| own.kind().can_hit());
        let performed = self.fighters[fighter].acts.iter().map(|act| &self.moves[act.action]);
        let mut punishers: Vec<_> = performed.filter(strikes).collect();
        if punishers.is_empty() {
            punishers = self.moves.iter().filter(strikes).collect();
        }
        punishers.sort_by_key(|action| {
            (action.active().map_or(i64::MAX, |span| span.from), &action.name)
        });
        punishers.dedup_by_key(|action| &action.name);
        punishers.into_iter().map(|action| action.name.as_str()).collect()
    }

    /// Nothing unless some stun is given for the move, and it reaches the defender.
    #[doc(hidden)]
    pub fn advantage(&self) -> Option<Advantage> {
        let action = &self.moves[self.fighters[self.first_attacker()].acts.first()?.action];
        if !action.boxes.iter().filter_map(|own| self.attack(own)).any(|row| row.has_stun()) {
            return None;
        }
        let duel = Duel::of(self)?;
        let hit = duel.exchange(|event| event.outcome == Verdict::Hit);
        let stances = [self.fighters[duel.defender].stance, Stance::Standing, Stance::Crouching];
        let blocked = stances.into_iter().map(|stance| duel.guarding(stance)).find_map(|duel| {
            Some((duel.exchange(|event| *event.cause() == Reason::Guarded)?, duel))
        });
        let punish = blocked.as_ref().and_then(|(measured, duel)| {
            let exchange = measured.as_ref().ok()?;
            let punishers = self.punishers(duel.defender).into_iter().take(MOST_PUNISHERS);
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
