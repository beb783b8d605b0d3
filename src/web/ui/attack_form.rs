use std::sync::Arc;

use leptos::prelude::*;

use super::{Checkbox, Control, SelectField, Slider};
use crate::editor::attack::{AttackField, animation_choices, weapon_choices};
use crate::maple::Answer;
use crate::maple::catalog::RangePassive;
use crate::maple::scenario::Loadout;

/// The settings of one attack. Only those that apply to it are shown.
#[component]
pub fn AttackSettings(
    /// The run that holds the attack.
    answer: Signal<Arc<Answer>>,
    /// 0 is the scenario's own attack, and the compared ones follow.
    #[prop(optional)]
    slot_number: usize,
    /// A basic attack may change its weapon type.
    #[prop(optional)]
    any_weapon: bool,
    /// Gives the control for each setting.
    #[prop(into)]
    control: Callback<(AttackField,), Control>,
) -> impl IntoView {
    fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        (answer, slot): (Signal<Arc<Answer>>, usize),
        read: impl Fn(&Loadout) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            answer.get().attacks().nth(slot).map(|(loadout, _)| read(&loadout)).unwrap_or_default()
        })
    }
    let attack = (answer, slot_number);
    let max_level = watch(attack, |loadout| loadout.skill.map_or(1, |skill| skill.max_level));
    let weapons = watch(attack, move |loadout| weapon_choices(loadout, any_weapon));
    let animations = watch(attack, animation_choices);
    let passive =
        watch(attack, |loadout| loadout.passive.map_or(String::new(), |one| one.name.clone()));
    let control = move |field| control.run((field,));
    let switch = move |(field, label): (AttackField, &'static str)| {
        let control = control(field);
        view! {
            <Show when=move || !control.text().is_empty()>
                <Checkbox label control />
            </Show>
        }
    };
    let switches = [
        (AttackField::Ammo, "Ammunition"),
        (AttackField::Prone, "Lying down"),
        (AttackField::Level100, "Longer swing of level 100"),
    ];
    view! {
        <Show when=move || { max_level.get() > 1 }>
            <Slider
                label="Skill level"
                control=control(AttackField::Level)
                least=1
                most=max_level
            />
        </Show>
        <Show when=move || { weapons.read().len() > 1 }>
            <SelectField label="Weapon" control=control(AttackField::Weapon) choices=weapons />
        </Show>
        <Show when=move || { animations.read().len() > 1 }>
            <SelectField
                label="Animation"
                control=control(AttackField::Animation)
                choices=animations
            />
        </Show>
        <Show when=move || !passive.read().is_empty()>
            <Slider
                label=passive
                control=control(AttackField::Passive)
                least=0
                most=RangePassive::MAX_LEVEL
            />
        </Show>
        {switches.into_iter().map(switch).collect_view()}
    }
}
