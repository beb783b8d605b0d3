//! What a skill's page and a weapon's page share: an attack, its settings, and a monster to try
//! against it.

use std::sync::Arc;

use leptos::prelude::*;
use strum::VariantArray;

use super::sandbox_link;
use crate::common::picture::{Camera, Viewport};
use crate::common::{Facing, Keyword};
use crate::interaction::attack_form::AttackSetting;
use crate::interaction::attack_page::{
    Param, at_distance, distance, face, first_answer, set_monster_kind, whole_query,
    without_first_place,
};
use crate::maple::catalog::{MonsterKind, Skill, catalog};
use crate::maple::diagram::{DrawOptions, demo_view, earlier_shape, poster};
use crate::maple::scenario::AttackChoice;
use crate::maple::words::{self, distances};
use crate::maple::{Answer, Scenario};
use crate::web::ui::export::{News, png_blob};
use crate::web::ui::*;

/// The page's scene, which starts from the address and keeps it up to date.
#[derive(Clone, Copy)]
pub struct AttackScene {
    pub answer: RwSignal<Arc<Answer>>,
    /// Without the first monster's place, so that dragging it does not build tables again.
    pub placeless: Signal<Arc<Answer>>,
}

impl AttackScene {
    pub fn new(attack: AttackChoice) -> Self {
        let (character, rules) = (player::character(), player::rules());
        let usual = whole_query(&Answer::demo(attack.clone()));
        let mine = whole_query(&first_answer(attack.clone(), &character, rules, |_| None));
        let answer =
            RwSignal::new(Arc::new(first_answer(attack, &character, rules, address::param)));
        // The address is bare only while that shows the same to this player and to a stranger.
        Effect::new(move || {
            let answer = answer.get();
            let is_bare = usual == mine && usual == whole_query(&answer);
            for param in Param::VARIANTS {
                address::set_param(param.keyword(), param.read(&answer).filter(|_| !is_bare));
            }
        });
        let placeless = Memo::new(move |_| without_first_place(&answer.read().scenario));
        let run =
            move |_: Option<&_>| Answer::new(placeless.get()).expect("its parts were valid").into();
        let placeless = Memo::new_with_compare(run, |_, _| true);
        Self { answer, placeless: placeless.into() }
    }

    fn show(self, scenario: Scenario) {
        if let Ok(answer) = Answer::new(scenario) {
            self.answer.set(Arc::new(answer));
        }
    }

    pub fn set(self, param: Param, text: &str) {
        if let Some(answer) = param.applied(&self.answer.get_untracked(), text) {
            self.answer.set(Arc::new(answer));
        }
    }

    fn change(self, change: impl FnOnce(&mut Scenario)) {
        let mut scenario = self.answer.get_untracked().scenario.clone();
        change(&mut scenario);
        self.show(scenario);
    }

    fn control<T: FormValue>(
        self,
        read: fn(&Scenario) -> Option<T>,
        write: fn(&mut Scenario, T),
    ) -> Control<T> {
        Control::optional(
            move || read(&self.answer.read().scenario),
            move |value, _| self.change(|scenario| write(scenario, value)),
        )
    }

    fn distance_control(self) -> Control<String> {
        let write = move |text: String| {
            let moved = at_distance(self.answer.get_untracked().scenario.clone(), &text);
            moved.map(|answer| self.answer.set(Arc::new(answer)))
        };
        let read = Signal::derive(move || distance(&self.answer.read().scenario).to_string());
        Control::checked(read, Callback::new(write))
    }
}

/// The live part of a skill's page.
#[component]
pub fn SkillFigure(
    /// The first skill of the page.
    skill: &'static Skill,
) -> impl IntoView {
    let scene = AttackScene::new(AttackChoice::skill(skill.id));
    let options = move || DrawOptions {
        overlays: earlier_shape(&scene.answer.get()).into_iter().collect(),
        ..DrawOptions::default()
    };
    view! {
        <AttackFigure scene options />
        <DistanceTable scene />
    }
}

/// The figure with its verdict, beside the settings.
#[component]
pub fn AttackFigure(
    /// What it shows and changes.
    scene: AttackScene,
    /// What else the figure shows.
    #[prop(into)]
    options: Signal<DrawOptions>,
    /// More settings, which go after the attack's own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let answer: Signal<Arc<Answer>> = scene.answer.into();
    let view = Memo::new(move |_| demo_view(&scene.placeless.get()));
    let finding = Memo::new(move |_| distances::summary(&scene.placeless.get()));
    let kinds = catalog().monsters().iter().filter(|kind| !kind.is_test());
    let label = |kind: &MonsterKind| format!("{} ({})", kind.name, words::monster_detail(kind));
    let monsters: Vec<_> = kinds.map(|kind| Choice::new(kind.id, label(kind))).collect();
    let reason = move || {
        let answer = answer.get();
        let doubt = words::disagreement(&answer, 0).unwrap_or_default();
        format!("{}: {}. {doubt}", answer.monster_name(0), words::reason(&answer, 0))
    };
    let setting = move || {
        let answer = scene.placeless.get();
        format!(
            "{} · {}",
            words::attack_title(&answer.loadout()),
            words::rules_name(answer.scenario.rules)
        )
    };
    let news = News::default();
    let copy_link = move || news.copy(address::with_query(&whole_query(&answer.get())), "Link");
    let save_picture = move || {
        let camera = Camera::new(view.get(), Viewport::POSTER);
        let picture = poster(&answer.get(), &options.get(), camera, &address::site());
        news.save(png_blob(&picture), "hitlens.png".into())
    };
    let facing = scene.control(|scenario| Some(scenario.player.facing), face);
    let rules =
        scene.control(|scenario| Some(scenario.rules), |scenario, rules| scenario.rules = rules);
    let monster = scene.control(|scenario| scenario.monsters.first()?.id, set_monster_kind);
    let on_change = move |setting: AttackSetting, _| {
        scene.change(|scenario| setting.apply(&mut scenario.attack, &scenario.imported))
    };
    view! {
        <div class="attack-figure">
            <div class="plate">
                <Figure answer view options on_move=move |scenario| scene.show(scenario) />
                <Legend />
                <div class="readout" role="status">
                    {move || {
                        view! { <VerdictBadge status=answer.get().trace.monsters[0].verdict /> }
                    }}
                    <span>{reason}</span>
                    <span class="hint">"Drag the monster"</span>
                </div>
                <p class="setting">{setting}</p>
            </div>
            <div class="settings">
                <AttackSettings answer on_change />
                {children.map(|children| children())}
                <Segmented label="Facing" control=facing choices=Facing::choices() />
                <div class="pair">
                    <SelectField label="Monster" control=monster choices=monsters />
                    <InputField label="Distance" kind="number" control=scene.distance_control() />
                </div>
                <div class="findings">
                    <b>{move || finding.get().0}</b>
                    <small>{move || finding.get().1}</small>
                </div>
                <a class="button primary" href=move || sandbox_link(&answer.get().scenario)>
                    "Open in sandbox"
                </a>
                <div class="pair">
                    <Button label="Copy link" on_click=copy_link />
                    <Button label="Save picture" on_click=save_picture />
                </div>
                <p class="news" role="status">
                    {news.0}
                </p>
                <RuleSettings control=rules />
            </div>
        </div>
    }
}

/// How near and how far each animation hits the chosen monster, if the attack swings.
#[component]
pub fn DistanceTable(
    /// The attack and the monster.
    scene: AttackScene,
) -> impl IntoView {
    let table = move || {
        let answer = scene.placeless.get();
        let hits = format!("Hits {} from", answer.monster_name(0));
        let headings = ["Animation", &hits, "Passes over", "Passes under"].map(String::from).into();
        let rows = distances::by_animation(&answer);
        view! { <TextTable caption="Distances by animation" headings rows /> }
    };
    view! {
        <Show when=move || scene.placeless.get().loadout().swing.is_some()>
            <section>
                <h2>"How far each animation hits"</h2>
                <p class="quiet">{move || distances::method(&scene.placeless.get())}</p>
                {table}
            </section>
        </Show>
    }
}
