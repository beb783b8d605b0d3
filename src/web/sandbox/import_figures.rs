//! Imported skills, weapon sets and monsters, shown over the catalogue's own figures.

use std::collections::HashSet;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use strum::VariantArray;

use super::Sandbox;

use crate::common::picture::ViewArea;
use crate::common::picture::palette::{ATTACK, WHITE};
use crate::common::text::counted;
use crate::editor::sandbox::Edit;
use crate::maple::catalog::{BoxSet, MonsterKind, Skill, SkillShape, catalog};
use crate::maple::diagram::{DrawOptions, Overlay};
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::import::{Diff, SkillExport, SkillRule};
use crate::maple::scenario::presets::presets;
use crate::maple::targeting::Shape;
use crate::maple::{Answer, Scenario, words};
use crate::web::ui::export::copy_text;
use crate::web::ui::*;

/// Exports, and also the differences of each. More would be slow to draw.
const MOST_LISTED: usize = 120;

enum Export {
    Skill(SkillExport),
    Set(BoxSet),
    Monster(MonsterKind),
}

impl Export {
    /// Its kind and its id, as a [`Diff`] has them.
    fn key(&self) -> (&'static str, String) {
        match self {
            Self::Skill(skill) => ("skill", skill.id.to_string()),
            Self::Set(set) => ("set", set.key.clone()),
            Self::Monster(kind) => ("monster", kind.id.to_string()),
        }
    }
}

/// The list of them, if there are any. Those that differ from the catalogue come first.
#[component]
pub fn ImportedFigures() -> impl IntoView {
    let editor = Sandbox::get();
    let (skills, sets, monsters) = editor.peek(|editor| {
        let library = &editor.tools.imports.library;
        (library.skills(), library.sets.clone(), library.monsters())
    });
    let diff = Diff::of(&skills, &sets, &monsters);
    let mut exports: Vec<_> = skills.into_iter().map(Export::Skill).collect();
    exports
        .extend(sets.into_iter().map(Export::Set).chain(monsters.into_iter().map(Export::Monster)));
    let differing: HashSet<_> =
        diff.differences.iter().map(|one| (one.kind, one.id.clone())).collect();
    exports.sort_by_cached_key(|export| !differing.contains(&export.key()));
    let cut = match exports.len().saturating_sub(MOST_LISTED) {
        0 => String::new(),
        more => format!(" The copy also covers the {more} that are not drawn here."),
    };
    exports.truncate(MOST_LISTED);
    let summary = diff.summary() + &cut;
    let diff = StoredValue::new(diff);
    let copy = move || copy_text(editor, &diff.read_value().report(), "Comparison");
    let entry = move |export| match export {
        Export::Skill(export) => EitherOf3::A(view! { <ImportedSkill export diff /> }),
        Export::Set(export) => EitherOf3::B(view! { <ImportedSet export diff /> }),
        Export::Monster(export) => EitherOf3::C(view! { <ImportedMonster export diff /> }),
    };
    (!exports.is_empty()).then(|| {
        view! {
            <div class="title">
                <h3>"Against the catalogue"</h3>
                <Button label="Copy the comparison" class="small" on_click=copy />
            </div>
            <p>{summary}" Red is the export, and white is the catalogue. A bar is a range."</p>
            <ul class="imported">{exports.into_iter().map(entry).collect_view()}</ul>
        }
    })
}

fn differences(diff: StoredValue<Diff>, kind: &str, id: &str) -> Vec<String> {
    let diff = diff.read_value();
    let own = diff.differences.iter().filter(|one| one.kind == kind && one.id == id);
    own.map(ToString::to_string).collect()
}

#[component]
fn ImportedFigure(
    /// What it is called.
    name: String,
    /// How it differs from the catalogue.
    differences: Vec<String>,
    /// The export's boxes.
    theirs: Vec<Rect<Ahead>>,
    /// The catalogue's boxes.
    ours: Vec<Rect<Ahead>>,
    /// The controls that try it.
    children: Children,
) -> impl IntoView {
    let answer = Answer::new(Scenario::new(presets()[0].scenario.attack.clone()))
        .expect("every preset is tested");
    let area = theirs.iter().chain(&ours).copied().fold(Rect::new(-25, -62, 60, 8), Rect::union);
    let view = ViewArea::framing(answer.scene.player.rect_on_map(area));
    let theirs = theirs.into_iter().map(|area| Overlay::filled(Shape::Box(area), ATTACK, 12, ""));
    let ours = ours.into_iter().map(|area| Overlay::ghost(Shape::Box(area), WHITE, ""));
    let overlays = theirs.chain(ours).collect();
    let options = DrawOptions { overlays, overlays_only: true, ..DrawOptions::default() };
    let count = differences.len();
    let is_short = differences.len() <= 3;
    let lines = differences
        .into_iter()
        .take(MOST_LISTED)
        .map(|line| view! { <li>{line}</li> })
        .collect_view();
    view! {
        <li>
            <Thumbnail answer view options />
            <div>
                <b>{name}</b>
                {(count == 0).then(|| view! { <p class="quiet">"The same as the catalogue."</p> })}
                <details open=is_short hidden=count == 0>
                    <summary>{counted(count, "difference")}</summary>
                    <ul>{lines}</ul>
                </details>
                <div class="fields">{children()}</div>
            </div>
        </li>
    }
}

fn try_attack(editor: Sandbox, edit: Edit) {
    editor.update(|editor| editor.try_attack(edit));
    editor.close();
}

#[component]
fn ImportedSkill(
    /// The skill as its export gives it.
    export: SkillExport,
    /// Every difference from the catalogue.
    diff: StoredValue<Diff>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let level = export.max_level;
    let known = export.our_rule();
    // A skill is shown as its box at its highest level, or else as a bar as long as its range.
    let outline = |area: Option<Rect<_>>, range: Option<i32>| {
        Vec::from_iter(area.map(Rect::ahead).or(range.map(|range| Rect::new(0, -30, range, -26))))
    };
    let theirs = outline(export.area.at(level), export.range.at(level));
    let ours = export.ours().map_or(Vec::new(), |ours| {
        outline(ours.area.at(level).or(ours.splash.at(level)), ours.range.at(level))
    });

    let mut shapes = Vec::from_iter(
        known.is_none().then(|| Choice::new(None, "The export does not say: choose")),
    );
    for &shape in SkillShape::VARIANTS {
        if export.skill(SkillRule { shape, checks_terrain: false }).check().is_ok() {
            shapes.push(Choice::new(Some(shape), words::shape(shape).0));
        }
    }
    let chosen = RwSignal::new(known.map(|rule| rule.shape));
    let checks_terrain = RwSignal::new(known.is_some_and(|rule| rule.checks_terrain));
    let shape = move || chosen.get();
    let has_box = !export.area.is_empty();
    let ignores_box = move || {
        has_box
            && shape().is_some_and(|shape| !shape.uses_box() && shape != SkillShape::ConeThenSplash)
    };
    let name = export.sure_name();
    let differences = differences(diff, "skill", &export.id.to_string());
    let doubt = format!(
        "Its id is that of {}, whose rule is offered here, but ids differ between game versions. \
         Add String/Skill.img to be sure.",
        export.name()
    );
    let doubt = if export.is_assumed() { doubt } else { String::new() };
    let label = format!("Try {name}");
    let try_it = move || {
        if let Some(shape) = shape() {
            let rule = SkillRule { shape, checks_terrain: checks_terrain.get() && shape.is_shot() };
            let skill = Skill { name: export.sure_name(), ..export.skill(rule) };
            try_attack(editor, Edit::TrySkill(skill.into()));
        }
    };
    view! {
        <ImportedFigure name differences theirs ours>
            <SelectField label="Shape" control=chosen choices=shapes />
            <Show when=move || shape().is_some_and(SkillShape::is_shot)>
                <Checkbox label="Checks terrain" control=checks_terrain />
            </Show>
            <Button label disabled=move || shape().is_none() on_click=try_it />
            <Paragraph class="doubt" text=doubt />
            <Show when=ignores_box>
                <p class="doubt">
                    "This shape does not use the export's box. Choose Own box to try that."
                </p>
            </Show>
        </ImportedFigure>
    }
}

#[component]
fn ImportedSet(
    /// The set as its export gives it.
    export: BoxSet,
    /// Every difference from the catalogue.
    diff: StoredValue<Diff>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let key = export.key.clone();
    let boxes = |set: &BoxSet| set.boxes.iter().map(|(_, area)| area.ahead()).collect();
    let (theirs, ours) = (boxes(&export), catalog().set(&key).map_or(Vec::new(), boxes));
    let name = format!("Weapon set {key}");
    let label = format!("Try {key}");
    let differences = differences(diff, "set", &key);
    view! {
        <ImportedFigure name differences theirs ours>
            <Button label on_click=move || try_attack(editor, Edit::TrySet(export.clone())) />
        </ImportedFigure>
    }
}

#[component]
fn ImportedMonster(
    /// The monster as its export gives it.
    export: MonsterKind,
    /// Every difference from the catalogue.
    diff: StoredValue<Diff>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let name = export.name.clone();
    // It stands ahead of the player, so that the two do not hide each other.
    let boxes = |kind: &MonsterKind| {
        kind.idle_boxes().iter().map(|area| Rect::from_edges(area.moved(110, 0).edges())).collect()
    };
    let (theirs, ours) = (boxes(&export), catalog().monster(export.id).map_or(Vec::new(), boxes));
    let label = format!("Add {name} to the scene");
    let differences = differences(diff, "monster", &export.id.to_string());
    let add = move || {
        editor.update(|editor| editor.add_imported_monster(&export));
        editor.close();
    };
    view! {
        <ImportedFigure name differences theirs ours>
            <Button label on_click=add />
        </ImportedFigure>
    }
}
