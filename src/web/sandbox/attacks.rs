//! Choosing the scene's attack, and those compared with it.

use leptos::prelude::*;

use super::Sandbox;
use crate::common::{Facing, limits};
use crate::editor::sandbox::Edit;
use crate::interaction::attack_form::{SkillChoice, skill_choices};
use crate::maple::words;
use crate::web::ui::*;

#[component]
fn SkillSelect(
    /// Shown above it.
    #[prop(into)]
    label: String,
    /// 0 is the scenario's own attack, and the compared ones follow.
    slot_number: usize,
) -> impl IntoView {
    let editor = Sandbox::get();
    let choices = Memo::new(move |_| {
        skill_choices(&editor.settled.get().scenario.imported, &player::settings().character)
    });
    let control = editor.setting(
        move |scenario| scenario.attacks().nth(slot_number).map(SkillChoice::of),
        move |skill| Edit::ChooseSkill {
            slot: slot_number,
            skill,
            character: player::settings().character,
        },
    );
    view! { <SelectField label control choices /> }
}

#[component]
fn Settings(
    /// 0 is the scenario's own attack, and the compared ones follow.
    slot_number: usize,
) -> impl IntoView {
    let editor = Sandbox::get();
    let on_change =
        move |setting, change| editor.edit_from_form(Edit::Attack(slot_number, setting), change);
    view! { <AttackSettings answer=editor.settled slot_number any_weapon=true on_change /> }
}

/// The scene's own attack. On a phone, everything but the choice of attack folds away.
#[component]
pub fn AttackBar() -> impl IntoView {
    let editor = Sandbox::get();
    let is_unfolded = RwSignal::new(false);
    let fold = move || is_unfolded.set(!is_unfolded.get());
    let facing = editor.setting(|scenario| Some(scenario.player.facing), Edit::Face);
    let jump = editor.setting(|scenario| Some(scenario.player.jump), Edit::Jump);
    view! {
        <div class="attack" class:unfolded=is_unfolded role="group" aria-label="Attack settings">
            <SkillSelect label="Attack" slot_number=0 />
            <Button label="Settings" class="fold" pressed=is_unfolded on_click=fold />
            <div class="more">
                <Settings slot_number=0 />
                <Segmented label="Facing" control=facing choices=Facing::choices() />
                <JumpField answer=editor.settled control=jump />
            </div>
        </div>
    }
}

/// The Compare panel.
#[component]
pub fn Comparison() -> impl IntoView {
    let editor = Sandbox::get();
    let count = editor.watch_scene(|scenario| scenario.compare.len());
    // Only one attack shows its settings at a time, which leaves room for the verdicts.
    let unfolded = RwSignal::new(None);
    let add = move || {
        unfolded.set(Some(count.get_untracked() + 1));
        editor.edit(Edit::AddCompared);
    };
    view! {
        <div class="comparison">
            <For each=move || 0..=count.get() key=|number| *number let:slot_number>
                <ComparedAttack slot_number unfolded />
            </For>
            <Show when=move || count.get() == 0>
                <p class="quiet">
                    "Overlay up to three more skills, levels or weapons on this scene. They go \
                     into its link."
                </p>
            </Show>
            <Show when=move || { count.get() < limits::COMPARED }>
                <Button label="Add an attack" icon=Glyph::PLUS on_click=add />
            </Show>
        </div>
    }
}

#[component]
fn ComparedAttack(
    /// 0 is the scenario's own attack, whose controls are elsewhere.
    slot_number: usize,
    /// The attack whose settings are shown, if any.
    unfolded: RwSignal<Option<usize>>,
) -> impl IntoView {
    let editor = Sandbox::get();
    let letter = words::letter(slot_number);
    let tally = move || words::tally(&editor.shown.get(), slot_number);
    let is_unfolded = move || unfolded.get() == Some(slot_number);
    let fold = move || unfolded.set(if is_unfolded() { None } else { Some(slot_number) });
    let remove = move || {
        unfolded.set(None);
        editor.edit(Edit::RemoveCompared(slot_number));
    };
    view! {
        <div class=format!("compared tint-{slot_number}")>
            <div class="title">
                <b class="letter">{letter}</b>
                <span>{tally}</span>
                <Show when=move || slot_number != 0>
                    <Button
                        label=format!("Change {letter}")
                        class="small"
                        pressed=is_unfolded
                        on_click=fold
                    />
                    <IconButton
                        label=format!("Remove attack {letter}")
                        icon=Glyph::CLOSE
                        on_click=remove
                    />
                </Show>
            </div>
            <Show when=is_unfolded>
                <div class="fields">
                    <SkillSelect label=format!("Attack {letter}") slot_number />
                    <Settings slot_number />
                </div>
            </Show>
        </div>
    }
}
