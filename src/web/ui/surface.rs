//! A canvas that stays sharp as its size and the device's pixel ratio change.

use gloo_events::EventListener;
use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlCanvasElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver};

use super::canvas::paint;
use super::dom::property;
use crate::common::picture::{Camera, Picture, Px, ViewArea, Viewport};
use crate::interaction::{Key, Pointer};

#[derive(Clone, Copy)]
pub struct Surface {
    pub node: NodeRef<Canvas>,
    /// Nothing until the canvas is on the page.
    pub viewport: RwSignal<Option<Viewport>>,
    view: Signal<ViewArea>,
}

/// Watches a canvas's size for as long as it is kept.
struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
    _ratio: Option<EventListener>,
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Surface {
    /// Shows `view`, and draws again whenever anything that `draw` reads has changed.
    pub fn new(
        view: Signal<ViewArea>,
        draw: impl Fn(Camera) -> Picture + Send + Sync + 'static,
    ) -> Self {
        let surface = Self { node: NodeRef::new(), viewport: RwSignal::new(None), view };
        let ratio = Memo::new(move |_| surface.viewport.get().map(|viewport| viewport.ratio));
        Effect::new(move |_: Option<Option<SizeWatcher>>| {
            surface
                .watch(&surface.node.get()?, ratio.get().unwrap_or(window().device_pixel_ratio()))
        });
        // An effect that reads two memos misses a change to the second if the first is made from it
        // and stays the same. A memo does not.
        let drawn = move |_: Option<&_>| surface.camera().map(|camera| (camera, draw(camera)));
        let drawn = Memo::new_with_compare(drawn, |_, _| true);
        Effect::new(move || {
            if let Some((canvas, (camera, picture))) = surface.node.get().zip(drawn.read().as_ref())
            {
                paint(&canvas, picture);
                // For tests that point at a place in the scene: the scale, and where (0, 0) is.
                let [scale, x, y] =
                    [camera.scale, camera.origin.x, camera.origin.y].map(Into::into);
                let numbers = Array::of3(&scale, &x, &y);
                let _ = canvas.set_attribute("data-camera", &String::from(numbers.join(" ")));
            }
        });
        surface
    }

    fn watch(self, canvas: &HtmlCanvasElement, ratio: f64) -> Option<SizeWatcher> {
        let callback = Closure::<dyn Fn()>::new(move || self.measure());
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(canvas);
        self.measure();
        // A media query reports only leaving the ratio that it names, so each ratio gets a new one.
        let ratio = String::from(Array::of1(&ratio.into()).join(""));
        let query = window().match_media(&format!("(resolution: {ratio}dppx)")).ok()?;
        let listener =
            query.map(|query| EventListener::new(&query, "change", move |_| self.measure()));
        Some(SizeWatcher { observer, _callback: callback, _ratio: listener })
    }

    fn measure(self) {
        let Some(Some(canvas)) = self.node.try_get_untracked() else { return };
        let frame = canvas.get_bounding_client_rect();
        let ratio = window().device_pixel_ratio();
        let [width, height] =
            [frame.width(), frame.height()].map(|length| (length * ratio).round() / ratio);
        let viewport = (width >= 1.0 && height >= 1.0).then_some(Viewport { width, height, ratio });
        if self.viewport.get_untracked() != viewport {
            self.viewport.set(viewport);
        }
    }

    pub fn camera(self) -> Option<Camera> {
        self.viewport.get().map(|viewport| Camera::new(self.view.get(), viewport))
    }

    /// Where an event is on the canvas.
    pub fn locate(self, event: &MouseEvent) -> Px {
        let Some(canvas) = self.node.get_untracked() else { return Px::default() };
        let frame = canvas.get_bounding_client_rect();
        // web-sys rounds these to whole pixels, which is coarser than a map pixel when zoomed out.
        let exact = |name| property(event, name).as_f64().unwrap_or(0.0);
        Px::new(exact("clientX") - frame.left(), exact("clientY") - frame.top())
    }

    pub fn pointer(self, event: &PointerEvent) -> Pointer {
        Pointer {
            id: event.pointer_id(),
            at: self.locate(event),
            is_touch: event.pointer_type() == "touch",
            is_extra: !event.is_primary(),
            is_middle_button: event.button() == 1,
            shift: event.shift_key(),
            alt: event.alt_key(),
        }
    }

    /// Keeps a pointer's events coming when it leaves the canvas.
    pub fn capture(self, event: &PointerEvent) {
        if let Some(canvas) = self.node.get_untracked() {
            let _ = canvas.set_pointer_capture(event.pointer_id());
        }
    }
}

/// A key with Alt has no name, since that is the browser's. So has the event that a browser sends
/// when it fills in a form.
pub fn key_of(event: &KeyboardEvent) -> Key {
    let name = if event.alt_key() { None } else { property(event, "key").as_string() };
    Key {
        name: name.unwrap_or_default().to_ascii_lowercase(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        repeats: event.repeat(),
    }
}
