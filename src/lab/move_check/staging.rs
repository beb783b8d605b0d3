//! Setting a scene up to try one move on one defender.

use crate::common::text::quoted;
use crate::common::{InputError, Result};
use crate::lab::scene::{Draft, Fighter, NamedAct, Network, Stance};
use crate::lab::{Reason, Scene, limits};

/// How far above the floor the feet of a defender in the air are. Assumed.
const AIR_HEIGHT: i64 = 500;

/// A move, and how its defender stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staging {
    pub action: usize,
    pub stance: Stance,
    pub distance: i64,
}

/// Who performs a move and who faces it. A scene with nobody to face it gets someone.
fn cast(scene: &mut Draft, action: usize) -> (usize, usize) {
    let attacker = scene.performer_of(&scene.moves[action]);
    if scene.fighters.len() == 1 {
        let only = &scene.fighters[0];
        let name = if only.name == "Defender" { "Opponent" } else { "Defender" };
        scene.fighters.push(Fighter::new(name, only.x, only.facing.turned()));
    }
    let unlikeliness = |&index: &usize| (index == attacker, scene.fighters[index].prop);
    (attacker, (0..scene.fighters.len()).min_by_key(unlikeliness).unwrap_or(0))
}

impl Staging {
    /// Places the defender, and has the move performed. The rest of the scene stays as it is.
    pub(crate) fn place(self, scene: &mut Draft) -> (usize, usize) {
        let (attacker, defender) = cast(scene, self.action);
        let name = &scene.moves[self.action].name;
        let performer = &mut scene.fighters[attacker];
        if performer.named_acts.iter().all(|act| act.name != *name) {
            performer.open_with(name.clone());
        }
        let (x, facing) =
            (performer.x + self.distance * performer.sign(), performer.facing.turned());
        let target = &mut scene.fighters[defender];
        (target.x, target.facing) = (x, facing);
        // A prop has no stances, and stays at the height that it was given.
        if !target.prop {
            target.stance = self.stance;
            target.y = if self.stance == Stance::Airborne { AIR_HEIGHT } else { 0 };
        }
        (attacker, defender)
    }

    /// Also takes away all else that could decide the result, apart from the walls. That leaves the
    /// attacker first and the defender second.
    pub(crate) fn isolate(self, scene: &mut Draft) {
        let (attacker, defender) = self.place(scene);
        let [mut attacker, mut defender] =
            [attacker, defender].map(|index| scene.fighters[index].clone());
        let name = scene.moves[self.action].name.clone();
        // Where an attacker is on its path depends on when the move starts.
        let act =
            attacker.named_acts.iter().find(|act| act.name == name && !attacker.path.is_empty());
        attacker.named_acts = vec![NamedAct { tick: act.map_or(0, |act| act.tick), name }];
        attacker.clear_statuses();
        defender.clear_statuses();
        defender.named_acts.clear();
        defender.path.clear();
        defender.team.clear();
        (defender.dummy, defender.juggle, defender.health) = (false, None, None);
        scene.fighters = vec![attacker, defender];
        scene.network = Network::default();
        scene.ticks = None;
    }

    /// Whether placing the defender is enough for the move to go as it does in isolation.
    pub(crate) fn shows_in_place(self, scene: &Scene) -> bool {
        let mut placed = scene.trial();
        self.place(&mut placed);
        let mut isolated = scene.trial();
        self.isolate(&mut isolated);
        let in_place = self.overlaps(placed);
        in_place.is_some() && in_place == self.overlaps(isolated)
    }

    /// What each box of the move meets, and what comes of it.
    fn overlaps(self, scene: Draft) -> Option<Vec<(usize, String, Reason)>> {
        let scene = scene.checked().ok()?;
        let events = scene.start_within(limits::PAGE_WORK).finish().ok()?.events.into_iter();
        let own = events.filter(|event| event.attack == scene.moves[self.action].name);
        Some(own.map(|event| (event.hit_box, event.defender, event.reason)).collect())
    }
}

impl Scene {
    /// A scene with only what a check of one move depends on. That move is its only one.
    pub(crate) fn to_check(&self, action: usize) -> Result<Self> {
        let none = || InputError::because("the scene has no move to check");
        let checked = self.moves.get(action).ok_or_else(none)?;
        if !checked.can_hit() {
            let problem = format!("{} has no box that can hit", quoted(&checked.name));
            return Err(InputError::because(problem));
        }
        let mut scene = self.trial();
        Staging { action, stance: Stance::Standing, distance: 0 }.isolate(&mut scene);
        Draft { moves: vec![checked.clone()], attacks: self.rows_of(checked), ..scene }.checked()
    }
}
