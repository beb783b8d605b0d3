//! Street Fighter IV hit box rows, in and out.

pub mod columns;
mod dump;
mod grid;
mod read;
mod write;

use super::engine::Posture;
use super::geometry::{Bounds, Vector};
use super::scene::check::position_of;
use super::scene::{Draft, Fighter, HitBox, Move, NamedAct};
use super::{Scene, limits};
use crate::common::chat::{self, Found};
use crate::common::text::{listed, one_line, quoted};
use crate::common::{Facing, InputError, Result, file};
use columns::part_of;

/// How far apart two stand-in bodies start: close enough for most real boxes to reach.
pub(super) const CLOSE_RANGE: i64 = 800;

/// The hit box tables of one script or more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    pub(crate) scripts: Vec<Move>,
    /// Each script of a dump that could not be read, and why.
    left_out: Vec<(String, InputError)>,
    warnings: Vec<String>,
}

/// Who faces an imported move. Both stand, and neither guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The stand-in body, at close range.
    StandIn,
    /// A body that every hit box reaches, wherever the box is.
    Dummy,
}

impl Rows {
    /// Reads a JSON dump or any part of one, or a grid as the editor or a spreadsheet gives it.
    ///
    /// # Errors
    /// The first cell that is wrong, with its row and column. If a dump has other scripts that are
    /// sound, the script with that cell is left out instead, and a warning says so.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        let decoded = file::decode(bytes)?;
        let mut rows = Self::default();
        match chat::find(&decoded) {
            Found::Json(json) => rows.read_dump(&dump::completed(&json))?,
            Found::Table(text) | Found::Other(text) => rows.read_grid(text)?,
            Found::Link(_) | Found::Xml(_) => {}
        }
        if rows.scripts.iter().all(|script| script.boxes.is_empty()) {
            let none = || InputError::Unreadable("there are no hit box rows in it".into());
            return Err(rows.left_out.into_iter().next().map_or_else(none, |(_, error)| error));
        }
        Ok(rows)
    }

    /// The scripts' names, in order.
    pub fn scripts(&self) -> Vec<&str> {
        self.scripts.iter().map(|script| script.name.as_str()).collect()
    }

    /// Sentences about what was not carried over as it was.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Only the script with this name. With no name, there must be only one.
    ///
    /// # Errors
    /// The names to choose from, or what is wrong with a script that was left out.
    pub fn only(&self, script: Option<&str>) -> Result<Self> {
        let mut names = self.scripts();
        names.extend(self.left_out.iter().map(|(name, _)| name.as_str()));
        let index = match script {
            Some(name) => position_of(name, &names),
            None => (names.len() == 1).then_some(0),
        };
        let Some(index) = index else {
            let problem = script.map_or("there are several".into(), |name| {
                format!("none is named {}", quoted(name))
            });
            let choices = one_line(&listed(self.scripts(), "or"));
            return Err(InputError::invalid("script", format!("{problem}; choose {choices}")));
        };
        let Some(script) = self.scripts.get(index) else {
            return Err(self.left_out[index - self.scripts.len()].1.clone());
        };
        Ok(Self {
            scripts: vec![script.clone()],
            warnings: self.warnings.clone(),
            ..Self::default()
        })
    }

    /// A scene that holds every script as a move, and in which the first that has rows is performed
    /// from tick 0.
    ///
    /// # Errors
    /// If that scene is past a limit.
    pub fn scene(&self, opponent: Opponent, armed: bool) -> Result<Scene> {
        let action = self.scripts.iter().position(|script| !script.boxes.is_empty()).unwrap_or(0);
        let mut attacker = Fighter::new("Attacker", 0, Facing::Right);
        attacker.armed = armed;
        let act =
            self.scripts.get(action).map(|script| NamedAct { tick: 0, name: script.name.clone() });
        attacker.named_acts = act.into_iter().collect();
        let dummy = opponent == Opponent::Dummy;
        let mut defender =
            Fighter::new(if dummy { "Dummy" } else { "Defender" }, CLOSE_RANGE, Facing::Left);
        defender.dummy = dummy;
        let note = "Rows carry no skeleton or animation, so positions are on a stand-in body that \
                    stands still. To count hits whatever the reach, make the defender a dummy.";
        let (moves, fighters) = (self.scripts.clone(), vec![attacker, defender]);
        let draft = Draft { note: note.into(), moves, fighters, ..Draft::default() };
        draft.checked()?.within_file_limit()
    }

    /// A scene's moves as rows, with a warning for each kind of thing that the table has no column
    /// for.
    pub fn of(scene: &Scene) -> Self {
        let boxes = || scene.moves.iter().flat_map(|action| &action.boxes);
        let is_lost = |bone: &String| !bone.is_empty() && part_of(bone).is_none();
        let losses = [
            (
                boxes().any(|own| own.shape.is_some()),
                "A shape of its own is written as the box around it.",
            ),
            (
                boxes().any(|own| is_lost(&own.bone) || is_lost(&own.second_bone)),
                "A bone that is not one of the table's body parts is left out.",
            ),
            (
                boxes().any(|own| own.flight.is_some()),
                "A free projectile is written as one that is tied to its owner.",
            ),
            (
                scene.moves.iter().any(|action| !action.poses.is_empty())
                    || !scene.attacks.is_empty(),
                "Rows hold no poses, move settings or attack table.",
            ),
        ];
        let flatten = |action: &Move| {
            Move::new(action.name.clone(), action.boxes.iter().map(boxed).collect())
        };
        let losses = losses.into_iter().filter(|(applies, _)| *applies);
        let warnings = losses.map(|(_, warning)| warning.into()).collect();
        Self { scripts: scene.moves.iter().map(flatten).collect(), warnings, ..Self::default() }
    }
}

/// With the box around its shape in place of the shape, as on a bone that has not turned.
fn boxed(hit_box: &HitBox) -> HitBox {
    let mut boxed = HitBox { second_bone: String::new(), ..hit_box.clone() };
    let solids = Posture::new(&Fighter::default(), Vector::default(), None).hit_box(&boxed);
    if let Some(bounds) = boxed.shape.take().and(Bounds::around(&solids)) {
        let (centre, half, most) = (bounds.centre(), bounds.half(), limits::LENGTH);
        (boxed.x, boxed.y) = (centre.x.clamp(-most, most), centre.y.clamp(-most, most));
        (boxed.half_width, boxed.half_height) = (half.x.clamp(1, most), half.y.clamp(1, most));
    }
    HitBox { second_bone: hit_box.second_bone.clone(), ..boxed }
}
