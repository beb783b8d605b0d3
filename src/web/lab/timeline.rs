//! Playing, stepping and scrubbing.

use crate::web::editing::KeysButton;
use gloo_timers::callback::Interval;
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::Lab;
use super::handles::Handles;
use crate::lab::timeline::Track;
use crate::web::ui::*;

const TICKS_A_SECOND: f64 = 60.0;
/// Milliseconds between looks at the clock: under half a tick, so that none is skipped at full
/// speed.
const CLOCK_INTERVAL: u32 = 8;
/// In percent of real time.
const RATES: [(u32, &str); 4] =
    [(10, "⅒ speed"), (25, "¼ speed"), (50, "½ speed"), (100, "Full speed")];

/// The play controls, over a track for each fighter and each box.
#[component]
pub fn Timeline() -> impl IntoView {
    let (editor, rate) = (Lab::get(), RwSignal::new(25_u32));
    let (tick, is_playing) =
        (editor.watch(|editor| editor.tools.tick), editor.watch(|editor| editor.tools.is_playing));
    // It goes round until it is paused. The tick comes from the clock, so a slow screen drops ticks
    // and keeps the pace.
    Effect::new(move |_: Option<Option<Interval>>| {
        let ticks_a_second = TICKS_A_SECOND * f64::from(rate.get()) / 100.0;
        let (began, first) = (Date::now(), tick.get_untracked());
        let advance = move || {
            let played = ((Date::now() - began) / 1000.0 * ticks_a_second) as u32;
            let now = first.saturating_add(played) % (editor.shown.get_untracked().last_tick() + 1);
            if is_playing.get_untracked() && now != tick.get_untracked() {
                editor.update(|editor| editor.tools.tick = now);
            }
        };
        is_playing.get().then(|| Interval::new(CLOCK_INTERVAL, advance))
    });
    let step = move |ticks| move || editor.update(|editor| editor.step_by(ticks));
    // It takes further runs, so it waits for a drag to end, and is not shown stale meanwhile.
    let settled =
        Memo::new(move |_| editor.settled.get().scene.advantage().map(|own| own.sentence()));
    let advantage = Signal::derive(move || {
        let is_current = std::sync::Arc::ptr_eq(&editor.shown.get(), &editor.settled.get());
        settled
            .get()
            .map(|sentence| if is_current { sentence } else { "…".into() })
            .unwrap_or_default()
    });
    let rates = Vec::from(RATES.map(|(rate, name)| Choice::new(rate, name)));
    view! {
        <section class="timeline" aria-label="Timeline">
            <div class="transport">
                <button
                    type="button"
                    class="primary play"
                    data-repeats
                    on:click=move |_| editor.update(|editor| editor.tools.is_playing ^= true)
                >
                    {move || {
                        view! {
                            <Icon glyph=if is_playing.get() { Glyph::PAUSE } else { Glyph::PLAY } />
                        }
                    }}
                    {move || if is_playing.get() { "Pause" } else { "Play" }}
                </button>
                <IconButton label="Step back" icon=Glyph::BACK repeats=true on_click=step(-1) />
                <IconButton
                    label="Step forward"
                    icon=Glyph::FORWARD
                    repeats=true
                    on_click=step(1)
                />
                <div class="clock">{move || format!("Tick {}", tick.get())}</div>
                <SelectField label="Playback speed" control=rate choices=rates />
                <KeysButton editor />
            </div>
            <Tracks tick />
            <Paragraph class="advantage" text=advantage />
        </section>
    }
}

pub fn percent(ticks: i64, length: i64) -> String {
    let hundredths = ticks * 10_000 / length;
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

#[component]
fn Tracks(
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
    let scrub = move |event: PointerEvent| {
        let Some(lanes) = event.current_target().map(JsCast::unchecked_into::<Element>) else {
            return;
        };
        if event.type_() == "pointerdown" && event.button() == 0 {
            let _ = lanes.set_pointer_capture(event.pointer_id());
        }
        if lanes.has_pointer_capture(event.pointer_id()) {
            let frame = lanes.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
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
    let span = move |class: String, from: i64, until: i64, text: String| {
        view! {
            <span
                class=class
                title=text.clone()
                style:left=percent(from, length.get())
                style:width=percent(until - from, length.get())
            >
                {text.clone()}
            </span>
        }
    };
    let ruler = move || {
        let length = length.get();
        let step = [5, 10, 20, 50, 100].into_iter().find(|step| length / step <= 12).unwrap_or(200);
        let marks = (0..length - step / 3).step_by(step as usize);
        marks
            .map(|tick| span("mark".into(), tick, (tick + step).min(length), tick.to_string()))
            .collect_view()
    };
    let lane = move |track: Track| {
        let bars = track.bars.into_iter();
        let bars = bars
            .map(|bar| span(format!("bar {}", bar.kind), bar.span.from, bar.span.until, bar.text));
        view! {
            <div class="lane" class:leads=track.leads>
                {bars.collect_view()}
            </div>
        }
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
                on:keydown=key
            >
                <div class="lane ruler">{ruler}</div>
                {move || tracks.get().into_iter().map(lane).collect_view()}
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
