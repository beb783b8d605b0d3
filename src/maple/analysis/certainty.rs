//! How sure a verdict is: where the sources differ, and which assumptions and doubts it rests on.

use crate::maple::scenario::{AttackChoice, Loadout};
use serde::Serialize;

use crate::maple::Answer;
use crate::maple::catalog::{Doubt, DoubtTopic};
use crate::maple::geometry::{Point, Rect};
use crate::maple::targeting::{Attack, Method, Order, Outcome, Overlap, Stage, Strike, Verdict};

/// Something unconfirmed that a verdict rests on. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Caveat<'a> {
    /// One of the skill's own doubts.
    Doubt(&'a Doubt),
    /// "Nearest" is taken to be from feet to feet.
    NearestByFeet,
    /// The check line is taken to end half way up the monster.
    CheckLineHeight,
    /// A splash is taken to be placed on the feet of the monster that the shot hit.
    SplashPlacement,
    /// A splash is taken to ignore terrain.
    SplashIgnoresTerrain,
    /// The animation's box is known only from a beta.
    BetaBox,
    /// The level 100 box decides the verdict.
    Level100,
    /// The monster's body is a guess.
    AssumedBody,
}

impl Answer {
    /// The assumptions and doubts that could change a monster's verdict.
    pub fn caveats(&self, monster: usize) -> Vec<Caveat<'_>> {
        let outcome = &self.trace.monsters[monster];
        let loadout = self.loadout();
        let strike = self.scene.strike();
        let search = &self.trace.search;
        let reached = outcome.verdict != Verdict::Outside;
        let near = reached || outcome.gap.is_some_and(|gap| gap.size() <= NEAR_MISS);
        let depth = |Overlap { body, attack, .. }| {
            let attack = self.trace.shape_for(outcome).bounds().map_or(attack, |whole| {
                let whole = self.trace.player.rect_on_map(whole);
                Rect::new(whole.left, attack.top, whole.right, attack.bottom)
            });
            let across = (attack.right - body.left).min(body.right - attack.left);
            across.min(attack.bottom - body.top).min(body.bottom - attack.top)
        };
        let on_edge = outcome.overlap.map_or(near, |overlap| depth(overlap) <= NEAR_MISS);
        let contested = outcome.rank.is_some_and(|rank| !rank.splash && rank.of > rank.slots);
        let close_swing = if search.has_swung() { loadout.close_swing.as_ref() } else { None };
        let swing = loadout.swing.as_ref().or(close_swing);
        let is_beta_box = swing.is_some_and(|swing| swing.set.is_beta_only(swing.action));
        let differs =
            |hits: &Vec<usize>| hits.contains(&monster) != (outcome.verdict == Verdict::Hit);
        let splashes_past_terrain =
            || outcome.verdict == Verdict::Hit && self.terrain_between(strike, outcome);
        let assumptions = [
            (Caveat::AssumedBody, near && self.scenario.monsters[monster].assumed),
            (Caveat::NearestByFeet, contested && search.order != Order::Arrival),
            (Caveat::CheckLineHeight, self.height_decides(outcome)),
            (Caveat::SplashPlacement, outcome.is_splash()),
            (Caveat::SplashIgnoresTerrain, outcome.is_splash() && splashes_past_terrain()),
            (Caveat::BetaBox, is_beta_box && on_edge && !search.checks_terrain),
            (
                Caveat::Level100,
                loadout.choice.level_100 && near && differs(self.hits_before_level_100()),
            ),
        ];
        let decides = |doubt: &&Doubt| match doubt.about {
            _ if close_swing.is_some() => false,
            DoubtTopic::Shape => on_edge,
            DoubtTopic::Slots => outcome.verdict == Verdict::Hit && self.trace.hits.len() > 1,
            DoubtTopic::Splash => {
                outcome.is_splash()
                    || !self.trace.hits.is_empty() && outcome.verdict == Verdict::Cut
            }
            DoubtTopic::Extension => {
                matches!(&search.stage, Stage::Opened { met, .. } if reached && !met.contains(&monster))
            }
            DoubtTopic::Animation => self.hits_of_final_attacks().iter().any(differs),
        };
        let doubts = loadout.skill.into_iter().flat_map(|skill| &skill.doubts);
        let doubts = doubts.filter(decides).map(Caveat::Doubt);
        let assumed = assumptions.into_iter().filter(|(_, applies)| *applies);
        doubts.chain(assumed.map(|(caveat, _)| caveat)).collect()
    }

    /// Whether an attack that checks no terrain hits someone with terrain in between.
    pub(crate) fn hits_through_terrain(&self) -> bool {
        let terrain = &self.scene.world.terrain;
        let feet = self.scene.player.feet;
        let mut bodies =
            self.trace.hits.iter().filter_map(|&monster| self.trace.monsters[monster].overlap);
        !self.trace.search.checks_terrain
            && bodies.any(|overlap| {
                terrain.first_stop(feet, overlap.body.middle(), terrain.group_under(feet)).is_some()
            })
    }

    fn hits_of(&self, attack: &Attack) -> Vec<usize> {
        Strike { attack, ..self.scene.strike() }.decide().hits
    }

    fn hits_before_level_100(&self) -> &Vec<usize> {
        self.remembered.hits_before_level_100.get_or_init(|| {
            let choice = &AttackChoice { level_100: false, ..self.scenario.attack.clone() };
            self.hits_of(&Loadout { choice, ..self.loadout() }.attack())
        })
    }

    fn hits_of_final_attacks(&self) -> &[Vec<usize>] {
        self.remembered.hits_of_final_attacks.get_or_init(|| {
            let loadout = self.loadout();
            let Some(swing) = &loadout.swing else { return Vec::new() };
            let actions = swing.weapon.final_attack_actions.iter();
            let drawn = actions.filter(|action| swing.set.area(action, false).is_some());
            drawn.map(|action| self.hits_of(&loadout.attack_with(Some(action)))).collect()
        })
    }

    /// Whether a line to the top or the bottom of the box, and not its middle, would give the other
    /// answer.
    fn height_decides(&self, outcome: &Outcome) -> bool {
        let strike = self.scene.strike();
        let assumed = !strike.rules.checks_from_chest
            && !matches!(strike.attack.method, Method::BasicShot { .. });
        if !assumed {
            return false;
        }
        let Some((line, overlap)) = outcome.check_line.zip(outcome.overlap) else { return false };
        let group = strike.player_group(&self.trace.search);
        let stopped = |y| {
            strike.world.terrain.first_stop(line.from, Point::new(line.to.x, y), group).is_some()
        };
        [overlap.body.top, overlap.body.bottom - 1]
            .into_iter()
            .any(|y| stopped(y) != line.stop.is_some())
    }

    fn terrain_between(&self, strike: Strike, outcome: &Outcome) -> bool {
        let splash = self.trace.splash.as_ref();
        let origin = splash.and_then(|splash| self.trace.monsters[splash.origin].overlap);
        origin.zip(outcome.overlap).is_some_and(|(from, to)| {
            let group = strike.player_group(&self.trace.search);
            strike.world.terrain.first_stop(from.body.middle(), to.body.middle(), group).is_some()
        })
    }
}

/// Pixels within which an edge is close enough for a doubtful figure to matter: about half a small
/// monster.
const NEAR_MISS: i32 = 25;
