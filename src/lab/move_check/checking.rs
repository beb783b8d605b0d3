//! Choosing the distances to run a move at, and reading its faults from those runs.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use strum::VariantArray;

use super::overlaps::{Stretch, covered_by, distances};
use super::trials::{FARTHEST_SHOT, Path, Trials};
use super::{Cure, Fault, Finding, MoveCheck, Tried};
use crate::common::{InputError, Result};
use crate::lab::engine::{Moment, Posture};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::check::look_up;
use crate::lab::scene::{Fighter, Search, Stance, milliseconds, stand_in};
use crate::lab::{Scene, limits};

const STANCES: [Stance; 3] = [Stance::Standing, Stance::Crouching, Stance::Airborne];
/// Runs that are spread evenly over the reach, for what depends on more than overlap.
const EVEN_RUNS: i64 = 24;
/// How far short of each fighter's centre the other's body stays. Assumed.
const CLEARANCE: i64 = 100;
/// How far a sweep may reach past the true arc. Tunnelling over less than this is the sweep's own error.
const SWEEP_ERROR: i64 = 10;

/// What happens at one distance. It stays the same over a stretch.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Lands { repeats: bool, passes_wall: bool },
    Stopped,
    Tunnels,
    Misses,
}

impl Outcome {
    fn lands(self) -> bool {
        matches!(self, Self::Lands { .. })
    }

    /// A miss is a dead zone only if the move lands farther off, which is for the caller to know.
    fn shows(self, fault: Fault) -> bool {
        match fault {
            Fault::Tunnels => self == Self::Tunnels,
            Fault::DeadZone => self == Self::Misses,
            Fault::Repeats => matches!(self, Self::Lands { repeats: true, .. }),
            Fault::ThroughWalls => matches!(self, Self::Lands { passes_wall: true, .. }),
        }
    }
}

struct Checking<'a> {
    scene: &'a Scene,
    trials: Trials<'a>,
    /// Of the move as it is, and then with a sweep if it is static.
    paths: Vec<Path>,
    check: MoveCheck,
}

/// A fighter's hurt boxes at rest, as they would be with its feet at `x`.
fn body_at(scene: &Scene, fighter: &Fighter, x: i64) -> Vec<Solid> {
    let moment = Moment { feet: Vector::new(x, fighter.y), ..Moment::default() };
    Posture::at(scene, fighter, moment).hurt_solids()
}

/// How far ahead of its centre a fighter keeps others off. What it holds out, such as a shield, counts
/// for no more than the stand-in's arms do, so that such a box cannot hide the distances behind it.
fn front(scene: &Scene, fighter: &Fighter) -> i64 {
    let ahead = |solid: &Solid| {
        let Bounds { low, high } = solid.bounds;
        if fighter.sign() > 0 { high.x } else { -low.x }
    };
    let stand_in = Fighter { body: stand_in().clone(), ..fighter.clone() };
    let arms = body_at(scene, &stand_in, 0).iter().map(ahead).fold(0, i64::max);
    let counted = |solid: &Solid| {
        let is_trunk = solid.bounds.low.x < 0 && solid.bounds.high.x > 0;
        if is_trunk { ahead(solid) } else { ahead(solid).min(arms) }
    };
    body_at(scene, fighter, 0).iter().map(counted).fold(0, i64::max)
}

/// How near to each other the fighters are tried. The lab has no push boxes to keep them apart.
#[derive(Clone, Copy)]
enum Spacing {
    Apart,
    /// For a move that lands nowhere else.
    Overlapping,
}

impl Spacing {
    fn nearest(self, scene: &Scene) -> i64 {
        let fronts = scene.fighters.iter().map(|fighter| front(scene, fighter));
        match self {
            Self::Apart => fronts.fold(0, i64::max) + CLEARANCE,
            Self::Overlapping => CLEARANCE,
        }
    }
}

impl<'a> Checking<'a> {
    fn new(scene: &'a Scene) -> Result<Self> {
        let action = &scene.moves[0];
        let start = scene.fighters[0].acts[0].tick;
        if action.active().is_some_and(|active| start + active.until > limits::TICKS) {
            return Err(InputError::past_limit("the move", limits::TICKS as usize, "ticks"));
        }
        let mut trials = Trials::new(scene);
        let mut paths = vec![trials.path(None)?];
        if action.search == Search::Static {
            paths.push(trials.path(Some(Cure::Sweep))?);
        }
        let check = MoveCheck {
            name: action.name.clone(),
            findings: Vec::new(),
            tried: Vec::new(),
            followed_to: paths[0].is_cut_short.then_some(FARTHEST_SHOT),
            has_walls: false,
            lands_ms: None,
            reaction_ms: scene.reaction.ms,
        };
        Ok(Self { scene, trials, paths, check })
    }

    /// The stretches at whose ends a path starts or stops overlapping a body, once or several times.
    fn overlapped(&mut self, body: &[Solid]) -> Result<Vec<Stretch>> {
        let corners =
            |solids: &[Solid]| solids.iter().map(|solid| solid.corners().len()).sum::<usize>();
        let sign = self.scene.fighters[0].sign();
        let mut stretches = Vec::new();
        for path in &self.paths {
            let mut each = Vec::new();
            for covered in &path.covered {
                self.trials.spend(corners(covered) * corners(body))?;
                each.extend(distances(covered, body, sign));
            }
            if !self.scene.moves[0].hit_once {
                stretches.extend(covered_by(each.clone(), 2));
            }
            stretches.extend(covered_by(each, 1));
        }
        Ok(stretches)
    }

    /// The first distances to run: both sides of each place where an overlap starts or stops, and an even
    /// spread between. None is nearer than `from`.
    fn probes(&mut self, staged: &Scene, from: i64) -> Result<Vec<i64>> {
        let attacker = &staged.fighters[0];
        let stretches = self.overlapped(&body_at(staged, &staged.fighters[1], attacker.x))?;
        let edges = stretches.iter().flat_map(|&[first, last]| [first - 1, first, last, last + 1]);
        let stage_end = limits::LENGTH - attacker.x * attacker.sign();
        let to = edges
            .clone()
            .max()
            .unwrap_or(0)
            .min(self.check.followed_to.unwrap_or(i64::MAX))
            .min(stage_end);
        let even = (0..=EVEN_RUNS).map(|step| from + (to - from) * step / EVEN_RUNS);
        Ok(edges.chain(even).filter(|distance| (from..=to).contains(distance)).collect())
    }

    fn outcome(&mut self, distance: i64, cure: Option<Cure>) -> Result<Outcome> {
        let trial = self.trials.run(distance, cure)?;
        self.check.has_walls |= trial.meets_wall;
        if let Some(ticks) = trial.lands_after {
            if cure.is_none() {
                let ms = milliseconds(ticks);
                let [least, most] = self.check.lands_ms.unwrap_or([ms; 2]);
                self.check.lands_ms = Some([least.min(ms), most.max(ms)]);
            }
            return Ok(Outcome::Lands { repeats: trial.repeats, passes_wall: trial.passes_wall });
        }
        let is_static = self.scene.moves[0].search == Search::Static && cure != Some(Cure::Sweep);
        Ok(if trial.is_stopped {
            Outcome::Stopped
        } else if is_static && self.trials.run(distance, Some(Cure::Sweep))?.lands_after.is_some() {
            Outcome::Tunnels
        } else {
            Outcome::Misses
        })
    }

    /// Runs each probe, and halves the step between any two that differ until they are neighbours.
    fn outcomes(&mut self, mut waiting: Vec<i64>) -> Result<Vec<(i64, Outcome)>> {
        let mut known = BTreeMap::new();
        while !waiting.is_empty() {
            for distance in waiting {
                if let Entry::Vacant(entry) = known.entry(distance) {
                    entry.insert(self.outcome(distance, None)?);
                }
            }
            let pairs = known.iter().zip(known.iter().skip(1));
            let changes = pairs.filter(|((near, a), (far, b))| a != b && *far - *near > 1);
            waiting = changes.map(|((near, _), (far, _))| (near + far) / 2).collect();
        }
        Ok(known.into_iter().collect())
    }

    fn try_stances(&mut self, spacing: Spacing) -> Result<()> {
        let stances = if self.scene.fighters[1].prop { &STANCES[..1] } else { &STANCES };
        self.check.tried.clear();
        self.check.findings.clear();
        stances.iter().try_for_each(|&stance| self.try_stance(stance, spacing))
    }

    fn try_stance(&mut self, stance: Stance, spacing: Spacing) -> Result<()> {
        self.trials.set_stance(stance);
        let staged = self.trials.staged(0, None).checked()?;
        let from = spacing.nearest(&staged);
        let probes = self.probes(&staged, from)?;
        let outcomes = self.outcomes(probes)?;
        let reach =
            outcomes.iter().rfind(|(_, outcome)| outcome.lands()).map(|&(distance, _)| distance);
        self.check.tried.push(Tried { stance, height: staged.fighters[1].y, from, reach });

        let follows_bones = self.scene.moves[0].boxes.iter().any(|own| own.flight.is_none());
        for &kind in Fault::VARIANTS {
            let stretches = outcomes.chunk_by(|(_, a), (_, b)| a.shows(kind) == b.shows(kind));
            for stretch in stretches.filter(|stretch| stretch[0].1.shows(kind)) {
                let (from, to) = (stretch[0].0, stretch[stretch.len() - 1].0);
                let counts = match kind {
                    Fault::Tunnels => !follows_bones || to - from >= SWEEP_ERROR,
                    Fault::DeadZone => reach.is_some_and(|reach| reach > to),
                    Fault::Repeats | Fault::ThroughWalls => true,
                };
                if counts {
                    self.report(Finding { kind, stance, from, to, cure: None })?;
                }
            }
        }
        Ok(())
    }

    /// Adds a finding, with its usual cure if a run shows that it works.
    fn report(&mut self, mut finding: Finding) -> Result<()> {
        if let Some(cure) = finding.kind.usual_cure()
            && !self.outcome(finding.example(), Some(cure))?.shows(finding.kind)
        {
            finding.cure = Some(cure);
        }
        self.check.findings.push(finding);
        Ok(())
    }
}

impl Scene {
    /// Checks the move with this name, or else the first attacker's first move that can hit.
    ///
    /// # Errors
    /// If there is no such move, or the runs together go past [`limits::CHECK_WORK`].
    pub fn check_move(&self, name: Option<&str>) -> Result<MoveCheck> {
        let action = match name {
            Some(name) => look_up("", "move", name, &self.move_names())?,
            None => {
                let none = || InputError::because("nobody performs a move that can hit");
                self.first_attack().ok_or_else(none)?.action
            }
        };
        let scene = self.to_check(action)?;
        let mut checking = Checking::new(&scene)?;
        checking.try_stances(Spacing::Apart)?;
        if checking.check.lands_ms.is_none() {
            checking.try_stances(Spacing::Overlapping)?;
        }
        let mut check = checking.check;
        check.findings.sort_by_key(|finding| finding.kind as u8);
        Ok(check)
    }
}
