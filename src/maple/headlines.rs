//! The sentence at the top of a skill's page and of a weapon's page, and under their pictures.

use super::summary::{Summary, bounds};
use crate::common::text::{capitalised, counted, listed, with_article};
use crate::maple::analysis::Zone;
use crate::maple::catalog::{Skill, Weapon, WeaponGroup};
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;
use crate::maple::{Answer, words};

/// A skill's reach in a few words, at the attack's level and range passive.
pub fn skill_reach(skill: &Skill, attack: &AttackChoice, rules: Rules) -> String {
    if skill.shape.is_shot() {
        words::span(Summary::new(attack, rules).area)
    } else {
        words::skill_reach(skill, attack.level.unwrap_or(skill.max_level))
    }
}

/// What the range passive adds to a sentence: a clause if the attack has it, or else a remark.
fn passive_words(summary: &Summary) -> (String, String) {
    match &summary.passive {
        None => Default::default(),
        Some(passive) if summary.attack.range_passive > 0 => {
            (format!(" with {}", passive.title), String::new())
        }
        Some(passive) => {
            let far = bounds(&passive.with).right;
            (String::new(), format!(" {} takes it to {far} px.", passive.title))
        }
    }
}

/// A skill's reach, count and use of terrain.
pub fn skill_headline(skill: &Skill, attack: &AttackChoice, rules: Rules) -> String {
    let level = attack.level.unwrap_or(skill.max_level);
    let reach = capitalised(&skill_reach(skill, attack, rules));
    let targets = counted(skill.targets.at(level).unwrap_or(1) as usize, "target");
    let (with, remark) = passive_words(&Summary::new(attack, rules));
    let terrain =
        if skill.checks_terrain { "Terrain can block it." } else { "It ignores terrain." };
    format!("{reach} at skill level {level}{with}, for {targets}.{remark} {terrain}")
}

/// How far a weapon shoots at a level of its range passive, and how far each of its groups swings.
pub fn weapon_headline(weapon: &'static Weapon, range_passive: u32, rules: Rules) -> String {
    let reach = |group: WeaponGroup| {
        let span = match group.reach() {
            (farthest, shortest) if farthest == shortest => format!("{farthest} px"),
            (farthest, shortest) => format!("{shortest} to {farthest} px"),
        };
        match group.items.first() {
            Some(item) if weapon.items.len() > 1 => format!("{span} for the {item} group"),
            _ => span,
        }
    };
    let groups = WeaponGroup::all().iter().filter(|group| group.weapon.key == weapon.key);
    let swings = listed(groups.copied().map(reach), "and");
    if weapon.range.is_none() {
        return format!("A swing reaches {swings}.");
    }
    let attack = AttackChoice { range_passive, ..AttackChoice::basic(&weapon.key) };
    let shot = Summary::new(&attack, rules);
    let (with, remark) = passive_words(&shot);
    format!(
        "It shoots from {}{with}.{remark} Too close, the shot becomes a swing. With no ammunition, \
         a swing reaches {swings}.",
        words::shot_span(shot.area.right)
    )
}

/// What a picture of an attack's own small scene says: how far it hits the monster, and whether
/// it does on the ledge above.
pub fn picture_headline(answer: &Answer, zone: &Zone) -> String {
    let loadout = answer.loadout();
    let attack = match (loadout.skill, &loadout.swing) {
        (Some(skill), _) => skill.name.clone(),
        (None, swing) => swing.iter().map(|swing| swing.weapon.title(&swing.set.key)).collect(),
    };
    let monster = answer.monster_name(0);
    let ledges = answer.ledges();
    let on_floor = match ledges.ahead {
        Some(far) => {
            let farther = match zone.reach().ahead {
                Some(helped) if helped > far => {
                    format!(", or {helped} px if it also hits a nearer one")
                }
                _ => String::new(),
            };
            format!("{attack} hits {} up to {far} px away{farther}.", with_article(monster))
        }
        None => format!("{attack} misses {} on your own floor.", with_article(monster)),
    };
    format!("{on_floor} {}", words::ledge_above(&ledges, monster))
}
