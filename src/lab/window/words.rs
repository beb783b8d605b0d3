//! A window chart in sentences, and as text.

use super::{Cell, Defence, Judged, Window};
use crate::common::Keyword;
use crate::common::text::one_line;
use crate::lab::geometry::{share, units};
use crate::lab::scene::milliseconds;

/// Such as "if it starts on ticks 5 to 13: 150 ms". Nothing if there is no such tick.
fn starts(runs: &[[i64; 2]]) -> Option<String> {
    let ticks: i64 = runs.iter().map(|[first, last]| last - first + 1).sum();
    let run = |[first, last]: &[i64; 2]| {
        if first == last { first.to_string() } else { format!("{first} to {last}") }
    };
    let list = runs.iter().map(run).collect::<Vec<_>>();
    let noun = if ticks == 1 { "tick" } else { "ticks" };
    (ticks > 0).then(|| {
        format!("if it starts on {noun} {}: {} ms", list.join(" or "), milliseconds(ticks))
    })
}

fn verdict(subject: &str, works: Option<&[[i64; 2]]>, distance: i64) -> String {
    match works.map(starts) {
        Some(Some(starts)) => format!("{subject} works {starts}."),
        Some(None) => format!("{subject} works on no tick at {}.", units(distance)),
        None => format!("{subject} is not needed at {}, where nothing hits.", units(distance)),
    }
}

impl Cell {
    /// `hit`, `safe` if the defence saved the defender, or `clear` if nothing would have hit.
    pub fn outcome(self) -> &'static str {
        match (self.hits, self.undefended_hits) {
            (0, 0) => "clear",
            (0, _) => "safe",
            _ => "hit",
        }
    }
}

impl Window {
    /// The reach, and the window at the scene's own distance. It is for people, and may be reworded.
    pub fn sentence(&self) -> String {
        let reach = match self.reach {
            Some(reach) if reach >= self.searched_to => {
                format!("Reaches to {} at least.", units(reach))
            }
            Some(reach) => format!("Reaches to {}.", units(share(reach, 1, 10) * 10)),
            None => format!("Nothing hits within {}.", units(self.searched_to)),
        };
        let length = match self.length {
            Some(ticks @ (8 | 11 | 18 | 80..=89 | 800..=899)) => format!("An {ticks}-tick"),
            Some(ticks) => format!("A {ticks}-tick"),
            None => "A held".into(),
        };
        let mut subject = format!("{length} {}", self.defence.keyword());
        if !self.escapes.is_empty() {
            subject = format!("A move with {}", subject.to_ascii_lowercase());
        }
        let mut sentences = vec![reach, verdict(&subject, self.works.as_deref(), self.distance)];
        sentences.extend(starts(&self.escapes).map(|starts| {
            format!(
                "It escapes only by moving, where its dodge frames alone would be hit, {starts}."
            )
        }));
        sentences.extend(
            starts(&self.backfires).map(|starts| format!("It moves into the attack {starts}.")),
        );
        sentences.extend(self.other_judges.iter().map(|Judged { judge, lag, works }| {
            let subject = match lag {
                0 => "With no latency, it".into(),
                _ => format!("Judged by {}, {lag} late, it", judge.name().to_ascii_lowercase()),
            };
            verdict(&subject, works.as_deref(), self.distance)
        }));
        let kept =
            |other: &Defence| format!("This counts {}'s {} too.", self.fighter, other.keyword());
        sentences.extend(self.kept.iter().map(kept));
        sentences.join(" ")
    }

    /// Whether the defence can be made on sight of the attack. It is for people, and may be reworded.
    pub fn reaction_sentence(&self) -> String {
        let Self { reaction_ms, reaction_tick, .. } = *self;
        let reaction = format!("A reaction of {reaction_ms} ms comes at tick {reaction_tick}");
        let works = self.works.as_deref().unwrap_or_default();
        let in_time = works.iter().filter(|[_, last]| *last >= reaction_tick);
        let in_time: Vec<_> =
            in_time.map(|&[first, last]| [first.max(reaction_tick), last]).collect();
        match starts(&in_time) {
            Some(starts) => format!("{reaction}, so it works on sight {starts}."),
            None if works.is_empty() => format!("{reaction}."),
            None => format!("{reaction}, which is too late, so {} has to guess.", self.fighter),
        }
    }

    /// The sentences, and the chart in characters.
    pub fn explanation(&self) -> String {
        let mark = |cell: &Cell| match cell.outcome() {
            "hit" => 'x',
            "safe" => 'o',
            _ => '.',
        };
        let line = |row: &[Cell]| {
            format!("{:>6}  {}\n", units(row[0].distance), row.iter().map(mark).collect::<String>())
        };
        let chart = self.rows().rev().map(line).collect::<String>();
        let last = self.cells.last();
        format!(
            "{} {}\n\n{chart}\nEach row is a distance, and the columns are start ticks from 0 to {}.\nx is a hit, o is saved by the {}, and . is no hit either way.\n",
            self.sentence(),
            one_line(&self.reaction_sentence()),
            last.map_or(0, |cell| cell.start),
            if self.escapes.is_empty() { self.defence.keyword() } else { "move" }
        )
    }
}
