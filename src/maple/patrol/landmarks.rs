//! Words that find a place in the game, which shows no coordinates.

use super::access::Access;
use super::floors::Path;
use super::ground::{Ground, MARGIN};
use super::storeys::{LEDGE, Storeys, Terrace};
use super::{Patrols, Place, Survey, Threat};
use crate::common::Result;
use crate::common::text::{capitalised, distinct, one_line, ordinal};
use crate::maple::geometry::{Point, Rect};
use crate::maple::scenario::{Rope, Scenario};
use crate::maple::targeting::PLAYER_BOX;

/// Pixels across within which a player is at something, just beside it, and near it.
const DISTANCES: [i32; 3] = [25, 110, 400];
/// Pixels above and below a floor within which a rope or a portal belongs to it.
const LEVEL: i32 = 80;
/// Pixels from the end of a floor within which a player is at that end.
const END: i32 = 60;
/// A stretch that stops no more than so many pixels short of its floor's end runs to that end.
const TO_THE_END: i32 = MARGIN as i32 + 6;
/// Pixels across and down that a low stretch can have, and still be seen as a dip in its floor.
const WIDEST_DIP: i32 = 700;
const DEEPEST_DIP: i32 = 130;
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

const PARTS: [&str; 3] = ["left", "middle", "right"];
const ACROSS: [(&str, &str); 2] = [("leftmost", "left"), ("rightmost", "right")];
/// A floor that is as far from the top as from the bottom is counted from the ground.
const UP: [(&str, &str); 2] = [("bottom", "bottom"), ("top", "top")];

impl Patrols {
    /// Such as "Second floor from the top, on the left, just right of the ladder".
    ///
    /// # Errors
    /// If the floors hold more than [`POSITIONS`](crate::limits::POSITIONS) places.
    pub fn directions(&self, feet: Point) -> Result<String> {
        Ok(self.words_for(self.ground()?, feet, None))
    }

    /// Gives each place words of its own.
    pub(super) fn give_directions(&self, survey: &mut Survey) -> Result<()> {
        let (ground, pins) = (self.ground()?, survey.pins());
        let plain = |place: &Place| self.words_for(ground, place.at, Some(place));
        let words: Vec<_> = pins.iter().map(plain).collect();
        for place in survey.best.iter_mut().chain(&mut survey.sniping) {
            let own = plain(place);
            let alike = pins.iter().zip(&words).filter(|(_, other)| **other == own);
            let alike: Vec<_> = alike.map(|(pin, _)| pin.at).collect();
            place.directions = own + &tell_apart(place.at, alike);
        }
        Ok(())
    }

    /// `place` is the listed one that is at these feet, if there is one.
    fn words_for(&self, ground: &Ground, feet: Point, place: Option<&Place>) -> String {
        let under =
            ground.open.iter().enumerate().filter(|(_, (path, _))| path.footing(feet).is_some());
        let Some((index, (path, _))) = under.max_by_key(|(_, (path, _))| path.right - path.left)
        else {
            let is_closed = ground.closed.iter().any(|path| path.footing(feet).is_some());
            return if is_closed { "On a floor that you cannot get to" } else { "In the air" }
                .into();
        };
        let Storeys { terraces, of_path, .. } = &ground.storeys;
        let terrace = terraces[of_path[index]];
        let parts = ground.open.iter().zip(of_path).filter(|(_, own)| **own == of_path[index]);
        let site = Site {
            scenario: &self.scenario,
            storeys: &ground.storeys,
            map: terraces.iter().fold(terrace.area, |all, one| all.union(one.area)),
            open: &ground.open,
            parts: parts.map(|((path, _), _)| path).collect(),
            terrace,
            path,
        };
        let (floor, which) = floor_name(site.storeys, terrace, feet);
        capitalised(&format!("{floor}, {}", site.detail(feet, which, place)))
    }
}

/// What a player sees around a place.
struct Site<'a> {
    scenario: &'a Scenario,
    storeys: &'a Storeys,
    /// Around every terrace.
    map: Rect,
    terrace: Terrace,
    /// Every path that can be got to.
    open: &'a [(Path, Access)],
    /// The terrace's paths, and the one of them that the place is on.
    parts: Vec<&'a Path>,
    path: &'a Path,
}

impl Site<'_> {
    fn is_floor(&self) -> bool {
        self.terrace.storey.is_some() || self.terrace.area.width() > LEDGE
    }

    fn spans_the_map(&self) -> bool {
        self.is_floor() && 5 * self.terrace.area.width() >= 3 * self.map.width()
    }

    /// What follows the floor's name. `ledge` picks the terrace out, if that name does not.
    fn detail(&self, feet: Point, ledge: Option<String>, place: Option<&Place>) -> String {
        let side = side_of_map(feet.x, self.map);
        let noun = if self.is_floor() { "platform" } else { "ledge" };
        let (which, its) = match ledge.or_else(|| self.platform_in_its_row(feet)) {
            Some(one) if !self.is_floor() => (format!("on the {one}"), "the ledge's".into()),
            Some(platform) => (format!("on the {platform}"), "its".into()),
            None if self.spans_the_map() => (side.into(), "the floor's".into()),
            None => (side.into(), format!("the {noun}'s")),
        };
        if place.is_some_and(|place| self.is_all_along(place)) {
            return self.anywhere(feet, &which, &its);
        }
        let Rect { left, right, .. } = self.terrace.area;
        let kept_back = place.and_then(|place| self.kept_back(place, &its));
        let detail = match (kept_back, end_near(feet, left, right)) {
            (Some(words), _) => Some(words),
            (None, Some(end)) if self.spans_the_map() => return format!("at its {end} end"),
            (None, Some(end)) => Some(format!("at {its} {end} end")),
            (None, None) => {
                let step = end_near(feet, self.path.left, self.path.right);
                let part = PARTS[third_of(feet.x, left, right)];
                let part = (!self.spans_the_map()).then(|| format!("on {its} {part} part"));
                let in_dip = self.dip().map(|dip| match step {
                    Some(end) => format!("at the {end} end of the {dip}"),
                    None => format!(
                        "in the {} part of the {dip}",
                        PARTS[third_of(feet.x, self.path.left, self.path.right)]
                    ),
                });
                in_dip.or_else(|| self.beside_landmark(feet, step, &its)).or(part)
            }
        };
        which + &detail.map(|words| format!(", {words}")).unwrap_or_default()
    }

    /// Such as "leftmost dip", if the floor steps up at both ends of the path.
    fn dip(&self) -> Option<String> {
        let storey = self.terrace.storey?;
        let steps_up = |from: Option<Point>, to: Option<Point>| {
            from.zip(to).is_some_and(|(from, to)| {
                (from.x - to.x).abs() <= 2 && (SAME_HEIGHT..=DEEPEST_DIP).contains(&(from.y - to.y))
            })
        };
        let is_dip = |path: &Path| {
            let (left, right) = (path.feet_at(path.left), path.feet_at(path.right));
            path.right - path.left <= WIDEST_DIP
                && self.open.iter().any(|(other, _)| steps_up(left, other.feet_at(other.right)))
                && self.open.iter().any(|(other, _)| steps_up(right, other.feet_at(other.left)))
        };
        if !is_dip(self.path) {
            return None;
        }
        let paths = self.open.iter().zip(&self.storeys.of_path);
        let on_storey =
            paths.filter(|(_, own)| self.storeys.terraces[**own].storey == Some(storey));
        let dips: Vec<_> =
            on_storey.map(|((path, _), _)| path).filter(|path| is_dip(path)).collect();
        let before = dips.iter().filter(|dip| dip.left < self.path.left).count();
        Some(one_of("dip", (before, dips.len() - before - 1), ACROSS))
    }

    /// Such as "second platform from the left", if the side of the map would also fit another.
    fn platform_in_its_row(&self, feet: Point) -> Option<String> {
        let side = side_of_map(feet.x, self.map);
        let others = self.storeys.others_beside(self.terrace);
        let is_unclear = others.iter().any(|other| side_of_map(other.middle().x, self.map) == side);
        is_unclear.then(|| platform_name(self.terrace, &others))
    }

    /// Whether the place is the whole of its path. One that is out of touch must be so all along.
    fn is_all_along(&self, place: &Place) -> bool {
        let margins = [place.from.x - self.path.left, self.path.right - place.to.x];
        if !place.threats.contains(&Threat::Touch) {
            return place.inwards || margins.iter().all(|&margin| margin <= TO_THE_END);
        }
        let left_out = margins[0] + margins[1] - 2 * MARGIN as i32;
        place.inwards || 4 * left_out <= self.path.right - self.path.left
    }

    fn anywhere(&self, feet: Point, which: &str, its: &str) -> String {
        let Path { left, right, .. } = *self.path;
        if !self.is_floor() {
            let beside = self.beside_landmark(feet, None, its);
            format!("{which}{}", beside.map(|words| format!(", {words}")).unwrap_or_default())
        } else if 4 * (right - left) < 3 * self.terrace.area.width() {
            let middle = self.path.feet_at(left.midpoint(right)).unwrap_or(feet);
            let near = self.landmark(middle, its).map(|(_, name)| format!(" near {name}"));
            format!("{which}, anywhere along the stretch{}", near.unwrap_or(" there".into()))
        } else if self.spans_the_map() {
            "anywhere along it".into()
        } else if self.platform_in_its_row(feet).is_some() {
            format!("anywhere {which}")
        } else {
            format!("{which}, anywhere on the platform")
        }
    }

    /// How far a place that is out of touch keeps from the end of its path, if it must keep back. To
    /// be told "at the end" would send a player into the monsters.
    fn kept_back(&self, place: &Place, its: &str) -> Option<String> {
        let (Path { left, right, .. }, x) = (self.path, place.at.x);
        let (end, margin, side, inwards) = if x - left <= right - x {
            (*left, place.from.x - left, "left", "right")
        } else {
            (*right, right - place.to.x, "right", "left")
        };
        if place.threats.contains(&Threat::Touch) || margin <= TO_THE_END {
            return None;
        }
        let body = PLAYER_BOX.width();
        let bodies = (((x - end).abs() + body / 2) / body).max(1) as usize;
        let far = ["a body's width", "two body widths", "three body widths"].get(bodies - 1)?;
        Some(if end == self.terrace.area.left || end == self.terrace.area.right {
            format!("{far} in from {its} {side} end")
        } else {
            let near = self.landmark(place.at, its).map(|(_, name)| format!(" near {name}"));
            format!("{far} {inwards} of the step{}", near.unwrap_or_default())
        })
    }

    /// Such as "just left of the rope". `step` is the side on which the floor has one close by.
    fn beside_landmark(&self, feet: Point, step: Option<&str>, its: &str) -> Option<String> {
        let by_step = step.map(|side| format!("with a step just to your {side}"));
        let Some((x, name)) = self.landmark(feet, its) else { return by_step };
        let side = if feet.x < x { "left" } else { "right" };
        Some(match DISTANCES.iter().position(|&within| (x - feet.x).abs() <= within)? {
            0 => format!("at {name}"),
            1 => format!("just {side} of {name}"),
            _ => {
                format!("{side} of {name}") + &by_step.map_or(String::new(), |by| format!(", {by}"))
            }
        })
    }

    /// The x and the noun of each thing on the terrace, or close to it, that stays where it is. Those
    /// of other terraces are left out, since a player cannot see them to count them.
    fn landmarks(&self) -> Vec<(i32, &str)> {
        let is_here = |thing: Rect| {
            let floor = |path: &&Path| path.feet_at(thing.left.clamp(path.left, path.right));
            let around = thing.grown(DISTANCES[1], LEVEL);
            self.parts.iter().filter_map(floor).any(|feet| around.contains(feet))
        };
        let Scenario { ropes, portals, monsters, imported, .. } = self.scenario;
        let point = |at| Rect::spanning(at, at);
        let noun = |rope: &Rope| if rope.ladder { "ladder" } else { "rope" };
        let mut things: Vec<_> = ropes.iter().map(|rope| (rope.bounds(), noun(rope))).collect();
        things.extend(portals.iter().map(|&portal| (point(portal), "portal")));
        if things.is_empty() {
            let still = monsters.iter().filter(|monster| monster.patrol.is_none());
            things.extend(still.map(|monster| (point(monster.feet()), monster.name(imported))));
        }
        things.retain(|&(thing, _)| is_here(thing));
        things.into_iter().map(|(thing, noun)| (thing.left, noun)).collect()
    }

    /// The x and the name of the nearest, such as "the rope" or "the platform's leftmost rope".
    fn landmark(&self, feet: Point, its: &str) -> Option<(i32, String)> {
        let marks = self.landmarks();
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
        let name = one_of(&one_line(noun), (before, row.len() - before - 1), ACROSS);
        Some((x, format!("{} {name}", if row.len() == 1 { "the" } else { its })))
    }
}

fn side_of_map(x: i32, map: Rect) -> &'static str {
    ["on the left of the map", "in the middle of the map", "on the right of the map"]
        [third_of(x, map.left, map.right)]
}

/// 0, 1 or 2, from the left.
fn third_of(x: i32, left: i32, right: i32) -> usize {
    (3 * (x - left) / (right - left + 1)) as usize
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

/// Such as "second platform from the left", among the `others` of its storey.
fn platform_name(own: Terrace, others: &[Rect]) -> String {
    let before = others.iter().filter(|other| other.middle().x < own.area.middle().x).count();
    one_of("platform", (before, others.len() - before), ACROSS)
}

/// A ledge is named after the nearest floor. If that floor has several platforms, a second phrase says
/// which of them the ledge is by.
fn floor_name(storeys: &Storeys, terrace: Terrace, feet: Point) -> (String, Option<String>) {
    let name = |storey: usize| match storeys.heights.len() {
        1 => "main floor".into(),
        count => one_of("floor", (count - storey - 1, storey), UP),
    };
    if let Some(storey) = terrace.storey {
        return (name(storey), None);
    }
    let across = |floor: &Terrace| feet.x - feet.x.clamp(floor.area.left, floor.area.right);
    let down = |floor: &Terrace| feet.y - floor.height;
    let floors = storeys.terraces.iter().filter_map(|floor| Some((floor, floor.storey?)));
    let nearest = floors.min_by_key(|(floor, _)| across(floor).abs() + down(floor).abs());
    let Some((floor, storey)) = nearest else { return ("small ledge".into(), None) };
    let side = if across(floor) < 0 { "left of" } else { "right of" };
    let height = if down(floor) < 0 { "above" } else { "below" };
    let relation = match across(floor) {
        0 => height.into(),
        _ if down(floor).abs() <= SAME_HEIGHT => side.into(),
        _ => format!("{height} and {side}"),
    };
    let noun = if terrace.area.width() > LEDGE { "platform" } else { "small ledge" };
    match &storeys.others_beside(*floor)[..] {
        [] => (format!("{noun} {relation} the {}", name(storey)), None),
        others => {
            let platform = platform_name(*floor, others);
            (name(storey), Some(format!("{noun} {relation} its {platform}")))
        }
    }
}
