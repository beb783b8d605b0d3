//! The state that the parts of a map's page share, once it has its terrain.

use std::sync::Arc;

use leptos::prelude::*;

use super::surveys::{SurveySoFar, search_all};
use crate::common::InputError;
use crate::interaction::map::{read_stance, stance_text};
use crate::interaction::settings::Settings;
use crate::maple::geometry::Stance;
use crate::maple::patrol::{Patrols, Place};
use crate::maple::scenario::AttackChoice;
use crate::maple::{Answer, Scenario};
use crate::web::ui::worker::Background;
use crate::web::ui::{Viewer, address};

/// A map that has its terrain.
#[derive(Clone, Copy)]
pub struct OpenMap {
    /// The map with each of the attacks that are offered.
    pub scenarios: Memo<Vec<Scenario>>,
    pub surveys: Memo<Vec<SurveySoFar>>,
    /// An index into both of those.
    pub chosen: Memo<usize>,
    pub attack_key: RwSignal<String>,
    pub patrols: Memo<Result<Arc<Patrols>, String>>,
    pub pins: Memo<Vec<Place>>,
    /// Where the visitor has put the player. Until they do, the player follows the first pin.
    pub placed: RwSignal<Option<Stance>>,
    pub player: Memo<Stance>,
    pub is_dragging: RwSignal<bool>,
    pub is_stopped: RwSignal<bool>,
    /// The arrangement that is shown in place of the map.
    pub moment: RwSignal<Option<Arc<Answer>>>,
}

/// What the address calls an attack.
pub fn key_of_attack(attack: &AttackChoice) -> String {
    attack.skill.map_or_else(|| "basic".into(), |id| id.to_string())
}

/// The character's attacks. A link keeps its own first, and a stranger gets the map's.
fn with_each_attack(map: &Scenario, is_link: bool, settings: &Settings) -> Vec<Scenario> {
    let mut attacks = settings.character.attacks();
    if is_link || attacks.is_empty() {
        attacks.retain(|attack| attack.skill != map.attack.skill);
        attacks.insert(0, map.attack.clone());
    }
    attacks
        .into_iter()
        .map(|attack| Scenario {
            attack,
            rules: settings.rules,
            compare: Vec::new(),
            slides: Vec::new(),
            slide: 0,
            ..map.clone()
        })
        .collect()
}

/// The key of the attack that the visitor has chosen. The address has it while it is on offer.
fn attack_in_address(scenarios: Memo<Vec<Scenario>>) -> RwSignal<String> {
    let offered = move |key: &str| {
        if scenarios.read().iter().any(|scenario| key_of_attack(&scenario.attack) == key) {
            Ok(key.to_owned())
        } else {
            Err(InputError::because("it is not one of this class's attacks"))
        }
    };
    let key = RwSignal::new(address::read("attack", offered).unwrap_or_default());
    address::keep_param("attack", "", move || offered(&key.read()).unwrap_or_default());
    key
}

impl OpenMap {
    pub fn new(map: Arc<Scenario>, is_link: bool, worker: Background) -> Self {
        let start = map.player;
        let settings = Viewer::get().settings;
        let scenarios = Memo::new(move |_| with_each_attack(&map, is_link, &settings.read()));
        let attack_key = attack_in_address(scenarios);
        let chosen = Memo::new(move |_| {
            let scenarios = scenarios.read();
            let slots =
                |&index: &usize| scenarios[index].loadout().map_or(0, |own| own.attack().slots());
            let widest = (0..scenarios.len()).rev().max_by_key(slots).filter(|_| !is_link);
            let named =
                scenarios.iter().position(|one| key_of_attack(&one.attack) == *attack_key.read());
            named.or(widest).unwrap_or(0)
        });
        let is_stopped = RwSignal::new(false);
        let surveys = search_all(scenarios, chosen, is_stopped, worker);
        let follow = move |_: Option<&_>| {
            Patrols::new(&scenarios.read()[chosen.get()])
                .map(Arc::new)
                .map_err(|error| error.to_string())
        };
        let pins = Memo::new(move |_| {
            surveys.read()[chosen.get()].found().map_or(Vec::new(), |survey| survey.pins())
        });
        let given = address::read("at", read_stance);
        let placed = RwSignal::new(given.or(is_link.then_some(start)));
        address::keep_param("at", "", move || {
            placed.get().filter(|&at| !is_link || at != start).map_or(String::new(), stance_text)
        });
        let player = Memo::new(move |_| {
            placed.get().or(pins.read().first().map(Place::stance)).unwrap_or(start)
        });
        let moment = RwSignal::new(None);
        Effect::watch(
            move || (chosen.get(), scenarios.track(), placed.get()),
            move |_, _, _| moment.set(None),
            false,
        );
        Self {
            patrols: Memo::new_with_compare(follow, |_, _| true),
            is_dragging: RwSignal::new(false),
            scenarios,
            surveys,
            chosen,
            attack_key,
            pins,
            placed,
            player,
            is_stopped,
            moment,
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn chosen_survey(self) -> SurveySoFar {
        self.surveys.read()[self.chosen.get()].clone()
    }

    pub fn with_scenario<T>(self, read: impl FnOnce(&Scenario) -> T) -> T {
        read(&self.scenarios.read()[self.chosen.get()])
    }

    /// The map as it is shown, for a link.
    pub fn shared(self) -> Scenario {
        let mut scenario =
            Scenario { player: self.player.get(), ..self.with_scenario(Clone::clone) };
        scenario.drop_unused_imports();
        scenario
    }
}
