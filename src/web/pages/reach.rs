//! The table of every skill's reach.

use leptos::prelude::*;
use strum::VariantArray;

use super::filters::{FilterFields, Filters};
use super::sorting::{SortHeading, Sorting};
use crate::common::Keyword;
use crate::interaction::params::query_of;
use crate::maple::reach_table::{self, Column};
use crate::maple::summary::Summary;
use crate::web::ui::export::ExportStatus;
use crate::web::ui::*;

/// The live part of the table's page.
#[component]
pub fn ReachTable() -> impl IntoView {
    let settings = Viewer::get().settings;
    let filters = Filters::new();
    let sorting = Sorting::new::<Column>("");
    let rows = move || {
        let settings = settings.get();
        let mut rows = reach_table::rows(filters.get(), &settings.character, settings.rules);
        if let Some(column) = sorting.column::<Column>() {
            column.sort(&mut rows, sorting.is_falling());
        }
        rows
    };
    let heading = move |column: &Column| {
        let is_number = (Column::Near as u8..=Column::Targets as u8).contains(&(*column as u8));
        view! { <SortHeading sorting keyword=column.keyword() label=column.heading() is_number /> }
    };
    let row = |row: Summary| {
        let cells =
            Column::VARIANTS[1..].iter().map(|column| view! { <td>{column.text(&row)}</td> });
        view! {
            <tr>
                <th scope="row">
                    <a href=dom::href(&row.path)>{Column::Skill.text(&row)}</a>
                </th>
                {cells.collect_view()}
            </tr>
        }
    };
    let status = ExportStatus::default();
    let sheet = move || reach_table::sheet(&rows());
    let method = move || reach_table::method(settings.read().rules);
    let link = move || {
        let params = [
            ("class", js_sys::encode_uri_component(&filters.class.read()).into()),
            ("cot2", address::switch_text(filters.with_cot2.get())),
            ("sort", sorting.0.get()),
        ];
        let given = params.into_iter().filter(|(_, value)| !value.is_empty());
        address::with_query(&query_of(given.chain(settings.read().params())))
    };
    let captioned =
        move |table: String| format!("{table}\n{} From Hitlens: {}\n", method(), link());
    view! {
        <div class="filters">
            <FilterFields filters />
        </div>
        <WhoseFigures />
        <div class="sorted reach-table">
            <Table caption="Every skill's reach">
                <thead>
                    <tr>{Column::VARIANTS.iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{move || rows().into_iter().map(row).collect_view()}</tbody>
            </Table>
        </div>
        <p class="quiet whose">{method}</p>
        <p class="links needs-script">
            <Button
                label="Copy as Markdown"
                on_click=move || status.copy(captioned(sheet().markdown()), "Table")
            />
            <Button
                label="Copy as wiki text"
                on_click=move || status.copy(captioned(sheet().wiki()), "Table")
            />
            <Button label="Copy as CSV" on_click=move || status.copy(sheet().csv(), "Table") />
            <Button label="Copy link" on_click=move || status.copy(link(), "Link") />
        </p>
        {status.view()}
    }
}
