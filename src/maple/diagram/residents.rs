//! Which monsters walk on which floor of a map.

use super::Silhouette;
use crate::common::picture::palette::{KINDS, QUIET};
use crate::common::picture::{Color, Mark, Painter, PxRect};
use crate::common::text::{distinct, one_line};
use crate::maple::Scenario;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::geometry::{Facing, Point, Rect};
use crate::maple::scenario::Monster;

/// Only a scene that someone has built has more.
const MOST_DRAWN: usize = 300;
/// Below this scale there is no room for names, and the legend gives them.
const LEAST_SCALE_FOR_NAMES: f64 = 0.3;
/// Screen pixels that a monster is wide and tall, at the least.
const LEAST_SIZE: f64 = 5.0;
/// Pixels up or down within which two spawns are on one floor.
const SAME_FLOOR: i32 = 40;

/// One kind of monster on a map, as a legend lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Resident {
    pub label: String,
    /// An index into the palette's colours for kinds. A flyer keeps to no floor, and so has none.
    pub colour: Option<usize>,
    /// The address of the page about it, if it has one.
    pub page: Option<String>,
}

impl Resident {
    fn new(name: &str, remark: &str, colour: Option<usize>) -> Self {
        let page = catalog().monster_named(name).and_then(MonsterKind::path);
        Self { label: format!("{}{remark}", one_line(name)), colour, page }
    }
}

fn on_floors(scenario: &Scenario) -> impl Iterator<Item = &Monster> {
    scenario.monsters.iter().take(MOST_DRAWN).filter(|monster| !monster.roams(&scenario.imported))
}

/// The names that have a colour, in the order of the colours.
fn coloured_names(scenario: &Scenario) -> Vec<&str> {
    let mut names = distinct(on_floors(scenario).map(|monster| monster.name(&scenario.imported)));
    names.truncate(KINDS.len());
    names
}

/// The legend for a map's monsters.
pub fn residents(scenario: &Scenario) -> Vec<Resident> {
    let walker = |(name, index): (&str, usize)| {
        let mut own =
            on_floors(scenario).filter(|monster| monster.name(&scenario.imported) == name);
        let remark = if own.all(|monster| monster.occasional) { " (now and then)" } else { "" };
        Resident::new(name, remark, Some(index))
    };
    let flyers = scenario.monsters.iter().filter(|monster| monster.roams(&scenario.imported));
    let flyers = distinct(flyers.map(|monster| monster.name(&scenario.imported)));
    let flyer = |name| Resident::new(name, " (flies anywhere)", None);
    let walkers = coloured_names(scenario).into_iter().zip(0..).map(walker);
    walkers.chain(flyers.into_iter().take(KINDS.len()).map(flyer)).collect()
}

fn colour_of(name: &str, names: &[&str]) -> Color {
    names.iter().position(|&own| own == name).map_or(QUIET, |index| KINDS[index])
}

impl Painter {
    /// Each monster at its spawn point, in its kind's colour.
    pub(super) fn residents(&mut self, scenario: &Scenario) {
        let names = coloured_names(scenario);
        for monster in on_floors(scenario) {
            let Ok((&[body, ..], _)) = monster.figures(&scenario.imported) else { continue };
            let body = monster.stance().rect_on_map(body.ahead());
            if !self.sees(body) {
                continue;
            }
            let true_frame = self.camera.frame(body);
            let [width, height] =
                [true_frame.width, true_frame.height].map(|size| size.max(LEAST_SIZE));
            let frame = PxRect::around(
                true_frame.at(0.5, 1.0).moved(0.0, -height / 2.0 - 2.0),
                width,
                height,
            );
            let at = |pair: &[i32]| {
                let across = if monster.facing == Facing::Left { pair[0] } else { 100 - pair[0] };
                frame.at(f64::from(across) / 100.0, f64::from(pair[1]) / 100.0)
            };
            let opacity = if monster.occasional { 30 } else { 60 };
            let fill = colour_of(monster.name(&scenario.imported), &names).faded(opacity);
            let shape = Silhouette::of_monster(monster.kind(&scenario.imported), monster.imported);
            for part in &shape.parts {
                let corners = part.chunks_exact(2).map(at).collect();
                self.marks.push(Mark::Curve { corners, fill, stroke: None });
            }
        }
    }

    /// Each kind's name, once under every floor that it walks on, where there is room.
    pub(super) fn resident_names(&mut self, scenario: &Scenario) {
        if self.camera.scale < LEAST_SCALE_FOR_NAMES {
            return;
        }
        let names = coloured_names(scenario);
        let mut named: Vec<(&str, Rect)> = Vec::new();
        for monster in on_floors(scenario) {
            let (name, feet) = (monster.name(&scenario.imported), monster.feet());
            let is_named = named.iter().any(|(own, floor)| *own == name && floor.contains(feet));
            if is_named || !self.camera.visible().contains(feet) {
                continue;
            }
            let [left, right] = monster.patrol.unwrap_or([feet.x; 2]);
            let floor = Rect::spanning(Point::new(left, feet.y), Point::new(right, feet.y));
            named.push((name, floor.grown(SAME_FLOOR, SAME_FLOOR)));
            let under = self.camera.point(feet).moved(0.0, 19.0);
            let centres = [0.0, -30.0, 30.0, -60.0, 60.0].map(|dx| under.moved(dx, 0.0));
            self.labels.plain(name, colour_of(name, &names), &centres);
        }
    }
}
