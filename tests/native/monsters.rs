//! The monsters' pages, and attacks side by side.

use hitlens::catalog::{Job, catalog};
use hitlens::internal::matchup::Matchup;
use hitlens::internal::monster_list::{MonsterFilter, find, homes};
use hitlens::internal::search::Index;
use hitlens::internal::{Character, side_by_side};
use hitlens::targeting::Rules;

fn names(text: &str, filter: MonsterFilter) -> Vec<&'static str> {
    find(text, filter).into_iter().map(|kind| kind.name.as_str()).collect()
}

#[test]
fn each_ordinary_monster_has_a_page_of_its_own_and_copies_have_none() {
    for kind in catalog().monsters() {
        let sharers = catalog().monsters().iter().filter(|other| other.page == kind.page).count();
        assert_eq!(sharers == 1, kind.is_ordinary(), "{}", kind.name);
        assert!(kind.hp > 0, "{}", kind.name);
    }
}

#[test]
fn the_list_filters_and_folds_copies_into_their_originals() {
    let any = MonsterFilter::default();
    assert_eq!(names("stirge", any), ["Stirge", "Golden Stirge"]);
    assert_eq!(names("super slime", any), ["Slime"]);
    assert_eq!(names("", MonsterFilter { level: Some(22), only_flying: true, ..any }), ["Stirge"]);
    assert!(find("", MonsterFilter { only_undead: true, ..any }).iter().all(|kind| kind.undead));
    let found = Index::new(&Character::default(), Rules::RELEASE).find("stump");
    assert_eq!(found[0].path, "monsters/stump/");
    let snail = homes(catalog().monster_named("Snail").unwrap());
    assert_eq!((snail[0].0.name.as_str(), snail[0].1), ("Snail Hunting Ground I", 40));
}

#[test]
fn an_attack_that_passes_over_a_monster_or_ignores_it_is_called_out() {
    let warnings = |job: &str, monster: &str| -> Vec<String> {
        let character = Character::of(Job::named(job).unwrap());
        let all =
            Matchup::all(&character, Rules::RELEASE, catalog().monster_named(monster).unwrap());
        all.iter().filter_map(|one| Some(format!("{}: {}", one.name(), one.warning()?))).collect()
    };
    assert_eq!(warnings("Cleric", "Stump"), ["Heal: Hits only the undead"]);
    assert!(warnings("Hunter", "Snail").contains(&"Bow: Only as a swing at arm's length".into()));
}

#[test]
fn two_attacks_are_compared_in_a_sentence() {
    let sentence = |keys: &str| {
        let pair = side_by_side::read(keys).unwrap().try_into().unwrap();
        side_by_side::sentence(pair, &Character::default(), Rules::RELEASE)
    };
    assert_eq!(
        [sentence("spear.spear-polearm.poleArm"), sentence("spear.spear-1301005")],
        [
            "Spear and polearm reach equally far: 133 px.",
            "Rush reaches 87 px farther than spear: 220 px against 133. Spear reaches 75 px higher. Rush hits 5 more monsters."
        ]
    );
    assert!(side_by_side::read("spear.spear-nope").unwrap_err().to_string().contains("\"nope\""));
}
