//! Where a fighter's bones are at an instant, and the boxes on them.

use std::cell::OnceCell;

use super::Moment;
use crate::common::text::same_keyword;
use crate::lab::geometry::{Bounds, DEGREE, Solid, Turn, Vector, share};
use crate::lab::scene::{
    BodyBox, Fighter, HitBox, Keyframe, Move, Outline, Pose, STAGE, Scene, Stance, Volume,
};

/// Bones are placed in this many parts of a thousandth, so that rounding does not add up along a
/// limb.
pub(super) const FINE: i64 = 1024;
/// A bone's natural size.
pub(super) const FULL_SIZE: i64 = 100 * FINE;
/// Instants in a tick.
pub(super) const TICK: i64 = 1 << 16;
/// A frame of a move, as instants times its speed.
pub(super) const FRAME: i64 = 100 * TICK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Joint {
    /// From the feet, facing right.
    pub at: Vector,
    /// From its parent, before turning.
    pub offset: Vector,
    pub angle: i64,
    /// By that angle.
    turn: Turn,
    pub size: i64,
}

const FEET: Joint = Joint {
    at: Vector::new(0, 0),
    offset: Vector::new(0, 0),
    angle: 0,
    turn: Turn::NONE,
    size: FULL_SIZE,
};

/// What a box follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Anchor {
    Feet,
    Bone(usize),
    Stage,
}

/// Where a box's own measures start on the stage, and how they are turned and scaled there.
pub(crate) struct Mount {
    origin: Vector,
    sign: i64,
    angle: i64,
    size: i64,
}

impl Mount {
    /// Where a point of the box is on the stage.
    pub(crate) fn place(&self, point: Vector) -> Vector {
        self.origin + point.share(self.size, FULL_SIZE).turned(self.angle).facing(self.sign)
    }

    /// A step across the stage, in the box's own measures.
    pub(crate) fn measure(&self, by: Vector) -> Vector {
        by.facing(self.sign).turned(-self.angle).share(FULL_SIZE, self.size.max(1))
    }
}

pub(crate) struct Posture<'a> {
    pub(super) fighter: &'a Fighter,
    pub(super) feet: Vector,
    /// Each bone's key frames, and how far the move has got through them.
    tracks: Vec<&'a [Keyframe]>,
    time: i64,
    /// Each is placed when it is first needed, since a sweep follows only one limb.
    joints: Vec<OnceCell<Joint>>,
    /// Half the size of each hurt box, once a hit box has borrowed it.
    hurt_sizes: Vec<OnceCell<Vector>>,
}

/// The keys on either side of `time`, and how far it is from one to the other. Outside the keys,
/// the nearest one holds.
pub(super) fn between<T: Copy>(
    keys: &[T],
    time: i64,
    time_of: impl Fn(&T) -> i64,
) -> Option<(T, T, i64, i64)> {
    let next = keys.partition_point(|key| time_of(key) <= time);
    let (a, b) = (*keys.get(next.saturating_sub(1))?, *keys.get(next).or(keys.last())?);
    let (from, to) = (time_of(&a), time_of(&b));
    Some(if from == to { (a, a, 0, 1) } else { (a, b, time - from, to - from) })
}

fn keyed(keys: &[Keyframe], time: i64) -> Joint {
    let Some((a, b, part, whole)) = between(keys, time, |key| key.frame * FRAME) else {
        return FEET;
    };
    let (a, b) = (a.pose(), b.pose());
    let mix = |a: i64, b: i64, unit: i64| a * unit + share((b - a) * unit, part, whole);
    let offset = Vector::new(mix(a.x, b.x, FINE), mix(a.y, b.y, FINE));
    let angle = mix(a.angle, b.angle, DEGREE);
    let size = mix(a.size, b.size, FINE);
    Joint { offset, angle, size, ..FEET }
}

impl<'a> Posture<'a> {
    pub(crate) fn at(scene: &'a Scene, fighter: &'a Fighter, moment: Moment) -> Self {
        let playing =
            moment.act.map(|act| (&scene.moves[act.action], (moment.tick - act.tick) * TICK));
        Self::new(fighter, moment.feet * FINE, playing)
    }

    /// `playing` is a move and the instants since it began.
    pub(crate) fn new(
        fighter: &'a Fighter,
        feet: Vector,
        playing: Option<(&'a Move, i64)>,
    ) -> Self {
        let body = &fighter.body;
        let mut tracks: Vec<&[Keyframe]> = vec![&[]; body.bones.len()];
        for (name, track) in playing.iter().flat_map(|(action, _)| &action.poses) {
            if let Some(bone) = body.bone(name) {
                tracks[bone] = track;
            }
        }
        Self {
            fighter,
            feet,
            tracks,
            time: playing.map_or(0, |(action, elapsed)| elapsed * action.speed),
            joints: vec![OnceCell::new(); body.bones.len()],
            hurt_sizes: vec![OnceCell::new(); body.hurt.len()],
        }
    }

    pub(super) fn bone(&self, index: usize) -> Joint {
        *self.joints[index].get_or_init(|| self.place_bone(index))
    }

    fn place_bone(&self, index: usize) -> Joint {
        let bone = &self.fighter.body.bones[index];
        let key = keyed(self.tracks[index], self.time);
        let is_crouching = self.fighter.stance == Stance::Crouching;
        let rest = bone.rest();
        let crouch = if is_crouching { bone.crouch } else { Pose::default() };
        let parent = bone.parent_index.map_or(FEET, |parent| self.bone(parent));
        let offset = (rest.at() + crouch.at()) * FINE + key.offset;
        let angle = parent.angle + (rest.angle + crouch.angle) * DEGREE + key.angle;
        Joint {
            at: parent.at + parent.turn.of(offset),
            offset,
            angle,
            turn: if angle == parent.angle { parent.turn } else { Turn::by(angle) },
            size: share(key.size, rest.size * crouch.size, 100 * 100).min(10 * FULL_SIZE),
        }
    }

    /// The one or two things that a hit box follows.
    pub(super) fn anchors(&self, hit_box: &HitBox) -> Vec<Anchor> {
        let anchor = |name: &str| match self.fighter.body.bone(name) {
            None if same_keyword(name, STAGE) => Anchor::Stage,
            bone => bone.map_or(self.first_bone(), Anchor::Bone),
        };
        let second = (!hit_box.second_bone.is_empty()).then(|| anchor(&hit_box.second_bone));
        [anchor(&hit_box.bone)].into_iter().chain(second).collect()
    }

    fn first_bone(&self) -> Anchor {
        if self.joints.is_empty() { Anchor::Feet } else { Anchor::Bone(0) }
    }

    pub(super) fn joint(&self, anchor: Anchor) -> Joint {
        match anchor {
            Anchor::Feet => FEET,
            Anchor::Bone(bone) => self.bone(bone),
            Anchor::Stage => Joint { at: (self.feet * -1).facing(self.fighter.sign()), ..FEET },
        }
    }

    fn on_stage(&self, from_feet: Vector) -> Vector {
        (self.feet + from_feet.facing(self.fighter.sign())).share(1, FINE)
    }

    pub(super) fn point(&self, anchor: Anchor) -> Vector {
        self.on_stage(self.joint(anchor).at)
    }

    /// Where attacks come from: the chest, or else the first bone.
    pub(super) fn origin(&self) -> Vector {
        self.point(self.fighter.body.bone("chest").map_or(self.first_bone(), Anchor::Bone))
    }

    /// A line of this length, the way that a hit box's bone points.
    pub(super) fn aim(&self, hit_box: &HitBox, length: i64) -> Vector {
        let joint = self.joint(self.anchors(hit_box)[0]);
        joint.turn.of(Vector::new(length, 0)).facing(self.fighter.sign())
    }

    fn solid(&self, shape: Outline, joint: Joint, shift: Vector) -> Solid {
        let base = joint.at + shift * FINE;
        let scaled = |point: Vector| point.share(joint.size, 100);
        let corners = |half: Vector| {
            [(1, 1), (-1, 1), (-1, -1), (1, -1)]
                .map(|(x, y)| scaled(Vector::new(half.x * x, half.y * y)))
        };
        let (points, radius) = match shape {
            Outline::Hull { points, radius } => {
                (points.iter().map(|&point| joint.turn.of(scaled(point))).collect(), radius)
            }
            Outline::Box { centre, half, angle: None } => {
                (corners(half).map(|corner| centre * FINE + corner).to_vec(), 0)
            }
            Outline::Box { centre, half, angle: Some(angle) } => {
                let turned = |corner: Vector| scaled(centre) + corner.turned(angle * DEGREE);
                (corners(half).map(|corner| joint.turn.of(turned(corner))).to_vec(), 0)
            }
        };
        let points = points.into_iter().map(|point: Vector| self.on_stage(base + point)).collect();
        Solid::new(points, share(radius, joint.size, FULL_SIZE))
    }

    fn volume(&self, volume: &Volume, anchor: Anchor, shift: Vector) -> Vec<Solid> {
        let outlines = volume.0.iter().map(|shape| shape.outline());
        outlines.map(|outline| self.solid(outline, self.joint(anchor), shift)).collect()
    }

    /// What a hurt box, a block box or a parry box follows.
    pub(super) fn anchor_of(&self, body_box: BodyBox) -> Anchor {
        match body_box {
            BodyBox::Hurt(index) => {
                self.fighter.body.hurt[index].bone_index.map_or(Anchor::Feet, Anchor::Bone)
            }
            BodyBox::Block | BodyBox::Parry => self.first_bone(),
        }
    }

    /// One of the fighter's own boxes, which has this shape.
    pub(crate) fn body_box(&self, body_box: BodyBox, shape: &Volume) -> Vec<Solid> {
        self.volume(shape, self.anchor_of(body_box), Vector::default())
    }

    pub(super) fn hurt_box(&self, index: usize) -> Vec<Solid> {
        self.body_box(BodyBox::Hurt(index), &self.fighter.body.hurt[index].shape)
    }

    pub(crate) fn hurt_solids(&self) -> Vec<Solid> {
        (0..self.fighter.body.hurt.len()).flat_map(|index| self.hurt_box(index)).collect()
    }

    /// Half the size of the hurt box on a bone, or on the nearest bone before it that has one.
    fn hurt_size(&self, anchor: Anchor) -> Vector {
        let body = &self.fighter.body;
        let first = if let Anchor::Bone(bone) = anchor { Some(bone) } else { None };
        let mut chain = std::iter::successors(first, |&bone| body.bones[bone].parent_index);
        let hurt =
            chain.find_map(|bone| body.hurt.iter().position(|hurt| hurt.bone_index == Some(bone)));
        let measure =
            |hurt| Bounds::around(&self.hurt_box(hurt)).map_or(Vector::default(), Bounds::half);
        hurt.map_or(Vector::default(), |hurt| *self.hurt_sizes[hurt].get_or_init(|| measure(hurt)))
    }

    /// The corners of the hurt boxes that have been placed only to be borrowed.
    pub(super) fn borrowed_corners(&self) -> usize {
        let placed = self
            .fighter
            .body
            .hurt
            .iter()
            .zip(&self.hurt_sizes)
            .filter(|(_, size)| size.get().is_some());
        let shapes = placed.flat_map(|(hurt, _)| &hurt.shape.0);
        shapes
            .map(
                |shape| {
                    if let Outline::Hull { points, .. } = shape.outline() {
                        points.len()
                    } else {
                        4
                    }
                },
            )
            .sum()
    }

    pub(super) fn hit_box_on(&self, hit_box: &HitBox, anchor: Anchor) -> Vec<Solid> {
        if let Some(shape) = &hit_box.shape {
            return self.volume(shape, anchor, hit_box.at());
        }
        let joint = self.joint(anchor);
        let own = Vector::new(hit_box.half_width, hit_box.half_height);
        let borrowed = if own.x == 0 || own.y == 0 { self.hurt_size(anchor) } else { own };
        let size = |own: i64, borrowed: i64| {
            if own == 0 { borrowed } else { share(own, joint.size, FULL_SIZE) }
        };
        let half = Vector::new(size(own.x, borrowed.x), size(own.y, borrowed.y));
        let shape = Outline::Box { centre: hit_box.at(), half, angle: None };
        vec![self.solid(shape, Joint { size: FULL_SIZE, ..joint }, Vector::default())]
    }

    pub(crate) fn hit_box(&self, hit_box: &HitBox) -> Vec<Solid> {
        let ends = self.anchors(hit_box).into_iter().map(|anchor| self.hit_box_on(hit_box, anchor));
        ends.reduce(|one, other| one.iter().zip(&other).map(|(a, b)| a.joined(b, 0)).collect())
            .unwrap_or_default()
    }

    /// How the grips of a hit box lie on the stage.
    pub(crate) fn mount_of_hit_box(&self, hit_box: &HitBox) -> Mount {
        self.mount(self.anchors(hit_box)[0], hit_box.at(), hit_box.turns())
    }

    /// How the grips of one of the fighter's own boxes, which has this shape, lie on the stage.
    pub(crate) fn mount_of_body_box(&self, body_box: BodyBox, shape: &Volume) -> Mount {
        self.mount(self.anchor_of(body_box), Vector::default(), shape.turns())
    }

    fn mount(&self, anchor: Anchor, shift: Vector, turns: bool) -> Mount {
        let joint = self.joint(anchor);
        let (angle, size) = if turns { (joint.angle, joint.size) } else { (0, FULL_SIZE) };
        let origin = self.on_stage(joint.at + shift * FINE);
        Mount { origin, sign: self.fighter.sign(), angle, size }
    }

    /// A bone's joint, and the place on it that is `along` from there.
    pub(crate) fn limb(&self, bone: usize, along: Vector) -> [Vector; 2] {
        let joint = self.bone(bone);
        [joint.at, joint.at + joint.turn.of(along * FINE)].map(|end| self.on_stage(end))
    }

    /// A line of this length along the bone named `weapon`, if there is one.
    pub(crate) fn weapon(&self, length: i64) -> Option<[Vector; 2]> {
        let joint = self.bone(self.fighter.body.bone("weapon")?);
        let tip = joint.at + joint.turn.of(Vector::new(share(length, joint.size, 100), 0));
        Some([joint.at, tip].map(|end| self.on_stage(end)))
    }

    /// Each bone, as a line from its parent.
    pub(crate) fn skeleton(&self) -> Vec<[Vector; 2]> {
        let bones = self.fighter.body.bones.iter().enumerate();
        let line = |ends: [usize; 2]| ends.map(|bone| self.point(Anchor::Bone(bone)));
        bones.filter_map(|(index, bone)| Some(line([bone.parent_index?, index]))).collect()
    }
}
