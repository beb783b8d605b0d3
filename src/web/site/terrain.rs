//! Where the maps' pages get terrain, as the site's publisher has set it.

use std::collections::HashMap;
use std::convert::Infallible;
use std::path::Path;
use std::{env, fs};

use futures::FutureExt;
use regex::Regex;
use walkdir::WalkDir;

use super::Built;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::{Gathering, map_key};
use crate::maple::import::read_export;

const USUAL_SERVICE: &str = "https://maplestory.io/api/MCW/1/map/";

pub(super) struct TerrainSources {
    pub service: Option<MapService>,
    /// The maps that the site itself serves, by id.
    pub hosted: HashMap<u32, Scenario>,
}

/// Another site that has maps.
pub(super) struct MapService {
    /// What comes before a map's id in its address.
    prefix: String,
    pub origin: String,
}

impl MapService {
    pub(super) fn address_of(&self, map: u32) -> String {
        format!("{}{map}", self.prefix)
    }
}

impl TerrainSources {
    pub(super) fn from_environment() -> Built<Self> {
        let setting = |name| env::var(name).ok().filter(|text| !text.is_empty());
        let service = setting("HITLENS_MAP_SERVICE").unwrap_or(USUAL_SERVICE.into());
        let address = Regex::new(r#"^(https?://[\w.:-]+)/[^\s"'#]*$"#)?;
        let service = match address.captures(&service) {
            Some(parts) => Some(MapService { prefix: service.clone(), origin: parts[1].into() }),
            None if service.eq_ignore_ascii_case("off") => None,
            None => return Err(format!("HITLENS_MAP_SERVICE must be off, or an address such as {USUAL_SERVICE}, and not {service:?}").into()),
        };
        let hosted = setting("HITLENS_MAP_EXPORTS").map(|folder| maps_in(Path::new(&folder)));
        Ok(Self { service, hosted: hosted.transpose()?.unwrap_or_default() })
    }
}

fn maps_in(folder: &Path) -> Built<HashMap<u32, Scenario>> {
    let mut exports = HashMap::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|error| format!("HITLENS_MAP_EXPORTS: {error}"))?.into_path();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if !path.is_file() || ending != "xml" && ending != "json" {
            continue;
        }
        for image in read_export(&path.to_string_lossy(), &fs::read(&path)?) {
            match image.kept() {
                Ok(kept) => _ = exports.insert(kept.key, kept.text),
                Err(error) => eprintln!("{}: not used: {error}", path.display()),
            }
        }
    }
    let mut maps = HashMap::new();
    let fetch = async |key: &str| Ok::<_, Infallible>(exports.get(key).cloned());
    for map in HuntingMap::all() {
        let gathering = Gathering::of(map_key(map.id), fetch);
        let Ok(gathering) = gathering.now_or_never().expect("nothing is waited for");
        match gathering.scenario() {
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
