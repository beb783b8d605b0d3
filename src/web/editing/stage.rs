//! An editor's canvas, and every way of moving its view.

use leptos::prelude::*;
use web_sys::{Event, PointerEvent, TouchEvent, WheelEvent};

use super::EditorHandle;
use crate::common::picture::{Camera, Picture};
use crate::editor::{Document, Editor};
use crate::web::ui::*;

/// Browsers report a wheel's notch as anything from 3 lines to 120 px. Capping it at this makes a
/// notch the same in all.
const NOTCH: f64 = 25.0;

/// The canvas, which passes pointers and the wheel to the editor.
#[component]
pub fn EditorCanvas<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
    /// Its name for screen readers.
    #[prop(into)]
    label: Signal<String>,
    /// Draws it, and runs again whenever anything that it reads has changed.
    #[prop(into)]
    draw: Callback<(Camera,), Picture>,
    /// Holds the item that a mouse is over.
    under_mouse: RwSignal<Option<D::Item>>,
    /// The class that sets the cursor, in place of the usual one.
    #[prop(optional, into)]
    cursor: Signal<Option<&'static str>>,
) -> impl IntoView {
    let view = editor.watch(|editor| editor.view.area);
    let surface = Surface::new(view.into(), move |camera| draw.run((camera,)));
    Effect::new(move || editor.update(|editor| editor.viewport = surface.viewport.get()));
    let point_at = move |item| {
        if under_mouse.get_untracked() != item {
            under_mouse.set(item);
        }
    };
    let press = move |event: PointerEvent| {
        // A number that is still being typed belongs to what is selected now, and leaving its field
        // commits it.
        if let Some(field) = dom::find("input:focus") {
            let _ = field.blur();
        }
        if event.button() <= 1 {
            surface.capture(&event);
            editor.update(|editor| editor.press(surface.pointer(&event)));
        }
    };
    let slide = move |event: PointerEvent| match surface.pointer(&event) {
        pointer if editor.peek(Editor::is_in_gesture) => {
            editor.update(|editor| editor.slide(pointer))
        }
        pointer if pointer.is_touch => point_at(None),
        pointer => point_at(editor.peek(|editor| editor.item_at(pointer))),
    };
    let hold_page = move |event: TouchEvent| {
        if editor.peek(Editor::holds_page) && event.cancelable() {
            event.prevent_default();
        }
    };
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let pixels = event.delta_y()
                * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
            let factor = (-pixels.abs().min(NOTCH).copysign(pixels) / 100.0).exp();
            editor.update(|editor| editor.zoom(factor, Some(surface.locate(&event))));
        }
    };
    // Safari reports a trackpad's pinch in events of its own, and not as Ctrl and the wheel.
    let last_scale = StoredValue::new(1.0);
    let pinch = move |event: Event| {
        event.prevent_default();
        let scale = dom::property(&event, "scale").as_f64().unwrap_or(1.0);
        if event.type_() == "gesturechange" && !editor.peek(Editor::is_in_gesture) {
            editor.update(|editor| editor.zoom(scale / last_scale.get_value(), None));
        }
        last_scale.set_value(scale);
    };
    view! {
        <canvas
            node_ref=surface.node
            tabindex="0"
            role="application"
            aria-label=label
            class=move || cursor.get().or(under_mouse.get().map(|_| "grab"))
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=move |_| editor.update(Editor::release)
            on:pointercancel=move |_| _ = editor.update(Editor::abandon_gesture)
            on:pointerleave=move |_| point_at(None)
            on:touchstart=hold_page
            on:touchmove=hold_page
            on:wheel=wheel
            on:gesturestart=pinch
            on:gesturechange=pinch
        ></canvas>
    }
}

/// The buttons that zoom the canvas.
#[component]
pub fn ZoomButtons<D: Document>(
    /// The page's editor.
    editor: EditorHandle<D>,
) -> impl IntoView {
    view! {
        <div class="zoom">
            <IconButton
                label="Zoom out"
                icon=Glyph::MINUS
                repeats=true
                on_click=editor.does(Editor::zoom_out)
            />
            <IconButton
                label="Zoom in"
                icon=Glyph::PLUS
                repeats=true
                on_click=editor.does(Editor::zoom_in)
            />
            <IconButton label="Fit" icon=Glyph::FIT on_click=editor.does(Editor::fit) />
        </div>
    }
}
