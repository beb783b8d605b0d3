//! Every saved scene of both editors in one file, since a browser may clear its storage.

use serde_json::value::RawValue;
use std::collections::HashSet;

use super::store::{List, Store, Stored};
use super::{Document, Editor, NoticeKind, Received};
use crate::common::link::Product;
use crate::common::text::counted;
use crate::common::{InputError, Result, check_limit, file};

const PRODUCTS: [Product; 2] = [Product::Maple, Product::Lab];
/// In one editor's list. A browser has room for fewer.
const MOST_SCENES: usize = 20_000;

fn member<'a>(json: &'a str, key: &str) -> Option<&'a str> {
    file::members(json)?.into_iter().find(|(own, _)| own == key).map(|(_, value)| value.get())
}

impl<D: Document> Editor<D> {
    /// `docs/formats.md` describes it. The entries are copied as they are, and are not read.
    pub fn backup(&self) -> String {
        let list = |product: Product| {
            let entries = Store { product, ..self.store() }.list(List::Saved).unwrap_or_default();
            let sound = entries.iter().filter(|entry| entry.contents().is_some());
            let texts: Vec<_> = sound.map(|entry| &*entry.text).collect();
            format!("\"{}\": [\n{}\n]", product.page(), texts.join(",\n"))
        };
        format!("{{\"version\": 1, \"saved_scenes\": {{{}}}}}\n", PRODUCTS.map(list).join(", "))
    }

    /// Adds the scenes that this browser lacks, and changes none that it has.
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<Received> {
        let text = file::decode(bytes)?;
        let lists = member(file::check_syntax(file::unfenced(&text))?, "saved_scenes");
        let (mut added, mut known) = (0, 0);
        for product in PRODUCTS {
            let (store, place) = (Store { product, ..self.store() }, product.page());
            let held = store.list(List::Saved).unwrap_or_default();
            let mut held: HashSet<_> =
                held.iter().filter_map(|entry| Some(entry.contents()?.1.to_owned())).collect();
            let damaged = || InputError::invalid(place, "this list of saved scenes is damaged");
            let entries: Vec<&RawValue> =
                lists.and_then(|lists| file::items(member(lists, place)?)).ok_or_else(damaged)?;
            check_limit(place, entries.len(), MOST_SCENES, "scenes")?;
            for entry in entries {
                let entry = Stored {
                    list: List::Saved,
                    id: format!("{}-{added}", store.new_id()),
                    text: entry.get().into(),
                };
                let (time, json) = entry.contents().ok_or_else(damaged)?;
                if held.insert(json.into()) {
                    let written = store.write(List::Saved, entry.id.clone(), time, json);
                    written.map_err(|_| {
                        InputError::Unreadable(format!(
                            "Storage is full or blocked, after {added} of its scenes"
                        ))
                    })?;
                    added += 1;
                } else {
                    known += 1;
                }
            }
        }
        let added = counted(added, "scene");
        self.notify(
            NoticeKind::Remark,
            format!(
                "Added {added} to those under Open, in the sandbox \
            and the lab. {known} were there already."
            ),
        );
        Ok(Received::Restored)
    }
}
