//! What an imported map's links, timers and portals become.

use hitlens::Scenario;
use hitlens::import::Library;
use hitlens::patrol::Patrols;
use serde_json::{Value, json};

fn imported(reply: &Value) -> Scenario {
    let mut library = Library::default();
    library.add([("reply", reply.to_string().as_bytes())]);
    library.scenario(0, 100).unwrap()
}

/// Each foothold is its id, `prev`, `next` and ends. A Snail stands at (x, 0) on the one with this id.
fn reply(footholds: &[[i32; 7]], x: i32, own: i32) -> Value {
    let foothold = |&[id, prev, next, x1, y1, x2, y2]: &[i32; 7]| json!({"id": id, "prev": prev, "next": next, "x1": x1, "y1": y1, "x2": x2, "y2": y2});
    let snail =
        json!({"id": 2, "x": x, "y": 0, "footholdId": own, "walkAreaX1": -900, "walkAreaX2": 900});
    json!({"footholds": footholds.iter().map(foothold).collect::<Vec<_>>(), "mobs": [snail]})
}

/// It is the same from a file and from a link.
fn beat(reply: &Value) -> Option<[i32; 2]> {
    let map = imported(reply);
    assert_eq!(Scenario::from_file(map.to_file().as_bytes()).as_ref(), Ok(&map));
    assert_eq!(hitlens::link::read(&hitlens::link::payload(&map).unwrap()).unwrap().scenario, map);
    Patrols::new(&map).unwrap().beats()[0]
}

#[test]
fn a_beat_follows_its_link_past_a_stub_that_is_listed_first() {
    let floors = [[3, 0, 0, 100, 0, 102, 0], [1, 0, 2, 0, 0, 100, 0], [2, 1, 0, 100, 0, 400, 0]];
    assert_eq!(beat(&reply(&floors, 50, 1)), Some([0, 400]));
}

#[test]
fn a_beat_stops_where_its_link_is_a_wall_or_nothing() {
    for next in [3, 0] {
        let pen =
            [[1, 0, next, 0, 0, 100, 0], [2, 0, 0, 100, 0, 400, 0], [3, 1, 0, 100, 0, 100, -90]];
        assert_eq!(beat(&reply(&pen, 50, 1)), Some([0, 100]));
    }
}

#[test]
fn a_beat_starts_from_the_spawns_own_foothold() {
    let floors = [[1, 0, 0, 0, 0, 100, 0], [2, 0, 0, 40, 0, 400, 0], [3, 0, 0, 0, 30, 700, 30]];
    assert_eq!(
        [1, 2, 3].map(|own| beat(&reply(&floors, 50, own))),
        [[0, 100], [40, 400], [0, 700]].map(Some)
    );
}

#[test]
fn links_that_run_in_a_circle_end() {
    let floors = [[1, 2, 2, 0, 0, 100, 0], [2, 1, 1, 100, 0, 400, 0]];
    assert_eq!(beat(&reply(&floors, 50, 1)), Some([0, 400]));
}

#[test]
fn an_unlisted_map_has_as_many_alive_as_the_formula_gives() {
    let floors =
        [[1, 0, 0, 0, 0, 2040, 0], [2, 0, 0, 0, -1120, 90, -1120], [3, 0, 0, 9000, 0, 9000, 9000]];
    for (rate, alive) in
        [(json!(1.5), 23), (json!("0.5"), 7), (json!(null), 15), (json!(9), 40), (json!(0), 1)]
    {
        let mut map = reply(&floors, 50, 1);
        map["mobRate"] = rate;
        assert_eq!(imported(&map).alive, Some(alive));
    }
}

#[test]
fn a_spawn_is_occasional_by_its_own_timer_or_the_lists() {
    let mut map = reply(&[[1, 0, 0, 0, 0, 900, 0]], 50, 1);
    let spawn = |id: u32, seconds: u32| json!({"id": id, "x": 9, "y": 0, "mobTime": seconds});
    let occasional =
        |map: &Value| imported(map).monsters.iter().map(|one| one.occasional).collect::<Vec<_>>();
    map["mobs"] = json!([spawn(24, 59), spawn(24, 60), spawn(26, 0), spawn(700000, 0)]);
    assert_eq!(occasional(&map), [false, true, false, false]);
    (map["id"], map["name"]) = (json!(10001005), json!("Someone Else's House"));
    assert_eq!(occasional(&map), [false, true, true, true]);
    let listed = imported(&map);
    assert!(listed.alive == Some(8) && listed.monsters.iter().all(|one| !one.assumed));
}

#[test]
fn portals_are_ways_in_or_passages_and_bounds_and_solid_floors_are_kept() {
    let mut map = reply(&[[1, 0, 0, 0, 0, 900, 0]], 50, 1);
    let portal = |name: &str, kind: u32, x: i32, to_map: u32, to_name: &str| json!({"portalName": name, "type": kind, "x": x, "y": 0, "toMap": to_map, "toName": to_name});
    let nowhere = 999_999_999;
    map["id"] = json!(7);
    map["portals"] = json!([
        portal("sp", 0, 1, nowhere, ""),
        null,
        portal("west", 2, 2, 8, "east"),
        portal("hidden", 1, 3, 9, "out"),
        portal("up", 1, 4, 7, "top"),
        portal("top", 1, 5, nowhere, ""),
        portal("arrival", 1, 6, nowhere, ""),
    ]);
    map["vrBounds"] = json!({"left": 10, "top": -500, "right": 890, "bottom": 90});
    map["footholds"][0]["forbidFallDown"] = json!(1);
    let file = json!(imported(&map));
    assert_eq!(
        json!([
            file["portals"],
            file["entrances"],
            file["passages"],
            file["bounds"],
            file["terrain"][0]["no_drop"]
        ]),
        json!([[[2, 0]], [[1, 0], [3, 0], [6, 0]], [{"from": [4, 0], "to": [5, 0]}], [10, -500, 890, 90], true])
    );
}
