use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::{Button, dom};
use crate::interaction::playback::{FRAME, after, at_frame};
use crate::maple::targeting::Step;

/// Plays the four steps. For someone who asks for less motion, each press shows the next.
#[component]
pub fn PlayButton(
    /// The step that is shown.
    #[prop(into)]
    step: Signal<Step>,
    /// Shows a step, with this percent of it still to come.
    #[prop(into)]
    on_frame: Callback<(Step, u8)>,
) -> impl IntoView {
    let (is_playing, is_still) =
        (RwSignal::new(false), dom::IN_BROWSER && dom::matches("(prefers-reduced-motion: reduce)"));
    let timer = StoredValue::new_local(None::<Interval>);
    let stop = move || {
        is_playing.try_set(false);
        on_frame.try_run((Step::Terrain, 0));
    };
    let press = move || {
        if is_still {
            on_frame.run((after(step.get()), 0));
        } else if is_playing.get() {
            stop();
        } else {
            is_playing.set(true);
        }
    };
    Effect::new(move || {
        let mut frames = (0..).map(at_frame);
        let tick =
            move || frames.next().flatten().map_or_else(stop, |frame| _ = on_frame.try_run(frame));
        timer.set_value(is_playing.get().then(|| Interval::new(FRAME, tick)));
    });
    on_cleanup(move || {
        if is_playing.try_get_untracked() == Some(true) {
            stop();
        }
    });
    let label = move || {
        String::from(if is_still {
            "Next step"
        } else if is_playing.get() {
            "Stop"
        } else {
            "Play the steps"
        })
    };
    view! { <Button label class="small play" repeats=is_still on_click=press /> }
}
