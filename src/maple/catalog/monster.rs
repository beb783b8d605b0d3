use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::file::is_default;
use crate::common::file::named::{self, Named};
use crate::common::{InputError, Result, check_each, check_length, choose, limits};
use crate::maple::geometry::{Rect, Stored};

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

/// A kind of monster, such as Stump.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    /// The game's id for it.
    pub id: u32,
    /// Several kinds can have one name.
    pub name: String,
    /// 0 if it is not known.
    #[serde(default)]
    pub level: u32,
    /// Heal targets only the undead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undead: bool,
    /// The game marks it as a boss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: bool,
    /// It has no standing pose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flying: bool,
    /// It had an attack of its own in the first beta, or borrows the body of one that had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: bool,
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
}
