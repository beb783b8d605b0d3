//! What the table of monsters says about each one, under each panel.

use crate::common::text::ordinal;
use crate::maple::scenario::Item;
use std::collections::HashSet;
use std::sync::Arc;

use super::{Panel, Sandbox};
use crate::common::Verdict;
use crate::maple::analysis::Odds;
use crate::maple::targeting::{Status, Step};
use crate::maple::{Answer, words};

/// With more monsters than this, the table offers to hide those out of reach.
pub const FEW: usize = 12;

/// What stands at the end of a row's first line.
#[derive(Clone, PartialEq, Eq)]
pub enum Lead {
    Status(Status),
    /// A verdict that the screenshot cannot settle.
    CloseCall,
    Chance(String),
    Compared(Vec<Verdict>),
}

/// A row's evidence changes on every frame of a drag, and its heading seldom does.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub heading: Heading,
    pub evidence: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Heading {
    pub monster: usize,
    pub name: String,
    pub verdict: Verdict,
    pub lead: Lead,
    pub is_disputed: bool,
    pub is_hovered: bool,
    pub is_selected: bool,
    /// It is the only thing selected, so it shows its working.
    pub is_open: bool,
}

/// Everything that the table depends on besides the answer.
#[derive(Clone, PartialEq)]
pub struct Table {
    panel: Panel,
    step: Step,
    selected: HashSet<Item>,
    hovered: Option<usize>,
    pub open: Option<usize>,
    only_in_reach: bool,
}

impl Sandbox {
    pub fn table(&self) -> Table {
        let selected = self.selection.iter().copied().collect();
        Table {
            panel: self.tools.panel,
            step: self.tools.step_shown(),
            selected,
            hovered: self.tools.hovered,
            open: self.only_selected().and_then(|item| item.monster()),
            only_in_reach: self.tools.lists_only_in_reach && self.scene().monsters.len() > FEW,
        }
    }
}

impl Table {
    /// A row from `before` is kept if `can_wait` says so of its place, and its verdict stands.
    pub fn rows(
        &self,
        answer: &Answer,
        before: &[Arc<Row>],
        can_wait: impl Fn(usize) -> bool,
    ) -> Vec<Arc<Row>> {
        let odds =
            (self.panel == Panel::Odds && answer.has_quick_odds()).then(|| answer.own_odds());
        let is_listed = |&monster: &usize| {
            let others = odds.into_iter().flat_map(|_| answer.other_odds()).map(|(_, odds)| odds);
            let is_reached =
                |attack| answer.trace_of(attack).monsters[monster].verdict != Verdict::Outside;
            !self.only_in_reach
                || self.selected.contains(&Item::Monster(monster))
                || odds.into_iter().chain(others).any(|odds| odds.monsters[monster].reached_by > 0)
                || (0..=answer.compared.len()).any(is_reached)
                || answer.doubts().disputed_verdicts(monster) > 0
        };
        let row = |(place, monster): (usize, usize)| {
            let stands = |row: &&Arc<Row>| {
                let row = &row.heading;
                (row.monster, row.verdict) == (monster, answer.trace.monsters[monster].verdict)
                    && !row.is_open
                    && !row.is_hovered
            };
            match before.get(place).filter(stands) {
                Some(kept) if can_wait(place) => kept.clone(),
                _ => Arc::new(self.row(answer, odds, monster)),
            }
        };
        (0..answer.trace.monsters.len()).filter(is_listed).enumerate().map(row).collect()
    }

    /// With its place in the queue, which the picture shows, if that is not its own number.
    fn evidence(&self, answer: &Answer, monster: usize) -> String {
        let text = words::evidence(answer, monster, self.step);
        match answer.trace.status(monster, self.step) {
            (Status::Settled(Verdict::Hit | Verdict::Blocked), Some(place))
                if place != monster + 1 =>
            {
                format!("{} in the queue; {text}", ordinal(place))
            }
            _ => text,
        }
    }

    fn row(&self, answer: &Answer, odds: Option<&Odds>, monster: usize) -> Row {
        let status = match answer.trace.status(monster, self.step).0 {
            Status::Settled(_) if answer.close_call(monster).is_some() => Lead::CloseCall,
            status => Lead::Status(status),
        };
        let (lead, evidence) = match (odds, self.panel) {
            (Some(odds), _) => {
                let chance = words::chance_with_percent(odds.monsters[monster].chance);
                (Lead::Chance(chance), words::chance_working(answer, odds, monster))
            }
            (_, Panel::Compare) => {
                let traces = [&answer.trace].into_iter().chain(&answer.compared);
                let verdicts = traces.map(|trace| trace.monsters[monster].verdict).collect();
                (Lead::Compared(verdicts), String::new())
            }
            (_, Panel::Sure) => match words::doubts(answer, monster).join(" ") {
                none if none.is_empty() => {
                    (status, "the sources agree, and no assumption decides it".into())
                }
                doubts => (status, doubts),
            },
            _ => (status, self.evidence(answer, monster)),
        };
        let is_disputed = match self.panel {
            Panel::Odds if odds.is_some() => words::disputed_chance(answer, monster).is_some(),
            Panel::Compare | Panel::Sure => answer.doubts().disputed_verdicts(monster) > 0,
            _ => answer.is_in_doubt(monster),
        };
        let assumed = if answer.scenario.monsters[monster].assumed { " (assumed)" } else { "" };
        let heading = Heading {
            monster,
            name: answer.monster_title(monster) + assumed,
            verdict: answer.trace.monsters[monster].verdict,
            lead,
            is_disputed,
            is_hovered: self.hovered == Some(monster),
            is_selected: self.selected.contains(&Item::Monster(monster)),
            is_open: self.open == Some(monster),
        };
        Row { heading, evidence }
    }
}
