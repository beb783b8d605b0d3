//! What is uncertain about an answer.

use std::fmt;

use super::letter;
use super::rules::{rules_name, switch_claim};
use crate::common::Keyword;
use crate::common::text::{counted, distinct, listed, one_line};
use crate::maple::Answer;
use crate::maple::catalog::catalog;
use crate::maple::doubts::{Alternative, Caveat};
use crate::maple::scenario::Loadout;
use crate::maple::targeting::Switch;

/// "if a basic shot is a cone", or "under MeowDB's rules".
pub(super) fn condition(loadout: &Loadout, other: &Alternative) -> String {
    let Some(switch) = other.switch else { return format!("under {}", rules_name(other.rules)) };
    let claim = switch_claim(switch, other.rules.has(switch));
    match &loadout.close_swing {
        // The attack's settings do not show this swing until the switch is flipped.
        Some(swing) if switch == Switch::TooClose && !loadout.swings_when_close => {
            format!("if {claim} ({}, {})", swing.weapon.name, catalog().action_name(swing.action))
        }
        _ => format!("if {claim}"),
    }
}

/// "hit if a basic shot is a cone", for each other verdict that one attack could give a monster.
fn other_verdicts(answer: &Answer, attack: usize, monster: usize) -> Option<String> {
    let mut others: Vec<_> = answer.doubts().attacks[attack].disputing(monster).collect();
    if others.is_empty() {
        return None;
    }
    // A source's rules as a whole need no mention once one of their switches is named.
    if others.iter().any(|other| other.switch.is_some()) {
        others.retain(|other| other.switch.is_some());
    }
    let (loadout, _) = answer.attacks().nth(attack)?;
    let verdict = |other: &Alternative| {
        format!("{} {}", other.verdicts[monster].keyword(), condition(&loadout, other))
    };
    Some(listed(others.into_iter().map(verdict), "and"))
}

/// The other verdicts that the sources leave open for this monster, if there are any.
pub fn disagreement(answer: &Answer, monster: usize) -> Option<String> {
    Some(format!("The sources disagree: it is {}.", other_verdicts(answer, 0, monster)?))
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

/// For each attack, the other verdicts that the sources leave open for this monster.
pub(super) fn disagreements(answer: &Answer, monster: usize) -> Vec<String> {
    let compared = |attack: usize| {
        let others = other_verdicts(answer, attack, monster)?;
        let ours = answer.trace_of(attack).monsters[monster].verdict;
        Some(format!("With attack {} it is {}, but {others}.", letter(attack), ours.keyword()))
    };
    let compared = (1..=answer.compared.len()).filter_map(compared);
    disagreement(answer, monster).into_iter().chain(compared).collect()
}

/// For each attack, what the verdicts of these monsters rest on. Each caveat is said once.
pub(super) fn caveats(answer: &Answer, monsters: &[usize]) -> Vec<String> {
    let mut sentences = Vec::new();
    for attack in 0..=answer.compared.len() {
        let all = monsters.iter().flat_map(|&monster| answer.caveats_of(attack, monster));
        sentences.extend(distinct(all).into_iter().map(|caveat| match attack {
            0 => caveat.to_string(),
            _ => format!("For attack {}: {caveat}", letter(attack)),
        }));
    }
    sentences
}

/// All that is disputed or assumed in a monster's verdicts, under every attack.
pub fn doubts(answer: &Answer, monster: usize) -> Vec<String> {
    [disagreements(answer, monster), caveats(answer, &[monster])].concat()
}

/// What is not known about the scene's skills, whether or not it decides a verdict here.
pub fn skill_doubts(answer: &Answer) -> Vec<String> {
    let skills = answer.attacks().filter_map(|(loadout, _)| loadout.skill);
    distinct(skills.flat_map(|skill| {
        let name = one_line(&skill.name);
        skill.doubts.iter().map(move |doubt| format!("About {name}: {}", one_line(&doubt.text)))
    }))
}

/// How many verdicts the sources leave open, if any, counting every compared attack.
pub fn certainty_summary(answer: &Answer) -> Option<String> {
    count_of_disputes(answer, true)
}

/// How many verdicts the sources leave open, and how to find them if they `are_marked`.
pub(super) fn count_of_disputes(answer: &Answer, are_marked: bool) -> Option<String> {
    let open: usize = (0..answer.trace.monsters.len())
        .map(|monster| answer.doubts().disputed_verdicts(monster))
        .sum();
    let place = if !answer.compared.is_empty() {
        " of these attacks"
    } else if are_marked {
        ", marked with a question mark"
    } else {
        ""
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
