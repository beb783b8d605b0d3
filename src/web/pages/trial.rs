//! What a skill's page and a weapon's page share: an attack, its settings, and a monster to try against it.

use std::sync::Arc;

use leptos::prelude::*;

use super::{demo, demo_window, distances, sandbox_link};
use crate::catalog::catalog;
use crate::diagram::Look;
use crate::editor::Item;
use crate::geometry::{Facing, Point};
use crate::scenario::{AttackChoice, Monster, MonsterBody};
use crate::targeting::{Reading, Status, Step};
use crate::web::ui::*;
use crate::{Answer, Scenario, words};

/// A query parameter: its key, how to write it, and how to apply it.
type Param = (&'static str, fn(&Scenario) -> Option<String>, fn(&mut Scenario, &str) -> Option<()>);

const PARAMS: [Param; 11] = [
    (
        "level",
        |scene| scene.attack.level.map(|level| level.to_string()),
        |scene, text| text.parse().ok().map(|level| scene.attack.level = Some(level)),
    ),
    (
        "weapon",
        |scene| scene.attack.weapon.clone(),
        |scene, text| scene.attack.skill.map(|_| scene.attack.weapon = Some(text.into())),
    ),
    ("set", |scene| scene.attack.set.clone(), |scene, text| Some(text).map(|set| scene.attack.set = Some(set.into()))),
    (
        "action",
        |scene| scene.attack.action.clone(),
        |scene, text| Some(text).map(|action| scene.attack.action = Some(action.into())),
    ),
    (
        "passive",
        |scene| Some(scene.attack.range_passive.to_string()),
        |scene, text| text.parse().ok().map(|level| scene.attack.range_passive = level),
    ),
    (
        "level100",
        |scene| Some(scene.attack.level_100.to_string()),
        |scene, text| text.parse().ok().map(|on| scene.attack.level_100 = on),
    ),
    (
        "ammo",
        |scene| Some((!scene.attack.no_ammo).to_string()),
        |scene, text| text.parse().ok().map(|on: bool| scene.attack.no_ammo = !on),
    ),
    ("rules", |scene| Some(scene.reading.keyword().into()), set_reading),
    ("facing", |scene| Some(scene.player.facing.keyword().into()), set_facing),
    ("monster", monster_id, set_monster),
    ("at", places, set_places),
];

fn set_reading(scene: &mut Scenario, text: &str) -> Option<()> {
    Reading::ALL.into_iter().find(|reading| reading.keyword() == text).map(|reading| scene.reading = reading)
}

fn movable(scene: &Scenario) -> Vec<Item> {
    Item::all(scene).into_iter().filter(|item| matches!(item, Item::Monster(_) | Item::Drop(_))).collect()
}

/// Turns the whole scene round, so that the monster stays in front.
fn set_facing(scene: &mut Scenario, text: &str) -> Option<()> {
    (scene.player.facing.turned().keyword() == text).then_some(())?;
    scene.turn(&Item::all(scene));
    for item in movable(scene) {
        scene.shift(&[item], -2 * item.position(scene)?.x, 0);
    }
    Some(())
}

fn monster_id(scene: &Scenario) -> Option<String> {
    Some(scene.monsters.first()?.body.kind(&scene.imported)?.id.to_string())
}

fn set_monster(scene: &mut Scenario, text: &str) -> Option<()> {
    let id = text.parse().ok()?;
    scene.monsters.iter_mut().for_each(|monster| monster.body = MonsterBody::known(id, false));
    Some(())
}

/// Measured ahead of the player, so that turning round does not change it.
fn places(scene: &Scenario) -> Option<String> {
    let points = movable(scene).into_iter().filter_map(|item| item.position(scene)).map(|at| scene.player.see_point(at));
    Some(points.map(|at| format!("{}_{}", at.x, at.y)).collect::<Vec<_>>().join("_"))
}

fn set_places(scene: &mut Scenario, text: &str) -> Option<()> {
    let mut numbers = text.split('_').map(|number| number.parse::<i16>().ok().map(i32::from));
    for item in movable(scene) {
        scene.set_point(item, 0, scene.player.place_point(Point::new(numbers.next()??, numbers.next()??)));
    }
    Some(())
}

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
        let facings = Facing::ALL.map(|facing| (facing.keyword(), facing.keyword()));
        let readings = Reading::ALL.map(|reading| (reading.keyword(), reading.keyword()));
        controls.push(group(
            "pair",
            vec![
                segmented("Facing", &facings, self.bind(|scene| Some(scene.player.facing.keyword().into()), set_facing)),
                segmented("Reading", &readings, self.bind(|scene| Some(scene.reading.keyword().into()), set_reading)),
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
