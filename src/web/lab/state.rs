//! The lab's state, and the few ways in which its scene changes.

use std::sync::Arc;

use leptos::prelude::*;

use super::Dialog;
use crate::InputError;
use crate::diagram::lab::{Shown, framing};
use crate::editor::History;
use crate::json::{Field, Json};
use crate::lab::edit::Item;
use crate::lab::words::Headline;
use crate::lab::{Replay, Scene, presets};
use crate::link::{self, LinkError};
use crate::text::counted;
use crate::web::editing::{Desk, Document, Editor, Lens, Notice, Slot, session};
use crate::web::ui::address;

/// A scene with the index of its slot.
type Moment = (Scene, usize);

#[derive(Clone, Copy)]
pub struct Lab {
    pub desk: Desk,
    pub lens: Lens,
    /// What is on screen, which during a drag is ahead of `settled`.
    pub replay: RwSignal<Arc<Replay>>,
    /// The scene after the last finished edit. This is what is saved and shared.
    pub settled: RwSignal<Arc<Replay>>,
    /// The file of the scene on screen, from which controls read their values.
    pub file: Memo<Json<'static>>,
    pub headline: Memo<Headline>,
    pub history: RwSignal<History<Moment>>,
    pub tick: RwSignal<u32>,
    pub playing: RwSignal<bool>,
    /// Percent of real time.
    pub rate: RwSignal<String>,
    pub hidden: RwSignal<Vec<Shown>>,
    pub selected: RwSignal<Option<Item>>,
    /// The fighter and the move that the panels edit.
    pub fighter: RwSignal<usize>,
    pub action: RwSignal<usize>,
    pub panel: RwSignal<String>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The file that was being edited as text, and what had been typed.
    pub draft: StoredValue<Option<(String, String)>>,
}

impl Document for Scene {
    const PREFIX: &str = "hitlens.lab.";
    const RELEASED: &str = "hitlens.released.lab";

    fn first() -> Self {
        presets()[0].after()
    }

    fn from_json(file: &Field) -> Result<Self, InputError> {
        Self::read(file)
    }

    fn to_json(&self) -> Json<'_> {
        self.json()
    }

    fn from_link(link: &str) -> Result<(Self, Option<String>), LinkError> {
        let scene = link::read_lab(link)?;
        scene.run()?;
        Ok((scene, None))
    }

    fn payload(&self) -> Result<String, LinkError> {
        link::lab_payload(self)
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn summary(&self) -> String {
        let first = self.performed().first().map_or("No move".into(), |&action| self.moves[action].name.clone());
        format!("{first} · {}", counted(self.fighters.len(), "fighter"))
    }
}

impl Lab {
    /// It holds the first example, unseen until a scene is loaded.
    pub fn new() -> Self {
        let first = Arc::new(Replay::new(Scene::first()).expect("every preset runs"));
        let replay = RwSignal::new(first.clone());
        Self {
            desk: Desk::new(),
            lens: Lens::new(framing(&first)),
            replay,
            settled: RwSignal::new(first),
            file: Memo::new(move |_| replay.read().scene.json().into_owned()),
            headline: Memo::new(move |_| replay.read().headline()),
            history: RwSignal::new(History::new()),
            tick: RwSignal::new(0),
            playing: RwSignal::new(false),
            rate: RwSignal::new("25".into()),
            hidden: RwSignal::new(Vec::new()),
            selected: RwSignal::new(None),
            fighter: RwSignal::new(0),
            action: RwSignal::new(0),
            panel: address::param_signal("panel", "defender"),
            dialog: RwSignal::new(None),
            draft: StoredValue::new(None),
        }
    }

    /// A copy of the settled scene.
    pub fn scene(self) -> Scene {
        self.settled.get_untracked().scene.clone()
    }

    pub fn last_tick(self) -> u32 {
        self.replay.read().frames.len() as u32 - 1
    }

    /// Pauses there.
    pub fn go_to(self, tick: u32) {
        self.playing.set(false);
        self.tick.set(tick.min(untrack(|| self.last_tick())));
    }

    pub fn fit(self) {
        self.lens.window.set(framing(&self.replay.get_untracked()));
        self.lens.is_chosen.set(false);
    }

    pub fn select(self, item: Option<Item>) {
        self.selected.set(item);
        if let Some(Item::Fighter(index)) = item {
            self.fighter.set(index);
        }
    }

    /// Keeps whatever points into the scene inside it.
    fn show(self, replay: Arc<Replay>) {
        let within = |signal: RwSignal<usize>, count: usize| {
            signal.maybe_update(|index| std::mem::replace(index, (*index).min(count.saturating_sub(1))) != *index)
        };
        within(self.fighter, replay.scene.fighters.len());
        within(self.action, replay.scene.moves.len());
        if replay.scene.items() != self.replay.get_untracked().scene.items() {
            self.selected.set(None);
        }
        self.tick.update(|tick| *tick = (*tick).min(replay.frames.len() as u32 - 1));
        self.replay.set(replay);
    }

    /// Shows a checked scene without making it an edit yet.
    pub fn preview(self, scene: Result<Scene, InputError>) -> Result<(), InputError> {
        let scene = scene?;
        if scene != self.replay.get_untracked().scene {
            self.show(Arc::new(Replay::new(scene)?));
        }
        Ok(())
    }

    pub fn cancel_preview(self) {
        self.show(self.settled.get_untracked());
    }

    /// Makes what is on screen one step of the history, and saves it. Steps in a row with the same `run` join up.
    pub fn settle(self, run: Option<&str>) {
        let (before, after) = (self.scene(), self.replay.get_untracked());
        if before != after.scene {
            self.history.write().record((before, self.desk.slot.get_untracked()), run);
            self.settled.set(after);
            session::save(self);
        }
    }

    /// Makes a checked scene the next edit. If it is none, or cannot be run, nothing changes.
    pub fn apply(self, scene: Result<Scene, InputError>, run: Option<&str>) -> Result<(), InputError> {
        self.preview(scene).map(|()| self.settle(run))
    }

    /// Says why a change was refused. True if it was not.
    pub fn report(self, outcome: Result<(), InputError>) -> bool {
        outcome.map_err(|error| self.desk.notify(Notice::refusal(format!("That change was not made. {error}.")))).is_ok()
    }

    pub fn edit_as(self, run: Option<&str>, change: &dyn Fn(&mut Scene)) -> bool {
        let mut scene = self.scene();
        change(&mut scene);
        self.report(self.apply(scene.checked(), run))
    }

    pub fn edit(self, change: impl Fn(&mut Scene)) -> bool {
        self.edit_as(None, &change)
    }

    /// Widens the view for an edit that may have left it, unless the view is the user's own.
    pub fn follow_scene(self) {
        if !self.lens.is_chosen.get_untracked() {
            self.fit();
        }
    }

    fn restore(self, replay: Replay, slot: usize, is_other_scene: bool) {
        let replay = Arc::new(replay);
        self.desk.slot.set(slot);
        self.settled.set(replay.clone());
        self.show(replay.clone());
        let performed = replay.scene.performed();
        if is_other_scene || !performed.contains(&self.action.get_untracked()) {
            self.action.set(performed.first().copied().unwrap_or(0));
        }
        if is_other_scene {
            self.selected.set(None);
            self.fighter.set(replay.scene.usual_defender());
            self.go_to(self.headline.get_untracked().tick);
            self.fit();
        }
    }

    /// Undoes if `back`, and otherwise redoes.
    pub fn travel(self, back: bool) {
        let now = (self.scene(), self.desk.slot.get_untracked());
        let reached = if back { self.history.write().undo(now) } else { self.history.write().redo(now) };
        if let Some((Ok(replay), slot)) = reached.map(|(scene, slot)| (Replay::new(scene), slot)) {
            let is_same_scene = slot == self.desk.slot.get_untracked();
            self.restore(replay, slot, !is_same_scene);
            if is_same_scene { session::save(self) } else { session::show_in_address(self) }
        }
    }
}

impl Editor for Lab {
    type Scene = Scene;

    fn desk(self) -> Desk {
        self.desk
    }

    fn load(self, scene: Scene, slot: Slot) {
        match Replay::new(scene) {
            Err(error) => self.desk.notify(Notice::refusal(format!("The scene was not opened. {error}."))),
            Ok(replay) => {
                if self.desk.has_scene.get_untracked() {
                    self.history.write().record((self.scene(), self.desk.slot.get_untracked()), None);
                }
                if replay.scene.network.latency > 0 {
                    self.panel.set("latency".into());
                }
                self.restore(replay, self.desk.admit(slot), true);
                self.desk.has_scene.set(true);
            }
        }
    }

    fn shared(self) -> Scene {
        self.scene()
    }

    fn close_dialog(self) {
        self.dialog.set(None);
    }
}
