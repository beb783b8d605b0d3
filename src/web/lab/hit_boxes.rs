//! The hit box table: the Street Fighter IV columns, and what action games add.

use leptos::prelude::*;

use super::binding::{Binding, Typed, keywords, names};
use super::tables::{adder, layer_names, remover};
use super::{Dialog, Lab};
use crate::InputError;
use crate::lab::Scene;
use crate::lab::rows::columns::{Column, Form, bare};
use crate::lab::rows::extras;
use crate::lab::scene::{Flags, HitBox, Kind, Level, STAGE};
use crate::web::ui::*;

#[derive(Clone, Copy)]
enum Control {
    /// Its place in the table, and a button that removes it.
    Number,
    /// A column of the editor's table, by its title there.
    Cell(&'static str),
    /// The same, for a box that has no shape of its own.
    Size(&'static str),
    /// A key in the file.
    Text(&'static str, &'static str),
    Json(&'static str),
    Type,
    Level,
    Flags,
    Bone(&'static str, &'static str),
    Layer,
    Extras,
}

/// Each column's heading, what it means, and its control.
const TABLE: [(&str, &str, Control); 30] = [
    ("Box", "", Control::Number),
    ("S", "The first frame that it is live", Control::Cell("S")),
    ("E", "The first frame that it is no longer live", Control::Cell("E")),
    ("X", "Ahead of its body part, in units", Control::Cell("X")),
    ("Y", "Above its body part, in units", Control::Cell("Y")),
    ("Width", "Half its width. 0 is that of the part's hurt box", Control::Size("Width")),
    ("Height", "Half its height. 0 is that of the part's hurt box", Control::Size("Height")),
    ("ID", "Boxes with one ID are spent together", Control::Cell("ID")),
    ("Juggle", "Must be higher than that of the last box to connect. -1 takes no part", Control::Cell("Juggle")),
    ("Type", "", Control::Type),
    ("Level", "Which guard stops it", Control::Level),
    ("Flags", "", Control::Flags),
    ("Part", "UnkByte1: the body part that it follows", Control::Bone("bone", "first bone")),
    ("Second part", "UnkByte2: it stretches to this one", Control::Bone("second_bone", "none")),
    ("Hits", "How many times it hits", Control::Cell("Hits")),
    ("Potential", "JugglePotential: it connects while this is at least the juggle count", Control::Cell("JugglePotential")),
    ("Increment", "JuggleIncrement: what a hit adds to the juggle count", Control::Cell("JuggleIncrement")),
    ("Limit", "JuggleIncrementLimit: the most that it adds in all", Control::Cell("JuggleIncrementLimit")),
    ("Reflect", "UnkByte3: 0 absorbs, 1 sends back level, 2 sends back 45° up, 3 sends back EX too", Control::Cell("UnkByte3")),
    ("Attack row", "HitboxData: its row of the attack table", Control::Cell("HitboxData")),
    ("Name", "", Control::Text("name", "")),
    ("Priority", "Higher goes first within a tick", Control::Text("priority", "0")),
    ("Layer", "", Control::Layer),
    ("Own shape", "In place of Width and Height, as in the scene file", Control::Json("shape")),
    ("Flight", "Makes it a free projectile, as in the scene file", Control::Json("flight")),
    ("Rotation (unknown)", "Kept, with no effect", Control::Cell("Rotation")),
    ("HitboxEffect (unknown)", "Kept, with no effect", Control::Cell("HitboxEffect")),
    ("Unused", "Kept, with no effect", Control::Cell("Unused")),
    ("Unused2", "Kept, with no effect", Control::Cell("Unused2")),
    ("Other (unknown)", "Imported columns that are kept, with no effect", Control::Extras),
];

/// What the table's lists offer, and how many rows it has. It is built again only when this changes.
#[derive(Clone, PartialEq)]
struct Layout {
    action: usize,
    boxes: usize,
    bones: Vec<String>,
    layers: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Row {
    action: usize,
    index: usize,
}

impl Row {
    fn of(self, scene: &Scene) -> Option<&HitBox> {
        scene.moves.get(self.action)?.boxes.get(self.index)
    }

    fn path(self, key: &str) -> String {
        format!("moves.{}.boxes.{}.{key}", self.action, self.index)
    }

    fn column(self, lab: Lab, title: &'static str) -> Binding {
        let column = Column::titled(title);
        let write = move |mut scene: Scene, typed: &str| {
            column
                .set(&mut scene.moves[self.action].boxes[self.index], typed, Form::Grid)
                .map_err(|problem| InputError::invalid("", problem))?;
            scene.checked()
        };
        lab.bind(move |scene| self.of(scene).map(|own| column.shown(own)), write)
    }

    fn cell(self, lab: Lab, layout: &Layout, heading: &str, control: Control) -> AnyView {
        let label = format!("{heading} of box {}", self.index + 1);
        match control {
            Control::Number => {
                let remove = remover(lab, format!("box {}", self.index + 1), move |scene| {
                    drop(scene.moves[self.action].boxes.remove(self.index))
                });
                group("named", vec![remove, (self.index + 1).to_string().into_any()])
            }
            Control::Cell(title) => self.column(lab, title).input(label, ""),
            Control::Size(title) => lab.keyed(
                move |scene| {
                    self.of(scene)?.shape.as_ref().map(|volume| if let [one] = &volume.0[..] { one.keyword() } else { "group" })
                },
                move |shape| shape.map_or_else(|| self.column(lab, title).input(label.clone(), ""), |shape| badge("", shape)),
            ),
            Control::Text(key, usual) => lab.text(self.path(key), usual).input(label, ""),
            Control::Json(key) => group("wide", vec![lab.value(self.path(key), Typed::Json, "").input(label, "none")]),
            Control::Type => lab.text(self.path("type"), "normal").list(label, keywords(&Kind::ALL.map(Kind::keyword))),
            Control::Level => lab.text(self.path("level"), "mid").list(label, keywords(&Level::ALL.map(Level::keyword))),
            Control::Layer => lab.text(self.path("layer"), "attack").list(label, names(&layout.layers)),
            Control::Bone(key, usual) => {
                let bones = keywords(&layout.bones.iter().map(String::as_str).collect::<Vec<_>>());
                lab.text(self.path(key), "").list(label, [vec![Choice::new("", usual)], bones].concat())
            }
            Control::Flags => {
                let words = move || {
                    self.of(&lab.replay.read().scene)
                        .and_then(|own| own.flags)
                        .map_or("unknown".into(), |flags| flags.words().join(" "))
                };
                let open = move |_| lab.dialog.set(Some(Dialog::Flags(self)));
                view! { <button type="button" class="small flags" on:click=open><span class="visually-hidden">{label + ": "}</span>{live_text(words)}</button> }.into_any()
            }
            Control::Extras => live_text(move || {
                let replay = lab.replay.read();
                self.of(&replay.scene)
                    .into_iter()
                    .flat_map(extras)
                    .map(|(key, json)| format!("{key}: {}", bare(json)))
                    .collect::<Vec<_>>()
                    .join("; ")
            }),
        }
    }

    /// A switch for each flag.
    pub fn flags(self, lab: Lab) -> AnyView {
        let switch = |(bit, name, meaning): (u32, &str, &'static str)| {
            let write = move |mut scene: Scene, on: &str| {
                let flags = scene.moves[self.action].boxes[self.index].flags.get_or_insert_default();
                flags.0 = if on == "true" { flags.0 | bit } else { flags.0 & !bit };
                scene.checked()
            };
            let switch = lab.bind(move |scene| Some(self.of(scene)?.has(bit).to_string()), write);
            group("flag", vec![switch.check(name.into(), true), paragraph("quiet", meaning)])
        };
        let unnamed = [(1, "0x1"), (2, "0x2")].map(|(bit, name)| (bit, name, "Unknown: kept, with no effect"));
        let is_unknown = move || self.of(&lab.replay.read().scene).is_some_and(|own| own.flags.is_none());
        vec![
            when(is_unknown, || {
                paragraph("doubt", "This box came with a blank flags cell, so its flags are unknown. It runs as if it had none.")
            }),
            group("flag-list", Flags::named().chain(unnamed).map(switch).collect()),
        ]
        .into_any()
    }
}

fn layout(lab: Lab, scene: &Scene) -> Layout {
    let action = lab.action.get();
    let boxes = scene.moves.get(action).map_or(&[][..], |action| &action.boxes);
    let performer =
        scene.fighters.iter().find(|fighter| fighter.acts.iter().any(|act| act.action == action)).unwrap_or(&scene.fighters[0]);
    let mut bones: Vec<String> = performer.body.bone_names().into_iter().chain([STAGE]).map(Into::into).collect();
    for named in boxes.iter().flat_map(|own| [&own.bone, &own.second_bone]) {
        bones.extend((!named.is_empty() && !bones.contains(named)).then(|| named.clone()));
    }
    Layout { action, boxes: boxes.len(), bones, layers: layer_names(scene) }
}

pub fn view(lab: Lab) -> AnyView {
    let grid = move |layout: Layout| {
        let heading = |(heading, meaning, _): (&'static str, &'static str, Control)| {
            view! { <th scope="col" title=meaning>{heading}</th> }.into_any()
        };
        let row = |index: usize| {
            let row = Row { action: layout.action, index };
            TABLE.into_iter().map(|(heading, _, control)| row.cell(lab, &layout, heading, control)).collect()
        };
        table("Hit boxes", TABLE.into_iter().map(heading).collect(), (0..layout.boxes).map(row).collect())
    };
    let buttons = vec![
        adder(lab, "Add a hit box", move |scene| scene.add_hit_box(lab.action.get_untracked())),
        Button::new("Paste rows", move || lab.dialog.set(Some(Dialog::PasteRows))).class("small").view(),
        Button::new("Export rows", move || lab.dialog.set(Some(Dialog::Rows))).class("small").view(),
        lab.keyed(Scene::usual_defender, move |index| {
            lab.text(format!("fighters.{index}.dummy"), "false").check("Dummy defender".into(), true)
        }),
        paragraph("quiet", "Width and Height are half sizes, and E is exclusive."),
    ];
    vec![lab.keyed(move |scene| layout(lab, scene), grid), group("choices", buttons)].into_any()
}
