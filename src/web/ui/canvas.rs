//! Copying a picture's marks to a canvas.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::bitmaps;
use crate::common::picture::{Color, FONT_FAMILY, Mark, Picture, Px, Stroke};

/// Sizes the canvas for the picture, and draws it.
pub fn paint(canvas: &HtmlCanvasElement, picture: &Picture) {
    let ratio = picture.ratio;
    let [width, height] =
        [picture.width, picture.height].map(|length| (length * ratio).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let Some(context) =
        canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into::<Context>)
    else {
        return;
    };
    // These calls fail only on numbers that are not finite, and the camera makes none.
    let _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
    context.set_miter_limit(2.0);
    for mark in &picture.marks {
        drop(draw(&context, mark));
    }
}

fn css(color: Color) -> String {
    format!("#{:06x}{:02x}", color.rgb, u32::from(color.opacity) * 255 / 100)
}

fn set_stroke(context: &Context, stroke: Stroke) -> Result<(), JsValue> {
    context.set_stroke_style_str(&css(stroke.color));
    context.set_line_width(stroke.width);
    let dashes = if stroke.dashed { &Stroke::DASH[..] } else { &[] };
    context.set_line_dash(
        &dashes.iter().map(|&length| JsValue::from(length)).collect::<js_sys::Array>(),
    )
}

fn trace(context: &Context, points: &[Px]) {
    context.begin_path();
    for point in points {
        context.line_to(point.x, point.y);
    }
}

/// Closes the path, and paints it.
fn finish(context: &Context, fill: Option<Color>, stroke: Option<Stroke>) -> Result<(), JsValue> {
    context.close_path();
    if let Some(fill) = fill {
        context.set_fill_style_str(&css(fill));
        context.fill();
    }
    if let Some(stroke) = stroke {
        set_stroke(context, stroke)?;
        context.stroke();
    }
    Ok(())
}

fn draw(context: &Context, mark: &Mark) -> Result<(), JsValue> {
    match mark {
        Mark::Boxes { frames, fill, stroke } => {
            if let Some(fill) = fill {
                context.set_fill_style_str(&css(*fill));
                if fill.opacity == 100 {
                    for frame in frames {
                        context.fill_rect(frame.x, frame.y, frame.width, frame.height);
                    }
                } else {
                    // One path, so that boxes that overlap are no brighter than one, as in SVG.
                    context.begin_path();
                    for frame in frames {
                        context.rect(frame.x, frame.y, frame.width, frame.height);
                    }
                    context.fill();
                }
            }
            if let Some(stroke) = stroke {
                set_stroke(context, *stroke)?;
                for frame in frames {
                    context.stroke_rect(frame.x, frame.y, frame.width, frame.height);
                }
            }
        }
        Mark::Rounded { frame, radius, fill } => {
            context.set_fill_style_str(&css(*fill));
            context.begin_path();
            context.round_rect_with_f64(frame.x, frame.y, frame.width, frame.height, *radius)?;
            context.fill();
        }
        Mark::Lines { runs, stroke } => {
            set_stroke(context, *stroke)?;
            // Many small paths are far quicker to rasterise than one that covers the screen.
            for run in runs {
                trace(context, run);
                context.stroke();
            }
        }
        Mark::Polygon { corners, fill, stroke } => {
            trace(context, corners);
            finish(context, *fill, *stroke)?;
        }
        Mark::Curve { corners, fill, stroke } => {
            context.begin_path();
            for (index, (control, end)) in Mark::arcs(corners).enumerate() {
                if index == 0 {
                    context.move_to(end.x, end.y);
                } else {
                    context.quadratic_curve_to(control.x, control.y, end.x, end.y);
                }
            }
            finish(context, Some(*fill), *stroke)?;
        }
        Mark::Bitmap { id, frame, opacity } => bitmaps::draw(context, *id, *frame, *opacity),
        Mark::Part { at, picture } => {
            context.save();
            context.translate(at.x, at.y)?;
            context.begin_path();
            context.rect(0.0, 0.0, picture.width, picture.height);
            context.clip();
            picture.marks.iter().try_for_each(|mark| draw(context, mark))?;
            context.restore();
        }
        Mark::Text { at, text, size, bold, color, room } => {
            let tenths = (size * 10.0) as u32;
            let weight = if *bold { 600 } else { 400 };
            let size = format!("{}.{}px", tenths / 10, tenths % 10);
            context.set_font(&format!("{weight} {size} {FONT_FAMILY}"));
            context.set_fill_style_str(&css(*color));
            context.fill_text_with_max_width(text, at.x, at.y, *room)?;
        }
    }
    Ok(())
}
