//! A diagram that stands alone, with its headline and legend: for exports and preview cards.

use super::DrawOptions;
use super::scene::draw_uncrowded;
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
fn captioned(answer: &Answer, options: &DrawOptions, camera: Camera) -> Caption {
    let scenario = &answer.scenario;
    let mut caption = Caption::under(draw_uncrowded(answer, options, camera));
    let (outcome, cause) = words::headline(answer);
    let doubt = if words::disputes(answer).is_empty() { "" } else { " (Unconfirmed)" };
    let headline = match (&options.headline, &options.odds) {
        (Some(headline), _) => headline.clone(),
        (None, Some(odds)) => odds.summary.clone(),
        (None, None) => format!("{outcome} {cause}{doubt}"),
    };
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

/// The scene with its headline, its legend and its small print.
fn explained(answer: &Answer, options: &DrawOptions, camera: Camera) -> Caption {
    let mut caption = captioned(answer, options, camera);
    if !options.simple && !options.overlays_only {
        caption.legend(legend(answer, options));
    }
    let mut small_print = Vec::new();
    if options.odds.is_some() {
        small_print.push("Each chance is over every animation and arrival order.".into());
    }
    if options.step != Step::Terrain {
        small_print.push(format!("The diagram shows the state after {}.", options.step.keyword()));
    }
    if let Some(most) = options.spots.as_ref().and_then(|found| found.most_hits()) {
        small_print.push(format!(
            "Yellow marks where to stand: the upper stripe faces right and the lower left. The \
             brightest hits {most}."
        ));
    }
    if options.zone.is_some() {
        small_print.push("Green is where the monster's feet can be for it to be hit.".into());
    }
    if !options.overlays_only {
        small_print.extend(words::footnotes(answer, options.marks_verdicts()));
    }
    for line in small_print {
        caption.write(&line, 12.0, false, QUIET);
    }
    caption
}

/// The scene with all that it needs to stand alone, and a credit to the `site`.
pub fn poster(answer: &Answer, options: &DrawOptions, camera: Camera, site: &str) -> Picture {
    let mut caption = explained(answer, options, camera);
    caption.write(&credit(site), 12.0, false, QUIET);
    caption.finish(0.0)
}

/// A [`poster`] for a slide that has another below it, which carries the credit.
pub fn uncredited_poster(answer: &Answer, options: &DrawOptions, camera: Camera) -> Picture {
    explained(answer, options, camera).finish(0.0)
}
