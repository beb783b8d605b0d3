//! The lab's window charts, for both versions of a scene.

use serde::{Deserialize, Serialize};

use crate::common::InputError;
use crate::lab::scene::Draft;
use crate::lab::window::{Axes, Charting, Defence, Window};

/// Each is a chart, or why there is none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Charts {
    pub shown: Result<Window, String>,
    /// Of the scene's other version, if it has one.
    pub other: Option<Result<Window, String>>,
}

impl Charts {
    /// Charts both versions on the same axes.
    pub(super) fn of(scene: Draft, defence: Defence) -> Self {
        let begin = |scene: Draft| Charting::new(&scene.checked()?, defence);
        let other = scene.comparison.as_ref().map(|comparison| begin(comparison.other.clone()));
        let shown = begin(scene);
        let begun = other.iter().chain([&shown]).flatten();
        let shared = begun.map(|charting| charting.axes).reduce(Axes::union);
        let finish = |charting: Result<Charting, InputError>| {
            let window = charting.and_then(|charting| {
                let axes = shared.unwrap_or(charting.axes);
                charting.finish(axes)
            });
            window.map_err(|error| error.to_string())
        };
        Self { shown: finish(shown), other: other.map(finish) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::presets;

    #[test]
    fn both_versions_share_their_axes_and_keep_their_own_sentences() {
        let places = |window: &Window| -> Vec<_> {
            window.cells.iter().map(|cell| (cell.distance, cell.start)).collect()
        };
        let lesson = presets().iter().find(|preset| preset.key == "dodge").unwrap().after();
        let mut scene = lesson.draft();
        scene.pin();
        let other = &mut scene.comparison.as_mut().unwrap().other;
        other.fighters[0].named_acts[0].tick += 20;
        let later = other.clone().checked().unwrap().window(Defence::Dodge).unwrap();
        let alone = lesson.window(Defence::Dodge).unwrap();
        assert_ne!(places(&alone), places(&later));

        let charts = Charts::of(scene, Defence::Dodge);
        let (shown, other) = (charts.shown.unwrap(), charts.other.unwrap().unwrap());
        assert_eq!((places(&shown), places(&other)), (places(&later), places(&later)));
        assert_eq!((shown.sentence(), other.sentence()), (alone.sentence(), later.sentence()));
    }
}
