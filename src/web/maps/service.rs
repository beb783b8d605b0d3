//! Getting maps from another site, once the user has said that Hitlens may.

use leptos::prelude::*;

use super::download::{Download, Failure};
use super::exports::ExportIntake;
use crate::jobs::{Job, Reply};
use crate::maple::catalog::HuntingMap;
use crate::web::island::MapService;
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// The entry in storage that holds the origin of the service that may be asked.
const CONSENT_KEY: &str = "hitlens.map_service";

fn has_consent(service: &MapService) -> Option<bool> {
    let stored = dom::storage()?.get_item(CONSENT_KEY).ok()?;
    Some(stored.as_ref() == Some(&service.origin))
}

/// A page's way to the service. It has one request under way at most.
#[derive(Clone, Copy)]
pub struct Service {
    service: StoredValue<MapService>,
    pub is_allowed: RwSignal<bool>,
    /// The map that is being asked for.
    pub asking: RwSignal<Option<&'static HuntingMap>>,
    download: Download,
    /// It reads the replies.
    worker: Background,
    intake: ExportIntake,
}

impl Service {
    pub fn new(service: MapService, intake: ExportIntake, worker: Background) -> Self {
        let is_allowed = RwSignal::new(has_consent(&service).unwrap_or(false));
        let service = StoredValue::new(service);
        if dom::IN_BROWSER {
            // A yes that another tab has withdrawn no longer holds here.
            for event in ["storage", "pageshow"] {
                dom::listen(&window(), event, move |_| {
                    if let Some(is_stored) = has_consent(&service.read_value()) {
                        is_allowed.set(is_stored);
                    }
                });
            }
        }
        let (asking, download) = Default::default();
        Self { service, is_allowed, asking, download, worker, intake }
    }

    pub fn host(self) -> String {
        self.service.read_value().host().into()
    }

    pub fn address_of(self, map: &HuntingMap) -> String {
        self.service.read_value().address_of(map.id)
    }

    /// Where storage is blocked, the answer holds for this page only.
    pub fn allow(self, is_allowed: bool) {
        self.is_allowed.set(is_allowed);
        if let Some(storage) = dom::storage() {
            _ = if is_allowed {
                storage.set_item(CONSENT_KEY, &self.service.read_value().origin)
            } else {
                storage.remove_item(CONSENT_KEY)
            };
        }
        if !is_allowed {
            self.cancel();
        }
    }

    pub fn cancel(self) {
        self.download.cancel();
    }

    /// Asks for a map and keeps it. It does nothing without the user's yes, or during another request.
    pub async fn fetch(self, map: &'static HuntingMap) -> Result<(), NoMap> {
        if !self.is_allowed.get_untracked() || self.asking.get_untracked().is_some() {
            return Ok(());
        }
        self.asking.set(Some(map));
        self.worker.prepare();
        let outcome = self.download_and_keep(map).await;
        self.asking.set(None);
        outcome.map_err(|(cause, is_about_map)| NoMap {
            message: format!("{} did not come from {}: {cause}.", map.name, self.host()),
            is_about_map,
        })
    }

    async fn download_and_keep(self, map: &HuntingMap) -> Result<(), (String, bool)> {
        let failed = |failure: Failure| (failure.to_string(), failure == Failure::NotFound);
        let reply = self.download.get(&self.address_of(map)).await.map_err(failed)?;
        let mut exports = Vec::new();
        let take = |reply| {
            if let Reply::Kept(kept) = reply {
                exports.push(kept);
            }
        };
        let job = Job::KeepReply { map: map.id, host: self.host() };
        match self.worker.run(&job, Some(&reply), take).await {
            Some(Reply::Failed(cause)) => return Err((cause, true)),
            Some(_) => self.intake.keep(exports).await,
            None => return Err(failed(Failure::Cancelled)),
        }
        Ok(())
    }
}

/// Why a request gave no map.
pub struct NoMap {
    pub message: String,
    /// The service answered, so it may still have other maps.
    pub is_about_map: bool,
}

/// The one question, and then the request that is under way.
#[component]
pub fn ServiceQuestion(
    /// The page's.
    service: Service,
    /// Runs after a yes.
    #[prop(into)]
    on_yes: Callback<()>,
) -> impl IntoView {
    let say_yes = move || {
        service.allow(true);
        on_yes.run(());
    };
    let progress = move |map: &HuntingMap| match service.download.received.get() {
        Some(0) => format!("Asking {} for {}…", service.host(), map.name),
        Some(bytes) => format!("Received {} kB of {}…", bytes / 1000, map.name),
        None => format!("Reading {}…", map.name),
    };
    view! {
        <Show when=move || !service.is_allowed.get()>
            <p>
                "May Hitlens get maps from "{service.host()}
                "? That site is not ours, and it will see which maps you open. You are asked only once."
            </p>
            <p class="links needs-script">
                <Button
                    label=format!("Yes, get maps from {}", service.host())
                    class="primary"
                    on_click=say_yes
                />
            </p>
        </Show>
        <ShowLet some=service.asking let:map>
            <div class="progress" role="status">
                <label>{move || progress(map)}<progress></progress></label>
                <Button label="Cancel" class="small" on_click=move || service.cancel() />
            </div>
        </ShowLet>
    }
}

/// The switch that gives the yes, and withdraws it.
#[component]
pub fn ServiceSwitch(
    /// The page's.
    service: Service,
) -> impl IntoView {
    let control = Control::new(move || service.is_allowed.get(), move |is_on| service.allow(is_on));
    view! { <Checkbox label=format!("Get maps from {}", service.host()) control /> }
}
