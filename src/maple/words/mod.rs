//! An [`Answer`] in plain English. The site and the command line use the same words.
//!
//! The wording may improve, so programs should read [`Answer::reason`] and the trace.

mod certainty;
mod disputes;
#[doc(hidden)]
pub mod distances;
mod evidence;
mod figures;
mod headline;
mod ledges;
#[doc(hidden)]
pub mod maps;
mod moment;
mod odds;
mod places;
mod rules;
mod screenshot;
mod tables;
mod threats;

pub use certainty::disagreement;
pub use evidence::reason;
pub use headline::headline;
pub use maps::ranking_table;
pub use places::patrol_report;
pub use tables::{chat_text, explanation, odds_table, spots_table};
#[doc(hidden)]
pub use {
    certainty::{assumed_bodies, certainty_summary, doubts, skill_doubts},
    disputes::{Dispute, disputes, ledge_disputes},
    evidence::{evidence, terms, working},
    figures::{
        classes, level_changes, monster_detail, rows, shape, shot_span, skill_reach, span,
        swing_summary, yardstick,
    },
    headline::{remarks, step_count, step_summary},
    ledges::{all_ledges, ledge_above, no_jump, other_ledges},
    moment::{FROZEN, walking_rate},
    odds::{chance, chance_with_percent, chance_working, disputed_chance, odds_summary, percent},
    places::{
        PATROL_MODEL, PLACE_MODEL, attack_rank, close_doubt, cost_of_safety, hit_count, hit_rate,
        patrol_basis, place_detail, short_attack_name, sniping_title, still_summary,
    },
    rules::{rules_name, switch_claim},
    screenshot::screenshot_remarks,
    tables::reach_report,
    threats::safety,
};

use crate::common::text::one_line;
use crate::maple::Answer;
use crate::maple::catalog::{Edition, catalog};
use crate::maple::scenario::Loadout;
use crate::maple::targeting::Method;

/// What the attack is called in the middle of a sentence.
pub(crate) fn attack_name(loadout: &Loadout) -> String {
    loadout.skill.map_or_else(|| "a basic attack".into(), |skill| one_line(&skill.name))
}

/// The attack with every setting that applies to it.
pub(crate) fn attack_title(loadout: &Loadout) -> String {
    let choice = loadout.choice;
    let mut parts = Vec::new();
    if let Some(skill) = loadout.skill {
        let origin = if choice.imported_skill {
            " (imported)"
        } else if skill.is_cot2() {
            " (beta only)"
        } else {
            ""
        };
        parts.push(format!("{}{origin}, skill level {}", one_line(&skill.name), loadout.level));
    }
    if let Some(swing) = loadout.swing_in_use() {
        parts.push(if loadout.has_imported_set() {
            format!("{} (imported)", swing.weapon.name)
        } else {
            swing.weapon.title(&swing.set.key)
        });
        let shoots = matches!(loadout.attack().method, Method::BasicShot { .. });
        let when = if shoots || loadout.swing.is_none() { " when too close" } else { "" };
        parts.push(one_line(catalog().action_name(swing.action)) + when);
        if choice.level_100 {
            parts.push("level 100 box".into());
        }
        if !choice.ammo && loadout.skill.is_none() && swing.weapon.range.is_some() {
            parts.push("no ammunition".into());
        }
    }
    if let Some(passive) = loadout.passive
        && choice.range_passive > 0
    {
        parts.push(format!("{} {}", passive.name, choice.range_passive));
    }
    parts.join(", ")
}

/// "A" for the scenario's own attack, and "B" onwards for those compared with it.
pub(crate) fn letter(attack: usize) -> char {
    char::from(b'A' + attack as u8)
}

/// "Rush, skill level 20 hits 2", with the first other count that the sources leave open.
pub(crate) fn tally(answer: &Answer, slot: usize) -> String {
    let Some((loadout, trace)) = answer.attacks().nth(slot) else { return String::new() };
    let hits = trace.hits.len();
    let other =
        answer.doubts().attacks[slot].alternatives.iter().find(|other| other.hits() != hits);
    let doubt = other
        .map(|other| format!(", or {} {}", other.hits(), certainty::condition(&loadout, other)));
    format!(
        "{} hits {hits}{}{}",
        attack_title(&loadout),
        moment::when(answer),
        doubt.unwrap_or_default()
    )
}

/// What a picture of the scene must say to stand alone: its attacks, where the sources disagree, and
/// any guessed bodies. One that shows an earlier step or the odds does not mark the verdicts.
pub(crate) fn footnotes(answer: &Answer, marks_verdicts: bool) -> Vec<String> {
    let Edition { game_version, skills_version, .. } = catalog().edition();
    let basis = format!(
        "{} · skills {skills_version}, monsters {game_version}",
        rules_name(answer.scenario.rules)
    );
    let basis = match answer.scene.player.jump {
        0 => basis,
        jump => format!("{jump} px into a jump · {basis}"),
    };
    let mut notes = Vec::new();
    if answer.compared.is_empty() {
        notes.push(format!("{} · {basis}", attack_title(&answer.loadout())));
    } else {
        for slot in 0..=answer.compared.len() {
            notes.push(format!("{}: {}.", letter(slot), tally(answer, slot)));
        }
        notes.push(format!("The marks are for A, in red · {basis}"));
    }
    notes.extend(remarks(answer));
    notes.extend(moment::frozen_note(answer).map(String::from));
    notes.extend(certainty::count_of_disputes(answer, marks_verdicts));
    if answer.scenario.monsters.iter().any(|monster| monster.assumed) {
        notes.push("A dashed monster's body is assumed.".into());
    }
    notes
}
