//! Each test for the game tells its switch's positions apart wherever its words allow, and
//! whatever the other switches are.

use hitlens::catalog::catalog;
use hitlens::geometry::{Facing, Point, Stance};
use hitlens::internal::trials::{Findings, trial};
use hitlens::targeting::{Rules, Switch};
use hitlens::{AttackChoice, Monster, Scenario, words};

use crate::scenes::{answer_under, every_rule_set};

/// A monster's id, width and height.
type Kind = (u32, f64, f64);
const SNAIL: Kind = (2, 37.0, 26.0);
const STUMP: Kind = (6, 62.0, 51.0);

/// Both ends of a range, in multiples of `unit`, and every `step`th pixel between.
fn pixels(from: f64, to: f64, unit: f64, step: usize) -> Vec<i32> {
    let (first, last) = ((from * unit).floor() as i32, (to * unit).ceil() as i32);
    (first..last).step_by(step).chain([last]).collect()
}

/// The monster at rest and in each frame of its walk, facing each way.
fn forms(kind: Kind, x: i32, y: i32) -> Vec<Monster> {
    let poses = catalog().monster(kind.0).unwrap().poses.iter().filter(|(pose, _)| pose != "hit1");
    let frames = poses.flat_map(|(pose, frames)| (0..frames.len()).map(move |frame| (pose, frame)));
    let form = |pose, frame, facing| {
        serde_json::from_value(serde_json::json!({"monster": kind.0, "x": x, "y": y, "pose": pose, "frame": frame, "facing": facing})).unwrap()
    };
    frames
        .flat_map(|(pose, frame)| ["left", "right"].map(|facing| form(pose, frame, facing)))
        .collect()
}

/// At rest on every pixel from one multiple of its width to another, and in every form at the ends.
fn along(kind: Kind, from: f64, to: f64, y: i32) -> Vec<Monster> {
    let places = pixels(from, to, kind.1, 1);
    let ends = [places[0], places[places.len() - 1]].into_iter().flat_map(|x| forms(kind, x, y));
    places.iter().map(|&x| Monster::new(kind.0, x, y)).chain(ends).collect()
}

/// The attack with each weapon, set and animation that it could be made with.
fn armed(attack: &AttackChoice, weapons: &[&str]) -> Vec<AttackChoice> {
    let mut all = Vec::new();
    for weapon in weapons.iter().map(|key| catalog().weapon(key).unwrap()) {
        for (set, action) in weapon
            .sets()
            .into_iter()
            .flat_map(|set| weapon.actions.iter().map(move |action| (set, action)))
        {
            let mut one = attack.clone();
            (one.weapon, one.set, one.action) =
                (Some(weapon.key.clone()), Some(set.into()), Some(action.clone()));
            all.push(one);
        }
    }
    all
}

fn skill(name: &str, level: u32) -> AttackChoice {
    let mut attack = AttackChoice::skill(catalog().skill_named(name).unwrap().id);
    attack.level = Some(level);
    attack
}

/// The player's floor ends at `edge`, and goes on `drop` pixels lower.
fn scene(attack: &AttackChoice, monsters: Vec<Monster>, (edge, drop): (i32, i32)) -> Scenario {
    let mut scene = Scenario::new(attack.clone())
        .with_platform(Point::new(-500, 0), Point::new(edge, 0))
        .with_platform(Point::new(edge, drop), Point::new(900, drop));
    scene.monsters = monsters;
    scene
}

const FLAT: (i32, i32) = (800, 0);

/// `sees_second` says whether the player would tick the second answer.
fn check(
    switch: Switch,
    phrases: &[&str],
    scenes: Vec<Scenario>,
    sees_second: impl Fn(&Scenario, Rules) -> bool,
) {
    let trial = trial(switch);
    assert!(phrases.iter().all(|phrase| trial.steps.contains(phrase)) && scenes.len() > 50);
    for scene in scenes.iter().chain([&trial.scenario]) {
        for rules in every_rule_set() {
            assert_eq!(sees_second(scene, rules), rules.has(switch), "{rules} {}", scene.to_file());
        }
    }
}

fn hits(scene: &Scenario, rules: Rules) -> Vec<usize> {
    answer_under(scene, rules).trace().hits.clone()
}

#[test]
fn the_monsters_are_the_size_that_the_words_rely_on() {
    for (id, width, height) in [SNAIL, STUMP] {
        let body = catalog().monster(id).unwrap().idle_boxes()[0];
        assert_eq!(
            [body.right - body.left, body.bottom - body.top].map(f64::from),
            [width, height]
        );
    }
}

#[test]
fn shot() {
    let attacks =
        ["bow", "crossbow"].into_iter().flat_map(|key| armed(&AttackChoice::basic(key), &[key]));
    let snails = || along(SNAIL, 3.0, 7.0, 0).into_iter();
    let scenes =
        attacks.flat_map(|attack| snails().map(move |snail| scene(&attack, vec![snail], FLAT)));
    check(Switch::Shot, &["three to seven"], scenes.collect(), |scene, rules| {
        hits(scene, rules) == [0]
    });
}

#[test]
fn cone() {
    let mut scenes = Vec::new();
    for drop in pixels(1.5, 2.5, SNAIL.2, 2) {
        let snails = along(SNAIL, 2.0, 4.0, drop).into_iter();
        scenes.extend(snails.map(|snail| scene(&skill("Magic Claw", 1), vec![snail], (30, drop))));
    }
    check(
        Switch::Cone,
        &["two Snails high, give or take half", "two to four"],
        scenes,
        |scene, rules| hits(scene, rules).is_empty(),
    );
}

#[test]
fn order() {
    let mut scenes = Vec::new();
    for attack in
        ["1h_sword", "spear"].into_iter().flat_map(|key| armed(&AttackChoice::basic(key), &[key]))
    {
        let range = || pixels(1.0, 1.5, STUMP.1, 4).into_iter();
        for places in range().flat_map(|a| range().filter(move |&b| b != a).map(move |b| [a, b])) {
            scenes.push(scene(&attack, places.map(|x| Monster::new(STUMP.0, x, 0)).into(), FLAT));
        }
    }
    check(Switch::Order, &["one to one and a half"], scenes, |scene, rules| {
        let mut turned = scene.clone();
        turned.player = Stance::new(scene.monsters[0].x + scene.monsters[1].x, 0, Facing::Left);
        let (here, there) = (hits(scene, rules), hits(&turned, rules));
        assert_eq!((here.len(), there.len()), (1, 1));
        here != there
    });
}

#[test]
fn extend() {
    let mut scenes = Vec::new();
    for attack in armed(&skill("Slash Blast", 11), &["1h_sword"]) {
        for (near, far) in [[37, 37], [37, 74], [74, 74]]
            .into_iter()
            .flat_map(|near| pixels(3.5, 4.5, SNAIL.1, 1).into_iter().map(move |far| (near, far)))
        {
            scenes.push(scene(
                &attack,
                [near[0], near[1], far].map(|x| Monster::new(SNAIL.0, x, 0)).into(),
                FLAT,
            ));
        }
    }
    check(
        Switch::Extend,
        &["level 11", "one to two", "four lengths ahead, give or take half"],
        scenes,
        |scene, rules| {
            let count = hits(scene, rules).len();
            assert!(count >= 2);
            count == 3
        },
    );
}

#[test]
fn check_from() {
    let mut scenes = Vec::new();
    for name in ["Arrow Blow", "Lucky Seven", "Energy Bolt"] {
        for (edge, drop) in [34, 42, 50].into_iter().flat_map(|drop| [(1, drop), (90, drop)]) {
            let stumps = along(STUMP, 2.0, 3.0, drop).into_iter();
            scenes.extend(stumps.map(|stump| scene(&skill(name, 1), vec![stump], (edge, drop))));
        }
    }
    check(Switch::CheckFrom, &["a third of it at most", "two to three"], scenes, |scene, rules| {
        hits(scene, rules) == [0]
    });
}

#[test]
fn too_close() {
    let mut scenes = Vec::new();
    for name in ["Arrow Blow", "Double Shot", "Iron Arrow", "Lucky Seven"] {
        let weapons: Vec<_> =
            catalog().skill_named(name).unwrap().weapons.iter().map(String::as_str).collect();
        for attack in armed(&skill(name, 1), &weapons) {
            let stumps = along(STUMP, 0.5, 1.0, 0).into_iter();
            scenes.extend(stumps.map(|stump| scene(&attack, vec![stump], FLAT)));
        }
    }
    check(Switch::TooClose, &["half to one"], scenes, |scene, rules| {
        words::headline(&answer_under(scene, rules)).1.contains("becomes a swing")
    });
}

#[test]
fn findings_set_the_switches_and_make_a_report() {
    let findings = Findings::read("too_close.swings-nonsense-shot.line");
    assert_eq!(findings.to_string(), "shot.line-too_close.swings");
    assert_eq!(findings.to_string().parse(), Ok(findings.rules()));
    assert_eq!(findings.rules(), Rules::RELEASE.with(Switch::TooClose, true));
    let report = findings.report("here");
    assert!(
        report.contains("I tried 2 of")
            && report.contains("The weapon was swung (too_close: swings).")
    );
}
