//! The sandbox's state, and the few ways in which its scene changes.

use std::sync::Arc;

use leptos::prelude::*;

use super::dialog::Dialog;
use super::imports::Imports;
use super::spots::SpotState;
use crate::analysis::Spots;
use crate::diagram::{Window, action_bounds};
use crate::editor::{Brush, History, Item, Tool};
use crate::scenario::presets::presets;
use crate::targeting::Step;
use crate::web::editing::{Desk, Editor, Lens, Notice, Slot, session};
use crate::web::ui::{Getter, Setter, address, get, set};
use crate::{Answer, InputError, Scenario};

/// A scenario with the index of its slot.
type Moment = (Scenario, usize);

#[derive(Clone, Copy)]
pub struct Sandbox {
    /// What is on screen, which during a drag is ahead of `settled`.
    pub answer: RwSignal<Arc<Answer>>,
    /// The scene after the last finished edit. This is what is saved and shared.
    pub settled: RwSignal<Arc<Answer>>,
    pub history: RwSignal<History<Moment>>,
    pub selection: RwSignal<Vec<Item>>,
    pub hovered: RwSignal<Option<usize>>,
    /// A view that the user has chosen goes into links.
    pub lens: Lens,
    pub desk: Desk,
    pub tool: RwSignal<Tool>,
    pub brush: RwSignal<Brush>,
    pub crowd: RwSignal<u32>,
    pub snap: RwSignal<bool>,
    step: RwSignal<String>,
    pub panel: RwSignal<String>,
    pub overlay: RwSignal<String>,
    pub in_reach_only: RwSignal<String>,
    pub spots: RwSignal<SpotState>,
    /// Apart from `spots`, so that progress does not draw the canvas again.
    pub found_spots: Memo<Option<Arc<Spots>>>,
    pub imports: RwSignal<Imports>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl Sandbox {
    /// It holds the default example, unseen until a scene is loaded.
    pub fn new() -> Self {
        let answer = Arc::new(Answer::new(presets()[0].scenario.clone()).expect("presets are checked as they are read"));
        let brush = answer.scenario.monsters[0]
            .body
            .kind(&answer.scenario.imported)
            .map_or_else(Brush::custom, |kind| Brush::of(kind, false));
        let spots = RwSignal::new(SpotState::Idle);
        Self {
            lens: Lens::new(Window::framing(action_bounds(&answer))),
            answer: RwSignal::new(answer.clone()),
            settled: RwSignal::new(answer),
            desk: Desk::new(),
            history: RwSignal::new(History::new()),
            selection: RwSignal::new(Vec::new()),
            hovered: RwSignal::new(None),
            tool: RwSignal::new(Tool::Select),
            brush: RwSignal::new(brush),
            crowd: RwSignal::new(6),
            snap: RwSignal::new(true),
            step: address::param_signal("step", "4"),
            panel: address::param_signal("panel", "why"),
            overlay: address::param_signal("overlay", ""),
            in_reach_only: address::param_signal("near", ""),
            spots,
            found_spots: Memo::new(move |_| spots.read().found()),
            imports: RwSignal::new(Imports::default()),
            dialog: RwSignal::new(None),
        }
    }

    /// Only the first panel steps through; the others are about the outcome.
    pub fn step(self) -> Step {
        let number = self.step.read().parse::<usize>().ok().filter(|_| *self.panel.read() == "why");
        number.and_then(|number| Step::ALL.get(number.wrapping_sub(1)).copied()).unwrap_or_default()
    }

    pub fn set_step(self, step: Step) {
        self.step.set((step as usize + 1).to_string());
    }

    /// A copy of the settled scenario.
    pub fn scenario(self) -> Scenario {
        self.settled.get_untracked().scenario.clone()
    }

    /// Shows a scenario without making it an edit yet.
    pub fn preview(self, mut scenario: Scenario) -> Result<(), InputError> {
        scenario.drop_unused_imports();
        if scenario != self.answer.get_untracked().scenario {
            self.answer.set(Arc::new(Answer::new(scenario)?));
        }
        Ok(())
    }

    pub fn cancel_preview(self) {
        self.answer.set(self.settled.get_untracked());
    }

    /// Makes what is on screen one step of the history, and saves it. Steps in a row with the same `run` join up.
    pub fn settle(self, run: Option<&str>) {
        let (before, mut after) = (self.scenario(), self.answer.get_untracked());
        if before == after.scenario {
            return self.cancel_preview();
        }
        // An example's note describes its attack and its verdicts, so it goes when they change.
        let verdicts = |answer: &Answer| answer.trace.monsters.iter().map(|outcome| outcome.verdict).collect::<Vec<_>>();
        let is_outdated = before.attack != after.scenario.attack || verdicts(&self.settled.get_untracked()) != verdicts(&after);
        if is_outdated && presets().iter().any(|preset| preset.scenario.note == before.note) {
            Arc::make_mut(&mut after).scenario.note.clear();
            self.answer.set(after.clone());
        }
        let reframe = (&before.attack, &before.compare, before.player.facing)
            != (&after.scenario.attack, &after.scenario.compare, after.scenario.player.facing);
        self.history.write().record((before, self.desk.slot.get_untracked()), run);
        self.settled.set(after);
        if reframe {
            self.follow_attack(run.is_some());
        }
        session::save(self);
    }

    /// Makes one edit. If the result is not a valid scene, it says why and changes nothing.
    pub fn edit_as(self, run: Option<&str>, change: &mut dyn FnMut(&mut Scenario)) -> bool {
        let mut scenario = self.scenario();
        change(&mut scenario);
        let outcome = self.preview(scenario);
        match &outcome {
            Ok(()) => self.settle(run),
            Err(error) => self.desk.notify(Notice::refusal(format!("That change was not made. {error}."))),
        }
        outcome.is_ok()
    }

    pub fn edit(self, mut change: impl FnMut(&mut Scenario)) -> bool {
        self.edit_as(None, &mut change)
    }

    /// Edits the selected items, and selects those that the edit gives back.
    pub fn edit_selection(self, mut change: impl FnMut(&mut Scenario, &[Item]) -> Vec<Item>) {
        let mut selected = self.selection.get_untracked();
        if self.edit(|scenario| selected = change(scenario, &selected)) {
            self.selection.set(selected);
        }
    }

    /// Both ends of one value in the scenario, for a control. With a `run`, a burst of changes is one step.
    pub fn bind<T: Default + 'static>(
        self,
        run: Option<String>,
        read: impl Fn(&Scenario) -> Option<T> + Send + Sync + 'static,
        write: impl Fn(&mut Scenario, &T) + Send + Sync + 'static,
    ) -> (Getter<T>, Setter<T>) {
        let change = move |value: T| {
            self.edit_as(run.as_deref(), &mut |scenario| write(scenario, &value));
        };
        (get(move || read(&self.answer.get().scenario).unwrap_or_default()), set(change))
    }

    fn restore(self, (mut scenario, slot): Moment, is_new: bool) {
        let view = scenario.view.take();
        let Ok(answer) = Answer::new(scenario).map(Arc::new) else { return };
        let counts = |answer: &Answer| Item::all(&answer.scenario);
        let is_other_scene = is_new || slot != self.desk.slot.get_untracked();
        if is_other_scene || counts(&answer) != counts(&self.settled.get_untracked()) {
            self.selection.set(Vec::new());
        }
        let reframe =
            !self.lens.is_chosen.get_untracked() && answer.scenario.attack != self.settled.get_untracked().scenario.attack;
        self.desk.slot.set(slot);
        self.settled.set(answer.clone());
        self.answer.set(answer);
        match view {
            Some(view) => self.lens.look_at(Window::exactly(view)),
            None if is_other_scene || reframe => self.fit(),
            None => {}
        }
    }

    fn travel(self, step: fn(&mut History<Moment>, Moment) -> Option<Moment>) {
        let now = (self.scenario(), self.desk.slot.get_untracked());
        let reached = step(&mut self.history.write(), now);
        if let Some(reached) = reached {
            let is_same_scene = reached.1 == self.desk.slot.get_untracked();
            self.restore(reached, false);
            if is_same_scene { session::save(self) } else { session::show_in_address(self) }
        }
    }

    pub fn undo(self) {
        self.travel(History::undo);
    }

    pub fn redo(self) {
        self.travel(History::redo);
    }
}

impl Editor for Sandbox {
    type Scene = Scenario;

    fn desk(self) -> Desk {
        self.desk
    }

    fn load(self, scenario: Scenario, slot: Slot) {
        if self.desk.has_scene.get_untracked() {
            self.history.write().record((self.scenario(), self.desk.slot.get_untracked()), None);
        }
        self.tool.set(Tool::Select);
        if !scenario.compare.is_empty() && *self.panel.read_untracked() == "why" {
            self.panel.set("compare".into());
        }
        self.restore((scenario, self.desk.admit(slot)), true);
        self.desk.has_scene.set(true);
    }

    fn shared(self) -> Scenario {
        Scenario { view: self.lens.is_chosen.get_untracked().then(|| self.lens.window.get_untracked().area()), ..self.scenario() }
    }

    fn close_dialog(self) {
        self.dialog.set(None);
    }
}
