//! The list of maps, with its search.

use leptos::prelude::*;

use super::exports::{ExportIntake, ExportPickers, IntakeReport};
use crate::common::text::{counted, whole_number};
use crate::interaction::params::{read_number, read_word};
use crate::maple::catalog::{HuntingMap, LONGEST_QUERY};
use crate::maple::import::kept::map_key;
use crate::maple::map_list::{self, LEVEL_SPREAD};
use crate::web::ui::kept::KeptList;
use crate::web::ui::*;

/// The live part of `/maps/`.
#[component]
pub fn MapList() -> impl IntoView {
    // The list has no figure of a character's, but the maps that it leads to do.
    Viewer::get();
    let text = address::text_signal("q");
    let region =
        address::checked_signal("region", "", |text| read_word(text, &map_list::regions()));
    let level =
        address::checked_signal("level", "", |text| Ok(read_number(text, 0, 999)?.to_string()));
    let (intake, listing) = (ExportIntake::listening(), kept::listing());
    let chosen_level =
        move || whole_number(&level.read()).and_then(|level| u32::try_from(level).ok());
    let found = Memo::new(move |_| map_list::find(&text.read(), &region.read(), chosen_level()));
    let tally = move || {
        let near = match chosen_level() {
            Some(level) => format!(" with a monster within {LEVEL_SPREAD} levels of {level}"),
            None if level.read().trim().is_empty() => String::new(),
            None => ". The level must be a whole number, so it is ignored".into(),
        };
        match found.read().len() {
            0 => format!("No map matches{near}. The Forgotten Hollow's maps are not listed yet."),
            count => format!("{}{near}", counted(count, "map")),
        }
    };
    let regions =
        [vec![Choice::new(String::new(), "Anywhere")], Choice::names(map_list::regions())].concat();
    let card = move |map: &'static HuntingMap| {
        let is_kept = move || listing.rows.read().iter().any(|(key, _)| *key == map_key(map.id));
        view! {
            <li>
                <a class="card" href=dom::href(&map.path())>
                    <strong>
                        {map.name.as_str()}" "<Show when=is_kept>
                            <Badge text="terrain kept" />
                        </Show>
                    </strong>
                    <span>{format!("{} · {}", map_list::levels(map), map.street)}</span>
                    <small>{map_list::monster_names(map)}</small>
                </a>
            </li>
        }
    };
    view! {
        <div class="filters">
            <TextField label="Map or monster" kind="search" most=LONGEST_QUERY control=text />
            <SelectField label="Region" control=region choices=regions />
            <TextField label="Your level" kind="number" most=3 control=level />
        </div>
        <details class="own-exports needs-script">
            <summary>"I have the game's exports"</summary>
            <p class="quiet">
                "Drop the whole folder on this page once, and this browser has every map in it from then on, offline too. The files are not uploaded. "
                <a href=dom::href("manual/imports/")>"How to make exports"</a>
            </p>
            <p class="links">
                <ExportPickers />
            </p>
        </details>
        <IntakeReport intake />
        <KeptList listing />
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <ul class="cards maps">
            <For each=move || found.get() key=|map| map.id children=card />
        </ul>
    }
}
