//! The one search, over everything that the site has a page for.

use serde::Deserialize;

use super::summary::Summary;
use super::{map_list, monster_list, reach_table};
use crate::common::file;
use crate::common::text::listed;
use crate::maple::catalog::{
    HuntingMap, Job, Match, MonsterKind, Query, Weapon, WeaponGroup, catalog,
};
use crate::maple::scenario::guides::guides;
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::targeting::Rules;
use crate::maple::words;

/// In the order that equally good matches are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Kind {
    Class,
    Skill,
    Weapon,
    Page,
    Guide,
    Monster,
    Map,
    Item,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub kind: Kind,
    pub name: String,
    pub detail: String,
    /// From the site's top.
    pub path: String,
    /// Its name with more words that it is found by, though less well.
    more_words: String,
    is_mine: bool,
}

impl Entry {
    fn new(kind: Kind, name: &str, detail: String, path: String) -> Self {
        Self { kind, name: name.into(), detail, path, more_words: name.into(), is_mine: false }
    }

    fn also(self, words: &str) -> Self {
        Self { more_words: format!("{} {words}", self.name), ..self }
    }

    fn mine_if(self, is_mine: bool) -> Self {
        Self { is_mine, ..self }
    }
}

/// A page that stands alone, as `data/pages.json` lists it.
#[derive(Deserialize)]
struct Page {
    name: String,
    detail: String,
    path: String,
    /// More words that it is found by.
    words: String,
}

/// Everything that can be found, with one character's figures.
pub struct Index(Vec<Entry>);

impl Index {
    pub fn new(character: &Character, rules: Rules) -> Self {
        let classes = Job::playable().flat_map(|job| class_entries(job, character));
        let skills = catalog().distinct_skills().map(|skill| {
            let summary = reach_table::summary(skill, character, rules);
            let era = if skill.is_cot2() { " · beta only" } else { "" };
            let detail = format!("{} · {}{era}", summary.reach(), words::classes(skill));
            Entry::new(Kind::Skill, &skill.name, detail, summary.path)
                .also(&words::classes(skill))
                .mine_if(character.has(skill))
        });
        let weapons =
            catalog().weapons().iter().flat_map(|weapon| weapon_entries(weapon, character, rules));
        let guides = guides().iter().map(|guide| {
            Entry::new(Kind::Guide, &guide.title, "Why did I miss?".into(), guide.path())
                .also(&format!("{} why did I miss", guide.words))
        });
        let pages = file::read::<Vec<Page>>(include_str!("../../data/pages.json"));
        let pages = pages.expect("every page is tested").into_iter().map(|page| {
            Entry::new(Kind::Page, &page.name, page.detail, page.path).also(&page.words)
        });
        let monsters = catalog().ordinary_monsters().map(monster_entry);
        let maps = HuntingMap::all().iter().map(|map| {
            let detail = format!("{} · {}", map_list::levels(map), map_list::monster_names(map));
            Entry::new(Kind::Map, &map.name, detail, map.path()).also(&map_list::keywords(map))
        });
        Self(
            classes
                .chain(skills)
                .chain(weapons)
                .chain(pages)
                .chain(guides)
                .chain(monsters)
                .chain(maps)
                .collect(),
        )
    }

    /// The best matches first, and among equals the character's own.
    pub fn find(&self, text: &str) -> Vec<Entry> {
        let query = Query::among(text, self.0.iter().map(|entry| &entry.more_words));
        let rank = |entry: &Entry| {
            let by_other_words = || Some(query.match_with(&entry.more_words)?.max(Match::Inside));
            Some((
                query.match_with(&entry.name).or_else(by_other_words)?,
                !entry.is_mine,
                entry.kind,
            ))
        };
        let mut found: Vec<_> =
            self.0.iter().filter_map(|entry| Some((rank(entry)?, entry))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, entry)| entry.clone()).collect()
    }
}

/// A job, and the range passive if it is the first to have that.
fn class_entries(job: Job, character: &Character) -> Vec<Entry> {
    let (path, is_mine) = (job.path(), character.job == Some(job));
    let class = Entry::new(Kind::Class, job.name, "Every attack on one scale".into(), path.clone());
    let passive =
        job.range_passive().filter(|passive| passive.id / 10_000 == job.number).map(|passive| {
            Entry::new(
                Kind::Skill,
                &passive.name,
                format!("The range passive of the {}", job.name),
                path,
            )
        });
    [class.mine_if(is_mine)].into_iter().chain(passive).collect()
}

fn weapon_entries(weapon: &'static Weapon, character: &Character, rules: Rules) -> Vec<Entry> {
    let groups: Vec<_> = WeaponGroup::of(weapon).collect();
    let far_edge =
        |group| Summary::new(&character.fitted(AttackChoice::with_group(group)), rules).area.right;
    // A character's own set would otherwise stand in for the type's other one.
    let reach = |&group: &WeaponGroup| {
        format!("{} px", if weapon.range.is_some() { far_edge(group) } else { group.reach().0 })
    };
    let (path, either) =
        (format!("weapons/{}/", weapon.page), listed(groups.iter().map(reach), "or"));
    let is_mine = character.weapon.is_some_and(|mine| mine.weapon.key == weapon.key);
    let mut entries = vec![
        Entry::new(Kind::Weapon, &weapon.name, format!("Reaches {either}"), path.clone())
            .mine_if(is_mine),
    ];
    for group in &groups {
        let detail = format!("{} · reaches {}", weapon.name, reach(group));
        entries.extend(
            group.items.iter().map(|item| {
                Entry::new(Kind::Item, item, detail.clone(), weapon.path(&group.set.key))
            }),
        );
    }
    let doubt = if groups.len() > 1 { "which is not known" } else { "assumed" };
    let detail = format!("{} · reaches {either} ({doubt})", weapon.name);
    entries.extend(
        weapon
            .unplaced_items
            .iter()
            .map(|item| Entry::new(Kind::Item, item, detail.clone(), path.clone())),
    );
    entries
}

fn monster_entry(kind: &MonsterKind) -> Entry {
    let path = kind.path().unwrap_or_default();
    Entry::new(Kind::Monster, &kind.name, monster_list::stats(kind), path)
        .also(&monster_list::names(kind))
}
