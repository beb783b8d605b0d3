//! Passing on a map's answer, as a link or as text.

use super::map::stance_text;
use super::map_attacks::key_of_attack;
use super::params::query_of;
use super::settings::Settings;
use crate::common::link::{CHAT_CHARS, LinkError, join};
use crate::maple::patrol::Place;
use crate::maple::words::maps::{map_headline, pin_lines};
use crate::maple::{Scenario, link};

/// A map as its sender sees it. Each link names every setting, even a default one, so that nothing
/// of the receiver's own is mixed in.
pub struct SharedMap<'a> {
    /// With the attack that is shown, and the player where they stand.
    pub scenario: &'a Scenario,
    pub settings: &'a Settings,
    /// The attack's skill level, if it was set on the page.
    pub skill_level: Option<u32>,
    /// The address of the site's top folder, ending with a slash.
    pub site: &'a str,
}

impl SharedMap<'_> {
    fn params(&self) -> Vec<(&'static str, String)> {
        let mut params = Vec::from(self.settings.params());
        params.push(("attack", key_of_attack(&self.scenario.attack)));
        params.extend(self.skill_level.map(|level| ("skill_level", level.to_string())));
        params
    }

    /// The address of the map's own page, which is at `path` from the site's top.
    pub fn short_link(&self, path: &str) -> String {
        let place = ("at", stance_text(self.scenario.player));
        format!("{}{path}?{}", self.site, query_of(self.params().into_iter().chain([place])))
    }

    /// A link that holds the terrain.
    pub fn whole_link(&self) -> Result<String, LinkError> {
        let link = join(self.site, "maps/view", &link::payload(self.scenario)?)?;
        Ok(link.replacen('#', &format!("?{}#", query_of(self.params())), 1))
    }

    /// The pins as one message for Discord, which ends with the `link` if that fits.
    pub fn chat_text(&self, pins: &[Place], link: &str) -> String {
        let mut text = format!("**{}**", without_markup(&map_headline(self.scenario)));
        let lines = pin_lines(pins).into_iter().map(|line| without_markup(&line));
        for line in lines.chain([link.into()]).filter(|line| !line.is_empty()) {
            if text.chars().count() + 1 + line.chars().count() <= CHAT_CHARS {
                text += &format!("\n{line}");
            }
        }
        text
    }
}

/// A title or a monster's name may be a user's, and must neither format the message nor ping anyone.
fn without_markup(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        match letter {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | '<' => plain.extend(['\\', letter]),
            '@' => plain.push_str("@\u{200b}"),
            _ => plain.push(letter),
        }
    }
    plain
}
