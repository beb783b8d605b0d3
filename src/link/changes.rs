//! Telling the reader of an old link that its figures have changed.

use crate::Scenario;
use crate::catalog::Edition;
use crate::scenario::MonsterBody;
use crate::text::listed;

pub(super) fn notice(scenario: &Scenario, made_with: u32, current: &Edition) -> Option<String> {
    if made_with > current.number {
        return Some(
            "This link was made with newer figures than these, so its verdicts may differ. Reload the site or update hitlens."
                .into(),
        );
    }
    let mut names: Vec<&str> = Vec::new();
    for change in current.changes.iter().filter(|change| change.edition > made_with) {
        for loadout in scenario.attacks().filter_map(|attack| attack.loadout(&scenario.imported).ok()) {
            let skill = loadout.skill.filter(|skill| !loadout.choice.imported_skill && change.skills.contains(&skill.id));
            let swing = loadout.swing.filter(|swing| {
                change.weapons.contains(&swing.weapon.key)
                    || !loadout.choice.imported_set && change.weapons.contains(&swing.set.key)
            });
            names.extend(skill.map(|skill| skill.name.as_str()).into_iter().chain(swing.map(|swing| swing.weapon.name.as_str())));
        }
        let changed =
            |body: &MonsterBody| matches!(body, MonsterBody::Known { id, imported: false, .. } if change.monsters.contains(id));
        names.extend(
            scenario.monsters.iter().filter(|monster| changed(&monster.body)).map(|monster| monster.name(&scenario.imported)),
        );
    }
    let distinct: Vec<_> =
        names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name)).map(|(_, name)| name).collect();
    (!distinct.is_empty()).then(|| {
        format!("The figures for {} have changed since this link was made. The verdicts use today's.", listed(distinct, "and"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::{self, Field};
    use crate::scenario::presets::presets;

    #[test]
    fn only_later_changes_to_figures_in_use_are_named() {
        let file = r#"{"edition": 3, "game_version": "", "notice": "", "changes": [
            {"edition": 2, "skills": [3201004], "monsters": [6]}, {"edition": 3, "monsters": [2], "weapons": ["crossBow"]}]}"#;
        let current = Edition::read(&Field::root(&json::parse(file).unwrap())).unwrap();
        let notice = |made_with| notice(&presets()[0].scenario, made_with, &current);
        assert!(notice(1).unwrap().starts_with("The figures for Iron Arrow and Stump have changed"));
        assert_eq!((notice(2), notice(3)), (None, None));
        assert!(notice(4).unwrap().contains("newer figures"));
    }
}
