//! The four steps in order. Searches that run the engine many times stop here, without the evidence
//! of a trace.

use super::{CheckLine, Search, Shape, Strike, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Splash {
    /// The monster that the shot hit.
    pub origin: usize,
    pub shape: Shape,
    /// In arrival order, without the origin.
    pub candidates: Vec<usize>,
    pub slots: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub search: Search,
    pub candidates: Vec<usize>,
    /// One for each candidate that got a slot.
    pub check_lines: Vec<Option<CheckLine>>,
    pub splash: Option<Splash>,
    pub hits: Vec<usize>,
}

impl Strike<'_> {
    pub(crate) fn decide(&self) -> Decision {
        let search = self.search();
        let candidates = self.in_order(search.order, &search.inside);
        let kept = &candidates[..candidates.len().min(search.slots)];
        let group = self.player_group(&search);
        let check_lines: Vec<_> =
            kept.iter().map(|&monster| self.check_line(&search, monster, group)).collect();
        let lines = kept.iter().zip(&check_lines);
        let clear = lines.filter(|(_, line)| line.is_none_or(|line| line.stop.is_none()));
        let mut hits: Vec<usize> = clear.map(|(&monster, _)| monster).collect();
        let splash = hits.first().and_then(|&origin| self.splash_from(&search, origin));
        if let Some(splash) = &splash {
            hits.extend(splash.candidates.iter().take(splash.slots));
        }
        Decision { search, candidates, check_lines, splash, hits }
    }

    /// Each monster's verdict, without the evidence.
    pub(crate) fn verdicts(&self) -> Vec<Verdict> {
        let Decision { search, candidates, check_lines, splash, hits } = self.decide();
        let mut verdicts = vec![Verdict::Outside; self.world.bodies.len()];
        let splashed = splash.map_or(Vec::new(), |splash| splash.candidates);
        // Each step overrides those before it.
        for (monsters, verdict) in [
            (&search.immune[..], Verdict::Immune),
            (&candidates, Verdict::Cut),
            (&candidates[..check_lines.len()], Verdict::Blocked),
            (&splashed, Verdict::Cut),
            (&hits, Verdict::Hit),
        ] {
            monsters.iter().for_each(|&monster| verdicts[monster] = verdict);
        }
        verdicts
    }

    /// The splash that follows a hit on `origin`, if the attack has one.
    pub(crate) fn splash_from(&self, search: &Search, origin: usize) -> Option<Splash> {
        if search.has_swung() {
            return None;
        }
        let splash = self.attack.method.splash()?;
        let feet = self.player.point_ahead(self.world.bodies[origin].feet);
        let shape = Shape::Box(splash.moved(feet.x, feet.y));
        let mut candidates = self.meeting(&shape);
        candidates.retain(|&monster| monster != origin);
        Some(Splash { origin, shape, candidates, slots: self.attack.slots() - 1 })
    }
}
