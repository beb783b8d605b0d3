//! A scene or a whole story as one SVG picture, the same as the site's Share gives.
//!
//! ```
//! use hitlens::picture::{self, Options};
//! use hitlens::{AttackChoice, Monster, Scenario};
//!
//! let scenario = Scenario::new(AttackChoice::basic("spear")).with_monster(Monster::new(6, 90, 0));
//! let mut options = Options::default();
//! options.light = true;
//! assert!(picture::svg(&scenario, &options)?.contains("1 of 1 hit."));
//! # Ok::<(), hitlens::InputError>(())
//! ```

use std::ops::RangeInclusive;

use super::diagram::{Chances, DrawOptions, action_bounds, poster, uncredited_poster, widened};
use super::geometry::Rect;
use super::{Answer, Scenario, words};
use crate::common::link::LOCAL_SITE;
use crate::common::picture::{Camera, MOST_SCALE, Picture, Px, ViewArea, Viewport};
use crate::common::{Result, check_range};

/// The widths that a picture may have, in pixels.
pub const WIDTHS: RangeInclusive<u32> = 320..=2400;
/// Screen pixels of room for labels at each side of the action.
const SIDE_MARGIN: f64 = 28.0;
/// Screen pixels of room above the action, for the tags.
const TOP_MARGIN: f64 = 52.0;
/// Screen pixels of room below the action, for the monsters' names.
const BOTTOM_MARGIN: f64 = 26.0;
/// Screen pixels that full detail adds at the bottom, for its measures.
const MEASURES: f64 = 40.0;

/// How a picture looks. The default is 880 pixels wide, dark, simple and cropped to the action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// In pixels, within [`WIDTHS`]. The height follows from the scene.
    pub width: u32,
    /// Colours for a white page.
    pub light: bool,
    /// Adds check lines, measures and each monster's place in the queue.
    pub full: bool,
    /// Shows the scenario's own `view`, if it has one, and not just the action. The view is widened
    /// if it leaves out something that the author drew, or a monster that the attack reached.
    pub own_view: bool,
    /// One slide of a story, counted from 0, in place of them all.
    pub slide: Option<usize>,
    /// The site's address, for the credit.
    pub site: String,
}

impl Default for Options {
    fn default() -> Self {
        let width = Viewport::POSTER.width as u32;
        Self {
            width,
            light: false,
            full: false,
            own_view: false,
            slide: None,
            site: LOCAL_SITE.into(),
        }
    }
}

/// The picture, with its headline and its credit.
///
/// # Errors
/// If the scenario is wrong, or has no such slide, or the width is out of range.
pub fn svg(scenario: &Scenario, options: &Options) -> Result<String> {
    let (picture, description) = compose(scenario, options, &DrawOptions::default())?;
    Ok(picture.svg(&description))
}

/// The picture as marks, with its description. It also shows what `on_screen` asks for, such as a
/// step or the odds.
#[doc(hidden)]
pub fn compose(
    scenario: &Scenario,
    options: &Options,
    on_screen: &DrawOptions,
) -> Result<(Picture, String)> {
    check_range("width", options.width.into(), (*WIDTHS.start()).into()..=(*WIDTHS.end()).into())?;
    let count = scenario.slide_count();
    check_range(
        "slide",
        options.slide.map_or(1, |slide| (slide as i64).saturating_add(1)),
        1..=count as i64,
    )?;
    let slides = options.slide.map_or(0..count, |slide| slide..slide + 1);
    let answers =
        slides.map(|slide| Answer::new(scenario.at_slide(slide))).collect::<Result<Vec<_>>>()?;
    let camera = match scenario.view {
        Some(view) if options.own_view => view_camera(view, &answers, options),
        _ => {
            let zone = on_screen
                .zone
                .iter()
                .filter_map(|zone| Some(zone.player.rect_on_map(zone.bounds()?)));
            let overlays = on_screen.overlays.iter().filter_map(|one| one.shape.bounds());
            let overlays = overlays.map(|area| answers[0].scene.player.rect_on_map(area));
            let action =
                Rect::around(answers.iter().map(action_bounds).chain(zone).chain(overlays));
            fitted_camera(action.expect("there is at least one slide"), options)
        }
    };
    let mut parts = Vec::new();
    for (index, answer) in answers.iter().enumerate() {
        let mut look = DrawOptions { simple: !options.full, ..on_screen.clone() };
        // The odds, the zone and the places to stand were worked out for the slide that is on screen.
        if answer.scenario.slide() != scenario.slide() {
            let has_odds = look.odds.is_some() && answer.has_quick_odds();
            look.odds = has_odds.then(|| Chances::of(answer).into());
            look.spots = None;
            look.zone = None;
        }
        parts.push(if index + 1 == answers.len() {
            poster(answer, &look, camera, &options.site)
        } else {
            uncredited_poster(answer, &look, camera)
        });
    }
    let mut picture = Picture::stacked(parts);
    if options.light {
        picture.lighten();
    }
    let headlines =
        answers.iter().map(words::headline).map(|(outcome, cause)| format!("{outcome} {cause}"));
    let description = headlines.collect::<Vec<_>>().join(" Then: ");
    Ok((picture, on_screen.headline.clone().unwrap_or(description)))
}

/// A PNG has one pixel for each of the picture's, so that it is as wide as was asked.
fn viewport(options: &Options, height: f64) -> Viewport {
    Viewport { width: options.width.into(), height: height.round(), ratio: 1.0 }
}

/// Shows exactly `view`, unless that would leave out part of a slide that no crop may.
fn view_camera(view: Rect, slides: &[Answer], options: &Options) -> Camera {
    let whole = slides.iter().fold(view, widened);
    if whole != view {
        return fitted_camera(whole, options);
    }
    let shape = f64::from(view.height()) / f64::from(view.width());
    let height = f64::from(options.width) * shape.clamp(0.15, 2.0);
    Camera::new(ViewArea::exactly(view), viewport(options, height))
}

/// Shows `area` with margins for its labels, in a picture that is no taller than that needs.
fn fitted_camera(area: Rect, options: &Options) -> Camera {
    let width = f64::from(options.width);
    let [across, down] = [area.width(), area.height()].map(f64::from);
    let scale = ((width - 2.0 * SIDE_MARGIN) / across).min(0.6 * width / down).min(MOST_SCALE);
    let below = BOTTOM_MARGIN + if options.full { MEASURES } else { 0.0 };
    let left = (width - across * scale) / 2.0;
    let origin =
        Px::new(left - f64::from(area.left) * scale, TOP_MARGIN - f64::from(area.top) * scale);
    Camera { viewport: viewport(options, TOP_MARGIN + down * scale + below), scale, origin }
}
