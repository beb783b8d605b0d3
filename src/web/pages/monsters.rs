//! The list of monsters.

use leptos::prelude::*;

use crate::common::text::counted;
use crate::interaction::player::read_level;
use crate::maple::catalog::{LONGEST_QUERY, MonsterKind};
use crate::maple::diagram::{Silhouette, portrait};
use crate::maple::monster_list::{self, LEVEL_SPREAD, MonsterFilter};
use crate::web::ui::*;

/// Every ordinary monster, with a search and filters.
#[component]
pub fn MonsterList() -> impl IntoView {
    let search = address::text_signal("q");
    let level =
        address::checked_signal("level", "", |text| read_level(text).map(|_| text.trim().into()));
    let only_undead = address::switch_signal("undead");
    let only_flying = address::switch_signal("flying");
    let near = move || read_level(&level.read()).ok().flatten();
    let found = Memo::new(move |_| {
        let filter = MonsterFilter {
            level: near(),
            only_undead: only_undead.get(),
            only_flying: only_flying.get(),
        };
        monster_list::find(&search.read(), filter)
    });
    let set_level = move |text: String| read_level(&text).map(|_| level.set(text.trim().into()));
    let level_control = Control::checked(level.into(), Callback::new(set_level));
    let tally = move || match (found.read().len(), near()) {
        (0, _) => "No monster matches.".into(),
        (count, None) => counted(count, "monster"),
        (count, Some(level)) => {
            format!("{} within {LEVEL_SPREAD} levels of {level}", counted(count, "monster"))
        }
    };
    view! {
        <div class="filters">
            <TextField label="Find a monster" kind="search" most=LONGEST_QUERY control=search />
            <InputField label="Near level" kind="number" hint="any" control=level_control />
            <Checkbox label="Undead" control=only_undead />
            <Checkbox label="Flying" control=only_flying />
        </div>
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <ul class="cards monster-list">
            <For each=move || found.get() key=|kind| kind.id let:kind>
                <MonsterLink kind />
            </For>
        </ul>
    }
}

/// A card that leads to a monster's page.
#[component]
fn MonsterLink(
    /// The monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let picture = portrait(Silhouette::of_monster(Some(kind), false), kind.idle_boxes()).svg("");
    view! {
        <li>
            <a class="card" href=dom::href(&kind.path().unwrap_or_default())>
                <span class="thumbnail" inner_html=picture></span>
                <strong>{kind.name.as_str()}</strong>
                <small>{monster_list::stats(kind)}</small>
                <small>{monster_list::traits(kind).join(" · ")}</small>
            </a>
        </li>
    }
}
