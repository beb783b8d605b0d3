//! The data files are compiled in, so they are checked here and not in every visitor's browser.

use super::*;
use crate::common::file;
use crate::common::link::checksum;

#[test]
fn every_entry_is_sound_and_reads_back_from_its_own_json() {
    let figures = &catalog().figures;
    assert_eq!(figures.check(), Ok(()));
    assert_eq!(file::read::<Figures>(&file::pretty(figures)).as_ref(), Ok(figures));
}

#[test]
fn the_files_agree_with_each_other() {
    let catalog = catalog();
    let has_boxes = |weapon: &Weapon, actions: &[String]| {
        let mut sets = weapon.sets().into_iter().map(|key| catalog.set(key).unwrap());
        sets.all(|set| actions.iter().all(|action| set.area(action, false).is_some()))
    };
    let has_passive = |id: Option<u32>| {
        id.is_none_or(|id| catalog.range_passive(id).is_some_and(|one| one.bonus.len() == 15))
    };
    for weapon in catalog.weapons() {
        let actions = [&weapon.actions, &weapon.final_attack_actions, &vec![PRONE.into()]];
        assert!(actions.iter().all(|actions| has_boxes(weapon, actions)), "{}", weapon.key);
        assert!(weapon.sets().contains(&weapon.set.as_str()), "{}", weapon.key);
        assert!(!weapon.actions.is_empty() && has_passive(weapon.range_passive), "{}", weapon.key);
    }
    for skill in catalog.skills() {
        let mut weapons = skill.weapons.iter().map(|key| catalog.weapon(key).unwrap());
        assert!(weapons.all(|weapon| has_boxes(weapon, &skill.actions)), "{}", skill.id);
        assert!(catalog.edition.source(&skill.source).is_some(), "{}", skill.id);
        assert!(!skill.page.is_empty() && has_passive(skill.range_passive), "{}", skill.id);
    }
    let mut actions = catalog.figures.sets.iter().flat_map(BoxSet::actions);
    assert!(actions.all(|action| catalog.action_name(action) != action));
}

#[test]
fn holds_everything_published() {
    let Catalog { figures: Figures { monsters, skills, sets }, weapons, .. } = catalog();
    assert_eq!((skills.len(), weapons.len(), monsters.len()), (68, 15, 128));
    let count = |of: fn(&BoxSet) -> usize| sets.iter().map(of).sum::<usize>();
    assert_eq!(count(|set| set.boxes.len()), 70);
    assert_eq!((count(|set| set.level_100.len()), count(|set| set.beta_only.len())), (17, 31));
    let own_box =
        skills.iter().filter(|skill| !skill.is_cot2() && skill.shape == SkillShape::OwnBox);
    assert_eq!(own_box.count(), 10);
}

#[test]
fn skills_share_a_page_exactly_when_name_and_geometry_agree() {
    let bare = |skill: &Skill| {
        let (class, page, weapons) = Default::default();
        Skill { id: 0, class, page, weapons, ..skill.clone() }
    };
    for a in catalog().skills() {
        for b in catalog().skills() {
            assert_eq!(a.page == b.page, bare(a) == bare(b), "{} and {}", a.id, b.id);
        }
    }
}

/// Old links rely on the list of changes, so figures must not change without a new edition.
#[test]
fn figures_change_only_with_a_new_edition() {
    let compact = |file: &str| file.parse::<serde_json::Value>().unwrap().to_string();
    let files = [SKILLS_JSON, WEAPONS_JSON, MONSTERS_JSON].map(compact).concat();
    let advice = "see \"A new patch\" in docs/imports.md";
    assert_eq!((catalog().edition().number, checksum(&files)), (3, 3_684_862_797), "{advice}");
}
