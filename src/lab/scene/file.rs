//! The lab file, version 1. `docs/lab.md` describes it.

use super::fields::{AMOUNTS, LENGTHS, ROWS, Read, check_unique, look_up, position_of, unless};
use super::{Attack, Fighter, Judge, Layer, Move, Network, SCENERY_LAYER, Scene, Wall};
use crate::json::{self, Field, Json};
use crate::lab::limits;
use crate::{InputError, text};

const VERSION: i64 = 1;

fn network(field: &Field) -> Read<Network> {
    field.keys("latency rewind_limit judge")?;
    Ok(Network {
        latency: field.get("latency").whole_or(0..=limits::LATENCY, 0)?,
        rewind_limit: field.get("rewind_limit").whole_if_given(0..=limits::LATENCY)?,
        judge: field.get("judge").keyword_or(&Judge::ALL, Judge::keyword, Judge::default())?,
    })
}

fn attack(field: &Field) -> Read<Attack> {
    field.keys("row damage knockback poise element launch")?;
    Ok(Attack {
        row: field.get("row").whole_or(ROWS, 0)?,
        damage: field.get("damage").whole_or(AMOUNTS, 0)?,
        knockback: field.get("knockback").whole_or(-limits::VELOCITY..=limits::VELOCITY, 0)?,
        poise: field.get("poise").whole_or(AMOUNTS, 0)?,
        element: field.get("element").name_or("")?,
        launch: field.get("launch").flag()?,
    })
}

impl Scene {
    /// Reads and checks a lab file, in any of the forms that people type and save.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn from_file(bytes: &[u8]) -> Read<Self> {
        text::check_file_size(bytes.len(), limits::FILE_BYTES)?;
        Self::read(&Field::root(&json::parse(text::unfenced(&text::decode(bytes)?))?))
    }

    /// The file that gives this scene back.
    pub fn to_file(&self) -> String {
        // Indents must never take a scene past the size that can be read.
        Some(self.json().pretty()).filter(|file| file.len() <= limits::FILE_BYTES).unwrap_or_else(|| self.json().compact())
    }

    /// Passes an edited scene through the reader's checks.
    pub(crate) fn checked(&self) -> Read<Self> {
        Self::from_file(self.json().compact().as_bytes())
    }

    pub(crate) fn read(file: &Field) -> Read<Self> {
        // The version goes first, because a newer file's new keys are no mistake.
        let version = file.get("version").optional(Field::integer)?;
        if let Some(newer) = version.filter(|&version| version > VERSION) {
            return Err(InputError::Newer(newer));
        }
        file.keys("version title note ticks friendly_fire network layers attacks fighters walls moves")?;
        if version != Some(VERSION) {
            return Err(file.get("version").wrong("a lab scene must have \"version\": 1"));
        }
        let mut scene = Self {
            title: file.get("title").optional(Field::name)?.unwrap_or_default(),
            note: file.get("note").text_or_empty()?,
            ticks: file.get("ticks").whole_if_given(1..=limits::TICKS)?,
            friendly_fire: file.get("friendly_fire").flag()?,
            network: file.get("network").optional(network)?.unwrap_or_default(),
            attacks: file.get("attacks").each(limits::MOVES, "rows", attack)?,
            ..Self::empty()
        };
        InputError::check_limit("note", scene.note.chars().count(), crate::limits::NOTE_CHARS, "characters")?;
        check_unique(&file.get("attacks"), "row", &scene.attacks.iter().map(|attack| attack.row).collect::<Vec<_>>())?;
        scene.read_layers(&file.get("layers"))?;
        scene.moves = file.get("moves").each(limits::MOVES, "moves", |field| Move::read(field, &scene))?;
        check_unique(&file.get("moves"), "name", &scene.moves.iter().map(|action| action.name.as_str()).collect::<Vec<_>>())?;
        scene.fighters = file.get("fighters").each(limits::FIGHTERS, "fighters", |field| Fighter::read(field, &scene))?;
        check_unique(
            &file.get("fighters"),
            "name",
            &scene.fighters.iter().map(|fighter| fighter.name.as_str()).collect::<Vec<_>>(),
        )?;
        if scene.fighters.is_empty() {
            return Err(file.get("fighters").wrong("a lab scene needs at least one, such as [{\"name\": \"Attacker\"}]"));
        }
        for fighter in &scene.fighters {
            fighter.acts.iter().try_for_each(|act| scene.moves[act.action].check_bones(act.action, fighter))?;
        }
        scene.walls = file.get("walls").each(limits::WALLS, "walls", |field| scene.wall(field))?;
        let is_taken = |(index, wall): (usize, &Wall)| scene.fighter_named(&wall.title(index)).is_some();
        match scene.walls.iter().enumerate().position(is_taken) {
            Some(index) => Err(InputError::invalid(
                format!("walls[{index}].name"),
                "a fighter has the same, and the log could not tell them apart",
            )),
            None => Ok(scene),
        }
    }

    /// The usual four layers are always there. The file may change their masks and add others.
    fn read_layers(&mut self, field: &Field) -> Read<()> {
        let given = field.named(|mask| mask.each(limits::LAYERS, "layers", |name| name.own_name()))?;
        for (name, _) in &given {
            if name.is_empty() {
                return Err(field.wrong("a layer needs a name"));
            } else if position_of(name, &self.layer_names()).is_none() {
                self.layers.push(Layer { name: name.clone(), mask: Vec::new() });
            }
        }
        InputError::check_limit("layers", self.layers.len(), limits::LAYERS, "layers")?;
        for (name, mask) in &given {
            let (place, names) = (field.get(name).place(), self.layer_names());
            let chosen = mask.iter().map(|other| look_up(&place, "layer", other, &names)).collect::<Read<Vec<_>>>()?;
            let mask = (0..names.len()).filter(|index| chosen.contains(index)).map(|index| names[index].to_owned()).collect();
            let own = look_up(&place, "layer", name, &names)?;
            self.layers[own].mask = mask;
        }
        Ok(())
    }

    pub(crate) fn layer_names(&self) -> Vec<&str> {
        self.layers.iter().map(|layer| layer.name.as_str()).collect()
    }

    pub(super) fn layer_named(&self, field: &Field, default: &str) -> Read<String> {
        let Some(name) = field.optional(Field::name)? else { return Ok(default.into()) };
        Ok(self.layers[look_up(&field.place(), "layer", &name, &self.layer_names())?].name.clone())
    }

    fn wall(&self, field: &Field) -> Read<Wall> {
        field.keys("name from to layer")?;
        let ends = [field.get("from").pair(LENGTHS)?, field.get("to").pair(LENGTHS)?];
        if ends[0] == ends[1] {
            return Err(field.wrong("it has no length; from and to must differ"));
        }
        Ok(Wall { name: field.get("name").name_or("")?, ends, layer: self.layer_named(&field.get("layer"), SCENERY_LAYER)? })
    }

    pub(crate) fn json(&self) -> Json<'_> {
        let Network { latency, rewind_limit, judge } = self.network;
        let network = vec![("latency", latency.into()), ("rewind_limit", rewind_limit.into()), ("judge", judge.keyword().into())];
        let usual = Self::empty().layers;
        let layers = self.layers.iter().filter(|layer| !usual.contains(layer));
        let attacks = self.attacks.iter().map(|attack| {
            Json::object(vec![
                ("row", attack.row.into()),
                ("damage", attack.damage.into()),
                ("knockback", unless(attack.knockback, 0)),
                ("poise", unless(attack.poise, 0)),
                ("element", unless(attack.element.as_str(), "")),
                ("launch", Json::flag(attack.launch)),
            ])
        });
        let walls = self.walls.iter().map(|wall| {
            Json::object(vec![
                ("name", unless(wall.name.as_str(), "")),
                ("from", wall.ends[0].into()),
                ("to", wall.ends[1].into()),
                ("layer", unless(wall.layer.as_str(), SCENERY_LAYER)),
            ])
        });
        Json::object(vec![
            ("version", VERSION.into()),
            ("title", unless(self.title.as_str(), "")),
            ("note", unless(self.note.as_str(), "")),
            ("ticks", self.ticks.into()),
            ("friendly_fire", Json::flag(self.friendly_fire)),
            ("network", (self.network != Network::default()).then(|| Json::object(network)).into()),
            ("layers", Json::named(layers.map(|layer| (&layer.name, Json::List(layer.mask.iter().map(Into::into).collect()))))),
            ("attacks", Json::list(attacks)),
            ("fighters", Json::list(self.fighters.iter().map(|fighter| fighter.json(self)))),
            ("walls", Json::list(walls)),
            ("moves", Json::list(self.moves.iter().map(Move::json))),
        ])
    }
}
