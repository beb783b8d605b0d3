//! Which version of the game the figures are current to, and what each edition changed.

use leptos::prelude::*;

use super::document::{Card, Layout, Page};
use crate::common::text::distinct;
use crate::maple::catalog::{Change, ChangeNote, HuntingMap, WeaponGroup, catalog};
use crate::web::ui::dom::href;

pub(super) fn page() -> Page {
    Page {
        path: "changes/".into(),
        title: "What changed in the figures".into(),
        description: format!(
            "The figures in Hitlens are current to MapleStory Classic World {}. See what each edition changed.",
            catalog().edition().game_version
        ),
        layout: Layout::Content,
        body: Body.into(),
        card: Card::of_preset("slash-blast-extension"),
    }
}

/// The name of each thing that a note is about, with the address of its page.
fn subjects(note: &ChangeNote) -> Vec<(String, String)> {
    let skills = note.skills.iter().filter_map(|&id| catalog().skill(id));
    let skills = skills.map(|skill| (skill.name.clone(), format!("skills/{}/", skill.page)));
    let monsters = note.monsters.iter().filter_map(|&id| {
        let kind = catalog().monster(id)?;
        let copy = if kind.copy_of.is_some() { " (event copy)" } else { "" };
        Some((kind.name.clone() + copy, kind.path()?))
    });
    let maps = note.maps.iter().filter_map(|&id| HuntingMap::with_id(id));
    let maps = maps.map(|map| (map.name.clone(), map.path()));
    let items = note.items.iter().filter_map(|item| {
        let group =
            WeaponGroup::all().iter().find(|group| group.names().any(|name| name == item))?;
        Some((item.clone(), format!("weapons/{}/", group.weapon.page)))
    });
    let mut subjects = distinct(skills.chain(monsters).chain(maps).chain(items));
    subjects.sort();
    subjects
}

#[component]
fn Body() -> impl IntoView {
    let edition = catalog().edition();
    let note = |note: &'static ChangeNote| {
        let link = |(name, path): (String, String)| {
            view! {
                <li>
                    <a href=href(&path)>{name}</a>
                </li>
            }
        };
        let subjects = subjects(note);
        view! {
            <li>
                <b>{note.what.as_str()}</b>
                <ul class="names">{subjects.into_iter().map(link).collect_view()}</ul>
            </li>
        }
    };
    let change = |change: &'static Change| {
        view! {
            <section>
                <h2>{format!("Edition {}, for {}", change.edition, change.game_version)}</h2>
                <ul class="plain">{change.notes.iter().map(note).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <h1>"What changed"</h1>
        <p class="lead">
            {format!(
                "The figures are current to MapleStory Classic World {}. Skills were read from {}, and no later patch is known to have changed one. ",
                edition.game_version,
                edition.skills_version,
            )} <a href=href("rules/#sources")>"See the sources"</a>"."
        </p>
        {edition.changes.iter().rev().map(change).collect_view()}
        <section>
            <h2>{format!("Edition 1, for {}", edition.first_game_version)}</h2>
            <p>"The first figures."</p>
        </section>
        <section>
            <h2>"Is your game newer?"</h2>
            <p class="prose">
                "Drop an export of a skill, a weapon or a monster on any page, and Hitlens shows how it differs from these figures. "
                <a href=href("manual/imports/")>"The manual says how to get one"</a>"."
            </p>
        </section>
    }
}
