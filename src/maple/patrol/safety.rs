//! What threatens a length of floor.

use std::collections::{HashMap, HashSet};

use super::Patrols;
use super::floors::bounds;
use super::meter::Meter;
use super::threat::{Danger, Threat, Threats, Zone, zones};
use super::walker::{Walker, carried};
use crate::common::text::one_line;
use crate::common::{Result, check_limit};
use crate::maple::geometry::{Point, Rect};

/// Zones of all the monsters together. A real one has about a dozen.
const MOST_ZONES: usize = 400_000;
/// Pixels of floor that share one look at which monsters are near.
const BATCH: usize = 64;

/// One threat of one monster that does not roam.
#[derive(Debug)]
pub(super) struct Hazard {
    monster: usize,
    threat: Threat,
    zones: Vec<Zone>,
    /// No place outside this is threatened.
    range: Rect,
}

impl Hazard {
    fn threatens(&self, walker: &Walker, feet: Point, meter: &Meter) -> Result<bool> {
        meter.spend(self.zones.len() as u64)?;
        let Rect { left, top, right, bottom, .. } = walker.track;
        for zone in &self.zones {
            let area = zone.bounds;
            let is_beside = left + area.left <= feet.x && feet.x <= right + area.right;
            if !is_beside || feet.y < top + area.top || feet.y > bottom + area.bottom {
                continue;
            }
            let places = walker.places_within(feet.x - area.right..feet.x - area.left + 1);
            // On level ground, one of the two ends settles it.
            let ends = [places.first(), places.last()];
            let holds = |at: &Point| zone.holds(feet.x - at.x, feet.y - at.y);
            if ends.into_iter().flatten().any(holds) {
                return Ok(true);
            }
            if top < bottom {
                meter.spend(places.len() as u64 / 2)?;
                if places.iter().any(holds) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Patrols {
    fn hazards(&self) -> Result<&[Hazard]> {
        self.hazards.get_or_init(|| self.find_hazards()).as_deref().map_err(Clone::clone)
    }

    fn find_hazards(&self) -> Result<Vec<Hazard>> {
        let (mut hazards, mut count) = (Vec::new(), 0);
        let mut known = HashMap::new();
        for (monster, walker) in self.existing().filter(|(_, walker)| !walker.roams) {
            let own = &self.scenario.monsters[monster];
            let all = known
                .entry((own.id, own.imported, &walker.boxes))
                .or_insert_with(|| zones(own.kind(&self.scenario.imported), &walker.boxes));
            for (threat, zones) in all.iter().cloned() {
                count += zones.len();
                check_limit("the monsters", count, MOST_ZONES, "boxes in all their frames")?;
                if let Some(area) = Rect::around(zones.iter().map(|zone| zone.bounds)) {
                    hazards.push(Hazard {
                        monster,
                        threat,
                        zones,
                        range: carried(area, walker.track),
                    });
                }
            }
        }
        Ok(hazards)
    }

    /// The threats to each of these neighbouring places, leaving out occasional monsters.
    pub(super) fn threats_along(&self, places: &[Point], meter: &Meter) -> Result<Vec<Threats>> {
        let has_flyer = self.existing().any(|(_, walker)| walker.roams && !walker.occasional);
        let everywhere =
            if has_flyer { Threats::default().with(Threat::Flyer) } else { Threats::default() };
        let mut threats = vec![everywhere; places.len()];
        let (hazards, area) = (self.hazards()?, bounds(places));
        meter.spend((self.walkers.len() + hazards.len()) as u64)?;
        let is_near = |hazard: &&Hazard| {
            hazard.range.touches(area) && !self.walkers[hazard.monster].occasional
        };
        let near: Vec<_> = hazards.iter().filter(is_near).collect();
        for (places, threats) in places.chunks(BATCH).zip(threats.chunks_mut(BATCH)) {
            meter.spend(near.len() as u64)?;
            let area = bounds(places);
            // What is known to threaten the whole batch need not be looked for again.
            let mut all_over = Threats::default();
            for hazard in near.iter().filter(|hazard| hazard.range.touches(area)) {
                if all_over.has(hazard.threat) {
                    continue;
                }
                let mut is_all_over = true;
                for (&feet, threats) in places.iter().zip(&mut *threats) {
                    if threats.has(hazard.threat)
                        || hazard.threatens(&self.walkers[hazard.monster], feet, meter)?
                    {
                        *threats = threats.with(hazard.threat);
                    } else {
                        is_all_over = false;
                    }
                }
                if is_all_over {
                    all_over = all_over.with(hazard.threat);
                }
            }
        }
        Ok(threats)
    }

    /// Whatever threatens any of these neighbouring places, by threat and then in the scene's order.
    pub(super) fn dangers(&self, places: &[Point], meter: &Meter) -> Result<Vec<Danger>> {
        let flyers = self.existing().filter(|(_, walker)| walker.roams);
        let mut found: Vec<_> = flyers.map(|(monster, _)| (Threat::Flyer, monster)).collect();
        let area = bounds(places);
        for hazard in self.hazards()?.iter().filter(|hazard| hazard.range.touches(area)) {
            for &feet in places {
                if hazard.threatens(&self.walkers[hazard.monster], feet, meter)? {
                    found.push((hazard.threat, hazard.monster));
                    break;
                }
            }
        }
        found.sort_unstable();
        let danger = |(threat, index): (Threat, usize)| {
            let monster = &self.scenario.monsters[index];
            let name = one_line(monster.name(&self.scenario.imported));
            Danger { threat, monster: name, occasional: monster.occasional }
        };
        let mut seen = HashSet::new();
        Ok(found.into_iter().map(danger).filter(|danger| seen.insert(danger.clone())).collect())
    }
}
