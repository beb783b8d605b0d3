//! The one gate between a scenario and the engine. Files, links, imports and edits all pass it.

use super::monster::check_floor;
use super::{AttackChoice, Loadout, Scenario};
use crate::common::{InputError, Result, check_each, check_length, check_range, limits};
use crate::maple::catalog::player_figures;
use crate::maple::geometry::{Point, Rect, Stance, check_coordinate};
use crate::maple::targeting::{Piece, PieceKind, Scene, Terrain, World};

impl Scenario {
    /// Checks the scenario and looks up its figures.
    ///
    /// # Errors
    /// The first thing that is wrong, with its place in the file.
    pub fn scene(&self) -> Result<Scene> {
        check_length("title", &self.title, limits::NAME_CHARS)?;
        check_length("note", &self.note, limits::NOTE_CHARS)?;
        self.imported.check().map_err(|error| error.under("imported"))?;
        self.player.feet.check().map_err(|error| error.under("player"))?;
        let highest = player_figures().highest_jump().into();
        check_range("player.jump", self.player.jump.into(), 0..=highest)?;
        let attack = self.check_attack(&self.attack).map_err(|error| error.under("attack"))?;
        check_each("compare", &self.compare, (limits::COMPARED, "compared attacks"), |attack| {
            self.check_attack(attack)
        })?;
        let limit = (limits::MONSTERS, "monsters");
        let bodies = check_each("monsters", &self.monsters, limit, |one| one.body(&self.imported))?;
        check_each("terrain", &self.terrain, (limits::TERRAIN, "pieces of terrain"), check_piece)?;
        check_each("drops", &self.drops, (limits::DROPS, "drops"), |drop| drop.check())?;
        self.check_extras()?;

        let terrain = Terrain { pieces: self.terrain.clone() };
        let world = World { bodies, terrain, drops: self.drops.clone() };
        Ok(Scene {
            rules: self.rules,
            player: self.player_using(&attack),
            attack: attack.attack(),
            world,
        })
    }

    /// The player as they make one attack. The scene's jump has no effect on an attack that cannot be
    /// used in the air, so that every verdict is one that the player can have.
    pub(crate) fn player_using(&self, loadout: &Loadout) -> Stance {
        let jump = if loadout.in_air() == Some(false) { 0 } else { self.player.jump };
        Stance { jump, ..self.player }
    }

    /// What the engine does not read.
    fn check_extras(&self) -> Result<()> {
        check_range("alive", self.alive.unwrap_or(0).into(), 0..=limits::MONSTERS as i64)?;
        check_each("ropes", &self.ropes, (limits::LANDMARKS, "ropes"), |rope| {
            let ends = [("x", rope.x), ("top", rope.top), ("bottom", rope.bottom)];
            ends.into_iter().try_for_each(|(place, value)| check_coordinate(place, value))
        })?;
        for (name, feet) in [("portals", &self.portals), ("entrances", &self.entrances)] {
            check_each(name, feet, (limits::LANDMARKS, name), |foot| foot.check())?;
        }
        check_each("passages", &self.passages, (limits::LANDMARKS, "passages"), |passage| {
            check_ends(passage.from, passage.to)
        })?;
        check_each("joints", &self.joints, (2 * limits::TERRAIN, "joints"), |joint| {
            check_floor(Some(joint.floor)).map_err(|error| error.under("floor"))?;
            check_floor(joint.joins).map_err(|error| error.under("joins"))
        })?;
        self.bounds.map_or(Ok(()), Rect::check).map_err(|error| error.under("bounds"))?;
        check_each("labels", &self.labels, (limits::ANNOTATIONS, "labels"), |label| {
            if label.monster.is_some_and(|monster| monster >= self.monsters.len()) {
                return Err(InputError::invalid(
                    "monster",
                    "no monster has this index; the first is 0",
                ));
            }
            label.at().check().and(check_length("text", &label.text, limits::NAME_CHARS))
        })?;
        for (name, lines) in
            [("rulers", &self.rulers), ("arrows", &self.arrows), ("circles", &self.circles)]
        {
            check_each(name, lines, (limits::ANNOTATIONS, name), |line| {
                check_ends(line.from, line.to)
            })?;
        }
        if let Some(thinning) = &self.thinning {
            check_range("thinning.percent", thinning.percent.into(), 0..=99)?;
            let limit = (limits::MONSTERS, "monsters");
            check_each("thinning.left_out", &thinning.left_out, limit, |(_, one)| {
                one.body(&self.imported)
            })?;
        }
        if let Some(backdrop) = &self.backdrop {
            backdrop.check().map_err(|error| error.under("backdrop"))?;
        }
        self.view.map_or(Ok(()), Rect::check).map_err(|error| error.under("view"))
    }

    /// Checked, with every name spelt as the data does, and without what says nothing.
    pub(crate) fn tidied(self) -> Result<Self> {
        let mut scenario = self.with_parts_tidied()?.with_slides_tidied()?;
        scenario.drop_unused_imports();
        Ok(scenario)
    }

    /// Checks and tidies the slide that is shown, and leaves the others alone.
    pub(super) fn with_parts_tidied(mut self) -> Result<Self> {
        for set in &mut self.imported.sets {
            set.key = set.key.trim().into();
        }
        // A mistake is left as it was typed, for the check below to report with its place.
        for attack in std::iter::once(&mut self.attack).chain(&mut self.compare) {
            if let Ok(tidy) = attack.with_names_checked(&self.imported) {
                *attack = tidy;
            }
        }
        self.scene()?;
        for kind in &mut self.imported.monsters {
            kind.idle = kind.pose(None)?.0.clone();
        }
        for monster in &mut self.monsters {
            monster.tidy(&self.imported)?;
        }
        Ok(self)
    }

    pub(crate) fn loadout(&self) -> Result<Loadout<'_>> {
        let loadout = self.attack.loadout(&self.imported).map_err(|error| error.under("attack"))?;
        Ok(loadout.under(self.rules))
    }

    fn check_attack<'a>(&'a self, attack: &'a AttackChoice) -> Result<Loadout<'a>> {
        attack.with_names_checked(&self.imported)?;
        attack.loadout(&self.imported)
    }
}

fn check_ends(from: Point, to: Point) -> Result<()> {
    from.check().map_err(|error| error.under("from"))?;
    to.check().map_err(|error| error.under("to"))
}

fn check_piece(&Piece { kind, from, to, group, .. }: &Piece) -> Result<()> {
    check_ends(from, to)?;
    let (place, problem) = match kind {
        _ if from == to => ("", "it has no length; from and to must differ"),
        PieceKind::Wall if from.x != to.x => (
            "",
            "a wall must be vertical; give both ends the same x, or use a platform for a slope",
        ),
        PieceKind::Platform if from.x == to.x => {
            ("", "a platform cannot be vertical; give its ends different x, or use a wall")
        }
        PieceKind::Wall | PieceKind::Platform if group != 0 => {
            ("group", "only a foothold has a group; leave it out, or use a foothold")
        }
        _ => return Ok(()),
    };
    Err(InputError::invalid(place, problem))
}
