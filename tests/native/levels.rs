//! A character's level, and the skill levels that follow from it.

use hitlens::catalog::{Job, catalog};
use hitlens::interaction::player::read_level;
use hitlens::internal::Character;
use hitlens::internal::next_point::next_gains;
use hitlens::targeting::Rules;

fn character(job: &str, level: Option<u32>) -> Character {
    let mut character = Character::of(Job::named(job).unwrap());
    character.level = level;
    character
}

fn level_in(character: &Character, skill: &str) -> u32 {
    character.skill_level(catalog().skill_named(skill).unwrap())
}

fn names(attacks: Vec<hitlens::AttackChoice>) -> Vec<&'static str> {
    let name = |id| catalog().skill(id).unwrap().name.as_str();
    attacks.iter().map(|attack| attack.skill.map_or("basic", name)).collect()
}

#[test]
fn a_skill_starts_as_high_as_its_own_jobs_points_allow() {
    let arrow_bomb = |level| level_in(&character("Hunter", level), "Arrow Bomb");
    assert_eq!([Some(29), Some(30), Some(33), Some(40), None].map(arrow_bomb), [0, 1, 10, 30, 30]);
    assert_eq!(level_in(&character("Warrior", Some(12)), "Slash Blast"), 6);
    assert_eq!(level_in(&character("Bandit", Some(31)), "Steal"), 0);
    assert_eq!(character("Rogue", Some(12)).range_passive(), 4);
    assert_eq!(level_in(&character("Hunter", Some(12)), "Rush"), 20);
}

#[test]
fn summaries_leave_out_what_is_not_learned_and_what_is_seldom_aimed() {
    let early = ["Arrow Blow", "Double Shot", "Power Knockback"];
    assert_eq!(
        names(character("Hunter", Some(29)).main_attacks()),
        [&early[..], &["basic"]].concat()
    );
    let hunter = character("Hunter", Some(33));
    assert_eq!(names(hunter.main_attacks()), [&["Arrow Bomb"], &early[..], &["basic"]].concat());
    assert!(names(hunter.attacks()).contains(&"Final Attack: Bow"));
    assert!(names(character("Archer", None).main_attacks()).contains(&"Three Snails"));
}

#[test]
fn a_level_that_was_set_wins_and_is_carried_in_the_text() {
    let mut hunter = character("Hunter", Some(12));
    hunter.set_skill_level(3101004, 30);
    hunter.set_range_passive(15);
    hunter.set_skill_level(3001001, 7);
    hunter.level = Some(13);
    assert_eq!([level_in(&hunter, "Arrow Bomb"), level_in(&hunter, "Arrow Blow")], [30, 10]);
    assert_eq!(hunter.to_string(), "310-bow.swordTS-15-lv13-3000001.15-3101004.30");
    assert_eq!(hunter.to_string().parse(), Ok(hunter.clone()));
    let crossbowman = Character::succeeding(Job::named("Crossbowman").unwrap(), &[&hunter]);
    assert_eq!((crossbowman.level, crossbowman.range_passive()), (Some(13), 15));
}

#[test]
fn a_character_stored_without_a_level_opens_as_it_was() {
    let text = "320-crossbow.crossBow-5-3201004.12";
    let stored = Character::read(text);
    assert_eq!(
        (stored.level, stored.range_passive(), level_in(&stored, "Iron Arrow")),
        (None, 5, 12)
    );
    assert_eq!(stored.to_string(), text);
}

#[test]
fn a_level_that_makes_no_sense_is_named() {
    for level in ["0", "201", "abc"] {
        let error = format!("310--15-lv{level}").parse::<Character>().unwrap_err().to_string();
        assert_eq!(
            error,
            format!("expected a character level from 1 to 200, but found \"lv{level}\"")
        );
        assert!(read_level(level).is_err());
    }
    assert_eq!([" 33 ", ""].map(read_level), [Ok(Some(33)), Ok(None)]);
}

#[test]
fn the_next_point_is_the_next_that_adds_reach_or_targets() {
    let lines = |character: Character| -> Vec<String> {
        let gains = next_gains(&character, Rules::RELEASE).into_iter();
        gains.map(|gain| format!("{}: {} {}", gain.when(), gain.title, gain.effect)).collect()
    };
    let mut spearman = character("Spearman", None);
    assert_eq!(lines(spearman.clone()), [""; 0]);
    spearman.set_skill_level(1301005, 8);
    assert_eq!(lines(spearman), ["With 3 more points: Rush 11 reaches 20 px farther"]);
    assert_eq!(lines(character("Hunter", Some(29))), ["At level 30: Arrow Bomb 1 can be learned"]);
    assert_eq!(
        [lines(character("Hunter", Some(33))), lines(character("Archer", Some(11)))].concat(),
        [
            "At level 35: Arrow Bomb 16 splashes 20 px farther",
            "At level 12: The Eye of Amazon 5 takes your shots 5 px farther",
            "At level 13: Power Knockback 8 hits 1 more monster"
        ]
    );
}
