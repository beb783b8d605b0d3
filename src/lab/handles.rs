//! The places on the stage at which boxes and bones can be taken hold of.

use super::Replay;
use super::engine::Posture;
use super::geometry::Vector;
use super::scene::{BodyBoxId, Fighter, Item, Volume};

/// A shorter bone has no handle, which would crowd its neighbours'.
const SHORTEST_BONE: i64 = 150;
/// Where a weapon's handle is along it: clear of the hand's, and of a blade's middle.
const ALONG_WEAPON: Vector = Vector::new(260, 0);

pub struct Handle {
    pub item: Item,
    pub at: Vector,
    /// The joint that it turns about, if it is a bone's.
    pub pivot: Vector,
}

/// From a bone's joint to its handle, which is at the first bone that follows it.
fn lever(fighter: &Fighter, bone: usize) -> Option<Vector> {
    let mut bones = fighter.body.bones.iter();
    let child = bones.find(|child| child.parent_index == Some(bone)).map(|child| child.rest().at());
    let is_weapon = fighter.armed && fighter.body.bone("weapon") == Some(bone);
    child.filter(|lever| lever.length() >= SHORTEST_BONE).or(is_weapon.then_some(ALONG_WEAPON))
}

impl Replay {
    /// The first fighter who is performing a move at a tick, and how many ticks into it they are.
    pub(crate) fn performer(
        &self,
        action: usize,
        tick: usize,
    ) -> Option<(usize, i64, Posture<'_>)> {
        self.placed_ticks.get(tick)?.fighters.iter().enumerate().find_map(|(index, placed)| {
            let act = placed.now.act.filter(|act| act.action == action)?;
            let posture = Posture::at(&self.scene, &self.scene.fighters[index], placed.now);
            Some((index, placed.now.tick - act.tick, posture))
        })
    }

    /// The shape of one of a fighter's own boxes, and the fighter as they are drawn at a tick.
    pub(crate) fn body_box(&self, id: BodyBoxId, tick: usize) -> Option<(Volume, Posture<'_>)> {
        let fighter = self.scene.fighters.get(id.fighter)?;
        let seen = self.placed_ticks.get(tick)?.fighters[id.fighter].seen;
        Some((id.body_box.shape(fighter)?, Posture::at(&self.scene, fighter, seen)))
    }

    /// A block box or a parry box has them whether or not it is up.
    pub(crate) fn body_handles(&self, id: BodyBoxId, tick: usize) -> Vec<Handle> {
        let Some((shape, posture)) = self.body_box(id, tick) else { return Vec::new() };
        let mount = posture.mount_of_body_box(id.body_box, &shape);
        let handle = |(grip, point)| {
            let at = mount.place(point);
            Handle { item: Item::BodyBox(id, grip), at, pivot: at }
        };
        shape.grips().into_iter().map(handle).collect()
    }

    /// Those of the boxes that are live come first.
    pub(crate) fn handles(&self, action: usize, tick: usize) -> Vec<Handle> {
        let Some((fighter, elapsed, posture)) = self.performer(action, tick) else {
            return Vec::new();
        };
        let played = &self.scene.moves[action];
        let performer = &self.scene.fighters[fighter];
        let mut handles = Vec::new();
        for (index, hit_box) in played.boxes.iter().enumerate() {
            if played.live(hit_box).is_some_and(|span| span.contains(elapsed)) {
                handles.extend(hit_box.grips().into_iter().map(|(grip, point)| {
                    let at = posture.mount_of_hit_box(hit_box).place(point);
                    Handle { item: Item::HitBox { action, index, grip }, at, pivot: at }
                }));
            }
        }
        let frame = played.frame_at(elapsed);
        handles.extend((0..performer.body.bones.len()).filter_map(|bone| {
            let [pivot, at] = posture.limb(bone, lever(performer, bone)?);
            Some(Handle { item: Item::Bone { fighter, bone, action, frame }, at, pivot })
        }));
        handles
    }
}
