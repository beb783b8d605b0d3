//! Asking another site for a map, when the user says so.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Blob, Url};

use super::download::{Download, Failure};
use super::exports::ExportIntake;
use crate::maple::import::kept::map_key;
use crate::web::ui::Button;

/// The button that sends the request, with its progress.
#[component]
pub fn AskService(
    /// The map's id.
    id: u32,
    /// The map's address at the service.
    address: String,
    /// Takes the reason if no map comes.
    problem: RwSignal<String>,
    /// It reads and keeps the reply.
    intake: ExportIntake,
) -> impl IntoView {
    let host = Url::new(&address).map(|url| url.host()).unwrap_or_default();
    let label = format!("Get it from {host}");
    let about = format!(
        "That sends one request to {address}, which is not ours and is often slow. This browser keeps the reply."
    );
    let download = Download::default();
    let is_asking = RwSignal::new(false);
    let ask = move || {
        if is_asking.get_untracked() {
            return;
        }
        is_asking.set(true);
        problem.set(String::new());
        intake.worker.prepare();
        let (address, host) = (address.clone(), host.clone());
        spawn_local(async move {
            let outcome = match download.get(&address).await {
                Ok(reply) => keep_reply(intake, &reply, id).await,
                Err(failure) => Err(failure.to_string()),
            };
            if let Err(cause) = outcome {
                problem.try_set(format!("No map came from {host}: {cause}."));
            }
            is_asking.try_set(false);
        });
    };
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
    view! {
        <p class="links">
            <Button label class="primary" disabled=is_asking on_click=ask />
        </p>
        <Show when=move || is_asking.get()>
            <div class="progress" role="status">
                <label>{progress}<progress></progress></label>
                <Button label="Cancel" class="small" on_click=cancel />
            </div>
        </Show>
        <p class="quiet">{about}</p>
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
