//! The page's one set of settings, kept in step with the browser's storage and with the address.

use std::mem::forget;

use leptos::prelude::*;

use super::dom::{self, IN_BROWSER};
use super::{Button, Control, InputField, Paragraph, address, page_notices, player};
use crate::interaction::player::{CharacterSetting, read_level};
use crate::interaction::settings::{CHARACTER_PARAM, PageSettings, RULES_PARAM, Settings};
use crate::maple::words;

const NOT_STORED: &str =
    "This browser's storage is blocked or full, so other pages will not know this.";

/// Every island of a page reads the character and the rules from here.
#[derive(Clone, Copy)]
pub struct Viewer {
    page: RwSignal<PageSettings>,
    pub settings: Memo<Settings>,
    /// The address has values that are laid over the settings, so it must name even default ones.
    pub is_depended_on: RwSignal<bool>,
    /// Notifies when the visitor asks for their own settings back.
    pub shows_mine: Trigger,
    is_unstored: RwSignal<bool>,
}

impl Viewer {
    /// The page's viewer, which the first island that asks for it starts.
    pub fn get() -> Self {
        thread_local! {
            static VIEWER: Viewer = {
                // It outlives the component that asked first.
                let owner = Owner::default();
                let viewer = owner.with(|| untrack(Viewer::start));
                forget(owner);
                viewer
            };
        }
        VIEWER.with(|viewer| *viewer)
    }

    fn start() -> Self {
        let page = RwSignal::new(PageSettings::new(
            player::stored().unwrap_or_default(),
            address::read_unless_own(CHARACTER_PARAM, str::parse),
            address::read_unless_own(RULES_PARAM, str::parse),
        ));
        let viewer = Self {
            page,
            settings: Memo::new(move |_| page.read().shown()),
            is_depended_on: RwSignal::new(false),
            shows_mine: Trigger::new(),
            is_unstored: RwSignal::new(false),
        };
        if IN_BROWSER {
            // A page that comes back from the browser's history has missed its storage events.
            for event in ["storage", "pageshow"] {
                dom::listen(&window(), event, move |_| viewer.follow_storage());
            }
            viewer.keep_in_address();
            page_notices::show(move || view! { <Notices viewer /> });
        }
        viewer
    }

    fn follow_storage(self) {
        // What could not be stored is still this page's.
        if !self.is_unstored.get_untracked()
            && let Some(player) = player::stored()
        {
            self.page.update(|page| page.follow(player));
        }
    }

    fn keep_in_address(self) {
        Effect::new(move |before: Option<Vec<&'static str>>| {
            let page = self.page.get();
            let is_written = self.is_depended_on.get() || !page.is_default();
            for (key, value) in page.shown().params() {
                address::set_param(key, is_written.then_some(value));
            }
            let own = if is_written { page.own_params() } else { Vec::new() };
            // Links take their settings from the address, so a change of whose they are cannot wait.
            if before.as_ref() != Some(&own) {
                address::mark_own(&own);
            }
            own
        });
    }

    /// Follows one part of the page's settings.
    pub fn read<T>(self, read: impl FnOnce(&PageSettings) -> T) -> T {
        self.page.with(read)
    }

    /// Changes the page's settings, and stores whatever that changed of the player's own.
    pub fn change(self, change: impl FnOnce(&mut PageSettings)) {
        let mut page = self.page.get_untracked();
        let before = page.player().clone();
        change(&mut page);
        if *page.player() != before {
            self.is_unstored.set(!player::store(page.player()));
        }
        self.page.set(page);
    }
}

/// Says that the page's settings are not the player's own, or could not be stored.
#[component]
fn Notices(
    /// The page's viewer.
    viewer: Viewer,
) -> impl IntoView {
    let departure = Memo::new(move |_| viewer.read(PageSettings::departure));
    let show_mine = move || {
        viewer.change(PageSettings::show_mine);
        viewer.shows_mine.notify();
    };
    view! {
        <Show when=move || viewer.is_unstored.get()>
            <div class="page-notice problem" role="alert">
                <p>{NOT_STORED}</p>
            </div>
        </Show>
        <Show when=move || departure.read().is_some()>
            <div class="page-notice" role="status">
                <p>{departure}</p>
                <Button label="Show mine" class="small" on_click=show_mine />
            </div>
        </Show>
    }
}

/// Says whose figures a list shows, with a link to where that is set.
#[component]
pub fn WhoseFigures(
    /// The page draws attacks to a scale, which is then explained.
    #[prop(default = true)]
    has_scale: bool,
) -> impl IntoView {
    let viewer = Viewer::get();
    let sentence = move || {
        let scale = if has_scale { words::yardstick() } else { String::new() };
        format!("{} {scale} ", viewer.read(PageSettings::description))
    };
    let link = move || {
        let (path, label) = match viewer.settings.read().character.job {
            Some(job) => (job.path(), "Change your character"),
            None => ("classes/".into(), "Choose your class"),
        };
        view! { <a href=dom::href(&path)>{label}</a> }
    };
    view! {
        <p class="quiet whose">
            {sentence} <Show when=move || viewer.read(PageSettings::has_own_character)>{link}</Show>
        </p>
    }
}

/// The level of the player's own character.
#[component]
pub fn LevelField(
    /// It is the level of whichever character the page shows.
    #[prop(optional)]
    is_of_shown: bool,
) -> impl IntoView {
    let viewer = Viewer::get();
    let level = move || match is_of_shown {
        true => viewer.settings.read().character.level,
        false => viewer.read(|page| page.player().character().level),
    };
    let on_change = move |level| {
        viewer.change(|page| match is_of_shown {
            true => page.set_level(level),
            false => page.adjust(CharacterSetting::Level(level)),
        });
    };
    view! { <LevelInput level=Signal::derive(level) on_change /> }
}

/// Says so if the player's own level is too low for their class.
#[component]
pub fn LevelRemark() -> impl IntoView {
    let viewer = Viewer::get();
    let text =
        move || viewer.read(|page| page.player().character().too_young()).unwrap_or_default();
    view! { <Paragraph class="doubt" text is_alert=true /> }
}

/// A box for a character's level, which may be left blank.
#[component]
pub fn LevelInput(
    /// What it shows.
    level: Signal<Option<u32>>,
    /// Takes a new level.
    #[prop(into)]
    on_change: Callback<(Option<u32>,)>,
) -> impl IntoView {
    let text = Signal::derive(move || level.get().map_or(String::new(), |level| level.to_string()));
    let write = move |text: String| read_level(&text).map(|level| on_change.run((level,)));
    let control = Control::checked(text, Callback::new(write));
    view! { <InputField label="Level" kind="number" hint="optional" control /> }
}
