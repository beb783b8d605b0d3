//! What pointers and keys mean in the flow, and what it draws while it waits for them. Once there is
//! a verdict, most of that is left to the sandbox.

use crate::common::picture::{Camera, Px, ViewArea};
use crate::editor::sandbox::{Edit, Flow, Held, Question, Sandbox, Tool};
use crate::interaction::{Action, Key, Pointer, Stroke};
use crate::maple::diagram::Marking;
use crate::maple::geometry::Point;
use crate::maple::scenario::{Item, Ruler};

/// Screen pixels within which a press takes the figure's top line.
const GRIP: f64 = 22.0;
/// Map pixels that a ruler must span. A shorter one is a tap.
const SHORTEST_RULER: i32 = 12;

/// The flow, while it is still asking.
fn asking(editor: &Sandbox) -> Option<Flow> {
    editor.tools.flow.filter(|flow| flow.question != Question::Verdict)
}

/// The feet of the figure that the size is checked by, while that is shown.
fn figure_feet(flow: Flow) -> Option<Point> {
    if flow.question == Question::Size && flow.tiles.is_none() { flow.feet } else { None }
}

pub fn press(editor: &mut Sandbox, pointer: Pointer, camera: Camera) -> Option<Action<Held>> {
    let flow = asking(editor)?;
    editor.change_flow(|flow| flow.height_at_press = flow.height);
    let is_on_scalp = figure_feet(flow).is_some_and(|feet| {
        let height = flow.height * camera.scale;
        let [left, right] =
            [-0.6, 0.6].map(|side| camera.point(feet).moved(side * height, -height));
        pointer.at.distance_to_segment(left, right) <= GRIP.min(height / 2.0)
    });
    Some(match flow.question {
        Question::Picture | Question::Attack => Action::Look(None),
        Question::Size if flow.tiles.is_some() => Action::Aim(Held::Tiles),
        _ if is_on_scalp => Action::Aim(Held::Scalp),
        _ => Action::Aim(Held::Feet),
    })
}

fn ruler_of(Stroke { camera, from, to, .. }: Stroke) -> Option<Ruler> {
    let (from, to) = (camera.map_point(from), camera.map_point(to?));
    let ruler = Ruler { from, to: Point::new(to.x, from.y) };
    ((to.x - from.x).abs() >= SHORTEST_RULER).then_some(ruler)
}

/// Follows a stroke of the feet, the figure's top line or the ruler. None of those is in the scene.
pub fn aim(editor: &mut Sandbox, held: &Held, stroke: Stroke) {
    let Stroke { camera, from, to, is_finished, .. } = stroke;
    let at: Px = to.unwrap_or(from);
    match (held, asking(editor).and_then(figure_feet)) {
        (Held::Feet, _) if is_finished => editor.place_feet(camera.map_point(at)),
        (Held::Tiles, _) if is_finished => match ruler_of(stroke) {
            Some(ruler) => editor.change_flow(|flow| flow.ruler = Some(ruler)),
            // A tap closes in, since tiles are hard to measure from afar.
            None => editor.look_closely_at(camera.map_point(at)),
        },
        (Held::Scalp, Some(_)) => editor.change_flow(|flow| {
            flow.set_height(flow.height_at_press + (from.y - at.y) / camera.scale);
        }),
        _ => {}
    }
}

/// The flow's own version of an edit that a stroke would make in the sandbox.
pub fn adapted(editor: &Sandbox, edit: Edit) -> Edit {
    let scenario = editor.scene();
    match edit {
        _ if editor.tools.flow.is_none() => edit,
        Edit::Drag { drag, to, .. } if let Some(feet) = mark_feet(editor, drag.item) => {
            Edit::MoveMark(drag.item, feet.moved(to.x - drag.origin.x, to.y - drag.origin.y))
        }
        // A ledge that is traced along a floor must not lie a pixel above the feet on it.
        Edit::Add(mut ledge) if ledge.tool == Tool::Platform => {
            ledge.from = scenario.levelled(ledge.from);
            ledge.to = ledge.to.map(|to| scenario.levelled(to));
            Edit::Add(ledge)
        }
        Edit::Shift(dx, dy)
            if let Some(item) = editor.only_selected().filter(|item| item.stands()) =>
        {
            Edit::NudgeMark(item, dx, dy)
        }
        _ => edit,
    }
}

fn mark_feet(editor: &Sandbox, item: Item) -> Option<Point> {
    if item.stands() { item.position(editor.scene()) } else { None }
}

/// A pinch sizes the figure once that stands on the character. False if it is to move the view.
pub fn pinch(editor: &mut Sandbox, area: ViewArea) -> bool {
    let Some(camera) = editor.camera() else { return false };
    let spread = Camera::new(area, camera.viewport).scale / camera.scale;
    let sizes_figure = asking(editor).and_then(figure_feet).is_some();
    if sizes_figure {
        editor.change_flow(|flow| flow.set_height(flow.height_at_press * spread));
    }
    sizes_figure
}

/// Whether a key was used, unless the sandbox is to have it.
pub fn key(editor: &mut Sandbox, key: &Key) -> Option<bool> {
    let Some(flow) = asking(editor) else {
        // The flow has none of the sandbox's tools, and so none of their keys.
        let is_shared = ["n", "b", "f", "delete", "backspace", "escape"].contains(&&*key.name);
        return (editor.tools.flow.is_some() && !is_shared && key.arrow().is_none())
            .then_some(false);
    };
    if matches!(flow.question, Question::Picture | Question::Attack) {
        return Some(false);
    }
    let Some((dx, dy)) = key.arrow() else { return Some(false) };
    let feet = flow.feet.unwrap_or(editor.view_centre()).moved(dx, dy);
    editor.place_feet(feet);
    editor.look_closely_at(feet);
    Some(true)
}

pub fn marking(editor: &Sandbox) -> Option<Marking> {
    let flow = asking(editor)?;
    let (mut feet, mut ruler) = (flow.feet, flow.ruler);
    match editor.held() {
        Some((Held::Feet, stroke)) => feet = stroke.to.map(|to| stroke.camera.map_point(to)),
        Some((Held::Tiles, stroke)) => ruler = ruler_of(stroke).or(ruler),
        _ => {}
    }
    Some(match (flow.question, flow.tiles) {
        (Question::Size, Some(count)) => {
            Marking { tiles: ruler.map(|ruler| (ruler, count)), ..Marking::default() }
        }
        (Question::Size, None) => Marking { feet, figure: Some(flow.height), ..Marking::default() },
        (question, _) => {
            Marking { feet, shows_marked: question > Question::Player, ..Marking::default() }
        }
    })
}

/// The point of a screenshot that is being placed, which a finger would hide.
pub fn magnified(editor: &Sandbox) -> Option<Point> {
    let scenario = &editor.shown.scenario;
    if !editor.shows_bitmap() {
        return None;
    }
    let Some((held, Stroke { camera, from, to, .. })) = editor.held() else {
        return editor.tools.flow.and(editor.only_selected()?.position(scenario));
    };
    match held {
        Held::Item(drag) => match drag.end.zip(drag.item.ends(scenario)) {
            Some((end, ends)) => Some(ends[end]),
            None => drag.item.position(scenario),
        },
        Held::Scalp => {
            let flow = editor.tools.flow?;
            Some(flow.feet?.moved(0, -flow.height.round() as i32))
        }
        Held::Feet | Held::Tiles | Held::Tool => Some(camera.map_point(to.unwrap_or(from))),
        Held::Backdrop => Some(scenario.player.feet),
        Held::PatrolEnd { .. } | Held::Box { .. } => None,
    }
}
