//! The small tables: attacks, layers and walls.

use leptos::prelude::*;

use super::settings::Lab;
use crate::editor::lab::{AttackField, Edit, Field, FighterSetting, Setting, WallField};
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
        let stun = |what, field| {
            view! {
                <td class="stun">
                    <Input label=label(what) hint="unknown" control=control(field) />
                </td>
            }
        };
        let element = control(AttackField::Element);
        let launch = editor.setting(
            move |scene| scene.attacks.get(index).map(|attack| attack.launch),
            move |is_on| Edit::Choose(Setting::Launch(index, is_on)),
        );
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
                {stun("Hit stun", AttackField::HitStun)}
                {stun("Block stun", AttackField::BlockStun)}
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
                "Each hit box names a row. Imported rows come with none, so their damage and \
                 stun are unknown."
            </p>
        </div>
    }
}

pub fn layer_choices(scene: &Scene) -> Vec<Choice<String>> {
    scene.layers.iter().map(|(name, _)| Choice::new(name.clone(), name)).collect()
}

/// The masks, and each thing's layer.
#[component]
pub fn LayerPanel() -> impl IntoView {
    let editor = Lab::get();
    let layers = editor.watch_scene(layer_choices);
    let fighters = editor
        .watch_scene(|scene| scene.fighters.iter().map(|one| one.name.clone()).collect::<Vec<_>>());
    let walls = editor.watch_scene(|scene| {
        scene.walls.iter().enumerate().map(|(index, one)| one.title(index)).collect::<Vec<_>>()
    });
    let names = move || layers.get().into_iter().map(|layer| layer.label).collect::<Vec<_>>();
    let masks = move |names: Vec<String>| {
        let cell = |own: usize, other: usize| {
            let control = editor.setting(
                move |scene| Some(scene.layers.get(own)?.1.contains(&scene.layers.get(other)?.0)),
                move |tests| Edit::Choose(Setting::Mask { own, other, tests }),
            );
            view! {
                <td>
                    <Checkbox
                        label=format!("{} tests against {}", names[own], names[other])
                        hide_label=true
                        control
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
    let thing = move |name: String, control: Control<String>| {
        view! {
            <tr>
                <th scope="row">{name.clone()}</th>
                <td>
                    <Select label=format!("Layer of {name}") control choices=layers />
                </td>
            </tr>
        }
    };
    let fighter = move |(index, name)| {
        thing(name, editor.of_fighter(index, |own| own.layer().into(), FighterSetting::Layer))
    };
    let wall = move |(index, name): (usize, String)| {
        let layer = editor.setting(
            move |scene| scene.walls.get(index).map(|wall| wall.layer().into()),
            move |layer| Edit::Choose(Setting::WallLayer(index, layer)),
        );
        thing(name, layer)
    };
    let friendly_fire = editor.setting(
        |scene| Some(scene.friendly_fire),
        |is_on| Edit::Choose(Setting::FriendlyFire(is_on)),
    );
    let new_layer = editor.control(Field::NewLayer);
    view! {
        <div class="beside">
            <For each=move || [names()] key=Vec::clone children=masks />
            <Table caption="What each thing is">
                <Headings names=vec!["Thing", "Layer"] />
                <tbody>
                    {move || fighters.get().into_iter().enumerate().map(fighter).collect_view()}
                    {move || walls.get().into_iter().enumerate().map(wall).collect_view()}
                </tbody>
            </Table>
        </div>
        <div class="fields">
            <InputField label="Add a layer" class="" hint="its name" control=new_layer />
            <Checkbox label="Friendly fire" control=friendly_fire />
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
