//! Reading the exports that are brought to a maps' page, in order to keep them.

use std::collections::HashSet;

use futures::StreamExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::common::limits;
use crate::common::link::Product;
use crate::common::text::{counted, one_line};
use crate::interaction::map_files::Batch;
use crate::jobs::{Job, Reply};
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::{Kept, listed_under, page_of};
use crate::open::{EXPORT_SNIFFED_BYTES, Kind, identify};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// A folder of everything in the game has thousands of files that are of no use here.
const MOST_REFUSALS: usize = 50;

#[derive(Clone, Copy, Default)]
pub struct ExportIntake {
    worker: Background,
    /// The map that the page has no terrain for. A lone map that has no id is held against it.
    pub lacking: StoredValue<Option<u32>>,
    /// It has been given something to read.
    pub has_begun: RwSignal<bool>,
    /// What is being read, and how far along the batch is in percent.
    progress: RwSignal<Option<(String, usize)>>,
    /// The keys of the exports that last came or went.
    pub changed: RwSignal<Vec<String>>,
    /// What the browser would not keep. It serves this page all the same.
    pub unkept: RwSignal<Vec<Kept>>,
    /// What there is to tell the user.
    notice: RwSignal<Option<Notice>>,
}

#[derive(Clone)]
enum Notice {
    Read(Batch),
    /// A map from the service could not be stored.
    NotKept,
    /// With a copy, for Undo.
    Dropped(Kept),
    NotDropped,
}

impl ExportIntake {
    /// Keeps whatever exports arrive.
    pub fn listening() -> Self {
        let intake = Self::default();
        if dom::IN_BROWSER {
            let mut batches = files::batches_of_files();
            dom::on_paste(|file, _| files::deliver(&file));
            spawn_local(async move {
                while let Some(batch) = batches.next().await {
                    match elsewhere(&batch).await {
                        Some(product) => dom::hand_over(&batch[0], product),
                        None => intake.take(&batch).await,
                    }
                }
            });
        }
        intake
    }

    /// Each file is kept as soon as it is read, so that cancelling or leaving loses only the rest.
    async fn take(self, files: &[File]) {
        let map = if files.len() == 1 { self.lacking.get_value() } else { None };
        let mut batch = Batch { files: files.len(), left: files.len(), ..Batch::default() };
        self.has_begun.set(true);
        self.notice.set(None);
        for (done, file) in files.iter().enumerate() {
            let name = one_line(&file.name());
            let text = format!("Reading {name}, file {} of {}…", done + 1, files.len());
            self.progress.set(Some((text, 100 * done / files.len())));
            let mut exports = Vec::new();
            let mut sort = |reply| match reply {
                Reply::Kept(kept) => exports.push(kept),
                Reply::OtherMap(reason) => batch.other_maps.push(format!("{name}: {reason}.")),
                Reply::Refused(problem) | Reply::Failed(problem) => {
                    batch.refusals.push(format!("{name}: {problem}."));
                }
                _ => {}
            };
            // One byte past the limit is enough for the reader to refuse it.
            let start = files::start_of(file, limits::FILE_BYTES + 1);
            let job = Job::KeepExport { name: name.clone(), map };
            let Some(last) = self.worker.run(&job, start.as_ref(), &mut sort).await else { break };
            sort(last);
            batch.read.extend(exports.iter().map(|one| (one.key.clone(), one.title.clone())));
            batch.left -= 1;
            self.put(exports).await;
        }
        // A folder may hold one export in several encodings.
        let mut seen = HashSet::new();
        batch.read.retain(|(key, _)| seen.insert(key.clone()));
        if batch.read.iter().any(|(key, _)| page_of(key).is_some()) {
            kept::name_maps(&mut batch.read).await;
        }
        self.announce(batch.read.iter().map(|(key, _)| key.clone()).collect());
        self.progress.set(None);
        self.notice.set(Some(Notice::Read(batch)));
    }

    /// False if the browser would not keep them.
    async fn put(self, exports: Vec<Kept>) -> bool {
        let is_kept = kept::put(&exports).await;
        self.unkept.update(|unkept| {
            unkept.retain(|old| exports.iter().all(|new| new.key != old.key));
            if !is_kept {
                unkept.extend(exports);
            }
        });
        is_kept
    }

    fn announce(self, keys: Vec<String>) {
        kept::announce();
        self.changed.set(keys);
    }

    /// Keeps exports that the user did not bring as files.
    pub async fn keep(self, exports: Vec<Kept>) {
        let keys = exports.iter().map(|one| one.key.clone()).collect();
        let is_kept = self.put(exports).await;
        self.notice.set((!is_kept).then_some(Notice::NotKept));
        self.announce(keys);
    }

    /// Moves a map that is kept in a listed one's place, under `key`, to where it belongs.
    pub async fn refile(self, key: &str, map: Kept) {
        let read = vec![(map.key.clone(), map.title.clone())];
        if kept::put(std::slice::from_ref(&map)).await
            && kept::take(key, &map.title).await.is_ok_and(|taken| taken.is_some())
        {
            let name = listed_under(key).map_or("this map", |listed| &listed.name);
            let reason = format!("The copy that this browser kept as {name} is another map.");
            kept::announce();
            self.notice.set(Some(Notice::Read(Batch {
                read,
                other_maps: vec![reason],
                ..Batch::default()
            })));
        }
    }

    /// Deletes a kept map, with a notice that can undo that.
    pub async fn drop_map(self, key: String, title: String) {
        let unkept = self.unkept.write().extract_if(.., |one| one.key == key).next();
        self.notice.set(match (unkept, kept::take(&key, &title).await) {
            (Some(map), _) | (_, Ok(Some(map))) => Some(Notice::Dropped(map)),
            // Another tab has dropped it already.
            (None, Ok(None)) => None,
            (None, Err(_)) => Some(Notice::NotDropped),
        });
        self.announce(vec![key]);
    }

    /// The key of the last batch's map, if it had just one.
    pub fn lone_map(self) -> Option<String> {
        match &*self.notice.read_untracked() {
            Some(Notice::Read(batch)) => Some(batch.lone_map()?.0.clone()),
            _ => None,
        }
    }

    /// The text of an export, whether or not the browser would keep it.
    pub async fn get(self, key: &str) -> Result<Option<String>, kept::Unreadable> {
        let (own, is_blocked) = self.unkept.with_untracked(|unkept| {
            (unkept.iter().find(|one| one.key == key).cloned(), !unkept.is_empty())
        });
        match own {
            Some(one) => Ok(Some(one.text)),
            None if is_blocked => Ok(kept::get(key).await.unwrap_or_default()),
            None => kept::get(key).await,
        }
    }
}

/// The editor that a lone scene or link belongs in.
async fn elsewhere(batch: &[File]) -> Option<Product> {
    let [file] = batch else { return None };
    match identify(&files::first_bytes(file, EXPORT_SNIFFED_BYTES).await?) {
        Kind::Export | Kind::Unknown => None,
        other => Some(other.product().unwrap_or(Product::Maple)),
    }
}

/// The buttons that ask for exports.
#[component]
pub fn ExportPickers() -> impl IntoView {
    view! {
        <button type="button" data-pick="">
            "Choose files"
        </button>
        <button type="button" data-pick="folder">
            "Choose a folder"
        </button>
    }
}

/// How the reading is going, and what came of it. It stays at the foot of the window.
#[component]
pub fn IntakeReport(
    /// The page's intake.
    intake: ExportIntake,
    /// The listed map that the page is about.
    here: Option<&'static HuntingMap>,
) -> impl IntoView {
    let ExportIntake { worker, progress, notice, .. } = intake;
    let content = move |notice| match notice {
        Notice::Read(batch) => view! { <BatchReport batch intake here /> }.into_any(),
        Notice::NotKept => view! { <p>{kept::NOT_KEPT}</p> }.into_any(),
        Notice::NotDropped => {
            view! { <p>"The browser would not delete the terrain."</p> }.into_any()
        }
        Notice::Dropped(map) => {
            let text = format!("Dropped the terrain of {}. ", map.title);
            let undo = move || spawn_local(intake.keep(vec![map.clone()]));
            view! { <p>{text}<Button label="Undo" class="small" on_click=undo /></p> }.into_any()
        }
    };
    let is_news = move || match &*notice.read() {
        Some(Notice::Read(batch)) if here.is_some_and(|here| batch.is_just(here)) => {
            !intake.unkept.read().is_empty()
        }
        other => other.is_some(),
    };
    if dom::IN_BROWSER {
        page_notices::show(move || {
            view! {
                <Show when=move || progress.read().is_some()>
                    <div class="page-notice keeping reading" role="status">
                        <label>
                            {move || progress.get().map(|(text, _)| text)}
                            <progress
                                max="100"
                                value=move || progress.get().map(|(_, percent)| percent)
                            ></progress>
                        </label>
                        <Button label="Cancel" class="small" on_click=move || worker.cancel() />
                    </div>
                </Show>
                <Show when=is_news>
                    <div class="page-notice keeping" role="status">
                        <div>{move || notice.get().map(content)}</div>
                        <Button label="Dismiss" class="small" on_click=move || notice.set(None) />
                    </div>
                </Show>
            }
        });
    }
    view! { <span data-keeps-files=""></span> }
}

#[component]
fn BatchReport(
    /// What was brought.
    batch: Batch,
    /// The page's intake.
    intake: ExportIntake,
    /// The listed map that the page is about.
    here: Option<&'static HuntingMap>,
) -> impl IntoView {
    let elsewhere = batch.lone_map().filter(|(key, _)| here.is_none() || listed_under(key) != here);
    let link = elsewhere
        .and_then(|(key, title)| Some((page_of(key)?, format!("Open {title}"))))
        .map(|(page, text)| view! { <a href=dom::href(&page)>{text}</a> });
    let list = |lines: &[String]| {
        let lines = lines.iter().take(MOST_REFUSALS);
        view! { <ul>{lines.map(|text| view! { <li>{text.clone()}</li> }).collect_view()}</ul> }
    };
    let refused = (!batch.refusals.is_empty()).then(|| {
        let is_short = batch.refusals.len() <= 3;
        view! {
            <details open=is_short>
                <summary>{format!("{} not used", counted(batch.refusals.len(), "file"))}</summary>
                {list(&batch.refusals)}
            </details>
        }
    });
    view! {
        {list(&batch.other_maps)}
        <p>{batch.summary(here)}" "{link}</p>
        {refused}
        <Show when=move || !intake.unkept.read().is_empty()>
            <p>{kept::NOT_KEPT}</p>
        </Show>
    }
}
