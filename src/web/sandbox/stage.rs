//! The canvas, and what floats over it.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, TouchEvent, WheelEvent};

use super::gesture::Pointers;
use super::{Sandbox, notices, overview};
use crate::diagram::{Look, draw};
use crate::editor::Tool;
use crate::web::ui::*;
use crate::words;

/// One press of a zoom button or key.
pub const ZOOM_STEP: f64 = 1.4;
/// Browsers report a wheel's notch as anything from 3 lines to 120 px. Capping it at this makes a notch the same in all.
const NOTCH: f64 = 25.0;

impl Sandbox {
    /// What the canvas shows, less the selection. Exports use it too.
    pub fn look(self) -> Look {
        Look {
            step: self.step(),
            other_reading: !self.overlay.read().is_empty(),
            spots: self.found_spots.get(),
            ..Look::default()
        }
    }
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let marquee = RwSignal::new(None);
    let paint = move |camera| {
        let look =
            Look { selected: sandbox.selection.get(), hovered: sandbox.hovered.get(), marquee: marquee.get(), ..sandbox.look() };
        draw(&sandbox.answer.get(), &look, camera)
    };
    let surface = Surface::new(sandbox.window.into(), Box::new(paint));
    let pointers = Pointers::new(sandbox, surface, marquee);
    Effect::new(move || sandbox.camera.set(surface.camera()));
    surface.node.on_load(move |canvas| follow_safari_pinch(&canvas, sandbox, pointers));

    let wheel = move |event: WheelEvent| {
        if let Some(camera) = surface.camera().filter(|_| event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
            let at = surface.locate(&event);
            sandbox.look_at(camera.dragged(at, at, (-pixels.abs().min(NOTCH).copysign(pixels) / 100.0).exp()));
        }
    };
    let hold_page = move |event: TouchEvent| {
        if pointers.holds_page() && event.cancelable() {
            event.prevent_default();
        }
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && pointers.abandon() {
            event.stop_propagation();
        }
    };
    let cursor = move || match sandbox.tool.get() {
        Tool::Pan => "pan",
        Tool::Select if pointers.over_item.get() => "grab",
        Tool::Select => "",
        _ => "aim",
    };
    let label = Memo::new(move |_| {
        let title = words::attack_title(&sandbox.settled.get().loadout());
        format!(
            "Scene: {title}. The table of verdicts says what it shows. N selects the next thing, arrow keys move it, and ? lists every key."
        )
    });
    let zoom = vec![
        Button::new("Zoom out", move || sandbox.zoom(1.0 / ZOOM_STEP)).icon(Icon::MINUS).class("bare").view(),
        Button::new("Zoom in", move || sandbox.zoom(ZOOM_STEP)).icon(Icon::PLUS).class("bare").view(),
        Button::new("Fit", move || sandbox.fit()).icon(Icon::FIT).class("bare").view(),
    ];
    view! {
        <div class="stage">
            <canvas
                node_ref=surface.node
                tabindex="0"
                role="application"
                aria-label=move || label.get()
                class=cursor
                on:pointerdown=move |event| pointers.press(&event)
                on:pointermove=move |event| pointers.slide(&event)
                on:pointerup=move |event| pointers.release(&event)
                on:pointercancel=move |_| pointers.cancel()
                on:pointerleave=move |_| sandbox.hover(None)
                on:touchstart=hold_page
                on:touchmove=hold_page
                on:wheel=wheel
                on:keydown=escape
            ></canvas>
            {overview::view(sandbox)}
            {group("strip", vec![legend(), group("zoom", zoom)])}
            {when(move || sandbox.dialog.get().is_none(), move || notices::view(sandbox))}
        </div>
    }
    .into_any()
}

/// Safari reports a trackpad's pinch in events of its own, and not as Ctrl and the wheel.
fn follow_safari_pinch(canvas: &web_sys::EventTarget, sandbox: Sandbox, pointers: Pointers) {
    let last = StoredValue::new(1.0);
    let follow = move |event: &Event| {
        event.prevent_default();
        let scale = js_sys::Reflect::get(event, &"scale".into()).ok().and_then(|scale| scale.as_f64()).unwrap_or(1.0);
        if pointers.is_idle() && event.type_() == "gesturechange" {
            sandbox.zoom(scale / last.get_value());
        }
        last.set_value(scale);
    };
    ["gesturestart", "gesturechange"].into_iter().for_each(|name| dom::listen(canvas, name, follow));
}
