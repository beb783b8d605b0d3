//! Who attacks whom, where a scene has to be read as one attacker and one defender.

use super::{Act, Attack, Draft, Fighter, Move};

impl Draft {
    /// Whether a fighter performs any move that has a hit box.
    fn strikes(&self, fighter: &Fighter) -> bool {
        let mut strikes = self.moves.iter().filter(|action| !action.boxes.is_empty());
        strikes.any(|action| fighter.named_acts.iter().any(|act| act.name == action.name))
    }

    pub(crate) fn first_attacker(&self) -> usize {
        self.fighters.iter().position(|fighter| self.strikes(fighter)).unwrap_or(0)
    }

    /// The first fighter that is not `other` and strikes, or else any other.
    fn attacker_of(&self, other: usize) -> Option<&Fighter> {
        let others = self.fighters.iter().enumerate().filter(|(index, _)| *index != other);
        others.map(|(_, fighter)| fighter).min_by_key(|fighter| !self.strikes(fighter))
    }

    /// Whom the defender's controls start on.
    pub(crate) fn usual_defender(&self) -> usize {
        let attacker = self.first_attacker();
        let unlikeliness = |&index: &usize| (index == attacker, self.fighters[index].prop);
        (0..self.fighters.len()).min_by_key(unlikeliness).unwrap_or(0)
    }

    /// The first fighter who performs a move, or else whoever usually would.
    pub(crate) fn performer_of(&self, action: &Move) -> usize {
        let performs =
            |fighter: &Fighter| fighter.named_acts.iter().any(|act| act.name == action.name);
        self.fighters.iter().position(performs).unwrap_or_else(|| self.usual_performer(action))
    }

    /// The first of the first attacker's moves that can hit.
    pub(crate) fn first_attack(&self) -> Option<Act> {
        let mut acts = self.fighters[self.first_attacker()].acts.iter().copied();
        acts.find(|act| self.moves[act.action].can_hit())
    }

    /// The rows of the attack table that a move's boxes name.
    pub(crate) fn rows_of(&self, action: &Move) -> Vec<Attack> {
        let is_named =
            |attack: &&Attack| action.boxes.iter().any(|own| own.attack_row == attack.row);
        self.attacks.iter().filter(is_named).cloned().collect()
    }

    /// A roll is an answer to the attack, so it goes to the defender.
    pub(crate) fn usual_performer(&self, action: &Move) -> usize {
        if action.is_roll() { self.usual_defender() } else { self.first_attacker() }
    }

    /// Whether it is as imported rows make it: a list of moves to look through one at a time, with no
    /// poses, no attack table and one act.
    pub(crate) fn is_only_rows(&self) -> bool {
        let acts: usize = self.fighters.iter().map(|fighter| fighter.acts.len()).sum();
        acts == 1
            && self.attacks.is_empty()
            && self.moves.iter().all(|action| action.poses.is_empty())
    }

    /// Who should take up a move that nobody performs: whoever opens with `last`, if both are rolls
    /// or neither is.
    pub(crate) fn performer_for(&self, action: usize, last: usize) -> usize {
        let Some(action) = self.moves.get(action) else { return self.first_attacker() };
        let opens_with_last = |fighter: &Fighter| {
            let first = fighter.acts.first().map(|act| act.action);
            first == Some(last) && self.moves[last].is_roll() == action.is_roll()
        };
        let same = self.fighters.iter().position(opens_with_last);
        same.unwrap_or_else(|| self.usual_performer(action))
    }

    /// How far ahead of its attacker a fighter starts.
    pub(crate) fn distance_of(&self, index: usize) -> Option<i64> {
        let attacker = self.attacker_of(index)?;
        Some((self.fighters.get(index)?.x - attacker.x) * attacker.sign())
    }

    /// The way that a fighter goes as its distance grows: 1 for right, and -1 for left.
    pub(crate) fn away_from_attacker(&self, index: usize) -> i64 {
        self.attacker_of(index).map_or(1, Fighter::sign)
    }

    /// Takes the motion out of a fighter's dodging moves, to show what their dodge frames do alone.
    /// False if they had none.
    pub(crate) fn still_dodges(&mut self, index: usize) -> bool {
        let mut had_motion = false;
        for act in &self.fighters[index].acts {
            let action = &mut self.moves[act.action];
            if action.dodging().is_some() {
                had_motion |= std::mem::take(&mut action.travel) != 0;
            }
            if action.is_roll() {
                action.frames = action.last_frame();
                had_motion |= !std::mem::take(&mut action.poses).is_empty();
            }
        }
        had_motion
    }

    pub(crate) fn set_distance(&mut self, index: usize, distance: i64) {
        let x = self.attacker_of(index).map(|attacker| attacker.x + distance * attacker.sign());
        if let Some((fighter, x)) = self.fighters.get_mut(index).zip(x) {
            fighter.x = x;
        }
    }

    /// Halfway between the usual defender and its attacker.
    pub(crate) fn middle(&self) -> i64 {
        let defender = &self.fighters[self.usual_defender()];
        (defender.x + self.attacker_of(self.usual_defender()).unwrap_or(defender).x) / 2
    }
}
