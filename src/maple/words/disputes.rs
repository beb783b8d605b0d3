//! What the Unconfirmed chip opens: both accounts of each rule that decides a verdict in a scene.

use strum::VariantArray;

use super::{all_ledges, letter};
use crate::common::text::{listed, one_line};
use crate::common::{Keyword, Verdict};
use crate::maple::Answer;
use crate::maple::analysis::Ledges;
use crate::maple::targeting::Switch;

/// More monsters than this are counted, and not named.
const MOST_NAMED: usize = 2;

/// One rule on which the sources disagree, and which would change a verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Dispute {
    pub switch: Switch,
    /// The account that the scene follows and then the other, each with what comes of it.
    pub accounts: [String; 2],
}

/// "#2 Stump is blocked", or a count of the hits if many monsters are in doubt.
fn outcome(answer: &Answer, in_doubt: &[usize], verdicts: &[Verdict]) -> String {
    if in_doubt.len() > MOST_NAMED {
        let hits = in_doubt.iter().filter(|&&monster| verdicts[monster] == Verdict::Hit).count();
        return format!("it hits {hits} of the {} that are in doubt", in_doubt.len());
    }
    let clause = |&monster: &usize| {
        let name = match verdicts.len() {
            1 => format!("the {}", one_line(answer.monster_name(monster))),
            _ => answer.monster_title(monster),
        };
        match verdicts[monster] {
            Verdict::Outside => format!("{name} is not reached"),
            verdict => format!("{name} is {}", verdict.keyword()),
        }
    };
    listed(in_doubt.iter().map(clause), "and")
}

/// Each rule that decides a verdict, for any of the scene's attacks.
pub fn disputes(answer: &Answer) -> Vec<Dispute> {
    let rules = answer.scenario.rules;
    let mut disputes = Vec::<Dispute>::new();
    for (attack, (loadout, trace)) in answer.attacks().enumerate() {
        let ours: Vec<_> = trace.monsters.iter().map(|outcome| outcome.verdict).collect();
        let with = match answer.compared.len() {
            0 => String::new(),
            _ => format!(", with attack {}", letter(attack)),
        };
        let mut is_explained = vec![false; ours.len()];
        for other in &answer.doubts().attacks[attack].alternatives {
            // A source's rules as a whole matter only to the monsters that no one switch decides.
            let in_doubt: Vec<_> = (0..ours.len())
                .filter(|&monster| other.verdicts[monster] != ours[monster])
                .filter(|&monster| other.switch.is_some() || !is_explained[monster])
                .collect();
            in_doubt.iter().for_each(|&monster| is_explained[monster] = true);
            for &switch in Switch::VARIANTS {
                let differs = rules.has(switch) != other.rules.has(switch);
                let decides = !in_doubt.is_empty() && differs && switch.bears_on(&loadout.attack());
                if !decides || disputes.iter().any(|held| held.switch == switch) {
                    continue;
                }
                let account = |is_second: bool| switch.about().accounts[usize::from(is_second)];
                let [here, there] =
                    [&ours, &other.verdicts].map(|one| outcome(answer, &in_doubt, one));
                let lead =
                    if other.switch.is_some() { "Then" } else { "Under that source's rules," };
                let accounts = [
                    format!("{}. This is what is shown: {here}{with}.", account(rules.has(switch))),
                    format!("{}. {lead} {there}{with}.", account(!rules.has(switch))),
                ];
                disputes.push(Dispute { switch, accounts });
            }
        }
    }
    disputes
}

/// Each rule that decides which `ledges` are reached in an attack's own small scene.
pub fn ledge_disputes(answer: &Answer, ledges: &Ledges) -> Vec<Dispute> {
    let rules = answer.scenario.rules;
    let mut disputes = Vec::new();
    for other in &answer.doubts().attacks[0].alternatives {
        let Some(switch) = other.switch else { continue };
        let theirs = answer.ledges_under(other.rules);
        if !theirs.agree_with(ledges) {
            let account = |is_second: bool| switch.about().accounts[usize::from(is_second)];
            let there = all_ledges(&theirs, answer.monster_name(0));
            let accounts = [
                format!("{}. This is what is shown.", account(rules.has(switch))),
                format!("{}. The answer would then be: {there}", account(!rules.has(switch))),
            ];
            disputes.push(Dispute { switch, accounts });
        }
    }
    disputes
}

/// The chip as a line of plain text, if the scene has one.
pub(super) fn unconfirmed(answer: &Answer) -> Option<String> {
    let disputes = disputes(answer);
    let topics = listed(disputes.iter().map(|one| one.switch.about().topic), "and on");
    (!disputes.is_empty()).then(|| format!("Unconfirmed: the sources disagree on {topics}."))
}
