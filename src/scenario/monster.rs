use crate::catalog::{Figures, MonsterKind, catalog};
use crate::geometry::{Facing, Point, Rect, Stance, Stored};
use crate::targeting::Body;
use crate::{InputError, limits};

/// A monster placed in a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    pub body: MonsterBody,
    /// Shown in place of its kind's name.
    pub name: Option<String>,
    pub stance: Stance,
    /// The id that an imported map gave it, which may mean another monster in the catalogue.
    pub spawn: Option<u32>,
    /// Its body is a guess: matched by id alone, or a stand-in.
    pub assumed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MonsterBody {
    Known { id: u32, imported: bool, pose: Option<String>, frame: u32 },
    Custom { boxes: Vec<Rect<Stored>>, undead: bool },
}

impl MonsterBody {
    pub(crate) fn known(id: u32, imported: bool) -> Self {
        Self::Known { id, imported, pose: None, frame: 0 }
    }

    /// A plain box for a monster that has no figures. It is no game figure.
    pub(crate) fn stand_in() -> Self {
        Self::Custom { boxes: vec![Rect::new(-25, -50, 25, 0)], undead: false }
    }

    pub(crate) fn imported_id(&self) -> Option<u32> {
        if let Self::Known { id, imported: true, .. } = *self { Some(id) } else { None }
    }

    pub(crate) fn kind<'a>(&self, imported: &'a Figures) -> Option<&'a MonsterKind> {
        match *self {
            Self::Known { id, imported: true, .. } => imported.monster(id),
            Self::Known { id, .. } => catalog().figures.monster(id),
            Self::Custom { .. } => None,
        }
    }

    /// Its boxes, and whether it is undead.
    pub(crate) fn figures<'a>(&'a self, imported: &'a Figures) -> Result<(&'a [Rect<Stored>], bool), InputError> {
        match self {
            Self::Custom { boxes, undead } => Ok((boxes, *undead)),
            Self::Known { id, pose, frame, .. } => {
                let kind = self.kind(imported).ok_or_else(|| match self.imported_id() {
                    Some(_) => InputError::invalid("monster", format!("no monster has the id {id} under imported.monsters")),
                    None => InputError::invalid(
                        "monster",
                        format!("no monster has the id {id}; use one from the catalogue, such as 6 for Stump, or give boxes"),
                    ),
                })?;
                let (pose, frames) = kind.pose(pose.as_deref())?;
                let wrong_frame = || {
                    InputError::invalid(
                        "frame",
                        format!(
                            "the pose {} has frames 0 to {}, so {frame} is not one",
                            crate::text::quoted(pose),
                            frames.len() - 1
                        ),
                    )
                };
                Ok((frames.get(*frame as usize).ok_or_else(wrong_frame)?, kind.undead))
            }
        }
    }
}

impl Monster {
    pub(crate) fn new(body: MonsterBody, feet: Point) -> Self {
        Self { body, name: None, stance: Stance { feet, facing: Facing::Left }, spawn: None, assumed: false }
    }

    pub(crate) fn name<'a>(&'a self, imported: &'a Figures) -> &'a str {
        let given = self.name.as_deref().filter(|name| !name.trim().is_empty());
        given.or_else(|| Some(&self.body.kind(imported)?.name)).unwrap_or("Custom monster")
    }

    pub(super) fn place(&self, imported: &Figures) -> Result<Body, InputError> {
        super::check::position(self.stance.feet)?;
        super::check::length("name", self.name.as_deref().unwrap_or(""), limits::NAME_CHARS)?;
        let (boxes, undead) = self.body.figures(imported)?;
        super::check::boxes(boxes)?;
        Ok(Body { feet: self.stance.feet, boxes: boxes.iter().map(|area| self.stance.place(area.ahead())).collect(), undead })
    }
}
