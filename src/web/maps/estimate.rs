//! The answer for a map whose terrain is not at hand.

use std::sync::Arc;

use leptos::prelude::*;

use super::attacks::{AttackFields, Attacks};
use crate::interaction::map_attacks::best_attack;
use crate::maple::Scenario;
use crate::maple::catalog::HuntingMap;
use crate::maple::diagram::{DrawOptions, floor_view};
use crate::maple::training::{Floor, Rating};
use crate::maple::words::maps::{attack_with_level, estimated_rate, floor_caption};
use crate::web::ui::*;

/// The map's most crowded floor with the attack on it, and then the `children`.
#[component]
pub fn Estimate(
    /// It has at least one floor.
    map: &'static HuntingMap,
    /// The offer of the real map.
    children: Children,
) -> impl IntoView {
    let settings = Viewer::get().settings;
    let attacks = Attacks::from_address(Arc::new(Scenario::of_no_map()));
    // The figures are the visitor's own, so the page's HTML has none.
    let hits = Memo::new(move |_| {
        let rate = |attack| Rating::estimated(map, attack, settings.read().rules).ok()?.hits();
        let attacks = attacks.all.read();
        attacks.iter().map(|attack| dom::IN_BROWSER.then(|| rate(attack))?).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let all = attacks.all.read();
        let first = all.iter().position(|attack| attack.is_for_training()).unwrap_or(0);
        attacks.named.get().unwrap_or_else(|| best_attack(&all, &hits.read(), first))
    });
    let own_hits = move || hits.read()[chosen.get()];
    let moment = move |_: Option<&_>| {
        let attack = &attacks.all.read()[chosen.get()];
        let moment = Floor::of_map(map, &map.floors[0], attack, settings.read().rules)
            .and_then(|floor| floor.moment(own_hits().unwrap_or(1.0)));
        Arc::new(moment.expect("every listed floor is tested"))
    };
    let answer = Memo::new_with_compare(moment, |_, _| true);
    let headline = move || {
        let attack = attack_with_level(answer.read().scenario());
        match own_hits() {
            Some(hits) => format!("{} with {attack}", estimated_rate(hits)),
            None => format!("Its most crowded floor, with {attack}"),
        }
    };
    view! {
        <div class="hunt estimate">
            <div class="plate">
                <Figure
                    answer=answer.into()
                    view=Signal::derive(move || floor_view(&answer.get()))
                    options=DrawOptions::simple()
                />
                <div class="readout">
                    <p role="status">
                        <b>{headline}</b>
                        " "
                        <small>{floor_caption(map)}</small>
                    </p>
                </div>
            </div>
            <div class="answers">
                <AttackFields attacks chosen />
                {children()}
            </div>
        </div>
    }
}
