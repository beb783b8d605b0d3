//! What the lab's buttons and panels ask of the editor.

use super::{Edit, Lab, MoveEdit, Panel};
use crate::common::Result;
use crate::editor::Cause;
use crate::lab::Scene;
use crate::lab::diagram::{DrawOptions, Overlay};
use crate::lab::scene::{BodyBox, BodyBoxId, Grip, Item, Side};
use crate::lab::templates::templates;

/// One of a fighter's bones, at a frame of the move that is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PosedBone {
    pub fighter: usize,
    pub bone: usize,
    pub frame: i64,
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

    pub fn toggle_overlay(&mut self, overlay: Overlay) {
        match self.tools.hidden.iter().position(|&hidden| hidden == overlay) {
            Some(index) => _ = self.tools.hidden.remove(index),
            None => self.tools.hidden.push(overlay),
        }
    }

    pub fn draw_options(&self) -> DrawOptions {
        let selected = self.selection.first().copied();
        let tick = self.tools.tick;
        let hidden = self.tools.hidden.clone();
        DrawOptions { tick, hidden, selected, posed: self.posed(), shaped: self.shaped() }
    }

    /// The move whose boxes, bones and key frames have handles.
    pub fn posed(&self) -> Option<usize> {
        let is_posing = self.tools.panel == Panel::Move && !self.is_read_only();
        (is_posing && self.tools.action < self.scene().moves.len()).then_some(self.tools.action)
    }

    /// The hurt box, block box or parry box that has handles.
    pub fn shaped(&self) -> Option<BodyBoxId> {
        let fighter = self.tools.fighter;
        let last = self.scene().fighters.get(fighter)?.body.hurt.len().checked_sub(1);
        let body_box = match self.tools.body_box.unwrap_or(BodyBox::Hurt(0)) {
            BodyBox::Hurt(index) => {
                last.map_or(BodyBox::Block, |last| BodyBox::Hurt(index.min(last)))
            }
            defence => defence,
        };
        let is_shaping = self.tools.panel == Panel::Body && !self.is_read_only();
        is_shaping.then_some(BodyBoxId { fighter, body_box })
    }

    /// Selects one of the chosen fighter's own boxes.
    pub fn choose_body_box(&mut self, body_box: BodyBox) {
        let id = BodyBoxId { fighter: self.tools.fighter, body_box };
        self.select(vec![Item::BodyBox(id, Grip::Whole)]);
    }

    pub fn open_panel(&mut self, panel: Panel) {
        self.tools.panel = panel;
        self.let_go_of_handles();
        self.fit_unless_chosen();
    }

    pub(super) fn let_go_of_handles(&mut self) {
        self.selection.retain(|item| {
            !matches!(item, Item::HitBox { .. } | Item::Bone { .. } | Item::BodyBox(..))
        });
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
    pub fn posed_bone(&self) -> Option<PosedBone> {
        let (fighter, elapsed, _) =
            self.shown.performer(self.tools.action, self.tools.tick as usize)?;
        let scene = &self.shown.scene;
        let action = &self.shown.scene.moves[self.tools.action];
        let body = &scene.fighters[fighter].body;
        let first_posed = action.poses.first().and_then(|(name, _)| body.bone(name));
        let bone = self.tools.bone.or(first_posed).unwrap_or(0);
        (bone < body.bones.len()).then(|| PosedBone {
            fighter,
            bone,
            frame: action.frame_at(elapsed),
        })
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
            self.tools.action = self.scene().moves.len() - 1;
            self.tools.hit_box = 0;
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
        self.settle(Cause::Gesture);
    }

    /// Edits this move from now on. The scene changes only if the chosen move is to be played.
    pub fn choose_move(&mut self, action: usize) {
        self.tools.hit_box = 0;
        self.let_go_of_handles();
        if self.tools.plays_chosen_move {
            self.perform_move(action);
        }
        self.tools.action = action;
    }

    /// The chosen move, counted from 1, unless it is the one that the scene opens on.
    pub fn chosen_move_number(&self) -> Option<usize> {
        (self.tools.action != self.scene().usual_move()).then_some(self.tools.action + 1)
    }

    /// Opens a line of the table of moves, in a version that has its move.
    pub fn open_move(&mut self, name: &str) {
        let place = |scene: &Scene| scene.moves.iter().position(|action| action.name == name);
        if let (None, Some(comparison)) = (place(self.scene()), &self.scene().comparison) {
            self.show(if comparison.shown == Side::After { Side::Before } else { Side::After });
        }
        let Some(action) = place(self.scene()) else { return };
        let plays = self.tools.plays_chosen_move || self.is_read_only();
        if plays && self.edit(Edit::PerformInBoth(name.into())) {
            self.go_to_headline();
        }
        self.choose_move(action);
        // A reader has no other panel, and no way back from one.
        if !self.is_read_only() {
            self.open_panel(Panel::Boxes);
        }
    }

    /// Gives a move that nobody performs to a fighter, in place of their first.
    pub fn perform_move(&mut self, action: usize) {
        if self.scene().performed().contains(&action) {
            return;
        }
        let fighter = self.scene().performer_for(action, self.tools.action);
        if self.edit(Edit::Perform { fighter, action }) {
            self.go_to_headline();
        }
    }

    pub fn set_plays_chosen_move(&mut self, plays: bool) {
        self.tools.plays_chosen_move = plays;
        self.choose_move(self.tools.action);
    }

    /// Switches between the pinned version and the other.
    pub fn show(&mut self, side: Side) {
        self.edit_as(Edit::Show(side), Cause::Turn);
        self.go_to_headline();
    }

    /// Makes typed text the scene.
    pub fn replace_with_file(&mut self, text: &str) -> Result<()> {
        self.try_edit(&Edit::Replace(Scene::from_file(text.as_bytes())?.into()), Cause::Command)
    }
}
