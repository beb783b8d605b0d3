use hitlens::internal::Character;
use hitlens::internal::search::Index;
use hitlens::targeting::Rules;
use proptest::prelude::*;

use crate::scenes::seeded;

fn index(character: &str) -> Index {
    Index::new(&Character::read(character), Rules::RELEASE)
}

#[test]
fn what_players_type_finds_what_they_mean_first() {
    let index = index("");
    for (typed, name) in [
        ("thunderbolt", "Thunder Bolt"),
        ("lucky 7", "Lucky Seven"),
        ("Lucky7", "Lucky Seven"),
        ("l7", "Lucky Seven"),
        ("2h sword", "Two-handed sword"),
        ("2hsword", "Two-handed sword"),
        ("  IRON   arow ", "Iron Arrow"),
        ("iron arrow range", "Iron Arrow"),
        ("slahs blast", "Slash Blast"),
        ("xbowman", "Crossbowman"),
        ("thief", "Rogue"),
        ("i/l", "I/L Wizard"),
        ("assasin", "Assassin"),
        ("fa spear", "Final Attack: Spear"),
        ("zard", "Zard"),
        ("lions fang", "Lion's Fang"),
        ("frying pan", "Frying Pan"),
        ("glowshroom", "Glowshroom"),
        ("keen eyes", "Keen Eyes"),
        ("rules", "Rules"),
        ("settle", "Settle the rules"),
        ("manual", "Manual"),
        ("reach table", "Reach table"),
        ("crosbow", "Crossbow"),
        ("slope", "It was on a slope"),
        ("point blank", "It was too close"),
    ] {
        assert_eq!(
            index.find(typed).first().map(|entry| entry.name.clone()).as_deref(),
            Some(name),
            "{typed}"
        );
    }
    assert!(index.find("qqqq").is_empty() && index.find(" ").is_empty());
    assert!(index.find("bamboo sword")[0].detail.ends_with("102 px or 85 px (which is not known)"));
}

#[test]
fn every_page_that_stands_alone_is_found_at_an_address_that_the_site_has() {
    let pages: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../data/pages.json")).unwrap();
    let index = index("");
    for page in pages {
        let first = index.find(page["name"].as_str().unwrap()).remove(0);
        assert_eq!(page["path"], first.path);
        let address = format!("{}index.html", first.path);
        assert!(include_str!("../fixtures/addresses.txt").lines().any(|line| line == address));
    }
}

#[test]
fn my_own_attack_comes_first_with_my_reach() {
    let first = index("320").find("final attack").remove(0);
    assert_eq!(first.name, "Final Attack: Crossbow");
    assert!(index("320").find("iron arrow")[0].detail.starts_with("65 to 420 px ahead"));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_text_finds_only_relative_addresses(text in r"\PC{0,4}|.{200}") {
        prop_assert!(index("").find(&text).iter().all(|entry| !entry.path.starts_with('/')));
    }
}
