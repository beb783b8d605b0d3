//! One job's attacks on one scale, and the form for the player's character.

use leptos::prelude::*;

use super::attack_card::{AttackCard, room_for};
use crate::interaction::player::CharacterSetting;
use crate::maple::catalog::{Job, RangePassive, Skill, WeaponGroup};
use crate::maple::scenario::Character;
use crate::web::ui::*;

/// The live part of a job's page.
#[component]
pub fn ClassAttacks(
    /// The page's job.
    job: Job,
) -> impl IntoView {
    let viewer = Viewer::get();
    let is_shown = move || viewer.settings.read().character.job == Some(job);
    let cards = move || {
        let attacks = viewer.settings.read().class_attacks(job);
        let room = room_for(&attacks);
        let card = |summary| {
            view! {
                <li>
                    <AttackCard summary room />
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
            <CharacterForm job />
        </Show>
        <section>
            <h2>"Every attack, on one scale"</h2>
            <ul class="cards">{cards}</ul>
        </section>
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
            move || character().range_passive,
            move |level| adjust(CharacterSetting::Passive(level)),
        );
        view! { <Slider label=passive.name.as_str() control least=0 most=RangePassive::MAX_LEVEL /> }
    });
    let level = move |skill: &'static Skill| {
        let control = Control::new(
            move || character().level(skill).unwrap_or(skill.max_level),
            move |level| adjust(CharacterSetting::Level { skill: skill.id, level }),
        );
        view! { <Slider label=skill.name.as_str() control least=1 most=skill.max_level /> }
    };
    view! {
        <div class="character" role="group" aria-label="Your character">
            <p>
                <b>"Your character."</b>
                " Every page in this browser starts from it."
            </p>
            <div class="character-fields">
                <SelectField label="Weapon" control=weapon choices=weapons />
                {passive}
            </div>
            <details>
                <summary>"Skill levels"</summary>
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
