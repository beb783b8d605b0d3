//! The reach zone, and the ledges that it is read against.

use crate::common::picture::palette::{BACKGROUND, IN_A_JUMP, MONSTER, QUIET, STONE};
use crate::common::picture::{Color, Labels, Painter, Px, Stroke};
use crate::maple::analysis::{Region, Zone};
use crate::maple::geometry::Point;

/// Each part of a zone, with its colour and its name.
fn parts(zone: &Zone) -> [(Region, Color, &'static str); 3] {
    let sure =
        if zone.sure == zone.standing { "hit with its feet here" } else { "hit by every swing" };
    [
        (zone.only_jumping(), IN_A_JUMP.faded(11), "hit if you jump"),
        (zone.sometimes(), MONSTER.faded(15), "hit by some swings"),
        (zone.sure.clone(), MONSTER.faded(28), sure),
    ]
}

impl Painter {
    /// The ends of each ledge's line, from behind the player to the zone's front, with its height.
    fn ledge_lines(&self, zone: &Zone) -> Vec<(i32, [Px; 2])> {
        let Some(area) = zone.bounds() else { return Vec::new() };
        let at = |x: i32, y: i32| self.camera.point(zone.player.point_on_map(Point::new(x, y)));
        let line = |height: i32| (height, [area.left.min(0), area.right].map(|x| at(x, -height)));
        zone.ledges().into_iter().map(line).collect()
    }

    pub(super) fn zone(&mut self, zone: &Zone, has_ledges: bool, is_over_art: bool) {
        for (region, color, _) in parts(zone) {
            let frames = self.frames(region.parts().map(|part| zone.player.rect_on_map(part)));
            if is_over_art {
                // A tint alone would be lost on bright or green art.
                self.fill(frames.clone(), BACKGROUND.faded(45));
                self.fill(frames, color.faded(color.opacity + 6));
            } else {
                self.fill(frames, color);
            }
        }
        if has_ledges {
            let runs = self.ledge_lines(zone).into_iter().map(|(_, ends)| ends.into()).collect();
            self.lines(runs, Stroke::dashed(STONE.faded(70), 1.0));
        }
    }

    pub(super) fn name_zone(&mut self, zone: &Zone, has_ledges: bool) {
        let ahead = f64::from(zone.player.facing.sign());
        let lines = if has_ledges { self.ledge_lines(zone) } else { Vec::new() };
        for (height, [back, front]) in lines {
            let text = format!("ledge {} {}", height.abs(), if height > 0 { "up" } else { "down" });
            let beside = ahead * (Labels::width(&text) / 2.0 + 2.0);
            // The player or a monster's tag may be in the way, most of all at the first ledge.
            let outside = |gap: f64| {
                [front.moved(beside + ahead * gap, 0.0), back.moved(-beside - ahead * gap, 0.0)]
            };
            let mut places = [0.0, 12.0, 24.0, 40.0].map(outside).concat();
            places.retain(|&place| self.is_in_picture(place, beside));
            places.extend([front.moved(-beside, -9.0), back.towards(front, 0.5).moved(0.0, -9.0)]);
            self.labels.plain(&text, QUIET, &places);
        }
        for (region, color, name) in parts(zone).into_iter().rev() {
            let places = self.places_inside(zone, &region, Labels::width(name));
            self.labels.plain(name, color.faded(100), &places);
        }
    }

    fn is_in_picture(&self, centre: Px, half_width: f64) -> bool {
        let picture = self.camera.viewport.frame();
        [-half_width, half_width].iter().all(|&side| picture.contains(centre.moved(side, 0.0)))
    }

    /// Places at which a label of this width lies wholly on a region, the highest first.
    fn places_inside(&self, zone: &Zone, region: &Region, width: f64) -> Vec<Px> {
        let Some(area) = region.bounds() else { return Vec::new() };
        let frame = self.camera.frame(zone.player.rect_on_map(area));
        let is_on = |at: Px| region.contains(zone.player.point_ahead(self.camera.map_point(at)));
        let mut places = Vec::new();
        for row in 0..(frame.height / 12.0).min(60.0) as u32 {
            for across in [0.5, 0.75, 0.25, 0.85, 0.15] {
                let centre = frame.at(across, 0.0).moved(0.0, 11.0 + 12.0 * f64::from(row));
                let spans = |side: f64| {
                    [-6.0, 6.0].iter().all(|&down| is_on(centre.moved(side * width, down)))
                };
                if [-0.45, -0.2, 0.0, 0.2, 0.45].into_iter().all(spans) {
                    places.push(centre);
                }
            }
        }
        places
    }
}
