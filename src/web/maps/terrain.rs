//! Finding a map's terrain with no request to another site: in a link, in this browser, or at the
//! site's host.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::download::Download;
use super::exports::ExportIntake;
use crate::common::limits;
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::{Gathering, map_key};
use crate::maple::{Scenario, link};
use crate::web::island::{MapSubject, TerrainOffer};
use crate::web::ui::*;

#[derive(Clone, PartialEq)]
pub enum Terrain {
    Looking,
    /// With why, if something went wrong.
    Missing(String),
    Ready(Arc<Scenario>, Origin),
}

/// Where some terrain came from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    Example,
    /// With anything that the link's reader has to say.
    Link(String),
    /// This browser has it under a key. It came from the service with this host, or else from a file.
    Kept {
        key: String,
        service: Option<String>,
    },
    Publisher,
}

impl Origin {
    pub fn sentence(&self) -> String {
        let kept = "The terrain is the copy that this browser keeps";
        match self {
            Self::Example => "The terrain is our own design.".into(),
            Self::Link(notice) => format!("The terrain is from this link. {notice}"),
            Self::Kept { service: Some(host), .. } => format!("{kept}, from {host}."),
            Self::Kept { service: None, .. } => format!("{kept}, from a file."),
            Self::Publisher => "The terrain is from this site's publisher.".into(),
        }
    }
}

/// Follows the subject's terrain as exports come and go, and as the address changes.
pub fn follow(subject: MapSubject, is_hosted: bool, intake: ExportIntake) -> RwSignal<Terrain> {
    let terrain = RwSignal::new(Terrain::Looking);
    let lookups = StoredValue::new(0);
    Effect::new(move || {
        intake.changed.track();
        lookups.update_value(|count| *count += 1);
        let own = lookups.get_value();
        spawn_local(async move {
            let found = match subject {
                MapSubject::Example => {
                    Terrain::Ready(Scenario::example_map().into(), Origin::Example)
                }
                MapSubject::Listed(map) => of_listed(map, is_hosted, intake).await,
                MapSubject::InAddress => in_address(intake).await,
            };
            // A file can come while the site's own copy is still on its way.
            if lookups.get_value() == own && found != terrain.get_untracked() {
                terrain.set(found);
            }
        });
    });
    if dom::IN_BROWSER && subject == MapSubject::InAddress {
        dom::listen(&window(), "hashchange", |_| _ = location().reload());
    }
    terrain
}

async fn in_address(intake: ExportIntake) -> Terrain {
    let in_link = |payload: String| match link::read(&payload) {
        Ok(opened) => {
            Terrain::Ready(opened.scenario.into(), Origin::Link(opened.notice.unwrap_or_default()))
        }
        Err(error) => Terrain::Missing(error.to_string()),
    };
    let key = match (address::param("kept"), address::fragment(), intake.lone_map()) {
        (Some(name), ..) => format!("map/{name}"),
        (None, Some(payload), _) => return in_link(payload),
        (None, None, Some(key)) => {
            address::set_param("kept", key.strip_prefix("map/").map(Into::into));
            address::flush();
            key
        }
        (None, None, None) => return Terrain::Missing("This address holds no map.".into()),
    };
    in_browser(key, intake).await.unwrap_or_else(|| {
        Terrain::Missing("This browser does not have that map. Bring its export again.".into())
    })
}

/// The browser's copy of a listed map, or else the site's.
pub async fn of_listed(map: &HuntingMap, is_hosted: bool, intake: ExportIntake) -> Terrain {
    match in_browser(map_key(map.id), intake).await {
        Some(ready @ Terrain::Ready(..)) => ready,
        _ if is_hosted => match from_host(map).await {
            Ok(scenario) => Terrain::Ready(scenario.into(), Origin::Publisher),
            Err(cause) => Terrain::Missing(format!("This site has the terrain, but {cause}.")),
        },
        missing => missing.unwrap_or(Terrain::Missing(String::new())),
    }
}

/// Nothing if no such map is kept.
async fn in_browser(key: String, intake: ExportIntake) -> Option<Terrain> {
    let gathering = match Gathering::of(key.clone(), async |key| intake.get(key).await).await {
        Ok(gathering) => gathering,
        Err(unreadable) => return Some(Terrain::Missing(unreadable.to_string())),
    };
    if let Some(other_map) = gathering.misfiled() {
        intake.refile(&key, other_map).await;
        return None;
    }
    let origin = Origin::Kept { key, service: gathering.service() };
    match gathering.scenario() {
        Ok(scenario) => Some(Terrain::Ready(scenario?.into(), origin)),
        Err(error) => Some(Terrain::Missing(format!("The terrain was not opened: {error}."))),
    }
}

async fn from_host(map: &HuntingMap) -> Result<Scenario, String> {
    let address = dom::href(&TerrainOffer::hosted_path(map));
    let file = Download::default().get(&address).await.map_err(|why| why.to_string())?;
    let bytes = files::first_bytes(&file, limits::FILE_BYTES).await.unwrap_or_default();
    Scenario::from_file(&bytes).map_err(|error| format!("it is damaged: {error}"))
}
