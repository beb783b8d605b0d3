//! Getting a map's terrain: from this browser, from the site's host, from a service, or from a file.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::download::Download;
use super::exports::{ExportIntake, ExportPickers};
use super::service::AskService;
use crate::common::limits;
use crate::maple::import::kept::{Gathering, map_key};
use crate::maple::{Scenario, link};
use crate::web::island::MapSubject;
use crate::web::ui::*;

#[derive(Clone, PartialEq)]
pub enum Terrain {
    Looking,
    /// With why, if something went wrong.
    Missing(String),
    /// With a sentence that says where it came from.
    Ready(Arc<Scenario>, String),
}

/// Follows the subject's terrain as exports arrive and as the address changes.
pub fn find(
    subject: MapSubject,
    hosted: Option<String>,
    intake: ExportIntake,
) -> RwSignal<Terrain> {
    let terrain = RwSignal::new(Terrain::Looking);
    Effect::new(move || {
        intake.brought.track();
        let hosted = hosted.clone();
        spawn_local(async move {
            let found = look(subject, hosted, intake).await.unwrap_or_else(Terrain::Missing);
            if found != terrain.get_untracked() {
                terrain.set(found);
            }
        });
    });
    if dom::IN_BROWSER && subject == MapSubject::InAddress {
        dom::listen(&window(), "hashchange", |_| _ = location().reload());
    }
    terrain
}

async fn look(
    subject: MapSubject,
    hosted: Option<String>,
    intake: ExportIntake,
) -> Result<Terrain, String> {
    let ready = |scenario, origin: &str| Ok(Terrain::Ready(Arc::new(scenario), origin.into()));
    let key = match (subject, address::param("kept")) {
        (MapSubject::Example, _) => {
            return ready(Scenario::example_map(), "The terrain is our own design.");
        }
        (MapSubject::Listed(map), _) => map_key(map.id),
        (MapSubject::InAddress, Some(name)) => format!("map/{name}"),
        (MapSubject::InAddress, None) => {
            let payload = address::fragment().ok_or("This address holds no map.")?;
            let opened = link::read(&payload).map_err(|error| error.to_string())?;
            return ready(
                opened.scenario,
                &format!("The terrain is from this link. {}", opened.notice.unwrap_or_default()),
            );
        }
    };
    let in_browser = match Gathering::of(key, async |key| intake.get(key).await).await {
        Ok(gathering) => {
            gathering.scenario().map_err(|error| format!("The terrain was not opened: {error}."))
        }
        Err(unreadable) => Err(unreadable.to_string()),
    };
    match (in_browser, hosted) {
        (Ok(Some(scenario)), _) => {
            ready(scenario, "The terrain is the copy that this browser keeps.")
        }
        (_, Some(address)) => {
            let failed = |cause: String| format!("This site has the terrain, but {cause}.");
            let file =
                Download::default().get(&address).await.map_err(|why| failed(why.to_string()))?;
            let bytes = files::first_bytes(&file, limits::FILE_BYTES).await.unwrap_or_default();
            let scenario = Scenario::from_file(&bytes)
                .map_err(|error| failed(format!("it is damaged: {error}")))?;
            ready(scenario, "The terrain is from this site's publisher.")
        }
        (Err(problem), None) => Err(problem),
        (Ok(None), None) if subject == MapSubject::InAddress => {
            Err("This browser does not have that map. Bring its export again.".into())
        }
        (Ok(None), None) => Err(String::new()),
    }
}

/// The ways of getting terrain for a map that has none yet.
#[component]
pub fn Sources(
    /// The map's id, if it is in the list.
    id: Option<u32>,
    /// The map's address at the service, if the page may ask one.
    address: Option<String>,
    /// What has gone wrong so far, if anything.
    problem: String,
    /// The page's intake.
    intake: ExportIntake,
) -> impl IntoView {
    let (problem, pasted) = (RwSignal::new(problem), RwSignal::new(String::new()));
    intake.lacking.set_value(id);
    let has_service = address.is_some();
    let service = id
        .zip(address.clone())
        .map(|(id, address)| view! { <AskService id address problem intake /> });
    let by_hand = address.map(|address| {
        view! {
            "Open "
            <a href=address.clone() target="_blank" rel="noreferrer">
                {address.clone()}
            </a>
            " yourself, and paste or drop what it shows. "
        }
    });
    view! {
        <div class="plate sources">
            <h2>"Get this map's terrain"</h2>
            <p>
                "Hitlens needs the floors to say where to stand, and ships none, since none is openly licensed. "
                <a href=dom::href("maps/example/")>"Try the example map"</a>
                " to see what you will get."
            </p>
            {service}
            <Paragraph class="try" text=problem is_alert=true />
            <details open=move || !has_service || !problem.read().is_empty()>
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
