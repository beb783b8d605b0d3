//! The monsters, and what the trace says of each.

use std::collections::HashSet;

use super::{Chances, DrawOptions, Silhouette};
use crate::common::picture::palette::{
    BACKGROUND, MONSTER, QUIET, SHARED, TERRAIN, TEXT, WHITE, verdict_color,
};
use crate::common::picture::{Color, Labels, Mark, Painter, Px, PxRect, Sign, Stroke, text_width};
use crate::common::text::ordinal;
use crate::maple::targeting::{CheckLine, Status, Step, Verdict};
use crate::maple::{Answer, Scenario};

/// Past this many monsters in view, silhouettes are noise, and slow to draw.
pub(super) const MOST_FACES: usize = 60;
/// Past this many, tags would hide the scene. Those with a slot come first.
pub(super) const MOST_TAGS: usize = 32;
/// Screen pixels between tags that leave room for the verdict's word.
const ROOMY: f64 = 96.0;

pub(super) fn color_of(status: Status) -> Color {
    match status {
        Status::Candidate | Status::Kept => TEXT,
        Status::Settled(verdict) => verdict_color(verdict),
    }
}

impl Painter {
    pub(super) fn monsters_in_view(&self, answer: &Answer) -> Vec<usize> {
        let bodies = &answer.scene.world.bodies;
        (0..bodies.len()).filter(|&monster| self.sees(bodies[monster].bounds())).collect()
    }

    /// The silhouettes. Each is drawn over the back of the one that it faces, so that every face
    /// shows.
    pub(super) fn monsters(&mut self, answer: &Answer, options: &DrawOptions) {
        let mut in_view = self.monsters_in_view(answer);
        let Scenario { monsters, imported, .. } = &answer.scenario;
        if in_view.len() > MOST_FACES {
            return;
        }
        in_view.sort_by_key(|&one| -monsters[one].x * monsters[one].facing.sign());
        for monster in in_view {
            let placed = &monsters[monster];
            let frame = self.camera.frame(answer.scene.world.bodies[monster].boxes[0]);
            let shape = Silhouette::of_monster(placed.kind(imported), placed.imported);
            self.monster(shape, frame, placed.facing, options.status(answer, monster).0);
            self.labels.avoided.push(frame);
        }
    }

    /// The monsters' true boxes, and what they share with the attack.
    pub(super) fn boxes(&mut self, answer: &Answer, options: &DrawOptions) {
        let trace = &answer.trace;
        let in_view = self.monsters_in_view(answer);
        let mut outlines = Vec::<((Status, bool), Vec<PxRect>)>::new();
        let mut shared = Vec::new();
        for &monster in &in_view {
            let outcome = &trace.monsters[monster];
            let status = options.status(answer, monster).0;
            let is_shown = !options.simple
                && status != Status::Settled(Verdict::Outside)
                && shared.len() < 40 * MOST_TAGS;
            if is_shown && let Some(overlap) = outcome.overlap {
                let shape = if options.step == Step::Terrain {
                    trace.shape_for(outcome)
                } else {
                    &trace.search.shape
                };
                let parts = shape.shared(trace.player.rect_ahead(overlap.body));
                shared.extend(
                    self.frames(parts.into_iter().map(|part| trace.player.rect_on_map(part))),
                );
            }
            let look = (status, answer.scenario.monsters[monster].assumed);
            let boxes = &answer.scene.world.bodies[monster].boxes;
            let frames = self.frames(boxes.iter().copied());
            match outlines.iter_mut().find(|(own, _)| *own == look) {
                Some((_, alike)) => alike.extend(frames),
                None => outlines.push((look, frames)),
            }
        }
        self.fill(shared, SHARED.faded(22));
        let has_bodies = in_view.len() <= MOST_FACES;
        let opacity = match in_view.len() {
            _ if !has_bodies => 100,
            ..=3 => 80,
            _ if options.simple => 28,
            _ => 55,
        };
        for ((status, dashed), frames) in outlines {
            if !has_bodies && status == Status::Settled(Verdict::Hit) {
                self.fill(frames.clone(), MONSTER.faded(60));
            }
            self.outline(
                frames,
                Stroke { color: color_of(status).faded(opacity), width: 1.0, dashed },
            );
        }
    }

    pub(super) fn check_lines(&mut self, answer: &Answer, labelled: bool) {
        let lines: Vec<_> =
            answer.trace.monsters.iter().filter_map(|outcome| outcome.check_line).collect();
        let camera = self.camera;
        let reached = |line: &CheckLine| camera.point(line.stop.map_or(line.to, |stop| stop.at));
        let opacity = if lines.len() > 2 { 55 } else { 90 };
        let runs = lines.iter().map(|line| vec![camera.point(line.from), reached(line)]).collect();
        self.lines(runs, Stroke::dashed(WHITE.faded(opacity), 1.0));
        let runs = lines.iter().map(|line| vec![reached(line), camera.point(line.to)]).collect();
        self.lines(runs, Stroke::dashed(WHITE.faded(22), 1.0));
        // Marks that pile up read as a blot, so those that nearly coincide share one.
        let mut points: Vec<Px> = Vec::new();
        for point in lines.iter().filter(|line| line.stop.is_some()).map(reached) {
            if points.iter().all(|other| other.distance(point) > 13.0) {
                points.push(point);
            }
        }
        for point in points {
            // At the feet it is larger, to show around their cross.
            let is_at_feet = point.distance(camera.point(answer.trace.player.origin())) < 6.0;
            self.dot(point, if is_at_feet { 11.0 } else { 7.0 }, TERRAIN);
            self.marks.push(Sign::Cross.mark(point, BACKGROUND, 1.0));
        }
        for line in &lines {
            self.dot(camera.point(line.to), 2.0, WHITE.faded(80));
        }
        if labelled
            && let Some(line) = lines.first()
            && camera.point(line.from).distance(camera.point(line.to)) > 60.0
        {
            let text = "check line: a test, not the arrow";
            let start = camera.point(line.from);
            let ahead = f64::from(answer.trace.player.facing.sign());
            let beside = start.moved((Labels::width(text) / 2.0 + 12.0) * ahead, 0.0);
            let feet = camera.point(answer.trace.player.feet).y - start.y;
            let places =
                [feet + 18.0, feet + 62.0, feet + 80.0].map(|down| beside.moved(0.0, down));
            self.labels.plain(text, QUIET, &places);
        }
    }

    /// A small mark on each disputed monster that is past the limit on tags. Marks that would pile
    /// up share one.
    pub(super) fn question_marks(
        &mut self,
        answer: &Answer,
        monsters: impl Iterator<Item = usize>,
    ) {
        const SIZE: f64 = 11.0;
        let mut taken = HashSet::new();
        for monster in monsters {
            let centre = self.camera.frame(answer.scene.world.bodies[monster].bounds()).centre();
            if taken
                .insert([centre.x, centre.y].map(|pixels| (pixels / (2.0 * SIZE)).floor() as i32))
            {
                self.dot(centre, 0.6 * SIZE, QUIET);
                self.marks.push(Mark::Text {
                    at: centre.moved(-text_width("?", SIZE) / 2.0, 0.36 * SIZE),
                    text: "?".into(),
                    size: SIZE,
                    bold: true,
                    color: BACKGROUND,
                    room: SIZE,
                });
            }
        }
    }

    /// The chance over each monster that has one.
    pub(super) fn chances(&mut self, answer: &Answer, Chances { marks, .. }: &Chances) {
        let mut in_view = self.monsters_in_view(answer);
        let is_few = in_view.len() <= 3;
        in_view.retain(|&monster| {
            marks.get(monster).is_some_and(|mark| is_few || mark.is_reached || mark.is_disputed)
        });
        let untagged = in_view.split_off(in_view.len().min(MOST_TAGS));
        self.question_marks(answer, untagged.into_iter().filter(|&one| marks[one].is_disputed));
        for monster in in_view {
            let at = self.camera.frame(answer.scene.world.bodies[monster].bounds()).at(0.5, 0.0);
            let color = if marks[monster].is_possible { MONSTER } else { QUIET };
            self.labels.tag(None, &marks[monster].text, color, at, false);
        }
    }

    /// A sign, a rank and, where there is room, a word over each monster. `named` ones say who they
    /// are.
    pub(super) fn verdict_tags(&mut self, answer: &Answer, options: &DrawOptions, named: &[usize]) {
        let is_close_call =
            |monster| options.marks_verdicts() && answer.close_call(monster).is_some();
        let is_disputed = |monster| {
            options.marks_verdicts() && answer.is_in_doubt(monster) || is_close_call(monster)
        };
        let in_view = self.monsters_in_view(answer);
        let anchor = |monster: usize| {
            self.camera.frame(answer.scene.world.bodies[monster].bounds()).at(0.5, 0.0)
        };
        let tag = |&monster| (options.status(answer, monster), monster, anchor(monster));
        let mut tags: Vec<_> = in_view.iter().map(tag).collect();
        tags.retain(|((status, _), monster, _)| {
            *status != Status::Settled(Verdict::Outside)
                || in_view.len() <= 3
                || is_disputed(*monster)
                || named.contains(monster)
        });
        tags.sort_by_key(|((_, place), ..)| place.unwrap_or(usize::MAX));
        let mut untagged = tags.split_off(tags.len().min(MOST_TAGS));
        tags.extend(untagged.extract_if(.., |(_, monster, _)| named.contains(monster)));
        let untagged = untagged.into_iter().map(|(_, monster, _)| monster);
        self.question_marks(answer, untagged.filter(|&monster| is_disputed(monster)));
        for &((status, place), monster, at) in &tags {
            let roomy = tags.iter().all(|&(_, other, there)| {
                other == monster || (there.x - at.x).abs() > ROOMY || (there.y - at.y).abs() > 24.0
            });
            let verdict = if let Status::Settled(verdict) = status { Some(verdict) } else { None };
            let narrow = !roomy && tags.len() > 3;
            let disputed = if is_disputed(monster) { "?" } else { "" };
            if is_close_call(monster) && !narrow {
                self.labels.tag(None, "too close to call", TEXT, at, false);
                continue;
            }
            let text = match (place, narrow) {
                _ if answer.trace.monsters.len() == 1 => format!("{}{disputed}", status.keyword()),
                // An ordinal, so that it is not taken for the monster's own number.
                (Some(place), true) => ordinal(place) + disputed,
                (Some(place), false) => {
                    format!("{}, {}{disputed}", ordinal(place), status.keyword())
                }
                (None, true) if verdict.is_none() => "in".into(),
                (None, true) => disputed.into(),
                (None, false) => format!("{}{disputed}", status.keyword()),
            };
            let verdict = verdict.filter(|&verdict| verdict != Verdict::Outside);
            self.labels.tag(verdict.map(Sign::from), &text, color_of(status), at, narrow);
        }
        for &(_, monster, at) in tags.iter().filter(|(_, monster, _)| named.contains(monster)) {
            let places = [-36.0, -57.0, -78.0, 12.0].map(|up| at.moved(0.0, up));
            self.labels.plain(&answer.monster_title(monster), TEXT, &places);
        }
    }
}
