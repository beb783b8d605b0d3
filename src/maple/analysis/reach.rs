//! The distances at which one monster on the player's own floor is hit.

use crate::maple::Answer;
use crate::maple::geometry::{Ahead, Point, Rect, Stored};
use crate::maple::targeting::{Attack, Method, Rules, Strike};

/// Which of an attack's hits are counted. Only a basic shot has a swing apart from its shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    CloseSwing,
    Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Runs of distances from the player's feet to the monster's, ends included. Negative is
    /// behind.
    Hit(Vec<(i32, i32)>),
    TooLow,
    TooHigh,
    Immune,
    Never,
}

impl Answer {
    /// Tries the first monster at every distance, with everything else where it is.
    pub(crate) fn reach(&self, attack: &Attack, part: Part) -> Reach {
        let player = self.scene.player;
        let rules = self.scene.rules;
        let mut world = self.scene.world.clone();
        let body = &self.scene.world.bodies[0];
        let Some(area) = self.farthest_area(attack) else { return Reach::Never };
        let own = player.rect_ahead(body.bounds());
        let own = own.moved(-player.point_ahead(body.feet).x, 0);
        let mut runs = Vec::<(i32, i32)>::new();
        let mut is_immune = false;
        for distance in area.left - own.right..=area.right - own.left {
            let feet = player.point_on_map(Point::new(distance, 0));
            let moved = |area: &Rect| area.moved(feet.x - body.feet.x, feet.y - body.feet.y);
            world.bodies[0].feet = feet;
            world.bodies[0].boxes = body.boxes.iter().map(moved).collect();
            let decision = Strike { rules, player, attack, world: &world }.decide();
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
            Reach::Hit(runs)
        } else if is_immune {
            Reach::Immune
        } else {
            height_miss(attack, part, rules, boxes).unwrap_or(Reach::Never)
        }
    }

    /// All that the attack can touch, with a splash around any monster but the first.
    pub(crate) fn farthest_area(&self, attack: &Attack) -> Option<Rect<Ahead>> {
        let others = self.scene.world.bodies.iter().skip(1);
        let splashes = others.filter_map(|other| {
            let feet = self.scene.player.point_ahead(other.feet);
            Some(attack.method.splash()?.moved(feet.x, feet.y))
        });
        Rect::around(splashes.chain(attack.envelope(self.scene.rules)))
    }
}

/// Whether a monster on the player's floor is too low or too high to be hit at any distance.
pub(crate) fn height_miss(
    attack: &Attack,
    part: Part,
    rules: Rules,
    boxes: &[Rect<Stored>],
) -> Option<Reach> {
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
        Some(Reach::TooLow)
    } else {
        (body.bottom <= area.top).then_some(Reach::TooHigh)
    }
}
