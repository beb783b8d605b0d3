//! The table of a scene's moves, which is how a whole character opens.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::Lab;
use crate::common::Keyword;
use crate::common::limits::NAME_CHARS;
use crate::editor::NoticeKind;
use crate::jobs::{Job, Reply};
use crate::lab::move_table::{Column, DummyTrial, HitCounts, Line, MoveTable, Query};
use crate::web::editing::{Dialog, PasteOrPick};
use crate::web::ui::export::copy_text;
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// What the table keeps while one of its moves is open, so that coming back finds it as it was.
#[derive(Clone, Copy)]
pub struct TableState {
    search: RwSignal<String>,
    sorting: Sorting,
    only_changes: RwSignal<bool>,
    counted: RwSignal<Option<(DummyTrial, HitCounts)>>,
}

impl TableState {
    pub fn provide(editor: Lab) {
        let state = Self {
            search: RwSignal::default(),
            sorting: Sorting(RwSignal::default()),
            only_changes: RwSignal::new(true),
            counted: RwSignal::new(None),
        };
        provide_context(state);
        let scene = editor.watch(|editor| editor.scene_number());
        Effect::watch(move || scene.get(), move |_, _, _| state.search.set(String::new()), false);
        Effect::new(move || {
            let compares = editor.dialog.get() == Some(Dialog::CompareRows);
            editor.update(|editor| editor.tools.compares_rows = compares);
        });
    }

    fn query(self) -> Query {
        Query {
            search: self.search.get(),
            sort_by: self.sorting.column(),
            is_falling: self.sorting.is_falling(),
            only_changes: self.only_changes.get(),
        }
    }

    /// The hits of the scene's moves, once the worker has counted them.
    fn hits(self, editor: Lab) -> Memo<Option<HitCounts>> {
        let worker = Background::default();
        let trial = Memo::new(move |_| DummyTrial::of(&editor.settled.get().scene));
        let hits = Memo::new(move |_| match &*self.counted.read() {
            Some((asked, hits)) if *asked == *trial.read() => Some(hits.clone()),
            _ => None,
        });
        Effect::new(move || {
            let trial = trial.get();
            if hits.read_untracked().is_some() {
                return;
            }
            spawn_local(async move {
                match worker.run(&Job::CountHits(trial.clone().into()), None, drop).await {
                    Some(Reply::HitCounts(hits)) => self.counted.set(Some((trial, hits))),
                    Some(Reply::Failed(problem)) => {
                        let text = format!("The hits were not counted: {problem}.");
                        editor.notify(NoticeKind::Refusal, text);
                    }
                    _ => {}
                }
            });
        });
        on_cleanup(move || worker.stop());
        hits
    }
}

/// The table, with its search and its ways out.
#[component]
pub fn MoveTablePanel() -> impl IntoView {
    let editor = Lab::get();
    let state = expect_context::<TableState>();
    let hits = state.hits(editor);
    let table =
        Memo::new(move |_| MoveTable::new(&editor.settled.get().scene, hits.read().as_ref()));
    let columns = Memo::new(move |_| table.read().columns());
    let lines = Memo::new(move |_| table.read().lines(&state.query()));
    let chosen =
        editor.watch(|editor| Some(editor.scene().moves.get(editor.tools.action)?.name.clone()));
    dom::reveal_soon(".moves tr.selected");
    let is_counting = move || hits.read().is_none();
    let copy = move || copy_text(editor, &table.read().csv(&state.query()), "Table");
    let heading = move |column: Column| {
        let (keyword, label, is_number) = (column.keyword(), column.heading(), column.is_number());
        view! { <SortHeading sorting=state.sorting keyword label is_number /> }
    };
    let row = move |line: Line| {
        let cell = |column: Column| {
            view! {
                <td
                    class=column.keyword()
                    class:numeric=column.is_number()
                    class:differs=line.differs(column)
                >
                    {line.cell(column)}
                </td>
            }
        };
        let cells = columns.get().into_iter().skip(1).map(cell).collect_view();
        let is_chosen = chosen.read().as_ref() == Some(&line.name);
        let name = line.name.clone();
        // A press of the button reaches the row too.
        let open = move |_| {
            editor.update(|editor| editor.open_move(&name));
            dom::focus_soon(".panels [aria-pressed=true]");
            // After the focus, which would scroll the move's name away.
            request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
        };
        view! {
            <tr class:selected=is_chosen on:click=open>
                <th scope="row">
                    <button type="button">{line.name}</button>
                </th>
                {cells}
            </tr>
        }
    };
    let remark = move || match lines.read().is_empty() && !state.search.read().trim().is_empty() {
        true => "No move matches that search.".into(),
        false => table.read().sentence(),
    };
    view! {
        <div class="fields">
            <TextField
                label="Find a move, type, level or flag"
                kind="search"
                most=NAME_CHARS
                control=state.search
            />
            <Button label="Copy as CSV" disabled=is_counting on_click=copy />
            <Button label="Compare…" on_click=editor.opens(Dialog::CompareRows) />
        </div>
        <div class="choices">
            <p role="status">{remark}</p>
            <Show when=move || columns.read().contains(&Column::Change)>
                <Checkbox label="Only what changed" control=Control::from(state.only_changes) />
            </Show>
            <p class="quiet">"A row opens its move."</p>
        </div>
        <div class="moves sorted" aria-busy=move || is_counting().to_string()>
            <Table caption="Moves">
                <thead>
                    <tr>{move || columns.get().into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{move || lines.get().into_iter().map(row).collect_view()}</tbody>
            </Table>
        </div>
    }
}

/// The body of the dialog that takes a second dump.
#[component]
pub fn CompareDialog() -> impl IntoView {
    view! {
        <PasteOrPick label="Paste the newer dump, or choose its file" verb="Compare" />
        <p class="quiet">
            "The moves on screen become Before, and the new dump's become After. Moves are paired \
             by name. Nothing is uploaded."
        </p>
    }
}
