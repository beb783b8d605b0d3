//! The controls under the timeline, one panel at a time.

use leptos::prelude::*;

use super::binding::{Typed, keywords};
use super::{Dialog, Lab, fighter, hit_boxes, tables};
use crate::lab::scene::{Judge, Search};
use crate::web::ui::*;

type Panel = (&'static str, &'static str, fn(Lab) -> AnyView);

const PANELS: [Panel; 7] = [
    ("defender", "Defender", fighter::view),
    ("move", "Move", move_settings),
    ("boxes", "Hit boxes", hit_boxes::view),
    ("attacks", "Attacks", tables::attacks),
    ("layers", "Layers", tables::layers),
    ("walls", "Walls", tables::walls),
    ("latency", "Latency", latency),
];

pub fn view(lab: Lab) -> AnyView {
    if !PANELS.iter().any(|(key, ..)| *lab.panel.read_untracked() == *key) {
        lab.panel.set(PANELS[0].0.into());
    }
    let is_open = move |key: &str| *lab.panel.read() == key;
    let tab = |(key, name, _): Panel| Button::new(name, move || lab.panel.set(key.into())).pressed(move || is_open(key)).view();
    let mut tabs: Vec<_> = PANELS.into_iter().map(tab).collect();
    tabs.push(Button::new("Scene file…", move || lab.dialog.set(Some(Dialog::File))).view());
    view! {
        <section class="controls" aria-label="Controls">
            <div class="tabs" role="group" aria-label="What to edit">{tabs}</div>
            {group("form", PANELS.into_iter().map(|(key, _, view)| when(move || is_open(key), move || view(lab))).collect())}
        </section>
    }
    .into_any()
}

/// The move that the panels edit. Choosing one that nobody performs gives it to the attacker.
pub fn move_choice(lab: Lab) -> AnyView {
    let choices = get(move || {
        lab.settled.read().scene.moves.iter().enumerate().map(|(index, action)| Choice::new(index, &action.name)).collect()
    });
    let choose = move |typed: String| {
        let (action, was_performed) = (typed.parse().unwrap_or(0), lab.scene().performed());
        let before = lab.action.get_untracked();
        lab.action.set(action);
        if !lab.edit(|scene| scene.perform(action)) {
            request_animation_frame(move || lab.action.set(before));
        } else if !was_performed.contains(&action) {
            lab.go_to(lab.headline.get_untracked().tick);
            lab.follow_scene();
        }
    };
    when(
        move || lab.settled.read().scene.moves.len() > 1,
        move || select("Move", choices.clone(), (get(move || lab.action.get().to_string()), set(choose))),
    )
}

fn move_settings(lab: Lab) -> AnyView {
    let form = move |action: Option<usize>| {
        let Some(action) = action else { return paragraph("quiet", "The scene has no move yet. Add a hit box to make one.") };
        let text = |key: &str, usual| lab.text(format!("moves.{action}.{key}"), usual);
        let range = move || lab.value(format!("moves.{action}.range"), Typed::Length, "20.0").number("Range");
        let fields = vec![
            text("search", "").select("Search", keywords(&Search::ALL.map(Search::keyword))),
            when(move || lab.replay.read().scene.moves.get(action).is_some_and(|own| own.search == Search::Hitscan), range),
            text("speed", "100").number("Speed, %"),
            text("frames", "").field("number", "Frames", "auto"),
            text("targets", "").field("number", "Targets", "any"),
            text("wall_check", "false").check("Wall check".into(), true),
            text("hit_once", "true").check("Hit once".into(), true),
        ];
        group("fields", fields)
    };
    let scene = vec![
        lab.text("title".into(), "").field("text", "Scene title", ""),
        lab.text("ticks".into(), "").field("number", "Scene ticks", "auto"),
    ];
    vec![
        lab.keyed(move |scene| Some(lab.action.get()).filter(|&action| action < scene.moves.len()), form),
        group("fields", scene),
        paragraph("quiet", "Poses, paths, hurt boxes and the note are edited in the scene file."),
    ]
    .into_any()
}

fn latency(lab: Lab) -> AnyView {
    let fields = vec![
        lab.text("network.latency".into(), "0").field("number wider", "Latency, ticks", ""),
        lab.text("network.rewind_limit".into(), "").field("number wider", "Rewind limit", "none"),
        paragraph(
            "quiet",
            "Latency is how much older the attacker's picture of the defender is than the server's. A tick is 16.7 ms.",
        ),
    ];
    let judge = move |judge: Judge| {
        let outcome =
            Memo::new(move |_| lab.settled.read().judged_by(judge).map_or("Too much to work out.".into(), |log| log.outcome()));
        let choose = move |_| {
            if lab.edit(|scene| scene.network.judge = judge) {
                lab.go_to(lab.headline.get_untracked().tick);
            }
        };
        view! {
            <button type="button" aria-pressed=move || (lab.replay.read().scene.network.judge == judge).to_string() on:click=choose>
                <b>{judge.name()}</b>" "<span>{live_text(move || outcome.get())}</span>
            </button>
        }
        .into_any()
    };
    vec![group("fields", fields), group("steps", Judge::ALL.into_iter().map(judge).collect())].into_any()
}
