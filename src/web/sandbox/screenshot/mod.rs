//! "Why did I miss?", from a screenshot: the sandbox's own canvas, with one question at a time.

mod questions;
mod verdict;

use leptos::prelude::*;
use web_sys::File;

use self::questions::{
    AttackQuestion, MonsterQuestion, NameQuestion, PlayerQuestion, SizeQuestion,
};
use self::verdict::VerdictScreen;
use super::Sandbox;
use super::stage::Stage;
use crate::common::picture::Bitmap;
use crate::common::{InputError, Result, limits};
use crate::editor::sandbox::Question;
use crate::editor::{Editor, NoticeKind};
use crate::interaction::params::read_word;
use crate::interaction::player::Player;
use crate::web::editing::Notices;
use crate::web::ui::*;

/// The parameter that shows the flow. Its name and its values are permanent.
const PARAM: &str = "screenshot";
const NOT_CARRIED: &str = "This browser's storage is blocked or full, so the picture could not be \
                           carried to this page. Choose it or paste it again here.";

/// The steps that the page lists, each with the question that it starts at.
const STEPS: [(&str, Question); 5] = [
    ("Size", Question::Size),
    ("You", Question::Player),
    ("Attack", Question::Attack),
    ("Monster", Question::Monster),
    ("Verdict", Question::Verdict),
];

/// Whether a picture is being decoded.
#[derive(Clone, Copy, Default)]
pub struct Decoding(RwSignal<bool>);

impl Decoding {
    /// Decodes a picture and gives it to the editor. If it is refused, nothing else changes.
    pub async fn read(self, editor: Sandbox, file: File) {
        self.0.set(true);
        let decoded = decoded(&file).await;
        editor.update(|editor| match &decoded {
            Ok((bitmap, size)) => {
                editor.take_screenshot(bitmap.clone(), *size, &player::settings())
            }
            Err(error) => _ = editor.refuse_file(&file.name(), error),
        });
        if decoded.is_ok() {
            editor.close();
        }
        self.0.set(false);
    }
}

async fn decoded(file: &File) -> Result<(Bitmap, [usize; 2])> {
    // The header is checked first, so that the browser never decodes a picture that is too large.
    let bytes = files::first_bytes(file, limits::PICTURE_BYTES + 1).await;
    Bitmap::measure(&bytes.ok_or_else(|| InputError::because("it could not be read"))?)?;
    let (bitmap, size) = bitmaps::prepare(file).await?;
    bitmaps::decode(&bitmap).await?;
    Ok((bitmap, size))
}

/// Starts the flow if the address asks for it, and then keeps the address saying whether it is shown.
/// The editor must have been started.
pub fn follow_address(editor: Sandbox) {
    let asked = address::read(PARAM, |text| read_word(text, &["new", "again", "open"]));
    editor.update(|editor| match asked.as_deref() {
        None => {}
        Some("open") => editor.resume_flow(),
        Some(word) => {
            editor.ask_for_picture();
            if word == "again" {
                editor.notify(NoticeKind::Refusal, NOT_CARRIED);
            }
        }
    });
    editor.keep_param(PARAM, "", |editor| match editor.question() {
        None => String::new(),
        Some(Question::Picture) => "new".into(),
        Some(_) => "open".into(),
    });
}

/// The flow, in place of the editor.
#[component]
pub fn ScreenshotFlow() -> impl IntoView {
    let has_picture = Sandbox::get().watch(|editor| editor.question() > Some(Question::Picture));
    view! {
        <Show when=move || has_picture.get() fallback=PictureQuestion>
            <Marking />
        </Show>
    }
}

#[component]
fn PictureQuestion() -> impl IntoView {
    let editor = Sandbox::get();
    let Decoding(is_decoding) = expect_context();
    let label =
        move || if is_decoding.get() { "Opening the picture…" } else { "Choose a screenshot" };
    view! {
        <div class="blank flow-start">
            <h2>"Why did I miss?"</h2>
            <p>
                "Choose, paste or drop a screenshot of the miss. Mark yourself and the monster, and \
                 the game's own boxes show what happened. The picture stays on your device."
            </p>
            <Notices editor />
            <div class="links">
                <button type="button" class="primary" data-pick="picture" disabled=is_decoding>
                    {label}
                </button>
                <a class="button" href=dom::href("guides/")>
                    "I have no screenshot"
                </a>
            </div>
        </div>
    }
}

#[component]
fn Marking() -> impl IntoView {
    let editor = Sandbox::get();
    // What the player says of their class lasts for this page even if storage refuses it.
    let player = RwSignal::new(player::stored().unwrap_or_default());
    provide_context::<RwSignal<Player>>(player);
    let question = editor.watch(Editor::question);
    let asked = move || match question.get() {
        Some(Question::Size) => SizeQuestion().into_any(),
        Some(Question::Player) => PlayerQuestion().into_any(),
        Some(Question::Attack) => AttackQuestion().into_any(),
        Some(Question::Monster) => MonsterQuestion().into_any(),
        Some(Question::Name) => NameQuestion().into_any(),
        Some(Question::Verdict) => VerdictScreen().into_any(),
        Some(Question::Picture) | None => ().into_any(),
    };
    // The button that was pressed has gone, so the keys go on from the picture.
    Effect::new(move || {
        question.track();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(super::keys::CANVAS);
    });
    let step = move |(index, &(name, first)): (usize, &(&str, Question))| {
        let is_current = move || {
            let next = STEPS.get(index + 1).map(|&(_, next)| next);
            question.get().is_some_and(|now| now >= first && next.is_none_or(|next| now < next))
        };
        let is_open = editor.watch(move |editor| editor.can_ask(first));
        view! {
            <Button
                label=format!("{} {name}", index + 1)
                pressed=is_current
                disabled=move || !is_open.get()
                on_click=move || editor.update(|editor| editor.ask(first))
            />
        }
    };
    view! {
        <div class="flow">
            <Stage />
            <section class="asking" aria-label="Why did I miss?">
                <div class="tabs" role="group" aria-label="Steps">
                    {STEPS.iter().enumerate().map(step).collect_view()}
                </div>
                <Notices editor />
                <div class="question">{asked}</div>
            </section>
        </div>
    }
}
