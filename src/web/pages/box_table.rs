//! Every weapon box, in a table that can be sorted.

use std::sync::Arc;

use leptos::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use crate::common::Keyword;
use crate::common::text::listed;
use crate::maple::catalog::{Query, WeaponGroup, catalog};
use crate::web::ui::*;

/// A column of the table. Its keyword goes in the address.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Column {
    Weapon,
    Animation,
    Reach,
    Starts,
    Top,
    Bottom,
    Level100,
}

const HEADINGS: [&str; 7] =
    ["Weapon", "Animation", "Reach", "Starts", "Top", "Bottom", "Reach at level 100"];

struct Row {
    weapons: String,
    animation: String,
    is_beta_only: bool,
    /// For each column from `Reach` on.
    numbers: [i32; 5],
}

fn rows(query: &Query, with_codes: bool) -> Vec<Row> {
    let mut rows = Vec::new();
    for set in &catalog().figures.sets {
        let owners = WeaponGroup::all().iter().filter(|group| group.set.key == set.key);
        for (action, area) in &set.boxes {
            let users: Vec<_> = owners.clone().filter(|group| group.draws(action)).collect();
            if !query.is_empty()
                && !users.iter().flat_map(|group| group.names()).any(|name| query.finds(name))
            {
                continue;
            }
            let weapons = listed(users.iter().map(|group| group.name()), "and");
            let (area, largest) = (area.ahead(), set.area(action, true).unwrap_or(*area).ahead());
            rows.push(Row {
                weapons: if users.is_empty() {
                    "No weapon draws it".into()
                } else if with_codes {
                    format!("{weapons} (set {})", set.key)
                } else {
                    weapons
                },
                animation: if with_codes {
                    catalog().action_title(action)
                } else {
                    catalog().action_name(action).into()
                },
                is_beta_only: set.is_beta_only(action),
                numbers: [area.right, area.left, -area.top, -area.bottom, largest.right],
            });
        }
    }
    rows
}

/// A table of every weapon box.
#[component]
pub fn BoxTable(
    /// Only the boxes of weapons that match this are listed.
    query: Signal<Arc<Query>>,
) -> impl IntoView {
    let sorting = Sorting::new::<Column>("-reach");
    let with_codes = RwSignal::new(false);
    let heading = move |(column, label): (&Column, &'static str)| {
        let is_number = !matches!(column, Column::Weapon | Column::Animation);
        view! { <SortHeading sorting keyword=column.keyword() label is_number /> }
    };
    let row = |row: Row| {
        view! {
            <tr>
                <th scope="row">{row.weapons}</th>
                <td>
                    {row.animation}" "
                    {row.is_beta_only.then(|| view! { <Badge text="beta only" /> })}
                </td>
                {row.numbers.into_iter().map(|number| view! { <td>{number}</td> }).collect_view()}
            </tr>
        }
    };
    let sorted = move || {
        let mut rows = rows(&query.get(), with_codes.get());
        let column = sorting.column().unwrap_or(Column::Weapon);
        rows.sort_by(|a, b| match column {
            Column::Weapon => a.weapons.cmp(&b.weapons),
            Column::Animation => a.animation.cmp(&b.animation),
            _ => a.numbers[column as usize - 2].cmp(&b.numbers[column as usize - 2]),
        });
        if sorting.is_falling() {
            rows.reverse();
        }
        rows.into_iter().map(row).collect_view()
    };
    view! {
        <div class="needs-script">
            <Checkbox label="Details: the game's own codes" control=with_codes />
        </div>
        <div class="sorted boxes">
            <Table caption="Every weapon box">
                <thead>
                    <tr>{Column::VARIANTS.iter().zip(HEADINGS).map(heading).collect_view()}</tr>
                </thead>
                <tbody>{sorted}</tbody>
            </Table>
        </div>
    }
}
