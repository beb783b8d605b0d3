//! One job's attacks on one scale, and the form for the player's character.

use leptos::prelude::*;

use super::attack_card::{AttackCard, room_for};
use super::viewer::{Viewer, WhoseFigures};
use crate::maple::catalog::{Job, RangePassive, Skill};
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::summary::Summary;
use crate::web::ui::*;

/// The live part of a job's page.
#[component]
pub fn ClassAttacks(
    /// The page's job.
    job: Job,
) -> impl IntoView {
    let viewer = Viewer::new();
    let is_shown = move || viewer.character().job == Some(job);
    let cards = move || {
        let character = if is_shown() { viewer.character() } else { Character::of(job) };
        let others =
            character.weapons().into_iter().filter(|&group| Some(group) != character.weapon);
        let passive = |attack| AttackChoice { range_passive: character.range_passive, ..attack };
        let attacks = character
            .attacks()
            .into_iter()
            .chain(others.map(AttackChoice::with_group).map(passive));
        let attacks: Vec<_> = attacks.map(|attack| Summary::new(&attack, viewer.rules)).collect();
        let room = room_for(&attacks);
        attacks
            .into_iter()
            .map(|summary| {
                view! {
                    <li>
                        <AttackCard summary room />
                    </li>
                }
            })
            .collect_view()
    };
    let offer = move || {
        view! {
            <p class="links needs-script">
                <Button
                    label="This is my class"
                    class="primary"
                    on_click=move || viewer.adopt(&Character::of(job))
                />
                <span class="quiet">"Every page will then use your weapon and skill levels."</span>
            </p>
            <Show when=is_shown>
                <WhoseFigures viewer />
            </Show>
        }
    };
    view! {
        <Show when=move || is_shown() && viewer.is_mine() fallback=offer>
            <CharacterForm viewer job />
        </Show>
        <section>
            <h2>"Every attack, on one scale"</h2>
            <ul class="cards">{cards}</ul>
        </section>
    }
}

#[component]
fn CharacterForm(
    /// It shows the player's own character.
    viewer: Viewer,
    /// That character's job.
    job: Job,
) -> impl IntoView {
    let change = move |edit: &dyn Fn(&mut Character)| {
        let mut character = viewer.character();
        edit(&mut character);
        viewer.adopt(&character);
    };
    let weapons = Character::of(job).weapons().into_iter();
    let weapons: Vec<_> = weapons.map(|group| Choice::new(Some(group), group.name())).collect();
    let weapon = Control::new(
        move || viewer.character().weapon,
        move |weapon| change(&|character| character.weapon = weapon),
    );
    let passive = job.range_passive().map(|passive| {
        let control = Control::new(
            move || viewer.character().range_passive,
            move |level| change(&|character| character.range_passive = level),
        );
        view! { <Slider label=passive.name.as_str() control least=0 most=RangePassive::MAX_LEVEL /> }
    });
    let level = move |skill: &'static Skill| {
        let control = Control::new(
            move || viewer.character().level(skill).unwrap_or(skill.max_level),
            move |level| change(&|character| character.set_level(skill.id, level)),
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
                    label="Forget my character"
                    class="small"
                    on_click=move || viewer.adopt(&Character::default())
                />
            </details>
            <Paragraph class="try" text=viewer.mine.problem is_alert=true />
        </div>
    }
}
