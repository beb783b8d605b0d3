//! The small scene that shows one attack on its own page.

use crate::Scenario;
use crate::catalog::{Figures, MonsterKind, catalog};
use crate::diagram::Window;
use crate::geometry::{Ahead, Point, Rect};
use crate::scenario::{AttackChoice, Monster, MonsterBody};
use crate::targeting::{Method, Piece, PieceKind, Reading};

/// The floor runs this far each way, past the edge of any figure.
const FLOOR: i32 = 1500;
/// The first monster taller than this is one that every attack can reach.
const TALL: i32 = 50;

/// A floor, and a monster across the attack's front edge. An attack with two stages gets a second monster.
pub fn demo(attack: AttackChoice) -> Scenario {
    let mut scenario = Scenario::new(attack);
    scenario.terrain.push(Piece::new(PieceKind::Platform, Point::new(-FLOOR, 0), Point::new(FLOOR, 0)));
    let Ok(method) = scenario.loadout().map(|loadout| loadout.attack().method) else { return scenario };
    let front = method.main_shape(Reading::Release).bounds().map_or(0, |area| area.right);
    let places = match method {
        Method::ExtendedSwing { swing, .. } | Method::SwingThenBox { swing, .. } if front > swing.right + 20 => {
            vec![front + 16, swing.middle().x]
        }
        Method::ConeThenSplash { splash: Some(_), .. } => vec![front * 2 / 3, front + 30],
        Method::Drops { .. } => vec![front / 2 + 30],
        _ => vec![front + 18],
    };
    let needs_undead = matches!(method, Method::OwnBox { undead_only: true, .. });
    let is_fair = |kind: &&MonsterKind| kind.undead == needs_undead && kind.idle_boxes()[0].height() > TALL;
    let body = catalog()
        .figures
        .monsters
        .iter()
        .find(is_fair)
        .map_or_else(MonsterBody::stand_in, |kind| MonsterBody::known(kind.id, false));
    scenario.monsters = places.into_iter().map(|x| Monster::new(body.clone(), Point::new(x, 0))).collect();
    scenario.drops.extend(matches!(method, Method::Drops { .. }).then_some(Point::new(front / 2, 0)));
    scenario
}

/// Holds the attack at its highest level under every animation, so that the picture stays still while those change.
pub fn demo_window(scenario: &Scenario) -> Window {
    let fullest = AttackChoice { level: None, action: None, level_100: true, ..scenario.attack.clone() };
    let none = Figures::default();
    let attacks =
        fullest.loadout(&none).map_or(Vec::new(), |loadout| loadout.variants().into_iter().map(|(_, attack)| attack).collect());
    let reach = |method: Method| {
        let area = method.envelope(scenario.reading)?;
        Some(method.splash().map_or(area, |splash| area.union(splash.moved(area.right * 2 / 3, 0))))
    };
    let area: Rect<Ahead> =
        attacks.iter().filter_map(|attack| reach(attack.method)).fold(Rect::new(-25, -70, 90, 20), Rect::union);
    Window::framing(scenario.player.place(area.with_right(area.right + 45)))
}
