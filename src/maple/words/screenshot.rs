//! What a screenshot leaves open.

use crate::common::Verdict;
use crate::common::text::counted;
use crate::maple::Answer;
use crate::maple::analysis::CloseCall;
use crate::maple::targeting::Order;

/// What a verdict that is too close to call turns on, as the end of a sentence.
fn turns_on(call: CloseCall) -> &'static str {
    match call {
        CloseCall::Slip => "a slip of the finger would change the answer",
        CloseCall::Animation => "it depends on which animation the game drew",
        CloseCall::Frame => "it depends on which frame the monster was in",
    }
}

/// What follows a monster's reason, if its verdict is too close to call.
pub(super) fn close_call_note(answer: &Answer, monster: usize) -> String {
    let note = |call| format!("; too close to call, since {}", turns_on(call));
    answer.close_call(monster).map_or(String::new(), note)
}

/// A headline's outcome and cause, with any verdicts that are too close to call.
pub(super) fn with_close_calls(
    answer: &Answer,
    outcome: String,
    cause: String,
) -> (String, String) {
    let monsters = 0..answer.trace.monsters.len();
    let calls: Vec<_> = monsters.filter_map(|one| Some((one, answer.close_call(one)?))).collect();
    match calls[..] {
        [] => (outcome, cause),
        [(_, call)] if answer.trace.monsters.len() == 1 => {
            let verdict = if answer.trace.hits.is_empty() { "a miss" } else { "a hit" };
            let cause = format!("As marked it is {verdict}, but {}. {cause}", turns_on(call));
            ("Too close to call.".into(), cause)
        }
        [(monster, _)] => {
            (outcome, format!("{cause} {} is too close to call.", answer.monster_title(monster)))
        }
        _ => {
            (outcome, format!("{cause} {} are too close to call.", counted(calls.len(), "monster")))
        }
    }
}

/// What a screenshot cannot show, where that bears on a monster's verdict.
pub fn screenshot_remarks(answer: &Answer, monster: usize) -> Vec<String> {
    let trace = &answer.trace;
    let verdict = trace.monsters[monster].verdict;
    let mut remarks = Vec::new();
    if verdict == Verdict::Hit && answer.close_call(monster).is_none() {
        remarks.push(
            "If the game showed MISS, the attack found the monster and your accuracy fell short. If \
             it showed nothing, one of you had probably moved between the attack and the picture.",
        );
        remarks.push(if trace.search.checks_terrain {
            "A wall, a ledge or other monsters can also stop this attack, so add any that were there."
        } else {
            "Other monsters can also use up its targets, so add any that were near."
        });
    }
    if trace.search.order == Order::Arrival && trace.count(Verdict::Cut) > 0 {
        remarks.push(
            "A picture does not show which monster came on screen first. The one that you missed is \
             taken to have come last.",
        );
    }
    if verdict == Verdict::Blocked {
        remarks.push(
            "A floor is assumed under each of you. If a line does not match the picture, tap it and \
             drag its ends.",
        );
    }
    remarks.into_iter().map(String::from).collect()
}
