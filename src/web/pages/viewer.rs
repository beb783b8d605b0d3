//! Whose figures a list shows: the player's own, unless the address names a character.

use leptos::prelude::*;

use crate::maple::scenario::Character;
use crate::maple::targeting::Rules;
use crate::maple::words;
use crate::web::ui::player::{self, CHARACTER_KEY, Remembered};
use crate::web::ui::*;

/// In an address, this asks for the figures of no character.
const NOBODY: &str = "nobody";

#[derive(Clone, Copy)]
pub struct Viewer {
    pub mine: Remembered,
    shown: RwSignal<String>,
    pub rules: Rules,
}

impl Viewer {
    #[expect(clippy::new_without_default, reason = "it starts effects")]
    pub fn new() -> Self {
        let mine = Remembered::new(CHARACTER_KEY);
        let given = address::param("as").map(|text| Character::read(&text).to_string());
        let shown = RwSignal::new(given.unwrap_or_else(|| mine.text.get_untracked()));
        let rules = address::param("rules").and_then(|text| text.parse().ok());
        let viewer = Self { mine, shown, rules: rules.unwrap_or_else(player::rules) };
        let follow = move |now: &String, before: Option<&String>, _| {
            if before == Some(&shown.get_untracked()) {
                shown.set(now.clone());
            }
        };
        Effect::watch(move || mine.text.get(), follow, false);
        Effect::new(move || {
            let is_personal = !shown.read().is_empty()
                || !viewer.is_mine()
                || [viewer.rules, player::rules()] != [Rules::RELEASE; 2];
            for (key, value) in viewer.params() {
                address::set_param(key, is_personal.then_some(value));
            }
        });
        viewer
    }

    /// What an address needs for anyone to see these figures.
    pub fn params(self) -> [(&'static str, String); 2] {
        let shown = Some(self.shown.get()).filter(|text| !text.is_empty());
        [("as", shown.unwrap_or(NOBODY.into())), ("rules", self.rules.to_string())]
    }

    pub fn character(self) -> Character {
        Character::read(&self.shown.read())
    }

    pub fn is_mine(self) -> bool {
        self.character() == Character::read(&self.mine.text.read())
    }

    /// Shows this character. It becomes the player's own only if they have none yet.
    pub fn show(self, character: &Character) {
        let mine = Character::read(&self.mine.text.get_untracked());
        match mine.job {
            None => self.adopt(character),
            job if job == character.job => self.shown.set(mine.to_string()),
            Some(_) => self.shown.set(character.to_string()),
        }
    }

    /// Makes this the player's own character.
    pub fn adopt(self, character: &Character) {
        self.mine.set(character.to_string());
        self.shown.set(character.to_string());
    }
}

/// Says whose figures these are.
#[component]
pub fn WhoseFigures(
    /// The page's viewer.
    viewer: Viewer,
    /// The page draws attacks to a scale, which is then explained.
    #[prop(default = true)]
    has_scale: bool,
) -> impl IntoView {
    let job = move || viewer.character().job;
    let sentence = move || {
        let whose = match job() {
            Some(job) if viewer.is_mine() => format!("your {}", job.name),
            Some(job) => format!("the {} in this address", job.name),
            None => "the highest skill levels".into(),
        };
        let rules = (viewer.rules != Rules::RELEASE)
            .then(|| format!(", under {}", words::rules_name(viewer.rules)));
        format!(
            "The figures are for {whose}{}. {} ",
            rules.unwrap_or_default(),
            if has_scale { words::yardstick() } else { String::new() }
        )
    };
    let page = move || dom::href(&job().map_or("classes/".into(), |job| job.path()));
    let own = move || {
        view! {
            <a href=page>
                {move || {
                    if job().is_some() { "Change your character" } else { "Choose your class" }
                }}
            </a>
        }
    };
    view! {
        <p class="quiet whose">
            {sentence} <Show when=move || !viewer.is_mine() fallback=own>
                <Button
                    label="Show mine"
                    class="small"
                    on_click=move || viewer.shown.set(viewer.mine.text.get())
                />
            </Show>
        </p>
    }
}
