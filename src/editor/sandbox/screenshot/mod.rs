//! "Why did I miss?", from a screenshot. The flow asks one thing at a time, and each answer is an
//! ordinary edit to an ordinary scene.

mod findings;
pub(super) mod input;
mod scale;

use std::cmp::Reverse;
use std::collections::HashMap;

use self::scale::proposed_area;
use super::{BackdropEdit, Brush, Edit, Flow, Question, Sandbox, Tool};
use crate::common::Facing;
use crate::common::picture::{Bitmap, ViewArea};
use crate::editor::{Cause, Document, NoticeKind};
use crate::interaction::settings::Settings;
use crate::maple::catalog::{HuntingMap, MonsterKind};
use crate::maple::geometry::{Point, Rect, Stance};
use crate::maple::scenario::{AttackChoice, Backdrop, Character};
use crate::maple::{Answer, Scenario};

pub use findings::{AttackOutcome, Findings};
pub use scale::Proposal;

/// What is in view while feet are being corrected, from those feet.
const CLOSE_UP: Rect = Rect::new(-110, -130, 110, 60);
/// What is in view while the monster is looked for, as left, top, right and bottom from the feet of
/// a player who faces right.
const SURROUNDINGS: [i32; 4] = [-190, -230, 450, 150];
/// Monsters that are fewer levels than this from the player's count as of their level.
const LEVEL_BAND: u32 = 6;

/// The editor, in this tab or another, can remove the picture or make the scene a story.
fn suits_flow(scenario: &Scenario) -> bool {
    scenario.has_picture() && scenario.slides.is_empty()
}

impl Sandbox {
    pub fn question(&self) -> Option<Question> {
        self.tools.flow.map(|flow| flow.question)
    }

    /// Shows the flow's first screen, in front of whatever scene is open.
    pub fn ask_for_picture(&mut self) {
        self.dismiss(NoticeKind::Done);
        self.tools.flow = Some(Flow::asking(Question::Picture));
    }

    /// Takes a screenshot that the page has decoded. `size` is what it had before it was made
    /// smaller. It starts the flow, unless the Picture tool is in hand, when it replaces the backdrop.
    pub fn take_screenshot(&mut self, bitmap: Bitmap, size: [usize; 2], settings: &Settings) {
        let id = bitmap.id();
        self.bitmap_decoded(bitmap);
        if self.tools.tool == Tool::Picture
            && let Some(old) = &self.scene().backdrop
        {
            let proposed = proposed_area(size, old.area.middle());
            let shape = |area: Rect| f64::from(area.width()) / f64::from(area.height());
            // Another screenshot of the same window lies exactly where the last did.
            let is_alike = (shape(proposed) / shape(old.area) - 1.0).abs() < 0.01;
            let mut new = Backdrop::new(id, if is_alike { old.area } else { proposed });
            new.opacity = old.opacity;
            self.edit(Edit::Backdrop(BackdropEdit::Replace(new)));
            return;
        }
        let attack = settings.character.main_attacks().into_iter().next();
        let scenario = Scenario {
            rules: settings.rules,
            from_screenshot: true,
            backdrop: Some(Backdrop::new(id, proposed_area(size, Point::default()))),
            ..Scenario::new(attack.unwrap_or_else(|| Answer::first_scene().attack))
        };
        if self.open(scenario) {
            let is_size_guessed = !Proposal::of(size).is_whole;
            self.tools.flow = Some(Flow { is_size_guessed, ..Flow::asking(Question::Size) });
        }
    }

    /// Goes on with the flow after a reload, if the open scene can be one of the flow's. A picture on
    /// which nothing was marked was never saved, so it is asked for again.
    pub fn resume_flow(&mut self) {
        let scenario = self.scene();
        if suits_flow(scenario) {
            self.ask(self.furthest_question());
        } else if scenario.from_screenshot && scenario.monsters.is_empty() {
            self.ask_for_picture();
        }
    }

    /// Whether the open scene is one that the flow has given a verdict on.
    pub fn has_flow_verdict(&self) -> bool {
        self.scene().from_screenshot && suits_flow(self.scene()) && self.can_ask(Question::Verdict)
    }

    /// Undo, Redo and Delete take answers away or bring them back, and the question follows.
    pub(super) fn follow_answers(&mut self, before: &Scenario, cause: Cause) {
        let Some(question) = self.question().filter(|&one| one != Question::Picture) else {
            return;
        };
        let now = self.scene();
        let has_answers_back = cause.brings_back()
            && now.terrain.len() + now.monsters.len()
                > before.terrain.len() + before.monsters.len();
        if !suits_flow(now) {
            self.leave_flow();
        } else if cause.brings_back() && now.monsters.is_empty() && now.attack != before.attack {
            self.ask(Question::Attack);
        } else if !self.can_ask(question) || has_answers_back && question != Question::Verdict {
            self.ask(self.furthest_question());
        }
    }

    fn furthest_question(&self) -> Question {
        let later = [Question::Verdict, Question::Monster, Question::Attack];
        later.into_iter().find(|&one| self.can_ask(one)).unwrap_or(Question::Size)
    }

    /// Shows the scene in the editor.
    pub fn leave_flow(&mut self) {
        self.tools.flow = None;
        self.tools.tool = Tool::Select;
        self.select(Vec::new());
    }

    /// Marking the player is what gives the scene its first floor.
    fn has_marked_player(&self) -> bool {
        !self.scene().terrain.is_empty()
    }

    /// Whether all that comes before a question has been answered.
    pub fn can_ask(&self, question: Question) -> bool {
        let has_monster = !self.scene().monsters.is_empty();
        // A scene always has some attack, so only the flow's progress shows that it was chosen.
        let has_attack = has_monster || self.question() > Some(Question::Attack);
        match question {
            Question::Picture | Question::Size => true,
            Question::Player => self.has_marked_player() || self.question() == Some(question),
            Question::Attack => self.has_marked_player(),
            Question::Monster | Question::Name => self.has_marked_player() && has_attack,
            Question::Verdict => has_monster,
        }
    }

    /// Goes on to a question, or back to one.
    pub fn ask(&mut self, question: Question) {
        self.abandon_gesture();
        self.select(Vec::new());
        self.tools.tool = Tool::Select;
        let player = Stance { jump: 0, ..self.scene().player };
        let is_about_player = matches!(question, Question::Size | Question::Player);
        let feet = (is_about_player && self.has_marked_player()).then_some(player.feet);
        self.tools.shows_zone = question == Question::Verdict;
        self.tools.flow = Some(Flow { feet, ..Flow::asking(question) });
        match (question, feet) {
            (_, Some(feet)) => self.look_closely_at(feet),
            (Question::Attack | Question::Monster, _) => {
                self.look_at(ViewArea::exactly(player.rect_on_map(Rect::from_edges(SURROUNDINGS))));
            }
            _ => self.fit(),
        }
    }

    fn look_closely_at(&mut self, feet: Point) {
        self.look_at(ViewArea::exactly(CLOSE_UP.moved(feet.x, feet.y)));
    }

    fn change_flow(&mut self, change: impl FnOnce(&mut Flow)) {
        if let Some(flow) = &mut self.tools.flow {
            change(flow);
        }
    }

    /// Puts down the feet that the question asks for. The first time, the view closes in on them, so
    /// that they can be corrected.
    fn place_feet(&mut self, feet: Point) {
        if self.tools.flow.is_some_and(|flow| flow.feet.is_none()) {
            self.look_closely_at(feet);
        }
        self.change_flow(|flow| {
            flow.feet = Some(feet);
            if flow.question == Question::Monster {
                flow.question = Question::Name;
            }
        });
    }

    /// Makes the figure that the size is checked by this many times as tall.
    pub fn resize_figure(&mut self, factor: f64) {
        self.change_flow(|flow| flow.set_height(flow.height * factor));
    }

    /// Measures the size across this many ground tiles, or else by the character.
    pub fn measure_by(&mut self, tiles: Option<u32>) {
        self.change_flow(|flow| flow.tiles = tiles);
    }

    pub fn confirm_size(&mut self) {
        let Some(flow) = self.tools.flow.filter(Flow::has_size) else { return };
        let centre = flow.feet.unwrap_or(self.view_centre());
        if self.edit(Edit::Scale { centre, factor: flow.correction() }) {
            self.ask(Question::Player);
            if let Some(feet) = flow.feet {
                self.place_feet(feet);
            }
        }
    }

    /// Makes an answer's edit, and asks the `next` question unless there is already a verdict.
    fn answer(&mut self, edit: Edit, next: Question) {
        if self.edit(edit) {
            self.ask(if self.can_ask(Question::Verdict) { Question::Verdict } else { next });
            // The edit was saved with the close-up that it was made in.
            self.save_view();
        }
    }

    /// Marks the player at the feet that have been placed.
    pub fn confirm_player(&mut self, facing: Facing) {
        if let Some(feet) = self.tools.flow.and_then(|flow| flow.feet) {
            self.answer(Edit::MarkPlayer(feet, facing), Question::Attack);
        }
    }

    pub fn confirm_attack(&mut self, attack: AttackChoice) {
        self.answer(Edit::UseAttack(attack), Question::Monster);
    }

    /// Once there is a verdict, its attack follows a change to the character. One that the character
    /// no longer has gives way to their first.
    pub fn refit_attack(&mut self, character: &Character) {
        let skill = self.scene().attack.skill;
        let same = character.attacks().into_iter().find(|own| own.skill == skill);
        if self.can_ask(Question::Verdict)
            && let Some(own) = same.or_else(|| character.main_attacks().into_iter().next())
        {
            self.edit(Edit::UseAttack(own));
        }
    }

    /// Puts first the monsters that a player of this level is likeliest to name: those that they have
    /// named already, and then those of the hunting maps. Of about one level, the commonest lead.
    pub fn sort_by_likelihood(&self, kinds: &mut [&MonsterKind], level: u32) {
        let maps = HuntingMap::all().iter().filter(|map| !map.not_for_training);
        let mut spawns = HashMap::<u32, u32>::new();
        for (&id, count) in maps.flat_map(|map| &map.spawns) {
            *spawns.entry(id).or_default() += count;
        }
        let is_named = |id| self.scene().monsters.iter().any(|monster| monster.id == Some(id));
        kinds.sort_by_key(|kind| {
            let count = spawns.get(&kind.id).copied();
            let is_rare = kind.boss || count.is_none();
            let levels_off = kind.level.abs_diff(level);
            (!is_named(kind.id), is_rare, levels_off / LEVEL_BAND, Reverse(count), levels_off)
        });
    }

    /// Marks a monster at the feet that have been placed.
    pub fn confirm_monster(&mut self, brush: Brush) {
        if let Some(feet) = self.tools.flow.and_then(|flow| flow.feet) {
            self.answer(Edit::MarkMonster(feet, brush), Question::Verdict);
        }
    }
}
