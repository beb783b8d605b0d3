use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::file::is_default;
use crate::common::file::named::{self, Named};
use crate::common::{InputError, Result, check_each, check_length, check_range, choose, limits};
use crate::maple::geometry::{Point, Rect, Stored};

/// The boxes of one frame of a monster's animation.
pub type Boxes = Vec<Rect<Stored>>;

/// Where a monster's idle box was read.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// An export of the release.
    #[default]
    Release,
    /// The first beta.
    Cot1,
}

/// Where one of a monster's own attacks can hit the player, from the monster's feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenArea", into = "WrittenArea")]
pub enum AttackArea {
    /// Everything in a box.
    Box {
        /// The box, for a monster that faces left.
        area: Rect<Stored>,
    },
    /// A wedge that opens ahead of a point, by a quarter of the distance both up and down.
    Wedge {
        /// Its tip, for a monster that faces left.
        from: Point<Stored>,
        /// Pixels from its tip to its far end.
        range: i32,
    },
}

/// An attack's area as files write it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenArea {
    #[serde(rename = "box", skip_serializing_if = "is_default")]
    area: Option<Rect<Stored>>,
    #[serde(skip_serializing_if = "is_default")]
    from: Option<Point<Stored>>,
    #[serde(skip_serializing_if = "is_default")]
    range: Option<i32>,
}

impl TryFrom<WrittenArea> for AttackArea {
    type Error = &'static str;

    fn try_from(written: WrittenArea) -> Result<Self, Self::Error> {
        match (written.area, written.from, written.range) {
            (Some(area), None, None) => Ok(Self::Box { area }),
            (None, Some(from), Some(range)) => Ok(Self::Wedge { from, range }),
            _ => Err("give either a box, or both from and range"),
        }
    }
}

impl From<AttackArea> for WrittenArea {
    fn from(area: AttackArea) -> Self {
        match area {
            AttackArea::Box { area } => Self { area: Some(area), ..Self::default() },
            AttackArea::Wedge { from, range } => {
                Self { area: None, from: Some(from), range: Some(range) }
            }
        }
    }
}

impl AttackArea {
    /// The corners of its outline, for a monster that faces left.
    pub fn corners(self) -> Vec<Point<Stored>> {
        match self {
            Self::Box { area: Rect { left, top, right, bottom, .. } } => {
                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                corners.map(|(x, y)| Point::new(x, y)).into()
            }
            Self::Wedge { from, range } => {
                vec![from, from.moved(-range, -range / 4), from.moved(-range, range / 4)]
            }
        }
    }

    /// The smallest box around it.
    pub fn bounds(self) -> Rect<Stored> {
        let corners = self.corners().into_iter().map(|at| Rect::spanning(at, at));
        Rect::around(corners).expect("it has corners")
    }

    fn check(&self) -> Result<()> {
        match *self {
            Self::Box { area } => area.check(),
            Self::Wedge { from, range } => {
                from.check().and(check_range("range", range.into(), 1..=limits::RANGE.into()))
            }
        }
    }
}

/// A kind of monster, such as Stump.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    /// The game's id for it.
    pub id: u32,
    /// Several kinds can have one name.
    pub name: String,
    /// The last part of its page's address, which never changes. It is empty if it has no page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub page: String,
    /// 0 if it is not known.
    #[serde(default)]
    pub level: u32,
    /// Its hit points, or 0 if they are not known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: u32,
    /// The experience for killing it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exp: u32,
    /// The id of the ordinary monster that this one copies, for an event or a quest.
    #[serde(skip_serializing_if = "is_default")]
    pub copy_of: Option<u32>,
    /// Heal targets only the undead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undead: bool,
    /// The game marks it as a boss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: bool,
    /// It has no standing pose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flying: bool,
    /// It has an attack of its own, besides its touch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: bool,
    /// Where those attacks hit, as far as the first beta shows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_areas: Vec<AttackArea>,
    /// Where its idle box was read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub basis: Basis,
    /// The monster whose poses this one borrows, until the catalogue has been read.
    #[serde(default, skip_serializing)]
    pub(crate) body_of: Option<u32>,
    /// The pose that it rests in.
    #[serde(default)]
    pub idle: String,
    /// Each pose's name and frames.
    #[serde(default, with = "named")]
    pub poses: Named<Vec<Boxes>>,
}

impl MonsterKind {
    pub(crate) const MOST_FRAMES: usize = 200;

    pub(super) fn check(&self) -> Result<()> {
        if self.body_of.is_some() {
            let problem = "only the catalogue can borrow poses; give them in full";
            return Err(InputError::invalid("body_of", problem));
        }
        check_length("name", &self.name, limits::NAME_CHARS)?;
        check_each(
            "attack_areas",
            &self.attack_areas,
            (limits::BOXES, "areas"),
            AttackArea::check,
        )?;
        named::check_names(&self.pose_names()).map_err(|error| error.under("poses"))?;
        for (pose, frames) in &self.poses {
            let place = format!("poses.{pose}");
            if frames.is_empty() {
                return Err(InputError::invalid(place, "give at least one frame"));
            }
            check_each(&place, frames, (Self::MOST_FRAMES, "frames"), |boxes| {
                Self::check_boxes("", boxes)
            })?;
        }
        self.pose(None).map_err(|_| InputError::invalid("idle", "name one of its poses"))?;
        Ok(())
    }

    pub(crate) fn check_boxes(place: &str, boxes: &[Rect<Stored>]) -> Result<()> {
        if boxes.is_empty() {
            let problem = "give at least one box, such as [[-20, -50, 20, 0]]";
            return Err(InputError::invalid(place, problem));
        }
        check_each(place, boxes, (limits::BOXES, "boxes"), |area| area.check())?;
        Ok(())
    }

    /// The names that a scenario's `pose` may have.
    pub fn pose_names(&self) -> Vec<&str> {
        self.poses.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The name and frames of a typed pose, or of the idle one.
    pub(crate) fn pose(&self, typed: Option<&str>) -> Result<&(String, Vec<Boxes>)> {
        let index = choose(typed.unwrap_or(&self.idle), &self.pose_names());
        Ok(&self.poses[index.map_err(|error| error.under("pose"))?])
    }

    /// The first frame of the pose that it rests in.
    pub fn idle_boxes(&self) -> &[Rect<Stored>] {
        self.pose(None).ok().and_then(|(_, frames)| frames.first()).map_or(&[], Vec::as_slice)
    }

    /// Whether it has a jumping pose.
    pub fn jumps(&self) -> bool {
        self.pose_names().contains(&"jump")
    }

    /// Whether it is one of the game's own test dummies, which players never meet.
    pub fn is_test(&self) -> bool {
        self.name.starts_with("Test(")
    }

    /// Whether it is neither a test dummy nor a copy made for an event.
    pub fn is_ordinary(&self) -> bool {
        !self.is_test() && self.copy_of.is_none()
    }

    /// The address of the page that describes one of the catalogue's monsters, from the site's top.
    pub(crate) fn path(&self) -> Option<String> {
        let original = self.copy_of.and_then(|id| super::catalog().monster(id)).unwrap_or(self);
        (!original.page.is_empty()).then(|| format!("monsters/{}/", original.page))
    }
}
