//! One job's attacks on one scale, and the form for the player's character.

use leptos::prelude::*;

use super::attack_card::{AttackCard, room_for};
use crate::interaction::player::CharacterSetting;
use crate::maple::catalog::{Job, RangePassive, Skill, WeaponGroup};
use crate::maple::next_point::{Gain, next_gains};
use crate::maple::scenario::Character;
use crate::maple::summary::Summary;
use crate::web::ui::*;

/// The live part of a job's page.
#[component]
pub fn ClassAttacks(
    /// The page's job.
    job: Job,
) -> impl IntoView {
    let viewer = Viewer::get();
    let is_shown = move || viewer.settings.read().character.job == Some(job);
    let cards = move |are_minor: bool| {
        let settings = viewer.settings.get();
        let character = settings.character_in(job);
        let mut attacks = settings.class_attacks(job);
        attacks.retain(|one| one.skill.is_some_and(|skill| character.is_minor(skill)) == are_minor);
        let room = room_for(&attacks);
        let card = |summary: Summary| {
            let is_unlearned = summary.skill.is_some_and(|skill| character.skill_level(skill) == 0);
            view! {
                <li>
                    <AttackCard summary room is_unlearned />
                </li>
            }
        };
        attacks.into_iter().map(card).collect_view()
    };
    let offer = move || {
        view! {
            <p class="links needs-script">
                <Button
                    label="This is my class"
                    class="primary"
                    on_click=move || viewer.change(|page| page.choose_job(Some(job)))
                />
                <span class="quiet">"Every page will then use your weapon and skill levels."</span>
            </p>
            <Show when=is_shown>
                <WhoseFigures />
            </Show>
        }
    };
    let is_mine = move || is_shown() && viewer.read(|page| page.has_own_character());
    view! {
        <Show when=is_mine fallback=offer>
            <NextPoint />
            <CharacterForm job />
        </Show>
        <Show when=move || is_shown() && !is_mine()>
            <NextPoint />
        </Show>
        <section>
            <h2>"Every attack, on one scale"</h2>
            <ul class="cards">{move || cards(false)}</ul>
            <details class="minor" hidden=job.advancement() < 2>
                <summary>"Skills that you seldom aim"</summary>
                <ul class="cards">{move || cards(true)}</ul>
            </details>
        </section>
    }
}

/// The next levels at which the page's character gains reach or targets.
#[component]
fn NextPoint() -> impl IntoView {
    let settings = Viewer::get().settings;
    let gains = Memo::new(move |_| next_gains(&settings.read().character, settings.read().rules));
    let row = |gain: Gain| {
        view! {
            <li>
                <span>{gain.when()}</span>
                <p>
                    <b>{gain.title}</b>
                    " "
                    {gain.effect}
                    "."
                </p>
            </li>
        }
    };
    let none = move || match settings.read().character.level {
        Some(_) => "No more points will add reach or targets to any of your attacks.",
        None => "Give your level below to see which points add reach or targets.",
    };
    view! {
        <div class="next-point">
            <h2>"Your next point"</h2>
            <ul>{move || gains.get().into_iter().map(row).collect_view()}</ul>
            <Show when=move || gains.read().is_empty()>
                <p class="quiet">{none}</p>
            </Show>
        </div>
    }
}

/// The weapon and the levels of the player's own character.
#[component]
fn CharacterForm(
    /// That character's job.
    job: Job,
) -> impl IntoView {
    let viewer = Viewer::get();
    let character = move || viewer.read(|page| page.player().character().clone());
    let adjust = move |setting: CharacterSetting| viewer.change(|page| page.adjust(setting));
    let weapons = Character::of(job).weapons().into_iter();
    let weapons: Vec<_> = weapons.map(|group| Choice::new(group.key(), group.name())).collect();
    let weapon = Control::new(
        move || character().weapon.map(WeaponGroup::key).unwrap_or_default(),
        move |key| adjust(CharacterSetting::Weapon(key)),
    );
    let passive = job.range_passive().map(|passive| {
        let control = Control::new(
            move || character().range_passive(),
            move |level| adjust(CharacterSetting::Passive(level)),
        );
        view! { <Slider label=passive.name.as_str() control least=0 most=RangePassive::MAX_LEVEL /> }
    });
    let level = move |skill: &'static Skill| {
        let control = Control::new(
            move || character().skill_level(skill),
            move |level| adjust(CharacterSetting::SkillLevel { skill: skill.id, level }),
        );
        view! { <Slider label=skill.name.as_str() control least=0 most=skill.max_level /> }
    };
    view! {
        <div class="character" role="group" aria-label="Your character">
            <p>
                <b>"Your character."</b>
                " Every page in this browser starts from it."
            </p>
            <div class="character-fields">
                <LevelField />
                <SelectField label="Weapon" control=weapon choices=weapons />
                {passive}
            </div>
            <LevelRemark />
            <details>
                <summary>"Skill levels"</summary>
                <p class="quiet">
                    "Each starts as high as your level allows. One that you set stays as you set it."
                </p>
                <div class="character-fields">{job.skills().map(level).collect_view()}</div>
                <Button
                    label="This is not my class"
                    class="small"
                    on_click=move || viewer.change(|page| page.choose_job(None))
                />
            </details>
        </div>
    }
}
