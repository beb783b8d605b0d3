//! An attack in a few figures, for cards and tables.

use crate::common::text::counted;
use crate::maple::catalog::{RangePassive, Skill, SkillShape, catalog};
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::scenario::{AttackChoice, Loadout};
use crate::maple::targeting::{Rules, Shape};
use crate::maple::words;

#[derive(Clone)]
pub struct Summary {
    /// With the animation that reaches farthest.
    pub attack: AttackChoice,
    pub rules: Rules,
    /// Nothing for a basic attack.
    pub skill: Option<&'static Skill>,
    pub name: String,
    /// Its page.
    pub path: String,
    /// All that any animation searches, once any longer box has opened.
    pub area: Rect<Ahead>,
    pub targets: usize,
    pub checks_terrain: bool,
    /// The weapon that the figures depend on.
    pub weapon: Option<String>,
    pub passive: Option<Passive>,
}

/// What the range passive does, at the attack's own level of it or else at its highest.
#[derive(Clone)]
pub struct Passive {
    /// "Keen Eyes 15".
    pub title: String,
    pub without: Shape,
    pub with: Shape,
}

fn loadout(attack: &AttackChoice) -> Loadout<'_> {
    attack.loadout(&catalog().figures).expect("only the catalogue's attacks are summarised")
}

pub fn bounds(shape: &Shape) -> Rect<Ahead> {
    shape.bounds().unwrap_or(Rect::new(0, 0, 0, 0))
}

impl Summary {
    pub fn new(attack: &AttackChoice, rules: Rules) -> Self {
        let own = loadout(attack);
        let areas: Vec<_> = own
            .variants()
            .into_iter()
            .map(|(action, attack)| (action, bounds(&attack.method.main_shape(rules))))
            .collect();
        let (action, farthest) = *areas
            .iter()
            .max_by_key(|(_, area)| area.right)
            .expect("every attack has an animation");
        let shape_at = |range_passive| {
            loadout(&AttackChoice { range_passive, ..attack.clone() })
                .attack()
                .method
                .main_shape(rules)
        };
        let level =
            if attack.range_passive > 0 { attack.range_passive } else { RangePassive::MAX_LEVEL };
        let passive = own.passive.map(|passive| Passive {
            title: format!("{} {level}", passive.name),
            without: shape_at(0),
            with: shape_at(level),
        });
        let skill = attack.skill.and_then(|id| catalog().skill(id));
        let weapon = own.swing.as_ref().map(|swing| swing.weapon.title(&swing.set.key));
        let path = match (skill, &own.swing) {
            (Some(skill), _) => format!("skills/{}/", skill.page),
            (None, swing) => swing.iter().map(|swing| swing.weapon.path(&swing.set.key)).collect(),
        };
        Self {
            attack: AttackChoice { action: action.map(Into::into), ..attack.clone() },
            name: skill.map_or_else(|| "Basic attack".into(), |skill| skill.name.clone()),
            area: areas.iter().fold(farthest, |all, (_, area)| all.union(*area)),
            targets: own.attack().slots(),
            checks_terrain: own.attack().checks_terrain,
            rules,
            skill,
            path,
            weapon,
            passive,
        }
    }

    /// "65 to 420 px ahead · 6 targets".
    pub fn reach(&self) -> String {
        format!(
            "{} · {}",
            words::span(self.area),
            counted(self.targets, "target").replace(' ', "\u{A0}")
        )
    }

    /// "skill level 20", and the weapon if that matters.
    pub fn settings(&self) -> Vec<String> {
        let level = self
            .skill
            .map(|skill| format!("skill level {}", self.attack.level.unwrap_or(skill.max_level)));
        level.into_iter().chain(self.weapon.clone()).collect()
    }

    /// What the far edge depends on, if anything.
    pub fn condition(&self) -> Option<String> {
        if let Some(Passive { title, without, with }) = &self.passive {
            return Some(format!(
                "{} px with {title}, and {} without",
                bounds(with).right,
                bounds(without).right
            ));
        }
        let condition = match self.skill?.shape {
            SkillShape::ExtendedSwing | SkillShape::SwingThenBox => {
                "Only the weapon's reach, unless the swing meets a monster"
            }
            SkillShape::Drops => "This is where it finds mesos",
            _ => return None,
        };
        Some(condition.into())
    }
}
