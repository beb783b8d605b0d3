//! `hitlens train`: the maps that suit a level, best first.

use std::path::PathBuf;

use hitlens::import::MapFolder;
use hitlens::internal::file;
use hitlens::targeting::Rules;
use hitlens::training::Training;
use hitlens::{AttackChoice, words};
use serde_json::{json, to_value};

use crate::{Fallible, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// The character's level
    #[arg(long, value_name = "N")]
    level: u32,
    /// A skill, or "basic" for a basic attack with --weapon
    #[arg(long, value_name = "NAME_OR_ID")]
    attack: String,
    /// The type of weapon, such as spear, for an attack that depends on it
    #[arg(long)]
    weapon: Option<String>,
    /// The damage of one hit, to rank by EXP per attack
    #[arg(long, value_name = "N")]
    damage: Option<u32>,
    /// A folder of map exports; the maps in it are searched, and the rest estimated
    #[arg(long, value_name = "FOLDER")]
    exports: Option<PathBuf>,
    /// release, bands, or switches such as shot=cone,too_close=swings
    #[arg(long, value_parser = input::rules)]
    rules: Option<Rules>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Fallible<String> {
    let mut training = Training::new(arguments.level, attack(arguments)?)?
        .with_rules(arguments.rules.unwrap_or_default());
    if let Some(damage) = arguments.damage {
        training = training.with_damage(damage)?;
    }
    let folder = match &arguments.exports {
        Some(folder) => input::map_folder(folder)?,
        None => MapFolder::default(),
    };
    let maps = training.rank(|map| {
        let terrain = folder.terrain(map);
        terrain.inspect_err(|error| eprintln!("{}: not used: {error}", map.name)).ok()?
    })?;
    if !arguments.json {
        return Ok(words::ranking_table(arguments.level, training.attack(), &maps));
    }
    let mut list = to_value(&maps)?;
    if arguments.damage.is_none() {
        for map in list.as_array_mut().into_iter().flatten().filter_map(|map| map.as_object_mut()) {
            map.shift_remove("exp_per_attack");
        }
    }
    Ok(list.to_string())
}

/// Read as a scenario's attack is, so that the same names work and the same mistakes are told.
fn attack(Arguments { attack, weapon, .. }: &Arguments) -> Fallible<AttackChoice> {
    let skill = (!attack.eq_ignore_ascii_case("basic")).then_some(attack);
    if skill.is_none() && weapon.is_none() {
        return Err("a basic attack needs --weapon, such as --weapon spear".into());
    }
    let text = json!({"skill": skill, "weapon": weapon}).to_string();
    Ok(file::read(&text).map_err(|error| format!("--attack: {}", error.problem()))?)
}
