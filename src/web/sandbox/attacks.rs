//! Choosing the scene's attack, and those compared with it.

use leptos::prelude::*;

use super::Sandbox;
use crate::catalog::{Skill, catalog};
use crate::geometry::Facing;
use crate::scenario::AttackChoice;
use crate::targeting::Verdict;
use crate::web::ui::*;
use crate::{Scenario, limits, words};

/// Marks an imported skill's id in a choice's value.
const IMPORTED: char = 'i';

fn choices(scenario: &Scenario) -> Vec<Choice> {
    let ours = |skill: &Skill| {
        let group = if skill.cot2 { format!("{} (COT2, not in the release)", skill.class) } else { skill.class.clone() };
        Choice { group, ..Choice::new(skill.id, if skill.cot2 { format!("{} (COT2)", skill.name) } else { skill.name.clone() }) }
    };
    let imported = |skill: &Skill| Choice {
        group: "Imported".into(),
        ..Choice::new(format!("{IMPORTED}{}", skill.id), format!("{} (imported)", skill.name))
    };
    [Choice::new("", "Basic attack")]
        .into_iter()
        .chain(scenario.imported.skills.iter().map(imported))
        .chain(catalog().figures.skills.iter().map(ours))
        .collect()
}

fn controls(sandbox: Sandbox, slot: usize, label: &'static str) -> (AnyView, Vec<AnyView>) {
    let read = move |scenario: &Scenario| {
        let attack = scenario.attacks().nth(slot)?;
        attack.skill.map(|id| if attack.imported_skill { format!("{IMPORTED}{id}") } else { id.to_string() })
    };
    let write = move |scenario: &mut Scenario, value: &String| {
        let imported = scenario.imported.clone();
        if let Some(attack) = scenario.attack_mut(slot) {
            *attack = attack.with_skill(value.trim_start_matches(IMPORTED).parse().ok(), value.starts_with(IMPORTED), &imported);
        }
    };
    let change = move |choice: AttackChoice| {
        // One pull of a slider is one step.
        let unslid = |attack: &AttackChoice| AttackChoice { level: None, range_passive: 0, ..attack.clone() };
        let run = sandbox
            .scenario()
            .attacks()
            .nth(slot)
            .filter(|before| unslid(before) == unslid(&choice))
            .map(|_| format!("level {slot}"));
        sandbox.edit_as(run.as_deref(), &mut |scenario| {
            scenario.attack_mut(slot).into_iter().for_each(|attack| attack.clone_from(&choice))
        });
    };
    let chooser = select(label, get(move || choices(&sandbox.settled.get().scenario)), sandbox.bind(None, read, write));
    (chooser, attack_settings(sandbox.settled.into(), slot, true, set(change)))
}

/// On a phone, everything but the choice of attack folds away.
pub fn bar(sandbox: Sandbox) -> AnyView {
    let unfolded = RwSignal::new(false);
    let (chooser, mut settings) = controls(sandbox, 0, "Attack");
    let facing = sandbox.bind(
        None,
        |scenario| Some(scenario.player.facing.keyword().to_owned()),
        |scenario, word| scenario.player.facing = if word == "left" { Facing::Left } else { Facing::Right },
    );
    settings.push(facing_switch(facing));
    view! {
        <div class=move || if unfolded.get() { "attack unfolded" } else { "attack" } role="group" aria-label="Attack settings">
            {chooser}
            {Button::new("Settings", move || unfolded.set(!unfolded.get_untracked())).class("fold").pressed(move || unfolded.get()).view()}
            {group("more", settings)}
        </div>
    }
    .into_any()
}

pub fn comparison(sandbox: Sandbox) -> AnyView {
    let count = move || sandbox.settled.get().scenario.compare.len();
    let tally = move |slot: usize| {
        live_text(move || {
            let answer = sandbox.answer.get();
            let text = answer
                .attacks()
                .nth(slot)
                .map(|(loadout, trace)| format!("{}: {} hit", words::attack_title(&loadout), trace.count(Verdict::Hit)));
            text.unwrap_or_default()
        })
    };
    let card = move |slot: usize| {
        let heading = view! { <b class="letter">{words::letter(slot).to_string()}</b><span>{tally(slot)}</span> };
        let class = format!("compared tint-{slot}");
        if slot == 0 {
            return view! { <div class=class><div class="title">{heading}</div></div> }.into_any();
        }
        let (chooser, settings) = controls(sandbox, slot, ["", "Attack B", "Attack C", "Attack D"][slot]);
        let remove = move || {
            sandbox.edit(|scenario| drop(scenario.compare.drain(slot - 1..slot.min(scenario.compare.len()))));
        };
        let remove = Button::new(format!("Remove attack {}", words::letter(slot)), remove).icon(Icon::CLOSE).class("bare").view();
        view! { <div class=class><div class="title">{heading}{remove}</div><div class="fields">{chooser}{settings}</div></div> }
            .into_any()
    };
    let add = move || {
        sandbox.edit(|scenario| scenario.compare.push(scenario.another_attack()));
    };
    let mut parts: Vec<_> = (0..=limits::COMPARED).map(|slot| when(move || slot <= count(), move || card(slot))).collect();
    parts.push(when(
        move || count() == 0,
        || paragraph("quiet", "Overlay up to three more skills, levels or weapons on this scene. They go into its link."),
    ));
    parts.push(when(move || count() < limits::COMPARED, move || Button::new("Add an attack", add).icon(Icon::PLUS).view()));
    group("comparison", parts)
}
