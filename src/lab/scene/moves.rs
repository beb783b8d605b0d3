//! A move: its poses and hit boxes over frames, and how it searches.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::check::*;
use super::stretch::Stretches;
use super::{Fighter, HitBox, Kind, Pose, STAGE, Span, UNKNOWN_PART, When};
use crate::common::file::named::{self, Named};
use crate::common::file::{is, is_default, is_on, number};
use crate::common::text::{one_line, same_keyword};
use crate::common::{Result, check_each, check_range};
use crate::lab::geometry::share;
use crate::lab::limits;

/// How far a ray goes if its move does not say.
const USUAL_RANGE: i64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Search {
    Static,
    Swept,
    Hitscan,
}

/// One bone's pose at one frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keyframe {
    pub frame: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) x: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) y: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) angle: i64,
    #[serde(default = "number::<100>", skip_serializing_if = "is::<100>")]
    pub(super) size: i64,
}

impl Keyframe {
    pub fn pose(self) -> Pose {
        Pose { x: self.x, y: self.y, angle: self.angle, size: self.size }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Move {
    pub name: String,
    /// 0 if it is not given. It lasts at least until its last striking box ends.
    #[serde(skip_serializing_if = "is_default")]
    pub frames: i64,
    /// Percent.
    #[serde(skip_serializing_if = "is::<100>")]
    pub speed: i64,
    pub search: Search,
    #[serde(skip_serializing_if = "is::<USUAL_RANGE>")]
    pub range: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub wall_check: bool,
    #[serde(skip_serializing_if = "is_on")]
    pub hit_once: bool,
    /// How many things one swing can strike.
    #[serde(skip_serializing_if = "is_default")]
    pub targets: Option<i64>,
    /// The frames for which its performer dodges.
    #[serde(skip_serializing_if = "is_default")]
    pub dodge: When,
    /// How far ahead it takes its performer, by the end of its active frames.
    #[serde(skip_serializing_if = "is_default")]
    pub travel: i64,
    /// Keyframes by bone.
    #[serde(with = "named", skip_serializing_if = "is_default")]
    pub poses: Named<Vec<Keyframe>>,
    #[serde(skip_serializing_if = "is_default")]
    pub boxes: Vec<HitBox>,
    #[serde(skip)]
    pub(crate) stretches: Stretches,
}

impl Default for Move {
    fn default() -> Self {
        Self {
            name: String::new(),
            frames: 0,
            speed: 100,
            search: Search::Static,
            range: USUAL_RANGE,
            wall_check: false,
            hit_once: true,
            targets: None,
            dodge: When::default(),
            travel: 0,
            poses: Vec::new(),
            boxes: Vec::new(),
            stretches: Stretches::default(),
        }
    }
}

impl Move {
    pub fn new(name: String, boxes: Vec<HitBox>) -> Self {
        Self { name, boxes, ..Self::default() }
    }

    /// The first tick, counted from the move's start, that has reached `frame`.
    pub fn tick_of(&self, frame: i64) -> i64 {
        (frame * 100 + self.speed - 1) / self.speed
    }

    /// The frame that it has reached, this many ticks after its start.
    pub fn frame_at(&self, elapsed: i64) -> i64 {
        elapsed * self.speed / 100
    }

    /// When a box is live, counted from the move's start. One that speed would skip gets a tick.
    pub fn live(&self, hit_box: &HitBox) -> Option<Span> {
        self.ticks_of(Span { from: hit_box.start, until: hit_box.end })
    }

    fn ticks_of(&self, frames: Span) -> Option<Span> {
        let from = self.tick_of(frames.from);
        let until = self.tick_of(frames.until).max(from + 1);
        (frames.from < frames.until).then_some(Span { from, until })
    }

    /// When it dodges, counted from its start. One that always does stops when it ends.
    pub fn dodging(&self) -> Option<Span> {
        match self.dodge.0? {
            Span::ALWAYS => Some(Span { from: 0, until: self.ticks() }),
            frames => self.ticks_of(frames),
        }
    }

    /// Whether it has a box that can hit.
    pub fn can_hit(&self) -> bool {
        self.boxes.iter().any(|own| own.kind().can_hit())
    }

    /// It dodges, and strikes nobody.
    pub fn is_roll(&self) -> bool {
        self.boxes.is_empty() && self.dodging().is_some()
    }

    /// How far it has taken its performer, this many ticks after its start.
    pub fn travelled(&self, elapsed: i64) -> i64 {
        if self.travel == 0 {
            return 0;
        }
        let ticks = self.active().map_or(self.ticks(), |active| active.until).max(2) - 1;
        share(self.travel, elapsed.clamp(0, ticks), ticks)
    }

    /// From the first box that can strike until the last ends, or with none, its dodge. Startup is
    /// before this, and recovery after.
    pub fn active(&self) -> Option<Span> {
        let hitting = self.boxes.iter().filter(|hit_box| hit_box.kind() != Kind::Proximity);
        let spans = hitting.filter_map(|hit_box| self.live(hit_box));
        spans.reduce(Span::union).or(self.dodging())
    }

    /// The boxes that it lasts long enough to play. Once its length is given, a proximity box that
    /// would outlast it is cut off.
    pub(super) fn lengthening_boxes(&self) -> impl Iterator<Item = &HitBox> {
        self.boxes.iter().filter(|hit_box| self.frames == 0 || hit_box.kind() != Kind::Proximity)
    }

    /// How long it lasts, with speed applied.
    pub fn ticks(&self) -> i64 {
        let last_keys = self.poses.iter().filter_map(|(_, keys)| Some(keys.last()?.frame));
        let last_frame = if self.frames == 0 { last_keys.max().unwrap_or(0) } else { self.frames };
        let ends = self.lengthening_boxes().filter_map(|hit_box| Some(self.live(hit_box)?.until));
        let dodge = self.dodge.0.filter(|&frames| frames != Span::ALWAYS);
        let ends = ends.chain(dodge.map(|frames| self.tick_of(frames.until)));
        ends.fold(self.tick_of(last_frame), i64::max)
    }

    pub(super) fn check(&mut self, layers: &[&str]) -> Result<()> {
        tidy_required_name("name", &mut self.name)?;
        check_range("frames", self.frames, FRAMES)?;
        check_range("speed", self.speed, 10..=1_000)?;
        check_units("range", self.range, SIZES)?;
        check_if_given("targets", self.targets, 1..=127)?;
        check_units("travel", self.travel, LENGTHS)?;
        self.dodge.0.map_or(Ok(()), |span| span.check("dodge"))?;
        for (bone, keys) in &self.poses {
            let place = format!("poses.{}", one_line(bone));
            let frames = check_each(&place, keys, (limits::KEYS, "keyframes"), |key| {
                check_range("frame", key.frame, FRAMES)?;
                key.pose().check().map(|()| key.frame)
            })?;
            check_rising(&place, "frame", &frames)?;
        }
        let limit = (limits::HIT_BOXES, "hit boxes");
        check_each("boxes", &mut self.boxes, limit, |hit_box| hit_box.check(layers)).map(drop)
    }

    /// Refuses a bone that `fighter`, who performs this move, does not have.
    pub(super) fn check_bones(&self, fighter: &Fighter) -> Result<()> {
        let bones = fighter.body.bone_names();
        let kind = format!("bone of {}", one_line(&fighter.name));
        for (name, _) in &self.poses {
            look_up("poses", &kind, name, &bones)?;
        }
        for (index, hit_box) in self.boxes.iter().enumerate() {
            for (key, name) in [("bone", &hit_box.bone), ("second_bone", &hit_box.second_bone)] {
                if !(name.is_empty() || same_keyword(name, STAGE) || name.starts_with(UNKNOWN_PART))
                {
                    look_up(&format!("boxes[{index}].{key}"), &kind, name, &bones)?;
                }
            }
        }
        Ok(())
    }
}
