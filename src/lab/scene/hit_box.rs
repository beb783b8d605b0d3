//! A hit box: one row of the Street Fighter IV table, and what action games add to it.

use super::fields::{BYTES, FRAMES, ROWS, Read, SIZES, TICKS, unless};
use super::{ATTACK_LAYER, Flags, Scene, Volume};
use crate::InputError;
use crate::json::{self, Field, Json};
use crate::lab::geometry::Vector;
use crate::lab::limits;

/// The name that a box uses for the centre of the stage, in place of a bone's.
pub(crate) const STAGE: &str = "stage";
/// With a number in hex after it, the name of a body part that the table does not document. Such a box follows the first bone.
pub(crate) const UNKNOWN_PART: &str = "part_";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Proximity,
    Normal,
    Grab,
    Projectile,
    Reflect,
}

impl Kind {
    pub(crate) const ALL: [Self; 5] = [Self::Proximity, Self::Normal, Self::Grab, Self::Projectile, Self::Reflect];

    pub(crate) fn keyword(self) -> &'static str {
        ["proximity", "normal", "grab", "projectile", "reflect"][self as usize]
    }

    pub(crate) fn can_hit(self) -> bool {
        !matches!(self, Self::Proximity | Self::Reflect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Level {
    Mid,
    Overhead,
    Low,
    Unblockable,
    AirOnly,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Mid, Self::Overhead, Self::Low, Self::Unblockable, Self::AirOnly];

    pub(crate) fn keyword(self) -> &'static str {
        ["mid", "overhead", "low", "unblockable", "air_only"][self as usize]
    }
}

/// What makes a box a free projectile, which leaves its owner at its first frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    /// Thousandths a tick, with x the way that its owner faces.
    pub velocity: Vector,
    pub ticks: i64,
    pub ex: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HitBox {
    pub name: String,
    pub start: i64,
    pub end: i64,
    /// Empty for the skeleton's first.
    pub bone: String,
    /// Empty for none.
    pub second_bone: String,
    /// From the bone, whichever way that has turned.
    pub at: Vector,
    /// Half sizes, if it has no `shape`. 0 is the size of the bone's hurt box.
    pub half: Vector,
    pub shape: Option<Volume>,
    pub flight: Option<Flight>,
    pub layer: String,
    pub priority: i64,
    pub id: i64,
    pub juggle: i64,
    pub kind: Kind,
    pub level: Level,
    /// Nothing if they are unknown, which runs as none.
    pub flags: Option<Flags>,
    pub hits: i64,
    pub potential: i64,
    pub increment: i64,
    pub increment_limit: i64,
    pub effect: i64,
    pub reflect: i64,
    pub attack: i64,
    /// Imported cells that the rest would not give back as they came, each as JSON text under its column's key.
    pub kept: Vec<(String, String)>,
}

impl Default for HitBox {
    fn default() -> Self {
        Self {
            name: String::new(),
            start: 0,
            end: 0,
            bone: String::new(),
            second_bone: String::new(),
            at: Vector::default(),
            half: Vector::default(),
            shape: None,
            flight: None,
            layer: ATTACK_LAYER.into(),
            priority: 0,
            id: 1,
            juggle: -1,
            kind: Kind::Normal,
            level: Level::Mid,
            flags: Some(Flags(0)),
            hits: 1,
            potential: 0,
            increment: 1,
            increment_limit: 1,
            effect: 0,
            reflect: 0,
            attack: 0,
            kept: Vec::new(),
        }
    }
}

type Byte = (&'static str, fn(&HitBox) -> i64, fn(&mut HitBox) -> &mut i64);

/// The columns that are one signed byte, by their keys in a file.
const BYTE_KEYS: [Byte; 9] = [
    ("priority", |own| own.priority, |own| &mut own.priority),
    ("id", |own| own.id, |own| &mut own.id),
    ("juggle", |own| own.juggle, |own| &mut own.juggle),
    ("hits", |own| own.hits, |own| &mut own.hits),
    ("potential", |own| own.potential, |own| &mut own.potential),
    ("increment", |own| own.increment, |own| &mut own.increment),
    ("increment_limit", |own| own.increment_limit, |own| &mut own.increment_limit),
    ("effect", |own| own.effect, |own| &mut own.effect),
    ("reflect", |own| own.reflect, |own| &mut own.reflect),
];

fn flight(field: &Field) -> Read<Flight> {
    field.keys("velocity ticks ex")?;
    Ok(Flight {
        velocity: field.get("velocity").pair(-limits::VELOCITY..=limits::VELOCITY)?,
        ticks: field.get("ticks").whole_or(1..=*TICKS.end(), limits::TICKS)?,
        ex: field.get("ex").flag()?,
    })
}

fn kept_cell(field: &Field) -> Read<String> {
    let text = field.text()?;
    InputError::check_limit(&field.place(), text.chars().count(), crate::limits::NOTE_CHARS, "characters")?;
    json::parse(&text).map_err(|_| field.wrong("a kept cell is JSON inside the quotes, such as \"0.5\""))?;
    Ok(text)
}

impl HitBox {
    pub(crate) fn has(&self, flag: u32) -> bool {
        self.flags.is_some_and(|flags| flags.0 & flag != 0)
    }

    /// For people, who count from 1.
    pub(crate) fn title(&self, index: usize) -> String {
        if self.name.is_empty() { format!("box {}", index + 1) } else { self.name.clone() }
    }

    pub(super) fn read(field: &Field, scene: &Scene) -> Read<Self> {
        let bytes = BYTE_KEYS.map(|(key, ..)| key).join(" ");
        field.keys(&format!(
            "name start end bone second_bone x y half_width half_height shape flight layer type level flags attack_row {bytes} kept"
        ))?;
        let (flight, flags) = (field.get("flight").optional(flight)?, field.get("flags"));
        let typed_flags = flags
            .integer()
            .map(|bits| bits.to_string())
            .or_else(|_| flags.optional(Field::text).map(|text| text.unwrap_or("0".into())))?;
        let mut own = Self {
            name: field.get("name").name_or("")?,
            start: field.get("start").whole(FRAMES)?,
            end: field.get("end").whole(FRAMES)?,
            bone: field.get("bone").name_or("")?,
            second_bone: field.get("second_bone").name_or("")?,
            at: field.position()?,
            half: Vector::new(field.get("half_width").whole_or(SIZES, 0)?, field.get("half_height").whole_or(SIZES, 0)?),
            shape: field.get("shape").optional(Volume::read)?,
            flight,
            layer: scene.layer_named(&field.get("layer"), ATTACK_LAYER)?,
            kind: field.get("type").keyword_or(&Kind::ALL, Kind::keyword, flight.map_or(Kind::Normal, |_| Kind::Projectile))?,
            level: field.get("level").keyword_or(&Level::ALL, Level::keyword, Level::Mid)?,
            flags: Flags::parse(&typed_flags).map_err(|problem| flags.wrong(problem))?,
            attack: field.get("attack_row").whole_or(ROWS, 0)?,
            kept: field.get("kept").named(kept_cell)?,
            ..Self::default()
        };
        for (key, _, slot) in BYTE_KEYS {
            let slot = slot(&mut own);
            *slot = field.get(key).whole_or(BYTES, *slot)?;
        }
        if flight.is_some() && own.kind != Kind::Projectile {
            return Err(field.get("type").wrong("a box with a flight is a projectile; take the flight out to change its type"));
        }
        Ok(own)
    }

    pub(super) fn json(&self) -> Json<'_> {
        let usual = Self::default();
        let flight = |flight: Flight| {
            Json::object(vec![
                ("velocity", flight.velocity.into()),
                ("ticks", unless(flight.ticks, limits::TICKS)),
                ("ex", Json::flag(flight.ex)),
            ])
        };
        let mut members = vec![
            ("name", unless(self.name.as_str(), "")),
            ("start", self.start.into()),
            ("end", self.end.into()),
            ("bone", unless(self.bone.as_str(), "")),
            ("second_bone", unless(self.second_bone.as_str(), "")),
            ("x", unless(self.at.x, 0)),
            ("y", unless(self.at.y, 0)),
            ("half_width", unless(self.half.x, 0)),
            ("half_height", unless(self.half.y, 0)),
            ("shape", self.shape.as_ref().map(Volume::json).into()),
            ("flight", self.flight.map(flight).into()),
            ("layer", unless(self.layer.as_str(), ATTACK_LAYER)),
            ("type", unless(self.kind.keyword(), if self.flight.is_some() { "" } else { usual.kind.keyword() })),
            ("level", unless(self.level.keyword(), usual.level.keyword())),
            ("flags", unless(self.flags.map_or("unknown".into(), |flags| flags.words().join("|")), "NONE".into())),
            ("attack_row", unless(self.attack, 0)),
        ];
        members.extend(BYTE_KEYS.map(|(key, value, _)| (key, unless(value(self), value(&usual)))));
        members.push(("kept", Json::named(self.kept.iter().map(|(key, text)| (key, text.into())))));
        Json::object(members)
    }
}
