//! The pointer and the keys on a map.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, TouchEvent, WheelEvent};

use super::open_map::OpenMap;
use crate::common::picture::ViewArea;
use crate::interaction::map::{Framing, Grip, Move, action_at, stance_after_key, stance_near};
use crate::interaction::{Gesture, Motion};
use crate::web::ui::*;

#[component]
pub fn MapCanvas(
    /// It draws the map.
    surface: Surface,
    /// The part of the map that is shown.
    view: Memo<ViewArea>,
) -> impl IntoView {
    let map = OpenMap::get();
    let gesture = StoredValue::new(None::<Gesture<Grip>>);
    let map_camera = move || if map.moment.read().is_none() { surface.camera() } else { None };
    let obey = move |motion: Option<Motion<Grip>>| {
        let wanted =
            motion.and_then(|motion| Move::of(motion, &map.pins.read(), map.player.get().feet));
        match (wanted, map.patrols.get()) {
            (Some(Move::Near(near)), Ok(patrols)) => {
                map.stand(stance_near(&patrols, near, map.player.get().facing))
            }
            (Some(Move::ToPin(stance)), _) => map.go_to(stance),
            (Some(Move::Look(other)), _) => map.framing.set(Framing::Area(other)),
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
        if let Some(next) = next {
            event.prevent_default();
            map.stand(next);
        }
    };
    let wheel = move |event: WheelEvent| {
        if let Some(camera) = map_camera()
            && event.ctrl_key()
        {
            event.prevent_default();
            let (at, factor) =
                (surface.locate(&event), (-event.delta_y().clamp(-30.0, 30.0) / 100.0).exp());
            map.framing.set(Framing::Area(camera.dragged(at, at, factor)));
        }
    };
    // The keys can walk the player out of the view.
    Effect::watch(
        move || map.player.get().feet,
        move |feet, _, _| {
            if !map.is_dragging.get_untracked()
                && untrack(map_camera).is_some_and(|camera| !camera.visible().contains(*feet))
            {
                let centred = view.get_untracked().centred_on(feet.x.into(), feet.y.into());
                map.framing.set(Framing::Area(centred));
            }
        },
        false,
    );
    view! {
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
    }
}
