//! The answer beside a map: the best places, the best attack, and one moment.

use std::sync::Arc;

use leptos::prelude::*;

use super::open_map::OpenMap;
use super::share::Share;
use super::surveys::SurveySoFar;
use crate::maple::patrol::Place;
use crate::maple::targeting::Step;
use crate::maple::{Answer, Scenario, link, words};
use crate::web::pages::VerdictList;
use crate::web::ui::*;

/// Everything that is said of the map for the chosen attack.
#[component]
pub fn Answers(
    /// The address of the map's own page, if it has one.
    path: Option<String>,
) -> impl IntoView {
    let map = OpenMap::get();
    let problem = RwSignal::new(String::new());
    let dealt = StoredValue::new(0);
    let deal = move || {
        dealt.update_value(|number| *number += 1);
        // A moment is of the place that is shown now, whatever the search goes on to find.
        let moment = map.patrols.get().ok().map(|patrols| Scenario {
            player: map.player.get(),
            ..patrols.moment(dealt.get_value())
        });
        map.moment.set(moment.and_then(|moment| Answer::new(moment).ok()).map(Arc::new));
    };
    let has_moment = Memo::new(move |_| map.moment.read().is_some());
    let edit = move || {
        let scenario =
            map.moment.get().map_or_else(|| map.shared(), |moment| moment.scenario.clone());
        match link::payload(&scenario) {
            Ok(payload) => {
                address::flush();
                _ = location().assign(&dom::href(&format!("sandbox/?edit#{payload}")));
            }
            Err(error) => problem.set(error.to_string()),
        }
    };
    let is_sharing = RwSignal::new(false);
    let has_figures = move || !map.has_only_flyers();
    view! {
        <Places />
        <Show when=has_figures>
            <p class="quiet">"Tap any floor, or drag the player, to read another place."</p>
        </Show>
        <Paragraph class="try" text=move || map.with_scenario(words::close_doubt) />
        <p class="links">
            <Button
                label=move || {
                    if has_moment.get() { "Another moment" } else { "Show a moment" }.to_owned()
                }
                class="primary"
                on_click=deal
            />
            <Show when=move || has_moment.get()>
                <Button label="Back to the map" on_click=move || map.moment.set(None) />
            </Show>
            <Button label="Open in sandbox" on_click=edit />
            <Button
                label="Share"
                pressed=is_sharing
                on_click=move || is_sharing.update(|is| *is = !*is)
            />
        </p>
        <Paragraph class="try" text=problem is_alert=true />
        <Show when=move || is_sharing.get()>
            <Share path=path.clone() />
        </Show>
        <Show when=move || has_moment.get()>
            <Moment />
        </Show>
        <Show when=has_figures>
            <Ranking />
        </Show>
        <Assumptions />
    }
}

/// What the figures rest on. Working that out would hold up the first colours, so it waits for the places.
#[component]
fn Assumptions() -> impl IntoView {
    let map = OpenMap::get();
    let is_due = Memo::new(move |before: Option<&bool>| {
        before == Some(&true) || map.chosen_survey().survey.is_some() || map.is_stopped.get()
    });
    let basis = move || {
        if is_due.get() { Some(words::patrol_basis(&*map.patrols.get().ok()?)) } else { None }
    };
    view! {
        <p class="quiet assumed">
            {basis} " "<a href=dom::href("manual/maps/")>"How this is worked out"</a>
        </p>
    }
}

/// The best places, or the search for them.
#[component]
fn Places() -> impl IntoView {
    let map = OpenMap::get();
    let survey = Memo::new(move |_| map.chosen_survey().survey);
    move || match survey.get() {
        Some(Ok(survey)) => {
            let rows = |places: &[Place]| {
                places.iter().cloned().map(|place| view! { <PlaceRow place /> }).collect_view()
            };
            view! {
                <h2>"Best places"</h2>
                <ol class="places">{rows(&survey.best)}</ol>
                {(!survey.best.is_empty())
                    .then(|| view! { <h2>{words::sniping_title(&survey)}</h2> })}
                <p class="cost">
                    {map.with_scenario(|scenario| words::cost_of_safety(scenario, &survey))}
                </p>
                <ol class="places">{rows(&survey.sniping)}</ol>
            }
            .into_any()
        }
        Some(Err(problem)) => view! {
            <p class="try" role="alert">
                {format!("The search was not made: {problem}.")}
            </p>
        }
        .into_any(),
        None => view! {
            <div class="progress">
                <label>
                    {move || {
                        if map.is_stopped.get() {
                            "The search is stopped."
                        } else {
                            "Trying every floor…"
                        }
                    }} <progress hidden=map.is_stopped></progress>
                </label>
                <Button
                    label=move || if map.is_stopped.get() { "Go on" } else { "Cancel" }.to_owned()
                    class="small"
                    on_click=move || map.is_stopped.update(|is| *is = !*is)
                />
            </div>
        }
        .into_any(),
    }
}

#[component]
fn PlaceRow(
    /// One of the survey's.
    place: Place,
) -> impl IntoView {
    let (map, stance) = (OpenMap::get(), place.stance());
    let number =
        map.pins.read_untracked().iter().position(|pin| *pin == place).map(|index| index + 1);
    view! {
        <li>
            <button
                type="button"
                aria-pressed=move || (map.player.get() == stance).to_string()
                on:click=move |_| map.go_to(stance)
            >
                <span class="pin" class:safe=place.safe>
                    {number}
                </span>
                " "
                <b>{words::hit_rate(place.expected_hits)}</b>
                " "
                <span>{place.directions.clone()}</span>
                " "
                <small>
                    {format!("{}. {}.", words::place_detail(&place), words::safety(&place.dangers))}
                </small>
            </button>
        </li>
    }
}

/// The character's attacks, by the hits at each one's best place.
#[component]
fn Ranking() -> impl IntoView {
    let map = OpenMap::get();
    let rows = move || {
        let (scenarios, surveys) = (map.scenarios.read(), map.surveys.read());
        let best = |survey: &SurveySoFar| survey.best_hits().unwrap_or(0.0);
        let mut order: Vec<_> = (0..scenarios.len()).collect();
        // Rows keep their places until all are known, so that none moves under a finger.
        if surveys.iter().all(|one| one.survey.is_some()) {
            order.sort_by(|&a, &b| best(&surveys[b]).total_cmp(&best(&surveys[a])));
        }
        let row = |index: usize| {
            let figures = match &surveys[index].survey {
                Some(Ok(survey)) => words::attack_rank(survey),
                Some(Err(_)) => "not searched".into(),
                None => "…".into(),
            };
            view! {
                <li>
                    <button
                        type="button"
                        aria-pressed=move || (map.chosen.get() == index).to_string()
                        on:click=move |_| map.show_attack(index)
                    >
                        <b>{words::short_attack_name(&scenarios[index])}</b>
                        " "
                        <span>{figures}</span>
                    </button>
                </li>
            }
        };
        order.into_iter().map(row).collect_view()
    };
    let invitation =
        || view! { <p class="quiet">"Choose your class to rank all of its attacks."</p> };
    view! {
        <h2>"Which attack is best here"</h2>
        <Show when=move || { map.scenarios.read().len() > 1 } fallback=invitation>
            <ol class="ranking">{rows}</ol>
            <p class="quiet">
                "Hits per attack at each one's best place. Damage, speed and MP are not counted."
            </p>
        </Show>
    }
}

/// The verdicts of the arrangement that is shown.
#[component]
fn Moment() -> impl IntoView {
    let moment = OpenMap::get().moment;
    move || {
        moment.get().map(|answer| view! { <VerdictList answer=Signal::stored(answer) step=Step::Terrain only_near=true /> })
    }
}
