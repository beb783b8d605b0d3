//! Seeded random scenarios, as JSON. They sit on a coarse grid, so that ties, joints and touching
//! edges are common.

use std::sync::LazyLock;

use hitlens::targeting::{Rules, Switch};
use hitlens::{Answer, Scenario, Verdict};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use strum::VariantArray;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn scenario(file: &Value) -> Scenario {
    Scenario::from_file(file.to_string().as_bytes())
        .unwrap_or_else(|error| panic!("{error} in {file}"))
}

pub fn answer(file: &Value) -> Answer {
    Answer::new(scenario(file)).unwrap()
}

pub fn verdicts(file: &Value) -> Vec<Verdict> {
    answer(file).trace().monsters.iter().map(|outcome| outcome.verdict).collect()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn int(value: &Value) -> i32 {
    value.as_i64().unwrap() as i32
}

static SKILLS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../data/skills.json")).unwrap());
static WEAPONS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../data/weapons.json")).unwrap());

pub fn skill_of(attack: &Value) -> &'static Value {
    list(&SKILLS["skills"])
        .iter()
        .find(|skill| skill["id"] == attack["skill"])
        .unwrap_or(&Value::Null)
}

pub fn weapons() -> &'static [Value] {
    list(&WEAPONS["weapons"])
}

/// The animations that an attack draws from, read from the data and not from the engine.
pub fn animations(attack: &Value) -> Vec<Value> {
    let skill = skill_of(attack);
    let key = if attack["weapon"].is_null() { &skill["weapons"][0] } else { &attack["weapon"] };
    match weapons().iter().find(|weapon| weapon["key"] == *key) {
        _ if attack["action"] == "proneStab" => vec![json!("proneStab")],
        _ if skill["actions"].is_array() => list(&skill["actions"]).to_vec(),
        Some(weapon) => list(&weapon["actions"]).to_vec(),
        None => vec![Value::Null],
    }
}

/// Each kind of attack is equally likely, however few skills it has.
pub fn attack() -> impl Strategy<Value = Value> {
    let shapes = [
        "own_box",
        "swing",
        "extended_swing",
        "cone",
        "strip",
        "cone_then_splash",
        "swing_then_box",
        "drops",
    ];
    let of_shape = |shape| {
        select(
            list(&SKILLS["skills"])
                .iter()
                .filter(|skill| skill["shape"] == shape)
                .collect::<Vec<_>>(),
        )
    };
    let skill = (select(shapes.to_vec()).prop_flat_map(of_shape), 0..30)
        .prop_map(|(skill, level)| json!({"skill": skill["id"], "level": level % int(&skill["max_level"]) + 1}));
    let key = prop_oneof![
        select(weapons()).prop_map(|weapon| weapon["key"].clone()),
        select(vec![json!("bow"), json!("claw")])
    ];
    let basic = (key, 0..8, 0..6)
        .prop_map(|(key, prone, ammo)| json!({"weapon": key, "action": (prone == 0).then_some("proneStab"), "ammo": ammo > 0}));
    (prop_oneof![4 => skill, 1 => basic], any::<prop::sample::Index>(), 0..16, any::<bool>())
        .prop_map(|(mut attack, action, passive, level_100)| {
            attack["action"] = action.get(&animations(&attack)).clone();
            attack["range_passive"] = json!(passive);
            attack["level_100"] = json!(level_100);
            attack
        })
}

fn point() -> impl Strategy<Value = [i32; 2]> {
    (-8..=8, select(vec![0, 0, 0, 0, -28, 28, -56, 56])).prop_map(|(column, y)| [column * 30, y])
}

fn facing() -> impl Strategy<Value = &'static str> {
    select(vec!["left", "right"])
}

pub fn monster() -> impl Strategy<Value = Value> {
    let known = select(vec![2, 6, 17, 21, 52, 67]).prop_map(|id| json!({"monster": id}));
    let area = (-70..10, -70..-5, 1..120, 1..70)
        .prop_map(|(left, top, width, height)| [left, top, left + width, top + height]);
    let custom = (prop::collection::vec(area, 1..3), any::<bool>())
        .prop_map(|(boxes, undead)| json!({"boxes": boxes, "undead": undead}));
    // Few distinct places, so that distances tie.
    let tied = (select(vec![-120, -30, 30, 120]), select(vec![-28, 28])).prop_map(|(x, y)| [x, y]);
    (prop_oneof![3 => known, 1 => custom], prop_oneof![point(), tied], facing()).prop_map(
        |(mut monster, [x, y], facing)| {
            (monster["x"], monster["y"], monster["facing"]) = (json!(x), json!(y), json!(facing));
            monster
        },
    )
}

fn terrain() -> impl Strategy<Value = Vec<Value>> {
    let chain =
        (prop::collection::vec(point(), 2..5), 0..3, 0..4).prop_map(|(points, group, kind)| {
            let piece = |ends: &[[i32; 2]]| match kind {
                0 if ends[0][0] != ends[1][0] => {
                    json!({"kind": "platform", "from": ends[0], "to": ends[1]})
                }
                1 => json!({"kind": "wall", "from": ends[0], "to": [ends[0][0], ends[0][1] - 60]}),
                _ => json!({"kind": "foothold", "from": ends[0], "to": ends[1], "group": group}),
            };
            points.windows(2).filter(|ends| ends[0] != ends[1]).map(piece).collect::<Vec<_>>()
        });
    prop::collection::vec(chain, 0..4).prop_map(|chains| chains.concat())
}

pub fn scene(most_monsters: usize) -> impl Strategy<Value = Value> {
    let monsters = prop::collection::vec(monster(), 1..=most_monsters);
    (attack(), monsters, terrain(), prop::collection::vec(point(), 0..20), facing(), select(vec!["release", "bands"])).prop_map(
        |(attack, monsters, terrain, drops, facing, rules)| {
            json!({"version": 1, "rules": rules, "player": {"x": 0, "y": 0, "facing": facing}, "attack": attack,
                   "monsters": monsters, "terrain": terrain, "drops": drops})
        },
    )
}

pub fn verdicts_of(answer: &Answer) -> Vec<Verdict> {
    answer.trace().monsters.iter().map(|outcome| outcome.verdict).collect()
}

pub fn answer_under(scenario: &Scenario, rules: Rules) -> Answer {
    let mut scenario = scenario.clone();
    scenario.rules = rules;
    Answer::new(scenario).unwrap()
}

/// Every way to set the switches.
pub fn every_rule_set() -> Vec<Rules> {
    Switch::VARIANTS.iter().fold(vec![Rules::RELEASE], |all, &switch| {
        all.iter()
            .flat_map(|rules| [false, true].map(|is_second| rules.with(switch, is_second)))
            .collect()
    })
}
