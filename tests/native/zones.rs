//! The reach zone is what the engine hits, to the pixel.

use hitlens::analysis::{Reach, Region};
use hitlens::catalog::catalog;
use hitlens::geometry::{Facing, Point};
use hitlens::internal::Keyword;
use hitlens::internal::diagram::{DrawOptions, draw, zone_view};
use hitlens::internal::headlines::picture_headline;
use hitlens::internal::picture::{Camera, Mark, Viewport};
use hitlens::{Answer, AttackChoice, Scenario, Verdict, words};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::scenes::{animations, answer, attack, every_rule_set, scenario, scene, seeded};

fn against(attack: Value, monster: &str) -> Scenario {
    scenario(
        &json!({"version": 1, "attack": attack, "monsters": [{"monster": monster, "x": 0, "y": 0}]}),
    )
}

fn figures(attack: Value, monster: &str) -> [Option<i32>; 5] {
    let Reach { ahead, behind, above, below, above_jumping, .. } =
        against(attack, monster).reach().unwrap();
    [ahead, behind, above, below, above_jumping]
}

/// The scene under each animation that its attack draws from.
fn under_each_animation(scenario: &Scenario) -> Vec<Scenario> {
    let attack = json!(scenario.attack);
    let mut actions = animations(&attack);
    let may_swing = scenario.rules.swings_when_close && actions.iter().all(Value::is_null);
    let skill = scenario.attack.skill.and_then(|id| catalog().skill(id));
    let weapon = scenario.attack.weapon.as_ref().or(skill.and_then(|skill| skill.weapons.first()));
    if may_swing && let Some(weapon) = weapon {
        actions = animations(&json!({"weapon": weapon}));
    }
    let drawing = |action: Value| {
        let mut changed = scenario.clone();
        changed.attack.action = action.as_str().map(String::from);
        changed
    };
    actions.into_iter().map(drawing).collect()
}

/// Runs the whole engine afresh, with the first monster's feet this far from the player's.
fn is_hit(scenario: &Scenario, (x, y): (i32, i32), turns: bool, jump: u32) -> bool {
    let mut moved = scenario.clone();
    let player = moved.player;
    moved.player.jump = jump;
    let monster = &mut moved.monsters[0];
    (monster.x, monster.y) = (player.feet.x + x * player.facing.sign(), player.feet.y + y);
    if turns {
        monster.facing = if x < 0 { Facing::Right } else { Facing::Left };
    }
    moved.scene().unwrap().trace().monsters[0].verdict == Verdict::Hit
}

/// The corners of some of a region's parts, and the places one pixel outside each.
fn around_edges(region: &Region) -> Vec<(i32, i32)> {
    let parts: Vec<_> = region.parts().collect();
    let some = parts.iter().step_by(parts.len() / 4 + 1).chain(parts.last());
    let places = some.flat_map(|part| {
        let xs = [part.left - 1, part.left, part.right - 1, part.right];
        xs.into_iter()
            .flat_map(|x| [part.top - 1, part.top, part.bottom - 1, part.bottom].map(|y| (x, y)))
    });
    places.collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn each_edge_is_a_hit_and_one_pixel_more_is_a_miss(
        attack in attack(),
        kind in select(Vec::from_iter(catalog().monsters().iter().map(|kind| kind.id))),
        rules in select(every_rule_set()),
    ) {
        let file = json!({"version": 1, "rules": rules, "attack": attack, "monsters": [{"monster": kind, "x": 0, "y": 0}]});
        let demo = scenario(&file).on_endless_floor().unwrap();
        let zone = demo.zone_of_first();
        let scenes = under_each_animation(demo.scenario());
        for at in [around_edges(&zone.standing), around_edges(&zone.sure)].concat() {
            let hits = scenes.iter().filter(|scene| is_hit(scene, at, true, 0)).count();
            let place = Point::new(at.0, at.1);
            prop_assert_eq!(zone.standing.contains(place), hits > 0, "{:?}", at);
            prop_assert_eq!(zone.sure.contains(place), hits == scenes.len(), "{:?}", at);
        }
        if demo.scenario().monsters.len() == 1 {
            prop_assert_eq!(demo.ledges().ahead, zone.reach().ahead);
        }
        if let Some(top) = zone.jumping.iter().flat_map(Region::parts).min_by_key(|part| part.top) {
            let from_the_peak = |y| scenes.iter().any(|scene| is_hit(scene, (top.left, y), true, 77));
            prop_assert!(from_the_peak(top.top) && !from_the_peak(top.top - 1));
        }
    }

    /// Terrain and other monsters can cut slivers out of a zone, which are too thin to be found.
    #[test]
    fn in_any_scene_the_zone_agrees_with_the_verdict_at_nearly_every_edge(file in scene(4)) {
        let answer = answer(&file);
        prop_assume!(!answer.scenario().monsters.is_empty());
        let Some(zone) = answer.zone(0) else { return Ok(()) };
        let scenes = under_each_animation(answer.scenario());
        let places = around_edges(&zone.standing);
        let is_wrong = |&&at: &&(i32, i32)| {
            zone.standing.contains(Point::new(at.0, at.1)) != scenes.iter().any(|scene| is_hit(scene, at, false, 0))
        };
        let wrong: Vec<_> = places.iter().filter(is_wrong).collect();
        prop_assert!(20 * wrong.len() <= places.len(), "{:?}", wrong);
    }
}

#[test]
fn the_five_figures_follow_from_the_boxes() {
    let stump = catalog().monster_named("Stump").unwrap().idle_boxes()[0];
    // The spear's boxes span 133 px ahead, 125 px up and 24 px down.
    let (ahead, below) = (133 - stump.left - 1, 24 - stump.top - 1);
    assert_eq!(
        figures(json!({"weapon": "spear"}), "Stump"),
        [Some(ahead), Some(stump.right - 24 - 1), Some(124), Some(below), Some(201)]
    );
    assert_eq!(figures(json!({"skill": "Heal"}), "Stump"), [None; 5]);
    assert_eq!(figures(json!({"skill": "Rush"}), "Stump")[4], None);
    assert_eq!(figures(json!({"skill": "Dragon Roar"}), "Stump")[4], None);
    let [.., above, _, jumping] = figures(json!({"weapon": "claw"}), "Stump");
    assert_eq!(jumping, above.map(|above| above + 77));
}

#[test]
fn a_scenario_with_no_monster_says_so() {
    let empty = scenario(&json!({"version": 1, "attack": {"weapon": "spear"}}));
    assert!(empty.reach().unwrap_err().to_string().starts_with("monsters: give one"));
}

fn demo_against(attack: Value, monster: &str) -> Answer {
    against(attack, monster).on_endless_floor().unwrap()
}

#[test]
fn the_sentence_counts_in_ledges() {
    let sentence =
        |attack, monster| words::all_ledges(&demo_against(attack, monster).ledges(), monster);
    assert_eq!(
        [
            sentence(json!({"weapon": "spear"}), "Stump"),
            sentence(json!({"skill": "Double Stab"}), "Octopus"),
            sentence(json!({"skill": "Arrow Blow"}), "Stump"),
            sentence(json!({"weapon": "bow"}), "Stump"),
            sentence(json!({"skill": "Iron Arrow"}), "Stump"),
            sentence(json!({"skill": "Heal"}), "Stump"),
        ],
        [
            "Reaches a Stump on the ledge 60 px up with some swings, and with all of them if you jump. Also reaches the ledges 120 px up and 60 px down with some swings, and the one 180 px up with some swings if you jump.",
            "Reaches an Octopus on the ledge 60 px up if you jump.",
            "Reaches a Stump on the ledge 60 px up from 134 px away.",
            "A shot does not reach a Stump on the ledge above. Only a swing at arm's length can.",
            "Does not reach a Stump on the ledge above.",
            "Never hits a Stump."
        ]
    );
}

#[test]
fn a_splash_around_another_monster_is_not_passed_off_as_reach() {
    let demo = demo_against(json!({"skill": "Arrow Bomb"}), "Stump");
    assert!(!words::all_ledges(&demo.ledges(), "Stump").contains("down"));
    assert!(picture_headline(&demo, &demo.zone_of_first()).starts_with(
        "Arrow Bomb hits a Stump up to 330 px away, or 510 px if it also hits a nearer one."
    ));
}

#[test]
fn a_rule_that_changes_the_ledges_is_disputed() {
    let switches = |attack| {
        let demo = demo_against(attack, "Stump");
        Vec::from_iter(
            words::ledge_disputes(&demo, &demo.ledges()).iter().map(|one| one.switch.keyword()),
        )
    };
    assert_eq!(switches(json!({"weapon": "claw"})), ["shot"]);
    assert_eq!(switches(json!({"weapon": "spear"})), [""; 0]);
}

#[test]
fn each_part_of_a_zone_has_its_name_on_it_and_each_ledge_its_height() {
    let demo = Answer::demo(AttackChoice::basic("spear"));
    let zone = demo.zone_of_first();
    let options =
        DrawOptions { zone: Some(zone.clone().into()), ledges: true, ..DrawOptions::default() };
    let camera = Camera::new(zone_view(&demo), Viewport::POSTER);
    let marks = draw(&demo, &options, camera).marks;
    let place = |wanted: &str| {
        let at = marks.iter().find_map(|mark| match mark {
            Mark::Text { at, text, .. } if text == wanted => Some(camera.map_point(*at)),
            _ => None,
        });
        at.map(|at| Point::new(at.x, at.y)).expect(wanted)
    };
    assert!(zone.only_jumping().contains(place("hit if you jump")));
    assert!(zone.sometimes().contains(place("hit by some swings")));
    for height in [60, 120, 180] {
        assert!((place(&format!("ledge {height} up")).y + height).abs() < 12);
    }
}
