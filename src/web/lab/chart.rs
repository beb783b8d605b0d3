//! One window chart: its sentence, and a cell for each start tick and distance.

use leptos::either::Either;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::settings::Lab;
use crate::lab::geometry::units;
use crate::lab::scene::Side;
use crate::lab::window::{Cell, Window};
use crate::web::ui::*;

/// A chart whose cells set the scene up and play it.
#[component]
pub fn Chart(
    /// Nothing until the first has come.
    window: Memo<Option<Result<Window, String>>>,
    /// Which version of the scene it is of, if there are two.
    side: Option<Side>,
) -> impl IntoView {
    let editor = Lab::get();
    let title = editor.watch_scene(move |scene| Some(scene.comparison.as_ref()?.label(side?)));
    let play = move |cell: Cell| {
        editor.update(|editor| {
            side.into_iter().for_each(|side| editor.show(side));
            editor.play_cell(cell.distance, cell.start)
        })
    };
    let key = move |event: KeyboardEvent| {
        let Some(((across, down), Ok(window))) = key_of(&event).arrow().zip(window.get()) else {
            return;
        };
        event.prevent_default();
        window.cell_beside(across, -down).into_iter().for_each(play);
    };
    let sentence = move || match window.get() {
        Some(Ok(window)) => format!("{} {}", window.sentence(), window.reaction_sentence()),
        Some(Err(problem)) => format!("There is no chart: {problem}."),
        None => "Trying every start and distance…".into(),
    };
    let grid = move || {
        let Some(Ok(window)) = window.get() else { return Either::Left(()) };
        let present = window.cell_beside(0, 0);
        let reaction = window.first_start_in_reaction();
        let square = |&cell: &Cell| {
            let title = format!("From tick {}, at {}", cell.start, units(cell.distance));
            view! {
                <i
                    class=cell.outcome()
                    class:present=present == Some(cell)
                    class:reaction=reaction == Some(cell.start)
                    title=title
                    on:click=move |_| play(cell)
                ></i>
            }
        };
        let row = |(index, cells): (usize, &[Cell])| {
            let label = (index % 2 == 1).then(|| units(cells[0].distance));
            view! {
                <div>
                    <b>{label}</b>
                    {cells.iter().map(square).collect_view()}
                </div>
            }
        };
        let mut rows: Vec<_> = window.rows().enumerate().map(row).collect();
        rows.reverse();
        let columns = window.rows().next().unwrap_or_default();
        let every = if columns.len() > 30 { 10 } else { 5 };
        let start = |(index, cell): (usize, &Cell)| view! { <span>{(index % every == 0).then_some(cell.start)}</span> };
        let starts = columns.iter().enumerate().map(start).collect_view();
        Either::Right(view! {
            <small>"Distance"</small>
            <div class="cells">
                {rows}<div>
                    <b></b>
                    {starts}
                </div>
            </div>
            <small class="across">
                {if reaction.is_some() {
                    "Start tick"
                } else {
                    "Start tick. The reaction line is past the chart's end."
                }}
            </small>
        })
    };
    view! {
        <div class="window">
            <Paragraph
                class="eyebrow"
                text=Signal::derive(move || title.get().unwrap_or_default())
            />
            <p role="status">{sentence}</p>
            <div
                class="chart"
                role="application"
                tabindex="0"
                aria-label="Window chart. The arrow keys play the next start or distance."
                hidden=move || !matches!(*window.read(), Some(Ok(_)))
                on:keydown=key
            >
                {grid}
            </div>
        </div>
    }
}
