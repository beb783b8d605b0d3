use hitlens::catalog::{Job, catalog};
use hitlens::geometry::{Point, Stance};
use hitlens::{Answer, Scenario};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenes::*;

/// The player stands on one floor from -150 to 90, with a wall on it at `wall`.
fn on_a_floor(mut file: Value, wall: i32) -> Value {
    file["terrain"] = json!([{"kind": "platform", "from": [-150, 0], "to": [90, 0]}, {"kind": "wall", "from": [wall, -80], "to": [wall, 0]}]);
    file
}

/// The first words of every kind of fix that trying everything finds.
fn kinds_by_brute_force(file: &Value, monster: usize) -> Vec<&'static str> {
    let hits = |file: &Value, monster| {
        Scenario::from_file(file.to_string().as_bytes())
            .is_ok_and(|one| one.scene().unwrap().trace().hits.contains(&monster))
    };
    let with = |changes: &[(&str, Value)]| {
        let mut changed = file.clone();
        changes.iter().for_each(|(key, value)| changed["attack"][key] = value.clone());
        hits(&changed, monster)
    };
    let attack = &file["attack"];
    let mut standing = attack.clone();
    standing["action"] = Value::Null;
    // Whether some, and whether all, of the ordinary animations hit.
    let sureness = |actions: Vec<Value>, changes: &[(&str, Value)]| {
        let mut results =
            actions.iter().map(|action| with(&[changes, &[("action", action.clone())]].concat()));
        (results.clone().any(|hits| hits), !actions.is_empty() && results.all(|hits| hits))
    };
    let in_hand = sureness(animations(&standing), &[]);
    let is_prone = attack["action"] == "proneStab";
    let scenario = Scenario::from_file(file.to_string().as_bytes()).unwrap();
    let answer = Answer::new(scenario).unwrap();
    let held = answer.loadout().swing.map(|swing| swing.weapon);
    let is_usable = |weapon: &&Value| {
        let weapon = catalog().weapon(weapon["key"].as_str().unwrap()).unwrap();
        held.is_some_and(|held| held == weapon || Job::any_uses_both(held, weapon))
    };
    let another_weapon = weapons().iter().filter(is_usable).any(|weapon| {
        let actions = animations(&json!({"skill": attack["skill"], "weapon": weapon["key"]}));
        weapon["items"].as_object().unwrap().keys().any(|set| {
            sureness(actions.clone(), &[("weapon", weapon["key"].clone()), ("set", json!(set))])
                > in_hand
        })
    });
    let one_fewer =
        (0..list(&file["monsters"]).len()).filter(|&other| other != monster).any(|other| {
            let mut changed = file.clone();
            changed["monsters"].as_array_mut().unwrap().remove(other);
            hits(&changed, monster - usize::from(other < monster))
        });
    let kinds = [
        ("Use skill level", (1..=30).any(|level| with(&[("level", json!(level))]))),
        ("Have", (0..=15).any(|level| with(&[("range_passive", json!(level))]))),
        (if is_prone { "Stand up" } else { "Attack again" }, in_hand.0),
        ("Lie down", with(&[("action", json!("proneStab"))])),
        ("Use the", with(&[("level_100", json!(attack["level_100"] != true))])),
        ("Switch", another_weapon),
        ("Remove", one_fewer),
    ];
    kinds.into_iter().filter(|(_, found)| *found).map(|(kind, _)| kind).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_fix_gives_a_hit(file in scene(9)) {
        let answer = answer(&file);
        for monster in 0..answer.trace().monsters.len() {
            for fix in answer.fixes(monster) {
                let mut fixed = answer.scenario().clone();
                let monster = fix.apply(&mut fixed, monster);
                prop_assert!(Answer::new(fixed).unwrap().trace().hits.contains(&monster), "{}", fix.description());
            }
        }
    }

    #[test]
    fn every_kind_that_brute_force_finds_is_found(file in scene(12)) {
        let monster = list(&file["monsters"]).len() - 1;
        let answer = answer(&file);
        if !answer.trace().hits.contains(&monster) {
            let fixes = answer.fixes(monster);
            for kind in kinds_by_brute_force(&file, monster) {
                prop_assert!(fixes.iter().any(|fix| fix.description().starts_with(kind)), "no {kind} in {fixes:?}");
            }
        }
    }

    #[test]
    fn a_step_is_found_if_there_is_one_and_is_the_shortest_to_a_free_place(file in scene(9), wall in prop_oneof![-200..0, 1..200]) {
        let answer = answer(&on_a_floor(file, wall));
        let (scene, facing) = (answer.scenario().scene().unwrap(), answer.scenario().player.facing);
        let reachable = (-150..=90).filter(|&x| if wall < 0 { x > wall } else { x < wall });
        for monster in (0..answer.trace().monsters.len()).filter(|monster| !answer.trace().hits.contains(monster)) {
            let hits = |x, facing| scene.hits_from(Stance::new(x, 0, facing)).contains(&monster);
            let is_free = |x| x == 0 || scene.touching(Point::new(x, 0)).is_none();
            let has_free = reachable.clone().any(|x| is_free(x) && (hits(x, facing) || hits(x, facing.turned())));
            let shortest = |facing| reachable.clone().filter(|&x| is_free(x) == has_free && hits(x, facing)).map(i32::abs).min();
            let suggested = |facing| {
                let players = answer.fixes(monster).into_iter().filter(|fix| !fix.description().starts_with("Get past")).map(|fix| {
                    let mut fixed = answer.scenario().clone();
                    fix.apply(&mut fixed, monster);
                    fixed.player
                });
                players.filter(|player| *player != answer.scenario().player && player.jump == 0).find(|player| player.facing == facing).map(|player| player.feet.x.abs())
            };
            prop_assert_eq!(suggested(facing), shortest(facing));
            prop_assert_eq!(suggested(facing.turned()), shortest(facing.turned()).filter(|&turned| shortest(facing).is_none_or(|plain| turned < plain)));
        }
    }
}

#[test]
fn fixes_read_plainly() {
    let of = |file: Value| {
        answer(&file).fixes(0).iter().map(|fix| fix.description().to_owned()).collect::<Vec<_>>()
    };
    let rush = |x| json!({"version": 1, "attack": {"skill": 1101005, "level": 10}, "monsters": [{"monster": 6, "x": x, "y": 0}]});
    assert_eq!(of(rush(234)), ["Step 4 px right", "Use skill level 11"]);
    assert_eq!(of(rush(-100)), ["Turn round", "Step 153 px left"]);
    let walled = on_a_floor(
        json!({"version": 1, "attack": {"skill": 2001002}, "monsters": [{"monster": 6, "x": 200, "y": 0}]}),
        40,
    );
    assert_eq!(of(walled), ["Get past the wall, to 41 px right"]);
    assert_eq!(of(rush(100)), [""; 0]);
    assert_eq!(of(rush(2000)), [""; 0]);
}

fn fixes_of(attack: Value, monster: &str, x: i32) -> Vec<String> {
    let file =
        json!({"version": 1, "attack": attack, "monsters": [{"monster": monster, "x": x, "y": 0}]});
    answer(&file).fixes(0).iter().map(|fix| fix.description().to_owned()).collect()
}

#[test]
fn a_weapon_is_not_offered_where_only_the_animation_helps() {
    let fixes = fixes_of(json!({"weapon": "1h_sword", "action": "swingO1"}), "Stump", 125);
    assert!(fixes.iter().any(|fix| fix.starts_with("Attack again: ")), "{fixes:?}");
    let mut weapons = fixes.iter().filter(|fix| fix.starts_with("Switch"));
    assert!(weapons.all(|fix| !fix.contains("One-handed") && !fix.contains(" in ")), "{fixes:?}");
}

#[test]
fn a_player_who_is_lying_down_is_told_to_stand_up() {
    let fixes = fixes_of(json!({"weapon": "bow", "action": "proneStab"}), "Stump", 200);
    assert!(fixes.contains(&"Stand up".into()), "{fixes:?}");
    assert!(
        !fixes.iter().any(|fix| fix.contains("animation") || fix.starts_with("Switch")),
        "{fixes:?}"
    );
}

#[test]
fn a_fix_is_one_that_the_player_can_act_on() {
    let on_a_ledge = |attack: Value, x: i32, y: i32| {
        let file = json!({"version": 1, "attack": attack, "monsters": [{"monster": "Stump", "x": x, "y": y}]});
        answer(&file).fixes(0).iter().map(|fix| fix.description()).collect::<Vec<_>>().join("; ")
    };
    let spear = on_a_ledge(json!({"weapon": "spear", "action": "stabT1"}), 90, -60);
    assert!(spear.contains("Attack again: 3 swings in 5 hit") && !spear.contains("Bow"), "{spear}");
    assert!(!on_a_ledge(json!({"weapon": "claw"}), 150, -115).contains("Spear"));
    let bow = on_a_ledge(json!({"weapon": "bow"}), 200, -60);
    assert!(bow.starts_with("Step 105 px right, so that the shot becomes a swing"), "{bow}");
}
