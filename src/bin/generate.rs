//! Trunk's hook: writes every page into the folder that Trunk has just filled. Given a finished
//! site's folder, it writes only the pages again.

use std::env;
use std::error::Error;
use std::path::Path;

use hitlens::web::site;

fn main() -> Result<(), Box<dyn Error>> {
    let address = env::var("HITLENS_SITE_URL").ok().filter(|address| !address.is_empty());
    let address = address.as_deref().unwrap_or(hitlens::link::LOCAL_SITE);
    match (env::args().nth(1), env::var("TRUNK_STAGING_DIR")) {
        (Some(folder), _) => site::update_terrain(Path::new(&folder), address),
        (None, Ok(folder)) => site::generate(Path::new(&folder), address),
        (None, Err(_)) => {
            Err("TRUNK_STAGING_DIR is not set; run scripts/build, which runs this".into())
        }
    }
}
