//! Playing, stepping and scrubbing.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{Dialog, Lab};
use crate::lab::timeline::{Bar, Track};
use crate::web::ui::*;

const TICKS_A_SECOND: f64 = 60.0;
/// Milliseconds between looks at the clock: under half a tick, so that none is skipped at full speed.
const GLANCE: u32 = 8;
const RATES: [(u32, &str); 4] = [(10, "⅒ speed"), (25, "¼ speed"), (50, "½ speed"), (100, "Full speed")];

impl Lab {
    pub fn step(self, by: i32) {
        self.go_to(self.tick.get_untracked().saturating_add_signed(by));
    }

    pub fn play_or_pause(self) {
        self.playing.update(|playing| *playing = !*playing);
    }
}

/// It goes round until it is paused. The tick comes from the clock, so a slow screen drops ticks and keeps the pace.
pub fn keep_playing(lab: Lab) {
    Effect::new(move |_: Option<Option<Interval>>| {
        let rate = f64::from(lab.rate.read().parse::<u32>().unwrap_or(100)) / 100.0;
        let (began, first) = (js_sys::Date::now(), lab.tick.get_untracked());
        let advance = move || {
            let played = ((js_sys::Date::now() - began) / 1000.0 * TICKS_A_SECOND * rate) as u32;
            let tick = first.saturating_add(played) % (lab.last_tick() + 1);
            if lab.playing.get_untracked() && tick != lab.tick.get_untracked() {
                lab.tick.set(tick);
            }
        };
        lab.playing.get().then(|| Interval::new(GLANCE, advance))
    });
}

/// Integers only, which keeps float formatting out of the download.
fn percent(ticks: i64, length: i64) -> String {
    let hundredths = ticks * 10_000 / length;
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

fn placed(class: String, from: i64, until: i64, length: i64, text: String) -> AnyView {
    view! { <span class=class title=text.clone() style:left=percent(from, length) style:width=percent(until - from, length)>{text.clone()}</span> }.into_any()
}

fn lane(track: &Track, length: i64) -> AnyView {
    let bar = |bar: &Bar| placed(format!("bar {}", bar.kind), bar.span.from, bar.span.until, length, bar.text.clone());
    group(if track.leads { "lane leads" } else { "lane" }, track.bars.iter().map(bar).collect())
}

fn ruler(length: i64) -> AnyView {
    let step = [5, 10, 20, 50, 100].into_iter().find(|step| length / step <= 12).unwrap_or(200);
    let marks = (0..length - step / 3)
        .step_by(step as usize)
        .map(|tick| placed("mark".into(), tick, (tick + step).min(length), length, tick.to_string()));
    group("lane ruler", marks.collect())
}

fn tracks(lab: Lab) -> AnyView {
    let (tracks, length) = (Memo::new(move |_| lab.replay.read().timeline()), Memo::new(move |_| i64::from(lab.last_tick()) + 1));
    let scrub = move |event: &PointerEvent| {
        let Some(lanes) = event.current_target().map(wasm_bindgen::JsCast::unchecked_into::<Element>) else { return };
        if event.type_() == "pointerdown" && event.button() == 0 {
            let _ = lanes.set_pointer_capture(event.pointer_id());
        }
        if lanes.has_pointer_capture(event.pointer_id()) {
            let frame = lanes.get_bounding_client_rect();
            lab.go_to(((f64::from(event.client_x()) - frame.left()) / frame.width() * length.get_untracked() as f64) as u32);
        }
    };
    let key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -1,
            "ArrowRight" | "ArrowUp" => 1,
            "PageDown" => -10,
            "PageUp" => 10,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        lab.step(by);
    };
    let labels = move || {
        tracks
            .read()
            .iter()
            .map(|track| paragraph(if track.leads { "leads" } else { "" }, track.label.clone()))
            .collect::<Vec<_>>()
            .into_any()
    };
    let lanes = move || {
        [ruler(length.get())]
            .into_iter()
            .chain(tracks.read().iter().map(|track| lane(track, length.get())))
            .collect::<Vec<_>>()
            .into_any()
    };
    view! {
        <div class="tracks">
            <div class="labels" aria-hidden="true">{dynamic(labels)}</div>
            <div
                class="lanes"
                role="slider"
                tabindex="0"
                aria-label="Tick"
                aria-valuemin="0"
                aria-valuemax=move || lab.last_tick().to_string()
                aria-valuenow=move || lab.tick.get().to_string()
                on:pointerdown=move |event| scrub(&event)
                on:pointermove=move |event| scrub(&event)
                on:keydown=key
            >
                {dynamic(lanes)}
                <span class="playhead" style:left=move || percent(lab.tick.get().into(), length.get()) style:width=move || percent(1, length.get())></span>
            </div>
        </div>
    }
    .into_any()
}

pub fn view(lab: Lab) -> AnyView {
    let play = view! {
        <button type="button" class="primary play" on:click=move |_| lab.play_or_pause()>
            {dynamic(move || icon(if lab.playing.get() { Icon::PAUSE } else { Icon::PLAY }))}
            {live_text(move || if lab.playing.get() { "Pause" } else { "Play" }.into())}
        </button>
    };
    let transport = vec![
        play.into_any(),
        Button::new("Step back", move || lab.step(-1)).icon(Icon::BACK).class("bare").view(),
        Button::new("Step forward", move || lab.step(1)).icon(Icon::FORWARD).class("bare").view(),
        group("clock", vec![live_text(move || format!("Tick {}", lab.tick.get()))]),
        select("Playback speed", get(|| RATES.map(|(rate, name)| Choice::new(rate, name)).into()), bound(lab.rate)),
        Button::new("Keys", move || lab.dialog.set(Some(Dialog::Keys))).icon(Icon::KEYS).class("bare keys").view(),
    ];
    view! { <section class="timeline" aria-label="Timeline">{group("transport", transport)}{tracks(lab)}</section> }.into_any()
}
