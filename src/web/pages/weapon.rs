use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::attack::{AttackFigure, AttackLater, AttackScene, DistanceTable};
use crate::editor::attack_page::Param;
use crate::maple::catalog::{PRONE, Weapon, catalog};
use crate::maple::diagram::{DrawOptions, weapon_overlay};
use crate::maple::scenario::AttackChoice;
use crate::maple::{Answer, Scenario, words};
use crate::web::ui::later::Later;
use crate::web::ui::*;

/// The pictures that the generator drew, each under its animation and box. Keeping them spares a
/// first view the code that writes SVG.
#[derive(Clone, Default)]
pub struct Thumbnails(Vec<(String, String)>, Option<Later<AttackLater>>);

impl Thumbnails {
    /// To be called before the page is taken over.
    pub fn on_page() -> Self {
        let Ok(cards) = document().query_selector_all("[data-drawn]") else {
            return Self::default();
        };
        let drawn = (0..cards.length()).filter_map(|index| {
            let card: HtmlElement = cards.item(index)?.unchecked_into();
            Some((card.dataset().get("drawn")?, card.first_element_child()?.inner_html()))
        });
        Self(drawn.collect(), None)
    }

    /// A box that the generator did not draw is blank until the later part has come.
    fn of(&self, key: &str, alone: &Answer) -> String {
        if !dom::IN_BROWSER {
            return (AttackLater::ALL.thumbnail)(alone);
        }
        let drawn = self.0.iter().find(|(own, _)| own == key).map(|(_, svg)| svg.clone());
        let draw = || {
            let later = self.1?;
            let parts = later.if_fetched();
            if parts.is_none() {
                later.fetch_once();
            }
            Some((parts?.thumbnail)(alone))
        };
        drawn.or_else(draw).unwrap_or_default()
    }
}

/// The live part of a weapon's page.
#[component]
pub fn WeaponFigure(
    /// The weapon type.
    weapon: &'static Weapon,
) -> impl IntoView {
    let scene = AttackScene::new(AttackChoice::basic(&weapon.key));
    let alone = address::switch_signal("alone");
    let others = Memo::new(move |_| weapon_overlay(&scene.answer.get()));
    let options = move || DrawOptions {
        overlays: if alone.get() { Vec::new() } else { others.get() },
        ..DrawOptions::default()
    };
    let summary = move || {
        let standing =
            AttackChoice { action: None, ..scene.placeless.get().scenario.attack.clone() };
        standing.loadout(&catalog().figures).ok().map(|loadout| words::swing_summary(&loadout))
    };
    let thumbnails = Thumbnails(use_context::<Thumbnails>().unwrap_or_default().0, use_context());
    let cards = move || {
        let answer = scene.placeless.get();
        let actions = answer.loadout().swing.map_or(Vec::new(), |swing| swing.set.actions());
        let cards = actions
            .into_iter()
            .filter_map(|action| animation_card(scene, &answer, action, &thumbnails));
        cards.collect_view()
    };
    view! {
        <AttackFigure scene options>
            <Show when=move || !others.read().is_empty()>
                <Checkbox label="This animation alone" control=alone />
            </Show>
        </AttackFigure>
        <section>
            <h2>"Each animation"</h2>
            <p class="quiet">{summary}</p>
            <ul class="cards">{cards}</ul>
        </section>
        <DistanceTable scene />
    }
}

/// Nothing for an animation that this weapon never draws.
fn animation_card(
    scene: AttackScene,
    answer: &Answer,
    action: &str,
    thumbnails: &Thumbnails,
) -> Option<impl IntoView + use<>> {
    let swing = answer.loadout().swing?;
    let mut drawn = swing.weapon.actions.iter().chain(&swing.weapon.final_attack_actions);
    if action != PRONE && !drawn.any(|known| known == action) {
        return None;
    }
    let attack =
        AttackChoice { action: Some(action.into()), ammo: false, ..answer.scenario.attack.clone() };
    let alone = Answer::plain(Scenario::new(attack)).ok()?;
    let area = alone.trace.search.shape.bounds()?;
    let (span, rows) = (words::span(area), words::rows(area.top, area.bottom));
    let key = format!("{action}, {span}, {rows}");
    let thumbnail = thumbnails.of(&key, &alone);
    let (chosen, is_chosen) = (action.to_owned(), action == swing.action);
    let choose = move |_| {
        scene.set(Param::Action, &chosen);
        dom::bring_into_view(".figure");
    };
    let badge = swing.set.is_beta_only(action).then(|| view! { <Badge text="beta only" /> });
    Some(view! {
        <li>
            <button
                type="button"
                class="card"
                data-drawn=key
                aria-pressed=is_chosen.to_string()
                on:click=choose
            >
                <span class="thumbnail" inner_html=thumbnail></span>
                <strong>
                    {catalog().action_name(action).to_owned()}" "<code>{action.to_owned()}</code>
                </strong>
                <span>{span}</span>
                <small>{rows}</small>
                {badge}
            </button>
        </li>
    })
}
