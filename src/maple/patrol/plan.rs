//! All that decides where to stand, with its figures looked up.

use crate::common::Result;
use crate::maple::geometry::{Point, Rect, Stance, Stored};
use crate::maple::scenario::{Monster, Rope, Scenario};
use crate::maple::targeting::{Attack, Rules, World};

/// The poses in which a monster that is left alone can touch a player.
const ROAMING_POSES: [&str; 3] = ["stand", "move", "fly"];

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) rules: Rules,
    /// The attack under each animation that the game draws from.
    pub(super) attacks: Vec<Attack>,
    /// The terrain and the mesos, with no monster.
    pub(super) setting: World,
    pub(super) ropes: Vec<Rope>,
    pub(super) portals: Vec<Point>,
    pub(super) alive: Option<u32>,
    pub(super) spawns: Vec<Spawn>,
}

#[derive(Debug)]
pub(super) struct Spawn {
    pub stance: Stance,
    pub has_patrol: bool,
    /// Its patrol, unless it flies.
    pub walk: Option<[i32; 2]>,
    pub undead: bool,
    /// In its own pose and frame.
    pub boxes: Vec<Rect<Stored>>,
    /// Every box that it can touch a player with.
    pub touching: Vec<Rect<Stored>>,
}

impl Plan {
    pub fn of(scenario: &Scenario) -> Result<Self> {
        let setting = World { bodies: Vec::new(), ..scenario.scene()?.world };
        let loadout = scenario.loadout()?;
        let mut spawns = Vec::new();
        let mut boxes = 0;
        for monster in &scenario.monsters {
            boxes += spawns.push_mut(Spawn::of(monster, scenario)?).touching.len();
            crate::common::check_limit(
                "the monsters",
                boxes,
                200_000,
                "boxes in all their frames",
            )?;
        }
        Ok(Self {
            rules: scenario.rules,
            attacks: loadout
                .variants_under(scenario.rules)
                .into_iter()
                .map(|(_, attack)| attack)
                .collect(),
            ropes: scenario.ropes.clone(),
            portals: scenario.portals.clone(),
            alive: scenario.alive,
            setting,
            spawns,
        })
    }
}

impl Spawn {
    fn of(monster: &Monster, Scenario { imported, .. }: &Scenario) -> Result<Self> {
        let (boxes, undead) = monster.figures(imported)?;
        let poses = monster.kind(imported).into_iter().flat_map(|kind| &kind.poses);
        let roaming = poses.filter(|(name, _)| ROAMING_POSES.contains(&name.as_str()));
        let touching: Vec<_> =
            roaming.flat_map(|(_, frames)| frames.iter().flatten()).copied().collect();
        Ok(Self {
            stance: monster.stance(),
            has_patrol: monster.patrol.is_some(),
            walk: monster.walk(imported),
            touching: if touching.is_empty() { boxes.to_vec() } else { touching },
            boxes: boxes.to_vec(),
            undead,
        })
    }
}
