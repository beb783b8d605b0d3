//! Exact odds over animations and arrival orders.
//!
//! Neither the search nor a check line depends on arrival, which only settles ties in the engine's
//! priority. So every chance is that of a place in a shuffled tie, and has a closed form.

use crate::common::Verdict;
use crate::maple::doubts::Alternative;
use crate::maple::targeting::{Chance, Odds, Rules, Search, Strike, Switch};

use crate::maple::Answer;

impl Answer {
    /// The odds for the scenario's attack, under its rules.
    pub fn odds(&self) -> Odds {
        self.own_odds().clone()
    }

    pub(crate) fn own_odds(&self) -> &Odds {
        self.odds.get_or_init(|| self.odds_under(self.trace.rules))
    }

    /// The odds under each alternative to the scenario's rules that can change them, with the
    /// sources' own rules first.
    pub(crate) fn other_odds(&self) -> impl Iterator<Item = (&Alternative, &Odds)> {
        let all = &self.doubts().attacks[0].alternatives;
        let published = all.iter().filter(|other| other.is_published());
        published.chain(all.iter().filter(|other| !other.is_published())).filter_map(|other| {
            let odds = other.odds.get_or_init(|| {
                let can_differ = other.switch != Some(Switch::TooClose) || self.may_swing();
                can_differ.then(|| self.odds_under(other.rules))
            });
            Some((other, odds.as_ref()?))
        })
    }

    /// Whether a monster is close enough for any animation to turn the skill into a swing.
    fn may_swing(&self) -> bool {
        let rules = self.trace.rules.with(Switch::TooClose, true);
        self.loadout()
            .variants_under(rules)
            .iter()
            .any(|(_, attack)| Strike { attack, rules, ..self.scene.strike() }.search().has_swung())
    }

    /// Whether a page has time for the odds, which test every candidate against all the terrain.
    pub(crate) fn has_quick_odds(&self) -> bool {
        /// The largest real map needs a sixteenth of this.
        const MOST_TESTS: usize = 3_000_000;
        let reached = |other: &Alternative| {
            other.verdicts.iter().filter(|&&verdict| verdict != Verdict::Outside).count()
        };
        let others = self.doubts().attacks[0].alternatives.iter().map(reached);
        let candidates = others.fold(self.trace.candidates.len(), usize::max);
        !self.scene.attack.checks_terrain || candidates * self.scenario.terrain.len() <= MOST_TESTS
    }

    fn odds_under(&self, rules: Rules) -> Odds {
        let loadout = self.loadout();
        let variants = loadout.variants_under(rules);
        let animations = variants.len();
        let mut monsters = vec![Chance::default(); self.scenario.monsters.len()];
        for (_, attack) in &variants {
            for (total, one) in monsters.iter_mut().zip(over_orders(Strike {
                attack,
                rules,
                ..self.scene.strike()
            })) {
                total.chance += one.chance;
                total.slot_chance += one.slot_chance;
                total.reached_by += one.reached_by;
            }
        }
        for total in &mut monsters {
            total.chance = (total.chance / animations as f64).clamp(0.0, 1.0);
            total.slot_chance = (total.slot_chance / animations as f64).clamp(0.0, 1.0);
        }
        let expected_hits = monsters.iter().fold(0.0, |sum, monster| sum + monster.chance);
        Odds { expected_hits, monsters, animations }
    }
}

pub(crate) fn over_orders(strike: Strike) -> Vec<Chance> {
    let search = strike.search();
    let group = strike.player_group(&search);
    let queue = strike.by_priority(search.order, &search.inside);
    let ties: Vec<&[usize]> = queue
        .chunk_by(|&a, &b| strike.priority(search.order, a) == strike.priority(search.order, b))
        .collect();
    let mut chances = vec![Chance::default(); strike.world.bodies.len()];
    for (monster, kept) in slot_chances(strike, &search, &ties) {
        let clear = kept > 0.0
            && strike.check_line(&search, monster, group).is_none_or(|line| line.stop.is_none());
        chances[monster].reached_by = 1;
        chances[monster].add(kept, clear);
        let Some(splash) = clear.then(|| strike.splash_from(&search, monster)).flatten() else {
            continue;
        };
        let is_rival = |other: &usize| ties[0].binary_search(other).is_ok();
        let rivals = splash.candidates.iter().filter(|other| is_rival(other)).count();
        let (for_rival, for_other) =
            splash_chances(ties[0].len(), rivals, splash.candidates.len() - rivals, splash.slots);
        for other in splash.candidates {
            chances[other].reached_by = 1;
            chances[other].add(kept * if is_rival(&other) { for_rival } else { for_other }, true);
        }
    }
    chances
}

impl Chance {
    fn add(&mut self, slot_chance: f64, clear: bool) {
        self.slot_chance += slot_chance;
        self.chance += if clear { slot_chance } else { 0.0 };
    }
}

fn share(slots: usize, among: usize) -> f64 {
    if among == 0 { 0.0 } else { slots.min(among) as f64 / among as f64 }
}

/// Each candidate's chance of surviving the cut.
fn slot_chances(strike: Strike, search: &Search, ties: &[&[usize]]) -> Vec<(usize, f64)> {
    let jumps = |monster: usize| strike.may_jump_queue(search.order, monster);
    let jumpers_tie = ties.iter().position(|tie| tie.iter().any(|&monster| jumps(monster)));
    let mut chances = Vec::new();
    let mut ahead = 0;
    for (index, tie) in ties.iter().enumerate() {
        let slots = search.slots.saturating_sub(ahead);
        let (for_jumper, for_other) = match jumpers_tie {
            // The jumper comes from a later tie, and takes a slot first.
            Some(jumpers) if index < jumpers => (0.0, share(slots.saturating_sub(1), tie.len())),
            Some(this) if index == this => {
                with_jumper(slots, tie.iter().filter(|&&monster| jumps(monster)).count(), tie.len())
            }
            _ => (share(slots, tie.len()), share(slots, tie.len())),
        };
        let chance = |monster| if jumps(monster) { for_jumper } else { for_other };
        chances.extend(tie.iter().map(|&monster| (monster, chance(monster))));
        ahead += tie.len();
    }
    chances
}

/// In a tie of `size` with `slots` left, the first jumper changes who is kept only if no jumper had
/// a slot anyway. It then takes the last slot.
fn with_jumper(slots: usize, jumpers: usize, size: usize) -> (f64, f64) {
    let others = size - jumpers;
    let none_kept: f64 = (0..slots.min(size))
        .map(|place| share(others.saturating_sub(place), size - place))
        .product();
    let lost = if slots == 0 { 0.0 } else { none_kept * share(1, others) };
    (share(slots, size) + none_kept / jumpers as f64, (share(slots, size) - lost).max(0.0))
}

/// The chances of a splash slot for a `rival`, which tied for the shot and so arrived after its
/// target, and for any other.
fn splash_chances(tie: usize, rivals: usize, others: usize, slots: usize) -> (f64, f64) {
    let (mut for_rival, mut for_other) = (0.0, 0.0);
    // Sum over how many of the others arrived before the shot's target.
    let mut at_least = 1.0;
    for early in 0..=others.min(slots) {
        let late = others - early;
        let exactly = if early == slots { at_least } else { at_least * share(tie, tie + late) };
        let after = share(slots - early, rivals + late);
        for_rival += exactly * after;
        for_other += exactly * (share(early, others) + share(late, others) * after);
        at_least -= exactly;
    }
    (for_rival, for_other)
}
