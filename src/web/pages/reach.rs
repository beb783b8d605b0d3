//! The table of every skill's reach.

use leptos::prelude::*;
use strum::VariantArray;

use super::skills::{FilterFields, Filters};
use super::sorting::{SortHeading, Sorting};
use super::viewer::{Viewer, WhoseFigures};
use crate::common::Keyword;
use crate::maple::reach_table::{self, Column};
use crate::maple::summary::Summary;
use crate::web::ui::export::News;
use crate::web::ui::*;

/// The live part of the table's page.
#[component]
pub fn ReachTable() -> impl IntoView {
    let (filters, viewer, sorting) = (Filters::new(), Viewer::new(), Sorting::new(""));
    let rows = move || {
        let mut rows = reach_table::rows(filters.get(), &viewer.character(), viewer.rules);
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
    let (news, sheet) = (News::default(), move || reach_table::sheet(&rows()));
    let link = move || {
        let params = [
            ("class", filters.class.get()),
            ("cot2", address::switch_text(filters.with_cot2.get())),
            ("sort", sorting.0.get()),
        ];
        let given =
            params.into_iter().chain(viewer.params()).filter(|(_, value)| !value.is_empty());
        let pairs =
            given.map(|(key, value)| format!("{key}={}", js_sys::encode_uri_component(&value)));
        address::with_query(&pairs.collect::<Vec<_>>().join("&"))
    };
    let captioned = move |table: String| {
        format!("{table}\n{} From Hitlens: {}\n", reach_table::method(viewer.rules), link())
    };
    view! {
        <div class="filters">
            <FilterFields filters />
        </div>
        <WhoseFigures viewer />
        <div class="sorted reach-table">
            <Table caption="Every skill's reach">
                <thead>
                    <tr>{Column::VARIANTS.iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{move || rows().into_iter().map(row).collect_view()}</tbody>
            </Table>
        </div>
        <p class="quiet whose">{reach_table::method(viewer.rules)}</p>
        <p class="links needs-script">
            <Button
                label="Copy as Markdown"
                on_click=move || news.copy(captioned(sheet().markdown()), "Table")
            />
            <Button
                label="Copy as wiki text"
                on_click=move || news.copy(captioned(sheet().wiki()), "Table")
            />
            <Button label="Copy as CSV" on_click=move || news.copy(sheet().csv(), "Table") />
            <Button label="Copy link" on_click=move || news.copy(link(), "Link") />
        </p>
        <p class="news" role="status">
            {news.0}
        </p>
    }
}
