//! Editing a fighter's hurt boxes, block box and parry box.

use super::typed_text::{measured, number};
use crate::common::{InputError, Result};
use crate::lab::geometry::{Vector, units};
use crate::lab::scene::{
    BodyBox, BodyBoxId, BoxForm, Draft, Fighter, Grip, HurtBox, Item, Measure, Volume,
};

/// How far ahead of the box that it copies a new hurt box is, so that both can be seen.
const ASIDE: Vector = Vector::new(150, 0);

/// What the Shape list shows for a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyShape {
    /// A block box or a parry box with no shape of its own.
    Enclosing,
    Form(BoxForm),
    /// A polygon or a group, which only a file can give.
    FromFile,
}

impl BodyBoxId {
    pub fn hurt_box(self, scene: &Draft) -> Option<&HurtBox> {
        self.body_box.hurt_box(scene.fighters.get(self.fighter)?)
    }

    pub fn volume(self, scene: &Draft) -> Option<Volume> {
        self.body_box.shape(scene.fighters.get(self.fighter)?)
    }

    pub fn shape(self, scene: &Draft) -> Option<BodyShape> {
        if self.body_box.encloses(scene.fighters.get(self.fighter)?) {
            return Some(BodyShape::Enclosing);
        }
        Some(self.volume(scene)?.form().map_or(BodyShape::FromFile, BodyShape::Form))
    }
}

fn gone() -> InputError {
    InputError::because("the scene no longer has this box")
}

impl Draft {
    fn owner_of(&mut self, id: BodyBoxId) -> Result<&mut Fighter> {
        self.fighters.get_mut(id.fighter).ok_or_else(gone)
    }

    fn hurt_box_mut(&mut self, id: BodyBoxId) -> Result<&mut HurtBox> {
        let BodyBox::Hurt(index) = id.body_box else { return Err(gone()) };
        self.owner_of(id)?.hurt_mut().get_mut(index).ok_or_else(gone)
    }

    /// Changes every hurt box in the same region as this one.
    fn change_region(&mut self, id: BodyBoxId, change: impl Fn(&mut HurtBox)) -> Result<()> {
        let region = self.hurt_box_mut(id)?.region.clone();
        let boxes = self.owner_of(id)?.hurt_mut().iter_mut();
        boxes.filter(|own| own.region == region).for_each(change);
        Ok(())
    }

    /// A box that joins a region takes that region's damage and priority.
    fn set_region(&mut self, id: BodyBoxId, region: &str) -> Result<()> {
        let boxes = &self.owner_of(id)?.body.hurt;
        let joined = boxes.iter().find(|other| other.region == region).cloned();
        let own = self.hurt_box_mut(id)?;
        if own.region != region
            && let Some(joined) = joined
        {
            let (bone, shape) = (own.bone.take(), own.shape.clone());
            *own = HurtBox { bone, shape, feet: own.feet, ..joined };
        }
        own.region = region.into();
        Ok(())
    }

    fn set_volume(&mut self, id: BodyBoxId, volume: Volume) -> Result<()> {
        match id.body_box {
            BodyBox::Hurt(_) => self.hurt_box_mut(id)?.shape = volume,
            BodyBox::Block => self.owner_of(id)?.block_box = Some(volume),
            BodyBox::Parry => self.owner_of(id)?.parry_box = Some(volume),
        }
        Ok(())
    }

    /// A box that enclosed the hurt boxes keeps the changed shape as its own.
    pub(super) fn reshape(
        &mut self,
        id: BodyBoxId,
        change: impl FnOnce(&mut Volume),
    ) -> Result<()> {
        let old = id.volume(self).ok_or_else(gone)?;
        let mut volume = old.clone();
        change(&mut volume);
        if volume == old { Ok(()) } else { self.set_volume(id, volume) }
    }

    /// Adds a copy of this hurt box, or else of the fighter's first, or else a first one.
    pub(super) fn add_hurt_box(&mut self, like: BodyBoxId) -> Result<Item> {
        let chosen = like.hurt_box(self).cloned();
        let boxes = self.owner_of(like)?.hurt_mut();
        let mut copy = chosen.or(boxes.first().cloned());
        copy.iter_mut().for_each(|copy| copy.shape.pull(Grip::Whole, ASIDE));
        boxes.push(copy.unwrap_or_else(HurtBox::whole_body));
        let body_box = BodyBox::Hurt(boxes.len() - 1);
        Ok(Item::BodyBox(BodyBoxId { body_box, ..like }, Grip::Whole))
    }

    /// Removes a hurt box. A block box or a parry box goes back to enclosing the hurt boxes.
    pub(super) fn remove_body_box(&mut self, id: BodyBoxId) -> Result<()> {
        let fighter = self.owner_of(id)?;
        match id.body_box {
            BodyBox::Hurt(index) if index >= fighter.body.hurt.len() => return Err(gone()),
            BodyBox::Hurt(index) => _ = fighter.hurt_mut().remove(index),
            BodyBox::Block => fighter.block_box = None,
            BodyBox::Parry => fighter.parry_box = None,
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyField {
    Measure(Measure),
    Region,
    // These three are set for the whole region.
    Damage,
    BehindBonus,
    Priority,
}

impl BodyField {
    pub(super) fn read(self, scene: &Draft, id: BodyBoxId) -> Option<String> {
        Some(match self {
            Self::Measure(measure) => units(id.volume(scene)?.measure(measure)?),
            Self::Region => id.hurt_box(scene)?.region.clone(),
            Self::Damage => id.hurt_box(scene)?.damage_percent.to_string(),
            Self::BehindBonus => id.hurt_box(scene)?.behind_bonus.to_string(),
            Self::Priority => id.hurt_box(scene)?.priority.to_string(),
        })
    }

    pub(super) fn write(self, scene: &mut Draft, id: BodyBoxId, text: &str) -> Result<()> {
        match self {
            Self::Measure(measure) => {
                let value = measured(measure, text)?;
                scene.reshape(id, |volume| volume.set_measure(measure, value))
            }
            Self::Region => scene.set_region(id, text.trim()),
            Self::Damage => {
                let percent = number(text)?.unwrap_or(100);
                scene.change_region(id, |own| own.damage_percent = percent)
            }
            Self::BehindBonus => {
                let percent = number(text)?.unwrap_or(0);
                scene.change_region(id, |own| own.behind_bonus = percent)
            }
            Self::Priority => {
                let priority = number(text)?.unwrap_or(0);
                scene.change_region(id, |own| own.priority = priority)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum BodySetting {
    Shape(BodyShape),
    /// Nothing for a box that is measured from the feet.
    Bone(Option<String>),
    /// It is set for the whole region.
    Armored(bool),
    Feet(bool),
}

impl BodySetting {
    pub(super) fn apply(self, scene: &mut Draft, id: BodyBoxId) -> Result<()> {
        match self {
            Self::Shape(BodyShape::Form(form)) => {
                let old = id.volume(scene);
                scene.set_volume(id, Volume::of_form(form, |one| old.as_ref()?.measure(one)))?
            }
            Self::Shape(BodyShape::Enclosing) if id.hurt_box(scene).is_none() => {
                scene.remove_body_box(id)?
            }
            Self::Shape(_) => {}
            Self::Bone(bone) => scene.hurt_box_mut(id)?.bone = bone,
            Self::Armored(is_on) => scene.change_region(id, |own| own.armored = is_on)?,
            Self::Feet(is_on) => scene.hurt_box_mut(id)?.feet = is_on,
        }
        Ok(())
    }
}
