//! What the sandbox's panels say agrees with the engine under any rules.

use hitlens::editor::sandbox::Panel;
use hitlens::editor::sandbox::rows::Row;
use hitlens::link::CHAT_CHARS;
use hitlens::targeting::{Rules, Switch};
use hitlens::{Answer, words};
use proptest::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::editor::sandbox_of;
use crate::scenes::{answer, answer_under, attack, scenario, scene, seeded, verdicts, verdicts_of};

fn monsters(places: &[(u32, i32)]) -> Vec<Value> {
    places.iter().map(|(id, x)| json!({"monster": id, "x": x, "y": 0})).collect()
}

pub fn rows(file: &Value, panel: Panel) -> Vec<Row> {
    let mut editor = sandbox_of(file);
    (editor.tools.panel, editor.tools.lists_only_in_reach) = (panel, true);
    editor.table().rows(&editor.shown, &[], |_| false).iter().map(|row| (**row).clone()).collect()
}

/// Under each source's rules, and with each switch flipped alone.
fn under_other_rules(file: &Value) -> Vec<Answer> {
    let ours = scenario(file).rules;
    let flipped = Switch::VARIANTS.iter().map(|&switch| ours.with(switch, !ours.has(switch)));
    let all = flipped.chain([Rules::RELEASE, Rules::BANDS]);
    all.map(|rules| answer_under(&scenario(file), rules)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_sources_are_said_to_agree_only_if_they_do_for_every_attack(mut file in scene(6), compared in attack()) {
        let mut alone = file.clone();
        alone["attack"] = compared.clone();
        let agrees = [&file, &alone].iter().all(|file| {
            under_other_rules(file).iter().all(|other| verdicts_of(other) == verdicts(file))
        });
        file["compare"] = json!([compared]);
        prop_assert_eq!(words::certainty_summary(&answer(&file)).is_none(), agrees);
        prop_assert_eq!(rows(&file, Panel::Sure).iter().all(|row| row.evidence.contains("sources agree") || !row.heading.is_disputed), agrees);
    }

    #[test]
    fn the_odds_list_everyone_with_a_chance_and_mark_what_other_rules_change(file in scene(18)) {
        let others: Vec<_> = under_other_rules(&file).iter().map(Answer::odds).collect();
        let rows = rows(&file, Panel::Odds);
        for (monster, ours) in answer(&file).odds().monsters.iter().enumerate() {
            let row = rows.iter().find(|row| row.heading.monster == monster);
            let mut theirs = others.iter().map(|odds| odds.monsters[monster].chance);
            prop_assert!(row.is_some() || ours.chance + theirs.clone().sum::<f64>() == 0.0);
            prop_assert_eq!(row.is_some_and(|row| row.heading.is_disputed), theirs.any(|theirs| (ours.chance - theirs).abs() > 1e-9));
        }
    }
}

#[test]
fn a_chance_that_the_sources_differ_on_gives_both() {
    let file = json!({"version": 1, "attack": {"skill": "Slash Blast"}, "monsters": monsters(&[(6, 60), (6, 125), (6, 160)])});
    let table = words::odds_table(&answer(&file), &answer(&file).odds());
    assert!(table.contains("80%") && table.contains("100% under MeowDB's rules"), "{table}");
}

#[test]
fn an_animation_that_is_never_drawn_is_named_under_the_headline() {
    let file = json!({"version": 1, "attack": {"weapon": "wand", "action": "swingOF"}, "monsters": monsters(&[(6, 140)])});
    let (outcome, _) = words::headline(&answer(&file));
    assert_eq!((outcome.as_str(), answer(&file).odds().expected_hits), ("1 of 1 hit.", 0.0));
    assert!(words::remarks(&answer(&file))[0].ends_with("so the odds leave it out."));
}

#[test]
fn a_row_gives_its_place_in_the_queue_when_that_is_not_its_number() {
    let file = json!({"version": 1, "attack": {"skill": "Energy Bolt"}, "monsters": monsters(&[(6, 250), (6, 150)])});
    assert!(rows(&file, Panel::Why)[1].evidence.starts_with("1st in the queue"));
}

#[test]
fn places_to_stand_among_stand_ins_say_so() {
    let monster = json!({"boxes": [[-25, -50, 25, 0]], "assumed": true, "x": 90, "y": 0});
    let answer: Answer =
        answer(&json!({"version": 1, "attack": {"weapon": "spear"}, "monsters": [monster]}));
    let spots = answer.scenario().scene().unwrap().spots().unwrap();
    assert!(words::spots_table(&answer, &spots).contains("Every body is a stand-in"));
}

#[test]
fn text_for_chat_keeps_any_link_that_fits() {
    let answer = answer(
        &json!({"version": 1, "attack": {"weapon": "spear"}, "monsters": monsters(&[(6, 90); 30])}),
    );
    for (length, fits) in [(1700, true), (1990, false)] {
        let link = "x".repeat(length);
        let text = words::chat_text(&answer, Some(&link));
        assert_eq!((text.contains(&link), text.chars().count() <= CHAT_CHARS), (fits, true));
    }
}

#[test]
fn text_for_chat_has_the_caption_and_as_much_of_the_note_as_fits() {
    let mut file = crate::stories::story();
    file["note"] = json!("Seen in Perion.\n```Twice.");
    let text = words::chat_text(&answer(&file), Some("LINK"));
    assert!(text.contains("though they are all in range.\nSeen in Perion.\n'''Twice.\n"), "{text}");
    file["note"] = json!("word ".repeat(400));
    let text = words::chat_text(&answer(&file), Some("LINK"));
    assert!(text.chars().count() <= CHAT_CHARS && text.ends_with("LINK"));
    assert!(["all in range.\nword word", "…\n", "blocked"].iter().all(|part| text.contains(part)));
}

#[test]
fn the_labs_shared_text_has_the_note() {
    let example = hitlens::lab::presets()[0].before();
    let mut file: serde_json::Value = serde_json::from_str(&example.to_file()).unwrap();
    file["note"] = json!("Seen in round 2.");
    let scene = hitlens::lab::Scene::from_file(file.to_string().as_bytes()).unwrap();
    let text = hitlens::lab::Replay::new(scene).unwrap().shared_text();
    assert!(text.ends_with("\n\nSeen in round 2.\n"), "{text}");
}
