//! A diagram in a page: SVG as the generator writes it, and a canvas with things to drag once the browser takes over.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, TouchEvent};

use super::dom::IN_BROWSER;
use super::{Getter, Setter, Surface};
use crate::diagram::{Camera, Look, Px, Viewport, Window, draw};
use crate::editor::{Drag, Grip, Item};
use crate::{Answer, Scenario, words};

pub struct FigureProps {
    pub answer: Signal<Arc<Answer>>,
    pub look: Getter<Look>,
    pub window: Signal<Window>,
    /// Takes the scenario after a drag or a nudge. Without it, nothing moves.
    pub moved: Option<Setter<Scenario>>,
    /// Whether the player and the walls move too, and not only monsters and mesos.
    pub all_move: bool,
}

fn description(answer: &Answer, look: &Look) -> String {
    let (outcome, cause) = words::headline(answer);
    match look.overlays_only {
        true => "Diagram of the chosen weapons' boxes, overlaid. The table below gives their edges.".into(),
        false => format!("Diagram of {}. {outcome} {cause}", words::attack_title(&answer.loadout())),
    }
}

pub fn figure(props: FigureProps) -> AnyView {
    if IN_BROWSER {
        return live(props);
    }
    // Text cannot scale with an SVG and stay readable, so there is one for wide screens and one for narrow.
    let (answer, look) = (props.answer.get_untracked(), (props.look)());
    let svg = |width, height| {
        draw(&answer, &look, Camera::new(props.window.get_untracked(), Viewport::fixed(width, height)))
            .svg(&description(&answer, &look))
    };
    view! {
        <div class="figure">
            <div class="wide" inner_html=svg(760.0, 380.0)></div>
            <div class="narrow" inner_html=svg(360.0, 270.0)></div>
        </div>
    }
    .into_any()
}

/// A small picture with no text, beside words that say the same.
pub fn thumbnail(answer: &Answer, look: Look, window: Window) -> AnyView {
    let picture = draw(answer, &Look { bare: true, ..look }, Camera::new(window, Viewport::fixed(260.0, 116.0)));
    view! { <span class="thumbnail" inner_html=picture.svg("")></span> }.into_any()
}

#[derive(Clone, Copy)]
struct Handling {
    surface: Surface,
    answer: Signal<Arc<Answer>>,
    moved: StoredValue<Setter<Scenario>>,
    all_move: bool,
    current: RwSignal<Option<Item>>,
    held: StoredValue<Option<(Drag, Scenario)>>,
}

impl Handling {
    fn may_move(self, item: Item) -> bool {
        let is_wall = || self.answer.with_untracked(|answer| answer.scenario.is_wall(item));
        matches!(item, Item::Monster(_) | Item::Drop(_)) || self.all_move && (item == Item::Player || is_wall())
    }

    fn under(self, event: &PointerEvent) -> Option<(Grip, Camera, Px)> {
        let (camera, at) = (self.surface.camera()?, self.surface.locate(event));
        let grip = Grip::at(&self.answer.get_untracked(), camera, at, Surface::slop(event), &[])?;
        self.may_move(grip.item).then_some((grip, camera, at))
    }

    /// A figure cannot be panned, so nothing may be moved out of it.
    fn put(self, item: Item, scenario: Scenario) {
        if item.position(&scenario).zip(self.surface.camera()).is_some_and(|(at, camera)| camera.visible().contains(at)) {
            self.moved.get_value()(scenario);
        }
    }

    fn press(self, event: PointerEvent) {
        if let Some((grip, camera, at)) = self.under(&event).filter(|_| event.button() == 0) {
            self.surface.capture(&event);
            let drag = Drag { grip, items: vec![grip.item], origin: camera.map_point(at) };
            self.held.set_value(Some((drag, self.answer.get_untracked().scenario.clone())));
        }
    }

    fn slide(self, event: PointerEvent) {
        match self.held.get_value().zip(self.surface.camera()) {
            Some(((drag, start), camera)) => {
                let snap = if event.alt_key() { 0 } else { Surface::snap_reach(camera) };
                self.put(drag.grip.item, drag.to(&start, camera.map_point(self.surface.locate(&event)), snap));
            }
            None => self.point_at(self.under(&event).map(|(grip, ..)| grip.item)),
        }
    }

    fn point_at(self, item: Option<Item>) {
        if self.current.get_untracked() != item {
            self.current.set(item);
        }
    }

    fn key(self, event: KeyboardEvent) {
        let mut scenario = self.answer.get_untracked().scenario.clone();
        let mut items = Item::all(&scenario);
        items.retain(|&item| self.may_move(item));
        let place = items.iter().position(|&item| item == self.current.get_untracked().unwrap_or(Item::Monster(0))).unwrap_or(0);
        let Some(&item) = items.get(place).filter(|_| !event.ctrl_key() && !event.meta_key() && !event.alt_key()) else { return };
        if let Some((dx, dy)) = Surface::nudge(&event) {
            event.prevent_default();
            scenario.shift(&[item], dx, dy);
            self.point_at(Some(item));
            self.put(item, scenario);
        } else if event.key() == "n" {
            self.point_at(Some(items[(place + 1) % items.len()]));
        }
    }
}

fn live(FigureProps { answer, look, window, moved, all_move }: FigureProps) -> AnyView {
    let current = RwSignal::new(None);
    let described = look.clone();
    let label = move || description(&answer.get(), &described());
    let paint = move |camera| {
        let hovered = if let Some(Item::Monster(monster)) = current.get() { Some(monster) } else { None };
        let selected = current.get().filter(|_| hovered.is_none()).into_iter().collect();
        draw(&answer.get(), &Look { hovered, selected, ..look() }, camera)
    };
    let surface = Surface::new(window, Box::new(paint));
    let Some(moved) = moved else {
        return view! { <div class="figure"><canvas node_ref=surface.node role="img" aria-label=label></canvas></div> }
            .into_any();
    };
    let handling = Handling { surface, answer, moved: StoredValue::new(moved), all_move, current, held: StoredValue::new(None) };
    let cancel = move |_| {
        if let Some((_, start)) = handling.held.write_value().take() {
            handling.moved.get_value()(start);
        }
    };
    // A swipe scrolls the page unless it starts on something that moves.
    let hold_page = move |event: TouchEvent| {
        if handling.held.read_value().is_some() {
            event.prevent_default();
        }
    };
    view! {
        <div class="figure">
            <canvas
                node_ref=surface.node
                tabindex="0"
                role="application"
                aria-label=move || format!("{} Arrow keys move a monster, and N picks the next thing to move.", label())
                class=move || if current.get().is_some() { "grab" } else { "" }
                on:pointerdown=move |event| handling.press(event)
                on:pointermove=move |event| handling.slide(event)
                on:pointerup=move |_| handling.held.set_value(None)
                on:pointercancel=cancel
                on:pointerleave=move |_| handling.point_at(None)
                on:touchstart=hold_page
                on:keydown=move |event| handling.key(event)
            ></canvas>
        </div>
    }
    .into_any()
}
