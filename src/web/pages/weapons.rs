//! Every weapon's reach: the chart, an overlay of chosen ones, and every box.

use std::sync::Arc;

use leptos::prelude::*;

use super::demo;
use super::reach_chart::Armament;
use crate::catalog::{BoxSet, catalog};
use crate::diagram::palette::TINTS;
use crate::diagram::{Look, Overlay, Window};
use crate::geometry::{Ahead, Rect};
use crate::scenario::AttackChoice;
use crate::sort::{alphabetical, by_key};
use crate::targeting::Shape;
use crate::text::{counted, listed, mentions};
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

pub fn weapons() -> AnyView {
    let search = address::param_signal("q", "");
    let chosen = address::param_signal("overlay", "spear.spear-1h_sword.swordOL");
    let row = move |one: Armament| {
        let found = move || one.items.iter().filter(|item| mentions(item, &search.read())).cloned().collect::<Vec<_>>();
        let shown = move || !found().is_empty() || mentions(&one.weapon.name, &search.read());
        let items = move || if found().is_empty() { one.items.join(", ") } else { found().join(", ") };
        let body = move || one.row(items(), view! { <small class="special">{one.special()}</small> }.into_any());
        (view! { <li hidden=move || !shown()>{dynamic(body)}</li> }, shown)
    };
    let (rows, shown): (Vec<_>, Vec<_>) = Armament::all().iter().copied().map(row).unzip();
    let tally = move || match shown.iter().filter(|shown| shown()).count() {
        0 => "No item matches. Weapons added since the betas are not listed, so try its type.".into(),
        count => format!("{}. Lying down and Final Attack reaches are beta figures.", counted(count, "row")),
    };
    view! {
        {group("filters", vec![text_field("Search by item or type", "search", 60, bound(search))])}
        <p class="quiet tally" role="status">{live_text(tally)}</p>
        <ol class="reach detailed">{rows}</ol>
        <section>
            <h2>"Overlay weapons"</h2>
            {paragraph("quiet", "Every ordinary animation of up to four weapons, from the same feet.")}
            {overlay(chosen)}
        </section>
        <section>
            <h2>"Every box"</h2>
            {paragraph("quiet", "Pixels from the feet, ahead and up. A box marked beta only has not been confirmed in the release.")}
            {box_table(search)}
        </section>
    }
    .into_any()
}

fn overlay(chosen: RwSignal<String>) -> AnyView {
    let keys =
        move || (0..TINTS.len()).map(|slot| chosen.read().split('-').nth(slot).unwrap_or("").to_owned()).collect::<Vec<_>>();
    let look = move || {
        let mut overlays = Vec::new();
        for (slot, key) in keys().iter().enumerate() {
            let Some(one) = Armament::all().iter().copied().find(|one| one.key() == *key) else { continue };
            let label = |area: Rect<Ahead>| {
                if area.right == one.reach().0 { format!("{} {}", words::letter(slot), area.right) } else { String::new() }
            };
            let mut boxes = one.boxes(&one.weapon.actions);
            boxes.dedup_by_key(|area| area.edges());
            overlays
                .extend(boxes.into_iter().map(|area| Overlay::filled(Shape::Box(area), TINTS[slot].faded(85), 7, label(area))));
        }
        Look { overlays, overlays_only: true, ..Look::default() }
    };
    let picker = |(slot, label): (usize, &'static str)| {
        let choices = || {
            [Choice::new("", "None")]
                .into_iter()
                .chain(Armament::all().iter().copied().map(|one| Choice::new(one.key(), one.name())))
                .collect()
        };
        let choose = move |key: String| {
            let mut keys = keys();
            keys[slot] = key;
            chosen.set(keys.join("-").trim_end_matches('-').into());
        };
        view! { <div class=format!("tinted tint-{slot}")>{select(label, get(choices), (get(move || keys()[slot].clone()), set(choose)))}</div> }.into_any()
    };
    let scenario = Scenario { monsters: Vec::new(), ..demo(AttackChoice::basic(&catalog().weapons[0].key)) };
    let answer = Signal::stored(Arc::new(Answer::new(scenario).expect("a catalogue attack's demo is valid")));
    let everything = Armament::all()
        .iter()
        .copied()
        .flat_map(|one| one.boxes(&one.weapon.actions))
        .fold(Rect::new(-20, 0, 0, 30), Rect::union);
    let window = Signal::stored(Window::framing(answer.get_untracked().scene.player.place(everything)));
    let pickers = ["Weapon A", "Weapon B", "Weapon C", "Weapon D"].into_iter().enumerate().map(picker).collect();
    group(
        "trial",
        vec![
            group("plate", vec![figure(FigureProps { answer, look: get(look), window, moved: None, all_move: false })]),
            group("settings", pickers),
        ],
    )
}

struct BoxRow {
    users: String,
    set: &'static BoxSet,
    action: &'static str,
    area: Rect<Ahead>,
}

/// A column's key in the address, its heading, and its number if it has one.
type Column = (&'static str, &'static str, Option<fn(&BoxRow) -> i32>);

const COLUMNS: [Column; 7] = [
    ("weapon", "Weapon", None),
    ("animation", "Animation", None),
    ("reach", "Reach", Some(|row| row.area.right)),
    ("starts", "Starts", Some(|row| row.area.left)),
    ("top", "Top", Some(|row| -row.area.top)),
    ("bottom", "Bottom", Some(|row| -row.area.bottom)),
    ("level100", "Reach at level 100", Some(|row| row.set.area(row.action, true).map_or(0, |area| area.ahead().right))),
];

fn box_rows(search: &str) -> Vec<BoxRow> {
    let mut rows = Vec::new();
    for set in &catalog().figures.sets {
        let users: Vec<_> = Armament::all().iter().copied().filter(|one| one.set.key == set.key).collect();
        if users.iter().any(|one| one.items.iter().chain([&one.weapon.name]).any(|name| mentions(name, search))) {
            let users = listed(users.iter().map(|one| one.name()), "and");
            rows.extend(set.boxes.iter().map(|(action, area)| BoxRow { users: users.clone(), set, action, area: area.ahead() }));
        }
    }
    rows
}

fn box_table(search: RwSignal<String>) -> AnyView {
    // A leading minus means falling.
    let sort = address::param_signal("sort", "-reach");
    let heading = move |&(key, title, number): &Column| {
        let direction = move || {
            (sort.read().trim_start_matches('-') == key)
                .then(|| if sort.read().starts_with('-') { "descending" } else { "ascending" })
        };
        let falling = move || direction().map_or(number.is_some(), |direction| direction == "ascending");
        view! { <th scope="col" aria-sort=direction>{Button::new(title, move || sort.set(format!("{}{key}", if falling() { "-" } else { "" }))).view()}</th> }.into_any()
    };
    dynamic(move || {
        let (key, _, number) =
            COLUMNS.into_iter().find(|(key, ..)| sort.read().trim_start_matches('-') == *key).unwrap_or(COLUMNS[0]);
        let rows = box_rows(&search.read());
        let name = |row: &BoxRow| if key == "animation" { words::action(row.action) } else { row.users.clone() };
        let names: Vec<_> = rows.iter().map(name).collect();
        let mut rows = by_key(rows, |row| {
            number.map_or_else(|| alphabetical(&name(row), names.iter().map(String::as_str)), |number| number(row).into())
        });
        if sort.read().starts_with('-') {
            rows.reverse();
        }
        let cells = |row: BoxRow| {
            let animation =
                view! { {words::action(row.action)}" "{row.set.is_beta_only(row.action).then(|| badge("", "beta only"))} }
                    .into_any();
            let numbers = COLUMNS.iter().filter_map(|(.., number)| number.map(|number| number(&row).to_string().into_any()));
            [row.users.clone().into_any(), animation].into_iter().chain(numbers).collect()
        };
        group(
            "boxes",
            vec![table("Every weapon box", COLUMNS.iter().map(heading).collect(), rows.into_iter().map(cells).collect())],
        )
    })
}
