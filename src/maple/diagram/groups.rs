//! Labels that speak for several monsters at once: a verdict for each run of them, and each kind's name.

use super::DrawOptions;
use super::verdicts::{MOST_TAGS, color_of};
use crate::common::picture::palette::{QUIET, TERRAIN, TEXT};
use crate::common::picture::{Painter, Px, Stroke};
use crate::common::text::{distinct, one_line, shortened};
use crate::maple::Answer;
use crate::maple::geometry::Rect;
use crate::maple::targeting::{Status, Verdict};

/// Map pixels within which two bodies are of one group.
const TOGETHER: i32 = 60;
/// How many kinds of monster are named.
const MOST_NAMES: usize = 12;

struct Group {
    area: Rect,
    status: Status,
    count: usize,
    is_in_doubt: bool,
    is_close_call: bool,
    /// What blocks its first monster, if anything does.
    blocker: Option<usize>,
}

impl Painter {
    pub(super) fn group_verdicts(&mut self, answer: &Answer, options: &DrawOptions) {
        let mut in_view = self.monsters_in_view(answer);
        in_view.sort_by_key(|&monster| answer.scene.world.bodies[monster].feet.x);
        let mut groups = Vec::<Group>::new();
        let mut untagged = Vec::new();
        let is_few = in_view.len() <= 3;
        for monster in in_view {
            let area = answer.scene.world.bodies[monster].bounds();
            let status = options.status(answer, monster).0;
            let is_in_doubt = options.marks_verdicts() && answer.is_in_doubt(monster);
            let is_close_call = options.marks_verdicts() && answer.close_call(monster).is_some();
            let blocker =
                answer.trace.monsters[monster].check_line.and_then(|line| Some(line.stop?.piece));
            let is_with = |group: &&mut Group| {
                (group.status, group.is_in_doubt, group.is_close_call)
                    == (status, is_in_doubt, is_close_call)
                    && group.area.grown(TOGETHER, 0).meets(area)
            };
            let has_room = groups.len() < MOST_TAGS;
            match groups.iter_mut().find(is_with) {
                Some(group) => {
                    group.area = group.area.union(area);
                    group.count += 1;
                }
                None if has_room
                    && (is_few
                        || is_in_doubt
                        || is_close_call
                        || status != Status::Settled(Verdict::Outside)) =>
                {
                    groups.push(Group {
                        area,
                        status,
                        count: 1,
                        is_in_doubt,
                        is_close_call,
                        blocker,
                    })
                }
                None if is_in_doubt => untagged.push(monster),
                None => {}
            }
        }
        self.question_marks(answer, untagged.into_iter());
        for Group { area, status, count, is_in_doubt, is_close_call, blocker } in groups {
            let words = match (status, blocker) {
                _ if is_close_call => "too close to call".into(),
                (Status::Settled(Verdict::Blocked), Some(piece)) => {
                    format!("blocked by the {}", answer.scenario.terrain[piece].noun())
                }
                (Status::Settled(Verdict::Cut), _) => "cut: no slot left".into(),
                (Status::Settled(Verdict::Immune), _) => "not undead".into(),
                (Status::Settled(Verdict::Outside), _) => "not reached".into(),
                (Status::Candidate, _) => "in range".into(),
                (Status::Kept, _) => "with a slot".into(),
                _ => status.keyword().into(),
            };
            let frame = self.camera.frame(area);
            let color = if is_close_call { TEXT } else { color_of(status) };
            let mut anchor = frame.at(0.5, 0.0);
            if count > 1 {
                let corner = |across: f64, up: f64| frame.at(across, 0.0).moved(0.0, -up);
                self.lines(
                    vec![vec![
                        corner(0.0, 2.0),
                        corner(0.0, 7.0),
                        corner(1.0, 7.0),
                        corner(1.0, 2.0),
                    ]],
                    Stroke::solid(color, 1.5),
                );
                anchor.y -= 7.0;
            }
            let count = if count > 1 { format!("{count} ") } else { String::new() };
            let sign = match status {
                Status::Settled(verdict) if verdict != Verdict::Outside && !is_close_call => {
                    Some(verdict.into())
                }
                _ => None,
            };
            self.labels.tag(
                sign,
                &format!("{count}{words}{}", if is_in_doubt { "?" } else { "" }),
                color,
                anchor,
                false,
            );
        }
    }

    /// Each kind is named once, under the one of them that is nearest to the player.
    pub(super) fn kind_names(&mut self, answer: &Answer) {
        let mut in_view = self.monsters_in_view(answer);
        let bodies = &answer.scene.world.bodies;
        in_view.sort_by_key(|&monster| {
            bodies[monster].feet.squared_distance(answer.scene.player.feet)
        });
        in_view.truncate(4 * MOST_NAMES);
        for name in distinct(in_view.iter().map(|&monster| answer.monster_name(monster)))
            .into_iter()
            .take(MOST_NAMES)
        {
            let own = in_view.iter().filter(|&&monster| answer.monster_name(monster) == name);
            let under = |&monster: &usize| {
                self.camera.frame(bodies[monster].bounds()).at(0.5, 1.0).moved(0.0, 13.0)
            };
            let places: Vec<Px> = own.map(under).collect();
            self.labels.plain(&one_line(&shortened(name, 28)), QUIET, &places);
        }
    }

    /// Lights the terrain that blocks anyone.
    pub(super) fn blockers(&mut self, answer: &Answer) {
        let stops = answer.trace.monsters.iter().filter_map(|outcome| outcome.check_line?.stop);
        let pieces = distinct(stops.map(|stop| answer.scenario.terrain[stop.piece]));
        let runs = pieces
            .iter()
            .map(|piece| vec![self.camera.point(piece.from), self.camera.point(piece.to)]);
        self.lines(runs.collect(), Stroke::solid(TERRAIN, 4.0));
    }
}
