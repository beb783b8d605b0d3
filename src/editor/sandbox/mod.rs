//! The sandbox: editing a MapleStory scenario.

mod backdrop;
mod edit;
mod fields;
mod flow;
mod imports;
mod input;

mod patrols;
mod picture;
pub mod rows;
pub mod screenshot;
mod tools;

use std::sync::Arc;

use super::{Cause, Document, Editor, Received, SentView};
use crate::common::link::{LinkError, Product};
use crate::common::picture::{Bitmap, BitmapId, Camera, PxRect, ViewArea};
use crate::common::text::{capitalised, counted};
use crate::common::{Keyword, Result};
use crate::interaction::params::{read_step, read_switch};
use crate::interaction::{Action, Key, Pointer, Stroke};
use crate::maple::analysis::Zone;
use crate::maple::diagram::{self, Chances, DrawOptions};
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::presets::presets;
use crate::maple::scenario::{Backdrop, Character, Item};
use crate::maple::targeting::Rules;
use crate::maple::{Answer, Scenario, link, words};
use crate::open::Kind;

pub use backdrop::BackdropEdit;
pub use edit::{Edit, MonsterSetting};
pub use fields::{Axis, Field, MonsterField};
pub use flow::{Flow, Question};
pub use imports::{SpawnGroup, spawn_groups};
pub use input::Held;
pub use tools::{Brush, Imports, Panel, Tool, Tools};

pub type Sandbox = Editor<Answer>;

impl Document for Answer {
    type Scene = Scenario;
    type Item = Item;
    type Edit = Edit;
    type Field = Field;
    type Held = Held;
    type Tools = Tools;

    const PRODUCT: Product = Product::Maple;
    const FILE_BYTES: usize = crate::common::limits::FILE_BYTES;

    fn first_scene() -> Scenario {
        presets()[0].scenario.clone()
    }

    fn run(scene: Scenario) -> Result<Self> {
        Self::new(scene)
    }

    fn scene(&self) -> &Scenario {
        &self.scenario
    }

    fn items(&self) -> Vec<Item> {
        Item::all(&self.scenario)
    }

    fn has_less_than(&self, before: &Self) -> bool {
        let (old, new) = (&before.scenario, &self.scenario);
        new.slides.len() < old.slides.len()
            || new.compare.len() < old.compare.len()
            || Self::bitmap_id(old).is_some_and(|id| Self::bitmap_id(new) != Some(id))
            || self.items().len() < before.items().len()
    }

    fn framing(&self) -> ViewArea {
        match &self.scenario.backdrop {
            Some(backdrop) if self.scenario.monsters.is_empty() => ViewArea::exactly(backdrop.area),
            _ => diagram::story_framing(self),
        }
    }

    fn from_json(json: &str) -> Result<Scenario> {
        Scenario::from_json(json)
    }

    fn from_file(bytes: &[u8]) -> Result<Scenario> {
        Scenario::from_file(bytes)
    }

    fn from_link(link: &str) -> Result<(Scenario, Option<String>), LinkError> {
        link::read(link).map(|opened| (opened.scenario, opened.notice))
    }

    fn payload(scene: &Scenario) -> Result<String, LinkError> {
        link::payload(scene)
    }

    fn title(scene: &Scenario) -> &str {
        &scene.title
    }

    fn summary(scene: &Scenario) -> String {
        let attack = scene.loadout().map(|loadout| words::attack_title(&loadout));
        let picture = if scene.has_picture() { " · screenshot" } else { "" };
        let monsters = counted(scene.monsters.len(), "monster");
        format!("{} · {monsters}{picture}", attack.unwrap_or_default())
    }

    fn swap_view(scene: &mut Scenario, view: Option<ViewArea>) -> Option<ViewArea> {
        std::mem::replace(&mut scene.view, view.map(ViewArea::rect)).map(ViewArea::exactly)
    }

    fn bitmap_id(scene: &Scenario) -> Option<BitmapId> {
        scene.backdrop.as_ref().map(Backdrop::id)
    }

    fn take_bitmap(scene: &mut Scenario) -> Option<Bitmap> {
        scene.take_bitmap()
    }

    fn in_step_with(sent: &Scenario, now: &Scenario) -> Scenario {
        sent.at_slide(now.slide())
    }

    /// The reader of exports also knows what to say about archives and packed data.
    fn receive_other(_: &mut Sandbox, _: Kind, _: &str, _: &[u8]) -> Result<Received> {
        Ok(Received::Export)
    }

    fn edited(&self, edit: &Edit, selection: &mut Vec<Item>) -> Result<Scenario> {
        let mut scenario = self.scenario.clone();
        edit.apply(&mut scenario, selection)?;
        if edit.is_to_one_slide() {
            scenario.keep_terrain_of_other_slides(&self.scenario.terrain);
        }
        scenario.check_story()?;
        scenario.drop_unused_imports();
        if scenario.imported != self.scenario.imported {
            scenario.check_other_slides()?;
        }
        Ok(scenario)
    }

    fn read(&self, field: Field) -> Option<String> {
        field.read(&self.scenario)
    }

    fn write(field: Field, text: &str) -> Edit {
        Edit::Set(field, text.into())
    }

    fn nudge(editor: &Sandbox, dx: i32, dy: i32) -> Edit {
        screenshot::input::adapted(editor, Edit::Shift(dx, dy))
    }

    fn item_at(editor: &Sandbox, pointer: Pointer, camera: Camera) -> Option<Item> {
        let item =
            Item::at(&editor.shown, camera, pointer.at, pointer.reach(), editor.only_selected());
        item.filter(|&item| editor.may_move(item))
    }

    fn press(editor: &mut Sandbox, pointer: Pointer, camera: Camera) -> Action<Held> {
        screenshot::input::press(editor, pointer, camera)
            .unwrap_or_else(|| input::press(editor, pointer, camera))
    }

    fn stroke(editor: &mut Sandbox, held: &Held, stroke: Stroke) -> Option<Edit> {
        screenshot::input::aim(editor, held, stroke);
        input::stroke(editor, held, stroke).map(|edit| screenshot::input::adapted(editor, edit))
    }

    fn look(editor: &mut Sandbox, area: ViewArea) {
        if !screenshot::input::pinch(editor, area) {
            editor.look_at(area);
        }
    }

    fn key(editor: &mut Sandbox, key: &Key) -> bool {
        screenshot::input::key(editor, key).unwrap_or_else(|| input::key(editor, key))
    }

    fn after_open(editor: &mut Sandbox) {
        editor.tools.tool = Tool::Select;
        editor.tools.flow = None;
        if !editor.scene().compare.is_empty() && editor.tools.panel == Panel::Why {
            editor.tools.panel = Panel::Compare;
        }
    }

    /// The names of these parameters are permanent.
    fn show_as_sent(editor: &mut Sandbox, sent: &mut SentView) {
        let usual = if editor.scene().compare.is_empty() { Panel::Why } else { Panel::Compare };
        let tools = &mut editor.tools;
        tools.panel = sent.read("panel", Panel::from_keyword).unwrap_or(usual);
        tools.step = sent.read("step", read_step).unwrap_or_default();
        tools.shows_other_rules = sent.read("overlay", read_switch).unwrap_or(false);
        tools.shows_zone = sent.read("zone", read_switch).unwrap_or(false);
        tools.lists_only_in_reach = sent.read("near", read_switch).unwrap_or(false);
    }

    fn after_edit(editor: &mut Sandbox, before: &Self, cause: Cause) {
        if editor.tools.tool == Tool::Picture && !editor.scene().has_picture() {
            editor.tools.tool = Tool::Select;
        }
        editor.follow_answers(&before.scenario, cause);
        let (old, new) = (&before.scenario, editor.scene());
        if old.slide() != new.slide() && old.slide_count() == new.slide_count() {
            return;
        }
        let is_new_attack = old.attack != new.attack;
        let is_new_shape = is_new_attack
            || old.compare != new.compare
            || old.player.facing != new.player.facing
            || old.player.jump != new.player.jump;
        let has_moved = old.player != new.player || old.monsters != new.monsters;

        // An example's note describes its attack and its verdicts, so it goes when they change.
        let verdicts = |answer: &Self| {
            answer.trace.monsters.iter().map(|outcome| outcome.verdict).collect::<Vec<_>>()
        };
        let is_outdated = is_new_attack || verdicts(before) != verdicts(&editor.settled);
        if !cause.brings_back()
            && is_outdated
            && presets().iter().any(|preset| preset.scenario.note == old.note)
        {
            Arc::make_mut(&mut editor.settled).scenario.note.clear();
            editor.shown = editor.settled.clone();
        }

        // While a slider moves, the view waits until the shape outgrows it.
        if is_new_shape && !(cause.burst().is_some() && editor.shows_whole_attack()) {
            editor.fit_unless_chosen();
        } else if cause.burst().is_some()
            && has_moved
            && let Some(&first) = editor.selection.first()
        {
            editor.reveal(first);
        }
    }
}

/// The examples, each with its title and its description. The empty one has the player's own attack and rules.
pub fn examples(character: &Character, rules: Rules) -> Vec<(String, String, Scenario)> {
    let first = &presets()[0].scenario;
    let terrain = first.terrain.iter().copied().filter(|piece| piece.is_floor()).collect();
    let attack = character.attacks().into_iter().next().unwrap_or_else(|| first.attack.clone());
    let empty = Scenario { terrain, rules, ..Scenario::new(attack) };
    let mut examples =
        vec![("Empty scene".into(), "A floor and the player, to build on.".into(), empty)];
    for scenario in presets().iter().map(|preset| preset.scenario.clone()) {
        examples.push((scenario.title.clone(), scenario.note.clone(), scenario));
    }
    examples
}

impl Sandbox {
    /// A reader moves only the player and the monsters.
    fn may_move(&self, item: Item) -> bool {
        !self.is_read_only() || matches!(item, Item::Player | Item::Monster(_))
    }

    /// A scenario with its screenshot's own bytes, as a file holds it.
    pub fn with_bitmap(&self, scenario: Scenario) -> Scenario {
        let bitmap = Answer::bitmap_id(&scenario).and_then(|id| self.bitmap(id)).cloned();
        scenario.with_bitmap(bitmap)
    }

    pub fn show_slide(&mut self, slide: usize) {
        self.tools.hovered = None;
        self.edit_as(Edit::ShowSlide(slide), Cause::Turn);
    }

    pub fn only_selected(&self) -> Option<Item> {
        if let [item] = self.selection[..] { Some(item) } else { None }
    }

    /// What an item is called, in the inspector and to a screen reader.
    pub fn describe(&self, item: Item) -> String {
        match item {
            _ if item.position(self.scene()).is_none() => String::new(),
            Item::Player => "Player".into(),
            Item::Monster(index) => self.settled.monster_title(index),
            Item::Piece(index) => capitalised(self.scene().terrain[index].noun()),
            Item::Drop(index) => format!("Meso {}", index + 1),
            Item::Label(_) => "Label".into(),
            Item::Ruler(_) => "Ruler".into(),
            Item::Arrow(_) => "Arrow".into(),
            Item::Circle(_) => "Circle".into(),
        }
    }

    /// The selected monster, or else the first. On a screenshot, the first to be marked arrives last.
    pub fn monster_in_question(&self) -> Option<usize> {
        let last = self.scene().monsters.len().checked_sub(1)?;
        let usual = if self.scene().from_screenshot { last } else { 0 };
        Some(self.only_selected().and_then(Item::monster).unwrap_or(usual).min(last))
    }

    /// The monster whose reach zone is shown.
    pub fn zone_monster(&self) -> Option<usize> {
        if self.tools.shows_zone { self.monster_in_question() } else { None }
    }

    /// The reach zone that is shown, if there is one. It takes a while to find.
    pub fn zone(&self) -> Option<Arc<Zone>> {
        self.settled.zone(self.zone_monster()?).map(Arc::new)
    }

    /// What exported pictures show besides the answer.
    pub fn export_options(&self) -> DrawOptions {
        let step = self.tools.step_shown();
        let other_rules = self.tools.shows_other_rules;
        let has_odds = self.tools.panel == Panel::Odds && self.shown.has_quick_odds();
        let odds = has_odds.then(|| Chances::of(&self.shown).into());
        DrawOptions {
            step,
            other_rules,
            odds,
            backdrop: self.shows_bitmap(),
            ..DrawOptions::default()
        }
    }

    /// What the canvas shows besides the answer.
    pub fn draw_options(&self) -> DrawOptions {
        let marquee = match self.held() {
            Some((Held::Box { .. }, Stroke { camera, from, to: Some(to), .. })) => {
                Some(Rect::spanning(camera.map_point(from), camera.map_point(to)))
            }
            _ => None,
        };
        let selected = self.selection.clone();
        let hovered = self.tools.hovered;
        DrawOptions {
            simple: self.tools.is_simple || self.tools.flow.is_some(),
            marking: screenshot::input::marking(self),
            magnified: screenshot::input::magnified(self),
            to_come: self.tools.to_come,
            selected,
            hovered,
            marquee,
            beats: self.beats(),
            ..self.export_options()
        }
    }

    fn shows_whole_attack(&self) -> bool {
        let shape = self.shown.trace.search.shape.bounds();
        let attack = shape.map(|area| self.shown.scene.player.rect_on_map(area));
        let shown = self.camera().map(Camera::visible);
        shown.zip(attack).is_some_and(|(shown, attack)| shown.union(attack) == shown)
    }

    pub fn view_centre(&self) -> Point {
        self.view.area.rect().middle()
    }

    /// Pans to an item that is out of view.
    pub fn reveal(&mut self, item: Item) {
        if let Some((at, camera)) = item.position(self.scene()).zip(self.camera())
            && !camera.visible().contains(at)
        {
            self.look_at(self.view.area.centred_on(at.x.into(), at.y.into()));
        }
    }

    /// The things in view, or everything if there is little.
    fn items_to_step_through(&self) -> Vec<Item> {
        const FEW: usize = 60;
        let mut items = self.settled.items();
        items.retain(|&item| self.may_move(item));
        if let Some(camera) = self.camera()
            && items.len() > FEW
        {
            let is_seen = |frame: PxRect| frame.grown(1.0).overlaps(camera.viewport.frame());
            let frames = diagram::ItemFrames::new(&self.settled, camera);
            items.retain(|&item| item == Item::Player || frames.of(item).is_some_and(is_seen));
        }
        items
    }
}
