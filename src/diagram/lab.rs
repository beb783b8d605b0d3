//! One tick of a lab scene. The lab's y points up, and the camera's down.

use super::painter::Painter;
use super::palette::{ATTACK, BACKGROUND, CREATURE, CUT, GRID_MAJOR, IMMUNE, MONSTER, QUIET, SHARED, TERRAIN, TEXT, WHITE};
use super::poster::{Caption, Key};
use super::verdicts::color_of;
use super::{Camera, Color, Mark, Picture, Px, Stroke, Viewport, Window};
use crate::geometry::{Point, Rect};
use crate::lab::edit::Item;
use crate::lab::engine::{Figure, Frame, Live, Part, Posture};
use crate::lab::geometry::{Bounds, Solid, Vector};
use crate::lab::scene::{Fighter, HurtBox, Kind, Stance, Status};
use crate::lab::words::{Headline, units};
use crate::lab::{Event, Reason, Replay, limits};
use crate::targeting::{self, Verdict};
use crate::text::shortened;

/// How many earlier ticks leave a trail.
const TRAIL_TICKS: usize = 8;
/// A sweep's steps are joined into this many pieces at most, for drawing.
const TRAIL_PIECES: usize = 24;
/// A struck region. It is solid, so that the boxes of one region read as one shape.
const STRUCK: Color = Color::solid(0x8a8063);
/// The length that a weapon is drawn at. It is decoration, and strikes nothing.
const WEAPON: i64 = 900;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shown {
    Hit,
    Hurt,
    Block,
    Trails,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub tick: u32,
    pub hidden: Vec<Shown>,
    pub selected: Option<Item>,
}

impl Look {
    fn shows(&self, shown: Shown) -> bool {
        !self.hidden.contains(&shown)
    }
}

fn pixel(camera: Camera, point: Vector) -> Px {
    camera.origin.moved(point.x as f64 * camera.scale, -point.y as f64 * camera.scale)
}

pub(crate) fn stage_point(camera: Camera, at: Px) -> Vector {
    let point = camera.map_point(at);
    Vector::new(point.x.into(), (-point.y).into())
}

/// Everyone at every tick, the walls, and every box that stays with its owner.
pub(crate) fn framing(replay: &Replay) -> Window {
    let mut all = Bounds::at(replay.scene.fighters[0].at);
    for frame in &replay.frames {
        let bodies =
            frame.figures.iter().flat_map(|figure| [Bounds::at(figure.now.feet)].into_iter().chain(figure.hurt_bounds()));
        let near = frame.boxes.iter().filter(|live| live.shot.is_none() && live.reach.flight.is_none());
        let boxes =
            near.filter(|live| live.hit_box(&replay.scene).kind != Kind::Proximity).filter_map(|live| live.reach.bounds());
        all = bodies.chain(boxes).fold(all, Bounds::union);
    }
    all = replay.scene.walls.iter().map(|wall| wall.solid().bounds).fold(all, Bounds::union);
    // Room for verdicts above, and for names below.
    let Vector { x: across, y: up } = all.half() + Vector::new(200, 200);
    let corner = |point: Vector| {
        Point::new(point.x.clamp(-limits::LENGTH, limits::LENGTH) as i32, -point.y.clamp(-limits::LENGTH, limits::LENGTH) as i32)
    };
    Window::exactly(Rect::spanning(
        corner(all.low - Vector::new(across / 3, up * 2 / 5)),
        corner(all.high + Vector::new(across / 3, up / 5)),
    ))
}

impl Painter {
    fn at(&self, point: Vector) -> Px {
        pixel(self.camera, point)
    }

    fn solids<'a>(&mut self, solids: impl IntoIterator<Item = &'a Solid>, fill: Option<Color>, stroke: Option<Stroke>) {
        for solid in solids {
            let (low, high) = (self.at(solid.bounds.low), self.at(solid.bounds.high));
            if !super::Frame::around(low.towards(high, 0.5), high.x - low.x + 8.0, low.y - high.y + 8.0)
                .overlaps(self.camera.viewport.frame())
            {
                continue;
            }
            match stroke {
                // A point must show at any zoom.
                Some(stroke) if low.distance(high) < 5.0 => self.dot(low.towards(high, 0.5), 3.0, stroke.color),
                _ => {
                    let corners = solid.outline().corners().iter().map(|&corner| self.at(corner)).collect();
                    self.marks.push(Mark::Polygon { corners, fill, stroke });
                }
            }
        }
    }

    fn segments(&mut self, segments: impl IntoIterator<Item = [Vector; 2]>, stroke: Stroke) {
        self.lines(segments.into_iter().map(|ends| ends.map(|end| self.at(end)).into()).collect(), stroke);
    }

    /// One polygon that goes round each in turn, so that where they overlap is no brighter.
    fn union(&mut self, solids: &[Solid], fill: Color) {
        let mut corners: Vec<Px> = Vec::new();
        for solid in solids {
            let ring: Vec<_> = solid.outline().corners().iter().map(|&corner| self.at(corner)).collect();
            let home = corners.first().copied().unwrap_or(ring[0]);
            corners.extend(ring.iter().copied().chain([ring[0], home]));
        }
        self.marks.push(Mark::Polygon { corners, fill: Some(fill), stroke: None });
    }

    fn trails(&mut self, replay: &Replay, tick: usize) {
        let mut swept = [Vec::new(), Vec::new()];
        for past in tick.saturating_sub(TRAIL_TICKS)..=tick {
            for live in replay.frames[past].boxes.iter().filter(|live| live.hit_box(&replay.scene).kind.can_hit()) {
                let (covered, shapes) = (&live.reach.covered, live.reach.pose.len().max(1));
                if *covered == live.reach.pose {
                    self.solids(covered, None, Some(Stroke::solid(ATTACK.faded(45), 1.0)));
                    continue;
                }
                for shape in 0..shapes {
                    let steps: Vec<_> = covered.iter().skip(shape).step_by(shapes).collect();
                    let chunks = steps.chunks(steps.len().div_ceil(TRAIL_PIECES).max(1));
                    swept[usize::from(past == tick)].extend(chunks.map(|chunk| chunk[0].joined(chunk[chunk.len() - 1], 0)));
                }
            }
        }
        for (pieces, opacity) in swept.iter().zip([13, 28]).filter(|(pieces, _)| !pieces.is_empty()) {
            self.union(pieces, ATTACK.faded(opacity));
        }
    }

    /// Each region is one silhouette, with the highest priority on top. Faint lines show the boxes that it is made of.
    fn hurt_boxes(&mut self, fighter: &Fighter, figure: &Figure, events: &[Event]) {
        let hurt = figure
            .parts
            .iter()
            .filter_map(|(part, solids)| Some((part.hurt_box(fighter)?, figure.switched_off(fighter, *part).is_some(), solids)));
        let mut regions: Vec<(&HurtBox, bool, Vec<&Solid>)> = Vec::new();
        for (own, is_off, solids) in crate::sort::by_key(hurt, |(own, ..)| own.priority) {
            match regions
                .iter_mut()
                .find(|(first, off, _)| (&first.region, first.armored, *off) == (&own.region, own.armored, is_off))
            {
                Some((.., all)) => all.extend(solids),
                None => regions.push((own, is_off, solids.iter().collect())),
            }
        }
        for (own, is_off, solids) in &regions {
            let is_struck = events
                .iter()
                .any(|event| event.outcome == Verdict::Hit && event.defender == fighter.name && event.region == own.region);
            let (fill, stroke) = match () {
                () if is_struck => (STRUCK, Stroke::solid(SHARED, 3.0)),
                () if *is_off || figure.knocked_out => (BACKGROUND, Stroke::dashed(IMMUNE, 2.5)),
                () => (if own.armored { GRID_MAJOR } else { CREATURE }, Stroke::solid(MONSTER, 2.5)),
            };
            self.solids(solids.iter().copied(), None, Some(stroke));
            self.solids(solids.iter().copied(), Some(fill), None);
        }
        self.solids(regions.into_iter().flat_map(|(.., solids)| solids), None, Some(Stroke::solid(MONSTER.faded(14), 1.0)));
    }

    fn fighter(&mut self, replay: &Replay, fighter: &Fighter, figure: &Figure, look: &Look, events: &[Event]) {
        if look.shows(Shown::Hurt) {
            if figure.now.feet != figure.seen.feet {
                self.solids(
                    &Frame::hurt_solids(&replay.scene, fighter, figure.now),
                    None,
                    Some(Stroke::dashed(QUIET.faded(45), 1.0)),
                );
            }
            self.hurt_boxes(fighter, figure, events);
        }
        let posture = Posture::at(&replay.scene, fighter, figure.now);
        self.segments(posture.skeleton(), Stroke::solid(QUIET.faded(if look.shows(Shown::Hurt) { 40 } else { 90 }), 1.5));
        self.segments(posture.weapon(WEAPON).filter(|_| fighter.armed), Stroke::solid(TEXT.faded(75), 2.0));
        self.feet(self.at(figure.seen.feet));
    }

    fn defences(&mut self, frame: &Frame) {
        for (part, solids) in frame.figures.iter().flat_map(|figure| &figure.parts) {
            match part {
                Part::Parry => self.solids(solids, Some(TERRAIN.faded(18)), Some(Stroke::dashed(TERRAIN, 2.0))),
                Part::Block => self.solids(solids, Some(TERRAIN.faded(35)), Some(Stroke::solid(TERRAIN, 2.0))),
                Part::Hurt(_) => {}
            }
        }
    }

    fn name_tag(&mut self, fighter: &Fighter, figure: &Figure, is_selected: bool) {
        let states = Status::ALL
            .into_iter()
            .filter(|&(status, ..)| fighter.is(status, figure.seen.tick) || status == Status::KnockedOut && figure.knocked_out);
        let mut states: Vec<String> = states.map(|(.., name)| name.to_ascii_lowercase()).collect();
        states.extend(figure.juggle.map(|count| format!("juggle {count}")));
        states.extend((figure.stance(fighter) == Stance::JumpStart).then(|| "pre-jump".into()));
        states.extend((figure.seen.feet != figure.now.feet).then(|| format!("{} ticks ago", figure.now.tick - figure.seen.tick)));
        let (feet, name) = (self.at(figure.seen.feet), shortened(&fighter.name, 24));
        let name = if fighter.sign() > 0 { format!("{name} ›") } else { format!("‹ {name}") };
        let back = -fighter.sign() as f64;
        let rows: Vec<_> = [17.0, 34.0, 51.0]
            .into_iter()
            .flat_map(|down| [0.0, 20.0, 40.0].map(|aside| feet.moved(aside * back, down)))
            .collect();
        self.labels.plain(&name, if is_selected { WHITE } else { QUIET }, &rows);
        if !states.is_empty() {
            self.labels.plain(&shortened(&states.join(", "), 40), TERRAIN, &rows[3..]);
        }
    }

    fn hit_box(&mut self, live: &Live, kind: Kind) {
        if let Some(bounds) = live.reach.bounds().filter(|_| kind == Kind::Proximity) {
            let height = self.camera.viewport.height;
            let edges = [bounds.low, bounds.high].map(|edge| [0.0, height].map(|y| Px::new(self.at(edge).x, y)).into());
            return self.lines(edges.into(), Stroke::dashed(CUT.faded(55), 1.0));
        }
        let color = if kind == Kind::Reflect { TERRAIN } else { ATTACK };
        let is_ray = live.shot.is_none() && live.reach.flight.is_some();
        self.solids(
            if is_ray { &live.reach.covered } else { &live.reach.pose },
            Some(color.faded(28)),
            Some(Stroke::solid(color, 2.0)),
        );
    }

    /// One chip for each defender, with what got farthest against it.
    fn verdicts(&mut self, replay: &Replay, frame: &Frame, events: &[Event]) {
        let shown = events.iter().filter(|event| {
            event.outcome != Verdict::Outside && (replay.is_fighter(&event.defender) || replay.is_telling(event))
        });
        let mut labelled = Vec::new();
        for event in crate::sort::by_key(shown, |event| if replay.is_telling(event) { -event.reason.weight() } else { 0 }) {
            if labelled.contains(&&event.defender) {
                continue;
            }
            labelled.push(&event.defender);
            if matches!(event.reason, Reason::Wall { .. }) {
                self.segments([event.line], Stroke::dashed(WHITE, 1.0));
            }
            let figure = replay
                .scene
                .fighters
                .iter()
                .position(|fighter| fighter.name == event.defender)
                .map(|index| &frame.figures[index]);
            let top = figure
                .and_then(Figure::hurt_bounds)
                .map_or(event.line[1], |bounds| Vector::new(bounds.centre().x, bounds.high.y));
            // It rises over a box that reaches a little above the head, which it would otherwise hide.
            let boxes = frame.boxes.iter().filter_map(|live| Bounds::around(&live.reach.pose));
            let top = Vector { y: boxes.map(|own| own.high.y).filter(|&high| high < top.y + 500).fold(top.y, i64::max), ..top };
            let text = match event.damage {
                Some(damage) if event.outcome == Verdict::Hit => format!("hit: {}, {damage}", shortened(&event.region, 20)),
                None => format!("hit: {}", shortened(&event.region, 20)),
                _ => format!("{}: {}", event.outcome.keyword(), event.reason().replace('_', " ")),
            };
            self.labels.chip(
                Some(event.outcome),
                &text,
                color_of(targeting::Status::Settled(event.outcome)),
                self.at(top),
                false,
            );
        }
    }

    fn floor_and_walls(&mut self, replay: &Replay, selected: Option<Item>) {
        let (floor, width) = (self.camera.origin.y, self.camera.viewport.width);
        self.lines(vec![vec![Px::new(0.0, floor), Px::new(width, floor)]], Stroke::solid(QUIET.faded(45), 1.0));
        for (index, wall) in replay.scene.walls.iter().enumerate() {
            self.solids([&wall.solid()], Some(TERRAIN.faded(55)), Some(Stroke::solid(TERRAIN, 1.5)));
            if matches!(selected, Some(Item::Wall(own) | Item::WallEnd(own, _)) if own == index) {
                for end in wall.ends.map(|end| self.at(end)) {
                    self.dot(end, 6.0, WHITE);
                    self.dot(end, 4.0, BACKGROUND);
                }
            }
        }
    }

    fn scale_bar(&mut self) {
        let length = [100, 500, 1_000, 5_000, 50_000]
            .into_iter()
            .find(|&length| length as f64 * self.camera.scale >= 40.0)
            .unwrap_or(50_000);
        let (start, across) = (Px::new(14.0, 16.0), length as f64 * self.camera.scale);
        let corners = [(0.0, -3.0), (0.0, 3.0), (across, 3.0), (across, -3.0)].map(|(x, y)| start.moved(x, y));
        self.lines(vec![corners.into()], Stroke::solid(QUIET, 1.0));
        self.labels.plain(&format!("{} unit", units(length)), QUIET, &[start.moved(across + 32.0, 0.0)]);
    }
}

pub(crate) fn draw(replay: &Replay, look: &Look, camera: Camera) -> Picture {
    let (mut painter, tick) = (Painter::new(camera), (look.tick as usize).min(replay.frames.len() - 1));
    let (frame, events) = (&replay.frames[tick], &replay.log.events);
    let events = &events[events.partition_point(|event| (event.tick as usize) < tick)
        ..events.partition_point(|event| event.tick as usize <= tick)];
    painter.backdrop();
    for (index, (fighter, figure)) in replay.scene.fighters.iter().zip(&frame.figures).enumerate() {
        painter.fighter(replay, fighter, figure, look, events);
        if let Some(bounds) = figure.hurt_bounds().filter(|_| look.selected == Some(Item::Fighter(index))) {
            let (low, high) = (painter.at(bounds.low), painter.at(bounds.high));
            let around = super::Frame::around(low.towards(high, 0.5), high.x - low.x, low.y - high.y).grown(5.0);
            painter.outline(vec![around], Stroke::dashed(WHITE.faded(70), 1.0));
        }
    }
    painter.floor_and_walls(replay, look.selected);
    if look.shows(Shown::Block) {
        painter.defences(frame);
    }
    if look.shows(Shown::Trails) {
        painter.trails(replay, tick);
    }
    for live in frame.boxes.iter().filter(|_| look.shows(Shown::Hit)) {
        painter.hit_box(live, live.hit_box(&replay.scene).kind);
    }
    painter.verdicts(replay, frame, events);
    for (index, (fighter, figure)) in replay.scene.fighters.iter().zip(&frame.figures).enumerate() {
        painter.name_tag(fighter, figure, look.selected == Some(Item::Fighter(index)));
    }
    painter.scale_bar();
    painter.finish()
}

/// One tick as it is exported.
pub(crate) fn poster(replay: &Replay, look: &Look, window: Window) -> Picture {
    let mut caption = Caption::under(draw(replay, look, Camera::new(window, Viewport::fixed(880.0, 440.0))));
    let Headline { outcome, cause, .. } = replay.headline();
    caption.write(&replay.scene.title, 13.0, true, QUIET);
    caption.write(&format!("{outcome} {cause}"), 19.0, true, TEXT);
    caption.write(&replay.scene.note, 13.0, false, TEXT);
    caption.legend(vec![
        (Key::Area(ATTACK), "hit box"),
        (Key::Area(MONSTER), "hurt box"),
        (Key::Area(TERRAIN), "block box or wall"),
    ]);
    let caveats = replay.caveats().into_iter().map(|(_, text)| text.into());
    for note in caveats.chain([format!("Tick {}. Made with Hitlens", look.tick)]) {
        caption.write(&note, 12.0, false, QUIET);
    }
    caption.finish(0.0)
}
