//! One flat floor with monsters on it, which stands in for a map whose terrain is not at hand.

use std::iter::repeat_n;

use crate::common::Result;
use crate::maple::catalog::{CrowdedFloor, HuntingMap, Skill, catalog};
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::patrol::Patrols;
use crate::maple::scenario::{AttackChoice, Monster};
use crate::maple::targeting::Rules;
use crate::maple::{Answer, Scenario};

/// The blocks of moments that an estimate takes, and those of a guess.
const BLOCKS: usize = 24;
const FEW_BLOCKS: usize = 8;
/// Pixels from a floor's end. A place there is 12 px in, and its figures are for a point 12 px worse.
const NEAREST_THE_END: i32 = 24;
/// Pixels from a monster's feet to its side, for most monsters.
const HALF_A_MONSTER: i32 = 35;
/// The y at which the rest of a map's monsters wait, out of any attack's reach.
const ELSEWHERE: i32 = -20_000;
/// The arrangements that are looked through for a typical one.
const MOMENTS_TRIED: u64 = 24;

/// A platform whose monsters walk its length, with the player where the attack covers most of it.
pub struct Floor {
    scenario: Scenario,
}

impl Floor {
    /// One of a map's floors, on which the map's own share of the monsters is alive.
    pub fn of_map(
        map: &HuntingMap,
        floor: &CrowdedFloor,
        attack: &AttackChoice,
        rules: Rules,
    ) -> Result<Self> {
        let kinds = floor.spawns.iter().flat_map(|(&id, &count)| repeat_n(id, count as usize));
        let monsters = kinds.map(|id| Monster::new(id, 0, 0)).collect();
        let all: u32 = map.ordinary_spawns().iter().map(|(_, count)| count).sum();
        let cast =
            Scenario { rules, monsters, alive: Some(map.alive), ..Scenario::new(attack.clone()) };
        Self::new(cast, floor.width, all as usize)
    }

    /// `cast` has the attack and the floor's monsters, which are some of a map's `all`.
    fn new(cast: Scenario, width: i32, all: usize) -> Result<Self> {
        let mut scenario = cast.with_platform(Point::new(0, 0), Point::new(width, 0));
        let spawns = scenario.monsters.len();
        scenario.player = Stance::new(best_x(&scenario, width)?, 0, Facing::Right);
        scenario.monsters.resize(all.max(spawns), Monster::stand_in());
        for (index, monster) in scenario.monsters.iter_mut().enumerate() {
            monster.x = width / 2;
            monster.y = if index < spawns { 0 } else { ELSEWHERE };
            monster.patrol = Some([0, width]);
        }
        Ok(Self { scenario })
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The id of each of the floor's monsters, with the mean hits per attack on it.
    pub fn hits_by_kind(&self) -> Result<Vec<(u32, f64)>> {
        let on_each = Patrols::new(&self.scenario)?.hits_on_each(self.scenario.player, BLOCKS)?;
        let monsters = self.scenario.monsters.iter().zip(on_each);
        Ok(monsters.filter_map(|(monster, hits)| Some((monster.id?, hits))).collect())
    }

    /// An arrangement of the floor's monsters in which about `hits` of them are hit. It is one that
    /// is easy to read, with the monsters apart and clear of the player, if there is such a one.
    pub fn moment(&self, hits: f64) -> Result<Answer> {
        let patrols = Patrols::new(&self.scenario)?;
        let wanted = (hits.round() as usize).max(1);
        let mut tried = Vec::new();
        for number in 0..MOMENTS_TRIED {
            let mut moment = patrols.moment(number);
            moment.monsters.retain(|monster| monster.y != ELSEWHERE);
            let mut xs: Vec<_> = moment.monsters.iter().map(|monster| monster.x).collect();
            xs.push(moment.player.feet.x);
            xs.sort_unstable();
            let crowded =
                xs.windows(2).filter(|pair| pair[1] - pair[0] < 2 * HALF_A_MONSTER).count();
            let hit = moment.scene()?.hits_from(moment.player).len();
            tried.push(((hit.abs_diff(wanted), crowded), moment));
        }
        let best = tried.into_iter().min_by_key(|(faults, _)| *faults);
        Answer::new(best.expect("some are tried").1)
    }
}

/// On a floor that is alike all along, the most hits come from covering the most of it. So the player
/// leaves just enough room behind, or puts the attack in the middle if the floor is too short for that.
fn best_x(scenario: &Scenario, width: i32) -> Result<i32> {
    let (mut behind, mut ahead, mut splash) = (0, 0, 0);
    for (_, attack) in scenario.loadout()?.variants_under(scenario.rules) {
        let Some(area) = attack.method.main_shape(scenario.rules).bounds() else { continue };
        behind = behind.max(-area.left);
        ahead = ahead.max(area.right);
        splash = attack.method.splash().map_or(0, |splash| -splash.left);
    }
    let x = (behind.max(splash) + HALF_A_MONSTER).min((width + behind - ahead) / 2);
    Ok(x.max(NEAREST_THE_END).min(width / 2))
}

/// Which of these is likely to hit most, before any has been searched. They are one map with
/// different attacks, and a few of its monsters are tried on a floor of the usual width.
pub fn likely_best(scenarios: &[Scenario]) -> usize {
    const WIDTH: i32 = 700;
    const SPAWNS: usize = 8;
    // Nobody trains with a basic attack when a skill hits about as many.
    const BASIC_WEIGHT: f64 = 0.85;
    let hits = |map: &Scenario| -> Result<f64> {
        let step = map.monsters.len().div_ceil(SPAWNS).max(1);
        let cast = Scenario {
            rules: map.rules,
            monsters: map.monsters.iter().step_by(step).cloned().collect(),
            alive: Some(SPAWNS as u32 / 2),
            imported: map.imported.clone(),
            ..Scenario::new(map.attack.clone())
        };
        let Floor { scenario } = Floor::new(cast, WIDTH, 0)?;
        Ok(Patrols::new(&scenario)?.hits_on_each(scenario.player, FEW_BLOCKS)?.iter().sum())
    };
    if scenarios.len() < 2 {
        return 0;
    }
    let rivals = scenarios.iter().enumerate().filter(|(_, one)| one.attack.is_for_training());
    let weight = |map: &Scenario| if map.attack.skill.is_some() { 1.0 } else { BASIC_WEIGHT };
    let tried = rivals.map(|(index, one)| (index, weight(one) * hits(one).unwrap_or(0.0)));
    // Where nothing hits, Heal is not to win by coming first.
    let is_picky = |index: usize| scenarios[index].attack.hits_only_undead();
    tried
        .rev()
        .max_by(|a, b| a.1.total_cmp(&b.1).then(is_picky(b.0).cmp(&is_picky(a.0))))
        .map_or(0, |(index, _)| index)
}

impl AttackChoice {
    /// Whether it is used to kill monsters, which a debuff such as Slow is not.
    #[doc(hidden)]
    pub fn is_for_training(&self) -> bool {
        !self.listed_skill().is_some_and(|skill| skill.debuff)
    }

    pub(crate) fn hits_only_undead(&self) -> bool {
        self.listed_skill().is_some_and(|skill| skill.undead_only)
    }

    /// Its skill, if that is one of the catalogue's.
    pub(crate) fn listed_skill(&self) -> Option<&'static Skill> {
        if self.imported_skill { None } else { catalog().skill(self.skill?) }
    }
}
