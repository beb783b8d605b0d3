//! Searching a map for each attack in turn, in the worker.

use std::sync::Arc;

use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::jobs::{Job, Reply};
use crate::maple::Scenario;
use crate::maple::patrol::{Strip, Survey};
use crate::web::ui::worker::Background;

/// What is known so far for one attack.
#[derive(Clone, Default, PartialEq)]
pub struct SurveySoFar {
    pub strips: Arc<Vec<Strip>>,
    /// Nothing until the search has ended.
    pub survey: Option<Result<Arc<Survey>, String>>,
}

impl SurveySoFar {
    pub fn found(&self) -> Option<Arc<Survey>> {
        self.survey.clone()?.ok()
    }

    /// The hits per attack at the best place, once the search has ended. A refused one has none.
    pub fn best_hits(&self) -> Option<f64> {
        let best = self.survey.as_ref()?.as_ref().ok().and_then(|survey| survey.best.first());
        Some(best.map_or(0.0, |place| place.expected_hits))
    }
}

/// Gives the surveys for each scenario. The one at index `first` is searched first.
pub fn search_all(
    scenarios: Memo<Vec<Scenario>>,
    first: Memo<usize>,
    is_stopped: RwSignal<bool>,
    worker: Background,
) -> Memo<Vec<SurveySoFar>> {
    // Each is kept with its scenario, so that none is ever shown beside another.
    let known = RwSignal::new(Vec::<(Scenario, SurveySoFar)>::new());
    let surveys = Memo::new(move |_| {
        let of = |scenario| {
            known.read().iter().find(|(own, _)| own == scenario).map(|(_, found)| found.clone())
        };
        scenarios.read().iter().map(|scenario| of(scenario).unwrap_or_default()).collect::<Vec<_>>()
    });
    let next = Memo::new(move |_| {
        if is_stopped.get() {
            return None;
        }
        let surveys = surveys.read();
        let is_wanted = |&index: &usize| surveys.get(index).is_some_and(|one| one.survey.is_none());
        let index = [first.get()].into_iter().chain(0..surveys.len()).find(is_wanted)?;
        Some(scenarios.read()[index].clone())
    });
    Effect::new(move || {
        worker.cancel();
        let Some(scenario) = next.get() else { return };
        let mut search = Box::pin(async move {
            let mut found = SurveySoFar::default();
            let mut take = |reply| {
                match reply {
                    Reply::Colouring(strips) => found.strips = strips.into(),
                    Reply::Survey(survey) => found.survey = Some(Ok(survey.into())),
                    Reply::Failed(problem) => found.survey = Some(Err(problem)),
                    _ => {}
                }
                known.try_update(|known| {
                    known.retain(|(own, _)| {
                        *own != scenario && scenarios.read_untracked().contains(own)
                    });
                    known.push((scenario.clone(), found.clone()));
                });
            };
            let job = Job::SurveyMap(scenario.clone().into());
            if let Some(last) = worker.run(&job, None, &mut take).await {
                take(last);
            }
        });
        // Polled at once, so that the worker has the job while the page draws the map.
        if untrack(|| search.as_mut().now_or_never()).is_none() {
            spawn_local(search);
        }
    });
    on_cleanup(move || worker.cancel());
    surveys
}
