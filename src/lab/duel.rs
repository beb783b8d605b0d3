//! The first attacker's moves against a defender who does nothing, which is where frame advantage and
//! combos are measured from.

use strum::VariantArray;

use super::scene::{Draft, Move, NamedAct, Span, Stance, Status};
use super::{Event, Log, Replay, Scene, limits};
use crate::common::Verdict;

/// How many of the defender's moves are tried as an answer, from the fastest.
const MOST_ANSWERS: usize = 4;

#[derive(Clone)]
pub(super) struct Duel {
    /// Only the attacker performs anything, and nobody defends.
    pub scene: Draft,
    pub attacker: usize,
    pub defender: usize,
}

impl Duel {
    pub fn of(scene: &Scene) -> Option<Self> {
        let attacker = scene.first_attacker();
        let defender = scene.usual_defender();
        if attacker == defender {
            return None;
        }
        let mut scene = scene.trial();
        for (index, fighter) in scene.fighters.iter_mut().enumerate() {
            if index != attacker {
                fighter.named_acts.clear();
            }
            let defences = Status::VARIANTS.iter().filter(|status| status.is_deliberate());
            defences.for_each(|&status| *fighter.span_mut(status) = None);
        }
        scene.ticks = None;
        Some(Self { scene, attacker, defender })
    }

    /// Leaves out the attacker's moves that start after this tick.
    pub fn end_with(&mut self, planned: i64) {
        self.scene.fighters[self.attacker].named_acts.retain(|act| act.tick <= planned);
    }

    /// With the defender holding a defence from a tick on.
    pub fn defending(&self, status: Status, from: i64) -> Self {
        let mut duel = self.clone();
        *duel.scene.fighters[self.defender].span_mut(status) = Some(Span { from, ..Span::ALWAYS });
        duel
    }

    pub fn in_stance(mut self, stance: Stance) -> Self {
        self.scene.fighters[self.defender].stance = stance;
        self
    }

    /// With the defender starting a move on a tick, or as soon after it as they can.
    pub fn answering(&self, name: &str, tick: i64) -> Self {
        let mut duel = self.clone();
        duel.scene.fighters[self.defender].named_acts = vec![NamedAct { tick, name: name.into() }];
        duel
    }

    /// Nothing if it is too much work.
    pub fn replay(&self) -> Option<Replay> {
        Replay::within(self.scene.clone().checked().ok()?, limits::EXPLAINING_WORK).ok()
    }

    /// Nothing if it is too much work, or if the defender lacks a bone that its answer needs.
    pub fn log(&self) -> Option<Log> {
        self.scene.clone().checked().ok()?.start_within(limits::EXPLAINING_WORK).finish().ok()
    }

    /// The hits in a log that one of its fighters takes.
    pub fn hits_on<'a>(&self, fighter: usize, log: &'a Log) -> Vec<&'a Event> {
        let name = &self.scene.fighters[fighter].name;
        let is_taken = |event: &&Event| event.outcome == Verdict::Hit && event.defender == *name;
        log.events.iter().filter(is_taken).collect()
    }
}

impl Scene {
    /// The fastest striking moves that a fighter performs, or if there are none, the fastest of all the
    /// scene's. The one with the least startup is first.
    pub(super) fn answers(&self, fighter: usize) -> Vec<&str> {
        let performed = self.fighters[fighter].acts.iter().map(|act| &self.moves[act.action]);
        let mut answers: Vec<&Move> = performed.filter(|action| action.can_hit()).collect();
        if answers.is_empty() {
            answers = self.moves.iter().filter(|action| action.can_hit()).collect();
        }
        answers.sort_by_key(|action| {
            (action.active().map_or(i64::MAX, |span| span.from), &action.name)
        });
        answers.dedup_by_key(|action| &action.name);
        answers.into_iter().take(MOST_ANSWERS).map(|action| action.name.as_str()).collect()
    }

    /// Whether any stun is given for a move that a fighter performs.
    pub(super) fn gives_stun(&self, fighter: usize) -> bool {
        let acts = self.fighters[fighter].acts.iter();
        let boxes = acts.flat_map(|act| &self.moves[act.action].boxes);
        boxes.filter_map(|own| self.attack(own)).any(|row| row.has_stun())
    }
}
