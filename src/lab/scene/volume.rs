//! The shapes that boxes have, measured from the bone that they follow.

use std::{fmt, slice};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::check::*;
use crate::common::file::is_default;
use crate::common::{InputError, Result, check_each};
use crate::lab::geometry::{Solid, Vector};
use crate::lab::limits;

/// One of a circle, a capsule, a convex polygon or a box, with the keys that go with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) circle: Option<Vector>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) capsule: Option<[Vector; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) polygon: Option<Vec<Vector>>,
    #[serde(rename = "box", skip_serializing_if = "is_default")]
    pub(super) box_centre: Option<Vector>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) radius: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) half: Option<Vector>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) angle: Option<i64>,
}

/// A shape as the engine places it.
#[derive(Clone, Copy)]
pub enum Outline<'a> {
    /// Everything within `radius` of the convex hull of the points.
    Hull { points: &'a [Vector], radius: i64 },
    /// With no angle, it stays upright however its bone turns.
    Box { centre: Vector, half: Vector, angle: Option<i64> },
}

impl Shape {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self { box_centre: Some(_), .. } => "box",
            Self { circle: Some(_), .. } => "circle",
            Self { capsule: Some(_), .. } => "capsule",
            _ => "polygon",
        }
    }

    pub fn outline(&self) -> Outline<'_> {
        let points = match (self.box_centre.zip(self.half), &self.circle, &self.capsule) {
            (Some((centre, half)), ..) => return Outline::Box { centre, half, angle: self.angle },
            (_, Some(centre), _) => slice::from_ref(centre),
            (.., Some(ends)) => ends,
            _ => self.polygon.as_deref().unwrap_or_default(),
        };
        Outline::Hull { points, radius: self.radius.unwrap_or(0) }
    }

    fn check(&mut self) -> Result<()> {
        self.check_keys()?;
        check_pair("circle", self.circle.unwrap_or_default(), LENGTHS)?;
        check_pair("box", self.box_centre.unwrap_or_default(), LENGTHS)?;
        check_pair("half", self.half.unwrap_or_default(), SIZES)?;
        check_units("radius", self.radius.unwrap_or(0), SIZES)?;
        check_if_given("angle", self.angle, DEGREES)?;
        let kind = self.keyword();
        let limit = (limits::SHAPES, "corners");
        if let Outline::Hull { points, .. } = self.outline() {
            check_each(kind, points, limit, |&point| check_pair("", point, LENGTHS))?;
        }
        if let Some(corners) = &self.polygon {
            check_convex(corners).map_err(|error| error.under("polygon"))?;
            self.radius = self.radius.filter(|&radius| radius != 0);
        }
        Ok(())
    }

    fn check_keys(&self) -> Result<()> {
        let kinds = [
            self.circle.is_some(),
            self.capsule.is_some(),
            self.polygon.is_some(),
            self.box_centre.is_some(),
        ];
        let (place, problem) = match self.keyword() {
            _ if kinds.into_iter().filter(|&is_given| is_given).count() != 1 => {
                ("", "give one of circle, capsule, box or polygon")
            }
            "box" if self.radius.is_some() => ("radius", "a box has only half and angle"),
            "box" if self.half.is_none() => ("half", "missing; give its half sizes, [x, y]"),
            "box" => return Ok(()),
            _ if self.half.is_some() => ("half", "only a box has this; the rest have a radius"),
            _ if self.angle.is_some() => ("angle", "only a box has this; the rest have a radius"),
            "circle" | "capsule" if self.radius.is_none() => {
                ("radius", "missing; give a whole number")
            }
            _ => return Ok(()),
        };
        Err(InputError::invalid(place, problem))
    }
}

fn check_convex(corners: &[Vector]) -> Result<()> {
    let hull = (corners.len() > 2).then(|| Solid::new(corners.to_vec(), 0));
    let Some(hull) = hull.filter(|hull| hull.corners().len() > 2) else {
        return Err(InputError::because("a polygon needs three corners that are not in line"));
    };
    let dent = corners.iter().position(|&corner| hull.overlaps(&Solid::new(vec![corner], 0)));
    let Some(dent) = dent else { return Ok(()) };
    Err(InputError::because(format!(
        "not convex: corner [{dent}] is inside the others. Split it into a group of convex shapes"
    )))
}

/// One shape, or a group of them in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Volume(pub Vec<Shape>);

impl Volume {
    pub(super) fn check(&mut self, place: &str) -> Result<()> {
        match &mut self.0[..] {
            [] => Err(InputError::invalid(place, "a group needs at least one shape")),
            [shape] => shape.check().map_err(|error| error.under(place)),
            group => check_each(place, group, (limits::SHAPES, "shapes"), Shape::check).map(drop),
        }
    }
}

impl Serialize for Volume {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if let [shape] = &self.0[..] { shape.serialize(out) } else { self.0.serialize(out) }
    }
}

impl<'de> Deserialize<'de> for Volume {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(VolumeVisitor).map(Self)
    }
}

struct VolumeVisitor;

impl<'de> Visitor<'de> for VolumeVisitor {
    type Value = Vec<Shape>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a shape such as {"circle": [0, 0], "radius": 50}, or a list of shapes"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, shape: A) -> Result<Vec<Shape>, A::Error> {
        Ok(vec![Shape::deserialize(MapAccessDeserializer::new(shape))?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, group: A) -> Result<Vec<Shape>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(group))
    }
}
