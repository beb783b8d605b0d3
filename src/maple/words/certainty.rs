//! What is uncertain about an answer.

use std::fmt;

use super::rules::{rules_name, switch_claim, switch_topic};
use super::{attack_name, letter};
use crate::common::Keyword;
use crate::common::Verdict;
use crate::common::text::{capitalised, counted, listed, one_line};
use crate::maple::Answer;
use crate::maple::alternatives::Alternative;
use crate::maple::analysis::Caveat;
use crate::maple::targeting::Method;

/// "if a basic shot is a cone", or "under MeowDB's rules".
pub(super) fn condition(other: &Alternative) -> String {
    match other.switch {
        Some(switch) => format!("if {}", switch_claim(switch, other.rules.has(switch))),
        None => format!("under {}", rules_name(other.rules)),
    }
}

/// "hit if a basic shot is a cone", for each other verdict that one attack could give a monster.
fn other_verdicts(answer: &Answer, attack: usize, monster: usize) -> Option<String> {
    let mut others: Vec<_> = answer.alternatives_for(attack, monster).collect();
    // The other rules as a whole need no mention once one of their switches is named.
    if others.len() > 1 {
        others.retain(|other| other.switch.is_some());
    }
    let verdict = |other: &&Alternative| {
        format!("{} {}", other.verdicts[monster].keyword(), condition(other))
    };
    (!others.is_empty()).then(|| listed(others.iter().map(verdict), "and"))
}

/// The other verdicts that the sources leave open for this monster, if there are any.
pub fn disagreement(answer: &Answer, monster: usize) -> Option<String> {
    Some(format!("The sources disagree: it is {}.", other_verdicts(answer, 0, monster)?))
}

/// A sentence for each switch that, flipped alone, would change who is hit.
pub(super) fn switch_warnings(answer: &Answer) -> impl Iterator<Item = String> {
    let monsters = &answer.trace.monsters;
    let attack = match answer.trace.method {
        Method::BasicShot { .. } => "A basic shot".into(),
        _ => capitalised(&attack_name(&answer.loadout())),
    };
    let who = |changed: &[usize]| match changed {
        [_] if monsters.len() == 1 => format!("this {}", one_line(answer.monster_name(0))),
        &[monster] => answer.monster_title(monster),
        _ => format!("{} of them", changed.len()),
    };
    answer.alternatives(0).iter().filter_map(move |other| {
        let is_hit = |monster: usize| monsters[monster].verdict == Verdict::Hit;
        let changed = (0..monsters.len())
            .filter(|&monster| is_hit(monster) != (other.verdicts[monster] == Verdict::Hit));
        let (lost, gained): (Vec<_>, Vec<_>) = changed.partition(|&monster| is_hit(monster));
        let change = match (&gained[..], &lost[..]) {
            ([], []) => return None,
            (gained, []) => format!("hit {}", who(gained)),
            ([], lost) => format!("miss {}", who(lost)),
            (gained, lost) => format!("hit {} and miss {}", who(gained), who(lost)),
        };
        Some(format!(
            "{attack} may well {change}: the sources disagree on {}.",
            switch_topic(other.switch?)
        ))
    })
}

impl fmt::Display for Caveat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
        Caveat::Doubt(doubt) => return write!(f, "Doubt: {}", one_line(&doubt.text)),
        Caveat::NearestByFeet => "Assumed: \"nearest\" is measured from feet to feet.",
        Caveat::CheckLineHeight => {
            "Assumed: the check line ends half way up the monster. Its top or bottom would give \
             the other answer."
        }
        Caveat::SplashPlacement => "Assumed: the splash is placed on the feet of the monster that \
            the shot hit.",
        Caveat::SplashIgnoresTerrain => "Assumed: the splash does not check the terrain that is \
            in its way here.",
        Caveat::BetaBox => "This animation's box is from a beta, and no release source confirms \
            it.",
        Caveat::Level100 => "The level 100 box decides this. Whether it follows your level or the \
            weapon's is not known.",
        Caveat::AssumedBody => "Assumed: this monster's body, which was matched by id alone or is \
            a stand-in.",
    })
    }
}

/// For each compared attack, the other verdicts that the sources leave open for this monster.
pub fn compared_disagreements(answer: &Answer, monster: usize) -> Vec<String> {
    let sentence = |attack: usize| {
        let others = other_verdicts(answer, attack, monster)?;
        let ours = answer.trace_of(attack).monsters[monster].verdict;
        Some(format!("With attack {} it is {}, but {others}.", letter(attack), ours.keyword()))
    };
    (1..=answer.compared.len()).filter_map(sentence).collect()
}

/// How many verdicts the sources leave open, if any, counting every compared attack.
pub fn certainty_summary(answer: &Answer) -> Option<String> {
    let open: usize =
        (0..answer.trace.monsters.len()).map(|monster| answer.verdicts_in_doubt(monster)).sum();
    let place = if answer.compared.is_empty() {
        ", marked with a question mark"
    } else {
        " of these attacks"
    };
    (open > 0).then(|| format!("The sources disagree on {}{place}.", counted(open, "verdict")))
}

/// A warning for an answer that sums over the whole scene, if any of its bodies is a guess.
pub fn assumed_bodies(answer: &Answer) -> Option<String> {
    let monsters = &answer.scenario.monsters;
    let assumed = monsters.iter().filter(|monster| monster.assumed);
    let count = assumed.clone().count();
    let stand_ins = assumed.filter(|one| one.id.is_none()).count();
    let which = match stand_ins {
        _ if count == 0 => return None,
        _ if stand_ins == monsters.len() => "Every body is a stand-in box".into(),
        _ => format!("{count} of the {} bodies are assumed", monsters.len()),
    };
    Some(format!("{which}, so this is only a rough guide. Import the monsters to be sure."))
}
