//! The Body panel: a fighter's hurt boxes, block box and parry box.

use leptos::either::Either;
use leptos::prelude::*;

use super::box_fields::size_fields;
use super::fighter::FighterChoice;
use super::settings::Lab;
use crate::editor::lab::{BodyField, BodySetting, BodyShape, Edit, Field, FighterSetting};
use crate::lab::scene::{BodyBox, BodyBoxId, BoxForm, Grip, Item, Status};
use crate::web::ui::*;

/// The panel, for the box that has handles.
#[component]
pub fn BodyPanel() -> impl IntoView {
    let editor = Lab::get();
    let shaped = editor.watch(|editor| editor.shaped());
    let boxes = editor.watch(|editor| {
        let hurt = editor.scene().fighters[editor.tools.fighter].body.hurt.iter().enumerate();
        let hurt = hurt.map(|(index, own)| {
            Choice::new(BodyBox::Hurt(index), own.title(index)).under("Hurt boxes")
        });
        let defences = [(BodyBox::Block, "Block box"), (BodyBox::Parry, "Parry box")];
        let defences =
            defences.map(|(body_box, name)| Choice::new(body_box, name).under("Defences"));
        defences.into_iter().chain(hurt).collect::<Vec<_>>()
    });
    let chosen = Control::optional(
        move || Some(shaped.get()?.body_box),
        move |body_box, _| editor.update(|editor| editor.choose_body_box(body_box)),
    );
    let add = move || shaped.get().into_iter().for_each(|id| editor.edit(Edit::AddHurtBox(id)));
    view! {
        <div class="fields">
            <FighterChoice />
            <SelectField label="Box" control=chosen choices=boxes />
            <Button label="Add a hurt box" on_click=add />
            <p class="quiet">
                "Press a box on the canvas to choose it, and drag it or its handles. Lengths are \
                 in units, from the bone that it follows."
            </p>
        </div>
        <For each=move || shaped.get() key=|id| *id let:id>
            {match id.body_box {
                BodyBox::Hurt(_) => Either::Left(view! { <HurtFields id /> }),
                BodyBox::Block => Either::Right(view! { <DefenceFields id status=Status::Block /> }),
                BodyBox::Parry => Either::Right(view! { <DefenceFields id status=Status::Parry /> }),
            }}
        </For>
    }
}

#[component]
fn ShapeFields(
    /// Which box.
    id: BodyBoxId,
) -> impl IntoView {
    let editor = Lab::get();
    let shape = editor.of_body(id, move |scene| id.shape(scene), BodySetting::Shape);
    let choices = Signal::derive(move || {
        let all = [
            (BodyShape::Enclosing, "around the body"),
            (BodyShape::Form(BoxForm::Rectangle), "rectangle"),
            (BodyShape::Form(BoxForm::Circle), "circle"),
            (BodyShape::Form(BoxForm::Blade), "capsule"),
            (BodyShape::FromFile, "from the file"),
        ];
        let is_offered = |&(own, _): &(BodyShape, &str)| match own {
            BodyShape::Enclosing => !matches!(id.body_box, BodyBox::Hurt(_)),
            BodyShape::Form(_) => true,
            BodyShape::FromFile => shape.get() == Some(own),
        };
        let offered = all.into_iter().filter(is_offered);
        offered.map(|(own, name)| Choice::new(own, name)).collect::<Vec<_>>()
    });
    let form = editor.watch_scene(move |scene| id.volume(scene)?.form());
    let measure = move |measure| editor.control(Field::Body(id, BodyField::Measure(measure)));
    view! {
        <SelectField label="Shape" control=shape choices />
        {move || form.get().map(|form| untrack(|| size_fields(form, measure)))}
    }
}

#[component]
fn HurtFields(
    /// Which hurt box.
    id: BodyBoxId,
) -> impl IntoView {
    let editor = Lab::get();
    let control = move |field| editor.control(Field::Body(id, field));
    let bone =
        editor.of_body(id, move |scene| Some(id.hurt_box(scene)?.bone.clone()), BodySetting::Bone);
    let armored =
        editor.of_body(id, move |scene| Some(id.hurt_box(scene)?.armored), BodySetting::Armored);
    let feet = editor.of_body(id, move |scene| Some(id.hurt_box(scene)?.feet), BodySetting::Feet);
    let bones = editor.watch_scene(move |scene| {
        let bones = scene.fighters.get(id.fighter).into_iter().flat_map(|own| &own.body.bones);
        let bones =
            bones.map(|bone| Choice::new(Some(bone.name.clone()), bone.name.replace('_', " ")));
        [Choice::new(None, "no bone")].into_iter().chain(bones).collect::<Vec<_>>()
    });
    let remove = move || editor.edit(Edit::Remove(Item::BodyBox(id, Grip::Whole)));
    view! {
        <div class="fields part" role="group" aria-label="The chosen hurt box">
            <SelectField label="Follows" control=bone choices=bones />
            <ShapeFields id />
            <Checkbox label="Stays on in a dodge that leaves the feet" control=feet />
            <Button label="Delete box" class="small" on_click=remove />
        </div>
        <div class="fields part" role="group" aria-label="Its region">
            <InputField label="Region" class="number wider" control=control(BodyField::Region) />
            <InputField label="Damage, %" control=control(BodyField::Damage) />
            <InputField
                label="From behind, +%"
                class="number wider"
                control=control(BodyField::BehindBonus)
            />
            <InputField label="Priority" control=control(BodyField::Priority) />
            <Checkbox label="Armored" control=armored />
            <p class="quiet">
                "Damage, priority and armor are set for every box of the region. A hit lands on \
                 the overlapped region with the highest priority."
            </p>
        </div>
    }
}

#[component]
fn DefenceFields(
    /// The block box or the parry box.
    id: BodyBoxId,
    /// What puts it up.
    status: Status,
) -> impl IntoView {
    let is_up = Lab::get().of_fighter(
        id.fighter,
        move |own| own.span(status).is_some(),
        move |is_on| FighterSetting::Holds(status, is_on),
    );
    view! {
        <div class="fields part" role="group" aria-label="The chosen box">
            <ShapeFields id />
            <Checkbox label="Up in this scene" control=is_up />
            <p class="quiet">
                "Around the body, it encloses the hurt boxes in every pose. Once you move or size \
                 it, it keeps its own shape, and an attack can pass it."
            </p>
        </div>
    }
}
