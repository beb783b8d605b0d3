//! A diagram that stands alone, with its headline and legend: for exports and preview cards.

use super::{DrawOptions, draw};
use crate::common::picture::palette::{ATTACK, QUIET, SHARED, WHITE};
use crate::common::picture::{Camera, Caption, Picture, Stroke, Swatch, credit};
use crate::common::{Keyword, Verdict};
use crate::maple::targeting::Step;
use crate::maple::{Answer, words};

fn legend(answer: &Answer, options: &DrawOptions) -> Vec<(Swatch, &'static str)> {
    let mut entries = vec![
        (Swatch::Area(ATTACK), "attack"),
        (Swatch::Area(QUIET), "monster's box"),
        (Swatch::Area(SHARED.faded(60)), "shared area"),
    ];
    if answer.trace.search.checks_terrain {
        entries.push((Swatch::Line(Stroke::dashed(WHITE, 1.0)), "check line"));
    }
    let verdicts = [Verdict::Hit, Verdict::Blocked, Verdict::Cut, Verdict::Immune]
        .into_iter()
        .filter(|&verdict| options.odds.is_none() && answer.trace.count(verdict) > 0);
    entries.extend(verdicts.map(|verdict| (Swatch::Sign(verdict), verdict.keyword())));
    entries
}

/// The scene with its headline, and its caption if it is a slide.
pub fn captioned(answer: &Answer, options: &DrawOptions, camera: Camera) -> Caption {
    let scenario = &answer.scenario;
    let mut caption = Caption::under(draw(answer, options, camera));
    let (outcome, cause) = words::headline(answer);
    let headline =
        options.odds.as_ref().map_or(format!("{outcome} {cause}"), |odds| odds.summary.clone());
    if scenario.slides.is_empty() {
        caption.introduce(&scenario.title, &headline, &scenario.note);
    } else {
        let place = format!("{} of {}", scenario.slide() + 1, scenario.slide_count());
        let title = if scenario.title.is_empty() {
            place
        } else {
            format!("{} · {place}", scenario.title)
        };
        caption.introduce(&title, &headline, scenario.caption());
        if scenario.slide() == 0 {
            caption.write(&scenario.note, 13.0, false, QUIET);
        }
    }
    caption
}

/// The scene with its headline, all else that it needs to stand alone, and a credit to the `site`.
pub fn poster(answer: &Answer, options: &DrawOptions, camera: Camera, site: &str) -> Picture {
    let mut caption = captioned(answer, options, camera);
    if !options.simple {
        caption.legend(legend(answer, options));
    }
    if options.odds.is_some() {
        caption.write("Each chance is over every animation and arrival order.", 12.0, false, QUIET);
    }
    let spots = options.spots.as_ref().map(|spots| {
        format!(
            "Yellow marks where to stand: the upper stripe faces right and the lower left. The \
             brightest hits {}.",
            spots.best
        )
    });
    let step = (options.step != Step::Terrain)
        .then(|| format!("The diagram shows the state after {}.", options.step.keyword()));
    for note in step.into_iter().chain(spots).chain(words::footnotes(answer)).chain([credit(site)])
    {
        caption.write(&note, 12.0, false, QUIET);
    }
    caption.finish(0.0)
}
