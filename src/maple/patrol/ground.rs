//! A map's floors as a player has them: where they can walk, and whether they can get there.

use super::Patrols;
use super::access::{Access, access};
use super::floors::Path;
use super::storeys::Storeys;
use crate::common::{Result, check_limit, limits};
use crate::maple::geometry::{Point, Rect};

/// Pixels each way within which a player stops. A place is only as good as the worst of them.
pub(super) const MARGIN: usize = 12;

#[derive(Debug)]
pub(super) struct Ground {
    /// The paths that can be got to, each with what that takes.
    pub open: Vec<(Path, Access)>,
    pub closed: Vec<Path>,
    /// How the open ones are counted.
    pub storeys: Storeys,
    /// How many places there are on all of them.
    pub positions: usize,
}

impl Patrols {
    /// Where a player can walk within the map's bounds, and then the floors outside those.
    fn paths(&self) -> &(Vec<Path>, Vec<Path>) {
        self.paths.get_or_init(|| {
            let paths = self.floors.paths(&self.scenario.terrain);
            let Some(view) = self.scenario.bounds else { return (paths, Vec::new()) };
            let (mut inside, mut outside) = (Vec::new(), Vec::new());
            for path in paths {
                // A slope can leave through the top or the bottom.
                let level = path.between(view.left, view.right).map_or(Vec::new(), |part| {
                    let Rect { top, bottom, .. } = part.bounds();
                    if view.top <= top && bottom <= view.bottom {
                        part.outline()
                    } else {
                        part.places()
                    }
                });
                let mut seen =
                    level.iter().filter(|feet| (view.top..=view.bottom).contains(&feet.y));
                match (seen.clone().next(), seen.next_back()) {
                    (Some(first), Some(last)) => {
                        outside.extend(path.between(path.left, first.x - 1));
                        outside.extend(path.between(last.x + 1, path.right));
                        inside.extend(path.between(first.x, last.x));
                    }
                    _ => outside.push(path),
                }
            }
            (inside, outside)
        })
    }

    /// Refuses floors that hold more than [`limits::POSITIONS`] places.
    fn count_positions(&self) -> Result<usize> {
        let floors = self.scenario.terrain.iter().filter(|piece| piece.is_floor());
        let positions =
            floors.map(|floor| floor.bounds().width() as usize + 1).fold(0, usize::saturating_add);
        check_limit("the floors", positions, limits::POSITIONS, "places to stand")?;
        Ok(positions)
    }

    pub(super) fn ground(&self) -> Result<&Ground> {
        let positions = self.count_positions()?;
        Ok(self.ground.get_or_init(|| {
            let (inside, outside) = self.paths();
            let all = inside.iter().cloned().zip(access(&self.scenario, inside));
            let (open, closed): (Vec<_>, Vec<_>) =
                all.partition(|&(_, access)| access != Access::Closed);
            let closed =
                closed.into_iter().map(|(path, _)| path).chain(outside.iter().cloned()).collect();
            let storeys = Storeys::of(&open);
            Ground { open, closed, storeys, positions }
        }))
    }

    /// The places that a player who means to stop at `feet` may stop in, from left to right.
    pub(super) fn span(&self, feet: Point) -> Vec<Point> {
        let reach = MARGIN as i32;
        let paths = self.count_positions().map_or(&[][..], |_| &self.paths().0);
        let under = paths.iter().filter_map(|path| Some((path.footing(feet)?, path)));
        let own = under.min_by_key(|&(gap, path)| (gap, path.left - path.right));
        let span = own.and_then(|(_, path)| path.between(feet.x - reach, feet.x + reach));
        span.map_or(vec![feet], |span| span.places())
    }
}

/// Each value, made `worse` by every other within [`MARGIN`] of it.
pub(super) fn worst_nearby<T: Copy + PartialEq>(values: &[T], worse: impl Fn(T, T) -> T) -> Vec<T> {
    let mut worst = values.to_vec();
    let mut start = 0;
    for run in values.chunk_by(|a, b| a == b) {
        let end = start + run.len();
        for index in
            (start.saturating_sub(MARGIN)..start).chain(end..values.len().min(end + MARGIN))
        {
            worst[index] = worse(worst[index], run[0]);
        }
        start = end;
    }
    worst
}
