//! The things in a scenario that can be selected, and finding them on the screen.

use crate::diagram::{Camera, Frame, Px, note_frame};
use crate::geometry::{Point, Rect};
use crate::{Answer, Scenario};

/// The player's silhouette, for picking it up. It is no game figure.
const PLAYER: Rect = Rect::new(-15, -58, 15, 0);

/// An index may outlive what it pointed at, so every use of one allows for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Player,
    Monster(usize),
    Piece(usize),
    Drop(usize),
    Label(usize),
    Ruler(usize),
}

/// An item, and which end of it is held if it is not held whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grip {
    pub item: Item,
    pub end: Option<usize>,
}

impl Item {
    pub(crate) fn all(scenario: &Scenario) -> Vec<Self> {
        let lists = [
            (scenario.monsters.len(), Self::Monster as fn(usize) -> Self),
            (scenario.terrain.len(), Self::Piece),
            (scenario.drops.len(), Self::Drop),
            (scenario.labels.len(), Self::Label),
            (scenario.rulers.len(), Self::Ruler),
        ];
        std::iter::once(Self::Player).chain(lists.into_iter().flat_map(|(count, item)| (0..count).map(item))).collect()
    }

    pub(crate) fn ends(self, scenario: &Scenario) -> Option<[Point; 2]> {
        match self {
            Self::Piece(index) => scenario.terrain.get(index).map(|piece| [piece.from, piece.to]),
            Self::Ruler(index) => scenario.rulers.get(index).map(|ruler| [ruler.from, ruler.to]),
            _ => None,
        }
    }

    /// Its feet, its place, or its first end.
    pub(crate) fn position(self, scenario: &Scenario) -> Option<Point> {
        match self {
            Self::Player => Some(scenario.player.feet),
            Self::Monster(index) => scenario.monsters.get(index).map(|monster| monster.stance.feet),
            Self::Drop(index) => scenario.drops.get(index).copied(),
            Self::Label(index) => scenario.labels.get(index).map(|label| label.at),
            Self::Piece(_) | Self::Ruler(_) => self.ends(scenario).map(|[from, _]| from),
        }
    }

    pub(super) fn points_mut(self, scenario: &mut Scenario) -> Vec<&mut Point> {
        match self {
            Self::Player => Some(vec![&mut scenario.player.feet]),
            Self::Monster(index) => scenario.monsters.get_mut(index).map(|monster| vec![&mut monster.stance.feet]),
            Self::Drop(index) => scenario.drops.get_mut(index).map(|drop| vec![drop]),
            Self::Label(index) => scenario.labels.get_mut(index).map(|label| vec![&mut label.at]),
            Self::Piece(index) => scenario.terrain.get_mut(index).map(|piece| vec![&mut piece.from, &mut piece.to]),
            Self::Ruler(index) => scenario.rulers.get_mut(index).map(|ruler| vec![&mut ruler.from, &mut ruler.to]),
        }
        .unwrap_or_default()
    }

    pub(crate) fn stands(self) -> bool {
        matches!(self, Self::Player | Self::Monster(_) | Self::Drop(_))
    }

    pub(crate) fn frame(self, answer: &Answer, camera: Camera) -> Option<Frame> {
        let at = self.position(&answer.scenario)?;
        Some(match self {
            Self::Player => camera.frame(PLAYER.moved(at.x, at.y)),
            Self::Monster(index) => camera.frame(answer.scene.world.bodies[index].bounds()),
            Self::Drop(_) => Frame::around(camera.point(at), 12.0, 12.0),
            Self::Label(index) => note_frame(&answer.scenario.labels[index].text, camera.point(at)),
            Self::Piece(_) | Self::Ruler(_) => camera.frame(Rect::spanning(at, self.ends(&answer.scenario)?[1])),
        })
    }

    /// What it is called, in the inspector and to a screen reader.
    pub(crate) fn describe(self, answer: &Answer) -> String {
        match self {
            _ if self.position(&answer.scenario).is_none() => String::new(),
            Self::Player => "Player".into(),
            Self::Monster(index) => crate::words::monster(answer, index),
            Self::Piece(index) => crate::text::capitalised(answer.scenario.terrain[index].noun()),
            Self::Drop(index) => format!("Meso {}", index + 1),
            Self::Label(_) => "Label".into(),
            Self::Ruler(_) => "Ruler".into(),
        }
    }

    /// Those that a box drawn on the screen takes. A line must be wholly inside, or every box would take the floor.
    pub(crate) fn within(answer: &Answer, camera: Camera, area: Frame) -> Vec<Self> {
        let taken = |item: &Self| match item.ends(&answer.scenario) {
            Some(ends) => ends.iter().all(|&end| area.contains(camera.point(end))),
            None => item.frame(answer, camera).is_some_and(|frame| frame.overlaps(area)),
        };
        Self::all(&answer.scenario).into_iter().filter(taken).collect()
    }
}

impl Grip {
    /// What a pointer at `at` takes hold of, allowing `slop` screen pixels.
    pub(crate) fn at(answer: &Answer, camera: Camera, at: Px, slop: f64, selected: &[Item]) -> Option<Self> {
        if let [item] = *selected
            && let Some(ends) = item.ends(&answer.scenario)
            && let Some(end) = ends.iter().rposition(|&end| camera.point(end).distance(at) <= slop + 5.0)
        {
            return Some(Self { item, end: Some(end) });
        }
        // Small things first, then what is under the pointer before what is only near it; in a crowd, the nearest middle.
        let claim = |item: Item| {
            let (rank, distance) = match item.ends(&answer.scenario) {
                Some([a, b]) => {
                    let distance =
                        Some(at.distance_to_segment(camera.point(a), camera.point(b))).filter(|&distance| distance <= slop)?;
                    (if a.x == b.x && distance <= 4.0 { 1 } else { 4 }, distance)
                }
                None => {
                    let frame = item.frame(answer, camera).filter(|frame| frame.grown(slop).contains(at))?;
                    let rank = if matches!(item, Item::Label(_) | Item::Drop(_)) {
                        0
                    } else if frame.contains(at) {
                        2
                    } else {
                        3
                    };
                    (rank, if selected.len() == 1 && selected[0] == item { 0.0 } else { frame.centre().distance(at) })
                }
            };
            Some(((rank, distance as u32), item))
        };
        Item::all(&answer.scenario)
            .into_iter()
            .filter_map(claim)
            .min_by_key(|(claim, _)| *claim)
            .map(|(_, item)| Self { item, end: None })
    }
}
