//! The types that an export of frames is written from. Lengths are thousandths from the performer's feet,
//! facing right, with y up.

use serde::Serialize;

use crate::common::file::is_default;
use crate::lab::geometry::{Solid, Vector};
use crate::lab::scene::{Attack, Flight, HitBox, HurtBox, Kind, Level, Search};

#[derive(Serialize)]
pub(super) struct Frames<'a> {
    pub version: u32,
    pub ticks_per_second: i64,
    pub rest: Vec<Hurt<'a>>,
    pub crouching: Vec<Hurt<'a>>,
    pub bodies: Vec<BodyShapes<'a>>,
    /// The place in `bodies` of the fighter who faces the first attacker.
    pub defender: usize,
    pub moves: Vec<MoveFrames<'a>>,
}

/// One fighter when it does nothing.
#[derive(Serialize)]
pub(super) struct BodyShapes<'a> {
    pub name: &'a str,
    pub rest: Vec<Hurt<'a>>,
    pub crouching: Vec<Hurt<'a>>,
    pub block_box: Vec<Shape>,
    pub parry_box: Vec<Shape>,
}

#[derive(Serialize)]
pub(super) struct MoveFrames<'a> {
    pub name: &'a str,
    pub performer: &'a str,
    pub search: Search,
    pub hit_once: bool,
    pub wall_check: bool,
    pub targets: Option<i64>,
    /// In ticks. Nothing if the scene does not say, and its frames then end with its last box.
    pub recovery: Option<i64>,
    pub boxes: Vec<BoxRules<'a>>,
    pub frames: Vec<Frame<'a>>,
    /// The free projectiles that are still flying, on each tick after the last frame.
    pub afterwards: Vec<Vec<Hit>>,
}

#[derive(Serialize)]
pub(super) struct Frame<'a> {
    /// Since the move began.
    pub travel: i64,
    pub dodging: bool,
    pub hit: Vec<Hit>,
    pub hurt: Vec<Hurt<'a>>,
    /// Proximity boxes and reflect boxes, which never hit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sensors: Vec<Hit>,
}

/// The convex hull of its points, grown by its radius.
#[derive(Serialize)]
pub(super) struct Shape {
    points: Vec<Vector>,
    radius: i64,
}

impl Shape {
    pub fn new(solid: &Solid, feet: Vector) -> Self {
        let points = solid.corners().iter().map(|&corner| corner - feet).collect();
        Self { points, radius: solid.radius() }
    }
}

#[derive(Serialize)]
pub(super) struct Hit {
    pub id: i64,
    /// Its place in the move's `boxes`.
    #[serde(rename = "box")]
    pub index: usize,
    #[serde(flatten)]
    pub shape: Shape,
    pub damage: Option<i64>,
    /// Where the attack comes from, for the wall check and for a tie between regions.
    pub origin: Vector,
}

#[derive(Serialize)]
pub(super) struct Hurt<'a> {
    region: &'a str,
    #[serde(flatten)]
    shape: Shape,
    priority: i64,
    damage_percent: i64,
    behind_bonus: i64,
    #[serde(skip_serializing_if = "is_default")]
    armored: bool,
    #[serde(skip_serializing_if = "is_default")]
    feet: bool,
}

impl<'a> Hurt<'a> {
    pub fn new(hurt: &'a HurtBox, shape: Shape) -> Self {
        let HurtBox { priority, damage_percent, behind_bonus, armored, feet, .. } = *hurt;
        Self { region: &hurt.region, shape, priority, damage_percent, behind_bonus, armored, feet }
    }
}

/// What a hit box does, which is the same on every tick.
#[derive(Serialize)]
pub(super) struct BoxRules<'a> {
    name: String,
    #[serde(rename = "type")]
    kind: Kind,
    level: Level,
    /// Nothing if they are unknown.
    flags: Option<u32>,
    id: i64,
    hits: i64,
    priority: i64,
    juggle: i64,
    potential: i64,
    increment: i64,
    increment_limit: i64,
    reflect: i64,
    flight: Option<Flight>,
    /// Nothing if its row is not in the attack table.
    attack: Option<&'a Attack>,
}

impl<'a> BoxRules<'a> {
    pub fn new(index: usize, hit_box: &HitBox, attack: Option<&'a Attack>) -> Self {
        Self {
            name: hit_box.title(index),
            kind: hit_box.kind(),
            level: hit_box.level,
            flags: hit_box.flags.map(|flags| flags.0),
            id: hit_box.id,
            hits: hit_box.hits,
            priority: hit_box.priority,
            juggle: hit_box.juggle,
            potential: hit_box.potential,
            increment: hit_box.increment,
            increment_limit: hit_box.increment_limit,
            reflect: hit_box.reflect,
            flight: hit_box.flight,
            attack,
        }
    }
}
