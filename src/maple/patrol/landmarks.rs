//! Words that find a place in the game, which shows no coordinates.

use super::floors::Path;
use super::ground::{Ground, MARGIN};
use super::storeys::{LEDGE, Storeys, Terrace};
use super::{Patrols, Place, Survey};
use crate::common::Result;
use crate::common::text::{capitalised, distinct, one_line, ordinal};
use crate::maple::geometry::{Point, Rect};

/// Pixels across within which a player is at something, just beside it, and near it.
const DISTANCES: [i32; 3] = [25, 110, 400];
/// Pixels above and below a floor within which a rope or a portal belongs to it.
const LEVEL: i32 = 80;
/// Pixels from the end of a floor within which a player is at that end.
const END: i32 = 60;
/// Pixels of height within which two things are level.
const SAME_HEIGHT: i32 = 35;

fn nth(number: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
    words.get(number - 1).map_or_else(|| ordinal(number), |word| (*word).into())
}

/// Picks one of a row by how many come before and after it, as in "second rope from the left".
fn one_of(noun: &str, (before, after): (usize, usize), [first, last]: [(&str, &str); 2]) -> String {
    match (before, after) {
        (0, 0) => noun.into(),
        (0, _) => format!("{} {noun}", first.0),
        (_, 0) => format!("{} {noun}", last.0),
        (1, 1) => format!("middle {noun}"),
        _ if after < before => format!("{} {noun} from the {}", nth(after + 1), last.1),
        _ => format!("{} {noun} from the {}", nth(before + 1), first.1),
    }
}

const ACROSS: [(&str, &str); 2] = [("leftmost", "left"), ("rightmost", "right")];
const DOWN: [(&str, &str); 2] = [("top", "top"), ("bottom", "bottom")];

impl Patrols {
    /// Such as "Second floor from the top, on the left, just right of the ladder".
    ///
    /// # Errors
    /// If the floors hold more than [`POSITIONS`](crate::limits::POSITIONS) places.
    pub fn directions(&self, feet: Point) -> Result<String> {
        Ok(self.words_for(self.ground()?, feet, |_| false))
    }

    /// Gives each place words of its own.
    pub(super) fn give_directions(&self, survey: &mut Survey) -> Result<()> {
        let (ground, pins) = (self.ground()?, survey.pins());
        let plain = |place: &Place| {
            let width = place.to.x - place.from.x + 2 * MARGIN as i32;
            self.words_for(ground, place.at, |path| {
                place.inwards || 4 * width >= 3 * (path.right - path.left)
            })
        };
        let words: Vec<_> = pins.iter().map(plain).collect();
        for place in survey.best.iter_mut().chain(&mut survey.sniping) {
            let own = plain(place);
            let alike = pins.iter().zip(&words).filter(|(_, other)| **other == own);
            let alike: Vec<_> = alike.map(|(pin, _)| pin.at).collect();
            place.directions = own + &tell_apart(place.at, alike);
        }
        Ok(())
    }

    /// `is_all_along` says whether the place is the whole of its path.
    fn words_for(
        &self,
        ground: &Ground,
        feet: Point,
        is_all_along: impl Fn(&Path) -> bool,
    ) -> String {
        let under =
            ground.open.iter().enumerate().filter(|(_, (path, _))| path.footing(feet).is_some());
        let Some((index, (path, _))) = under.max_by_key(|(_, (path, _))| path.right - path.left)
        else {
            let is_closed = ground.closed.iter().any(|path| path.footing(feet).is_some());
            return if is_closed { "On a floor that you cannot get to" } else { "In the air" }
                .into();
        };
        let storeys = &ground.storeys;
        let terrace = storeys.terraces[storeys.of_path[index]];
        let map = storeys.terraces.iter().fold(terrace.area, |all, one| all.union(one.area));
        let side =
            ["on the left", "in the middle", "on the right"][third_of(feet, map.left, map.right)];
        let is_whole = is_all_along(path);
        let is_floor = terrace.storey.is_some() || terrace.area.width() > LEDGE;
        let end_of = |left, right| if is_whole { None } else { end_near(feet, left, right) };
        let end = end_of(terrace.area.left, terrace.area.right);
        let spans_the_map = is_floor && 5 * terrace.area.width() >= 3 * map.width();
        let is_most_of_it = 4 * (path.right - path.left) >= 3 * terrace.area.width();
        let noun = if is_floor { "platform" } else { "ledge" };
        let detail = match end {
            Some(end) if spans_the_map => format!("at its {end} end"),
            None if spans_the_map && is_whole && is_most_of_it => "anywhere along it".into(),
            Some(end) => format!("{side} of the map, at the {noun}'s {end} end"),
            None if is_whole && is_floor => {
                let middle = path.feet_at(path.left.midpoint(path.right)).unwrap_or(feet);
                let near = self.landmark(middle).map(|(_, name)| format!(" near the {name}"));
                format!("{side} of the map, anywhere on the platform{}", near.unwrap_or_default())
            }
            None => {
                let step = end_of(path.left, path.right);
                let part = ["left", "middle", "right"][third_of(feet, path.left, path.right)];
                let part = (!is_whole && !spans_the_map)
                    .then(|| format!("on the {part} part of the {noun}"));
                let beside =
                    self.beside_landmark(feet, step).or(part).map(|words| format!(", {words}"));
                format!("{side} of the map{}", beside.unwrap_or_default())
            }
        };
        capitalised(&format!("{}, {detail}", floor_name(storeys, terrace, feet)))
    }

    /// Such as "just left of the rope". `step` is the side on which the floor has one close by.
    fn beside_landmark(&self, feet: Point, step: Option<&str>) -> Option<String> {
        let by_step = step.map(|side| format!("with a step just to your {side}"));
        let Some((x, name)) = self.landmark(feet) else { return by_step };
        let side = if feet.x < x { "left" } else { "right" };
        Some(match DISTANCES.iter().position(|&within| (x - feet.x).abs() <= within)? {
            0 => format!("at the {name}"),
            1 => format!("just {side} of the {name}"),
            _ => by_step.unwrap_or(format!("{side} of the {name}")),
        })
    }

    /// The x and the name of the nearest thing on this level that stays where it is.
    fn landmark(&self, feet: Point) -> Option<(i32, String)> {
        let scenario = &self.scenario;
        let level = Rect::new(i32::MIN, feet.y - LEVEL, i32::MAX, feet.y + LEVEL);
        let ropes = scenario.ropes.iter().filter(|rope| rope.bounds().touches(level));
        let portals = scenario.portals.iter().filter(|&&portal| level.contains(portal));
        let mut marks: Vec<_> = ropes
            .map(|rope| (rope.x, if rope.ladder { "ladder" } else { "rope" }))
            .chain(portals.map(|portal| (portal.x, "portal")))
            .collect();
        if scenario.ropes.is_empty() && scenario.portals.is_empty() {
            let still = scenario
                .monsters
                .iter()
                .filter(|one| one.patrol.is_none() && level.contains(one.feet()));
            marks.extend(still.map(|monster| (monster.x, monster.name(&scenario.imported))));
        }
        let distance = |x: i32| (x - feet.x).abs();
        let &(x, noun) = marks
            .iter()
            .filter(|mark| distance(mark.0) <= DISTANCES[2])
            .min_by_key(|mark| distance(mark.0))?;
        let mut row: Vec<_> =
            marks.iter().filter(|other| other.1 == noun).map(|other| other.0).collect();
        row.sort_unstable();
        // One rope often ends where the next begins.
        row.dedup_by(|next, last| *next - *last <= DISTANCES[0]);
        let before = row.partition_point(|&other| other <= x) - 1;
        Some((x, one_of(&one_line(noun), (before, row.len() - before - 1), ACROSS)))
    }
}

/// 0, 1 or 2, from the left.
fn third_of(feet: Point, left: i32, right: i32) -> usize {
    (3 * (feet.x - left) / (right - left + 1)) as usize
}

/// The end of a floor that these feet are at, if any.
fn end_near(feet: Point, left: i32, right: i32) -> Option<&'static str> {
    let is_near = |(x, _): &(i32, &str)| (x - feet.x).abs() <= END.min((right - left) / 4);
    [(left, "left"), (right, "right")].into_iter().find(is_near).map(|(_, end)| end)
}

/// What to add to words that fit each of the places `alike`, so that they fit only `own`.
fn tell_apart(own: Point, mut alike: Vec<Point>) -> String {
    if alike.len() == 1 {
        return String::new();
    }
    let is_level =
        distinct(alike.iter().map(|at| (at.y - alike[0].y).abs() <= SAME_HEIGHT)) == [true];
    alike.sort_by_key(|at| if is_level { (at.x, at.y) } else { (at.y, at.x) });
    let before = alike.iter().position(|&at| at == own).unwrap_or(0);
    let ends = if is_level {
        [("left", "left"), ("right", "right")]
    } else {
        [("upper", "top"), ("lower", "bottom")]
    };
    format!(" (the {})", one_of("spot", (before, alike.len() - before - 1), ends))
}

/// A ledge is named after the nearest floor.
fn floor_name(storeys: &Storeys, terrace: Terrace, feet: Point) -> String {
    let name = |storey: usize| match storeys.heights.len() {
        1 => "main floor".into(),
        count => one_of("floor", (storey, count - storey - 1), DOWN),
    };
    if let Some(storey) = terrace.storey {
        return name(storey);
    }
    let across = |floor: &Terrace| feet.x - feet.x.clamp(floor.area.left, floor.area.right);
    let down = |floor: &Terrace| feet.y - floor.height;
    let floors = storeys.terraces.iter().filter_map(|floor| Some((floor, floor.storey?)));
    let nearest = floors.min_by_key(|(floor, _)| across(floor).abs() + down(floor).abs());
    let Some((floor, storey)) = nearest else { return "small ledge".into() };
    let side = if across(floor) < 0 { "left of" } else { "right of" };
    let height = if down(floor) < 0 { "above" } else { "below" };
    let relation = match across(floor) {
        0 => height.into(),
        _ if down(floor).abs() <= SAME_HEIGHT => side.into(),
        _ => format!("{height} and {side}"),
    };
    let noun = if terrace.area.width() > LEDGE { "platform" } else { "small ledge" };
    format!("{noun} {relation} the {}", name(storey))
}
