//! The part of the Move panel that poses a bone.

use leptos::prelude::*;

use super::settings::Lab;
use crate::editor::lab::{Edit, Field, PosedBone};
use crate::lab::scene::Item;
use crate::web::ui::*;

/// The chosen bone's angle at this tick.
#[component]
pub fn PoseFields(
    /// Which move.
    action: usize,
) -> impl IntoView {
    let editor = Lab::get();
    let posed = editor.watch(|editor| editor.posed_bone());
    let bones = editor.watch_scene(move |scene| {
        let fighter = posed.get().and_then(|posed| scene.fighters.get(posed.fighter));
        let names = fighter.map(|fighter| fighter.body.bone_names()).unwrap_or_default();
        names
            .iter()
            .enumerate()
            .map(|(bone, name)| Choice::new(bone, name.replace('_', " ")))
            .collect::<Vec<_>>()
    });
    let chosen = Control::new(
        move || posed.get().map_or(0, |posed| posed.bone),
        move |bone| editor.update(|editor| editor.tools.bone = Some(bone)),
    );
    let angle = move |PosedBone { fighter, bone, frame }| {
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
