//! Where to stand among monsters that walk. `docs/maps.md` describes the model, all of which is
//! assumed.
//!
//! Nothing here holds a targeting rule. It deals arrangements of the monsters, and counts what the
//! engine makes of each.
//!
//! ```
//! use hitlens::geometry::Point;
//! use hitlens::patrol::Patrols;
//! use hitlens::{AttackChoice, Monster, Scenario};
//!
//! let mut stump = Monster::new(6, 150, 0);
//! stump.patrol = Some([100, 500]);
//! let scenario = Scenario::new(AttackChoice::skill(1101005))
//!     .with_platform(Point::new(-100, 0), Point::new(500, 0))
//!     .with_monster(stump);
//! let outlook = Patrols::new(&scenario)?.outlook(scenario.player)?;
//! assert!(outlook.safe && outlook.reaches == 1);
//! assert!(0.2 < outlook.expected_hits && outlook.expected_hits < 0.6);
//! # Ok::<(), hitlens::InputError>(())
//! ```

mod access;
mod choosing;
mod flight;
mod floors;
mod ground;
mod hill;
mod landmarks;
mod meter;
mod moments;
mod outlook;
mod place;
mod plan;
mod profile;
mod safety;
mod segment;
mod still;
mod storeys;
mod survey;
mod threat;
mod walker;

pub(crate) use floors::Floors;
pub use outlook::Outlook;
pub use place::{Place, Survey};
pub use threat::{Danger, Threat};
#[doc(hidden)]
pub use {
    segment::Strip,
    still::{Lane, StillSurvey},
};

use std::sync::OnceLock;

use self::floors::Path;
use self::ground::Ground;
use self::plan::Plan;
use self::safety::Hazard;
use self::walker::Walker;
use crate::common::{Result, check_limit, limits};
use crate::maple::Scenario;
use crate::maple::geometry::Point;

/// A checked scenario with every monster's beat worked out.
#[derive(Debug)]
pub struct Patrols {
    scenario: Scenario,
    plan: Plan,
    floors: Floors,
    /// In the scenario's order.
    walkers: Vec<Walker>,
    /// How many of them take turns at being alive.
    patrolling: usize,
    /// How many of those exist at once.
    alive: usize,
    // Counting hits needs none of these, so each is worked out when it is first asked for.
    hazards: OnceLock<Result<Vec<Hazard>>>,
    paths: OnceLock<(Vec<Path>, Vec<Path>)>,
    ground: OnceLock<Ground>,
}

impl Patrols {
    /// Checks the scenario and follows each patrol along its floors.
    ///
    /// # Errors
    /// As for [`Scenario::scene`], or if the beats hold more than [`limits::POSITIONS`] places.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let plan = Plan::of(scenario)?;
        let floors = Floors::of(scenario);
        let mut walkers = Vec::new();
        let mut places = 0;
        for monster in &scenario.monsters {
            places += walkers.push_mut(Walker::new(monster, scenario, &floors)?).places.len();
            check_limit("the patrols", places, limits::POSITIONS, "places to walk")?;
        }
        let patrolling = walkers.iter().filter(|walker| walker.takes_turns).count();
        Ok(Self {
            scenario: scenario.clone(),
            alive: scenario.alive.map_or(patrolling, |alive| patrolling.min(alive as usize)),
            plan,
            floors,
            walkers,
            patrolling,
            hazards: OnceLock::new(),
            paths: OnceLock::new(),
            ground: OnceLock::new(),
        })
    }

    /// The scenario that it was made from.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The left and right x of each monster's beat. One that flies or holds still has none.
    pub fn beats(&self) -> Vec<Option<[i32; 2]>> {
        let ends = |walker: &Walker| walker.beat.as_ref().map(|beat| [beat.left, beat.right]);
        self.walkers.iter().map(ends).collect()
    }

    /// The ends and the corners of a monster's beat, if it has one.
    #[doc(hidden)]
    pub fn beat_outline(&self, monster: usize) -> Vec<Point> {
        let beat = self.walkers.get(monster).and_then(|walker| walker.beat.as_ref());
        beat.map_or(Vec::new(), Path::outline)
    }

    /// Whether only flyers live here, so that no place is better than another.
    pub fn only_flyers(&self) -> bool {
        self.scenario.has_only_flyers()
    }

    /// How many of the ordinary monsters with a patrol exist at once, and how many there are.
    pub(crate) fn headcount(&self) -> (usize, usize) {
        (self.alive, self.patrolling)
    }

    /// The monsters that are ever there.
    fn existing(&self) -> impl Iterator<Item = (usize, &Walker)> {
        self.walkers.iter().enumerate().filter(|(_, walker)| self.alive > 0 || !walker.takes_turns)
    }

    /// The monsters that count in hits.
    fn counted(&self) -> impl Iterator<Item = (usize, &Walker)> {
        self.existing().filter(|(_, walker)| !walker.roams && !walker.occasional)
    }
}
