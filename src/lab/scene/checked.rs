//! A scene that has passed the check, and so can be run.

use std::ops::Deref;

use serde::Serialize;

use super::{Attack, Draft, HitBox, Judge, Network, Reaction, Search};
use crate::common::chat;
use crate::common::{Result, file};
use crate::lab::limits;

/// A scene that gives no length ends this many ticks after the last thing in it.
pub(crate) const REST_TICKS: i64 = 6;

/// Fighters, their moves and the rules between them. Every value of this type has been checked.
///
/// It serializes as its file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scene(Draft);

#[doc(hidden)]
impl Deref for Scene {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl Draft {
    /// Checks every value, and gives the scene that can be run.
    pub(crate) fn checked(mut self) -> Result<Scene> {
        self.check()?;
        Ok(Scene(self))
    }
}

impl Scene {
    /// Reads and checks a lab file, in any of the forms that people type and save.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        file::check_file_size(bytes.len(), limits::FILE_BYTES)?;
        Self::from_json(&chat::json_in(&file::decode(bytes)?)?)
    }

    pub(crate) fn from_json(json: &str) -> Result<Self> {
        file::read_versioned::<Draft>(json, "a lab scene")?.checked()
    }

    /// The file that gives this scene back.
    pub fn to_file(&self) -> String {
        file::pretty_within(self, limits::FILE_BYTES)
    }

    /// Without the moves that nobody performs. It gives the same log, and a shorter link.
    #[must_use]
    pub fn cropped(&self) -> Self {
        let moves = self.performed().into_iter().map(|action| self.moves[action].clone()).collect();
        Draft { moves, ..self.draft() }.checked().expect("nothing refers to the other moves")
    }

    /// With another reaction time, for [`Scene::check_move`] and [`Scene::window`] to measure against.
    ///
    /// # Errors
    /// If it is negative, or past [`limits::REACTION`].
    pub fn with_reaction_ms(&self, ms: i64) -> Result<Self> {
        Draft { reaction: Reaction { ms }, ..self.draft() }.checked()
    }

    /// A copy to change and check again.
    pub(crate) fn draft(&self) -> Draft {
        self.0.clone()
    }

    /// A copy for a trial run, which has no use for the other version.
    pub(crate) fn trial(&self) -> Draft {
        Draft { comparison: None, ..self.draft() }
    }

    /// Refuses a scene whose file could not be read back.
    pub(crate) fn within_file_limit(self) -> Result<Self> {
        file::check_file_size(file::compact(&self).len(), limits::FILE_BYTES).map(|()| self)
    }

    pub(crate) fn judged_by(&self, judge: Judge) -> Self {
        Self(Draft { network: Network { judge, ..self.network }, ..self.draft() })
    }

    /// With nobody performing anything.
    pub(crate) fn at_rest(&self) -> Self {
        let mut draft = self.draft();
        draft.fighters.iter_mut().for_each(|fighter| fighter.acts.clear());
        Self(draft)
    }

    /// With every static search made a swept one, if it has any.
    pub(crate) fn swept(&self) -> Option<Self> {
        let mut draft = self.draft();
        for action in draft.moves.iter_mut().filter(|action| action.search == Search::Static) {
            action.search = Search::Swept;
        }
        (draft != self.0).then_some(Self(draft))
    }

    /// The ticks that it says it runs for, or else enough for all that is planned in it. A run then
    /// goes on for longer if hits delay someone.
    pub(crate) fn tick_count(&self) -> i64 {
        let walls = self.walls.iter().flat_map(|wall| [wall.from.x, wall.to.x]);
        let places = self.fighters.iter().map(|fighter| fighter.x).chain(walls);
        let width = places.clone().max().zip(places.min()).map_or(0, |(right, left)| right - left);
        // Long enough to cross the scene and be sent back.
        let flight = |hit_box: &HitBox| {
            let flight = hit_box.flight?;
            Some((2 * (width + 500) / flight.velocity.length().max(1)).min(flight.ticks))
        };
        let pause = |hit_box: &HitBox| {
            let attack = self.attack(hit_box)?;
            let stun = attack.hit_stun.played().max(attack.block_stun.played());
            Some((attack.hit_stop * hit_box.hits.max(1), stun))
        };
        let mut last = 0;
        let mut pauses = Vec::new();
        let mut has_shots = false;
        for fighter in &self.fighters {
            last = last.max(fighter.path.last().map_or(0, |point| point.tick));
            for act in &fighter.acts {
                let action = &self.moves[act.action];
                let flying = action.boxes.iter().filter_map(flight).max().unwrap_or(0);
                last = last.max(act.tick + action.ticks() + flying);
                has_shots |= action.boxes.iter().any(|own| own.flight.is_some());
                pauses.extend(action.boxes.iter().filter_map(pause));
            }
        }
        // A run waits for fighters and not for their shots, which every pause may have delayed.
        // Someone who attacks alone is delayed only by hit stops.
        let whole = pauses.iter().map(|(stop, stun)| stop + stun);
        let stops: i64 = pauses.iter().map(|(stop, _)| stop).sum();
        let longest_stun = pauses.iter().map(|&(_, stun)| stun).max().unwrap_or(0);
        let acting = self.fighters.iter().filter(|fighter| !fighter.acts.is_empty()).count();
        let delay = match (has_shots, acting) {
            (false, _) => whole.max().unwrap_or(0),
            (true, 1) => stops + longest_stun,
            (true, _) => whole.sum(),
        };
        self.ticks.unwrap_or(last + delay + REST_TICKS).min(limits::TICKS)
    }

    pub(crate) fn move_names(&self) -> Vec<&str> {
        self.moves.iter().map(|action| action.name.as_str()).collect()
    }

    pub(crate) fn fighter_named(&self, name: &str) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.name == name)
    }

    pub(crate) fn tests_against(&self, own: &str, other: &str) -> bool {
        self.layers.iter().any(|(name, mask)| name == own && mask.iter().any(|name| name == other))
    }

    pub(crate) fn attack(&self, hit_box: &HitBox) -> Option<&Attack> {
        self.attacks.iter().find(|attack| attack.row == hit_box.attack_row)
    }

    /// The index of the move that an editor opens on.
    pub(crate) fn usual_move(&self) -> usize {
        self.performed().first().copied().unwrap_or(0)
    }

    /// The moves that someone performs, in the order of the list.
    pub(crate) fn performed(&self) -> Vec<usize> {
        let acts = self.fighters.iter().flat_map(|fighter| &fighter.acts);
        let acts: Vec<_> = acts.map(|act| act.action).collect();
        (0..self.moves.len()).filter(|action| acts.contains(action)).collect()
    }
}
