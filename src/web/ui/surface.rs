//! A canvas that stays sharp as its size and the device's pixel ratio change.

use gloo_events::EventListener;
use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlCanvasElement, MouseEvent, ResizeObserver};

use super::canvas::paint;
use super::dom::listen;
use crate::diagram::{Camera, Picture, Px, Viewport, Window};

#[derive(Clone, Copy)]
pub struct Surface {
    pub node: NodeRef<Canvas>,
    viewport: RwSignal<Option<Viewport>>,
    window: Signal<Window>,
}

/// Watches for as long as it is kept.
struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
    _ratio: Option<EventListener>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Surface {
    /// Shows `window`, and draws again whenever anything that `draw` reads has changed.
    pub fn new(window: Signal<Window>, draw: Box<dyn Fn(Camera) -> Picture>) -> Self {
        let surface = Self { node: NodeRef::new(), viewport: RwSignal::new(None), window };
        let ratio = Memo::new(move |_| surface.viewport.get().map(|viewport| viewport.ratio));
        Effect::new(move |_: Option<Option<Watch>>| {
            surface.watch(&surface.node.get()?, ratio.get().unwrap_or_else(|| leptos::prelude::window().device_pixel_ratio()))
        });
        Effect::new(move || {
            if let Some((canvas, camera)) = surface.node.get().zip(surface.camera()) {
                paint(&canvas, &draw(camera), camera.viewport.ratio);
                // For scripts and tests that point at a place on the map: the scale, and where (0, 0) is.
                let numbers: js_sys::Array =
                    [camera.scale, camera.origin.x, camera.origin.y].into_iter().map(JsValue::from).collect();
                let _ = canvas.set_attribute("data-camera", &String::from(numbers.join(" ")));
            }
        });
        surface
    }

    fn watch(self, canvas: &HtmlCanvasElement, ratio: f64) -> Option<Watch> {
        let callback = Closure::<dyn Fn()>::new(move || self.measure());
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(canvas);
        // A media query reports only leaving the ratio that it names, so each new ratio gets a new one.
        let ratio = String::from(js_sys::Array::of1(&ratio.into()).join(""));
        let query = window().match_media(&format!("(resolution: {ratio}dppx)")).ok()?;
        self.measure();
        Some(Watch {
            observer,
            _callback: callback,
            _ratio: query.map(|query| EventListener::new(&query, "change", move |_| self.measure())),
        })
    }

    fn measure(self) {
        let Some(Some(canvas)) = self.node.try_get_untracked() else { return };
        let (frame, ratio) = (canvas.get_bounding_client_rect(), window().device_pixel_ratio());
        let [width, height] = [frame.width(), frame.height()].map(|length| (length * ratio).round() / ratio);
        let viewport = (width >= 1.0 && height >= 1.0).then_some(Viewport { width, height, ratio });
        if self.viewport.get_untracked() != viewport {
            self.viewport.set(viewport);
        }
    }

    /// Nothing until the canvas is on the page.
    pub fn camera(self) -> Option<Camera> {
        self.viewport.get().map(|viewport| Camera::new(self.window.get(), viewport))
    }

    /// Where a pointer is on the canvas.
    pub fn locate(self, event: &MouseEvent) -> Px {
        let corner = self
            .node
            .get_untracked()
            .map(|canvas| canvas.get_bounding_client_rect())
            .map_or((0.0, 0.0), |frame| (frame.left(), frame.top()));
        // web-sys rounds these to whole pixels, which is coarser than a map pixel when zoomed out.
        let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or(0.0);
        Px::new(exact("clientX") - corner.0, exact("clientY") - corner.1)
    }

    /// Keeps a pointer's events coming when it leaves the canvas.
    pub fn capture(self, event: &web_sys::PointerEvent) {
        if let Some(canvas) = self.node.get_untracked() {
            let _ = canvas.set_pointer_capture(event.pointer_id());
        }
    }

    /// Keeps the page from scrolling while `holds_page`, and offers Escape to `abandon`, which says whether it took it.
    pub fn guard_gestures(self, holds_page: impl Fn() -> bool + Copy + 'static, abandon: impl Fn() -> bool + 'static) {
        let hold = move |event: &Event| {
            if holds_page() && event.cancelable() {
                event.prevent_default();
            }
        };
        let escape = move |event: &Event| {
            if event.dyn_ref::<web_sys::KeyboardEvent>().is_some_and(|event| event.key() == "Escape") && abandon() {
                event.stop_propagation();
            }
        };
        self.node.on_load(move |canvas| {
            ["touchstart", "touchmove"].into_iter().for_each(|name| listen(&canvas, name, hold));
            listen(&canvas, "keydown", escape);
        });
    }

    /// Screen pixels by which a pointer may miss. A finger is less exact than a mouse.
    pub fn slop(event: &web_sys::PointerEvent) -> f64 {
        if event.pointer_type() == "touch" { 12.0 } else { 5.0 }
    }

    /// Map pixels within which a drag snaps: a steady distance on screen.
    pub fn snap_reach(camera: Camera) -> i32 {
        (12.0 / camera.scale).max(3.0) as i32
    }

    /// The move that an arrow key asks for: 1 px, or 10 with Shift.
    pub fn nudge(event: &web_sys::KeyboardEvent) -> Option<(i32, i32)> {
        let step = if event.shift_key() { 10 } else { 1 };
        let moves = [("ArrowLeft", (-step, 0)), ("ArrowRight", (step, 0)), ("ArrowUp", (0, -step)), ("ArrowDown", (0, step))];
        moves.into_iter().find(|(key, _)| event.key() == *key).map(|(_, by)| by)
    }
}
