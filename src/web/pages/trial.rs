//! What a skill's page and a weapon's page share: an attack, its settings, and a monster to try against it.

use std::sync::Arc;

use leptos::prelude::*;

use super::params::{PARAMS, monster_id, set_facing, set_monster, set_reading};
use super::{demo, demo_window, distances, sandbox_link};
use crate::catalog::catalog;
use crate::diagram::Look;
use crate::geometry::Point;
use crate::scenario::{AttackChoice, Monster};
use crate::targeting::{Status, Step};
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

#[derive(Clone, Copy)]
pub struct Trial {
    pub answer: RwSignal<Arc<Answer>>,
}

impl Trial {
    /// Starts from the address, passing over any parameter that makes no sense, and keeps the address up to date.
    pub fn new(attack: AttackChoice) -> Self {
        let start = demo(attack);
        let trial =
            Self { answer: RwSignal::new(Arc::new(Answer::new(start.clone()).expect("a catalogue attack's demo is valid"))) };
        for (key, _, apply) in PARAMS {
            if let Some(text) = address::param(key) {
                trial.edit(&|scene| apply(scene, &text));
            }
        }
        Effect::new(move || {
            let scene = &trial.answer.get().scenario;
            PARAMS
                .iter()
                .for_each(|(key, write, _)| address::set_param(key, write(scene).filter(|_| write(scene) != write(&start))));
        });
        trial
    }

    pub fn edit(self, change: &dyn Fn(&mut Scenario) -> Option<()>) {
        let mut scene = self.answer.get_untracked().scenario.clone();
        let changed = change(&mut scene).and_then(|()| scene.attack.spelt_right(&scene.imported).ok());
        if let Some(Ok(answer)) = changed.map(|attack| Answer::new(Scenario { attack, ..scene })) {
            self.answer.set(Arc::new(answer));
        }
    }

    fn bind(
        self,
        read: fn(&Scenario) -> Option<String>,
        apply: fn(&mut Scenario, &str) -> Option<()>,
    ) -> (Getter<String>, Setter<String>) {
        (
            get(move || read(&self.answer.get().scenario).unwrap_or_default()),
            set(move |text: String| self.edit(&|scene| apply(scene, &text))),
        )
    }

    /// The figure with its verdict, beside the settings. `extra` controls go after the attack's own.
    pub fn view(self, look: Getter<Look>, extra: Vec<AnyView>) -> AnyView {
        let answer = self.answer;
        let window = Memo::new(move |_| demo_window(&answer.get().scenario));
        let moved = set(move |moved: Scenario| self.edit(&|scene| Some(&moved).map(|moved| scene.clone_from(moved))));
        let mut controls = attack_settings(
            answer.into(),
            0,
            false,
            set(move |attack: AttackChoice| self.edit(&|scene| Some(&attack).map(|attack| scene.attack.clone_from(attack)))),
        );
        controls.extend(extra);
        controls.push(group(
            "pair",
            vec![
                facing_switch(self.bind(|scene| Some(scene.player.facing.keyword().into()), set_facing)),
                reading_switch(self.bind(|scene| Some(scene.reading.keyword().into()), set_reading)),
            ],
        ));
        controls.push(group(
            "pair",
            vec![select("Monster", get(monster_choices), self.bind(monster_id, set_monster)), self.distance()],
        ));
        controls.push(self.for_attack(distances::summary));
        view! {
            <div class="trial">
                <div class="plate">
                    {figure(FigureProps { answer: answer.into(), look, window: window.into(), moved: Some(moved), all_move: false })}
                    {legend()}
                    <div class="readout" role="status">{dynamic(move || readout(&answer.get()))}</div>
                </div>
                <div class="settings">
                    {controls}
                    <a class="button primary" href=move || sandbox_link(&answer.get().scenario)>"Open in sandbox"</a>
                </div>
            </div>
        }
        .into_any()
    }

    fn distance(self) -> AnyView {
        let read = move || {
            let scene = &self.answer.get().scenario;
            scene.player.see_point(scene.monsters[0].stance.feet).x
        };
        let write = move |x: i32| {
            self.edit(&|scene| {
                scene.monsters.first_mut()?.stance.feet.x = x * scene.player.facing.sign();
                Some(())
            })
        };
        number_field("Distance", (-999, 999), (get(read), set(write)))
    }

    /// A view of the attack and the kind of monster, which a drag does not build again.
    pub fn for_attack(self, view: fn(Self, &Answer) -> AnyView) -> AnyView {
        let alone = Memo::new(move |_| {
            let scenario = &self.answer.get().scenario;
            let monsters = vec![Monster::new(scenario.monsters[0].body.clone(), Point::default())];
            Scenario { reading: scenario.reading, monsters, ..Scenario::new(scenario.attack.clone()) }
        });
        dynamic(move || Answer::new(alone.get()).map(|answer| view(self, &answer)).ok().into_any())
    }
}

fn monster_choices() -> Vec<Choice> {
    let kinds = catalog().figures.monsters.iter().filter(|kind| !kind.is_test());
    kinds.map(|kind| Choice::new(kind.id, format!("{} ({})", kind.name, words::monster_detail(kind)))).collect()
}

fn readout(answer: &Answer) -> AnyView {
    let reason = format!(
        "{}: {}. {}",
        answer.monster_name(0),
        words::evidence(answer, 0, Step::Terrain),
        words::disagreement(answer, 0).unwrap_or_default()
    );
    view! { {verdict_badge(Status::Settled(answer.trace.monsters[0].verdict))}<span>{reason}</span><span class="hint">"Drag the monster"</span> }.into_any()
}
