use leptos::html;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::Control;
use crate::common::picture::Px;
use crate::interaction::Change;
use crate::interaction::slider::SliderPress;

/// What a slider's pointer is doing after one more of its events.
pub fn press_after(press: SliderPress, event: &PointerEvent) -> SliderPress {
    let at = Px::new(event.client_x().into(), event.client_y().into());
    match event.type_().as_str() {
        "pointerdown" => SliderPress::new(event.pointer_type() != "mouse", at),
        "pointermove" => press.moved_to(at),
        "pointerup" => press.lifted(),
        // The browser cancels a pointer when it begins to scroll with it.
        _ if press == SliderPress::Setting => press,
        _ => SliderPress::Scrolling,
    }
}

/// A whole number to slide. A swipe that scrolls the page across it changes nothing.
#[component]
pub fn Slider(
    /// Shown above it, with the number.
    #[prop(into)]
    label: Signal<String>,
    /// The value.
    control: Control<u32>,
    /// Its left end.
    least: u32,
    /// Its right end.
    #[prop(into)]
    most: Signal<u32>,
) -> impl IntoView {
    let node = NodeRef::<html::Input>::new();
    let press = StoredValue::new(SliderPress::default());
    // The browser clamps a value to the old maximum, so it is set again when that changes.
    let shown = move || {
        most.track();
        control.get().unwrap_or(least)
    };
    // The browser moves the thumb to a finger at once, before anyone knows what the finger will do.
    let take_value = move || {
        let Some(input) = node.get_untracked() else { return };
        let (value, before) = (input.value_as_number() as u32, untrack(shown));
        match press.get_value() {
            SliderPress::Setting if value != before => control.set(value, Change::Live),
            SliderPress::Scrolling => input.set_value_as_number(before.into()),
            _ => {}
        }
    };
    let follow = move |event: PointerEvent| {
        let before = press.get_value();
        press.set_value(press_after(before, &event));
        if press.get_value() != before {
            take_value();
        }
    };
    let end_touch = move || {
        take_value();
        press.set_value(SliderPress::default());
    };
    view! {
        <label class="field slider">
            <span>{label}" "<b>{shown}</b></span>
            <input
                node_ref=node
                type="range"
                aria-label=label
                min=least
                max=most
                value=untrack(shown)
                prop:value=shown
                on:input=move |_| take_value()
                on:pointerdown=follow
                on:pointermove=follow
                on:pointerup=follow
                on:pointercancel=follow
                on:touchend=move |_| end_touch()
                on:touchcancel=move |_| end_touch()
                on:keydown=move |_| press.set_value(SliderPress::default())
            />
        </label>
    }
}
