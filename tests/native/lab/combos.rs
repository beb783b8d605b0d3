//! Chains of moves. The duel's move is live on its tick 2 alone.

use hitlens::lab::{Gap, Replay};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{duel, hits, scene, strike};
use crate::scenes::seeded;

/// `M` at tick 0, and `N` at tick 10, which lands on tick 12.
fn chain(changes: Value) -> Value {
    let mut all = json!({
        "a.acts": [{"move": "M"}, {"tick": 10, "move": "N"}],
        "m.frames": 12,
        "moves.1": {"name": "N", "frames": 20, "boxes": [strike(json!({"attack_row": 1}))]},
        "attacks.1": {"row": 1, "damage": 10, "hit_stun": 25, "block_stun": 15},
    });
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    duel(all)
}

fn told(changes: Value) -> String {
    Replay::new(scene(&chain(changes))).unwrap().explanation()
}

#[test]
fn the_headline_says_whether_the_defender_gets_a_turn() {
    for (changes, sentence) in [
        (json!({"attacks.0.hit_stun": 10}), "2 hits, 110 damage. It is a true combo."),
        (
            json!({"attacks.0.hit_stun": 1, "attacks.0.launch": true, "moves.1.boxes.0.potential": 1}),
            "It is a true combo.",
        ),
        (
            json!({"attacks.0.hit_stun": 9}),
            "It is not a combo: D is free on tick 12, and could guard or dodge.",
        ),
        (
            json!({"attacks.0.hit_stun": 3}),
            "D is free on ticks 6 to 12, and could guard, dodge or strike first with M.",
        ),
        (
            json!({"attacks.0.hit_stun": 9, "moves.1.boxes.0.level": "low"}),
            "and could crouch and guard or dodge.",
        ),
        (
            json!({"attacks.0.hit_stun": 9, "moves.1.boxes.0.type": "grab"}),
            "on tick 12, and could dodge.",
        ),
        (
            json!({"attacks.0.hit_stun": 10, "attacks.0.knockback": 900}),
            "It is not a combo: the 2nd move, N, does not land.",
        ),
        (
            json!({"moves.0.boxes.0.start": 30, "moves.0.boxes.0.end": 31}),
            "the 1st move, M, is cancelled by the next before it is active.",
        ),
        (
            json!({"attacks.0.hit_stun": 9, "d.guard": [5, 99]}),
            "1 hit, 100 damage. Left to run its course, it is not a combo",
        ),
        (json!({}), "To find out whether the hits combo, give the hit stun of attack row 0."),
    ] {
        let told = told(changes);
        assert!(told.contains(sentence), "{told}");
    }
    assert_eq!(scene(&duel(json!({}))).combo(), None);
}

#[test]
fn a_long_chain_does_not_run_on_for_the_sum_of_its_stuns() {
    let acts: Vec<_> = (0..5).map(|link| json!({"tick": link * 10, "move": "N"})).collect();
    let scene = scene(&chain(json!({"a.acts": acts})));
    let mut run = scene.start();
    run.finish().unwrap();
    let ticks = run.tick();
    // The last hit is on tick 42, and its stun lasts for 25.
    assert!((68..100).contains(&ticks), "{ticks}");
}

#[test]
fn frame_advantage_is_for_the_last_hit() {
    let advantage = |changes| scene(&chain(changes)).advantage().unwrap().sentence();
    assert!(advantage(json!({"attacks.0.hit_stun": 10})).starts_with("N: +8 on hit, -2 on block."));
    assert!(
        advantage(json!({"attacks.0.hit_stun": 10, "moves.1.boxes.0.x": 5000}))
            .starts_with("M: +1 on hit")
    );
}

#[test]
fn the_timeline_names_each_move() {
    let tracks = Replay::new(scene(&chain(json!({})))).unwrap().timeline(None);
    let names: Vec<_> = tracks[1]
        .bars
        .iter()
        .map(|bar| (bar.text.as_str(), bar.span.from, bar.span.until))
        .collect();
    assert_eq!(names, [("M", 0, 10), ("N", 10, 30)]);
    assert_eq!([&tracks[2].label, &tracks[3].label], ["M: box 1", "N: box 1"]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_free_ticks_are_those_on_which_a_guard_holds(links in prop::collection::vec((1..7i64, 0..16i64, 0..5i64, 8..18i64), 2..5)) {
        let mut file = duel(json!({"moves": [], "attacks": [], "a.acts": []}));
        let mut tick = 0;
        for (row, &(startup, hit_stun, hit_stop, wait)) in links.iter().enumerate() {
            let hit_box = strike(json!({"start": startup, "end": startup + 1, "attack_row": row}));
            let push = |list: &mut Value, item| list.as_array_mut().unwrap().push(item);
            push(&mut file["moves"], json!({"name": row.to_string(), "frames": 20, "boxes": [hit_box]}));
            push(&mut file["attacks"], json!({"row": row, "damage": 1, "hit_stun": hit_stun, "block_stun": 0, "hit_stop": hit_stop}));
            push(&mut file["fighters"][0]["acts"], json!({"tick": tick, "move": row.to_string()}));
            tick += wait + hit_stop;
        }
        let combo = scene(&file).combo().unwrap();
        let undefended = scene(&file).run().unwrap();
        let ticks: Vec<_> = hits(&undefended).iter().map(|hit| i64::from(hit.0)).collect();
        let mut hits_with_guard = |span: [i64; 2]| {
            file["fighters"][1]["guard"] = json!(span);
            scene(&file).run().unwrap().hits()
        };
        prop_assert_eq!(combo.is_true(), hits_with_guard([ticks[0] + 1, 1200]) == links.len());
        for pair in ticks.windows(2) {
            let gap = combo.gaps.iter().find(|gap| gap.last == pair[1]);
            let from = gap.map_or(pair[0] + 1, |gap| gap.first);
            prop_assert_eq!(hits_with_guard([from, pair[1] + 1]), ticks.len() - usize::from(gap.is_some()));
        }
        // With no hit stun, a guard holds even in the hit stop.
        if let Some(&Gap { first, .. }) = combo.gaps.first() {
            let hit = ticks.iter().rposition(|&tick| tick < first).unwrap();
            let (_, hit_stun, hit_stop, _) = links[hit];
            prop_assert_eq!(first, ticks[hit] + 1 + if hit_stun > 0 { hit_stop + hit_stun } else { 0 });
        }
    }
}
