//! The map itself, and what the player's place offers.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, TouchEvent, WheelEvent};

use super::open_map::OpenMap;
use crate::common::Keyword;
use crate::common::picture::ViewArea;
use crate::common::picture::palette::HEAT;
use crate::interaction::map::{Grip, Move, action_at, stance_after_key, stance_near};
use crate::interaction::{Gesture, Motion};
use crate::maple::diagram::{DrawOptions, draw, draw_map, framing, heat_step, whole_map};
use crate::maple::geometry::Stance;
use crate::maple::patrol::Strip;
use crate::maple::words;
use crate::web::ui::*;

const ZOOM_STEP: f64 = 1.6;

/// The picture, which stays in sight.
#[component]
pub fn Stage() -> impl IntoView {
    let map = OpenMap::get();
    let whole = untrack(|| map.with_scenario(whole_map));
    let (view, gesture) = (RwSignal::new(whole), StoredValue::new(None::<Gesture<Grip>>));
    let strips = Memo::new(move |_| map.chosen_survey().strips);
    let area =
        Signal::derive(move || map.moment.get().map_or(view.get(), |moment| framing(&moment)));

    let surface = Surface::new(area, move |camera| match map.moment.get() {
        Some(moment) => draw(&moment, &DrawOptions::simple(), camera),
        None => map.with_scenario(|scenario| {
            draw_map(scenario, &strips.read(), &map.pins.read(), map.player.get(), camera)
        }),
    });
    let map_camera = move || if map.moment.read().is_none() { surface.camera() } else { None };
    let obey = move |motion: Option<Motion<Grip>>| {
        let wanted = motion.and_then(|motion| Move::of(motion, &map.pins.read()));
        match (wanted, map.patrols.get()) {
            (Some(Move::Near(near)), Ok(patrols)) => {
                map.placed.set(Some(stance_near(&patrols, near, map.player.get().facing)))
            }
            (Some(Move::ToPin(stance)), _) => map.placed.set(Some(stance)),
            (Some(Move::Look(other)), _) => view.set(other),
            _ => {}
        }
    };
    let press = move |event: PointerEvent| {
        if let Some(camera) = map_camera()
            && event.button() == 0
        {
            surface.capture(&event);
            let pointer = surface.pointer(&event);
            let action = || action_at(pointer.at, camera, map.player.get().feet);
            let begun = Gesture::press(gesture.get_value().as_ref(), pointer, camera, action);
            gesture.set_value(Some(begun));
        }
    };
    let slide = move |event: PointerEvent| {
        let motion =
            gesture.write_value().as_mut().and_then(|own| own.slide(surface.pointer(&event)));
        if let Some(Motion::Stroke(..)) = motion {
            map.is_dragging.set(true);
        }
        obey(motion);
    };
    let end = move || {
        map.is_dragging.set(false);
        gesture.write_value().take()
    };
    let hold_page = move |event: TouchEvent| {
        if gesture.read_value().as_ref().is_some_and(Gesture::holds_page) {
            event.prevent_default();
        }
    };
    let key = move |event: KeyboardEvent| {
        let next = map.with_scenario(|scenario| {
            stance_after_key(scenario, map.player.get(), &key_of(&event))
        });
        if next.is_some() {
            event.prevent_default();
            map.placed.set(next);
        }
    };
    let wheel = move |event: WheelEvent| {
        if let Some(camera) = map_camera()
            && event.ctrl_key()
        {
            event.prevent_default();
            let (at, factor) =
                (surface.locate(&event), (-event.delta_y().clamp(-30.0, 30.0) / 100.0).exp());
            view.set(camera.dragged(at, at, factor));
        }
    };
    // A place that is chosen from a list may be outside a view that has been zoomed.
    Effect::watch(
        move || map.player.get().feet,
        move |feet, _, _| {
            if !map.is_dragging.get_untracked()
                && untrack(map_camera).is_some_and(|camera| !camera.visible().contains(*feet))
            {
                view.update(|view| *view = view.centred_on(feet.x.into(), feet.y.into()));
            }
        },
        false,
    );
    let moment_legend = || view! { <Legend simple=true /> };
    view! {
        <div class="plate map-stage" data-coloured=move || !strips.read().is_empty()>
            <div class="figure">
                <canvas
                    node_ref=surface.node
                    tabindex="0"
                    role="application"
                    aria-label="The map, coloured by hits per attack. The list of places says what it shows. Arrow keys move the player, and F turns them."
                    on:pointerdown=press
                    on:pointermove=slide
                    on:pointerup=move |_| obey(end().and_then(Gesture::release))
                    on:pointercancel=move |_| _ = end()
                    on:touchstart=hold_page
                    on:touchmove=hold_page
                    on:keydown=key
                    on:wheel=wheel
                ></canvas>
            </div>
            <div class="map-strip">
                <Show when=move || map.moment.read().is_none() fallback=moment_legend>
                    <HeatLegend strips />
                    <ZoomButtons view whole surface />
                </Show>
            </div>
            <div class="readout">
                {move || match map.moment.get() {
                    Some(moment) => view! { <Headline answer=Signal::stored(moment) /> }.into_any(),
                    None => Readout().into_any(),
                }}
            </div>
        </div>
    }
}

#[component]
fn HeatLegend(
    /// The map's colours.
    strips: Memo<Arc<Vec<Strip>>>,
) -> impl IntoView {
    let scale = move || {
        format!("{} hits", f64::from(heat_step(&strips.read()) * HEAT.len() as u32) / 100.0)
    };
    view! {
        <ul class="legend" aria-label="Legend">
            <li class="heat">"0"<span></span>{scale}</li>
            <li class="safe">"safe"</li>
        </ul>
    }
}

#[component]
fn ZoomButtons(
    /// The part of the map that is shown.
    view: RwSignal<ViewArea>,
    /// The view of the whole map.
    whole: ViewArea,
    /// The canvas that shows it.
    surface: Surface,
) -> impl IntoView {
    let map = OpenMap::get();
    // The buttons zoom about the player, who is what the visitor is looking at.
    let zoom = move |factor| {
        if let Some(camera) = surface.camera() {
            let player = camera.point(map.player.get().feet);
            view.set(camera.dragged(player, camera.viewport.frame().centre(), factor));
        }
    };
    view! {
        <div class="zoom">
            <IconButton label="Zoom out" icon=Glyph::MINUS on_click=move || zoom(1.0 / ZOOM_STEP) />
            <IconButton label="Zoom in" icon=Glyph::PLUS on_click=move || zoom(ZOOM_STEP) />
            <IconButton label="Whole map" icon=Glyph::FIT on_click=move || view.set(whole) />
        </div>
    }
}

/// The figures for where the player stands.
#[component]
fn Readout() -> impl IntoView {
    let map = OpenMap::get();
    let text = Memo::new(move |_| {
        let (patrols, player) = (map.patrols.get()?, map.player.get());
        let outlook = if map.is_dragging.get() {
            patrols.glance(player)
        } else {
            patrols.outlook_around(player)
        };
        let outlook = outlook.map_err(|error| error.to_string())?;
        Ok::<_, String>((
            format!("Here: {}", words::hit_rate(outlook.expected_hits).to_ascii_lowercase()),
            format!("Facing {}. {}.", player.facing.keyword(), words::safety(&outlook.dangers)),
        ))
    });
    let text = move || {
        text.get().unwrap_or_else(|problem| {
            ("This place cannot be read".into(), format!("In {problem}."))
        })
    };
    let turn = move || {
        let Stance { feet, facing, .. } = map.player.get();
        map.placed.set(Some(Stance::at(feet, facing.turned())));
    };
    view! {
        <p role="status">
            <b>{move || text().0}</b>
            " "
            <small>{move || text().1}</small>
        </p>
        <Button label="Turn" class="small" on_click=turn />
    }
}
