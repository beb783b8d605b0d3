//! The move lab: editing a scene of fighters and moves, and playing it.

mod edit;
mod fields;
mod input;
mod rows;

use strum::{IntoStaticStr, VariantArray};

use super::{Action, Cause, Document, Editor, Key, Pointer, Received, Stroke};
use crate::common::Result;
use crate::common::link::{LinkError, Product};
use crate::common::picture::{Camera, ViewArea};
use crate::common::text::counted;
use crate::lab::diagram::{self, DrawOptions, Shown};
use crate::lab::presets::{Side, presets};
use crate::lab::scene::Item;
use crate::lab::{Preset, Replay, Scene, link};
use crate::open::Kind;

pub use self::edit::Edit;
pub use self::fields::{AttackField, BoxField, BoxId, Field, FighterField, MoveField, WallField};

pub type Lab = Editor<Replay>;

#[derive(Default)]
pub struct Tools {
    pub tick: u32,
    pub is_playing: bool,
    pub hidden: Vec<Shown>,
    /// The fighter and the move that the panels edit.
    pub fighter: usize,
    pub action: usize,
    pub panel: Panel,
}

/// Their keywords go in addresses, and are permanent.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    #[default]
    Defender,
    Move,
    Boxes,
    Attacks,
    Layers,
    Walls,
    Latency,
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Self::Defender => "Defender",
            Self::Move => "Move",
            Self::Boxes => "Hit boxes",
            Self::Attacks => "Attacks",
            Self::Layers => "Layers",
            Self::Walls => "Walls",
            Self::Latency => "Latency",
        }
    }
}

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
        presets()[0].after()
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

    fn framing(&self) -> ViewArea {
        diagram::framing(self)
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

    fn nudge(dx: i32, dy: i32) -> Edit {
        Edit::Nudge(dx.into(), (-dy).into())
    }

    fn item_at(editor: &Lab, pointer: Pointer, camera: Camera) -> Option<Item> {
        input::item_at(editor, pointer, camera)
    }

    fn press(editor: &mut Lab, pointer: Pointer, camera: Camera) -> Action<Item> {
        let Some(item) = input::item_at(editor, pointer, camera) else { return Action::Look(None) };
        editor.select(vec![item]);
        Action::Hold(item)
    }

    fn stroke(_: &mut Lab, &item: &Item, stroke: Stroke) -> Option<Edit> {
        let [from, to] =
            [stroke.from, stroke.to?].map(|at| diagram::stage_point(stroke.camera, at));
        Some(Edit::Drag { item, by: to - from, is_free: stroke.is_free })
    }

    fn key(editor: &mut Lab, key: &Key) -> bool {
        input::key(editor, key)
    }

    fn after_open(editor: &mut Lab) {
        editor.tools.fighter = editor.scene().usual_defender();
        editor.tools.action = editor.scene().performed().first().copied().unwrap_or(0);
        if editor.scene().network.latency > 0 {
            editor.tools.panel = Panel::Latency;
        }
        editor.go_to_headline();
    }

    fn after_edit(editor: &mut Lab, before: &Self, cause: Cause) {
        let (scene, tools) = (&editor.settled.scene, &mut editor.tools);
        let performed = scene.performed();
        if performed != before.scene.performed() && !performed.contains(&tools.action) {
            tools.action = performed.first().copied().unwrap_or(tools.action);
        }
        tools.action = tools.action.min(scene.moves.len().saturating_sub(1));
        tools.fighter = tools.fighter.min(scene.fighters.len() - 1);
        tools.tick = tools.tick.min(editor.settled.last_tick());
        if cause == Cause::Command {
            editor.fit_unless_chosen();
        }
    }

    fn after_select(editor: &mut Lab) {
        if let [Item::Fighter(index)] = editor.selection[..] {
            editor.tools.fighter = index;
        }
    }
}

/// The examples, each with its title and its description.
pub fn examples() -> Vec<(String, String, Scene)> {
    let scenes = presets().iter().map(Preset::before);
    scenes.map(|scene| (scene.title.clone(), scene.note.clone(), scene)).collect()
}

impl Lab {
    /// Pauses there.
    pub fn go_to(&mut self, tick: u32) {
        self.tools.is_playing = false;
        self.tools.tick = tick.min(self.shown.last_tick());
    }

    pub fn step_by(&mut self, ticks: i32) {
        self.go_to(self.tools.tick.saturating_add_signed(ticks));
    }

    pub fn go_to_headline(&mut self) {
        self.go_to(self.shown.headline().tick);
    }

    pub fn toggle_shown(&mut self, shown: Shown) {
        match self.tools.hidden.iter().position(|&hidden| hidden == shown) {
            Some(index) => _ = self.tools.hidden.remove(index),
            None => self.tools.hidden.push(shown),
        }
    }

    pub fn draw_options(&self) -> DrawOptions {
        let selected = self.selection.first().copied();
        DrawOptions { tick: self.tools.tick, hidden: self.tools.hidden.clone(), selected }
    }

    /// Edits this move from now on. If nobody performs it, the attacker does.
    pub fn choose_move(&mut self, action: usize) {
        if self.scene().performed().contains(&action) {
            self.tools.action = action;
        } else if self.edit(Edit::Perform(action)) {
            self.tools.action = action;
            self.go_to_headline();
        }
    }

    /// The example that the scene came from. It goes by the title, so that it outlasts edits and
    /// travels in links.
    pub fn preset(&self) -> Option<&'static Preset> {
        presets().iter().find(|preset| preset.title() == self.scene().title)
    }

    /// Other edits stay. If what the example changes has itself been edited, the example opens
    /// afresh, so that nothing of the user's is written over.
    pub fn choose_side(&mut self, preset: &Preset, side: &Side) {
        let is_untouched = preset.sides().iter().any(|side| side.holds_in(self.scene()));
        match side.applied_to(self.scene()).filter(|_| is_untouched) {
            Some(scene) => self.edit(Edit::Replace(scene.into())),
            None => self.open(preset.scene_of(side)),
        };
        self.go_to_headline();
    }

    /// Makes typed text the scene.
    pub fn replace_with_file(&mut self, text: &str) -> Result<()> {
        self.try_edit(&Edit::Replace(Scene::from_file(text.as_bytes())?.into()), None)
    }
}
