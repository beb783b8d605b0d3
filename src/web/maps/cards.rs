//! The cards of the list of maps.

use leptos::prelude::*;

use crate::common::text::counted;
use crate::maple::catalog::{HuntingMap, MonsterKind};
use crate::maple::map_list;
use crate::maple::training::{Basis, RankedMap};
use crate::maple::words::maps::{map_figures, map_verdict, ordinary_monsters};
use crate::web::ui::*;

/// Kinds of monster that a large card has a line for.
const MOST_KINDS: usize = 3;

/// A map with its figures.
#[component]
pub fn RankedCard(
    /// The map and its figures.
    map: RankedMap,
    /// Its place in the ranking, from 1.
    number: usize,
    /// The key of the attack that it was ranked for, on which its page opens.
    attack: String,
    /// It is one of the leaders, which say more.
    is_large: bool,
) -> impl IntoView {
    let listed = HuntingMap::with_id(map.id).expect("only listed maps are ranked");
    let figures = map_figures(&map);
    let spawns = listed.ordinary_spawns();
    let line = |&(kind, _): &(&MonsterKind, u32)| {
        view! {
            <span class="kind">
                {kind.name.clone()}" "
                <small>{format!("Lv {} · {} EXP", kind.level, kind.exp)}</small>
            </span>
        }
    };
    let monsters = if is_large {
        let more = spawns.len().checked_sub(MOST_KINDS).filter(|&more| more > 0);
        view! {
            {spawns.iter().take(MOST_KINDS).map(line).collect_view()}
            {more.map(|more| view! { <small>"and "{counted(more, "more kind")}</small> })}
        }
        .into_any()
    } else {
        view! { <small>{ordinary_monsters(listed)}</small> }.into_any()
    };
    let facts = figures.iter().skip(1).cloned().chain([format!("{} alive", listed.alive)]);
    let badge = (map.basis != Basis::Floors).then(|| {
        view! {
            <span class="badge" class:safe=map.has_safe_spot == Some(true)>
                {map_verdict(&map)}
            </span>
        }
    });
    view! {
        <li>
            <a class="card" href=dom::href(&format!("{}?attack={attack}", listed.path()))>
                <strong>
                    {(!figures.is_empty())
                        .then(|| {
                            view! {
                                <span class="rank">{number}</span>
                                " "
                            }
                        })} {map.name}
                </strong>
                " "
                <b class="figure-line">{figures.first().cloned()}</b>
                " "
                {monsters}
                " "
                <small class="facts">{facts.collect::<Vec<_>>().join(" · ")}" "{badge}</small>
            </a>
        </li>
    }
}

/// A map that is not ranked.
#[component]
pub fn PlainCard(
    /// The map.
    map: &'static HuntingMap,
    /// The ids of the maps whose terrain is here.
    at_hand: Memo<Vec<u32>>,
) -> impl IntoView {
    view! {
        <li>
            <a class="card" href=dom::href(&map.path())>
                <strong>
                    {map.name.as_str()}" "<Show when=move || at_hand.read().contains(&map.id)>
                        <Badge text="terrain here" />
                    </Show>
                </strong>
                <span>{format!("{} · {}", map_list::levels(map), map.street)}</span>
                <small>{map_list::monster_names(map)}</small>
            </a>
        </li>
    }
}
