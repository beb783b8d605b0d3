//! The one gate between a scenario and the engine. Files, links, imports and edits all pass it.

use super::{AttackChoice, Loadout, Scenario};
use crate::geometry::{Point, Rect};
use crate::targeting::{Piece, PieceKind, Scene, Terrain, World};
use crate::{InputError, limits};

type Checked = Result<(), InputError>;

impl Scenario {
    /// Checks the scenario and looks up its figures.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn scene(&self) -> Result<Scene, InputError> {
        length("title", &self.title, limits::NAME_CHARS)?;
        length("note", &self.note, limits::NOTE_CHARS)?;
        position(self.player.feet).map_err(|error| error.under("player"))?;
        let attack = self.checked_loadout(&self.attack).map_err(|error| error.under("attack"))?.attack();
        each("compare", &self.compare, limits::COMPARED, "compared attacks", |attack| self.checked_loadout(attack).map(drop))?;
        let bodies = each("monsters", &self.monsters, limits::MONSTERS, "monsters", |monster| monster.place(&self.imported))?;
        each("terrain", &self.terrain, limits::TERRAIN, "pieces of terrain", |&item| piece(item))?;
        each("drops", &self.drops, limits::DROPS, "drops", |&drop| position(drop))?;
        each("labels", &self.labels, limits::ANNOTATIONS, "labels", |label| {
            position(label.at).and(length("text", &label.text, limits::NAME_CHARS))
        })?;
        each("rulers", &self.rulers, limits::ANNOTATIONS, "rulers", |ruler| ends(ruler.from, ruler.to))?;
        self.view.map_or(Ok(()), area).map_err(|error| error.under("view"))?;
        let world = World { bodies, terrain: Terrain { pieces: self.terrain.clone() }, drops: self.drops.clone() };
        Ok(Scene { reading: self.reading, player: self.player, attack, world })
    }

    pub(crate) fn loadout(&self) -> Result<Loadout<'_>, InputError> {
        self.attack.loadout(&self.imported).map_err(|error| error.under("attack"))
    }

    fn checked_loadout<'a>(&'a self, attack: &'a AttackChoice) -> Result<Loadout<'a>, InputError> {
        attack.spelt_right(&self.imported)?;
        attack.loadout(&self.imported)
    }
}

fn each<T, U>(
    place: &str,
    items: &[T],
    limit: usize,
    unit: &'static str,
    check: impl Fn(&T) -> Result<U, InputError>,
) -> Result<Vec<U>, InputError> {
    InputError::check_limit(place, items.len(), limit, unit)?;
    let mut checked = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        checked.push(check(item).map_err(|error| error.under(&format!("{place}[{index}]")))?);
    }
    Ok(checked)
}

pub(super) fn length(place: &str, text: &str, limit: usize) -> Checked {
    InputError::check_limit(place, text.chars().count(), limit, "characters")
}

fn coordinate(place: &str, value: i32) -> Checked {
    InputError::check_limit(place, value.unsigned_abs() as usize, limits::COORDINATE as usize, "px from zero")
}

pub(super) fn position(point: Point) -> Checked {
    coordinate("x", point.x)?;
    coordinate("y", point.y)
}

fn ends(from: Point, to: Point) -> Checked {
    position(from).map_err(|error| error.under("from"))?;
    position(to).map_err(|error| error.under("to"))
}

fn area<S: Copy>(area: Rect<S>) -> Checked {
    area.edges().into_iter().try_for_each(|edge| coordinate("", edge))?;
    if area.is_empty() {
        Err(InputError::invalid("", format!("the box {area} is empty; left must be less than right, and top less than bottom")))
    } else {
        Ok(())
    }
}

pub(super) fn boxes<S: Copy>(boxes: &[Rect<S>]) -> Checked {
    if boxes.is_empty() {
        return Err(InputError::invalid("boxes", "give at least one box, such as [[-20, -50, 20, 0]]"));
    }
    each("boxes", boxes, limits::BOXES, "boxes", |&item| area(item)).map(drop)
}

fn piece(Piece { kind, from, to, group }: Piece) -> Checked {
    ends(from, to)?;
    let (place, problem) = match kind {
        _ if from == to => ("", "it has no length; from and to must differ"),
        PieceKind::Wall if from.x != to.x => {
            ("", "a wall must be vertical; give both ends the same x, or use a platform for a slope")
        }
        PieceKind::Platform if from.x == to.x => ("", "a platform cannot be vertical; give its ends different x, or use a wall"),
        PieceKind::Wall | PieceKind::Platform if group != 0 => {
            ("group", "only a foothold has a group; leave it out, or use a foothold")
        }
        _ => return Ok(()),
    };
    Err(InputError::invalid(place, problem))
}
