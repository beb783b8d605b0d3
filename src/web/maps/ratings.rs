//! Rating the maps in the worker: first all by their floors, and then those with terrain by that.

use std::collections::HashMap;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::exports::ExportIntake;
use super::terrain::{self, Terrain};
use crate::interaction::settings::Settings;
use crate::jobs::{Job, Reply};
use crate::maple::catalog::HuntingMap;
use crate::maple::import::kept::listed_under;
use crate::maple::scenario::AttackChoice;
use crate::maple::training::{RankedMap, Rating, ranked};
use crate::web::ui::Viewer;
use crate::web::ui::kept::Listing;
use crate::web::ui::worker::Background;

/// How many maps get a large card. The order changes only after so many searches, and not with each.
pub const LEADERS: usize = 5;

/// All that the ratings depend on.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub settings: Settings,
    pub level: u32,
    pub attack: AttackChoice,
}

/// Each map's rating, by id.
type ById = HashMap<u32, Rating>;

struct Known {
    question: Question,
    /// Or else why there are none.
    estimates: Result<ById, String>,
    searches: ById,
}

#[derive(Clone, Copy)]
pub struct Ratings {
    question: Memo<Option<Question>>,
    known: RwSignal<Option<Known>>,
    /// The ids of the maps whose terrain needs no request to another site.
    pub at_hand: Memo<Vec<u32>>,
    /// How many of those are still to be searched.
    pub unsearched: RwSignal<usize>,
    hosted: StoredValue<Vec<u32>>,
    intake: ExportIntake,
    worker: Background,
    /// The question whose estimates the worker is making.
    estimating: StoredValue<Option<Question>>,
    /// Counts the runs, so that one can tell that it has been replaced.
    run: StoredValue<u32>,
}

impl Ratings {
    pub fn follow(
        question: Memo<Option<Question>>,
        hosted: Vec<u32>,
        listing: Listing,
        intake: ExportIntake,
    ) -> Self {
        let hosted = StoredValue::new(hosted);
        let at_hand = Memo::new(move |_| {
            let (rows, unkept) = (listing.rows.read(), intake.unkept.read());
            let keys = rows.iter().map(|(key, _)| key).chain(unkept.iter().map(|one| &one.key));
            let kept = keys.filter_map(|key| Some(listed_under(key)?.id));
            kept.chain(hosted.get_value()).collect::<Vec<_>>()
        });
        let (known, unsearched, worker, estimating, run) = Default::default();
        let ratings =
            Self { question, known, at_hand, unsearched, hosted, intake, worker, estimating, run };
        // A map that is brought again may have other terrain than the one that was searched.
        let forget = move |keys: &Vec<String>, _: Option<&_>, _| {
            if let Some(known) = ratings.known.write().as_mut() {
                for map in keys.iter().filter_map(|key| listed_under(key)) {
                    known.searches.remove(&map.id);
                }
            }
            ratings.restart();
        };
        Effect::watch(move || intake.changed.get(), forget, false);
        Effect::watch(
            move || (question.track(), at_hand.track()),
            move |_, _, _| ratings.restart(),
            true,
        );
        // Someone who has a class is about to give their level, if they have not yet.
        Effect::new(move || {
            if Viewer::get().settings.read().character.job.is_some() {
                ratings.worker.prepare();
            }
        });
        ratings
    }

    /// Every map that suits the level, best first, or else why not. Nothing until they are rated.
    pub fn ranked(self, damage: Option<u32>) -> Option<Result<Vec<RankedMap>, String>> {
        let (known, at_hand) = (self.known.read(), self.at_hand.read());
        let known = known
            .as_ref()
            .filter(|known| Some(&known.question) == self.question.read().as_ref())?;
        let best_known = |(id, estimate): (&u32, _)| {
            let map = HuntingMap::with_id(*id)?;
            let search = if at_hand.contains(id) { known.searches.get(id) } else { None };
            Some((map, search.filter(|search| search.holds_for(map)).unwrap_or(estimate)))
        };
        let estimates = known.estimates.as_ref().map_err(Clone::clone);
        Some(estimates.map(|estimates| ranked(estimates.iter().filter_map(best_known), damage)))
    }

    fn restart(self) {
        let Some(question) = self.question.get_untracked() else {
            self.begin();
            return;
        };
        if untrack(|| self.ranked(None)).is_some() {
            spawn_local(async move { _ = self.search(question).await });
        } else if self.estimating.read_value().as_ref() != Some(&question) {
            self.estimating.set_value(Some(question.clone()));
            spawn_local(async move { _ = self.estimate(question).await });
        }
    }

    /// Gives the number of a new run, which replaces any other.
    fn begin(self) -> u32 {
        self.worker.cancel();
        self.unsearched.set(0);
        self.run.update_value(|run| *run += 1);
        self.run.get_value()
    }

    /// Nothing if it is replaced.
    async fn estimate(self, question: Question) -> Option<()> {
        let Question { level, attack, settings } = question.clone();
        self.begin();
        let job = Job::EstimateMaps { level, attack, rules: settings.rules };
        let reply = self.worker.run(&job, None, |_| {}).await;
        self.estimating.write_value().take_if(|own| *own == question);
        let estimates = match reply? {
            Reply::Estimates(estimates) => Ok(estimates.into_iter().collect()),
            Reply::Failed(problem) => Err(problem),
            _ => return None,
        };
        self.known.set(Some(Known {
            question: question.clone(),
            estimates,
            searches: ById::new(),
        }));
        self.search(question).await
    }

    /// Searches the maps that are at hand, the most promising first. Nothing if it is replaced.
    async fn search(self, question: Question) -> Option<()> {
        let run = self.begin();
        let mut waiting = untrack(|| self.ranked(None))?.ok()?;
        let searched =
            Vec::from_iter(self.known.read_untracked().as_ref()?.searches.keys().copied());
        waiting.retain(|map| {
            !searched.contains(&map.id) && self.at_hand.read_untracked().contains(&map.id)
        });
        for (index, some) in waiting.chunks(LEADERS).enumerate() {
            self.unsearched.set(waiting.len() - index * LEADERS);
            let mut found = Vec::new();
            for map in some.iter().filter_map(|map| HuntingMap::with_id(map.id)) {
                let is_hosted = self.hosted.read_value().contains(&map.id);
                let terrain = terrain::of_listed(map, is_hosted, self.intake).await;
                if self.run.get_value() != run {
                    return None;
                }
                // A map that cannot be searched keeps its estimate, and its own page says why.
                let Terrain::Ready(terrain, _) = terrain else { continue };
                let job = Job::RateMap(question.settings.on_map(&terrain, &question.attack).into());
                if let Reply::Rating(rating) = self.worker.run(&job, None, |_| {}).await? {
                    found.push((map.id, rating));
                }
            }
            self.known.write().as_mut()?.searches.extend(found);
        }
        self.unsearched.set(0);
        Some(())
    }
}
