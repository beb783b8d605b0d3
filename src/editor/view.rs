//! Which part of a scene the canvas shows.

use super::{Document, Editor};
use crate::common::picture::{Camera, Px, ViewArea, Viewport};

/// One press of a zoom button or key.
const ZOOM_STEP: f64 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub area: ViewArea,
    /// The user has panned or zoomed, so the view is theirs, and it goes into links.
    pub is_chosen: bool,
}

impl View {
    pub(super) fn fitted(area: ViewArea) -> Self {
        Self { area, is_chosen: false }
    }

    pub fn chosen(self) -> Option<ViewArea> {
        self.is_chosen.then_some(self.area)
    }
}

impl<D: Document> Editor<D> {
    pub fn camera(&self) -> Option<Camera> {
        Some(Camera::new(self.view.area, self.viewport?))
    }

    /// What a picture of the scene shows, which is all that is on screen.
    pub fn picture_camera(&self) -> Camera {
        Camera::new(self.view.area, self.viewport.unwrap_or(Viewport::POSTER))
    }

    pub fn look_at(&mut self, area: ViewArea) {
        self.view = View { area, is_chosen: true };
    }

    pub fn fit(&mut self) {
        self.view = View::fitted(D::area_to_fit(self));
    }

    pub(super) fn fit_unless_chosen(&mut self) {
        if !self.view.is_chosen {
            self.fit();
        }
    }

    /// Zooms about a point on the canvas, or else its middle.
    pub fn zoom(&mut self, factor: f64, about: Option<Px>) {
        if let Some(camera) = self.camera() {
            let about = about.unwrap_or(camera.viewport.frame().centre());
            self.look_at(camera.dragged(about, about, factor));
        }
    }

    pub fn zoom_in(&mut self) {
        self.zoom(ZOOM_STEP, None);
    }

    pub fn zoom_out(&mut self) {
        self.zoom(1.0 / ZOOM_STEP, None);
    }

    /// By this many screen pixels.
    pub fn pan(&mut self, dx: f64, dy: f64) {
        if let Some(camera) = self.camera() {
            self.look_at(camera.dragged(Px::new(dx, dy), Px::default(), 1.0));
        }
    }
}
