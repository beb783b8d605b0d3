//! Layers, and the masks that say which of them a hit box tests against.

use serde::Serializer;

use super::check::{look_up, position_of};
use crate::common::file::named::Named;
use crate::common::text::one_line;
use crate::common::{InputError, Result, check_length, check_limit};
use crate::lab::limits;

pub const BODY_LAYER: &str = "body";
pub const PROP_LAYER: &str = "prop";
pub const SCENERY_LAYER: &str = "scenery";
pub const ATTACK_LAYER: &str = "attack";

/// Each layer's name, and its mask.
pub type Layers = Named<Vec<String>>;

/// These four are always there. A file gives only the masks that it changes and the layers it adds.
fn usual() -> Layers {
    let masks = [vec![], vec![], vec![], vec![BODY_LAYER.into(), PROP_LAYER.into()]];
    let names = [BODY_LAYER, PROP_LAYER, SCENERY_LAYER, ATTACK_LAYER].map(String::from);
    names.into_iter().zip(masks).collect()
}

pub(super) fn are_usual(layers: &Layers) -> bool {
    *layers == usual()
}

pub(super) fn serialize<S: Serializer>(layers: &Layers, out: S) -> Result<S::Ok, S::Error> {
    let usual = usual();
    out.collect_map(layers.iter().filter(|layer| !usual.contains(layer)).cloned())
}

/// The usual layers with these added, and each mask in the order of the layers.
pub(super) fn completed(given: &Layers) -> Result<Layers> {
    let mut layers = usual();
    let mut names = vec![BODY_LAYER, PROP_LAYER, SCENERY_LAYER, ATTACK_LAYER];
    for (name, _) in given {
        check_length("layers", name, crate::common::limits::NAME_CHARS)?;
        if name.is_empty() {
            return Err(InputError::invalid("layers", "a layer needs a name"));
        } else if position_of(name, &names).is_none() {
            names.push(name);
            layers.push((name.clone(), Vec::new()));
        }
    }
    check_limit("layers", layers.len(), limits::LAYERS, "layers")?;
    for (name, mask) in given {
        let place = format!("layers.{}", one_line(name));
        check_limit(&place, mask.len(), limits::LAYERS, "layers")?;
        let chosen = mask.iter().map(|other| look_up(&place, "layer", other.trim(), &names));
        let mut chosen = chosen.collect::<Result<Vec<_>>>()?;
        chosen.sort_unstable();
        chosen.dedup();
        let own = look_up(&place, "layer", name, &names)?;
        layers[own].1 = chosen.into_iter().map(|index| names[index].into()).collect();
    }
    Ok(layers)
}
