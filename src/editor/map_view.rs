//! Moving the player and the view on a map's page.

use super::{Key, Pointer, View};
use crate::common::picture::{Camera, Px};
use crate::maple::Scenario;
use crate::maple::diagram::{pin_centres, whole_map};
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
    Look(View),
}

/// The pointers that are down. Each position is worked out from where the gesture began.
#[derive(Clone)]
pub struct MapGesture {
    camera: Camera,
    pointers: Vec<(Pointer, Px)>,
    /// From the pointer to the player's feet, if it holds them.
    grip: Option<Px>,
    has_moved: bool,
}

impl MapGesture {
    /// A second finger joins the gesture `before`.
    pub fn begin(before: Option<Self>, pointer: Pointer, camera: Camera, player: Point) -> Self {
        let first = before.filter(|_| pointer.is_extra).map(|gesture| gesture.pointers[0].0);
        let (feet, at) = (camera.point(player), pointer.at);
        let head = feet.moved(0.0, -58.0 * camera.scale);
        let is_held = first.is_none() && at.distance_to_segment(feet, head) <= GRASP;
        Self {
            pointers: first.into_iter().chain([pointer]).map(|one| (one, one.at)).collect(),
            grip: is_held.then(|| Px::new(feet.x - at.x, feet.y - at.y)),
            has_moved: first.is_some(),
            camera,
        }
    }

    pub fn holds_player(&self) -> bool {
        self.grip.is_some()
    }

    /// One finger on the map may scroll the page, unless it holds the player.
    pub fn holds_page(&self) -> bool {
        self.holds_player() || self.pointers.len() > 1
    }

    pub fn slide(&mut self, pointer: Pointer) -> Option<Move> {
        let (known, pressed) =
            self.pointers.iter_mut().find(|(known, _)| known.id == pointer.id)?;
        *known = pointer;
        self.has_moved |= pointer.has_left(*pressed);
        let look = |area| Move::Look(View { area, is_chosen: true });
        self.has_moved.then(|| match (&self.pointers[..], self.grip) {
            (&[a, b], _) => look(super::gestures::pinched(self.camera, [a, b])),
            (_, Some(grip)) => Move::Near(self.camera.map_point(pointer.at.moved(grip.x, grip.y))),
            (_, None) => look(self.camera.dragged(self.pointers[0].1, pointer.at, 1.0)),
        })
    }

    /// A tap sends the player to a pin, or else to the nearest floor.
    pub fn finish(self, pins: &[Place]) -> Option<Move> {
        let (pointer, at) = self.pointers[0];
        let mut centres = pin_centres(pins, self.camera).into_iter();
        match centres.position(|centre| centre.distance(at) <= 10.0 + pointer.reach()) {
            _ if self.has_moved => None,
            Some(pin) => Some(Move::ToPin(pins[pin].stance())),
            None => self.grip.is_none().then(|| Move::Near(self.camera.map_point(at))),
        }
    }
}

impl View {
    pub fn of_map(scenario: &Scenario) -> Self {
        Self::fitted(whole_map(scenario))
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
    let hits = |facing| patrols.glance_at_hits(Stance { feet, facing }).unwrap_or(0.0);
    Stance {
        feet,
        facing: if hits(before.turned()) > hits(before) { before.turned() } else { before },
    }
}

/// Left and right walk along the floor, up and down change floor, and F turns.
pub fn stance_after_key(
    scenario: &Scenario,
    Stance { feet, facing }: Stance,
    key: &Key,
) -> Option<Stance> {
    if key.name == "f" && !key.command {
        return Some(Stance { feet, facing: facing.turned() });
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
    Some(Stance { feet: next.unwrap_or(feet), facing })
}

/// As an address holds it: `120.-60.left`.
pub fn stance_text(Stance { feet, facing }: Stance) -> String {
    format!("{}.{}.{}", feet.x, feet.y, facing.keyword())
}

pub fn read_stance(text: &str) -> Option<Stance> {
    let [x, y, facing] = text.splitn(3, '.').collect::<Vec<_>>()[..] else { return None };
    let stance = Stance::new(
        x.parse().ok()?,
        y.parse().ok()?,
        crate::common::Keyword::from_keyword(facing).ok()?,
    );
    stance.feet.check().ok().map(|()| stance)
}
