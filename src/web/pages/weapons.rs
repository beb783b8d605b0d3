//! Every weapon's reach: the chart, an overlay of chosen ones, and every box.

use std::sync::Arc;

use leptos::prelude::*;

use super::box_table::BoxTable;
use super::reach_chart::{ReachRow, special_reaches};
use crate::common::picture::ViewArea;
use crate::common::picture::palette::TINTS;
use crate::common::text::{counted, quoted};
use crate::common::{InputError, Result, check_limit};
use crate::maple::catalog::{LONGEST_QUERY, Query, WeaponGroup, catalog};
use crate::maple::diagram::{DrawOptions, Overlay};
use crate::maple::geometry::Rect;
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Shape;
use crate::maple::{Answer, words};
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
            <h2>"Overlay weapons"</h2>
            <p class="quiet">
                "Every ordinary animation of up to four weapons, from the same feet."
            </p>
            <WeaponOverlay />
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

/// Checks the keys of the groups to overlay, which are joined by hyphens. A slot may be empty.
fn read_overlay(text: &str) -> Result<String> {
    check_limit("", text.split('-').count(), TINTS.len(), "weapons")?;
    for key in text.split('-').filter(|key| !key.is_empty()) {
        if WeaponGroup::all().iter().all(|group| group.key() != key) {
            return Err(InputError::because(format!("there is no weapon {}", quoted(key))));
        }
    }
    Ok(text.into())
}

/// The boxes of a few weapons in one picture.
#[component]
fn WeaponOverlay() -> impl IntoView {
    let chosen = address::checked_signal("overlay", "spear.spear-1h_sword.swordOL", read_overlay);
    let key_in = move |slot: usize| chosen.read().split('-').nth(slot).unwrap_or("").to_owned();
    let options = move || {
        let mut overlays = Vec::new();
        for (slot, tint) in TINTS.into_iter().enumerate() {
            let Some(group) = WeaponGroup::all().iter().find(|group| group.key() == key_in(slot))
            else {
                continue;
            };
            let mut boxes = group.boxes(&group.weapon.actions);
            boxes.dedup();
            for area in boxes {
                let label = if area.right == group.reach().0 {
                    format!("{} {}", words::letter(slot), area.right)
                } else {
                    String::new()
                };
                overlays.push(Overlay::filled(Shape::Box(area), tint.faded(85), 7, label));
            }
        }
        DrawOptions { overlays, overlays_only: true, ..DrawOptions::default() }
    };
    let picker = move |slot: usize| {
        let mut choices = vec![Choice::new(String::new(), "None")];
        choices
            .extend(WeaponGroup::all().iter().map(|group| Choice::new(group.key(), group.name())));
        let choose = move |key: String| {
            let mut keys: Vec<_> = (0..TINTS.len()).map(key_in).collect();
            keys[slot] = key;
            let text = keys.join("-");
            // An empty value would mean the default weapons, and not none.
            let trimmed = text.trim_end_matches('-');
            chosen.set(if trimmed.is_empty() { "-" } else { trimmed }.into());
        };
        let label = format!("Weapon {}", words::letter(slot));
        let control = Control::new(move || key_in(slot), choose);
        view! {
            <div class=format!("tinted tint-{slot}")>
                <SelectField label control choices />
            </div>
        }
    };
    let answer = Answer::bare_demo(AttackChoice::basic(&catalog().weapons()[0].key));
    let boxes = WeaponGroup::all().iter().flat_map(|group| group.boxes(&group.weapon.actions));
    let view = ViewArea::framing(
        answer.scene.player.rect_on_map(boxes.fold(Rect::new(-20, 0, 0, 30), Rect::union)),
    );
    let answer = Signal::stored(Arc::new(answer));
    view! {
        <div class="attack-figure">
            <div class="plate">
                <Figure answer view options />
            </div>
            <div class="settings">{(0..TINTS.len()).map(picker).collect_view()}</div>
        </div>
    }
}
