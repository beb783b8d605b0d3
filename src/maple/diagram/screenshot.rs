//! A screenshot behind the scene, and what helps to mark it.

use super::actors::player_bounds;
use crate::common::Facing;
use crate::common::picture::palette::{BACKGROUND, CUT, MONSTER, WHITE};
use crate::common::picture::{Camera, Mark, Painter, Picture, Px, PxRect, Stroke, Viewport};
use crate::maple::Answer;
use crate::maple::geometry::{Point, Stance};
use crate::maple::scenario::{Backdrop, Ruler};

/// From this opacity, the screenshot's own characters stand in for our silhouettes.
const SHOWS_ITS_ART: u32 = 40;
/// Screen pixels across a magnifier.
const MAGNIFIER: f64 = 116.0;
const MAGNIFICATION: f64 = 2.5;
/// The outline of a body below its head, in hundredths of the height from the soles to the scalp.
/// It is no game figure.
const BODY: [(f64, f64); 8] = [
    (-10.0, -52.0),
    (-20.0, -30.0),
    (-12.0, -28.0),
    (-14.0, 0.0),
    (14.0, 0.0),
    (12.0, -28.0),
    (20.0, -30.0),
    (10.0, -52.0),
];

/// What is drawn in place of the answer while a screenshot is being marked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marking {
    /// The feet that are being placed.
    pub feet: Option<Point>,
    /// A figure this many pixels tall stands on them.
    pub figure: Option<f64>,
    /// A ruler across this many ground tiles.
    pub tiles: Option<(Ruler, u32)>,
    /// Whether the player and the monsters that have been marked already are shown.
    pub shows_marked: bool,
}

impl Backdrop {
    pub(super) fn shows_its_art(&self) -> bool {
        self.opacity >= SHOWS_ITS_ART
    }
}

impl Painter {
    pub(super) fn backdrop(&mut self, backdrop: &Backdrop) {
        let frame = self.camera.frame(backdrop.area);
        self.marks.push(Mark::Bitmap { id: backdrop.id(), frame, opacity: backdrop.opacity });
    }

    /// The player's feet and facing, which leave the character in the screenshot to be seen.
    pub(super) fn player_mark(&mut self, player: Stance) {
        let feet = self.camera.point(player.origin());
        let frame = self.camera.frame(player_bounds(player));
        self.labels.avoided.push(frame);
        self.outline(vec![frame], Stroke::dashed(WHITE, 1.0));
        let ahead = if player.facing == Facing::Left { -1.0 } else { 1.0 };
        let stroke = Stroke::solid(WHITE, 2.0);
        self.arrow(feet.moved(-10.0 * ahead, 14.0), feet.moved(14.0 * ahead, 14.0), stroke);
    }

    pub(super) fn marking(&mut self, marking: &Marking, answer: &Answer) {
        if marking.shows_marked {
            self.player_mark(answer.scene.player);
            let bodies = answer.scene.world.bodies.iter();
            let frames = self.frames(bodies.flat_map(|body| body.boxes.iter().copied()));
            self.outline(frames, Stroke::solid(MONSTER, 1.5));
        }
        if let Some((ruler, count)) = marking.tiles {
            self.tile_ruler(ruler, count);
        }
        let feet = marking.feet.map(|feet| self.camera.point(feet));
        if let Some((feet, height)) = feet.zip(marking.figure) {
            self.figure(feet, height * self.camera.scale);
        }
        self.case_lines();
        if let Some(feet) = feet {
            self.feet(feet);
        }
    }

    /// An outline between a line at the soles and a line at the scalp, which has a handle.
    fn figure(&mut self, feet: Px, height: f64) {
        let at = |(x, y): (f64, f64)| feet.moved(x * height / 100.0, y * height / 100.0);
        let head = (0..24).map(|step| {
            let (sine, cosine) = (f64::from(step) * std::f64::consts::TAU / 24.0).sin_cos();
            at((24.0 * cosine, -76.0 + 24.0 * sine))
        });
        let stroke = Some(Stroke::solid(WHITE, 1.5));
        for corners in [head.collect(), BODY.map(at).to_vec()] {
            self.marks.push(Mark::Polygon { corners, fill: None, stroke });
        }
        let level = |y: f64| vec![at((-60.0, y)), at((60.0, y))];
        self.lines(vec![level(0.0), level(-100.0)], Stroke::solid(CUT, 2.0));
        let handle = at((60.0, -100.0));
        self.dot(handle, 11.0, BACKGROUND);
        self.dot(handle, 9.0, CUT);
    }

    fn tile_ruler(&mut self, Ruler { from, to }: Ruler, count: u32) {
        let (from, to) = (self.camera.point(from), self.camera.point(to));
        let tick = |tile| {
            let at = from.towards(to, f64::from(tile) / f64::from(count));
            vec![at.moved(0.0, -16.0), at.moved(0.0, 16.0)]
        };
        let runs = (0..=count).map(tick).chain([vec![from, to]]).collect();
        self.lines(runs, Stroke::solid(CUT, 2.0));
    }
}

/// Adds an enlarged view of the point `at`, in the top corner that is farther from it. `draw` makes
/// that view.
pub(super) fn magnify(
    picture: &mut Picture,
    camera: Camera,
    at: Point,
    draw: impl FnOnce(Camera) -> Picture,
) {
    let viewport = Viewport { width: MAGNIFIER, height: MAGNIFIER, ..camera.viewport };
    let scale = (camera.scale * MAGNIFICATION).max(MAGNIFICATION);
    let centre = viewport.frame().centre();
    let origin = centre.moved(-f64::from(at.x) * scale, -f64::from(at.y) * scale);
    let is_on_the_right = camera.point(at).x > picture.width / 2.0;
    let x = if is_on_the_right { 8.0 } else { picture.width - MAGNIFIER - 8.0 };
    let frame = PxRect { x, y: 8.0, ..viewport.frame() };
    let mut rim = Painter::new(camera);
    rim.outline(vec![frame.grown(2.0)], Stroke::solid(WHITE, 2.0));
    let arm =
        |dx: f64, dy: f64| [10.0, 40.0].map(|far| frame.centre().moved(dx * far, dy * far)).into();
    let arms = vec![arm(1.0, 0.0), arm(-1.0, 0.0), arm(0.0, 1.0), arm(0.0, -1.0)];
    rim.lines(arms, Stroke::solid(WHITE, 1.0));
    rim.case_lines();
    let enlarged = draw(Camera { viewport, scale, origin });
    picture.marks.push(Mark::Part { at: frame.at(0.0, 0.0), picture: enlarged });
    picture.marks.append(&mut rim.marks);
}
