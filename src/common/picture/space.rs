//! Finding room for labels in a picture.

use super::PxRect;

/// Pixels between a label and the picture's edge.
const MARGIN: f64 = 3.0;
/// Pixels between a label and what it has moved aside for.
const GAP: f64 = 2.0;
/// Pixels between the rows in which room is looked for.
const ROW_STEP: f64 = 5.0;

/// A picture's area, and the parts of it that are in use.
pub(super) struct Space {
    pub picture: PxRect,
    taken: Vec<PxRect>,
    /// The labels that found no clear place.
    crowded: Vec<PxRect>,
}

impl Space {
    pub fn new(picture: PxRect) -> Self {
        Self { picture, taken: Vec::new(), crowded: Vec::new() }
    }

    pub fn take(&mut self, frame: PxRect) {
        if frame.overlaps(self.picture) {
            self.taken.push(frame);
        }
    }

    /// Takes the first of `frames` that is free and clear of `avoided`. A frame that is a little
    /// outside the picture is moved inside it.
    pub fn take_first(&mut self, frames: &[PxRect], avoided: &[PxRect]) -> Option<PxRect> {
        for &wanted in frames {
            let frame = self.moved_inside(wanted);
            let is_near = self.picture.grown(wanted.height).contains(wanted.centre());
            let fits = frame.width <= self.picture.width - 2.0 * MARGIN;
            let is_free = !self.taken.iter().chain(avoided).any(|other| other.overlaps(frame));
            if is_near && fits && is_free {
                self.take(frame);
                return Some(frame);
            }
        }
        None
    }

    /// Takes the clear place that is nearest to `wanted`. In a crowded picture it covers something
    /// in `avoided`, and in a full one it covers another label.
    pub fn take_nearest(&mut self, wanted: PxRect, avoided: &[PxRect]) -> PxRect {
        let wanted = self.moved_inside(wanted);
        let frame = match self.nearest(wanted, avoided) {
            Some(clear) => clear,
            None => {
                self.crowded.push(wanted);
                self.nearest(wanted, &[]).unwrap_or(wanted)
            }
        };
        self.take(frame);
        frame
    }

    /// About how much taller the picture must be for every label to have a clear place.
    pub fn height_lacking(&self) -> f64 {
        let mut rows = 0.0;
        let mut tallest: f64 = 0.0;
        for frame in &self.crowded {
            let across = (self.picture.width / (frame.width + 2.0 * MARGIN)).floor().max(1.0);
            rows += (frame.height + ROW_STEP) / across;
            tallest = tallest.max(frame.height + ROW_STEP);
        }
        tallest.max(rows).ceil()
    }

    fn nearest(&self, wanted: PxRect, avoided: &[PxRect]) -> Option<PxRect> {
        let mut best = None;
        let mut least = f64::INFINITY;
        let mut shift = 0.0;
        while shift < least.min(self.picture.height) {
            for y in [wanted.y - shift, wanted.y + shift] {
                let row = self.moved_inside(PxRect { y, ..wanted });
                let band = PxRect { x: self.picture.x, width: self.picture.width, ..row };
                let band = band.grown(GAP / 2.0);
                let others = self.taken.iter().chain(avoided);
                let in_row: Vec<_> = others.filter(|other| other.overlaps(band)).collect();
                // The nearest room in a row is straight ahead, or just beside something.
                let beside = in_row
                    .iter()
                    .flat_map(|other| [other.x - row.width - GAP, other.x + other.width + GAP]);
                for x in beside.chain([row.x]) {
                    let frame = self.moved_inside(PxRect { x, ..row });
                    let distance = frame.centre().distance(wanted.centre());
                    if distance < least
                        && !in_row.iter().any(|other| other.overlaps(frame.grown(GAP / 2.0)))
                    {
                        least = distance;
                        best = Some(frame);
                    }
                }
            }
            shift += ROW_STEP;
        }
        best
    }

    fn moved_inside(&self, frame: PxRect) -> PxRect {
        let bounds = self.picture.grown(-MARGIN);
        let x = frame.x.min(bounds.x + bounds.width - frame.width).max(bounds.x).round();
        let y = frame.y.min(bounds.y + bounds.height - frame.height).max(bounds.y).round();
        PxRect { x, y, ..frame }
    }
}
