//! Whose attacks a maps' page shows, and the fields that choose among them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::common::InputError;
use crate::interaction::map_attacks::{Wish, key_of_attack};
use crate::interaction::params::read_number;
use crate::interaction::player::job_choices;
use crate::maple::scenario::AttackChoice;
use crate::maple::{Scenario, words};
use crate::web::ui::*;

/// More than any skill has. A level past its own highest is taken as that.
const MOST_SKILL_LEVEL: u32 = 100;

/// The attacks on offer, with the choice among them that the address keeps.
#[derive(Clone, Copy)]
pub struct Attacks {
    pub all: Memo<Vec<AttackChoice>>,
    /// An index into those, once one has been chosen.
    pub named: Memo<Option<usize>>,
    pub wish: RwSignal<Wish>,
    /// It has the attack for someone with no class, and any imported figures.
    scene: StoredValue<Arc<Scenario>>,
}

impl Attacks {
    pub fn from_address(scene: Arc<Scenario>) -> Self {
        let (settings, scene) = (Viewer::get().settings, StoredValue::new(scene));
        // Another view of this page may have had the choice until now.
        if dom::IN_BROWSER {
            address::flush();
        }
        let offered =
            move |wish: &Wish| wish.attacks(&settings.read().character, &scene.read_value());
        let read_key = |key: &str| {
            let wish = Wish { attack: key.into(), skill_level: None };
            if untrack(|| offered(&wish)).iter().any(|attack| key_of_attack(attack) == key) {
                Ok(wish.attack)
            } else {
                Err(InputError::because("it is not one of this character's attacks"))
            }
        };
        let wish = RwSignal::new(Wish {
            attack: address::read("attack", read_key).unwrap_or_default(),
            skill_level: address::read("skill_level", |text| {
                read_number(text, 1, MOST_SKILL_LEVEL)
            }),
        });
        let shows_mine = Viewer::get().shows_mine;
        Effect::watch(move || shows_mine.track(), move |_, _, _| wish.set(Wish::default()), false);
        let all = Memo::new(move |_| offered(&wish.read()));
        let named = Memo::new(move |_| {
            all.read().iter().position(|attack| key_of_attack(attack) == wish.read().attack)
        });
        let in_force = move || named.get().map(|_| wish.get()).unwrap_or_default();
        address::keep_param("attack", "", move || in_force().attack);
        address::keep_param("skill_level", "", move || {
            in_force().skill_level.map_or(String::new(), |level| level.to_string())
        });
        Self { all, named, wish, scene }
    }

    /// Choosing the attack that is chosen already keeps its skill level.
    pub fn choose(self, index: usize) {
        if self.named.get_untracked() != Some(index) {
            let attack = key_of_attack(&self.all.read_untracked()[index]);
            self.wish.set(Wish { attack, skill_level: None });
        }
    }

    /// A scene of nothing but one of the attacks, to ask about that.
    fn alone(self, attack: &AttackChoice) -> Scenario {
        let imported = self.scene.read_value().imported.clone();
        Scenario { imported, ..Scenario::new(attack.clone()) }
    }
}

#[component]
pub fn ClassField() -> impl IntoView {
    let viewer = Viewer::get();
    let control = Control::new(
        move || viewer.settings.read().character.job,
        move |job| viewer.change(|page| page.try_job(job)),
    );
    view! { <SelectField label="Your class" control choices=job_choices() /> }
}

#[component]
pub fn AttackField(
    /// The page's.
    attacks: Attacks,
    /// The one that is shown.
    chosen: Memo<usize>,
) -> impl IntoView {
    let choice = move |(index, attack): (usize, &AttackChoice)| {
        Choice::new(index, words::short_attack_name(&attacks.alone(attack)))
    };
    let choices = move || attacks.all.read().iter().enumerate().map(choice).collect::<Vec<_>>();
    let control = Control::new(move || chosen.get(), move |index| attacks.choose(index));
    view! { <SelectField label="Attack" control choices /> }
}

/// The class, the level, the attack and its skill level, for one map.
#[component]
pub fn AttackFields(
    /// The page's.
    attacks: Attacks,
    /// The one that is shown.
    chosen: Memo<usize>,
) -> impl IntoView {
    let has_class = move || Viewer::get().settings.read().character.job.is_some();
    // The skill's level, and its highest.
    let levels = Memo::new(move |_| {
        let scene = attacks.alone(attacks.all.read().get(chosen.get())?);
        let loadout = scene.loadout().ok()?;
        Some((loadout.level, loadout.skill?.max_level)).filter(|&(_, most)| most > 1)
    });
    let set_level = move |level, _| {
        attacks.choose(chosen.get_untracked());
        attacks.wish.update(|wish| wish.skill_level = Some(level));
    };
    let control = Control::optional(move || Some(levels.get()?.0), set_level);
    let choices = move || {
        let most = levels.get().map_or(0, |(_, most)| most);
        (1..=most).map(|level| Choice::new(level, level.to_string())).collect::<Vec<_>>()
    };
    view! {
        <div class="filters attack-fields">
            <ClassField />
            <Show when=has_class>
                <LevelField is_of_shown=true />
            </Show>
            <AttackField attacks chosen />
            <Show when=move || levels.read().is_some()>
                <SelectField label="Skill level" control choices />
            </Show>
        </div>
    }
}
