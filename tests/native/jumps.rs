//! Attacks in a jump, and jumps among the fixes.

use hitlens::analysis::Change;
use hitlens::catalog::player_figures;
use hitlens::{Answer, Scenario, Verdict, link, words};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::{answer, scenario, scene, seeded, verdicts, verdicts_of};

fn stump_at(attack: Value, x: i32, height: i32, jump: i32) -> Value {
    json!({
        "version": 1,
        "player": {"x": 0, "y": 0, "jump": jump},
        "attack": attack,
        "monsters": [{"monster": "Stump", "x": x, "y": -height}],
        "terrain": [{"kind": "platform", "from": [-400, 0], "to": [600, 0]}],
    })
}

fn jump_fixes(file: &Value) -> Vec<String> {
    let fixes = answer(file).fixes(0).into_iter();
    let jumps =
        fixes.filter(|fix| matches!(fix.change(), Change::Stand(stance) if stance.jump > 0));
    jumps.map(|fix| fix.description().to_owned()).collect()
}

#[test]
fn a_jump_rises_77_px_and_93_with_haste() {
    let figures = player_figures();
    assert_eq!(
        [figures.plain_jump(), figures.hasted_jump(), figures.highest_jump()],
        [77, 93, 110]
    );
}

#[test]
fn a_stump_17_px_too_high_is_offered_a_jump_with_its_span() {
    let spear = json!({"weapon": "spear"});
    let file = stump_at(spear.clone(), 90, 142, 0);
    assert_eq!(words::reason(&answer(&file), 0), "17 px too high");
    assert_eq!(jump_fixes(&file), ["Jump, and attack when 18 to 77 px up, which is the top"]);
    let at = |jump| verdicts(&stump_at(spear.clone(), 90, 142, jump))[0];
    assert_eq!([17, 18, 77].map(at), [Verdict::Outside, Verdict::Hit, Verdict::Hit]);
}

#[test]
fn a_step_or_haste_is_added_only_where_a_jump_needs_it() {
    let far = jump_fixes(&stump_at(json!({"weapon": "spear"}), 200, 142, 0));
    assert!(far[0].starts_with("Step ") && far[0].contains("px right. Jump, and"), "{far:?}");
    assert_eq!(jump_fixes(&stump_at(json!({"weapon": "spear"}), 90, 210, 0)), [""; 0]);
    let stab = json!({"skill": "Double Stab"});
    let highest =
        scenario(&stump_at(stab.clone(), 0, 0, 0)).reach().unwrap().above_jumping.unwrap();
    let hasted = jump_fixes(&stump_at(stab, 50, highest + 2, 0));
    assert!(hasted[0].starts_with("Jump with Haste"), "{hasted:?}");
}

#[test]
fn a_ceiling_cuts_the_jump_short() {
    let mut file = stump_at(json!({"weapon": "spear"}), 90, 142, 0);
    let ceiling = json!({"kind": "foothold", "from": [30, -40], "to": [-30, -40]});
    file["terrain"].as_array_mut().unwrap().push(ceiling);
    assert_eq!(jump_fixes(&file), ["Jump, and attack when 18 to 39 px up"]);
}

#[test]
fn an_attack_that_cannot_be_used_in_the_air_stays_on_the_floor_and_says_so() {
    for (attack, name) in
        [(json!({"skill": "Iron Arrow"}), "Iron Arrow"), (json!({"weapon": "bow"}), "A bow shot")]
    {
        assert_eq!(jump_fixes(&stump_at(attack.clone(), 200, 60, 0)), [""; 0]);
        let jumping = answer(&stump_at(attack, 200, 60, 60));
        assert_eq!(verdicts_of(&jumping), [Verdict::Outside]);
        let remark = format!("{name} cannot be used in a jump. You attack from the floor.");
        assert!(words::explanation(&jumping).contains(&remark));
    }
    let unknown = stump_at(json!({"skill": "Three Snails"}), 100, 90, 0);
    assert_eq!(jump_fixes(&unknown), [""; 0]);
    let unknown = answer(&stump_at(json!({"skill": "Three Snails"}), 100, 90, 77));
    assert_eq!(verdicts_of(&unknown), [Verdict::Hit]);
    assert_eq!(
        words::remarks(&unknown),
        ["Nobody knows whether Three Snails can be used in a jump."]
    );
}

#[test]
fn walls_count_by_the_group_of_the_floor_that_was_left() {
    let under = |own_group: u32| {
        let mut file = stump_at(json!({"skill": "Lucky Seven"}), 150, 60, 60);
        file["terrain"] = json!([
            {"kind": "foothold", "from": [-99, 0], "to": [99, 0], "group": own_group},
            {"kind": "foothold", "from": [-20, -40], "to": [20, -40], "group": 2},
            {"kind": "foothold", "from": [80, 0], "to": [80, -200], "group": 1},
        ]);
        verdicts(&file)[0]
    };
    assert_eq!([1, 2].map(under), [Verdict::Blocked, Verdict::Hit]);
}

#[test]
fn a_jump_that_makes_no_sense_is_named() {
    for jump in [json!(-5), json!(111), json!("high"), json!(4_000_000_000_u32)] {
        let file = json!({"version": 1, "player": {"jump": jump}, "attack": {"weapon": "spear"}});
        let error = Scenario::from_file(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("player.jump: "), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_jump_is_the_same_attack_from_higher_up_and_survives_links(mut file in scene(6), jump in 1..=110_u32) {
        file["terrain"] = json!([]);
        let mut jumping = scenario(&file);
        let mut raised = jumping.clone();
        jumping.player.jump = jump;
        let opened = link::read(&link::payload(&jumping).unwrap()).unwrap().scenario;
        prop_assert_eq!(&opened, &jumping);
        let cropped = Answer::new(jumping.cropped().unwrap()).unwrap();
        let jumping = Answer::new(jumping).unwrap();
        prop_assert_eq!(cropped.trace().hits.len(), jumping.trace().hits.len());
        if !words::remarks(&jumping).concat().contains("from the floor") {
            raised.player.feet.y -= jump as i32;
        }
        prop_assert_eq!(verdicts_of(&jumping), verdicts_of(&Answer::new(raised).unwrap()));
    }
}

#[test]
fn each_compared_attack_is_made_from_its_own_height() {
    let compared = |attack: &str, other: &str| {
        answer(
            &json!({"version": 1, "player": {"x": 0, "y": 0, "jump": 60}, "attack": {"weapon": attack},
            "compare": [{"weapon": other}], "monsters": [{"monster": "Stump", "x": 90, "y": -150}]}),
        )
    };
    let (spear_first, bow_first) = (compared("spear", "bow"), compared("bow", "spear"));
    assert_eq!([spear_first.trace().hits.len(), spear_first.compared()[0].hits.len()], [1, 0]);
    assert_eq!([bow_first.trace().hits.len(), bow_first.compared()[0].hits.len()], [0, 1]);
}
