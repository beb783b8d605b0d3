use serde::{Deserialize, Serialize};

use super::ImportError;
use super::tree::{Imported, Node};
use crate::common::text::{counted, shortened};
use crate::common::{check_limit, limits};
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::targeting::{Piece, PieceKind};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct MapExport {
    pub title: String,
    /// Each one's ends and its group, which is the shortest form to send from the worker.
    footholds: Vec<(Point, Point, u32)>,
    /// Each spawn's monster id, and where it stands.
    pub spawns: Vec<(u32, Stance)>,
    portal: Option<Point>,
    zero_length: usize,
    not_monsters: usize,
}

impl MapExport {
    /// A map in the game's own tree.
    pub(super) fn read(image: Node, name: &str) -> Imported<Self> {
        let is_id = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        let title = if is_id { format!("Map {name}") } else { "Imported map".into() };
        let mut map = Self { title, ..Self::default() };
        for (_, layer) in children_of(image, "foothold")? {
            for (name, group) in layer.children()? {
                let number = name
                    .parse()
                    .map_err(|_| group.wrong("a foothold group's name must be a number"))?;
                for (_, foothold) in group.children()? {
                    map.add_foothold(foothold, number)?;
                }
            }
        }
        for (_, life) in children_of(image, "life")? {
            // Later clients sort some maps' life into categories.
            let entries = if life.has("type")? {
                vec![life]
            } else {
                life.children()?.into_iter().map(|(_, entry)| entry).collect()
            };
            for entry in entries {
                match entry.text("type")? {
                    Some(kind) if kind.eq_ignore_ascii_case("m") => {
                        map.add_spawn(entry, if entry.has("cy")? { "cy" } else { "y" }, "f")?
                    }
                    Some(_) => map.not_monsters += 1,
                    None => {}
                }
            }
        }
        map.portal = start_portal(children_of(image, "portal")?, "pn")?;
        match image.text("info/link")? {
            Some(target) if map.footholds.is_empty() => Err(ImportError::MapLink(target)),
            _ => map.checked(),
        }
    }

    /// A map as maplestory.io serves it.
    pub(super) fn read_flat(root: Node) -> Imported<Self> {
        let by_id = root.text("id")?.map(|id| shortened(&format!("Map {id}"), limits::NAME_CHARS));
        let title = root.text("name")?.filter(|name| !name.is_empty()).or(by_id);
        let mut map =
            Self { title: title.unwrap_or_else(|| "Imported map".into()), ..Self::default() };
        for (_, foothold) in children_of(root, "footholds")? {
            map.add_foothold(foothold, foothold.count("groupId")?.unwrap_or(0))?;
        }
        children_of(root, "mobs")?
            .into_iter()
            .try_for_each(|(_, mob)| map.add_spawn(mob, "y", "flip"))?;
        map.portal = start_portal(children_of(root, "portals")?, "portalName")?;
        map.checked()
    }

    fn checked(self) -> Imported<Self> {
        if self.footholds.is_empty() {
            Err(ImportError::Unrecognised(
                "this map has no footholds, so there is nowhere to stand",
            ))
        } else {
            Ok(self)
        }
    }

    fn add_foothold(&mut self, node: Node, group: u32) -> Imported<()> {
        if !node.has("x1")? && !node.has("x2")? {
            return Ok(());
        }
        let (from, to) = (point(node, "x1", "y1")?, point(node, "x2", "y2")?);
        if from == to {
            self.zero_length += 1;
        } else {
            self.footholds.push((from, to, group));
        }
        Ok(check_limit("the map", self.footholds.len(), limits::TERRAIN, "footholds")?)
    }

    fn add_spawn(&mut self, node: Node, y: &str, flipped: &str) -> Imported<()> {
        let id = node.count("id")?.ok_or_else(|| node.wrong("a spawn needs a monster's id"))?;
        let facing = if node.count(flipped)? == Some(1) { Facing::Right } else { Facing::Left };
        self.spawns.push((id, Stance { feet: point(node, "x", y)?, facing }));
        Ok(check_limit("the map", self.spawns.len(), limits::MONSTERS, "spawns")?)
    }

    pub(super) fn terrain(&self) -> impl Iterator<Item = Piece> {
        let piece = |&(from, to, group)| Piece { kind: PieceKind::Foothold, from, to, group };
        self.footholds.iter().map(piece)
    }

    /// On the floor under the start portal, or else on the floor nearest to it, facing the nearest
    /// spawn.
    pub(super) fn player(&self) -> Stance {
        let portal =
            self.portal.or(self.spawns.first().map(|(_, spawn)| spawn.feet)).unwrap_or_default();
        let floors = || {
            self.terrain().filter_map(|floor| {
                floor.standing_point(portal.x.clamp(floor.bounds().left, floor.bounds().right))
            })
        };
        let under = floors()
            .filter(|feet| feet.x == portal.x && feet.y >= portal.y - 1)
            .min_by_key(|feet| feet.y);
        let feet = under
            .or_else(|| floors().min_by_key(|feet| feet.squared_distance(portal)))
            .unwrap_or(portal);
        let spawns = self.spawns.iter().map(|(_, spawn)| spawn.feet);
        let nearest = spawns.min_by_key(|spawn| spawn.squared_distance(feet));
        let is_left = nearest.is_some_and(|spawn| spawn.x < feet.x);
        Stance { feet, facing: if is_left { Facing::Left } else { Facing::Right } }
    }

    pub(super) fn summary(&self) -> String {
        let footholds = counted(self.footholds.len(), "foothold");
        format!("{}, with {footholds} and {}", self.title, counted(self.spawns.len(), "spawn"))
    }

    pub(super) fn skipped(&self) -> Vec<String> {
        let notes = [
            (self.zero_length > 0)
                .then(|| format!("{} of no length", counted(self.zero_length, "foothold"))),
            (self.not_monsters > 0).then(|| {
                format!("{}, which attacks do not target", counted(self.not_monsters, "NPC"))
            }),
            self.portal.is_none().then(|| {
                "the start portal, as it has none: the player starts on another floor".into()
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}

fn children_of<'t>(node: Node<'t>, name: &str) -> Imported<Vec<(&'t str, Node<'t>)>> {
    node.get(name)?.map_or(Ok(Vec::new()), Node::children)
}

fn point(node: Node, x: &str, y: &str) -> Imported<Point> {
    Ok(Point::new(node.coordinate(x)?, node.coordinate(y)?))
}

fn start_portal(portals: Vec<(&str, Node)>, name_key: &str) -> Imported<Option<Point>> {
    for (_, portal) in portals {
        if portal.text(name_key)?.as_deref() == Some("sp") {
            return point(portal, "x", "y").map(Some);
        }
    }
    Ok(None)
}
