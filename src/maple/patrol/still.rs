//! Where to stand while every monster holds still, by the rules that a survey's places meet.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::floors::bounds;
use super::ground::{MARGIN, worst_nearby};
use super::meter::{Meter, SURVEY_STEPS};
use super::segment::{FACINGS, Segment, Strip, Walkway};
use super::{Patrols, Place, Survey};
use crate::common::Result;
use crate::maple::analysis::{FloorRun, Spots};
use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::scenario::Scenario;

/// How many of the best places are listed, and how many sniping spots.
const LISTED: (usize, usize) = (5, 3);

/// What a search found in a scene that holds still.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StillSurvey {
    /// Its places have whole numbers of hits.
    pub survey: Survey,
    /// Everywhere that a player can get to, stop in, and count on a hit.
    pub lanes: Vec<Lane>,
    /// The floors that cannot be got to.
    pub closed: Vec<Strip>,
    /// How many places there are on all floors.
    pub positions: usize,
}

/// Neighbouring places from which a player who faces one way can count on the same hits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub facing: Facing,
    pub hits: usize,
    /// Its ends and its corners.
    pub outline: Vec<Point>,
}

/// A part of a segment that has more hits than those beside it.
struct Peak<'a> {
    segment: Segment<'a>,
    facing: Facing,
    hits: usize,
    /// Indexes into the walkway's places.
    range: Range<usize>,
    either_way: bool,
}

impl Peak<'_> {
    fn area(&self) -> Rect {
        bounds(&self.segment.walkway.places[self.range.clone()])
    }
}

/// The stretches of a search, by the ends of each floor that they run along.
type ByFloor = HashMap<(Point, Point), Vec<(Facing, usize, FloorRun)>>;

/// The hits that a player can count on at each place of a walkway.
fn counted_on(walkway: &Walkway, facing: Facing, by_floor: &ByFloor) -> Vec<usize> {
    let path = walkway.path;
    let mut hits = vec![0; walkway.places.len()];
    let found = path.pieces().iter().filter_map(|floor| by_floor.get(&floor.ends())).flatten();
    for &(_, count, (.., first, last)) in found.filter(|(own, ..)| *own == facing) {
        for x in first.max(path.left)..=last.min(path.right) {
            hits[(x - path.left) as usize] = count;
        }
    }
    worst_nearby(&hits, usize::min)
}

/// The parts of `within` that have equal hits, each with those hits.
fn runs(hits: &[usize], within: Range<usize>) -> Vec<(Range<usize>, usize)> {
    let mut end = within.start;
    let run = |run: &[usize]| {
        end += run.len();
        (end - run.len()..end, run[0])
    };
    hits.get(within).unwrap_or_default().chunk_by(|a, b| a == b).map(run).collect()
}

impl StillSurvey {
    /// Chooses among the scenario's [spots](crate::targeting::Scene::spots), as if nothing walked.
    ///
    /// # Errors
    /// As for [`Patrols::survey`].
    pub fn new(scenario: &Scenario, spots: &Spots) -> Result<Self> {
        let mut frozen = scenario.for_search();
        for monster in &mut frozen.monsters {
            (monster.patrol, monster.occasional) = (None, false);
        }
        let patrols = Patrols::new(&frozen)?;
        let meter = &Meter::allowing(SURVEY_STEPS);
        let ground = patrols.ground()?;
        let walkways = patrols.walkways(ground, meter)?;
        let (lanes, peaks) = lanes_and_peaks(&walkways, spots);
        let mut survey = patrols.choose_among(peaks, meter)?;
        patrols.give_directions(&mut survey)?;
        Ok(Self { survey, lanes, closed: ground.closed_strips(), positions: ground.positions })
    }

    /// The hits of its best lane, if it has one.
    pub fn most_hits(&self) -> Option<usize> {
        self.lanes.iter().map(|lane| lane.hits).max()
    }
}

fn lanes_and_peaks<'a>(walkways: &'a [Walkway], spots: &Spots) -> (Vec<Lane>, Vec<Peak<'a>>) {
    let mut by_floor = ByFloor::new();
    for stretch in &spots.stretches {
        for &run in &stretch.runs {
            by_floor.entry((run.0, run.1)).or_default().push((stretch.facing, stretch.hits, run));
        }
    }
    let (mut lanes, mut peaks) = (Vec::new(), Vec::new());
    for walkway in walkways {
        let both = FACINGS.map(|facing| counted_on(walkway, facing, &by_floor));
        let segments = walkway.segments();
        for (side, facing) in FACINGS.into_iter().enumerate() {
            let stops = MARGIN..walkway.places.len().saturating_sub(MARGIN);
            for (range, hits) in runs(&both[side], stops).into_iter().filter(|run| run.1 > 0) {
                let part = walkway
                    .path
                    .between(walkway.places[range.start].x, walkway.places[range.end - 1].x);
                lanes.extend(part.map(|part| Lane { facing, hits, outline: part.outline() }));
            }
            for segment in &segments {
                let runs = runs(&both[side], segment.stops());
                for (index, (range, hits)) in runs.iter().cloned().enumerate() {
                    let mut beside =
                        runs[index.saturating_sub(1)..].iter().take(if index == 0 { 2 } else { 3 });
                    if hits > 0 && beside.all(|other| other.1 <= hits) {
                        let either_way =
                            both[1 - side][range.clone()].iter().all(|&other| other >= hits);
                        peaks.push(Peak {
                            segment: segment.clone(),
                            facing,
                            hits,
                            range,
                            either_way,
                        });
                    }
                }
            }
        }
    }
    (lanes, peaks)
}

impl Patrols {
    /// Among places that hit equally many, the safest come first, and then the widest.
    fn choose_among(&self, mut peaks: Vec<Peak>, meter: &Meter) -> Result<Survey> {
        peaks.sort_by_key(|peak| {
            (
                Reverse(peak.hits),
                peak.segment.threats.unwrap_or(u32::MAX),
                Reverse(peak.range.len()),
            )
        });
        let fewest = peaks.iter().filter_map(|peak| peak.segment.threats).min();
        let scene = self.scenario.scene()?;
        let mut survey = Survey::default();
        let mut taken = Vec::<(Rect, Option<u32>)>::new();
        for peak in &peaks {
            let Segment { walkway, threats, .. } = peak.segment;
            let is_best = survey.best.len() < LISTED.0;
            let is_sniping =
                survey.sniping.len() < LISTED.1 && threats.is_some() && threats == fewest;
            // A place that touches a better one is the same place, unless it is safer.
            let repeats = |&(better, its_threats): &(Rect, Option<u32>)| {
                let margin =
                    if is_sniping && its_threats != threats { 0 } else { 2 * MARGIN as i32 };
                better.grown(margin, MARGIN as i32).touches(peak.area())
            };
            if !is_best && !is_sniping || taken.iter().any(repeats) {
                continue;
            }
            taken.push((peak.area(), threats));
            let middle = peak.range.start.midpoint(peak.range.end - 1);
            let span = walkway.span(middle);
            let from_each = span.iter().map(|&feet| scene.hits_from(Stance::at(feet, peak.facing)));
            let mut on_each = vec![0.0; self.walkers.len()];
            for monster in from_each.min_by_key(Vec::len).unwrap_or_default() {
                on_each[monster] = 1.0;
            }
            let place = Place {
                from: walkway.places[peak.range.start],
                to: walkway.places[peak.range.end - 1],
                either_way: peak.either_way,
                needs: walkway.access.needs(),
                ..Place::new(
                    Stance::at(walkway.places[middle], peak.facing),
                    self.outlook_of(&on_each, span, meter)?,
                )
            };
            survey.best.extend(is_best.then(|| place.clone()));
            survey.sniping.extend(is_sniping.then_some(place));
        }
        Ok(survey)
    }
}
