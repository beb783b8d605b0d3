//! Real exports, which the project may not hold. They are read in place from the folder that
//! `HITLENS_SAMPLES` names.

use std::collections::HashMap;
use std::path::PathBuf;

use hitlens::import::Library;
use serde_json::Value;

use crate::imports::result;
use crate::scenes::{int, list, scenario};

fn check_map(map: &Value, row: &HashMap<&str, &str>) {
    let mut counts = HashMap::from([
        ("footholds", list(&map["terrain"]).len()),
        ("mob_spawns", list(&map["monsters"]).len()),
    ]);
    for piece in list(&map["terrain"]) {
        let run = |axis: usize| (int(&piece["to"][axis]) - int(&piece["from"][axis])).signum();
        let kind = match (run(0), run(1)) {
            (1, 0) => "flat_floors",
            (1, _) => "sloped_floors",
            (0, -1) => "walls_facing_left",
            (0, _) => "walls_facing_right",
            _ => "ceilings",
        };
        *counts.entry(kind).or_default() += 1;
    }
    for column in [
        "footholds",
        "mob_spawns",
        "flat_floors",
        "sloped_floors",
        "walls_facing_left",
        "walls_facing_right",
        "ceilings",
    ] {
        assert_eq!(
            counts.get(column).unwrap_or(&0).to_string(),
            row[column],
            "{column} of {}",
            row["file"]
        );
    }
    assert!(scenario(map).cropped().is_ok());
}

#[test]
#[ignore = "skipped: it needs real exports in the folder that HITLENS_SAMPLES names"]
fn the_places_on_hard_maps_are_sound() {
    let folder =
        PathBuf::from(std::env::var_os("HITLENS_SAMPLES").expect("HITLENS_SAMPLES is set"));
    for entry in std::fs::read_dir(folder.join("hard-maps")).unwrap() {
        let path = entry.unwrap().path();
        let mut library = Library::default();
        library.add([(path.to_str().unwrap(), std::fs::read(&path).unwrap().as_slice())]);
        let map = library.scenario(0, 100).unwrap();
        let kept = crate::maps::kept(path.to_str().unwrap(), &std::fs::read(&path).unwrap());
        let reopened = crate::maps::gathered(&kept.key, std::slice::from_ref(&kept));
        assert_eq!(reopened, Ok(Some(map.clone())), "{path:?}");
        let patrols = hitlens::patrol::Patrols::new(&map).unwrap();
        let survey = patrols.survey().unwrap();
        assert_eq!(survey.best.is_empty(), patrols.only_flyers(), "{path:?}");
        crate::places::check_listing(&survey);
    }
}

#[test]
#[ignore = "skipped: it needs real exports in the folder that HITLENS_SAMPLES names"]
fn every_indexed_export_gives_its_counts_and_boxes() {
    let folder =
        PathBuf::from(std::env::var_os("HITLENS_SAMPLES").expect("HITLENS_SAMPLES is set"));
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    let header: Vec<_> = index.lines().next().unwrap().split('\t').collect();
    assert!(index.lines().count() > 1);
    for line in index.lines().skip(1) {
        let row: HashMap<_, _> = header.iter().copied().zip(line.split('\t')).collect();
        let mut library = Library::default();
        let reports = library
            .add([(row["file"], std::fs::read(folder.join(row["file"])).unwrap().as_slice())]);
        let told = reports[0].found.clone().unwrap_or_else(|error| error.to_string());
        let numbers: Vec<_> =
            row["other"].split(' ').filter_map(|pair| Some(pair.split_once('=')?.1)).collect();
        let phrase = match row["kind"] {
            "map" if row["footholds"] == "0" => "only a link".into(),
            "map" => {
                check_map(&result(&library), &row);
                continue;
            }
            "mob" if row["other"].starts_with("link=") => format!("in monster {}", numbers[0]),
            "mob" => {
                let (frame, boxes) = row["other"].split_once("/0 rects=").unwrap();
                assert_eq!(
                    result(&library)["monsters"][0]["poses"][frame][0],
                    serde_json::from_str::<Value>(boxes).unwrap(),
                    "{}",
                    row["file"]
                );
                continue;
            }
            "skill" => format!("{} skills, {} with a box", numbers[0], numbers[1]),
            "afterimage" => format!("in {} boxes", numbers[0]),
            _ => format!("{} monster names", numbers[0]),
        };
        assert!(told.contains(&phrase), "{}: {told}", row["file"]);
    }
}
