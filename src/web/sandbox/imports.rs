//! Reading the exports that the user brought, and saying what was found in them.

use crate::editor::NoticeKind;
use crate::web::ui::kept::KeptList;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::Sandbox;
use super::import_figures::ImportedFigures;
use crate::common::limits;
use crate::common::text::{counted, one_line};
use crate::editor::sandbox::{Edit, SpawnGroup, spawn_groups};
use crate::jobs::{Job, Reply};
use crate::maple::import::kept::Gathering;
use crate::maple::import::{Image, Report};
use crate::web::editing::{Dialog, MonsterUse};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// Reports of files. A combined dump can have thousands.
const MOST_LISTED: usize = 200;

/// The batch of exports that the worker is reading.
#[derive(Clone, Copy, Default)]
pub struct ExportReader {
    worker: Background,
    /// What is being read, and how far along the batch is in percent.
    progress: RwSignal<Option<(String, usize)>>,
    /// Why the worker could not read the last batch.
    problem: RwSignal<String>,
}

impl ExportReader {
    /// If it is cancelled, nothing of the batch is kept.
    pub async fn read(self, editor: Sandbox, files: Vec<File>) {
        let mut read = Vec::new();
        let mut to_keep = Vec::new();
        for (done, file) in files.iter().enumerate() {
            self.problem.set(String::new());
            let name = one_line(&file.name());
            let text = format!("Reading {name}, file {} of {}…", done + 1, files.len());
            self.progress.set(Some((text, 100 * (2 * done + 1) / (2 * files.len()))));
            editor.open(Dialog::Imports);
            // One byte past the limit is enough for the reader to refuse it.
            let start = files::start_of(file, limits::FILE_BYTES + 1);
            let mut images = Vec::new();
            let keep = |reply| match reply {
                Reply::Image(image) => images.push(*image),
                Reply::Kept(export) => to_keep.push(export),
                _ => {}
            };
            match self
                .worker
                .run(&Job::ReadExport { name: name.clone() }, start.as_ref(), keep)
                .await
            {
                Some(Reply::FileRead) => read.push((name, images)),
                Some(Reply::Failed(problem)) => {
                    self.problem.set(format!("Nothing was read: {problem}."));
                    return self.progress.set(None);
                }
                _ => return self.progress.set(None),
            }
        }
        let imports = editor.peek(|editor| editor.tools.imports.clone());
        let brought: Vec<_> = read.iter().flat_map(|(_, images)| images).collect();
        let earlier = imports.library.kept_for(&brought, kept::get).await;
        let is_kept = kept::keep(&to_keep).await;
        let mut problem = (!is_kept).then(|| kept::NOT_KEPT.to_owned());
        match earlier {
            Ok(images) => read.push(("Kept in this browser".into(), images)),
            Err(error) => _ = problem.get_or_insert(error.to_string()),
        }
        self.progress.set(None);
        show_imports(editor, read);
        if let Some(problem) = problem {
            editor.notify(NoticeKind::Remark, problem);
        }
    }
}

fn show_imports(editor: Sandbox, read: Vec<(String, Vec<Image>)>) {
    editor.update(|editor| editor.import(read));
    editor.open(Dialog::Imports);
    if let Some(body) = dom::find("dialog .body") {
        body.set_scroll_top(0);
    }
}

/// The exports from earlier visits, to open again.
#[component]
pub fn KeptExports() -> impl IntoView {
    let editor = Sandbox::get();
    let open = move |key: String, title: String| {
        spawn_local(async move {
            match Gathering::of(key, kept::get).await {
                Ok(gathering) => show_imports(editor, vec![(title, gathering.images)]),
                Err(error) => editor.notify(NoticeKind::Refusal, error.to_string()),
            }
        })
    };
    view! { <KeptList listing=kept::listing() on_open=open /> }
}

/// The body of the Imports dialog.
#[component]
pub fn ImportsDialog() -> impl IntoView {
    let editor = Sandbox::get();
    let reader = expect_context::<ExportReader>();
    let reports = editor.watch(|editor| {
        let mut reports = editor.tools.imports.reports.clone();
        if reports.len() > MOST_LISTED {
            let (refused, used): (Vec<_>, Vec<_>) =
                reports.into_iter().partition(|one| one.found.is_err());
            let found = Ok(format!(
                "{} used and {} not. Only the first are listed",
                used.len(),
                refused.len()
            ));
            let all = Report { file: "All files".into(), found, skipped: Vec::new() };
            reports = [all].into_iter().chain(refused).chain(used).take(MOST_LISTED).collect();
        }
        reports
    });
    let maps = editor.watch(|editor| {
        let titles = editor.tools.imports.library.map_titles().into_iter();
        titles.map(|title| format!("Open {title}")).enumerate().collect::<Vec<_>>()
    });
    let has_spawns = editor.watch(|editor| {
        editor.has_scene() && editor.scene().all_monsters().any(|one| one.spawn.is_some())
    });
    let open_map = move |(index, label): (usize, String)| {
        let open = move || _ = editor.update(|editor| editor.open_map(index));
        view! { <Button label class="small" on_click=open /> }
    };
    let report = |report| view! { <FileReport report /> };
    let is_busy = move || reader.progress.read().is_some();
    let batches = editor.watch(|editor| editor.tools.imports.batches);
    let close = move || editor.close();
    view! {
        <ShowLet some=reader.progress let:progress>
            <div class="intro progress">
                <label role="status">
                    {progress.0}<progress max="100" value=progress.1></progress>
                </label>
                <Button label="Cancel" class="small" on_click=move || reader.worker.cancel() />
            </div>
        </ShowLet>
        <Paragraph class="doubt" is_alert=true text=reader.problem />
        <ul class="reports">{move || reports.get().into_iter().map(report).collect_view()}</ul>
        <Show when=move || { maps.read().len() > 1 }>
            <div class="choices">{move || maps.get().into_iter().map(open_map).collect_view()}</div>
        </Show>
        <Show when=move || has_spawns.get()>
            <Spawns />
        </Show>
        <For each=move || [batches.get()] key=|batches| *batches children=|_| ImportedFigures() />
        <p class="quiet">
            "What the scene uses is saved with it. This browser keeps every export too, under Open."
        </p>
        <div class="choices end">
            <button type="button" data-pick="">
                "Add files"
            </button>
            <Button label="Done" class="primary" disabled=is_busy on_click=close />
        </div>
    }
}

#[component]
fn FileReport(
    /// What became of the file.
    report: Report,
) -> impl IntoView {
    let skipped = |what| view! { <p class="quiet">{format!("Skipped {what}.")}</p> };
    let problem = report.found.as_ref().err().map(|error| format!("Not used: {error}."));
    view! {
        <li>
            <b>{report.file}</b>
            <Paragraph class="doubt" is_alert=true text=problem.unwrap_or_default() />
            {report.found.ok().map(|found| view! { <p>{found}"."</p> })}
            {report.skipped.into_iter().map(skipped).collect_view()}
        </li>
    }
}

#[component]
fn Spawns() -> impl IntoView {
    let editor = Sandbox::get();
    let groups = editor.watch_scene(spawn_groups);
    let row = move |SpawnGroup { id, name, count, is_assumed, basis }| {
        view! {
            <tr>
                <th scope="row">{id}</th>
                <td>{name}" "{basis.map(|text| view! { <Badge text warn=is_assumed /> })}</td>
                <td>{counted(count, "spawn")}</td>
                <td>
                    <Button
                        label=format!("Reassign id {id}")
                        class="small"
                        on_click=editor.opens(Dialog::Picker(MonsterUse::Spawns(id)))
                    />
                </td>
            </tr>
        }
    };
    let kept = editor.setting(|scenario| Some(scenario.spawns_kept()), Edit::KeepSpawns);
    view! {
        <h3>"Spawns"</h3>
        <p class="quiet">"Spawn points are not all alive at once."</p>
        <Show when=move || groups.read().iter().any(|group| group.is_assumed)>
            <p class="doubt">
                "Ids differ between game versions. Add the monsters' exports, or String/Mob.img, \
                 to be sure of the marked bodies."
            </p>
        </Show>
        <Slider label="Percent of spawns kept" control=kept least=0 most=100u32 />
        <Table caption="Spawns by id">
            <Headings names=vec!["Id", "Body", "Count", "Change"] />
            <tbody>{move || groups.get().into_iter().map(row).collect_view()}</tbody>
        </Table>
    }
}
