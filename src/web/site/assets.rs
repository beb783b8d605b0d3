//! Scripts and styles go in a folder named by their contents, so that a page never mixes two
//! builds.

use std::fs;
use std::path::{Path, PathBuf};

use regex::bytes::{Captures, Regex};
use sha2::{Digest, Sha256};

use super::{Built, Site};
use crate::common::text::distinct;

const BUNDLES: [&str; 16] = [
    "hitlens-attack",
    "hitlens-embed",
    "hitlens-home",
    "hitlens-trials",
    "hitlens-skills",
    "hitlens-weapons",
    "hitlens-lookup",
    "hitlens-lab",
    "hitlens-scene",
    "hitlens-sandbox",
    "hitlens-worker",
    "hitlens-map",
    "hitlens-survey",
    "hitlens-weapon",
    "hitlens-paste",
    "hitlens-window",
];

fn fingerprint(paths: impl IntoIterator<Item = PathBuf>) -> Built<String> {
    let mut hash = Sha256::new();
    for path in paths {
        hash.update(
            fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?,
        );
    }
    Ok(data_encoding::HEXLOWER.encode(&hash.finalize()[..6]))
}

/// Reads a file that Trunk copied for the generator's use, and takes it out of the site.
pub(super) fn take(folder: &Path, name: &str) -> Built<String> {
    let text = fs::read_to_string(folder.join(name))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    fs::remove_file(folder.join(name))?;
    Ok(text)
}

/// Without indents and whole-line comments, which is most of what a minifier would save after
/// compression.
fn trimmed(source: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//") || line.starts_with("/*") && (line.ends_with("*/") || line == "/**")
    };
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let was_in_comment = in_comment;
        in_comment = *line == "/**" || in_comment && !line.ends_with("*/");
        !was_in_comment && !is_comment(line) && !line.is_empty()
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// wasm-bindgen ends the name of each binding with a hash, which does not compress. Numbers of the
/// same length serve as well, and save each page 3 kB.
fn number_bindings(folder: &Path, bundle: &str) -> Built<()> {
    let hash = Regex::new("_h?([0-9a-f]{16})")?;
    let paths = [format!("{bundle}.js"), format!("{bundle}_bg.wasm")].map(|name| folder.join(name));
    let script = fs::read(&paths[0])?;
    let hashes = distinct(hash.captures_iter(&script).map(|found| found[1].to_vec()));
    let numbered = |found: &Captures| match hashes.iter().position(|own| own == &found[1]) {
        Some(number) => {
            [&found[0][..found[0].len() - 16], format!("{number:016}").as_bytes()].concat()
        }
        None => found[0].to_vec(),
    };
    for path in &paths {
        fs::write(path, hash.replace_all(&fs::read(path)?, numbered))?;
    }
    Ok(())
}

/// Moves the scripts, styles and bundles into their folder, and gives its address.
pub(super) fn gather(folder: &Path) -> Built<String> {
    let later_parts = super::splitting::split_all(folder)?;
    BUNDLES.iter().try_for_each(|bundle| number_bindings(folder, bundle))?;
    let base = take(folder, "base.css")?;
    let editor = base.clone() + &take(folder, "editor.css")?;
    fs::write(
        folder.join("browsing.css"),
        take(folder, "browsing.css")?
            + &fs::read_to_string(folder.join("pages.css"))?
            + &take(folder, "maps.css")?,
    )?;
    let styles = ["pages.css", "browsing.css", "sandbox.css", "lab.css"].into_iter();
    let scripts = ["boot.js", "early-input.js", "files.js", "focus.js", "kept.js", "worker.js"];
    let mut names: Vec<String> = styles.chain(scripts).map(Into::into).collect();
    names.extend(BUNDLES.map(|bundle| format!("{bundle}.js")));
    for name in &names {
        let start = match name.as_str() {
            "pages.css" | "browsing.css" => base.as_str(),
            "sandbox.css" | "lab.css" => editor.as_str(),
            _ => "",
        };
        fs::write(folder.join(name), trimmed(&format!("{start}{}", take(folder, name)?)))?;
    }
    names.extend(BUNDLES.map(|bundle| format!("{bundle}_bg.wasm")));
    names.extend(later_parts);
    let assets = format!("assets/{}/", fingerprint(names.iter().map(|name| folder.join(name)))?);
    fs::create_dir_all(folder.join(&assets))?;
    for name in &names {
        fs::rename(folder.join(name), folder.join(&assets).join(name))?;
    }
    Ok(assets)
}

/// The address that [`gather`] gave.
pub(super) fn gathered(folder: &Path) -> Built<String> {
    let mut builds = fs::read_dir(folder.join("assets")).into_iter().flatten();
    let build =
        builds.next().ok_or_else(|| format!("{} holds no built site", folder.display()))??;
    Ok(format!("assets/{}/", build.file_name().to_string_lossy()))
}

fn files_under(folder: &Path, prefix: &str, found: &mut Vec<String>) -> Built<()> {
    for entry in fs::read_dir(folder.join(prefix))? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files_under(folder, &format!("{path}/"), found)?
        } else {
            found.push(path)
        }
    }
    Ok(())
}

/// Tells the service worker what to keep for offline use: everything but what only crawlers read.
pub(super) fn write_service_worker(site: &Site) -> Built<()> {
    let script = take(site.folder, "sw.js")?;
    let script: String =
        script.split_inclusive('\n').filter(|line| !line.starts_with("const BUILD")).collect();
    let mut files = Vec::new();
    files_under(site.folder, "", &mut files)?;
    files.retain(|path| {
        !path.starts_with('.')
            && ![".png", "sitemap.xml", "robots.txt"].iter().any(|ending| path.ends_with(ending))
    });
    files.sort();
    let version = fingerprint(files.iter().map(|path| site.folder.join(path)))?;
    let addresses: Vec<_> =
        files.iter().map(|path| format!("./{}", path.trim_end_matches("index.html"))).collect();
    site.write(
        "sw.js",
        format!(
            "const BUILD = {};\n{script}",
            serde_json::json!({"version": version, "files": addresses})
        ),
    )
}
