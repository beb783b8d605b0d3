//! The exact numbers of whatever is selected, or of the tool in hand, or else of the scene.

use leptos::prelude::*;

use super::picker::Purpose;
use super::toolbar::TOOLS;
use super::{Dialog, Sandbox, monster_form};
use crate::editor::{Item, Tool};
use crate::geometry::Point;
use crate::targeting::PieceKind;
use crate::web::ui::*;
use crate::{Scenario, limits};

pub const COORDINATES: (i32, i32) = (-limits::COORDINATE, limits::COORDINATE);

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Scene,
    Tool(Tool),
    One(Item),
    Many,
}

pub fn view(sandbox: Sandbox) -> AnyView {
    let subject = Memo::new(move |_| match (sandbox.tool.get(), &sandbox.selection.read()[..]) {
        (tool, _) if tool.adds() => Subject::Tool(tool),
        (Tool::Select, []) => Subject::Scene,
        (tool, []) => Subject::Tool(tool),
        (_, [item]) => Subject::One(*item),
        _ => Subject::Many,
    });
    let title = Memo::new(move |_| match subject.get() {
        Subject::Scene => "Scene".into(),
        Subject::Tool(tool) => {
            TOOLS.iter().find(|info| info.tool == tool).map_or(String::new(), |info| format!("{}. {}", info.name, info.hint))
        }
        Subject::One(item) => item.describe(&sandbox.settled.get()),
        Subject::Many => format!("{} selected", sandbox.selection.read().len()),
    });
    let fields = move || {
        let subject = subject.get();
        untrack(|| match subject {
            Subject::Scene => scene_fields(sandbox),
            Subject::Tool(tool) => tool_fields(sandbox, tool),
            Subject::One(item) => item_fields(sandbox, item),
            Subject::Many => many_fields(sandbox),
        })
        .into_any()
    };
    let has = move |test: fn(Item) -> bool| {
        move || !sandbox.tool.get().adds() && sandbox.selection.read().iter().any(|&item| test(item))
    };
    let command = move |label, shown, run: fn(Sandbox)| {
        when(has(shown), move || Button::new(label, move || run(sandbox)).class("small").view())
    };
    let commands = vec![
        command("Turn round", |item| matches!(item, Item::Player | Item::Monster(_)), Sandbox::turn),
        command("To the floor", Item::stands, Sandbox::ground),
        command("Duplicate", |item| item != Item::Player, Sandbox::duplicate),
        command("Delete", |item| item != Item::Player, Sandbox::delete),
        when(
            move || subject.get() == Subject::Scene,
            move || view! { <span class="quiet saved">{live_text(move || saved_state(sandbox).into())}</span> }.into_any(),
        ),
    ];
    view! {
        <section class=move || if subject.get() == Subject::Scene { "inspector idle" } else { "inspector" } aria-label="Inspector">
            <div class="title"><h2 aria-live="polite">{live_text(move || title.get())}</h2>{group("commands", commands)}</div>
            <div class="fields">{dynamic(fields)}</div>
        </section>
    }
    .into_any()
}

fn saved_state(sandbox: Sandbox) -> &'static str {
    match sandbox.desk.current_slot() {
        slot if slot.failure.is_some() => "Not saved",
        slot if slot.id().is_some() => "Saved in this browser",
        _ => "Edits are saved in this browser",
    }
}

fn scene_fields(sandbox: Sandbox) -> Vec<AnyView> {
    let title = sandbox.bind(
        Some("title".into()),
        |scenario| Some(scenario.title.clone()),
        |scenario, title| scenario.title.clone_from(title),
    );
    let (note, write_note) = sandbox.bind(
        Some("note".into()),
        |scenario| Some(scenario.note.clone()),
        |scenario, note| scenario.note.clone_from(note),
    );
    let note = view! {
        <label class="field note">
            <span>"Note"</span>
            <textarea rows="2" maxlength=limits::NOTE_CHARS.to_string() prop:value=move || note() on:input=move |event| write_note(event_target_value(&event))></textarea>
        </label>
    };
    let bring = move || {
        let centre = sandbox.view_centre();
        sandbox.edit(|scenario| scenario.player.feet = scenario.floor_near(centre, i32::MAX).unwrap_or(centre));
    };
    let has_imports = move || {
        !sandbox.imports.read().reports.is_empty()
            || sandbox.settled.get().scenario.monsters.iter().any(|monster| monster.spawn.is_some())
    };
    vec![
        text_field("Title", "text", limits::NAME_CHARS, title),
        note.into_any(),
        when(move || sandbox.lens.is_chosen.get(), move || Button::new("Bring the player here", bring).view()),
        when(has_imports, move || Button::new("Imports and spawns", move || sandbox.dialog.set(Some(Dialog::Imports))).view()),
    ]
}

fn tool_fields(sandbox: Sandbox, tool: Tool) -> Vec<AnyView> {
    let mut fields = Vec::new();
    if matches!(tool, Tool::Monster | Tool::Crowd) {
        let choose = move || sandbox.dialog.set(Some(Dialog::Picker(Purpose::Brush)));
        fields.push(dynamic(move || Button::new(format!("{}: change", sandbox.brush.read().name), choose).view()));
    }
    if tool == Tool::Crowd {
        fields.push(number_field(
            "How many",
            (2, 200),
            (get(move || sandbox.crowd.get() as i32), set(move |count| sandbox.crowd.set(count as u32))),
        ));
    }
    fields.extend(
        tool.adds().then(|| Button::new("Add in the middle", move || sandbox.use_tool_at_centre()).class("primary").view()),
    );
    fields.push(Button::new("Done", move || sandbox.tool.set(Tool::Select)).view());
    fields
}

fn point_fields(sandbox: Sandbox, item: Item, end: usize, labels: [&'static str; 2]) -> Vec<AnyView> {
    let point = move |scenario: &Scenario| item.ends(scenario).map(|ends| ends[end]).or(item.position(scenario));
    let field = |axis: usize| {
        let write = move |scenario: &mut Scenario, &value: &i32| {
            if let Some(at) = point(scenario) {
                scenario.set_point(item, end, if axis == 0 { Point::new(value, at.y) } else { Point::new(at.x, value) });
            }
        };
        number_field(
            labels[axis],
            COORDINATES,
            sandbox.bind(None, move |scenario| point(scenario).map(|at| [at.x, at.y][axis]), write),
        )
    };
    (0..2).filter(|&axis| !labels[axis].is_empty()).map(field).collect()
}

fn item_fields(sandbox: Sandbox, item: Item) -> Vec<AnyView> {
    let scenario = &sandbox.settled.get_untracked().scenario;
    let ends = match item.ends(scenario) {
        Some(_) if scenario.is_wall(item) => vec![["x", "From y"], ["", "To y"]],
        Some(_) => vec![["From x", "From y"], ["To x", "To y"]],
        None => vec![["x", "y"]],
    };
    let mut fields: Vec<_> =
        ends.into_iter().enumerate().flat_map(|(end, labels)| point_fields(sandbox, item, end, labels)).collect();
    match item {
        Item::Monster(monster) => fields.extend(monster_form::fields(sandbox, monster)),
        Item::Label(index) => {
            let write = move |scenario: &mut Scenario, text: &String| {
                scenario.labels.get_mut(index).into_iter().for_each(|label| label.text.clone_from(text))
            };
            let text = sandbox.bind(
                Some(format!("label {index}")),
                move |scenario| Some(scenario.labels.get(index)?.text.clone()),
                write,
            );
            fields.insert(0, text_field("Text", "text", limits::NAME_CHARS, text));
        }
        Item::Piece(index) if scenario.terrain.get(index).is_some_and(|piece| piece.kind == PieceKind::Foothold) => {
            let write = move |scenario: &mut Scenario, &group: &i32| {
                scenario.terrain.get_mut(index).into_iter().for_each(|piece| piece.group = group as u32)
            };
            fields.push(number_field(
                "Group",
                (0, i32::MAX),
                sandbox.bind(None, move |scenario| Some(scenario.terrain.get(index)?.group as i32), write),
            ));
            fields.push(paragraph("quiet", "A map's foothold: solid only on its shaded side."));
        }
        _ => {}
    }
    fields
}

fn many_fields(sandbox: Sandbox) -> Vec<AnyView> {
    let by = |label, (dx, dy): (i32, i32)| {
        let write =
            move |scenario: &mut Scenario, &by: &i32| scenario.shift(&sandbox.selection.read_untracked(), by * dx, by * dy);
        number_field(label, COORDINATES, sandbox.bind(None, |_| None, write))
    };
    let has_monster = move || sandbox.selection.read().iter().any(|item| matches!(item, Item::Monster(_)));
    vec![by("Move x by", (1, 0)), by("Move y by", (0, 1)), when(has_monster, move || monster_form::change_button(sandbox))]
}
