//! Step 2: the order of the candidates.

use super::{Method, Rules, Strike};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Arrival,
    Nearest,
    /// Nearest, and then the first whose feet are not behind the player moves to the head.
    NearestAheadFirst,
}

impl Order {
    pub(crate) fn of_swing(rules: Rules) -> Self {
        if rules.swing_takes_nearest { Self::Nearest } else { Self::Arrival }
    }

    pub(crate) fn of(method: Method, rules: Rules) -> Self {
        match method {
            Method::Swing { .. }
            | Method::BasicShot { .. }
            | Method::ExtendedSwing { .. }
            | Method::OwnBox { spell: true, .. } => Self::of_swing(rules),
            Method::OwnBox { .. } | Method::Strip { .. } | Method::Drops { .. } => Self::Arrival,
            Method::Cone { .. } | Method::ConeThenSplash { .. } => Self::Nearest,
            Method::SwingThenBox { .. } => Self::NearestAheadFirst,
        }
    }
}

impl Strike<'_> {
    /// Lower goes first. Arrival settles ties, and nothing else.
    pub(crate) fn priority(&self, order: Order, monster: usize) -> i64 {
        if order == Order::Arrival {
            0
        } else {
            self.player.origin().squared_distance(self.world.bodies[monster].feet)
        }
    }

    pub(crate) fn may_jump_queue(&self, order: Order, monster: usize) -> bool {
        order == Order::NearestAheadFirst
            && self.player.point_ahead(self.world.bodies[monster].feet).x >= 0
    }

    /// `monsters` must be in arrival order.
    pub(crate) fn by_priority(&self, order: Order, monsters: &[usize]) -> Vec<usize> {
        let mut queue = monsters.to_vec();
        if order != Order::Arrival {
            queue.sort_by_cached_key(|&monster| self.priority(order, monster));
        }
        queue
    }

    pub(crate) fn in_order(&self, order: Order, monsters: &[usize]) -> Vec<usize> {
        let mut queue = self.by_priority(order, monsters);
        if let Some(place) = queue.iter().position(|&monster| self.may_jump_queue(order, monster)) {
            queue[..=place].rotate_right(1);
        }
        queue
    }
}
