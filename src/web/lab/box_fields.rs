//! The part of the Move panel that shapes and times one hit box.

use leptos::prelude::*;

use super::hit_boxes::bone_choices;
use super::settings::Lab;
use crate::editor::lab::{BoxField, BoxId, BoxSetting, Edit, Field};
use crate::lab::rows::columns::Column;
use crate::lab::scene::{BoxForm, Level, Measure};
use crate::web::ui::*;

/// The place and the size of a box that has this form.
pub fn size_fields(form: BoxForm, measure: impl Fn(Measure) -> Control<String>) -> AnyView {
    let (length, thickness) = match form {
        BoxForm::Rectangle => (Some("Width"), "Height"),
        BoxForm::Circle => (None, "Diameter"),
        BoxForm::Blade => (Some("Length"), "Thickness"),
    };
    let sizes = [
        (Some("Ahead"), Measure::Ahead),
        (Some("Up"), Measure::Up),
        (length, Measure::Length),
        (Some(thickness), Measure::Thickness),
    ];
    let field = |(label, own): (Option<&'static str>, Measure)| {
        let (label, control) = (label?, measure(own));
        Some(view! { <InputField label control /> })
    };
    sizes.map(field).into_any()
}

/// The values that most boxes need, with whole sizes in units.
#[component]
pub fn BoxFields(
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
    let sizes = move || form().map(|form| untrack(|| size_fields(form, measure)));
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
                control=control(BoxField::FlightSpeed)
            />
            <SelectField label="Guarded as" control=level choices=Level::choices() />
            <InputField label="Attack row" control=row />
            <InputField label="Hit ID" control=control(BoxField::Cell(Column::titled("ID"))) />
            <InputField label="Priority" control=control(BoxField::Priority) />
            <Button
                label="Delete box"
                class="small"
                on_click=move || editor.edit(Edit::RemoveHitBox(id))
            />
            <Show when=move || { boxes.read().len() > 1 }>
                <p class="quiet">
                    "For a sweet spot, give a box the same Hit ID, a better attack row and a \
                     higher priority."
                </p>
            </Show>
        </div>
    }
}
