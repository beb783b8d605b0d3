//! The first click of a double click may put something else under the pointer, such as another
//! button, or the canvas that a dialog covered. The second then does nothing.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::document;
use web_sys::Event;

use crate::common::picture::Px;
use crate::web::ui::dom;

/// Milliseconds within which two taps at one place are one slip.
const DOUBLE_TAP: f64 = 300.0;
/// Milliseconds within which two presses are a double click, as most systems have it.
const DOUBLE_CLICK: f64 = 500.0;
/// Screen pixels within which two presses are at one place.
const SAME_PLACE: f64 = 12.0;

/// When and where a button went down.
#[derive(Clone, Copy)]
struct Press {
    time: f64,
    at: Px,
    is_on_canvas: bool,
}

impl Press {
    fn of(event: &Event) -> Self {
        Self {
            time: event.time_stamp(),
            at: Px::new(number(event, "clientX"), number(event, "clientY")),
            is_on_canvas: dom::closest(event, "canvas").is_some(),
        }
    }

    fn repeats(self, first: Self, within: f64) -> bool {
        self.time - first.time < within && self.at.distance(first.at) < SAME_PLACE
    }
}

fn number(event: &Event, name: &str) -> f64 {
    dom::property(event, name).as_f64().unwrap_or(0.0)
}

pub fn ignore_second_clicks() {
    ignore("click", |event, first, second| {
        let count = number(event, "detail");
        // Safari on a phone counts every tap as a first.
        let is_double_tap =
            count == 1.0 && second.repeats(first, DOUBLE_TAP) && dom::is_touch_screen();
        (count > 1.0 || is_double_tap)
            && dom::closest(event, "button, a, dialog").is_some()
            && dom::closest(event, "[data-repeats], label, summary").is_none()
    });
    // The canvas acts on a press, for which no browser gives a count.
    ignore("pointerdown", |_, first, second| {
        second.is_on_canvas && !first.is_on_canvas && second.repeats(first, DOUBLE_CLICK)
    });
}

/// Stops each event of this name that `is_slip` picks out, given the press before it and its own.
fn ignore(name: &'static str, is_slip: fn(&Event, Press, Press) -> bool) {
    let mut last = None;
    let listen = move |event: &Event| {
        let press = Press::of(event);
        if last.replace(press).is_some_and(|first| is_slip(event, first, press)) {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), name, options, listen).forget();
}
