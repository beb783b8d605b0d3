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

use super::diagram::{DrawOptions, action_bounds, captioned, poster};
use super::geometry::Rect;
use super::{Answer, Scenario, words};
use crate::common::link::LOCAL_SITE;
use crate::common::picture::palette::QUIET;
use crate::common::picture::{Camera, Picture, Px, ViewArea, Viewport};
use crate::common::{Result, check_range};

/// The widths that a picture may have, in pixels.
pub const WIDTHS: RangeInclusive<u32> = 320..=2400;
/// Screen pixels of room around the action for its labels: at each side, above, and below.
const MARGINS: (f64, f64, f64) = (28.0, 52.0, 26.0);
/// Full detail has its measures below that.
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
    /// Shows the scenario's own `view`, if it has one, and not just the action.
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
    let (picture, description) = drawn(scenario, options, &DrawOptions::default())?;
    Ok(picture.svg(&description))
}

/// The picture as marks, with its description. A single slide also shows what `more` asks for.
#[doc(hidden)]
pub fn drawn(
    scenario: &Scenario,
    options: &Options,
    more: &DrawOptions,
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
    let more = if answers.len() == 1 { more.clone() } else { DrawOptions::default() };
    let look = DrawOptions { simple: !options.full, ..more };
    let camera = match scenario.view {
        Some(view) if options.own_view => {
            let width = f64::from(options.width);
            let shape = f64::from(view.height()) / f64::from(view.width());
            Camera::new(
                ViewArea::exactly(view),
                Viewport::fixed(width, (width * shape.clamp(0.15, 2.0)).round()),
            )
        }
        _ => tight_camera(&answers, options),
    };
    let last = answers.len() - 1;
    let part = |(index, answer): (usize, &Answer)| {
        if index == last {
            return poster(answer, &look, camera, &options.site);
        }
        let mut caption = captioned(answer, &look, camera);
        for note in words::footnotes(answer) {
            caption.write(&note, 12.0, false, QUIET);
        }
        caption.finish(0.0)
    };
    let mut picture = Picture::stacked(answers.iter().enumerate().map(part).collect());
    if options.light {
        picture.lighten();
    }
    let headlines =
        answers.iter().map(words::headline).map(|(outcome, cause)| format!("{outcome} {cause}"));
    Ok((picture, headlines.collect::<Vec<_>>().join(" Then: ")))
}

/// One view of all the slides' action, in a picture that is no taller than that needs.
fn tight_camera(answers: &[Answer], options: &Options) -> Camera {
    let area =
        Rect::around(answers.iter().map(action_bounds)).expect("there is at least one slide");
    let width = f64::from(options.width);
    let (side, above, below) = MARGINS;
    let [across, down] = [area.width(), area.height()].map(f64::from);
    let scale = ((width - 2.0 * side) / across).min(0.6 * width / down);
    let height = (down * scale + above + below + if options.full { MEASURES } else { 0.0 }).round();
    let left = (width - across * scale) / 2.0;
    let origin = Px::new(left - f64::from(area.left) * scale, above - f64::from(area.top) * scale);
    Camera { viewport: Viewport::fixed(width, height), scale, origin }
}
