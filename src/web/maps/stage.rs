//! The map itself, and what the player's place offers.

use std::sync::Arc;

use leptos::prelude::*;

use super::canvas::MapCanvas;
use super::open_map::OpenMap;
use crate::common::Keyword;
use crate::interaction::map::{Framing, is_cut_off};
use crate::maple::diagram::{
    DrawOptions, draw, draw_map, framing, heat_scale, residents, whole_map,
};
use crate::maple::geometry::Stance;
use crate::maple::patrol::Strip;
use crate::maple::words;
use crate::web::ui::*;

/// A map that is less wide than this for its height gets a taller picture when all of it is shown.
const TALL: f64 = 4.0 / 3.0;
const ZOOM_STEP: f64 = 1.6;

/// The picture, which stays in sight.
#[component]
pub fn Stage() -> impl IntoView {
    let map = OpenMap::get();
    let whole = untrack(|| map.with_scenario(whole_map));
    let view = Memo::new(move |_| map.framing.get().view(whole, &map.pins.read()));
    let strips = Memo::new(move |_| map.chosen_survey().strips);
    let area =
        Signal::derive(move || map.moment.get().map_or(view.get(), |moment| framing(&moment)));

    let surface = Surface::new(area, move |camera| match map.moment.get() {
        Some(moment) => draw(&moment, &DrawOptions::simple(), camera),
        None => map.with_scenario(|scenario| {
            draw_map(scenario, &strips.read(), &map.pins.read(), map.player.get(), camera)
        }),
    });
    let shape = f64::from(whole.rect().width()) / f64::from(whole.rect().height());
    let is_tall = shape < TALL;
    let moment_legend = || view! { <Legend simple=true /> };
    view! {
        <div
            class="plate map-stage"
            class:whole=move || map.framing.get() == Framing::Whole && map.moment.read().is_none()
            class:tall=is_tall
            style=("--shape", shape.to_string())
            data-coloured=move || !strips.read().is_empty()
        >
            <MapCanvas surface view />
            <div class="map-strip">
                <Show when=move || map.moment.read().is_none() fallback=moment_legend>
                    <HeatLegend strips />
                    <ZoomButtons surface />
                </Show>
            </div>
            <Residents />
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
    let scale = move || heat_scale(&strips.read());
    view! {
        <ul class="legend" aria-label="Legend">
            <li class="heat">"0"<span></span>{scale}</li>
            <li class="safe">"safe"</li>
        </ul>
    }
}

/// Which colour each kind of monster has.
#[component]
fn Residents() -> impl IntoView {
    let map = OpenMap::get();
    let entries = untrack(|| map.with_scenario(residents)).into_iter().map(|resident| {
        let class = resident.colour.map_or("flyer".into(), |index| format!("kind-{index}"));
        let label = match resident.page {
            Some(page) => view! { <a href=dom::href(&page)>{resident.label}</a> }.into_any(),
            None => resident.label.into_any(),
        };
        view! { <li class=class>{label}</li> }
    });
    view! {
        <ul
            class="legend residents"
            aria-label="Monsters"
            hidden=move || map.moment.read().is_some()
        >
            {entries.collect_view()}
        </ul>
    }
}

#[component]
fn ZoomButtons(
    /// The canvas that shows the map.
    surface: Surface,
) -> impl IntoView {
    let map = OpenMap::get();
    // The buttons zoom about the player, who is what the visitor is looking at.
    let zoom = move |factor| {
        if let Some(camera) = surface.camera() {
            let player = camera.point(map.player.get().feet);
            let area = camera.dragged(player, camera.viewport.frame().centre(), factor);
            map.framing.set(Framing::Area(area));
        }
    };
    let is_whole = move || map.framing.get() == Framing::Whole;
    let switch = move || {
        map.framing.set(if is_whole() {
            Framing::Around(map.player.get())
        } else {
            Framing::Whole
        });
        // A tall map takes more of a phone's screen, and so no longer stays at its top.
        request_animation_frame(|| dom::bring_into_view(".map-stage"));
    };
    view! {
        <div class="zoom">
            <IconButton label="Zoom out" icon=Glyph::MINUS on_click=move || zoom(1.0 / ZOOM_STEP) />
            <IconButton label="Zoom in" icon=Glyph::PLUS on_click=move || zoom(ZOOM_STEP) />
            <Button label="Whole map" class="small" pressed=is_whole on_click=switch />
        </div>
    }
}

/// The figures for where the player stands.
#[component]
fn Readout() -> impl IntoView {
    let map = OpenMap::get();
    // A pin has its figures already, and a player who is waiting for the first pin needs none.
    let figures = Memo::new(move |_| {
        let player = map.player.get();
        if let Some(pin) = map.pins.read().iter().find(|pin| pin.stance() == player) {
            let needs = pin.needs.map(|aid| format!(". It takes {} to get here", aid.name()));
            let safety = words::safety(&pin.dangers) + &needs.unwrap_or_default();
            return Ok(Some((pin.expected_hits, safety)));
        } else if map.is_waiting_for_pins() {
            return Ok(None);
        }
        let patrols = map.patrols.get()?;
        let outlook = if map.is_dragging.get() {
            patrols.glance(player)
        } else {
            patrols.outlook_around(player)
        };
        let outlook = outlook.map_err(|error| error.to_string())?;
        Ok::<_, String>(Some((outlook.expected_hits, words::safety(&outlook.dangers))))
    });
    let text = Memo::new(move |_| {
        let Stance { feet, facing, .. } = map.player.get();
        match figures.get() {
            _ if map.has_only_flyers() => {
                ("Only flyers live here".into(), "Every place is as good as any other.".into())
            }
            Ok(Some((hits, safety))) => (
                format!("Here: {}", words::hit_rate(hits).to_ascii_lowercase()),
                if is_cut_off(&map.chosen_survey().strips, feet) {
                    "No way to get here was found.".into()
                } else {
                    format!("Facing {}. {safety}.", facing.keyword())
                },
            ),
            Ok(None) => ("Looking for the best place…".into(), String::new()),
            Err(problem) => ("This place cannot be read".into(), format!("In {problem}.")),
        }
    });
    let turn = move || {
        let Stance { feet, facing, .. } = map.player.get();
        map.stand(Stance::at(feet, facing.turned()));
    };
    view! {
        <p role="status">
            <b>{move || text.get().0}</b>
            " "
            <small>{move || text.get().1}</small>
        </p>
        <Button label="Turn" class="small" on_click=turn />
    }
}
