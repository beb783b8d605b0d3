//! What each tool adds to a scenario.

use super::Item;
use crate::Scenario;
use crate::catalog::MonsterKind;
use crate::geometry::Point;
use crate::scenario::{Label, Monster, MonsterBody, Ruler};
use crate::targeting::{Piece, PieceKind};

/// Pixels between the monsters of a crowd that is placed with one click.
const CROWD_SPACING: i32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Select,
    SelectMany,
    Pan,
    Monster,
    Crowd,
    Platform,
    Wall,
    Meso,
    Label,
    Ruler,
}

/// The monster that the monster and crowd tools place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub body: MonsterBody,
    pub name: String,
    /// Its figures, if a scenario has to carry them.
    imported: Option<MonsterKind>,
}

impl Brush {
    pub(crate) fn of(kind: &MonsterKind, imported: bool) -> Self {
        Self { body: MonsterBody::known(kind.id, imported), name: kind.name.clone(), imported: imported.then(|| kind.clone()) }
    }

    pub(crate) fn custom() -> Self {
        Self { body: MonsterBody::stand_in(), name: "Custom monster".into(), imported: None }
    }

    /// Its body, once `scenario` has the figures for it.
    pub(crate) fn body_in(&self, scenario: &mut Scenario) -> MonsterBody {
        if let Some(kind) = self.imported.as_ref().filter(|kind| scenario.imported.monster(kind.id).is_none()) {
            scenario.imported.put_monster(kind.clone());
        }
        self.body.clone()
    }
}

impl Tool {
    pub(crate) fn adds(self) -> bool {
        !matches!(self, Self::Select | Self::SelectMany | Self::Pan)
    }

    /// Adds the tool's item at `from`, and gives what was added. One with two ends runs to `to`, or has a usual length.
    ///
    /// Whatever stands goes on a floor within `snap` pixels.
    pub(crate) fn add(
        self,
        scenario: &mut Scenario,
        (brush, crowd): (&Brush, u32),
        from: Point,
        to: Option<Point>,
        snap: i32,
    ) -> Vec<Item> {
        fn push<T>(list: &mut Vec<T>, value: T) -> usize {
            list.push(value);
            list.len() - 1
        }
        let grounded = |scenario: &Scenario, at: Point| scenario.floor_near(at, snap).unwrap_or(at);
        let monster = |scenario: &mut Scenario, feet: Point| {
            let body = brush.body_in(scenario);
            Item::Monster(push(&mut scenario.monsters, Monster::new(body, feet)))
        };
        let levelled = |to: Point| if (to.y - from.y).abs() <= snap / 2 { Point::new(to.x, from.y) } else { to };
        let here = grounded(scenario, to.unwrap_or(from));
        vec![match self {
            Self::Select | Self::SelectMany | Self::Pan => return Vec::new(),
            Self::Monster => monster(scenario, here),
            Self::Crowd => {
                let gaps = crowd.max(2) as i32 - 1;
                let width = to.map_or(gaps * CROWD_SPACING, |to| to.x - from.x);
                let mut feet = if snap > 0 { scenario.floor_near(from, 5 * snap).unwrap_or(from) } else { from };
                let place = |index: i32| {
                    // Each one looks for the floor from where the last stood, so that a crowd follows a slope.
                    let next = Point::new(from.x + width * index / gaps, feet.y);
                    feet = if snap > 0 { scenario.floor_near(next, (next.x - feet.x).abs() + 1).unwrap_or(next) } else { next };
                    monster(scenario, feet)
                };
                return (0..crowd as i32).map(place).collect();
            }
            Self::Platform => Item::Piece(push(
                &mut scenario.terrain,
                Piece::new(PieceKind::Platform, from, to.map_or(from.moved(120, 0), levelled)),
            )),
            Self::Wall => {
                let foot = grounded(scenario, from);
                let other = to.map_or(foot.moved(0, -90), |to| grounded(scenario, Point::new(from.x, to.y)));
                Item::Piece(push(&mut scenario.terrain, Piece::new(PieceKind::Wall, foot, other)))
            }
            Self::Meso => Item::Drop(push(&mut scenario.drops, here)),
            Self::Label => Item::Label(push(&mut scenario.labels, Label { at: to.unwrap_or(from), text: "Label".into() })),
            Self::Ruler => Item::Ruler(push(&mut scenario.rulers, Ruler { from, to: to.map_or(from.moved(100, 0), levelled) })),
        }]
    }
}
