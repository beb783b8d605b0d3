//! The defender's controls. Any fighter can be chosen as the one that they set.

use leptos::prelude::*;

use super::Lab;
use super::binding::{Typed, keywords, length};
use crate::InputError;
use crate::lab::edit::Item;
use crate::lab::scene::{Span, Stance, Status};
use crate::lab::words::units;
use crate::text::whole_number;
use crate::web::ui::*;

/// Those that most questions need. The rest are behind "More".
const COMMON: [Status; 6] = [Status::Guard, Status::Dodge, Status::Parry, Status::Block, Status::Armor, Status::Counter];

/// A switch, and while it is on, its ticks.
fn status(lab: Lab, index: usize, status: Status) -> AnyView {
    let span = move |scene: &crate::lab::Scene| scene.fighters.get(index)?.spans[status as usize];
    let switch = lab.bind(
        move |scene| Some(span(scene).is_some().to_string()),
        move |mut scene, on| {
            scene.fighters[index].spans[status as usize] = (on == "true").then_some(Span::ALWAYS);
            scene.checked()
        },
    );
    let end = move |is_start: bool| {
        let (word, hint, usual) =
            if is_start { ("from", "start", Span::ALWAYS.from) } else { ("until", "end", Span::ALWAYS.until) };
        let binding = lab.bind(
            move |scene| {
                span(scene)
                    .map(|span| if is_start { span.from } else { span.until })
                    .filter(|&tick| tick != usual)
                    .map(|tick| tick.to_string())
            },
            move |mut scene, typed| {
                let tick = if typed.trim().is_empty() { Some(usual) } else { whole_number(typed) };
                let span = scene.fighters[index].spans[status as usize].get_or_insert(Span::ALWAYS);
                *(if is_start { &mut span.from } else { &mut span.until }) =
                    tick.ok_or_else(|| InputError::invalid("", "type a tick, as a whole number"))?;
                scene.checked()
            },
        );
        binding.input(format!("{} {word} tick", status.name()), hint)
    };
    let ticks =
        when(move || span(&lab.replay.read().scene).is_some(), move || vec![end(true), "–".into_any(), end(false)].into_any());
    group("status", vec![switch.check(status.name().into(), true), ticks])
}

fn form(lab: Lab, index: usize) -> AnyView {
    let text = move |key: &str, usual| lab.text(format!("fighters.{index}.{key}"), usual);
    let place = move |key: &str| lab.value(format!("fighters.{index}.{key}"), Typed::Length, "0.0");
    let distance = lab.bind(
        move |scene| scene.distance(index).map(units),
        move |mut scene, typed| {
            scene.set_distance(index, length(typed)?);
            scene.checked()
        },
    );
    let main = vec![
        distance.number("Distance"),
        text("stance", "standing").select("Stance", keywords(&Stance::ALL.map(Stance::keyword))),
        text("facing", "").select("Facing", keywords(&["left", "right"])),
        text("juggle", "").field("number", "Juggle count", "none"),
        text("dummy", "false").check("Dummy: every box reaches it".into(), true),
    ];
    let more = vec![
        text("name", "").field("text", "Name", ""),
        place("x").number("x"),
        place("y").number("y"),
        text("team", "").field("number", "Team", "none"),
        text("health", "").field("number", "Health", "endless"),
        text("poise", "0").number("Poise"),
        text("armed", "false").check("Armed".into(), true),
    ];
    let others = Status::ALL.into_iter().map(|(own, ..)| own).filter(|own| !COMMON.contains(own));
    let buttons = vec![
        Button::new("Add a fighter", move || {
            if lab.edit(crate::lab::Scene::add_fighter) {
                lab.select(Some(Item::Fighter(lab.scene().fighters.len() - 1)));
                lab.follow_scene();
            }
        })
        .class("small")
        .view(),
        Button::new("Remove this fighter", move || _ = lab.edit(|scene| scene.remove(Item::Fighter(index))))
            .class("small")
            .enabled(move || lab.replay.read().scene.fighters.len() > 1)
            .view(),
    ];
    view! {
        {group("fields inline", main)}
        {group("statuses", COMMON.into_iter().map(|own| status(lab, index, own)).collect())}
        <details>
            <summary>"More"</summary>
            {group("fields", more)}
            {group("statuses", others.map(|own| status(lab, index, own)).collect())}
            {group("choices", buttons)}
        </details>
    }
    .into_any()
}

pub fn view(lab: Lab) -> AnyView {
    let choices = get(move || {
        lab.replay.read().scene.fighters.iter().enumerate().map(|(index, fighter)| Choice::new(index, &fighter.name)).collect()
    });
    let chosen =
        (get(move || lab.fighter.get().to_string()), set(move |index: String| lab.select(index.parse().ok().map(Item::Fighter))));
    group(
        "defender",
        vec![select("Fighter", choices, chosen), lab.keyed(move |_| lab.fighter.get(), move |index| form(lab, index))],
    )
}
