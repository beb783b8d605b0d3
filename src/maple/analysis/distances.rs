//! The distances at which one monster on the player's own floor is hit.

use super::probe::Probe;
use crate::maple::Answer;
use crate::maple::geometry::{Ahead, Point, Rect, Stored};
use crate::maple::targeting::{Attack, Method, Rules};

/// Which of an attack's hits are counted. Only a basic shot has a swing apart from its shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    CloseSwing,
    Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Distances {
    /// Runs of distances from the player's feet to the monster's, ends included. Negative is
    /// behind.
    Hit(Vec<(i32, i32)>),
    TooLow,
    TooHigh,
    Immune,
    Never,
}

impl Answer {
    /// Tries the first monster at every distance on the player's floor, with everything else where
    /// it is.
    pub(crate) fn distances(&self, attack: &Attack, part: Part) -> Distances {
        let mut probe = Probe::facing_the_player(self, 0);
        let Some(area) = probe.touchable(attack) else { return Distances::Never };
        let feet = probe.feet_within(area);
        let mut runs = Vec::<(i32, i32)>::new();
        let mut is_immune = false;
        for distance in feet.left..=feet.right {
            let decision = probe.decide(attack, Point::new(distance, 0));
            let has_swung = decision.search.has_swung();
            let counts = part == Part::Whole || has_swung == (part == Part::CloseSwing);
            is_immune |= decision.search.immune.contains(&0);
            match runs.last_mut() {
                _ if !counts || !decision.hits.contains(&0) => {}
                Some((_, last)) if *last == distance - 1 => *last = distance,
                _ => runs.push((distance, distance)),
            }
        }
        let (boxes, _) =
            self.scenario.monsters[0].figures(&self.scenario.imported).unwrap_or_default();
        if !runs.is_empty() {
            Distances::Hit(runs)
        } else if is_immune {
            Distances::Immune
        } else {
            height_miss(attack, part, self.scene.rules, boxes).unwrap_or(Distances::Never)
        }
    }

    /// All that the attack can touch, with a splash around any monster but the first.
    pub(crate) fn farthest_area(&self, attack: &Attack) -> Option<Rect<Ahead>> {
        if self.scenario.monsters.is_empty() {
            return attack.envelope(self.scene.rules);
        }
        Probe::as_it_stands(self, 0).touchable(attack)
    }
}

/// Whether a monster on the player's floor is too low or too high to be hit at any distance.
pub(crate) fn height_miss(
    attack: &Attack,
    part: Part,
    rules: Rules,
    boxes: &[Rect<Stored>],
) -> Option<Distances> {
    let method = attack.method;
    let area = match (method, part) {
        (_, Part::Shot) => method.main_shape(rules).bounds(),
        (Method::BasicShot { .. }, Part::Whole) => attack.envelope(rules),
        // A larger box opens only through the swing.
        _ => method.own_first_swing().or(attack.envelope(rules)),
    };
    let area = area?;
    let body = Rect::around(boxes.iter().copied())?;
    if body.top >= area.bottom {
        Some(Distances::TooLow)
    } else {
        (body.bottom <= area.top).then_some(Distances::TooHigh)
    }
}
