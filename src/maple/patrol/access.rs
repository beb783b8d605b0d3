//! Which floors a player can get to from a portal. Where that is in doubt, they can.

use super::flight::{Airspace, Launch};
use super::floors::{Path, bounds};
use super::meter::Meter;
use crate::common::Result;
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::{Aid, Rope, Scenario};
use crate::maple::targeting::FOOTING;

/// Pixels between the places on a floor or a rope that are tried.
const STRIDE: usize = 12;
/// How many speeds are tried each way from the end of a floor, where a jump has to be judged.
const SPEEDS_AT_AN_END: i32 = 12;
/// Jumps carry this much farther than their figures say, since real ones were measured longer.
const BENEFIT_OF_THE_DOUBT: f64 = 1.1;
/// Pixels within which the top of a rope leads onto a floor, and a portal's foot is sunk in one.
const STEP_OFF: i32 = 20;
/// The largest real map needs under a fiftieth of these. Past them, every floor counts.
const MOST_STEPS: u64 = 200_000_000;

/// Whether a player can get to a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Open,
    With(Aid),
    Closed,
}

impl Access {
    pub fn needs(self) -> Option<Aid> {
        if let Self::With(aid) = self { Some(aid) } else { None }
    }
}

/// The access to each of `paths`. In a scene with no way in, all are open.
pub(super) fn access(scenario: &Scenario, paths: &[Path]) -> Vec<Access> {
    let is_passage = |foot: &&Point| scenario.passages.iter().any(|one| one.from == **foot);
    let ways_in = scenario.portals.iter().filter(|foot| !is_passage(foot));
    let ways_in: Vec<_> = ways_in.chain(&scenario.entrances).copied().collect();
    let explored = (!ways_in.is_empty()).then(|| explore(scenario, paths, &ways_in));
    match explored {
        Some(Ok(access)) if access.contains(&Access::Open) => access,
        _ => vec![Access::Open; paths.len()],
    }
}

/// Something that a player can be on, by its index in the paths, the ropes or the passages.
#[derive(Clone, Copy)]
enum Hold {
    Path(usize),
    Rope(usize),
    Passage(usize),
}

struct Explorer<'a> {
    scenario: &'a Scenario,
    paths: &'a [Path],
    airspace: &'a Airspace,
    meter: &'a Meter,
    /// What the player is using.
    aid: Option<Aid>,
    access: Vec<Access>,
    /// The bounds of each path that was still closed when they were last looked at.
    closed: Vec<(usize, Rect)>,
    /// The ropes and passages not yet got to, each with the box that the player's feet must enter.
    uncaught: Vec<(Hold, Rect)>,
    /// What has been got to, in order.
    found: Vec<Hold>,
}

fn explore(scenario: &Scenario, paths: &[Path], ways_in: &[Point]) -> Result<Vec<Access>> {
    let meter = &Meter::allowing(MOST_STEPS);
    let ropes = scenario.ropes.iter().map(|&rope| rope_catch(rope));
    let passages = scenario.passages.iter().map(|passage| portal_catch(passage.from));
    let mut explorer = Explorer {
        scenario,
        paths,
        airspace: &Airspace::of(&scenario.terrain, paths),
        meter,
        aid: None,
        access: vec![Access::Closed; paths.len()],
        closed: paths.iter().map(Path::bounds).enumerate().collect(),
        uncaught: (0..)
            .map(Hold::Rope)
            .zip(ropes)
            .chain((0..).map(Hold::Passage).zip(passages))
            .collect(),
        found: Vec::new(),
    };
    for &foot in ways_in {
        explorer.arrive(foot)?;
    }
    explorer.spread()?;
    explorer.aid = scenario.aid_at_hand();
    if explorer.aid.is_some() {
        explorer.spread()?;
    }
    Ok(explorer.access)
}

/// Where the player's feet must be to take hold of a rope.
fn rope_catch(rope: Rope) -> Rect {
    let catch = &player_figures().movement.rope_catch;
    let Rect { left, top, right, bottom, .. } = rope.bounds().grown(catch.sideways, 0);
    Rect::new(left, top - catch.below_feet, right, bottom + catch.above_feet)
}

/// Where the player's feet must be to use a portal.
fn portal_catch(foot: Point) -> Rect {
    let catch = &player_figures().movement.portal_catch;
    Rect::spanning(foot, foot).grown(catch.sideways, catch.vertical)
}

/// Numbers from `first` to `last`, a stride apart, with both of those among them.
fn strides(first: i32, last: i32) -> impl Iterator<Item = i32> {
    (first..last).step_by(STRIDE).chain([last])
}

/// Shares of the full speed, leftwards and rightwards.
fn shares(each_way: i32) -> impl Iterator<Item = f64> {
    (-each_way..=each_way).map(move |share| f64::from(share) / f64::from(each_way))
}

impl Explorer<'_> {
    /// Goes on from all that has been found. Jumps are slow to try, so they wait for all else.
    fn spread(&mut self) -> Result<()> {
        let (mut walked, mut jumped) = (0, 0);
        while jumped < self.found.len() && self.access.contains(&Access::Closed) {
            self.meter.spend(1 + self.paths.len() as u64 / 8)?;
            if let Some(&hold) = self.found.get(walked) {
                self.walk_from(hold)?;
                walked += 1;
            } else {
                self.jump_from(self.found[jumped])?;
                jumped += 1;
            }
        }
        Ok(())
    }

    /// The speeds of walking and of taking off.
    fn speeds(&self) -> (f64, f64) {
        let figures = player_figures();
        let (movement, haste) = (&figures.movement, &figures.haste);
        let bonus = |by_level: &[u32]| match (self.aid, by_level.last()) {
            (Some(Aid::Haste), Some(&most)) => f64::from(most),
            _ => 0.0,
        };
        let walking =
            movement.walking_speed + movement.walking_speed_per_speed_point * bonus(&haste.speed);
        let jump = f64::from(movement.jump) + bonus(&haste.jump);
        (walking * BENEFIT_OF_THE_DOUBT, movement.take_off_speed_per_jump_point * jump)
    }

    fn open(&mut self, path: usize) {
        if self.access[path] == Access::Closed {
            self.access[path] = self.aid.map_or(Access::Open, Access::With);
            self.found.push(Hold::Path(path));
        }
    }

    /// Opens every path within `rise` pixels, up or down, of a point.
    fn stand_near(&mut self, point: Point, rise: i32) -> Result<()> {
        let paths = self.airspace.paths_at(point.x);
        self.meter.spend(paths.len() as u64)?;
        for &path in paths {
            let is_near = |feet: Point| (feet.y - point.y).abs() <= rise;
            if self.access[path] == Access::Closed
                && self.paths[path].feet_at(point.x).is_some_and(is_near)
            {
                self.open(path);
            }
        }
        Ok(())
    }

    /// Takes hold of each rope and passage whose box passes a test.
    fn catch(&mut self, is_caught: impl Fn(Rect) -> bool) {
        let caught = self.uncaught.extract_if(.., |(_, area)| is_caught(*area));
        self.found.extend(caught.map(|(hold, _)| hold));
    }

    fn fall(&mut self, from: Point, at_most: i32) -> Result<()> {
        let landing = self.airspace.floor_under(from, self.meter)?;
        let Some(feet) = landing.filter(|feet| feet.y - from.y <= at_most) else { return Ok(()) };
        self.meter.spend(self.uncaught.len() as u64)?;
        self.catch(|area| area.touches(Rect::spanning(from, feet)));
        self.stand_near(feet, FOOTING)
    }

    fn arrive(&mut self, foot: Point) -> Result<()> {
        self.fall(foot.moved(0, -STEP_OFF), i32::MAX)?;
        self.fall(foot, i32::MAX)
    }

    /// Walking, climbing, dropping through a floor, portals and Teleport.
    fn walk_from(&mut self, hold: Hold) -> Result<()> {
        match hold {
            Hold::Passage(index) => self.arrive(self.scenario.passages[index].to),
            Hold::Rope(index) => {
                let Rect { left: x, top, bottom, .. } = self.scenario.ropes[index].bounds();
                self.stand_near(Point::new(x, top), STEP_OFF)?;
                self.fall(Point::new(x, bottom), i32::MAX)
            }
            Hold::Path(index) => {
                let path = &self.paths[index];
                self.meter.spend(self.uncaught.len() as u64)?;
                self.catch(|area| {
                    path.between(area.left, area.right)
                        .is_some_and(|part| part.bounds().touches(area))
                });
                for x in strides(path.left, path.right) {
                    let (Some(floor), Some(feet)) = (path.piece_at(x), path.feet_at(x)) else {
                        continue;
                    };
                    if !floor.no_drop {
                        let at_most = player_figures().movement.drop_through_at_most;
                        self.fall(feet.moved(0, FOOTING + 1), at_most)?;
                    }
                    if self.aid == Some(Aid::Teleport) {
                        self.teleport(feet)?;
                    }
                }
                Ok(())
            }
        }
    }

    /// At any level of the skill, since a player can learn it one level at a time.
    fn teleport(&mut self, feet: Point) -> Result<()> {
        let teleport = &player_figures().teleport;
        let [least, most] =
            [teleport.distance.first(), teleport.distance.last()].map(|one| *one.unwrap_or(&0));
        self.stand_near(feet, most)?;
        for distance in strides(least, most).flat_map(|distance| [-distance, distance]) {
            self.stand_near(feet.moved(distance, 0), teleport.sideways_needs_a_floor_within)?;
        }
        Ok(())
    }

    /// Jumps, leaps from a rope, and falls from the end of a floor.
    fn jump_from(&mut self, hold: Hold) -> Result<()> {
        let (walking, take_off) = self.speeds();
        let mut launches = Vec::new();
        match hold {
            Hold::Passage(_) => {}
            Hold::Rope(index) => {
                let Rect { left: x, top, bottom, .. } = self.scenario.ropes[index].bounds();
                let leap = &player_figures().movement.rope_leap;
                for y in strides(top, bottom) {
                    let (from, upwards) = (Point::new(x, y), take_off * leap.up);
                    let speeds = shares(2).map(|share| share * walking * leap.sideways);
                    launches.extend(speeds.map(|rightwards| Launch {
                        from,
                        group: 0,
                        rightwards,
                        upwards,
                    }));
                }
            }
            Hold::Path(index) => {
                let path = &self.paths[index];
                for x in strides(path.left, path.right) {
                    let (Some(floor), Some(from)) = (path.piece_at(x), path.feet_at(x)) else {
                        continue;
                    };
                    let is_end = x == path.left || x == path.right;
                    for share in shares(if is_end { SPEEDS_AT_AN_END } else { 1 }) {
                        let jump = Launch {
                            from,
                            group: floor.group,
                            rightwards: share * walking,
                            upwards: take_off,
                        };
                        launches.push(jump);
                        launches.extend(is_end.then_some(Launch { upwards: 0.0, ..jump }));
                    }
                }
            }
        }
        self.try_launches(&launches)
    }

    /// Follows those that may lead to something new, which on a real map are few.
    fn try_launches(&mut self, launches: &[Launch]) -> Result<()> {
        let power = |launch: &Launch| launch.upwards + launch.rightwards;
        let farthest = launches.iter().copied().max_by(|a, b| power(a).total_cmp(&power(b)));
        let Some(farthest) = farthest else { return Ok(()) };
        let starts = bounds(&launches.iter().map(|launch| launch.from).collect::<Vec<_>>());
        let mut wanted = self.wanted_near(starts, farthest)?;
        for &launch in launches {
            self.meter.spend(wanted.len() as u64)?;
            if wanted.iter().any(|&area| launch.may_reach(area)) {
                let found = self.found.len();
                self.fly(launch)?;
                if self.found.len() > found {
                    wanted = self.wanted_near(starts, farthest)?;
                }
            }
        }
        Ok(())
    }

    /// The box of each thing not yet got to that a launch may reach from somewhere in `starts`.
    fn wanted_near(&mut self, starts: Rect, launch: Launch) -> Result<Vec<Rect>> {
        self.meter.spend((self.closed.len() + self.uncaught.len()) as u64)?;
        self.closed.retain(|&(path, _)| self.access[path] == Access::Closed);
        let all = self
            .closed
            .iter()
            .map(|&(_, area)| area)
            .chain(self.uncaught.iter().map(|&(_, area)| area));
        let is_near = |area: &Rect| {
            let across = (area.left - starts.right).max(starts.left - area.right).max(0);
            launch.carries(across, area.bottom - starts.top)
        };
        Ok(all.filter(is_near).collect())
    }

    fn fly(&mut self, launch: Launch) -> Result<()> {
        let (airspace, meter) = (self.airspace, self.meter);
        let mut last = launch.from;
        let landing = airspace.fly(launch, meter, |feet| {
            self.catch(|area| area.touches(Rect::spanning(last, feet)));
            last = feet;
        })?;
        landing.map_or(Ok(()), |feet| self.stand_near(feet, FOOTING))
    }
}
