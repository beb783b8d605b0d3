//! Choosing how an exported picture looks, with a preview of it.

use leptos::html;
use leptos::prelude::*;
use strum::VariantArray;

use super::canvas::paint;
use super::export::{ExportStatus, Exporter, copy_png, copy_text, download, png_blob, text_blob};
use super::{
    Button, Change, Choice, Control, FormValue, Glyph, IconButton, Segmented, SelectField,
    TextArea, dom,
};
use crate::common::file;
use crate::common::limits::CAPTION_CHARS;
use crate::common::picture::Picture;
use crate::interaction::picture::{PictureChoices, PictureSize, STORAGE_KEY};

/// Buttons that save or copy a picture.
#[component]
pub fn PictureButtons(
    /// What says how that went.
    exporter: impl Exporter,
    /// Makes the picture and its description.
    #[prop(into)]
    picture: Callback<(), (Picture, String)>,
    /// It holds a screenshot, which SVG leaves out.
    #[prop(optional, into)]
    is_png_only: Signal<bool>,
) -> impl IntoView {
    let png = move || png_blob(&picture.run(()).0);
    let svg = move || {
        let (picture, description) = picture.run(());
        picture.svg(&description)
    };
    let save_png = move || download(exporter, png(), exporter.file_name("png"));
    let save_svg =
        move || download(exporter, text_blob(&svg(), "image/svg+xml"), exporter.file_name("svg"));
    view! {
        <div class="choices">
            <Button label="Save PNG" on_click=save_png />
            <Button label="Copy PNG" on_click=move || copy_png(exporter, &png()) />
            <Show when=move || !is_png_only.get()>
                <Button label="Save SVG" on_click=save_svg />
                <Button label="Copy SVG" on_click=move || copy_text(exporter, &svg(), "SVG") />
            </Show>
        </div>
    }
}

/// A picture's preview, its choices and its buttons.
#[component]
pub fn PictureForm(
    /// What says how copying and saving went.
    exporter: impl Exporter,
    /// How the picture looks.
    choices: Control<PictureChoices>,
    /// The picture with those choices, and its description.
    drawn: Memo<(Picture, String)>,
    /// The page has a view that can be moved, which the picture can be cropped to.
    #[prop(optional)]
    has_view: bool,
    /// The picture is of a story.
    #[prop(optional)]
    is_story: bool,
    /// More fields, which go under the preview.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    fn part<T: FormValue>(
        whole: Control<PictureChoices>,
        field: fn(&mut PictureChoices) -> &mut T,
    ) -> Control<T> {
        let now = move || whole.get().unwrap_or_default();
        let write = move |value| {
            let mut changed = untrack(now);
            *field(&mut changed) = value;
            whole.set(changed, Change::Final);
        };
        Control::new(move || field(&mut now()).clone(), write)
    }
    let either =
        move |label, field: fn(&mut PictureChoices) -> &mut bool, [first, second]: [&str; 2]| {
            let control = part(choices, field);
            let choices = vec![Choice::new(false, first), Choice::new(true, second)];
            view! { <Segmented label control choices /> }
        };
    let size_choice =
        |&size: &PictureSize| Choice::new(size, format!("{}, {} px", size.name(), size.width()));
    let sizes: Vec<_> = PictureSize::VARIANTS.iter().map(size_choice).collect();
    let size = part(choices, |choices| &mut choices.size);
    let has_bitmap = Memo::new(move |_| drawn.read().0.has_bitmap());
    let svg = move || drawn.with(|(picture, description)| picture.svg(description));
    view! {
        <div class="preview" tabindex="0" role="group" aria-label="Preview">
            <Show
                when=move || has_bitmap.get()
                fallback=move || view! { <div inner_html=svg></div> }
            >
                <PaintedPreview drawn />
            </Show>
        </div>
        {children.map(|children| children())}
        <div class="fields">
            <SelectField label="Size" control=size choices=sizes />
            {either("Colours", |choices| &mut choices.light, ["Dark", "Light"])}
            {either("Detail", |choices| &mut choices.full, ["Simple", "Full"])}
            {has_view.then(|| either("Crop", |choices| &mut choices.own_view, ["Tight", "View"]))}
            {is_story.then(|| either("Slides", |choices| &mut choices.one_slide, ["All", "This"]))}
        </div>
        <PictureButtons exporter picture=move || drawn.get() is_png_only=has_bitmap />
    }
}

/// A picture on a canvas, pixel for pixel as its PNG will be.
#[component]
fn PaintedPreview(
    /// The picture and its description.
    drawn: Memo<(Picture, String)>,
) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    Effect::new(move || {
        if let Some(canvas) = node.get() {
            paint(&canvas, &drawn.read().0);
        }
    });
    view! { <canvas node_ref=node role="img" aria-label=move || drawn.read().1.clone()></canvas> }
}

/// The choices that this browser remembers, which last for the visit if its storage is blocked.
fn remembered_choices() -> Control<PictureChoices> {
    let stored = || file::read(&dom::storage()?.get_item(STORAGE_KEY).ok()??).ok();
    let choices = RwSignal::new(stored().unwrap_or_default());
    let write = move |changed: PictureChoices| {
        choices.set(changed);
        if let Some(storage) = dom::storage() {
            _ = storage.set_item(STORAGE_KEY, &file::compact(&changed));
        }
    };
    Control::new(move || choices.get(), write)
}

/// A button on a content page, which opens the [`PictureForm`] in a dialog.
#[component]
pub fn PictureDialog(
    /// What the picture says, until the user writes something else.
    #[prop(into)]
    headline: Signal<String>,
    /// Makes the picture and its description, from the choices and the headline.
    #[prop(into)]
    draw: Callback<(PictureChoices, String), (Picture, String)>,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let is_open = RwSignal::new(false);
    // The user's words are kept for as long as the headline that they replaced is still true.
    let written = RwSignal::new(None::<(String, String)>);
    let text = Control::new(
        move || match written.get() {
            Some((replaced, own)) if replaced == headline.get() => own,
            _ => headline.get(),
        },
        move |own| written.set(Some((headline.get_untracked(), own))),
    );
    let body = move || {
        let choices = remembered_choices();
        let drawn = Memo::new(move |_| draw.run((choices.get().unwrap_or_default(), text.text())));
        let status = ExportStatus::default();
        view! {
            <div class="title">
                <h2>"Picture"</h2>
                <IconButton label="Close" icon=Glyph::CLOSE on_click=move || is_open.set(false) />
            </div>
            <div class="body">
                <PictureForm exporter=status choices drawn>
                    <TextArea label="Headline" rows=2 most=CAPTION_CHARS control=text />
                </PictureForm>
                {status.view()}
            </div>
        }
    };
    Effect::new(move || match node.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        <Button label="Picture…" on_click=move || is_open.set(true) />
        <dialog node_ref=node aria-label="Picture" on:close=move |_| is_open.set(false)>
            <Show when=move || is_open.get()>{body()}</Show>
        </dialog>
    }
}
