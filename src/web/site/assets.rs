//! Scripts, styles and programs are published as `assets/<group>/<fingerprint>/<file>`. A page
//! therefore never mixes two builds, and a group that has not changed keeps its address.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use strum::{Display, VariantArray};
use walkdir::WalkDir;

use super::Built;

/// A WASM program that Trunk builds. It displays as the name of its binary.
#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(prefix = "hitlens-", serialize_all = "lowercase")]
pub(super) enum Program {
    Content,
    Sandbox,
    Lab,
    Worker,
}

/// The start of the SHA-256 of some bytes, in hex. `sw.js` works it out in the same way.
pub(super) fn fingerprint(bytes: &[u8]) -> String {
    data_encoding::HEXLOWER.encode(&Sha256::digest(bytes)[..6])
}

/// The address of each file under a folder, relative to `site`.
pub(super) fn files_under(site: &Path, folder: &str) -> Built<Vec<String>> {
    let mut addresses = Vec::new();
    for entry in WalkDir::new(site.join(folder)).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            addresses.push(entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(addresses)
}

/// Moves what Trunk has built and copied to its place under `assets/`.
pub(super) fn publish(site: &Path) -> Built<()> {
    let mut groups = vec![("scripts".to_owned(), files_under(site, "scripts")?)];
    for sheet in files_under(site, "styles")? {
        groups.push(("styles".into(), vec![sheet]));
    }
    for &program in Program::VARIANTS {
        // A script and what it imports by a relative address must be in one folder.
        let companions: &[&str] =
            if program == Program::Worker { &["worker.js"] } else { &["kept.js", "bitmaps.js"] };
        let mut files = vec![format!("{program}.js"), format!("{program}_bg.wasm")];
        files.extend(companions.iter().map(|&name| name.to_owned()));
        groups.push((program.to_string(), files));
    }
    let mut moved = Vec::new();
    for (group, files) in groups {
        let paths: Vec<PathBuf> = files.iter().map(|file| site.join(file)).collect();
        let read = |path: &PathBuf| {
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
        };
        let contents = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let folder = site.join("assets").join(group).join(fingerprint(&contents.concat()));
        fs::create_dir_all(&folder)?;
        for (path, bytes) in paths.iter().zip(contents) {
            fs::write(folder.join(path.file_name().ok_or("a file has a name")?), bytes)?;
        }
        moved.extend(paths);
    }
    moved.sort();
    moved.dedup();
    moved.iter().try_for_each(fs::remove_file)?;
    Ok(["scripts", "styles"].iter().try_for_each(|folder| fs::remove_dir(site.join(folder)))?)
}

/// The published assets' addresses, by their files' names.
pub(super) struct Assets(HashMap<String, String>);

impl Assets {
    pub(super) fn find(site: &Path) -> Built<Self> {
        let addresses = files_under(site, "assets")
            .map_err(|error| format!("{} holds no built site: {error}", site.display()))?;
        let with_name = |address: String| Some((address.rsplit_once('/')?.1.to_owned(), address));
        Ok(Self(addresses.into_iter().filter_map(with_name).collect()))
    }

    /// The address of a file, from the site's top.
    pub(super) fn address(&self, name: &str) -> &str {
        self.0.get(name).unwrap_or_else(|| panic!("public/ has no {name}"))
    }
}
