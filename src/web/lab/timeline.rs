//! Playing, stepping and scrubbing.

use gloo_timers::callback::Interval;
use js_sys::Date;
use leptos::prelude::*;

use super::settings::Lab;
use super::tracks::Tracks;
use crate::lab::scene::TICKS_A_SECOND;
use crate::web::editing::KeysButton;
use crate::web::ui::*;

/// Milliseconds between looks at the clock: under half a tick, so that none is skipped at full
/// speed.
const CLOCK_INTERVAL: u32 = 8;
/// In percent of real time.
const RATES: [(u32, &str); 4] =
    [(10, "⅒ speed"), (25, "¼ speed"), (50, "½ speed"), (100, "Full speed")];

/// The play controls, over a track for each fighter and each box.
#[component]
pub fn Timeline() -> impl IntoView {
    let editor = Lab::get();
    let rate = RwSignal::new(25_u32);
    let tick = editor.watch(|editor| editor.tools.tick);
    let is_playing = editor.watch(|editor| editor.tools.is_playing);
    // It goes round until it is paused. The tick comes from the clock, so a slow screen drops ticks
    // and keeps the pace.
    Effect::new(move |_: Option<Option<Interval>>| {
        let ticks_a_second = TICKS_A_SECOND as f64 * f64::from(rate.get()) / 100.0;
        let began = Date::now();
        let first = tick.get_untracked();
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
        </section>
    }
}
