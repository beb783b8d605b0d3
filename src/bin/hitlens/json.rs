//! The `--json` output. Keys may be added, but none is ever renamed or removed.

use hitlens::Answer;
use hitlens::analysis::{Odds, Spots};
use hitlens::geometry::Point;
use hitlens::import::Diff;
use hitlens::targeting::Outcome;
use serde_json::{Value, json};

fn point(point: Point) -> Value {
    json!([point.x, point.y])
}

fn outcome(outcome: &Outcome, other: &Outcome) -> Value {
    json!({
        "verdict": outcome.verdict.keyword(),
        "other_reading": other.verdict.keyword(),
        "overlap": outcome.overlap.map(|overlap| json!({"body": overlap.body.edges(), "attack": overlap.attack.edges(), "shared": overlap.shared.edges()})),
        "gap": outcome.gap.map(|gap| json!({"beyond": gap.beyond, "before": gap.before, "above": gap.above, "below": gap.below})),
        "rank": outcome.rank.map(|rank| json!({"place": rank.place, "of": rank.of, "slots": rank.slots, "splash": rank.splash})),
        "check_line": outcome.check_line.map(|line| json!({
            "from": point(line.from),
            "to": point(line.to),
            "stop": line.stop.map(|stop| json!({"terrain": stop.piece, "at": point(stop.at)})),
        })),
    })
}

pub fn explanation(answer: &Answer) -> Value {
    let monsters: Vec<_> = answer
        .trace()
        .monsters
        .iter()
        .zip(&answer.other_reading().monsters)
        .map(|(ours, theirs)| outcome(ours, theirs))
        .collect();
    json!({"rules": answer.scenario().reading.keyword(), "hits": answer.trace().hits, "monsters": monsters})
}

pub fn odds(odds: &Odds) -> Value {
    let monsters: Vec<_> = odds
        .monsters
        .iter()
        .map(|one| json!({"chance": one.chance, "slot_chance": one.slot_chance, "reached_by": one.reached_by}))
        .collect();
    json!({"expected_hits": odds.expected_hits, "animations": odds.animations, "monsters": monsters})
}

pub fn spots(spots: &Spots) -> Value {
    let stretches: Vec<_> = spots
        .stretches
        .iter()
        .map(|one| json!({"from": point(one.from), "to": point(one.to), "facing": one.facing.keyword(), "hits": one.hits}))
        .collect();
    json!({"best": spots.best, "positions": spots.positions, "stretches": stretches})
}

pub fn diff(diff: &Diff) -> Value {
    let value = |text: &String| serde_json::from_str::<Value>(text).ok();
    let differences = diff.differences.iter().map(|one| {
        json!({
            "kind": one.kind, "id": one.id, "name": one.name, "figure": one.figure, "levels": one.levels,
            "ours": one.ours.as_ref().and_then(value), "theirs": value(&one.theirs),
        })
    });
    json!({"added": diff.added, "changed": diff.changed, "unchanged": diff.unchanged, "differences": differences.collect::<Vec<_>>()})
}
