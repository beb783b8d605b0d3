//! The layers of `docs/architecture.md`: no import runs upward, or in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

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

/// A module or an item, from the crate's root.
type Address = Vec<String>;

/// The library's modules, each with the words and signs of its code.
struct Sources(BTreeMap<Address, Vec<String>>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add(Path::new("src"));
        sources
    }

    fn add(&mut self, path: &Path) {
        if path.ends_with("src/bin") {
            return;
        }
        if path.is_dir() {
            fs::read_dir(path).unwrap().for_each(|entry| self.add(&entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let stem = path.with_extension("");
            let mut module: Address =
                stem.iter().skip(1).map(|part| part.to_string_lossy().into()).collect();
            module.pop_if(|name| name == "mod" || name == "lib");
            self.0.insert(module, tokens(&fs::read_to_string(path).unwrap()));
        }
    }

    /// Every path in a module's code that starts with `crate` or `super`.
    fn paths_in(&self, module: &[String]) -> Vec<Address> {
        let code = &self.0[module];
        let mut paths = Vec::new();
        for (start, pair) in code.windows(2).enumerate() {
            let is_inside_path = start > 0 && code[start - 1] == "::";
            if ["crate", "super"].contains(&&*pair[0]) && pair[1] == "::" && !is_inside_path {
                paths.extend(read_tree(&mut &code[start..], module.to_vec()));
            }
        }
        paths
    }

    /// The module that defines an item, which may be behind any number of `use` declarations.
    fn home_of(&self, item: &[String]) -> Address {
        let depth = (0..=item.len()).rfind(|&depth| self.0.contains_key(&item[..depth])).unwrap();
        let (module, rest) = item.split_at(depth);
        let code = &self.0[module];
        for start in (0..code.len()).filter(|&start| code[start] == "use") {
            for import in read_tree(&mut &code[start + 1..], module.to_vec()) {
                if import.last() == rest.first() && !item.starts_with(&import) {
                    return self.home_of(&[&import, &rest[1..]].concat());
                }
            }
        }
        module.to_vec()
    }

    /// What each module uses among the others in its own folder. A folder uses all that its files do.
    fn uses_between_siblings(&self) -> BTreeMap<String, BTreeSet<String>> {
        let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
        for module in self.0.keys() {
            for home in self.paths_in(module).iter().map(|path| self.home_of(path)) {
                if let Some(fork) = module.iter().zip(&home).position(|(own, used)| own != used) {
                    let [user, used] = [module, &home].map(|whole| whole[..=fork].join("/"));
                    uses.entry(user).or_default().insert(used);
                }
            }
        }
        uses
    }
}

/// The names and signs in some source, without its comments and its tests.
fn tokens(source: &str) -> Vec<String> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut tokens = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let chars: Vec<_> = line.chars().collect();
        let runs = chars.chunk_by(|&a, &b| is_name(a) && is_name(b) || [a, b] == [':'; 2]);
        tokens.extend(runs.filter(|run| !run[0].is_whitespace()).map(String::from_iter));
    }
    tokens
}

/// Reads a path such as `super::a::{b, c::d}` from within a module, as one address for each leaf.
fn read_tree(code: &mut &[String], mut within: Address) -> Vec<Address> {
    match code.split_off_first().unwrap().as_str() {
        "{" => {
            let mut leaves = Vec::new();
            loop {
                match code[0].as_str() {
                    "}" => break,
                    "," => *code = &code[1..],
                    "as" => *code = &code[2..],
                    _ => leaves.extend(read_tree(code, within.clone())),
                }
            }
            *code = &code[1..];
            return leaves;
        }
        "crate" => within.clear(),
        "super" => drop(within.pop()),
        "self" | "*" => {}
        name => within.push(name.into()),
    }
    match code.split_first() {
        Some((sign, rest)) if sign == "::" => {
            *code = rest;
            read_tree(code, within)
        }
        _ => vec![within],
    }
}

/// The modules that can be reached again from themselves, each with what it uses among those.
fn circles(uses: &BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    let leads_to = |from: &String, to: &String| {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![from];
        while let Some(module) = waiting.pop() {
            waiting
                .extend(uses.get(module).into_iter().flatten().filter(|&used| seen.insert(used)));
        }
        seen.contains(to)
    };
    let steps = uses.iter().flat_map(|(user, all)| all.iter().map(move |used| (user, used)));
    let in_circle = steps.filter(|(user, used)| leads_to(used, user));
    in_circle.map(|(user, used)| format!("{user} uses {used}")).collect()
}

#[test]
fn no_import_runs_upward() {
    let uses = Sources::read().uses_between_siblings();
    for (layer, allowed) in LAYERS {
        for used in uses.get(layer).into_iter().flatten() {
            assert!(allowed.contains(&used.as_str()), "{layer} uses {used}");
        }
    }
}

/// A folder's `mod.rs` may share its own items with the files in it, as is usual in Rust.
#[test]
fn the_modules_of_a_folder_use_each_other_in_no_circle() {
    let circles = circles(&Sources::read().uses_between_siblings());
    assert!(circles.is_empty(), "these imports run in a circle: {circles:#?}");
}

#[test]
fn a_circle_is_found_at_any_depth_and_behind_a_group_or_a_re_export() {
    let files = [
        ("", "mod a;"),
        ("a", "mod b;"),
        ("a b", "mod one; mod two; mod three; pub use {one::One, two::Two};"),
        ("a b one", "use super::{three::{self, Three as T}, Two};"),
        ("a b two", "fn f() { crate::a::b::One::new(); }"),
        ("a b three", "// use super::One;"),
    ];
    let address = |path: &str| path.split_whitespace().map(String::from).collect();
    let sources = Sources(files.map(|(path, code)| (address(path), tokens(code))).into());
    assert_eq!(
        circles(&sources.uses_between_siblings()),
        ["a/b/one uses a/b/two", "a/b/two uses a/b/one"]
    );
}
