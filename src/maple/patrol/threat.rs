//! What can hurt a player, and from how far.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::maple::catalog::{AttackArea, MonsterKind, catalog};
use crate::maple::geometry::{Point, Rect, Stored};
use crate::maple::targeting::PLAYER_BOX;

/// The poses in which a monster that is left alone can touch a player.
const ROAMING_POSES: [&str; 3] = ["stand", "move", "fly"];
const JUMPING_POSE: &str = "jump";
/// Pixels that a monster's jump rises. The figure is from a fan client.
const JUMP_HEIGHT: i32 = 89;
/// For an attacker whose areas are not known.
const STAND_IN_ATTACK: AttackArea = AttackArea::Box { area: Rect::new(-330, -240, 330, 80) };
/// A wedge opens by one pixel, up and down, for every this many ahead.
const WEDGE_RUN: i32 = 4;
/// How many of the largest boxes are checked for holding each of the others.
const LARGEST: usize = 16;

/// A way in which a monster can hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Threat {
    /// It can walk into them.
    Touch,
    /// It can touch them in a jump.
    Jump,
    /// One of its own attacks reaches them.
    Attack,
    /// It flies, and can be anywhere on the map.
    Flyer,
}

/// One kind of monster, and one way in which it threatens a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Danger {
    /// How it can hurt the player.
    pub threat: Threat,
    /// Its name.
    pub monster: String,
    /// It appears only now and then, so it does not stop a place from being safe.
    pub occasional: bool,
}

/// A set of threats, small enough to keep for every pixel of floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Threats(u8);

impl Threats {
    pub fn with(self, threat: Threat) -> Self {
        Self(self.0 | 1 << threat as u8)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, threat: Threat) -> bool {
        self.with(threat) == self
    }

    /// How many there are, unless touch is one. A place that is walked into is no sniping spot.
    pub fn count_out_of_touch(self) -> Option<u32> {
        (!self.has(Threat::Touch)).then_some(self.0.count_ones())
    }
}

/// Where a player's feet must be, from a monster's feet, for one of its areas to meet their box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone {
    /// Around all such places, with its outline included.
    pub bounds: Rect,
    /// For a wedge, its tip, and 1 or -1 for the way that it opens.
    wedge: Option<(Point, i32)>,
}

impl Zone {
    fn of_box(area: Rect) -> Self {
        let Rect { left, top, right, bottom, .. } = PLAYER_BOX;
        let bounds =
            Rect::new(area.left - right, area.top - bottom, area.right - left, area.bottom - top);
        Self { bounds: bounds.grown(-1, -1), wedge: None }
    }

    fn of_attack(area: AttackArea) -> [Self; 2] {
        let [left, right] = both_ways(area.bounds()).map(Self::of_box);
        match area {
            AttackArea::Box { .. } => [left, right],
            AttackArea::Wedge { from, .. } => [(left, -1), (right, 1)].map(|(zone, way)| Self {
                // The corners of a wedge are rounded inwards.
                bounds: zone.bounds.grown(0, 1),
                wedge: Some((Point::new(-way * from.x, from.y), way)),
            }),
        }
    }

    /// Whether it holds a player whose feet are so far right of the monster's, and so far below.
    pub fn holds(&self, across: i32, down: i32) -> bool {
        let Rect { left, top, right, bottom, .. } = self.bounds;
        if across < left || across > right || down < top || down > bottom {
            return false;
        }
        let Some((tip, way)) = self.wedge else { return true };
        // A wedge only grows, so it is tallest over the player's far side.
        let far_end =
            if way > 0 { right + 1 + PLAYER_BOX.left } else { left - 1 + PLAYER_BOX.right };
        let ahead = (way * (across - tip.x) + PLAYER_BOX.right).min(way * (far_end - tip.x));
        let gap = (down + PLAYER_BOX.top - tip.y).max(tip.y - down - PLAYER_BOX.bottom);
        ahead > WEDGE_RUN * gap
    }
}

/// Facing left, and then facing right.
pub(super) fn both_ways(area: Rect<Stored>) -> [Rect; 2] {
    [Rect::from_edges(area.edges()), Rect::from_edges(area.ahead().edges())]
}

/// The zones of these boxes facing either way, without most of those that lie within another.
fn zones_of(boxes: impl Iterator<Item = Rect<Stored>>) -> Vec<Zone> {
    let mut boxes: Vec<_> = boxes.flat_map(both_ways).collect();
    boxes.sort_by_key(|area| Reverse(i64::from(area.width()) * i64::from(area.height())));
    let mut kept = Vec::<Rect>::new();
    for area in boxes {
        if !kept.iter().take(LARGEST).any(|&larger| larger.union(area) == larger) {
            kept.push(area);
        }
    }
    kept.into_iter().map(Zone::of_box).collect()
}

/// The zones of each threat that a monster makes. One of no kind has only its `own` boxes.
pub(super) fn zones(kind: Option<&MonsterKind>, own: &[Rect<Stored>]) -> Vec<(Threat, Vec<Zone>)> {
    let in_poses = |names: &[&str]| -> Vec<_> {
        let poses = kind.into_iter().flat_map(|kind| &kind.poses);
        let named = poses.filter(|(name, _)| names.contains(&name.as_str()));
        named.flat_map(|(_, frames)| frames.iter().flatten().copied()).collect()
    };
    let roaming =
        Some(in_poses(&ROAMING_POSES)).filter(|all| !all.is_empty()).unwrap_or(own.to_vec());
    let mut zones = vec![(Threat::Touch, zones_of(roaming.iter().copied()))];
    if kind.is_some_and(MonsterKind::jumps) {
        let raised = |area: Rect<Stored>| area.union(area.moved(0, -JUMP_HEIGHT));
        let boxes = roaming.into_iter().chain(in_poses(&[JUMPING_POSE]));
        zones.push((Threat::Jump, zones_of(boxes.map(raised))));
    }
    if let Some(areas) = kind.and_then(attack_areas) {
        zones.push((Threat::Attack, areas.iter().copied().flat_map(Zone::of_attack).collect()));
    }
    zones
}

/// Nothing if it has no attack. An export does not say, so the catalogue's namesake speaks for it.
fn attack_areas(kind: &MonsterKind) -> Option<&[AttackArea]> {
    let attacks = |kind: &&MonsterKind| kind.attacks || !kind.attack_areas.is_empty();
    let namesake =
        || catalog().monsters().iter().find(|ours| ours.name == kind.name).filter(attacks);
    let attacker = Some(kind).filter(attacks).or_else(namesake)?;
    Some(if attacker.attack_areas.is_empty() { &[STAND_IN_ATTACK] } else { &attacker.attack_areas })
}
