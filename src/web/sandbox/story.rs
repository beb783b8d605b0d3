//! A story's slides: stepping through them, writing them, and seeing two side by side.

use std::sync::Arc;

use leptos::prelude::*;

use super::Sandbox;
use crate::common::limits;
use crate::editor::Editor;
use crate::editor::sandbox::{Edit, Field};
use crate::maple::Answer;
use crate::maple::diagram::{DrawOptions, story_framing};
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// The slide's caption and the way to the others. It is left out of a scene that is no story.
#[component]
pub fn StoryBar() -> impl IntoView {
    let editor = Sandbox::get();
    let place = editor.watch(|editor| (editor.scene().slide(), editor.scene().slides.len()));
    let is_read_only = editor.watch(Editor::is_read_only);
    let caption = editor.watch(|editor| editor.scene().caption().to_owned());
    let go = move |slide| editor.update(|editor| editor.show_slide(slide));
    let number = move |slide: usize| {
        view! {
            <Button
                label=(slide + 1).to_string()
                class="small"
                pressed=move || place.get().0 == slide
                on_click=move || go(slide)
            />
        }
    };
    let writing = move || {
        view! {
            <TextField
                label="Caption"
                most=limits::CAPTION_CHARS
                control=editor.control(Field::Caption)
            />
            <Button
                label="Add a slide"
                class="small"
                on_click=move || editor.edit(Edit::AddSlide)
            />
            <Button
                label="Move earlier"
                class="small"
                disabled=move || place.get().0 == 0
                on_click=move || editor.edit(Edit::SlideEarlier)
            />
            <Button
                label="Delete slide"
                class="small"
                on_click=move || editor.edit(Edit::DeleteSlide)
            />
        }
    };
    view! {
        <Show when=move || { place.get().1 > 0 }>
            <div class="story">
                <div class="slides" role="group" aria-label="Slides">
                    <For each=move || 0..place.get().1 key=|slide| *slide children=number />
                </div>
                <Button
                    label="Next"
                    class="small"
                    repeats=true
                    disabled=move || { place.get().0 + 1 >= place.get().1 }
                    on_click=move || go(place.get().0 + 1)
                />
                <Button
                    label="Side by side"
                    class="small"
                    disabled=move || { place.get().1 < 2 }
                    on_click=editor.opens(Dialog::SideBySide)
                />
                <Show when=move || is_read_only.get() fallback=writing>
                    <p aria-live="polite">{caption}</p>
                </Show>
            </div>
        </Show>
    }
}

/// The body of the dialog that shows two slides at one scale.
#[component]
pub fn SideBySide() -> impl IntoView {
    let (story, simple, backdrop) = Sandbox::get()
        .peek(|editor| (editor.settled.clone(), editor.tools.is_simple, editor.shows_bitmap()));
    let count = story.scenario.slide_count();
    let view = story_framing(&story);
    let first = story.scenario.slide().min(count.saturating_sub(2));
    let side = move |slide: usize, label: &'static str| {
        let chosen = RwSignal::new(slide);
        let story = story.clone();
        let choices: Vec<_> =
            (0..count).map(|slide| Choice::new(slide, format!("Slide {}", slide + 1))).collect();
        let run = move |_: Option<&_>| {
            Answer::new(story.scenario.at_slide(chosen.get()))
                .map_or_else(|_| story.clone(), Arc::new)
        };
        let answer: Signal<Arc<Answer>> = Memo::new_with_compare(run, |_, _| true).into();
        view! {
            <div>
                <SelectField label control=chosen choices />
                <Figure
                    answer
                    view
                    options=DrawOptions {
                        simple,
                        backdrop,
                        ..DrawOptions::default()
                    }
                />
                <Paragraph class="" text=move || answer.get().scenario.caption().to_owned() />
                <Headline answer />
            </div>
        }
    };
    view! {
        <div class="two-slides">
            {side(first, "First")}{side((first + 1).min(count - 1), "Second")}
        </div>
    }
}
