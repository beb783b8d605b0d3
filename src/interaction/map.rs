//! Moving the player and the view on a map's page.

use super::{Action, Key, Motion};
use crate::common::picture::{Camera, Px, ViewArea};
use crate::common::{InputError, Keyword, Result};
use crate::maple::Scenario;
use crate::maple::diagram::pin_centres;
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::patrol::{Patrols, Place};

/// Screen pixels around the player within which a press takes hold of them.
const GRASP: f64 = 26.0;
/// Map pixels that an arrow key walks.
const STRIDE: i32 = 10;

/// What a gesture asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Stand the player on the floor nearest to this.
    Near(Point),
    ToPin(Stance),
    Look(ViewArea),
}

/// What a press on a map takes hold of.
#[derive(Clone, Copy)]
pub enum Grip {
    /// The player, whose feet are this far from the pointer.
    Player(Px),
    Map,
}

/// A drag of the player moves them, and any other drag moves the view.
pub fn action_at(at: Px, camera: Camera, player: Point) -> Action<Grip> {
    let feet = camera.point(player);
    let head = feet.moved(0.0, -58.0 * camera.scale);
    if at.distance_to_segment(feet, head) <= GRASP {
        Action::Hold(Grip::Player(Px::new(feet.x - at.x, feet.y - at.y)))
    } else {
        Action::Look(Some(Grip::Map))
    }
}

impl Move {
    /// A tap sends the player to a pin, or else to the nearest floor.
    pub fn of(motion: Motion<Grip>, pins: &[Place]) -> Option<Self> {
        let (grip, stroke) = match motion {
            Motion::Stroke(grip, stroke) => (grip, stroke),
            Motion::Look(area) => return Some(Self::Look(area)),
            Motion::ClickOnNothing => return None,
        };
        let camera = stroke.camera;
        if let (Grip::Player(feet), Some(to)) = (grip, stroke.to) {
            return Some(Self::Near(camera.map_point(to.moved(feet.x, feet.y))));
        }
        let is_tapped = |centre: &Px| centre.distance(stroke.from) <= 10.0 + stroke.reach;
        match (pin_centres(pins, camera).iter().position(is_tapped), grip) {
            (Some(pin), _) => Some(Self::ToPin(pins[pin].stance())),
            (None, Grip::Map) => Some(Self::Near(camera.map_point(stroke.from))),
            (None, Grip::Player(_)) => None,
        }
    }
}

/// Of each floor, the feet nearest to a column.
fn feet_near(scenario: &Scenario, x: i32) -> impl Iterator<Item = Point> {
    scenario.terrain.iter().filter_map(move |floor| {
        floor.standing_point(x.clamp(floor.bounds().left, floor.bounds().right))
    })
}

/// On the nearest floor, facing the way that hits more, or as before if neither does.
pub fn stance_near(patrols: &Patrols, near: Point, before: Facing) -> Stance {
    let feet = feet_near(patrols.scenario(), near.x)
        .min_by_key(|feet| feet.squared_distance(near))
        .unwrap_or(near);
    let hits = |facing| patrols.glance_at_hits(Stance::at(feet, facing)).unwrap_or(0.0);
    Stance::at(feet, if hits(before.turned()) > hits(before) { before.turned() } else { before })
}

/// Left and right walk along the floor, up and down change floor, and F turns.
pub fn stance_after_key(
    scenario: &Scenario,
    Stance { feet, facing, .. }: Stance,
    key: &Key,
) -> Option<Stance> {
    if key.name == "f" && !key.command {
        return Some(Stance::at(feet, facing.turned()));
    }
    let (dx, dy) = key.arrow()?;
    let to = feet.moved(dx * STRIDE, 0);
    let is_that_way = |other: &Point| {
        if dy == 0 {
            (other.x - feet.x) * dx.signum() > 0
        } else {
            (other.y - feet.y) * dy.signum() > 30
        }
    };
    let next = feet_near(scenario, to.x)
        .filter(is_that_way)
        .min_by_key(|other| other.squared_distance(to));
    Some(Stance::at(next.unwrap_or(feet), facing))
}

/// As an address holds it: `120.-60.left`.
pub fn stance_text(Stance { feet, facing, .. }: Stance) -> String {
    format!("{}.{}.{}", feet.x, feet.y, facing.keyword())
}

/// Reads what [`stance_text`] writes.
pub fn read_stance(text: &str) -> Result<Stance> {
    let unreadable = || InputError::because("expected a place such as 120.-60.left");
    let [x, y, facing] = text.splitn(3, '.').collect::<Vec<_>>()[..] else {
        return Err(unreadable());
    };
    let (Ok(x), Ok(y)) = (x.parse(), y.parse()) else { return Err(unreadable()) };
    let stance = Stance::new(x, y, Facing::from_keyword(facing)?);
    stance.feet.check()?;
    Ok(stance)
}
