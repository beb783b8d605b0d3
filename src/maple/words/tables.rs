//! Whole answers as plain text.

use super::certainty::{caveats, disagreements};
use super::disputes::unconfirmed;
use super::moment::{frozen_note, when};
use super::places::{hit_count, place_lists, still_summary};
use super::{
    all_ledges, assumed_bodies, attack_title, chance, chance_working, evidence, headline, no_jump,
    odds_summary, percent, remarks, rules_name, tally,
};
use crate::common::Keyword;
use crate::common::link::CHAT_CHARS;
use crate::common::text::{aligned, counted, one_line, shortened};
use crate::maple::Answer;
use crate::maple::analysis::{Odds, Reach, Spots};
use crate::maple::patrol::StillSurvey;
use crate::maple::targeting::{Step, Verdict};

fn heading(answer: &Answer) -> String {
    let title = one_line(&answer.scenario.title);
    let title = if title.is_empty() { title } else { title + "\n" };
    let attack = attack_title(&answer.loadout());
    let frozen = frozen_note(answer).map_or(String::new(), |note| format!("{note}\n"));
    format!("{title}{attack} ({})\n{frozen}", rules_name(answer.scenario.rules))
}

/// The author's caption and note in at most `room` characters, with a blank line after them.
fn authors_words(answer: &Answer, room: usize) -> String {
    let lines = answer.scenario.caption().lines().chain(answer.scenario.note.lines());
    let text = lines.map(one_line).collect::<Vec<_>>().join("\n");
    let text = text.trim();
    let room = room.saturating_sub("\n\n".len());
    if text.is_empty() || room == 0 {
        String::new()
    } else if text.chars().count() <= room {
        format!("{text}\n\n")
    } else {
        format!("{}…\n\n", shortened(text, room - 1))
    }
}

fn verdicts(answer: &Answer, shown: &[usize], intro: &str) -> String {
    let row = |&index: &usize| {
        let verdict = answer.trace.monsters[index].verdict.keyword().into();
        vec![answer.monster_title(index), verdict, evidence(answer, index, Step::Terrain)]
    };
    let (outcome, cause) = headline(answer);
    let table = aligned(&shown.iter().map(row).collect::<Vec<_>>());
    let under = remarks(answer).into_iter().chain(unconfirmed(answer));
    let under: String = under.map(|line| line + "\n").collect();
    let mut text = format!("{}{outcome} {cause}\n{under}\n{intro}{table}", heading(answer));
    let mut notes = Vec::new();
    for &index in shown {
        let disputes = disagreements(answer, index);
        if !disputes.is_empty() {
            notes.push(format!("{}: {}", answer.monster_title(index), disputes.join(" ")));
        }
    }
    notes.extend(caveats(answer, shown));
    notes.extend(
        (1..=answer.compared.len()).map(|slot| format!("Compared: {}.", tally(answer, slot))),
    );
    if !notes.is_empty() {
        text += &format!("\n{}\n", notes.join("\n"));
    }
    text
}

/// The headline, the verdict table, and what is uncertain about it.
pub fn explanation(answer: &Answer) -> String {
    verdicts(answer, &(0..answer.trace.monsters.len()).collect::<Vec<_>>(), "")
}

/// The explanation as one chat message, with the caption, the note, and the link if that fits.
/// Monsters out of reach are left out first, and a long note is cut short.
pub fn chat_text(answer: &Answer, link: Option<&str>) -> String {
    const MOST_ROWS: usize = 20;
    let outcomes = &answer.trace.monsters;

    let (reached, missed): (Vec<usize>, Vec<usize>) =
        (0..outcomes.len()).partition(|&index| outcomes[index].verdict != Verdict::Outside);
    let wanted = [reached, missed].concat();
    let message = |rows: usize, intro: &str, link: &str| {
        let shown: Vec<_> =
            (0..outcomes.len()).filter(|index| wanted[..rows].contains(index)).collect();
        let more = if rows < outcomes.len() {
            format!("({} not listed)\n", counted(outcomes.len() - rows, "more monster"))
        } else {
            String::new()
        };
        // A code block keeps the columns and makes names inert, so long as none can close it.
        format!("```\n{}{more}```\n{link}", verdicts(answer, &shown, intro).replace('`', "'"))
    };
    let fitting = |link| {
        let most_rows = outcomes.len().min(MOST_ROWS);
        let spare = |rows| CHAT_CHARS.saturating_sub(message(rows, "", link).chars().count());
        // When not everything fits, the author's words and the rows share the room equally.
        let intro = authors_words(answer, spare(most_rows).max(spare(0) / 2));
        let mut messages = (0..=most_rows).rev().map(|rows| message(rows, &intro, link));
        messages.find(|text| text.chars().count() <= CHAT_CHARS)
    };
    link.and_then(fitting).or_else(|| fitting("")).unwrap_or_else(|| message(0, "", ""))
}

fn warning(answer: &Answer) -> String {
    assumed_bodies(answer).map_or(String::new(), |warning| format!(" {warning}"))
}

/// Each monster's chance, with the working.
pub fn odds_table(answer: &Answer, odds: &Odds) -> String {
    let rows = odds.monsters.iter().enumerate().take(answer.trace.monsters.len());
    let rows = rows.map(|(index, one)| {
        let working = chance_working(answer, odds, index);
        vec![answer.monster_title(index), percent(one.chance), chance(one.chance), working]
    });
    let table = aligned(&rows.collect::<Vec<_>>());
    let warning = warning(answer);
    format!("{}{}{warning}\n\n{table}", heading(answer), odds_summary(answer))
}

/// The five figures of reach for the first monster of an attack's own small scene, and the ledges.
pub fn reach_report(answer: &Answer) -> String {
    let Reach { ahead, behind, above, below, above_jumping } = answer.zone_of_first().reach();
    let figures = [
        ("Ahead", ahead),
        ("Behind", behind),
        ("Above", above),
        ("Below", below),
        ("Above, in a jump", above_jumping),
    ];
    let row = |(name, pixels): (&str, Option<i32>)| {
        vec![name.into(), pixels.map_or("none".into(), |pixels| format!("{pixels} px"))]
    };
    let company = match answer.scenario.monsters.len() {
        1 => "",
        _ => ", with a second monster in front of you",
    };
    format!(
        "{}{} {}\n\n{}\nFrom your feet to the monster's, over all animations{company}.\n",
        heading(answer),
        all_ledges(&answer.ledges(), answer.monster_name(0)),
        no_jump(&answer.loadout()).unwrap_or_default(),
        aligned(&figures.map(row)),
    )
}

/// The best places to stand that a player can get to and stop in.
pub fn spots_table(answer: &Answer, spots: &Spots) -> String {
    match StillSurvey::new(&answer.scenario, spots) {
        Ok(found) => {
            let when = if found.survey.best.is_empty() { "" } else { when(answer) };
            let places = place_lists(&found.survey, hit_count);
            format!(
                "{}{}{when}.{}\n{places}",
                heading(answer),
                still_summary(&found),
                warning(answer)
            )
        }
        Err(error) => format!("{}No place can be named, because in {error}.", heading(answer)),
    }
}
