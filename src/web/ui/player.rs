//! What this browser remembers of the player: their character, and the rules that they settled.

use super::Choice;
use crate::maple::catalog::Job;
use leptos::prelude::*;

use super::dom::{self, IN_BROWSER};
use crate::maple::scenario::Character;
use crate::maple::targeting::Rules;

pub const CHARACTER_KEY: &str = "hitlens.character";
pub const RULES_KEY: &str = "hitlens.rules";

fn stored(key: &str) -> String {
    let read = || window().local_storage().ok()??.get_item(key).ok()?;
    IN_BROWSER.then(read).flatten().unwrap_or_default()
}

pub fn character() -> Character {
    Character::read(&stored(CHARACTER_KEY))
}

pub fn rules() -> Rules {
    stored(RULES_KEY).parse().unwrap_or_default()
}

/// Text in the browser's storage, which follows what other tabs write there.
#[derive(Clone, Copy)]
pub struct Remembered {
    key: &'static str,
    pub text: RwSignal<String>,
    /// Why the last change was not stored, if it was not.
    pub problem: RwSignal<String>,
}

impl Remembered {
    pub fn new(key: &'static str) -> Self {
        let text = RwSignal::new(stored(key));
        // A page that comes back from the browser's history has missed its storage events.
        for event in ["storage", "pageshow"].into_iter().filter(|_| IN_BROWSER) {
            dom::listen(&window(), event, move |_| {
                if stored(key) != text.get_untracked() {
                    text.set(stored(key));
                }
            });
        }
        Self { key, text, problem: RwSignal::default() }
    }

    pub fn set(self, text: String) {
        let storage = window().local_storage().ok().flatten();
        let is_kept = storage.is_some_and(|storage| storage.set_item(self.key, &text).is_ok());
        let problem =
            "This browser's storage is blocked or full, so other pages will not know this.";
        self.problem.set(if is_kept { "" } else { problem }.into());
        self.text.set(text);
    }
}

/// Each job by name, after a choice of none.
pub fn class_choices() -> Vec<Choice<Option<Job>>> {
    let jobs = Job::playable().map(|job| Choice::new(Some(job), job.name));
    [Choice::new(None, "Choose a class")].into_iter().chain(jobs).collect()
}
