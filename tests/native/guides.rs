//! Each guide's scene shows its miss, and its fix.

use hitlens::catalog::{Job, catalog};
use hitlens::internal::guides::{Clue, guides};
use hitlens::internal::likely_guide::likely_guide;
use hitlens::internal::{Character, Keyword};
use hitlens::targeting::Rules;
use hitlens::{AttackChoice, Verdict, words};

use crate::scenes::{answer_under, every_rule_set, verdicts_of};

#[test]
fn each_misses_for_its_own_reason_and_its_fix_works_and_neither_is_hedged_under_any_switches() {
    let missed = guides().iter().map(|guide| {
        verdicts_of(&answer_under(&guide.scenario, Rules::RELEASE))[guide.missed].keyword()
    });
    assert!(
        missed.eq(["outside", "blocked", "blocked", "cut", "cut", "outside", "outside", "outside"])
    );
    for guide in guides() {
        assert!(guide.concerns(&guide.scenario.attack), "{}", guide.key);
        for rules in every_rule_set() {
            let fixed = verdicts_of(&answer_under(&guide.fixed(), rules));
            assert_eq!(fixed[guide.missed], Verdict::Hit, "{} under {rules}", guide.key);
            for scene in [&guide.scenario, &guide.fixed()] {
                assert_eq!(words::disputes(&answer_under(scene, rules)), [], "{}", guide.key);
            }
        }
    }
}

#[test]
fn an_attack_is_linked_only_to_the_ways_that_it_can_miss() {
    let count = |attack| guides().iter().filter(|guide| guide.concerns(&attack)).count();
    let (rush, magic_claw) = (AttackChoice::skill(1101005), AttackChoice::skill(2001003));
    assert_eq!([rush, magic_claw, AttackChoice::basic("bow")].map(count), [4, 5, 8]);
}

#[test]
fn three_answers_lead_to_the_guide_that_the_attack_can_miss_by() {
    use Clue::*;
    let guide = |skill: &str, clues: [Clue; 3]| {
        let attack = AttackChoice::skill(catalog().skill_named(skill).unwrap().id);
        likely_guide(&attack, Rules::RELEASE, &clues).map(|guide| guide.key.as_str())
    };
    assert_eq!(guide("Arrow Blow", [Close, Clear, Alone]), Some("too-close"));
    assert_eq!(guide("Arrow Blow", [Below, Clear, Crowd]), Some("shooting-down"));
    assert_eq!(guide("Arrow Blow", [Ahead, Slope, Alone]), Some("on-a-slope"));
    assert_eq!(guide("Arrow Blow", [Ahead, Wall, Alone]), Some("behind-a-wall"));
    assert_eq!(guide("Power Strike", [Above, Clear, Alone]), Some("on-the-ledge-above"));
    assert_eq!(guide("Power Strike", [Below, Clear, Alone]), Some("too-low-or-too-high"));
    assert_eq!(guide("Slash Blast", [Close, Clear, Crowd]), Some("too-many-monsters"));
    // A swing is stopped by no slope, but can pass over a monster that is down one.
    assert_eq!(guide("Power Strike", [Ahead, Slope, Alone]), Some("too-low-or-too-high"));
    // A swing passes through a wall, and has no gap in front of it.
    assert_eq!(guide("Power Strike", [Ahead, Wall, Alone]), Some("too-far"));
    assert_eq!(guide("Power Strike", [Close, Clear, Alone]), None);
}

#[test]
fn a_guide_with_any_class_s_attack_shows_a_miss_and_then_a_hit() {
    let mut attacks = Vec::new();
    for attack in Job::playable().flat_map(|job| Character::of(job).main_attacks()) {
        if !attacks.contains(&attack) {
            attacks.push(attack);
        }
    }
    for attack in &attacks {
        for clue in [Clue::Ahead, Clue::Above, Clue::Below, Clue::Flying, Clue::Slope, Clue::Crowd]
        {
            assert!(
                likely_guide(attack, Rules::RELEASE, &[clue]).is_some(),
                "{clue:?}: {attack:?}"
            );
        }
    }
    for (attack, guide) in
        attacks.iter().flat_map(|one| guides().iter().map(move |guide| (one, guide)))
    {
        let Some(retold) = guide.retold(attack, Rules::RELEASE) else { continue };
        assert_eq!(&retold.miss.attack, attack);
        let is_hit = |scenario| {
            verdicts_of(&answer_under(scenario, Rules::RELEASE))[retold.missed] == Verdict::Hit
        };
        assert!(!is_hit(&retold.miss) && is_hit(&retold.fixed), "{}: {attack:?}", guide.key);
    }
}
