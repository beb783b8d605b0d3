//! The small tables: attacks, layers and walls.

use leptos::prelude::*;

use super::Lab;
use crate::editor::lab::{AttackField, Edit, Field, FighterField, WallField};
use crate::lab::Scene;
use crate::lab::scene::Item;
use crate::web::ui::*;

/// The cross at the start of a row.
#[component]
pub fn RemoveButton(
    /// What it removes, in words.
    what: String,
    /// The edit that does so.
    edit: Edit,
) -> impl IntoView {
    let editor = Lab::get();
    let remove = move || editor.edit(edit.clone());
    view! { <IconButton label=format!("Remove {what}") icon=Glyph::CLOSE on_click=remove /> }
}

/// The attack table.
#[component]
pub fn AttackPanel() -> impl IntoView {
    let editor = Lab::get();
    let count = editor.watch_scene(|scene| scene.attacks.len());
    let row = move |index: usize| {
        let label = |what| format!("{what} of attack {}", index + 1);
        let control = |field| editor.control(Field::Attack(index, field));
        let cell = |what, field| {
            view! {
                <td>
                    <Input label=label(what) control=control(field) />
                </td>
            }
        };
        let element = control(AttackField::Element);
        let launch = control(AttackField::Launch);
        view! {
            <tr>
                <th scope="row">
                    <div class="named">
                        <RemoveButton
                            what=format!("attack {}", index + 1)
                            edit=Edit::RemoveAttack(index)
                        />
                        <Input label=label("Row") control=control(AttackField::Row) />
                    </div>
                </th>
                {cell("Damage", AttackField::Damage)}
                {cell("Knockback", AttackField::Knockback)}
                {cell("Hit stun", AttackField::HitStun)}
                {cell("Block stun", AttackField::BlockStun)}
                {cell("Hit stop", AttackField::HitStop)}
                {cell("Poise", AttackField::Poise)}
                <td>
                    <Input label=label("Element") hint="none" control=element />
                </td>
                <td>
                    <Checkbox label=label("Launch") hide_label=true control=launch />
                </td>
            </tr>
        }
    };
    view! {
        <Table caption="Attack table">
            <Headings names=vec![
                "Row",
                "Damage",
                "Knockback",
                "Hit stun",
                "Block stun",
                "Hit stop",
                "Poise",
                "Element",
                "Launch",
            ] />
            <tbody>
                <For each=move || 0..count.get() key=|index| *index children=row />
            </tbody>
        </Table>
        <div class="choices">
            <Button label="Add a row" class="small" on_click=move || editor.edit(Edit::AddAttack) />
            <p class="quiet">
                "Each hit box names a row. Imported rows come with none, so their damage is \
                 unknown."
            </p>
        </div>
    }
}

pub fn layer_choices(scene: &Scene) -> Vec<Choice> {
    scene.layers.iter().map(|(name, _)| Choice::new(name, name)).collect()
}

/// The masks, and each thing's layer.
#[component]
pub fn LayerPanel() -> impl IntoView {
    let editor = Lab::get();
    let layers = editor.watch_scene(layer_choices);
    let things = editor.watch_scene(|scene| {
        let fighters = scene.fighters.iter().enumerate();
        let fighters = fighters
            .map(|(index, one)| (one.name.clone(), Field::Fighter(index, FighterField::Layer)));
        let walls = scene.walls.iter().enumerate();
        let walls =
            walls.map(|(index, one)| (one.title(index), Field::Wall(index, WallField::Layer)));
        fighters.chain(walls).collect::<Vec<_>>()
    });
    let masks = move |layers: Vec<Choice>| {
        let names: Vec<_> = layers.into_iter().map(|layer| layer.label).collect();
        let cell = |own: usize, other: usize| {
            view! {
                <td>
                    <Checkbox
                        label=format!("{} tests against {}", names[own], names[other])
                        hide_label=true
                        control=editor.control(Field::Mask(own, other))
                    />
                </td>
            }
        };
        let row = |own: usize| {
            view! {
                <tr>
                    <th scope="row">{names[own].clone()}</th>
                    {(0..names.len()).map(|other| cell(own, other)).collect_view()}
                </tr>
            }
        };
        // Hit boxes are usually on the last layers, so those come first.
        let rows = (0..names.len()).rev().map(row).collect_view();
        let names = [vec!["A box on ↓ tests against →".to_owned()], names].concat();
        view! {
            <Table caption="Masks">
                <Headings names />
                <tbody>{rows}</tbody>
            </Table>
        }
    };
    let thing = move |(name, field): (String, Field)| {
        let control = editor.control(field);
        view! {
            <tr>
                <th scope="row">{name.clone()}</th>
                <td>
                    <Select label=format!("Layer of {name}") control choices=layers />
                </td>
            </tr>
        }
    };
    let new_layer = editor.control(Field::NewLayer);
    view! {
        <div class="beside">
            <For each=move || [layers.get()] key=Vec::clone children=masks />
            <Table caption="What each thing is">
                <Headings names=vec!["Thing", "Layer"] />
                <tbody>{move || things.get().into_iter().map(thing).collect_view()}</tbody>
            </Table>
        </div>
        <div class="fields">
            <InputField label="Add a layer" class="" hint="its name" control=new_layer />
            <Checkbox label="Friendly fire" control=editor.control(Field::FriendlyFire) />
        </div>
    }
}

/// The walls.
#[component]
pub fn WallPanel() -> impl IntoView {
    let editor = Lab::get();
    let count = editor.watch_scene(|scene| scene.walls.len());
    let row = move |index: usize| {
        let label = |what| format!("{what} of wall {}", index + 1);
        let control = |field| editor.control(Field::Wall(index, field));
        let cell = |what, field| {
            view! {
                <td>
                    <Input label=label(what) control=control(field) />
                </td>
            }
        };
        let name = control(WallField::Name);
        view! {
            <tr>
                <th scope="row">
                    <div class="named">
                        <RemoveButton
                            what=format!("wall {}", index + 1)
                            edit=Edit::Remove(Item::Wall(index))
                        />
                        <Input label=label("Name") hint="unnamed" control=name />
                    </div>
                </th>
                {cell("From x", WallField::FromX)}
                {cell("From y", WallField::FromY)}
                {cell("To x", WallField::ToX)}
                {cell("To y", WallField::ToY)}
            </tr>
        }
    };
    view! {
        <Show when=move || count.get() != 0>
            <Table caption="Walls">
                <Headings names=vec!["Wall", "From x", "From y", "To x", "To y"] />
                <tbody>
                    <For each=move || 0..count.get() key=|index| *index children=row />
                </tbody>
            </Table>
        </Show>
        <div class="choices">
            <Button label="Add a wall" class="small" on_click=move || editor.edit(Edit::AddWall) />
            <p class="quiet">
                "Drag a wall, or either end. It shields a defender from a move that has the wall \
                 check. On the mask, it also takes a slot, and stops a ray or a projectile."
            </p>
        </div>
    }
}
