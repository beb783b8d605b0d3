//! A skeleton, and the boxes on it that can be struck.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::Volume;
use super::check::*;
use crate::common::file::{self, is, is_default, number};
use crate::common::{Result, check_each, check_range};
use crate::lab::geometry::Vector;
use crate::lab::limits;

/// A bone's place on its parent. In a keyframe or a crouch, it is the change from that place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    #[serde(skip_serializing_if = "is_default")]
    pub x: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub y: i64,
    /// Degrees.
    #[serde(skip_serializing_if = "is_default")]
    pub angle: i64,
    /// Percent. It scales the boxes on this bone, and not the bones after it.
    #[serde(skip_serializing_if = "is::<100>")]
    pub size: i64,
}

impl Default for Pose {
    fn default() -> Self {
        Self { x: 0, y: 0, angle: 0, size: 100 }
    }
}

impl Pose {
    pub fn at(self) -> Vector {
        Vector::new(self.x, self.y)
    }

    pub(super) fn check(self) -> Result<()> {
        check_position(self.at())?;
        check_range("angle", self.angle, DEGREES)?;
        check_range("size", self.size, PERCENTS)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bone {
    pub name: String,
    /// An earlier bone, or else the feet.
    #[serde(skip_serializing_if = "is_default")]
    parent: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    x: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    y: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    angle: i64,
    #[serde(default = "number::<100>", skip_serializing_if = "is::<100>")]
    size: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub crouch: Pose,
    #[serde(skip)]
    pub parent_index: Option<usize>,
}

impl Bone {
    pub fn rest(&self) -> Pose {
        Pose { x: self.x, y: self.y, angle: self.angle, size: self.size }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HurtBox {
    #[serde(default)]
    pub region: String,
    /// With none, it is measured from the feet.
    #[serde(skip_serializing_if = "is_default")]
    pub bone: Option<String>,
    pub shape: Volume,
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: i64,
    #[serde(default = "number::<100>", skip_serializing_if = "is::<100>")]
    pub damage_percent: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub behind_bonus: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armored: bool,
    /// It stays on in a dodge that leaves the feet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub feet: bool,
    #[serde(skip)]
    pub bone_index: Option<usize>,
}

impl HurtBox {
    /// An upright box about as large as a person, which follows no bone.
    pub fn whole_body() -> Self {
        let json = r#"{"region": "body", "shape": {"box": [0, 800], "half": [200, 800]}}"#;
        file::read(json).expect("every other key has a default")
    }

    /// For people, who count from 1.
    pub fn title(&self, index: usize) -> String {
        let bone = self.bone.as_deref().filter(|&bone| bone != self.region);
        let bone = bone.map_or(String::new(), |bone| format!(" ({})", bone.replace('_', " ")));
        format!("{}: {}{bone}", index + 1, self.region)
    }

    fn check(&mut self, bones: &[&str]) -> Result<()> {
        tidy_name("region", &mut self.region)?;
        if self.region.is_empty() {
            self.region = "body".into();
        }
        let bone = self.bone.as_mut().map(|name| resolve("bone", "bone", name, bones));
        self.bone_index = bone.transpose()?;
        self.shape.check("shape")?;
        check_range("priority", self.priority, BYTES)?;
        check_range("damage_percent", self.damage_percent, PERCENTS)?;
        check_range("behind_bonus", self.behind_bonus, PERCENTS)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Body {
    pub bones: Vec<Bone>,
    pub hurt: Vec<HurtBox>,
    /// These two are measured from the first bone, so that they crouch with the body. With no shape
    /// given, each encloses the hurt boxes.
    pub block_box: Option<Volume>,
    pub parry_box: Option<Volume>,
}

/// Invented for the lab, and part of its file format: a fighter that gives no body has this one.
pub fn stand_in() -> &'static Arc<Body> {
    static BODY: LazyLock<Arc<Body>> = LazyLock::new(|| {
        let body = file::read(include_str!("../../../data/lab/stand-in.json"));
        Arc::new(body.and_then(Body::checked).expect("the stand-in body is sound"))
    });
    &BODY
}

impl Body {
    pub fn bone_names(&self) -> Vec<&str> {
        self.bones.iter().map(|bone| bone.name.as_str()).collect()
    }

    pub fn bone(&self, name: &str) -> Option<usize> {
        let exact = self.bones.iter().position(|bone| bone.name == name);
        exact.or_else(|| position_of(name, &self.bone_names()))
    }

    pub(super) fn checked(mut self) -> Result<Self> {
        let mut names: Vec<String> = Vec::new();
        check_each("bones", &mut self.bones, (limits::PARTS, "bones"), |bone| {
            tidy_required_name("name", &mut bone.name)?;
            bone.rest().check()?;
            bone.crouch.check().map_err(|error| error.under("crouch"))?;
            let earlier: Vec<&str> = names.iter().map(String::as_str).collect();
            let find = |name| resolve("parent", "earlier bone", name, &earlier);
            bone.parent_index = bone.parent.as_mut().map(find).transpose()?;
            names.push(bone.name.clone());
            Ok(())
        })?;
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        check_unique("bones", "name", &names)?;
        let limit = (limits::PARTS, "hurt boxes");
        check_each("hurt", &mut self.hurt, limit, |hurt| hurt.check(&names))?;
        self.block_box.iter_mut().try_for_each(|volume| volume.check("block_box"))?;
        self.parry_box.iter_mut().try_for_each(|volume| volume.check("parry_box"))?;
        Ok(self)
    }
}
