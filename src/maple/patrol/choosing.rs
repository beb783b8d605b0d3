//! From the first sample to a few distinct places.
//!
//! The best of many noisy samples is mostly a lucky one. So the first sample only says which hills
//! to look at, a second picks from them, and the figures that are shown come from a third.

use std::ptr;

use super::floors::bounds;
use super::ground::{MARGIN, worst_nearby};
use super::hill::{Hill, SECOND_SAMPLE};
use super::meter::Meter;
use super::outlook::{AROUND, worst_of};
use super::place::{SAME_PLACE, WORTH_THE_WALK};
use super::profile::Profile;
use super::segment::Walkway;
use super::{Patrols, Place, Survey};
use crate::common::Result;
use crate::common::text::distinct;
use crate::maple::geometry::{Rect, Stance};

const LISTED: usize = 3;
/// Hills that get a second sample for one list.
const MOST_MEASURED: usize = 12;
/// The share of a place's hits that is nearly as good.
const NEARLY_AS_GOOD: f64 = 0.87;
/// A stretch has this share of the hits at its top. It is less, because that top was also lucky.
const STRETCH: f64 = 0.8;
/// A place stays where it is if its worst pixel has this share of the usual hits there.
const EVEN: f64 = 0.92;
/// Of places this close to the best, the one nearest the middle forgives the most error.
const AS_GOOD: f64 = 0.98;
/// Two stretches of a segment are separate places if the hits fall to this share between them.
const VALLEY: f64 = 0.6;

/// A stretch of so many pixels is picked as if it had this share more hits.
const WIDE: usize = 800;
const WIDTH_BONUS: f64 = 0.05;

/// A hill, and how much is known of it so far.
#[derive(Clone)]
struct Candidate<'a> {
    hill: Hill<'a>,
    stage: Stage,
    /// Per attack, by the latest sample.
    hits: f64,
    /// The best place and the ends of its stretch, as indexes into the walkway's places.
    at: usize,
    first: usize,
    last: usize,
}

#[derive(Clone)]
enum Stage {
    Rough,
    Measured,
    /// Its best place was moved away from a bad pixel.
    Moved,
    /// Every pixel around its best place has been tried. This holds the index of the worst.
    Checked(usize),
    Listed(Box<Place>),
}

impl<'a> Candidate<'a> {
    fn new(hill: Hill<'a>) -> Self {
        let at = hill.profile.samples[hill.top];
        Self { hill, stage: Stage::Rough, hits: hill.rough_hits(), at, first: at, last: at }
    }

    fn walkway(&self) -> &'a Walkway<'a> {
        self.hill.profile.segment.walkway
    }

    /// Its hits, and a little more for being wide, so that a whole floor wins over a spot like it.
    fn merit(&self) -> f64 {
        let width = if matches!(self.stage, Stage::Rough) {
            self.hill.width()
        } else {
            self.last - self.first
        };
        self.hits * (1.0 + WIDTH_BONUS * width.min(WIDE) as f64 / WIDE as f64)
    }

    fn area(&self) -> Rect {
        bounds(&self.walkway().places[self.first..=self.last])
    }

    /// Whether a player would take it for the same place as a better one.
    fn repeats(&self, better: &Self, better_area: Rect) -> bool {
        let (profile, feet) = (self.hill.profile, self.walkway().places[self.at]);
        if ptr::eq(profile, better.hill.profile) {
            if better.mirrors_its_floor() {
                return true;
            }
            let between = self.at.min(better.at)..=self.at.max(better.at);
            let mut samples =
                (0..profile.samples.len()).filter(|&one| between.contains(&profile.samples[one]));
            if samples.all(|sample| profile.most_hits(sample) > VALLEY * self.hits) {
                return true;
            }
        }
        better_area.grown(SAME_PLACE.0, SAME_PLACE.1).contains(feet)
            || better_area.grown(MARGIN as i32, MARGIN as i32).touches(self.area())
    }

    /// Whether its stretch is one side of a floor whose other side mirrors it.
    fn mirrors_its_floor(&self) -> bool {
        let Hill { profile, side, .. } = self.hill;
        let (width, count) = (self.walkway().places.len(), profile.samples.len());
        // From the end of the floor that is behind the player.
        let (near, far) = if side == 0 {
            (width - self.last, width - self.first)
        } else {
            (self.first, self.last)
        };
        let own =
            (0..count).filter(|&one| (self.first..=self.last).contains(&profile.samples[one]));
        let here: f64 = own.clone().map(|one| profile.hits(side, one)).sum();
        let there: f64 = own.map(|one| profile.hits(1 - side, count - 1 - one)).sum();
        let valleys = (0..count).filter(|&one| profile.most_hits(one) < VALLEY * self.hits).count();
        profile.segment.range.len() == width
            && 20 * valleys <= count
            && 5 * near <= width
            && 5 * far >= 2 * width
            && there >= NEARLY_AS_GOOD * here
    }

    fn place(&self) -> Option<Place> {
        if let Stage::Listed(place) = &self.stage { Some(*place.clone()) } else { None }
    }
}

/// Whether a place is pointless, with a safer one so close by that hits nearly as many. The one that
/// has the `most` hits gives way only to its equal.
fn outdoes(safer: &Place, place: &Place, most: f64) -> bool {
    let share = if place.expected_hits < most { NEARLY_AS_GOOD } else { AS_GOOD };
    safer.threats.len() < place.threats.len()
        && safer.expected_hits >= share * place.expected_hits
        && bounds(&[safer.at]).grown(SAME_PLACE.0, SAME_PLACE.1).contains(place.at)
}

fn candidates<'a>(
    profiles: &'a [Profile<'a>],
    is_wanted: impl Fn(Option<u32>) -> bool,
) -> Vec<Candidate<'a>> {
    let wanted = profiles.iter().filter(|profile| is_wanted(profile.segment.threats));
    wanted.flat_map(Hill::all).map(Candidate::new).collect()
}

impl Patrols {
    /// The places of a survey, which have no directions yet.
    pub(super) fn choose(&self, profiles: &[Profile], meter: &Meter) -> Result<Survey> {
        let mut sniping = Vec::new();
        let mut fewest = None;
        for count in 0..=3 {
            sniping =
                self.pick(candidates(profiles, |own| own == Some(count)), WORTH_THE_WALK, meter)?;
            if !sniping.is_empty() {
                fewest = Some(count);
                break;
            }
        }
        let others = candidates(profiles, |own| own.is_none() || own != fewest);
        let best = self.pick([others, sniping.clone()].concat(), 0.0, meter)?;
        let places = |picked: &[Candidate]| {
            let mut places: Vec<_> = picked.iter().filter_map(Candidate::place).collect();
            places.sort_by(|a, b| b.expected_hits.total_cmp(&a.expected_hits));
            places
        };
        let (best, mut sniping) = (places(&best), places(&sniping));
        // Floors can lie on top of each other, so that different segments overlap.
        sniping.retain(|own| best.iter().all(|other| other == own || !other.overlaps(own)));
        // The last sample can put a sniping spot ahead of a place that the second preferred.
        let listed = best.len();
        let mut best = distinct(best.into_iter().chain(sniping.clone()));
        best.sort_by(|a, b| b.expected_hits.total_cmp(&a.expected_hits));
        let most = best.first().map_or(0.0, |place| place.expected_hits);
        best.retain(|place| !sniping.iter().any(|safer| outdoes(safer, place, most)));
        best.truncate(listed);
        Ok(Survey { best, sniping })
    }

    /// Always looks closer at whichever candidate leads, until a few have led all the way. The
    /// first needs `least` hits, and the others must be worth the walk.
    fn pick<'a>(
        &self,
        mut pool: Vec<Candidate<'a>>,
        least: f64,
        meter: &Meter,
    ) -> Result<Vec<Candidate<'a>>> {
        let mut picked = Vec::<(Candidate, Rect)>::new();
        let mut measured = 0;
        pool.sort_by(|a, b| a.merit().total_cmp(&b.merit()));
        while picked.len() < LISTED
            && let Some(mut leader) = pool.pop()
        {
            let least = if picked.is_empty() { least } else { WORTH_THE_WALK };
            // The first two samples are too rough to hold to the limit itself.
            let is_poor = leader.hits <= 0.7 * least;
            if is_poor || picked.iter().any(|(better, area)| leader.repeats(better, *area)) {
                continue;
            }
            match &leader.stage {
                Stage::Rough if measured == MOST_MEASURED => continue,
                Stage::Rough => {
                    measured += 1;
                    self.find_stretch(&mut leader, meter)?;
                }
                Stage::Measured | Stage::Moved => self.check_pixels(&mut leader, meter)?,
                &Stage::Checked(worst) => {
                    let place = self.place_of(&leader, worst, meter)?;
                    leader.hits = if place.expected_hits < least { 0.0 } else { leader.hits };
                    leader.stage = Stage::Listed(place.into());
                }
                Stage::Listed(place) => {
                    if place.expected_hits > 0.0 && place.expected_hits >= least {
                        let area = leader.area();
                        picked.push((leader, area));
                    }
                    continue;
                }
            }
            pool.insert(pool.partition_point(|other| other.merit() <= leader.merit()), leader);
        }
        Ok(picked.into_iter().map(|(candidate, _)| candidate).collect())
    }

    fn find_stretch(&self, candidate: &mut Candidate, meter: &Meter) -> Result<()> {
        let tried = self.measure(&candidate.hill, meter)?;
        let top = (0..tried.len()).max_by(|&a, &b| tried[a].1.total_cmp(&tried[b].1)).unwrap_or(0);
        let most = tried[top].1;
        let is_good = |one: &&(usize, f64)| one.1 >= STRETCH * most;
        let first = top - tried[..top].iter().rev().take_while(is_good).count();
        let last = top + tried[top + 1..].iter().take_while(is_good).count();
        (candidate.first, candidate.last) = (tried[first].0, tried[last].0);
        let middle = candidate.first.midpoint(candidate.last);
        let equals = tried[first..=last].iter().filter(|one| one.1 >= AS_GOOD * most);
        (candidate.at, candidate.hits) =
            *equals.min_by_key(|one| one.0.abs_diff(middle)).unwrap_or(&tried[top]);
        candidate.stage = Stage::Measured;
        Ok(())
    }

    /// Tries every pixel around the best place, since terrain can stop an attack from one of them
    /// and not from the next. If one is bad, the place moves once to get clear of it.
    fn check_pixels(&self, candidate: &mut Candidate, meter: &Meter) -> Result<()> {
        let (walkway, facing) = (candidate.walkway(), candidate.hill.facing());
        let hits = self.compare(walkway.span(candidate.at), facing, AROUND.pixels, meter)?;
        let worst = worst_of(&hits);
        let usual = hits[MARGIN].max(hits.iter().sum::<f64>() / hits.len() as f64);
        let is_bad = hits[worst] < STRETCH * usual;
        if hits[worst] >= EVEN * usual || matches!(candidate.stage, Stage::Moved) {
            if is_bad {
                candidate.hits = candidate.hits.min(hits[worst]);
            }
            candidate.stage = Stage::Checked(candidate.at - MARGIN + worst);
            return Ok(());
        }
        let stops = candidate.hill.profile.segment.stops();
        let first = candidate.at.saturating_sub(2 * MARGIN).max(stops.start);
        let last = (candidate.at + 2 * MARGIN).min(stops.end - 1);
        let around = &walkway.places[first - MARGIN..=last + MARGIN];
        let counted_on =
            worst_nearby(&self.compare(around, facing, AROUND.pixels, meter)?, f64::min);
        let hits_at = |index: usize| counted_on[index + MARGIN - first];
        let best =
            (first..=last).max_by(|&a, &b| hits_at(a).total_cmp(&hits_at(b))).unwrap_or(first);
        let is_good = |&index: &usize| hits_at(index) >= NEARLY_AS_GOOD * hits_at(best);
        if is_bad {
            candidate.first = (first..=best).rev().take_while(is_good).last().unwrap_or(best);
            candidate.last = (best..=last).take_while(is_good).last().unwrap_or(best);
            candidate.hits = candidate.hits.min(hits_at(best));
        }
        candidate.at = best;
        (candidate.first, candidate.last) = (candidate.first.min(best), candidate.last.max(best));
        candidate.stage = Stage::Moved;
        Ok(())
    }

    fn place_of(&self, candidate: &Candidate, worst: usize, meter: &Meter) -> Result<Place> {
        let (walkway, facing) = (candidate.walkway(), candidate.hill.facing());
        let span = walkway.span(candidate.at);
        let outlook = self.look(Stance::at(walkway.places[worst], facing), span, AROUND, meter)?;
        let ends = [span[0], span[span.len() - 1]];
        let turned = self.compare(&ends, facing.turned(), SECOND_SAMPLE, meter)?;
        let either_way = turned[worst_of(&turned)] >= NEARLY_AS_GOOD * outlook.expected_hits;
        Ok(Place {
            from: walkway.places[candidate.first],
            to: walkway.places[candidate.last],
            either_way,
            inwards: candidate.mirrors_its_floor(),
            needs: walkway.access.needs(),
            ..Place::new(Stance::at(walkway.places[candidate.at], facing), outlook)
        })
    }
}
