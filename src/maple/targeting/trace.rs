use serde::Serialize;

use super::decision::Splash;
use super::{Body, CheckLine, Gap, Method, Rules, Search, Shape, Strike, Verdict};
use crate::maple::geometry::{Ahead, Rect, Stance};

/// How a monster meets the attack's shape, in map coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Overlap {
    /// The first of the monster's boxes that meets the shape.
    pub body: Rect,
    /// The attack's box; for a cone, its tallest step over the monster.
    pub attack: Rect,
    /// The smallest box around all the area that the body shares with the shape.
    pub shared: Rect,
}

/// A candidate's place in the queue for slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rank {
    /// Counted from 1.
    pub place: usize,
    /// How many candidates are in this queue.
    pub of: usize,
    /// How many of them get a slot.
    pub slots: usize,
    /// Whether this is the queue for a splash, and not for the shot itself.
    pub splash: bool,
}

/// One monster's verdict and the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// What happened to it.
    pub verdict: Verdict,
    /// Present unless it is outside.
    pub overlap: Option<Overlap>,
    /// Present if it is outside a shape that has any area.
    pub gap: Option<Gap>,
    /// Present if it is a candidate.
    pub rank: Option<Rank>,
    /// Present if it took a slot of an attack that checks terrain.
    pub check_line: Option<CheckLine>,
    /// It is outside, but the shape that the attack did not use would have met it.
    #[serde(skip)]
    pub(crate) in_unused_shape: bool,
    /// The box that `gap` is measured to.
    #[serde(skip)]
    pub(crate) nearest_box: Option<Rect>,
}

/// Everything that one attack decided. The canvas, the table and the words all read this.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The indexes of the monsters hit, in the order that the game takes them.
    pub hits: Vec<usize>,
    /// One outcome for each monster, in scenario order.
    pub monsters: Vec<Outcome>,
    #[serde(skip)]
    pub(crate) rules: Rules,
    #[serde(skip)]
    pub(crate) player: Stance,
    #[serde(skip)]
    pub(crate) method: Method,
    #[serde(skip)]
    pub(crate) first_swing: Option<Rect<Ahead>>,
    #[serde(skip)]
    pub(crate) search: Search,
    #[serde(skip)]
    pub(crate) candidates: Vec<usize>,
    #[serde(skip)]
    pub(crate) splash: Option<Splash>,
}

impl Trace {
    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.monsters.iter().filter(|outcome| outcome.verdict == verdict).count()
    }

    /// The shape that gave this monster its verdict.
    pub(crate) fn shape_for(&self, outcome: &Outcome) -> &Shape {
        match &self.splash {
            Some(splash) if outcome.is_splash() => &splash.shape,
            _ => &self.search.shape,
        }
    }
}

impl Outcome {
    pub(crate) fn is_splash(&self) -> bool {
        self.rank.is_some_and(|rank| rank.splash)
    }
}

impl Strike<'_> {
    pub(crate) fn trace(&self) -> Trace {
        let decision = self.decide();
        let search = &decision.search;
        let bodies = &self.world.bodies;
        let unused = search.unused();
        let mut monsters: Vec<_> =
            bodies.iter().map(|body| self.contact(&search.shape, unused.as_ref(), body)).collect();
        for &monster in &search.immune {
            monsters[monster].verdict = Verdict::Immune;
        }
        let mut rank = |queue: &[usize],
                        shape: &Shape,
                        slots: usize,
                        lines: &[Option<CheckLine>],
                        splash: bool| {
            for (index, &monster) in queue.iter().enumerate() {
                let check_line = lines.get(index).copied().flatten();
                let verdict = match check_line {
                    _ if index >= slots => Verdict::Cut,
                    Some(CheckLine { stop: Some(_), .. }) => Verdict::Blocked,
                    _ => Verdict::Hit,
                };
                let rank = Some(Rank { place: index + 1, of: queue.len(), slots, splash });
                let contact = self.contact(shape, None, &bodies[monster]);
                monsters[monster] = Outcome { verdict, rank, check_line, ..contact };
            }
        };
        rank(&decision.candidates, &search.shape, search.slots, &decision.check_lines, false);
        if let Some(splash) = &decision.splash {
            rank(&splash.candidates, &splash.shape, splash.slots, &[], true);
        }
        Trace {
            hits: decision.hits,
            monsters,
            rules: self.rules,
            player: self.player,
            method: self.attack.method,
            first_swing: self.attack.first_swing(self.rules),
            search: decision.search,
            candidates: decision.candidates,
            splash: decision.splash,
        }
    }

    /// The overlap or the gap, under a verdict of outside that later steps replace.
    fn contact(&self, shape: &Shape, unused: Option<&Shape>, body: &Body) -> Outcome {
        let overlap = self.first_box_in(shape, body).and_then(|area| {
            let attack = shape.part_meeting(area)?;
            let shared = Rect::around(shape.shared(area))?;
            let [body, attack, shared] =
                [area, attack, shared].map(|area| self.player.rect_on_map(area));
            Some(Overlap { body, attack, shared })
        });
        let missed = if overlap.is_none() { &body.boxes[..] } else { &[] };
        let gaps = missed
            .iter()
            .filter_map(|&area| Some((shape.gap(self.player.rect_ahead(area))?, area)));
        let (gap, nearest_box) = gaps.min_by_key(|(gap, _)| gap.size()).unzip();
        let in_unused_shape = overlap.is_none()
            && unused.is_some_and(|unused| self.first_box_in(unused, body).is_some());
        Outcome {
            verdict: Verdict::Outside,
            overlap,
            gap,
            rank: None,
            check_line: None,
            in_unused_shape,
            nearest_box,
        }
    }
}
