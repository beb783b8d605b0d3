//! Monsters that walk, held against a plain model that is written here from `docs/maps.md`.

use std::time::Instant;

use hitlens::Scenario;
use hitlens::catalog::{AttackArea, catalog};
use hitlens::geometry::{Facing, Point, Stance};
use hitlens::patrol::{Patrols, Threat};
use proptest::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::scenes::{animations, attack, int, scenario, seeded};

/// Each floor's left end and right end.
fn floors(map: &Scenario) -> Vec<(Point, Point)> {
    let ends = map.terrain.iter().map(|piece| (piece.from, piece.to));
    ends.filter(|(from, to)| from.x < to.x).collect()
}

fn feet_on((a, b): (Point, Point), x: i32) -> Point {
    Point::new(x, a.y + ((b.y - a.y) * (x - a.x)).div_euclid(b.x - a.x))
}

fn roams(one: &hitlens::Monster) -> bool {
    one.patrol.is_some() && one.id.is_some_and(|id| catalog().monster(id).unwrap().flying)
}

/// Nothing if the monster stays as it is.
fn beat(map: &Scenario, monster: usize) -> Vec<Point> {
    let (floors, one) = (floors(map), &map.monsters[monster]);
    let gap = |floor: &(Point, Point)| (feet_on(*floor, one.x).y - one.y).abs();
    let under =
        floors.iter().filter(|(a, b)| (a.x..=b.x).contains(&one.x)).min_by_key(|floor| gap(floor));
    let (Some(&start), Some([left, right]), false) =
        (under.filter(|floor| gap(floor) <= 2), one.patrol, roams(one))
    else {
        return Vec::new();
    };
    let mut chain = vec![start];
    while let Some(&before) = floors.iter().find(|floor| floor.1 == chain[0].0) {
        chain.insert(0, before);
    }
    while let Some(&after) = floors.iter().find(|floor| floor.0 == chain[chain.len() - 1].1) {
        chain.push(after);
    }
    let mut places: Vec<_> = chain
        .iter()
        .flat_map(|&floor| (floor.0.x..=floor.1.x).map(move |x| feet_on(floor, x)))
        .collect();
    places.dedup();
    places.retain(|feet| (left..=right).contains(&feet.x));
    places
}

/// The mean hits and their standard error, with each moment dealt by itself and run whole.
fn plain_sample(map: &Scenario, player: Stance, moments: usize) -> (f64, f64) {
    let (dice, actions) = (&mut Pcg32::seed_from_u64(9), animations(&json!(map.attack)));
    let beats: Vec<_> = (0..map.monsters.len()).map(|monster| beat(map, monster)).collect();
    let (mut moment, mut hits) = (map.clone(), Vec::new());
    for _ in 0..moments {
        let (mut alive, others): (Vec<_>, Vec<_>) =
            (0..beats.len()).partition(|&one| map.monsters[one].patrol.is_some());
        alive.shuffle(dice);
        alive.truncate(map.alive.unwrap_or(u32::MAX) as usize);
        alive.extend(others);
        alive.retain(|&one| !roams(&map.monsters[one]));
        alive.shuffle(dice);
        moment.monsters.clear();
        for one in alive {
            let monster = moment.monsters.push_mut(map.monsters[one].clone());
            if let Some(feet) = beats[one].choose(dice) {
                (monster.x, monster.y) = (feet.x, feet.y);
                monster.facing = if dice.random() { Facing::Left } else { Facing::Right };
            }
        }
        moment.attack.action = actions.choose(dice).unwrap().as_str().map(Into::into);
        hits.push(moment.scene().unwrap().hits_from(player).len() as f64);
    }
    let (count, mean) = (moments as f64, hits.iter().sum::<f64>() / moments as f64);
    (mean, (hits.iter().map(|hits| (hits - mean).powi(2)).sum::<f64>() / count / count).sqrt())
}

fn plain_reaches(map: &Scenario) -> usize {
    let is_reached = |&monster: &usize| {
        let (mut alone, own) = (map.clone(), &map.monsters[monster]);
        alone.monsters = vec![own.clone()];
        let beat = beat(map, monster).into_iter();
        let mut stances: Vec<_> = beat
            .flat_map(|feet| [Facing::Left, Facing::Right].map(|facing| Stance::at(feet, facing)))
            .collect();
        if stances.is_empty() {
            stances.push(Stance::new(own.x, own.y, own.facing));
        }
        animations(&json!(map.attack)).iter().any(|action| {
            alone.attack.action = action.as_str().map(Into::into);
            stances.iter().any(|stance| {
                let one = &mut alone.monsters[0];
                (one.x, one.y, one.facing) = (stance.feet.x, stance.feet.y, stance.facing);
                !alone.scene().unwrap().trace().hits.is_empty()
            })
        })
    };
    (0..map.monsters.len()).filter(|&one| !roams(&map.monsters[one])).filter(is_reached).count()
}

fn plain_threats(map: &Scenario, feet: Point) -> Vec<Threat> {
    let mut threats = Vec::new();
    for (index, one) in map.monsters.iter().enumerate() {
        if roams(one) {
            threats.push(Threat::Flyer);
            continue;
        }
        let kind = catalog().monster(one.id.unwrap()).unwrap();
        let boxes = |names: &[&str], rise: i32| -> Vec<_> {
            let poses = kind.poses.iter().filter(|(name, _)| names.contains(&name.as_str()));
            let all = poses.flat_map(|(_, frames)| frames.iter().flatten());
            all.map(|area| [area.left, area.top - rise, area.right, area.bottom]).collect()
        };
        let mut areas = vec![(Threat::Touch, boxes(&["stand", "move", "fly"], 0))];
        if kind.jumps() {
            areas.push((Threat::Jump, boxes(&["stand", "move", "fly", "jump"], 89)));
        }
        for &area in &kind.attack_areas {
            let parts = match area {
                AttackArea::Box { area } => vec![area.edges()],
                // Column by column, each with every row that the wedge enters.
                AttackArea::Wedge { from, range } => (1..=range)
                    .map(|ahead| (from.x - ahead, (ahead + 3) / 4))
                    .map(|(x, half)| [x, from.y - half, x + 1, from.y + half])
                    .collect(),
            };
            areas.push((Threat::Attack, parts));
        }
        let places = Some(beat(map, index))
            .filter(|beat| !beat.is_empty())
            .unwrap_or(vec![Point::new(one.x, one.y)]);
        let meets = |&[left, top, right, bottom]: &[i32; 4]| {
            places.iter().any(|at| {
                let (dx, dy) = (at.x - feet.x, at.y - feet.y);
                let is_beside =
                    dx + left < 22 && dx + right > -22 || dx - right < 22 && dx - left > -22;
                is_beside && dy + top < 0 && dy + bottom > -65
            })
        };
        threats.extend(
            areas.iter().filter(|(_, parts)| parts.iter().any(meets)).map(|(threat, _)| threat),
        );
    }
    threats.sort();
    threats.dedup();
    threats
}

/// The places within 12 px along the floor, unless it ends sooner.
fn span(map: &Scenario, feet: Point) -> Option<Vec<Point>> {
    let mut walker = hitlens::Monster::new(2, feet.x, feet.y);
    walker.patrol = Some([feet.x - 12, feet.x + 12]);
    let mut alone = map.clone();
    alone.monsters = vec![walker];
    Some(beat(&alone, 0)).filter(|span| span.len() == 25)
}

fn is_plainly_safe(map: &Scenario, span: &[Point]) -> bool {
    span.iter().all(|&feet| plain_threats(map, feet).is_empty())
}

/// The example's terrain, with any attack and rules, some of its monsters, and a player near them.
fn small_map() -> impl Strategy<Value = Scenario> {
    let kinds = prop::sample::select(vec![2, 6, 17, 21, 22, 35, 48, 52]);
    let monsters = prop::collection::vec((0..18usize, kinds, -200..300, 0..500, 0..6u32), 1..7);
    (attack(), any::<bool>(), monsters, 1..7u32, 0..1200, 0..12usize, any::<bool>()).prop_map(
        |(attack, is_bands, monsters, alive, along, floor, faces_left)| {
            let mut file = json!(Scenario::example_map());
            let place = |&(spawn, kind, back, width, patrols): &(usize, u32, i32, i32, u32)| {
                let (x, y) = (int(&file["monsters"][spawn % 12]["x"]), &file["monsters"][spawn % 12]["y"]);
                json!({"monster": kind, "x": x, "y": y, "patrol": (patrols > 0).then_some([x - back, x - back + width])})
            };
            file["monsters"] = monsters.iter().map(place).collect();
            (file["attack"], file["alive"]) = (attack, json!(alive));
            file["rules"] = json!(if is_bands { "bands" } else { "release" });
            let mut map = scenario(&file);
            let floor = floors(&map)[floor % 8];
            let feet = feet_on(floor, floor.0.x + along % (floor.1.x - floor.0.x));
            map.player = Stance::at(feet, if faces_left { Facing::Left } else { Facing::Right });
            map
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_place_offers_what_the_plain_model_says(map in small_map()) {
        let outlook = Patrols::new(&map).unwrap().outlook(map.player).unwrap();
        let (hits, error) = plain_sample(&map, map.player, 1_500);
        prop_assert!((outlook.expected_hits - hits).abs() <= 4.0 * error.hypot(outlook.error) + 0.004, "{outlook:?} against {hits}");
        prop_assert_eq!(&outlook.threats, &plain_threats(&map, map.player.feet));
        prop_assert_eq!(outlook.safe, outlook.threats.is_empty());
        prop_assert!(outlook.reaches >= plain_reaches(&map) && outlook.reaches as f64 >= outlook.expected_hits - 1e-9);
        let by_kind: f64 = outlook.hits_by_kind.iter().map(|(_, hits)| hits).sum();
        prop_assert!((by_kind - outlook.expected_hits).abs() < 1e-9);
    }
}

fn worked_cases() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/patrols.json")).unwrap()
}

#[test]
fn the_worked_cases() {
    assert_eq!(worked_cases().len(), 4);
    for case in worked_cases() {
        let map = scenario(&case["scenario"]);
        let outlook = Patrols::new(&map).unwrap().outlook(map.player).unwrap();
        let miss = (outlook.expected_hits - case["expected_hits"].as_f64().unwrap()).abs();
        assert!(miss <= 3.0 * outlook.error && outlook.error <= 0.01, "{outlook:?} in {case}");
        assert_eq!(
            (json!(outlook.reaches), json!(outlook.safe)),
            (case["reaches"].clone(), case["safe"].clone())
        );
    }
}

#[test]
fn where_nothing_walks_the_figure_is_the_exact_odds() {
    let map = scenario(&serde_json::from_str(include_str!("../fixtures/v1/crowd.json")).unwrap());
    let outlook = Patrols::new(&map).unwrap().outlook(map.player).unwrap();
    let odds = hitlens::Answer::new(map).unwrap().odds();
    assert!((outlook.expected_hits - odds.expected_hits).abs() < 1e-9 && outlook.error == 0.0);
}

/// Run it with `--nocapture` to see how much quicker the search is.
#[test]
fn the_search_finds_what_plain_sampling_of_every_floor_does() {
    const MOMENTS: usize = 384;
    let map = Scenario::example_map();
    let began = Instant::now();
    let survey = Patrols::new(&map).unwrap().survey().unwrap();
    let searching = began.elapsed();
    let places = floors(&map)
        .into_iter()
        .flat_map(|floor| (floor.0.x..=floor.1.x).step_by(8).map(move |x| feet_on(floor, x)));
    let stances = places
        .flat_map(|feet| [Facing::Left, Facing::Right].map(|facing| Stance::at(feet, facing)));
    let plain: Vec<_> =
        stances.map(|stance| (stance, plain_sample(&map, stance, MOMENTS))).collect();
    println!(
        "Plain sampling takes {:.0} times as long.",
        (began.elapsed() - searching).as_secs_f64() / searching.as_secs_f64()
    );

    for (places, safe_only) in [(&survey.best, false), (&survey.sniping, true)] {
        let beats_the_first =
            |(hits, error): (f64, f64)| hits - 3.0 * error > places[0].expected_hits + 0.03;
        for &(stance, _) in plain.iter().filter(|(_, sample)| beats_the_first(*sample)) {
            let Some(span) = span(&map, stance.feet) else { continue };
            let holds = |&feet: &Point| {
                beats_the_first(plain_sample(&map, Stance::at(feet, stance.facing), MOMENTS))
            };
            let is_allowed = !safe_only || is_plainly_safe(&map, &span);
            assert!(!(is_allowed && span.iter().all(holds)), "{stance:?} is better");
        }
        assert!(
            places.len() == 3 && places.is_sorted_by(|a, b| a.expected_hits >= b.expected_hits)
        );
        for place in places {
            let span = span(&map, place.at).unwrap();
            let from = |&feet: &Point| plain_sample(&map, Stance::at(feet, place.facing), 3_000);
            let (hits, error) =
                span.iter().step_by(6).map(from).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            assert!(
                (place.expected_hits - hits).abs() < 4.0 * error.hypot(place.error)
                    && place.error <= 0.03,
                "{place:?} against {hits}"
            );
            for feet in [place.from, place.at, place.to] {
                assert_eq!(is_plainly_safe(&map, &self::span(&map, feet).unwrap()), place.safe);
            }
            assert!(!safe_only || place.safe && place.expected_hits >= 0.1);
        }
    }
}

/// Every place is equally good, so the best of their samples is only the luckiest.
#[test]
fn picking_the_best_of_many_does_not_inflate_its_figure() {
    let floors: Vec<_> = (0..24)
        .map(|row| json!({"kind": "platform", "from": [0, row * 400], "to": [3999, row * 400]}))
        .collect();
    let monsters = (0..240).map(|one| json!({"boxes": [[-10, -40, 10, 0]], "x": 9, "y": one / 10 * 400, "patrol": [0, 3999]}));
    let mut file = worked_cases()[0]["scenario"].clone();
    (file["terrain"], file["monsters"], file["alive"]) =
        (json!(floors), monsters.collect(), json!(120));
    let mut map = scenario(&file);
    map.monsters.truncate(10);
    map.alive = Some(5);
    let truth = plain_sample(&map, Stance::new(2000, 0, Facing::Right), 40_000).0;
    let mut colouring = Vec::new();
    let survey = Patrols::new(&scenario(&file))
        .unwrap()
        .survey_in_stages(|strips| colouring = strips)
        .unwrap();
    let luckiest =
        colouring.iter().flat_map(|strip| &strip.samples).map(|(_, hits)| *hits).max().unwrap();
    assert!(f64::from(luckiest) / 100.0 > truth + 0.08, "{luckiest} against {truth}");
    assert!(
        survey
            .best
            .iter()
            .all(|place| (place.expected_hits - truth).abs() < 3.0 * place.error + 0.01),
        "{survey:?} against {truth}"
    );
}

#[test]
fn a_moment_has_the_living_on_their_beats_and_is_the_same_each_time() {
    let map = Scenario::example_map();
    let patrols = Patrols::new(&map).unwrap();
    let beats: Vec<_> =
        (0..map.monsters.len()).map(|one| (map.monsters[one].id, beat(&map, one))).collect();
    for moment in (0..20).map(|number| patrols.moment(number)) {
        assert!(moment.monsters.len() == 15 && !moment.has_patrols() && moment.scene().is_ok());
        let is_on_beat = |one: &hitlens::Monster| {
            beats.iter().any(|(id, beat)| *id == one.id && beat.contains(&Point::new(one.x, one.y)))
        };
        assert!(moment.monsters.iter().all(is_on_beat));
    }
    assert!(patrols.moment(1) == patrols.moment(1) && patrols.moment(1) != patrols.moment(2));
}

#[test]
fn a_wrong_patrol_is_refused_with_its_place() {
    for (key, value, message) in [
        ("patrol", json!([9, 3]), "monsters[0].patrol: its left end, 9, is past its right end, 3"),
        ("patrol", json!([0, 100_001]), "monsters[0].patrol"),
        ("patrol", json!([4]), "monsters[0].patrol"),
        ("alive", json!(-1), "alive"),
    ] {
        let mut file = worked_cases()[0]["scenario"].clone();
        *(if key == "alive" { &mut file[key] } else { &mut file["monsters"][0][key] }) = value;
        let error = Scenario::from_file(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_scene_far_past_any_real_map_is_refused() {
    let crowd = |count: usize, right: i32| {
        let mut file = worked_cases()[0]["scenario"].clone();
        file["terrain"][0]["to"] = json!([right, 0]);
        file["monsters"] = json!(vec![
            json!({"boxes": vec![[-10, -40, 10, 0]; 16], "x": 0, "y": 0, "patrol": [0, right]});
            count
        ]);
        Patrols::new(&scenario(&file))
    };
    assert!(crowd(2_000, 90_000).unwrap_err().to_string().contains("places to walk"));
    assert!(
        crowd(2_000, 400)
            .unwrap()
            .outlook(Stance::default())
            .unwrap_err()
            .to_string()
            .contains("packed")
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_prints_the_players_place_and_then_the_spots() {
    let input = worked_cases()[1]["scenario"].to_string();
    let json_of = |arguments: &[&str]| {
        serde_json::from_str::<Value>(&crate::cli::hitlens(arguments, &input).unwrap()).unwrap()
    };
    let (place, spots) =
        (json_of(&["patrol", "-", "--json"]), json_of(&["patrol", "-", "--spots", "--json"]));
    assert_eq!(
        place.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["expected_hits", "error", "reaches", "safe", "threats", "beats"]
    );
    assert_eq!((&spots["safe"], &spots["expected_hits"]), (&json!(true), &place["expected_hits"]));
    let ledge = &spots["sniping"][0];
    assert_eq!(
        json!([ledge["to"], ledge["facing"], ledge["reaches"], ledge["safe"]]),
        json!([[8, 0], "right", 1, true])
    );
    assert_eq!(
        json!([place["threats"], place["beats"], ledge["threats"], spots["best"][0]["threats"]]),
        json!([[], [[100, 399]], [], ["touch"]])
    );
    assert_eq!(spots["best"][0]["safe"], false);
    assert!(
        crate::cli::hitlens(&["patrol", "-", "--spots"], &input)
            .unwrap()
            .contains("Standing safe costs 0.")
    );
}
