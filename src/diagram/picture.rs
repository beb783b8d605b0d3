use super::{Frame, Px};

pub(crate) const FONT_FAMILY: &str = "Inter, system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color {
    pub rgb: u32,
    /// In percent.
    pub opacity: u8,
}

impl Color {
    pub(crate) const fn solid(rgb: u32) -> Self {
        Self { rgb, opacity: 100 }
    }

    pub(crate) const fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub color: Color,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    /// The lengths of a dash and of a gap.
    pub(crate) const DASH: [f64; 2] = [5.0, 4.0];

    pub(crate) const fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dashed: false }
    }

    pub(crate) const fn dashed(color: Color, width: f64) -> Self {
        Self { color, width, dashed: true }
    }
}

/// Strokes are centred on their path. Whatever needs an outline inside a shape has already been inset.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Boxes {
        frames: Vec<Frame>,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Rounded {
        frame: Frame,
        radius: f64,
        fill: Color,
    },
    Lines {
        runs: Vec<Vec<Px>>,
        stroke: Stroke,
    },
    Polygon {
        corners: Vec<Px>,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    /// `at` is the left end of the baseline, and the text is squeezed if it is wider than `room`.
    Text {
        at: Px,
        text: String,
        size: f64,
        bold: bool,
        color: Color,
        room: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: f64,
    pub height: f64,
    pub marks: Vec<Mark>,
}

/// A generous guess at a text's width, so that layout is the same in every browser and in the generator.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | 'i' | 'l' | 'j' | '.' | ',' | ':' | ';' | '\'' | '!' | 'I' => 0.3,
        'f' | 'r' | 't' | '(' | ')' | '-' | '1' => 0.44,
        'm' | 'w' | 'M' | 'W' => 0.92,
        'A'..='Z' => 0.7,
        '\u{1100}'.. => 1.05,
        _ => 0.61,
    };
    text.chars().map(ems).sum::<f64>() * size
}
