//! A wall, which stands in the way of fighters and of some attacks.

use serde::{Deserialize, Serialize};

use super::check::{LENGTHS, check_pair, look_up, tidy_name};
use super::layers::SCENERY_LAYER;
use crate::common::file::is_default;
use crate::common::{InputError, Result};
use crate::lab::geometry::{Solid, Vector};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub from: Vector,
    pub to: Vector,
    #[serde(skip_serializing_if = "is_default")]
    pub layer: Option<String>,
}

impl Wall {
    /// Half its thickness. With none, a line could slip through the joint of two walls.
    const RADIUS: i64 = 20;

    pub fn ends(&self) -> [Vector; 2] {
        [self.from, self.to]
    }

    pub fn solid(&self) -> Solid {
        Solid::new(self.ends().into(), Self::RADIUS)
    }

    pub fn layer(&self) -> &str {
        self.layer.as_deref().unwrap_or(SCENERY_LAYER)
    }

    pub fn title(&self, index: usize) -> String {
        if self.name.is_empty() { format!("Wall {}", index + 1) } else { self.name.clone() }
    }

    pub(super) fn check(&mut self, layers: &[&str]) -> Result<()> {
        tidy_name("name", &mut self.name)?;
        check_pair("from", self.from, LENGTHS)?;
        check_pair("to", self.to, LENGTHS)?;
        if self.from == self.to {
            return Err(InputError::because("it has no length; from and to must differ"));
        }
        let layer = layers[look_up("layer", "layer", self.layer(), layers)?];
        self.layer = (layer != SCENERY_LAYER).then(|| layer.into());
        Ok(())
    }
}
