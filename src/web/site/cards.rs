//! The picture that chat programs show for a link.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::document::{Card, Page};
use super::{Built, Site};
use crate::common::picture::palette::{QUIET, TEXT};
use crate::common::picture::{Camera, Caption, Viewport, text_width};
use crate::lab::diagram as lab;
use crate::maple::diagram::{draw, draw_map, whole_map};
use crate::maple::patrol::{Patrols, Place};

/// Drawn at twice this, which is the usual 1200 by 630.
const CARD: (f64, f64) = (600.0, 315.0);

/// Writes each page's card, and the site's icon as a PNG.
pub(super) fn write(site: &Site, pages: &[Page]) -> Built<()> {
    let renderer = Renderer::new();
    for page in pages {
        site.write(&format!("{}card.png", page.path), renderer.card(page)?)?;
    }
    let icon = std::fs::read_to_string(site.folder.join("icon.svg"))?;
    site.write("icon.png", renderer.png(&icon, 16.0)?)
}

struct Renderer {
    options: Options<'static>,
}

impl Renderer {
    /// It carries its own font, so that cards are the same on any machine.
    fn new() -> Self {
        let mut options = Options::default();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            options.fontdb_mut().load_font_data(font.to_vec());
        }
        Self { options }
    }

    fn png(&self, svg: &str, scale: f32) -> Built<Vec<u8>> {
        let tree = Tree::from_str(svg, &self.options)?;
        let size = tree.size().to_int_size().scale_by(scale).ok_or("the picture has no size")?;
        let mut pixels =
            Pixmap::new(size.width(), size.height()).ok_or("the picture has no size")?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels.encode_png()?)
    }

    fn card(&self, page: &Page) -> Built<Vec<u8>> {
        let viewport = Viewport::fixed(CARD.0, CARD.1 - 76.0);
        let (picture, about) = match &page.card {
            Card::Answer(answer, options, view) => (
                draw(answer, options, Camera::new(*view, viewport)),
                "targeting for MapleStory Classic World",
            ),

            Card::Map(map) => {
                let mut strips = Vec::new();
                let pins = Patrols::new(map)?.survey_in_stages(|latest| strips = latest)?.pins();
                let (player, camera) = (
                    pins.first().map_or(map.player, Place::stance),
                    Camera::new(whole_map(map), viewport),
                );
                (draw_map(map, &strips, &pins, player, camera), "an example map")
            }
            Card::Lab(replay) => {
                let tick = replay.headline().tick;
                let options = lab::DrawOptions { tick, ..lab::DrawOptions::default() };
                let camera = Camera::new(lab::framing(replay), viewport);
                (lab::draw(replay, &options, camera), "for fighting and action games")
            }
        };
        let mut caption = Caption::under(picture);
        // A second line would make the card too tall.
        let size = ((CARD.0 - 80.0) / text_width(&page.title, 1.0)).min(20.0);
        caption.write(&page.title, size, true, TEXT);
        caption.write(&format!("Hitlens · {about}"), 13.0, false, QUIET);
        self.png(&caption.finish(CARD.1).svg(""), 2.0)
    }
}
