//! The distances at which a lone monster on the player's own floor is hit.

use crate::maple::geometry::{Facing, Point, Rect, Stance, Stored};
use crate::maple::targeting::{Attack, Body, Method, Reading, Strike, World};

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

/// The monster faces left and the player right, with no terrain. A meso lies at the monster's feet.
pub(crate) fn reach(
    attack: &Attack,
    reading: Reading,
    stored: &[Rect<Stored>],
    undead: bool,
) -> Reach {
    let player = Stance::new(0, 0, Facing::Right);
    let stance = Stance::new(0, 0, Facing::Left);
    let boxes: Vec<Rect> = stored.iter().map(|area| stance.rect_on_map(area.ahead())).collect();
    let (Some(envelope), Some(body)) =
        (attack.method.envelope(reading), Rect::around(boxes.iter().copied()))
    else {
        return Reach::Never;
    };
    let bodies = vec![Body { feet: player.feet, boxes, undead }];
    let world = &World { bodies, drops: vec![player.feet], ..World::default() };
    let mut runs: Vec<(i32, i32)> = Vec::new();
    let mut immune = false;
    for distance in envelope.left - body.right..=envelope.right - body.left {
        let player = Stance { feet: Point::new(-distance, 0), ..player };
        let decision = Strike { reading, player, attack, world }.decide();
        immune |= !decision.search.immune.is_empty();
        match runs.last_mut() {
            _ if decision.hits.is_empty() => {}
            Some((_, last)) if *last == distance - 1 => *last = distance,
            _ => runs.push((distance, distance)),
        }
    }
    if !runs.is_empty() {
        Reach::Hit(runs)
    } else if immune {
        Reach::Immune
    } else {
        height_miss(attack, reading, stored).unwrap_or(Reach::Never)
    }
}

/// Whether a lone monster on the player's floor is too low or too high to be hit at any distance.
pub(crate) fn height_miss(
    attack: &Attack,
    reading: Reading,
    boxes: &[Rect<Stored>],
) -> Option<Reach> {
    // A shot is used when its swing misses, but a larger box opens only through the swing.
    let opener =
        attack.method.first_swing().filter(|_| !matches!(attack.method, Method::BasicShot { .. }));
    let (area, body) =
        (opener.or(attack.method.envelope(reading))?, Rect::around(boxes.iter().copied())?);
    if body.top >= area.bottom {
        Some(Reach::TooLow)
    } else {
        (body.bottom <= area.top).then_some(Reach::TooHigh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maple::catalog::Figures;
    use crate::maple::catalog::catalog;
    use crate::maple::scenario::AttackChoice;

    fn of(choice: AttackChoice, monster: u32) -> Reach {
        let kind = catalog().monster(monster).unwrap();
        reach(
            &choice.loadout(&Figures::default()).unwrap().attack(),
            Reading::Release,
            kind.idle_boxes(),
            kind.undead,
        )
    }

    #[test]
    fn distances_are_feet_to_feet() {
        // Savage Blow covers 18 to 95, and a Stump 31 each side of its feet.
        assert_eq!(of(AttackChoice::skill(4201003), 6), Reach::Hit(vec![(-12, 125)]));
        // The bow's swing covers 47 to 65, and its line passes over a Snail.
        assert_eq!(of(AttackChoice::basic("bow"), 2), Reach::Hit(vec![(29, 82)]));
    }

    #[test]
    fn says_why_a_monster_is_never_hit() {
        assert_eq!(of(AttackChoice::skill(2301001), 6), Reach::Immune);
        assert_eq!(
            of(
                AttackChoice { action: Some("proneStab".into()), ..AttackChoice::basic("spear") },
                17
            ),
            Reach::TooHigh
        );
        let stab = AttackChoice::basic("claw").loadout(&Figures::default()).unwrap().attack();
        assert_eq!(
            reach(&stab, Reading::Release, &[Rect::new(-9, -15, 9, 0)], false),
            Reach::TooLow
        );
    }
}
