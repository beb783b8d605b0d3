//! Reading and setting a bone's angle at a frame of a move.

use super::{Keyframe, Move};
use crate::common::text::same_keyword;
use crate::lab::geometry::share;

const AT_REST: Keyframe = Keyframe { frame: 0, x: 0, y: 0, angle: 0, size: 100 };

impl Move {
    fn keys_of(&self, bone: &str) -> &[Keyframe] {
        let track = self.poses.iter().find(|(name, _)| same_keyword(name, bone));
        track.map_or(&[], |(_, keys)| keys)
    }

    pub fn has_key(&self, bone: &str, frame: i64) -> bool {
        self.keys_of(bone).iter().any(|key| key.frame == frame)
    }

    /// The key that would leave a bone as it is at this frame.
    pub fn key_at(&self, bone: &str, frame: i64) -> Keyframe {
        let keys = self.keys_of(bone);
        let before = keys.iter().rfind(|key| key.frame <= frame);
        let after = keys.iter().find(|key| key.frame > frame);
        let (Some(a), Some(b)) = (before, after) else {
            return Keyframe { frame, ..*before.or(after).unwrap_or(&AT_REST) };
        };
        let mix = |from: i64, to: i64| from + share(to - from, frame - a.frame, b.frame - a.frame);
        let (x, y) = (mix(a.x, b.x), mix(a.y, b.y));
        Keyframe { frame, x, y, angle: mix(a.angle, b.angle), size: mix(a.size, b.size) }
    }

    /// A bone that had no keys starts and ends at rest.
    pub fn set_angle(&mut self, bone: &str, frame: i64, angle: i64) {
        let mut keys = self.keys_of(bone).to_vec();
        if keys.is_empty() {
            keys = vec![AT_REST, Keyframe { frame: self.last_frame(), ..AT_REST }];
            keys.dedup();
        }
        keys.retain(|key| key.frame != frame);
        let place = keys.partition_point(|key| key.frame < frame);
        keys.insert(place, Keyframe { angle, ..self.key_at(bone, frame) });
        match self.poses.iter_mut().find(|(name, _)| same_keyword(name, bone)) {
            Some((_, own)) => *own = keys,
            None => self.poses.push((bone.into(), keys)),
        }
    }

    pub fn remove_key(&mut self, bone: &str, frame: i64) {
        for (_, keys) in self.poses.iter_mut().filter(|(name, _)| same_keyword(name, bone)) {
            keys.retain(|key| key.frame != frame);
        }
        self.poses.retain(|(_, keys)| !keys.is_empty());
    }
}
