//! The odds, as a picture shows them.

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
}

impl Chances {
    pub fn of(answer: &Answer) -> Self {
        let marks =
            answer.own_odds().monsters.iter().enumerate().map(|(monster, one)| ChanceMark {
                text: words::percent(one.chance)
                    + words::disputed_chance(answer, monster).map_or("", |_| "?"),
                is_reached: one.reached_by > 0,
                is_possible: one.chance > 0.0,
            });
        Self { summary: words::odds_summary(answer), marks: marks.collect() }
    }
}
