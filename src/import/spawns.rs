//! Giving a map's spawns their bodies, and thinning them.

use super::Library;
use crate::Scenario;
use crate::catalog::{MonsterKind, catalog};
use crate::scenario::{Monster, MonsterBody};
use crate::text::same_keyword;

impl Library {
    /// Gives spawns the best bodies now known. `seen` is [`Library::monsters`] as it was when the scene was last dressed.
    ///
    /// What the user has chosen stays, unless that spawn's own export has just come.
    pub(crate) fn dress(&self, scenario: &mut Scenario, seen: &[MonsterKind]) {
        let exported = self.monsters();
        let is_new = |kind: &&MonsterKind| !seen.iter().any(|old| (old.id, &old.poses) == (kind.id, &kind.poses));
        let new: Vec<_> = exported.iter().filter(is_new).collect();
        for monster in &mut scenario.monsters {
            let Some(id) = monster.spawn else { continue };
            if let Some(&kind) = new.iter().find(|kind| kind.id == id) {
                (monster.body, monster.name, monster.assumed) = (MonsterBody::known(id, true), None, false);
                scenario.imported.put_monster(kind.clone());
            } else if monster.assumed {
                self.match_catalogue(monster, id);
            }
        }
        for kind in &mut scenario.imported.monsters {
            kind.name = self.monster_name(kind.id).unwrap_or(&kind.name).into();
        }
    }

    /// Ids differ between game versions, so a name from a table counts for more than an id.
    fn match_catalogue(&self, monster: &mut Monster, id: u32) {
        let (figures, name) = (&catalog().figures, self.monster_name(id));
        let by_id = figures.monster(id);
        let kind = match name {
            Some(name) => by_id.into_iter().chain(&figures.monsters).find(|kind| same_keyword(name, &kind.name)),
            None if monster.name.is_some() => return,
            None => by_id,
        };
        monster.assumed = kind.is_none() || name.is_none();
        if !matches!(monster.body, MonsterBody::Known { id, imported: false, .. } if kind.is_some_and(|kind| kind.id == id)) {
            monster.body = kind.map_or_else(MonsterBody::stand_in, |kind| MonsterBody::known(kind.id, false));
        }
        monster.name = kind.is_none().then(|| name.map_or_else(|| format!("Monster {id}"), Into::into));
    }
}

/// Keeps `percent` of the spawns, evenly through the list, and every monster that is no spawn.
pub(crate) fn thinned(monsters: &[Monster], percent: u32) -> Vec<Monster> {
    let mut due = 50;
    let keep = |monster: &&Monster| {
        if monster.spawn.is_none() {
            return true;
        }
        due += percent.min(100);
        let kept = due >= 100;
        due %= 100;
        kept
    };
    monsters.iter().filter(keep).cloned().collect()
}

/// Gives every spawn with this id the body that the user chose.
pub(crate) fn reassign(scenario: &mut Scenario, spawn: u32, body: &MonsterBody) {
    for monster in scenario.monsters.iter_mut().filter(|monster| monster.spawn == Some(spawn)) {
        (monster.body, monster.name, monster.assumed) = (body.clone(), None, false);
    }
}
