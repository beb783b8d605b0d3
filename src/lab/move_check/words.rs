//! A check in sentences.

use super::{Cure, Fault, Finding, MoveCheck, Stance};
use crate::common::text::{capitalised, listed, one_line, thousands};
use crate::lab::geometry::units;

impl Fault {
    /// To follow a move's name.
    fn verb(self) -> &'static str {
        match self {
            Self::Tunnels => "tunnels",
            Self::DeadZone => "has a dead zone",
            Self::Repeats => "lands more than once",
            Self::ThroughWalls => "passes through a wall",
        }
    }

    /// Such as "It tunnels."
    pub fn title(self) -> String {
        format!("It {}.", self.verb())
    }

    /// What causes it.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Tunnels => "A box passes through the defender between two ticks.",
            Self::DeadZone => {
                "It misses a near defender and hits a farther one. Lengthen a box, or add one, to cover the gap."
            }
            Self::Repeats => "One box hits the same defender more often than its Hits asks for.",
            Self::ThroughWalls => "It hits a defender who is behind the wall.",
        }
    }
}

impl Cure {
    /// As an order.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "Use a sweep",
            Self::HitOnce => "Turn on Hit once",
            Self::WallCheck => "Turn on the wall check",
        }
    }
}

impl Finding {
    /// Such as "0.51 to 1.2", rounded inwards to hundredths where that leaves a stretch.
    pub fn distances(self) -> String {
        let (from, to) = ((self.from + 9) / 10 * 10, self.to / 10 * 10);
        let (from, to) = if from < to { (from, to) } else { (self.from, self.to) };
        if from == to { units(from) } else { format!("{} to {}", units(from), units(to)) }
    }

    /// Its stance, such as "In the air".
    pub fn stance_name(self) -> String {
        capitalised(stance_word(self.stance))
    }
}

fn stance_word(stance: Stance) -> &'static str {
    match stance {
        Stance::Standing => "standing",
        Stance::Crouching => "crouching",
        Stance::JumpStart => "about to jump",
        Stance::Airborne => "in the air",
    }
}

impl MoveCheck {
    /// Such as "Slash tunnels and has a dead zone."
    pub fn verdict(&self) -> String {
        let faults = listed(self.by_kind().map(|findings| findings[0].kind.verb()), "and");
        match self.lands_ms {
            _ if !faults.is_empty() => format!("{} {faults}.", self.name),
            Some(_) => format!("{} has no faults.", self.name),
            None => format!("{} never lands.", self.name),
        }
    }

    /// What was tried.
    pub fn scope(&self) -> String {
        let from = self.tried.iter().map(|tried| tried.from).min().unwrap_or(0);
        let from = units((from + 9) / 10 * 10);
        let reach = self.reach();
        let distances = match (self.followed_to, reach) {
            (Some(to), _) => format!("from {from} to {}", units(to)),
            (None, Some(reach)) => {
                format!("from {from} out past its reach of {}", units((reach + 5) / 10 * 10))
            }
            (None, None) => format!("from {from} out"),
        };
        let stances = listed(self.tried.iter().map(|tried| stance_word(tried.stance)), "and");
        let walls = if self.has_walls { "" } else { ", with no wall in its way" };
        let mut scope = format!(
            "It was tried at every distance {distances}, against a defender {stances}{walls}."
        );
        let missed = self.tried.iter().filter(|tried| tried.reach.is_none());
        let missed = listed(missed.map(|tried| stance_word(tried.stance)), "or");
        if reach.is_some() && !missed.is_empty() {
            scope += &format!(" It never lands on one who is {missed}.");
        }
        scope
    }

    /// How long it takes to land, against the reaction time. Nothing if it never lands.
    pub fn speed(&self) -> Option<String> {
        let [least, most] = self.lands_ms?;
        let ms = |ms: i64| thousands(ms as usize);
        let time = if least == most { ms(least) } else { format!("{} to {}", ms(least), ms(most)) };
        let reaction = format!("a reaction of {} ms", ms(self.reaction_ms));
        let verdict = match self.reaction_ms {
            needed if most < needed => format!("which is too fast for {reaction}"),
            needed if least < needed => format!("so {reaction} is in time only at some distances"),
            _ => format!("so {reaction} is in time"),
        };
        Some(format!("It lands {time} ms after it starts, {verdict}."))
    }

    /// The verdict, each finding, and the move's speed. It is for people, and may be reworded.
    pub fn explanation(&self) -> String {
        let mut lines = vec![format!("{} {}", one_line(&self.verdict()), self.scope())];
        for findings in self.by_kind() {
            let kind = findings[0].kind;
            lines.push(format!("\n{} {}", kind.title(), kind.cause()));
            for same in findings.chunk_by(|a, b| a.stance == b.stance) {
                let distances: Vec<_> = same.iter().map(|finding| finding.distances()).collect();
                lines.push(format!("  {}: {}", same[0].stance_name(), distances.join(", ")));
            }
            let cure = findings.iter().find_map(|finding| finding.cure);
            lines.extend(cure.map(|cure| format!("  Cure: {}.", cure.name())));
        }
        if !self.findings.is_empty() {
            lines.push(String::new());
        }
        lines.extend(self.speed());
        lines.join("\n")
    }
}
