//! The reach zone: every place where a monster's feet can be for it to be hit.

use serde::Serialize;

use super::Region;
use super::probe::{COARSEST, Probe};
use crate::common::{InputError, Result};
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Ahead, Rect, Stance};
use crate::maple::scenario::demo_of;
use crate::maple::targeting::{Attack, Rules};
use crate::maple::{Answer, Scenario};

/// Tests of a box or a piece of terrain in one run, past which a zone would hold up a page.
const MOST_TESTS: usize = 600;

/// The places of a monster's feet, measured from the player's on their floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    /// The player on their floor.
    pub player: Stance,
    /// Where every animation hits.
    pub sure: Region,
    /// Where any animation hits.
    pub standing: Region,
    /// Where any animation hits from the floor or from some height of a jump. It is nothing unless
    /// the attack is known to work in the air.
    pub jumping: Option<Region>,
}

/// How far an attack hits one monster, in pixels from the player's feet to the monster's, over all
/// of the attack's animations. The monster is at rest and faces the player, who stands on an endless
/// floor. A figure is `None` if the monster is never hit there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reach {
    /// The farthest in front, on the player's own floor.
    pub ahead: Option<i32>,
    /// The farthest behind, on the player's own floor.
    pub behind: Option<i32>,
    /// The greatest height above the player's feet, at any distance.
    pub above: Option<i32>,
    /// The greatest depth below the player's feet, at any distance.
    pub below: Option<i32>,
    /// The greatest height above the floor, in a jump with no buff. It is also `None` if the attack
    /// cannot be used in the air, or nobody knows whether it can.
    pub above_jumping: Option<i32>,
}

impl Scenario {
    /// How far the scenario's attack hits its first monster, under its rules. Where anyone stands in
    /// the scenario plays no part.
    ///
    /// ```
    /// use hitlens::{AttackChoice, Monster, Scenario};
    ///
    /// let scenario = Scenario::new(AttackChoice::basic("spear")).with_monster(Monster::new(6, 0, 0));
    /// let reach = scenario.reach()?;
    /// assert_eq!((reach.above, reach.above_jumping), (Some(124), Some(201)));
    /// # Ok::<(), hitlens::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Scenario::scene`], or if it has no monster.
    pub fn reach(&self) -> Result<Reach> {
        Ok(self.on_endless_floor()?.zone_of_first().reach())
    }

    /// The scene in which the scenario's attack is measured against its first monster.
    #[doc(hidden)]
    pub fn on_endless_floor(&self) -> Result<Answer> {
        self.scene()?;
        let problem =
            r#"give one to measure against, such as {"monster": "Stump", "x": 0, "y": 0}"#;
        let first =
            self.monsters.first().ok_or_else(|| InputError::invalid("monsters", problem))?;
        Answer::new(demo_of(self, first))
    }
}

impl Answer {
    /// The zone of the first monster of an attack's own small scene, which faces the player wherever
    /// it is.
    #[doc(hidden)]
    pub fn zone_of_first(&self) -> Zone {
        self.zone_with(Probe::facing_the_player(self, 0))
    }

    /// A monster's zone in this very scene, with its terrain and its other monsters. It is nothing
    /// if so much is near the attack that the search would be slow.
    #[doc(hidden)]
    pub fn zone(&self, monster: usize) -> Option<Zone> {
        let mut probe = Probe::as_it_stands(self, monster);
        let mut areas = Vec::new();
        for attack in self.animations(self.scene.rules) {
            for jump in [0].into_iter().chain(self.jumps_to_try(&probe)) {
                probe.player.jump = jump;
                areas.extend(probe.touchable(&attack).map(|area| area.moved(0, -(jump as i32))));
            }
        }
        // This height keeps the terrain for a check line from any part of a jump.
        let jump = player_figures().plain_jump();
        probe.player.jump = jump;
        let tests = probe.keep_near(&self.scene.attack, Rect::around(areas)?.moved(0, jump as i32));
        (tests <= MOST_TESTS).then(|| self.zone_with(probe))
    }

    pub(super) fn animations(&self, rules: Rules) -> Vec<Attack> {
        self.loadout().variants_under(rules).into_iter().map(|(_, attack)| attack).collect()
    }

    /// Heights from the top of a jump downwards. They are nearer together than the monster is tall,
    /// so their zones leave no gap.
    pub(super) fn jumps_to_try(&self, probe: &Probe) -> Vec<u32> {
        if self.loadout().in_air() != Some(true) {
            return Vec::new();
        }
        let peak = self.scene.headroom_at(probe.player.feet).min(player_figures().plain_jump());
        (1..=peak).rev().step_by(probe.thinnest().max(COARSEST) as usize).collect()
    }

    fn zone_with(&self, mut probe: Probe) -> Zone {
        let attacks = self.animations(self.scene.rules);
        let jumps = self.jumps_to_try(&probe);
        let step = probe.thinnest().min(COARSEST);
        let mut regions = |jump: u32| -> Vec<Region> {
            probe.player.jump = jump;
            let region = |attack| match probe.touchable(attack) {
                Some(area) => {
                    let (bounds, hints) = (probe.feet_within(area), probe.stage_outlines(attack));
                    Region::find(bounds, &hints, step, |at| probe.is_hit(attack, at))
                }
                None => Region::default(),
            };
            attacks.iter().map(region).collect()
        };
        let either = |all: Region, one: &Region| all.combined(one, |a, b| a || b);
        let on_floor = regions(0);
        let standing = on_floor.iter().fold(Region::default(), either);
        let sure =
            on_floor.iter().fold(standing.clone(), |all, one| all.combined(one, |a, b| a && b));
        let in_air: Vec<_> = jumps.into_iter().flat_map(regions).collect();
        let can_jump = self.loadout().in_air() == Some(true);
        let jumping = can_jump.then(|| in_air.iter().fold(standing.clone(), either));
        let Stance { feet, facing, .. } = self.scene.player;
        Zone { player: Stance::at(feet, facing), sure, standing, jumping }
    }
}

impl Zone {
    pub fn reach(&self) -> Reach {
        let positive = |pixels: i32| (pixels >= 0).then_some(pixels);
        let floor = self.standing.ends_of_row(0);
        let above = |region: &Region| positive(-region.bounds()?.top);
        Reach {
            ahead: floor.and_then(|(_, farthest)| positive(farthest)),
            behind: floor.and_then(|(nearest, _)| (nearest < 0).then_some(-nearest)),
            above: above(&self.standing),
            below: self.standing.bounds().and_then(|area| positive(area.bottom - 1)),
            above_jumping: self.jumping.as_ref().and_then(above),
        }
    }

    /// The box around all of it, a jump included.
    pub fn bounds(&self) -> Option<Rect<Ahead>> {
        self.jumping.as_ref().unwrap_or(&self.standing).bounds()
    }

    /// The heights of the ledges that it spans, from the lowest, and always of the first one up.
    /// One below the player is negative.
    pub fn ledges(&self) -> Vec<i32> {
        let step = player_figures().ledge();
        let Some(area) = self.bounds() else { return Vec::new() };
        let (lowest, highest) = (-(area.bottom - 1).max(0) / step, (-area.top / step).max(1));
        (lowest..=highest).filter(|&number| number != 0).map(|number| number * step).collect()
    }

    /// Where only some animations hit.
    pub fn sometimes(&self) -> Region {
        self.standing.combined(&self.sure, |any, every| any && !every)
    }

    /// Where only a jump hits.
    pub fn only_jumping(&self) -> Region {
        let extra = |jumping: &Region| jumping.combined(&self.standing, |air, floor| air && !floor);
        self.jumping.as_ref().map(extra).unwrap_or_default()
    }
}
