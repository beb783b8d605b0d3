//! A weapon set's boxes, from `Character/Afterimage/<set>.img`.

use serde::{Deserialize, Serialize};

use super::tree::{Imported, Node};
use crate::common::text::{one_line, same_keyword, shortened};
use crate::common::{check_limit, limits};
use crate::maple::catalog::{BoxSet, catalog};
use crate::maple::geometry::{Rect, Stored};

type Boxes = Vec<(String, Rect<Stored>)>;

/// The key under which an afterimage keeps its level 100 form.
const LEVEL_100: u32 = 10;
/// More than any real weapon has, and few enough for a scenario file to hold.
const MOST_ACTIONS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SetExport {
    pub set: BoxSet,
    /// How many boxes the file holds, under all its keys.
    pub box_count: usize,
    pub skipped: Vec<String>,
}

impl SetExport {
    /// Nothing if the image is not an afterimage.
    pub(super) fn read(image: Node, name: &str) -> Imported<Option<Self>> {
        let mut forms = Vec::new();
        for (key, node) in image.numbered()? {
            forms.extend(Some((key, boxes(node)?)).filter(|(_, boxes)| !boxes.is_empty()));
        }
        let Some((_, plain)) = forms.first() else { return Ok(None) };
        let level_100 = forms.iter().find(|(key, _)| *key == LEVEL_100);
        let mut level_100 = level_100.map_or(Vec::new(), |(_, boxes)| boxes.clone());
        level_100.retain(|entry| {
            !plain.contains(entry) && plain.iter().any(|(action, _)| *action == entry.0)
        });

        let mut skipped = Vec::new();
        if forms.iter().any(|(key, boxes)| {
            *key != LEVEL_100 && boxes.iter().any(|entry| !plain.contains(entry))
        }) {
            let note =
                "boxes that differ under keys other than 0 and 10, which the rules do not use";
            skipped.push(note.into());
        }
        let named = catalog().set(name);
        let matched = named.or_else(|| most_alike(plain));
        if let (None, Some(set)) = (named, matched) {
            let note =
                format!("its name, which is no set's: by its boxes it is taken for {}", set.key);
            skipped.push(note);
        }
        let key = matched
            .map_or(if name.trim().is_empty() { "imported" } else { name.trim() }, |set| &set.key)
            .into();
        let mut charged = 0;
        for (_, form) in image.get("charge")?.map_or(Ok(Vec::new()), Node::children)? {
            charged += boxes(form)?.len();
        }
        let note = format!("the {charged} under charge, which the rules do not use");
        skipped.extend((charged > 0).then_some(note));
        let box_count = charged + forms.iter().map(|(_, boxes)| boxes.len()).sum::<usize>();
        let set = BoxSet { key, boxes: plain.clone(), level_100, beta_only: Vec::new() };
        Ok(Some(Self { set, box_count, skipped }))
    }
}

fn boxes(form: Node) -> Imported<Boxes> {
    let mut boxes = Boxes::new();
    // A monster's frames also have lt and rb, but their names are numbers.
    for (action, node) in
        form.children()?.into_iter().filter(|(action, _)| action.starts_with(char::is_alphabetic))
    {
        let action = one_line(&shortened(action, limits::NAME_CHARS)).trim().to_owned();
        if let Some(area) = node.area()?.filter(|area| {
            !area.is_empty() && !boxes.iter().any(|(held, _)| same_keyword(held, &action))
        }) {
            boxes.push((action, area));
            check_limit(&form.path(), boxes.len(), MOST_ACTIONS, "animations")?;
        }
    }
    Ok(boxes)
}

/// The catalogue's set with which more than half of the boxes agree, for a file that has lost its
/// name.
fn most_alike(boxes: &Boxes) -> Option<&'static BoxSet> {
    let agreeing = |set: &BoxSet| boxes.iter().filter(|entry| set.boxes.contains(entry)).count();
    let likeliest = catalog().figures.sets.iter().max_by_key(|set| agreeing(set));
    likeliest.filter(|set| 2 * agreeing(set) > boxes.len())
}
