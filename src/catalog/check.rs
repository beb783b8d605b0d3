//! Checks that the data files agree with each other. Each entry is checked alone as it is read.

use super::{Catalog, PRONE, Skill, Weapon};
use crate::InputError;

impl Catalog {
    pub(super) fn check(&self) -> Result<(), InputError> {
        for weapon in &self.weapons {
            self.check_weapon(weapon).map_err(|problem| InputError::invalid(format!("weapon {}", weapon.key), problem))?;
        }
        for skill in &self.figures.skills {
            self.check_skill(skill).map_err(|problem| InputError::invalid(format!("skill {}", skill.id), problem))?;
        }
        Ok(())
    }

    fn check_weapon(&self, weapon: &Weapon) -> Result<(), String> {
        if weapon.actions.is_empty() || !weapon.sets().contains(&weapon.set.as_str()) {
            return Err("needs an action, and its usual set among its items".into());
        }
        self.check_passive(weapon.range_passive)?;
        self.check_actions(weapon, &[PRONE.into()])?;
        self.check_actions(weapon, &weapon.actions)?;
        self.check_actions(weapon, &weapon.final_attack_actions)
    }

    fn check_skill(&self, skill: &Skill) -> Result<(), String> {
        if skill.page.is_empty() || self.edition.source(&skill.source).is_none() {
            return Err("needs a page and a source from edition.json".into());
        }
        self.check_passive(skill.range_passive)?;
        for key in &skill.weapons {
            self.check_actions(self.weapon(key).ok_or_else(|| format!("there is no weapon {key}"))?, &skill.actions)?;
        }
        Ok(())
    }

    fn check_passive(&self, id: Option<u32>) -> Result<(), String> {
        id.filter(|&id| self.range_passive(id).is_none()).map_or(Ok(()), |id| Err(format!("there is no range passive {id}")))
    }

    fn check_actions(&self, weapon: &Weapon, actions: &[String]) -> Result<(), String> {
        for key in weapon.sets() {
            let set = self.figures.set(key).ok_or_else(|| format!("there is no set {key}"))?;
            if let Some(action) = actions.iter().find(|action| set.area(action, false).is_none()) {
                return Err(format!("the set {key} has no box for {action}"));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::*;

    #[test]
    fn holds_everything_published() {
        let Catalog { figures, weapons, range_passives, .. } = catalog();
        assert_eq!((figures.skills.len(), range_passives.len(), weapons.len(), figures.monsters.len()), (68, 2, 15, 117));
        let count = |of: fn(&BoxSet) -> usize| figures.sets.iter().map(of).sum::<usize>();
        assert_eq!(
            (count(|set| set.boxes.len()), count(|set| set.level_100.len()), count(|set| set.beta_only.len())),
            (70, 17, 31)
        );
        assert_eq!(figures.skills.iter().filter(|skill| !skill.cot2 && skill.shape == SkillShape::OwnBox).count(), 10);
        assert!(figures.monsters.iter().all(|monster| !monster.idle_boxes().is_empty()));
        assert!(figures.sets.iter().flat_map(BoxSet::actions).all(|action| catalog().action_name(action) != action));
    }

    #[test]
    fn skills_share_a_page_exactly_when_name_and_geometry_agree() {
        let bare = |skill: &Skill| Skill { id: 0, class: String::new(), page: String::new(), weapons: vec![], ..skill.clone() };
        for a in &catalog().figures.skills {
            for b in &catalog().figures.skills {
                assert_eq!(a.page == b.page, bare(a) == bare(b), "{} and {}", a.id, b.id);
            }
        }
    }

    #[test]
    fn every_entry_reads_back_from_its_own_json() {
        let text = catalog().figures.json().pretty();
        assert_eq!(Figures::read_object(&Field::root(&json::parse(&text).unwrap())).unwrap(), catalog().figures);
    }

    #[test]
    fn wrong_data_is_refused_with_its_place() {
        let refusal = |from: &str, to: &str| {
            let [skills, weapons, monsters] = [SKILLS_JSON, WEAPONS_JSON, MONSTERS_JSON].map(|file| file.replacen(from, to, 1));
            Catalog::read(&skills, &weapons, &monsters).err().unwrap().to_string()
        };
        assert_eq!(refusal("\"range_passive\": 4000001", "\"range_passive\": 7"), "weapon claw: there is no range passive 7");
        assert_eq!(refusal("\"rows\": [-38, -17], ", ""), "skills[29]: a skill with the shape strip needs rows, [top, bottom]");
        assert!(refusal("[-18, -26, 19, 0]", "[19, -26, 19, 0]").starts_with("monsters[1].poses.stand[0][0]: the box"));
        assert!(refusal("\"id\": 3, ", "\"id\": 2, ").contains("listed twice"));
    }

    /// Old links rely on the list of changes, so figures must not change without a new edition.
    #[test]
    fn figures_change_only_with_a_new_edition() {
        let files = [SKILLS_JSON, WEAPONS_JSON, MONSTERS_JSON].map(|file| json::parse(file).unwrap().compact()).concat();
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(files.as_bytes());
        assert_eq!((catalog().edition.number, checksum), (1, 3_565_947_319), "see \"A new patch\" in docs/imports.md");
    }
}
