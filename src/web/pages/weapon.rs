use leptos::prelude::*;

use super::attack::{AttackFigure, DistanceTable};
use super::attack_scene::AttackScene;
use crate::maple::catalog::{PRONE, Weapon, catalog};
use crate::maple::diagram::demo_view;
use crate::maple::headlines::weapon_headline;
use crate::maple::scenario::AttackChoice;
use crate::maple::{Answer, Scenario, words};
use crate::web::ui::*;

/// The live part of a weapon's page.
#[component]
pub fn WeaponFigure(
    /// The weapon type.
    weapon: &'static Weapon,
) -> impl IntoView {
    let scene = AttackScene::new(AttackChoice::basic(&weapon.key));
    let headline = move || {
        let answer = scene.placeless.get();
        weapon_headline(weapon, answer.scenario.attack.range_passive, answer.scenario.rules)
    };
    let summary = move || {
        let standing =
            AttackChoice { action: None, ..scene.placeless.get().scenario.attack.clone() };
        standing.loadout(&catalog().figures).ok().map(|loadout| words::swing_summary(&loadout))
    };
    let cards = move || {
        let answer = scene.placeless.get();
        let actions = answer.loadout().swing.map_or(Vec::new(), |swing| swing.set.actions());
        let cards = actions.into_iter().filter_map(|action| animation_card(scene, &answer, action));
        cards.collect_view()
    };
    view! {
        <p class="lead">{headline}</p>
        <AttackFigure scene />
        <section>
            <h2>"Each animation"</h2>
            <p class="quiet">{summary}</p>
            <ul class="cards">{cards}</ul>
        </section>
        <DistanceTable scene />
    }
}

/// A card that chooses an animation, unless this weapon never draws that one.
fn animation_card(
    scene: AttackScene,
    answer: &Answer,
    action: &str,
) -> Option<impl IntoView + use<>> {
    let swing = answer.loadout().swing?;
    let mut drawn = swing.weapon.actions.iter().chain(&swing.weapon.final_attack_actions);
    if action != PRONE && !drawn.any(|known| known == action) {
        return None;
    }
    let attack =
        AttackChoice { action: Some(action.into()), ammo: false, ..answer.scenario.attack.clone() };
    let alone = Answer::new(Scenario::new(attack)).ok()?;
    let area = alone.trace.search.shape.bounds()?;
    let is_chosen = action == swing.action;
    let chosen = action.to_owned();
    let choose = move |_| {
        scene.change(|scenario| scenario.attack.action = Some(chosen.clone()));
        dom::bring_into_view(".figure");
    };
    let badge = swing.set.is_beta_only(action).then(|| view! { <Badge text="beta only" /> });
    Some(view! {
        <li>
            <button type="button" class="card" aria-pressed=is_chosen.to_string() on:click=choose>
                <Thumbnail view=demo_view(&alone) answer=alone />
                <strong>{catalog().action_name(action).to_owned()}</strong>
                <span>{words::span(area)}</span>
                <small>{words::rows(area.top, area.bottom)}</small>
                {badge}
            </button>
        </li>
    })
}
