//! The assumptions and the doubtful figures that each verdict rests on.

use serde::Serialize;

use crate::maple::catalog::{Doubt, DoubtTopic};
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::{AttackChoice, Loadout, Monster};
use crate::maple::targeting::{
    Attack, Method, Order, Outcome, Overlap, Scene, Stage, Strike, Trace, Verdict,
};

/// Pixels within which an edge is close enough for a doubtful figure to matter: about half a small
/// monster.
const NEAR_MISS: i32 = 25;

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

/// A caveat in a form that can be kept beside the scenario that holds its skill.
#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    /// An index into the skill's doubts.
    Doubt(usize),
    Assumption(Caveat<'static>),
}

impl Note {
    pub fn caveat<'a>(self, run: impl Fn() -> Run<'a>) -> Caveat<'a> {
        match self {
            Self::Doubt(index) => Caveat::Doubt(&run().skill_doubts()[index]),
            Self::Assumption(caveat) => caveat,
        }
    }
}

/// One of a scene's attacks, with what it did.
pub(crate) struct Run<'a> {
    pub scene: &'a Scene,
    pub monsters: &'a [Monster],
    pub loadout: Loadout<'a>,
    pub trace: &'a Trace,
}

/// Who would be hit with other boxes that the attack may have.
struct OtherHits {
    before_level_100: Option<Vec<usize>>,
    /// For each of the weapon's Final Attack animations.
    final_attacks: Vec<Vec<usize>>,
}

impl<'a> Run<'a> {
    fn skill_doubts(&self) -> &'a [Doubt] {
        self.loadout.skill.map_or(&[], |skill| &skill.doubts)
    }

    /// The notes for each monster.
    pub(super) fn notes(&self) -> Vec<Vec<Note>> {
        let others = OtherHits {
            before_level_100: self.hits_before_level_100(),
            final_attacks: self.hits_of_final_attacks(),
        };
        (0..self.monsters.len()).map(|monster| self.notes_for(monster, &others)).collect()
    }

    fn notes_for(&self, monster: usize, others: &OtherHits) -> Vec<Note> {
        let outcome = &self.trace.monsters[monster];
        let search = &self.trace.search;
        let is_hit = outcome.verdict == Verdict::Hit;
        let is_reached = outcome.verdict != Verdict::Outside;
        let is_near = is_reached || outcome.gap.is_some_and(|gap| gap.size() <= NEAR_MISS);
        let is_on_edge =
            outcome.overlap.map_or(is_near, |overlap| self.depth(outcome, overlap) <= NEAR_MISS);
        let is_contested = outcome.rank.is_some_and(|rank| !rank.splash && rank.of > rank.slots);
        let differs = |hits: &Vec<usize>| hits.contains(&monster) != is_hit;

        let close_swing = if search.has_swung() { self.loadout.close_swing.as_ref() } else { None };
        let decides = |doubt: &Doubt| match doubt.about {
            _ if close_swing.is_some() => false,
            DoubtTopic::Shape => is_on_edge,
            DoubtTopic::Slots => is_hit && self.trace.hits.len() > 1,
            DoubtTopic::Splash => {
                outcome.is_splash()
                    || !self.trace.hits.is_empty() && outcome.verdict == Verdict::Cut
            }
            DoubtTopic::Extension => {
                matches!(&search.stage, Stage::Opened { met, .. } if is_reached && !met.contains(&monster))
            }
            DoubtTopic::Animation => others.final_attacks.iter().any(differs),
        };
        let doubts = self.skill_doubts().iter().enumerate().filter(|(_, doubt)| decides(doubt));
        let mut notes: Vec<_> = doubts.map(|(index, _)| Note::Doubt(index)).collect();

        let swing = self.loadout.swing.as_ref().or(close_swing);
        let is_beta_box = || swing.is_some_and(|swing| swing.set.is_beta_only(swing.action));
        for (caveat, applies) in [
            (Caveat::AssumedBody, is_near && self.monsters[monster].assumed),
            (Caveat::NearestByFeet, is_contested && search.order != Order::Arrival),
            (Caveat::CheckLineHeight, self.height_decides(outcome)),
            (Caveat::SplashPlacement, outcome.is_splash()),
            (
                Caveat::SplashIgnoresTerrain,
                outcome.is_splash() && is_hit && self.terrain_is_in_splash(outcome),
            ),
            (Caveat::BetaBox, is_on_edge && !search.checks_terrain && is_beta_box()),
            (Caveat::Level100, is_near && others.before_level_100.as_ref().is_some_and(differs)),
        ] {
            if applies {
                notes.push(Note::Assumption(caveat));
            }
        }
        notes
    }

    /// The pixels by which one edge of the shape would have to move to lose the monster.
    fn depth(&self, outcome: &Outcome, Overlap { body, attack, .. }: Overlap) -> i32 {
        let attack = self.trace.shape_for(outcome).bounds().map_or(attack, |whole| {
            let whole = self.trace.player.rect_on_map(whole);
            Rect::new(whole.left, attack.top, whole.right, attack.bottom)
        });
        let across = (attack.right - body.left).min(body.right - attack.left);
        across.min(attack.bottom - body.top).min(body.bottom - attack.top)
    }

    fn hits_of(&self, attack: &Attack) -> Vec<usize> {
        Strike { attack, player: self.trace.player, ..self.scene.strike() }.decide().hits
    }

    fn hits_before_level_100(&self) -> Option<Vec<usize>> {
        if !self.loadout.choice.level_100 {
            return None;
        }
        let choice = &AttackChoice { level_100: false, ..self.loadout.choice.clone() };
        Some(self.hits_of(&Loadout { choice, ..self.loadout.clone() }.attack()))
    }

    fn hits_of_final_attacks(&self) -> Vec<Vec<usize>> {
        let is_in_doubt =
            self.skill_doubts().iter().any(|doubt| matches!(doubt.about, DoubtTopic::Animation));
        let swing = match &self.loadout.swing {
            Some(swing) if is_in_doubt => swing,
            _ => return Vec::new(),
        };
        let actions = swing.weapon.final_attack_actions.iter();
        let drawn = actions.filter(|action| swing.set.area(action, false).is_some());
        drawn.map(|action| self.hits_of(&self.loadout.attack_with(Some(action)))).collect()
    }

    fn is_stopped(&self, from: Point, to: Point) -> bool {
        let strike = self.scene.strike();
        strike.world.terrain.first_stop(from, to, strike.player_group(&self.trace.search)).is_some()
    }

    /// Whether a line to the top or the bottom of the box, and not its middle, would give the other
    /// answer.
    fn height_decides(&self, outcome: &Outcome) -> bool {
        let Some((line, overlap)) = outcome.check_line.zip(outcome.overlap) else { return false };
        let is_assumed = !self.scene.rules.checks_from_chest
            && !matches!(self.trace.method, Method::BasicShot { .. });
        let differs =
            |y| self.is_stopped(line.from, Point::new(line.to.x, y)) != line.stop.is_some();
        is_assumed && [overlap.body.top, overlap.body.bottom - 1].into_iter().any(differs)
    }

    /// Whether terrain lies between the monster that the shot hit and this one.
    fn terrain_is_in_splash(&self, outcome: &Outcome) -> bool {
        let splash = self.trace.splash.as_ref();
        let origin = splash.and_then(|splash| self.trace.monsters[splash.origin].overlap);
        origin
            .zip(outcome.overlap)
            .is_some_and(|(from, to)| self.is_stopped(from.body.middle(), to.body.middle()))
    }
}
