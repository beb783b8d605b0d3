//! A whole diagram, layer by layer.

use super::items::ItemFrames;
use super::options::DrawOptions;
use super::overlays::Overlay;
use super::screenshot::magnify;
use crate::common::Verdict;
use crate::common::picture::palette::{ATTACK, BACKGROUND, CUT, QUIET, WHITE};
use crate::common::picture::{Camera, Labels, Painter, Picture, PxRect, Stroke};
use crate::maple::Answer;
use crate::maple::geometry::{Ahead, Rect};
use crate::maple::scenario::{Backdrop, Item};
use crate::maple::targeting::{Shape, Stage, Step, Trace};

pub fn draw(answer: &Answer, options: &DrawOptions, camera: Camera) -> Picture {
    let mut picture = paint(answer, options, camera).finish();
    if let Some(at) = options.magnified {
        let bare = DrawOptions { bare: true, selected: Vec::new(), ..options.clone() };
        magnify(&mut picture, camera, at, |close| paint(answer, &bare, close).finish());
    }
    picture
}

/// Draws a diagram whose height is free. It grows upwards until every label has a clear place.
pub(super) fn draw_uncrowded(answer: &Answer, options: &DrawOptions, camera: Camera) -> Picture {
    // A body can be so tall that growing never clears it.
    const MOST_TRIES: usize = 8;
    let mut painter = paint(answer, options, camera);
    for _ in 0..MOST_TRIES {
        let lacking = painter.labels.height_lacking();
        if lacking == 0.0 {
            break;
        }
        painter = paint(answer, options, painter.camera.with_room_above(lacking));
    }
    painter.finish()
}

fn paint(answer: &Answer, options: &DrawOptions, camera: Camera) -> Painter {
    let mut painter = Painter::new(camera);
    let scenario = &answer.scenario;
    let trace = &answer.trace;
    let player = answer.scene.player;
    let overlays = options.all_overlays(answer);
    let backdrop = if options.backdrop { scenario.backdrop.as_ref() } else { None };
    let has_art = backdrop.is_some_and(Backdrop::shows_its_art);
    if options.simple || options.bare || has_art {
        painter.fill(vec![camera.viewport.frame()], BACKGROUND);
    } else {
        painter.grid();
    }
    if let Some(backdrop) = backdrop {
        painter.backdrop(backdrop);
    }
    if let Some(marking) = &options.marking {
        painter.marking(marking, answer);
        return painter;
    }
    let label_frames = painter.place_labels(answer);
    painter.landmarks(scenario);
    if has_art {
        painter.terrain_lines(&scenario.terrain);
    } else {
        painter.terrain(&scenario.terrain, 100);
    }
    painter.dimmed(options.spots.as_ref().map_or(&[], |found| &found.closed));
    if let Some(zone) = &options.zone {
        painter.zone(zone, options.ledges, has_art);
    }
    for overlay in &overlays {
        let fill = (overlay.fill > 0).then(|| overlay.color.faded(overlay.fill));
        let width = if overlay.dashed { 1.0 } else { 1.5 };
        let stroke = Stroke { color: overlay.color, width, dashed: overlay.dashed };
        painter.shape(&overlay.shape, overlay.player.unwrap_or(player), fill, stroke);
    }
    // The attack's fill goes under the bodies, so that it tints none, and its edge goes over them.
    let shape = &trace.search.shape;
    let edge = Stroke::solid(ATTACK, 2.0);
    if !options.overlays_only {
        // Over a zone, a strong red would turn its green to mud.
        let fill = if options.zone.is_some() { 3 } else { 24 };
        painter.shape(shape, player, Some(ATTACK.faded(fill)), edge);
    }
    if has_art {
        painter.player_mark(player);
    } else {
        painter.monsters(answer, options);
        painter.player(player, &answer.loadout(), camera.scale);
    }
    if !options.overlays_only {
        let over = if options.simple { Stroke::solid(ATTACK.faded(45), 1.0) } else { edge };
        painter.shape(shape, player, None, over);
    }
    painter.boxes(answer, options);
    painter.mesos(answer);

    let mut named = Vec::from_iter(options.hovered);
    if let [Item::Monster(monster)] = options.selected[..] {
        named.push(monster);
    }
    if !options.bare {
        // A number means nothing away from its ruler, so it takes its place before the tags do.
        for &ruler in &scenario.rulers {
            painter.ruler(ruler);
        }
        if let Some(chances) = &options.odds {
            painter.chances(answer, chances);
        } else if options.simple && named.is_empty() && !options.overlays_only {
            painter.group_verdicts(answer, options);
        } else if !options.overlays_only {
            painter.verdict_tags(answer, options, &named);
        }
        if let Some(zone) = &options.zone {
            painter.name_zone(zone, options.ledges);
        }
        painter.kind_names(answer);
        if let Some(spots) = &options.spots {
            painter.spots(spots);
        } else if !options.simple
            && let Some(area) = measured_area(trace, options)
        {
            painter.measure_across(area, player);
            // Ledges say the same in a player's terms.
            if !options.ledges {
                let is_box = !matches!(trace.search.shape, Shape::Cone { .. });
                painter.measure_heights(area, is_box, player);
            }
        }
        for overlay in &overlays {
            painter.name_overlay(overlay, answer);
        }
    }
    if options.step == Step::Terrain && options.to_come < 100 {
        painter.blockers(answer);
        // Over a screenshot, nothing else shows how a floor can be in the way.
        let is_blocked = trace.monsters.iter().any(|one| one.verdict == Verdict::Blocked);
        if !options.simple || has_art && is_blocked {
            painter.check_lines(answer, !options.bare && options.spots.is_none());
        }
    }

    if !options.simple || has_art {
        painter.feet(camera.point(player.origin()));
    }
    painter.beats(&options.beats);
    painter.arrows_and_circles(scenario);
    painter.authors_labels(answer, &label_frames);
    painter.highlight(answer, options);
    if has_art {
        painter.case_lines();
    }
    painter
}

/// The area whose edges get dimension lines.
fn measured_area(trace: &Trace, options: &DrawOptions) -> Option<Rect<Ahead>> {
    match &trace.search.stage {
        _ if options.overlays_only => None,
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
        let player = overlay.player.unwrap_or(answer.scene.player);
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

    fn mesos(&mut self, answer: &Answer) {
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
        let frames = ItemFrames::new(answer, camera);
        let ring = |item: Item| frames.of(item).map(|frame| frame.grown(4.0));
        let hovered = options.hovered.and_then(|monster| ring(Item::Monster(monster)));
        self.outline(hovered.into_iter().collect(), Stroke::solid(WHITE.faded(70), 2.0));
        let mut rings = Vec::new();
        let mut segments = Vec::new();
        let mut handles = Vec::new();
        for &item in &options.selected {
            match item.ends(&answer.scenario) {
                Some(ends) => {
                    if !matches!(item, Item::Circle(_)) {
                        segments.push(ends.map(|end| camera.point(end)).into());
                    }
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
