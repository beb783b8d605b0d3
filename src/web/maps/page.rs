//! One map's page: its real terrain if that is at hand, and otherwise an estimate.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::attacks::{AttackFields, ClassField};
use super::estimate::Estimate;
use super::exports::{ExportIntake, IntakeReport};
use super::monsters::Monsters;
use super::offer::TerrainSources;
use super::open_map::OpenMap;
use super::places::Answers;
use super::service::{Service, ServiceSwitch};
use super::stage::Stage;
use super::terrain::{self, Origin, Terrain};
use crate::common::text::distinct;
use crate::interaction::settings::CHARACTER_PARAM;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::scenario::Character;
use crate::maple::words::maps::{about_flyers, terrain_doubt};
use crate::web::island::{MapSubject, TerrainOffer};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The live part of a map's page.
#[component]
pub fn MapPage(
    /// Which map.
    subject: MapSubject,
    /// Where its terrain may come from.
    offer: TerrainOffer,
) -> impl IntoView {
    let listed = if let MapSubject::Listed(map) = subject { Some(map) } else { None };
    // A link that names no character is not to be read as the receiver's.
    if dom::IN_BROWSER
        && subject == MapSubject::InAddress
        && address::fragment().is_some()
        && !address::has_param(CHARACTER_PARAM)
    {
        Viewer::get().change(|page| page.show_character(Character::default()));
    }
    let (intake, worker) = (ExportIntake::listening(), Background::default());
    let service = offer.service.map(|service| Service::new(service, intake, worker));
    let terrain = terrain::follow(subject, !offer.hosted.is_empty(), intake);
    // The search can start as soon as the terrain has been read.
    Effect::new(move || {
        if intake.has_begun.get() {
            worker.prepare();
        }
    });
    // The sender's place is not to greet someone who has asked for their own figures.
    let shows_mine = Viewer::get().shows_mine;
    Effect::watch(move || shows_mine.track(), |_, _, _| address::set_param("at", None), false);
    // Terrain that has been dropped is not fetched again unasked.
    let has_had_terrain = StoredValue::new(false);
    let with_floors = listed.filter(|map| !map.floors.is_empty());
    let without_terrain = move |problem| {
        let asks_at_once = !has_had_terrain.get_value();
        let sources = move || {
            view! {
                <Paragraph class="flyers" text=listed.map(about_flyers).unwrap_or_default() />
                <TerrainSources map=listed service problem asks_at_once intake />
            }
        };
        match with_floors {
            Some(map) => view! { <Estimate map>{sources()}</Estimate> }.into_any(),
            None => sources().into_any(),
        }
    };
    let body = move || {
        let terrain = terrain.get();
        untrack(|| match terrain {
            Terrain::Looking if !dom::IN_BROWSER && listed.is_some() => {
                without_terrain(String::new())
            }
            Terrain::Looking => {
                view! { <p class="loading plate looking">"Looking for this map's terrain…"</p> }
                    .into_any()
            }
            Terrain::Missing(problem) => without_terrain(problem),
            Terrain::Ready(map, origin) => {
                has_had_terrain.set_value(true);
                intake.lacking.set_value(None);
                view! { <RealMap subject map origin service intake worker /> }.into_any()
            }
        })
    };
    let kinds = Memo::new(move |_| match &*terrain.read() {
        Terrain::Ready(map, _) => {
            let kinds = distinct(map.monsters.iter().filter_map(|one| one.kind(&map.imported)));
            kinds.into_iter().cloned().collect()
        }
        _ => listed.into_iter().flat_map(HuntingMap::kinds).cloned().collect::<Vec<_>>(),
    });
    let has_fields = move || with_floors.is_some() || matches!(*terrain.read(), Terrain::Ready(..));
    view! {
        {body}
        <IntakeReport intake here=listed />
        <Show when=move || !kinds.read().is_empty()>
            <section>
                <h2>"Its monsters, on level ground"</h2>
                <Show when=move || !has_fields()>
                    <div class="filters">
                        <ClassField />
                    </div>
                </Show>
                <Monsters kinds />
            </section>
        </Show>
    }
}

#[component]
fn RealMap(
    /// Which map.
    subject: MapSubject,
    /// Its terrain.
    map: Arc<Scenario>,
    /// Where that came from.
    origin: Origin,
    /// The page's service.
    service: Option<Service>,
    /// The page's intake.
    intake: ExportIntake,
    /// It searches the map.
    worker: Background,
) -> impl IntoView {
    let is_link = matches!(origin, Origin::Link(_));
    if is_link {
        Viewer::get().change(|page| page.keep_to_linked_rules(map.rules));
    }
    let (key, host) = match &origin {
        Origin::Kept { key, service } => (Some(key.clone()), service.as_deref()),
        _ => (None, None),
    };
    let (title, doubt) = match subject {
        MapSubject::Listed(listed) => (String::new(), terrain_doubt(listed, &map, host)),
        MapSubject::Example => Default::default(),
        MapSubject::InAddress => (map.title.clone(), String::new()),
    };
    let drop = key.map(|key| {
        let title = map.title.clone();
        let drop = move || spawn_local(intake.drop_map(key.clone(), title.clone()));
        view! { <Button label="Drop this terrain" class="small" on_click=drop /> }
    });
    let switch = service.filter(|service| service.is_allowed.get_untracked());
    let open = OpenMap::new(map, is_link, worker);
    provide_context(open);
    view! {
        <Paragraph class="lead" text=title />
        <div class="hunt">
            <Stage />
            <div class="answers">
                <AttackFields attacks=open.attacks chosen=open.chosen />
                <Paragraph class="try" text=doubt />
                <Answers path=subject.own_path() />
                <p class="quiet origin">{origin.sentence()}</p>
                <p class="links">
                    {drop} {switch.map(|service| view! { <ServiceSwitch service /> })}
                </p>
            </div>
        </div>
    }
}
