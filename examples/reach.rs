//! A bot's `!reach` command: how far a skill or a weapon hits a monster.
//!
//! ```text
//! cargo run --example reach -- Rush Stump
//! cargo run --example reach -- spear "Orange Mushroom"
//! ```

use std::error::Error;

use hitlens::catalog::catalog;
use hitlens::{Answer, AttackChoice, Monster, Scenario, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or("Rush".into());
    let monster = arguments.next().unwrap_or("Stump".into());

    let attack = match (catalog().skill_named(&name), catalog().weapon(&name)) {
        (Some(skill), _) => AttackChoice::skill(skill.id),
        (_, Some(weapon)) => AttackChoice::basic(&weapon.key),
        _ => {
            let weapons: Vec<_> = catalog().weapons().iter().map(|one| one.key.as_str()).collect();
            return Err(format!("name a skill, or one of {}", weapons.join(", ")).into());
        }
    };
    let monster = catalog().monster_named(&monster).ok_or("no monster has that name")?;

    let mut distances = Vec::new();
    for x in 0..1000 {
        let scenario = Scenario::new(attack.clone()).with_monster(Monster::new(monster.id, x, 0));
        if Answer::new(scenario)?.trace().monsters[0].verdict == Verdict::Hit {
            distances.push(x);
        }
    }
    match distances.last() {
        Some(farthest) => println!("{name} hits a lone {} as far as {farthest} px.", monster.name),
        None => println!("{name} never hits a lone {} on level ground.", monster.name),
    }
    Ok(())
}
