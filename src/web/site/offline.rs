//! Telling the service worker what a build holds.

use std::collections::HashMap;
use std::fs;

use miniz_oxide::deflate::compress_to_vec;
use serde::Serialize;

use super::assets::{files_under, fingerprint};
use super::{Built, Site};
use crate::common::file;

const SCRIPT: &str = include_str!("../../../public/sw.js");
/// What only crawlers and the browser itself read.
const NEVER_KEPT: [&str; 5] = [".png", ".nojekyll", "sitemap.xml", "robots.txt", "sw.js"];
/// The level that gzip uses unless it is told otherwise.
const GZIP_LEVEL: u8 = 6;

/// `types/build.d.ts` describes these for the script.
#[derive(Serialize)]
struct Build {
    version: String,
    files: Vec<File>,
}

#[derive(Serialize)]
struct File {
    address: String,
    fingerprint: String,
    bytes: usize,
    needs: Vec<String>,
}

/// `needs` has the assets that each page loads, by the page's path.
pub(super) fn write_service_worker(
    site: &Site,
    mut needs: HashMap<String, Vec<String>>,
) -> Built<()> {
    let mut files = Vec::new();
    for path in files_under(site.folder, "")? {
        if NEVER_KEPT.iter().any(|ending| path.ends_with(ending)) {
            continue;
        }
        let contents = fs::read(site.folder.join(&path))?;
        let address = path.trim_end_matches("index.html").to_owned();
        files.push(File {
            fingerprint: fingerprint(&contents),
            bytes: compress_to_vec(&contents, GZIP_LEVEL).len(),
            needs: needs.remove(&address).unwrap_or_default(),
            address,
        });
    }
    let build = Build { version: fingerprint(file::compact(&files).as_bytes()), files };
    site.write("sw.js", format!("const BUILD = {};\n{SCRIPT}", file::compact(&build)))
}
