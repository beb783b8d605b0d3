//! The player and the monsters. They are decoration: only their boxes are the game's.

use super::Silhouette;
use crate::common::Verdict;
use crate::common::picture::palette::{
    BACKGROUND, BYSTANDER, HOLLOW, QUIET, SHARED, TEXT, verdict_color,
};
use crate::common::picture::{Color, Mark, Painter, Px, PxRect, Sign, Stroke};
use crate::maple::geometry::{Facing, Rect, Stance};
use crate::maple::scenario::Loadout;
use crate::maple::targeting::Status;

/// The box around the player's silhouette, from the feet. It is no game figure.
const PLAYER: Rect = Rect::new(-15, -58, 15, 0);

/// The box around a player's silhouette, on the map.
pub(super) fn player_bounds(player: Stance) -> Rect {
    PLAYER.moved(player.feet.x, player.origin().y)
}

/// The player's silhouette, in pixels from the feet and facing right.
struct Pose {
    /// Its x, y and radius.
    head: [i32; 3],
    /// The x and y of one corner after another.
    body: &'static [i32],
    /// How far right and down the hand is from where a standing player has it.
    hand: [i32; 2],
}

#[rustfmt::skip]
const STANDING: Pose = Pose {
    head: [1, -46, 10],
    body: &[-7, -34, 7, -34, 17, -30, 17, -25, 7, -27, 7, -15, 9, 0, 3, 0, 0, -12, -3, 0, -9, 0, -7, -15],
    hand: [0, 0],
};
#[rustfmt::skip]
const JUMPING: Pose = Pose {
    head: [2, -46, 10],
    body: &[-7, -34, 7, -34, 17, -31, 17, -26, 7, -27, 7, -20, 16, -16, 12, -3, 7, -4, 8, -11, 0, -11, -6, 0, -16, -4, -14, -9, -9, -7, -7, -16],
    hand: [0, -1],
};
const LYING: Pose = Pose {
    head: [12, -13, 10],
    body: &[-30, 0, -29, -6, -12, -11, 1, -12, 6, -3, 24, -3, 24, 0],
    hand: [7, 24],
};

/// Screen pixels across or down that a body needs for its eyes and its sign.
const ROOM_FOR_DETAIL: f64 = 17.0;

fn points(numbers: &[i32], at: impl Fn(i32, i32) -> Px) -> Vec<Px> {
    numbers.chunks_exact(2).map(|pair| at(pair[0], pair[1])).collect()
}

impl Painter {
    pub(super) fn player(&mut self, player: Stance, loadout: &Loadout, scale: f64) {
        let facing = player.facing;
        let feet = self.camera.point(player.origin());
        let pose = if player.jump > 0 {
            let rise = vec![self.camera.point(player.feet), feet];
            self.lines(vec![rise], Stroke::dashed(QUIET, 1.5));
            JUMPING
        } else if loadout.is_prone() {
            LYING
        } else {
            STANDING
        };
        let Pose { head: [x, y, radius], body, hand: [right, down] } = pose;
        let at =
            |x: i32, y: i32| feet.moved(f64::from(x * facing.sign()) * scale, f64::from(y) * scale);
        self.labels.avoided.push(PxRect::around(at(0, -28), 30.0 * scale, 56.0 * scale));
        let head = 2.0 * f64::from(radius) * scale;
        self.labels.reserve(PxRect::around(at(x, y), head, head));
        let rim = Stroke::solid(BACKGROUND, 1.0);
        self.marks.push(Mark::Polygon {
            corners: points(body, at),
            fill: Some(TEXT),
            stroke: Some(rim),
        });
        self.dot(at(x, y), head / 2.0 + 1.0, BACKGROUND);
        self.dot(at(x, y), head / 2.0, TEXT);
        self.dot(at(x + 5, y - 1), 1.6 * scale, BACKGROUND);
        let lines = Silhouette::of_weapon(loadout).into_iter().flat_map(|weapon| &weapon.lines);
        let runs = lines.map(|line| points(line, |x, y| at(x + right, y + down))).collect();
        self.lines(runs, Stroke::solid(SHARED, (2.0 * scale).max(1.0)));
    }

    /// One monster's silhouette, with its verdict's sign. It is solid if hit, and hollow if spared.
    pub(super) fn monster(
        &mut self,
        shape: &Silhouette,
        area: PxRect,
        facing: Facing,
        status: Status,
    ) {
        let size = area.width.min(area.height);
        let frame = area.grown(-1.0);
        let at = |x: i32, y: i32| {
            let across = f64::from(if facing == Facing::Left { x } else { 100 - x });
            frame.at(across / 100.0, f64::from(y) / 100.0)
        };
        let (fill, ink): (Color, Color) = match status {
            Status::Settled(Verdict::Hit) => (verdict_color(Verdict::Hit), BACKGROUND),
            Status::Settled(Verdict::Outside) => (BYSTANDER, BACKGROUND),
            Status::Settled(spared) => (HOLLOW, verdict_color(spared)),
            Status::Candidate => (QUIET, BACKGROUND),
            Status::Kept => (TEXT, BACKGROUND),
        };
        let stroke = Stroke::solid(ink, (size / 26.0).clamp(1.0, 2.5));
        for part in &shape.parts {
            self.marks.push(Mark::Curve { corners: points(part, at), fill, stroke: Some(stroke) });
        }
        if size < ROOM_FOR_DETAIL {
            return;
        }
        self.lines(
            shape.lines.iter().map(|line| points(line, at)).collect(),
            Stroke { width: 1.0, ..stroke },
        );
        for eye in points(&shape.eyes, at) {
            self.dot(eye, (size * 0.045).max(1.2), ink);
        }
        if let Status::Settled(
            verdict @ (Verdict::Hit | Verdict::Blocked | Verdict::Cut | Verdict::Immune),
        ) = status
        {
            // Near the front, which is the part that shows in a crowd.
            let centre = at(30, 82);
            let scale = (size / 44.0).clamp(0.75, 1.6);
            self.dot(centre, 7.5 * scale, BACKGROUND);
            self.dot(centre, 6.5 * scale, verdict_color(verdict));
            self.marks.push(Sign::from(verdict).mark(centre, BACKGROUND, 0.9 * scale));
        }
    }
}
