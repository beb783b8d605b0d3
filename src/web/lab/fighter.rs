//! The defender's controls. Any fighter can be chosen as the one that they set.

use super::tables::RemoveButton;
use leptos::prelude::*;
use strum::VariantArray;

use super::settings::Lab;
use crate::common::Facing;
use crate::editor::lab::{Edit, Field, FighterField, FighterSetting};
use crate::lab::scene::{Item, Stance, Status};
use crate::web::ui::*;

/// Those that most questions need. The rest are behind "More".
const COMMON: [Status; 6] =
    [Status::Guard, Status::Dodge, Status::Parry, Status::Block, Status::Armor, Status::Counter];

/// Which fighter the panels edit.
#[component]
pub fn FighterChoice() -> impl IntoView {
    let editor = Lab::get();
    let choices =
        editor.watch_scene(|scene| Choice::numbered(scene.fighters.iter().map(|one| &one.name)));
    let control = editor.tool(
        |editor| editor.tools.fighter,
        |editor, index| editor.select(vec![Item::Fighter(index)]),
    );
    view! { <SelectField label="Fighter" control choices /> }
}

/// The Defender panel.
#[component]
pub fn FighterPanel() -> impl IntoView {
    let chosen = Lab::get().watch(|editor| editor.tools.fighter);
    view! {
        <div class="defender">
            <FighterChoice />
            <For each=move || [chosen.get()] key=|index| *index let:index>
                <FighterFields index />
            </For>
        </div>
    }
}

#[component]
fn FighterFields(
    /// Which fighter.
    index: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let control = move |field| editor.control(Field::Fighter(index, field));
    let switch = move |status: Status| {
        let name = status.name();
        let holds = editor.of_fighter(
            index,
            move |own| own.span(status).is_some(),
            move |is_on| FighterSetting::Holds(status, is_on),
        );
        view! {
            <div class="status">
                <Checkbox label=name control=holds />
                <Show when=move || holds.is_on()>
                    <Input
                        label=format!("{name} from tick")
                        hint="start"
                        control=control(FighterField::From(status))
                    />
                    "–"
                    <Input
                        label=format!("{name} until tick")
                        hint="end"
                        control=control(FighterField::Until(status))
                    />
                </Show>
            </div>
        }
    };
    let others = Status::VARIANTS.iter().copied().filter(|status| !COMMON.contains(status));
    let stance = editor.of_fighter(index, |own| own.stance, FighterSetting::Stance);
    let facing = editor.of_fighter(index, |own| own.facing, FighterSetting::Facing);
    let dummy = editor.of_fighter(index, |own| own.dummy, FighterSetting::Dummy);
    let armed = editor.of_fighter(index, |own| own.armed, FighterSetting::Armed);
    let add = move || editor.edit(Edit::AddFighter);
    view! {
        <div class="fields inline">
            <InputField label="Distance" control=editor.control(Field::Distance(index)) />
            <SelectField label="Stance" control=stance choices=Stance::choices() />
            <SelectField label="Facing" control=facing choices=Facing::choices() />
            <InputField label="Juggle count" hint="none" control=control(FighterField::Juggle) />
            <Checkbox label="Dummy: every box reaches it" control=dummy />
        </div>
        <div class="statuses">{COMMON.into_iter().map(switch).collect_view()}</div>
        <details>
            <summary>"Moves and more"</summary>
            <Acts fighter=index />
            <div class="fields">
                <InputField label="Name" class="text" control=control(FighterField::Name) />

                <InputField label="x" control=control(FighterField::X) />
                <InputField label="y" control=control(FighterField::Y) />
                <InputField label="Team" hint="none" control=control(FighterField::Team) />
                <InputField label="Health" hint="endless" control=control(FighterField::Health) />
                <InputField label="Poise" control=control(FighterField::Poise) />
                <Checkbox label="Armed" control=armed />
            </div>
            <div class="statuses">{others.map(switch).collect_view()}</div>
            <div class="choices">
                <Button label="Add a fighter" class="small" on_click=add />
                <Button
                    label="Remove this fighter"
                    class="small"
                    disabled=editor.watch_scene(|scene| scene.fighters.len() == 1)
                    on_click=move || editor.edit(Edit::Remove(Item::Fighter(index)))
                />
            </div>
        </details>
    }
}

/// A row for each move that a fighter performs.
#[component]
pub fn ActRows(
    /// Whose moves they are.
    fighter: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let moves = editor.watch_scene(|scene| {
        scene.moves.iter().map(|one| Choice::new(one.name.clone(), &one.name)).collect::<Vec<_>>()
    });
    let count = editor
        .watch_scene(move |scene| scene.fighters.get(fighter).map_or(0, |own| own.acts.len()));
    let act = move |index: usize| {
        let control = |field| editor.control(Field::Fighter(fighter, field));
        let number = index + 1;
        let performed = editor.of_fighter(
            fighter,
            move |own| own.named_acts.get(index).map_or(String::new(), |act| act.name.clone()),
            move |name| FighterSetting::ActMove(index, name),
        );
        view! {
            <div class="status">
                <Select label=format!("Move {number}") control=performed choices=moves />
                "at tick"
                <Input
                    label=format!("Start of move {number}")
                    control=control(FighterField::ActTick(index))
                />
                <RemoveButton
                    what=format!("move {number}")
                    edit=Edit::RemoveAct { fighter, index }
                />
            </div>
        }
    };
    view! { <For each=move || 0..count.get() key=|index| *index children=act /> }
}

#[component]
fn Acts(
    /// Whose moves they are.
    fighter: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let add = move || {
        editor
            .update(|editor| _ = editor.edit(Edit::AddAct { fighter, action: editor.tools.action }))
    };
    view! {
        <div class="statuses acts">
            <ActRows fighter />
            <Button
                label="Perform a move"
                class="small"
                disabled=editor.watch_scene(|scene| scene.moves.is_empty())
                on_click=add
            />
        </div>
    }
}
