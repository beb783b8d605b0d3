//! Which ledges an attack reaches, against a monster that has no other near it.

use super::probe::{COARSEST, Probe};
use crate::maple::Answer;
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Rect};
use crate::maple::targeting::{Attack, Rules};

/// How often an attack hits, as it draws one animation or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Often {
    Sometimes,
    Always,
}

/// The best that an attack does at one height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hitting {
    pub often: Often,
    /// The least distance at which it does that.
    pub from: i32,
}

/// The ways of hitting a monster on one ledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ledge {
    /// Pixels above the player's floor. One below it is negative.
    pub height: i32,
    pub standing: Option<Hitting>,
    /// It is nothing unless a jump does better than standing.
    pub jumping: Option<Hitting>,
    /// The swing that a shot becomes at arm's length. The other two leave it out.
    pub close_swing: Option<Hitting>,
}

/// What an attack does against a lone monster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledges {
    /// The farthest that it is hit in front, on the player's own floor.
    pub ahead: Option<i32>,
    /// The first ledge up, whether or not it is reached.
    pub(crate) above: Ledge,
    /// Those that are reached besides, first upwards and then downwards.
    pub(crate) others: Vec<Ledge>,
    pub(crate) can_jump: bool,
}

impl Ledge {
    /// The height and how often each way works, without the distances.
    fn ways(&self) -> (i32, [Option<Often>; 2]) {
        (self.height, [self.standing, self.jumping].map(|way| Some(way?.often)))
    }
}

impl Ledges {
    /// Whether both reach the same ledges in the same ways, from whatever distance.
    pub(crate) fn agree_with(&self, other: &Self) -> bool {
        self.above.ways() == other.above.ways()
            && self.others.iter().map(Ledge::ways).eq(other.others.iter().map(Ledge::ways))
    }
}

impl Answer {
    /// The ledges for the first monster of an attack's own small scene, with no second monster to
    /// open a larger box or to splash from.
    #[doc(hidden)]
    pub fn ledges(&self) -> Ledges {
        self.ledges_under(self.scene.rules)
    }

    pub(crate) fn ledges_under(&self, rules: Rules) -> Ledges {
        let mut probe = Probe::facing_the_player(self, 0).alone_under(rules);
        probe.player.jump = 0;
        let jumps = self.jumps_to_try(&probe);
        let attacks = self.animations(rules);
        let area = Rect::around(attacks.iter().filter_map(|attack| probe.touchable(attack)));
        let bounds = probe.feet_within(area.unwrap_or(Rect::new(0, 0, 0, 0)));
        let distances = Vec::from_iter(bounds.left..bounds.right);
        let mut rows = Rows { probe, attacks, distances };

        let step = player_figures().ledge();
        let peak = jumps.first().map_or(0, |&jump| jump as i32);
        let upwards = (2..=(peak - bounds.top) / step).map(|number| number * step);
        let downwards = (1..=bounds.bottom / step).map(|number| -number * step);
        let others = upwards.chain(downwards).map(|height| rows.ledge(height, &jumps));
        let others = others.filter(|one| one.standing.or(one.jumping).is_some()).collect();
        let above = rows.ledge(step, &jumps);
        Ledges { ahead: rows.farthest(), above, others, can_jump: !jumps.is_empty() }
    }
}

/// Tries a monster along one height at a time, under each animation.
struct Rows {
    probe: Probe,
    attacks: Vec<Attack>,
    /// All at which it might be hit, from the least.
    distances: Vec<i32>,
}

impl Rows {
    fn ledge(&mut self, height: i32, jumps: &[u32]) -> Ledge {
        let standing = self.hitting(height, 0, false);
        let mut jumping = None;
        for &jump in jumps {
            let best = jumping.or(standing).map(|best: Hitting| best.often);
            if best == Some(Often::Always) {
                break;
            }
            let found = self.hitting(height, jump, false);
            if found.is_some_and(|found| Some(found.often) != best) {
                jumping = found;
            }
        }
        Ledge { height, standing, jumping, close_swing: self.hitting(height, 0, true) }
    }

    fn hitting(&mut self, height: i32, jump: u32, by_close_swing: bool) -> Option<Hitting> {
        let Self { probe, attacks, distances } = self;
        probe.player.jump = jump;
        let step = probe.thinnest().clamp(1, COARSEST) as usize;
        let mut often_at = |x: i32| {
            let hits = attacks.iter().filter(|attack| {
                let decision = probe.decide(attack, Point::new(x, -height));
                decision.hits.contains(&0) && decision.search.has_swung() == by_close_swing
            });
            match hits.count() {
                0 => None,
                hits if hits == attacks.len() => Some(Often::Always),
                _ => Some(Often::Sometimes),
            }
        };
        let tried: Vec<_> = distances.iter().step_by(step).map(|&x| (x, often_at(x))).collect();
        [Often::Always, Often::Sometimes].into_iter().find_map(|often| {
            let &(mut from, _) = tried.iter().find(|(_, found)| *found == Some(often))?;
            while often_at(from - 1) == Some(often) {
                from -= 1;
            }
            Some(Hitting { often, from })
        })
    }

    fn farthest(&mut self) -> Option<i32> {
        let Self { probe, attacks, distances } = self;
        probe.player.jump = 0;
        let mut in_front = distances.iter().copied().rev().take_while(|&x| x >= 0);
        in_front.find(|&x| attacks.iter().any(|attack| probe.is_hit(attack, Point::new(x, 0))))
    }
}
