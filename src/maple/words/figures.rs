//! The catalogue's figures in words.

use crate::common::text::listed;
use crate::maple::catalog::{MonsterKind, Skill, SkillShape, WeaponGroup, catalog};
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::scenario::{Loadout, usual_monster};
use crate::maple::targeting::SHOT_NEAR;

/// A heading for the skills of one shape, and what that shape does.
pub fn shape(shape: SkillShape) -> (&'static str, &'static str) {
    match shape {
        SkillShape::OwnBox => ("Own box", "The skill carries its own box, whatever the weapon."),
        SkillShape::Swing => ("Weapon swing", "It has no box of its own, and uses the weapon's."),
        SkillShape::ExtendedSwing => {
            ("Extended swing", "It starts with the weapon's box, which can open a longer one.")
        }
        SkillShape::Cone => {
            ("Cone", "It searches a cone that widens with distance, and takes the nearest.")
        }
        SkillShape::Strip => ("Strip", "It searches a thick line, and takes the first to arrive."),
        SkillShape::ConeThenSplash => (
            "Cone, then splash",
            "It shoots one monster in a cone, and a splash around that one takes the rest.",
        ),
        SkillShape::SwingThenBox => {
            ("Swing, then box", "It starts with the weapon's box, which can open the skill's own.")
        }
        SkillShape::Drops => {
            ("Dropped mesos", "It finds mesos in a box, and hits the monsters in their blasts.")
        }
    }
}

/// "220 px ahead", or "300 px each way".
pub fn span(area: Rect<Ahead>) -> String {
    match area.left {
        left if left == -area.right => format!("{} px each way", area.right),
        left @ ..0 => format!("{} px ahead, {} behind", area.right, -left),
        0 => format!("{} px ahead", area.right),
        left => format!("{left} to {} px ahead", area.right),
    }
}

/// "17 to 38 px above the feet", or "90 px above the feet to 10 below".
pub fn rows(top: i32, bottom: i32) -> String {
    match (-top, -bottom) {
        (high, 0) => format!("up to {high} px above the feet"),
        (high, low @ 1..) => format!("{low} to {high} px above the feet"),
        (high @ 0.., low) => format!("{high} px above the feet to {} below", -low),
        (high, low) => format!("{} to {} px below the feet", -high, -low),
    }
}

/// The front edges of the shortest and of the longest swing that a skill can start with.
fn swing_edges(skill: &Skill) -> (i32, i32) {
    let groups = WeaponGroup::all()
        .iter()
        .filter(|group| skill.weapons.is_empty() || skill.weapons.contains(&group.weapon.key));
    let mut edges = Vec::new();
    for WeaponGroup { weapon, set, .. } in groups {
        for action in if skill.actions.is_empty() { &weapon.actions } else { &skill.actions } {
            edges.extend(
                [false, true]
                    .into_iter()
                    .filter_map(|larger| Some(-set.area(action, larger)?.left)),
            );
        }
    }
    (edges.iter().copied().min().unwrap_or(0), edges.iter().copied().max().unwrap_or(0))
}

/// "65 to 300 px".
pub fn shot_span(range: i32) -> String {
    format!("{SHOT_NEAR} to {range} px")
}

/// A skill's reach at a level, in a few words.
pub fn skill_reach(skill: &Skill, level: u32) -> String {
    match (skill.area.at(level), skill.range.at(level)) {
        (Some(area), _) => span(area.ahead()),
        (_, Some(range)) if skill.shape.is_shot() => format!("{} ahead", shot_span(range)),
        (_, Some(range)) if range > swing_edges(skill).0 => {
            format!("extends a shorter swing to {range} px")
        }
        _ => "the weapon's reach".into(),
    }
}

/// What is different at `level` from the level before, such as "+20 px reach". Empty if nothing is.
pub fn level_changes(skill: &Skill, level: u32) -> Vec<String> {
    // A range adds nothing to a swing that is longer already.
    let is_extension = skill.shape == SkillShape::ExtendedSwing;
    let (shortest, longest) = if is_extension { swing_edges(skill) } else { (0, 0) };
    let is_for_some = is_extension && skill.range.at(level - 1) < Some(longest);
    let reach = if is_for_some { "px reach at most" } else { "px reach" };
    let measures = |level: u32| {
        let range = skill.range.at(level).map(|range| range.max(shortest));
        let area = skill.area.at(level).map(Rect::ahead);
        let splash = skill.splash.at(level).map(Rect::ahead);
        [
            (area.map(|area| area.right).or(range), reach),
            (area.map(|area| area.height()), "px height"),
            (splash.map(|area| area.right), "px splash"),
            (skill.targets.at(level).map(|count| count as i32), "target"),
            (skill.hits_per_target.at(level).map(|count| count as i32), "damage line"),
            (skill.dash.at(level), "px dash (no change to the box)"),
        ]
    };
    let pairs = measures(level).into_iter().zip(measures(level - 1));
    let changes = pairs.filter_map(|((now, unit), (before, _))| Some((now? - before?, unit)));
    changes.filter(|(by, _)| *by != 0).map(|(by, unit)| format!("{by:+} {unit}")).collect()
}

/// Which part of an ordinary swing always hits.
pub fn swing_summary(loadout: &Loadout) -> String {
    let (boxes, shared) = loadout.swing_boxes();
    let which = if loadout.basic_range().is_some() {
        "With ammunition, it swings only at a monster that is too close, and its boxes are cut \
 shorter than those below. The swing"
    } else {
        "An ordinary swing"
    };
    let start = format!("{which} draws one of {} animations, each as likely.", boxes.len());
    match shared {
        _ if boxes.len() == 1 => {
            format!("{which} has one animation, so its box always hits.")
        }
        Some(area) => format!(
            "{start} All of them cover {}, {}: that area always hits, and the rest of each \
             box only sometimes.",
            span(area),
            rows(area.top, area.bottom)
        ),
        None => format!("{start} No area is in all of them, so every part only sometimes hits."),
    }
}

/// The classes of every skill that shares this one's page.
pub fn classes(skill: &Skill) -> String {
    listed(catalog().skills_on_page(&skill.page).map(|other| &other.class), "and")
}

/// Something to compare a distance with.
pub fn yardstick() -> String {
    let sentence = |kind: &MonsterKind| {
        format!(
            "For scale, a {} is {} px wide and {} px tall.",
            kind.name,
            kind.idle_boxes()[0].width(),
            kind.idle_boxes()[0].height()
        )
    };
    usual_monster(false).map(sentence).unwrap_or_default()
}

/// Its level, and its id too if it is a copy, since those share their names.
pub fn monster_detail(kind: &MonsterKind) -> String {
    let mut detail = format!("Lv {}", kind.level);
    if kind.copy_of.is_some() {
        detail += &format!(", event copy {}", kind.id);
    }
    detail + if kind.undead { ", undead" } else { "" } + if kind.boss { ", boss" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rush_gains_dash_and_reach_at_different_levels() {
        let rush = catalog().skill(1101005).unwrap();
        let changes: Vec<_> = (1..=20)
            .flat_map(|level| {
                level_changes(rush, level)
                    .into_iter()
                    .map(move |change| format!("{level}: {change}"))
            })
            .collect();
        assert_eq!(changes, ["10: +20 px dash (no change to the box)", "11: +20 px reach"]);
        assert_eq!(
            (skill_reach(rush, 11), classes(rush)),
            ("220 px ahead".into(), "Fighter, Page and Spearman".into())
        );
    }
}
