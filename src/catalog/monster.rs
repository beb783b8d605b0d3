use crate::geometry::{Rect, Stored};
use crate::json::{Field, Json, choose};
use crate::{InputError, limits};

/// The boxes of one frame.
pub(crate) type Frame = Vec<Rect<Stored>>;
/// Each pose's frames.
pub(crate) type Poses = Vec<(String, Vec<Frame>)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MonsterKind {
    pub id: u32,
    pub name: String,
    pub level: u32,
    pub undead: bool,
    pub boss: bool,
    pub flying: bool,
    /// The idle box was read from the first beta, and not from a release export.
    pub from_beta: bool,
    /// The monster whose poses this one borrows.
    pub body_of: Option<u32>,
    pub idle: String,
    pub poses: Poses,
}

impl MonsterKind {
    pub(crate) const MOST_FRAMES: usize = 200;

    pub(crate) fn read(field: &Field) -> Result<Self, InputError> {
        field.keys("id name level undead boss flying basis body_of idle poses")?;
        let frame = |frame: &Field| at_least_one(frame, frame.each(limits::BOXES, "boxes", |area| area.rect())?, "box");
        let poses =
            field.get("poses").named(|pose| at_least_one(pose, pose.each(Self::MOST_FRAMES, "frames", frame)?, "frame"))?;
        let body_of = field.get("body_of").optional(Field::number)?;
        if poses.is_empty() == body_of.is_none() {
            return Err(field.wrong("give either poses or body_of"));
        }
        let idle = match body_of {
            Some(_) => String::new(),
            None => {
                let names: Vec<_> = poses.iter().map(|(name, _)| name.as_str()).collect();
                let typed = field.get("idle").text()?;
                names[choose("", &typed, &names).map_err(|_| field.get("idle").wrong("name one of its poses"))?].into()
            }
        };
        Ok(Self {
            id: field.get("id").number()?,
            name: field.get("name").name()?,
            level: field.get("level").optional(Field::number)?.unwrap_or(0),
            undead: field.get("undead").flag()?,
            boss: field.get("boss").flag()?,
            flying: field.get("flying").flag()?,
            from_beta: field
                .get("basis")
                .optional(|basis| basis.keyword(&[false, true], |beta| if beta { "cot1" } else { "release" }))?
                .unwrap_or(false),
            body_of,
            idle,
            poses,
        })
    }

    /// With its poses in full, whether or not they are borrowed.
    pub(crate) fn json(&self) -> Json<'_> {
        let frames = |frames: &Vec<Frame>| Json::list(frames.iter().map(|frame| Json::list(frame.iter().copied())));
        Json::object(vec![
            ("id", self.id.into()),
            ("name", (&self.name).into()),
            ("level", self.level.into()),
            ("undead", Json::flag(self.undead)),
            ("boss", Json::flag(self.boss)),
            ("flying", Json::flag(self.flying)),
            ("basis", self.from_beta.then_some("cot1").into()),
            ("idle", (&self.idle).into()),
            ("poses", Json::object(self.poses.iter().map(|(pose, list)| (pose.as_str(), frames(list))).collect())),
        ])
    }

    pub(crate) fn pose_names(&self) -> Vec<&str> {
        self.poses.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The name and frames of a typed pose, or of the idle one.
    pub(crate) fn pose(&self, typed: Option<&str>) -> Result<&(String, Vec<Frame>), InputError> {
        Ok(&self.poses[choose("pose", typed.unwrap_or(&self.idle), &self.pose_names())?])
    }

    pub(crate) fn idle_boxes(&self) -> &[Rect<Stored>] {
        self.pose(None).ok().and_then(|(_, frames)| frames.first()).map_or(&[], Vec::as_slice)
    }

    /// The game's own test dummies, which players never meet.
    pub(crate) fn is_test(&self) -> bool {
        self.name.starts_with("Test(")
    }
}

fn at_least_one<T>(field: &Field, items: Vec<T>, noun: &str) -> Result<Vec<T>, InputError> {
    if items.is_empty() { Err(field.wrong(format!("give at least one {noun}"))) } else { Ok(items) }
}
