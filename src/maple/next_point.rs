//! The next skill levels at which a character's attacks gain reach or targets.

use super::summary::Summary;
use crate::common::text::{counted, listed};
use crate::maple::catalog::{MOST_LEVEL, RangePassive, Skill};
use crate::maple::geometry::Rect;
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::targeting::Rules;

/// The next level of one skill that is worth having for its reach or its targets.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// "Arrow Bomb 11".
    pub title: String,
    /// "hits 1 more monster".
    pub effect: String,
    /// The skill points that it still needs.
    pub points: u32,
    /// The first level at which the character can have it, if that is still to come.
    pub character_level: Option<u32>,
}

impl Gain {
    /// "At level 34", or "With 3 more points" if the character could have it already.
    pub fn when(&self) -> String {
        match self.character_level {
            Some(level) => format!("At level {level}"),
            None => format!("With {}", counted(self.points as usize, "more point")),
        }
    }
}

/// The first character level at which `highest_at` allows a skill level, if the character is lower.
fn level_for(character: &Character, wanted: u32, highest_at: impl Fn(u32) -> u32) -> Option<u32> {
    let now = character.level?;
    (now..=MOST_LEVEL).find(|&level| highest_at(level) >= wanted).filter(|&level| level > now)
}

fn of_skill(character: &Character, skill: &Skill, rules: Rules) -> Option<Gain> {
    let attack = character.fitted(AttackChoice::skill(skill.id));
    let measures = |level: u32| {
        let summary = Summary::new(&AttackChoice { level: Some(level), ..attack.clone() }, rules);
        let splash = skill.splash.at(level).map_or(0, |area| Rect::ahead(area).right);
        [summary.area.right, -summary.area.top, splash, summary.targets as i32]
    };
    let now = character.skill_level(skill);
    let effect_of = |level: u32| {
        if now == 0 {
            return Some("can be learned".into());
        }
        let (before, after) = (measures(now), measures(level));
        let [farther, higher, splash, targets] =
            std::array::from_fn(|one| after[one] - before[one]);
        let effects = [
            (farther, format!("reaches {farther} px farther")),
            (higher, format!("reaches {higher} px higher")),
            (splash, format!("splashes {splash} px farther")),
            (targets, format!("hits {}", counted(targets.max(0) as usize, "more monster"))),
        ];
        let gained = effects.into_iter().filter(|(by, _)| *by > 0).map(|(_, effect)| effect);
        Some(listed(gained, "and")).filter(|effect| !effect.is_empty())
    };
    let (level, effect) =
        (now + 1..=skill.max_level).find_map(|one| Some((one, effect_of(one)?)))?;
    let character_level = level_for(character, level, |one| skill.highest_at(Some(one)));
    Some(Gain {
        title: format!("{} {level}", skill.name),
        effect,
        points: level - now,
        character_level,
    })
}

fn of_passive(character: &Character) -> Option<Gain> {
    let passive = character.job?.range_passive()?;
    let now = character.range_passive();
    let level = Some(now + 1).filter(|&level| level <= RangePassive::MAX_LEVEL)?;
    Some(Gain {
        title: format!("{} {level}", passive.name),
        effect: format!(
            "takes your shots {} px farther",
            passive.bonus_at(level) - passive.bonus_at(now)
        ),
        points: 1,
        character_level: level_for(character, level, |one| passive.highest_at(Some(one))),
    })
}

/// The next gain of each of a character's skills that has one, the soonest first.
pub fn next_gains(character: &Character, rules: Rules) -> Vec<Gain> {
    let skills = character.skills().into_iter().filter(|skill| !character.is_minor(skill));
    let gains = skills.filter_map(|skill| of_skill(character, skill, rules));
    let mut gains: Vec<_> = gains.chain(of_passive(character)).collect();
    gains.sort_by_key(|gain| (gain.character_level, gain.points));
    gains
}
