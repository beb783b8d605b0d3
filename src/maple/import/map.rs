//! A map's terrain, spawns, ropes and portals.

use serde::{Deserialize, Serialize};

use super::ImportError;
use super::tree::{Imported, Node};
use crate::common::text::{counted, shortened};
use crate::common::{check_limit, limits};
use crate::maple::catalog::HuntingMap;
use crate::maple::geometry::{Facing, Point, Stance};
use crate::maple::scenario::Rope;
use crate::maple::targeting::{Piece, PieceKind};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct MapExport {
    /// The game's id for it, if the export or its file's name gives one.
    pub id: Option<u32>,
    pub title: String,
    /// From the list of maps.
    pub alive: Option<u32>,
    /// Each one's ends and its group, which is the shortest form to send from the worker.
    footholds: Vec<(Point, Point, u32)>,
    /// Each spawn's monster id, where it stands, and its patrol.
    pub spawns: Vec<(u32, Stance, Option<[i32; 2]>)>,
    pub ropes: Vec<Rope>,
    /// Those that a player can see.
    pub portals: Vec<Point>,
    /// Where the player starts.
    portal: Option<Point>,
    zero_length: usize,
    not_monsters: usize,
}

/// The names that one encoding gives to what both have.
struct Keys {
    flipped: &'static str,
    patrol: [&'static str; 2],
    ropes: &'static str,
    is_ladder: &'static str,
    portals: &'static str,
    portal_name: &'static str,
    portal_type: &'static str,
}

const TREE: Keys = Keys {
    flipped: "f",
    patrol: ["rx0", "rx1"],
    ropes: "ladderRope",
    is_ladder: "l",
    portals: "portal",
    portal_name: "pn",
    portal_type: "pt",
};
const FLAT: Keys = Keys {
    flipped: "flip",
    patrol: ["walkAreaX1", "walkAreaX2"],
    ropes: "ladderRopes",
    is_ladder: "isLadder",
    portals: "portals",
    portal_name: "portalName",
    portal_type: "type",
};
/// The type of an ordinary portal. The others are start points, or hidden.
const VISIBLE_PORTAL: u32 = 2;

impl MapExport {
    /// A map in the game's own tree.
    pub(super) fn read(image: Node, name: &str) -> Imported<Self> {
        let is_id = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        let mut map = if is_id {
            Self { id: name.parse().ok(), title: format!("Map {name}"), ..Self::default() }
        } else {
            Self { title: "Imported map".into(), ..Self::default() }
        };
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
                        map.add_spawn(entry, if entry.has("cy")? { "cy" } else { "y" }, &TREE)?
                    }
                    Some(_) => map.not_monsters += 1,
                    None => {}
                }
            }
        }
        map.add_landmarks(image, &TREE)?;
        match image.text("info/link")? {
            Some(target) if map.footholds.is_empty() => Err(ImportError::MapLink(target)),
            _ => map.checked(image, "foothold"),
        }
    }

    /// A map as maplestory.io serves it.
    pub(super) fn read_flat(root: Node) -> Imported<Self> {
        let by_id = root.text("id")?.map(|id| shortened(&format!("Map {id}"), limits::NAME_CHARS));
        let title = root.text("name")?.filter(|name| !name.is_empty()).or(by_id);
        let mut map = Self {
            id: root.count("id")?,
            title: title.unwrap_or_else(|| "Imported map".into()),
            ..Self::default()
        };
        for (_, foothold) in children_of(root, "footholds")? {
            map.add_foothold(foothold, foothold.count("groupId")?.unwrap_or(0))?;
        }
        children_of(root, "mobs")?
            .into_iter()
            .try_for_each(|(_, mob)| map.add_spawn(mob, "y", &FLAT))?;
        map.add_landmarks(root, &FLAT)?;
        map.checked(root, "footholds")
    }

    /// `key` is where the encoding has its footholds.
    fn checked(self, image: Node, key: &str) -> Imported<Self> {
        if !self.footholds.is_empty() {
            return Ok(self.named());
        }
        let is_unread = self.zero_length == 0 && !children_of(image, key)?.is_empty();
        Err(ImportError::unrecognised(if is_unread {
            "this map's footholds are laid out in a form that Hitlens does not read"
        } else {
            "this map has no footholds, so there is nowhere to stand"
        }))
    }

    /// Ids differ between game versions, so the list names a map only if they share a monster.
    pub(super) fn named(self) -> Self {
        let is_same = |listed: &&HuntingMap| {
            self.spawns.is_empty()
                || self.spawns.iter().any(|(id, ..)| listed.monsters.contains(id))
        };
        match self.id.and_then(HuntingMap::with_id).filter(is_same) {
            Some(listed) => Self { title: listed.name.clone(), alive: Some(listed.alive), ..self },
            None => self,
        }
    }

    /// Ropes and portals decide nothing, so one that cannot be read is passed over.
    fn add_landmarks(&mut self, map: Node, keys: &Keys) -> Imported<()> {
        for (_, rope) in children_of(map, keys.ropes)?.into_iter().take(limits::LANDMARKS) {
            if let [Ok(x), Ok(top), Ok(bottom)] = ["x", "y1", "y2"].map(|key| rope.coordinate(key))
            {
                self.ropes.push(Rope {
                    x,
                    top,
                    bottom,
                    ladder: rope.count(keys.is_ladder)? == Some(1),
                });
            }
        }
        for (_, portal) in children_of(map, keys.portals)? {
            if self.portal.is_none() && portal.text(keys.portal_name)?.as_deref() == Some("sp") {
                self.portal = Some(point(portal, "x", "y")?);
            } else if portal.count(keys.portal_type)? == Some(VISIBLE_PORTAL) {
                self.portals.extend(point(portal, "x", "y").ok());
            }
        }
        self.portals.truncate(limits::LANDMARKS);
        Ok(())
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

    fn add_spawn(&mut self, node: Node, y: &str, keys: &Keys) -> Imported<()> {
        let id = node.count("id")?.ok_or_else(|| node.wrong("a spawn needs a monster's id"))?;
        let facing =
            if node.count(keys.flipped)? == Some(1) { Facing::Right } else { Facing::Left };
        let [a, b] = keys.patrol.map(|key| node.coordinate(key).ok());
        let patrol = a.zip(b).map(|(a, b)| [a.min(b), a.max(b)]);
        self.spawns.push((id, Stance::at(point(node, "x", y)?, facing), patrol));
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
            self.portal.or(self.spawns.first().map(|(_, spawn, _)| spawn.feet)).unwrap_or_default();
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
        let spawns = self.spawns.iter().map(|(_, spawn, _)| spawn.feet);
        let nearest = spawns.min_by_key(|spawn| spawn.squared_distance(feet));
        let is_left = nearest.is_some_and(|spawn| spawn.x < feet.x);
        Stance::at(feet, if is_left { Facing::Left } else { Facing::Right })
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
