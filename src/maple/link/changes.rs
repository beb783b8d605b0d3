//! Telling the reader of an old link that its figures have changed.

use crate::common::text::{distinct, listed};
use crate::maple::Scenario;
use crate::maple::catalog::{Change, Edition};

/// The last edition that changed a figure which the scene uses. A link names this one, so that it
/// stays the same for as long as its figures do.
pub(super) fn last_edition(scenario: &Scenario, current: &Edition) -> u32 {
    let changes =
        current.changes.iter().filter(|change| !changed_names(scenario, change).is_empty());
    changes.map(|change| change.edition).max().unwrap_or(1)
}

fn changed_names<'a>(scenario: &'a Scenario, change: &Change) -> Vec<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for choice in scenario.attacks_on_any_slide() {
        let Ok(loadout) = choice.loadout(&scenario.imported) else { continue };
        if let Some(skill) = loadout.skill
            && !choice.imported_skill
            && change.skills.contains(&skill.id)
        {
            names.push(&skill.name);
        }
        if let Some(swing) = loadout.swing
            && (change.weapons.contains(&swing.weapon.key)
                || !choice.imported_set && change.weapons.contains(&swing.set.key))
        {
            names.push(&swing.weapon.name);
        }
    }
    for monster in scenario.monsters_on_any_slide().filter(|monster| !monster.imported) {
        if monster.id.is_some_and(|id| change.monsters.contains(&id)) {
            names.push(monster.name(&scenario.imported));
        }
    }
    names
}

pub(super) fn notice(scenario: &Scenario, made_with: u32, current: &Edition) -> Option<String> {
    if made_with > current.number {
        let notice = "This link was made with newer figures than these, so its verdicts may \
                      differ. Reload the site or update hitlens.";
        return Some(notice.into());
    }
    let later = current.changes.iter().filter(|change| change.edition > made_with);
    let names = listed(distinct(later.flat_map(|change| changed_names(scenario, change))), "and");
    (!names.is_empty()).then(|| {
        format!(
            "The figures for {names} have changed since this link was made. The verdicts use \
            today's."
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maple::scenario::presets::presets;

    #[test]
    fn only_later_changes_to_figures_in_use_are_named() {
        let file = r#"{"edition": 3, "game_version": "", "skills_version": "", "notice": "", "sources": {}, "credits": [],
            "changes": [{"edition": 2, "skills": [3201004], "monsters": [6]},
                        {"edition": 3, "monsters": [2], "weapons": ["crossBow"]}]}"#;
        let current = crate::common::file::read(file).unwrap();
        let notice = |made_with| notice(&presets()[0].scenario, made_with, &current);
        assert!(
            notice(1).unwrap().starts_with("The figures for Iron Arrow and Stump have changed")
        );
        assert_eq!((notice(2), notice(3)), (None, None));
        assert_eq!(last_edition(&presets()[0].scenario, &current), 2);
        assert!(notice(4).unwrap().contains("newer figures"));

        let mut story = presets()[0].scenario.clone().with_slide("");
        (story.attack, story.monsters) = (crate::AttackChoice::basic("spear"), Vec::new());
        assert_eq!(super::notice(&story, 1, &current), notice(1));
    }
}
