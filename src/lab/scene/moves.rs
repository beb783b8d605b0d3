//! A move: its poses and hit boxes over frames, and how it searches.

use super::fields::{FRAMES, Read, SIZES, check_rising, look_up, unless};
use super::{Fighter, HitBox, Kind, Pose, STAGE, Scene, Span, UNKNOWN_PART};
use crate::json::{Field, Json};
use crate::lab::limits;
use crate::text::{one_line, same_keyword};

/// How far a ray goes if its move does not say.
const USUAL_RANGE: i64 = 20_000;
const SPEEDS: std::ops::RangeInclusive<i64> = 10..=1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Search {
    Static,
    Swept,
    Hitscan,
}

impl Search {
    pub(crate) const ALL: [Self; 3] = [Self::Static, Self::Swept, Self::Hitscan];

    pub(crate) fn keyword(self) -> &'static str {
        ["static", "swept", "hitscan"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Move {
    pub name: String,
    /// It lasts at least until its last box ends.
    pub frames: i64,
    /// Percent.
    pub speed: i64,
    pub search: Search,
    pub range: i64,
    pub wall_check: bool,
    pub hit_once: bool,
    /// How many things one swing can strike.
    pub targets: Option<i64>,
    /// Keyframes by bone.
    pub poses: Vec<(String, Vec<(i64, Pose)>)>,
    pub boxes: Vec<HitBox>,
}

fn keyframes(list: &Field) -> Read<Vec<(i64, Pose)>> {
    let keys = list.each(limits::KEYS, "keyframes", |key| {
        key.keys("frame x y angle size")?;
        Ok((key.get("frame").whole(FRAMES)?, Pose::read(key)?))
    })?;
    check_rising(list, "frame", &keys.iter().map(|(frame, _)| *frame).collect::<Vec<_>>())?;
    Ok(keys)
}

impl Move {
    pub(crate) fn new(name: String, boxes: Vec<HitBox>) -> Self {
        Self {
            name,
            frames: 0,
            speed: 100,
            search: Search::Static,
            range: USUAL_RANGE,
            wall_check: false,
            hit_once: true,
            targets: None,
            poses: Vec::new(),
            boxes,
        }
    }

    /// The first tick, counted from the move's start, that has reached `frame`.
    fn tick_of(&self, frame: i64) -> i64 {
        (frame * 100 + self.speed - 1) / self.speed
    }

    /// When a box is live, counted from the move's start. One that speed would skip gets a tick.
    pub(crate) fn live(&self, hit_box: &HitBox) -> Option<Span> {
        let from = self.tick_of(hit_box.start);
        (hit_box.start < hit_box.end).then(|| Span { from, until: self.tick_of(hit_box.end).max(from + 1) })
    }

    /// From the first box that can strike until the last ends. Startup is before this, and recovery after.
    pub(crate) fn active(&self) -> Option<Span> {
        let spans = self.boxes.iter().filter(|hit_box| hit_box.kind != Kind::Proximity).filter_map(|hit_box| self.live(hit_box));
        spans.reduce(|a, b| Span { from: a.from.min(b.from), until: a.until.max(b.until) })
    }

    pub(crate) fn ticks(&self) -> i64 {
        let last_key = self.poses.iter().filter_map(|(_, keys)| Some(keys.last()?.0)).max().filter(|_| self.frames == 0);
        let ends = self.boxes.iter().filter_map(|hit_box| Some(self.live(hit_box)?.until));
        ends.fold(self.tick_of(last_key.unwrap_or(self.frames)), i64::max)
    }

    /// Refuses a bone that `fighter`, who performs this move, does not have.
    pub(super) fn check_bones(&self, index: usize, fighter: &Fighter) -> Read<()> {
        let (bones, kind) = (fighter.body.bone_names(), format!("bone of {}", one_line(&fighter.name)));
        for (name, _) in &self.poses {
            look_up(&format!("moves[{index}].poses"), &kind, name, &bones)?;
        }
        for (number, hit_box) in self.boxes.iter().enumerate() {
            for (key, name) in [("bone", &hit_box.bone), ("second_bone", &hit_box.second_bone)] {
                if !(name.is_empty() || same_keyword(name, STAGE) || name.starts_with(UNKNOWN_PART)) {
                    look_up(&format!("moves[{index}].boxes[{number}].{key}"), &kind, name, &bones)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn read(field: &Field, scene: &Scene) -> Read<Self> {
        field.keys("name frames speed search range wall_check hit_once targets poses boxes")?;
        Ok(Self {
            name: field.get("name").own_name()?,
            frames: field.get("frames").whole_or(FRAMES, 0)?,
            speed: field.get("speed").whole_or(SPEEDS, 100)?,
            search: field.get("search").keyword_or(&Search::ALL, Search::keyword, Search::Static)?,
            range: field.get("range").whole_or(SIZES, USUAL_RANGE)?,
            wall_check: field.get("wall_check").flag()?,
            hit_once: field.get("hit_once").flag_or(true)?,
            targets: field.get("targets").whole_if_given(1..=127)?,
            poses: field.get("poses").named(keyframes)?,
            boxes: field.get("boxes").each(limits::HIT_BOXES, "hit boxes", |hit_box| HitBox::read(hit_box, scene))?,
        })
    }

    pub(super) fn json(&self) -> Json<'_> {
        let key = |&(frame, pose): &(i64, Pose)| Json::object([vec![("frame", frame.into())], pose.members()].concat());
        Json::object(vec![
            ("name", (&self.name).into()),
            ("frames", unless(self.frames, 0)),
            ("speed", unless(self.speed, 100)),
            ("search", self.search.keyword().into()),
            ("range", unless(self.range, USUAL_RANGE)),
            ("wall_check", Json::flag(self.wall_check)),
            ("hit_once", (!self.hit_once).then_some(Json::Bool(false)).into()),
            ("targets", self.targets.into()),
            ("poses", Json::named(self.poses.iter().map(|(bone, keys)| (bone, Json::List(keys.iter().map(key).collect()))))),
            ("boxes", Json::list(self.boxes.iter().map(HitBox::json))),
        ])
    }
}
