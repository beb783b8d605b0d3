//! A monster by itself, facing left.

use super::Silhouette;
use crate::common::picture::palette::{ATTACK, BACKGROUND, QUIET, STONE};
use crate::common::picture::{Camera, Mark, Painter, Picture, Stroke, ViewArea, Viewport};
use crate::maple::catalog::{AttackArea, MonsterKind};
use crate::maple::geometry::{Facing, Point, Rect, Stored};
use crate::maple::targeting::Status;

fn from_feet(area: Rect<Stored>) -> Rect {
    Rect::from_edges(area.edges())
}

/// The room that a portrait needs for these boxes. All are at one scale, but for those too large.
fn room_for(boxes: impl IntoIterator<Item = Rect<Stored>>) -> ViewArea {
    let room = boxes.into_iter().map(from_feet).fold(Rect::new(-50, -80, 50, 0), Rect::union);
    ViewArea::exactly(room.grown(5, 5))
}

impl Painter {
    fn lone_monster(&mut self, shape: &Silhouette, boxes: &[Rect<Stored>], outline: u8) {
        let frames = self.frames(boxes.iter().copied().map(from_feet));
        if let Some(&body) = frames.first() {
            self.monster(shape, body, Facing::Left, Status::Candidate);
        }
        self.outline(frames, Stroke::solid(QUIET.faded(outline), 1.0));
    }

    /// The background, with a floor under the monster's feet.
    fn floor(&mut self) {
        let whole = self.camera.viewport.frame();
        self.fill(vec![whole], BACKGROUND);
        let down = self.camera.point(Point::default()).y / whole.height;
        self.lines(vec![vec![whole.at(0.0, down), whole.at(1.0, down)]], Stroke::solid(STONE, 1.0));
    }
}

/// A monster and its boxes, for a list.
pub fn portrait(shape: &Silhouette, boxes: &[Rect<Stored>]) -> Picture {
    let camera = Camera::new(room_for(boxes.iter().copied()), Viewport::fixed(100.0, 76.0));
    let mut painter = Painter::new(camera);
    painter.lone_monster(shape, boxes, 60);
    painter.finish()
}

/// One frame of one of the catalogue's monsters, on a floor and at the scale of all its others.
pub fn frame_portrait(kind: &MonsterKind, boxes: &[Rect<Stored>]) -> Picture {
    let every_box = kind.poses.iter().flat_map(|(_, frames)| frames.iter().flatten().copied());
    let mut painter = Painter::new(Camera::new(room_for(every_box), Viewport::fixed(130.0, 100.0)));
    painter.floor();
    painter.lone_monster(Silhouette::of_monster(Some(kind), false), boxes, 100);
    painter.finish()
}

/// One of the catalogue's monsters with the area of one of its own attacks.
pub fn attack_portrait(kind: &MonsterKind, area: AttackArea) -> Picture {
    let room = room_for(kind.idle_boxes().iter().copied().chain([area.bounds()]));
    let camera = Camera::new(room.with_room_for_labels(), Viewport::fixed(320.0, 170.0));
    let mut painter = Painter::new(camera);
    painter.floor();
    painter.marks.push(Mark::Polygon {
        corners: area.corners().into_iter().map(|at| camera.to_screen(at.x, at.y)).collect(),
        fill: Some(ATTACK.faded(24)),
        stroke: Some(Stroke::solid(ATTACK, 1.5)),
    });
    painter.lone_monster(Silhouette::of_monster(Some(kind), false), kind.idle_boxes(), 100);
    painter.finish()
}
