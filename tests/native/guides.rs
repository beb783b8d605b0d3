//! Each guide's scene shows its miss, and its fix.

use hitlens::internal::Keyword;
use hitlens::internal::guides::guides;
use hitlens::targeting::Rules;
use hitlens::{AttackChoice, Verdict, words};

use crate::scenes::{answer_under, every_rule_set, verdicts_of};

#[test]
fn each_misses_for_its_own_reason_and_its_fix_works_and_neither_is_hedged_under_any_switches() {
    let missed = guides().iter().map(|guide| {
        verdicts_of(&answer_under(&guide.scenario, Rules::RELEASE))[guide.missed].keyword()
    });
    assert!(missed.eq(["outside", "blocked", "blocked", "cut", "cut", "outside", "outside"]));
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
    assert_eq!([rush, magic_claw, AttackChoice::basic("bow")].map(count), [3, 4, 7]);
}
