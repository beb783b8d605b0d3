//! The table of monsters. Only the blocks of rows that have changed touch the page.

use std::sync::Arc;

use leptos::either::EitherOf4;
use leptos::prelude::*;
use web_sys::{Element, Event, MouseEvent};

use super::Sandbox;
use crate::common::Keyword;
use crate::common::Verdict;
use crate::editor::Editor;
use crate::editor::sandbox::rows::{FEW, Heading, Lead, Row};
use crate::editor::sandbox::{Edit, Panel};
use crate::maple::analysis::Fix;
use crate::maple::scenario::Item;
use crate::maple::targeting::Status;
use crate::maple::words;
use crate::web::ui::*;

/// During a drag, rows farther than this from the list's view change only if their verdict does.
const NEAR_ROWS: usize = 5;
/// Rows in one block, which the browser does not lay out while it is out of sight.
const BLOCK: usize = 16;
/// Pixels that the shortest row takes.
const ROW_HEIGHT: f64 = 54.0;

/// A row for each monster, in arrival order.
#[component]
pub fn MonsterTable(
    /// What follows the last row, and scrolls with the rows.
    children: Children,
) -> impl IntoView {
    let editor = Sandbox::get();
    let table = editor.watch(Editor::table);
    // How far down the list is scrolled, from 0 to 1. Asking the page in mid-drag would force a
    // layout.
    let scrolled = StoredValue::new(0.0);
    let rows = Memo::new(move |before: Option<&Vec<Arc<Row>>>| {
        let answer = editor.shown.get();
        let before = before.map_or(&[][..], Vec::as_slice);
        let is_dragging = !Arc::ptr_eq(&answer, &editor.settled.get());
        let viewport = editor.peek(|editor| editor.viewport);
        let height = viewport.map_or(0.0, |viewport| viewport.height).max(500.0);
        let top = (scrolled.get_value() * before.len() as f64) as usize;
        let in_sight =
            top.saturating_sub(NEAR_ROWS)..top + (height / ROW_HEIGHT) as usize + NEAR_ROWS;
        table.read().rows(&answer, before, |place| is_dragging && !in_sight.contains(&place))
    });
    let count = Memo::new(move |_| rows.read().len());
    let block = move |block: usize| {
        let own: [(RwSignal<Option<Heading>>, RwSignal<String>); BLOCK] = Default::default();
        // An effect and not a memo, through which every change to the editor would visit every row.
        Effect::new(move || {
            let rows = rows.read();
            for (place, (heading, evidence)) in (block * BLOCK..).zip(own) {
                let row = rows.get(place);
                if heading.read_untracked().as_ref() != row.map(|row| &row.heading) {
                    heading.set(row.map(|row| row.heading.clone()));
                }
                if let Some(row) = row.filter(|row| *evidence.read_untracked() != row.evidence) {
                    evidence.set(row.evidence.clone());
                }
            }
        });
        let row = |(heading, evidence): (RwSignal<Option<_>>, RwSignal<String>)| {
            move || heading.get().map(|heading| view! { <MonsterRow heading evidence /> })
        };
        view! { <ol>{own.into_iter().map(row).collect_view()}</ol> }
    };
    let open = Memo::new(move |_| table.read().open);
    provide_context(Memo::new(move |_| {
        open.get().map(|monster| editor.settled.get().search_for_fixes(monster)).unwrap_or_default()
    }));
    Effect::new(move || {
        if open.get().is_some() {
            request_animation_frame(show_open_row);
        }
    });
    let scroll = move |event: Event| {
        let list: Element = event_target(&event);
        scrolled.set_value(f64::from(list.scroll_top()) / f64::from(list.scroll_height().max(1)));
    };
    let hover = move |monster| editor.update(|editor| editor.tools.hovered = monster);
    let hover_row = move |event: MouseEvent| {
        let row = dom::closest(&event, "[data-monster]");
        hover(row.and_then(|row| row.get_attribute("data-monster")?.parse().ok()));
    };
    let only_in_reach = editor.tool(
        |editor| editor.tools.lists_only_in_reach,
        |editor, is_on| editor.tools.lists_only_in_reach = is_on,
    );
    view! {
        <Show when=move || { editor.settled.get().scenario.monsters.len() > FEW }>
            <Checkbox label="List only monsters in reach" control=only_in_reach />
        </Show>
        <div
            class="rows"
            role="group"
            aria-label="Verdicts, in arrival order"
            on:mouseover=hover_row
            on:mouseleave=move |_| hover(None)
            on:scroll=scroll
        >
            <For each=move || 0..count.get().div_ceil(BLOCK) key=|block| *block children=block />
            {children()}
        </div>
    }
}

#[component]
fn MonsterRow(
    /// Its first line, and its state.
    heading: Heading,
    /// Its second line.
    #[prop(into)]
    evidence: Signal<String>,
) -> impl IntoView {
    let Heading { monster, name, verdict, lead, is_disputed, is_hovered, is_selected, is_open } =
        heading;
    let editor = Sandbox::get();
    let choose = move |event: MouseEvent| {
        hold_in_place();
        editor.update(|editor| {
            if is_open || event.shift_key() || event.ctrl_key() || event.meta_key() {
                editor.toggle(Item::Monster(monster));
            } else {
                editor.select(vec![Item::Monster(monster)]);
                editor.reveal(Item::Monster(monster));
            }
        });
    };
    let compared = |(slot, status): (usize, Verdict)| {
        view! {
            <span class=format!("tint-{slot}")>
                <b class="letter">{words::letter(slot)}</b>
                <VerdictBadge status />
            </span>
        }
    };
    let lead = match lead {
        Lead::Status(status) => EitherOf4::A(view! { <VerdictBadge status /> }),
        Lead::CloseCall => EitherOf4::D(
            view! { <VerdictBadge status=Status::Kept instead=Some((Glyph::DOT, "too close to call")) /> },
        ),
        Lead::Chance(chance) => EitherOf4::B(view! { <span class="chance">{chance}</span> }),
        Lead::Compared(verdicts) => EitherOf4::C(view! {
            <span class="side-by-side">
                {verdicts.into_iter().enumerate().map(compared).collect_view()}
            </span>
        }),
    };
    view! {
        <li
            class:lit=is_hovered
            class:selected=is_selected
            class:open=is_open
            data-monster=monster
            data-verdict=verdict.keyword()
        >
            <button type="button" aria-expanded=is_open.to_string() on:click=choose>
                <b>{name}</b>
                {is_disputed.then(|| view! { <Badge text="? unconfirmed" warn=true /> })}
                {lead}
                <span class="evidence">{evidence}</span>
            </button>
            {is_open.then(|| view! { <RowDetail monster verdict /> })}
        </li>
    }
}

/// The working, the doubts and the fixes of the open row.
#[component]
fn RowDetail(
    /// Its monster's index.
    monster: usize,
    /// Its verdict.
    verdict: Verdict,
) -> impl IntoView {
    let editor = Sandbox::get();
    let fixes = expect_context::<Memo<(Vec<Fix>, bool)>>();
    let panel = editor.watch(|editor| editor.tools.panel);
    let answer =
        move || Some(editor.shown.get()).filter(|answer| monster < answer.trace.monsters.len());
    let working = move || {
        let sum = |(name, sum)| {
            view! {
                <dt>{name}</dt>
                <dd>{sum}</dd>
            }
        };
        Some(words::working(&*answer()?, monster).into_iter().map(sum).collect_view())
    };
    let notes = move || {
        if panel.get() == Panel::Sure {
            return None;
        }
        let notes = words::doubts(&*answer()?, monster).into_iter();
        Some(notes.map(|note| view! { <p class="doubt">{note}</p> }).collect_view())
    };
    let on_new_slide = RwSignal::new(false);
    let is_read_only = editor.watch(Editor::is_read_only);
    // After either kind of button, the focus follows the monster to its new row.
    let fix_button = move |fix: Fix| {
        let label = fix.description().to_owned();
        let apply = move || {
            let fix = fix.clone();
            editor.edit(if on_new_slide.get() {
                Edit::FixOnNewSlide { monster, fix }
            } else {
                Edit::Fix { monster, fix }
            });
            editor.update(|editor| editor.reveal(Item::Player));
            dom::focus_soon(".rows .open > button");
        };
        view! { <Button label class="small" on_click=apply /> }
    };
    let arrival_button = move |(when, place): (&'static str, usize)| {
        let reorder = move |_| {
            editor.edit(Edit::Reorder { monster, place });
            dom::focus_soon(format!(".rows .open [data-arrive={when}]"));
        };
        view! {
            <button type="button" class="small" data-arrive=when on:click=reorder>
                "Arrive "
                {when}
            </button>
        }
    };
    let remark = move || {
        let no_jump = words::no_jump(&editor.settled.read().loadout());
        match (&*fixes.read(), no_jump) {
            ((_, false), _) => "This scene is too large for every change to be tried.".into(),
            ((fixes, _), no_jump) if fixes.is_empty() => format!(
                "No single change does: not 600 px along this floor, a turn,{} a level, an \
                 animation, a weapon or removing a monster. {} Where to stand tries every floor.",
                if no_jump.is_none() { " a jump," } else { "" },
                no_jump.unwrap_or_default()
            ),
            _ => String::new(),
        }
    };
    let arrivals = [
        ("first", 0),
        ("earlier", monster.saturating_sub(1)),
        ("later", monster + 1),
        ("last", usize::MAX),
    ];
    view! {
        <div class="detail">
            {notes} <Show when=move || verdict != Verdict::Hit>
                <h3>"What would fix it"</h3>
                <div class="choices fixes">
                    {move || fixes.get().0.into_iter().map(fix_button).collect_view()}
                    <Paragraph class="quiet" text=remark />
                </div>
                <Show when=move || !is_read_only.get() && !fixes.read().0.is_empty()>
                    <Checkbox label="Show the fix on a new slide" control=on_new_slide />
                </Show>
            </Show> <h3>"Its place in the arrival order"</h3>
            <div class="choices arrival">
                {arrivals.into_iter().map(arrival_button).collect_view()}
            </div> <details class="working">
                <summary>"Details"</summary>
                <dl>{working}</dl>
            </details>
        </div>
    }
}

/// On a phone the inspector opens above the table, and the page scrolls to keep the tapped row
/// under the finger.
fn hold_in_place() {
    let top = || dom::find(".rows").map_or(0.0, |list| list.get_bounding_client_rect().top());
    let before = top();
    request_animation_frame(move || window().scroll_by_with_x_and_y(0.0, top() - before));
}

/// Scrolls the list, and never the page, which would pull the canvas from under a finger.
fn show_open_row() {
    if let Some((list, row)) = dom::find(".rows").zip(dom::find(".rows .open")) {
        let below_top =
            row.get_bounding_client_rect().top() - list.get_bounding_client_rect().top();
        let top = below_top as i32 + list.scroll_top();
        list.set_scroll_top(
            list.scroll_top().max(top + row.offset_height() - list.client_height()).min(top),
        );
    }
}
