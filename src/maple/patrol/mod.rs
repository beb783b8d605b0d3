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

mod choosing;
mod floors;
mod landmarks;
mod meter;
mod moments;
mod outlook;
mod plan;
mod segment;
mod survey;
mod walker;

pub use choosing::Place;
pub(crate) use floors::Floors;
pub use outlook::Outlook;
#[doc(hidden)]
pub use segment::Strip;
pub use survey::Survey;

use self::plan::Plan;
use self::walker::Walker;
use crate::common::{Result, check_limit, limits};
use crate::maple::Scenario;

/// A checked scenario with every monster's beat worked out.
#[derive(Debug)]
pub struct Patrols {
    scenario: Scenario,
    /// Without its spawns, which have become the walkers.
    plan: Plan,
    floors: Floors,
    /// In the scenario's order.
    walkers: Vec<Walker>,
    /// How many of them have a patrol.
    patrolling: usize,
    /// How many of those exist at once.
    alive: usize,
}

impl Patrols {
    /// Checks the scenario and follows each patrol along its floors.
    ///
    /// # Errors
    /// As for [`Scenario::scene`], or if the beats hold more than [`limits::POSITIONS`] places.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let mut plan = Plan::of(scenario)?;
        let floors = Floors::of(&plan.setting.terrain.pieces);
        let mut walkers = Vec::new();
        let mut places = 0;
        for spawn in std::mem::take(&mut plan.spawns) {
            places += walkers.push_mut(Walker::new(spawn, &floors)).places.len();
            check_limit("the patrols", places, limits::POSITIONS, "places to walk")?;
        }
        let patrolling = walkers.iter().filter(|walker| walker.has_patrol).count();
        let alive = plan.alive.map_or(patrolling, |alive| patrolling.min(alive as usize));
        Ok(Self { scenario: scenario.clone(), plan, floors, walkers, patrolling, alive })
    }

    /// The scenario that it was made from.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// How many of the monsters with a patrol exist at once, and how many have one.
    pub(crate) fn headcount(&self) -> (usize, usize) {
        (self.alive, self.patrolling)
    }

    /// The monsters that exist in some moment.
    fn living(&self) -> impl Iterator<Item = (usize, &Walker)> {
        self.walkers.iter().enumerate().filter(|(_, walker)| self.alive > 0 || !walker.has_patrol)
    }
}
