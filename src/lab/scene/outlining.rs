//! A hit box's place and size as a designer thinks of them, whichever way its file gives them.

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

/// The part of a hit box that is held.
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
}

impl HitBox {
    /// Nothing for a group.
    fn outline(&self) -> Option<Outline<'_>> {
        let half = Vector::new(self.half_width, self.half_height);
        match self.shape.as_ref().map(|volume| &volume.0[..]) {
            None => Some(Outline::Box { centre: Vector::default(), half, angle: None }),
            Some([only]) => Some(only.outline()),
            Some(_) => None,
        }
    }

    /// Whether its grips turn with its bone.
    pub fn turns(&self) -> bool {
        matches!(self.outline(), Some(Outline::Hull { .. } | Outline::Box { angle: Some(_), .. }))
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

    /// How far along the weapon it ends, if it is a blade on one.
    pub fn blade_tip(&self) -> Option<i64> {
        let Outline::Hull { points: [_, tip], .. } = self.outline()? else { return None };
        same_keyword(&self.bone, "weapon").then_some(tip.x)
    }

    /// Where each part can be taken hold of, from its bone and before its `x` and `y`.
    pub fn grips(&self) -> Vec<(Grip, Vector)> {
        match self.outline() {
            None => vec![(Grip::Whole, Vector::default())],
            Some(Outline::Box { centre, half, angle }) => {
                // A size of 0 is borrowed, and a slanting box has no corner there.
                let has_corner = half.x > 0 && half.y > 0 && angle.unwrap_or(0) == 0;
                let corner = has_corner.then_some((Grip::Size, centre + half));
                [(Grip::Whole, centre)].into_iter().chain(corner).collect()
            }
            Some(Outline::Hull { points, radius }) => {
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

    /// Moves a grip by this much, measured as [`Self::grips`] are.
    pub fn pull(&mut self, grip: Grip, by: Vector) {
        let grown = |half: Vector| Vector::new((half.x + by.x).max(10), (half.y + by.y).max(10));
        match (grip, self.shape.as_mut().map(|volume| &mut volume.0[..])) {
            (Grip::Whole, Some([only])) => {
                only.points_mut().for_each(|point| *point = *point + by);
                only.box_centre = only.box_centre.map(|centre| centre + by);
            }
            (Grip::Whole, _) => (self.x, self.y) = (self.x + by.x, self.y + by.y),
            (Grip::Point(index), Some([only])) => {
                only.points_mut().nth(index).into_iter().for_each(|point| *point = *point + by)
            }
            (Grip::Size, Some([only])) => match only.half {
                Some(half) => only.half = Some(grown(half)),
                None => only.radius = Some((only.radius.unwrap_or(0) + by.y).max(0)),
            },
            (Grip::Size, None) => {
                Vector { x: self.half_width, y: self.half_height } =
                    grown(Vector::new(self.half_width, self.half_height))
            }
            _ => {}
        }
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
            Measure::Ahead => Some(place.x + self.x),
            Measure::Up => Some(place.y + self.y),
            Measure::Length => length,
            Measure::Thickness => Some(2 * half_thickness),
        }
    }

    pub fn set_measure(&mut self, measure: Measure, value: i64) {
        let Some(old) = self.measure(measure) else { return };
        let only = self.shape.as_mut().and_then(|volume| volume.0.first_mut());
        match (measure, only) {
            (Measure::Ahead, _) => self.pull(Grip::Whole, Vector::new(value - old, 0)),
            (Measure::Up, _) => self.pull(Grip::Whole, Vector::new(0, value - old)),
            (Measure::Length, None) => self.half_width = value / 2,
            (Measure::Thickness, None) => self.half_height = value / 2,
            (Measure::Length, Some(Shape { half: Some(half), .. })) => half.x = value / 2,
            (Measure::Thickness, Some(Shape { half: Some(half), .. })) => half.y = value / 2,
            (Measure::Length, Some(Shape { capsule: Some([base, tip]), .. })) => {
                let along =
                    if old == 0 { Vector::new(value, 0) } else { (*tip - *base).share(value, old) };
                *tip = *base + along;
            }
            (Measure::Length, Some(_)) => {}
            (Measure::Thickness, Some(only)) => only.radius = Some(value / 2),
        }
    }

    /// It keeps its thickness, and as much else as the new form has.
    pub fn set_form(&mut self, form: BoxForm) {
        let half = |measure| {
            self.measure(measure).filter(|&size| size > 0).map_or(USUAL_HALF, |size| size / 2)
        };
        let (long, thick) = (half(Measure::Length), half(Measure::Thickness));
        let [x, y] =
            [Measure::Ahead, Measure::Up].map(|measure| self.measure(measure).unwrap_or(0));
        let place = Vector::new(x, y);
        let round = Shape { radius: Some(thick), ..Shape::default() };
        let shape = match form {
            BoxForm::Rectangle => None,
            BoxForm::Circle => Some(Shape { circle: Some(place), ..round }),
            BoxForm::Blade => {
                Some(Shape { capsule: Some([place, place + Vector::new(2 * long, 0)]), ..round })
            }
        };
        [self.x, self.y, self.half_width, self.half_height] =
            if shape.is_none() { [x, y, long, thick] } else { [0; 4] };
        self.shape = shape.map(|shape| Volume(vec![shape]));
    }
}
