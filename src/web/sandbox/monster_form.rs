use leptos::prelude::*;

use super::Sandbox;
use crate::common::limits;
use crate::editor::sandbox::{Edit, Field, MonsterField, MonsterSetting};
use crate::maple::scenario::Monster;
use crate::web::editing::{Dialog, MonsterUse};
use crate::web::ui::*;

/// A control for something that a monster has.
fn setting<T: FormValue>(
    index: usize,
    read: fn(&Monster) -> T,
    write: fn(T) -> MonsterSetting,
) -> Control<T> {
    Sandbox::get().setting(
        move |scenario| scenario.monsters.get(index).map(read),
        move |value| Edit::Monster(index, write(value)),
    )
}

/// The inspector's fields for one monster.
#[component]
pub fn MonsterFields(
    /// Its index.
    monster: usize,
) -> impl IntoView {
    let editor = Sandbox::get();
    let control = move |field| editor.control(Field::Monster(monster, field));
    let box_count = editor
        .watch_scene(move |scenario| Some(scenario.monsters.get(monster)?.boxes.as_ref()?.len()));
    let is_assumed = editor
        .watch_scene(move |scenario| scenario.monsters.get(monster).is_some_and(|one| one.assumed));
    let choices = editor.watch_scene(move |scenario| {
        let one = scenario.monsters.get(monster)?;
        let kind = one.kind(&scenario.imported)?;
        let frames = 0..kind.pose(one.pose.as_deref()).ok()?.1.len() as u32;
        let frames: Vec<_> = frames.map(|frame| Choice::new(frame, frame.to_string())).collect();
        Some((Choice::names(kind.pose_names()), frames))
    });
    let pose = editor.setting(
        move |scenario| {
            let one = scenario.monsters.get(monster)?;
            Some(one.pose.as_ref().unwrap_or(&one.kind(&scenario.imported)?.idle).clone())
        },
        move |pose| Edit::Monster(monster, MonsterSetting::Pose(pose)),
    );
    let frame = setting(monster, |one| one.frame, MonsterSetting::Frame);
    let undead = setting(monster, |one| one.undead == Some(true), MonsterSetting::Undead);
    let patrols = setting(monster, |one| one.patrol.is_some(), MonsterSetting::Patrols);
    let occasional = setting(monster, |one| one.occasional, MonsterSetting::Occasional);
    let has_beat = editor.watch(|editor| editor.patrol_handles().is_some());
    let page = editor.watch_scene(move |scenario| {
        let one = scenario.monsters.get(monster).filter(|one| !one.imported)?;
        one.kind(&scenario.imported)?.path()
    });
    let poses = move || choices.get().unwrap_or_default().0;
    let frames = move || choices.get().unwrap_or_default().1;
    let of_its_kind = move || {
        view! {
            <SelectField label="Pose" control=pose choices=poses />
            <SelectField label="Frame" control=frame choices=frames />
            <Button label="Edit boxes" on_click=move || editor.edit(Edit::OwnBoxes { monster }) />
        }
    };
    let own_box = move |index: usize| {
        let edges = ["Left", "Top", "Right", "Bottom"].into_iter().enumerate();
        let edge = |(edge, label)| view! { <InputField label kind="number" control=control(MonsterField::Edge(index, edge)) /> };
        view! {
            <div class="fields box" role="group" aria-label=format!("Box {}", index + 1)>
                {edges.map(edge).collect_view()}
                <Show when=move || box_count.get() != Some(1)>
                    <IconButton
                        label=format!("Remove box {}", index + 1)
                        icon=Glyph::CLOSE
                        on_click=move || editor.edit(Edit::RemoveBox { monster, index })
                    />
                </Show>
                <p class="quiet">{format!("Box {}, from the feet, facing left", index + 1)}</p>
            </div>
        }
    };
    view! {
        <InputField label="Arrival" kind="number" control=control(MonsterField::Arrival) />
        <Show when=move || box_count.get().is_some() fallback=of_its_kind>
            <TextField label="Name" most=limits::NAME_CHARS control=control(MonsterField::Name) />
            <Checkbox label="Undead" control=undead />
            <Button label="Add a box" on_click=move || editor.edit(Edit::AddBox { monster }) />
        </Show>
        <Button
            label="Change monster"
            on_click=editor.opens(Dialog::Picker(MonsterUse::Selection))
        />
        <ShowLet some=page let:path>
            <a class="button" href=dom::href(&path)>
                "About it"
            </a>
        </ShowLet>
        <Checkbox label="Patrols" control=patrols />
        <Show when=move || patrols.is_on()>
            <InputField label="From x" kind="number" control=control(MonsterField::PatrolEnd(0)) />
            <InputField label="To x" kind="number" control=control(MonsterField::PatrolEnd(1)) />
            <Checkbox label="Seldom appears" control=occasional />
            <Show when=move || !has_beat.get()>
                <p class="quiet">
                    "It walks on no floor here. A flyer can be anywhere, and any other monster stays put."
                </p>
            </Show>
        </Show>
        <Show when=move || is_assumed.get()>
            <p class="quiet">"Its body is assumed: matched by id alone, or a stand-in."</p>
        </Show>
        <For each=move || 0..box_count.get().unwrap_or(0) key=|index| *index children=own_box />
    }
}
