//! Several captioned slides in one scenario.
//!
//! The slide that is shown keeps its parts in the scenario's own fields, so that nothing else needs
//! to know of slides. Once a scenario has been read, each of the others has every part here, and the
//! shown one has none. The fields of [`Slide`] are the parts, and all else is shared.
//!
//! Terrain can be large, so a slide holds its own only while that differs from the shown slide's.

use serde::{Deserialize, Serialize};

use super::spawns::Thinning;
use super::{AttackChoice, Label, Monster, Ruler, Scenario};
use crate::common::file::is_default;
use crate::common::{
    InputError, Result, check_each, check_length, check_limit, check_range, limits,
};
use crate::maple::geometry::{Point, Stance};
use crate::maple::targeting::{Piece, Rules};

/// A part that a file leaves out is as the scenario has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Slide {
    #[serde(skip_serializing_if = "is_default")]
    pub caption: String,
    #[serde(skip_serializing_if = "is_default")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "is_default")]
    player: Option<Stance>,
    #[serde(skip_serializing_if = "is_default")]
    attack: Option<AttackChoice>,
    #[serde(skip_serializing_if = "is_default")]
    monsters: Option<Vec<Monster>>,
    /// It goes with `monsters`, so a slide that has its own of those never takes the scenario's.
    #[serde(skip_serializing_if = "is_default")]
    thinning: Option<Thinning>,
    #[serde(skip_serializing_if = "is_default")]
    drops: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "is_default")]
    labels: Option<Vec<Label>>,
    #[serde(skip_serializing_if = "is_default")]
    rulers: Option<Vec<Ruler>>,
    #[serde(skip_serializing_if = "is_default")]
    arrows: Option<Vec<Ruler>>,
    #[serde(skip_serializing_if = "is_default")]
    circles: Option<Vec<Ruler>>,
    #[serde(skip_serializing_if = "is_default")]
    terrain: Option<Vec<Piece>>,
}

/// Does something with each part of a slide and the scenario's field for that part.
macro_rules! each_part {
    ($step:ident, $slide:expr, $scenario:expr) => {
        each_part!($step, $slide, $scenario, rules player attack monsters drops labels rulers arrows circles)
    };
    ($step:ident, $slide:expr, $scenario:expr, $($part:ident)*) => {
        $($step(&mut $slide.$part, &mut $scenario.$part);)*
    };
}

fn fill_in<T: Clone>(part: &mut Option<T>, shown: &mut T) {
    part.get_or_insert_with(|| shown.clone());
}

fn bring_out<T>(part: &mut Option<T>, shown: &mut T) {
    if let Some(own) = part.take() {
        *shown = own;
    }
}

fn leave_out<T: PartialEq>(part: &mut Option<T>, shown: &mut T) {
    part.take_if(|own| own == shown);
}

impl Slide {
    /// Copies the parts that it leaves out from the scenario.
    fn fill_in(&mut self, scenario: &mut Scenario) {
        if self.monsters.is_none() {
            self.thinning.clone_from(&scenario.thinning);
        }
        each_part!(fill_in, self, scenario);
    }

    /// Moves its parts to the scenario.
    fn bring_out(&mut self, scenario: &mut Scenario) {
        scenario.thinning = self.thinning.take();
        each_part!(bring_out, self, scenario);
    }

    /// Drops the parts that only repeat the scenario's.
    fn leave_out(&mut self, scenario: &mut Scenario) {
        let monsters = if self.thinning == scenario.thinning { None } else { self.monsters.take() };
        each_part!(leave_out, self, scenario);
        self.monsters = self.monsters.take().or(monsters);
        if self.monsters.is_none() {
            self.thinning = None;
        }
    }

    /// Those in the scene, and then those left out.
    fn all_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().flatten().chain(self.thinning.iter().flat_map(Thinning::monsters))
    }
}

impl Scenario {
    /// 1 if it is no story.
    pub fn slide_count(&self) -> usize {
        self.slides.len().max(1)
    }

    /// Which slide the scenario's own fields hold, counted from 0.
    pub fn slide(&self) -> usize {
        self.slide
    }

    /// The caption of that slide, which is empty if there is none.
    pub fn caption(&self) -> &str {
        self.slides.get(self.slide).map_or("", |slide| &slide.caption)
    }

    /// This story with another slide shown. Past the last slide, it stays as it is.
    #[must_use]
    pub fn at_slide(&self, index: usize) -> Self {
        let mut scenario = self.clone();
        if index < self.slides.len() {
            let mut slides = std::mem::take(&mut scenario.slides);
            for slide in &mut slides {
                slide.fill_in(&mut scenario);
            }
            slides[index].bring_out(&mut scenario);
            let terrain = slides[index].terrain.take();
            (scenario.slides, scenario.slide) = (slides, index);
            scenario.terrain = terrain.unwrap_or(scenario.terrain);
            scenario.keep_terrain_of_other_slides(&self.terrain);
        }
        scenario
    }

    /// Leaves every other slide with the terrain that it had while the scenario's was `before`.
    pub(crate) fn keep_terrain_of_other_slides(&mut self, before: &[Piece]) {
        let has_changed = self.terrain != before;
        for (index, slide) in self.slides.iter_mut().enumerate() {
            if has_changed && index != self.slide {
                slide.terrain.get_or_insert_with(|| before.to_vec());
            }
            leave_out(&mut slide.terrain, &mut self.terrain);
        }
    }

    /// Adds a copy of the slide that is shown, after it, and shows the copy.
    #[must_use]
    pub fn with_slide(mut self, caption: impl Into<String>) -> Self {
        self.slides.resize_with(self.slide_count(), Slide::default);
        let next = self.slide_count().min(self.slide + 1);
        self.slides.insert(next, Slide { caption: caption.into(), ..Slide::default() });
        self.at_slide(next)
    }

    /// Takes out the slide that is shown. One slide that has no caption is no story.
    pub(crate) fn without_slide(&self) -> Self {
        if self.slides.len() < 2 {
            return Self { slides: Vec::new(), ..self.clone() };
        }
        let mut scenario = self.at_slide(if self.slide == 0 { 1 } else { self.slide - 1 });
        scenario.slides.remove(self.slide);
        scenario.slide = self.slide.saturating_sub(1);
        if scenario.slides.len() == 1 && scenario.caption().is_empty() {
            scenario.slides.clear();
        }
        scenario
    }

    /// Without the parts of slides that only repeat the scenario's, for a short link.
    pub(crate) fn abridged(&self) -> Self {
        let mut scenario = self.clone();
        let mut slides = std::mem::take(&mut scenario.slides);
        for slide in &mut slides {
            slide.leave_out(&mut scenario);
        }
        Self { slides, ..scenario }
    }

    pub(crate) fn monsters_on_any_slide(&self) -> impl Iterator<Item = &Monster> {
        self.all_monsters().chain(self.slides.iter().flat_map(Slide::all_monsters))
    }

    pub(crate) fn attacks_on_any_slide(&self) -> impl Iterator<Item = &AttackChoice> {
        self.attacks().chain(self.slides.iter().flat_map(|slide| &slide.attack))
    }

    /// Checks the slides that are not shown, as an edit to the imported figures that they share must.
    pub(crate) fn check_other_slides(&self) -> Result<()> {
        for index in (0..self.slides.len()).filter(|&index| index != self.slide) {
            self.at_slide(index).scene().map_err(|error| {
                let number = index + 1;
                let problem = error.problem();
                InputError::because(format!(
                    "slide {number} uses the figures that it would replace ({problem})"
                ))
            })?;
        }
        Ok(())
    }

    pub(crate) fn check_story(&self) -> Result<()> {
        check_range("slide", self.slide as i64, 0..=self.slide_count() as i64 - 1)?;
        let monsters =
            self.slides.iter().map(|slide| slide.monsters.as_ref().unwrap_or(&self.monsters).len());
        check_limit("slides", monsters.sum(), limits::STORY_MONSTERS, "monsters in all")?;
        check_each("slides", &self.slides, (limits::SLIDES, "slides"), |slide| {
            check_length("caption", &slide.caption, limits::CAPTION_CHARS)
        })?;
        Ok(())
    }

    /// Checks every slide, and gives each all of its parts, so that editing one leaves the others.
    pub(super) fn with_slides_tidied(self) -> Result<Self> {
        self.check_story()?;
        let shown = self.slide;
        let mut scenario = self;
        for index in 0..scenario.slides.len() {
            let place = |error: InputError| error.under(&format!("slides[{index}]"));
            scenario = scenario.at_slide(index).with_parts_tidied().map_err(place)?;
        }
        Ok(scenario.at_slide(shown))
    }
}
