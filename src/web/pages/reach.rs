//! The table of every skill's reach.

use leptos::prelude::*;
use strum::VariantArray;

use super::filters::{FilterFields, Filters};
use crate::common::sheet::Sheet;
use crate::common::{Keyword, Result};
use crate::interaction::params::query_of;
use crate::maple::reach_table::{self, Column, Row};
use crate::web::ui::export::ExportStatus;
use crate::web::ui::*;

/// The keywords of the columns that are hidden, joined by hyphens as the address has them.
#[derive(Clone, Copy)]
struct Hidden(RwSignal<String>);

impl Hidden {
    fn new() -> Self {
        let check = |text: &str| {
            let columns: Result<Vec<_>> = text.split('-').map(Column::from_keyword).collect();
            Ok(columns?.into_iter().map(Column::keyword).collect::<Vec<_>>().join("-"))
        };
        Self(address::checked_signal("hide", "", check))
    }

    fn shows(self, column: Column) -> bool {
        column == Column::Skill || self.0.read().split('-').all(|word| word != column.keyword())
    }

    fn shown(self) -> Vec<Column> {
        Column::VARIANTS.iter().copied().filter(|&column| self.shows(column)).collect()
    }

    fn set(self, changed: Column, is_shown: bool) {
        let is_hidden = |&&one: &&Column| !if one == changed { is_shown } else { self.shows(one) };
        let words: Vec<_> =
            Column::VARIANTS.iter().filter(is_hidden).map(|one| one.keyword()).collect();
        self.0.set(words.join("-"));
    }
}

/// The live part of the table's page.
#[component]
pub fn ReachTable() -> impl IntoView {
    let settings = Viewer::get().settings;
    let filters = Filters::new();
    let sorting = Sorting::new::<Column>("");
    let hidden = Hidden::new();
    // Each row has a reach zone behind it, so sorting must not find them again.
    let unsorted = move |_: Option<&_>| {
        let settings = settings.get();
        reach_table::rows(filters.get(), &settings.character, settings.rules)
    };
    let unsorted = Memo::new_with_compare(unsorted, |_, _| true);
    let rows = move || {
        let mut rows = unsorted.get();
        if let Some(column) = sorting.column::<Column>() {
            column.sort(&mut rows, sorting.is_falling());
        }
        rows
    };
    let heading = move |column: Column| {
        let is_number = column.holds_numbers();
        view! { <SortHeading sorting keyword=column.keyword() label=column.heading() is_number /> }
    };
    let row = move |row: Row| {
        let cell = |column: Column| view! { <td class:numeric=column.holds_numbers()>{column.text(&row)}</td> };
        view! {
            <tr>
                <th scope="row">
                    <a href=dom::href(&row.summary.path)>{Column::Skill.text(&row)}</a>
                </th>
                {hidden.shown().into_iter().skip(1).map(cell).collect_view()}
            </tr>
        }
    };
    let tick = move |&column: &Column| {
        let control =
            Control::new(move || hidden.shows(column), move |is_on| hidden.set(column, is_on));
        view! { <Checkbox label=column.heading() control /> }
    };
    let method = move || reach_table::method(settings.read().rules);
    let link = move || {
        let params = [
            ("class", js_sys::encode_uri_component(&filters.class.read()).into()),
            ("cot2", address::switch_text(filters.with_cot2.get())),
            ("sort", sorting.0.get()),
            ("hide", hidden.0.get()),
        ];
        let given = params.into_iter().filter(|(_, value)| !value.is_empty());
        address::with_query(&query_of(given.chain(settings.read().params())))
    };
    let sheet = move || reach_table::sheet(&rows(), &hidden.shown());
    view! {
        <div class="filters">
            <FilterFields filters />
        </div>
        <details class="column-picker needs-script">
            <summary>"Columns"</summary>
            {Column::VARIANTS[1..].iter().map(tick).collect_view()}
        </details>
        <WhoseFigures />
        <div class="sorted reach-table">
            <Table caption="Every skill's reach">
                <thead>
                    <tr>{move || hidden.shown().into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{move || rows().into_iter().map(row).collect_view()}</tbody>
            </Table>
        </div>
        <p class="quiet whose">{method}</p>
        <CopyButtons sheet method link />
    }
}

/// A button for each form in which a guide can take the table.
#[component]
fn CopyButtons(
    /// Makes the table as it is shown.
    #[prop(into)]
    sheet: Callback<(), Sheet>,
    /// What its figures mean.
    #[prop(into)]
    method: Signal<String>,
    /// Makes the address that shows it.
    #[prop(into)]
    link: Callback<(), String>,
) -> impl IntoView {
    let status = ExportStatus::default();
    let captioned = move |(label, write): (&'static str, fn(&Sheet) -> String)| {
        let text = move || {
            format!("{}\n{} From Hitlens: {}\n", write(&sheet.run(())), method.get(), link.run(()))
        };
        view! { <Button label on_click=move || status.copy(text(), "Table") /> }
    };
    view! {
        <p class="links needs-script">
            {captioned(("Copy as Markdown", Sheet::markdown))}
            {captioned(("Copy as wiki text", Sheet::wiki))}
            {captioned(("Copy as BBCode", Sheet::bbcode))}
            <Button
                label="Copy as CSV"
                on_click=move || status.copy(sheet.run(()).csv(), "Table")
            /> <Button label="Copy link" on_click=move || status.copy(link.run(()), "Link") />
        </p>
        {status.view()}
    }
}
