//! Counting every move's hits on a standing dummy.

use serde::{Deserialize, Serialize};

use crate::common::Facing;
use crate::lab::rows::CLOSE_RANGE;
use crate::lab::scene::{Draft, Fighter, HurtBox, Move, NamedAct};
use crate::lab::{Scene, limits};

/// All that the counts depend on, so that opening another move asks nothing new.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DummyTrial {
    before: Option<Draft>,
    after: Draft,
}

/// The hits of each move of each version. A move that could not be run to its end has no count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HitCounts {
    pub(super) before: Vec<Option<usize>>,
    pub(super) after: Vec<Option<usize>>,
}

impl DummyTrial {
    pub fn of(scene: &Scene) -> Self {
        let (before, after) = scene.versions();
        Self { before: before.map(against_dummy), after: against_dummy(after) }
    }

    pub fn run(self) -> HitCounts {
        let before = self.before.map(count_hits).unwrap_or_default();
        HitCounts { before, after: count_hits(self.after) }
    }
}

/// The first attacker, who has yet to act, and a dummy. Every box reaches a dummy whatever the
/// bodies are, so they are made as quick to place as they can be.
fn against_dummy(scene: &Draft) -> Draft {
    let own = &scene.fighters[scene.first_attacker()];
    let mut attacker = Fighter::new("Attacker", 0, Facing::Right);
    attacker.armed = own.armed;
    attacker.bones.clone_from(&own.bones);
    attacker.hurt = Some(Vec::new());
    let mut dummy = Fighter::new("Dummy", CLOSE_RANGE, Facing::Left);
    dummy.dummy = true;
    dummy.bones = Some(Vec::new());
    dummy.hurt = Some(vec![HurtBox::whole_body()]);
    let mut moves = scene.moves.clone();
    moves.iter_mut().flat_map(|action| &mut action.boxes).for_each(|own| own.kept.clear());
    let (layers, attacks) = (scene.layers.clone(), scene.attacks.clone());
    Draft { fighters: vec![attacker, dummy], moves, layers, attacks, ..Draft::default() }
}

/// All the moves together get the work of one run.
fn count_hits(mut stage: Draft) -> Vec<Option<usize>> {
    let (moves, attacks) = (std::mem::take(&mut stage.moves), std::mem::take(&mut stage.attacks));
    let mut work_left = limits::WORK;
    let count = |action: Move| {
        if action.active().is_some_and(|active| active.until > limits::TICKS) {
            return None;
        }
        let mut scene = stage.clone();
        let is_used = |row| action.boxes.iter().any(|own| own.attack_row == row);
        scene.attacks = attacks.iter().filter(|attack| is_used(attack.row)).cloned().collect();
        scene.fighters[0].plan(NamedAct { tick: 0, name: action.name.clone() });
        scene.moves.push(action);
        let scene = scene.checked().ok()?;
        let mut run = scene.start_within(work_left.min(limits::EXPLAINING_WORK));
        let log = run.finish();
        work_left = work_left.saturating_sub(run.work_done());
        Some(log.ok()?.hits())
    };
    moves.into_iter().map(count).collect()
}
