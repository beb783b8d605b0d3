use hitlens::internal::Keyword;
use hitlens::{Verdict, words};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::*;

fn cases() -> Vec<Value> {
    list(&serde_json::from_str::<Value>(include_str!("../fixtures/targeting.json")).unwrap()["scenarios"]).to_vec()
}

#[test]
fn worked_cases() {
    assert_eq!(cases().len(), 61);
    for case in cases() {
        let found: Vec<_> = verdicts(&case["scenario"]).into_iter().map(Verdict::keyword).collect();
        assert_eq!(
            (json!(found), json!(answer(&case["scenario"]).trace().hits)),
            (case["verdicts"].clone(), case["hits"].clone()),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn the_words_give_the_evidence() {
    let expected = [
        ("a crowd behind a wall eats Iron Arrow", "0 of 7 hit. The wall took all 6 slots."),
        ("a crowd behind a wall eats Iron Arrow", "7th of 7 candidates, and Iron Arrow takes 6"),
        ("a crowd behind a wall eats Iron Arrow", "the wall is in the way"),
        ("one shared column is overlap", "overlaps the attack by 1 px across and 45 px in height"),
        (
            "touching the front edge is not overlap",
            "it touches the front edge, and touching is not overlap",
        ),
        ("a sword's second swing falls short", "16 px short"),
        ("the line passes over a Snail", "1 px too low"),
        (
            "the line passes over a Snail",
            "The sources disagree: it is hit if a basic shot is a cone.",
        ),
        (
            "a nearer monster below eats Lucky Seven",
            "A monster behind the floor took the only slot.",
        ),
        ("too close: the bow swings", "a nearer monster turned the shot into a swing"),
        (
            "Slash Blast does not extend after two",
            "The swing met 2, and it extends only after exactly one.",
        ),
        ("the living use none of Heal's slots", "Heal hits only the undead, and 6 are not undead."),
        (
            "a blocked Arrow Bomb does not explode",
            "2nd of 2 candidates, and the shot itself takes 1",
        ),
        ("Arrow Bomb's splash ignores the wall", "Assumed: the splash does not check the terrain"),
    ];
    for (name, phrase) in expected {
        let text = words::explanation(&answer(
            &cases().iter().find(|case| case["name"] == name).unwrap()["scenario"],
        ));
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

#[test]
fn the_cause_that_is_named_is_the_true_one() {
    let stumps = |places: &[i32]| {
        places.iter().map(|x| json!({"monster": 6, "x": x, "y": 0})).collect::<Vec<_>>()
    };
    let line = |kind, from: [i32; 2], to: [i32; 2]| json!([{"kind": kind, "from": from, "to": to}]);
    let drops = [vec![[10, -1]; 15], vec![[170, -1]]].concat();
    let scenes = [
        (
            json!({"attack": {"skill": 2001003}, "monsters": [{"monster": 6, "x": 250, "y": 80}], "terrain": line("platform", [-99, 0], [400, 0])}),
            "Magic Claw does not check terrain.",
        ),
        (
            json!({"attack": {"skill": 2001003}, "monsters": stumps(&[250]), "terrain": line("wall", [-99, 0], [-99, -90])}),
            "It is in reach.\n",
        ),
        (
            json!({"attack": {"skill": 3101004}, "monsters": stumps(&[320, 100, 101, 102, 103, 104, 105])}),
            "1 is outside its splash.",
        ),
        (
            json!({"attack": {"skill": 3101004}, "monsters": stumps(&[100, 101, 102, 103, 104, 105, 106])}),
            "The splash takes only 5",
        ),
        (
            json!({"attack": {"skill": 4211004}, "monsters": stumps(&[20, 170]), "drops": drops}),
            "Only the first 15 mesos explode.",
        ),
        (
            json!({"rules": "bands", "attack": {"weapon": "bow"}, "monsters": [{"monster": 2, "x": 150, "y": 0}, {"monster": 6, "x": 250, "y": 0}]}),
            "Unconfirmed: the sources disagree on the shape of a basic shot.",
        ),
        (
            json!({"attack": {"skill": 3001001}, "monsters": stumps(&[200]), "terrain": line("wall", [185, -200], [185, 0])}),
            "blocked if the check line starts at your chest",
        ),
    ];
    for (mut file, phrase) in scenes {
        file["version"] = json!(1);
        let text = words::explanation(&answer(&file));
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

#[test]
fn the_farthest_coordinates_do_not_overflow() {
    let far = 100_000;
    let file = json!({"version": 1, "attack": {"skill": 3001001}, "player": {"x": -far, "y": -far},
        "monsters": [{"boxes": [[-far, -far, far, far]], "x": -far + 200, "y": -1}, {"boxes": [[-far, -far, far, far]], "x": far, "y": far}],
        "terrain": [{"kind": "platform", "from": [-far, -far], "to": [far, 1 - far]}, {"kind": "foothold", "from": [-far, far], "to": [far, -far]}]});
    assert_eq!(verdicts(&file), [Verdict::Blocked, Verdict::Outside]);
}

fn transformed(file: &Value, place: impl Fn(i32, i32) -> [i32; 2], mirrored: bool) -> Value {
    let mut file = file.clone();
    let pair = |pair: &Value| json!(place(int(&pair[0]), int(&pair[1])));
    let stand = |who: &mut Value| {
        let [x, y] = place(int(&who["x"]), int(&who["y"]));
        let facing = if (who["facing"] == "left") != mirrored { "left" } else { "right" };
        (who["x"], who["y"], who["facing"]) = (json!(x), json!(y), json!(facing));
    };
    stand(&mut file["player"]);
    file["monsters"].as_array_mut().unwrap().iter_mut().for_each(stand);
    file["drops"].as_array_mut().unwrap().iter_mut().for_each(|drop| *drop = pair(drop));
    for piece in file["terrain"].as_array_mut().unwrap() {
        let (from, to) = (pair(&piece["from"]), pair(&piece["to"]));
        (piece["from"], piece["to"]) = if mirrored { (to, from) } else { (from, to) };
    }
    file
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn moving_changes_no_verdict(file in scene(10), dx in -90_000..90_000, dy in -90_000..90_000) {
        prop_assert_eq!(verdicts(&transformed(&file, |x, y| [x + dx, y + dy], false)), verdicts(&file));
    }

    #[test]
    fn mirroring_changes_no_verdict(file in scene(10)) {
        prop_assert_eq!(verdicts(&transformed(&file, |x, y| [-x, y], true)), verdicts(&file));
    }

    #[test]
    fn hits_never_exceed_the_count(file in scene(40)) {
        let steps = list(&skill_of(&file["attack"])["targets"]);
        let count = steps.iter().rfind(|step| int(&step[0]) <= int(&file["attack"]["level"])).map_or(1, |step| int(&step[1]));
        let answer = answer(&file);
        prop_assert!(answer.trace().hits.len() <= count.min(15) as usize);
        prop_assert_eq!(answer.trace().hits.len(), verdicts(&file).iter().filter(|&&verdict| verdict == Verdict::Hit).count());
    }

    /// Terrain can only take hits away: whoever is hit with it was hit without it.
    #[test]
    fn a_blocked_slot_is_never_refilled(file in scene(12)) {
        let mut open = file.clone();
        open["terrain"] = json!([]);
        for (with, without) in verdicts(&file).into_iter().zip(verdicts(&open)) {
            prop_assert!(!matches!(with, Verdict::Hit | Verdict::Blocked) || without == Verdict::Hit);
        }
    }
}
