//! A bot's `!why` command: explains a share link, or else a scene that it builds itself.
//!
//! ```text
//! cargo run --example why -- [LINK]
//! ```

use std::error::Error;

use hitlens::catalog::catalog;
use hitlens::geometry::Point;
use hitlens::{Answer, AttackChoice, Monster, Reason, Scenario, link, words};

fn crowd_behind_a_wall() -> Option<Scenario> {
    let mut scenario = Scenario::new(AttackChoice::skill(catalog().skill_named("Iron Arrow")?.id))
        .with_platform(Point::new(-100, 0), Point::new(500, 0))
        .with_wall(Point::new(155, 0), 90);
    let stump = catalog().monster_named("Stump")?;
    for x in [200, 215, 230, 245, 260, 275, 110] {
        scenario.monsters.push(Monster::new(stump.id, x, 0));
    }
    Some(scenario)
}

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = match std::env::args().nth(1) {
        Some(address) => link::read(&address)?.scenario,
        None => crowd_behind_a_wall().ok_or("the catalogue lacks a name")?,
    };
    println!("{}", link::write(&scenario, link::LOCAL_SITE)?);

    let answer = Answer::new(scenario)?;
    for monster in 0..answer.trace().monsters.len() {
        let reason = match answer.reason(monster) {
            Reason::Hit(_) => "hit".into(),
            Reason::Blocked(stop) => format!("blocked at {}", stop.at),
            Reason::NoSlot(rank) => format!("number {} for {} slots", rank.place, rank.slots),
            _ => words::reason(&answer, monster),
        };
        println!("{}: {reason}", answer.monster_name(monster));
        if let Some(fix) = answer.fixes(monster).first() {
            println!("  Try this: {}", fix.description());
        }
    }
    println!("{}", serde_json::to_string(&answer.odds())?);
    Ok(())
}
