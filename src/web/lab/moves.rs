//! The Move panel: starting a move, and timing, shaping and posing it.

use leptos::prelude::*;

use super::Lab;
use super::hit_boxes::bone_choices;

use crate::editor::lab::{
    BoxField, BoxId, BoxSetting, Edit, Field, MoveEdit, MoveField, MoveSetting,
};
use crate::lab::rows::columns::Column;
use crate::lab::scene::{BoxForm, Item, Level, Measure, Phase, Search};
use crate::lab::templates::templates;
use crate::web::editing::Dialog;
use crate::web::ui::*;

/// The body of the New move dialog.
#[component]
pub fn NewMoveDialog() -> impl IntoView {
    let (editor, all) = (Lab::get(), templates());
    let [template, weapon, fighter] = [0, 1, 0].map(RwSignal::<usize>::new);
    let usual =
        editor.watch_scene(move |scene| scene.usual_performer(&all.moves[template.get()].action));
    Effect::new(move || fighter.set(usual.get()));
    let fighters =
        editor.watch_scene(|scene| Choice::numbered(scene.fighters.iter().map(|one| &one.name)));
    let moves = Choice::numbered(all.moves.iter().map(|one| &one.action.name));
    let weapons = || Choice::numbered(all.weapons.iter().map(|one| &one.name));
    let add = move || {
        let (template, weapon) = (&all.moves[template.get()], &all.weapons[weapon.get()]);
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
                    on_click=move || editor.update(|editor| editor.choose_move(action))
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
            <InputField label="Recovery" control=control(MoveField::Phase(Phase::Recovery)) />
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
        <For each=move || chosen.get() key=|id| *id let:id>
            <ShortForm id />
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

#[component]
fn ShortForm(
    /// Which box.
    id: BoxId,
) -> impl IntoView {
    let editor = Lab::get();
    let control = move |field| editor.control(Field::Box(id, field));
    let measure = move |measure| control(BoxField::Measure(measure));
    let boxes = editor.watch_scene(move |scene| {
        let boxes = scene.moves.get(id.action).into_iter().flat_map(|action| &action.boxes);
        boxes
            .enumerate()
            .map(|(index, own)| Choice::new(index, own.title(index)))
            .collect::<Vec<_>>()
    });
    let chosen = Control::new(
        move || id.index,
        move |index| editor.update(|editor| editor.choose_box(index)),
    );
    let bone = editor.of_box(id, |own| own.bone.clone(), BoxSetting::Bone);
    let level = editor.of_box(id, |own| own.level, BoxSetting::Level);
    let bones = editor.watch_scene(move |scene| {
        [vec![Choice::new(String::new(), "first bone")], bone_choices(scene, id.action)].concat()
    });
    let shape = editor.of_box(id, |own| own.form(), BoxSetting::Form);
    let form = move || shape.get().flatten();
    let forms = Signal::derive(move || {
        let known =
            BoxForm::choices().into_iter().map(|one| Choice::new(Some(one.value), one.label));
        let other = form().is_none().then(|| Choice::new(None, "from the file"));
        known.chain(other).collect::<Vec<_>>()
    });
    let sizes = move || {
        let (length, thickness) = match form()? {
            BoxForm::Rectangle => (Some("Width"), "Height"),
            BoxForm::Circle => (None, "Diameter"),
            BoxForm::Blade => (Some("Length"), "Thickness"),
        };
        Some(untrack(|| {
            view! {
                <InputField label="Ahead" control=measure(Measure::Ahead) />
                <InputField label="Up" control=measure(Measure::Up) />
                {length
                    .map(|label| view! { <InputField label control=measure(Measure::Length) /> })}
                <InputField label=thickness control=measure(Measure::Thickness) />
            }
        }))
    };
    let row = control(BoxField::Cell(Column::titled("HitboxData")));
    view! {
        <div class="fields part" role="group" aria-label="The chosen hit box">
            <SelectField label="Hit box" control=chosen choices=boxes />
            <SelectField label="Follows" control=bone choices=bones />
            <SelectField label="Shape" control=shape choices=forms />
            {sizes}
            <InputField label="First frame" control=control(BoxField::Start) />
            <InputField label="Lasts" control=control(BoxField::Lasts) />
            <InputField
                label="Flies, a tick"
                class="number wider"
                hint="no"
                control=control(BoxField::Speed)
            />
            <SelectField label="Guarded as" control=level choices=Level::choices() />
            <InputField label="Attack row" control=row />
            <Button
                label="Delete box"
                class="small"
                on_click=move || editor.edit(Edit::RemoveHitBox(id))
            />
        </div>
    }
}

#[component]
fn PoseFields(
    /// Which move.
    action: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let posed = editor.watch(|editor| editor.posed_bone());
    let bones = editor.watch_scene(move |scene| {
        let fighter = posed.get().and_then(|(fighter, ..)| scene.fighters.get(fighter));
        let names = fighter.map(|fighter| fighter.body.bone_names()).unwrap_or_default();
        names
            .iter()
            .enumerate()
            .map(|(bone, name)| Choice::new(bone, name.replace('_', " ")))
            .collect::<Vec<_>>()
    });
    let chosen = Control::new(
        move || posed.get().map_or(0, |(_, bone, _)| bone),
        move |bone| editor.update(|editor| editor.tools.bone = Some(bone)),
    );
    let angle = move |(fighter, bone, frame): (usize, usize, i64)| {
        let has_key = editor.watch_scene(move |scene| {
            let name = &scene.fighters.get(fighter)?.body.bones.get(bone)?.name;
            scene.moves.get(action)?.has_key(name, frame).then_some(())
        });
        let remove = move || editor.edit(Edit::Remove(Item::Bone { fighter, bone, action, frame }));
        view! {
            <InputField
                label="Angle, °"
                control=editor
                    .control(Field::Angle {
                        fighter,
                        bone,
                        action,
                        frame,
                    })
            />
            <Button
                label="Delete key"
                class="small"
                disabled=move || has_key.get().is_none()
                on_click=remove
            />
            <p class="quiet">{format!("At frame {frame}. A new angle makes it a key frame.")}</p>
        }
    };
    view! {
        <div class="fields part pose" role="group" aria-label="The pose">
            <Show
                when=move || posed.get().is_some()
                fallback=|| {
                    view! {
                        <p class="quiet">
                            "To pose the move, go to a tick on which it is playing."
                        </p>
                    }
                }
            >
                <SelectField label="Bone" control=chosen choices=bones />
                <For each=move || posed.get() key=|posed| *posed children=angle />
            </Show>
        </div>
    }
}
