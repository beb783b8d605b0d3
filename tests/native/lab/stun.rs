//! Who acts first. The duel's move is live on tick 2 alone.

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
            let expected =
                Advantage { attack: "M".into(), on_hit: Some(3), on_block: Some(on_block), punish };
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
