use serde::{Deserialize, Serialize};

use crate::common::file::is_default;
use crate::common::text::quoted;
use crate::common::{InputError, Result, check_length, limits};
use crate::maple::catalog::{Boxes, Figures, MonsterKind, catalog};
use crate::maple::geometry::{Facing, Point, Rect, Stance, Stored, check_coordinate};
use crate::maple::targeting::Body;

/// A monster placed in a scenario. It has either an `id` or its own `boxes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Monster {
    /// Shown in place of its kind's name.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Its kind.
    #[serde(rename = "monster", default, deserialize_with = "super::ids::monster")]
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<u32>,
    /// The id is one of the scenario's imported monsters, and not the catalogue's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub imported: bool,
    /// One of its kind's poses, in place of the idle one.
    #[serde(skip_serializing_if = "is_default")]
    pub pose: Option<String>,
    /// A frame of that pose, counted from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frame: u32,
    /// Its own boxes.
    #[serde(skip_serializing_if = "is_default")]
    pub boxes: Option<Boxes>,
    /// Whether a monster with its own boxes is undead.
    #[serde(skip_serializing_if = "is_default")]
    pub undead: Option<bool>,
    /// The x of its feet.
    pub x: i32,
    /// The y of its feet.
    pub y: i32,
    /// Left, unless it is set.
    #[serde(default = "left")]
    pub facing: Facing,
    /// The left and right x between which it walks, ends included.
    #[serde(skip_serializing_if = "is_default")]
    pub patrol: Option<[i32; 2]>,
    /// A patrol that has been switched off. It has no effect, and waits to be switched on again.
    #[serde(skip_serializing_if = "is_default")]
    pub paused_patrol: Option<[i32; 2]>,
    /// The left and right ends of the floor that it walks from, where several are under its feet.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) floor: Option<[Point; 2]>,
    /// It takes a minute or more to return, so a search among patrols does not count on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasional: bool,
    /// The id that an imported map gave it, which may mean another monster in the catalogue.
    #[serde(skip_serializing_if = "is_default")]
    pub spawn: Option<u32>,
    /// Its body is a guess: matched by id alone, or a stand-in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assumed: bool,
}

pub(super) fn check_floor(ends: Option<[Point; 2]>) -> Result<()> {
    ends.into_iter().flatten().try_for_each(Point::check)
}

fn left() -> Facing {
    Facing::Left
}

impl Monster {
    /// Of no kind, and facing left.
    pub(super) fn blank(x: i32, y: i32) -> Self {
        Self {
            name: None,
            id: None,
            imported: false,
            pose: None,
            frame: 0,
            boxes: None,
            undead: None,
            x,
            y,
            facing: left(),
            patrol: None,
            paused_patrol: None,
            floor: None,
            occasional: false,
            spawn: None,
            assumed: false,
        }
    }

    /// One of the catalogue's monsters, at rest and facing left, with its feet at `x`, `y`.
    pub fn new(id: u32, x: i32, y: i32) -> Self {
        Self { id: Some(id), ..Self::blank(x, y) }
    }

    /// A monster with boxes of its own, facing left, with its feet at `x`, `y`.
    pub fn custom(boxes: Boxes, x: i32, y: i32) -> Self {
        Self { boxes: Some(boxes), ..Self::blank(x, y) }
    }

    /// A plain box for a monster that has no figures. It is no game figure.
    pub(crate) fn stand_in() -> Self {
        Self::custom(vec![Rect::new(-25, -50, 25, 0)], 0, 0)
    }

    pub(crate) fn feet(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) fn stance(&self) -> Stance {
        Stance::new(self.x, self.y, self.facing)
    }

    pub(crate) fn standing(self, Stance { feet, facing, .. }: Stance) -> Self {
        Self { x: feet.x, y: feet.y, facing, ..self }
    }

    /// Becomes what `other` is, and stays where it stands.
    pub(crate) fn take_body_of(&mut self, other: &Self) {
        *self = Self {
            spawn: self.spawn,
            patrol: self.patrol,
            paused_patrol: self.paused_patrol,
            floor: self.floor,
            occasional: self.occasional,
            ..other.clone()
        }
        .standing(self.stance());
    }

    pub(crate) fn kind<'a>(&self, imported: &'a Figures) -> Option<&'a MonsterKind> {
        if self.imported { imported.monster(self.id?) } else { catalog().monster(self.id?) }
    }

    /// Whether it flies with a patrol, and so keeps to no floor and can be anywhere.
    pub(crate) fn roams(&self, imported: &Figures) -> bool {
        self.patrol.is_some() && self.kind(imported).is_some_and(|kind| kind.flying)
    }

    pub(crate) fn name<'a>(&'a self, imported: &'a Figures) -> &'a str {
        let given = self.name.as_deref().filter(|name| !name.trim().is_empty());
        given.or_else(|| Some(&self.kind(imported)?.name)).unwrap_or("Custom monster")
    }

    /// Its boxes, and whether it is undead.
    pub(crate) fn figures<'a>(
        &'a self,
        imported: &'a Figures,
    ) -> Result<(&'a [Rect<Stored>], bool)> {
        let (place, problem) = match (self.id, &self.boxes) {
            (Some(id), None) => return self.figures_of_kind(id, imported),
            (Some(_), Some(_)) => ("", "it has both monster and boxes; keep one"),
            (None, None) => {
                ("", "give either monster (a name or an id, such as 6 for Stump) or its own boxes")
            }
            (None, Some(_)) if self.pose.is_some() || self.frame != 0 || self.imported => (
                "boxes",
                "a monster with its own boxes has no pose, frame or imported; leave it out",
            ),
            (None, Some(boxes)) => return Ok((boxes, self.undead == Some(true))),
        };
        Err(InputError::invalid(place, problem))
    }

    fn figures_of_kind<'a>(
        &self,
        id: u32,
        imported: &'a Figures,
    ) -> Result<(&'a [Rect<Stored>], bool)> {
        let Some(kind) = self.kind(imported) else {
            let advice = if self.imported {
                " under imported.monsters"
            } else {
                "; use one from the catalogue, such as 6 for Stump, or give boxes"
            };
            let problem = format!("no monster has the id {id}{advice}");
            return Err(InputError::invalid("monster", problem));
        };
        if self.undead.is_some_and(|undead| undead != kind.undead) {
            let problem = "the monster's id settles whether it is undead; leave this out, or give \
                           boxes in place of the id";
            return Err(InputError::invalid("undead", problem));
        }
        let (pose, frames) = kind.pose(self.pose.as_deref())?;
        let Some(boxes) = frames.get(self.frame as usize) else {
            let pose = quoted(pose);
            let last = frames.len() - 1;
            let frame = self.frame;
            let problem = format!("the pose {pose} has frames 0 to {last}, so {frame} is not one");
            return Err(InputError::invalid("frame", problem));
        };
        Ok((boxes, kind.undead))
    }

    /// Checks it, and gives it as the engine sees it.
    pub(super) fn body(&self, imported: &Figures) -> Result<Body> {
        self.feet().check()?;
        for (place, patrol) in [("patrol", self.patrol), ("paused_patrol", self.paused_patrol)] {
            let Some([left, right]) = patrol else { continue };
            [left, right].into_iter().try_for_each(|x| check_coordinate(place, x))?;
            if left > right {
                let problem = format!("its left end, {left}, is past its right end, {right}");
                return Err(InputError::invalid(place, problem));
            }
        }
        check_floor(self.floor).map_err(|error| error.under("floor"))?;
        check_length("name", self.name.as_deref().unwrap_or(""), limits::NAME_CHARS)?;
        let (boxes, undead) = self.figures(imported)?;
        MonsterKind::check_boxes("boxes", boxes)?;
        let boxes = boxes.iter().map(|area| self.stance().rect_on_map(area.ahead())).collect();
        Ok(Body { feet: self.feet(), boxes, undead })
    }

    pub(super) fn tidy(&mut self, imported: &Figures) -> Result<()> {
        self.undead = self.undead.filter(|&undead| undead && self.boxes.is_some());
        if let Some((kind, typed)) = self.kind(imported).zip(self.pose.as_mut()) {
            *typed = kind.pose(Some(typed))?.0.clone();
        }
        Ok(())
    }
}
