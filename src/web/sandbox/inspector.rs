//! The exact numbers of whatever is selected, or of the tool in hand, or else of the scene.

use leptos::either::EitherOf4;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::Sandbox;
use super::backdrop::BackdropFields;
use super::keys::CANVAS;
use super::monster_form::MonsterFields;
use crate::common::limits;
use crate::editor::sandbox::{Axis, Edit, Field, Tool};
use crate::editor::{Editor, SaveState};
use crate::interaction::number_in;
use crate::maple::scenario::Item;
use crate::maple::targeting::PieceKind;
use crate::web::editing::{Dialog, MonsterUse};

use crate::web::ui::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Scene,
    Tool(Tool),
    /// With its kind, if it is terrain, since each kind has its own fields.
    One(Item, Option<PieceKind>),
    Many,
}

/// The form beside the canvas.
#[component]
pub fn Inspector() -> impl IntoView {
    let editor = Sandbox::get();
    let subject = editor.watch(|editor| match (editor.tools.tool, &editor.selection[..]) {
        (tool, _) if tool.adds() => Subject::Tool(tool),
        (Tool::Select, []) => Subject::Scene,
        (tool, []) => Subject::Tool(tool),
        (_, &[item]) => Subject::One(item, item.piece_kind(editor.scene())),
        _ => Subject::Many,
    });
    focus_what_was_added(editor, subject);
    let selected = editor.watch(|editor| match editor.only_selected() {
        Some(item) => editor.describe(item),
        None => format!("{} selected", editor.selection.len()),
    });
    let title = move || match subject.get() {
        Subject::Scene => "Scene".into(),
        Subject::Tool(tool) => format!("{}. {}", tool.words().0, tool.words().2),
        Subject::One(..) | Subject::Many => selected.get(),
    };
    let fields = |subject| match subject {
        Subject::Scene => EitherOf4::A(SceneFields()),
        Subject::Tool(tool) => EitherOf4::B(view! { <ToolFields tool /> }),
        Subject::One(item, kind) => EitherOf4::C(view! { <ItemFields item kind /> }),
        Subject::Many => EitherOf4::D(SelectionFields()),
    };
    let saved = editor.watch(|editor| match editor.save_state() {
        SaveState::Unedited => "Edits are saved in this browser",
        SaveState::Saved if editor.is_bitmap_unkept() => "Saved without its picture",
        SaveState::Saved => "Saved in this browser",
        SaveState::Deleted | SaveState::Failed(_) => "Not saved",
    });
    let is_idle = move || subject.get() == Subject::Scene;
    let has_facing = |item| matches!(item, Item::Player | Item::Monster(_));
    let is_not_player = |item| item != Item::Player;
    view! {
        <section class="inspector" class:idle=is_idle aria-label="Inspector">
            <div class="title">
                <h2 aria-live="polite">{title}</h2>
                <div class="commands">
                    <Command label="Turn round" edit=Edit::Turn applies=has_facing />
                    <Command label="To the floor" edit=Edit::Ground applies=Item::stands />
                    <Command label="Duplicate" edit=Edit::Duplicate applies=is_not_player />
                    <Command label="Delete" edit=Edit::Delete applies=is_not_player />
                    <Show when=is_idle>
                        <span class="quiet saved">{saved}</span>
                    </Show>
                </div>
            </div>
            <div class="fields">
                <For each=move || [subject.get()] key=|subject| *subject children=fields />
            </div>
        </section>
    }
}

/// Makes the selected label ready for its text.
pub fn focus_label_text() {
    request_animation_frame(|| {
        if let Some(input) = dom::find(".inspector .text input") {
            let _ = input.focus();
            input.unchecked_ref::<HtmlInputElement>().select();
        }
    })
}

/// After a tool has been used, a new label is ready for its text, and anything else for the keys.
fn focus_what_was_added(editor: Sandbox, subject: Memo<Subject>) {
    let focus = move |now: &Subject, before: Option<&Subject>, _| match (before, now) {
        (Some(Subject::Tool(Tool::Label)), Subject::One(Item::Label(_), _)) => focus_label_text(),
        (Some(Subject::Tool(tool)), _)
            if tool.adds()
                && editor.dialog.get().is_none()
                && dom::find(".tools :focus").is_none() =>
        {
            dom::focus(CANVAS)
        }
        _ => {}
    };
    Effect::watch(move || subject.get(), focus, false);
}

/// A button that is shown while it applies to something selected.
#[component]
fn Command(
    /// What it says.
    label: &'static str,
    /// What it does.
    edit: Edit,
    /// Whether it applies to an item.
    applies: fn(Item) -> bool,
) -> impl IntoView {
    let editor = Sandbox::get();
    let is_shown = editor.watch(move |editor| {
        !editor.tools.tool.adds() && editor.selection.iter().copied().any(applies)
    });
    let run = Callback::new(move |()| {
        if matches!(edit, Edit::Delete) {
            // The button goes with the item.
            dom::focus(CANVAS);
        }
        editor.edit(edit.clone());
    });
    view! {
        <Show when=move || is_shown.get()>
            <Button label class="small" on_click=run />
        </Show>
    }
}

/// One whole number of the scenario.
#[component]
pub fn NumberField(
    /// Shown above it.
    label: &'static str,
    /// Which number.
    field: Field,
) -> impl IntoView {
    view! { <InputField label kind="number" control=Sandbox::get().control(field) /> }
}

#[component]
fn SceneFields() -> impl IntoView {
    let editor = Sandbox::get();
    let has_own_view = editor.watch(|editor| editor.view.is_chosen);
    let has_patrols = editor.watch(|editor| editor.scene().has_patrols());
    let is_story = editor.watch(|editor| !editor.scene().slides.is_empty());
    let is_marked =
        editor.watch_scene(|scenario| scenario.from_screenshot || scenario.has_picture());
    let allows_for_slips =
        editor.setting(|scenario| Some(scenario.from_screenshot), Edit::FromScreenshot);
    let has_imports = editor.watch(|editor| {
        !editor.tools.imports.reports.is_empty()
            || editor.scene().all_monsters().any(|one| one.spawn.is_some())
    });
    view! {
        <TextField label="Title" most=limits::NAME_CHARS control=editor.control(Field::Title) />
        <TextArea label="Note" rows=2 most=limits::NOTE_CHARS control=editor.control(Field::Note) />
        <Show when=move || !is_story.get()>
            <Button label="Make it a story" on_click=move || editor.edit(Edit::AddSlide) />
        </Show>
        <Show when=move || is_marked.get()>
            <Checkbox label="Allow for slips" control=allows_for_slips />
        </Show>
        <Show when=move || has_patrols.get()>
            <InputField
                label="Alive at once"
                kind="number"
                hint="all"
                control=editor.control(Field::Alive)
            />
        </Show>
        <Show when=move || has_own_view.get()>
            <Button
                label="Bring the player here"
                on_click=move || editor.edit(Edit::BringPlayer(editor.peek(Editor::view_centre)))
            />
        </Show>
        <Show when=move || has_imports.get()>
            <Button label="Imports and spawns" on_click=editor.opens(Dialog::Imports) />
        </Show>
    }
}

#[component]
fn ToolFields(
    /// The tool in hand.
    tool: Tool,
) -> impl IntoView {
    let editor = Sandbox::get();
    let brush = editor.watch(|editor| format!("{}: change", editor.tools.brush.name));
    let crowd_size = Control::checked(
        editor.watch(|editor| editor.tools.crowd_size.to_string()).into(),
        Callback::new(move |text: String| {
            number_in(&text, 2..=200)
                .map(|size| editor.update(|editor| editor.tools.crowd_size = size))
        }),
    );
    view! {
        <Show when=move || matches!(tool, Tool::Monster | Tool::Crowd)>
            <Button label=brush on_click=editor.opens(Dialog::Picker(MonsterUse::Brush)) />
        </Show>
        <Show when=move || tool == Tool::Picture>
            <BackdropFields />
        </Show>
        <Show when=move || tool == Tool::Crowd>
            <InputField label="How many" kind="number" control=crowd_size />
        </Show>
        <Show when=move || tool.adds()>
            <Button
                label="Add in the middle"
                class="primary"
                on_click=editor.does(Editor::use_tool_in_the_middle)
            />
        </Show>
        <Button
            label="Done"
            on_click=move || editor.update(|editor| editor.tools.tool = Tool::Select)
        />
    }
}

#[component]
fn ItemFields(
    /// The selected item.
    item: Item,
    /// Its kind, if it is terrain.
    kind: Option<PieceKind>,
) -> impl IntoView {
    use Axis::{X, Y};
    let editor = Sandbox::get();
    let coordinates: &[_] = match item {
        _ if kind == Some(PieceKind::Wall) => &[("x", 0, X), ("From y", 0, Y), ("To y", 1, Y)],
        Item::Piece(_) | Item::Ruler(_) | Item::Arrow(_) | Item::Circle(_) => {
            &[("From x", 0, X), ("From y", 0, Y), ("To x", 1, X), ("To y", 1, Y)]
        }
        _ => &[("x", 0, X), ("y", 0, Y)],
    };
    let coordinate = |&(label, end, axis)| view! { <NumberField label field=Field::Position(item, end, axis) /> };
    let label = if let Item::Label(index) = item { Some(index) } else { None };
    let target = move |index: usize| {
        let choices = Memo::new(move |_| {
            let answer = editor.settled.get();
            let monsters = (0..answer.scenario.monsters.len())
                .map(|monster| Choice::new(Some(monster), answer.monster_title(monster)));
            [Choice::new(None, "Nothing")].into_iter().chain(monsters).collect::<Vec<_>>()
        });
        let control = editor.setting(
            move |scenario| scenario.labels.get(index).map(|label| label.monster),
            move |monster| Edit::PointLabel { label: index, monster },
        );
        view! { <SelectField label="Points at" control choices /> }
    };
    let group = match (item, kind) {
        (Item::Piece(index), Some(PieceKind::Foothold)) => Some(Field::FootholdGroup(index)),
        _ => None,
    };
    let text = |control: Control<String>| view! { <TextField label="Text" most=limits::NAME_CHARS control /> };
    view! {
        {label.map(|index| text(editor.control(Field::LabelText(index))))}
        {label.map(target)}
        {coordinates.iter().map(coordinate).collect_view()}
        {item.monster().map(|monster| view! { <MonsterFields monster /> })}
        {group.map(|field| view! { <NumberField label="Group" field /> })}
        {group
            .map(|_| {
                view! { <p class="quiet">"A map's foothold: solid only on its shaded side."</p> }
            })}
    }
}

#[component]
fn SelectionFields() -> impl IntoView {
    let editor = Sandbox::get();
    let has_monster =
        editor.watch(|editor| editor.selection.iter().any(|item| item.monster().is_some()));
    view! {
        <NumberField label="Move x by" field=Field::MoveBy(Axis::X) />
        <NumberField label="Move y by" field=Field::MoveBy(Axis::Y) />
        <Show when=move || has_monster.get()>
            <Button
                label="Change monster"
                on_click=editor.opens(Dialog::Picker(MonsterUse::Selection))
            />
            <Button label="Give each a patrol" on_click=move || editor.edit(Edit::GivePatrols) />
        </Show>
    }
}
