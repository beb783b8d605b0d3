//! The exports that the user has brought, and what they do to the open scene.

use std::sync::Arc;

use super::{Brush, Edit, Imports, Panel, Sandbox, Tool};
use crate::maple::Scenario;
use crate::maple::catalog::MonsterKind;
use crate::maple::import::{Image, ImportError};

impl Sandbox {
    /// Takes files that have been read. It opens the first new map, or else lets the new figures
    /// complete the open scene's spawns and replace its older imports.
    pub fn import(&mut self, files: Vec<(String, Vec<Image>)>) {
        let before = self.tools.imports.clone();
        let Imports { library, reports, batches } = Arc::make_mut(&mut self.tools.imports);
        let maps_before = library.map_titles().len();
        let mut monsters_before = library.monsters();
        // An export that is brought again is wanted again.
        let images = files.iter().flat_map(|(_, images)| images);
        let brought: Vec<_> = images.filter_map(Image::monster_id).collect();
        monsters_before.retain(|kind| !brought.contains(&kind.id));
        let new = files.into_iter().flat_map(|(name, images)| library.add_images(&name, images));
        let new: Vec<_> = new.collect();
        let found_any = new.iter().any(|report| report.found.is_ok());
        reports.retain(|held| matches!(held.found, Ok(_) | Err(ImportError::MonsterLink(_))));
        reports.splice(0..0, new);
        library.settle_links(reports);
        *batches += 1;
        self.tools.brush.update(&library.monsters());
        if !self.open_map(maps_before) && found_any && self.has_scene() {
            let mut scenario = self.scene().clone();
            self.tools.imports.library.assign_bodies(&mut scenario, &monsters_before);
            self.tools.imports.library.update_attacks(&mut scenario, &before.library);
            self.edit(Edit::Replace(scenario.into()));
        }
    }

    /// The player keeps the attacks in hand. False if there is no such map.
    pub fn open_map(&mut self, map: usize) -> bool {
        let Some(mut scenario) = self.tools.imports.library.scenario(map, 100) else {
            return false;
        };
        let before = self.scene().clone();
        (scenario.attack, scenario.compare, scenario.rules) =
            (before.attack, before.compare, before.rules);
        (scenario.imported.skills, scenario.imported.sets) =
            (before.imported.skills, before.imported.sets);
        let outcome = self.open_and_save(scenario);
        self.report(outcome)
    }

    /// Makes an edit that uses an imported attack.
    pub fn try_attack(&mut self, edit: Edit) {
        self.open_unless_open();
        self.edit(edit);
        if !self.scene().compare.is_empty() {
            self.tools.panel = Panel::Compare;
        }
    }

    pub fn add_imported_monster(&mut self, kind: &MonsterKind) {
        self.open_unless_open();
        (self.tools.tool, self.tools.brush) = (Tool::Monster, Brush::of(kind, true));
        self.use_tool_in_the_middle();
    }

    fn open_unless_open(&mut self) {
        if !self.has_scene() {
            self.open(self.scene().clone());
        }
    }

    /// The monsters that the scene carries, and those that have been brought since.
    pub fn imported_monsters(&self) -> Vec<MonsterKind> {
        let mut figures = self.scene().imported.clone();
        for kind in self.tools.imports.library.monsters() {
            figures.put_monster(kind);
        }
        figures.monsters
    }
}

/// The spawns of a map that have one id.
#[derive(Clone, PartialEq)]
pub struct SpawnGroup {
    pub id: u32,
    pub name: String,
    pub count: usize,
    pub is_assumed: bool,
    /// Where its body is from, unless the user chose it.
    pub basis: Option<&'static str>,
}

pub fn spawn_groups(scenario: &Scenario) -> Vec<SpawnGroup> {
    let mut groups: Vec<SpawnGroup> = Vec::new();
    for monster in &scenario.monsters {
        let Some(id) = monster.spawn else { continue };
        if let Some(group) = groups.iter_mut().find(|group| group.id == id) {
            group.count += 1;
            continue;
        }
        let basis = match (monster.assumed, monster.id) {
            (true, Some(_)) => Some("assumed from its id"),
            (true, None) => Some("stand-in box"),
            (false, _) => monster.imported.then_some("from its export"),
        };
        let name = monster.name(&scenario.imported).into();
        groups.push(SpawnGroup { id, name, count: 1, is_assumed: monster.assumed, basis });
    }
    groups
}
