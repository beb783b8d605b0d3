//! A box's place and size as a designer thinks of them, whichever way its file gives them.

use std::borrow::Cow;

use strum::{IntoStaticStr, VariantArray};

use super::volume::Shape;
use super::{HitBox, Outline, Volume};
use crate::common::text::same_keyword;
use crate::lab::geometry::Vector;

/// The handle for a radius stands this far outside it, so that it is clear of the others.
const CLEARANCE: i64 = 130;
/// The half size of a box that changes its form and had none.
const USUAL_HALF: i64 = 100;

/// The forms that need no file.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BoxForm {
    Rectangle,
    Circle,
    Blade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// Of its middle, or of a blade's base.
    Ahead,
    Up,
    /// A circle has none.
    Length,
    Thickness,
}

/// The part of a box that is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Whole,
    /// An end of a blade, or a corner of a polygon.
    Point(usize),
    Size,
}

impl Shape {
    fn points_mut(&mut self) -> impl Iterator<Item = &mut Vector> {
        let ends = self.capsule.iter_mut().flatten();
        self.circle.iter_mut().chain(ends).chain(self.polygon.iter_mut().flatten())
    }

    fn grips(&self) -> Vec<(Grip, Vector)> {
        match self.outline() {
            Outline::Box { centre, half, angle } => {
                // A hit box's size of 0 is borrowed, and a slanting box has no corner there.
                let has_corner = half.x > 0 && half.y > 0 && angle.unwrap_or(0) == 0;
                let corner = has_corner.then_some((Grip::Size, centre + half));
                [(Grip::Whole, centre)].into_iter().chain(corner).collect()
            }
            Outline::Hull { points, radius } => {
                let sum = points.iter().fold(Vector::default(), |sum, &point| sum + point);
                let middle = sum.share(1, points.len() as i64);
                let size = middle + Vector::new(0, radius + CLEARANCE);
                let mut grips = vec![(Grip::Whole, middle), (Grip::Size, size)];
                if points.len() > 1 {
                    grips.extend((0..).map(Grip::Point).zip(points.iter().copied()));
                }
                grips
            }
        }
    }

    fn pull(&mut self, grip: Grip, by: Vector) {
        match (grip, self.half) {
            (Grip::Whole, _) => {
                self.points_mut().for_each(|point| *point = *point + by);
                self.box_centre = self.box_centre.map(|centre| centre + by);
            }
            (Grip::Point(index), _) => {
                self.points_mut().nth(index).into_iter().for_each(|point| *point = *point + by)
            }
            (Grip::Size, Some(half)) => {
                self.half = Some(Vector::new((half.x + by.x).max(10), (half.y + by.y).max(10)))
            }
            (Grip::Size, None) => self.radius = Some((self.radius.unwrap_or(0) + by.y).max(0)),
        }
    }
}

impl Volume {
    /// A box that does not turn with its bone.
    pub fn upright(centre: Vector, half: Vector) -> Self {
        Self(vec![Shape { box_centre: Some(centre), half: Some(half), ..Shape::default() }])
    }

    /// A shape of this form, with as many of these measures as the form has.
    pub fn of_form(form: BoxForm, measure: impl Fn(Measure) -> Option<i64>) -> Self {
        let half =
            |size| measure(size).filter(|&size| size > 0).map_or(USUAL_HALF, |size| size / 2);
        let (long, thick) = (half(Measure::Length), half(Measure::Thickness));
        let [x, y] = [Measure::Ahead, Measure::Up].map(|place| measure(place).unwrap_or(0));
        let place = Vector::new(x, y);
        let round = Shape { radius: Some(thick), ..Shape::default() };
        match form {
            BoxForm::Rectangle => Self::upright(place, Vector::new(long, thick)),
            BoxForm::Circle => Self(vec![Shape { circle: Some(place), ..round }]),
            BoxForm::Blade => {
                let tip = place + Vector::new(2 * long, 0);
                Self(vec![Shape { capsule: Some([place, tip]), ..round }])
            }
        }
    }

    /// Nothing for a group.
    fn outline(&self) -> Option<Outline<'_>> {
        if let [only] = &self.0[..] { Some(only.outline()) } else { None }
    }

    /// Whether its grips turn with its bone.
    pub fn turns(&self) -> bool {
        self.0.iter().all(|shape| !matches!(shape.outline(), Outline::Box { angle: None, .. }))
    }

    /// Nothing for a polygon or a group.
    pub fn form(&self) -> Option<BoxForm> {
        match self.outline()? {
            Outline::Box { .. } => Some(BoxForm::Rectangle),
            Outline::Hull { points: [_], .. } => Some(BoxForm::Circle),
            Outline::Hull { points: [_, _], .. } => Some(BoxForm::Blade),
            Outline::Hull { .. } => None,
        }
    }

    /// Where each part can be taken hold of, from its bone. A group moves only as a whole, by the
    /// middle of its first shape.
    pub fn grips(&self) -> Vec<(Grip, Vector)> {
        let mut grips = self.0.first().map(Shape::grips).unwrap_or_default();
        grips.retain(|&(grip, _)| grip == Grip::Whole || self.0.len() == 1);
        grips
    }

    /// Moves a grip by this much, measured as [`Self::grips`] are.
    pub fn pull(&mut self, grip: Grip, by: Vector) {
        self.0.iter_mut().for_each(|shape| shape.pull(grip, by));
    }

    /// Whole sizes, and not halves. Nothing if its form has no such measure.
    pub fn measure(&self, measure: Measure) -> Option<i64> {
        let (place, length, half_thickness) = match self.outline()? {
            Outline::Box { centre, half, .. } => (centre, Some(2 * half.x), half.y),
            Outline::Hull { points: &[centre], radius } => (centre, None, radius),
            Outline::Hull { points: &[base, tip], radius } => {
                (base, Some((tip - base).length()), radius)
            }
            Outline::Hull { .. } => return None,
        };
        match measure {
            Measure::Ahead => Some(place.x),
            Measure::Up => Some(place.y),
            Measure::Length => length,
            Measure::Thickness => Some(2 * half_thickness),
        }
    }

    pub fn set_measure(&mut self, measure: Measure, value: i64) {
        let Some(old) = self.measure(measure) else { return };
        match (measure, &mut self.0[0]) {
            (Measure::Ahead, only) => only.pull(Grip::Whole, Vector::new(value - old, 0)),
            (Measure::Up, only) => only.pull(Grip::Whole, Vector::new(0, value - old)),
            (Measure::Length, Shape { half: Some(half), .. }) => half.x = value / 2,
            (Measure::Thickness, Shape { half: Some(half), .. }) => half.y = value / 2,
            (Measure::Length, Shape { capsule: Some([base, tip]), .. }) => {
                let along =
                    if old == 0 { Vector::new(value, 0) } else { (*tip - *base).share(value, old) };
                *tip = *base + along;
            }
            (Measure::Length, _) => {}
            (Measure::Thickness, only) => only.radius = Some(value / 2),
        }
    }
}

/// A hit box is its volume, moved by its `x` and `y`.
impl HitBox {
    fn half(&self) -> Vector {
        Vector::new(self.half_width, self.half_height)
    }

    fn volume(&self) -> Cow<'_, Volume> {
        let plain = || Cow::Owned(Volume::upright(Vector::default(), self.half()));
        self.shape.as_ref().map_or_else(plain, Cow::Borrowed)
    }

    fn is_group(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.0.len() > 1)
    }

    /// Takes an upright box into the table's own columns, and any other volume as its shape.
    fn take(&mut self, volume: Volume) {
        [self.x, self.y, self.half_width, self.half_height] = match volume.outline() {
            Some(Outline::Box { centre, half, angle: None }) => {
                self.shape = None;
                [centre.x, centre.y, half.x, half.y]
            }
            _ => {
                self.shape = Some(volume);
                [0; 4]
            }
        };
    }

    fn reshape(&mut self, change: impl FnOnce(&mut Volume)) {
        if let Some(shape) = &mut self.shape {
            return change(shape);
        }
        let mut plain = Volume::upright(self.at(), self.half());
        change(&mut plain);
        self.take(plain);
    }

    /// Whether its grips turn with its bone.
    pub fn turns(&self) -> bool {
        !self.is_group() && self.volume().turns()
    }

    /// Nothing for a polygon or a group.
    pub fn form(&self) -> Option<BoxForm> {
        self.volume().form()
    }

    /// How far along the weapon it ends, if it is a blade on one.
    pub fn blade_tip(&self) -> Option<i64> {
        let Outline::Hull { points: [_, tip], .. } = self.shape.as_ref()?.outline()? else {
            return None;
        };
        same_keyword(&self.bone, "weapon").then_some(tip.x)
    }

    /// Where each part can be taken hold of, from its bone and before its `x` and `y`.
    pub fn grips(&self) -> Vec<(Grip, Vector)> {
        if self.is_group() { vec![(Grip::Whole, Vector::default())] } else { self.volume().grips() }
    }

    /// Moves a grip by this much, measured as [`Self::grips`] are.
    pub fn pull(&mut self, grip: Grip, by: Vector) {
        if self.is_group() {
            (self.x, self.y) = (self.x + by.x, self.y + by.y);
        } else {
            self.reshape(|volume| volume.pull(grip, by));
        }
    }

    /// Whole sizes, and not halves. Nothing if its form has no such measure.
    pub fn measure(&self, measure: Measure) -> Option<i64> {
        let shift = match measure {
            Measure::Ahead => self.x,
            Measure::Up => self.y,
            Measure::Length | Measure::Thickness => 0,
        };
        Some(self.volume().measure(measure)? + shift)
    }

    pub fn set_measure(&mut self, measure: Measure, value: i64) {
        let Some(old) = self.measure(measure) else { return };
        self.reshape(|volume| {
            let own = volume.measure(measure).unwrap_or(old);
            volume.set_measure(measure, own + value - old);
        });
    }

    /// It keeps its thickness, and as much else as the new form has.
    pub fn set_form(&mut self, form: BoxForm) {
        self.take(Volume::of_form(form, |measure| self.measure(measure)));
    }
}
