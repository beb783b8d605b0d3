use super::attack_name;
use super::screenshot::close_call_note;
use crate::common::text::{counted, listed, ordinal};
use crate::maple::catalog::catalog;
use crate::maple::targeting::{Outcome, Overlap, Rank, Shape, Status, Step, Trace, Verdict};
use crate::maple::{Answer, Reason};

/// "3 px short", or "10 px short and 4 px too high".
pub(super) fn gap(trace: &Trace, outcome: &Outcome) -> String {
    let Some((gap, body)) = outcome.gap.zip(outcome.nearest_box) else {
        return "the attack's shape has no area".into();
    };
    let too_near =
        if trace.player.rect_ahead(body).right > 0 { "too close" } else { "too far behind" };
    let sides = [
        (gap.beyond, "short", "front"),
        (gap.before, too_near, "back"),
        (gap.above, "too high", "top"),
        (gap.below, "too low", "bottom"),
    ];
    let words = sides.into_iter().filter_map(|(distance, apart, edge)| match distance? {
        0 if gap.size() == 1 => {
            Some(format!("it touches the {edge} edge, and touching is not overlap"))
        }
        0 => Some(format!("level with the {edge} edge")),
        distance => Some(format!("{distance} px {apart}")),
    });
    listed(words, "and")
}

/// Why a swing did not open its longer box.
pub(super) fn stayed_shut(trace: &Trace) -> String {
    match trace.candidates.len() {
        0 => "the swing met nobody, so it did not extend".into(),
        met => format!("the swing met {met}, and it extends only after exactly one"),
    }
}

fn shares(trace: &Trace, outcome: &Outcome, overlap: Overlap) -> String {
    // A cone's edge can cut the corner off the shared box.
    let parts = trace.shape_for(outcome).shared(trace.player.rect_ahead(overlap.body));
    let stepped = parts.iter().any(|part| part.height() != overlap.shared.height());
    let what = if outcome.is_splash() { "splash" } else { "attack" };
    let (across, tall) = (overlap.shared.width(), overlap.shared.height());
    let up_to = if stepped { "up to " } else { "" };
    format!("overlaps the {what} by {across} px across and {up_to}{tall} px in height")
}

fn place(rank: Rank) -> String {
    let noun = if rank.splash { "splash candidate" } else { "candidate" };
    format!("{} of {}", ordinal(rank.place), counted(rank.of, noun))
}

/// The reason for a monster's verdict in one line, such as "3 px short".
pub fn reason(answer: &Answer, monster: usize) -> String {
    let trace = &answer.trace;
    let outcome = &answer.trace.monsters[monster];
    let attack = || attack_name(&answer.loadout());
    match answer.reason(monster) {
        Reason::Hit(overlap) => shares(trace, outcome, overlap),
        Reason::Blocked(stop) => {
            let piece = answer.scenario.terrain[stop.piece].noun();
            format!("the {piece} is in the way")
        }
        Reason::NoSlot(rank) if rank.splash => {
            format!("{}, and the splash takes {}", place(rank), rank.slots)
        }
        Reason::NoSlot(rank) if trace.search.has_swung() => {
            format!("{}, and the swing takes 1", place(rank))
        }
        Reason::NoSlot(rank) if trace.method.shoots_then_splashes() => {
            format!("{}, and the shot itself takes 1", place(rank))
        }
        Reason::NoSlot(rank) => format!("{}, and {} takes {}", place(rank), attack(), rank.slots),
        Reason::NotUndead => format!("it is not undead, so {} ignores it", attack()),
        Reason::OutOfReach { .. } => gap(trace, outcome),
        Reason::ShotBecameSwing => {
            "in the shot's path, but a nearer monster turned the shot into a swing".into()
        }
        Reason::NotExtended { .. } => format!("in the longer box, but {}", stayed_shut(trace)),
        Reason::OutsideBlasts { exploded } => {
            format!("in no blast; {} exploded", counted(exploded, "meso"))
        }
    }
}

/// The reason for a monster's state after `step`, in one line.
pub fn evidence(answer: &Answer, monster: usize, step: Step) -> String {
    let trace = &answer.trace;
    let outcome = &answer.trace.monsters[monster];
    match (trace.status(monster, step).0, outcome.rank.zip(outcome.overlap)) {
        _ if outcome.is_splash() && step < Step::Terrain => {
            "not the shot's target; the splash comes after step 4".into()
        }
        _ if step == Step::Terrain => reason(answer, monster) + &close_call_note(answer, monster),
        (Status::Settled(_), _) | (_, None) => reason(answer, monster),
        (_, Some((_, overlap))) if step == Step::Search => shares(trace, outcome, overlap),
        (_, Some((rank, _))) => place(rank),
    }
}

/// What the game's terms mean, for those that this answer's reasons use.
pub fn terms(answer: &Answer) -> String {
    let meanings = [
        (
            Verdict::Cut,
            "A candidate is a monster inside the attack's shape. It is cut if others have used \
             up the attack's targets.",
        ),
        (
            Verdict::Blocked,
            "The check line is a straight line from you to the monster, which terrain can block.",
        ),
    ];
    let used = meanings.into_iter().filter(|&(verdict, _)| answer.trace.count(verdict) > 0);
    used.map(|(_, meaning)| meaning).collect::<Vec<_>>().join(" ")
}

/// The sums behind a verdict, as labelled lines with the real numbers.
pub fn working(answer: &Answer, monster: usize) -> Vec<(&'static str, String)> {
    let trace = &answer.trace;
    let outcome = &trace.monsters[monster];
    let shape = trace.shape_for(outcome);
    let is_cone = matches!(shape, Shape::Cone { .. });
    let mut lines = Vec::new();
    let missed = outcome.nearest_box.zip(
        outcome.nearest_box.and_then(|body| shape.part_nearest(trace.player.rect_ahead(body))),
    );
    let missed = missed.map(|(body, part)| (body, trace.player.rect_on_map(part)));
    let pair = outcome.overlap.map(|overlap| (overlap.body, overlap.attack)).or(missed);
    if let Some((body, attack)) = pair {
        let sum = |(a, b): (i32, i32), (c, d): (i32, i32)| {
            let shared = a.min(b) - c.max(d);
            let remark = if shared > 0 { "" } else { ", not above 0" };
            format!("min({a}, {b}) − max({c}, {d}) = {shared}{remark}")
        };
        let place = if is_cone { ", the cone at the monster" } else { "" };
        lines.push(("Attack", format!("{attack}{place}")));
        lines.push(("Monster", body.to_string()));
        lines.push(("Across", sum((attack.right, body.right), (attack.left, body.left))));
        lines.push(("Down", sum((attack.bottom, body.bottom), (attack.top, body.top))));
    }
    if let Some(swing) = answer.loadout().swing_in_use() {
        lines.push(("Animation", catalog().action_title(swing.action)));
    }
    if let Some(rank) = outcome.rank {
        lines.push(("Queue", format!("{}, for {}", place(rank), counted(rank.slots, "slot"))));
    }
    if let Some(line) = outcome.check_line {
        let end = line.stop.map_or("clear".into(), |stop| format!("stopped at {}", stop.at));
        lines.push(("Check line", format!("{} to {}, {end}", line.from, line.to)));
    }
    lines
}
