//! Which part of a scene the canvas shows, and every way of zooming it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, WheelEvent};

use crate::diagram::{Camera, Px, Window};
use crate::web::ui::*;

/// One press of a zoom button or key.
const ZOOM_STEP: f64 = 1.4;
/// Screen pixels that an arrow key pans.
const PAN_STEP: f64 = 24.0;
/// Browsers report a wheel's notch as anything from 3 lines to 120 px. Capping it at this makes a notch the same in all.
const NOTCH: f64 = 25.0;
/// Screen pixels that a pointer may wander and still be a click.
pub const CLICK_SLOP: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Lens {
    pub window: RwSignal<Window>,
    /// The user has panned or zoomed, so the view is theirs.
    pub is_chosen: RwSignal<bool>,
    pub camera: RwSignal<Option<Camera>>,
}

impl Lens {
    pub fn new(window: Window) -> Self {
        Self { window: RwSignal::new(window), is_chosen: RwSignal::new(false), camera: RwSignal::new(None) }
    }

    pub fn look_at(self, window: Window) {
        self.window.set(window);
        self.is_chosen.set(true);
    }

    fn shift(self, dx: f64, dy: f64, factor: f64) {
        if let Some(camera) = self.camera.get_untracked() {
            let middle = camera.viewport.frame().centre();
            self.look_at(camera.dragged(middle.moved(dx, dy), middle, factor));
        }
    }

    pub fn zoom_in(self) {
        self.shift(0.0, 0.0, ZOOM_STEP);
    }

    pub fn zoom_out(self) {
        self.shift(0.0, 0.0, 1.0 / ZOOM_STEP);
    }

    /// By this many presses of the arrow keys.
    pub fn pan(self, dx: i32, dy: i32) {
        self.shift(f64::from(dx) * PAN_STEP, f64::from(dy) * PAN_STEP, 1.0);
    }

    /// Follows two fingers from where they were pressed, when the camera was `camera`.
    pub fn pinch(self, camera: Camera, [a, b]: [Px; 2], [to_a, to_b]: [Px; 2]) {
        let spread = to_a.distance(to_b).max(1.0) / a.distance(b).max(1.0);
        self.look_at(camera.dragged(a.towards(b, 0.5), to_a.towards(to_b, 0.5), spread));
    }

    pub fn buttons(self, fit: impl Fn() + Send + Sync + 'static) -> AnyView {
        let buttons = vec![
            Button::new("Zoom out", move || self.zoom_out()).icon(Icon::MINUS).class("bare").view(),
            Button::new("Zoom in", move || self.zoom_in()).icon(Icon::PLUS).class("bare").view(),
            Button::new("Fit", fit).icon(Icon::FIT).class("bare").view(),
        ];
        group("zoom", buttons)
    }

    /// Keeps up with a canvas's size, and zooms on its wheel and trackpad. `is_idle` is false while a pointer is down.
    pub fn follow(self, surface: Surface, is_idle: impl Fn() -> bool + Copy + 'static) {
        Effect::new(move || self.camera.set(surface.camera()));
        let wheel = move |event: &Event| {
            let event: &WheelEvent = event.unchecked_ref();
            if let Some(camera) = self.camera.get_untracked().filter(|_| event.ctrl_key() || event.meta_key()) {
                event.prevent_default();
                let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
                let at = surface.locate(event);
                self.look_at(camera.dragged(at, at, (-pixels.abs().min(NOTCH).copysign(pixels) / 100.0).exp()));
            }
        };
        // Safari reports a trackpad's pinch in events of its own, and not as Ctrl and the wheel.
        let last = StoredValue::new(1.0);
        let pinch = move |event: &Event| {
            event.prevent_default();
            let scale = js_sys::Reflect::get(event, &"scale".into()).ok().and_then(|scale| scale.as_f64()).unwrap_or(1.0);
            if is_idle() && event.type_() == "gesturechange" {
                self.shift(0.0, 0.0, scale / last.get_value());
            }
            last.set_value(scale);
        };
        surface.node.on_load(move |canvas| {
            dom::listen(&canvas, "wheel", wheel);
            ["gesturestart", "gesturechange"].into_iter().for_each(|name| dom::listen(&canvas, name, pinch));
        });
    }
}
