//! Saving the listed maps from the map service, for a publisher who wants to serve them.

use std::fs;
use std::path::Path;
use std::time::Duration;

use ureq::Agent;

use super::{Built, terrain};
use crate::common::text::counted;
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::{Kept, WrongReply};
use crate::web::island::MapService;

/// After this many failures in a row the service is taken to be down, and is left in peace.
const MOST_FAILURES: usize = 5;

/// Saves each listed map that `folder` lacks as `<id>.json`, one request at a time.
///
/// # Errors
/// If any request failed. The maps that did come are kept, and the next run asks only for the rest.
pub fn fetch_maps(folder: &Path, timeout: Duration) -> Built<()> {
    let service = terrain::map_service()?.ok_or("HITLENS_MAP_SERVICE is off")?;
    let unwritable = |error| format!("cannot write in {}: {error}", folder.display());
    fs::create_dir_all(folder).map_err(unwritable)?;
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, and the maps are no secret")]
    let provider = rustls::crypto::ring::default_provider();
    // This fails only if one is installed already.
    _ = provider.install_default();
    let agent: Agent = Agent::config_builder()
        .timeout_global(Some(timeout))
        .user_agent(concat!("hitlens/", env!("CARGO_PKG_VERSION")))
        .build()
        .into();
    let (mut had, mut saved, mut unknown, mut failed, mut failed_in_a_row) = (0, 0, 0, 0, 0);
    for map in HuntingMap::all() {
        let path = folder.join(format!("{}.json", map.id));
        if fs::read(&path).is_ok_and(|bytes| Kept::from_reply(&bytes, map, service.host()).is_ok())
        {
            had += 1;
            // Maps that always fail would otherwise close ranks, and stop every later run.
            if failed_in_a_row < MOST_FAILURES {
                failed_in_a_row = 0;
            }
            continue;
        }
        if failed_in_a_row == MOST_FAILURES {
            continue;
        }
        let label = format!("{} ({})", map.name, map.id);
        let reply = ask(&agent, &service, map);
        failed_in_a_row = if reply.is_err() { failed_in_a_row + 1 } else { 0 };
        match reply {
            Ok(Reply::Map(bytes)) => {
                // A run that is interrupted must leave no half of a map under a map's name.
                let partial = folder.join("download.part");
                fs::write(&partial, bytes)
                    .and_then(|()| fs::rename(&partial, &path))
                    .map_err(unwritable)?;
                saved += 1;
                eprintln!("{label}: saved");
            }
            Ok(Reply::Lacking(cause)) => {
                unknown += 1;
                eprintln!("{label}: not saved: {cause}");
            }
            Err(cause) => {
                failed += 1;
                eprintln!("{label}: failed: {cause}");
            }
        }
    }
    let host = service.host();
    eprintln!("Saved {}, and had {had} already. {host} lacks {unknown}.", counted(saved, "map"));
    match HuntingMap::all().len() - had - saved - unknown - failed {
        0 if failed == 0 => Ok(()),
        0 => Err(format!("{} failed. Run this again for those", counted(failed, "request")).into()),
        left => Err(format!(
            "{host} failed {MOST_FAILURES} times in a row, with {} still to ask for. Run this again later",
            counted(left, "map")
        )
        .into()),
    }
}

/// An answer that asking again would not change.
enum Reply {
    Map(Vec<u8>),
    /// Why the service has no such map.
    Lacking(String),
}

fn ask(agent: &Agent, service: &MapService, map: &HuntingMap) -> Result<Reply, String> {
    let most_bytes = (MapService::MOST_MEGABYTES << 20) as u64;
    let bytes = agent
        .get(service.address_of(map.id))
        .call()
        .and_then(|mut reply| reply.body_mut().with_config().limit(most_bytes).read_to_vec());
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(ureq::Error::StatusCode(404)) => {
            return Ok(Reply::Lacking("it does not have this map (status 404)".into()));
        }
        Err(ureq::Error::Timeout(_)) => return Err("it did not answer in full in time".into()),
        Err(error) => return Err(error.to_string()),
    };
    match Kept::from_reply(&bytes, map, service.host()) {
        Ok(_) => Ok(Reply::Map(bytes)),
        Err(wrong @ WrongReply::OtherMap(_)) => Ok(Reply::Lacking(wrong.to_string())),
        Err(unreadable) => Err(unreadable.to_string()),
    }
}
