//! A whole map, coloured by hits per attack.

use super::action_bounds;
use super::pins::player_scale;
use crate::common::picture::palette::{ATTACK, BACKGROUND, HEAT, MONSTER};
use crate::common::picture::{Camera, Painter, Picture, Px, Stroke, ViewArea};
use crate::maple::geometry::{Ahead, Rect, Stance};
use crate::maple::patrol::{Place, Strip};
use crate::maple::{Answer, Scenario};

/// What is shown around a place, from the feet and facing right: about a screen of the game.
const AROUND_A_PLACE: Rect<Ahead> = Rect::new(-400, -360, 560, 240);

/// The hits that the brightest colour stands for, such as "1.5 hits".
pub fn heat_scale(strips: &[Strip]) -> String {
    match heat_step(strips) * HEAT.len() as u32 {
        100 => "1 hit".into(),
        hundredths => format!("{} hits", f64::from(hundredths) / 100.0),
    }
}

/// The hundredths of a hit that each colour spans.
fn heat_step(strips: &[Strip]) -> u32 {
    let most = strips.iter().flat_map(|strip| &strip.samples).map(|(_, hits)| *hits).max();
    most.unwrap_or(0).div_ceil(HEAT.len() as u32).max(1).next_multiple_of(2)
}

/// Every floor, with room above the highest for a pin.
pub fn whole_map(scenario: &Scenario) -> ViewArea {
    let floors =
        scenario.terrain.iter().filter(|piece| piece.is_floor()).map(|piece| piece.bounds());
    let area =
        Rect::around(floors).unwrap_or(Rect::spanning(scenario.player.feet, scenario.player.feet));
    let room = (area.width().max(area.height()) / 26).max(30);
    ViewArea::exactly(area.union(area.moved(0, -3 * room)).grown(room, room))
}

/// A place and its surroundings, with no more of what lies outside the map than is needed.
pub fn around_place(place: Stance, whole_map: ViewArea) -> ViewArea {
    let (wanted, map) = (place.rect_on_map(AROUND_A_PLACE), whole_map.rect());
    let map = map.union(Rect::spanning(place.feet, place.feet).grown(60, 100));
    let span = |start: i32, length: i32, low: i32, high: i32| {
        let start = start.min(high - length).max(low);
        [start, high.min(start + length)]
    };
    let [left, right] = span(wanted.left, wanted.width(), map.left, map.right);
    let [top, bottom] = span(wanted.top, wanted.height(), map.top, map.bottom);
    ViewArea::from_edges([left, top, right, bottom])
}

/// A lone floor with the attack on it. Of a long one, only the part that the attack is on.
pub fn floor_view(answer: &Answer) -> ViewArea {
    const LONGEST: i32 = 760;
    let floor = Rect::around(answer.scenario.terrain.iter().map(|piece| piece.bounds()));
    let shown = floor.map(|floor| floor.with_right(floor.right.min(floor.left + LONGEST)));
    ViewArea::framing(shown.into_iter().fold(action_bounds(answer), Rect::union))
}

pub fn draw_map(
    scenario: &Scenario,
    strips: &[Strip],
    pins: &[Place],
    player: Stance,
    camera: Camera,
) -> Picture {
    let mut painter = Painter::new(camera);
    painter.fill(vec![camera.viewport.frame()], BACKGROUND);
    painter.landmarks(scenario);
    painter.terrain(&scenario.terrain, 45);
    painter.dimmed(strips);
    painter.residents(scenario);
    painter.heat(strips);
    if let Ok(loadout) = scenario.loadout() {
        let shape = loadout.attack().method.main_shape(scenario.rules);
        painter.shape(&shape, player, Some(ATTACK.faded(14)), Stroke::solid(ATTACK.faded(70), 1.0));
    }
    painter.pins(pins, player.feet);
    if let Ok(loadout) = scenario.loadout() {
        painter.player(player, &loadout, player_scale(camera));
    }
    painter.resident_names(scenario);
    painter.finish()
}

impl Painter {
    /// A band on each floor, brighter and thicker for more hits, and a dashed line under safe floor.
    fn heat(&mut self, strips: &[Strip]) {
        let camera = self.camera;
        let step = heat_step(strips);
        let thickness = (camera.scale * 16.0).clamp(4.0, 9.0);
        let mut bands: [Vec<Vec<Px>>; HEAT.len()] = Default::default();
        let mut safe = Vec::new();
        for Strip { safe: is_safe, samples, .. } in strips {
            let points: Vec<_> = samples.iter().map(|&(feet, _)| camera.point(feet)).collect();
            let level =
                |index: usize| samples[index].1.div_ceil(step).min(HEAT.len() as u32) as usize;
            let indexes = Vec::from_iter(0..points.len());
            for run in
                indexes.chunk_by(|&a, &b| level(a) == level(b)).filter(|run| level(run[0]) > 0)
            {
                // Each sample colours the floor half way to its neighbours.
                let (first, last) = (run[0], run[run.len() - 1]);
                let start = points[first].towards(points[first.saturating_sub(1)], 0.5);
                let end = points[last].towards(points[(last + 1).min(points.len() - 1)], 0.5);
                bands[level(first) - 1].push([&[start], &points[first..=last], &[end]].concat());
            }
            if *is_safe {
                safe.push(points.iter().map(|at| at.moved(0.0, thickness / 2.0 + 3.5)).collect());
            }
        }
        for ((runs, color), level) in bands.into_iter().zip(HEAT).zip(0..) {
            self.lines(runs, Stroke::solid(color, thickness * (0.7 + 0.12 * f64::from(level))));
        }
        self.lines(safe, Stroke::dashed(MONSTER, 2.0));
    }
}
