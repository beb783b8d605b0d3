//! The switches, in the engine, in files and links, and in what is said about them.

use hitlens::internal::presets::presets;
use hitlens::internal::trials::trial;
use hitlens::targeting::{Rules, Switch};
use hitlens::{Scenario, link, words};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::scenes::{answer, answer_under, every_rule_set, scenario, scene, seeded, verdicts_of};

fn at_arms_length(skill: &str, rules: Value) -> Value {
    json!({"version": 1, "rules": rules, "attack": {"skill": skill}, "monsters": [{"monster": 6, "x": 60, "y": 0}, {"monster": 6, "x": 200, "y": 0}]})
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exactly_the_switches_that_change_a_verdict_are_named(file in scene(6), rules in select(every_rule_set())) {
        let ours = answer_under(&scenario(&file), rules);
        let disputes = words::disputes(&ours);
        let (_, cause) = words::headline(&ours);
        prop_assert!(!cause.contains("disagree") && !cause.contains("may well"));
        prop_assert_eq!(disputes.is_empty(), words::certainty_summary(&ours).is_none());
        for &switch in Switch::VARIANTS {
            let theirs = answer_under(ours.scenario(), rules.with(switch, !rules.has(switch)));
            let pairs: Vec<_> = verdicts_of(&ours).into_iter().zip(verdicts_of(&theirs)).collect();
            for (monster, &(here, there)) in pairs.iter().enumerate() {
                let named = ours.switches_that_decide(monster).contains(&(switch, there));
                prop_assert_eq!(named, here != there);
            }
            if pairs.iter().any(|(here, there)| here != there) {
                prop_assert!(disputes.iter().any(|dispute| dispute.switch == switch));
            }
        }
    }

    #[test]
    fn a_cropped_scene_keeps_its_hits_and_doubts_under_any_switches(file in scene(8), rules in select(every_rule_set())) {
        let whole = scenario(&file);
        let [whole, cropped] = [&whole, &whole.cropped().unwrap()].map(|one| answer_under(one, rules));
        prop_assert_eq!(words::certainty_summary(&whole), words::certainty_summary(&cropped));
        prop_assert_eq!(whole.trace().hits.len(), cropped.trace().hits.len());
        prop_assert!((whole.odds().expected_hits - cropped.odds().expected_hits).abs() < 1e-9);
    }
}

#[test]
fn each_switch_decides_its_example_and_its_trial_and_is_in_the_manual() {
    for &switch in Switch::VARIANTS {
        let example = presets().iter().find(|preset| preset.switch() == Some(switch));
        for scene in [&example.expect("its example is a preset").scenario, &trial(switch).scenario]
        {
            let [first, second] =
                [false, true].map(|on| answer_under(scene, Rules::RELEASE.with(switch, on)));
            assert_ne!(verdicts_of(&first), verdicts_of(&second), "{switch:?}");
            let is_named =
                |monster| first.switches_that_decide(monster).iter().any(|(one, _)| *one == switch);
            assert!((0..scene.monsters.len()).any(is_named), "{switch:?}");
        }
        let row = format!("| `{}` | `{}`", <&str>::from(switch), switch.positions()[0]);
        assert!(include_str!("../../docs/rules.md").contains(&row), "docs/rules.md lacks {row}");
    }
}

#[test]
fn every_combination_survives_a_file_a_link_and_an_address() {
    for rules in every_rule_set() {
        let mut scene = scenario(&at_arms_length("Iron Arrow", Value::Null));
        scene.rules = rules;
        assert_eq!(Scenario::from_file(scene.to_file().as_bytes()).unwrap(), scene);
        assert_eq!(
            link::read(&link::write(&scene, link::LOCAL_SITE).unwrap()).unwrap().scenario,
            scene
        );
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn switches_are_read_as_people_type_them_and_a_mistake_is_placed() {
    let read = |rules| Scenario::from_file(at_arms_length("Rush", rules).to_string().as_bytes());
    let all = json!({"Shot": " CONE", "cone": "banded", "order": "nearest", "extend": "any", "check_from": "chest", "too_close": null});
    assert_eq!(read(all).unwrap().rules, Rules::BANDS);
    assert_eq!(read(json!({})).unwrap().rules, Rules::RELEASE);
    let problem = |rules| read(rules).unwrap_err().to_string();
    assert_eq!(
        problem(json!({"shot": "banded"})),
        r#"rules.shot: expected line or cone, but found "banded""#
    );
    assert!(problem(json!({"close": "swings"})).starts_with("rules: expected shot, cone, order"));
}

#[test]
fn the_chip_opens_both_accounts_of_a_skill_at_arms_length_and_of_an_arrow_at_a_snail() {
    let close = answer(&at_arms_length("Iron Arrow", Value::Null));
    assert_eq!(words::headline(&close).0, "2 of 2 hit.");
    assert!(words::disputes(&close)[0].accounts[1].ends_with("Then #2 Stump is not reached."));
    let snail = json!({"version": 1, "attack": {"weapon": "bow"}, "monsters": [{"monster": 2, "x": 200, "y": 0}]});
    assert_eq!(
        words::disputes(&answer(&snail))[0].accounts,
        [
            "A thin line, 28 px above your feet (OSMS). This is what is shown: the Snail is not reached.",
            "A cone (MeowDB). Then the Snail is hit."
        ]
    );
}

#[test]
fn a_swing_takes_one_target_with_no_splash_and_final_attack_never_swings() {
    let hits =
        |skill| answer(&at_arms_length(skill, json!({"too_close": "swings"}))).trace().hits.clone();
    assert_eq!(["Arrow Bomb", "Double Shot"].map(hits), [[0], [0]]);
    let cause =
        |skill| words::headline(&answer(&at_arms_length(skill, json!({"too_close": "swings"})))).1;
    assert_eq!(
        ["Lucky Seven", "Final Attack: Bow"].map(|skill| cause(skill).contains("becomes a swing")),
        [true, false]
    );
}

#[test]
fn the_odds_of_a_skill_that_may_swing_count_the_weapons_animations() {
    // At 14 px only the crossbow's stab meets the Stump, and its swing leaves the arrow to fly.
    let mut file = at_arms_length("Iron Arrow", json!({"too_close": "swings"}));
    file["monsters"][0]["x"] = json!(14);
    let chances: Vec<_> = answer(&file).odds().monsters.iter().map(|one| one.chance).collect();
    assert_eq!(chances, [0.5, 0.5]);
}

#[cfg(feature = "cli")]
#[test]
fn the_command_takes_switches_and_reports_them() {
    let file = at_arms_length("Iron Arrow", Value::Null).to_string();
    let run =
        |more: &[&str]| crate::cli::hitlens(&[&["explain", "-", "--json"], more].concat(), &file);
    let json = |more| serde_json::from_str::<Value>(&run(more).unwrap()).unwrap();
    assert_eq!(json(&[])["monsters"][1]["other_switches"], json!({"too_close": "outside"}));
    let swung = json(&["--rules", "too_close=swings"]);
    assert_eq!((&swung["rules"], &swung["hits"]), (&json!({"too_close": "swings"}), &json!([0])));
    let refusal = crate::cli::hitlens(&["odds", "-", "--rules", "shot=wide"], "");
    assert!(refusal.unwrap_err().contains("expected line or cone"));
}
