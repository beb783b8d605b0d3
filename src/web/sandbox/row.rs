//! One monster's row: what it says under each panel, as plain data, and how that is shown.

use leptos::prelude::*;

use crate::analysis::{Fix, Odds};
use crate::targeting::{Status, Step, Verdict};
use crate::web::ui::*;
use crate::{Answer, words};

#[derive(Clone, PartialEq)]
enum Lead {
    Status(Status),
    Chance(String),
    Compared(Vec<Verdict>),
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub monster: usize,
    name: String,
    verdict: Verdict,
    lead: Lead,
    text: String,
    disputed: bool,
    lit: bool,
    selected: bool,
    detail: Option<Detail>,
}

#[derive(Clone, PartialEq)]
struct Detail {
    working: Vec<(&'static str, String)>,
    notes: Vec<String>,
    fixes: Vec<String>,
}

/// Everything that a row depends on, read once for the whole table.
pub struct Context<'a> {
    pub answer: &'a Answer,
    pub panel: String,
    pub step: Step,
    pub odds: Option<Odds>,
    pub selected: Vec<bool>,
    pub hovered: Option<usize>,
    pub open: Option<usize>,
    pub fixes: Vec<Fix>,
}

impl Context<'_> {
    fn notes(&self, monster: usize) -> Vec<String> {
        words::disagreement(self.answer, monster)
            .into_iter()
            .chain(self.answer.caveats(monster).into_iter().map(words::caveat))
            .collect()
    }

    fn lead(&self, monster: usize) -> Lead {
        match &self.odds {
            Some(odds) => Lead::Chance(words::chance_with_percent(odds.monsters[monster].chance)),
            None if self.panel == "compare" => Lead::Compared(
                [&self.answer.trace]
                    .into_iter()
                    .chain(&self.answer.compared)
                    .map(|trace| trace.monsters[monster].verdict)
                    .collect(),
            ),
            None => Lead::Status(self.answer.trace.status(monster, self.step).0),
        }
    }

    pub fn row(&self, monster: usize) -> Row {
        let answer = self.answer;
        let text = match (&self.odds, self.panel.as_str()) {
            (Some(odds), _) => words::chance_working(answer, odds, monster),
            (_, "compare") => String::new(),
            (_, "sure") => Some(self.notes(monster).join(" "))
                .filter(|notes| !notes.is_empty())
                .unwrap_or_else(|| "both readings agree, and no assumption decides it".into()),
            _ => words::evidence(answer, monster, self.step),
        };
        let detail = || Detail {
            working: words::working(answer, monster),
            notes: if self.panel == "sure" { Vec::new() } else { self.notes(monster) },
            fixes: self.fixes.iter().map(|fix| fix.description().into()).collect(),
        };
        Row {
            monster,
            name: words::monster(answer, monster) + if answer.scenario.monsters[monster].assumed { " (assumed)" } else { "" },
            verdict: answer.trace.monsters[monster].verdict,
            lead: self.lead(monster),
            text,
            disputed: answer.is_disputed(monster),
            lit: self.hovered == Some(monster),
            selected: self.selected[monster],
            detail: (self.open == Some(monster)).then(detail),
        }
    }

    /// Whether a row out of sight can wait for the end of a drag.
    pub fn can_wait(&self, row: &Row) -> bool {
        row.verdict == self.answer.trace.monsters[row.monster].verdict && row.detail.is_none() && !row.lit
    }
}

pub fn row_view(row: Row) -> AnyView {
    let lead = match row.lead {
        Lead::Status(status) => verdict_badge(status),
        Lead::Chance(chance) => view! { <span class="chance">{chance}</span> }.into_any(),
        Lead::Compared(verdicts) => {
            let one = |(slot, verdict)| view! { <span class=format!("tint-{slot}")><b class="letter">{words::letter(slot).to_string()}</b>{verdict_badge(Status::Settled(verdict))}</span> };
            view! { <span class="side-by-side">{verdicts.into_iter().enumerate().map(one).collect::<Vec<_>>()}</span> }.into_any()
        }
    };
    let classes = [(row.lit, "lit "), (row.selected, "selected "), (row.detail.is_some(), "open")];
    let class: String = classes.iter().filter(|(on, _)| *on).map(|(_, class)| *class).collect();
    view! {
        <li class=class data-monster=row.monster.to_string() data-verdict=row.verdict.keyword()>
            <button type="button" data-action="open" aria-expanded=row.detail.is_some().to_string()>
                <b>{row.name}</b>
                {row.disputed.then(|| badge("warn", "? readings differ"))}
                {lead}
                <span class="evidence">{row.text}</span>
            </button>
            {row.detail.map(|detail| detail_view(detail, row.verdict))}
        </li>
    }
    .into_any()
}

fn detail_view(Detail { working, notes, fixes }: Detail, verdict: Verdict) -> AnyView {
    let action =
        |name: String, label: String| view! { <button type="button" class="small" data-action=name>{label}</button> }.into_any();
    let fixes = (verdict != Verdict::Hit).then(|| {
        let none = fixes.is_empty().then(|| paragraph("quiet", "No single change does: not 600 px along this floor, a turn, a level, an animation, a weapon or removing a monster. Where to stand tries every floor."));
        let buttons = fixes.into_iter().enumerate().map(|(number, text)| action(number.to_string(), text)).chain(none).collect();
        view! { <h3>"What would fix it"</h3>{group("choices fixes", buttons)} }
    });
    let moves = ["first", "earlier", "later", "last"].map(|name| action(name.into(), format!("Arrive {name}")));
    view! {
        <div class="detail">
            <dl>{working.into_iter().map(|(name, sum)| view! { <dt>{name}</dt><dd>{sum}</dd> }).collect::<Vec<_>>()}</dl>
            {notes.into_iter().map(|note| paragraph("doubt", note)).collect::<Vec<_>>()}
            {fixes}
            {group("choices arrival", moves.into())}
        </div>
    }
    .into_any()
}
