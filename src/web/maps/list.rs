//! The best maps for the player's character, and the search among all maps.

use std::sync::Arc;

use leptos::prelude::*;

use super::attacks::{AttackField, Attacks, ClassField};
use super::cards::PlainCard;
use super::exports::{ExportIntake, ExportPickers, IntakeReport};
use super::ranking::Ranking;
use super::ratings::{Question, Ratings};
use super::service::{Service, ServiceSwitch};
use crate::common::text::counted;
use crate::interaction::map_attacks::{key_of_attack, read_damage, usual_attack};
use crate::interaction::params::read_word;
use crate::interaction::player::read_level;
use crate::maple::catalog::{HuntingMap, LONGEST_QUERY};
use crate::maple::words::maps::attack_with_level;
use crate::maple::{Scenario, map_list};
use crate::web::island::TerrainOffer;
use crate::web::ui::kept::KeptList;
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The live part of `/maps/`.
#[component]
pub fn MapList(
    /// Where terrain may come from.
    offer: TerrainOffer,
) -> impl IntoView {
    let viewer = Viewer::get();
    let has_class = Memo::new(move |_| viewer.settings.read().character.job.is_some());
    let loose_level = level_without_class();
    let level = Memo::new(move |_| viewer.settings.read().character.level.or(loose_level.get()));
    let text = address::text_signal("q");
    let region =
        address::checked_signal("region", "", |text| read_word(text, &map_list::regions()));
    let only_undead = address::switch_signal("undead");
    let damage_text =
        address::checked_signal("damage", "", |text| read_damage(text).map(|_| text.into()));
    let damage = Memo::new(move |_| read_damage(&damage_text.read()));
    let attacks = Attacks::from_address(Arc::new(Scenario::of_no_map()));
    let chosen = Memo::new(move |_| {
        attacks.named.get().unwrap_or_else(|| usual_attack(&attacks.all.read(), only_undead.get()))
    });
    let question = Memo::new(move |_| {
        let settings = viewer.settings.get();
        let level = settings.character.level?;
        Some(Question { level, settings, attack: attacks.all.read()[chosen.get()].clone() })
    });

    let (intake, listing) = (ExportIntake::listening(), kept::listing());
    let service = offer.service.map(|one| Service::new(one, intake, Background::default()));
    let ratings = Ratings::follow(question, offer.hosted, listing, intake);
    let found = Memo::new(move |_| map_list::find(&text.read(), &region.read(), only_undead.get()));
    let ranking = Memo::new(move |_| {
        let mut ranking = ratings.ranked(damage.get().unwrap_or_default())?;
        if let Ok(maps) = &mut ranking {
            maps.retain(|map| found.read().iter().any(|one| one.id == map.id));
        }
        Some(ranking)
    });
    let those = move |suiting: bool| {
        let mut maps = found.get();
        maps.retain(|map| level.get().is_none_or(|level| map.suits(level)) == suiting);
        maps
    };
    let (suited, others) = (Memo::new(move |_| those(true)), Memo::new(move |_| those(false)));

    let heading = move || match (level.get(), viewer.settings.read().character.title()) {
        (None, _) => "Which map should I train on?".into(),
        (Some(level), _) if !has_class.get() => format!("Maps for level {level}"),
        (_, title) if viewer.read(|page| page.has_own_character()) => {
            format!("Best maps for your {title}")
        }
        (_, title) => format!("Best maps for a {title}"),
    };
    let tally = move || match (suited.read().len(), level.get()) {
        _ if found.read().is_empty() => "No map matches.".into(),
        (0, Some(level)) => format!("None of these maps suits level {level}."),
        (count, Some(_)) if let Some(question) = question.get() => {
            let attack = attack_with_level(&Scenario::new(question.attack));
            format!("{} for your level, ranked for {attack}.", counted(count, "map"))
        }
        (count, Some(_)) => format!("{}. Choose your class to rank them.", counted(count, "map")),
        (count, None) if has_class.get() => {
            format!("{}. Give your level to rank them.", counted(count, "map"))
        }
        (count, None) => {
            format!("{}. Give your class and level to rank them.", counted(count, "map"))
        }
    };
    let ranked = Memo::new(move |_| ranking.get()?.ok());
    let failure = move || match ranking.get() {
        Some(Err(problem)) => format!("The maps were not ranked: {problem}."),
        _ => String::new(),
    };
    let is_ranking = move || question.read().is_some() && ranking.read().is_none();
    let attack = Signal::derive(move || key_of_attack(&attacks.all.read()[chosen.get()]));
    // A search that finds only maps for other levels must not seem to find nothing.
    let shows_others = move || suited.read().is_empty() || !text.read().trim().is_empty();
    let regions =
        [vec![Choice::new(String::new(), "Anywhere")], Choice::names(map_list::regions())].concat();
    let damage_problem =
        move || damage.get().err().map(|error| format!("Damage: {}.", error.problem()));
    view! {
        <h1>{heading}</h1>
        <div class="filters map-filters">
            <ClassField />
            <Show
                when=move || has_class.get()
                fallback=move || view! { <LooseLevelField level=loose_level /> }
            >
                <LevelField is_of_shown=true />
            </Show>
            <Show when=move || question.read().is_some()>
                <AttackField attacks chosen />
                <TextField label="Damage of one hit" kind="number" most=6 control=damage_text />
            </Show>
            <TextField label="Map or monster" kind="search" most=LONGEST_QUERY control=text />
            <SelectField label="Region" control=region choices=regions />
            <Checkbox label="Undead" control=only_undead />
        </div>
        <Paragraph class="try" text=move || damage_problem().unwrap_or_default() is_alert=true />
        <p class="quiet tally" role="status">
            {tally}
        </p>
        <Paragraph class="try" text=failure is_alert=true />
        <Show when=is_ranking>
            <p class="loading plate looking">"Ranking the maps…"</p>
        </Show>
        <Show when=move || !is_ranking() && ranked.read().is_none()>
            <PlainCards maps=suited ratings />
        </Show>
        <Show when=move || ranked.read().as_ref().is_some_and(|maps| !maps.is_empty())>
            <Ranking
                maps=Signal::derive(move || ranked.get().unwrap_or_default())
                attack
                ratings
                service
            />
        </Show>
        <Show when=move || !others.read().is_empty()>
            <OtherLevels maps=others is_wanted=Signal::derive(shows_others) ratings />
        </Show>
        <details class="own-exports needs-script">
            <summary>"Where the maps' terrain comes from"</summary>
            {service.map(|service| view! { <ServiceSwitch service /> })}
            <p class="quiet">
                "If you have the game's exports, drop the whole folder on this page once. This browser then has every map in it, offline too. The files are not uploaded. "
                <a href=dom::href("manual/imports/")>"How to make exports"</a>
            </p>
            <p class="links">
                <ExportPickers />
            </p>
        </details>
        <KeptList listing />
        <IntakeReport intake here=None />
    }
}

/// The level of someone who has no class, which the address keeps. A character takes it over.
fn level_without_class() -> RwSignal<Option<u32>> {
    let viewer = Viewer::get();
    let level = RwSignal::new(address::read("level", read_level).flatten());
    // An address's level is shown, and is not stored as the player's own.
    let mut character = viewer.settings.get_untracked().character;
    if character.job.is_some() && level.get_untracked().is_some() {
        character.level = level.write().take();
        viewer.change(|page| page.show_character(character));
    }
    Effect::new(move || {
        if viewer.settings.read().character.job.is_some() && level.read().is_some() {
            let taken = level.write().take();
            viewer.change(|page| page.set_level(taken));
        }
    });
    address::keep_param("level", "", move || {
        level.get().map_or(String::new(), |one| one.to_string())
    });
    level
}

#[component]
fn LooseLevelField(
    /// From [`level_without_class`].
    level: RwSignal<Option<u32>>,
) -> impl IntoView {
    let text = Signal::derive(move || level.get().map_or(String::new(), |level| level.to_string()));
    let write = move |text: String| read_level(&text).map(|typed| level.set(typed));
    view! {
        <InputField
            label="Level"
            kind="number"
            control=Control::checked(text, Callback::new(write))
        />
    }
}

#[component]
fn PlainCards(
    /// The maps, in order.
    maps: Memo<Vec<&'static HuntingMap>>,
    /// The page's.
    ratings: Ratings,
) -> impl IntoView {
    view! {
        <ul class="cards maps">
            <For each=move || maps.get() key=|map| map.id let:map>
                <PlainCard map at_hand=ratings.at_hand />
            </For>
        </ul>
    }
}

/// The maps that do not suit the level, folded away. Their cards are made only once it is opened.
#[component]
fn OtherLevels(
    /// The maps, in order.
    maps: Memo<Vec<&'static HuntingMap>>,
    /// It unfolds by itself while this is true.
    is_wanted: Signal<bool>,
    /// The page's.
    ratings: Ratings,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let is_wanted = Memo::new(move |_| is_wanted.get());
    Effect::new(move || is_open.set(is_wanted.get()));
    let follow =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="other-levels" open=is_open on:toggle=follow>
            <summary>
                {move || format!("{} for other levels", counted(maps.read().len(), "map"))}
            </summary>
            <Show when=move || is_open.get()>
                <PlainCards maps ratings />
            </Show>
        </details>
    }
}
