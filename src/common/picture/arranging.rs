//! Making one picture of others, and recolouring it.

use super::palette::{BACKGROUND, GRID_MAJOR};
use super::{Color, Mark, Picture, Px, PxRect};

impl Picture {
    /// Puts the pictures one above another, with a dividing line between them.
    pub fn stacked(pictures: Vec<Self>) -> Self {
        let width = pictures.iter().map(|picture| picture.width).fold(0.0, f64::max);
        let ratio = pictures.iter().map(|picture| picture.ratio).fold(1.0, f64::max);
        let mut marks = Vec::new();
        let mut dividers = Vec::new();
        let mut height = 0.0;
        for picture in pictures {
            if height > 0.0 {
                dividers.push(PxRect { x: 0.0, y: height, width, height: 3.0 });
            }
            let at = Px::new(0.0, height);
            height += picture.height;
            marks.push(Mark::Part { at, picture });
        }
        let fill = |frames, color| Mark::Boxes { frames, fill: Some(color), stroke: None };
        marks.insert(0, fill(vec![PxRect { x: 0.0, y: 0.0, width, height }], BACKGROUND));
        marks.push(fill(dividers, GRID_MAJOR));
        Self { width, height, ratio, marks }
    }

    /// Whether a screenshot is part of it.
    pub fn has_bitmap(&self) -> bool {
        self.marks.iter().any(|mark| match mark {
            Mark::Part { picture, .. } => picture.has_bitmap(),
            _ => matches!(mark, Mark::Bitmap { .. }),
        })
    }

    /// Gives the picture the colours for white paper. A part that is drawn over a bitmap keeps its
    /// own, which show on any art.
    pub fn lighten(&mut self) {
        if self.marks.iter().any(|mark| matches!(mark, Mark::Bitmap { .. })) {
            return;
        }
        for mark in &mut self.marks {
            let (fill, stroke): (Option<&mut Color>, _) = match mark {
                Mark::Boxes { fill, stroke, .. } | Mark::Polygon { fill, stroke, .. } => {
                    (fill.as_mut(), stroke.as_mut())
                }
                Mark::Curve { fill, stroke, .. } => (Some(fill), stroke.as_mut()),
                Mark::Rounded { fill: color, .. } | Mark::Text { color, .. } => (Some(color), None),
                Mark::Lines { stroke, .. } => (None, Some(stroke)),
                Mark::Bitmap { .. } => continue,
                Mark::Part { picture, .. } => {
                    picture.lighten();
                    continue;
                }
            };
            for color in fill.into_iter().chain(stroke.map(|stroke| &mut stroke.color)) {
                *color = color.on_white();
            }
        }
    }
}
