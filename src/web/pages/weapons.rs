//! Every weapon's reach: the chart, two side by side, and every box.

use std::sync::Arc;

use leptos::prelude::*;

use super::box_table::BoxTable;
use super::reach_chart::{ReachRow, special_reaches};
use super::side_by_side::SideBySide;
use crate::common::text::counted;
use crate::maple::catalog::{LONGEST_QUERY, Query, WeaponGroup};
use crate::maple::words;
use crate::web::ui::*;

/// The items of a group that a search finds, or all of them if it finds none.
fn found_items(group: WeaponGroup, query: &Query) -> String {
    let doubt = if group.weapon.items.len() > 1 { "reach not known" } else { "reach assumed" };
    let unplaced = group.weapon.unplaced_items.iter().filter(|item| query.finds(item));
    let found = group.items.iter().filter(|item| query.finds(item)).cloned();
    let found: Vec<_> = found.chain(unplaced.map(|item| format!("{item} ({doubt})"))).collect();
    if found.is_empty() { group.items.join(", ") } else { found.join(", ") }
}

/// The live part of the weapons' page.
#[component]
pub fn WeaponList() -> impl IntoView {
    let search = address::text_signal("q");
    let names = || WeaponGroup::all().iter().flat_map(|group| group.names());
    let query: Signal<Arc<Query>> = Memo::new_with_compare(
        move |_| Arc::new(Query::among(&search.read(), names())),
        |_, _| true,
    )
    .into();
    let is_shown = move |group: &WeaponGroup| group.names().any(|name| query.read().finds(name));
    let settings = Viewer::get().settings;
    let rows = move || {
        let held = settings.read().character.weapon;
        let mut groups = WeaponGroup::all().to_vec();
        groups.sort_by_key(|&group| Some(group) != held);
        let row = |group: WeaponGroup| {
            let items = move || found_items(group, &query.get());
            let shot = settings.read().shot_reach(group.weapon);
            view! {
                <li class:mine=Some(group) == held hidden=move || !is_shown(&group)>
                    <ReachRow group items shot=None scale=WeaponGroup::all()[0].reach().0 />
                    <small class="special">{special_reaches(group, shot)}</small>
                </li>
            }
        };
        groups.into_iter().map(row).collect_view()
    };
    let tally = move || match WeaponGroup::all().iter().filter(|group| is_shown(group)).count() {
        0 => "No item matches. Some that are newer than the betas are not listed, so try its type."
            .into(),
        count => format!(
            "{}. Lying down and Final Attack reaches are beta figures. {}",
            counted(count, "row"),
            words::yardstick()
        ),
    };
    view! {
        <div class="filters">
            <TextField
                label="Search by item or type"
                kind="search"
                most=LONGEST_QUERY
                control=search
            />
        </div>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <ol class="reach detailed">{rows}</ol>
        <section>
            <h2>"Two side by side"</h2>
            <SideBySide />
        </section>
        <section>
            <h2>"Every box"</h2>
            <p class="quiet">
                "Pixels from the feet, ahead and up. A box marked beta only has not been \
                 confirmed in the release."
            </p>
            <BoxTable query />
        </section>
    }
}
