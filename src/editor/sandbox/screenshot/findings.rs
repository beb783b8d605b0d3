//! What the flow's last screen says under the headline.

use crate::common::Verdict;
use crate::common::text::{distinct, listed};
use crate::interaction::attack_form::attack_label;
use crate::maple::analysis::{Change, CloseCall, Fix};
use crate::maple::catalog::PRONE;
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::{Answer, Scenario, words};

/// What one of the player's attacks does to the monster in question.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackOutcome {
    pub attack: AttackChoice,
    pub is_in_use: bool,
    /// It hits, and that is not too close to call.
    pub surely_hits: bool,
}

/// What there is to say about one monster.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// What would have hit it. It is empty if the monster is hit.
    pub fixes: Vec<String>,
    /// What the picture could not show, where that bears on the verdict.
    pub remarks: Vec<String>,
    pub attacks: Vec<AttackOutcome>,
}

impl Findings {
    pub fn of(answer: &Answer, monster: usize, character: &Character) -> Self {
        let outcome = |attack: AttackChoice| {
            let other = Answer::new(Scenario { attack: attack.clone(), ..answer.scenario.clone() });
            let surely_hits = other.is_ok_and(|other| {
                other.trace.hits.contains(&monster) && other.close_call(monster).is_none()
            });
            AttackOutcome {
                is_in_use: attack.skill == answer.scenario.attack.skill,
                surely_hits,
                attack,
            }
        };
        let attacks: Vec<_> = character.main_attacks().into_iter().map(outcome).collect();
        let is_hit = answer.trace.monsters[monster].verdict == Verdict::Hit;
        let mut fixes =
            distinct(answer.fixes(monster).iter().map(|fix| advice(fix, answer, monster)));
        let others = attacks.iter().filter(|one| one.surely_hits && !one.is_in_use);
        let others = distinct(others.map(|one| attack_label(&one.attack)));
        if !is_hit && !others.is_empty() {
            fixes.insert(fixes.len().min(1), format!("Use {}", listed(others, "or")));
        }
        let mut remarks = words::screenshot_remarks(answer, monster);
        if !is_hit && fixes.is_empty() {
            remarks.insert(
                0,
                "No one step, jump or change of attack would have hit it from this floor.".into(),
            );
        }
        Self { fixes, remarks, attacks }
    }
}

/// A player cannot choose an animation, so every fix that names one comes to the same advice.
fn advice(fix: &Fix, answer: &Answer, monster: usize) -> String {
    let own = &answer.scenario.attack;
    match fix.change() {
        Change::Attack(other)
            if !answer.loadout().is_prone()
                && other.action.as_deref().is_some_and(|action| action != PRONE)
                && *other == (AttackChoice { action: other.action.clone(), ..own.clone() }) =>
        {
            "Attack again, since some of its animations reach it".into()
        }
        Change::Stand(player) => {
            let call = answer.close_call_from(*player, monster).ok().flatten();
            let remark =
                if call == Some(CloseCall::Animation) { " (with some swings)" } else { "" };
            format!("{}{remark}", fix.description())
        }
        _ => fix.description().into(),
    }
}
