//! Scripts and styles go in a folder named by their contents, so that a page never mixes two builds.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Built, Site};

const VERSIONED: [&str; 9] = [
    "hitlens-attack.js",
    "hitlens-attack_bg.wasm",
    "site.css",
    "boot.js",
    "files.js",
    "hitlens-pages.js",
    "hitlens-pages_bg.wasm",
    "hitlens-sandbox.js",
    "hitlens-sandbox_bg.wasm",
];

fn fingerprint(paths: impl IntoIterator<Item = PathBuf>) -> Built<String> {
    let mut hash = Sha256::new();
    for path in paths {
        hash.update(fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?);
    }
    Ok(data_encoding::HEXLOWER.encode(&hash.finalize()[..6]))
}

/// Reads a file that Trunk copied for the generator's use, and takes it out of the site.
pub(super) fn take(folder: &Path, name: &str) -> Built<String> {
    let text = fs::read_to_string(folder.join(name)).map_err(|error| format!("cannot read {name}: {error}"))?;
    fs::remove_file(folder.join(name))?;
    Ok(text)
}

/// Moves the versioned files into their folder, and gives its address.
pub(super) fn gather(folder: &Path) -> Built<String> {
    let styles =
        ["base.css", "pages.css", "sandbox.css"].map(|name| take(folder, name)).into_iter().collect::<Built<String>>()?;
    fs::write(folder.join("site.css"), styles.lines().map(str::trim).collect::<Vec<_>>().join("\n"))?;
    let assets = format!("assets/{}/", fingerprint(VERSIONED.map(|name| folder.join(name)))?);
    fs::create_dir_all(folder.join(&assets))?;
    for name in VERSIONED {
        fs::rename(folder.join(name), folder.join(&assets).join(name))?;
    }
    Ok(assets)
}

fn files_under(folder: &Path, prefix: &str, found: &mut Vec<String>) -> Built<()> {
    for entry in fs::read_dir(folder.join(prefix))? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() { files_under(folder, &format!("{path}/"), found)? } else { found.push(path) }
    }
    Ok(())
}

/// Tells the service worker what to keep for offline use: everything but what only crawlers read.
pub(super) fn write_service_worker(site: &Site) -> Built<()> {
    let script = take(site.folder, "sw.js")?;
    let mut files = Vec::new();
    files_under(site.folder, "", &mut files)?;
    files.retain(|path| {
        !path.starts_with('.') && ![".png", "sitemap.xml", "robots.txt"].iter().any(|ending| path.ends_with(ending))
    });
    files.sort();
    let version = fingerprint(files.iter().map(|path| site.folder.join(path)))?;
    let addresses: Vec<_> = files.iter().map(|path| format!("./{}", path.trim_end_matches("index.html"))).collect();
    site.write("sw.js", format!("const BUILD = {};\n{script}", serde_json::json!({"version": version, "files": addresses})))
}
