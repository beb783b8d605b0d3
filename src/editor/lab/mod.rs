//! The move lab: editing a scene of fighters and moves, and playing it.

mod edit;
mod fields;
mod input;
mod move_fields;
mod moves;
mod rows;
pub mod window_job;

use strum::{IntoStaticStr, VariantArray};

use super::{Action, Cause, Document, Editor, Key, Pointer, Received, Stroke};
use crate::common::Result;
use crate::common::link::{LinkError, Product};
use crate::common::picture::{Camera, ViewArea};
use crate::common::text::counted;
use crate::lab::diagram::{self, DrawOptions, Shown};
use crate::lab::presets::presets;
use crate::lab::scene::{Grip, Item, Side};
use crate::lab::templates::templates;
use crate::lab::window::Defence;
use crate::lab::{Replay, Scene, link};
use crate::open::Kind;

pub use self::edit::Edit;
pub use self::fields::{AttackField, BoxId, Field, FighterField, WallField};
pub use self::move_fields::{BoxField, MoveField};
pub use self::moves::MoveEdit;

pub type Lab = Editor<Replay>;

#[derive(Default)]
pub struct Tools {
    pub tick: u32,
    pub is_playing: bool,
    pub hidden: Vec<Shown>,
    /// The fighter and the move that the panels edit.
    pub fighter: usize,
    pub action: usize,
    /// Which of that move's boxes the short form shows.
    pub hit_box: usize,
    /// The bone whose angle the form shows, if one has been chosen.
    pub bone: Option<usize>,
    pub defence: Defence,
    pub panel: Panel,
}

/// Their keywords go in addresses, and are permanent.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    #[default]
    Defender,
    Move,
    Window,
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
            Self::Window => "Window",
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

    fn nudge(dx: i32, dy: i32) -> Edit {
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
        editor.tools.action = editor.scene().performed().first().copied().unwrap_or(0);
        if editor.scene().network.latency > 0 {
            editor.tools.panel = Panel::Latency;
        }
        (editor.tools.hit_box, editor.tools.bone) = (0, None);
        let is_held =
            |&defence: &Defence| crate::lab::window::Holder::of(editor.scene(), defence).is_some();
        editor.tools.defence = Defence::VARIANTS.iter().copied().find(is_held).unwrap_or_default();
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
        // Another version may not have the box or the bone that a handle stands for.
        if cause == Cause::History {
            editor.let_go_of_handles();
        }
        if cause == Cause::Command {
            editor.fit_unless_chosen();
        }
    }

    fn after_select(editor: &mut Lab) {
        match editor.selection[..] {
            [Item::Fighter(index)] => editor.tools.fighter = index,
            [Item::HitBox { index, .. }] => editor.tools.hit_box = index,
            [Item::Bone { bone, .. }] => editor.tools.bone = Some(bone),
            _ => {}
        }
    }
}

/// The examples, each with its title and its description.
pub fn examples() -> Vec<(String, String, Scene)> {
    let scenes = presets().iter().map(|preset| preset.lesson(Side::Before));
    scenes.map(|scene| (scene.title.clone(), scene.note.clone(), scene)).collect()
}

impl Lab {
    /// Pauses there.
    pub fn go_to(&mut self, tick: u32) {
        self.tools.is_playing = false;
        self.tools.tick = tick.min(self.shown.last_tick());
        self.selection.retain(|item| !matches!(item, Item::Bone { .. }));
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
        let (tick, hidden) = (self.tools.tick, self.tools.hidden.clone());
        DrawOptions { tick, hidden, selected, posed: self.posed() }
    }

    /// The move whose boxes, bones and key frames have handles.
    pub fn posed(&self) -> Option<usize> {
        let is_posing = self.tools.panel == Panel::Move && !self.is_reading();
        Some(self.tools.action).filter(|&action| is_posing && action < self.scene().moves.len())
    }

    pub fn open_panel(&mut self, panel: Panel) {
        self.tools.panel = panel;
        self.let_go_of_handles();
    }

    fn let_go_of_handles(&mut self) {
        self.selection.retain(|item| !matches!(item, Item::HitBox { .. } | Item::Bone { .. }));
    }

    /// Selects one of the edited move's boxes, on the first tick that it is live.
    pub fn choose_box(&mut self, index: usize) {
        let item = Item::HitBox { action: self.tools.action, index, grip: Grip::Whole };
        let is_live = |&tick: &u32| {
            self.settled
                .handles(self.tools.action, tick as usize)
                .iter()
                .any(|handle| handle.item == item)
        };
        self.tools.hit_box = index;
        if let Some(tick) =
            [self.tools.tick].into_iter().chain(0..=self.settled.last_tick()).find(is_live)
        {
            self.go_to(tick);
            self.select(vec![item]);
        }
    }

    /// The chosen bone of whoever is performing the edited move, as it is at this tick.
    pub fn posed_bone(&self) -> Option<(usize, usize, i64)> {
        let (fighter, elapsed, _) =
            self.shown.performer(self.tools.action, self.tools.tick as usize)?;
        let (scene, action) = (&self.shown.scene, &self.shown.scene.moves[self.tools.action]);
        let body = &scene.fighters[fighter].body;
        let first_posed = action.poses.first().and_then(|(name, _)| body.bone(name));
        let bone = self.tools.bone.or(first_posed).unwrap_or(0);
        (bone < body.bones.len()).then(|| (fighter, bone, action.frame_at(elapsed)))
    }

    /// Opens two fighters who have no move yet.
    pub fn new_scene(&mut self) -> bool {
        self.tools.panel = Panel::Move;
        self.open(templates().scene.clone().checked().expect("every template is tested"))
    }

    /// Makes an edit that adds a move, and edits that move from now on.
    pub fn add_move(&mut self, edit: MoveEdit) -> bool {
        let is_added = self.edit(Edit::Move(edit));
        if is_added {
            (self.tools.action, self.tools.hit_box) = (self.scene().moves.len() - 1, 0);
            self.go_to_headline();
        }
        is_added
    }

    /// Sets the scene up as a cell of the window chart, and plays it.
    pub fn play_cell(&mut self, distance: i64, start: i64) {
        if self.edit(Edit::Try { defence: self.tools.defence, distance, start }) {
            self.go_to(0);
            self.tools.is_playing = true;
        }
    }

    /// Shows an edit that a drag outside the canvas would make.
    pub fn try_out(&mut self, edit: &Edit) {
        // A step that makes no valid scene leaves the last valid one showing.
        let _ = self.preview(edit);
    }

    /// Ends such a drag, as one step of the history or as none.
    pub fn end_try_out(&mut self, keep: bool) {
        if !keep {
            self.shown = self.settled.clone();
        }
        self.settle(Cause::Gesture, None);
    }

    /// Edits this move from now on. If nobody performs it, the attacker does.
    pub fn choose_move(&mut self, action: usize) {
        self.tools.hit_box = 0;
        self.let_go_of_handles();
        if self.scene().performed().contains(&action) {
            self.tools.action = action;
        } else if self.edit(Edit::Perform(action)) {
            self.tools.action = action;
            self.go_to_headline();
        }
    }

    /// Switches between the pinned version and the other.
    pub fn show(&mut self, side: Side) {
        self.edit(Edit::Show(side));
        self.go_to_headline();
    }

    /// Makes typed text the scene.
    pub fn replace_with_file(&mut self, text: &str) -> Result<()> {
        self.try_edit(&Edit::Replace(Scene::from_file(text.as_bytes())?.into()), None)
    }
}
