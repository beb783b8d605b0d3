//! What the list of maps is asked: for whom, with which attack, and among which maps.

use std::sync::Arc;

use leptos::prelude::*;

use super::attacks::{AttackField, Attacks, ClassField};
use crate::common::Result;
use crate::interaction::map_attacks::{read_damage, usual_attack};
use crate::interaction::params::read_word;
use crate::interaction::player::read_level;
use crate::maple::catalog::LONGEST_QUERY;
use crate::maple::{Scenario, map_list};
use crate::web::ui::*;

/// The address keeps each of them.
#[derive(Clone, Copy)]
pub struct Filters {
    /// The character's, or else the one that someone with no class has typed.
    pub level: Memo<Option<u32>>,
    loose_level: RwSignal<Option<u32>>,
    pub text: RwSignal<String>,
    pub region: RwSignal<String>,
    pub only_undead: RwSignal<bool>,
    damage_text: RwSignal<String>,
    pub damage: Memo<Result<Option<u32>>>,
    pub attacks: Attacks,
    /// An index into the attacks.
    pub chosen: Memo<usize>,
}

impl Filters {
    pub fn from_address() -> Self {
        let viewer = Viewer::get();
        let loose_level = level_without_class();
        let level =
            Memo::new(move |_| viewer.settings.read().character.level.or(loose_level.get()));
        let text = address::text_signal("q");
        let region =
            address::checked_signal("region", "", |text| read_word(text, &map_list::regions()));
        let only_undead = address::switch_signal("undead");
        let damage_text =
            address::checked_signal("damage", "", |text| read_damage(text).map(|_| text.into()));
        let damage = Memo::new(move |_| read_damage(&damage_text.read()));
        let attacks = Attacks::from_address(Arc::new(Scenario::of_no_map()));
        let chosen = Memo::new(move |_| {
            let rules = viewer.settings.read().rules;
            let usual = || usual_attack(&attacks.all.read(), rules, only_undead.get());
            attacks.named.get().unwrap_or_else(usual)
        });
        Self { level, loose_level, text, region, only_undead, damage_text, damage, attacks, chosen }
    }
}

#[component]
pub fn FilterFields(
    /// The page's.
    filters: Filters,
) -> impl IntoView {
    let Filters {
        level,
        loose_level,
        text,
        region,
        only_undead,
        damage_text,
        damage,
        attacks,
        chosen,
    } = filters;
    let has_class = Memo::new(move |_| Viewer::get().settings.read().character.job.is_some());
    let regions =
        [vec![Choice::new(String::new(), "Anywhere")], Choice::names(map_list::regions())].concat();
    let damage_problem =
        move || damage.get().err().map(|error| format!("Damage: {}.", error.problem()));
    view! {
        <div class="filters map-filters">
            <ClassField />
            <Show
                when=move || has_class.get()
                fallback=move || view! { <LooseLevelField level=loose_level /> }
            >
                <LevelField is_of_shown=true />
            </Show>
            <Show when=move || has_class.get() && level.read().is_some()>
                <AttackField attacks chosen />
                <TextField label="Damage of one hit" kind="number" most=6 control=damage_text />
            </Show>
            <TextField label="Map or monster" kind="search" most=LONGEST_QUERY control=text />
            <SelectField label="Region" control=region choices=regions />
            <Checkbox label="Undead" control=only_undead />
        </div>
        <LevelRemark />
        <Paragraph class="try" text=move || damage_problem().unwrap_or_default() is_alert=true />
    }
}

/// The level of someone who has no class, which the address keeps. A character takes it over.
fn level_without_class() -> RwSignal<Option<u32>> {
    let viewer = Viewer::get();
    let level = RwSignal::new(address::read("level", read_level).flatten());
    // An address's level is shown, and is not stored as the player's own.
    let mut character = viewer.settings.get_untracked().character;
    if character.job.is_some() && level.get_untracked().is_some() {
        character.level = level.write().take();
        viewer.change(|page| page.show_character(character));
    }
    Effect::new(move || {
        if viewer.settings.read().character.job.is_some() && level.read().is_some() {
            let taken = level.write().take();
            viewer.change(|page| page.set_level(taken));
        }
    });
    address::keep_param("level", "", move || {
        level.get().map_or(String::new(), |one| one.to_string())
    });
    level
}

#[component]
fn LooseLevelField(
    /// From [`level_without_class`].
    level: RwSignal<Option<u32>>,
) -> impl IntoView {
    let text = Signal::derive(move || level.get().map_or(String::new(), |level| level.to_string()));
    let write = move |text: String| read_level(&text).map(|typed| level.set(typed));
    view! {
        <InputField
            label="Level"
            kind="number"
            control=Control::checked(text, Callback::new(write))
        />
    }
}
