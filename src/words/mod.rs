//! An [`Answer`] in plain English. The site and the command line use the same words.
//!
//! These read a trace and work nothing out. Their wording may improve, so programs should read the trace.

mod certainty;
mod evidence;
mod figures;
mod headline;
mod odds;
mod tables;

pub(crate) use certainty::{caveat, certainty_summary, disagreement};
pub(crate) use evidence::{evidence, working};
pub(crate) use figures::{classes, level_changes, monster_detail, rows, shape, skill_reach, span};
pub(crate) use headline::{headline, step_count, step_summary};
pub(crate) use odds::{chance, chance_with_percent, chance_working, expected_hits, percent};
pub(crate) use tables::{chat_text, stretch};
pub use tables::{explanation, odds_table, spots_table};

use crate::Answer;
use crate::catalog::{Weapon, catalog};
use crate::scenario::Loadout;
use crate::text::one_line;

/// "#3 Stump": its place in the arrival order, and its name.
pub(crate) fn monster(answer: &Answer, index: usize) -> String {
    format!("#{} {}", index + 1, one_line(answer.monster_name(index)))
}

/// "Swing 1 (swingO1)".
pub(crate) fn action(action: &str) -> String {
    match catalog().action_name(action) {
        name if name == action => one_line(action),
        name => format!("{name} ({action})"),
    }
}

/// A weapon type, with one of its items if the type has more than one reach.
pub(crate) fn weapon(weapon: &Weapon, set: &str) -> String {
    let example = weapon.items.iter().find(|(key, _)| key == set && weapon.items.len() > 1).and_then(|(_, items)| items.first());
    example.map_or_else(|| weapon.name.clone(), |item| format!("{} ({item})", weapon.name))
}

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
        } else if skill.cot2 {
            " (COT2, not in the release)"
        } else {
            ""
        };
        parts.push(format!("{}{origin}, level {}", one_line(&skill.name), loadout.level));
    }
    if let Some(swing) = &loadout.swing {
        parts.push(if choice.imported_set {
            format!("{} (imported)", swing.weapon.name)
        } else {
            weapon(swing.weapon, &swing.set.key)
        });
        parts.push(one_line(catalog().action_name(swing.action)));
        parts.extend(choice.level_100.then(|| "level 100 box".into()));
        parts.extend((choice.no_ammo && loadout.skill.is_none() && swing.weapon.range.is_some()).then(|| "no ammunition".into()));
    }
    parts.extend(
        loadout.passive.filter(|_| choice.range_passive > 0).map(|passive| format!("{} {}", passive.name, choice.range_passive)),
    );
    parts.join(", ")
}

/// "A" for the scenario's own attack, and "B" onwards for those compared with it.
pub(crate) fn letter(attack: usize) -> char {
    char::from(b'A' + attack as u8)
}

/// What a picture of the scene must say to stand alone: its attacks, where the readings differ, and any guessed bodies.
pub(crate) fn footnotes(answer: &Answer) -> Vec<String> {
    let reading = format!("{} reading · game {}", answer.scenario.reading.keyword(), catalog().edition.game_version);
    let tally = |(slot, (loadout, trace)): (usize, (Loadout, &crate::Trace))| {
        format!("{}: {} hits {}.", letter(slot), attack_title(&loadout), trace.hits.len())
    };
    let mut notes: Vec<_> = answer.attacks().enumerate().filter(|_| !answer.compared.is_empty()).map(tally).collect();
    notes.push(if notes.is_empty() {
        format!("{} · {reading}", attack_title(&answer.loadout()))
    } else {
        format!("The marks are for A, in red · {reading}")
    });
    notes.extend(certainty_summary(answer));
    notes.extend(
        answer.scenario.monsters.iter().any(|monster| monster.assumed).then(|| "A dashed monster's body is assumed.".into()),
    );
    notes
}
