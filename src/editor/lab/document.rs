//! A lab scene as the document that the editor holds.

use strum::VariantArray;

use super::{Edit, Field, Lab, Panel, Tools, input};
use crate::common::link::{LinkError, Product};
use crate::common::picture::{Camera, ViewArea};
use crate::common::text::counted;
use crate::common::{InputError, Keyword, Result};
use crate::editor::{Cause, Document, Received, SentView};
use crate::interaction::params::read_number;
use crate::interaction::{Action, Key, Pointer, Stroke};
use crate::lab::diagram;
use crate::lab::presets::presets;
use crate::lab::scene::{Draft, Fighter, Item, Side};
use crate::lab::window::{Defence, HeldDefence};
use crate::lab::{Replay, Scene, limits, link};
use crate::open::Kind;

impl Document for Replay {
    type Scene = Scene;
    type Item = Item;
    type Edit = Edit;
    type Field = Field;
    type Held = Item;
    type Tools = Tools;

    const PRODUCT: Product = Product::Lab;
    const FILE_BYTES: usize = crate::lab::limits::FILE_BYTES;

    fn first_scene() -> Scene {
        presets()[0].lesson(Side::After)
    }

    fn run(scene: Scene) -> Result<Self> {
        Self::for_page(scene)
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }

    fn items(&self) -> Vec<Item> {
        let fighters = (0..self.scene.fighters.len()).map(Item::Fighter);
        fighters.chain((0..self.scene.walls.len()).map(Item::Wall)).collect()
    }

    fn has_less_than(&self, before: &Self) -> bool {
        let count = |replay: &Self| {
            let Draft { moves, attacks, comparison, .. } = &*replay.scene;
            let boxes: usize = moves.iter().map(|action| action.boxes.len()).sum();
            let parts = |own: &Fighter| own.body.hurt.len() + own.acts.len() + own.path.len();
            let parts: usize = replay.scene.fighters.iter().map(parts).sum();
            let lists = moves.len() + attacks.len() + comparison.iter().len();
            replay.items().len() + lists + boxes + parts
        };
        count(self) < count(before)
    }

    fn framing(&self) -> ViewArea {
        diagram::framing(self)
    }

    fn area_to_fit(editor: &Lab) -> ViewArea {
        match editor.posed() {
            Some(_) => diagram::framing_whole_boxes(&editor.shown),
            None => editor.shown.framing(),
        }
    }

    fn from_json(json: &str) -> Result<Scene> {
        Scene::from_json(json)
    }

    fn from_file(bytes: &[u8]) -> Result<Scene> {
        Scene::from_file(bytes)
    }

    fn from_link(link: &str) -> Result<(Scene, Option<String>), LinkError> {
        Ok((link::read(link)?, None))
    }

    fn payload(scene: &Scene) -> Result<String, LinkError> {
        link::payload(scene)
    }

    fn title(scene: &Scene) -> &str {
        &scene.title
    }

    fn summary(scene: &Scene) -> String {
        let first =
            scene.performed().first().map_or("No move", |&action| &scene.moves[action].name);
        format!("{first} · {}", counted(scene.fighters.len(), "fighter"))
    }

    fn in_step_with(sent: &Scene, now: &Scene) -> Scene {
        let mut sent = sent.draft();
        now.comparison.iter().for_each(|comparison| sent.show(comparison.shown));
        sent.checked().expect("both versions have been checked")
    }

    fn receive_other(editor: &mut Lab, _: Kind, name: &str, bytes: &[u8]) -> Result<Received> {
        editor.open_rows(name, bytes).map(|()| Received::Opened)
    }

    fn edited(&self, edit: &Edit, selection: &mut Vec<Item>) -> Result<Scene> {
        let mut draft = self.scene.draft();
        edit.apply(&mut draft, selection)?;
        draft.checked()?.within_file_limit()
    }

    fn read(&self, field: Field) -> Option<String> {
        field.read(&self.scene)
    }

    fn write(field: Field, text: &str) -> Edit {
        Edit::Set(field, text.into())
    }

    fn nudge(_: &Lab, dx: i32, dy: i32) -> Edit {
        Edit::Nudge(dx.into(), (-dy).into())
    }

    fn item_at(editor: &Lab, pointer: Pointer, camera: Camera) -> Option<Item> {
        input::item_at(editor, pointer, camera)
    }

    fn press(editor: &mut Lab, pointer: Pointer, camera: Camera) -> Action<Item> {
        let Some(item) = input::item_at(editor, pointer, camera) else { return Action::Look(None) };
        editor.tools.is_playing &=
            matches!(item, Item::Fighter(_) | Item::Wall(_) | Item::WallEnd(..));
        editor.select(vec![item]);
        Action::Hold(item)
    }

    fn stroke(editor: &mut Lab, &item: &Item, stroke: Stroke) -> Option<Edit> {
        let [from, to] =
            [stroke.from, stroke.to?].map(|at| diagram::stage_point(stroke.camera, at));
        let by = input::dragged_by(editor, item, from, to)?;
        Some(Edit::Drag { item, by, is_free: stroke.is_free })
    }

    fn key(editor: &mut Lab, key: &Key) -> bool {
        input::key(editor, key)
    }

    fn after_open(editor: &mut Lab) {
        editor.tools.fighter = editor.scene().usual_defender();
        editor.tools.action = editor.scene().usual_move();
        if editor.scene().network.latency > 0 {
            editor.tools.panel = Panel::Latency;
        }
        editor.tools.hit_box = 0;
        editor.tools.bone = None;
        editor.tools.body_box = None;
        if editor.tools.panel == Panel::Moves && editor.scene().moves.len() < 2 {
            editor.tools.panel = Panel::default();
        }
        editor.tools.is_first_view = editor.scene_number() == 1
            && editor.host.fragment().is_none()
            && *editor.scene() == Self::first_scene();
        editor.tools.plays_chosen_move = editor.scene().is_only_rows();
        let is_held = |&defence: &Defence| HeldDefence::of(editor.scene(), defence).is_some();
        editor.tools.defence = Defence::VARIANTS.iter().copied().find(is_held).unwrap_or_default();
        editor.go_to_headline();
        editor.fit_unless_chosen();
    }

    fn show_as_sent(editor: &mut Lab, sent: &mut SentView) {
        if editor.has_scene()
            && let Some(tick) =
                sent.read("tick", |text| read_number(text, 0, editor.shown.last_tick()))
        {
            editor.go_to(tick);
        }
        let moves = editor.scene().moves.len() as u32;
        if editor.has_scene()
            && let Some(number) = sent.read("move", |text| read_number(text, 1, moves))
        {
            editor.tools.action = number as usize - 1;
        }
        if let Some(view) = sent.read("view", read_view) {
            editor.look_at(view);
        }
        if let Some(defence) = sent.read("defence", Defence::from_keyword) {
            editor.tools.defence = defence;
        }
        if let Some(panel) = sent.read("panel", Panel::from_keyword) {
            editor.open_panel(panel);
        }
    }

    fn after_edit(editor: &mut Lab, before: &Self, cause: Cause) {
        let scene = &editor.settled.scene;
        let tools = &mut editor.tools;
        // The other version of a scene may list the same move in another place.
        if cause == Cause::Turn
            && let Some(edited) = before.scene.moves.get(tools.action)
        {
            let place = scene.moves.iter().position(|action| action.name == edited.name);
            tools.action = place.unwrap_or(tools.action);
        }
        let performed = scene.performed();
        if performed != before.scene.performed() && !performed.contains(&tools.action) {
            tools.action = performed.first().copied().unwrap_or(tools.action);
        }
        tools.action = tools.action.min(scene.moves.len().saturating_sub(1));
        tools.fighter = tools.fighter.min(scene.fighters.len() - 1);
        tools.tick = tools.tick.min(editor.settled.last_tick());
        // Another version may not have the box or the bone that a handle stands for.
        if cause.brings_back() {
            editor.let_go_of_handles();
        }
        if matches!(cause, Cause::Command | Cause::Turn) {
            editor.fit_unless_chosen();
        }
    }

    fn after_select(editor: &mut Lab) {
        match editor.selection[..] {
            [Item::Fighter(index)] => editor.tools.fighter = index,
            [Item::HitBox { index, .. }] => editor.tools.hit_box = index,
            [Item::Bone { bone, .. }] => editor.tools.bone = Some(bone),
            [Item::BodyBox(id, _)] => editor.tools.body_box = Some(id.body_box),
            _ => {}
        }
    }
}

fn read_view(text: &str) -> Result<ViewArea> {
    let edge = |edge: &str| {
        edge.parse::<i32>().ok().filter(|&edge| i64::from(edge).abs() <= 10 * limits::LENGTH)
    };
    match text.split('_').map(edge).collect::<Vec<_>>()[..] {
        [Some(left), Some(top), Some(right), Some(bottom)] if left < right && top < bottom => {
            Ok(ViewArea::from_edges([left, top, right, bottom]))
        }
        _ => Err(InputError::because("expected its left, top, right and bottom edges")),
    }
}

/// The examples, each with its title and its description.
pub fn examples() -> Vec<(String, String, Scene)> {
    let scenes = presets().iter().map(|preset| preset.lesson(Side::Before));
    scenes.map(|scene| (scene.title.clone(), scene.note.clone(), scene)).collect()
}
