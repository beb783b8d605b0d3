//! What can be dragged along the timeline. The handles lie over its bars, and outlast each redrawing
//! of them, so that a drag and the focus are not lost.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::settings::Lab;

use crate::editor::lab::Edit;
use crate::lab::scene::Edge;
use crate::lab::timeline::{Timed, Track};
use crate::web::ui::key_of;

/// Pixels of each end of a handle that resize it, if it is wide enough to have a middle too.
const END: f64 = 12.0;

#[derive(Clone, Copy)]
struct Drag {
    edge: Edge,
    from_tick: i64,
    from_x: f64,
    tick_width: f64,
    /// The tick that was under the pointer, until the pointer has moved to another.
    clicked_tick: Option<u32>,
}

impl Drag {
    /// Takes hold of a handle that covers `span`, on a timeline of `length` ticks.
    fn start(event: &PointerEvent, span: (i64, i64), length: i64, is_key: bool) -> Option<Self> {
        let handle: Element = event.target()?.unchecked_into();
        let _ = handle.set_pointer_capture(event.pointer_id());
        let bounds = handle.get_bounding_client_rect();
        let lane = handle.parent_element()?.get_bounding_client_rect();
        let from_x = f64::from(event.client_x());
        let end = END.min(bounds.width() / 4.0);
        let edge = match from_x {
            x if x < bounds.left() + end => Edge::Start,
            x if x > bounds.right() - end => Edge::End,
            _ => Edge::Whole,
        };
        let tick_width = lane.width() / length as f64;
        let from_tick = if edge == Edge::End && !is_key { span.1 } else { span.0 };
        let clicked_tick = Some(((from_x - lane.left()) / tick_width) as u32);
        Some(Self { edge, from_tick, from_x, tick_width, clicked_tick })
    }
}

/// A number of ticks as a share of the timeline's width, for CSS.
pub fn percent(ticks: i64, length: i64) -> String {
    let hundredths = ticks * 10_000 / length;
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

/// The handles of every track.
#[component]
pub fn Handles(
    /// The timeline's tracks.
    tracks: Memo<Vec<Track>>,
    /// How many ticks it shows.
    length: Memo<i64>,
) -> impl IntoView {
    let lane = move |index: usize| {
        let track = Memo::new(move |_| tracks.read().get(index).cloned());
        let handles = move || {
            track
                .get()
                .into_iter()
                .flat_map(|track| track.handles)
                .map(|(timed, _)| timed)
                .collect::<Vec<_>>()
        };
        view! {
            <div class="lane" class:leads=move || track.get().is_some_and(|track| track.leads)>
                <For each=handles key=|timed| *timed let:timed>
                    <Handle timed track length />
                </For>
            </div>
        }
    };
    view! {
        <div class="handles">
            <For each=move || 0..tracks.read().len() key=|index| *index children=lane />
        </div>
    }
}

#[component]
fn Handle(
    /// What it moves.
    timed: Timed,
    /// The track that it is on.
    track: Memo<Option<Track>>,
    /// How many ticks the timeline shows.
    length: Memo<i64>,
) -> impl IntoView {
    let editor = Lab::get();
    let drag = StoredValue::new(None::<Drag>);
    let is_key = matches!(timed, Timed::KeyFrame { .. });
    let span = Memo::new(move |_| {
        let (_, span) = track.get()?.handles.into_iter().find(|(own, _)| *own == timed)?;
        Some((span.from, span.until.min(length.get())))
    });
    let span = move || span.get().unwrap_or((0, 1));
    let label = move || match (span(), track.get().map(|track| track.label)) {
        ((from, _), _) if is_key => format!("Key frame at {from}"),
        ((from, until), name) => format!("{}, {from} to {until}", name.unwrap_or_default()),
    };
    let press = move |event| drag.set_value(Drag::start(&event, span(), length.get(), is_key));
    let slide = move |event: PointerEvent| {
        let Some(held) = drag.get_value() else { return };
        let by = ((f64::from(event.client_x()) - held.from_x) / held.tick_width).round() as i64;
        if by != 0 {
            drag.set_value(Some(Drag { clicked_tick: None, ..held }));
        }
        let by = editor.peek(|editor| editor.settled.dragged_ticks(timed, held.from_tick, by));
        editor.update(|editor| editor.try_out(&Edit::Shift { timed, edge: held.edge, by }));
    };
    let finish = move |keep: bool| {
        let Some(held) = drag.try_update_value(Option::take).flatten() else { return };
        editor.update(|editor| {
            editor.end_try_out(keep);
            if keep && let Some(tick) = held.clicked_tick {
                editor.go_to(tick);
            }
        });
    };
    // A drag can take its handle off the timeline's end.
    on_cleanup(move || {
        if drag.try_get_value().flatten().is_some() {
            leptos::task::spawn_local(
                async move { editor.update(|editor| editor.end_try_out(true)) },
            );
        }
    });
    let key = move |event: KeyboardEvent| {
        let key = key_of(&event);
        match key.arrow() {
            Some((by, 0)) => {
                let edge = if key.shift { Edge::End } else { Edge::Whole };
                editor.edit(Edit::Shift { timed, edge, by: by.signum().into() })
            }
            _ if key.name == "escape" => finish(false),
            _ => return,
        }
        event.prevent_default();
    };
    let go = move |_| {
        if is_key {
            let (tick, _) = span();
            editor.update(|editor| editor.go_to(tick as u32));
        }
    };
    view! {
        <button
            type="button"
            class:key=is_key
            aria-label=label
            title=label
            style:left=move || percent(span().0, length.get())
            style:width=move || percent(span().1 - span().0, length.get())
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=move |_| finish(true)
            on:pointercancel=move |_| finish(false)
            on:keydown=key
            on:click=go
        ></button>
    }
}
