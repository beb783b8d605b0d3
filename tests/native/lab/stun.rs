//! Who acts first. The duel's move is live on tick 2 alone.

use hitlens::lab::MaybeTicks::Known;
use hitlens::lab::{Advantage, Punish, Replay, Scene};
use serde_json::{Value, json};

use super::duel;

/// The move lasts 12 ticks, so 9 follow its hit. The defender's own answer is live on its tick 1.
fn exchange(row: Value, answer_at: Option<i64>) -> Scene {
    let mut file = duel(json!({"m.frames": 12}));
    let answer = json!({"start": 1, "end": 2, "x": 1000, "half_width": 50, "half_height": 50, "attack_row": 1});
    file["moves"].as_array_mut().unwrap().push(json!({"name": "Answer", "boxes": [answer]}));
    file["attacks"][0] = row;
    file["fighters"][1]["acts"] =
        answer_at.iter().map(|tick| json!({"tick": tick, "move": "Answer"})).collect();
    Scene::from_file(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_move_that_falls_due_in_a_stun_waits_for_it() {
    for (row, tick) in
        [(json!({}), 4), (json!({"hit_stun": 5}), 9), (json!({"hit_stun": 5, "hit_stop": 3}), 12)]
    {
        let log = exchange(row, Some(3)).run().unwrap();
        assert_eq!(log.events.iter().find(|event| event.attacker == "D").unwrap().tick, tick);
    }
}

#[test]
fn advantage_is_the_stun_less_what_is_left_of_the_move_whatever_the_hit_stop() {
    for (block_stun, on_block, punish) in
        [(4, -5, Punish::Lands(3)), (7, -2, Punish::Lands(0)), (8, -1, Punish::TooSlow(1))]
    {
        for hit_stop in [0, 6] {
            let row = json!({"hit_stun": 12, "block_stun": block_stun, "hit_stop": hit_stop});
            let punish = Some((punish, "Answer".into()));
            let expected = Advantage {
                attack: "M".into(),
                on_hit: Some(Known(3)),
                on_block: Some(Known(on_block)),
                punish,
                missing: Vec::new(),
            };
            assert_eq!(exchange(row, None).advantage(), Some(expected));
        }
    }
    assert_eq!(exchange(json!({}), None).advantage(), None);
}

#[test]
fn a_roll_is_safe_only_in_its_dodge_frames_or_by_getting_away() {
    for (dodge, travel, hits) in [([2, 4], 0, 0), ([3, 5], 0, 1), ([0, 2], 0, 1), ([0, 2], -900, 0)]
    {
        let mut file = duel(json!({"d.acts": [{"move": "Roll"}]}));
        let roll = json!({"name": "Roll", "frames": 9, "dodge": dodge, "travel": travel});
        file["moves"].as_array_mut().unwrap().push(roll);
        let scene = Scene::from_file(file.to_string().as_bytes()).unwrap();
        assert_eq!(scene.run().unwrap().hits(), hits, "{dodge:?} {travel}");
    }
}

#[test]
fn a_slower_move_is_named_if_the_fastest_falls_short() {
    let mut file = json!(exchange(json!({"block_stun": 1}), None));
    let short = json!({"start": 0, "end": 1, "x": 100, "half_width": 50, "half_height": 50});
    file["moves"].as_array_mut().unwrap().push(json!({"name": "Short", "boxes": [short]}));
    let advantage = Scene::from_file(file.to_string().as_bytes()).unwrap().advantage().unwrap();
    assert_eq!(advantage.punish, Some((Punish::Lands(6), "Answer".into())));
}

#[test]
fn a_guard_during_the_fighters_own_move_is_pointed_out() {
    for (guard, is_said) in [([1, 20], true), ([3, 20], false)] {
        let replay = Replay::new(super::scene(&duel(json!({"a.guard": guard})))).unwrap();
        assert_eq!(replay.explanation().contains("during the fighter's own move"), is_said);
    }
}

fn advantage_of(changes: Value) -> String {
    super::scene(&duel(changes)).advantage().unwrap().sentence()
}

#[test]
fn an_unknown_stun_or_recovery_is_asked_for() {
    let row = json!({"damage": 1, "hit_stun": 14, "block_stun": 9});
    let rowless = super::strike(json!({"start": 5, "end": 6, "id": 2, "attack_row": 3}));
    let proximity = super::strike(json!({"start": 0, "end": 25, "type": "proximity"}));
    let no_recovery =
        "M: unknown on hit, unknown on block. To work it out, give the move's recovery.";
    for (changes, sentence) in [
        (json!({"attacks.0": row}), no_recovery),
        (json!({"attacks.0": row, "m.boxes.1": proximity}), no_recovery),
        (
            json!({"attacks.0": row, "m.frames": 25, "m.boxes.1": rowless}),
            "M: unknown on hit, unknown on block. To work it out, give the hit stun of attack row 3 \
             and the block stun of attack row 3.",
        ),
        (
            json!({"attacks.0.hit_stun": 14, "m.frames": 12}),
            "M: +5 on hit, unknown on block. To work it out, give the block stun of attack row 0.",
        ),
    ] {
        assert_eq!(advantage_of(changes), sentence);
    }
}

#[test]
fn a_stun_of_zero_is_known_and_is_saved() {
    let scene = exchange(json!({"hit_stun": 12, "block_stun": 0}), None);
    assert_eq!(scene.advantage().unwrap().on_block, Some(Known(-9)));
    assert_eq!(Scene::from_file(scene.to_file().as_bytes()).unwrap(), scene);
}

#[test]
fn a_move_that_follows_an_unknown_stun_is_pointed_out() {
    for (row, answer_at, is_said) in [
        (json!({}), Some(3), true),
        (json!({}), None, false),
        (json!({"hit_stun": 5, "row": 0}), Some(3), false),
    ] {
        let told = Replay::new(exchange(row, answer_at)).unwrap().explanation();
        assert_eq!(told.contains("a stun whose length is unknown"), is_said, "{told}");
    }
}

#[test]
fn a_scene_lasts_through_every_hit_stop() {
    let row = json!({"damage": 1, "hit_stun": 12, "block_stun": 8, "hit_stop": 9});
    let changes = json!({"attacks.0": row, "m.hit_once": false, "m.frames": 16, "b.end": 10});
    assert_eq!(super::log(changes.clone()).hits(), 8);
    assert!(advantage_of(changes).starts_with("M: +6 on hit, +2 on block."));
}
