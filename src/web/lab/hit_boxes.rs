//! The hit box table: the Street Fighter IV columns, and what action games add.

use leptos::prelude::*;

use super::settings::Lab;
use super::tables::{RemoveButton, layer_choices};
use crate::common::text::distinct;
use crate::editor::lab::{BoxField, BoxId, BoxSetting, Edit, Field, FighterSetting};
use crate::lab::Scene;
use crate::lab::rows::columns::{Column, bare};
use crate::lab::scene::{Flags, Kind, Level, STAGE};
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// Each column's heading, and what it means.
const HEADINGS: [(&str, &str); 30] = [
    ("Box", ""),
    ("S", "The first frame that it is live"),
    ("E", "The first frame that it is no longer live"),
    ("X", "Ahead of its body part, in units"),
    ("Y", "Above its body part, in units"),
    ("Width", "Half its width. 0 is that of the part's hurt box"),
    ("Height", "Half its height. 0 is that of the part's hurt box"),
    ("ID", "Boxes with one ID are spent together"),
    ("Juggle", "Must be higher than that of the last box to connect. -1 takes no part"),
    ("Type", ""),
    ("Level", "Which guard stops it"),
    ("Flags", ""),
    ("Part", "UnkByte1: the body part that it follows"),
    ("Second part", "UnkByte2: it stretches to this one"),
    ("Hits", "How many times it hits"),
    ("Potential", "JugglePotential: it connects while this is at least the juggle count"),
    ("Increment", "JuggleIncrement: what a hit adds to the juggle count"),
    ("Limit", "JuggleIncrementLimit: the most that it adds in all"),
    (
        "Reflect",
        "UnkByte3: 0 absorbs, 1 sends back level, 2 sends back 45° up, 3 sends back EX too",
    ),
    ("Attack row", "HitboxData: its row of the attack table"),
    ("Name", ""),
    ("Priority", "Higher goes first within a tick"),
    ("Layer", ""),
    ("Own shape", "In place of Width and Height, as in the scene file"),
    ("Flight", "Makes it a free projectile, as in the scene file"),
    ("Rotation (unknown)", "Kept, with no effect"),
    ("HitboxEffect (unknown)", "Kept, with no effect"),
    ("Unused", "Kept, with no effect"),
    ("Unused2", "Kept, with no effect"),
    ("Other (unknown)", "Imported columns that are kept, with no effect"),
];

/// The bones of whoever performs a move, and any others that its boxes name.
pub fn bone_choices(scene: &Scene, action: usize) -> Vec<Choice<String>> {
    let performer =
        scene.fighters.iter().find(|fighter| fighter.acts.iter().any(|act| act.action == action));
    let own = performer.unwrap_or(&scene.fighters[0]).body.bone_names();
    let boxes = scene.moves.get(action).into_iter().flat_map(|action| &action.boxes);
    let named =
        boxes.flat_map(|one| [one.bone.as_str(), &one.second_bone]).filter(|name| !name.is_empty());
    Choice::names(distinct(own.into_iter().chain([STAGE]).chain(named)))
}

/// The table, for the move that is being edited.
#[component]
pub fn HitBoxPanel() -> impl IntoView {
    let editor = Lab::get();
    let action = editor.watch(|editor| editor.tools.action);
    let ids = editor.watch_scene(move |scene| {
        let action = action.get();
        let count = scene.moves.get(action).map_or(0, |own| own.boxes.len());
        (0..count).map(|index| BoxId { action, index }).collect::<Vec<_>>()
    });
    let bones = editor.watch_scene(move |scene| bone_choices(scene, action.get()));
    let layers = editor.watch_scene(layer_choices);
    let defender = editor.watch_scene(|scene| scene.usual_defender());
    let add = move || editor.edit(Edit::AddHitBox { action: action.get() });
    let dummy = move || editor.of_fighter(defender.get(), |own| own.dummy, FighterSetting::Dummy);
    let heading = |(heading, meaning)| {
        view! {
            <th scope="col" title=meaning>
                {heading}
            </th>
        }
    };
    let meaning = |(heading, meaning)| {
        view! {
            <div>
                <dt>{heading}</dt>
                <dd>{meaning}</dd>
            </div>
        }
    };
    view! {
        <Table caption="Hit boxes">
            <thead>
                <tr>{HEADINGS.into_iter().map(heading).collect_view()}</tr>
            </thead>
            <tbody>
                <For each=move || ids.get() key=|id| *id let:id>
                    <HitBoxRow id bones layers />
                </For>
            </tbody>
        </Table>
        <div class="choices">
            <Button label="Add a hit box" class="small" on_click=add />
            <Button label="Paste rows" class="small" on_click=editor.opens(Dialog::PasteRows) />
            <Button label="Export rows" class="small" on_click=editor.opens(Dialog::ExportRows) />
            {move || view! { <Checkbox label="Dummy defender" control=dummy() /> }}
            <p class="quiet">"Width and Height are half sizes, and E is exclusive."</p>
        </div>
        <details>
            <summary>"What the columns mean"</summary>
            <dl class="meanings">
                {HEADINGS
                    .into_iter()
                    .filter(|(_, meaning)| !meaning.is_empty())
                    .map(meaning)
                    .collect_view()}
            </dl>
        </details>
    }
}

fn select<T: FormValue>(
    label: String,
    control: Control<T>,
    choices: Signal<Vec<Choice<T>>>,
) -> impl IntoView {
    view! {
        <td>
            <Select label control choices />
        </td>
    }
}

#[component]
fn HitBoxRow(
    /// Which box.
    id: BoxId,
    /// The bones that it may follow.
    bones: Memo<Vec<Choice<String>>>,
    /// The layers that it may be on.
    layers: Memo<Vec<Choice<String>>>,
) -> impl IntoView {
    let editor = Lab::get();
    let number = id.index + 1;
    let label = move |heading| format!("{heading} of box {number}");
    let control = move |field| editor.control(Field::Box(id, field));
    // A cell of the Ono! editor's table, by its heading here and its title there.
    let input = move |heading, title| view! { <Input label=label(heading) control=control(BoxField::Cell(Column::titled(title))) /> };
    let cell = move |heading, title| view! { <td>{input(heading, title)}</td> };
    let shape = editor.watch_scene(move |scene| match &id.of(scene)?.shape.as_ref()?.0[..] {
        [only] => Some(only.keyword()),
        _ => Some("group"),
    });
    let kind = editor.of_box(id, |own| own.kind(), BoxSetting::Kind);
    let level = editor.of_box(id, |own| own.level, BoxSetting::Level);
    let bone = editor.of_box(id, |own| own.bone.clone(), BoxSetting::Bone);
    let second_bone = editor.of_box(id, |own| own.second_bone.clone(), BoxSetting::SecondBone);
    let layer = editor.of_box(id, |own| own.layer().into(), BoxSetting::Layer);
    let size = move |title| {
        view! {
            <td>
                <ShowLet some=shape fallback=move || input(title, title) let:text>
                    <Badge text />
                </ShowLet>
            </td>
        }
    };
    let bones_or = move |none: &'static str| {
        Signal::derive(move || [vec![Choice::new(String::new(), none)], bones.get()].concat())
    };
    let flags = editor.watch_scene(move |scene| Some(id.of(scene)?.flags?.words().join(" ")));
    let others = editor.watch_scene(move |scene| {
        let cells = id.of(scene).into_iter().flat_map(|own| own.extra_cells());
        cells.map(|(key, json)| format!("{key}: {}", bare(json))).collect::<Vec<_>>().join("; ")
    });
    view! {
        <tr>
            <th scope="row">
                <div class="named">
                    <RemoveButton what=format!("box {number}") edit=Edit::RemoveHitBox(id) />
                    {number}
                </div>
            </th>
            {["S", "E", "X", "Y"].map(|title| cell(title, title))}
            {["Width", "Height"].map(size)}
            {["ID", "Juggle"].map(|title| cell(title, title))}
            {select(label("Type"), kind, Kind::choices().into())}
            {select(label("Level"), level, Level::choices().into())}
            <td>
                <button
                    type="button"
                    class="small flags"
                    on:click=move |_| editor.open(Dialog::Flags(id))
                >
                    <span class="visually-hidden">{label("Flags")}": "</span>
                    {move || flags.get().unwrap_or("unknown".into())}
                </button>
            </td>
            {select(label("Part"), bone, bones_or("first bone"))}
            {select(label("Second part"), second_bone, bones_or("none"))}
            {cell("Hits", "Hits")}
            {cell("Potential", "JugglePotential")}
            {cell("Increment", "JuggleIncrement")}
            {cell("Limit", "JuggleIncrementLimit")}
            {cell("Reflect", "UnkByte3")}
            {cell("Attack row", "HitboxData")}
            <td>
                <Input label=label("Name") control=control(BoxField::Name) />
            </td>
            <td>
                <Input label=label("Priority") control=control(BoxField::Priority) />
            </td>
            {select(label("Layer"), layer, layers.into())}
            <td>
                <div class="wide">
                    <Input label=label("Own shape") hint="none" control=control(BoxField::Shape) />
                </div>
            </td>
            <td>
                <div class="wide">
                    <Input label=label("Flight") hint="none" control=control(BoxField::Flight) />
                </div>
            </td>
            {["Rotation", "HitboxEffect", "Unused", "Unused2"].map(|title| cell(title, title))}
            <td>{others}</td>
        </tr>
    }
}

/// The body of the Flags dialog.
#[component]
pub fn FlagsDialog(
    /// Which box.
    id: BoxId,
) -> impl IntoView {
    let editor = Lab::get();
    let is_unknown =
        editor.watch_scene(move |scene| id.of(scene).is_some_and(|own| own.flags.is_none()));
    let unnamed =
        [(1, "0x1"), (2, "0x2")].map(|(bit, name)| (bit, name, "Unknown: kept, with no effect"));
    let switch = move |(bit, label, meaning): (u32, &'static str, &'static str)| {
        let control =
            editor.of_box(id, move |own| own.has(bit), move |is_on| BoxSetting::Flag(bit, is_on));
        view! {
            <div class="flag">
                <Checkbox label control />
                <p class="quiet">{meaning}</p>
            </div>
        }
    };
    view! {
        <Show when=move || is_unknown.get()>
            <p class="doubt">
                "This box came with a blank flags cell, so its flags are unknown. It runs as if \
                 it had none."
            </p>
        </Show>
        <div class="flag-list">{Flags::named().chain(unnamed).map(switch).collect_view()}</div>
    }
}
