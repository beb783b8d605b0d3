//! The camera in terms of the map's own points and boxes.

use crate::common::picture::{Camera, Painter, Px, PxRect, ViewArea};
use crate::maple::geometry::{Point, Rect};

impl ViewArea {
    pub fn exactly(area: Rect) -> Self {
        Self::from_edges(area.edges())
    }

    pub fn framing(area: Rect) -> Self {
        Self::exactly(area).with_room_for_labels()
    }

    pub fn rect(self) -> Rect {
        Rect::from_edges(self.edges())
    }
}

impl Camera {
    pub fn point(self, point: Point) -> Px {
        self.to_screen(point.x, point.y)
    }

    pub fn frame(self, area: Rect) -> PxRect {
        let corner = self.to_screen(area.left, area.top);
        PxRect::spanning(corner, self.to_screen(area.right, area.bottom))
    }

    pub fn map_point(self, at: Px) -> Point {
        let [x, y] = self.to_scene(at);
        Point::new(x, y)
    }

    pub fn visible(self) -> Rect {
        Rect::from_edges(self.visible_edges())
    }
}

impl Painter {
    pub(super) fn sees(&self, area: Rect) -> bool {
        area.touches(Rect::from_edges(self.visible_edges))
    }

    /// The frames of those areas that can be seen.
    pub(super) fn frames(&self, areas: impl IntoIterator<Item = Rect>) -> Vec<PxRect> {
        let seen = areas.into_iter().filter(|&area| self.sees(area));
        seen.map(|area| self.camera.frame(area)).collect()
    }
}
