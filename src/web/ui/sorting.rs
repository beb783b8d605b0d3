use leptos::prelude::*;

use super::{Button, address};
use crate::common::Keyword;
use crate::interaction::params::read_order;

/// A table's order. It is a column's keyword, after a minus if the order is falling.
#[derive(Clone, Copy)]
pub struct Sorting(pub RwSignal<String>);

impl Sorting {
    /// An order that the address holds.
    pub fn new<Column: Keyword>(default: &'static str) -> Self {
        Self(address::checked_signal("sort", default, read_order::<Column>))
    }

    pub fn column<T: Keyword>(self) -> Option<T> {
        T::from_keyword(self.0.read().trim_start_matches('-')).ok()
    }

    pub fn is_falling(self) -> bool {
        self.0.read().starts_with('-')
    }
}

/// A column's heading, which sorts by it.
#[component]
pub fn SortHeading(
    /// The table's order.
    sorting: Sorting,
    /// The column's keyword.
    keyword: &'static str,
    /// What it says.
    label: &'static str,
    /// It holds numbers, so the largest come first.
    is_number: bool,
) -> impl IntoView {
    let is_chosen = move || sorting.0.read().trim_start_matches('-') == keyword;
    let direction =
        move || is_chosen().then(|| if sorting.is_falling() { "descending" } else { "ascending" });
    let sort = move || {
        let falls = if is_chosen() { !sorting.is_falling() } else { is_number };
        sorting.0.set(format!("{}{keyword}", if falls { "-" } else { "" }));
    };
    view! {
        <th scope="col" class:numeric=is_number aria-sort=direction>
            <Button label on_click=sort />
        </th>
    }
}
