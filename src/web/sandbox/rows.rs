//! The table of monsters. Only rows that have changed touch the page.

use std::ops::Range;

use leptos::prelude::*;
use web_sys::{Element, Event, MouseEvent};

use super::Sandbox;
use super::row::{Context, Row, row_view};
use crate::analysis::Fix;
use crate::editor::Item;
use crate::targeting::Verdict;
use crate::web::ui::*;

/// During a drag, rows farther than this from the list's view change only if their verdict does.
const NEAR_ROWS: usize = 5;
/// Rows in one block, which the browser does not lay out while it is out of sight.
const BLOCK: usize = 16;
/// Pixels that the shortest row takes.
const ROW_HEIGHT: f64 = 54.0;
/// With more monsters than this, the list offers to hide those out of reach.
const FEW: usize = 12;

#[derive(Clone, Copy)]
struct Table {
    sandbox: Sandbox,
    rows: RwSignal<Vec<ArcRwSignal<Row>>>,
    open: Memo<Option<usize>>,
    fixes: Memo<Vec<Fix>>,
    /// How far down the list is scrolled, from 0 to 1.
    scrolled: StoredValue<f64>,
    most_in_sight: StoredValue<usize>,
}

impl Table {
    fn refresh(self) {
        let sandbox = self.sandbox;
        let (answer, panel) = (sandbox.answer.get(), sandbox.panel.get());
        let is_dragging = !std::sync::Arc::ptr_eq(&answer, &sandbox.settled.get());
        let mut selected = vec![false; answer.trace.monsters.len()];
        for item in sandbox.selection.read().iter() {
            if let Item::Monster(monster) = *item
                && monster < selected.len()
            {
                selected[monster] = true;
            }
        }
        let near_only = !sandbox.in_reach_only.read().is_empty() && selected.len() > FEW;
        let in_reach = |monster: usize| {
            [&answer.trace, &answer.other]
                .into_iter()
                .chain(&answer.compared)
                .any(|trace| trace.monsters[monster].verdict != Verdict::Outside)
        };
        let shown: Vec<_> = (0..selected.len()).filter(|&monster| !near_only || selected[monster] || in_reach(monster)).collect();
        let odds = (panel == "odds").then(|| answer.odds());
        let context = Context {
            answer: &answer,
            panel,
            step: sandbox.step(),
            odds,
            selected,
            hovered: sandbox.hovered.get(),
            open: self.open.get(),
            fixes: self.fixes.get(),
        };

        let mut rows = self.rows.get_untracked();
        let top = (self.scrolled.get_value() * shown.len() as f64) as usize;
        let in_sight: Range<usize> = top.saturating_sub(NEAR_ROWS)..top + self.most_in_sight.get_value() + NEAR_ROWS;
        for (place, (held, &monster)) in rows.iter().zip(&shown).enumerate() {
            if is_dragging
                && !in_sight.contains(&place)
                && held.with_untracked(|row| row.monster == monster && context.can_wait(row))
            {
                continue;
            }
            let row = context.row(monster);
            if *held.read_untracked() != row {
                held.set(row);
            }
        }
        if rows.len() != shown.len() {
            rows.truncate(shown.len());
            rows.extend(shown[rows.len()..].iter().map(|&monster| ArcRwSignal::new(context.row(monster))));
            self.rows.set(rows);
        }
    }

    fn click(self, event: &MouseEvent) {
        let sandbox = self.sandbox;
        let action = dom::closest(event, "[data-action]").and_then(|button| button.get_attribute("data-action"));
        let Some((monster, action)) = monster_at(event).zip(action) else { return };
        let item = Item::Monster(monster);
        if action == "open" {
            hold_in_place();
        }
        match action.as_str() {
            "open" if event.shift_key() || event.ctrl_key() || event.meta_key() || self.open.get_untracked() == Some(monster) => {
                sandbox.toggle(item)
            }
            "open" => {
                sandbox.selection.set(vec![item]);
                sandbox.reveal(item);
            }
            "first" => sandbox.reorder(monster, 0),
            "earlier" => sandbox.reorder(monster, monster.saturating_sub(1)),
            "later" => sandbox.reorder(monster, monster + 1),
            "last" => sandbox.reorder(monster, usize::MAX),
            number => {
                if let Some(fix) = number.parse().ok().and_then(|number: usize| self.fixes.get_untracked().get(number).cloned()) {
                    sandbox.edit_selection(|scenario, _| vec![Item::Monster(fix.apply(scenario, monster))]);
                    sandbox.reveal(Item::Player);
                }
            }
        }
        if action != "open" {
            // The button has moved to another row or gone, and the focus follows the monster.
            let button = if action.parse::<usize>().is_ok() { "open".into() } else { action };
            request_animation_frame(move || dom::focus(&format!(".rows .open [data-action={button}]")));
        }
    }
}

fn monster_at(event: &Event) -> Option<usize> {
    dom::closest(event, "[data-monster]")?.get_attribute("data-monster")?.parse().ok()
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let open = Memo::new(move |_| if let [Item::Monster(monster)] = sandbox.selection.read()[..] { Some(monster) } else { None });
    let fixes = Memo::new(move |_| open.get().map_or(Vec::new(), |monster| sandbox.settled.get().fixes(monster)));
    let table = Table {
        sandbox,
        rows: RwSignal::new(Vec::new()),
        open,
        fixes,
        scrolled: StoredValue::new(0.0),
        most_in_sight: StoredValue::new(0),
    };
    // The canvas changes size with the window, and asking the page its size in mid-drag would force a layout.
    Effect::new(move || {
        table
            .most_in_sight
            .set_value(sandbox.lens.camera.get().map_or(0, |camera| (camera.viewport.height.max(500.0) / ROW_HEIGHT) as usize))
    });
    Effect::new(move || table.refresh());
    Effect::new(move || {
        if open.get().is_some() {
            request_animation_frame(show_open_row);
        }
    });
    let scroll = move |event: Event| {
        let list: Element = event_target(&event);
        table.scrolled.set_value(f64::from(list.scroll_top()) / f64::from(list.scroll_height().max(1)));
    };
    let count = move || sandbox.settled.get().scenario.monsters.len();
    let block = |rows: &[ArcRwSignal<Row>]| {
        let rows: Vec<_> = rows.iter().cloned().map(|row| dynamic(move || row_view(row.get()))).collect();
        view! { <ol>{rows}</ol> }
    };
    let rows = move || table.rows.get().chunks(BLOCK).map(block).collect::<Vec<_>>().into_any();
    view! {
        {when(move || { count() > FEW }, move || checkbox("List only monsters in reach", bound_flag(sandbox.in_reach_only)))}
        <div
            class="rows"
            role="group"
            aria-label="Verdicts, in arrival order"
            on:click=move |event| table.click(&event)
            on:mouseover=move |event| sandbox.hover(monster_at(&event))
            on:mouseleave=move |_| sandbox.hover(None)
            on:scroll=scroll
        >
            {dynamic(rows)}
        </div>
    }
    .into_any()
}

/// On a phone the inspector opens above the table, and the page scrolls to keep the tapped row under the finger.
fn hold_in_place() {
    let top = || dom::find(".rows").map(|list| list.get_bounding_client_rect().top());
    let before = top();
    request_animation_frame(move || {
        window().scroll_by_with_x_and_y(0.0, top().zip(before).map_or(0.0, |(now, before)| now - before))
    });
}

/// Scrolls the list, and never the page, which would pull the canvas from under a finger.
fn show_open_row() {
    if let Some((list, row)) = dom::find(".rows").zip(dom::find(".rows .open")) {
        let top = (row.get_bounding_client_rect().top() - list.get_bounding_client_rect().top()) as i32 + list.scroll_top();
        let bottom = top + row.offset_height();
        list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
    }
}
