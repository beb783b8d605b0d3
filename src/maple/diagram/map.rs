//! A whole map, coloured by hits per attack.

use crate::common::picture::palette::{ATTACK, BACKGROUND, HEAT, MONSTER, TEXT};
use crate::common::picture::{
    Camera, Mark, Painter, Picture, Px, PxRect, Stroke, ViewArea, text_width,
};
use crate::maple::Scenario;
use crate::maple::geometry::{Rect, Stance};
use crate::maple::patrol::{Place, Strip};

const PIN_RADIUS: f64 = 10.5;
/// Screen pixels from a floor up to the middle of a pin.
const PIN_HEIGHT: f64 = 26.0;
/// The player is never drawn smaller than this scale, or they would be lost on a large map.
const LEAST_PLAYER: f64 = 0.36;

/// The hundredths of a hit that each colour spans.
pub fn heat_step(strips: &[Strip]) -> u32 {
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

/// The middle of each pin. One that would cover another stands taller.
pub fn pin_centres(pins: &[Place], camera: Camera) -> Vec<Px> {
    let mut centres: Vec<Px> = Vec::new();
    for place in pins {
        let mut centre = camera.point(place.at).moved(0.0, -PIN_HEIGHT);
        while centres.iter().any(|other| other.distance(centre) < 2.0 * PIN_RADIUS) {
            centre.y -= PIN_RADIUS;
        }
        centres.push(centre);
    }
    centres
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
    painter.heat(strips);
    if let Ok(loadout) = scenario.loadout() {
        let shape = loadout.attack().method.main_shape(scenario.rules);
        painter.shape(&shape, player, Some(ATTACK.faded(14)), Stroke::solid(ATTACK.faded(70), 1.0));
    }
    let is_player_on = |place: &Place| place.at == player.feet;
    for (number, (place, centre)) in (1..).zip(pins.iter().zip(pin_centres(pins, camera))) {
        // The pin that the player stands on is held over their head.
        let lift =
            if is_player_on(place) { 58.0 * camera.scale.max(LEAST_PLAYER) - 13.0 } else { 0.0 };
        painter.pin(number, place, centre.moved(0.0, -lift));
    }
    if let Ok(loadout) = scenario.loadout() {
        painter.player(player, &loadout, camera.scale.max(LEAST_PLAYER));
    }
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

    /// A numbered pin, which is square if its place is safe.
    fn pin(&mut self, number: usize, place: &Place, centre: Px) {
        let (fill, radius) = if place.safe { (MONSTER, 4.0) } else { (TEXT, PIN_RADIUS) };
        self.lines(vec![vec![centre, self.camera.point(place.at)]], Stroke::solid(fill, 1.5));
        let frame = PxRect::around(centre, 2.0 * PIN_RADIUS, 2.0 * PIN_RADIUS);
        self.marks.push(Mark::Rounded {
            frame: frame.grown(1.5),
            radius: radius + 1.5,
            fill: BACKGROUND,
        });
        self.marks.push(Mark::Rounded { frame, radius, fill });
        let text = number.to_string();
        let size = 13.0;
        let at = centre.moved(-text_width("0", size) / 2.0, size * 0.36);
        self.marks.push(Mark::Text {
            at,
            text,
            size,
            bold: true,
            color: BACKGROUND,
            room: frame.width,
        });
    }
}
