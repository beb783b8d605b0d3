//! The list of maps, and the exports that a browser keeps.

use std::collections::HashMap;

use futures::FutureExt;
use hitlens::catalog::{HuntingMap, Job, catalog};
use hitlens::geometry::{Facing, Point, Stance};
use hitlens::import::kept::{Gathering, Kept};
use hitlens::import::{Image, ImportError, Library, read_export};
use hitlens::internal::Character;
use hitlens::internal::map_list::{self, LevelReach};
use hitlens::internal::search::Index;
use hitlens::targeting::Rules;
use hitlens::{Monster, Rope, Scenario};
use serde_json::{Value, json};

use crate::scenes::animations;

pub const REPLY: &str = include_str!("../fixtures/map-reply.json");

#[test]
fn every_map_has_monsters_that_the_catalogue_knows() {
    assert_eq!(HuntingMap::all().len(), 233);
    for map in HuntingMap::all() {
        assert!(map.kinds().count() == map.monsters.len() && map.alive > 0, "{}", map.name);
    }
}

#[test]
fn a_map_is_found_by_name_short_name_region_monster_and_the_undead() {
    let names = |text, region, undead| {
        map_list::find(text, region, undead).iter().map(|map| map.name.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(names("ant tunnel i", "", false)[0], "Ant Tunnel I");
    assert_eq!(names("pig baech", "", false)[0], "The Pig Beach");
    assert_eq!(names("hhg1", "", false), ["Henesys Hunting Ground I"]);
    assert_eq!(names("HHG 2", "", false), ["Henesys Hunting Ground II"]);
    assert_eq!(names("ant tunnel 4", "", false), ["Ant Tunnel IV"]);
    assert!(names("iron hog", "", false).contains(&"The Pig Beach"));
    assert_eq!(names("", "Maple Island", false).len(), 15);
    assert!(names("", "Maple Island", true).is_empty());
    assert!(names("", "", true).contains(&"Ant Tunnel I"));
    let site = Index::new(&Character::default(), Rules::RELEASE);
    assert_eq!(site.find("hhg1")[0].name, "Henesys Hunting Ground I");
}

#[test]
fn reach_on_level_ground_is_what_the_engine_finds_at_some_distance() {
    let mut attacks: Vec<_> =
        Job::playable().flat_map(|job| Character::of(job).attacks()).collect();
    attacks.sort_by_key(|attack| json!(attack).to_string());
    attacks.dedup();
    let on_maps = |id| HuntingMap::all().iter().any(|map| map.monsters.contains(id));
    for kind in catalog().monsters().iter().filter(|kind| on_maps(&kind.id)) {
        for attack in &attacks {
            let mut hits = Vec::new();
            for action in animations(&json!(attack)) {
                let mut scenario =
                    Scenario::new(attack.clone()).with_monster(Monster::new(kind.id, 0, 0));
                scenario.attack.action = action.as_str().map(Into::into);
                let scene = scenario.scene().unwrap();
                hits.push(
                    (0..600)
                        .any(|x| !scene.hits_from(Stance::new(-x, 0, Facing::Right)).is_empty()),
                );
            }
            let (any, all) = (hits.contains(&true), !hits.contains(&false));
            let agrees = match LevelReach::of(attack, Rules::RELEASE, kind) {
                LevelReach::Always => all,
                LevelReach::SomeAnimations => any && !all,
                LevelReach::OnlyUpClose => any,
                _ => !any,
            };
            assert!(agrees, "{attack:?} against {}", kind.name);
        }
    }
}

fn imported(name: &str, text: &str) -> Scenario {
    let mut library = Library::default();
    library.add([(name, text.as_bytes())]);
    library.scenario(0, 100).unwrap()
}

#[test]
fn both_kinds_of_export_give_patrols_ropes_portals_and_the_lists_name() {
    let tree = r#"<imgdir name="000000040.img">
        <imgdir name="foothold"><imgdir name="0"><imgdir name="1"><imgdir name="1">
          <int name="x1" value="0"/><int name="y1" value="0"/><int name="x2" value="900"/><int name="y2" value="0"/>
        </imgdir></imgdir></imgdir></imgdir>
        <imgdir name="life"><imgdir name="0"><string name="type" value="m"/><string name="id" value="2"/>
          <int name="x" value="400"/><int name="cy" value="0"/><int name="rx0" value="300"/><int name="rx1" value="1200"/></imgdir></imgdir>
        <imgdir name="ladderRope"><imgdir name="1"><int name="l" value="1"/><int name="x" value="100"/>
          <int name="y1" value="-200"/><int name="y2" value="-30"/></imgdir></imgdir>
        <imgdir name="portal"><imgdir name="0"><int name="pt" value="2"/><int name="x" value="30"/><int name="y" value="0"/></imgdir></imgdir>
        </imgdir>"#;
    for map in [imported("a.xml", tree), imported("reply", REPLY)] {
        assert_eq!(
            (map.title.as_str(), map.alive, map.monsters[0].patrol),
            ("Snail Hunting Ground I", Some(18), Some([300, 1200]))
        );
        assert_eq!(
            (map.ropes, map.portals),
            (vec![Rope { x: 100, top: -200, bottom: -30, ladder: true }], vec![Point::new(30, 0)])
        );
    }
    let of_another_version =
        imported("a.xml", &tree.replace(r#""id" value="2""#, r#""id" value="100100""#));
    assert_eq!(
        (of_another_version.title.as_str(), of_another_version.alive),
        ("Map 000000040", Some(4))
    );
}

/// A reply for a listed map, of one long floor that has all of the map's spawns.
pub fn reply_for(map: &HuntingMap) -> Value {
    let kinds = map.spawns.iter().flat_map(|(id, &count)| std::iter::repeat_n(id, count as usize));
    let spawn = |id| json!({"id": id, "x": 900, "y": 0, "walkAreaX1": 600, "walkAreaX2": 1500});
    json!({
        "id": map.id,
        "name": map.name,
        "mobRate": map.rate,
        "footholds": [{"x1": 0, "y1": 0, "x2": 1500, "y2": 0}],
        "mobs": kinds.map(spawn).collect::<Vec<_>>(),
    })
}

pub fn kept(name: &str, bytes: &[u8]) -> Kept {
    read_export(name, bytes)[0].kept().unwrap()
}

pub fn gathered(key: &str, exports: &[Kept]) -> Result<Option<Scenario>, ImportError> {
    let texts: HashMap<_, _> =
        exports.iter().map(|one| (one.key.as_str(), one.text.as_str())).collect();
    let fetch = async |key: &str| Ok::<_, ()>(texts.get(key).map(|&text| text.into()));
    Gathering::of(key.into(), fetch).now_or_never().unwrap().unwrap().scenario()
}

const EXPORTS: [&str; 6] = [
    "900000001.img.xml",
    "900000002.img.xml",
    "0000500.img.xml",
    "Mob.img.xml",
    "110.img.xml",
    "barehands.img.json",
];

fn export(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/exports/{name}")).unwrap()
}

#[test]
fn a_kept_map_is_completed_by_kept_monsters_and_names_and_through_a_link() {
    let (exports, mut library) =
        (EXPORTS.map(|name| kept(name, &export(name))), Library::default());
    EXPORTS.iter().for_each(|name| _ = library.add([(*name, &export(name)[..])]));
    for key in ["map/900000001", "map/900000002"] {
        assert_eq!(gathered(key, &exports), Ok(library.scenario(0, 100)));
    }
    assert_eq!(gathered("map/5", &exports), Ok(None));
    assert!(matches!(gathered("map/900000002", &exports[1..]), Err(ImportError::MapLink(_))));
    let damaged = Kept { text: "{".into(), ..exports[0].clone() };
    assert!(gathered("map/900000001", &[damaged]).unwrap_err().to_string().contains("damaged"));
}

/// The fixture is what browsers hold, so it is never edited.
#[test]
fn exports_that_were_kept_in_version_1_still_open() {
    let frozen: Vec<Kept> =
        serde_json::from_str(include_str!("../fixtures/v1/kept-exports.json")).unwrap();
    assert_eq!(frozen.len(), EXPORTS.len() + 1);
    assert!(
        frozen
            .iter()
            .all(|one| Image::from_kept(&one.text).unwrap().kept().unwrap().key == one.key)
    );
    assert_eq!(gathered("map/40", &frozen), Ok(Some(imported("reply", REPLY))));
}
