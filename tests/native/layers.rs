//! The layers of `docs/architecture.md`: no import runs upward, or in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and those that it may use.
const LAYERS: [(&str, &[&str]); 8] = [
    ("common", &[]),
    ("maple", &["common"]),
    ("lab", &["common"]),
    ("open", &["common", "maple", "lab"]),
    ("jobs", &["common", "maple", "lab"]),
    ("interaction", &["common", "maple"]),
    ("editor", &["common", "maple", "lab", "open", "interaction"]),
    ("web", &["common", "maple", "lab", "open", "jobs", "interaction", "editor"]),
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Every path that a file's code starts with `crate::` or `super::`, from the crate's root. A
/// group in braces gives one path for each name in it.
fn paths_in(file: &Path) -> Vec<Vec<String>> {
    let source = fs::read_to_string(file).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut module: Vec<_> = file
        .with_extension("")
        .iter()
        .skip(1)
        .map(|part| part.to_string_lossy().into_owned())
        .collect();
    module.retain(|part| part != "mod");
    let mut paths = Vec::new();
    for (start, root) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for rest in code.split(start).skip(1) {
            let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap();
            let group =
                rest[end..].strip_prefix('{').map_or("", |group| group.split('}').next().unwrap());
            for name in group.split(',') {
                let path = format!("{}{}", &rest[..end], name.trim());
                paths
                    .push(root.iter().cloned().chain(path.split("::").map(String::from)).collect());
            }
        }
    }
    paths
}

#[test]
fn no_import_runs_upward() {
    for (layer, allowed) in LAYERS {
        for file in files_under(&Path::new("src").join(layer)) {
            for path in paths_in(&file) {
                assert!(
                    path[0] == layer || allowed.contains(&path[0].as_str()),
                    "{} uses {}",
                    file.display(),
                    path.join("::")
                );
            }
        }
    }
}

/// The module that a name directly under a layer comes from, which may be by a `pub use`.
fn home_of(layer: &str, name: &str) -> Option<String> {
    let folder = Path::new("src").join(layer);
    if folder.join(name).is_dir() || folder.join(format!("{name}.rs")).is_file() {
        return Some(name.into());
    }
    let root = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let exports = root.split("pub use ").skip(1).map(|export| export.split(';').next().unwrap());
    let mut exports = exports
        .map(|export| export.split(|c: char| !c.is_alphanumeric() && c != '_').collect::<Vec<_>>());
    exports.find(|words| words.contains(&name)).map(|words| words[0].into())
}

/// The editor is left out: it is one type, whose methods are in one file for each job.
#[test]
fn the_modules_of_a_layer_use_each_other_in_no_circle() {
    for layer in ["common", "maple", "lab", "interaction", "web"] {
        let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for file in files_under(&Path::new("src").join(layer)) {
            let own = file.with_extension("").iter().nth(2).unwrap().to_string_lossy().into_owned();
            let within = paths_in(&file).into_iter().filter(|path| path[0] == layer);
            let used = within
                .filter_map(|path| home_of(layer, path.get(1).filter(|name| !name.is_empty())?));
            uses.entry(own.clone()).or_default().extend(used.filter(|used| *used != own));
        }
        while let Some(lowest) =
            uses.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| name.clone())
        {
            uses.remove(&lowest);
            uses.values_mut().for_each(|used| _ = used.remove(&lowest));
        }
        assert!(uses.is_empty(), "there is a circle in {layer}: {uses:#?}");
    }
}
