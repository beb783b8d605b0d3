//! A picture as SVG. It uses attributes and no styles, which the site's content policy would
//! refuse.

use super::{Color, FONT_FAMILY, Mark, Picture, Px, Stroke};
use crate::common::text::{one_line, rounded};

/// Makes text safe between tags and inside double quotes, in SVG, HTML and XML.
pub fn escape(text: &str) -> String {
    one_line(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn color_attributes(name: &str, Color { rgb, opacity }: Color) -> String {
    let opacity = if opacity < 100 {
        format!(" {name}-opacity=\"{}\"", rounded(f64::from(opacity) / 100.0))
    } else {
        String::new()
    };
    format!(" {name}=\"#{rgb:06x}\"{opacity}")
}

fn path(data: &str, fill: Option<Color>, stroke: Option<Stroke>) -> String {
    let stroke = stroke.map_or(String::new(), |Stroke { color, width, dashed }| {
        let dashes = if dashed {
            let [dash, gap] = Stroke::DASH;
            format!(" stroke-dasharray=\"{dash} {gap}\"")
        } else {
            String::new()
        };
        format!("{} stroke-width=\"{}\"{dashes}", color_attributes("stroke", color), rounded(width))
    });
    let fill = fill.map_or(String::new(), |fill| color_attributes("fill", fill));
    format!("<path d=\"{data}\"{fill}{stroke}/>")
}

/// Each point as a step from the last, because grids and cones then repeat themselves and compress
/// to little.
fn relative_moves(points: &[Px], pen: &mut Px) -> String {
    let step = |point: &Px| {
        // Rounding first keeps the steps from drifting.
        let point = Px::new((point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0);
        let from = std::mem::replace(pen, point);
        format!("{} {}", rounded(point.x - from.x), rounded(point.y - from.y))
    };
    format!("m{}", points.iter().map(step).collect::<Vec<_>>().join(" "))
}

fn element(mark: &Mark) -> String {
    let pen = &mut Px::default();
    match mark {
        Mark::Boxes { frames, fill, stroke } => {
            let outlines = frames.iter().map(|frame| {
                let [across, down, back] = [frame.width, frame.height, -frame.width].map(rounded);
                format!("{}h{across}v{down}h{back}z", relative_moves(&[frame.at(0.0, 0.0)], pen))
            });
            path(&outlines.collect::<String>(), *fill, *stroke)
        }
        Mark::Rounded { frame, radius, fill } => {
            let [x, y, width, height, radius] =
                [frame.x, frame.y, frame.width, frame.height, *radius].map(rounded);
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"{}/>",
                color_attributes("fill", *fill)
            )
        }
        Mark::Lines { runs, stroke } => {
            let runs = runs.iter().filter(|points| !points.is_empty());
            path(
                &runs.map(|points| relative_moves(points, pen)).collect::<String>(),
                None,
                Some(*stroke),
            )
        }
        Mark::Polygon { corners, fill, stroke } => {
            path(&(relative_moves(corners, pen) + "z"), *fill, *stroke)
        }
        Mark::Curve { corners, fill, stroke } => {
            let tenths = |x: f64, y: f64| {
                [x, y].map(|length| rounded((length * 10.0).round() / 10.0).to_string()).join(" ")
            };
            // Measured from its own start, a silhouette is the same text wherever it stands.
            let Some(&start) = corners.first() else { return String::new() };
            let own = |at: Px| tenths(at.x - start.x, at.y - start.y);
            let arc = |(index, (control, end))| match index {
                0 => format!("M{}", own(end)),
                _ => format!("Q{} {}", own(control), own(end)),
            };
            let data = Mark::arcs(corners).enumerate().map(arc).collect::<String>() + "z";
            let outline = path(&data, Some(*fill), *stroke);
            format!("<g transform=\"translate({})\">{outline}</g>", tenths(start.x, start.y))
        }
        // SVG would hold the whole screenshot, with the names and the chat that a crop hides.
        Mark::Bitmap { .. } => String::new(),
        Mark::Part { at, picture } => {
            let [x, y, width, height] = [at.x, at.y, picture.width, picture.height].map(rounded);
            let marks: String = picture.marks.iter().map(element).collect();
            format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\">{marks}</svg>")
        }
        Mark::Text { at, text, size, bold, color, .. } => {
            let [x, y, size] = [at.x, at.y, *size].map(rounded);
            let weight = if *bold { " font-weight=\"600\"" } else { "" };
            let fill = color_attributes("fill", *color);
            let text = escape(text);
            format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight}{fill}>{text}</text>")
        }
    }
}

impl Picture {
    /// Writes the picture as SVG. With an empty `description`, it is marked as decoration.
    pub fn svg(&self, description: &str) -> String {
        let (width, height) = (rounded(self.width), rounded(self.height));
        let role = if description.is_empty() {
            "aria-hidden=\"true\"".into()
        } else {
            format!("role=\"img\" aria-label=\"{}\"", escape(description))
        };
        let marks: String = self.marks.iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" {role} \
             fill=\"none\" stroke-miterlimit=\"2\" font-family=\"{FONT_FAMILY}\">{marks}</svg>"
        )
    }
}
