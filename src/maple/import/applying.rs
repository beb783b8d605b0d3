//! Applying what has been imported to a scene: bodies for its spawns, and new figures for old.

use super::{Library, SkillRule};
use crate::common::text::same_keyword;
use crate::maple::Scenario;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::scenario::Monster;

impl Library {
    /// Gives spawns and imported monsters the best bodies now known. `seen` is [`Library::monsters`] as it was when the
    /// scene was last given bodies.
    ///
    /// What the user has chosen stays, unless that spawn's own export has just come.
    pub(crate) fn assign_bodies(&self, scenario: &mut Scenario, seen: &[MonsterKind]) {
        let exported = self.monsters();
        let is_new = |kind: &&MonsterKind| {
            !seen.iter().any(|old| (old.id, &old.poses) == (kind.id, &kind.poses))
        };
        let new: Vec<_> = exported.iter().filter(is_new).collect();
        let mut imported = std::mem::take(&mut scenario.imported);
        for monster in scenario.all_monsters_mut() {
            if let Some(&kind) =
                new.iter().find(|kind| monster.imported && monster.id == Some(kind.id))
            {
                let frames = kind.pose(monster.pose.as_deref()).map_or(0, |(_, all)| all.len());
                if monster.frame as usize >= frames {
                    (monster.pose, monster.frame) = (None, 0);
                }
            }
            let Some(id) = monster.spawn else { continue };
            if let Some(&kind) = new.iter().find(|kind| kind.id == id) {
                monster.take_body_of(&Monster { imported: true, ..Monster::new(id, 0, 0) });
                imported.put_monster(kind.clone());
            } else if monster.assumed {
                self.match_catalogue(monster, id);
            }
        }
        for kind in &mut imported.monsters {
            if let Some(&newer) = new.iter().find(|newer| newer.id == kind.id) {
                kind.clone_from(newer);
            }
            kind.name = self.monster_name(kind.id).unwrap_or(&kind.name).into();
        }
        scenario.imported = imported;
    }

    /// Gives a scene's imported skills and sets whatever has come for them since `before`. A skill
    /// keeps the rule that the user chose for it.
    pub(crate) fn update_attacks(&self, scenario: &mut Scenario, before: &Self) {
        let seen = before.skills();
        for export in self.skills().iter().filter(|export| !seen.contains(export)) {
            for skill in scenario.imported.skills.iter_mut().filter(|own| own.id == export.id) {
                let rule = SkillRule { shape: skill.shape, checks_terrain: skill.checks_terrain };
                *skill = export.skill(rule);
            }
        }
        for newer in self.sets.iter().filter(|set| !before.sets.contains(set)) {
            for set in scenario.imported.sets.iter_mut().filter(|own| own.key == newer.key) {
                set.clone_from(newer);
            }
        }
    }

    /// Ids differ between game versions, so a name from a table counts for more than an id.
    fn match_catalogue(&self, monster: &mut Monster, id: u32) {
        let (figures, name) = (&catalog().figures, self.monster_name(id));
        let by_id = figures.monster(id);
        let kind = match name {
            Some(name) => by_id
                .into_iter()
                .chain(&figures.monsters)
                .find(|kind| same_keyword(name, &kind.name)),
            None if monster.name.is_some() => return,
            None => by_id,
        };
        match kind {
            Some(kind) if !monster.imported && monster.id == Some(kind.id) => {}
            Some(kind) => monster.take_body_of(&Monster::new(kind.id, 0, 0)),
            None => monster.take_body_of(&Monster::stand_in()),
        }
        monster.assumed = kind.is_none() || name.is_none();
        monster.name =
            kind.is_none().then(|| name.map_or_else(|| format!("Monster {id}"), Into::into));
    }
}
