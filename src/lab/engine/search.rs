//! What a hit box covers in one tick: its pose, the way there, or a ray.

use std::sync::Arc;

use super::Moment;
use super::meter::Meter;
use super::posture::{Anchor, FINE, FRAME, Posture, TICK};
use crate::common::Result;
use crate::lab::geometry::{Bounds, DEGREE, Solid, Vector, share};
use crate::lab::scene::{Fighter, HitBox, Move};

/// The farthest that any point moves in one step of an arc. Joining two steps overshoots by half of
/// this at most.
const STEP: i64 = 10;
/// The most that any bone turns in one step, which keeps the arc's bulge under a quarter of a
/// thousandth.
const STEP_TURN: i64 = 5 * DEGREE;
/// Added around each step, for that bulge and for rounding, so that an arc misses nothing.
const MARGIN: i64 = 2;
/// One radian.
const RADIAN: i64 = 57_295_780;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Coverage {
    /// The box where it is at this tick.
    pub pose: Vec<Solid>,
    /// All that is tested, in order of time.
    pub covered: Arc<Vec<Solid>>,
    /// Where it set out from, and how far, if it went in a straight line to find its first target.
    pub flight: Option<(Vec<Solid>, Vector)>,
}

impl Coverage {
    pub(super) fn still(pose: Vec<Solid>) -> Self {
        Self { covered: Arc::new(pose.clone()), pose, flight: None }
    }

    pub(super) fn flying(from: Vec<Solid>, by: Vector) -> Self {
        let (pose, covered) = from.iter().map(|solid| (solid.moved(by), solid.swept(by))).unzip();
        Self { pose, covered: Arc::new(covered), flight: Some((from, by)) }
    }

    pub(crate) fn bounds(&self) -> Option<Bounds> {
        Bounds::around(self.covered.iter())
    }

    /// How far off a target that it overlaps is: along its flight, or else from `origin`.
    pub(super) fn distance(
        &self,
        target: &[Solid],
        origin: Vector,
        meter: &mut Meter,
    ) -> Result<i64> {
        let Some((from, by)) = &self.flight else {
            let origin = Solid::new(vec![origin], 0);
            meter.spend_on(target)?;
            return Ok(target.iter().map(|solid| solid.gap(&origin)).min().unwrap_or(0));
        };
        let whole = by.length().max(1);
        let (mut short, mut enough) = (-1, whole);
        while enough - short > 1 {
            let middle = (short + enough) / 2;
            let covered: Vec<_> =
                from.iter().map(|solid| solid.swept(by.share(middle, whole))).collect();
            meter.spend_on(&covered)?;
            *(if meter.any_overlap(&covered, target)? { &mut enough } else { &mut short }) = middle;
        }
        Ok(enough)
    }

    /// Ends a ray at this distance.
    pub(super) fn stop_at(&mut self, distance: i64) {
        if let Some((from, by)) = self.flight.take() {
            *self = Self::flying(from, by.share(distance, by.length().max(1)));
        }
    }
}

/// How many steps a box needs between two postures that have no keyframe between them. None if it
/// goes straight.
fn steps(hit_box: &HitBox, from: &Posture, to: &Posture) -> Option<i64> {
    let anchors = from.anchors(hit_box);
    let mut travel = 0;
    let mut turn = 0;
    let mut grows = false;
    for &anchor in &anchors {
        let mut own = (to.feet - from.feet).length();
        let Anchor::Bone(first) = anchor else {
            travel = travel.max(own);
            continue;
        };
        let extent = |posture: &Posture| {
            let centre = posture.point(anchor);
            let solids = posture.hit_box_on(hit_box, anchor);
            let tips = solids.iter().flat_map(|solid| {
                solid.corners().iter().map(|&corner| (corner - centre).length() + solid.radius())
            });
            (tips.max().unwrap_or(0) + 2) * FINE
        };
        // Half as much again covers a box that borrows the bounds of a turning hurt box.
        let mut arm = extent(from).max(extent(to)) * 3 / 2;
        for bone in
            std::iter::successors(Some(first), |&bone| from.fighter.body.bones[bone].parent_index)
        {
            let (a, b) = (from.bone(bone), to.bone(bone));
            let (turned, grown) = ((b.angle - a.angle).abs(), (b.size - a.size).abs());
            own += share(arm, turned, RADIAN)
                + (b.offset - a.offset).length()
                + share(arm, grown, a.size.max(b.size).max(1));
            turn = turn.max(turned);
            grows = grows || grown > 0;
            arm = a.offset.length().max(b.offset.length());
        }
        travel = travel.max(own);
    }
    let mut shifts = anchors.iter().map(|&anchor| to.joint(anchor).at - from.joint(anchor).at);
    let is_rigid = shifts.next().is_some_and(|first| shifts.all(|other| other == first));
    (turn > 0 || grows || !is_rigid).then(|| 1 + (travel / (STEP * FINE)).max(turn / STEP_TURN))
}

/// The first instant of a move that has reached `frame`.
fn instant_of(action: &Move, frame: i64) -> i64 {
    (frame * FRAME + action.speed - 1) / action.speed
}

fn elapsed(moment: Moment) -> i64 {
    moment.act.map_or(0, |act| moment.tick - act.tick) * TICK
}

/// The posture for a box that speed has carried the move past, so that it never takes a pose from
/// outside its own frames.
pub(super) fn at_last_frame<'a>(
    fighter: &'a Fighter,
    action: &'a Move,
    hit_box: &HitBox,
    now: Moment,
) -> Option<Posture<'a>> {
    let is_past = elapsed(now) >= instant_of(action, hit_box.end);
    is_past.then(|| {
        Posture::new(fighter, now.feet * FINE, Some((action, instant_of(action, hit_box.end - 1))))
    })
}

/// Everything that a box passed through since the last tick, within its own frames.
///
/// Its last tick takes in any frames that are left, so that it covers the same arc at any speed.
pub(super) fn sweep(
    fighter: &Fighter,
    action: &Move,
    hit_box: &HitBox,
    [last, now]: [Moment; 2],
    meter: &mut Meter,
) -> Result<Coverage> {
    let present = elapsed(now);
    let last_frame = instant_of(action, hit_box.end - 1);
    let posture = |instant: i64| {
        let feet = now.feet * FINE
            + ((last.feet - now.feet) * FINE).share((present - instant).max(0), TICK);
        Posture::new(fighter, feet, Some((action, instant)))
    };
    let end = match instant_of(action, hit_box.end) - present {
        ..=0 => last_frame,
        1..=TICK => last_frame.max(present),
        _ => present,
    };
    let mut start = instant_of(action, hit_box.start).max(present - TICK);
    let first = posture(start.min(end));
    let mut pose = first.hit_box(hit_box);
    let mut covered = pose.clone();
    meter.spend(2 * first.borrowed_corners())?;
    // Keyframes fall on whole frames, so between two of those every bone changes evenly.
    while start < end {
        let stop = instant_of(action, start * action.speed / FRAME + 1).min(end);
        let steps = steps(hit_box, &posture(start), &posture(stop));
        let (count, margin) = steps.map_or((1, 0), |steps| (steps, MARGIN));
        for step in 1..=count {
            let stepped = posture(start + share(stop - start, step, count));
            let next = stepped.hit_box(hit_box);
            meter.spend(4 * stepped.borrowed_corners())?;
            meter.spend(fighter.body.bones.len() * (1 + action.poses.len() / 4))?;
            meter.spend_on(&next)?;
            covered.extend(pose.iter().zip(&next).map(|(a, b)| a.joined(b, margin)));
            pose = next;
        }
        start = stop;
    }
    let pose = posture(end.min(present)).hit_box(hit_box);
    Ok(Coverage { pose, covered: Arc::new(covered), flight: None })
}
