//! The odds, as a picture shows them.

use crate::maple::targeting::Chance;
use crate::maple::{Answer, words};

/// The odds in words. They are slow to work out, so one of these serves many pictures.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    pub(super) summary: String,
    /// One for each monster.
    pub(super) marks: Vec<ChanceMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ChanceMark {
    pub text: String,
    pub is_reached: bool,
    pub is_possible: bool,
    pub is_disputed: bool,
}

impl Chances {
    pub fn of(answer: &Answer) -> Self {
        let mark = |(monster, one): (usize, &Chance)| {
            let is_disputed = words::disputed_chance(answer, monster).is_some();
            ChanceMark {
                text: words::percent(one.chance) + if is_disputed { "?" } else { "" },
                is_reached: one.reached_by > 0,
                is_possible: one.chance > 0.0,
                is_disputed,
            }
        };
        let marks = answer.own_odds().monsters.iter().enumerate().map(mark);
        Self { summary: words::odds_summary(answer), marks: marks.collect() }
    }
}
