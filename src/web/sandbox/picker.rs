//! Choosing a monster, with each one's boxes drawn.

use leptos::prelude::*;

use super::{Dialog, Sandbox};
use crate::catalog::{MonsterKind, catalog};
use crate::editor::{Brush, Item};
use crate::geometry::{Rect, Stored};
use crate::import::spawns::reassign;
use crate::text::mentions;
use crate::web::ui::*;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// For the monster and crowd tools.
    Brush,
    Selection,
    /// For every spawn with this id.
    Spawns(u32),
}

fn choose(sandbox: Sandbox, purpose: Purpose, brush: &Brush) {
    match purpose {
        Purpose::Brush => sandbox.brush.set(brush.clone()),
        Purpose::Selection => sandbox.edit_selection(|scenario, items| {
            let body = brush.body_in(scenario);
            for (_, monster) in
                scenario.monsters.iter_mut().enumerate().filter(|(index, _)| items.contains(&Item::Monster(*index)))
            {
                (monster.body, monster.name, monster.assumed) = (body.clone(), None, false);
            }
            items.to_vec()
        }),
        Purpose::Spawns(id) => drop(sandbox.edit(|scenario| {
            let body = brush.body_in(scenario);
            reassign(scenario, id, &body);
        })),
    }
    sandbox.dialog.set(matches!(purpose, Purpose::Spawns(_)).then_some(Dialog::Imports));
    if purpose == Purpose::Brush {
        request_animation_frame(|| dom::focus(".stage > canvas"));
    }
}

/// All at one scale, but for those too large to fit.
fn portrait(boxes: &[Rect<Stored>]) -> AnyView {
    let area = boxes.iter().copied().fold(Rect::new(-50, -90, 50, 0), Rect::union).grown(5, 5);
    let outline: String =
        boxes.iter().map(|part| format!("M{} {}H{}V{}H{}z", part.left, part.top, part.right, part.bottom, part.left)).collect();
    view! {
        <svg class="portrait" viewBox=format!("{} {} {} {}", area.left, area.top, area.width(), area.height()) aria-hidden="true">
            <path d=outline></path>
            <path class="feet" d="M-6 0H6M0 -5V5"></path>
        </svg>
    }
    .into_any()
}

pub fn view(sandbox: Sandbox, purpose: Purpose) -> AnyView {
    let search = RwSignal::new(String::new());
    let mut imported = sandbox.scenario().imported;
    sandbox.imports.read().library.monsters().into_iter().for_each(|kind| imported.put_monster(kind));
    let card = move |brush: Brush, boxes: &[Rect<Stored>], detail: String| {
        let size =
            Rect::around(boxes.iter().copied()).map_or(String::new(), |area| format!("{} × {} px", area.width(), area.height()));
        let name = brush.name.clone();
        view! {
            <li>
                <button type="button" class="card" on:click=move |_| choose(sandbox, purpose, &brush)>
                    {portrait(boxes)}<strong>{name}</strong>" "<small>{detail}</small>" "<small>{size}</small>
                </button>
            </li>
        }
        .into_any()
    };
    let cards = move || {
        let search = search.read();
        let kinds =
            imported.monsters.iter().map(|kind| (kind, true)).chain(catalog().figures.monsters.iter().map(|kind| (kind, false)));
        let detail = |kind: &MonsterKind, imported: bool| {
            if imported { format!("Lv {}, imported", kind.level) } else { words::monster_detail(kind) }
        };
        let found = kinds.filter(|&(kind, imported)| {
            mentions(&format!("{} {} {}", kind.name, detail(kind, imported), kind.id), &search)
                && (!kind.is_test() || !search.trim().is_empty())
        });
        let mut cards: Vec<_> =
            found.map(|(kind, imported)| card(Brush::of(kind, imported), kind.idle_boxes(), detail(kind, imported))).collect();
        let custom = Brush::custom();
        let boxes = custom.body.figures(&imported).map(|(boxes, _)| boxes.to_vec()).unwrap_or_default();
        cards.insert(if search.trim().is_empty() { 0 } else { cards.len() }, card(custom, &boxes, "your own boxes".into()));
        cards.into_any()
    };
    let take_first = move |event: web_sys::KeyboardEvent| {
        if let Some(first) = dom::find(".picker .card").filter(|_| event.key() == "Enter") {
            event.prevent_default();
            first.click();
        }
    };
    view! {
        <div on:keydown=take_first>{text_field("Search by name, level or id", "search", 60, bound(search))}</div>
        <ul class="cards picker">{dynamic(cards)}</ul>
    }
    .into_any()
}
