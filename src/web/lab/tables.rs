//! The small tables: attacks, layers and walls.

use leptos::prelude::*;

use super::Lab;
use super::binding::{Typed, names};
use crate::lab::Scene;
use crate::lab::edit::Item;
use crate::lab::scene::Layer;
use crate::web::ui::*;

pub fn adder(lab: Lab, label: &'static str, add: impl Fn(&mut Scene) + Send + Sync + 'static) -> AnyView {
    let add = move || {
        if lab.edit_as(None, &add) {
            lab.follow_scene();
        }
    };
    Button::new(label, add).class("small").view()
}

pub fn remover(lab: Lab, what: String, remove: impl Fn(&mut Scene) + Send + Sync + 'static) -> AnyView {
    let remove = move || {
        lab.edit_as(None, &remove);
        // The button goes with its row, and the focus must land somewhere near.
        dom::focus(".controls .tabs [aria-pressed=true]");
    };
    Button::new(format!("Remove {what}"), remove).icon(Icon::CLOSE).class("bare").view()
}

pub fn attacks(lab: Lab) -> AnyView {
    let row = move |index: usize| {
        let (path, label) =
            (|key: &str| format!("attacks.{index}.{key}"), |what: &str| format!("{what} of attack {}", index + 1));
        vec![
            group(
                "named",
                vec![
                    remover(lab, format!("attack {}", index + 1), move |scene| drop(scene.attacks.remove(index))),
                    lab.text(path("row"), "0").input(label("Row"), ""),
                ],
            ),
            lab.text(path("damage"), "0").input(label("Damage"), ""),
            lab.value(path("knockback"), Typed::Length, "0.0").input(label("Knockback"), ""),
            lab.text(path("poise"), "0").input(label("Poise"), ""),
            lab.text(path("element"), "").input(label("Element"), "none"),
            lab.text(path("launch"), "false").check(label("Launch"), false),
        ]
    };
    let grid = move |count: usize| {
        table(
            "Attack table",
            headings(&["Row", "Damage", "Knockback", "Poise", "Element", "Launch"]),
            (0..count).map(row).collect(),
        )
    };
    let about = paragraph("quiet", "Each hit box names a row. Imported rows come with none, so their damage is unknown.");
    vec![lab.keyed(|scene| scene.attacks.len(), grid), group("choices", vec![adder(lab, "Add a row", Scene::add_attack), about])]
        .into_any()
}

pub fn layer_names(scene: &Scene) -> Vec<String> {
    scene.layer_names().into_iter().map(Into::into).collect()
}

fn masks(lab: Lab, layers: &[String]) -> AnyView {
    let cell = |own: usize, other: &String| {
        let (label, read, other) = (format!("{} tests against {other}", layers[own]), other.clone(), other.clone());
        let write = move |mut scene: Scene, on: &str| {
            scene.layers[own].mask.retain(|name| *name != other);
            scene.layers[own].mask.extend((on == "true").then(|| other.clone()));
            scene.checked()
        };
        lab.bind(move |scene| Some(scene.layers.get(own)?.mask.contains(&read).to_string()), write).check(label, false)
    };
    let row =
        |own: usize| [layers[own].clone().into_any()].into_iter().chain(layers.iter().map(|other| cell(own, other))).collect();
    let columns: Vec<&str> = ["A box on ↓ tests against →"].into_iter().chain(layers.iter().map(String::as_str)).collect();
    // Hit boxes are usually on the last layers, so those come first.
    table("Masks", headings(&columns), (0..layers.len()).rev().map(row).collect())
}

pub fn layers(lab: Lab) -> AnyView {
    let key = |scene: &Scene| {
        let fighters =
            scene.fighters.iter().enumerate().map(|(index, own)| {
                (own.name.clone(), format!("fighters.{index}.layer"), if own.prop { "prop" } else { "body" })
            });
        let walls =
            scene.walls.iter().enumerate().map(|(index, wall)| (wall.title(index), format!("walls.{index}.layer"), "scenery"));
        (layer_names(scene), fighters.chain(walls).collect::<Vec<_>>())
    };
    let both = move |(layers, things): (Vec<String>, Vec<(String, String, &'static str)>)| {
        let row = |(name, path, usual): (String, String, _)| {
            vec![name.clone().into_any(), lab.text(path, usual).list(format!("Layer of {name}"), names(&layers))]
        };
        let things = table("What each thing is", headings(&["Thing", "Layer"]), things.into_iter().map(row).collect());
        group("beside", vec![masks(lab, &layers), things])
    };
    let add = lab.bind(
        |_| None,
        |mut scene, name| {
            scene.layers.push(Layer { name: name.trim().into(), mask: Vec::new() });
            scene.checked()
        },
    );
    let more = vec![
        add.field("", "Add a layer", "its name"),
        lab.text("friendly_fire".into(), "false").check("Friendly fire".into(), true),
    ];
    vec![lab.keyed(key, both), group("fields", more)].into_any()
}

pub fn walls(lab: Lab) -> AnyView {
    let row = move |index: usize| {
        let label = |what: &str| format!("{what} of wall {}", index + 1);
        let remove = remover(lab, format!("wall {}", index + 1), move |scene| scene.remove(Item::Wall(index)));
        let name = group("named", vec![remove, lab.text(format!("walls.{index}.name"), "").input(label("Name"), "unnamed")]);
        let ends = [("from.0", "From x"), ("from.1", "From y"), ("to.0", "To x"), ("to.1", "To y")];
        [name]
            .into_iter()
            .chain(ends.map(|(key, what)| lab.value(format!("walls.{index}.{key}"), Typed::Length, "").input(label(what), "")))
            .collect()
    };
    let grid = move |count: usize| match count {
        0 => ().into_any(),
        _ => table("Walls", headings(&["Wall", "From x", "From y", "To x", "To y"]), (0..count).map(row).collect()),
    };
    let about = paragraph(
        "quiet",
        "Drag a wall, or either end. It shields a defender from a move that has the wall check. On the mask, it also takes a slot, and stops a ray or a projectile.",
    );
    vec![lab.keyed(|scene| scene.walls.len(), grid), group("choices", vec![adder(lab, "Add a wall", Scene::add_wall), about])]
        .into_any()
}
