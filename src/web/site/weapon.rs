use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use super::guides::WaysToMiss;
use super::live::Live;
use super::skill::ScenesToTry;
use crate::common::text::listed;
use crate::maple::Answer;
use crate::maple::catalog::{Weapon, WeaponGroup};
use crate::maple::headlines::weapon_headline;
use crate::maple::scenario::AttackChoice;
use crate::maple::targeting::Rules;
use crate::web::island::ContentIsland;
use crate::web::pages::special_reaches;
use crate::web::ui::Paragraph;
use crate::web::ui::dom::href;

fn card(weapon: &Weapon) -> Card {
    Card::with_zone(Answer::demo(AttackChoice::basic(&weapon.key)))
}

pub(super) fn index() -> Page {
    let lead = "Reach is the front edge of the farthest ordinary animation, measured from your \
        feet. The solid part of each bar is the shortest.";
    Page {
        path: "weapons/".into(),
        title: "Weapon reach and hit boxes".into(),
        description: "How far every weapon reaches in MapleStory Classic World, item by item, \
            with each animation's box."
            .into(),
        layout: Layout::Content,
        body: (move || {
            view! {
                <h1>"Weapons"</h1>
                <p class="lead">{lead}</p>
                <Live island=ContentIsland::Weapons />
            }
        })
        .into(),
        card: card(WeaponGroup::all()[0].weapon),
    }
}

fn groups(weapon: &Weapon) -> Vec<WeaponGroup> {
    WeaponGroup::all().iter().copied().filter(|one| one.weapon.key == weapon.key).collect()
}

pub(super) fn page(weapon: &'static Weapon) -> Page {
    Page {
        path: format!("weapons/{}/", weapon.page),
        title: format!("{}: reach and hit boxes", weapon.name),
        description: format!(
            "{} in MapleStory Classic World. {} See each animation's box, and try a monster \
             against it.",
            weapon.name,
            weapon_headline(weapon, 0, Rules::RELEASE)
        ),
        layout: Layout::Content,
        body: (move || view! { <WeaponPage weapon /> }).into(),
        card: card(weapon),
    }
}

/// What is not known of the items whose box set no source gives.
fn unplaced(weapon: &Weapon) -> String {
    let doubt = match (weapon.unplaced_items.len(), weapon.items.len()) {
        (0, _) => return String::new(),
        (_, 1) => "The reach above is assumed",
        _ => "Which of the reaches above applies is not known",
    };
    format!("No source gives the boxes of {}. {doubt}.", listed(&weapon.unplaced_items, "or"))
}

#[component]
fn WeaponPage(
    /// The weapon type.
    weapon: &'static Weapon,
) -> impl IntoView {
    let group = |one: WeaponGroup| {
        let items = if one.items.is_empty() { "No item".into() } else { one.items.join(", ") };
        view! {
            <dt>{format!("{} px", one.reach().0)}</dt>
            <dd>{format!("{items}. ")}<br /> <small>{special_reaches(one, None)}</small></dd>
        }
    };
    view! {
        <p class="crumbs">
            <a href=href("weapons/")>"Weapons"</a>
        </p>
        <h1>{weapon.name.as_str()}</h1>
        <Live island=ContentIsland::Weapon(weapon) />
        <WaysToMiss attack=AttackChoice::basic(&weapon.key) />
        <div class="columns">
            <section>
                <h2>"Items"</h2>
                <dl class="facts">{groups(weapon).into_iter().map(group).collect_view()}</dl>
                <Paragraph class="try" text=unplaced(weapon) />
            </section>
            <section>
                <h2>"Source and doubts"</h2>
                <p>
                    "These boxes come from the first beta's client and match MeowDB's table of the second. \
                     Those not marked beta only also match the release viewer of OSMS Data \
                     Explorer."
                </p>
                <ul class="doubts">
                    <li>
                        "The list has the items of the betas and those that v2.0.0 added. Any \
                         that came in between are missing."
                    </li>
                    <li>
                        "Whether a level 100 box follows your level or the weapon's is not known."
                    </li>
                    <li>
                        "Which animations a weapon draws from is mostly known from the second beta."
                    </li>
                </ul>
                <ScenesToTry uses=|attack| {
                    attack.skill.is_none() && attack.weapon.as_ref() == Some(&weapon.key)
                } />
            </section>
        </div>
    }
}
