//! One map's page: whose attacks, and which terrain.

use leptos::prelude::*;

use super::exports::{ExportIntake, IntakeReport};
use super::monsters::Monsters;
use super::open_map::{OpenMap, key_of_attack};
use super::places::Answers;
use super::sources::{self, Sources, Terrain};
use super::stage::Stage;
use crate::common::text::distinct;
use crate::interaction::player::job_choices;
use crate::maple::catalog::HuntingMap;
use crate::maple::{Scenario, words};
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
    let id = listed.map(|map| map.id);
    let (intake, worker) = (ExportIntake::listening(), Background::default());
    let terrain = sources::find(subject, offer.hosted, intake);
    // The search can start as soon as the terrain has been read.
    Effect::new(move || {
        if intake.has_begun.get() {
            worker.prepare();
        }
    });
    let is_link = subject == MapSubject::InAddress && address::param("kept").is_none();
    let body = move || match terrain.get() {
        Terrain::Looking => {
            view! { <p class="loading plate sources">"Looking for this map's terrain…"</p> }
                .into_any()
        }
        Terrain::Missing(problem) => {
            view! { <Sources id address=offer.service.clone() problem intake /> }.into_any()
        }
        Terrain::Ready(map, origin) => untrack(|| {
            intake.lacking.set_value(None);
            let title = (subject == MapSubject::InAddress).then(|| map.title.clone());
            if is_link {
                Viewer::get().change(|page| page.keep_to_linked_rules(map.rules));
            }
            provide_context(OpenMap::new(map, is_link, worker));
            view! {
                <Paragraph class="lead" text=title.unwrap_or_default() />
                <div class="hunt">
                    <Stage />
                    <div class="answers">
                        <div class="filters">
                            <ClassField />
                            <AttackField />
                        </div>
                        <Answers origin />
                    </div>
                </div>
            }
            .into_any()
        }),
    };
    let kinds = Memo::new(move |_| match (&*terrain.read(), listed) {
        (Terrain::Ready(map, _), None) => {
            distinct(map.monsters.iter().filter_map(|one| one.kind(&map.imported)))
                .into_iter()
                .cloned()
                .collect()
        }
        _ => listed.into_iter().flat_map(HuntingMap::kinds).cloned().collect::<Vec<_>>(),
    });
    let has_terrain = move || matches!(*terrain.read(), Terrain::Ready(..));
    view! {
        {body}
        <IntakeReport intake />
        <Show when=move || !kinds.read().is_empty()>
            <section>
                <h2>"Its monsters, on level ground"</h2>
                <Show when=move || !has_terrain()>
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
fn ClassField() -> impl IntoView {
    let viewer = Viewer::get();
    let control = Control::new(
        move || viewer.settings.read().character.job,
        move |job| viewer.change(|page| page.try_job(job)),
    );
    view! { <SelectField label="Your class" control choices=job_choices() /> }
}

#[component]
fn AttackField() -> impl IntoView {
    let map = OpenMap::get();
    let choice = |scenario: &Scenario| {
        Choice::new(key_of_attack(&scenario.attack), words::short_attack_name(scenario))
    };
    let choices = move || map.scenarios.read().iter().map(choice).collect::<Vec<_>>();
    let control = Control::new(
        move || map.with_scenario(|scenario| key_of_attack(&scenario.attack)),
        move |key| map.attack_key.set(key),
    );
    view! { <SelectField label="Attack" control choices /> }
}
