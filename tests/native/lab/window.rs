use hitlens::lab::window::Defence;
use hitlens::lab::{Scene, presets};
use serde_json::{Value, json};

use super::duel;

fn scene(file: &Value) -> Scene {
    Scene::from_file(file.to_string().as_bytes()).unwrap()
}

#[test]
fn every_cell_is_what_the_scene_gives_when_it_is_set_up_so() {
    let lesson = presets().iter().find(|preset| preset.key == "dodge").unwrap().after();
    let (window, mut file) = (lesson.window(Defence::Dodge).unwrap(), json!(lesson));
    for cell in window.cells.iter().step_by(7) {
        file["fighters"][1]["x"] = json!(cell.distance);
        file["fighters"][1]["dodge"] = json!([cell.start, cell.start + 10]);
        assert_eq!(scene(&file).run().unwrap().hits(), cell.hits, "{cell:?}");
    }
    assert_eq!(
        window.sentence(),
        "Reaches to 1.97. A 10-tick dodge works if it starts on ticks 5 to 13: 150 ms."
    );
}

#[test]
fn the_runs_that_a_chart_skips_would_have_agreed_in_every_lesson() {
    for (index, preset) in presets().iter().enumerate() {
        let (defence, key) =
            [(Defence::Parry, "parry"), (Defence::Guard, "guard"), (Defence::Dodge, "dodge")]
                [index % 3];
        let mut file = json!(preset.after());
        file["fighters"][1][key] = json!([0, 3]);
        let (window, origin) =
            (scene(&file).window(defence).unwrap(), file["fighters"][1]["x"].as_i64().unwrap());
        let sign = if file["fighters"][0]["facing"] == "left" { -1 } else { 1 };
        for cell in window.cells.iter().step_by(11) {
            file["fighters"][1]["x"] = json!(origin + sign * (cell.distance - window.distance));
            file["fighters"][1][key] = json!([cell.start, cell.start + 3]);
            let events = scene(&file).run().unwrap().events.into_iter();
            let hits = events.filter(|event| {
                event.outcome == hitlens::Verdict::Hit && event.defender == window.fighter
            });
            assert_eq!(hits.count(), cell.hits, "{} {cell:?}", preset.key);
        }
    }
}

#[test]
fn a_roll_is_charted_by_when_its_move_starts() {
    let roll = json!({"name": "Roll", "frames": 12, "dodge": [2, 5]});
    let changes = json!({"b.start": 9, "b.end": 10, "moves.1": roll, "d.acts": [{"move": "Roll"}]});
    let window = scene(&duel(changes)).window(Defence::Dodge).unwrap();
    assert_eq!((window.length, window.works), (Some(3), Some(vec![[5, 7]])));
}

#[test]
fn latency_makes_the_window_earlier() {
    let changes = json!({"b.start": 9, "b.end": 10, "d.dodge": [0, 3], "network": {"latency": 4, "judge": "server"}});
    let window = scene(&duel(changes)).window(Defence::Dodge).unwrap();
    assert_eq!(window.works, Some(vec![[7, 9]]));
    assert_eq!(
        (window.other_judges[0].lag, &window.other_judges[0].works),
        (4, &Some(vec![[3, 5]]))
    );
}

#[test]
fn a_chart_needs_someone_with_the_defence() {
    let error = scene(&duel(json!({"d.guard": true}))).window(Defence::Parry).unwrap_err();
    assert_eq!(error.to_string(), "no fighter has a parry to chart");
}

#[test]
fn the_sentence_says_when_a_roll_runs_into_the_attack_and_what_else_defends() {
    let roll = json!({"name": "Roll", "frames": 30, "dodge": [2, 5], "travel": 500});
    let changes = json!({"b.start": 9, "b.end": 10, "moves.1": roll, "d.acts": [{"move": "Roll"}], "d.x": 1500, "d.guard": [20, 30]});
    let window = scene(&duel(changes)).window(Defence::Dodge).unwrap();
    let ending =
        "It moves into the attack if it starts on ticks 0 to 4: 83 ms. This counts D's guard too.";
    assert!(window.sentence().ends_with(ending), "{}", window.sentence());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_prints_the_cells() {
    let file = duel(json!({"d.dodge": [0, 1]})).to_string();
    let printed = crate::cli::hitlens(&["lab", "-", "--window", "dodge", "--json"], &file).unwrap();
    let chart: Value = serde_json::from_str(&printed).unwrap();
    let here = chart["cells"].as_array().unwrap().iter().filter(|cell| cell["distance"] == 1000);
    let hits: Vec<_> = here.map(|cell| json!([cell["start"], cell["hits"]])).collect();
    assert_eq!(json!(hits), json!([[0, 1], [1, 1], [2, 0], [3, 1], [4, 1]]));
}

#[test]
fn reach_is_found_however_far_off_the_defender_stands() {
    let mut file: Value =
        serde_json::from_str(include_str!("../../fixtures/lab/window-far-defender.json")).unwrap();
    let far = scene(&file).window(Defence::Dodge).unwrap();
    assert!(far.sentence().starts_with("Reaches to 1.3"), "{}", far.sentence());
    file["fighters"][1]["x"] = json!(900);
    assert_eq!(far.reach, scene(&file).window(Defence::Dodge).unwrap().reach);

    for (facing, sign) in [("right", 1), ("left", -1)] {
        let changes =
            json!({"a.facing": facing, "b.x": 31_000, "d.x": sign * 60_000, "d.dodge": [0, 1]});
        assert_eq!(scene(&duel(changes)).window(Defence::Dodge).unwrap().reach, Some(31_299));
    }
}

#[test]
fn a_box_that_is_live_for_a_long_time_is_charted() {
    let mut file: Value =
        serde_json::from_str(include_str!("../../fixtures/lab/window-long-box.json")).unwrap();
    let window = scene(&file).window(Defence::Parry).unwrap();
    for cell in window.cells.iter().step_by(61) {
        file["fighters"][1]["x"] = json!(cell.distance);
        file["fighters"][1]["parry"] = json!([cell.start, cell.start + 6]);
        assert_eq!(scene(&file).run().unwrap().hits(), cell.hits, "{cell:?}");
    }
    assert!(window.sentence().contains("A 6-tick parry works if it starts on ticks"));
}

#[test]
fn the_starts_on_which_a_roll_escapes_by_its_travel_are_told_apart() {
    let roll = json!({"name": "Roll", "frames": 12, "dodge": [2, 5], "travel": -900});
    let changes = json!({"b.start": 9, "b.end": 10, "moves.1": roll, "d.acts": [{"move": "Roll"}]});
    assert_eq!(
        scene(&duel(changes)).window(Defence::Dodge).unwrap().sentence(),
        "Reaches to 1.1. A move with a 3-tick dodge works if it starts on ticks 0 to 8: 150 ms. It \
         escapes only by moving, where its dodge frames alone would be hit, if it starts on ticks 0 \
         to 4 or 8: 100 ms."
    );
}

#[test]
fn the_reaction_line_is_counted_from_the_start_of_the_attack() {
    let window = |reaction_ms: i64| {
        let changes = json!({"b.start": 9, "b.end": 10, "a.acts": [{"tick": 4, "move": "M"}], "d.dodge": [0, 5], "reaction_ms": reaction_ms});
        scene(&duel(changes)).window(Defence::Dodge).unwrap()
    };
    assert_eq!(
        [window(110), window(250)].map(|window| window.first_start_in_reaction()),
        [Some(11), None]
    );
    assert_eq!(
        window(110).reaction_sentence(),
        "A reaction of 110 ms comes at tick 11, so it works on sight if it starts on ticks 11 to 13: 50 ms."
    );
    assert!(
        window(250)
            .reaction_sentence()
            .ends_with("at tick 19, which is too late, so D has to guess.")
    );
}
