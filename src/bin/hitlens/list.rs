//! `hitlens list`.

use clap::ValueEnum;
use hitlens::catalog::{HuntingMap, catalog};
use hitlens::internal::map_list;
use hitlens::internal::text::aligned;
use hitlens::words;
use serde_json::to_string;

use crate::Fallible;

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Skills,
    Weapons,
    Monsters,
    Maps,
}

pub fn run(kind: Kind, as_json: bool) -> Fallible<String> {
    let catalog = catalog();
    Ok(match kind {
        Kind::Skills if as_json => to_string(catalog.skills())?,
        Kind::Weapons if as_json => to_string(catalog.weapons())?,
        Kind::Monsters if as_json => to_string(catalog.monsters())?,
        Kind::Maps if as_json => to_string(HuntingMap::all())?,
        Kind::Maps => table(HuntingMap::all(), |map| {
            [map.id.to_string(), map.name.clone(), map_list::monster_names(map)]
        }),
        Kind::Skills => table(catalog.skills(), |skill| {
            let era = if skill.is_cot2() { " (beta only)" } else { "" };
            [skill.id.to_string(), skill.name.clone(), skill.class.clone() + era]
        }),
        Kind::Weapons => table(catalog.weapons(), |weapon| {
            [weapon.key.clone(), weapon.name.clone(), weapon.sets().join(", ")]
        }),
        Kind::Monsters => table(catalog.monsters(), |kind| {
            [kind.id.to_string(), kind.name.clone(), words::monster_detail(kind)]
        }),
    })
}

fn table<T>(items: &[T], row: impl Fn(&T) -> [String; 3]) -> String {
    aligned(&items.iter().map(|item| row(item).into()).collect::<Vec<_>>())
}
