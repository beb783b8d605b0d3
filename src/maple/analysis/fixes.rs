//! The smallest changes that turn a miss into a hit. `docs/analysis.md` states the search space.

use crate::maple::targeting::{Stage, Strike, Verdict, World};
use serde::Serialize;
use std::cell::Cell;

use super::walk::walk;
use super::{CloseCall, POSITIONS_PER_BATCH};
use crate::common::text::{counted, listed};
use crate::common::{Result, limits};
use crate::maple::catalog::{Job, PRONE, RangePassive, catalog, player_figures};
use crate::maple::geometry::{Point, Rect, Stance};
use crate::maple::scenario::{AttackChoice, Loadout};
use crate::maple::{Answer, Scenario};

/// The longest step that is tried, in pixels: more than any attack's reach.
const LONGEST_STEP: i32 = 600;
/// How many other monsters are each tried for removal. Those that matter come first in the queue.
const MOST_REMOVALS: usize = 40;
/// Enough to show that another weapon would do, without burying the other fixes.
const MOST_WEAPONS: usize = 2;
/// In a scene from a screenshot: the pixels between places that are tried for a sure hit, how many are
/// tried, and the most monsters among which that is quick.
const SURE_STEP: usize = 5;
const MOST_SURE_STEPS: usize = 14;
const MOST_MADE_SURE: usize = 12;
/// Tests of a box or a piece of terrain in one search. A real map needs under a million.
const MOST_WORK: usize = 3_500_000;

/// One change to a scenario that the engine has confirmed makes a monster a hit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fix {
    description: String,
    change: Change,
}

/// What a fix changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// The player stands here, and may jump from there.
    Stand(Stance),
    /// The player uses this attack.
    Attack(AttackChoice),
    /// The monsters with these indexes are gone.
    Remove(Vec<usize>),
}

impl Fix {
    /// The change in words, such as "Step 4 px right".
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The change itself.
    pub fn change(&self) -> &Change {
        &self.change
    }

    /// Makes the change to the scenario that it was found for, and gives the index that `monster`
    /// then has.
    pub fn apply(&self, scenario: &mut Scenario, monster: usize) -> usize {
        match &self.change {
            Change::Stand(player) => scenario.player = *player,
            Change::Attack(attack) => scenario.attack = attack.clone(),
            Change::Remove(removed) => {
                let kept = remaining(scenario.monsters.len(), removed);
                scenario.keep_monsters(&kept);
                return monster - removed.iter().filter(|&&other| other < monster).count();
            }
        }
        monster
    }
}

fn remaining(count: usize, removed: &[usize]) -> Vec<usize> {
    (0..count).filter(|index| !removed.contains(index)).collect()
}

impl Answer {
    /// The smallest change of each kind that makes `monster` a hit. Empty if there is none, or if
    /// it is hit already. In a scene near the limits, the search may stop before it finds them all.
    pub fn fixes(&self, monster: usize) -> Vec<Fix> {
        self.search_for_fixes(monster).0
    }

    /// The [fixes](Answer::fixes) for a monster, and whether the search got to its end.
    #[doc(hidden)]
    pub fn search_for_fixes(&self, monster: usize) -> (Vec<Fix>, bool) {
        if self.trace.monsters.get(monster).is_none_or(|outcome| outcome.verdict == Verdict::Hit) {
            return (Vec::new(), true);
        }
        let search =
            FixSearch { answer: self, loadout: self.loadout(), monster, work: Cell::new(0) };
        let jump = self.scene.player.jump;
        let mut moves = [search.moves(jump, false), search.jumps()].concat();
        if moves.is_empty() {
            moves = search.steps_with_a_jump();
        }
        if moves.is_empty() {
            moves = search.moves(jump, true);
        }
        let fixes = [moves, search.settings(), search.weapons(), search.removals()].concat();
        (fixes, search.work.get() <= MOST_WORK)
    }

    /// What would make a monster's verdict a close call if the player stood elsewhere.
    pub(crate) fn close_call_from(
        &self,
        player: Stance,
        monster: usize,
    ) -> Result<Option<CloseCall>> {
        Ok(Self::new(Scenario { player, ..self.scenario.clone() })?.close_call(monster))
    }

    /// The jump that makes a monster a hit from where the player stands, if one does.
    #[doc(hidden)]
    pub fn jump_that_hits(&self, monster: usize) -> Option<Fix> {
        let search =
            FixSearch { answer: self, loadout: self.loadout(), monster, work: Cell::new(0) };
        (self.trace.monsters[monster].verdict != Verdict::Hit).then(|| search.jumps().pop())?
    }
}

struct FixSearch<'a> {
    answer: &'a Answer,
    loadout: Loadout<'a>,
    monster: usize,
    work: Cell<usize>,
}

/// How an attack's ordinary animations do against one monster.
#[derive(Default)]
struct Animations {
    hitting: Vec<String>,
    count: usize,
}

impl Animations {
    fn all_hit(&self) -> bool {
        self.count > 0 && self.hitting.len() == self.count
    }

    /// "3 swings in 5 hit". A player cannot choose among them.
    fn chance(&self) -> String {
        let hits = self.hitting.len();
        let verb = if hits == 1 { "hits" } else { "hit" };
        format!("{} in {} {verb}", counted(hits, "swing"), self.count)
    }
}

impl FixSearch<'_> {
    /// Whether a strike hits a monster. Once the search has done too much, none does.
    fn hits(&self, strike: Strike, monster: usize) -> bool {
        let World { bodies, terrain, drops } = strike.world;
        let boxes: usize = bodies.iter().map(|body| body.boxes.len()).sum();
        let lines = if strike.attack.checks_terrain {
            1 + strike.attack.slots().min(bodies.len())
        } else {
            0
        };
        let cost = 4 * boxes + drops.len() * bodies.len() + lines * terrain.pieces.len();
        self.work.set(self.work.get().saturating_add(cost));
        self.work.get() <= MOST_WORK && strike.decide().hits.contains(&monster)
    }

    fn can_jump(&self) -> bool {
        self.loadout.in_air() == Some(true)
    }

    /// Another height from the same place: the floor, or else the span of a jump that works.
    fn jumps(&self) -> Vec<Fix> {
        let player = self.answer.scene.player;
        let landed = Stance::at(player.feet, player.facing);
        if player.jump > 0 && self.first_hit_along(&[player.feet], landed).is_some() {
            let description = "Attack from the floor, without jumping".into();
            return vec![Fix { description, change: Change::Stand(landed) }];
        }
        Vec::from_iter(self.jump_from(landed))
    }

    /// The longest span of heights that hits from a place. Haste is called on only if it is needed.
    fn jump_from(&self, floor: Stance) -> Option<Fix> {
        if !self.can_jump() {
            return None;
        }
        let scene = &self.answer.scene;
        let headroom = scene.headroom_at(floor.feet);
        let figures = player_figures();
        let hasted =
            self.loadout.may_have_haste().then(|| ("Jump with Haste", figures.hasted_jump()));
        [("Jump", figures.plain_jump())].into_iter().chain(hasted).find_map(|(verb, peak)| {
            let hits =
                |jump| self.first_hit_along(&[floor.feet], Stance { jump, ..floor }).is_some();
            let tried: Vec<_> = (1..=peak.min(headroom)).map(|jump| (jump, hits(jump))).collect();
            let spans = tried.chunk_by(|a, b| a.1 == b.1).filter(|span| span[0].1);
            let span = spans.max_by_key(|span| span.len())?;
            let (lowest, highest) = (span[0].0, span[span.len() - 1].0);
            let heights = if lowest == highest {
                lowest.to_string()
            } else {
                format!("{lowest} to {highest}")
            };
            let top = if highest == peak { ", which is the top" } else { "" };
            Some(Fix {
                description: format!("{verb}, and attack when {heights} px up{top}"),
                change: Change::Stand(Stance { jump: lowest.midpoint(highest), ..floor }),
            })
        })
    }

    /// The shortest step from which a jump works, for a monster that neither reaches alone.
    fn steps_with_a_jump(&self) -> Vec<Fix> {
        let peak = player_figures().plain_jump();
        let heights = if self.can_jump() { vec![peak, peak * 2 / 3, peak / 3] } else { Vec::new() };
        let steps = heights.into_iter().flat_map(|jump| self.moves(jump, false));
        let with_jump = |step: Fix| {
            let Change::Stand(Stance { feet, facing, .. }) = step.change else { return None };
            let jump = self.jump_from(Stance::at(feet, facing))?;
            let description = format!("{}. {}", step.description, jump.description);
            Some(Fix { description, ..jump })
        };
        steps.filter_map(with_jump).take(1).collect()
    }

    /// The shortest step, and the shortest with a turn if that is shorter, for an attack from this
    /// height. They lead among the monsters only if no free place will do.
    fn moves(&self, jump: u32, past_walls: bool) -> Vec<Fix> {
        let Stance { feet, facing, .. } = self.answer.scene.player;
        let paths = [facing.sign(), -facing.sign()].map(|direction| {
            let mut path = vec![feet];
            let steps =
                walk(&self.answer.scene.world.terrain, feet, direction, LONGEST_STEP, past_walls);
            path.extend(steps.into_iter().take_while(|to| to.x.abs() <= limits::COORDINATE));
            path
        });
        let distance = |to: Point| (to.x - feet.x).abs();
        // Where the player stands already, no fix puts them among monsters.
        let [free, touched] = [true, false].map(|wanted| {
            paths.each_ref().map(|path| {
                let places = path.iter().zip(self.answer.scene.are_free(path));
                let kept = places.filter(|&(&to, is_free)| (is_free || to == feet) == wanted);
                kept.map(|(&to, _)| to).collect::<Vec<_>>()
            })
        });
        let shortest = |paths: &[Vec<Point>; 2], facing| {
            let hits = paths
                .iter()
                .filter_map(|path| self.first_good_place(path, Stance { feet, facing, jump }));
            hits.min_by_key(|&to| distance(to))
        };
        let verb = if past_walls { "Get past the wall, to" } else { "Step" };
        for (paths, remark) in [(free, ""), (touched, ", where a monster touches you")] {
            let stand = |to: Point, way| {
                let side = if to.x > feet.x { "right" } else { "left" };
                let turn = if way == facing { "" } else { " and turn round" };
                let player = Stance { feet: to, facing: way, jump };
                let swings = Strike { player, ..self.answer.scene.strike() }.search().has_swung();
                let swing = if swings { ", so that the shot becomes a swing" } else { "" };
                let description = match distance(to) {
                    0 => format!("Turn round{swing}"),
                    pixels => format!("{verb} {pixels} px {side}{turn}{remark}{swing}"),
                };
                Fix { description, change: Change::Stand(player) }
            };
            let plain = shortest(&paths, facing);
            let turned = shortest(&paths, facing.turned())
                .filter(|&to| plain.is_none_or(|plain| distance(to) < distance(plain)));
            if plain.or(turned).is_some() {
                let turned = turned.map(|to| stand(to, facing.turned()));
                return turned.into_iter().chain(plain.map(|to| stand(to, facing))).collect();
            }
        }
        Vec::new()
    }

    /// Where to stop on a path. A screenshot's marks may be a little out and its animation is unknown,
    /// so there the player goes on until the hit is sure, or else until it is more than a graze.
    fn first_good_place(&self, path: &[Point], player: Stance) -> Option<Point> {
        let first = self.first_hit_along(path, player)?;
        let scenario = &self.answer.scenario;
        if !scenario.from_screenshot {
            return Some(first);
        }
        let onwards = path.iter().copied().skip_while(|&feet| feet != first);
        let tried = onwards.step_by(SURE_STEP).take(MOST_SURE_STEPS);
        let hitting: Vec<_> =
            tried.take_while(|&feet| self.first_hit_along(&[feet], player).is_some()).collect();
        let is_sure = |&feet: &Point| {
            let call = self.answer.close_call_from(Stance { feet, ..player }, self.monster);
            matches!(call, Ok(None))
        };
        let sure = if scenario.monsters.len() <= MOST_MADE_SURE {
            hitting.iter().copied().find(is_sure)
        } else {
            None
        };
        sure.or(hitting.get(hitting.len() / 2).copied()).or(Some(first))
    }

    /// The first place on a path that hits, for a player who faces and jumps as `player` does.
    fn first_hit_along(&self, path: &[Point], player: Stance) -> Option<Point> {
        let scene = &self.answer.scene;
        path.chunks(POSITIONS_PER_BATCH).find_map(|batch| {
            let strike = Strike { player: Stance { feet: batch[0], ..player }, ..scene.strike() };
            let relevant = strike
                .relevant(Rect::around(batch.iter().map(|&feet| Rect::spanning(feet, feet)))?);
            let monster = relevant.monsters.binary_search(&self.monster).ok()?;
            let world = &relevant.of(&scene.world);
            batch.iter().copied().find(|&feet| {
                self.hits(Strike { player: Stance { feet, ..player }, world, ..strike }, monster)
            })
        })
    }

    fn attack_fix(&self, description: String, choice: AttackChoice) -> Option<Fix> {
        let loadout = choice.loadout(&self.answer.scenario.imported).ok()?;
        let strike = Strike { attack: &loadout.attack(), ..self.strike_with(&loadout) };
        self.hits(strike, self.monster)
            .then_some(Fix { description, change: Change::Attack(choice) })
    }

    /// The scene's strike, from the height that the player would have with another attack.
    fn strike_with(&self, loadout: &Loadout) -> Strike<'_> {
        Strike { player: self.answer.scenario.player_using(loadout), ..self.answer.scene.strike() }
    }

    /// Level, range passive, animation, level 100 and ammunition, one at a time.
    fn settings(&self) -> Vec<Fix> {
        let Loadout { choice, skill, level, passive, .. } = &self.loadout;
        let with = || (*choice).clone();
        let mut fixes = Vec::new();
        fixes.extend(skill.and_then(|skill| {
            nearest_first(*level, 1, skill.max_level).find_map(|level| {
                let choice = AttackChoice { level: Some(level), ..with() };
                self.attack_fix(format!("Use skill level {level}"), choice)
            })
        }));
        fixes.extend(passive.and_then(|passive| {
            nearest_first(choice.range_passive, 0, RangePassive::MAX_LEVEL).find_map(|level| {
                let choice = AttackChoice { range_passive: level, ..with() };
                self.attack_fix(format!("Have {} at skill level {level}", passive.name), choice)
            })
        }));
        if self.loadout.swing_in_use().is_none() {
            return fixes;
        }
        fixes.extend(self.animations());
        let from = if choice.level_100 { "box from before level 100" } else { "level 100 box" };
        let form = format!("Use the {from}");
        fixes
            .extend(self.attack_fix(form, AttackChoice { level_100: !choice.level_100, ..with() }));
        let ammo = if choice.ammo { "Swing with no ammunition" } else { "Carry ammunition" };
        fixes.extend(self.attack_fix(ammo.into(), AttackChoice { ammo: !choice.ammo, ..with() }));
        fixes
    }

    /// Which of an attack's ordinary animations hit the monster.
    fn try_animations(&self, choice: &AttackChoice) -> Animations {
        let standing = AttackChoice { action: None, ..choice.clone() };
        let Ok(loadout) = standing.loadout(&self.answer.scenario.imported) else {
            return Animations::default();
        };
        let strike = self.strike_with(&loadout);
        let variants = loadout.variants_under(strike.rules);
        let hitting: Vec<_> = variants
            .iter()
            .filter(|(_, attack)| self.hits(Strike { attack, ..strike }, self.monster))
            .filter_map(|(action, _)| action.map(String::from))
            .collect();
        Animations { hitting, count: variants.len() }
    }

    /// Another animation, or lying down, or standing up.
    fn animations(&self) -> Vec<Fix> {
        let choice = self.loadout.choice;
        let drawing = |action| AttackChoice { action, ..choice.clone() };
        let fix =
            |description, action| Fix { description, change: Change::Attack(drawing(action)) };
        let standing = self.try_animations(choice);
        let is_prone = self.loadout.is_prone();
        if is_prone && standing.all_hit() {
            return vec![fix("Stand up".into(), None)];
        }
        let verb = if is_prone { "Stand up" } else { "Attack again" };
        let lucky =
            |action: &String| fix(format!("{verb}: {}", standing.chance()), Some(action.clone()));
        let mut fixes = Vec::from_iter(standing.hitting.first().map(lucky));
        if !is_prone && self.loadout.skill.is_none() {
            fixes.extend(self.attack_fix("Lie down".into(), drawing(Some(PRONE.into()))));
        }
        fixes
    }

    /// Other items of this weapon type first, and then other types of the same class. The animation is
    /// down to luck, so a weapon must be surer to hit than the one in hand: sometimes in place of never, or always.
    fn weapons(&self) -> Vec<Fix> {
        let Some(held) = &self.loadout.swing else { return Vec::new() };
        let in_hand = self.try_animations(self.loadout.choice);
        if in_hand.all_hit() {
            return Vec::new();
        }
        let others = catalog().weapons().iter().filter(|weapon| {
            weapon.key != held.weapon.key && Job::any_uses_both(held.weapon, weapon)
        });
        let sets = std::iter::once(held.weapon)
            .chain(others)
            .flat_map(|weapon| weapon.sets().into_iter().map(move |set| (weapon, set)));
        let fixes = sets
            .filter(|(weapon, set)| weapon.key != held.weapon.key || *set != held.set.key)
            .filter_map(|(weapon, set)| {
                let mut armed = AttackChoice {
                    weapon: Some(weapon.key.clone()),
                    set: Some(set.into()),
                    action: None,
                    imported_set: false,
                    ..self.loadout.choice.clone()
                };
                let animations = self.try_animations(&armed);
                let mut description = format!("Switch to {}", weapon.title(set));
                if !animations.all_hit() {
                    if !in_hand.hitting.is_empty() {
                        return None;
                    }
                    armed.action = Some(animations.hitting.first()?.clone());
                    description += &format!(": {}", animations.chance());
                }
                Some(Fix { description, change: Change::Attack(armed) })
            });
        fixes.take(MOST_WEAPONS).collect()
    }

    /// Any one monster, the last to hold a slot first; failing that, just enough of those ahead in
    /// the queue.
    fn removals(&self) -> Vec<Fix> {
        let trace = &self.answer.trace;
        let outcome = &trace.monsters[self.monster];
        let splashed = trace.splash.as_ref().map_or(&[][..], |splash| &splash.candidates);
        let queue = if outcome.is_splash() { splashed } else { &trace.candidates };
        let ahead = outcome.rank.map_or(&[][..], |rank| &queue[..rank.place - 1]);
        let holders = &ahead[..ahead.len().min(outcome.rank.map_or(0, |rank| rank.slots))];
        let openers =
            if let Stage::Opened { met, .. } = &trace.search.stage { met.as_slice() } else { &[] };
        let suspects = holders.iter().rev().chain(openers).chain(&trace.candidates);
        let suspects = suspects.filter(|&&other| other != self.monster);
        let crowd = match outcome.rank {
            Some(rank) => ahead[rank.slots.saturating_sub(1).min(ahead.len())..].to_vec(),
            // The monsters in the swing keep the other shape from being used. A shot needs all
            // gone; an extension, all but one.
            None if outcome.in_unused_shape => trace
                .candidates
                .iter()
                .skip(usize::from(matches!(trace.search.stage, Stage::StayedShut { .. })))
                .copied()
                .collect(),
            None => Vec::new(),
        };
        let mut tries = suspects.take(MOST_REMOVALS).map(|&other| vec![other]).chain([crowd]);
        tries.find_map(|removed| self.removal(removed)).into_iter().collect()
    }

    fn removal(&self, removed: Vec<usize>) -> Option<Fix> {
        let scene = &self.answer.scene;
        let feet = Rect::spanning(scene.player.feet, scene.player.feet);
        let mut relevant = scene.strike().relevant(feet);
        let kept = remaining(scene.world.bodies.len(), &removed).into_iter();
        relevant.monsters =
            kept.filter(|index| relevant.monsters.binary_search(index).is_ok()).collect();
        let monster = relevant.monsters.binary_search(&self.monster).ok()?;
        if !self.hits(Strike { world: &relevant.of(&scene.world), ..scene.strike() }, monster) {
            return None;
        }
        let description = match removed.len() {
            0..=3 => format!(
                "Remove {}",
                listed(removed.iter().map(|&other| self.answer.monster_title(other)), "and")
            ),
            count => format!("Remove {} ahead of it", counted(count, "monster")),
        };
        Some(Fix { description, change: Change::Remove(removed) })
    }
}

/// Every other value from `least` to `most`, by distance from `from`, the higher first.
fn nearest_first(from: u32, least: u32, most: u32) -> impl Iterator<Item = u32> {
    let outwards = (1..=most).flat_map(move |away| [Some(from + away), from.checked_sub(away)]);
    outwards.flatten().filter(move |value| (least..=most).contains(value))
}
