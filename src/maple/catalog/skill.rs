use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::by_level::{ByLevel, LEVEL_LIMIT};
use crate::common::file::is_default;
use crate::common::{InputError, Keyword, Result, check_each, check_length, check_range, limits};
use crate::maple::geometry::{Point, Rect, Stored};

/// The most targets that a skill may state. The engine takes no more than 15 of them.
pub(crate) const MOST_STATED_TARGETS: u32 = 1000;

/// The rule by which a skill searches. `docs/rules.md` gives each to the pixel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SkillShape {
    /// Its own box, whatever the weapon.
    #[default]
    OwnBox,
    /// The weapon's box.
    Swing,
    /// The weapon's box, which can open a longer one.
    ExtendedSwing,
    /// A cone that widens with distance.
    Cone,
    /// A thick line.
    Strip,
    /// One monster in a cone, and then a splash around it.
    ConeThenSplash,
    /// The weapon's box, which can open the skill's own.
    SwingThenBox,
    /// The blasts of mesos that lie in a box.
    Drops,
}

impl SkillShape {
    pub(crate) fn swings(self) -> bool {
        matches!(self, Self::Swing | Self::ExtendedSwing | Self::SwingThenBox)
    }

    pub(crate) fn uses_box(self) -> bool {
        matches!(self, Self::OwnBox | Self::SwingThenBox | Self::Drops)
    }

    /// The rules define a check line only for what is shot.
    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Cone | Self::Strip | Self::ConeThenSplash)
    }
}

/// Which version of the game a skill is from.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Era {
    /// It is in the release.
    #[default]
    Release,
    /// It is a third-job skill from the second beta, and is not in the release.
    Cot2,
}

/// The part of the answer that a doubt could change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DoubtTopic {
    /// Where its edges are.
    Shape,
    /// Which animation it draws.
    Animation,
    /// How its longer box opens.
    Extension,
    /// Its splash.
    Splash,
    /// How many it takes.
    Slots,
}

/// Something about a skill that no source settles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Doubt {
    /// What it could change.
    pub about: DoubtTopic,
    /// The doubt, as a sentence.
    pub text: String,
}

/// A skill of one class. Distances are in pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Skill {
    /// The game's id for it.
    pub id: u32,
    /// Its name in the game.
    pub name: String,
    /// The last part of its page's address, which never changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub page: String,
    /// Who has it, such as Crossbowman.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: String,
    /// The job advancement at which it is learned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub job: u32,
    /// Whether it is in the release.
    #[serde(default, skip_serializing_if = "is_default")]
    pub era: Era,
    /// Its highest skill level.
    pub max_level: u32,
    /// The skill points that its prerequisite costs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_before: u32,
    /// Whether it can be used in a jump, if any source says.
    #[serde(skip_serializing_if = "is_default")]
    pub in_air: Option<bool>,
    /// How it searches.
    pub shape: SkillShape,
    /// How many monsters it takes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: ByLevel<u32>,
    /// Whether terrain can block it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks_terrain: bool,
    /// Its own box.
    #[serde(rename = "box", default, skip_serializing_if = "is_default")]
    pub area: ByLevel<Rect<Stored>>,
    /// The far edge of its shot or its longer box.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: ByLevel<i32>,
    /// The id of the passive that lengthens it.
    #[serde(skip_serializing_if = "is_default")]
    pub range_passive: Option<u32>,
    /// A strip's top and bottom.
    #[serde(skip_serializing_if = "is_default")]
    pub rows: Option<(i32, i32)>,
    /// The box around the monster that its shot hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splash: ByLevel<Rect<Stored>>,
    /// The box around each meso.
    #[serde(skip_serializing_if = "is_default")]
    pub blast: Option<Rect<Stored>>,
    /// Where its cone starts when it is banded, if that is unusual.
    #[serde(skip_serializing_if = "is_default")]
    pub bands_near: Option<i32>,
    /// How far it moves the player, which plays no part in who is hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dash: ByLevel<i32>,
    /// Lines of damage on each monster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hits_per_target: ByLevel<u32>,
    /// It is magic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: bool,
    /// It is a Final Attack, which follows another attack by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub final_attack: bool,
    /// It weakens monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub debuff: bool,
    /// It ignores the living.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undead_only: bool,
    /// The keys of the weapons that it needs. With none, any will do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<String>,
    /// The animations that it draws from, in place of the weapon's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions: Vec<String>,
    /// A key for [`Edition::source`](super::Edition::source).
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: String,
    /// What no source settles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doubts: Vec<Doubt>,
}

impl Skill {
    /// Whether it is from the second beta, and not in the release.
    pub fn is_cot2(&self) -> bool {
        self.era == Era::Cot2
    }

    /// Refuses a skill that the engine cannot run.
    pub(crate) fn check(&self) -> Result<()> {
        let distance = |pixels: i32| check_range("", pixels.into(), 0..=limits::RANGE.into());
        let count = |count: u32| check_range("", count.into(), 1..=MOST_STATED_TARGETS.into());
        let name = |name: &String| check_length("", name, limits::NAME_CHARS);
        check_length("name", &self.name, limits::NAME_CHARS)?;
        check_length("class", &self.class, limits::NAME_CHARS)?;
        check_range("max_level", self.max_level.into(), 1..=LEVEL_LIMIT.into())?;
        check_range("bands_near", self.bands_near.map_or(4, i64::from), 4..=1000)?;
        self.targets.check("targets", count)?;
        self.area.check("box", Rect::check)?;
        self.range.check("range", distance)?;
        self.splash.check("splash", Rect::check)?;
        self.dash.check("dash", distance)?;
        self.hits_per_target.check("hits_per_target", |_| Ok(()))?;
        let (top, bottom) = self.rows.unwrap_or_default();
        Point::<Stored>::new(top, bottom).check().map_err(|error| error.under("rows"))?;
        self.blast.map_or(Ok(()), Rect::check).map_err(|error| error.under("blast"))?;
        check_each("weapons", &self.weapons, (32, "names"), name)?;
        check_each("actions", &self.actions, (32, "names"), name)?;
        check_each("doubts", &self.doubts, (16, "doubts"), |doubt| name(&doubt.text))?;

        let shape = self.shape;
        let uses_range = shape.is_shot() || shape == SkillShape::ExtendedSwing;
        let lack = match shape {
            _ if self.targets.is_empty() => "needs targets",
            _ if shape.uses_box() && self.area.is_empty() => "needs a box",
            _ if uses_range && self.range.is_empty() => "needs a range",
            SkillShape::Strip if top >= bottom => "needs rows, [top, bottom]",
            SkillShape::Drops if self.blast.is_none() => "needs a blast",
            _ if self.checks_terrain && !shape.is_shot() => {
                "has no check line, so it cannot check terrain"
            }
            _ => return Ok(()),
        };
        Err(InputError::because(format!("a skill with the shape {} {lack}", shape.keyword())))
    }
}

/// A passive skill that lengthens shots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RangePassive {
    /// The game's id for it.
    pub id: u32,
    /// Its name in the game.
    pub name: String,
    /// Pixels added at each skill level, from 1.
    pub bonus: Vec<i32>,
    /// The skill points that its prerequisite costs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_before: u32,
}

impl RangePassive {
    pub(crate) const MAX_LEVEL: u32 = 15;
    /// The advancement at which each is learned.
    pub(crate) const JOB: u32 = 1;

    /// Pixels added at a skill level. Level 0 is not learned.
    pub fn bonus_at(&self, level: u32) -> i32 {
        level.checked_sub(1).and_then(|index| self.bonus.get(index as usize)).copied().unwrap_or(0)
    }
}
