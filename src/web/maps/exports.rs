//! Reading the exports that are brought to a maps' page, in order to keep them.

use std::collections::HashSet;

use futures::StreamExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Blob, File};

use crate::common::limits;
use crate::common::link::Product;
use crate::common::text::{counted, one_line};
use crate::jobs::{Job, Reply};
use crate::maple::import::kept::{Kept, page_of};
use crate::open::{EXPORT_SNIFFED_BYTES, Kind, identify};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// A folder of everything in the game has thousands of files that are of no use here.
const MOST_REFUSALS: usize = 50;

#[derive(Clone, Copy, Default)]
pub struct ExportIntake {
    pub worker: Background,
    /// The map that the page has no terrain for. A lone map that has no id is taken for it.
    pub lacking: StoredValue<Option<u32>>,
    /// It has been given something to read.
    pub has_begun: RwSignal<bool>,
    /// What is being read, and how far along the batch is in percent.
    progress: RwSignal<Option<(String, usize)>>,
    /// What the last batch held. It serves this page even if the browser would not keep it.
    pub brought: RwSignal<Vec<Kept>>,
    refusals: RwSignal<Vec<String>>,
    problem: RwSignal<String>,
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

    /// The exports in one file, and why any could not be used. Nothing if it is cancelled.
    pub async fn read(
        self,
        name: &str,
        file: &Blob,
        map: Option<u32>,
    ) -> Option<(Vec<Kept>, Vec<String>)> {
        let (mut exports, mut refusals) = (Vec::new(), Vec::new());
        self.has_begun.set(true);
        let mut sort = |reply| match reply {
            Reply::Kept(kept) => exports.push(kept),
            Reply::Refused(problem) | Reply::Failed(problem) => refusals.push(problem),
            _ => {}
        };
        // One byte past the limit is enough for the reader to refuse it.
        let start = files::start_of(file, limits::FILE_BYTES + 1);
        let job = Job::KeepExport { name: name.into(), map };
        let last = self.worker.run(&job, start.as_ref(), &mut sort).await?;
        sort(last);
        Some((exports, refusals))
    }

    /// Each file is kept as soon as it is read, so that cancelling or leaving loses only the rest.
    async fn take(self, batch: &[File]) {
        let map = self.lacking.get_value().filter(|_| batch.len() == 1);
        let (mut exports, mut refusals, mut is_all_kept) = (Vec::new(), Vec::new(), true);
        for (done, file) in batch.iter().enumerate() {
            let name = one_line(&file.name());
            let text = format!("Reading {name}, file {} of {}…", done + 1, batch.len());
            self.progress.set(Some((text, 100 * done / batch.len())));
            let Some((found, problems)) = self.read(&name, file, map).await else { break };
            is_all_kept &= kept::put(&found).await;
            exports.extend(found);
            refusals.extend(problems.iter().map(|problem| format!("{name}: {problem}.")));
        }
        kept::announce();
        self.finish(exports, refusals, is_all_kept);
        self.progress.set(None);
    }

    pub async fn keep(self, exports: Vec<Kept>) {
        let is_all_kept = kept::keep(&exports).await;
        self.finish(exports, Vec::new(), is_all_kept);
    }

    fn finish(self, mut exports: Vec<Kept>, refusals: Vec<String>, is_all_kept: bool) {
        // A folder may hold one export in several encodings. As in storage, the last stands.
        let mut seen = HashSet::new();
        exports.reverse();
        exports.retain(|one| seen.insert(one.key.clone()));
        self.problem.set(if is_all_kept { "" } else { kept::NOT_KEPT }.into());
        self.refusals.set(refusals);
        self.brought.set(exports);
    }

    /// The text of an export, from the last batch or else from storage.
    pub async fn get(self, key: &str) -> Result<Option<String>, kept::Unreadable> {
        let brought =
            self.brought.with_untracked(|all| all.iter().find(|one| one.key == key).cloned());
        match brought {
            Some(one) => Ok(Some(one.text)),
            // What has just been brought is shown even if the browser lets nothing be stored.
            None if !self.problem.read_untracked().is_empty() => {
                Ok(kept::get(key).await.unwrap_or_default())
            }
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

/// How the reading is going, and what came of it.
#[component]
pub fn IntakeReport(
    /// The page's intake.
    intake: ExportIntake,
) -> impl IntoView {
    let ExportIntake { worker, progress, brought, refusals, problem, .. } = intake;
    let found = move || {
        let brought = brought.read();
        let maps: Vec<_> =
            brought.iter().filter_map(|one| Some((page_of(&one.key)?, &one.title))).collect();
        let others = brought.len() - maps.len();
        let others = if others > 0 {
            format!(" and {}", counted(others, "other export"))
        } else {
            String::new()
        };
        let link = if let [(page, title)] = &maps[..] {
            Some(view! { <a href=dom::href(page)>{(*title).clone()}</a> })
        } else {
            None
        };
        (!brought.is_empty()).then(
            || view! { <p>{format!("Read {}{others}. ", counted(maps.len(), "map"))}{link}</p> },
        )
    };
    let refused = move || {
        let refusals = refusals.get();
        let is_short = refusals.len() <= 3;
        (!refusals.is_empty()).then(|| {
            view! {
                <details class="try" open=is_short>
                    <summary>{format!("{} not used", counted(refusals.len(), "file"))}</summary>
                    <ul>
                        {refusals
                            .into_iter()
                            .take(MOST_REFUSALS)
                            .map(|text| view! { <li>{text}</li> })
                            .collect_view()}
                    </ul>
                </details>
            }
        })
    };
    view! {
        <div class="keeping" role="status" data-keeps-files="">
            <ShowLet some=progress let:progress>
                <div class="progress">
                    <label>{progress.0}<progress max="100" value=progress.1></progress></label>
                    <Button label="Cancel" class="small" on_click=move || worker.cancel() />
                </div>
            </ShowLet>
            {found}
            {refused}
            <Paragraph class="try" text=problem />
        </div>
    }
}
