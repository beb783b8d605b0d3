//! The offer of the real map, on a page that has no terrain.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::exports::{ExportIntake, ExportPickers};
use super::service::{Service, ServiceQuestion, ServiceSwitch};
use crate::maple::catalog::HuntingMap;
use crate::maple::words::maps::service_doubt;
use crate::web::ui::*;

/// The ways of getting a map's terrain.
#[component]
pub fn TerrainSources(
    /// The map, if it is in the list.
    map: Option<&'static HuntingMap>,
    /// The service, if the page may ask one.
    service: Option<Service>,
    /// What has gone wrong so far, if anything.
    problem: String,
    /// The service is asked at once, if the user has allowed that.
    asks_at_once: bool,
    /// The page's intake.
    intake: ExportIntake,
) -> impl IntoView {
    let (problem, pasted) = (RwSignal::new(problem), RwSignal::new(String::new()));
    let source = map.zip(service);
    let by_hand = source.map(|(map, service)| {
        view! {
            "Open "
            <a href=service.address_of(map) target="_blank" rel="noreferrer">
                {service.address_of(map)}
            </a>
            " yourself, and paste or drop what it shows. "
        }
    });
    let from_service =
        source.map(|(map, service)| view! { <FromService map service problem asks_at_once /> });
    intake.lacking.set_value(map.map(|map| map.id));
    view! {
        <div class="plate sources">
            <h2>"See the real map"</h2>
            <p>
                "With its floors, Hitlens pins the best places and the safe ones, as on "
                <a href=dom::href("maps/example/")>"the example map"</a>"."
            </p>
            {from_service}
            <Paragraph class="try" text=problem is_alert=true />
            <details
                class="needs-script"
                open=move || source.is_none() || !problem.read().is_empty()
            >
                <summary>"Use a file instead"</summary>
                <p class="quiet">
                    {by_hand}"An "<a href=dom::href("manual/imports/")>"export from the game"</a>
                    " will do, and so will a whole folder of them."
                </p>
                <TextArea label="Paste the map" control=pasted rows=3 />
                <p class="links">
                    <Button
                        label="Open pasted text"
                        disabled=move || pasted.read().trim().is_empty()
                        on_click=move || files::deliver_text(&pasted.get())
                    />
                    <ExportPickers />
                </p>
            </details>
        </div>
    }
}

#[component]
fn FromService(
    /// The page's map.
    map: &'static HuntingMap,
    /// The page's service.
    service: Service,
    /// Takes the reason if no map comes.
    problem: RwSignal<String>,
    /// It is asked with no press, if the user has allowed that.
    asks_at_once: bool,
) -> impl IntoView {
    let ask = move || {
        problem.set(String::new());
        spawn_local(async move {
            if let Err(no_map) = service.fetch(map).await {
                problem.try_set(no_map.message);
                dom::reveal_soon(".sources .try");
            }
        });
    };
    if dom::IN_BROWSER && asks_at_once && service.is_allowed.get_untracked() {
        ask();
    }
    // The terrain may come from a file while the service is slow.
    on_cleanup(move || service.cancel());
    view! {
        <ServiceQuestion service on_yes=ask />
        <Show when=move || service.is_allowed.get() && service.asking.read().is_none()>
            <p class="links">
                <Button label="Get this map" class="primary" on_click=ask />
                <ServiceSwitch service />
            </p>
        </Show>
        <Paragraph class="quiet" text=service_doubt(map, &service.host()) />
    }
}
