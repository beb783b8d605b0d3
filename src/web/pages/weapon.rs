use leptos::prelude::*;

use super::trial::Trial;
use super::{demo_window, distances};
use crate::catalog::{Weapon, catalog};
use crate::diagram::palette::{QUIET, WHITE};
use crate::diagram::{Look, Overlay};
use crate::geometry::{Ahead, Rect};
use crate::scenario::AttackChoice;
use crate::targeting::Shape;
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

pub fn weapon(weapon: &'static Weapon) -> AnyView {
    let trial = Trial::new(AttackChoice::basic(&weapon.key));
    let alone = address::param_signal("alone", "");
    let look = get(move || if alone.read().is_empty() { weapon_look(&trial.answer.get()) } else { Look::default() });
    let has_overlay = move || !weapon_look(&trial.answer.get()).overlays.is_empty();
    let extra = vec![when(has_overlay, move || checkbox("This animation alone", bound_flag(alone)))];
    vec![trial.view(look, extra), trial.for_attack(animations), trial.for_attack(distances::by_animation)].into_any()
}

/// The box of each animation that the game draws from, and the area that they all share.
fn ordinary_boxes(answer: &Answer) -> (Vec<Rect<Ahead>>, Option<Rect<Ahead>>) {
    let swings = |swing: crate::scenario::Swing| {
        swing.pool.iter().filter_map(|action| swing.set.area(action, answer.scenario.attack.level_100)).map(Rect::ahead).collect()
    };
    let boxes: Vec<_> = answer.loadout().swing.map_or(Vec::new(), swings);
    let always = boxes.first().and_then(|&first| boxes.iter().try_fold(first, |shared, &area| shared.shared(area)));
    (boxes, always)
}

/// The other animations overlaid, with the areas that always and sometimes hit.
pub fn weapon_look(answer: &Answer) -> Look {
    let (boxes, always) = ordinary_boxes(answer);
    if boxes.len() < 2 || answer.trace.method.first_swing().is_some() {
        return Look::default();
    }
    let highest = boxes.iter().map(|area| area.top).min();
    let named = boxes.iter().position(|area| Some(area.top) == highest);
    let sometimes = boxes.iter().enumerate().map(|(index, &area)| {
        Overlay::filled(Shape::Box(area), QUIET.faded(45), 7, if Some(index) == named { "sometimes hits" } else { "" })
    });
    Look {
        overlays: always
            .map(|area| Overlay::filled(Shape::Box(area), WHITE, 25, "always hits"))
            .into_iter()
            .chain(sometimes)
            .collect(),
        ..Look::default()
    }
}

fn animations(trial: Trial, answer: &Answer) -> AnyView {
    let Some(swing) = answer.loadout().swing else { return ().into_any() };
    let card = |action: &str| {
        let attack = AttackChoice { action: Some(action.into()), no_ammo: true, ..answer.scenario.attack.clone() };
        let alone = Answer::new(Scenario::new(attack)).ok()?;
        let (area, chosen) = (alone.trace.search.shape.bounds()?, action.to_owned());
        let is_named = |actions: &[String]| actions.iter().any(|known| known == action);
        let unused =
            !is_named(&swing.weapon.actions) && !is_named(&swing.weapon.final_attack_actions) && !alone.loadout().is_prone();
        let choose = move |_| trial.edit(&|scene| Some(&chosen).map(|chosen| scene.attack.action = Some(chosen.clone())));
        (!unused).then(|| {
            view! {
                <li>
                    <button type="button" class="card" aria-pressed=(action == swing.action).to_string() on:click=choose>
                        {thumbnail(&alone, Look::default(), demo_window(&alone.scenario))}
                        <strong>{catalog().action_name(action).to_owned()}" "<code>{action.to_owned()}</code></strong>
                        <span>{words::span(area)}</span>
                        <small>{words::rows(area.top, area.bottom)}</small>
                        {swing.set.is_beta_only(action).then(|| badge("", "beta only"))}
                    </button>
                </li>
            }
        })
    };
    let standing = Answer::new(Scenario::new(AttackChoice { action: None, ..answer.scenario.attack.clone() }));
    let (boxes, always) = standing.map(|answer| ordinary_boxes(&answer)).unwrap_or_default();
    let summary = match (boxes.len(), always) {
        (1, _) => "An ordinary swing has one animation, so its box always hits.".into(),
        (count, Some(area)) => format!(
            "An ordinary swing draws one of {count} animations, each as likely. All of them cover {}, from {}: that area always hits, and the rest of each box only sometimes.",
            words::span(area),
            words::rows(area.top, area.bottom)
        ),
        (count, None) => format!(
            "An ordinary swing draws one of {count} animations, each as likely. No area is in all of them, so every part only sometimes hits."
        ),
    };
    view! { <section><h2>"Each animation"</h2>{paragraph("quiet", summary)}<ul class="cards">{swing.set.actions().into_iter().filter_map(card).collect::<Vec<_>>()}</ul></section> }.into_any()
}
