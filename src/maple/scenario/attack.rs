//! From the attack that a scenario names to the figures that the engine runs.

use crate::common::text::{listed, quoted, same_keyword};
use serde::{Deserialize, Serialize};

use crate::common::file::{is_default, is_on};
use crate::common::{InputError, Result, check_range, choose};
use crate::maple::catalog::{
    BoxSet, Figures, PRONE, RangePassive, Skill, SkillShape, Weapon, WeaponGroup, catalog,
};
use crate::maple::geometry::{Ahead, Rect, Stored};
use crate::maple::targeting::{Attack, Method, Rules};

/// An attack as a file gives it. What is left out takes its default, and what does not apply is
/// kept and has no effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = r#"an attack such as {"skill": 3201004} or {"weapon": "spear"}"#
)]
#[non_exhaustive]
pub struct AttackChoice {
    /// A skill's id. Without one, this is a basic attack and needs a `weapon`.
    #[serde(deserialize_with = "super::ids::skill", skip_serializing_if = "is_default")]
    pub skill: Option<u32>,
    /// The skill level, in place of the highest.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    /// A weapon's key, in place of the first that the skill lists.
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Option<String>,
    /// One of the weapon's box sets, in place of its usual one.
    #[serde(skip_serializing_if = "is_default")]
    pub set: Option<String>,
    /// An animation in the set, in place of the first that the attack draws from.
    #[serde(skip_serializing_if = "is_default")]
    pub action: Option<String>,
    /// Use the weapon's level 100 boxes.
    #[serde(skip_serializing_if = "is_default")]
    pub level_100: bool,
    /// Without ammunition, a basic attack swings.
    #[serde(skip_serializing_if = "is_on")]
    pub ammo: bool,
    /// The skill level of the range passive, from 0 for not learned to 15.
    #[serde(skip_serializing_if = "is_default")]
    pub range_passive: u32,
    /// The skill is one of the scenario's imported ones.
    #[serde(skip_serializing_if = "is_default")]
    pub imported_skill: bool,
    /// The set is one of the scenario's imported ones.
    #[serde(skip_serializing_if = "is_default")]
    pub imported_set: bool,
}

impl Default for AttackChoice {
    fn default() -> Self {
        Self {
            skill: None,
            level: None,
            weapon: None,
            set: None,
            action: None,
            level_100: false,
            ammo: true,
            range_passive: 0,
            imported_skill: false,
            imported_set: false,
        }
    }
}

/// An attack with its defaults filled in. Only what applies is present.
#[derive(Clone)]
pub struct Loadout<'a> {
    pub choice: &'a AttackChoice,
    pub skill: Option<&'a Skill>,
    pub level: u32,
    pub swing: Option<Swing<'a>>,
    /// What a shooting skill becomes if the `too_close` switch is `swings`.
    pub close_swing: Option<Swing<'a>>,
    /// Whether the scene's rules let `close_swing` happen.
    pub swings_when_close: bool,
    pub passive: Option<&'a RangePassive>,
}

#[derive(Clone)]
pub struct Swing<'a> {
    pub weapon: &'a Weapon,
    pub set: &'a BoxSet,
    pub action: &'a str,
    /// The animations that the game draws from.
    pub pool: Vec<&'a str>,
}

impl AttackChoice {
    /// The skill with this id, at its highest level.
    pub fn skill(id: u32) -> Self {
        Self { skill: Some(id), ..Self::default() }
    }

    /// A basic attack with the weapon that has this key, such as `spear`.
    pub fn basic(weapon: &str) -> Self {
        Self { weapon: Some(weapon.into()), ..Self::default() }
    }

    /// A basic attack with one of these items.
    pub(crate) fn with_group(WeaponGroup { weapon, set, .. }: WeaponGroup) -> Self {
        Self { set: (set.key != weapon.set).then(|| set.key.clone()), ..Self::basic(&weapon.key) }
    }

    /// Checks that the names exist, whether or not they apply, and spells them as the data does.
    pub(crate) fn with_names_checked(&self, imported: &Figures) -> Result<Self> {
        let spell = |place: &str, typed: &Option<String>, words: Vec<&str>| -> Result<_> {
            let Some(typed) = typed else { return Ok(None) };
            let index = choose(typed, &words).map_err(|error| error.under(place))?;
            Ok(Some(words[index].to_owned()))
        };
        let figures = if self.imported_set { imported } else { &catalog().figures };
        if self.imported_set && self.set.as_ref().and_then(|key| imported.set(key)).is_none() {
            let problem = "with imported_set, name one of the sets under imported.sets";
            return Err(InputError::invalid("set", problem));
        }
        let set =
            spell("set", &self.set, figures.sets.iter().map(|set| set.key.as_str()).collect())?;
        let actions = match set.as_ref().and_then(|key| imported.set(key)) {
            Some(set) if self.imported_set => set.actions(),
            _ => catalog().action_names.iter().map(|(action, _)| action.as_str()).collect(),
        };
        let weapons = catalog().weapons().iter().map(|weapon| weapon.key.as_str()).collect();
        let mut all = catalog().weapons().iter();
        let named =
            self.weapon.as_ref().and_then(|typed| all.find(|one| same_keyword(typed, &one.name)));
        let weapon =
            spell("weapon", &named.map(|one| one.key.clone()).or(self.weapon.clone()), weapons)?;
        Ok(Self { weapon, action: spell("action", &self.action, actions)?, set, ..self.clone() })
    }

    pub(crate) fn loadout<'a>(&'a self, imported: &'a Figures) -> Result<Loadout<'a>> {
        let skill = self.skill.map(|id| self.find_skill(id, imported)).transpose()?;
        let level = skill.map_or(1, |skill| self.level.unwrap_or(skill.max_level));
        if let Some(skill) = skill.filter(|skill| !(1..=skill.max_level).contains(&level)) {
            let name = quoted(&skill.name);
            let most = skill.max_level;
            let problem = format!("{name} has levels 1 to {most}, so {level} is not one");
            return Err(InputError::invalid("level", problem));
        }
        let levels = 0..=RangePassive::MAX_LEVEL.into();
        check_range("range_passive", self.range_passive.into(), levels)?;
        let weapon = self.find_weapon(skill)?;
        let swing = match weapon {
            _ if skill.is_some_and(|skill| !skill.shape.swings()) => None,
            Some(weapon) => Some(self.find_swing(skill, weapon, imported)?),
            None => {
                let problem =
                    "missing; give a skill's id, or a weapon such as \"spear\" for a basic attack";
                return Err(InputError::invalid("weapon", problem));
            }
        };
        let shoots = skill.is_some_and(|skill| {
            skill.shape.is_shot() && !skill.weapons.is_empty() && !skill.final_attack
        });
        let close_swing = weapon
            .filter(|weapon| shoots && weapon.range.is_some())
            .and_then(|weapon| self.find_close_swing(weapon));
        let mut loadout = Loadout {
            choice: self,
            skill,
            level,
            swing,
            close_swing,
            swings_when_close: false,
            passive: None,
        };
        let passive = match skill {
            Some(skill) => skill.range_passive,
            None => loadout.basic_range().and(weapon).and_then(|weapon| weapon.range_passive),
        };
        loadout.passive = passive.and_then(|id| catalog().range_passive(id));
        Ok(loadout)
    }

    fn find_skill<'a>(&self, id: u32, imported: &'a Figures) -> Result<&'a Skill> {
        let (figures, advice) = if self.imported_skill {
            (imported, "under imported.skills")
        } else {
            (
                &catalog().figures,
                "in the catalogue; give its name, or an id from `hitlens list skills`",
            )
        };
        figures.skill(id).ok_or_else(|| {
            InputError::invalid("skill", format!("no skill has the id {id} {advice}"))
        })
    }

    fn find_weapon(&self, skill: Option<&Skill>) -> Result<Option<&'static Weapon>> {
        let allowed = skill.map_or(&[][..], |skill| &skill.weapons);
        let Some(key) = self.weapon.as_ref().or(allowed.first()) else { return Ok(None) };
        if !allowed.is_empty() && !allowed.contains(key) {
            let problem =
                format!("this skill needs {}, and not {}", listed(allowed, "or"), quoted(key));
            return Err(InputError::invalid("weapon", problem));
        }
        catalog().weapon(key).map(Some).ok_or_else(|| {
            InputError::invalid("weapon", format!("there is no weapon {}", quoted(key)))
        })
    }

    /// An animation that the weapon does not draw is kept, and has no effect.
    fn find_close_swing(&self, weapon: &'static Weapon) -> Option<Swing<'static>> {
        let pool: Vec<_> = weapon.actions.iter().map(String::as_str).collect();
        let chosen = self.action.as_ref().and_then(|typed| choose(typed, &pool).ok());
        Some(Swing {
            weapon,
            set: catalog().set(&weapon.set)?,
            action: pool[chosen.unwrap_or(0)],
            pool,
        })
    }

    fn find_swing<'a>(
        &'a self,
        skill: Option<&'a Skill>,
        weapon: &'a Weapon,
        imported: &'a Figures,
    ) -> Result<Swing<'a>> {
        let key = self.set.as_ref().unwrap_or(&weapon.set);
        let set = if self.imported_set {
            imported.set(key)
        } else {
            let sets = weapon.sets();
            catalog().set(sets[choose(key, &sets).map_err(|error| error.under("set"))?])
        };
        let set = set.ok_or_else(|| {
            InputError::invalid("set", format!("there is no set {}", quoted(key)))
        })?;
        let own = skill.map(|skill| &skill.actions).filter(|actions| !actions.is_empty());
        let usual = own.unwrap_or(&weapon.actions);
        let usual = usual.iter().map(String::as_str);
        let mut pool: Vec<&str> =
            usual.filter(|action| set.area(action, false).is_some()).collect();
        if pool.is_empty() {
            // An imported set need not have any of the weapon's animations.
            pool = set.actions();
        }
        let typed = self.action.as_deref().unwrap_or(pool[0]);
        let actions = set.actions();
        let action = actions[choose(typed, &actions).map_err(|error| error.under("action"))?];
        if action == PRONE {
            if skill.is_some() {
                return Err(InputError::invalid(
                    "action",
                    format!(
                        "only a basic attack can use {PRONE}; a skill takes one such as {}",
                        pool[0]
                    ),
                ));
            }
            pool = vec![action];
        }
        Ok(Swing { weapon, set, action, pool })
    }
}

impl<'a> Loadout<'a> {
    /// This attack in a scene with these rules.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self { swings_when_close: rules.swings_when_close, ..self }
    }

    /// The swing whose weapon and animation can decide a verdict: the attack's own, or the one that
    /// a shooting skill may become.
    pub(crate) fn swing_in_use(&self) -> Option<&Swing<'a>> {
        match &self.close_swing {
            Some(swing) if self.swings_when_close => Some(swing),
            _ => self.swing.as_ref(),
        }
    }

    /// Whether the attack swings with imported boxes. The swing of a shooting skill never does.
    pub(crate) fn has_imported_set(&self) -> bool {
        self.choice.imported_set && self.swing.is_some()
    }

    pub(crate) fn is_prone(&self) -> bool {
        self.swing.as_ref().is_some_and(|swing| swing.action == PRONE)
    }

    /// Whether it can be used in a jump, if that is known.
    pub(crate) fn in_air(&self) -> Option<bool> {
        match (self.skill, &self.swing) {
            (Some(skill), _) => skill.in_air,
            (None, Some(swing)) if self.basic_range().is_some() => Some(swing.weapon.shoots_in_air),
            (None, _) => Some(!self.is_prone()),
        }
    }

    /// The weapon's range, if this is a basic attack that shoots.
    pub(crate) fn basic_range(&self) -> Option<i32> {
        let shoots = self.skill.is_none() && self.choice.ammo && !self.is_prone();
        if shoots { self.swing.as_ref()?.weapon.range } else { None }
    }

    pub(crate) fn attack(&self) -> Attack {
        self.attack_with(
            self.swing.as_ref().or(self.close_swing.as_ref()).map(|swing| swing.action),
        )
    }

    /// The box of each animation that the game draws from, and the area that they all share. They
    /// are shorter for a weapon that shoots.
    pub(crate) fn swing_boxes(&self) -> (Vec<Rect<Ahead>>, Option<Rect<Ahead>>) {
        let swing = |(_, Attack { method, .. })| match method {
            Method::Swing { swing } => Some(swing),
            _ => method.own_first_swing(),
        };
        let boxes: Vec<_> = self.variants().into_iter().filter_map(swing).collect();
        let shared = boxes
            .first()
            .and_then(|&first| boxes.iter().try_fold(first, |shared, &area| shared.shared(area)));
        (boxes, shared)
    }

    /// The chosen animation, if it is not one that the game draws for this attack.
    pub(crate) fn undrawn_action(&self) -> Option<&str> {
        self.swing
            .as_ref()
            .filter(|swing| !swing.pool.contains(&swing.action))
            .map(|swing| swing.action)
    }

    /// The attack under each animation that the game draws from. An attack with no swing has one,
    /// unnamed.
    pub(crate) fn variants(&self) -> Vec<(Option<&str>, Attack)> {
        self.variants_under(Rules::RELEASE)
    }

    /// The attack under each animation, counting a shooting skill's swings if these rules let it
    /// swing.
    pub(crate) fn variants_under(&self, rules: Rules) -> Vec<(Option<&str>, Attack)> {
        let close = if rules.swings_when_close { self.close_swing.as_ref() } else { None };
        match self.swing.as_ref().or(close) {
            Some(swing) => swing
                .pool
                .iter()
                .map(|&action| (Some(action), self.attack_with(Some(action))))
                .collect(),
            None => vec![(None, self.attack())],
        }
    }

    pub(crate) fn attack_with(&self, action: Option<&str>) -> Attack {
        // `Skill::check` and `find_swing` have ruled out every missing figure that the shape goes
        // on to use.
        let ahead = |area: Option<Rect<Stored>>| area.map_or(Rect::new(0, 0, 0, 0), Rect::ahead);
        let swung = self.swing.as_ref().zip(action);
        let swing =
            ahead(swung.and_then(|(swing, action)| swing.set.area(action, self.choice.level_100)));
        let bonus = self.passive.map_or(0, |passive| passive.bonus_at(self.choice.range_passive));
        let Some(skill) = self.skill else {
            let range = self.basic_range();
            let shot = |range| Method::BasicShot { swing, range: range + bonus };
            let method = range.map_or(Method::Swing { swing }, shot);
            return Attack {
                method,
                targets: 1,
                checks_terrain: range.is_some(),
                close_swing: None,
            };
        };
        let area = ahead(skill.area.at(self.level));
        let range = skill.range.at(self.level).unwrap_or(0) + bonus;
        let Skill { spell, undead_only, bands_near, .. } = *skill;
        let (top, bottom) = skill.rows.unwrap_or_default();
        let method = match skill.shape {
            SkillShape::OwnBox => Method::OwnBox { area, spell, undead_only },
            SkillShape::Swing => Method::Swing { swing },
            SkillShape::ExtendedSwing => Method::ExtendedSwing { swing, range },
            SkillShape::Cone => Method::Cone { range, spell, bands_near },
            SkillShape::Strip => Method::Strip { range, top, bottom },
            SkillShape::ConeThenSplash => Method::ConeThenSplash {
                range,
                spell,
                bands_near,
                splash: skill.splash.at(self.level).map(Rect::ahead),
            },
            SkillShape::SwingThenBox => Method::SwingThenBox { swing, area },
            SkillShape::Drops => Method::Drops { area, blast: ahead(skill.blast) },
        };
        let targets = skill.targets.at(self.level).unwrap_or(1) as usize;
        let close_swing = self
            .close_swing
            .as_ref()
            .zip(action)
            .and_then(|(swing, action)| swing.set.area(action, self.choice.level_100))
            .map(Rect::ahead);
        Attack { method, targets, checks_terrain: skill.checks_terrain, close_swing }
    }
}
