//! The timeline's tracks: a lane of bars for each fighter and each box, and the playhead over them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::settings::Lab;
use super::track_handles::{Handles, percent};
use crate::interaction::slider::SliderPress;
use crate::lab::scene::Span;
use crate::lab::timeline::{Bar, Track};
use crate::web::ui::press_after;

/// Some ticks of a timeline that has `length` of them.
fn stretch(class: String, ticks: Span, text: String, length: i64) -> impl IntoView {
    view! {
        <span
            class=class
            title=text.clone()
            style:left=percent(ticks.from, length)
            style:width=percent(ticks.length(), length)
        >
            {text.clone()}
        </span>
    }
}

fn ruler(length: i64) -> impl IntoView {
    let step = [5, 10, 20, 50, 100].into_iter().find(|step| length / step <= 12).unwrap_or(200);
    let mark = |from: i64| {
        let ticks = Span { from, until: (from + step).min(length) };
        stretch("mark".into(), ticks, from.to_string(), length)
    };
    let marks = (0..length - step / 3).step_by(step as usize).map(mark).collect_view();
    view! { <div class="lane ruler">{marks}</div> }
}

fn lane(track: Track, length: i64) -> impl IntoView {
    let bar = |bar: Bar| stretch(format!("bar {}", bar.kind), bar.span, bar.text, length);
    let bars = track.bars.into_iter().map(bar).collect_view();
    view! {
        <div class="lane" class:leads=track.leads>
            {bars}
        </div>
    }
}

/// The lanes, which scrub the scene when they are pressed.
#[component]
pub fn Tracks(
    /// Where the playhead is.
    tick: Memo<u32>,
) -> impl IntoView {
    let editor = Lab::get();
    let posed = editor.watch(|editor| editor.posed());
    let tracks = Memo::new(move |_| editor.shown.get().timeline(posed.get()));
    let is_editing = editor.watch(|editor| !editor.is_read_only());
    // It does not shrink during a drag, which would move what is held from under the pointer.
    let length = Memo::new(move |_| {
        i64::from(editor.shown.get().last_tick().max(editor.settled.get().last_tick())) + 1
    });
    let press = StoredValue::new(SliderPress::default());
    let scrub = move |event: PointerEvent| {
        press.set_value(press_after(press.get_value(), &event));
        let Some(lanes) = event.current_target().map(JsCast::unchecked_into::<Element>) else {
            return;
        };
        if event.type_() == "pointerdown" && event.button() == 0 {
            let _ = lanes.set_pointer_capture(event.pointer_id());
        }
        if lanes.has_pointer_capture(event.pointer_id())
            && press.get_value() == SliderPress::Setting
        {
            let bounds = lanes.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            let tick = (share * length.get() as f64) as u32;
            editor.update(|editor| editor.go_to(tick));
        }
    };
    let key = move |event: KeyboardEvent| {
        let ticks = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -1,
            "ArrowRight" | "ArrowUp" => 1,
            "PageDown" => -10,
            "PageUp" => 10,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        editor.update(|editor| editor.step_by(ticks));
    };
    let label = |track: Track| view! { <p class:leads=track.leads>{track.label}</p> };
    view! {
        <div class="tracks">
            <div class="labels" aria-hidden="true">
                {move || tracks.get().into_iter().map(label).collect_view()}
            </div>
            <div
                class="lanes"
                role="slider"
                tabindex="0"
                aria-label="Tick"
                aria-valuemin="0"
                aria-valuemax=move || length.get() - 1
                aria-valuenow=tick
                on:pointerdown=scrub
                on:pointermove=scrub
                on:pointerup=scrub
                on:keydown=key
            >
                {move || ruler(length.get())}
                {move || {
                    tracks.get().into_iter().map(|track| lane(track, length.get())).collect_view()
                }}
                <span
                    class="playhead"
                    style:left=move || percent(tick.get().into(), length.get())
                    style:width=move || percent(1, length.get())
                ></span>
            </div>
            <Show when=move || is_editing.get()>
                <Handles tracks length />
            </Show>
        </div>
    }
}
