//! Choosing a monster, with each one's boxes drawn.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Sandbox;
use super::keys::CANVAS;
use crate::common::text::mentions;
use crate::editor::Editor;
use crate::editor::sandbox::{Brush, Edit};
use crate::maple::catalog::{Boxes, catalog};
use crate::maple::diagram::{Silhouette, portrait};
use crate::maple::geometry::Rect;
use crate::maple::scenario::Monster;
use crate::maple::words;
use crate::web::editing::{Dialog, MonsterUse};
use crate::web::ui::*;

/// The body of the picker's dialog.
#[component]
pub fn Picker(
    /// What the monster is for.
    purpose: MonsterUse,
    /// The scene's own monsters come first, and then those that are nearest to this level.
    #[prop(optional)]
    near_level: Option<u32>,
) -> impl IntoView {
    let mut kinds: Vec<_> = catalog().monsters().iter().collect();
    if let Some(level) = near_level {
        Sandbox::get().peek(|editor| editor.sort_by_likelihood(&mut kinds, level));
    }
    let search = RwSignal::new(String::new());
    let imported = Sandbox::get().peek(Editor::imported_monsters);
    let cards = move || {
        let search = search.get();
        let is_searching = !search.trim().is_empty();
        let ours = kinds.iter().map(|&kind| (kind, false, words::monster_detail(kind)));
        let theirs =
            imported.iter().map(|kind| (kind, true, format!("Lv {}, imported", kind.level)));
        let mut cards = Vec::new();
        for (kind, is_imported, detail) in theirs.chain(ours) {
            if mentions(&format!("{} {detail} {}", kind.name, kind.id), &search)
                && (is_searching || kind.is_ordinary())
            {
                let shape = Silhouette::of_monster(Some(kind), is_imported);
                cards.push((
                    Brush::of(kind, is_imported),
                    kind.idle_boxes().to_vec(),
                    shape,
                    detail,
                ));
            }
        }
        cards.sort_by_key(|(brush, ..)| !brush.name.eq_ignore_ascii_case(search.trim()));
        let boxes = Monster::stand_in().boxes.unwrap_or_default();
        let custom =
            (Brush::custom(), boxes, Silhouette::of_monster(None, false), "your own boxes".into());
        cards.insert(if is_searching || near_level.is_some() { cards.len() } else { 0 }, custom);
        let card = |(brush, boxes, shape, detail)| view! { <MonsterCard purpose brush boxes shape detail /> };
        cards.into_iter().map(card).collect_view()
    };
    let take_first = move |event: KeyboardEvent| {
        if key_of(&event).name == "enter"
            && let Some(first) = dom::find(".picker .card")
        {
            event.prevent_default();
            first.click();
        }
    };
    view! {
        <div on:keydown=take_first>
            <TextField label="Search by name, level or id" kind="search" most=60 control=search />
        </div>
        <ul class="cards picker">{cards}</ul>
    }
}

#[component]
fn MonsterCard(
    /// What the monster is for.
    purpose: MonsterUse,
    /// The monster.
    brush: Brush,
    /// Its boxes at rest.
    boxes: Boxes,
    /// Its family's.
    shape: &'static Silhouette,
    /// What tells it from its namesakes.
    detail: String,
) -> impl IntoView {
    let editor = Sandbox::get();
    let name = brush.name.clone();
    let choose = move |_| match purpose {
        MonsterUse::Brush => {
            editor.update(|editor| editor.tools.brush = brush.clone());
            editor.close();
            dom::focus_soon(CANVAS);
        }
        MonsterUse::Selection => {
            editor.finish(|editor| editor.edit(Edit::ChangeKind(brush.clone())))
        }
        MonsterUse::Mark => editor.update(|editor| editor.confirm_monster(brush.clone())),
        MonsterUse::Spawns(id) => {
            editor.edit(Edit::Reassign(id, brush.clone()));
            editor.open(Dialog::Imports);
        }
    };
    let size = Rect::around(boxes.iter().copied())
        .map(|area| format!("{} × {} px", area.width(), area.height()));
    let portrait = portrait(shape, &boxes).svg("");
    view! {
        <li>
            <button type="button" class="card" on:click=choose>
                <span class="portrait" inner_html=portrait></span>
                <strong>{name}</strong>
                " "
                <small>{detail}</small>
                " "
                <small>{size}</small>
            </button>
        </li>
    }
}
