//! The shapes that boxes have, measured from the bone that they follow.

use super::fields::{DEGREES, LENGTHS, Read, SIZES, unless};
use crate::json::{Field, Json};
use crate::lab::geometry::{Solid, Vector};
use crate::lab::limits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A circle with one point, a capsule with two, and otherwise a convex polygon.
    Hull { points: Vec<Vector>, radius: i64 },
    /// With no angle, it stays upright however its bone turns.
    Box { centre: Vector, half: Vector, angle: Option<i64> },
}

/// A group of one shape or more.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Volume(pub Vec<Shape>);

fn polygon(field: &Field) -> Read<Vec<Vector>> {
    let points = field.each(limits::SHAPES, "corners", |corner| corner.pair(LENGTHS))?;
    let hull = (points.len() > 2).then(|| Solid::new(points.clone(), 0)).filter(|hull| hull.corners().len() > 2);
    let hull = hull.ok_or_else(|| field.wrong("a polygon needs three corners that are not in line"))?;
    match points.iter().position(|&point| hull.overlaps(&Solid::new(vec![point], 0))) {
        Some(dent) => {
            Err(field.wrong(format!("not convex: corner [{dent}] is inside the others. Split it into a group of convex shapes")))
        }
        None => Ok(points),
    }
}

impl Shape {
    fn read(field: &Field) -> Read<Self> {
        field.keys("circle capsule box polygon radius half angle")?;
        let radius = field.get("radius");
        if field.get("box").is_given() {
            field.keys("box half angle")?;
            let (centre, half) = (field.get("box").pair(LENGTHS)?, field.get("half").pair(SIZES)?);
            Ok(Self::Box { centre, half, angle: field.get("angle").whole_if_given(DEGREES)? })
        } else if field.get("circle").is_given() {
            field.keys("circle radius")?;
            Ok(Self::Hull { points: vec![field.get("circle").pair(LENGTHS)?], radius: radius.whole(SIZES)? })
        } else if field.get("capsule").is_given() {
            field.keys("capsule radius")?;
            let capsule = field.get("capsule");
            let ends = capsule.tuple(2, "two ends, [[x, y], [x, y]]")?;
            Ok(Self::Hull { points: vec![ends[0].pair(LENGTHS)?, ends[1].pair(LENGTHS)?], radius: radius.whole(SIZES)? })
        } else if field.get("polygon").is_given() {
            field.keys("polygon radius")?;
            Ok(Self::Hull { points: polygon(&field.get("polygon"))?, radius: radius.whole_or(SIZES, 0)? })
        } else {
            Err(field.wrong("give one of circle, capsule, box or polygon"))
        }
    }

    pub(crate) fn keyword(&self) -> &'static str {
        match self {
            Self::Hull { points, .. } => ["circle", "capsule", "polygon"][points.len().min(3) - 1],
            Self::Box { .. } => "box",
        }
    }

    fn json(&self) -> Json<'static> {
        let kind = self.keyword();
        Json::object(match self {
            Self::Hull { points, radius } => match points[..] {
                [centre] => vec![(kind, centre.into()), ("radius", (*radius).into())],
                [a, b] => vec![(kind, Json::list([a, b])), ("radius", (*radius).into())],
                _ => vec![(kind, Json::list(points.clone())), ("radius", unless(*radius, 0))],
            },
            &Self::Box { centre, half, angle } => vec![(kind, centre.into()), ("half", half.into()), ("angle", angle.into())],
        })
    }
}

impl Volume {
    pub(crate) fn read(field: &Field) -> Read<Self> {
        let shapes = if field.is_list() { field.each(limits::SHAPES, "shapes", Shape::read)? } else { vec![Shape::read(field)?] };
        if shapes.is_empty() { Err(field.wrong("a group needs at least one shape")) } else { Ok(Self(shapes)) }
    }

    pub(crate) fn json(&self) -> Json<'static> {
        if let [shape] = &self.0[..] { shape.json() } else { Json::list(self.0.iter().map(Shape::json)) }
    }
}
