//! The values of a scenario that the sandbox's text boxes show.

use crate::common::limits::{self, COORDINATE, MONSTERS};
use crate::common::text::shortened;
use crate::common::{InputError, Result};
use crate::interaction::number_in;
use crate::maple::Scenario;
use crate::maple::catalog::Boxes;
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::{Item, Monster};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    Note,

    /// Of an item, or of one end of a line.
    Position(Item, usize, Axis),
    /// How far to move the selection. It always reads 0.
    MoveBy(Axis),
    Monster(usize, MonsterField),
    LabelText(usize),

    Caption,
    FootholdGroup(usize),

    /// How many of the monsters with a patrol exist at once.
    Alive,

    /// The map pixels that the backdrop spans.
    BackdropWidth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    X,
    Y,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterField {
    Arrival,
    Name,
    /// 0 is the left end, and 1 the right.
    PatrolEnd(usize),
    /// One of its own boxes, and 0 to 3 for the left, top, right or bottom.
    Edge(usize, usize),
}

fn point_of(scenario: &Scenario, item: Item, end: usize) -> Option<Point> {
    item.ends(scenario).map(|ends| ends[end]).or(item.position(scenario))
}

pub(super) fn gone() -> InputError {
    InputError::because("the scene no longer has this")
}

impl Field {
    pub(super) fn read(self, scenario: &Scenario) -> Option<String> {
        Some(match self {
            Self::Title => scenario.title.clone(),
            Self::Note => scenario.note.clone(),

            Self::Position(item, end, Axis::X) => point_of(scenario, item, end)?.x.to_string(),
            Self::Position(item, end, Axis::Y) => point_of(scenario, item, end)?.y.to_string(),
            Self::MoveBy(_) => "0".into(),
            Self::Monster(index, field) => field.read(scenario, index)?,
            Self::LabelText(index) => scenario.labels.get(index)?.text.clone(),

            Self::Caption => scenario.caption().into(),
            Self::FootholdGroup(index) => scenario.terrain.get(index)?.group.to_string(),

            Self::Alive => scenario.alive.map_or(String::new(), |alive| alive.to_string()),
            Self::BackdropWidth => scenario.backdrop.as_ref()?.area.width().to_string(),
        })
    }

    pub(super) fn write(
        self,
        scenario: &mut Scenario,
        selection: &mut Vec<Item>,
        text: &str,
    ) -> Result<()> {
        let coordinate = || number_in(text, -COORDINATE..=COORDINATE);
        match self {
            Self::Title => scenario.title = text.into(),
            Self::Note => scenario.note = text.into(),

            Self::Position(item, end, axis) => {
                let mut to = point_of(scenario, item, end).ok_or_else(gone)?;
                *(if axis == Axis::X { &mut to.x } else { &mut to.y }) = coordinate()?;
                scenario.set_point(item, end, to);
            }
            Self::MoveBy(Axis::X) => scenario.shift(selection, coordinate()?, 0),
            Self::MoveBy(Axis::Y) => scenario.shift(selection, 0, coordinate()?),
            Self::Monster(index, field) => field.write(scenario, selection, index, text)?,
            Self::LabelText(index) => {
                scenario.labels.get_mut(index).ok_or_else(gone)?.text = text.into()
            }

            Self::Caption => {
                scenario.slides.get_mut(scenario.slide).ok_or_else(gone)?.caption = text.into()
            }
            Self::FootholdGroup(index) => {
                scenario.terrain.get_mut(index).ok_or_else(gone)?.group =
                    number_in(text, 0..=i32::MAX)? as u32;
            }
            Self::BackdropWidth => {
                let backdrop = scenario.backdrop.as_mut().ok_or_else(gone)?;
                let width = number_in(text, 50..=20_000)?;
                let factor = f64::from(width) / f64::from(backdrop.area.width());
                backdrop.scale(scenario.player.feet, factor);
                backdrop.area.right = backdrop.area.left + width;
            }
            Self::Alive if text.trim().is_empty() => scenario.alive = None,
            Self::Alive => scenario.alive = Some(number_in(text, 0..=MONSTERS as i32)? as u32),
        }
        Ok(())
    }
}

impl MonsterField {
    fn read(self, scenario: &Scenario, index: usize) -> Option<String> {
        let monster = scenario.monsters.get(index)?;
        Some(match self {
            Self::Arrival => (index + 1).to_string(),

            Self::Name => monster.name.clone()?,

            Self::PatrolEnd(end) => monster.patrol?[end].to_string(),
            Self::Edge(number, edge) => {
                monster.boxes.as_ref()?.get(number)?.edges()[edge].to_string()
            }
        })
    }

    fn write(
        self,
        scenario: &mut Scenario,
        selection: &mut Vec<Item>,
        index: usize,
        text: &str,
    ) -> Result<()> {
        let monster = scenario.monsters.get_mut(index).ok_or_else(gone)?;
        match self {
            Self::Arrival => {
                *selection =
                    scenario.reorder(index, number_in(text, 1..=MONSTERS as i32)? as usize - 1);
            }

            Self::Name => monster.name = Some(text.into()),

            Self::PatrolEnd(end) => {
                monster.patrol.as_mut().ok_or_else(gone)?[end] =
                    number_in(text, -COORDINATE..=COORDINATE)?
            }
            Self::Edge(number, edge) => {
                let area = own_boxes(scenario, index)
                    .and_then(|boxes| boxes.get_mut(number))
                    .ok_or_else(gone)?;
                let mut edges = area.edges();
                edges[edge] = number_in(text, -COORDINATE..=COORDINATE)?;
                *area = Rect::from_edges(edges);
            }
        }
        Ok(())
    }
}

/// A monster's boxes, which are first made its own if they were its kind's.
pub(super) fn own_boxes(scenario: &mut Scenario, index: usize) -> Option<&mut Boxes> {
    let monster = scenario.monsters.get_mut(index)?;
    let (boxes, undead) = monster.figures(&scenario.imported).ok()?;
    let edited = |name| shortened(&format!("{name} (edited)"), limits::NAME_CHARS);
    let name =
        monster.name.clone().or(monster.kind(&scenario.imported).map(|kind| edited(&kind.name)));
    let custom =
        Monster { name, undead: undead.then_some(true), ..Monster::custom(boxes.to_vec(), 0, 0) };
    monster.take_body_of(&custom);
    monster.boxes.as_mut()
}
