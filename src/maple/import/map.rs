//! A map's terrain, spawns, ropes and portals.

use serde::{Deserialize, Serialize};

use super::footholds::Links;
use super::portals::{PortalKeys, Portals};
use super::tree::{Imported, Node};
use super::{ImportError, identity};
use crate::common::file::is_default;
use crate::common::text::{counted, shortened};
use crate::common::{check_limit, limits};
use crate::maple::catalog::{HuntingMap, catalog};
use crate::maple::geometry::{Facing, Point, Rect, Stance};
use crate::maple::scenario::{AttackChoice, Joint, Monster, Passage, Rope, Scenario};
use crate::maple::targeting::{Piece, PieceKind};

/// Seconds. A spawn that takes this long to return is occasional.
const LONG_WAIT: u32 = 60;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct MapExport {
    /// The game's id for it, if the export or its file's name gives one.
    pub id: Option<u32>,
    pub title: String,
    /// The name that the export itself gives, if it gives one.
    #[serde(default)]
    pub own_name: Option<String>,
    /// The host of the service that sent it, unless it came as a file.
    #[serde(default)]
    pub service: Option<String>,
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
    /// An export that an earlier release kept has none of this.
    #[serde(default, skip_serializing_if = "is_default")]
    details: Details,
}

/// What decides where monsters walk and where a player can go, besides the shape of the terrain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Details {
    /// The game's spawn rate.
    rate: Option<f64>,
    bounds: Option<Rect>,
    joints: Vec<Joint>,
    /// The footholds that a player cannot drop through, by rising index.
    no_drop: Vec<usize>,
    /// The spawns with a long wait, by index.
    occasional: Vec<usize>,
    /// The floor of each spawn that stands on several, by index.
    floors: Vec<(usize, [Point; 2])>,
    entrances: Vec<Point>,
    passages: Vec<Passage>,
}

/// The names that one encoding gives to what both have.
struct Keys {
    flipped: &'static str,
    patrol: [&'static str; 2],
    ropes: &'static str,
    is_ladder: &'static str,
    own_foothold: &'static str,
    rate: &'static str,
    /// Left, top, right and bottom.
    bounds: [&'static str; 4],
    portals: PortalKeys,
}

const TREE: Keys = Keys {
    flipped: "f",
    patrol: ["rx0", "rx1"],
    ropes: "ladderRope",
    is_ladder: "l",
    own_foothold: "fh",
    rate: "info/mobRate",
    bounds: ["info/VRLeft", "info/VRTop", "info/VRRight", "info/VRBottom"],
    portals: PortalKeys {
        list: "portal",
        name: "pn",
        kind: "pt",
        target_map: "tm",
        target_name: "tn",
    },
};
const FLAT: Keys = Keys {
    flipped: "flip",
    patrol: ["walkAreaX1", "walkAreaX2"],
    ropes: "ladderRopes",
    is_ladder: "isLadder",
    own_foothold: "footholdId",
    rate: "mobRate",
    bounds: ["vrBounds/left", "vrBounds/top", "vrBounds/right", "vrBounds/bottom"],
    portals: PortalKeys {
        list: "portals",
        name: "portalName",
        kind: "type",
        target_map: "toMap",
        target_name: "toName",
    },
};

impl MapExport {
    /// A map in the game's own tree.
    pub(super) fn read(image: Node, name: &str) -> Imported<Self> {
        let is_id = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        let mut map = if is_id {
            Self { id: name.parse().ok(), title: format!("Map {name}"), ..Self::default() }
        } else {
            Self { title: "Imported map".into(), ..Self::default() }
        };
        let mut links = Links::default();
        for (_, layer) in image.children_of("foothold")? {
            for (name, group) in layer.children()? {
                let number = name
                    .parse()
                    .map_err(|_| group.wrong("a foothold group's name must be a number"))?;
                for (id, foothold) in group.children()? {
                    map.add_foothold(foothold, id.parse().ok(), number, &mut links)?;
                }
            }
        }
        for (_, life) in image.children_of("life")? {
            // Later clients sort some maps' life into categories.
            let entries = if life.has("type")? {
                vec![life]
            } else {
                life.children()?.into_iter().map(|(_, entry)| entry).collect()
            };
            for entry in entries {
                match entry.text("type")? {
                    Some(kind) if kind.eq_ignore_ascii_case("m") => {
                        let y = if entry.has("cy")? { "cy" } else { "y" };
                        map.add_spawn(entry, y, &TREE, &links)?;
                    }
                    Some(_) => map.not_monsters += 1,
                    None => {}
                }
            }
        }
        map.add_the_rest(image, &TREE, &links)?;
        match image.text("info/link")? {
            Some(target) if map.footholds.is_empty() => Err(ImportError::MapLink(target)),
            _ => map.checked(image, "foothold"),
        }
    }

    /// A map as maplestory.io serves it.
    pub(super) fn read_flat(root: Node) -> Imported<Self> {
        let by_id = root.text("id")?.map(|id| shortened(&format!("Map {id}"), limits::NAME_CHARS));
        let own_name = root.text("name")?.filter(|name| !name.is_empty());
        let mut map = Self {
            id: root.count("id")?,
            title: own_name.clone().or(by_id).unwrap_or_else(|| "Imported map".into()),
            own_name,
            ..Self::default()
        };
        let mut links = Links::default();
        for (key, foothold) in root.children_of("footholds")? {
            let id = foothold.count("id")?.or(key.parse().ok());
            map.add_foothold(foothold, id, foothold.count("groupId")?.unwrap_or(0), &mut links)?;
        }
        for (_, mob) in root.children_of("mobs")? {
            map.add_spawn(mob, "y", &FLAT, &links)?;
        }
        map.add_the_rest(root, &FLAT, &links)?;
        map.checked(root, "footholds")
    }

    /// `key` is where the encoding has its footholds.
    fn checked(self, image: Node, key: &str) -> Imported<Self> {
        if !self.footholds.is_empty() {
            return Ok(self.named());
        }
        let is_unread = self.zero_length == 0 && !image.children_of(key)?.is_empty();
        Err(ImportError::unrecognised(if is_unread {
            "this map's footholds are laid out in a form that Hitlens does not read"
        } else {
            "this map has no footholds, so there is nowhere to stand"
        }))
    }

    /// Whether this is the terrain of a listed map, whatever its id says.
    pub(super) fn check_against(&self, map: &HuntingMap) -> Imported<()> {
        let monsters = self.spawns.iter().map(|&(id, ..)| id);
        identity::check(map, self.own_name.as_deref(), monsters).map_err(|mismatch| {
            ImportError::OtherMap { name: map.name.clone(), reason: mismatch.to_string() }
        })
    }

    /// The listed map that it is, if it is one.
    pub(super) fn listed(&self) -> Option<&'static HuntingMap> {
        self.id.and_then(HuntingMap::with_id).filter(|map| self.check_against(map).is_ok())
    }

    /// With the list's name if it is a listed map, and otherwise never with one of those.
    pub(super) fn named(self) -> Self {
        match self.listed() {
            Some(listed) => Self { title: listed.name.clone(), ..self },
            None => Self { title: identity::unlisted_title(&self.title, self.id), ..self },
        }
    }

    /// A scene is of use without any of this, so what cannot be read is passed over.
    fn add_the_rest(&mut self, map: Node, keys: &Keys, links: &Links) -> Imported<()> {
        for (_, rope) in map.children_of(keys.ropes)?.into_iter().take(limits::LANDMARKS) {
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
        let Portals { start, visible, entrances, passages } =
            Portals::read(map, self.id, &keys.portals)?;
        (self.portal, self.portals) = (start, visible);
        (self.details.entrances, self.details.passages) = (entrances, passages);
        if let [Ok(left), Ok(top), Ok(right), Ok(bottom)] =
            keys.bounds.map(|key| map.coordinate(key))
        {
            self.details.bounds =
                Some(Rect::new(left, top, right, bottom)).filter(|area| !area.is_empty());
        }
        self.details.rate = map.fraction(keys.rate)?;
        self.details.joints = links.joints();
        Ok(())
    }

    fn add_foothold(
        &mut self,
        node: Node,
        id: Option<u32>,
        group: u32,
        links: &mut Links,
    ) -> Imported<()> {
        if !node.has("x1")? && !node.has("x2")? {
            return Ok(());
        }
        let (from, to) = (node.point("x1", "y1")?, node.point("x2", "y2")?);
        if from == to {
            self.zero_length += 1;
            return Ok(());
        }
        if from.x < to.x && node.count("forbidFallDown")?.is_some_and(|flag| flag > 0) {
            self.details.no_drop.push(self.footholds.len());
        }
        self.footholds.push((from, to, group));
        links.add(id, Piece::new(PieceKind::Foothold, from, to), node)?;
        Ok(check_limit("the map", self.footholds.len(), limits::TERRAIN, "footholds")?)
    }

    fn add_spawn(&mut self, node: Node, y: &str, keys: &Keys, links: &Links) -> Imported<()> {
        let id = node.count("id")?.ok_or_else(|| node.wrong("a spawn needs a monster's id"))?;
        let facing =
            if node.count(keys.flipped)? == Some(1) { Facing::Right } else { Facing::Left };
        let [a, b] = keys.patrol.map(|key| node.coordinate(key).ok());
        let patrol = a.zip(b).map(|(a, b)| [a.min(b), a.max(b)]);
        let given = node.point("x", y)?;
        let own = if patrol.is_some() { node.count(keys.own_foothold)? } else { None };
        let (feet, floor) = own.and_then(|own| links.footing(own, given)).unwrap_or((given, None));
        let index = self.spawns.len();
        self.details.floors.extend(floor.map(|floor| (index, floor)));
        if node.count("mobTime")?.is_some_and(|seconds| seconds >= LONG_WAIT) {
            self.details.occasional.push(index);
        }
        self.spawns.push((id, Stance::at(feet, facing), patrol));
        Ok(check_limit("the map", self.spawns.len(), limits::MONSTERS, "spawns")?)
    }

    fn terrain(&self) -> impl Iterator<Item = Piece> {
        self.footholds.iter().enumerate().map(|(index, &(from, to, group))| {
            let no_drop = self.details.no_drop.binary_search(&index).is_ok();
            Piece { kind: PieceKind::Foothold, from, to, group, no_drop }
        })
    }

    /// The whole map. Unless it is a listed one, each monster is still a stand-in.
    pub(super) fn scenario(&self, attack: AttackChoice) -> Scenario {
        let Details { bounds, joints, entrances, passages, .. } = self.details.clone();
        let listed = self.listed();
        Scenario {
            title: self.title.clone(),
            player: self.player(),
            terrain: self.terrain().collect(),
            ropes: self.ropes.clone(),
            portals: self.portals.clone(),
            entrances: self.portal.into_iter().chain(entrances).collect(),
            alive: Some(listed.map_or_else(|| self.capacity(), |listed| listed.alive)),
            monsters: (0..self.spawns.len()).map(|index| self.monster(index, listed)).collect(),
            bounds,
            joints,
            passages,
            ..Scenario::new(attack)
        }
    }

    fn monster(&self, index: usize, listed: Option<&HuntingMap>) -> Monster {
        let (id, stance, patrol) = self.spawns[index];
        // A listed map is of the catalogue's version of the game, so its ids mean the same.
        let body = match listed.and(catalog().monster(id)) {
            Some(_) => Monster::new(id, 0, 0),
            None => Monster { assumed: true, ..Monster::stand_in() },
        };
        let floor =
            self.details.floors.iter().find(|(own, _)| *own == index).map(|(_, ends)| *ends);
        let occasional = self.details.occasional.contains(&index)
            || listed.is_some_and(|listed| listed.timed.contains_key(&id));
        Monster { patrol, floor, occasional, spawn: Some(id), ..body }.standing(stance)
    }

    /// How many monsters exist at once, by OSMS's formula. A map that gives no rate has a rate of 1.
    fn capacity(&self) -> u32 {
        let sloping_or_flat = self.terrain().filter(|piece| piece.from.x != piece.to.x);
        let area =
            Rect::around(sloping_or_flat.map(Piece::bounds)).unwrap_or(Rect::new(0, 0, 0, 0));
        let width = f64::from((area.width() - 40).max(800));
        let height = f64::from((area.height() - 120).max(600));
        ((width * height * self.details.rate.unwrap_or(1.0) / 128_000.0) as u32).clamp(1, 40)
    }

    /// On the floor under the start portal, or else on the floor nearest to it, facing the nearest
    /// spawn.
    fn player(&self) -> Stance {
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
