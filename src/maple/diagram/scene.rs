//! A whole diagram, layer by layer.

use super::{Beat, Chances};
use std::sync::Arc;

use strum::VariantArray;

use crate::common::picture::palette::{ATTACK, BACKGROUND, CUT, QUIET, TINTS, WHITE};
use crate::common::picture::{Camera, Color, Labels, Painter, Picture, PxRect, Stroke, ViewArea};
use crate::maple::analysis::Spots;
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::scenario::Item;
use crate::maple::targeting::{PieceKind, Shape, Stage, Status, Step, Trace, Verdict};
use crate::maple::{Answer, words};

/// Pixels around the attack within which monsters and notes count as part of the action.
const NEARBY: (i32, i32) = (260, 150);

/// What to show besides the answer itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawOptions {
    pub step: Step,
    /// While a step is being played, the percent of the monsters that it has yet to settle.
    pub to_come: u8,
    /// For a reader: no grid, check lines or measures, and one label for each group of monsters.
    pub simple: bool,
    pub selected: Vec<Item>,
    pub hovered: Option<usize>,
    pub other_rules: bool,
    /// Each monster is marked with its chance, in place of its verdict.
    pub odds: Option<Arc<Chances>>,
    pub spots: Option<Arc<Spots>>,
    pub beats: Vec<Beat>,
    pub overlays: Vec<Overlay>,
    /// Only the overlays are drawn, and not the answer's own attack.
    pub overlays_only: bool,
    pub marquee: Option<Rect>,
    /// No text, for a thumbnail.
    pub bare: bool,
}

impl DrawOptions {
    pub fn simple() -> Self {
        Self { simple: true, ..Self::default() }
    }

    /// A monster's state in this picture, and its place in the queue if it has one.
    pub(super) fn status(&self, answer: &Answer, monster: usize) -> (Status, Option<usize>) {
        let trace = &answer.trace;
        let nothing_yet = (Status::Settled(Verdict::Outside), None);
        let turn =
            trace.status(monster, Step::Cut).1.unwrap_or(1) * 100 / trace.candidates.len().max(1);
        match (self.step as usize).checked_sub(1) {
            _ if self.overlays_only => nothing_yet,
            _ if self.to_come == 0 || turn + usize::from(self.to_come) <= 100 => {
                trace.status(monster, self.step)
            }
            before => {
                before.map_or(nothing_yet, |before| trace.status(monster, Step::VARIANTS[before]))
            }
        }
    }
}

/// Another shape from the player's feet.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub shape: Shape,
    pub color: Color,
    /// In percent.
    pub fill: u8,
    pub dashed: bool,
    pub label: String,
}

impl Overlay {
    /// A dashed outline of something that is not in effect.
    pub fn ghost(shape: Shape, color: Color, label: impl Into<String>) -> Self {
        Self { shape, color, fill: 0, dashed: true, label: label.into() }
    }

    pub fn filled(shape: Shape, color: Color, fill: u8, label: impl Into<String>) -> Self {
        Self { shape, color, fill, dashed: false, label: label.into() }
    }
}

/// The shapes that an attack has besides the one that it searched.
fn stages(trace: &Trace, step: Step) -> Vec<Overlay> {
    let ghost = |shape, label| Overlay::ghost(shape, ATTACK.faded(70), label);
    let stage = match &trace.search.stage {
        Stage::Only => trace.first_swing.map(|swing| ghost(Shape::Box(swing), "close swing")),
        Stage::SwungInstead { shot } => Some(ghost(shot.clone(), "shot, not used")),
        Stage::Opened { swing, .. } => Some(ghost(Shape::Box(*swing), "swing")),
        Stage::StayedShut { larger } => Some(ghost(Shape::Box(*larger), "not opened")),
        Stage::Exploded { area, .. } => Some(ghost(Shape::Box(*area), "finds mesos")),
    };
    let splash = if step == Step::Terrain { trace.splash.as_ref() } else { None };
    let splash = splash.map(|splash| Overlay::filled(splash.shape.clone(), TINTS[2], 9, "splash"));
    stage.into_iter().chain(splash).collect()
}

fn overlays(answer: &Answer, options: &DrawOptions) -> Vec<Overlay> {
    let mut overlays = options.overlays.clone();
    if options.overlays_only {
        return overlays;
    }
    overlays.extend(stages(&answer.trace, options.step));
    for (index, (loadout, trace)) in answer.attacks().enumerate().skip(1) {
        let weapon =
            || loadout.swing.as_ref().map_or(String::new(), |swing| swing.weapon.name.clone());
        let name = loadout.skill.map_or_else(weapon, |skill| skill.name.clone());
        let label = format!("{} {name}", words::letter(index));
        overlays.push(Overlay::filled(trace.search.shape.clone(), TINTS[index], 6, label));
    }
    if options.other_rules {
        let other = answer.under_other_rules();
        overlays.push(Overlay::ghost(
            other.search.shape.clone(),
            WHITE,
            words::rules_name(other.rules),
        ));
    }
    overlays
}

/// The view that a scene opens on, unless it has one of its own.
pub fn framing(answer: &Answer) -> ViewArea {
    ViewArea::framing(action_bounds(answer))
}

/// One view for all of a story's slides, so that stepping through them moves nothing else.
pub fn story_framing(answer: &Answer) -> ViewArea {
    let others = (0..answer.scenario.slides.len())
        .filter_map(|slide| Answer::new(answer.scenario.at_slide(slide)).ok());
    ViewArea::framing(
        others.map(|other| action_bounds(&other)).fold(action_bounds(answer), Rect::union),
    )
}

/// The player, every shape of the attack, and whatever is near them.
pub fn action_bounds(answer: &Answer) -> Rect {
    let trace = &answer.trace;
    let player = answer.scene.player;
    let usual = overlays(answer, &DrawOptions::default()).into_iter();
    let shapes = usual.map(|overlay| overlay.shape).chain([trace.search.shape.clone()]);
    let core = player.rect_on_map(
        shapes.filter_map(|shape| shape.bounds()).fold(Rect::new(-30, -66, 130, 14), Rect::union),
    );
    let near = core.grown(NEARBY.0, NEARBY.1);
    let monsters = answer.scene.world.bodies.iter().zip(&trace.monsters);
    let monsters = monsters
        .filter(|(body, outcome)| outcome.verdict != Verdict::Outside || body.bounds().meets(near));
    let pieces = answer.scenario.terrain.iter();
    let walls = pieces.filter(|piece| piece.kind == PieceKind::Wall).map(|piece| piece.bounds());
    let labels = answer.scenario.labels.iter();
    let labels = labels.map(|label| Rect::spanning(label.at(), label.at()).grown(30, 10));
    let lines = answer.scenario.rulers.iter().chain(&answer.scenario.arrows);
    let circles = answer.scenario.circles.iter().map(|circle| {
        let across = Rect::spanning(circle.from, circle.to);
        across.grown(across.height() / 2, across.width() / 2)
    });
    let rulers = lines.map(|line| Rect::spanning(line.from, line.to)).chain(circles);
    let notes = walls.chain(labels).chain(rulers).filter(|area| near.union(*area) == near);
    monsters.map(|(body, _)| body.bounds().grown(0, 6)).chain(notes).fold(core, Rect::union)
}

pub fn draw(answer: &Answer, options: &DrawOptions, camera: Camera) -> Picture {
    let mut painter = Painter::new(camera);
    let scenario = &answer.scenario;
    let trace = &answer.trace;
    let player = answer.scene.player;
    let overlays = overlays(answer, options);
    if options.simple || options.bare {
        painter.fill(vec![camera.viewport.frame()], BACKGROUND);
    } else {
        painter.backdrop();
    }
    for label in &scenario.labels {
        painter.labels.note(&label.text, camera.point(label.at()));
    }
    painter.landmarks(scenario);
    painter.terrain(&scenario.terrain, 100);
    for overlay in &overlays {
        let fill = (overlay.fill > 0).then(|| overlay.color.faded(overlay.fill));
        let width = if overlay.dashed { 1.0 } else { 1.5 };
        let stroke = Stroke { color: overlay.color, width, dashed: overlay.dashed };
        painter.shape(&overlay.shape, player, fill, stroke);
    }
    // The attack's fill goes under the bodies, so that it tints none, and its edge goes over them.
    let shape = &trace.search.shape;
    let edge = Stroke::solid(ATTACK, 2.0);
    if !options.overlays_only {
        painter.shape(shape, player, Some(ATTACK.faded(24)), edge);
    }
    painter.creatures(answer, options);
    painter.player(camera.point(player.feet), player.facing, &answer.loadout(), camera.scale);
    if !options.overlays_only {
        let over = if options.simple { Stroke::solid(ATTACK.faded(45), 1.0) } else { edge };
        painter.shape(shape, player, None, over);
    }
    painter.boxes(answer, options);
    painter.drops(answer);

    let mut named = Vec::from_iter(options.hovered);
    if let [Item::Monster(monster)] = options.selected[..] {
        named.push(monster);
    }
    if !options.bare {
        if let Some(chances) = &options.odds {
            painter.chances(answer, chances);
        } else if options.simple && named.is_empty() && !options.overlays_only {
            painter.group_verdicts(answer, options);
        } else if !options.overlays_only {
            painter.chips(answer, options, &named);
        }
        painter.kind_names(answer);
        for &ruler in &scenario.rulers {
            painter.ruler(ruler);
        }
        if let Some(spots) = &options.spots {
            painter.spots(spots);
        } else if !options.simple
            && let Some(area) = measured(trace, options)
        {
            let is_box =
                !options.overlays_only && !matches!(trace.search.shape, Shape::Cone { .. });
            painter.measure(area, is_box, player);
        }
        for overlay in &overlays {
            painter.name_overlay(overlay, answer);
        }
    }
    if options.step == Step::Terrain && options.to_come < 100 {
        painter.blockers(answer);
        if !options.simple {
            painter.check_lines(answer, !options.bare && options.spots.is_none());
        }
    }

    if !options.simple {
        painter.feet(camera.point(player.feet));
    }
    painter.beats(&options.beats);
    painter.notes(answer);
    painter.highlight(answer, options);
    painter.finish()
}

fn measured(trace: &Trace, options: &DrawOptions) -> Option<Rect<Ahead>> {
    match &trace.search.stage {
        _ if options.overlays_only => {
            Rect::around(options.overlays.iter().filter_map(|overlay| overlay.shape.bounds()))
        }
        Stage::Exploded { area, .. } => Some(*area),
        _ => trace.search.shape.bounds(),
    }
}

impl Painter {
    fn name_overlay(&mut self, overlay: &Overlay, answer: &Answer) {
        if overlay.label.is_empty() {
            return;
        }
        let Some(area) = overlay.shape.bounds() else { return };
        let player = answer.scene.player;
        let frame = self.camera.frame(player.rect_on_map(area));
        let ahead = f64::from(player.facing.sign());
        let corner = |down: f64, shift: f64| {
            let inwards = -ahead * (Labels::width(&overlay.label) / 2.0 + 3.0);
            frame.at(0.5 + ahead / 2.0, down).moved(inwards, shift)
        };
        let spots =
            [(0.0, -10.0), (0.0, 12.0), (1.0, -12.0), (0.0, -28.0), (1.0, 10.0), (0.0, -46.0)];
        let places = spots.map(|(down, shift)| corner(down, shift));
        self.labels.plain(&overlay.label, overlay.color.faded(100), &places);
    }

    fn drops(&mut self, answer: &Answer) {
        let kept = if let Stage::Exploded { kept, .. } = &answer.trace.search.stage {
            kept.as_slice()
        } else {
            &[]
        };
        for (index, &drop) in answer.scenario.drops.iter().enumerate() {
            let at = self.camera.point(drop);
            self.dot(at, 6.0, BACKGROUND);
            self.dot(at, 5.0, if kept.contains(&index) { CUT } else { QUIET });
            self.dot(at, 2.0, BACKGROUND.faded(45));
        }
    }

    fn highlight(&mut self, answer: &Answer, options: &DrawOptions) {
        let camera = self.camera;
        let ring = |item: Item| item.frame(answer, camera).map(|frame| frame.grown(4.0));
        let hovered = options.hovered.and_then(|monster| ring(Item::Monster(monster)));
        self.outline(hovered.into_iter().collect(), Stroke::solid(WHITE.faded(70), 2.0));
        let mut rings = Vec::new();
        let mut segments = Vec::new();
        let mut handles = Vec::new();
        for &item in &options.selected {
            match item.ends(&answer.scenario) {
                Some(ends) => {
                    let is_line = !matches!(item, Item::Circle(_));
                    segments.extend(is_line.then(|| ends.map(|end| camera.point(end)).into()));
                    if options.selected.len() == 1 {
                        handles
                            .extend(ends.map(|end| PxRect::around(camera.point(end), 10.0, 10.0)));
                    }
                }
                None => rings.extend(ring(item)),
            }
        }
        self.outline(rings, Stroke::solid(WHITE, 2.0));
        self.lines(segments, Stroke::solid(WHITE, 3.0));
        self.fill(handles, WHITE);
        self.outline(self.frames(options.marquee), Stroke::dashed(WHITE, 1.0));
    }
}
