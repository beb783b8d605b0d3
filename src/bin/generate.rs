//! Trunk's hook: writes every page into the folder that Trunk has just filled.

use std::env;
use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::var("TRUNK_STAGING_DIR")
        .map_err(|_| "TRUNK_STAGING_DIR is not set; run scripts/build, which runs this")?;
    let address = env::var("HITLENS_SITE_URL").ok().filter(|address| !address.is_empty());
    hitlens::web::site::generate(
        Path::new(&folder),
        address.as_deref().unwrap_or(hitlens::link::LOCAL_SITE),
    )
}
