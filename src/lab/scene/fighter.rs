//! A fighter or a prop: where it is, what it does, and when it can be hurt.

use super::fields::{AMOUNTS, PERCENTS, Read, TICKS, check_rising, look_up, unless};
use super::{BODY_LAYER, Body, PROP_LAYER, Scene, stand_in};
use crate::geometry::Facing;
use crate::json::{Field, Json};
use crate::lab::geometry::Vector;
use crate::lab::limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stance {
    Standing,
    Crouching,
    JumpStart,
    Airborne,
}

impl Stance {
    pub(crate) const ALL: [Self; 4] = [Self::Standing, Self::Crouching, Self::JumpStart, Self::Airborne];

    pub(crate) fn keyword(self) -> &'static str {
        ["standing", "crouching", "jump_start", "airborne"][self as usize]
    }
}

/// Something that holds for a span of ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Guard,
    Dodge,
    DodgeButFeet,
    Parry,
    Block,
    Armor,
    Counter,
    WalkBack,
    SpawnProtection,
    Cutscene,
    KnockedOut,
    NormalProof,
    GrabProof,
    ProjectileProof,
}

impl Status {
    /// With each one's key in a file, and its name for people.
    pub(crate) const ALL: [(Self, &str, &str); 14] = [
        (Self::Guard, "guard", "Guard"),
        (Self::Dodge, "dodge", "Dodge"),
        (Self::DodgeButFeet, "dodge_but_feet", "Dodge, all but the feet"),
        (Self::Parry, "parry", "Parry"),
        (Self::Block, "block", "Block box"),
        (Self::Armor, "armor", "Armor"),
        (Self::Counter, "counter", "Counter"),
        (Self::WalkBack, "walk_back", "Walk back"),
        (Self::SpawnProtection, "spawn_protection", "Spawn protection"),
        (Self::Cutscene, "cutscene", "Cutscene"),
        (Self::KnockedOut, "knocked_out", "Knocked out"),
        (Self::NormalProof, "normal_invincible", "Invincible to normals"),
        (Self::GrabProof, "grab_invincible", "Invincible to grabs"),
        (Self::ProjectileProof, "projectile_invincible", "Invincible to projectiles"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

/// Ticks from `from` until `until`, which is not one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub from: i64,
    pub until: i64,
}

impl Span {
    pub(crate) const ALWAYS: Self = Self { from: 0, until: limits::TICKS };

    pub(crate) fn contains(self, tick: i64) -> bool {
        (self.from..self.until).contains(&tick)
    }

    fn read(field: &Field) -> Read<Option<Self>> {
        if let Ok(always) = field.flag() {
            return Ok(always.then_some(Self::ALWAYS));
        }
        let ends = field.tuple(2, "true, or ticks as [from, until]")?;
        let span = Self { from: ends[0].whole(TICKS)?, until: ends[1].whole(TICKS)? };
        if span.from < span.until { Ok(Some(span)) } else { Err(field.wrong("it must end later than it starts")) }
    }

    fn json(self) -> Json<'static> {
        if self == Self::ALWAYS { Json::Bool(true) } else { Json::list([self.from, self.until]) }
    }
}

/// Starting a move, which ends any move before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Act {
    pub tick: i64,
    pub action: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fighter {
    pub name: String,
    pub at: Vector,
    /// How far from `at` it is at each of these ticks.
    pub path: Vec<(i64, Vector)>,
    pub facing: Facing,
    /// Empty for none.
    pub team: String,
    pub layer: String,
    pub armed: bool,
    pub prop: bool,
    /// Every box reaches it, wherever the box is.
    pub dummy: bool,
    pub stance: Stance,
    /// Its count, if it starts the scene juggled.
    pub juggle: Option<i64>,
    pub health: Option<i64>,
    pub poise: i64,
    /// The percent of damage that it takes from each element.
    pub elements: Vec<(String, i64)>,
    pub spans: [Option<Span>; Status::ALL.len()],
    pub acts: Vec<Act>,
    pub body: Body,
}

fn usual_body(prop: bool) -> &'static Body {
    static NONE: Body = Body { bones: Vec::new(), hurt: Vec::new(), block_box: None, parry_box: None };
    if prop { &NONE } else { stand_in() }
}

impl Fighter {
    /// Standing on the floor in the stand-in body.
    pub(crate) fn new(name: &str, x: i64, facing: Facing) -> Self {
        Self {
            name: name.into(),
            at: Vector::new(x, 0),
            path: Vec::new(),
            facing,
            team: String::new(),
            layer: BODY_LAYER.into(),
            armed: false,
            prop: false,
            dummy: false,
            stance: Stance::Standing,
            juggle: None,
            health: None,
            poise: 0,
            elements: Vec::new(),
            spans: Default::default(),
            acts: Vec::new(),
            body: stand_in().clone(),
        }
    }

    pub(crate) fn sign(&self) -> i64 {
        self.facing.sign().into()
    }

    pub(crate) fn is(&self, status: Status, tick: i64) -> bool {
        self.spans[status as usize].is_some_and(|span| span.contains(tick))
    }

    /// `scene` must already have its moves and layers.
    pub(super) fn read(field: &Field, scene: &Scene) -> Read<Self> {
        let statuses = Status::ALL.map(|(_, key, _)| key).join(" ");
        field.keys(&format!(
            "name x y facing team layer armed prop dummy stance juggle health poise elements {statuses} path acts bones hurt block_box parry_box"
        ))?;
        let prop = field.get("prop").flag()?;
        let moves: Vec<&str> = scene.moves.iter().map(|action| action.name.as_str()).collect();
        let mut fighter = Self {
            name: field.get("name").own_name()?,
            at: field.position()?,
            path: field.get("path").each(limits::KEYS, "points", |point| {
                point.keys("tick x y")?;
                Ok((point.get("tick").whole(TICKS)?, point.position()?))
            })?,
            facing: field.get("facing").keyword_or(&Facing::ALL, Facing::keyword, Facing::Right)?,
            team: field.get("team").integer().map(|team| team.to_string()).or_else(|_| field.get("team").name_or(""))?,
            layer: scene.layer_named(&field.get("layer"), if prop { PROP_LAYER } else { BODY_LAYER })?,
            armed: field.get("armed").flag()?,
            prop,
            dummy: field.get("dummy").flag()?,
            stance: field.get("stance").keyword_or(&Stance::ALL, Stance::keyword, Stance::Standing)?,
            juggle: field.get("juggle").whole_if_given(0..=127)?,
            health: field.get("health").whole_if_given(1..=*AMOUNTS.end())?,
            poise: field.get("poise").whole_or(AMOUNTS, 0)?,
            elements: field.get("elements").named(|percent| percent.whole(PERCENTS))?,
            spans: Default::default(),
            acts: field.get("acts").each(limits::PARTS, "acts", |act| {
                act.keys("tick move")?;
                let name = act.get("move");
                Ok(Act {
                    tick: act.get("tick").whole_or(TICKS, 0)?,
                    action: look_up(&name.place(), "move", &name.own_name()?, &moves)?,
                })
            })?,
            body: Body::read(field, usual_body(prop))?,
        };
        for (status, key, _) in Status::ALL {
            fighter.spans[status as usize] = Span::read(&field.get(key))?;
        }
        check_rising(&field.get("path"), "tick", &fighter.path.iter().map(|(tick, _)| *tick).collect::<Vec<_>>())?;
        check_rising(&field.get("acts"), "tick", &fighter.acts.iter().map(|act| act.tick).collect::<Vec<_>>())?;
        for (status, key, shape) in
            [(Status::Block, "block_box", &fighter.body.block_box), (Status::Parry, "parry_box", &fighter.body.parry_box)]
        {
            if fighter.spans[status as usize].is_some() && shape.is_none() {
                return Err(field.get(key).wrong("missing; only the stand-in body has one already, so give its shape"));
            }
        }
        Ok(fighter)
    }

    pub(super) fn json<'a>(&'a self, scene: &'a Scene) -> Json<'a> {
        let mut members = vec![
            ("name", (&self.name).into()),
            ("x", self.at.x.into()),
            ("y", unless(self.at.y, 0)),
            ("facing", self.facing.keyword().into()),
            ("team", unless(self.team.as_str(), "")),
            ("layer", unless(self.layer.as_str(), if self.prop { PROP_LAYER } else { BODY_LAYER })),
            ("armed", Json::flag(self.armed)),
            ("prop", Json::flag(self.prop)),
            ("dummy", Json::flag(self.dummy)),
            ("stance", unless(self.stance.keyword(), Stance::Standing.keyword())),
            ("juggle", self.juggle.into()),
            ("health", self.health.into()),
            ("poise", unless(self.poise, 0)),
            ("elements", Json::named(self.elements.iter().map(|(name, percent)| (name, (*percent).into())))),
        ];
        members.extend(Status::ALL.map(|(status, key, _)| (key, self.spans[status as usize].map(Span::json).into())));
        let point = |&(tick, at): &(i64, Vector)| {
            Json::object(vec![("tick", tick.into()), ("x", unless(at.x, 0)), ("y", unless(at.y, 0))])
        };
        let act = |act: &Act| Json::object(vec![("tick", act.tick.into()), ("move", (&scene.moves[act.action].name).into())]);
        members.extend([("path", Json::list(self.path.iter().map(point))), ("acts", Json::list(self.acts.iter().map(act)))]);
        members.extend(self.body.members(usual_body(self.prop)));
        Json::object(members)
    }
}
