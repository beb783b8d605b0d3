use std::sync::Arc;

use leptos::prelude::*;

use super::{Change, Checkbox, Control, FormValue, SelectField, Slider};
use crate::interaction::attack_form::{
    AttackForm, AttackSetting, animation_choices, weapon_choices,
};
use crate::maple::catalog::{RangePassive, player_figures};
use crate::maple::scenario::Loadout;
use crate::maple::{Answer, words};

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
    /// Takes a new setting.
    #[prop(into)]
    on_change: Callback<(AttackSetting, Change)>,
) -> impl IntoView {
    fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        (answer, slot): (Signal<Arc<Answer>>, usize),
        read: impl Fn(&Loadout) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            answer.get().attacks().nth(slot).map(|(loadout, _)| read(&loadout)).unwrap_or_default()
        })
    }
    fn control<T: FormValue>(
        (form, on_change): (Memo<AttackForm>, Callback<(AttackSetting, Change)>),
        read: fn(AttackForm) -> Option<T>,
        setting: fn(T) -> AttackSetting,
    ) -> Control<T> {
        let write = move |value, change| on_change.run((setting(value), change));
        Control::optional(move || read(form.get()), write)
    }
    let attack = (answer, slot_number);
    let ends = (watch(attack, AttackForm::of), on_change);
    let max_level = watch(attack, |loadout| loadout.skill.map_or(1, |skill| skill.max_level));
    let weapons = watch(attack, move |loadout| weapon_choices(loadout, any_weapon));
    let animations = watch(attack, animation_choices);
    let passive =
        watch(attack, |loadout| loadout.passive.map_or(String::new(), |one| one.name.clone()));
    let level = control(ends, |form| form.level, AttackSetting::Level);
    let weapon = control(ends, |form| form.weapon, AttackSetting::Weapon);
    let animation = control(ends, |form| form.animation, AttackSetting::Animation);
    let passive_level = control(ends, |form| form.passive, AttackSetting::Passive);
    let switch = move |(control, label): (Control<bool>, &'static str)| {
        view! {
            <Show when=move || control.get().is_some()>
                <Checkbox label control />
            </Show>
        }
    };
    let switches = [
        (control(ends, |form| form.ammo, AttackSetting::Ammo), "Ammunition"),
        (control(ends, |form| form.prone, AttackSetting::Prone), "Lying down"),
        (
            control(ends, |form| form.level_100, AttackSetting::Level100),
            "Longer swing of level 100",
        ),
    ];
    view! {
        <Show when=move || { max_level.get() > 1 }>
            <Slider label="Skill level" control=level least=1 most=max_level />
        </Show>
        <Show when=move || { weapons.read().len() > 1 }>
            <SelectField label="Weapon" control=weapon choices=weapons />
        </Show>
        <Show when=move || { animations.read().len() > 1 }>
            <SelectField label="Animation" control=animation choices=animations />
        </Show>
        <Show when=move || !passive.read().is_empty()>
            <Slider label=passive control=passive_level least=0 most=RangePassive::MAX_LEVEL />
        </Show>
        {switches.into_iter().map(switch).collect_view()}
    }
}

/// How high the player has jumped. An attack that cannot be used in the air says so in its place.
#[component]
pub fn JumpField(
    /// The run that holds the attack.
    answer: Signal<Arc<Answer>>,
    /// The height.
    control: Control<u32>,
) -> impl IntoView {
    let refusal = Memo::new(move |_| {
        let answer = answer.read();
        let is_grounded = answer.attacks().all(|(loadout, _)| loadout.in_air() == Some(false));
        if is_grounded { words::no_jump(&answer.loadout()) } else { None }
    });
    // A file can hold a higher jump than the attack's class has without equipment.
    let most = Memo::new(move |before: Option<&u32>| {
        let figures = player_figures();
        let own = if answer.read().loadout().may_have_haste() {
            figures.hasted_jump()
        } else {
            figures.plain_jump()
        };
        let held = before.copied().filter(|&most| most > figures.hasted_jump());
        own.max(control.get().unwrap_or(0)).max(held.unwrap_or(0))
    });
    let refused = move || view! { <p class="quiet no-jump">{refusal}</p> };
    view! {
        <Show when=move || refusal.read().is_none() fallback=refused>
            <Slider label="Jump" control least=0 most />
        </Show>
    }
}
