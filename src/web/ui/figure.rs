//! A diagram in a page: SVG as the generator writes it, and a canvas once the browser takes over.

use std::sync::Arc;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, TouchEvent};

use super::dom::IN_BROWSER;
use super::{Surface, address, key_of};
use crate::common::picture::{Camera, ViewArea, Viewport};
use crate::interaction::figure::{FigureInput, keeping_in_view};
use crate::maple::diagram::{DrawOptions, draw};
use crate::maple::{Answer, Scenario, words};

/// A diagram of one answer.
#[component]
pub fn Figure(
    /// What it shows.
    answer: Signal<Arc<Answer>>,
    /// The part of the map that it shows.
    #[prop(into)]
    view: Signal<ViewArea>,
    /// What else it shows.
    #[prop(optional, into)]
    options: Signal<DrawOptions>,
    /// Takes the scenario after a drag or a nudge. Without it, nothing moves.
    #[prop(optional, into)]
    on_move: Option<Callback<(Scenario,)>>,
    /// The player and the walls move too, and not only monsters and mesos.
    #[prop(optional)]
    all_move: bool,
) -> impl IntoView {
    let description = Signal::derive(move || {
        if options.read().overlays_only {
            return "Diagram of the chosen attacks, overlaid. The text beside it compares them."
                .into();
        }
        let answer = answer.get();
        let (outcome, cause) = words::headline(&answer);
        format!("Diagram of {}. {outcome} {cause}", words::attack_title(&answer.loadout()))
    });
    let svg = move |width, height| {
        let camera = Camera::new(view.get(), Viewport::fixed(width, height));
        draw(&answer.get(), &options.get(), camera).svg(&description.get())
    };
    let diagram = match on_move {
        // Text cannot scale with an SVG and stay readable, so wide and narrow screens each get one.
        _ if !IN_BROWSER => EitherOf3::A(view! {
            <div class="wide" inner_html=svg(760.0, 380.0)></div>
            <div class="narrow" inner_html=svg(360.0, 270.0)></div>
        }),
        Some(on_move) => EitherOf3::B(
            view! { <MovableCanvas answer view options description on_move all_move /> },
        ),
        None => {
            let surface =
                Surface::new(view, move |camera| draw(&answer.get(), &options.get(), camera));
            EitherOf3::C(
                view! { <canvas node_ref=surface.node role="img" aria-label=description></canvas> },
            )
        }
    };
    view! { <div class="figure">{diagram}</div> }
}

/// The canvas of a [`Figure`] whose parts can be dragged and nudged.
#[component]
fn MovableCanvas(
    /// What it shows.
    answer: Signal<Arc<Answer>>,
    /// The least of the map that it shows.
    view: Signal<ViewArea>,
    /// What else it shows.
    options: Signal<DrawOptions>,
    /// What it shows, for screen readers.
    description: Signal<String>,
    /// Takes the scenario after a drag or a nudge.
    on_move: Callback<(Scenario,)>,
    /// The player and the walls move too, and not only monsters and mesos.
    all_move: bool,
) -> impl IntoView {
    let input = RwSignal::new(FigureInput::new(all_move));
    let current = Memo::new(move |_| input.read().current);
    let shown = RwSignal::new(view.get_untracked());
    let surface = Surface::new(shown.into(), move |camera| {
        let hovered = current.get().and_then(|item| item.monster());
        let selected = current.get().filter(|item| item.monster().is_none()).into_iter().collect();
        draw(&answer.get(), &DrawOptions { hovered, selected, ..options.get() }, camera)
    });
    // The view holds still under a drag.
    let is_holding = Memo::new(move |_| input.read().is_holding());
    Effect::new(move || {
        if !is_holding.get() {
            let fitted = |viewport| keeping_in_view(view.get(), viewport, &answer.get().scenario);
            shown.set(surface.viewport.get().map_or(view.get(), fitted));
        }
    });
    // Handles an event, and passes on any scenario that comes of it.
    let handle = move |event: &dyn Fn(&mut FigureInput, &Answer, Camera) -> Option<Scenario>| {
        let camera = surface.camera()?;
        let moved = event(&mut input.write(), &answer.get(), camera)?;
        on_move.try_run((moved,))
    };
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            surface.capture(&event);
            handle(&|input, answer, camera| {
                input.press(answer, camera, surface.pointer(&event));
                None
            });
        }
    };
    let slide = move |event| {
        _ = handle(&|input, answer, camera| input.slide(answer, camera, surface.pointer(&event)))
    };
    let release = move |_| {
        if input.write().release().is_some() {
            address::flush();
        }
    };
    let key = move |event: KeyboardEvent| {
        if handle(&|input, answer, camera| input.key(answer, camera, &key_of(&event))).is_some() {
            event.prevent_default();
        }
    };
    // A swipe scrolls the page unless it starts on something that moves.
    let hold_page = move |event: TouchEvent| {
        if input.read().is_holding() {
            event.prevent_default();
        }
    };
    let keys = " Arrow keys move a monster, and N picks the next thing to move.";
    view! {
        <canvas
            node_ref=surface.node
            tabindex="0"
            role="application"
            aria-label=move || description.get() + keys
            class:grab=move || current.get().is_some()
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=release
            on:pointercancel=move |_| _ = handle(&|input, _, _| input.release())
            on:pointerleave=move |_| input.write().current = None
            on:touchstart=hold_page
            on:keydown=key
        ></canvas>
    }
}

/// A small picture with no text, beside words that say the same.
#[component]
pub fn Thumbnail(
    /// What it shows.
    answer: Answer,
    /// The part of the map that it shows.
    view: ViewArea,
    /// What else it shows.
    #[prop(optional)]
    options: DrawOptions,
) -> impl IntoView {
    let camera = Camera::new(view, Viewport::fixed(260.0, 116.0));
    let svg = draw(&answer, &DrawOptions { bare: true, ..options }, camera).svg("");
    view! { <span class="thumbnail" inner_html=svg></span> }
}
