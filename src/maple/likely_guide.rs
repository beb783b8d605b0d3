//! For someone with no screenshot: which guide explains their miss, shown with their own attack.
//!
//! A guide's scene is made for one attack. For another it is stretched until the engine gives the same
//! kind of miss, so a guide is offered only if the attack can really miss in that way.

use crate::common::Verdict;
use crate::maple::analysis::Change;
use crate::maple::geometry::{Point, Stance};
use crate::maple::scenario::guides::{Clue, Guide, guides};
use crate::maple::scenario::{AttackChoice, usual_monster};
use crate::maple::targeting::{Outcome, Rules};
use crate::maple::{Answer, Scenario};

/// The percents by which a scene is stretched across, on top of the attacks' difference in reach.
const ACROSS: [i32; 9] = [100, 85, 115, 70, 135, 55, 160, 40, 200];
/// The percents by which it is stretched in height.
const DOWN: [i32; 8] = [100, 150, 200, 250, 300, 400, 75, 50];
/// Pixels between the places that are tried for a fix, and how many are tried to each side.
const FIX_STEPS: (i32, i32) = (10, 40);

/// A guide's miss and its fix, with one attack.
#[derive(Clone, Debug, PartialEq)]
pub struct Retelling {
    pub miss: Scenario,
    pub fixed: Scenario,
    pub missed: usize,
    /// The fix in words, if it is not the guide's own.
    pub other_fix: Option<String>,
}

/// The guide that explains a miss, going by the most telling clue that can apply to the attack.
pub fn likely_guide(attack: &AttackChoice, rules: Rules, clues: &[Clue]) -> Option<&'static Guide> {
    let mut clues = clues.to_vec();
    clues.sort();
    let suspects = clues
        .into_iter()
        .flat_map(|clue| guides().iter().filter(move |guide| guide.clues.contains(&clue)));
    suspects.into_iter().find(|guide| guide.retold(attack, rules).is_some())
}

/// A verdict, and the sides of the attack that the monster is beyond.
fn kind_of_miss(outcome: &Outcome) -> (Verdict, Option<[bool; 4]>) {
    let sides = outcome.gap.map(|gap| [gap.beyond, gap.before, gap.above, gap.below]);
    (outcome.verdict, sides.map(|sides| sides.map(|side| side.is_some())))
}

fn reach(answer: &Answer) -> i32 {
    answer.scene.attack.envelope(answer.scene.rules).map_or(1, |area| area.right.max(1))
}

fn stretched(at: Point, [across, down]: [i32; 2]) -> Point {
    Point::new(at.x * across / 100, at.y * down / 100)
}

impl Guide {
    /// This guide with another attack, unless that cannot miss in this way.
    pub fn retold(&self, attack: &AttackChoice, rules: Rules) -> Option<Retelling> {
        if !self.concerns(attack) {
            return None;
        }
        let written = Answer::new(self.scenario.clone()).ok()?;
        let mut base = Scenario { attack: attack.clone(), rules, ..self.scenario.clone() };
        if base.loadout().ok()?.skill.is_some_and(|skill| skill.undead_only) {
            let undead = usual_monster(true)?.id;
            base.monsters.iter_mut().for_each(|monster| monster.id = Some(undead));
        }
        let longer = 100 * reach(&Answer::new(base.clone()).ok()?) / reach(&written);
        let widths = ACROSS.map(|percent| percent * longer / 100).into_iter().chain([100]);
        let stretches =
            DOWN.into_iter().flat_map(|down| widths.clone().map(move |across| [across, down]));
        let scenes: Vec<_> =
            stretches.filter_map(|by| Some((by, stretched_scene(&base, by)?))).collect();
        let kinds: Vec<_> = written.trace.monsters.iter().map(kind_of_miss).collect();
        // The guide's own monster is best. An attack that takes the nearest first misses another.
        let others = (0..kinds.len()).filter(|&monster| monster != self.missed);
        let suspects: Vec<_> = [self.missed].into_iter().chain(others).collect();
        for allows_doubt in [false, true] {
            for &missed in &suspects {
                for (by, answer) in &scenes {
                    let kind = kind_of_miss(&answer.trace.monsters[missed]);
                    let is_alike = if missed == self.missed {
                        kind == kinds[missed]
                    } else {
                        kinds.contains(&kind)
                    };
                    if is_alike
                        && kind.0 != Verdict::Hit
                        && (allows_doubt || !answer.is_in_doubt(missed))
                        && let Some((player, other_fix)) = self.fix_in(answer, missed, *by)
                    {
                        let miss = answer.scenario.clone();
                        let fixed = Scenario { player, ..miss.clone() };
                        return Some(Retelling { miss, fixed, missed, other_fix });
                    }
                }
            }
        }
        None
    }

    /// Where to stand to hit `missed`: as the guide says, or as the engine does, or on its own floor.
    fn fix_in(
        &self,
        answer: &Answer,
        missed: usize,
        by: [i32; 2],
    ) -> Option<(Stance, Option<String>)> {
        let along_floor = |start: Stance| {
            let (step, count) = FIX_STEPS;
            let offsets = (0..=count).flat_map(|steps| [-steps * step, steps * step]);
            let places = offsets.map(|dx| Stance { feet: start.feet.moved(dx, 0), ..start });
            let has_floor = |feet: Point| {
                answer
                    .scenario
                    .terrain
                    .iter()
                    .any(|piece| piece.standing_point(feet.x) == Some(feet))
            };
            let places = places
                .map(|place| Stance { feet: answer.scenario.grounded(place.feet, 12), ..place });
            places.filter(|place| has_floor(place.feet)).find(|&player| {
                let fixed = Answer::new(Scenario { player, ..answer.scenario.clone() });
                fixed.is_ok_and(|fixed| fixed.trace.hits.contains(&missed))
            })
        };
        let advised = self.fixed().player;
        let can_follow =
            missed == self.missed && (advised.jump == 0 || answer.loadout().in_air() == Some(true));
        let advised = Stance { feet: stretched(advised.feet, by), ..advised };
        if can_follow && let Some(place) = along_floor(advised) {
            return Some((place, None));
        }
        for fix in answer.fixes(missed) {
            if let Change::Stand(place) = fix.change() {
                return Some((*place, Some(format!("{}.", fix.description()))));
            }
        }
        let beside = answer.scenario.monsters[missed].feet().moved(-reach(answer) / 2, 0);
        let place = along_floor(Stance::at(beside, answer.scene.player.facing))?;
        Some((place, Some("Get on to the monster's own floor.".into())))
    }
}

fn stretched_scene(base: &Scenario, by: [i32; 2]) -> Option<Answer> {
    let mut scenario = base.clone();
    for monster in &mut scenario.monsters {
        let feet = stretched(monster.feet(), by);
        (monster.x, monster.y) = (feet.x, feet.y);
    }
    for piece in &mut scenario.terrain {
        (piece.from, piece.to) = (stretched(piece.from, by), stretched(piece.to, by));
    }
    Answer::new(scenario).ok()
}
