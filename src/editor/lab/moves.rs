//! Adding, copying and deleting moves, and moving things along the timeline.

use super::fields::at;
use crate::common::Result;
use crate::common::limits::NAME_CHARS;
use crate::common::text::{same_keyword, shortened};
use crate::lab::geometry::share;
use crate::lab::limits;
use crate::lab::scene::{Attack, Draft, Edge, Move, NamedAct, Span};
use crate::lab::templates::{Template, Weapon, templates};
use crate::lab::timeline::Timed;

#[derive(Clone, Debug)]
pub enum MoveEdit {
    /// The fighter performs it, in place of its first move.
    Add {
        template: &'static Template,
        weapon: &'static Weapon,
        fighter: usize,
    },
    /// The copy takes the move's place in the first act that names it.
    Copy(usize),
    Delete(usize),
    /// The fighter starts another move on this tick.
    Chain {
        fighter: usize,
        next: NextHit,
        tick: i64,
    },
}

/// A move to add to a chain, by its place in the scene or among the templates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextHit {
    Move(usize),
    Template(usize),
}

impl MoveEdit {
    pub(super) fn apply(&self, scene: &mut Draft) -> Result<()> {
        match *self {
            Self::Add { template, weapon, fighter } => {
                let name = scene.add_template(template, weapon, fighter)?;
                scene.fighters[fighter].open_with(name);
            }
            Self::Chain { fighter, next, tick } => {
                let name = match next {
                    NextHit::Move(action) => at(&mut scene.moves, action)?.name.clone(),
                    NextHit::Template(index) => {
                        let all = templates();
                        scene.add_template(&all.moves[index], all.usual_weapon(), fighter)?
                    }
                };
                scene.fighters[fighter].plan(NamedAct { tick, name });
                // A length that was set for the shorter chain would cut the new move off.
                scene.ticks = None;
            }
            Self::Copy(action) => {
                let original = scene.moves[action].clone();
                let copy = scene.with_own_rows(original.clone());
                let name = scene.add_move(copy);
                let mut acts =
                    scene.fighters.iter_mut().flat_map(|fighter| &mut fighter.named_acts);
                if let Some(act) = acts.find(|act| act.name == original.name) {
                    act.name = name;
                }
            }
            Self::Delete(action) => {
                let name = scene.moves.remove(action).name;
                for fighter in &mut scene.fighters {
                    fighter.named_acts.retain(|act| act.name != name);
                }
            }
        }
        Ok(())
    }
}

impl Draft {
    /// Adds a move for a fighter, with a row of the attack table, and gives its name.
    fn add_template(
        &mut self,
        template: &Template,
        weapon: &Weapon,
        fighter: usize,
    ) -> Result<String> {
        let mut action = template.with(weapon)?;
        if let Some(attack) = &template.attack {
            let row = self.free_row();
            action.boxes.iter_mut().for_each(|own| own.attack_row = row);
            self.attacks.push(Attack { row, ..attack.clone() });
        }
        self.fighters[fighter].armed |= template.takes_weapon();
        Ok(self.add_move(action))
    }

    /// One that neither the attack table nor any box has.
    fn free_row(&self) -> i64 {
        let named = self.moves.iter().flat_map(|action| &action.boxes).map(|own| own.attack_row);
        named.chain(self.attacks.iter().map(|attack| attack.row)).max().map_or(0, |row| row + 1)
    }

    /// Copies the attack rows that a move uses, so that changing them changes no other move.
    fn with_own_rows(&mut self, mut action: Move) -> Move {
        for attack in self.attacks.clone() {
            let mut users =
                action.boxes.iter_mut().filter(|own| own.attack_row == attack.row).peekable();
            if users.peek().is_some() {
                let row = self.free_row();
                users.for_each(|own| own.attack_row = row);
                self.attacks.push(Attack { row, ..attack });
            }
        }
        action
    }

    /// Gives the name that it has there, which has a number if another move has its own.
    fn add_move(&mut self, action: Move) -> String {
        let stem = shortened(&action.name, NAME_CHARS - 6);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let is_free =
            |name: &String| self.moves.iter().all(|other| !same_keyword(&other.name, name));
        let name =
            [action.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        self.moves.push(Move { name: name.clone(), ..action });
        name
    }

    /// It starts when the fighter's last move ends.
    pub(super) fn add_act(&mut self, fighter: usize, action: usize) {
        let last = self.fighters[fighter].acts.last();
        let tick = last.map_or(0, |act| act.tick + self.moves[act.action].ticks().max(1));
        self.fighters[fighter].plan(NamedAct { tick, name: self.moves[action].name.clone() });
    }

    pub(super) fn shift_in_time(&mut self, timed: Timed, edge: Edge, ticks: i64) {
        // A step of one tick must do something, however slow the move.
        let frames = |action: &Move| share(ticks, action.speed, 100).abs().max(1) * ticks.signum();
        match timed {
            Timed::HitBox { action, index } => {
                let by = frames(&self.moves[action]);
                let own = &mut self.moves[action].boxes[index];
                let span =
                    Span { from: own.start, until: own.end }.dragged(edge, by, limits::FRAMES);
                (own.start, own.end) = (span.from, span.until);
            }
            Timed::KeyFrame { action, index } => {
                let by = frames(&self.moves[action]);
                self.moves[action].shift_key_frame(index, by)
            }
            Timed::Dodge { action } => {
                let by = frames(&self.moves[action]);
                let dodge = &mut self.moves[action].dodge.0;
                *dodge = dodge.map(|span| span.dragged(edge, by, limits::TICKS));
            }
            Timed::Act { fighter, index } => {
                let acts = &mut self.fighters[fighter].named_acts;
                let earliest = index.checked_sub(1).map_or(0, |before| acts[before].tick + 1);
                let latest = acts.get(index + 1).map_or(limits::TICKS, |after| after.tick - 1);
                acts[index].tick = (acts[index].tick + ticks).clamp(earliest, latest);
            }
            Timed::Status { fighter, status } => {
                let span = self.fighters[fighter].span_mut(status);
                *span = span.map(|span| span.dragged(edge, ticks, limits::TICKS));
            }
        }
    }
}
