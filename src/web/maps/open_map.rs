//! The state that the parts of a map's page share, once it has its terrain.

use std::sync::Arc;

use leptos::prelude::*;

use super::attacks::Attacks;
use super::surveys::{SurveySoFar, search_all};
use crate::interaction::map::{Framing, floor_near, read_stance, stance_text};
use crate::interaction::map_attacks::{best_attack, key_of_attack};
use crate::maple::geometry::Stance;
use crate::maple::patrol::{Patrols, Place};
use crate::maple::training::likely_best;
use crate::maple::{Answer, Scenario};
use crate::web::ui::worker::Background;
use crate::web::ui::{Viewer, address};

/// A map that has its terrain.
#[derive(Clone, Copy)]
pub struct OpenMap {
    pub attacks: Attacks,
    /// The map with each of those attacks.
    pub scenarios: Memo<Vec<Scenario>>,
    pub surveys: Memo<Vec<SurveySoFar>>,
    /// An index into all three.
    pub chosen: Memo<usize>,
    pub patrols: Memo<Result<Arc<Patrols>, String>>,
    pub pins: Memo<Vec<Place>>,
    /// Where the visitor has put the player. Until they do, the player follows the first pin.
    placed: RwSignal<Option<Stance>>,
    pub player: Memo<Stance>,
    pub framing: RwSignal<Framing>,
    pub is_dragging: RwSignal<bool>,
    pub is_stopped: RwSignal<bool>,
    /// The arrangement that is shown in place of the map.
    pub moment: RwSignal<Option<Arc<Answer>>>,
}

impl OpenMap {
    /// The map of a link opens on that link's attack and place.
    pub fn new(map: Arc<Scenario>, is_link: bool, worker: Background) -> Self {
        let (start, own_key) = (map.player, key_of_attack(&map.attack));
        // The address may have been made with another version of the terrain.
        let given = address::read("at", read_stance)
            .map(|at| Stance::at(floor_near(&map, at.feet), at.facing));
        let settings = Viewer::get().settings;
        let attacks = Attacks::from_address(map.clone());
        let scenarios = Memo::new(move |_| {
            let settings = settings.read();
            attacks
                .all
                .read()
                .iter()
                .map(|attack| settings.on_map(&map, attack))
                .collect::<Vec<_>>()
        });
        let named = Memo::new(move |_| {
            let is_own = |attack| is_link && key_of_attack(attack) == own_key;
            attacks.named.get().or(attacks.all.read().iter().position(is_own))
        });
        let first =
            Memo::new(move |_| named.get().unwrap_or_else(|| likely_best(&scenarios.read())));
        let is_stopped = RwSignal::new(false);
        let surveys = search_all(scenarios, first, is_stopped, worker);
        let chosen = Memo::new(move |_| {
            let hits: Vec<_> = surveys.read().iter().map(SurveySoFar::best_hits).collect();
            named.get().unwrap_or_else(|| best_attack(&attacks.all.read(), &hits, first.get()))
        });
        let follow = move |_: Option<&_>| {
            Patrols::new(&scenarios.read()[chosen.get()])
                .map(Arc::new)
                .map_err(|error| error.to_string())
        };
        let pins = Memo::new(move |_| {
            surveys.read()[chosen.get()].found().map_or(Vec::new(), |survey| survey.pins())
        });
        let placed = RwSignal::new(given.or(is_link.then_some(start)));
        let player = Memo::new(move |_| {
            placed.get().or(pins.read().first().map(Place::stance)).unwrap_or(start)
        });
        // With no `at`, a link opens on its own place, and any other page on the first pin.
        address::keep_param("at", "", move || {
            let at =
                if is_link { Some(player.get()).filter(|&at| at != start) } else { placed.get() };
            at.map_or(String::new(), stance_text)
        });
        let moment = RwSignal::new(None);
        Effect::watch(
            move || (chosen.get(), scenarios.track(), placed.get()),
            move |_, _, _| moment.set(None),
            false,
        );
        let framing =
            RwSignal::new(placed.get_untracked().map_or(Framing::BestPlace, Framing::Around));
        // One class's place means nothing to another.
        let job = Memo::new(move |_| settings.read().character.job);
        let whose = move || {
            job.with(|_| ());
            Viewer::get().shows_mine.track();
        };
        let start_afresh = move |_: &(), _: Option<&()>, _| {
            placed.set(None);
            framing.set(Framing::BestPlace);
        };
        Effect::watch(whose, start_afresh, false);
        Self {
            patrols: Memo::new_with_compare(follow, |_, _| true),
            is_dragging: RwSignal::new(false),
            framing,
            attacks,
            scenarios,
            surveys,
            chosen,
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

    /// Puts the player somewhere. The page then keeps to the attack that it shows.
    pub fn stand(self, stance: Stance) {
        self.attacks.choose(self.chosen.get_untracked());
        self.placed.set(Some(stance));
    }

    /// Puts the player on a pin, and shows its surroundings.
    pub fn go_to(self, pin: Stance) {
        self.stand(pin);
        self.framing.set(Framing::Around(pin));
    }

    /// Shows an attack at its own best place.
    pub fn show_attack(self, index: usize) {
        self.attacks.choose(index);
        self.placed.set(None);
        self.framing.set(Framing::BestPlace);
    }

    /// Whether the player has no place yet, and is about to get the first pin's.
    pub fn is_waiting_for_pins(self) -> bool {
        self.placed.read().is_none()
            && !self.is_stopped.get()
            && self.chosen_survey().survey.is_none()
    }

    /// Whether no place is better than another, and no attack has a figure.
    pub fn has_only_flyers(self) -> bool {
        self.with_scenario(Scenario::has_only_flyers)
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
