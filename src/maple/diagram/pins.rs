//! The numbered pins on a map. Each is inside the picture, and none covers another or the player.

use crate::common::picture::palette::{BACKGROUND, MONSTER, TEXT};
use crate::common::picture::{Camera, Mark, Painter, Px, PxRect, Stroke, text_width};
use crate::maple::geometry::Point;
use crate::maple::patrol::Place;

pub const PIN_RADIUS: f64 = 10.5;
/// Screen pixels from a floor up to the middle of a pin.
const PIN_HEIGHT: f64 = 26.0;
/// Screen pixels between the middles of two pins that are side by side.
const SPACING: f64 = 2.0 * PIN_RADIUS + 4.0;
/// Screen pixels by which the pointer to a place that is out of view stands out from its pin.
const POINTER: f64 = 9.0;
/// How many steps a pin may move each way to find room.
const MOST_STEPS: i32 = 4;
/// The player is never drawn smaller than this scale, or they would be lost on a large map.
const LEAST_PLAYER: f64 = 0.36;

pub(super) fn player_scale(camera: Camera) -> f64 {
    camera.scale.max(LEAST_PLAYER)
}

/// The middle of each pin. One whose place is out of view waits at the nearest edge.
pub fn pin_centres(pins: &[Place], player: Point, camera: Camera) -> Vec<Px> {
    let room = camera.viewport.frame().grown(-PIN_RADIUS - POINTER - 2.0);
    let (feet, scale) = (camera.point(player), player_scale(camera));
    let body =
        PxRect::spanning(feet.moved(-15.0 * scale, -58.0 * scale), feet.moved(15.0 * scale, 0.0));
    let mut centres: Vec<Px> = Vec::new();
    for place in pins {
        // The pin that the player stands on is held over their head.
        let height = if place.at == player { body.height + PIN_RADIUS + 3.0 } else { PIN_HEIGHT };
        let wanted = room.nearest_point(camera.point(place.at).moved(0.0, -height));
        let steps = || (-MOST_STEPS..=MOST_STEPS).map(|step| f64::from(step) * SPACING);
        let around = steps().flat_map(|dy| steps().map(move |dx| wanted.moved(dx, dy)));
        let is_clear = |at: &Px| {
            let is_apart =
                |other: &Px| (other.x - at.x).abs().max((other.y - at.y).abs()) > SPACING - 1.0;
            centres.iter().all(is_apart) && !body.grown(PIN_RADIUS).contains(*at)
        };
        // A pin under its floor would seem to belong to the floor below.
        let cost = |at: &Px| at.distance(wanted) + 2.0 * (at.y - wanted.y).max(0.0);
        let clear = around.map(|at| room.nearest_point(at)).filter(is_clear);
        centres.push(clear.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted));
    }
    centres
}

impl Painter {
    /// A pin is square if its place is safe. It has a line to its place, or a pointer if that is out
    /// of view.
    pub(super) fn pins(&mut self, pins: &[Place], player: Point) {
        let centres = pin_centres(pins, player, self.camera);
        let colour = |place: &Place| if place.safe { MONSTER } else { TEXT };
        for (place, &centre) in pins.iter().zip(&centres) {
            let (foot, stroke) = (self.camera.point(place.at), Stroke::solid(colour(place), 1.5));
            if self.camera.viewport.frame().contains(foot) {
                self.lines(vec![vec![centre, foot]], stroke);
            } else {
                let tip =
                    centre.towards(foot, (PIN_RADIUS + POINTER + 2.0) / centre.distance(foot));
                self.arrow(centre, tip, stroke);
            }
        }
        for ((place, centre), number) in pins.iter().zip(centres).zip(1..) {
            let fill = colour(place);
            let radius = if place.safe { 4.0 } else { PIN_RADIUS };
            let frame = PxRect::around(centre, 2.0 * PIN_RADIUS, 2.0 * PIN_RADIUS);
            self.labels.reserve(frame);
            self.marks.extend([
                Mark::Rounded { frame: frame.grown(1.5), radius: radius + 1.5, fill: BACKGROUND },
                Mark::Rounded { frame, radius, fill },
                digit(number, frame),
            ]);
        }
    }
}

fn digit(number: usize, frame: PxRect) -> Mark {
    let size = 13.0;
    let at = frame.centre().moved(-text_width("0", size) / 2.0, size * 0.36);
    Mark::Text {
        at,
        text: number.to_string(),
        size,
        bold: true,
        color: BACKGROUND,
        room: frame.width,
    }
}
