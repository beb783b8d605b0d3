use leptos::prelude::*;

/// A table that scrolls sideways inside its own frame on a narrow screen.
#[component]
pub fn Table(
    /// Its name for screen readers.
    caption: &'static str,
    /// Its head and its body.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="table" role="region" aria-label=caption tabindex="0">
            <table>{children()}</table>
        </div>
    }
}

/// A table's head.
#[component]
pub fn Headings(
    /// One for each column.
    names: Vec<impl Into<String>>,
) -> impl IntoView {
    let heading = |name: String| view! { <th scope="col">{name}</th> };
    view! {
        <thead>
            <tr>{names.into_iter().map(Into::into).map(heading).collect_view()}</tr>
        </thead>
    }
}

/// A table of plain text.
#[component]
pub fn TextTable(
    /// Its name for screen readers.
    caption: &'static str,
    /// One for each column.
    headings: Vec<String>,
    /// The first cell of each is its heading.
    rows: Vec<Vec<String>>,
) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let heading = cells.next();
        view! {
            <tr>
                <th scope="row">{heading}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <Table caption>
            <Headings names=headings />
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </Table>
    }
}
