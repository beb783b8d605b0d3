//! What every listed place must be, whether or not the monsters walk.

use std::collections::HashSet;

use hitlens::Scenario;
use hitlens::geometry::{Point, Stance};
use hitlens::patrol::{Patrols, StillSurvey, Survey};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::access::floor;
use crate::scenes::{scenario, scene, seeded};

fn walking(map: &Scenario) -> Survey {
    Patrols::new(map).unwrap().survey().unwrap()
}

fn still(map: &Scenario) -> Survey {
    StillSurvey::new(map, &map.scene().unwrap().spots().unwrap()).unwrap().survey
}

/// Its places are worth the walk, do not overlap, and have words of their own.
pub fn check_listing(survey: &Survey) {
    let pins = survey.pins();
    assert!(
        survey.sniping.iter().chain(survey.best.iter().skip(1)).all(|one| one.expected_hits >= 0.1)
    );
    assert_eq!(pins.iter().map(|pin| &pin.directions).collect::<HashSet<_>>().len(), pins.len());
    for (index, own) in pins.iter().enumerate() {
        assert!((own.from.x..=own.to.x).contains(&own.at.x) && own.safe == own.threats.is_empty());
        assert!(own.reaches as f64 >= own.expected_hits - 1e-9);
        for other in &pins[..index] {
            let is_apart = own.to.x < other.from.x || other.to.x < own.from.x;
            assert!(is_apart || own.at.y != other.at.y, "{own:?} and {other:?}");
        }
    }
}

fn pack(left: i32, right: i32, y: i32) -> Vec<Value> {
    let x = |index: i32| left + index * (right - left) / 3;
    (0..4)
        .map(|index| json!({"monster": "Snail", "x": x(index), "y": y, "patrol": [left, right]}))
        .collect()
}

fn map(skill: &str, terrain: &[Value], monsters: Vec<Value>) -> Scenario {
    scenario(
        &json!({"version": 1, "attack": {"skill": skill}, "terrain": terrain, "monsters": monsters}),
    )
}

#[test]
fn a_ledges_last_pixel_is_no_place() {
    // A shot down to the Snails clears the ledge only from its very edge.
    let corners = [[0, -60], [200, -60], [200, 0], [700, 0]];
    let foothold = |ends: &[[i32; 2]]| json!({"kind": "foothold", "from": ends[0], "to": ends[1]});
    let terrain: Vec<_> = corners.windows(2).map(foothold).collect();
    let map = map("Arrow Bomb", &terrain, pack(430, 480, 0));
    let patrols = Patrols::new(&map).unwrap();
    let hits = |x| {
        patrols
            .outlook(Stance::new(x, -60, hitlens::geometry::Facing::Right))
            .unwrap()
            .expected_hits
    };
    assert!(hits(200) > 1.0 && hits(190) == 0.0);
    for survey in [walking(&map), still(&map)] {
        assert!(!survey.best.is_empty() && survey.pins().iter().all(|place| place.at.y == 0));
    }
}

#[test]
fn a_ledge_needs_12_px_each_way() {
    for (right, is_listed) in [(24, true), (23, false)] {
        let map = map("Magic Claw", &[floor(0, right, 0), floor(150, 250, 0)], pack(150, 250, 0));
        for survey in [walking(&map), still(&map)] {
            let on_ledge: Vec<_> =
                survey.sniping.iter().map(|place| place.at.x).filter(|&x| x < 100).collect();
            assert_eq!(on_ledge, Vec::from_iter(is_listed.then_some(12)));
        }
    }
}

#[test]
fn a_safe_place_that_seldom_hits_is_not_listed() {
    let lone = vec![pack(320, 2400, 0).remove(0)];
    let map = map("Magic Claw", &[floor(0, 60, 0), floor(320, 2400, 0)], lone);
    let near_the_edge = Stance::new(40, 0, hitlens::geometry::Facing::Right);
    assert!(Patrols::new(&map).unwrap().outlook(near_the_edge).unwrap().expected_hits > 0.0);
    assert_eq!(walking(&map).sniping, []);
}

#[test]
fn a_floor_that_is_good_all_along_is_one_place() {
    for skill in ["Arrow Bomb", "Thunder Bolt", "Slash Blast"] {
        let crowd = [pack(0, 1500, 0), pack(0, 1500, 0)].concat();
        let best = walking(&map(skill, &[floor(0, 1500, 0)], crowd)).best;
        assert!(best.len() == 1 && best[0].to.x - best[0].from.x > 900, "{best:?}");
        assert_eq!(best[0].directions, "Main floor, anywhere along it");
    }
}

#[test]
fn a_roof_with_no_way_up_is_not_listed() {
    let mut map = map("Magic Claw", &[floor(0, 900, 0), floor(0, 900, -300)], pack(300, 500, -300));
    assert!(!walking(&map).best.is_empty() && !still(&map).best.is_empty());
    map.portals.push(Point::new(20, 0));
    assert!(walking(&map).best.is_empty() && still(&map).best.is_empty());
}

#[test]
fn a_pin_has_the_figures_that_standing_on_it_gives() {
    let patrols = Patrols::new(&Scenario::example_map()).unwrap();
    let survey = patrols.survey().unwrap();
    check_listing(&survey);
    for place in survey.pins() {
        let here = patrols.outlook_around(place.stance()).unwrap();
        assert_eq!((here.expected_hits, here.dangers), (place.expected_hits, place.dangers));
    }
}

#[test]
fn directions_count_floors_across_the_whole_map_and_name_the_nearest_landmark() {
    let patrols = Patrols::new(&Scenario::example_map()).unwrap();
    for ((x, y), directions) in [
        ((300, -280), "Middle floor, on the left of the map, just right of the ladder"),
        // Nothing is above this part of the bottom floor.
        ((80, 0), "Bottom floor, on the left of the map, at the portal"),
        ((1470, -340), "Middle floor, on the right of the map, just left of the ladder"),
        (
            (110, -570),
            "Top floor, on the small ledge left of its leftmost platform, on the ledge's middle part",
        ),
        ((900, -100), "In the air"),
    ] {
        assert_eq!(patrols.directions(Point::new(x, y)).unwrap(), directions);
    }
}

#[test]
fn platforms_in_a_row_are_counted_and_each_counts_only_its_own_ropes() {
    let rope = |x: i32| json!({"x": x, "top": -300, "bottom": -40});
    let mut terrain = vec![floor(0, 3000, 0)];
    terrain.extend([0, 500, 1000, 2400].map(|left| floor(left, left + 300, -300)));
    let ropes = [100, 560, 740, 1150].map(rope);
    let file =
        json!({"version": 1, "attack": {"weapon": "bow"}, "terrain": terrain, "ropes": ropes});
    let patrols = Patrols::new(&scenario(&file)).unwrap();
    for (x, directions) in [
        (700, "Top floor, on the second platform from the left, just left of its rightmost rope"),
        (1150, "Top floor, in the middle of the map, at the rope"),
        (2690, "Top floor, on the right of the map, at the platform's right end"),
    ] {
        assert_eq!(patrols.directions(Point::new(x, -300)).unwrap(), directions);
    }
}

#[test]
fn words_never_send_a_player_to_the_unsafe_end_of_a_safe_ledge() {
    // The Snails' bodies reach over the ledge's right end.
    let map = map("Magic Claw", &[floor(0, 160, 0), floor(165, 365, 0)], pack(165, 365, 0));
    let survey = walking(&map);
    let spot = &survey.sniping[0];
    assert!(spot.safe && spot.to.x < 130, "{spot:?}");
    assert!(!spot.directions.contains("anywhere"), "{spot:?}");
    let map = self::map("Slash Blast", &[floor(0, 160, 0), floor(165, 265, 0)], pack(165, 265, 0));
    let spot = &walking(&map).sniping[0];
    assert!(spot.directions.ends_with("a body's width in from the floor's right end"), "{spot:?}");
}

#[test]
fn an_unsafe_place_is_not_listed_beside_a_safe_one_that_is_as_good() {
    let survey = walking(&map("Magic Claw", &[floor(0, 500, 0)], pack(260, 330, 0)));
    assert!(survey.best.iter().all(|place| place.safe), "{survey:?}");
}

#[test]
fn places_that_look_alike_are_told_apart() {
    let terrain =
        [floor(0, 3000, 0), floor(60, 100, -400), floor(500, 540, -400), floor(200, 400, -400)];
    let survey = walking(&map("Magic Claw", &terrain, pack(230, 370, -400)));
    check_listing(&survey);
    let ends: HashSet<_> =
        survey.sniping.iter().filter_map(|one| one.directions.split(" (").nth(1)).collect();
    assert!(ends.contains("the left spot)") && ends.contains("the right spot)"), "{survey:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_still_place_hits_what_it_says_from_every_pixel_around_it(file in scene(10)) {
        let map = scenario(&file);
        let (scene, patrols, survey) = (map.scene().unwrap(), Patrols::new(&map).unwrap(), still(&map));
        check_listing(&survey);
        for place in survey.pins() {
            prop_assert!(scene.hits_from(place.stance()).len() as f64 >= place.expected_hits);
            prop_assert!(place.expected_hits >= 1.0);
            prop_assert!(!place.safe || patrols.outlook(place.stance()).unwrap().safe);
            if place.from.y == place.to.y && map.terrain.iter().all(|piece| piece.from.y == piece.to.y || piece.from.x == piece.to.x) {
                for x in place.from.x - 12..=place.to.x + 12 {
                    let hits = scene.hits_from(Stance::new(x, place.at.y, place.facing)).len();
                    prop_assert!(hits as f64 >= place.expected_hits);
                }
            }
        }
    }
}

#[test]
fn directions_name_dips_and_a_ledges_platform_and_count_a_doubled_floor_once() {
    let words = |terrain: &[Value], x, y| {
        let patrols = Patrols::new(&map("Arrow Bomb", terrain, pack(0, 300, 0))).unwrap();
        patrols.directions(Point::new(x, y)).unwrap()
    };
    let steps = [(0, 600, 0), (600, 1000, 60), (1000, 1200, 0), (1200, 1500, 60), (1500, 2400, 0)];
    let dips = steps.map(|(left, right, y)| floor(left, right, y));
    assert!(words(&dips, 620, 60).ends_with("at the left end of the leftmost dip"));

    let ledge = floor(700, 800, -340);
    let row = [floor(0, 2400, 0), floor(0, 600, -400), floor(850, 1500, -400), ledge];
    assert!(
        words(&row, 750, -340)
            .starts_with("Top floor, on the small ledge below and left of its rightmost platform")
    );

    let slope = json!({"kind": "platform", "from": [200, -320], "to": [2000, -500]});
    let doubled = json!({"kind": "platform", "from": [0, -300], "to": [600, -360]});
    let floors = [floor(0, 2400, 0), slope, doubled, floor(0, 2400, -900)];
    assert!(words(&floors, 1000, -400).starts_with("Middle floor"));
}
