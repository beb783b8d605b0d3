//! A whole map that stands alone, with its pins explained.

use super::diagram::{draw_map, heat_scale, residents, whole_map};
use super::picture::Options;
use crate::common::picture::palette::{HEAT, KINDS, MONSTER, QUIET, TEXT};
use crate::common::picture::{Camera, Caption, Picture, Stroke, Swatch, Viewport, credit};
use crate::maple::patrol::{Place, Strip};
use crate::maple::targeting::Rules;
use crate::maple::{Scenario, words};

/// The least and the most that the map itself is tall, as shares of the picture's width.
const HEIGHTS: (f64, f64) = (0.35, 1.5);

/// The player stands where the scenario has them. In full detail, it also says what is assumed.
pub fn map_picture(
    scenario: &Scenario,
    strips: &[Strip],
    pins: &[Place],
    headline: &str,
    options: &Options,
) -> Picture {
    let view = whole_map(scenario);
    let (area, width) = (view.rect(), f64::from(options.width));
    let shape = (f64::from(area.height()) / f64::from(area.width())).clamp(HEIGHTS.0, HEIGHTS.1);
    let viewport = Viewport { width, height: (width * shape).round(), ratio: 1.0 };
    let camera = Camera::new(view, viewport);
    let mut caption = Caption::under(draw_map(scenario, strips, pins, scenario.player, camera));
    caption.write(headline, 19.0, true, TEXT);
    for line in words::maps::pin_lines(pins) {
        caption.write(&line, 14.0, false, TEXT);
    }
    let (most, residents) = (format!("up to {}", heat_scale(strips)), residents(scenario));
    let mut legend = vec![
        (Swatch::Line(Stroke::solid(HEAT[0], 5.0)), "few hits"),
        (Swatch::Line(Stroke::solid(HEAT[HEAT.len() - 1], 7.0)), most.as_str()),
        (Swatch::Line(Stroke::dashed(MONSTER, 2.0)), "safe"),
    ];
    for resident in &residents {
        let colour = resident.colour.map_or(QUIET, |index| KINDS[index]);
        legend.push((Swatch::Area(colour), &resident.label));
    }
    caption.legend(legend);
    if scenario.rules != Rules::RELEASE {
        caption.write(&format!("Under {}.", words::rules_name(scenario.rules)), 12.0, false, QUIET);
    }
    if options.full {
        caption.write(words::PATROL_MODEL, 12.0, false, QUIET);
    }
    caption.write(&credit(&options.site), 12.0, false, QUIET);
    let mut picture = caption.finish(0.0);
    if options.light {
        picture.lighten();
    }
    picture
}
