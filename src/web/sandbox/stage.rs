//! The canvas, and what floats over it.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::Sandbox;
use super::inspector::focus_label_text;
use super::spots::FoundSpots;
use crate::common::picture::{Camera, ViewArea};
use crate::editor::sandbox::{Question, Tool};
use crate::editor::{Editor, NoticeKind};
use crate::maple::diagram::{DrawOptions, draw, map_bounds, overview};
use crate::maple::scenario::Item;
use crate::maple::words;
use crate::web::editing::{EditorCanvas, Notices, ZoomButtons};
use crate::web::ui::*;

/// Scenes smaller than this, in pixels across or down, are easy to find one's way in.
const LARGE: (i32, i32) = (1300, 700);

const TOO_CROWDED: &str = "Too much is near this attack for its reach zone to be worked out.";
const NO_MONSTER: &str = "Add a monster to see where it would be hit.";

/// The picture of the scene.
#[component]
pub fn Stage() -> impl IntoView {
    let editor = Sandbox::get();
    let spots = FoundSpots::get().spots;
    let options = editor.watch(|editor| editor.draw_options());
    let under_mouse = RwSignal::new(None);
    Effect::new(move || {
        editor.update(|editor| editor.tools.hovered = under_mouse.get().and_then(Item::monster))
    });
    let is_in_flow = editor.watch(|editor| editor.question().is_some());
    let is_asking =
        editor.watch(|editor| editor.question().is_some_and(|one| one != Question::Verdict));
    let cursor = editor.watch(move |editor| match editor.tools.tool {
        _ if is_asking.get() => Some("aim"),
        Tool::Select => None,
        Tool::Pan | Tool::Picture => Some("pan"),
        _ => Some("aim"),
    });
    let is_simple = editor.watch(|editor| editor.tools.is_simple || editor.question().is_some());
    let label = move || {
        if is_asking.get() {
            return "Your screenshot. Arrow keys place and move the mark, 10 px with Shift.".into();
        }
        let attack = words::attack_title(&editor.settled.get().loadout());
        format!(
            "Scene: {attack}. The table of verdicts says what it shows. N selects the next thing, \
             arrow keys move it, and ? lists every key."
        )
    };
    let shows_zone = editor.watch(|editor| editor.tools.shows_zone);
    let zone_monster = editor.watch(Editor::zone_monster);
    let zone = Memo::new(move |_| {
        zone_monster.get()?;
        editor.settled.track();
        editor.peek(Editor::zone)
    });
    let toggle_zone = move || {
        editor.update(|editor| editor.tools.shows_zone ^= true);
        if shows_zone.get_untracked() && zone.read_untracked().is_none() {
            let why = if zone_monster.get_untracked().is_some() { TOO_CROWDED } else { NO_MONSTER };
            editor.notify(NoticeKind::Refusal, why);
        }
    };
    let paint = move |camera| {
        let answer = editor.shown.get();
        // The zone is for where the player stood, so it waits for a drag of them to end.
        let zone = zone.get().filter(|zone| zone.player.feet == answer.scene.player.feet);
        draw(&answer, &DrawOptions { spots: spots.get(), zone, ..options.get() }, camera)
    };
    let is_large = move || {
        let answer = editor.settled.get();
        let bounds = map_bounds(&editor.settled.get());
        answer.scenario.terrain.len() > 3 && (bounds.width() > LARGE.0 || bounds.height() > LARGE.1)
    };
    let edit_label = move |event: MouseEvent| {
        let is_label = editor.peek(|editor| matches!(editor.only_selected(), Some(Item::Label(_))));
        if is_label && dom::closest(&event, "canvas").is_some() {
            focus_label_text();
        }
    };
    view! {
        <div class="stage" on:dblclick=edit_label>
            <EditorCanvas editor label draw=paint under_mouse cursor />
            <Show when=is_large>
                <Overview />
            </Show>
            <div class="strip" class:asking-only=is_asking>
                <Legend simple=is_simple has_zone=shows_zone />
                <Button
                    label="Zone"
                    class="small details"
                    pressed=shows_zone
                    on_click=toggle_zone
                />
                <Show when=move || !is_in_flow.get()>
                    <Button
                        label="Details"
                        class="small details"
                        pressed=move || !is_simple.get()
                        on_click=move || editor.update(|editor| editor.tools.is_simple ^= true)
                    />
                </Show>
                <ZoomButtons editor />
            </div>
            // The flow shows them beside the picture, where they hide nothing that is to be tapped.
            <Show when=move || !is_in_flow.get()>
                <Notices editor />
            </Show>
        </div>
    }
}

/// A miniature of a large map, for moving the view about.
#[component]
fn Overview() -> impl IntoView {
    let editor = Sandbox::get();
    let bounds = Memo::new(move |_| map_bounds(&editor.settled.get()));
    let shown = editor.watch(|editor| editor.camera().map(Camera::visible));
    let whole = Signal::derive(move || ViewArea::exactly(bounds.get().grown(60, 60)));
    let surface = Surface::new(whole, move |camera| {
        overview(&editor.settled.get(), shown.get().unwrap_or(bounds.get()), camera)
    });
    let go = move |event: PointerEvent| {
        if let Some(camera) = surface.camera()
            && event.buttons() == 1
        {
            surface.capture(&event);
            let to = camera.map_point(surface.locate(&event));
            editor.update(|editor| {
                editor.look_at(editor.view.area.centred_on(to.x.into(), to.y.into()))
            });
        }
    };
    view! {
        <div class="overview">
            <canvas
                node_ref=surface.node
                role="img"
                aria-label="Overview of the whole map"
                on:pointerdown=go
                on:pointermove=go
            ></canvas>
        </div>
    }
}
