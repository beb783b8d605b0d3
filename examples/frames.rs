//! What a game does with `hitlens lab --export frames`: it loads the shapes once, and tests them for
//! overlap on every tick. This uses serde and parry2d, and nothing from Hitlens.
//!
//! ```text
//! hitlens lab scene.json --export frames > frames.json
//! cargo run --example frames -- frames.json 1200
//! ```
//!
//! It plays each move against the scene's defender, who stands that many thousandths away. In Bevy, `Frames` would
//! be an asset, `Swing` a component, and `Swing::step` a system in `FixedUpdate` at 60 Hz. Guards, flags,
//! juggles, hit stop and knockback are left to the game, and the file has their figures. So is finding
//! the region that a ray or a swept projectile meets first.

use std::collections::HashMap;
use std::error::Error;

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::intersection_test;
use parry2d_f64::shape::{ConvexPolygon, RoundShape, SharedShape};
use serde::Deserialize;

/// The whole file.
#[derive(Deserialize)]
pub struct Frames {
    bodies: Vec<Body>,
    defender: usize,
    /// Every move in the scene.
    pub moves: Vec<Move>,
}

impl Frames {
    /// The hurt shapes of the scene's defender, when it does nothing.
    pub fn target(&self) -> &[Hurt] {
        &self.bodies[self.defender].rest
    }
}

#[derive(Deserialize)]
struct Body {
    rest: Vec<Hurt>,
}

/// One move, with a frame for each tick.
#[derive(Deserialize)]
pub struct Move {
    name: String,
    hit_once: bool,
    boxes: Vec<HitBox>,
    frames: Vec<Frame>,
    /// Projectiles that outlast the move.
    afterwards: Vec<Vec<Hit>>,
}

#[derive(Deserialize)]
struct HitBox {
    hits: u32,
}

#[derive(Deserialize)]
struct Frame {
    travel: f64,
    hit: Vec<Hit>,
}

#[derive(Deserialize)]
struct Hit {
    id: i32,
    #[serde(rename = "box")]
    index: usize,
    damage: Option<u64>,
    origin: [f64; 2],
    #[serde(flatten)]
    collider: Collider,
}

/// One shape of a body.
#[derive(Deserialize)]
pub struct Hurt {
    priority: i32,
    damage_percent: u64,
    #[serde(default)]
    armored: bool,
    #[serde(flatten)]
    collider: Collider,
}

#[derive(Deserialize)]
struct Outline {
    points: Vec<[f64; 2]>,
    radius: f64,
}

/// A shape for each way of facing, since a pose cannot mirror one.
#[derive(Deserialize)]
#[serde(try_from = "Outline")]
struct Collider {
    right: SharedShape,
    left: SharedShape,
}

impl TryFrom<Outline> for Collider {
    type Error = &'static str;

    fn try_from(Outline { points, radius }: Outline) -> Result<Self, Self::Error> {
        let facing = |sign: f64| {
            let mut points: Vec<_> =
                points.iter().map(|&[x, y]| Vector::new(x * sign, y)).collect();
            // A polygon's points must still go anticlockwise once they are mirrored.
            if sign < 0.0 {
                points.reverse();
            }
            match points[..] {
                [only] => Ok(SharedShape::capsule(only, only, radius)),
                [a, b] => Ok(SharedShape::capsule(a, b, radius)),
                // `convex_hull` would drop corners of a sweep's thin shapes, or refuse them.
                _ => ConvexPolygon::from_convex_polyline_unmodified(points)
                    .map(|inner_shape| {
                        SharedShape::new(RoundShape { inner_shape, border_radius: radius })
                    })
                    .ok_or("a shape has no area"),
            }
        };
        Ok(Self { right: facing(1.0)?, left: facing(-1.0)? })
    }
}

/// A hit that landed.
pub struct Landed {
    /// Counted from the move's start.
    pub tick: usize,
    /// Nothing if the lab's attack table does not give it.
    pub damage: Option<u64>,
}

/// One performance of a move, by an attacker who starts at x = 0 and faces right.
pub struct Swing<'a> {
    action: &'a Move,
    tick: usize,
    /// How often each box has landed.
    counts: HashMap<usize, u32>,
    spent_ids: Vec<i32>,
}

impl<'a> Swing<'a> {
    /// Before its first tick.
    pub fn new(action: &'a Move) -> Self {
        Self { action, tick: 0, counts: HashMap::new(), spent_ids: Vec::new() }
    }

    /// Plays one tick against a body at `x` that faces left. Nothing once the move is over.
    pub fn step(&mut self, body: &[Hurt], x: f64) -> Option<Vec<Landed>> {
        let Move { frames, afterwards, boxes, hit_once, .. } = self.action;
        let (travel, live) = match frames.get(self.tick) {
            Some(frame) => (frame.travel, &frame.hit),
            None => (frames.last()?.travel, afterwards.get(self.tick - frames.len())?),
        };
        let (attacker, defender) = (Pose::translation(travel, 0.0), Pose::translation(x, 0.0));
        let overlaps = |hit: &Hit, hurt: &Hurt| {
            intersection_test(&attacker, &*hit.collider.right, &defender, &*hurt.collider.left)
                .is_ok_and(|test| test.intersecting)
        };
        let mut landed = Vec::new();
        let mut landed_ids = Vec::new();
        // A box can be several shapes, and boxes come in the order that they take their turns.
        for shapes in live.chunk_by(|a, b| a.index == b.index) {
            let Hit { id, index, damage, origin, .. } = shapes[0];
            if self.spent_ids.contains(&id) || landed_ids.contains(&id) {
                continue;
            }
            let met = body.iter().filter(|hurt| shapes.iter().any(|hit| overlaps(hit, hurt)));
            let origin = attacker * Vector::from(origin);
            let gap = |hurt: &Hurt| hurt.collider.left.distance_to_point(&defender, origin, true);
            let Some(hurt) = met.min_by_key(|hurt| (-hurt.priority, gap(hurt) as u64)) else {
                continue;
            };
            // An armored region uses the hit up, and takes no damage.
            if !hurt.armored {
                let damage = damage.map(|damage| damage * hurt.damage_percent / 100);
                landed.push(Landed { tick: self.tick, damage });
            }
            landed_ids.push(id);
            let count = self.counts.entry(index).or_default();
            *count += 1;
            if *hit_once && *count >= boxes[index].hits {
                self.spent_ids.push(id);
            }
        }
        self.tick += 1;
        Some(landed)
    }
}

/// Every hit of a move on a body that stands at `x`.
pub fn play(action: &Move, body: &[Hurt], x: f64) -> Vec<Landed> {
    let mut swing = Swing::new(action);
    std::iter::from_fn(|| swing.step(body, x)).flatten().collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, distance] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a file of frames, and a distance in thousandths".into());
    };
    let frames: Frames = serde_json::from_slice(&std::fs::read(path)?)?;
    for action in &frames.moves {
        let hits = play(action, frames.target(), distance.parse()?);
        println!("{}: {}", action.name, if hits.is_empty() { "no hit" } else { "hits" });
        for Landed { tick, damage } in hits {
            let damage = damage.map_or("unknown".into(), |damage| damage.to_string());
            println!("  tick {tick}, {damage} damage");
        }
    }
    Ok(())
}
