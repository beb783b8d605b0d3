//! The settings of one attack. Only those that apply to it are shown.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Choice, Getter, Setter, checkbox, get, select, set, slider, when};
use crate::catalog::{PRONE, RangePassive, catalog};
use crate::scenario::{AttackChoice, Loadout};
use crate::{Answer, words};

/// Marks an imported set in a weapon choice's value.
const IMPORTED: &str = "imported";

#[derive(Clone, Default, PartialEq)]
struct Form {
    choice: AttackChoice,
    level: u32,
    /// 0 for a basic attack.
    max_level: u32,
    weapons: Vec<Choice>,
    weapon: String,
    actions: Vec<Choice>,
    action: String,
    passive: String,
    can_lie: bool,
    has_ammo: bool,
    has_level_100: bool,
}

fn form(loadout: &Loadout, any_weapon: bool) -> Form {
    let Loadout { choice, skill, level, swing, passive } = loadout;
    let base = Form {
        choice: (*choice).clone(),
        level: *level,
        max_level: skill.map_or(0, |skill| skill.max_level),
        passive: passive.map_or(String::new(), |passive| passive.name.clone()),
        ..Form::default()
    };
    let Some(swing) = swing else { return base };
    let allowed = catalog().weapons.iter().filter(|weapon| match skill {
        Some(skill) => skill.weapons.is_empty() || skill.weapons.contains(&weapon.key),
        None => any_weapon || weapon.key == swing.weapon.key,
    });
    let sets = allowed.flat_map(|weapon| {
        weapon.sets().into_iter().map(move |set| Choice::new(format!("{} {set}", weapon.key), words::weapon(weapon, set)))
    });
    let weapon = format!("{} {}", swing.weapon.key, if choice.imported_set { IMPORTED } else { &swing.set.key });
    let imported = choice.imported_set.then(|| Choice::new(&weapon, format!("{} (imported)", swing.weapon.name)));
    let others = swing.set.actions().into_iter().filter(|action| *action != PRONE && !swing.pool.contains(action));
    let named = |group: &'static str| move |action| Choice { group: group.into(), ..Choice::new(action, words::action(action)) };
    let actions = swing.pool.iter().copied().map(named("")).chain(others.map(named("Not drawn by this attack")));
    Form {
        weapons: imported.into_iter().chain(sets).collect(),
        weapon,
        actions: if loadout.is_prone() { Vec::new() } else { actions.collect() },
        action: swing.action.into(),
        can_lie: skill.is_none() && swing.set.area(PRONE, false).is_some(),
        has_ammo: skill.is_none() && swing.weapon.range.is_some() && !loadout.is_prone(),
        has_level_100: !swing.set.level_100.is_empty(),
        ..base
    }
}

/// `slot` 0 is the scenario's own attack. With `any_weapon`, a basic attack may change its weapon type.
pub fn attack_settings(answer: Signal<Arc<Answer>>, slot: usize, any_weapon: bool, change: Setter<AttackChoice>) -> Vec<AnyView> {
    let form =
        Memo::new(move |_| answer.get().attacks().nth(slot).map(|(loadout, _)| form(&loadout, any_weapon)).unwrap_or_default());
    let change = StoredValue::new(change);
    let edit = move |edit: &dyn Fn(&mut AttackChoice)| {
        let mut choice = form.get_untracked().choice;
        edit(&mut choice);
        change.get_value()(choice.mended(&answer.get_untracked().scenario.imported));
    };
    let read = move |field: fn(Form) -> String| -> Getter<String> { get(move || field(form.get())) };
    let flag = move |label: &'static str, shown: fn(&Form) -> bool, on: fn(&Form) -> bool, write: fn(&mut AttackChoice, bool)| {
        when(
            move || shown(&form.read()),
            move || checkbox(label, (get(move || on(&form.read())), set(move |on| edit(&|choice| write(choice, on))))),
        )
    };
    let arm = move |value: String| {
        if let Some((weapon, set)) = value.split_once(' ').filter(|(_, set)| *set != IMPORTED) {
            let usual = catalog().weapon(weapon).is_some_and(|weapon| weapon.set == set);
            edit(&|choice| {
                let same_type = form.get_untracked().weapon.split(' ').next() == Some(weapon);
                choice.action = choice.action.take().filter(|action| same_type || action == PRONE);
                (choice.weapon, choice.set, choice.imported_set) = (Some(weapon.into()), (!usual).then(|| set.into()), false);
            });
        }
    };
    let level = move || {
        let value = (get(move || form.read().level), set(move |level| edit(&|choice| choice.level = Some(level))));
        slider(get(|| "Level".into()), 1, get(move || form.read().max_level), value)
    };
    let animation = move || {
        let value = (read(|form| form.action), set(move |action: String| edit(&|choice| choice.action = Some(action.clone()))));
        select("Animation", get(move || form.get().actions), value)
    };
    let passive = move || {
        let value =
            (get(move || form.read().choice.range_passive), set(move |level| edit(&|choice| choice.range_passive = level)));
        slider(read(|form| form.passive), 0, get(|| RangePassive::MAX_LEVEL), value)
    };
    vec![
        when(move || form.read().max_level > 1, level),
        when(
            move || form.read().weapons.len() > 1,
            move || select("Weapon", get(move || form.get().weapons), (read(|form| form.weapon), set(arm))),
        ),
        when(move || form.read().actions.len() > 1, animation),
        when(move || !form.read().passive.is_empty(), passive),
        flag("Ammunition", |form| form.has_ammo, |form| !form.choice.no_ammo, |choice, on| choice.no_ammo = !on),
        flag(
            "Lying down",
            |form| form.can_lie,
            |form| form.action == PRONE,
            |choice, on| choice.action = on.then(|| PRONE.into()),
        ),
        flag("Level 100 box", |form| form.has_level_100, |form| form.choice.level_100, |choice, on| choice.level_100 = on),
    ]
}
