//! A map's portals: those that are drawn, those that bring a player in, and those inside the map.

use super::tree::{Imported, Node};
use crate::common::limits;
use crate::maple::geometry::Point;
use crate::maple::scenario::Passage;

/// The type of an ordinary portal. The others are start points, or hidden.
const VISIBLE: u32 = 2;
/// What the game calls each of a map's start points.
const START: &str = "sp";
/// The target of a portal that leads nowhere.
const NO_MAP: u32 = 999_999_999;

/// The names that one encoding gives to the list and to the parts of a portal.
pub(super) struct PortalKeys {
    pub list: &'static str,
    pub name: &'static str,
    pub kind: &'static str,
    pub target_map: &'static str,
    pub target_name: &'static str,
}

#[derive(Default)]
pub(super) struct Portals {
    /// The first start point.
    pub start: Option<Point>,
    pub visible: Vec<Point>,
    /// The other places where a player can arrive.
    pub entrances: Vec<Point>,
    pub passages: Vec<Passage>,
}

struct Portal {
    foot: Point,
    name: Option<String>,
    is_visible: bool,
    target_map: Option<u32>,
    target_name: Option<String>,
}

impl Portals {
    /// Without the map's `id`, no portal is known to lead inside it, so each counts as a way in.
    /// One that cannot be read is passed over, unless the player starts on it.
    pub fn read(map: Node, id: Option<u32>, keys: &PortalKeys) -> Imported<Self> {
        let mut read = Self::default();
        let mut portals = Vec::new();
        for (_, node) in map.children_of(keys.list)? {
            let name = node.text(keys.name)?;
            if read.start.is_none() && name.as_deref() == Some(START) {
                read.start = Some(node.point("x", "y")?);
            } else if let Ok(foot) = node.point("x", "y") {
                portals.push(Portal {
                    foot,
                    name,
                    is_visible: node.count(keys.kind)? == Some(VISIBLE),
                    target_map: node.count(keys.target_map)?.filter(|&target| target != NO_MAP),
                    target_name: node.text(keys.target_name)?,
                });
            }
        }
        // The start point counts towards the limit.
        portals.truncate(limits::LANDMARKS - 1);
        let leads_inside = |portal: &&Portal| id.is_some() && portal.target_map == id;
        for portal in portals.iter().filter(leads_inside) {
            let exit =
                portals.iter().find(|exit| exit.name.is_some() && exit.name == portal.target_name);
            read.passages.extend(exit.map(|exit| Passage { from: portal.foot, to: exit.foot }));
        }
        for portal in &portals {
            let is_exit = read.passages.iter().any(|passage| passage.to == portal.foot);
            let is_only_an_exit =
                is_exit && portal.target_map.is_none() && portal.name.as_deref() != Some(START);
            if portal.is_visible {
                read.visible.push(portal.foot);
            } else if !leads_inside(&portal) && !is_only_an_exit {
                read.entrances.push(portal.foot);
            }
        }
        Ok(read)
    }
}
