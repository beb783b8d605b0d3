//! How far each of the character's attacks hits one monster.

use std::sync::Arc;

use leptos::prelude::*;

use super::live_scene::sandbox_link;
use super::poster::poster;
use crate::common::InputError;
use crate::common::text::quoted;
use crate::interaction::attack_page::path_to;
use crate::maple::catalog::MonsterKind;
use crate::maple::diagram::{DrawOptions, zone_view};
use crate::maple::headlines::picture_headline;
use crate::maple::matchup::Matchup;
use crate::maple::words;
use crate::web::ui::*;

/// The live part of a monster's page: a list of attacks, and a picture of the one that is chosen.
#[component]
pub fn MonsterReach(
    /// The page's monster.
    kind: &'static MonsterKind,
) -> impl IntoView {
    let settings = Viewer::get().settings;
    let all =
        move |_: Option<&_>| Matchup::all(&settings.read().character, settings.read().rules, kind);
    let all = Memo::new_with_compare(all, |_, _| true);
    // The address names the attack, since its place in the list depends on the character.
    let picked = address::checked_signal("attack", "", |name| {
        if all.read_untracked().iter().any(|one| one.name() == name) {
            Ok(name.into())
        } else {
            Err(InputError::because(format!("{} is not among these attacks", quoted(name))))
        }
    });
    let chosen = Memo::new(move |_| {
        let all = all.read();
        let named = all.iter().position(|one| one.name() == *picked.read());
        named.or_else(|| all.iter().position(|one| one.distance().is_some())).unwrap_or(0)
    });
    let matchup = move || all.read()[chosen.get()].clone();
    let answer = Memo::new_with_compare(move |_| Arc::new(matchup().answer), |_, _| true).into();
    let view = Memo::new(move |_| zone_view(&matchup().answer));
    let options = move || DrawOptions {
        zone: Some(matchup().zone.into()),
        ledges: true,
        ..DrawOptions::simple()
    };
    let headline = move || picture_headline(&matchup().answer, &matchup().zone);
    let disputes = Memo::new(move |_| {
        let Matchup { answer, ledges, .. } = matchup();
        let mut disputes = words::ledge_disputes(&answer, &ledges);
        for dispute in words::disputes(&answer) {
            if disputes.iter().all(|held| held.switch != dispute.switch) {
                disputes.push(dispute);
            }
        }
        disputes
    });
    let draw =
        move |choices, headline| poster(&matchup().answer.scenario, options(), (choices, headline));
    let own_page = move || {
        let path = path_to(&matchup().summary, &settings.read());
        dom::href(&format!(
            "{path}{}monster={}",
            if path.contains('?') { '&' } else { '?' },
            kind.id
        ))
    };
    let row = move |(index, one): (usize, &Matchup)| {
        let name = one.name();
        let choose = move |_| {
            picked.set(name.clone());
            dom::bring_into_view(".figure");
        };
        view! {
            <li>
                <button
                    type="button"
                    class="card"
                    aria-pressed=move || (chosen.get() == index).to_string()
                    on:click=choose
                >
                    <span class="title">
                        <strong>{one.name()}</strong>
                        <b>{one.distance()}</b>
                    </span>
                    {one.warning().map(|text| view! { <span class="badge warn">{text}</span> })}
                    <small>{one.ledge_above()}</small>
                </button>
            </li>
        }
    };
    view! {
        <div class="matchups">
            <div class="plate">
                <Figure answer view options />
                <Legend simple=true has_zone=true />
                <div class="caption">
                    <div>
                        <p role="status">{headline}</p>
                        <Disputes disputes />
                        <p class="quiet">
                            {move || words::attack_title(&matchup().answer.loadout())}
                        </p>
                    </div>
                </div>
                <div class="exports needs-script">
                    <a class="button" href=own_page>
                        "Try other places"
                    </a>
                    <PictureDialog headline draw />
                    <a class="button" href=move || sandbox_link(&matchup().answer.scenario)>
                        "Open in sandbox"
                    </a>
                </div>
            </div>
            <ul aria-label="Attacks">
                {move || all.read().iter().enumerate().map(row).collect_view()}
            </ul>
        </div>
        <WhoseFigures has_scale=false />
    }
}
