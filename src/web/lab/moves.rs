//! The Move panel: starting a move, and timing, shaping and posing it.

use leptos::prelude::*;

use super::box_fields::BoxFields;
use super::combo::ComboFields;
use super::pose_fields::PoseFields;
use super::settings::Lab;
use crate::editor::lab::{BoxId, Edit, Field, MoveEdit, MoveField, MoveSetting};

use crate::lab::scene::{Phase, Search};
use crate::lab::templates::templates;
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// The body of the New move dialog.
#[component]
pub fn NewMoveDialog() -> impl IntoView {
    let editor = Lab::get();
    let all = templates();
    let [template, weapon, fighter] = [0, 1, 0].map(RwSignal::<usize>::new);
    let usual =
        editor.watch_scene(move |scene| scene.usual_performer(&all.moves[template.get()].action));
    Effect::new(move || fighter.set(usual.get()));
    let fighters =
        editor.watch_scene(|scene| Choice::numbered(scene.fighters.iter().map(|one| &one.name)));
    let moves = Choice::numbered(all.moves.iter().map(|one| &one.action.name));
    let weapons = || Choice::numbered(all.weapons.iter().map(|one| &one.name));
    let add = move || {
        let template = &all.moves[template.get()];
        let weapon = &all.weapons[weapon.get()];
        editor.finish(|editor| {
            editor.add_move(MoveEdit::Add { template, weapon, fighter: fighter.get() })
        })
    };
    view! {
        <div class="fields">
            <SelectField label="Template" control=template choices=moves />
            <Show when=move || all.moves[template.get()].takes_weapon()>
                <SelectField label="Weapon" control=weapon choices=weapons() />
            </Show>
            <SelectField label="Performed by" control=fighter choices=fighters />
            <Button label="Add the move" class="primary" on_click=add />
        </div>
        <p class="quiet">
            "The fighter performs it in place of their first move. The templates' timings, sizes and damage are invented, and from no game."
        </p>
    }
}

/// The panel, for the move that is being edited.
#[component]
pub fn MovePanel() -> impl IntoView {
    let editor = Lab::get();
    let action = editor.watch(|editor| editor.posed());
    view! {
        <For each=move || action.get() key=|action| *action let:action>
            <MoveFields action />
        </For>
        <Show when=move || action.get().is_none()>
            <div class="choices">
                <Button
                    label="New move…"
                    class="primary"
                    on_click=editor.opens(Dialog::NewMove)
                />
                <p class="quiet">"The scene has no move yet."</p>
            </div>
        </Show>
        <div class="fields">
            <InputField label="Scene title" class="text" control=editor.control(Field::Title) />
            <InputField label="Scene ticks" hint="auto" control=editor.control(Field::Ticks) />
        </div>
    }
}

#[component]
fn MoveFields(
    /// Which move.
    action: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let control = move |field| editor.control(Field::Move(action, field));
    let search = editor.of_move(action, |own| own.search, MoveSetting::Search);
    let wall_check = editor.of_move(action, |own| own.wall_check, MoveSetting::WallCheck);
    let hit_once = editor.of_move(action, |own| own.hit_once, MoveSetting::HitOnce);
    let chosen = editor.watch(move |editor| {
        let last = editor.scene().moves.get(action)?.boxes.len().checked_sub(1)?;
        Some(BoxId { action, index: editor.tools.hit_box.min(last) })
    });
    let add_box = move || {
        editor.update(|editor| {
            if editor.edit(Edit::AddHitBox { action }) {
                editor.choose_box(editor.scene().moves[action].boxes.len() - 1);
            }
        })
    };
    let is_idle = editor.watch_scene(move |scene| !scene.performed().contains(&action));
    view! {
        <Show when=move || is_idle.get()>
            <div class="choices">
                <Button
                    label="Perform it"
                    class="primary"
                    on_click=move || editor.update(|editor| editor.perform_move(action))
                />
                <p class="quiet">"Nobody performs this move."</p>
            </div>
        </Show>
        <div class="fields">
            <InputField
                label="Move name"
                class="text"
                control=editor.control(Field::MoveName(action))
            />
            <InputField label="Startup" control=control(MoveField::Phase(Phase::Startup)) />
            <InputField label="Active" control=control(MoveField::Phase(Phase::Active)) />
            <InputField
                label="Recovery"
                hint="unknown"
                control=control(MoveField::Phase(Phase::Recovery))
            />
            <InputField
                label="Moves ahead"
                class="number wider"
                control=control(MoveField::Travel)
            />
        </div>
        <div class="choices">
            <Button label="New move…" class="small" on_click=editor.opens(Dialog::NewMove) />
            <Button
                label="Copy move"
                class="small"
                on_click=move || _ = editor.update(|editor| editor.add_move(MoveEdit::Copy(action)))
            />
            <Button
                label="Delete move"
                class="small"
                on_click=move || editor.edit(Edit::Move(MoveEdit::Delete(action)))
            />
            <Button label="Add a hit box" class="small" on_click=add_box />
            <p class="quiet">
                "Drag the red handles to shape a box, and the white ones to pose. Lengths are in units."
            </p>
        </div>
        <ComboFields />
        <For each=move || chosen.get() key=|id| *id let:id>
            <BoxFields id />
        </For>
        <PoseFields action />
        <div class="fields part">
            <SelectField label="Search" control=search choices=Search::choices() />
            <Show when=move || search.get() == Some(Search::Hitscan)>
                <InputField label="Range" control=control(MoveField::Range) />
            </Show>
            <InputField label="Speed, %" control=control(MoveField::Speed) />
            <InputField label="Frames" hint="auto" control=control(MoveField::Frames) />
            <InputField label="Targets" hint="any" control=control(MoveField::Targets) />
            <Checkbox label="Wall check" control=wall_check />
            <Checkbox label="Hit once" control=hit_once />
        </div>
    }
}
