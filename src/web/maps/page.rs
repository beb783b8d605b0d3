//! One map's page: whose attacks, which terrain, and the state that its parts share.

use std::sync::Arc;

use leptos::prelude::*;

use super::keeping::{Keeper, KeepingNews};
use super::monsters::Monsters;
use super::places::Answers;
use super::sources::{self, Sources, Terrain};
use super::stage::Stage;
use super::surveys::{Findings, search_all};
use crate::common::text::distinct;
use crate::editor::map_view::{read_stance, stance_text};
use crate::editor::survey_job::SurveyReply;
use crate::maple::catalog::{HuntingMap, Job};
use crate::maple::geometry::Stance;
use crate::maple::patrol::{Patrols, Place};
use crate::maple::scenario::{AttackChoice, Character};
use crate::maple::{Answer, Scenario, words};
use crate::web::pages::Viewer;
use crate::web::ui::worker::Background;
use crate::web::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Listed(&'static HuntingMap),
    Example,
    /// A link's scene, or a kept map that the list does not have.
    InAddress,
}

/// A map that has its terrain.
#[derive(Clone, Copy)]
pub struct Hunt {
    /// The map with each of the attacks that are offered.
    pub scenarios: Memo<Vec<Scenario>>,
    pub findings: Memo<Vec<Findings>>,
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
fn with_each_attack(map: &Scenario, is_link: bool, viewer: Viewer) -> Vec<Scenario> {
    let mut attacks = viewer.character().attacks();
    if is_link || attacks.is_empty() {
        attacks.retain(|attack| attack.skill != map.attack.skill);
        attacks.insert(0, map.attack.clone());
    }
    let reading = if is_link { map.reading } else { viewer.reading };
    attacks
        .into_iter()
        .map(|attack| Scenario {
            attack,
            reading,
            compare: Vec::new(),
            slides: Vec::new(),
            slide: 0,
            ..map.clone()
        })
        .collect()
}

impl Hunt {
    fn new(map: Arc<Scenario>, is_link: bool, viewer: Viewer, worker: Background) -> Self {
        let (start, attack_key) = (map.player, address::param_signal("attack", ""));
        let scenarios = Memo::new(move |_| with_each_attack(&map, is_link, viewer));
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
        let findings = search_all(scenarios, chosen, is_stopped, worker);
        let follow = move |_: Option<&_>| {
            Patrols::new(&scenarios.read()[chosen.get()])
                .map(Arc::new)
                .map_err(|error| error.to_string())
        };
        let pins = Memo::new(move |_| {
            findings.read()[chosen.get()].found().map_or(Vec::new(), |survey| survey.pins())
        });
        let given = address::param("at").and_then(|text| read_stance(&text));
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
            findings,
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

    pub fn own_findings(self) -> Findings {
        self.findings.read()[self.chosen.get()].clone()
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

/// The live part of a map's page.
#[component]
pub fn MapPage(
    /// Which map.
    subject: Subject,
) -> impl IntoView {
    let listed = if let Subject::Listed(map) = subject { Some(map) } else { None };
    let (viewer, id) = (Viewer::new(), listed.map(|map| map.id));
    let (keeper, worker) = (Keeper::listening(), Background::default());
    let terrain = sources::find(subject, keeper);
    // The search can start as soon as the terrain has been read.
    Effect::new(move || {
        if keeper.has_begun.get() {
            worker.prepare::<SurveyReply>();
        }
    });
    let is_link = subject == Subject::InAddress && address::param("kept").is_none();
    let body = move || match terrain.get() {
        Terrain::Looking => {
            view! { <p class="loading plate sources">"Looking for this map's terrain…"</p> }
                .into_any()
        }
        Terrain::Missing(problem) => view! { <Sources id problem keeper /> }.into_any(),
        Terrain::Ready(map, origin) => untrack(|| {
            keeper.lacking.set_value(None);
            let title = (subject == Subject::InAddress).then(|| map.title.clone());
            provide_context(Hunt::new(map, is_link, viewer, worker));
            view! {
                <Paragraph class="lead" text=title.unwrap_or_default() />
                <div class="hunt">
                    <Stage />
                    <div class="answers">
                        <div class="filters">
                            <ClassField viewer />
                            <AttackField />
                        </div>
                        <Answers origin />
                    </div>
                </div>
            }
            .into_any()
        }),
    };
    let kinds = Memo::new(move |_| match (&*terrain.read(), listed) {
        (Terrain::Ready(map, _), None) => {
            distinct(map.monsters.iter().filter_map(|one| one.kind(&map.imported)))
                .into_iter()
                .cloned()
                .collect()
        }
        _ => listed.into_iter().flat_map(HuntingMap::kinds).cloned().collect::<Vec<_>>(),
    });
    let has_terrain = move || matches!(*terrain.read(), Terrain::Ready(..));
    view! {
        {body}
        <KeepingNews keeper />
        <Show when=move || !kinds.read().is_empty()>
            <section>
                <h2>"Its monsters, on level ground"</h2>
                <Show when=move || !has_terrain()>
                    <div class="filters">
                        <ClassField viewer />
                    </div>
                </Show>
                <Monsters kinds viewer />
            </section>
        </Show>
    }
}

#[component]
fn ClassField(
    /// The page's viewer.
    viewer: Viewer,
) -> impl IntoView {
    let choose =
        move |name: String| viewer.show(&Job::named(&name).map(Character::of).unwrap_or_default());
    let control =
        Control::new(move || viewer.character().job.map_or("", |job| job.name).into(), choose);
    view! { <SelectField label="Your class" control choices=player::class_choices() /> }
}

#[component]
fn AttackField() -> impl IntoView {
    let hunt = Hunt::get();
    let choice = |scenario: &Scenario| {
        Choice::new(key_of_attack(&scenario.attack), words::short_attack_name(scenario))
    };
    let choices = move || hunt.scenarios.read().iter().map(choice).collect::<Vec<_>>();
    let control = Control::new(
        move || hunt.with_scenario(|scenario| key_of_attack(&scenario.attack)),
        move |key| hunt.attack_key.set(key),
    );
    view! { <SelectField label="Attack" control choices /> }
}
