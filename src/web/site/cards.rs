//! The picture that chat programs show for a link.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::Built;
use super::document::Page;
use crate::diagram::palette::{QUIET, TEXT};
use crate::diagram::poster::Caption;
use crate::diagram::{Camera, Viewport, draw};

/// Drawn at twice this, which is the usual 1200 by 630.
const CARD: (f64, f64) = (600.0, 315.0);

pub(super) struct Renderer {
    options: Options<'static>,
}

impl Renderer {
    /// It carries its own font, so that cards are the same on any machine.
    pub(super) fn new() -> Self {
        let mut options = Options::default();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            options.fontdb_mut().load_font_data(font.to_vec());
        }
        Self { options }
    }

    pub(super) fn png(&self, svg: &str, scale: f32) -> Built<Vec<u8>> {
        let tree = Tree::from_str(svg, &self.options)?;
        let size = tree.size().to_int_size().scale_by(scale).ok_or("the picture has no size")?;
        let mut pixels = Pixmap::new(size.width(), size.height()).ok_or("the picture has no size")?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels.encode_png()?)
    }

    pub(super) fn card(&self, page: &Page) -> Built<Vec<u8>> {
        let (answer, look, window) = &page.picture;
        let mut caption = Caption::under(draw(answer, look, Camera::new(*window, Viewport::fixed(CARD.0, CARD.1 - 76.0))));
        caption.write(&page.title, 20.0, true, TEXT);
        caption.write("Hitlens · targeting for MapleStory Classic World", 13.0, false, QUIET);
        self.png(&caption.finish(CARD.1).svg(""), 2.0)
    }
}
