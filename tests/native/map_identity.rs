//! Terrain is shown under a listed map's name only if it is that map.

use futures::FutureExt;
use hitlens::catalog::HuntingMap;
use hitlens::import::kept::{Gathering, Kept, map_key, page_of};
use hitlens::import::{MapFolder, MapNames, read_export};
use hitlens::interaction::map_files::Batch;
use serde_json::{Value, json};

use crate::maps::{REPLY, gathered, kept, reply_for};

const OTHER_VERSION: &str = include_str!("../fixtures/another-map-with-id-40.json");
const HUNTING_GROUND: u32 = 10001010;
const ANT_TUNNEL: u32 = 10005060;

fn map(id: u32) -> &'static HuntingMap {
    HuntingMap::with_id(id).unwrap()
}

/// A listed map's terrain with some keys changed.
fn changed(id: u32, changes: Value) -> Vec<u8> {
    let mut reply = reply_for(map(id));
    reply.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    reply.to_string().into()
}

/// What is kept of a file that is brought to a listed map's page, and what is said against it.
fn brought(bytes: &[u8], page: u32) -> (Kept, Option<String>) {
    let mut image = read_export("mine.json", bytes).remove(0);
    let remark = image.check_map(Some(page)).err().map(|error| error.to_string());
    (image.kept().unwrap(), remark)
}

#[test]
fn a_kept_map_opens_with_a_spawn_rate_that_is_not_whole() {
    let wide = json!([{"x1": 0, "y1": 0, "x2": 1640, "y2": 0}]);
    let reply =
        changed(ANT_TUNNEL, json!({"id": 7, "name": "Mine", "mobRate": 1.3, "footholds": wide}));
    let opened = gathered("map/7", &[kept("mine.json", &reply)]).unwrap().unwrap();
    assert_eq!(opened.alive, Some(9));
}

#[test]
fn every_listed_map_is_taken_for_itself_with_or_without_its_name() {
    for map in HuntingMap::all() {
        for changes in [json!({}), json!({"id": null, "name": null})] {
            let (kept, remark) = brought(&changed(map.id, changes), map.id);
            assert_eq!((kept.key, &kept.title, remark), (map_key(map.id), &map.name, None));
        }
    }
}

#[test]
fn another_map_takes_neither_the_name_nor_the_place_of_a_listed_one() {
    let nameless = || json!({"id": null, "name": null});
    let cases = [
        (OTHER_VERSION.into(), 40, "it has other monsters"),
        (changed(ANT_TUNNEL, nameless()), HUNTING_GROUND, "it has the monsters of Ant Tunnel I"),
        // The next tunnel has the same two kinds.
        (changed(ANT_TUNNEL, nameless()), ANT_TUNNEL + 1, "it has the monsters of Ant Tunnel I"),
        (changed(41, json!({"id": 40})), 40, "it is named Snail Hunting Ground II"),
        (changed(40, json!({"mobs": []})), 40, "it has no monsters"),
        (
            changed(ANT_TUNNEL, json!({"id": 40, "name": map(40).name})),
            40,
            "it has the monsters of",
        ),
    ];
    for (bytes, page, reason) in cases {
        let (kept, remark) = brought(&bytes, page);
        assert!(
            remark.unwrap().starts_with(&format!("it is not {}, since {reason}", map(page).name))
        );
        assert!(page_of(&kept.key).unwrap().starts_with("maps/view/"), "{}", kept.key);
        let scenario = gathered(&kept.key.clone(), &[kept]).unwrap().unwrap();
        assert!(HuntingMap::all().iter().all(|map| map.name != scenario.title), "{reason}");
        let refusal = Kept::from_reply(&bytes, map(page), "example.org").unwrap_err();
        assert!(refusal.to_string().contains(reason), "{refusal}");
        let mut folder = MapFolder::default();
        assert_eq!(folder.add(&format!("{page}.json"), &bytes).len(), 1);
        assert_eq!(folder.terrain(map(page)), Ok(None));
    }
}

#[test]
fn a_patch_may_change_some_of_a_maps_monsters() {
    let mut mobs = reply_for(map(ANT_TUNNEL))["mobs"].clone();
    for mob in &mut mobs.as_array_mut().unwrap()[..13] {
        mob["id"] = json!(38);
    }
    let (kept, remark) = brought(&changed(ANT_TUNNEL, json!({"mobs": mobs, "name": null})), 40);
    assert_eq!((kept.title.as_str(), remark), ("Ant Tunnel I", None));
}

#[test]
fn a_wrong_map_that_is_already_kept_is_moved_and_still_opens() {
    let wrong = kept("a", OTHER_VERSION.as_bytes());
    let text = wrong.text.replace("\"own_name\":\"Other version\",", "");
    let text = text.replace("Other version", "Snail Hunting Ground I");
    let fetch = async |key: &str| Ok::<_, ()>((key == "map/40").then(|| text.clone()));
    let gathering = Gathering::of("map/40".into(), fetch).now_or_never().unwrap().unwrap();
    let moved = gathering.misfiled().unwrap();
    assert!(gathering.scenario().is_err());
    let scenario = gathered(&moved.key.clone(), &[moved]).unwrap().unwrap();
    assert_eq!((scenario.title.as_str(), scenario.monsters.len()), ("Map 40", 2));
}

#[test]
fn a_reply_remembers_the_service_that_sent_it() {
    let reply = Kept::from_reply(REPLY.as_bytes(), map(40), "example.org").unwrap();
    let fetch = async |key: &str| Ok::<_, ()>((key == reply.key).then(|| reply.text.clone()));
    let gathering = Gathering::of("map/40".into(), fetch).now_or_never().unwrap().unwrap();
    assert_eq!((gathering.service().as_deref(), gathering.misfiled()), (Some("example.org"), None));
}

#[test]
fn kept_maps_take_their_names_from_the_games_table() {
    let table = r#"<imgdir name="Map.img"><imgdir name="victoria">
        <imgdir name="900000001"><string name="streetName" value="Road"/><string name="mapName" value="Test Field"/></imgdir>
        <imgdir name="104040000"><string name="mapName" value="Henesys Hunting Ground I"/></imgdir>
        </imgdir></imgdir>"#;
    let table = kept("Map.img.xml", table.as_bytes());
    let names = MapNames::from_kept(&table.text);
    assert_eq!(names.title("Map 900000001"), "Test Field");
    assert_eq!(names.title("Map 104040000"), "Henesys Hunting Ground I (another version)");
    assert_eq!(names.title("Map 7"), "Map 7");
    let field = kept("a.xml", include_bytes!("../fixtures/exports/900000001.img.xml"));
    assert_eq!(gathered("map/900000001", &[table, field]).unwrap().unwrap().title, "Test Field");
}

#[test]
fn a_message_says_which_map_a_file_was_and_how_many_were_left() {
    let row = |id| (map_key(id), map(id).name.clone());
    let lone = Batch { read: vec![row(ANT_TUNNEL)], files: 1, ..Batch::default() };
    assert_eq!(lone.summary(None), "Read Ant Tunnel I.");
    assert_eq!(
        lone.summary(Some(map(40))),
        "That file is Ant Tunnel I, and not Snail Hunting Ground I."
    );
    let mut read = Vec::from([40, 41, 42, 50].map(row));
    read.push(("monster/7".into(), "Monster 7".into()));
    assert_eq!(
        Batch { read, files: 200, left: 195, ..Batch::default() }.summary(None),
        "Read 4 maps and 1 other export. Cancelled: 195 of 200 files were left unread."
    );
}
