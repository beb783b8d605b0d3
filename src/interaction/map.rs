//! Moving the player and the view on a map's page.

use super::{Action, Key, Motion};
use crate::common::picture::{Camera, Px, ViewArea};
use crate::common::{InputError, Keyword, Result};
use crate::maple::Scenario;
use crate::maple::diagram::{PIN_RADIUS, around_place, pin_centres};
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::patrol::{Patrols, Place, Strip};
use crate::maple::targeting::{Piece, PieceKind};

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

/// Which part of a map is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// Around the first pin, once there is one.
    BestPlace,
    Around(Stance),
    Whole,
    /// What the visitor has dragged or zoomed to.
    Area(ViewArea),
}

impl Framing {
    pub fn view(self, whole_map: ViewArea, pins: &[Place]) -> ViewArea {
        match (self, pins.first()) {
            (Self::BestPlace, Some(best)) => around_place(best.stance(), whole_map),
            (Self::Around(place), _) => around_place(place, whole_map),
            (Self::Area(area), _) => area,
            (Self::BestPlace | Self::Whole, _) => whole_map,
        }
    }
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
    /// A tap sends the player to the pin that it is on, or else to the nearest floor. On a small map
    /// a finger's width spans several floors, so neither a pin nor the player takes a near miss.
    pub fn of(motion: Motion<Grip>, pins: &[Place], player: Point) -> Option<Self> {
        let (grip, stroke) = match motion {
            Motion::Stroke(grip, stroke) => (grip, stroke),
            Motion::Look(area) => return Some(Self::Look(area)),
            Motion::ClickOnNothing => return None,
        };
        let camera = stroke.camera;
        if let (Grip::Player(feet), Some(to)) = (grip, stroke.to) {
            return Some(Self::Near(camera.map_point(to.moved(feet.x, feet.y))));
        }
        let is_tapped = |centre: &Px| centre.distance(stroke.from) <= PIN_RADIUS + 2.0;
        Some(match pin_centres(pins, player, camera).iter().position(is_tapped) {
            Some(pin) => Self::ToPin(pins[pin].stance()),
            None => Self::Near(camera.map_point(stroke.from)),
        })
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
    let feet = floor_near(patrols.scenario(), near);
    let hits = |facing| patrols.glance_at_hits(Stance::at(feet, facing)).unwrap_or(0.0);
    Stance::at(feet, if hits(before.turned()) > hits(before) { before.turned() } else { before })
}

/// The point of any floor that is nearest to this one.
pub fn floor_near(map: &Scenario, near: Point) -> Point {
    feet_near(map, near.x).min_by_key(|feet| feet.squared_distance(near)).unwrap_or(near)
}

/// Whether these feet are on a floor that the search found no way to.
pub fn is_cut_off(strips: &[Strip], feet: Point) -> bool {
    let is_under = |pair: &[(Point, u32)]| {
        let floor = Piece::new(PieceKind::Platform, pair[0].0, pair[1].0);
        floor.standing_point(feet.x).is_some_and(|at| (at.y - feet.y).abs() <= 2)
    };
    let underfoot = || strips.iter().filter(|strip| strip.samples.windows(2).any(is_under));
    underfoot().next().is_some() && underfoot().all(|strip| !strip.reachable)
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
