//! A map's monsters, and which attacks can reach each on level ground.

use leptos::prelude::*;

use crate::common::text::{distinct, listed};
use crate::interaction::settings::Settings;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::geometry::Rect;
use crate::maple::map_list::LevelReach;
use crate::maple::scenario::AttackChoice;
use crate::maple::summary::Summary;
use crate::maple::targeting::Rules;
use crate::maple::words;
use crate::web::ui::*;

/// A link's scene can hold thousands of kinds. A real map has a dozen at most.
const MOST_KINDS: usize = 40;

/// A card for each kind of monster. It tries the character's attacks, or every skill for nobody.
#[component]
pub fn Monsters(
    /// The map's.
    kinds: Memo<Vec<MonsterKind>>,
) -> impl IntoView {
    let cards = move || {
        let Settings { character, rules } = Viewer::get().settings.get();
        let mut attacks = character.main_attacks();
        let is_anybody = attacks.is_empty();
        if is_anybody {
            let skills = catalog().distinct_skills().filter(|skill| !skill.is_cot2());
            attacks = skills.map(|skill| AttackChoice::skill(skill.id)).collect();
        }
        let attacks: Vec<_> =
            attacks.iter().map(|attack| (Summary::new(attack, rules).name, attack)).collect();
        let card = |kind: &MonsterKind| card(kind, &attacks, rules, is_anybody);
        kinds.read().iter().take(MOST_KINDS).map(card).collect_view()
    };
    view! {
        <ul class="cards monsters">{cards}</ul>
        <WhoseFigures has_scale=false />
    }
}

fn card(
    kind: &MonsterKind,
    attacks: &[(String, &AttackChoice)],
    rules: Rules,
    is_anybody: bool,
) -> impl IntoView + use<> {
    let reaches: Vec<_> =
        attacks.iter().map(|(name, attack)| (name, LevelReach::of(attack, rules, kind))).collect();
    let names = |reach| {
        listed(reaches.iter().filter(|(_, own)| *own == reach).map(|(name, _)| name), "and")
    };
    let exceptions =
        distinct(reaches.iter().map(|(_, reach)| *reach)).into_iter().filter_map(|reach| {
            Some(view! { <li>{format!("{}: {}.", names(reach), reach.exception()?)}</li> })
        });
    let exceptions: Vec<_> = exceptions.collect();
    let reached = match names(LevelReach::Always) {
        _ if is_anybody && exceptions.is_empty() => "Every skill reaches it.".into(),
        _ if is_anybody => "Every skill reaches it, but for these.".into(),
        names if names.is_empty() => "None of your attacks is sure to reach it.".into(),
        names => format!("Reached by {names}."),
    };
    let habits = [(kind.flying, "flies"), (kind.jumps(), "jumps"), (kind.attacks, "may attack")];
    let habits = habits.into_iter().filter(|(has, _)| *has).map(|(_, text)| {
        view! {
            <Badge text />
            " "
        }
    });
    let name = match catalog().monster_named(&kind.name).and_then(MonsterKind::path) {
        Some(path) => view! { <a href=dom::href(&path)>{kind.name.clone()}</a> }.into_any(),
        None => kind.name.clone().into_any(),
    };
    let size = Rect::around(kind.idle_boxes().iter().copied())
        .map(|body| format!(" · {} by {} px", body.width(), body.height()));
    view! {
        <li>
            <div class="card">
                <strong>{name}" "{habits.collect_view()}</strong>
                <small>{words::monster_detail(kind)}{size}</small>
                <p>{reached}</p>
                <ul class="quiet">{exceptions}</ul>
            </div>
        </li>
    }
}
