//! The player's own screenshot, behind a scene.

use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::common::picture::{Bitmap, BitmapId};
use crate::common::{InputError, Result, check_range};
use crate::maple::geometry::{Point, Rect};

/// A screenshot and its place on the map. It decides nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// The part of the map that it covers.
    pub area: Rect,
    /// In percent.
    #[serde(default = "opaque")]
    pub opacity: u32,
    picture: Source,
}

fn opaque() -> u32 {
    100
}

/// A file holds a screenshot's bytes. An editor and its storage keep them apart from the scene, so
/// that every version can share them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
enum Source {
    Bytes(Bitmap),
    Stored(BitmapId),
}

impl TryFrom<String> for Source {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self> {
        match BitmapId::read(&text) {
            Some(id) => Ok(Self::Stored(id)),
            None => Bitmap::from_text(&text).map(Self::Bytes),
        }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        match source {
            Source::Bytes(bitmap) => bitmap.to_text(),
            Source::Stored(id) => id.to_string(),
        }
    }
}

impl Backdrop {
    /// A little of the dark canvas shows through a new backdrop, so that the boxes stand out.
    const USUAL_OPACITY: u32 = 85;

    pub(crate) fn new(id: BitmapId, area: Rect) -> Self {
        Self { area, opacity: Self::USUAL_OPACITY, picture: Source::Stored(id) }
    }

    pub fn id(&self) -> BitmapId {
        match &self.picture {
            Source::Bytes(bitmap) => bitmap.id(),
            Source::Stored(id) => *id,
        }
    }

    /// Makes it `factor` times as large, while what is at `centre` stays there.
    pub(crate) fn scale(&mut self, centre: Point, factor: f64) {
        let Rect { left, top, right, bottom, .. } = self.area;
        let [from, to] = [Point::new(left, top), Point::new(right, bottom)]
            .map(|corner| corner.scaled_about(centre, factor));
        self.area = Rect::spanning(from, to);
    }

    pub(super) fn check(&self) -> Result<()> {
        self.area.check().map_err(|error| error.under("area"))?;
        check_range("opacity", self.opacity.into(), 0..=100)
    }
}

impl Scenario {
    /// Whether a screenshot lies behind it. A file keeps that, and a link does not.
    pub fn has_picture(&self) -> bool {
        self.backdrop.is_some()
    }

    /// Takes out the screenshot's bytes, and leaves their id.
    pub(crate) fn take_bitmap(&mut self) -> Option<Bitmap> {
        let backdrop = self.backdrop.as_mut()?;
        let stored = Source::Stored(backdrop.id());
        match std::mem::replace(&mut backdrop.picture, stored) {
            Source::Bytes(bitmap) => Some(bitmap),
            Source::Stored(_) => None,
        }
    }

    /// Puts the screenshot's bytes back, for a file. Without them, the file has no backdrop.
    pub(crate) fn with_bitmap(self, bitmap: Option<Bitmap>) -> Self {
        let whole = |(backdrop, bitmap)| Backdrop { picture: Source::Bytes(bitmap), ..backdrop };
        Self { backdrop: self.backdrop.zip(bitmap).map(whole), ..self }
    }
}
