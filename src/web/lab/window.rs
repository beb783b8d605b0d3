//! The Window panel: what a defence does at every start tick and distance.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::KeyboardEvent;

use super::Lab;
use crate::common::Keyword;
use crate::editor::lab::{Edit, Field, FighterField, FighterSetting, Setting};
use crate::jobs::{Charts, Job, Reply};
use crate::lab::geometry::units;
use crate::lab::scene::Side;
use crate::lab::window::{Cell, Defence, Holder, Window};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// Ticks for which a dodge or a parry lasts when this panel adds it.
const USUAL_LENGTH: &str = "10";

/// The chart of the scene, and of its other version if it has one.
#[component]
pub fn WindowPanel() -> impl IntoView {
    let (editor, worker) = (Lab::get(), Background::default());
    let defence = editor.watch(|editor| editor.tools.defence);
    let job = Memo::new(move |_| Job::ChartWindow {
        scene: editor.settled.get().scene.draft().into(),
        defence: defence.get(),
    });
    let side = editor.watch_scene(|scene| Some(scene.comparison.as_ref()?.shown));
    let is_held = editor.watch_scene(move |scene| Holder::of(scene, defence.get()).is_some());
    // The last charts stay, dimmed, until the next come.
    let (charts, is_busy) = (RwSignal::new(None::<(Charts, Option<Side>)>), RwSignal::new(true));
    Effect::new(move || {
        let (job, side) = (job.get(), side.get_untracked());
        is_busy.set(true);
        spawn_local(async move {
            let made = match worker.run(&job, None, drop).await {
                Some(Reply::Charts(made)) => *made,
                Some(Reply::Failed(problem)) => Charts { shown: Err(problem), other: None },
                _ => return,
            };
            charts.try_set(Some((made, side)));
            is_busy.try_set(false);
        });
    });
    on_cleanup(move || worker.stop());
    let control = editor
        .tool(|editor| editor.tools.defence, |editor, defence| editor.tools.defence = defence);
    let give = move || {
        let (defender, status) =
            (editor.peek(|editor| editor.scene().usual_defender()), defence.get().status());
        editor.edit(match defence.get() {
            Defence::Guard => {
                Edit::Choose(Setting::Fighter(defender, FighterSetting::Holds(status, true)))
            }
            _ => Edit::Set(
                Field::Fighter(defender, FighterField::Until(status)),
                USUAL_LENGTH.into(),
            ),
        })
    };
    let chart = move |side: Option<Side>| {
        let window = Memo::new(move |_| {
            let (charts, shown) = charts.get()?;
            if shown == side || shown.is_none() && side == Some(Side::After) {
                Some(charts.shown)
            } else {
                charts.other
            }
        });
        view! { <Chart window side /> }
    };
    let sides = move || {
        if side.get().is_some() { vec![Some(Side::Before), Some(Side::After)] } else { vec![None] }
    };
    view! {
        <div class="fields">
            <SelectField label="Defence" control choices=Defence::choices() />
            <Show when=move || !is_held.get()>
                <Button label="Give the defender one" class="primary" on_click=give />
            </Show>
            <p class="quiet chart-key">
                <span>
                    <i class="hit"></i>
                    "is hit"
                </span>
                <span>
                    <i class="safe"></i>
                    "is saved"
                </span>
                <span>
                    <i class="clear"></i>
                    "is not hit either way"
                </span>
                <span>"Choose a cell to play it."</span>
            </p>
        </div>
        <div class="charts" aria-busy=move || is_busy.get().to_string()>
            <For each=sides key=|side| side.map(|side| side.keyword()) children=chart />
        </div>
    }
}

#[component]
fn Chart(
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
        Some(Ok(window)) => window.sentence(),
        Some(Err(problem)) => format!("There is no chart: {problem}."),
        None => "Trying every start and distance…".into(),
    };
    let grid = move || {
        let Some(Ok(window)) = window.get() else { return Either::Left(()) };
        let present = window.cell_beside(0, 0);
        let square = |&cell: &Cell| {
            let title = format!("From tick {}, at {}", cell.start, units(cell.distance));
            view! {
                <i
                    class=cell.outcome()
                    class:present=present == Some(cell)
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
            {rows}
            <div>
                <b></b>
                {starts}
            </div>
            <small class="across">"Start tick"</small>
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
