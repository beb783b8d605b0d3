//! Imported skills, weapon sets and monsters, shown over the catalogue's own figures.

use leptos::prelude::*;

use super::Sandbox;
use crate::catalog::{BoxSet, MonsterKind, SkillShape, catalog};
use crate::diagram::palette::{ATTACK, WHITE};
use crate::diagram::{Look, Overlay, Window};
use crate::editor::{Brush, Tool};
use crate::geometry::{Ahead, Rect};
use crate::import::{Diff, SkillExport, SkillRule};
use crate::scenario::presets::presets;
use crate::targeting::Shape;
use crate::web::editing::{Editor, Slot};
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

pub fn view(sandbox: Sandbox) -> AnyView {
    let imports = sandbox.imports.read();
    let (library, diff) = (&imports.library, imports.library.diff());
    let mut items: Vec<_> = library.skills().into_iter().map(|export| skill(sandbox, export, &diff)).collect();
    items.extend(library.sets.iter().map(|export| weapon_set(sandbox, export.clone(), &diff)));
    items.extend(library.monsters().into_iter().map(|export| monster(sandbox, export, &diff)));
    let key = "Red is the export, and white is the catalogue. A bar is a range.";
    (!items.is_empty()).then(|| view! { <h3>"Against the catalogue"</h3>{paragraph("", format!("{} {key}", diff.summary()))}<ul class="imported">{items}</ul> }).into_any()
}

/// Closes the dialog and goes to the scene, starting one if the page had none.
fn act(sandbox: Sandbox, action: &dyn Fn()) {
    if !sandbox.desk.has_scene.get_untracked() {
        sandbox.load(sandbox.scenario(), Slot::default());
    }
    action();
    sandbox.dialog.set(None);
}

fn try_attack(sandbox: Sandbox, change: &dyn Fn(&mut Scenario)) {
    act(sandbox, &|| {
        if sandbox.edit(|scenario| change(scenario)) && !sandbox.scenario().compare.is_empty() {
            sandbox.panel.set("compare".into());
        }
    });
}

fn item(
    name: &str,
    (kind, id): (&str, &str),
    diff: &Diff,
    (theirs, ours): (Vec<Shape>, Vec<Shape>),
    controls: Vec<AnyView>,
) -> AnyView {
    let area = theirs.iter().chain(&ours).filter_map(Shape::bounds).fold(Rect::new(-25, -62, 60, 8), Rect::union);
    let theirs = theirs.into_iter().map(|shape| Overlay::filled(shape, ATTACK, 12, ""));
    let look = Look {
        overlays: theirs.chain(ours.into_iter().map(|shape| Overlay::ghost(shape, WHITE, ""))).collect(),
        overlays_only: true,
        ..Look::default()
    };
    let picture = Answer::new(Scenario::new(presets()[0].scenario.attack.clone()))
        .map(|alone| thumbnail(&alone, look, Window::framing(alone.scene.player.place(area))));
    let lines: Vec<_> = diff
        .differences
        .iter()
        .filter(|one| one.kind == kind && one.id == id)
        .map(|one| view! { <li>{one.to_string()}</li> })
        .collect();
    let changes = match lines.len() {
        0 => paragraph("quiet", "The same as the catalogue."),
        count => view! { <details open={count <= 3}><summary>{crate::text::counted(count, "difference")}</summary><ul>{lines}</ul></details> }.into_any(),
    };
    view! { <li>{picture.ok()}<div><b>{name.to_owned()}</b>{changes}{group("fields", controls)}</div></li> }.into_any()
}

/// A skill's stored box at its highest level, or else a line as long as its range.
fn outline(area: Option<Rect<Ahead>>, range: Option<i32>) -> Vec<Shape> {
    area.or(range.map(|range| Rect::new(0, -30, range, -26))).map(Shape::Box).into_iter().collect()
}

fn skill(sandbox: Sandbox, export: SkillExport, diff: &Diff) -> AnyView {
    let level = export.max_level;
    let theirs = outline(export.area.at(level).map(Rect::ahead), export.range.at(level));
    let ours = export
        .ours()
        .map_or(Vec::new(), |ours| outline(ours.area.at(level).or(ours.splash.at(level)).map(Rect::ahead), ours.range.at(level)));
    let known = export.our_rule();
    let shape = RwSignal::new(known.map_or("", |rule| rule.shape.keyword()).to_owned());
    let terrain = RwSignal::new(known.is_some_and(|rule| rule.checks_terrain));
    let rule = move || {
        SkillRule::new(&shape.read(), false)
            .ok()
            .map(|rule| SkillRule { checks_terrain: terrain.get() && rule.shape.is_shot(), ..rule })
    };
    let possible =
        SkillShape::ALL.into_iter().filter(|&shape| export.skill(SkillRule { shape, checks_terrain: false }).flaw().is_none());
    let mut shapes: Vec<_> = possible.map(|shape| Choice::new(shape.keyword(), words::shape(shape).0)).collect();
    if known.is_none() {
        shapes.insert(0, Choice::new("", "The export does not say: choose"));
    }
    let has_box = !export.area.is_empty();
    let ignores_box =
        move || has_box && rule().is_some_and(|rule| !rule.shape.uses_box() && rule.shape != SkillShape::ConeThenSplash);
    let (name, id) = (export.name(), export.id.to_string());
    let try_it =
        move || rule().into_iter().for_each(|rule| try_attack(sandbox, &|scenario| scenario.try_skill(export.skill(rule))));
    let controls = vec![
        select("Shape", get(move || shapes.clone()), bound(shape)),
        when(
            move || rule().is_some_and(|rule| rule.shape.is_shot()),
            move || checkbox("Checks terrain", (get(move || terrain.get()), set(move |on| terrain.set(on)))),
        ),
        Button::new(format!("Try {name}"), try_it).enabled(move || rule().is_some()).view(),
        when(ignores_box, || paragraph("doubt", "This shape does not use the export's box. Choose Own box to try that.")),
    ];
    item(&name, ("skill", &id), diff, (theirs, ours), controls)
}

fn weapon_set(sandbox: Sandbox, export: BoxSet, diff: &Diff) -> AnyView {
    let shapes = |set: &BoxSet| set.boxes.iter().map(|(_, area)| Shape::Box(area.ahead())).collect::<Vec<_>>();
    let (key, both) = (export.key.clone(), (shapes(&export), catalog().figures.set(&export.key).map_or(Vec::new(), shapes)));
    let try_it = move || try_attack(sandbox, &|scenario| scenario.try_set(export.clone()));
    item(&format!("Weapon set {key}"), ("set", &key), diff, both, vec![Button::new(format!("Try {key}"), try_it).view()])
}

fn monster(sandbox: Sandbox, export: MonsterKind, diff: &Diff) -> AnyView {
    // It stands ahead of the player, so that the two do not hide each other.
    let shapes = |kind: &MonsterKind| {
        kind.idle_boxes().iter().map(|area| Shape::Box(Rect::from_edges(area.moved(110, 0).edges()))).collect::<Vec<_>>()
    };
    let (name, id, both) = (
        export.name.clone(),
        export.id.to_string(),
        (shapes(&export), catalog().figures.monster(export.id).map_or(Vec::new(), shapes)),
    );
    let place = move || {
        act(sandbox, &|| {
            sandbox.brush.set(Brush::of(&export, true));
            sandbox.tool.set(Tool::Monster);
            sandbox.use_tool_at_centre();
        });
    };
    item(&name, ("monster", &id), diff, both, vec![Button::new(format!("Add {name} to the scene"), place).view()])
}
