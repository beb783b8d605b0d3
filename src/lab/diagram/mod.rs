//! One tick of a lab scene. The lab's y points up, and the camera's down.

mod bodies;
mod boxes;
mod crowding;
mod framing;
mod tags;

use crate::common::picture::palette::{ATTACK, BACKGROUND, MONSTER, QUIET, TERRAIN, TEXT, WHITE};
use crate::lab::handles::Handle;
use strum::VariantArray;

use crate::common::picture::{
    Camera, Caption, Color, Mark, Painter, Picture, Px, PxRect, Stroke, Swatch,
};
use crate::lab::geometry::{Solid, Vector, units};
use crate::lab::scene::{BodyBox, BodyBoxId, Item};
use crate::lab::{Headline, Replay};

pub use framing::{framing, framing_whole_boxes};

/// A kind of thing that can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Overlay {
    Hit,
    Hurt,
    Block,
    Trails,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawOptions {
    pub tick: u32,
    pub hidden: Vec<Overlay>,
    pub selected: Option<Item>,
    /// The move whose boxes and bones have handles.
    pub posed: Option<usize>,
    /// The hurt box, block box or parry box that has handles.
    pub shaped: Option<BodyBoxId>,
}

impl DrawOptions {
    fn shows(&self, overlay: Overlay) -> bool {
        !self.hidden.contains(&overlay)
    }
}

fn pixel(camera: Camera, point: Vector) -> Px {
    camera.origin.moved(point.x as f64 * camera.scale, -point.y as f64 * camera.scale)
}

pub fn stage_point(camera: Camera, at: Px) -> Vector {
    let [x, y] = camera.to_scene(at);
    Vector::new(x.into(), (-y).into())
}

impl Painter {
    fn at(&self, point: Vector) -> Px {
        pixel(self.camera, point)
    }

    /// A solid's outline, true to half a pixel.
    fn ring(&self, solid: &Solid) -> Vec<Px> {
        let outline = solid.polygon_within((0.5 / self.camera.scale) as i64);
        outline.corners().iter().map(|&corner| self.at(corner)).collect()
    }

    fn solids<'a>(
        &mut self,
        solids: impl IntoIterator<Item = &'a Solid>,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    ) {
        for solid in solids {
            let (low, high) = (self.at(solid.bounds.low), self.at(solid.bounds.high));
            if !PxRect::around(low.towards(high, 0.5), high.x - low.x + 8.0, low.y - high.y + 8.0)
                .overlaps(self.camera.viewport.frame())
            {
                continue;
            }
            match stroke {
                // A point must show at any zoom.
                Some(stroke) if low.distance(high) < 5.0 => {
                    self.dot(low.towards(high, 0.5), 3.0, stroke.color)
                }
                _ => {
                    self.marks.push(Mark::Polygon { corners: self.ring(solid), fill, stroke });
                }
            }
        }
    }

    fn segments(&mut self, segments: impl IntoIterator<Item = [Vector; 2]>, stroke: Stroke) {
        let runs = segments.into_iter().map(|ends| ends.map(|end| self.at(end)).into()).collect();
        self.lines(runs, stroke);
    }

    fn floor_and_walls(&mut self, replay: &Replay, selected: Option<Item>) {
        let floor = self.camera.origin.y;
        let width = self.camera.viewport.width;
        let line = vec![Px::new(0.0, floor), Px::new(width, floor)];
        self.lines(vec![line], Stroke::solid(QUIET.faded(45), 1.0));
        for (index, wall) in replay.scene.walls.iter().enumerate() {
            let stroke = Stroke::solid(TERRAIN, 1.5);
            self.solids([&wall.solid()], Some(TERRAIN.faded(55)), Some(stroke));
            if matches!(selected, Some(Item::Wall(own) | Item::WallEnd(own, _)) if own == index) {
                for end in wall.ends().map(|end| self.at(end)) {
                    self.dot(end, 6.0, WHITE);
                    self.dot(end, 4.0, BACKGROUND);
                }
            }
        }
    }

    /// It is white on a bone, and has its box's colour on a box.
    fn handle(&mut self, handle: &Handle, is_selected: bool) {
        let color = match handle.item {
            Item::Bone { .. } => WHITE,
            Item::BodyBox(BodyBoxId { body_box: BodyBox::Hurt(_), .. }, _) => MONSTER,
            Item::BodyBox(..) => TERRAIN,
            _ => ATTACK,
        };
        let at = self.at(handle.at);
        self.dot(at, if is_selected { 7.0 } else { 5.5 }, color);
        if !is_selected {
            self.dot(at, 3.5, BACKGROUND);
        }
    }

    fn scale_bar(&mut self) {
        let is_legible = |&length: &i64| length as f64 * self.camera.scale >= 40.0;
        let length = [100, 500, 1_000, 5_000].into_iter().find(is_legible).unwrap_or(50_000);
        let start = Px::new(14.0, 16.0);
        let across = length as f64 * self.camera.scale;
        let corners = [(0.0, -3.0), (0.0, 3.0), (across, 3.0), (across, -3.0)]
            .map(|(x, y)| start.moved(x, y));
        self.lines(vec![corners.into()], Stroke::solid(QUIET, 1.0));
        let place = start.moved(across + 32.0, 0.0);
        self.labels.plain(&format!("{} unit", units(length)), QUIET, &[place]);
    }
}

pub fn draw(replay: &Replay, options: &DrawOptions, camera: Camera) -> Picture {
    let mut painter = Painter::new(camera);
    let tick = (options.tick as usize).min(replay.placed_ticks.len() - 1);
    let simplified = crowding::simplified(&replay.placed_ticks[tick]);
    let placed_tick = simplified.as_ref().unwrap_or(&replay.placed_ticks[tick]);
    let events = &replay.log.events;
    let events = &events[events.partition_point(|event| (event.tick as usize) < tick)
        ..events.partition_point(|event| event.tick as usize <= tick)];
    painter.grid();
    for (index, (fighter, placed)) in
        replay.scene.fighters.iter().zip(&placed_tick.fighters).enumerate()
    {
        painter.fighter(replay, fighter, placed, options, events);
        if options.selected == Some(Item::Fighter(index))
            && let Some(bounds) = placed.hurt_bounds()
        {
            let (low, high) = (painter.at(bounds.low), painter.at(bounds.high));
            let around =
                PxRect::around(low.towards(high, 0.5), high.x - low.x, low.y - high.y).grown(5.0);
            painter.outline(vec![around], Stroke::dashed(WHITE.faded(70), 1.0));
        }
    }
    painter.floor_and_walls(replay, options.selected);
    if options.shows(Overlay::Block) {
        painter.defences(placed_tick);
    }
    if simplified.is_some() {
        let place = camera.viewport.frame().at(0.5, 0.0).moved(0.0, 40.0);
        painter.labels.plain("Too many shapes: only their bounds are drawn", TEXT, &[place]);
    } else if options.shows(Overlay::Trails) {
        painter.trails(replay, tick);
    }
    if options.shows(Overlay::Hit) {
        for live in &placed_tick.boxes {
            painter.hit_box(live, live.hit_box(&replay.scene).kind());
        }
    }
    painter.verdicts(replay, placed_tick, events);
    for (index, (fighter, placed)) in
        replay.scene.fighters.iter().zip(&placed_tick.fighters).enumerate()
    {
        painter.name_tag(fighter, placed, options.selected == Some(Item::Fighter(index)));
    }
    if let Some(id) = options.shaped
        && let Some((shape, posture)) = replay.body_box(id, tick)
    {
        let solids = posture.body_box(id.body_box, &shape);
        painter.solids(&solids, Some(WHITE.faded(18)), Some(Stroke::solid(WHITE, 1.5)));
    }
    let on_move = options.posed.iter().flat_map(|&action| replay.handles(action, tick));
    let on_body = options.shaped.iter().flat_map(|&id| replay.body_handles(id, tick));
    for handle in on_move.chain(on_body) {
        painter.handle(&handle, options.selected == Some(handle.item));
    }
    painter.scale_bar();
    painter.finish()
}

/// One tick as it is exported.
pub fn poster(replay: &Replay, options: &DrawOptions, camera: Camera, site: &str) -> Picture {
    let mut caption = Caption::under(draw(replay, options, camera.for_poster()));
    let Headline { outcome, cause, .. } = replay.headline();
    caption.introduce(&replay.scene.title, &format!("{outcome} {cause}"), &replay.scene.note);
    caption.legend(vec![
        (Swatch::Area(ATTACK), "hit box"),
        (Swatch::Area(MONSTER), "hurt box"),
        (Swatch::Area(TERRAIN), "block box or wall"),
    ]);
    let caveats = replay.caveats().into_iter().map(|caveat| caveat.sentence().into());
    for note in
        caveats.chain([format!("Tick {}. {}", options.tick, crate::common::picture::credit(site))])
    {
        caption.write(&note, 12.0, false, QUIET);
    }
    caption.finish(0.0)
}
