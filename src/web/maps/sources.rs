//! Getting a map's terrain: from this browser, from the site's host, from a service, or from a file.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Blob, Url};

use super::download::{Download, Failure};
use super::exports::{ExportIntake, ExportPickers};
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
    let gathering = Gathering::of(key, async |key| intake.get(key).await).await;
    match (gathering.scenario(), hosted) {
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
        (Err(error), None) => Err(format!("The terrain was not opened: {error}.")),
        (Ok(None), None) if subject == MapSubject::InAddress => {
            Err("This browser does not have that map. Bring its export again.".into())
        }
        (Ok(None), None) => Err(String::new()),
    }
}

/// Keeps a service's reply only if it is the map that was asked for.
async fn keep_reply(intake: ExportIntake, reply: &Blob, id: u32) -> Result<(), String> {
    let (mut exports, refusals) =
        intake.read("reply", reply, Some(id)).await.ok_or(Failure::Cancelled.to_string())?;
    exports.retain(|one| one.key == map_key(id));
    if exports.is_empty() {
        // The rest of the reader's message is advice for someone who has made an export.
        let cause = refusals.first().and_then(|problem| problem.split(". ").next());
        return Err(cause.map_or("its reply is not this map".into(), |cause| {
            format!("its reply could not be read as a map ({cause})")
        }));
    }
    intake.keep(exports).await;
    Ok(())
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
    let host = address
        .as_ref()
        .and_then(|address| Url::new(address).ok())
        .map(|url| url.host())
        .unwrap_or_default();
    let (problem, pasted, download) =
        (RwSignal::new(problem), RwSignal::new(String::new()), Download::default());
    let (is_asking, asked) =
        (RwSignal::new(false), StoredValue::new((address.clone(), host.clone())));
    let ask = move || {
        let ((Some(address), host), Some(id), false) =
            (asked.get_value(), id, is_asking.get_untracked())
        else {
            return;
        };
        is_asking.set(true);
        problem.set(String::new());
        intake.worker.prepare();
        spawn_local(async move {
            let outcome = match download.get(&address).await {
                Ok(reply) => keep_reply(intake, &reply, id).await,
                Err(failure) => Err(failure.to_string()),
            };
            problem.try_set(
                outcome
                    .err()
                    .map_or(String::new(), |cause| format!("No map came from {host}: {cause}.")),
            );
            is_asking.try_set(false);
        });
    };
    intake.lacking.set_value(id);
    on_cleanup(move || download.cancel());
    let progress = move || match download.received.get() {
        Some(0) => "Waiting for an answer…".into(),
        Some(bytes) => format!("Received {} kB…", bytes / 1000),
        None => "Reading the reply…".into(),
    };
    let cancel = move || {
        download.cancel();
        intake.worker.cancel();
    };
    let service = address.clone().map(|address| view! {
        <p class="links">
            <Button
                label=format!("Get it from {host}")
                class="primary"
                disabled=is_asking
                on_click=ask
            />
        </p>
        <Show when=move || is_asking.get()>
            <div class="progress" role="status">
                <label>{progress}<progress></progress></label>
                <Button label="Cancel" class="small" on_click=cancel />
            </div>
        </Show>
        <p class="quiet">
            {format!(
                "That sends one request to {address}, which is not ours and is often slow. This browser keeps the reply.",
            )}
        </p>
    });
    let has_service = address.is_some();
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
