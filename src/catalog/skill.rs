use super::by_level::{ByLevel, LEVEL_LIMIT};
use crate::geometry::{Rect, Stored};
use crate::json::{Field, Json};
use crate::{InputError, limits};

/// The most targets that a skill may state. The engine takes no more than 15 of them.
pub(crate) const MOST_STATED_TARGETS: u32 = 1000;

/// The rule by which a skill searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SkillShape {
    #[default]
    OwnBox,
    Swing,
    ExtendedSwing,
    Cone,
    Strip,
    ConeThenSplash,
    SwingThenBox,
    Drops,
}

impl SkillShape {
    pub(crate) const ALL: [Self; 8] = [
        Self::OwnBox,
        Self::Swing,
        Self::ExtendedSwing,
        Self::Cone,
        Self::Strip,
        Self::ConeThenSplash,
        Self::SwingThenBox,
        Self::Drops,
    ];

    pub(crate) fn keyword(self) -> &'static str {
        ["own_box", "swing", "extended_swing", "cone", "strip", "cone_then_splash", "swing_then_box", "drops"][self as usize]
    }

    pub(crate) fn swings(self) -> bool {
        matches!(self, Self::Swing | Self::ExtendedSwing | Self::SwingThenBox)
    }

    pub(crate) fn uses_box(self) -> bool {
        matches!(self, Self::OwnBox | Self::SwingThenBox | Self::Drops)
    }

    pub(crate) fn uses_range(self) -> bool {
        matches!(self, Self::ExtendedSwing | Self::Cone | Self::Strip | Self::ConeThenSplash)
    }

    /// The rules define a check line only for what is shot.
    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Cone | Self::Strip | Self::ConeThenSplash)
    }
}

/// The part of the answer that a doubt could change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoubtTopic {
    Shape,
    Animation,
    Extension,
    Splash,
    Slots,
}

impl DoubtTopic {
    const ALL: [Self; 5] = [Self::Shape, Self::Animation, Self::Extension, Self::Splash, Self::Slots];

    fn keyword(self) -> &'static str {
        ["shape", "animation", "extension", "splash", "slots"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub about: DoubtTopic,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skill {
    pub id: u32,
    pub name: String,
    /// The last part of its page's address. Permanent.
    pub page: String,
    pub class: String,
    pub job: u32,
    /// Third job, from the second beta.
    pub cot2: bool,
    pub max_level: u32,
    pub shape: SkillShape,
    pub targets: ByLevel<u32>,
    pub checks_terrain: bool,
    pub area: ByLevel<Rect<Stored>>,
    pub range: ByLevel<i32>,
    pub range_passive: Option<u32>,
    pub rows: Option<(i32, i32)>,
    pub splash: ByLevel<Rect<Stored>>,
    pub blast: Option<Rect<Stored>>,
    pub bands_near: Option<i32>,
    pub dash: ByLevel<i32>,
    pub hits_per_target: ByLevel<u32>,
    pub spell: bool,
    pub debuff: bool,
    pub undead_only: bool,
    pub weapons: Vec<String>,
    pub actions: Vec<String>,
    pub source: String,
    pub doubts: Vec<Doubt>,
}

const KEYS: &str = "id name page class job era max_level shape targets checks_terrain box range range_passive rows splash blast \
                    bands_near dash hits_per_target spell debuff undead_only weapons actions source doubts";

impl Skill {
    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys(KEYS)?;
        let distance = |field: &Field| Ok(field.number_in(0, limits::RANGE as u32)? as i32);
        let names = |key: &str| field.get(key).each(32, "names", |item| item.name());
        // Field by field, since a literal makes the compiler write a different clean-up for each early return.
        let mut skill = Self { id: field.get("id").number()?, ..Self::default() };
        skill.name = field.get("name").name()?;
        skill.page = field.get("page").text_or_empty()?;
        skill.class = field.get("class").optional(Field::name)?.unwrap_or_default();
        skill.job = field.get("job").optional(Field::number)?.unwrap_or(0);
        skill.cot2 = field
            .get("era")
            .optional(|era| era.keyword(&[false, true], |cot2| if cot2 { "cot2" } else { "release" }))?
            .unwrap_or(false);
        skill.max_level = field.get("max_level").number_in(1, LEVEL_LIMIT)?;
        skill.shape = field.get("shape").keyword(&SkillShape::ALL, SkillShape::keyword)?;
        skill.targets = ByLevel::read(&field.get("targets"), |count| count.number_in(1, MOST_STATED_TARGETS))?;
        skill.checks_terrain = field.get("checks_terrain").flag()?;
        skill.area = ByLevel::read(&field.get("box"), |area| area.rect())?;
        skill.range = ByLevel::read(&field.get("range"), distance)?;
        skill.range_passive = field.get("range_passive").optional(Field::number)?;
        skill.rows = field.get("rows").optional(Field::point)?.map(|rows| (rows.x, rows.y));
        skill.splash = ByLevel::read(&field.get("splash"), |area| area.rect())?;
        skill.blast = field.get("blast").optional(Field::rect)?;
        skill.bands_near = field.get("bands_near").optional(|near| near.number_in(4, 1000))?.map(|near| near as i32);
        skill.dash = ByLevel::read(&field.get("dash"), distance)?;
        skill.hits_per_target = ByLevel::read(&field.get("hits_per_target"), |count| count.number())?;
        skill.spell = field.get("spell").flag()?;
        skill.debuff = field.get("debuff").flag()?;
        skill.undead_only = field.get("undead_only").flag()?;
        skill.weapons = names("weapons")?;
        skill.actions = names("actions")?;
        skill.source = field.get("source").text_or_empty()?;
        skill.doubts = field.get("doubts").each(16, "doubts", |doubt| {
            doubt.keys("about text")?;
            Ok(Doubt {
                about: doubt.get("about").keyword(&DoubtTopic::ALL, DoubtTopic::keyword)?,
                text: doubt.get("text").name()?,
            })
        })?;
        match skill.flaw() {
            Some(problem) => Err(field.wrong(problem)),
            None => Ok(skill),
        }
    }

    /// What stops the engine from running this skill, if anything.
    pub(crate) fn flaw(&self) -> Option<String> {
        let shape = self.shape;
        let needs = [
            (self.targets.is_empty(), "needs targets"),
            (shape.uses_box() && self.area.is_empty(), "needs a box"),
            (shape.uses_range() && self.range.is_empty(), "needs a range"),
            (shape == SkillShape::Strip && self.rows.is_none_or(|(top, bottom)| top >= bottom), "needs rows, [top, bottom]"),
            (shape == SkillShape::Drops && self.blast.is_none(), "needs a blast"),
            (self.checks_terrain && !shape.is_shot(), "has no check line, so it cannot check terrain"),
        ];
        needs.iter().find(|(lacking, _)| *lacking).map(|(_, need)| format!("a skill with the shape {} {need}", shape.keyword()))
    }

    pub(crate) fn json(&self) -> Json<'_> {
        fn text(text: &String) -> Json<'_> {
            Some(text).filter(|text| !text.is_empty()).into()
        }
        let doubts = self
            .doubts
            .iter()
            .map(|doubt| Json::object(vec![("about", doubt.about.keyword().into()), ("text", (&doubt.text).into())]));
        Json::object(vec![
            ("id", self.id.into()),
            ("name", (&self.name).into()),
            ("page", text(&self.page)),
            ("class", text(&self.class)),
            ("job", Some(self.job).filter(|&job| job > 0).into()),
            ("era", self.cot2.then_some("cot2").into()),
            ("max_level", self.max_level.into()),
            ("shape", self.shape.keyword().into()),
            ("targets", self.targets.json()),
            ("checks_terrain", Json::flag(self.checks_terrain)),
            ("box", self.area.json()),
            ("range", self.range.json()),
            ("range_passive", self.range_passive.into()),
            ("rows", self.rows.map(|(top, bottom)| Json::list([top, bottom])).into()),
            ("splash", self.splash.json()),
            ("blast", self.blast.into()),
            ("bands_near", self.bands_near.into()),
            ("dash", self.dash.json()),
            ("hits_per_target", self.hits_per_target.json()),
            ("spell", Json::flag(self.spell)),
            ("debuff", Json::flag(self.debuff)),
            ("undead_only", Json::flag(self.undead_only)),
            ("weapons", Json::list(&self.weapons)),
            ("actions", Json::list(&self.actions)),
            ("source", text(&self.source)),
            ("doubts", Json::list(doubts)),
        ])
    }
}

/// A passive skill that lengthens shots.
pub(crate) struct RangePassive {
    pub id: u32,
    pub name: String,
    /// Pixels added, from level 1.
    pub bonus: Vec<i32>,
}

impl RangePassive {
    pub(crate) const MAX_LEVEL: u32 = 15;

    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys("id name weapons bonus")?;
        let list = field.get("bonus");
        let bonus = list.tuple(Self::MAX_LEVEL as usize, "a bonus for each of 15 levels")?;
        Ok(Self {
            id: field.get("id").number()?,
            name: field.get("name").name()?,
            bonus: bonus.iter().map(Field::coordinate).collect::<Result<_, _>>()?,
        })
    }

    /// Level 0 is not learned.
    pub(crate) fn bonus_at(&self, level: u32) -> i32 {
        level.checked_sub(1).and_then(|index| self.bonus.get(index as usize)).copied().unwrap_or(0)
    }
}
