//! Where a scenario's items are on the screen.

use std::cell::OnceCell;

use super::actors::player_bounds;
use crate::common::picture::{Camera, Painter, Px, PxRect};
use crate::maple::Answer;
use crate::maple::geometry::Rect;
use crate::maple::scenario::Item;

/// The frame of each item, as one camera shows it.
pub struct ItemFrames<'a> {
    answer: &'a Answer,
    camera: Camera,
    /// Labels make way for each other, so all are placed when the first is asked for.
    labels: OnceCell<Vec<PxRect>>,
}

impl<'a> ItemFrames<'a> {
    pub fn new(answer: &'a Answer, camera: Camera) -> Self {
        Self { answer, camera, labels: OnceCell::new() }
    }

    pub fn of(&self, item: Item) -> Option<PxRect> {
        let Self { answer, camera, .. } = *self;
        let at = item.position(&answer.scenario)?;
        Some(match item {
            Item::Player => camera.frame(player_bounds(answer.scene.player)),
            Item::Monster(index) => camera.frame(answer.scene.world.bodies[index].bounds()),
            Item::Drop(_) => PxRect::around(camera.point(at), 12.0, 12.0),
            Item::Label(index) => {
                self.labels.get_or_init(|| Painter::new(camera).place_labels(answer))[index]
            }
            _ => camera.frame(Rect::spanning(at, item.ends(&answer.scenario)?[1])),
        })
    }
}

impl Item {
    /// The items that a box drawn on the screen takes. A line must be wholly inside, or every box would
    /// take the floor.
    pub fn within(answer: &Answer, camera: Camera, area: PxRect) -> Vec<Self> {
        let frames = ItemFrames::new(answer, camera);
        let mut items = Self::all(&answer.scenario);
        items.retain(|item| match item.ends(&answer.scenario) {
            Some(ends) => ends.iter().all(|&end| area.contains(camera.point(end))),
            None => frames.of(*item).is_some_and(|frame| frame.overlaps(area)),
        });
        items
    }

    /// What is under a pointer, allowing `slop` screen pixels. In a crowd it is the one with the
    /// nearest middle, unless the `favoured` one is there.
    pub fn at(
        answer: &Answer,
        camera: Camera,
        at: Px,
        slop: f64,
        favoured: Option<Self>,
    ) -> Option<Self> {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        enum Claim {
            SmallThing,
            OnWall,
            InsideBody,
            NearBody,
            NearLine,
        }
        let frames = ItemFrames::new(answer, camera);
        let claim = |item: Self| {
            if let Some([a, b]) = item.ends(&answer.scenario) {
                let (from, to) = (camera.point(a), camera.point(b));
                let distance = match item {
                    Self::Circle(_) => {
                        (at.distance(from.towards(to, 0.5)) - from.distance(to) / 2.0).abs()
                    }
                    _ => at.distance_to_segment(from, to),
                };
                let claim =
                    if a.x == b.x && distance <= 4.0 { Claim::OnWall } else { Claim::NearLine };
                return (distance <= slop).then_some((claim, distance as u32));
            }
            let frame = frames.of(item).filter(|frame| frame.grown(slop).contains(at))?;
            let claim = match item {
                Self::Label(_) | Self::Drop(_) => Claim::SmallThing,
                _ if frame.contains(at) => Claim::InsideBody,
                _ => Claim::NearBody,
            };
            let distance =
                if favoured == Some(item) { 0 } else { frame.centre().distance(at) as u32 };
            Some((claim, distance))
        };
        let claims =
            Self::all(&answer.scenario).into_iter().filter_map(|one| Some((claim(one)?, one)));
        claims.min_by_key(|(claim, _)| *claim).map(|(_, item)| item)
    }
}
