//! The best maps for the player's character, and the search among all maps.

use leptos::prelude::*;

use super::cards::PlainCard;
use super::exports::{ExportIntake, ExportPickers, IntakeReport};
use super::filters::{FilterFields, Filters};
use super::ranking::Ranking;
use super::ratings::{Question, Ratings};
use super::service::{Service, ServiceSwitch};
use crate::common::text::counted;
use crate::interaction::map_attacks::key_of_attack;
use crate::maple::catalog::HuntingMap;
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
    let filters = Filters::from_address();
    let Filters { level, text, region, only_undead, damage, attacks, chosen, .. } = filters;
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
    view! {
        <h1>{heading}</h1>
        <FilterFields filters />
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
        <TerrainChoices service />
        <KeptList listing />
        <IntakeReport intake here=None />
    }
}

#[component]
fn TerrainChoices(
    /// The service, if the page may ask one.
    service: Option<Service>,
) -> impl IntoView {
    view! {
        <details class="own-exports needs-script">
            <summary>"Where the maps' terrain comes from"</summary>
            {service.map(|service| view! { <ServiceSwitch service /> })}
            <p class="quiet">
                "If you have the game's exports, drop the whole folder on this page once. This browser then has every map in it. The files are not uploaded. "
                <a href=dom::href("manual/imports/")>"How to make exports"</a>
            </p>
            <p class="links">
                <ExportPickers />
            </p>
        </details>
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
