//! Where the maps' pages get terrain, as the site's publisher has set it.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

use regex::Regex;
use walkdir::WalkDir;

use super::Built;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::import::MapFolder;
use crate::web::island::{MapService, TerrainOffer};

const USUAL_SERVICE: &str = "https://maplestory.io/api/MCW/1.2/map/";

pub(super) struct TerrainSources {
    pub service: Option<MapService>,
    /// The maps that the site itself serves, by id.
    pub hosted: HashMap<u32, Scenario>,
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|text| !text.is_empty())
}

/// The service that `HITLENS_MAP_SERVICE` names, unless that is `off`.
pub(super) fn map_service() -> Built<Option<MapService>> {
    let prefix = setting("HITLENS_MAP_SERVICE").unwrap_or(USUAL_SERVICE.into());
    let address = Regex::new(r#"^(https?://[\w.:-]+)/[^\s"'#]*$"#)?;
    match address.captures(&prefix) {
        Some(parts) => Ok(Some(MapService { origin: parts[1].into(), prefix: prefix.clone() })),
        None if prefix.eq_ignore_ascii_case("off") => Ok(None),
        None => Err(format!("HITLENS_MAP_SERVICE must be off, or an address such as {USUAL_SERVICE}, and not {prefix:?}").into()),
    }
}

impl TerrainSources {
    pub(super) fn from_environment() -> Built<Self> {
        let hosted = setting("HITLENS_MAP_EXPORTS").map(|folder| maps_in(Path::new(&folder)));
        Ok(Self { service: map_service()?, hosted: hosted.transpose()?.unwrap_or_default() })
    }

    /// What a page about these maps may get.
    pub(super) fn offer(&self, maps: &[HuntingMap]) -> TerrainOffer {
        let hosted = maps.iter().map(|map| map.id).filter(|id| self.hosted.contains_key(id));
        TerrainOffer { hosted: hosted.collect(), service: self.service.clone() }
    }
}

fn maps_in(folder: &Path) -> Built<HashMap<u32, Scenario>> {
    let mut exports = MapFolder::default();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|error| format!("HITLENS_MAP_EXPORTS: {error}"))?.into_path();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if !path.is_file() || ending != "xml" && ending != "json" {
            continue;
        }
        for error in exports.add(&path.to_string_lossy(), &fs::read(&path)?) {
            eprintln!("{}: not used: {error}", path.display());
        }
    }
    let mut maps = HashMap::new();
    for map in HuntingMap::all() {
        match exports.terrain(map) {
            Ok(scenario) => maps.extend(scenario.map(|scenario| (map.id, scenario))),
            Err(error) => eprintln!("{}: not served: {error}", map.name),
        }
    }
    if maps.is_empty() {
        return Err(format!(
            "HITLENS_MAP_EXPORTS: {} holds no export of a listed map",
            folder.display()
        )
        .into());
    }
    eprintln!("Serving the terrain of {} of the {} maps", maps.len(), HuntingMap::all().len());
    Ok(maps)
}
