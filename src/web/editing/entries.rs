//! Choosing another scene: an example, a saved one, a link or a file.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{EditorHandle, screenshots};
use crate::common::text::counted;
use crate::editor::store::{List, Stored};
use crate::editor::{Document, Editor, NoticeKind};
use crate::web::ui::export::{download, text_blob};
use crate::web::ui::*;

#[component]
fn SceneButton(
    /// The scene's title.
    title: String,
    /// What tells it apart.
    detail: String,
    /// Opens it.
    #[prop(into)]
    on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="entry" on:click=move |_| on_click.run(())>
            <b>{title}</b>
            " "
            <span>{detail}</span>
        </button>
    }
}

/// The body of the Examples dialog.
#[component]
pub fn Examples<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// Each is a title, a description and its scene.
    examples: Vec<(String, String, D::Scene)>,
) -> impl IntoView {
    let item = move |(title, detail, scene): (String, String, D::Scene)| {
        let open = move || editor.finish(|editor| editor.open(scene.clone()));
        view! {
            <li>
                <SceneButton title detail on_click=open />
            </li>
        }
    };
    view! { <ul class="entries">{examples.into_iter().map(item).collect_view()}</ul> }
}

/// A box for pasted text and a button for files. The editor receives either as it does a drop.
#[component]
pub fn PasteOrPick(
    /// What can be pasted.
    label: &'static str,
    /// What is done with it.
    verb: &'static str,
) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    view! {
        <TextArea label control=pasted rows=3 />
        <div class="choices">
            <Button
                label=format!("{verb} pasted text")
                class="primary"
                disabled=move || pasted.read().trim().is_empty()
                on_click=move || files::deliver_text(&pasted.get())
            />
            <button type="button" data-pick="">
                "Choose files"
            </button>
        </div>
    }
}

/// The body of the Open dialog.
#[component]
pub fn OpenDialog<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// What can be pasted.
    label: &'static str,
    /// Where files come from.
    about: &'static str,
) -> impl IntoView {
    let saved = editor.watch(|editor| editor.list(List::Saved));
    let unsaved = editor.watch(|editor| editor.list(List::Unsaved).unwrap_or_default());
    let spare = editor.watch(|editor| {
        [List::Deleted, List::Earlier].map(|list| editor.list(list).unwrap_or_default()).concat()
    });
    let save_all = move || spawn_local(save_backup(editor));
    let remark = move || match &*saved.read() {
        Ok(saved) if saved.is_empty() => "None yet. A scene is saved here from its first edit.",
        Ok(_) if dom::page_data("persistent").is_some() => {
            "This browser has agreed to keep these until you clear its data."
        }
        Ok(_) => {
            "Hitlens has asked this browser to keep these, but it may still clear them: Safari does \
 after a week without a visit."
        }
        Err(_) => "",
    };
    view! {
        <PasteOrPick label verb="Open" />
        <p class="quiet">{about}" Nothing is uploaded."</p>
        <Show when=move || !unsaved.read().is_empty()>
            <h3>"Not saved"</h3>
            <p class="doubt">
                "These go when this tab closes or reloads. Open one, and use Share to keep it."
            </p>
            <ul class="entries unsaved">
                <For each=move || unsaved.get() key=Stored::clone let:entry>
                    <StoredScene editor entry />
                </For>
            </ul>
        </Show>
        <h3>"Saved in this browser"</h3>
        <Paragraph class="quiet" text=move || remark().to_owned() />
        <Paragraph
            class="doubt"
            text=move || saved.get().err().map_or(String::new(), |error| error.to_string())
        />
        <ul class="entries saved">
            <For each=move || saved.get().unwrap_or_default() key=Stored::clone let:entry>
                <StoredScene editor entry />
            </For>
        </ul>
        <Show when=move || saved.read().as_ref().is_ok_and(|saved| !saved.is_empty())>
            <div class="choices">
                <Button label="Save all as one file" on_click=save_all />
            </div>
        </Show>
        <Show when=move || !spare.read().is_empty()>
            <details class="spare">
                <summary>"Deleted scenes and earlier versions"</summary>
                <p class="quiet">"These are kept for a month, while there is room."</p>
                <ul class="entries">
                    <For each=move || spare.get() key=Stored::clone let:entry>
                        <StoredScene editor entry />
                    </For>
                </ul>
            </details>
        </Show>
    }
}

/// Downloads every saved scene, with its screenshot.
async fn save_backup<D: Document>(editor: EditorHandle<D>) {
    let wanted = editor.peek(Editor::saved_bitmaps);
    let mut bitmaps = Vec::new();
    for &id in &wanted {
        bitmaps.extend(screenshots::fetch(editor, id).await);
    }
    let files = editor.peek(|editor| editor.backup(&bitmaps));
    let mut remarks = Vec::new();
    if files.len() > 1 {
        let count = files.len();
        remarks.push(format!("The screenshots need {count} files. Keep them all, and open each."));
    }
    if bitmaps.len() < wanted.len() {
        let missing = counted(wanted.len() - bitmaps.len(), "screenshot");
        remarks
            .push(format!("This browser's storage did not have {missing}. Every scene is saved."));
    }
    if !remarks.is_empty() {
        editor.notify(NoticeKind::Remark, remarks.join(" "));
    }
    for (index, file) in files.iter().enumerate() {
        let part = if files.len() > 1 { format!("-{}", index + 1) } else { String::new() };
        let name = format!("hitlens-saved-scenes{part}.json");
        download(editor, text_blob(file, "application/json"), name);
    }
}

#[component]
fn StoredScene<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// The scene as it is stored.
    entry: Stored,
) -> impl IntoView {
    let contents = entry.contents().map(|(time, _)| time).zip(Editor::<D>::scene_in(&entry));
    let (title, detail) = match &contents {
        Some((time, scene)) => {
            let title = Some(D::title(scene).trim()).filter(|title| !title.is_empty());
            let date = js_sys::Date::new(&(*time as f64).into());
            let when = String::from(date.to_locale_string("default", &Default::default()));
            let event = match entry.list {
                List::Saved | List::Unsaved => "",
                List::Earlier => "as it was before ",
                List::Deleted => "deleted ",
            };
            (title.unwrap_or("Untitled scene"), format!("{} · {event}{when}", D::summary(scene)))
        }
        None => (
            "An unreadable entry",
            "It is corrupt, or from a newer Hitlens. Choose it to download it.".into(),
        ),
    };
    let is_readable = contents.is_some();
    let is_last_copy = entry.is_last_copy();
    let delete = format!("Delete {title}");
    let title = title.to_owned();
    let entry = StoredValue::new(entry);
    let open = move || match entry.get_value() {
        entry if is_readable => editor.finish(|editor| editor.open_stored(&entry)),
        entry => download(editor, text_blob(&entry.text, "text/plain"), "corrupt-scene.txt".into()),
    };
    let remove = move || editor.update(|editor| editor.delete(&entry.get_value()));
    let remove = if is_last_copy {
        Either::Left(view! { <Button label="Delete for good" class="small" on_click=remove /> })
    } else {
        Either::Right(view! { <IconButton label=delete icon=Glyph::CLOSE on_click=remove /> })
    };
    view! {
        <li>
            <SceneButton title detail on_click=open />
            {remove}
        </li>
    }
}
