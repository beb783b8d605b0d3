//! What a lab scene holds. Each part reads and writes its own piece of the file, and reading is the one check.

mod body;
pub(crate) mod fields;
mod fighter;
mod file;
mod flags;
mod hit_box;
mod moves;
mod volume;

pub(crate) use body::{Body, HurtBox, Pose, stand_in};
pub(crate) use fighter::{Act, Fighter, Span, Stance, Status};
pub(crate) use flags::Flags;
pub(crate) use hit_box::{HitBox, Kind, Level, STAGE, UNKNOWN_PART};
pub(crate) use moves::{Move, Search};
pub(crate) use volume::{Shape, Volume};

use super::geometry::{Solid, Vector};
use super::limits;

const BODY_LAYER: &str = "body";
const PROP_LAYER: &str = "prop";
const SCENERY_LAYER: &str = "scenery";
const ATTACK_LAYER: &str = "attack";

/// Fighters, their moves and the rules between them. Every value of this type has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) title: String,
    pub(crate) note: String,
    pub(crate) ticks: Option<i64>,
    pub(crate) friendly_fire: bool,
    pub(crate) network: Network,
    pub(crate) layers: Vec<Layer>,
    pub(crate) attacks: Vec<Attack>,
    pub(crate) moves: Vec<Move>,
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) walls: Vec<Wall>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub name: String,
    /// The layers that a hit box on this one tests against.
    pub mask: Vec<String>,
}

/// A row of the attack table.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attack {
    pub row: i64,
    pub damage: i64,
    pub knockback: i64,
    pub poise: i64,
    pub element: String,
    /// The defender is juggled from then on.
    pub launch: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wall {
    pub name: String,
    pub ends: [Vector; 2],
    pub layer: String,
}

impl Wall {
    /// Half its thickness. With none, a line could slip through the joint of two walls.
    const RADIUS: i64 = 20;

    pub(crate) fn new(ends: [Vector; 2]) -> Self {
        Self { name: String::new(), ends, layer: SCENERY_LAYER.into() }
    }

    pub(crate) fn solid(&self) -> Solid {
        Solid::new(self.ends.into(), Self::RADIUS)
    }

    pub(crate) fn title(&self, index: usize) -> String {
        if self.name.is_empty() { format!("Wall {}", index + 1) } else { self.name.clone() }
    }
}

/// Who decides, in a game over a network.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Judge {
    Screen,
    #[default]
    Server,
    Rewound,
}

impl Judge {
    pub(crate) const ALL: [Self; 3] = [Self::Screen, Self::Server, Self::Rewound];

    pub(crate) fn keyword(self) -> &'static str {
        ["screen", "server", "rewound"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["The attacker's screen", "The server, now", "The server, rewound"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Network {
    /// Ticks by which the attacker's picture of a defender is older than the server's, when the attack gets there.
    pub latency: i64,
    /// The most ticks that the server will go back.
    pub rewind_limit: Option<i64>,
    pub judge: Judge,
}

impl Network {
    /// How many ticks old the defenders are, as the judge sees them.
    pub(crate) fn lag(self) -> i64 {
        match self.judge {
            Judge::Screen => self.latency,
            Judge::Server => 0,
            Judge::Rewound => self.latency.min(self.rewind_limit.unwrap_or(self.latency)),
        }
    }
}

impl Scene {
    pub(crate) fn empty() -> Self {
        let layer = |name: &str, mask: &[&str]| Layer { name: name.into(), mask: mask.iter().map(|&name| name.into()).collect() };
        Self {
            title: String::new(),
            note: String::new(),
            ticks: None,
            friendly_fire: false,
            network: Network::default(),
            layers: vec![
                layer(BODY_LAYER, &[]),
                layer(PROP_LAYER, &[]),
                layer(SCENERY_LAYER, &[]),
                layer(ATTACK_LAYER, &[BODY_LAYER, PROP_LAYER]),
            ],
            attacks: Vec::new(),
            moves: Vec::new(),
            fighters: Vec::new(),
            walls: Vec::new(),
        }
    }

    /// How many ticks it runs for: as it says, or until a little after the last thing in it.
    pub(crate) fn length(&self) -> i64 {
        const REST: i64 = 6;
        let places =
            self.fighters.iter().map(|fighter| fighter.at.x).chain(self.walls.iter().flat_map(|wall| wall.ends.map(|end| end.x)));
        let width = places.clone().max().zip(places.min()).map_or(0, |(right, left)| right - left);
        // Long enough to cross the scene and be sent back.
        let flight = |hit_box: &HitBox| {
            hit_box.flight.map(|flight| (2 * (width + 500) / flight.velocity.length().max(1)).min(flight.ticks))
        };
        let end = |act: &Act| {
            let action = &self.moves[act.action];
            act.tick + action.ticks() + action.boxes.iter().filter_map(flight).max().unwrap_or(0)
        };
        let ends =
            self.fighters.iter().flat_map(|fighter| fighter.acts.iter().map(end).chain(fighter.path.last().map(|point| point.0)));
        self.ticks.unwrap_or_else(|| ends.max().unwrap_or(0) + REST).min(limits::TICKS)
    }

    pub(crate) fn fighter_named(&self, name: &str) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.name == name)
    }

    pub(crate) fn tests_against(&self, own: &str, other: &str) -> bool {
        self.layers.iter().any(|layer| layer.name == own && layer.mask.iter().any(|name| name == other))
    }

    pub(crate) fn attack(&self, hit_box: &HitBox) -> Option<&Attack> {
        self.attacks.iter().find(|attack| attack.row == hit_box.attack)
    }

    /// Without the moves that nobody performs. It gives the same log, and a shorter link.
    #[must_use]
    pub fn cropped(&self) -> Self {
        let (kept, mut cropped) = (self.performed(), self.clone());
        cropped.moves = kept.iter().map(|&action| self.moves[action].clone()).collect();
        for act in cropped.fighters.iter_mut().flat_map(|fighter| &mut fighter.acts) {
            act.action = kept.partition_point(|&action| action < act.action);
        }
        cropped
    }

    /// The moves that someone performs, in the order of the list.
    pub(crate) fn performed(&self) -> Vec<usize> {
        let acts: Vec<_> = self.fighters.iter().flat_map(|fighter| &fighter.acts).map(|act| act.action).collect();
        (0..self.moves.len()).filter(|action| acts.contains(action)).collect()
    }
}
