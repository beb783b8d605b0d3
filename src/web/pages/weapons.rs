//! Every weapon's reach: the chart, an overlay of chosen ones, and every box.

use std::sync::Arc;

use leptos::prelude::*;

use super::box_table::BoxTable;
use super::{ReachRow, special_reaches};
use crate::common::picture::ViewArea;
use crate::common::picture::palette::TINTS;
use crate::common::text::counted;
use crate::maple::catalog::{LONGEST_QUERY, Query, WeaponGroup, catalog};
use crate::maple::diagram::{DrawOptions, Overlay};
use crate::maple::geometry::Rect;
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Shape;
use crate::maple::{Answer, words};
use crate::web::ui::*;

/// The live part of the weapons' page.
#[component]
pub fn WeaponList() -> impl IntoView {
    let search = address::param_signal("q", "");
    let names = || WeaponGroup::all().iter().flat_map(|group| group.names());
    let query: Signal<Arc<Query>> = Memo::new_with_compare(
        move |_| Arc::new(Query::among(&search.read(), names())),
        |_, _| true,
    )
    .into();
    let is_shown = move |group: &WeaponGroup| group.names().any(|name| query.read().finds(name));
    let mine = player::character().weapon;
    let (own, others): (Vec<&WeaponGroup>, Vec<_>) =
        WeaponGroup::all().iter().partition(|&&group| Some(group) == mine);
    let row = move |group: &'static WeaponGroup| {
        let items = move || {
            let query = query.get();
            let unplaced = group.weapon.unplaced_items.iter().filter(|item| query.finds(item));
            let doubt =
                if group.weapon.items.len() > 1 { "reach not known" } else { "reach assumed" };
            let found = group.items.iter().filter(|item| query.finds(item)).cloned();
            let found: Vec<_> =
                found.chain(unplaced.map(|item| format!("{item} ({doubt})"))).collect();
            if found.is_empty() { group.items.join(", ") } else { found.join(", ") }
        };
        view! {
            <li class:mine=Some(*group) == mine hidden=move || !is_shown(group)>
                <ReachRow group=*group items />
                <small class="special">{special_reaches(*group)}</small>
            </li>
        }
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
        <ol class="reach detailed">{own.into_iter().chain(others).map(row).collect_view()}</ol>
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

#[component]
fn WeaponOverlay() -> impl IntoView {
    let chosen = address::param_signal("overlay", "spear.spear-1h_sword.swordOL");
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
            chosen.set(keys.join("-").trim_end_matches('-').into());
        };
        let (label, control) =
            (format!("Weapon {}", words::letter(slot)), Control::new(move || key_in(slot), choose));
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
