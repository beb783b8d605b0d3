//! A player in the air: where a jump or a fall comes down.

use super::floors::Path;
use super::meter::Meter;
use crate::common::Result;
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Rect};
use crate::maple::targeting::{Piece, Terrain};

/// Seconds between the points of a flight.
const TICK: f64 = 0.04;
/// Pixels across a column of the map.
const COLUMN: i32 = 32;
/// Pixels beside a column whose terrain it holds too. No flight crosses more in a tick.
const OVERLAP: i32 = 12;

/// The start of a flight. Speeds are in pixels a second.
#[derive(Clone, Copy)]
pub(super) struct Launch {
    pub from: Point,
    /// The group of the floor that was left, whose walls count.
    pub group: u32,
    pub rightwards: f64,
    pub upwards: f64,
}

impl Launch {
    /// Whether, with nothing in its way, it could cover so many pixels across before it is so many
    /// below its start. It errs towards yes.
    pub fn carries(self, across: i32, down: i32) -> bool {
        let movement = &player_figures().movement;
        let from_peak =
            self.upwards * self.upwards / (2.0 * movement.gravity) + f64::from(down + 2);
        let falling = from_peak / movement.top_fall_speed
            + movement.top_fall_speed / (2.0 * movement.gravity);
        let seconds = self.upwards / movement.gravity + falling + TICK;
        from_peak >= 0.0 && f64::from(across) <= self.rightwards.abs() * seconds + 1.0
    }

    /// Whether it could meet a box, if nothing were in its way.
    pub fn may_reach(self, area: Rect) -> bool {
        let across = self.from.x.clamp(area.left, area.right) - self.from.x;
        f64::from(across) * self.rightwards >= 0.0
            && self.carries(across.abs(), area.bottom - self.from.y)
    }
}

/// The terrain in narrow columns, so that a flight looks only at what is near it.
pub(super) struct Airspace {
    area: Rect,
    columns: Vec<Column>,
}

#[derive(Clone, Default)]
struct Column {
    /// Floors and walls. A ceiling only shortens a jump, and so is left out.
    terrain: Terrain,
    /// The paths that cross it, by index.
    paths: Vec<usize>,
}

impl Airspace {
    pub fn of(terrain: &[Piece], paths: &[Path]) -> Self {
        let area = Rect::around(terrain.iter().map(|piece| piece.bounds()));
        let area = area.unwrap_or(Rect::new(0, 0, 0, 0));
        let columns = vec![Column::default(); (area.width() / COLUMN) as usize + 1];
        let mut airspace = Self { area, columns };
        for &piece in terrain.iter().filter(|piece| piece.ends().0.x <= piece.ends().1.x) {
            let Rect { left, right, .. } = piece.bounds();
            for index in airspace.index(left - OVERLAP)..=airspace.index(right + OVERLAP) {
                airspace.columns[index].terrain.pieces.push(piece);
            }
        }
        for (number, path) in paths.iter().enumerate() {
            for index in airspace.index(path.left)..=airspace.index(path.right) {
                airspace.columns[index].paths.push(number);
            }
        }
        airspace
    }

    fn index(&self, x: i32) -> usize {
        ((x - self.area.left).clamp(0, self.area.width()) / COLUMN) as usize
    }

    /// The paths that may cross this x.
    pub fn paths_at(&self, x: i32) -> &[usize] {
        &self.columns[self.index(x)].paths
    }

    /// The feet on the first floor at or under a point.
    pub fn floor_under(&self, point: Point, meter: &Meter) -> Result<Option<Point>> {
        let pieces = &self.columns[self.index(point.x)].terrain.pieces;
        meter.spend(pieces.len() as u64)?;
        let floors = pieces.iter().filter_map(|floor| floor.standing_point(point.x));
        Ok(floors.filter(|feet| feet.y >= point.y).min_by_key(|feet| feet.y))
    }

    /// Follows a flight, tells `passes` of each point on it, and gives the feet where it lands.
    /// At a wall the player keeps pressing on, and so gets over it if they rise far enough.
    pub fn fly(
        &self,
        launch: Launch,
        meter: &Meter,
        mut passes: impl FnMut(Point),
    ) -> Result<Option<Point>> {
        let movement = &player_figures().movement;
        let mut at = launch.from.moved(0, -1);
        let (mut x, mut y, mut downwards) = (f64::from(at.x), f64::from(at.y), -launch.upwards);
        while at.y <= self.area.bottom {
            let faster = (downwards + movement.gravity * TICK).min(movement.top_fall_speed);
            y += downwards.midpoint(faster) * TICK;
            x += launch.rightwards * TICK;
            downwards = faster;
            let terrain = &self.columns[self.index(at.x)].terrain;
            meter.spend(4 + terrain.pieces.len() as u64)?;
            let mut to = Point::new(x.round() as i32, y.round() as i32);
            let mut stop = terrain.first_stop(at, to, launch.group);
            if stop.is_some_and(|stop| !terrain.pieces[stop.piece].is_floor()) {
                (to.x, x) = (at.x, f64::from(at.x));
                stop = terrain.first_stop(at, to, launch.group);
            }
            if let Some(stop) = stop {
                return Ok(terrain.pieces[stop.piece].standing_point(stop.at.x));
            }
            at = to;
            passes(at);
        }
        Ok(None)
    }
}
