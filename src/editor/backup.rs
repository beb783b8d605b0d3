//! Every saved scene of both editors in one file, since a browser may clear its storage.

use std::collections::HashSet;

use super::store::{List, Store};
use super::{Document, Editor, NoticeKind, Received};
use crate::common::link::Product;
use crate::common::picture::{Bitmap, BitmapId};
use crate::common::text::{counted, distinct, same_keyword};
use crate::common::{InputError, Result, chat, check_limit, file, limits};
use crate::lab::Scene;
use crate::maple::Scenario;

const PRODUCTS: [Product; 2] = [Product::Maple, Product::Lab];
/// In one editor's list. A browser has room for fewer.
const MOST_SCENES: usize = 20_000;

/// What a backup file holds.
#[derive(Debug, Default)]
pub struct Backup {
    pub scenes: Vec<BackedUp>,
    /// The screenshots that its scenes name.
    pub bitmaps: Vec<Bitmap>,
    /// What is wrong with each entry or list that could not be read.
    pub mistakes: Vec<InputError>,
}

/// One sound scene of a backup file.
#[derive(Debug)]
pub struct BackedUp {
    product: Product,
    /// Milliseconds since 1970, if the file says.
    saved: Option<i64>,
    /// As Hitlens writes it, however the file had it.
    json: String,
}

impl Backup {
    /// Reads every scene that it can. It fails only if the file as a whole is unreadable.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        let text = file::decode(bytes)?;
        let json = chat::json_in(&text)?;
        let json = file::check_syntax(&json)?;
        if let Some(Ok(newer @ 2..)) = member(json, "version").map(file::read) {
            return Err(InputError::Newer(newer));
        }
        let lists = member(json, "saved_scenes").and_then(file::members).ok_or_else(|| {
            InputError::invalid("saved_scenes", "expected the lists sandbox and lab, in { }")
        })?;
        let mut backup = Self::default();
        for (name, list) in lists {
            if let Err(mistake) = backup.read_list(&name, list.get()) {
                backup.mistakes.push(mistake.under("saved_scenes"));
            }
        }
        if let Some(list) = member(json, "pictures") {
            backup.read_bitmaps(list);
        }
        Ok(backup)
    }

    fn read_bitmaps(&mut self, list: &str) {
        let texts: Vec<String> = file::read(list).unwrap_or_else(|mistake| {
            self.mistakes.push(InputError::invalid("pictures", mistake.problem()));
            Vec::new()
        });
        for (index, text) in texts.iter().enumerate() {
            match Bitmap::from_text(text) {
                Ok(bitmap) => self.bitmaps.push(bitmap),
                Err(mistake) => self.mistakes.push(mistake.under(&format!("pictures[{index}]"))),
            }
        }
    }

    fn read_list(&mut self, name: &str, list: &str) -> Result<()> {
        let Some(product) = PRODUCTS.into_iter().find(|one| same_keyword(name, one.page())) else {
            return Err(InputError::because("it has a list that is neither sandbox nor lab"));
        };
        let place = product.page();
        let entries = if list == "null" { Some(Vec::new()) } else { file::items(list) };
        let entries =
            entries.ok_or_else(|| InputError::invalid(place, "expected a list in [ ]"))?;
        check_limit(place, entries.len(), MOST_SCENES, "scenes")?;
        for (index, entry) in entries.into_iter().enumerate() {
            match BackedUp::read(product, entry.get()) {
                Ok((scene, bitmap)) => {
                    self.scenes.push(scene);
                    self.bitmaps.extend(bitmap);
                }
                Err(error) => {
                    let place = format!("saved_scenes.{place}[{index}]");
                    self.mistakes.push(InputError::invalid(place, error.to_string()));
                }
            }
        }
        Ok(())
    }
}

impl BackedUp {
    /// Reads an entry as storage and a backup file both have it. A scenario file that someone has
    /// put in its place may bring its own bitmap.
    fn read(product: Product, entry: &str) -> Result<(Self, Option<Bitmap>)> {
        let scene =
            member(entry, "scenario").ok_or_else(|| InputError::because("it holds no scene"))?;
        let (bitmap, json) = match product {
            Product::Maple => {
                let mut scenario = Scenario::from_json(scene)?;
                (scenario.take_bitmap(), file::compact(&scenario))
            }
            Product::Lab => (None, file::compact(&Scene::from_json(scene)?)),
        };
        let saved = member(entry, "saved").and_then(|time| file::read(time).ok());
        Ok((Self { product, saved, json }, bitmap))
    }

    /// What two copies of a scene share, even if some tool has sorted the keys of one.
    fn identity(&self) -> String {
        let mut scene: serde_json::Value = self.json.parse().unwrap_or_default();
        scene.sort_all_objects();
        scene.to_string()
    }
}

fn member<'a>(json: &'a str, key: &str) -> Option<&'a str> {
    let members = file::members(json)?;
    members.into_iter().find(|(own, _)| same_keyword(own, key)).map(|(_, value)| value.get())
}

impl<D: Document> Editor<D> {
    /// The bitmaps that a backup needs.
    pub fn saved_bitmaps(&self) -> Vec<BitmapId> {
        distinct(BitmapId::all_in(&self.saved_lists()))
    }

    /// The backup's file, which `docs/formats.md` describes. Bitmaps that would make it too large to
    /// open go in further files. Each of those has every scene too, so any one can be opened first.
    pub fn backup(&self, bitmaps: &[Bitmap]) -> Vec<String> {
        let start = format!("{{\"version\": 1, \"saved_scenes\": {{{}}}", self.saved_lists());
        let file = |pictures: &[String]| match pictures {
            [] => format!("{start}}}\n"),
            _ => format!("{start}, \"pictures\": [\n\"{}\"\n]}}\n", pictures.join("\",\n\"")),
        };
        let room = limits::FILE_BYTES.saturating_sub(file(&[String::new()]).len());
        let mut files = Vec::new();
        let mut pictures = Vec::<String>::new();
        for text in bitmaps.iter().map(Bitmap::to_text) {
            let taken: usize = pictures.iter().map(|text| text.len() + "\",\n\"".len()).sum();
            if taken + text.len() > room && !pictures.is_empty() {
                files.push(file(&std::mem::take(&mut pictures)));
            }
            pictures.push(text);
        }
        files.push(file(&pictures));
        files
    }

    /// The entries are copied as they are, and are not read.
    fn saved_lists(&self) -> String {
        let list = |product: Product| {
            let entries = Store { product, ..self.store() }.list(List::Saved).unwrap_or_default();
            let sound = entries.iter().filter(|entry| entry.contents().is_some());
            let texts: Vec<_> = sound.map(|entry| &*entry.text).collect();
            format!("\"{}\": [\n{}\n]", product.page(), texts.join(",\n"))
        };
        PRODUCTS.map(list).join(", ")
    }

    /// Adds the scenes that this browser lacks, changes none that it has, and says what became of
    /// them all.
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<Received> {
        let Backup { scenes, bitmaps, mistakes } = Backup::from_file(bytes)?;
        bitmaps.into_iter().for_each(|bitmap| self.hold_bitmap(bitmap));
        let mut held = self.saved_identities();
        let (mut added, mut known, mut unstored) = (0, 0, 0);
        for scene in scenes {
            if !held.insert(scene.identity()) {
                known += 1;
                continue;
            }
            let store = Store { product: scene.product, ..self.store() };
            let saved = scene.saved.unwrap_or_else(|| self.host.now());
            match store.add(saved, &scene.json) {
                Ok(_) => added += 1,
                Err(_) => unstored += 1,
            }
        }
        let added = counted(added, "scene");
        let mut report = format!("Added {added} to those under Open, in the sandbox and the lab.");
        if known > 0 {
            report += &format!(" This browser already had {}.", counted(known, "scene"));
        }
        if unstored > 0 {
            let unstored = counted(unstored, "scene");
            report += &format!(" Storage is full or blocked, and did not take {unstored}.");
        }
        if let Some(first) = mistakes.first() {
            let parts = counted(mistakes.len(), "part");
            report += &format!(" {parts} of the file could not be read, starting with {first}.");
        }
        let is_whole = unstored == 0 && mistakes.is_empty();
        self.notify(if is_whole { NoticeKind::Remark } else { NoticeKind::Refusal }, report);
        Ok(Received::Restored)
    }

    fn saved_identities(&self) -> HashSet<String> {
        let mut identities = HashSet::new();
        for product in PRODUCTS {
            for entry in (Store { product, ..self.store() }).list(List::Saved).unwrap_or_default() {
                identities
                    .extend(BackedUp::read(product, &entry.text).map(|(own, _)| own.identity()));
            }
        }
        identities
    }
}
