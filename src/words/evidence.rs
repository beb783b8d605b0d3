use super::attack_name;
use super::headline::stayed_shut;
use crate::Answer;
use crate::targeting::{Outcome, Overlap, Rank, Shape, Stage, Status, Step, Trace, Verdict};
use crate::text::{counted, listed, ordinal};

/// "3 px short", or "10 px short and 4 px too high".
pub(super) fn gap(trace: &Trace, outcome: &Outcome) -> String {
    let Some((gap, body)) = outcome.gap.zip(outcome.nearest_box) else { return "the attack's shape has no area".into() };
    let too_near = if trace.player.see(body).right > 0 { "too close" } else { "too far behind" };
    let sides = [
        (gap.beyond, "short", "front"),
        (gap.before, too_near, "back"),
        (gap.above, "too high", "top"),
        (gap.below, "too low", "bottom"),
    ];
    let words = sides.into_iter().filter_map(|(distance, apart, edge)| match distance? {
        0 if gap.size() == 1 => Some(format!("it touches the {edge} edge, and touching is not overlap")),
        0 => Some(format!("level with the {edge} edge")),
        distance => Some(format!("{distance} px {apart}")),
    });
    listed(words, "and")
}

fn shares(trace: &Trace, outcome: &Outcome, overlap: Overlap) -> String {
    // A cone's edge can cut the corner off the shared box.
    let stepped = trace
        .shape_for(outcome)
        .shared(trace.player.see(overlap.body))
        .iter()
        .any(|part| part.height() != overlap.shared.height());
    let with = if outcome.is_splash() { " with the splash" } else { "" };
    format!("shares {}{} × {} px{with}", if stepped { "up to " } else { "" }, overlap.shared.width(), overlap.shared.height())
}

fn place(rank: Rank) -> String {
    format!("{} of {}", ordinal(rank.place), counted(rank.of, if rank.splash { "splash candidate" } else { "candidate" }))
}

/// The reason for a monster's state after `step`, in one line.
pub(crate) fn evidence(answer: &Answer, monster: usize, step: Step) -> String {
    let trace = &answer.trace;
    let outcome = &trace.monsters[monster];
    let Some(overlap) = outcome.overlap else { return miss(trace, outcome) };
    let Some(rank) = outcome.rank else { return format!("it is not undead, so {} ignores it", attack_name(&answer.loadout())) };
    let stop = outcome.check_line.and_then(|line| line.stop);
    match (trace.status(monster, step).0, stop) {
        _ if rank.splash && step < Step::Terrain => "not the shot's target; the splash comes after step 4".into(),
        (Status::Settled(Verdict::Cut), _) if rank.splash => format!("{}, and the splash takes {}", place(rank), rank.slots),
        (Status::Settled(Verdict::Cut), _) if trace.method.shoots_then_splashes() => {
            format!("{}, and the shot itself takes 1", place(rank))
        }
        (Status::Settled(Verdict::Cut), _) => {
            format!("{}, and {} takes {}", place(rank), attack_name(&answer.loadout()), rank.slots)
        }
        (Status::Settled(Verdict::Blocked), Some(stop)) => {
            format!("the check line meets the {} at {}", answer.scenario.terrain[stop.piece].noun(), stop.at)
        }
        _ if matches!(step, Step::Order | Step::Cut) => place(rank),
        _ => shares(trace, outcome, overlap),
    }
}

fn miss(trace: &Trace, outcome: &Outcome) -> String {
    match &trace.search.stage {
        Stage::SwungInstead { .. } if outcome.in_unused_shape => {
            "in the shot's path, but a nearer monster turned the shot into a swing".into()
        }
        Stage::StayedShut { .. } if outcome.in_unused_shape => format!("in the longer box, but {}", stayed_shut(trace)),
        Stage::Exploded { kept, .. } => format!("in no blast; {} exploded", counted(kept.len(), "meso")),
        _ => gap(trace, outcome),
    }
}

/// The sums behind a verdict, as labelled lines with the real numbers.
pub(crate) fn working(answer: &Answer, monster: usize) -> Vec<(&'static str, String)> {
    let trace = &answer.trace;
    let outcome = &trace.monsters[monster];
    let shape = trace.shape_for(outcome);
    let is_cone = matches!(shape, Shape::Cone { .. });
    let mut lines = Vec::new();
    let missed = outcome.nearest_box.zip(outcome.nearest_box.and_then(|body| shape.part_nearest(trace.player.see(body))));
    let pair = outcome
        .overlap
        .map(|overlap| (overlap.body, overlap.attack))
        .or(missed.map(|(body, part)| (body, trace.player.place(part))));
    if let Some((body, attack)) = pair {
        let sum = |ends: (i32, i32), starts: (i32, i32)| {
            let shared = ends.0.min(ends.1) - starts.0.max(starts.1);
            format!(
                "min({}, {}) − max({}, {}) = {shared}{}",
                ends.0,
                ends.1,
                starts.0,
                starts.1,
                if shared > 0 { "" } else { ", not above 0" }
            )
        };
        lines.push(("Attack", format!("{attack}{}", if is_cone { ", the cone at the monster" } else { "" })));
        lines.push(("Monster", body.to_string()));
        lines.push(("Across", sum((attack.right, body.right), (attack.left, body.left))));
        lines.push(("Down", sum((attack.bottom, body.bottom), (attack.top, body.top))));
    }
    lines.extend(outcome.rank.map(|rank| ("Queue", format!("{}, for {}", place(rank), counted(rank.slots, "slot")))));
    lines.extend(outcome.check_line.map(|line| {
        (
            "Check line",
            format!(
                "{} to {}, {}",
                line.from,
                line.to,
                line.stop.map_or("clear".into(), |stop| format!("stopped at {}", stop.at))
            ),
        )
    }));
    lines
}
