//! A skeleton, and the boxes on it that can be struck.

use std::sync::LazyLock;

use super::Volume;
use super::fields::{BYTES, DEGREES, PERCENTS, Read, check_unique, look_up, position_of, unless};
use crate::json::{self, Field, Json};
use crate::lab::geometry::Vector;
use crate::lab::limits;

/// A bone's place on its parent. In a keyframe or a crouch, it is the change from that place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub at: Vector,
    /// Degrees.
    pub angle: i64,
    /// Percent. It scales the boxes on this bone, and not the bones after it.
    pub size: i64,
}

impl Pose {
    pub(crate) const REST: Self = Self { at: Vector::new(0, 0), angle: 0, size: 100 };

    pub(super) fn read(field: &Field) -> Read<Self> {
        Ok(Self {
            at: field.position()?,
            angle: field.get("angle").whole_or(DEGREES, 0)?,
            size: field.get("size").whole_or(PERCENTS, 100)?,
        })
    }

    pub(super) fn members(self) -> Vec<(&'static str, Json<'static>)> {
        vec![
            ("x", unless(self.at.x, 0)),
            ("y", unless(self.at.y, 0)),
            ("angle", unless(self.angle, 0)),
            ("size", unless(self.size, 100)),
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bone {
    pub name: String,
    /// An earlier bone, or else the feet.
    pub parent: Option<usize>,
    pub rest: Pose,
    pub crouch: Pose,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HurtBox {
    pub region: String,
    /// With none, it is measured from the feet.
    pub bone: Option<usize>,
    pub shape: Volume,
    pub priority: i64,
    pub damage_percent: i64,
    pub behind_bonus: i64,
    pub armored: bool,
    /// It stays on in a dodge that leaves the feet.
    pub feet: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Body {
    pub bones: Vec<Bone>,
    pub hurt: Vec<HurtBox>,
    /// These two are measured from the first bone, so that they crouch with the body.
    pub block_box: Option<Volume>,
    pub parry_box: Option<Volume>,
}

/// Invented for the lab, and part of its file format: a scene that leaves out its body means this one.
pub(crate) fn stand_in() -> &'static Body {
    static BODY: LazyLock<Body> = LazyLock::new(|| {
        let file = json::parse(include_str!("../../../data/lab/stand-in.json"));
        file.and_then(|file| Body::read(&Field::root(&file), &Body::default())).expect("the stand-in body is sound")
    });
    &BODY
}

fn bones(list: &Field) -> Read<Vec<Bone>> {
    let read = list.each(limits::PARTS, "bones", |bone| {
        bone.keys("name parent x y angle size crouch")?;
        let crouch = bone.get("crouch").optional(|crouch| crouch.keys("x y angle size").and_then(|()| Pose::read(crouch)))?;
        let own = Bone {
            name: bone.get("name").own_name()?,
            parent: None,
            rest: Pose::read(bone)?,
            crouch: crouch.unwrap_or(Pose::REST),
        };
        Ok((own, bone.get("parent").optional(Field::name)?))
    })?;
    let names: Vec<&str> = read.iter().map(|(bone, _)| bone.name.as_str()).collect();
    check_unique(list, "name", &names)?;
    let mut bones = Vec::new();
    for (index, (bone, parent)) in read.iter().enumerate() {
        let find =
            |parent: &String| look_up(&format!("{}[{index}].parent", list.place()), "earlier bone", parent, &names[..index]);
        bones.push(Bone { parent: parent.as_ref().map(find).transpose()?, ..bone.clone() });
    }
    Ok(bones)
}

impl Body {
    pub(crate) fn bone_names(&self) -> Vec<&str> {
        self.bones.iter().map(|bone| bone.name.as_str()).collect()
    }

    pub(crate) fn bone(&self, name: &str) -> Option<usize> {
        position_of(name, &self.bone_names())
    }

    /// Whatever `field` leaves out comes from `usual`, unless it has a skeleton of its own.
    pub(super) fn read(field: &Field, usual: &Self) -> Read<Self> {
        let mut body = match field.get("bones").optional(bones)? {
            Some(bones) => Self { bones, ..Self::default() },
            None => usual.clone(),
        };
        if field.get("hurt").is_given() {
            body.hurt = field.get("hurt").each(limits::PARTS, "hurt boxes", |hurt| body.hurt_box(hurt))?;
        }
        body.block_box = field.get("block_box").optional(Volume::read)?.or(body.block_box);
        body.parry_box = field.get("parry_box").optional(Volume::read)?.or(body.parry_box);
        Ok(body)
    }

    fn hurt_box(&self, field: &Field) -> Read<HurtBox> {
        field.keys("region bone shape priority damage_percent behind_bonus armored feet")?;
        Ok(HurtBox {
            region: field.get("region").name_or("body")?,
            bone: field.get("bone").optional(|bone| look_up(&bone.place(), "bone", &bone.name()?, &self.bone_names()))?,
            shape: Volume::read(&field.get("shape"))?,
            priority: field.get("priority").whole_or(BYTES, 0)?,
            damage_percent: field.get("damage_percent").whole_or(PERCENTS, 100)?,
            behind_bonus: field.get("behind_bonus").whole_or(PERCENTS, 0)?,
            armored: field.get("armored").flag()?,
            feet: field.get("feet").flag()?,
        })
    }

    /// What differs from `usual`.
    pub(super) fn members(&self, usual: &Self) -> Vec<(&'static str, Json<'_>)> {
        let (own_bones, none) = (self.bones != usual.bones, Self::default());
        let usual = if own_bones { &none } else { usual };
        let name = |bone: Option<usize>| bone.map(|bone| &self.bones[bone].name).into();
        let bones = self.bones.iter().map(|bone| {
            let crouch = (bone.crouch != Pose::REST).then(|| Json::object(bone.crouch.members()));
            let named = vec![("name", (&bone.name).into()), ("parent", name(bone.parent))];
            Json::object([named, bone.rest.members(), vec![("crouch", crouch.into())]].concat())
        });
        let hurt = self.hurt.iter().map(|hurt| {
            Json::object(vec![
                ("region", (&hurt.region).into()),
                ("bone", name(hurt.bone)),
                ("shape", hurt.shape.json()),
                ("priority", unless(hurt.priority, 0)),
                ("damage_percent", unless(hurt.damage_percent, 100)),
                ("behind_bonus", unless(hurt.behind_bonus, 0)),
                ("armored", Json::flag(hurt.armored)),
                ("feet", Json::flag(hurt.feet)),
            ])
        });
        let volume =
            |own: &Option<Volume>, usual: &Option<Volume>| own.as_ref().filter(|_| own != usual).map(Volume::json).into();
        vec![
            ("bones", own_bones.then(|| Json::List(bones.collect())).into()),
            ("hurt", (self.hurt != usual.hurt).then(|| Json::List(hurt.collect())).into()),
            ("block_box", volume(&self.block_box, &usual.block_box)),
            ("parry_box", volume(&self.parry_box, &usual.parry_box)),
        ]
    }
}
