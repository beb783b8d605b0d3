//! A picture is a list of marks in screen pixels. The canvas and the SVG writer only copy them out.

mod arranging;
mod bitmap;
mod camera;
mod caption;
mod labels;
mod painter;
pub mod palette;
mod signs;
mod space;
mod svg;
mod text;

pub use bitmap::{Bitmap, BitmapId};
pub use camera::{Camera, MOST_SCALE, Px, PxRect, ViewArea, Viewport};
pub use caption::{Caption, Swatch, credit};
pub use labels::{LABEL_HEIGHT, Labels};
pub use painter::Painter;
pub use signs::Sign;
pub use svg::escape;
pub use text::text_width;

pub const FONT_FAMILY: &str = "Inter, system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color {
    pub rgb: u32,
    /// In percent.
    pub opacity: u8,
}

impl Color {
    pub const fn solid(rgb: u32) -> Self {
        Self { rgb, opacity: 100 }
    }

    pub const fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub color: Color,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    /// The lengths of a dash and of a gap.
    pub const DASH: [f64; 2] = [5.0, 4.0];

    pub const fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dashed: false }
    }

    pub const fn dashed(color: Color, width: f64) -> Self {
        Self { color, width, dashed: true }
    }
}

/// Strokes are centred on their path. Whatever needs an outline inside a shape has already been
/// inset.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Upright rectangles that look alike.
    Boxes { frames: Vec<PxRect>, fill: Option<Color>, stroke: Option<Stroke> },
    /// A filled rectangle with round corners, which may be a dot.
    Rounded { frame: PxRect, radius: f64, fill: Color },
    /// Each run is an open line through its points.
    Lines { runs: Vec<Vec<Px>>, stroke: Stroke },
    /// A closed shape.
    Polygon { corners: Vec<Px>, fill: Option<Color>, stroke: Option<Stroke> },
    /// A closed shape that curves inside its corners. A corner that is given twice stays sharp.
    Curve { corners: Vec<Px>, fill: Color, stroke: Option<Stroke> },
    /// A screenshot, stretched over `frame`. Only a canvas can draw it.
    Bitmap { id: BitmapId, frame: PxRect, opacity: u32 },
    /// Another picture, cut to its own edges, with its top left at `at`.
    Part { at: Px, picture: Picture },
    /// `at` is the left end of the baseline, and the text is squeezed if it is wider than `room`.
    Text { at: Px, text: String, size: f64, bold: bool, color: Color, room: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    /// The device pixels to each of its own, on a canvas or in a PNG. Its edges are sharp at this.
    pub ratio: f64,
    pub marks: Vec<Mark>,
}

impl Mark {
    /// A curve's quadratic arcs, each as a control point and an end. The last arc is also given
    /// first, because the curve starts at its end.
    pub fn arcs(corners: &[Px]) -> impl Iterator<Item = (Px, Px)> {
        let next = corners.iter().cycle().skip(1);
        let arcs =
            corners.iter().zip(next).map(|(&corner, &next)| (corner, corner.towards(next, 0.5)));
        arcs.clone().last().into_iter().chain(arcs)
    }
}
