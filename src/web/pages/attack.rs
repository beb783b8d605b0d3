//! What a skill's page and a weapon's page share: an attack, its settings, and a monster to try
//! against it.

use leptos::prelude::*;

use super::attack_scene::AttackScene;
use super::live_scene::sandbox_link;
use crate::common::Facing;
use crate::common::picture::{Camera, ViewArea, Viewport};
use crate::interaction::attack_form::AttackSetting;
use crate::interaction::attack_page::{
    AttackPage, face, is_any_lifted, put_down, set_monster_kind,
};
use crate::interaction::settings::PageSettings;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::diagram::{DrawOptions, demo_view, poster};
use crate::maple::words::{self, distances};
use crate::web::ui::export::{ExportStatus, png_blob};
use crate::web::ui::*;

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
    let viewer = Viewer::get();
    let answer = scene.answer;
    let view = Memo::new(move |_| demo_view(&scene.placeless.get()));
    let rules = Control::new(
        move || viewer.settings.read().rules,
        move |rules| viewer.change(|page| page.show_rules(rules)),
    );
    let on_change = move |setting: AttackSetting, _| {
        scene.change(|scenario| setting.apply(&mut scenario.attack, &scenario.imported))
    };
    view! {
        <div class="attack-figure">
            <div class="plate">
                <Figure answer view options on_move=move |scenario| scene.show(scenario) />
                <Legend />
                <Readout scene />
            </div>
            <div class="settings">
                <AttackSettings answer on_change />
                {children.map(|children| children())}
                <BackToCharacter scene />
                <MonsterSettings scene />
                <ShareButtons scene view options />
                <RuleSettings control=rules />
            </div>
        </div>
    }
}

/// The first monster's verdict, what the picture is of, and how to move the monster.
#[component]
fn Readout(
    /// The page's scene.
    scene: AttackScene,
) -> impl IntoView {
    let verdict = Memo::new(move |_| scene.answer.read().trace.monsters[0].verdict);
    let reason = move || {
        let answer = scene.answer.get();
        let doubt = words::disagreement(&answer, 0).unwrap_or_default();
        format!("{}: {}. {doubt}", answer.monster_name(0), words::reason(&answer, 0))
    };
    let setting = move || {
        let answer = scene.placeless.get();
        let rules = words::rules_name(answer.scenario.rules);
        format!("{} · {rules}", words::attack_title(&answer.loadout()))
    };
    let hint = || view! { <span class="hint">"Drag the monster"</span> };
    view! {
        <div class="readout" role="status">
            {move || view! { <VerdictBadge status=verdict.get() /> }}
            <span>{reason}</span>
        </div>
        <div class="setting">
            <p>{setting}</p>
            <Show when=move || is_any_lifted(&scene.answer.read().scenario) fallback=hint>
                <Button
                    label="Back to the floor"
                    class="small"
                    on_click=move || scene.change(put_down)
                />
            </Show>
        </div>
    }
}

/// A button that takes back a level or a weapon that is not the player's own.
#[component]
fn BackToCharacter(
    /// The page's scene.
    scene: AttackScene,
) -> impl IntoView {
    let viewer = Viewer::get();
    let is_offered = move || {
        let settings = viewer.settings.get();
        settings.character.job.is_some()
            && viewer.read(PageSettings::has_own_character)
            && scene.page.read().overrides_character(&settings)
    };
    view! {
        <Show when=is_offered>
            <Button
                label="Back to my character"
                class="small"
                on_click=move || scene.page.update(AttackPage::follow_character)
            />
        </Show>
    }
}

/// Which monster is tried and where, with the distances at which it is hit.
#[component]
fn MonsterSettings(
    /// The page's scene.
    scene: AttackScene,
) -> impl IntoView {
    let kinds = catalog().monsters().iter().filter(|kind| !kind.is_test());
    let label = |kind: &MonsterKind| format!("{} ({})", kind.name, words::monster_detail(kind));
    let monsters: Vec<_> = kinds.map(|kind| Choice::new(kind.id, label(kind))).collect();
    let monster = scene.control(|scenario| scenario.monsters.first()?.id, set_monster_kind);
    let facing = scene.control(|scenario| Some(scenario.player.facing), face);
    let finding = Memo::new(move |_| distances::summary(&scene.placeless.get()));
    view! {
        <Segmented label="Facing" control=facing choices=Facing::choices() />
        <div class="pair">
            <SelectField label="Monster" control=monster choices=monsters />
            <InputField label="Distance" kind="number" control=scene.distance_control() />
        </div>
        <div class="findings">
            <b>{move || finding.get().0}</b>
            <small>{move || finding.get().1}</small>
        </div>
    }
}

/// The ways of taking the scene elsewhere.
#[component]
fn ShareButtons(
    /// The page's scene.
    scene: AttackScene,
    /// The part of the map that its figure shows.
    view: Memo<ViewArea>,
    /// What else its figure shows.
    options: Signal<DrawOptions>,
) -> impl IntoView {
    let status = ExportStatus::default();
    let copy_link = move || {
        let query = scene.page.read().whole_query(&Viewer::get().settings.get());
        status.copy(address::with_params(&address::with_query(&query), &["alone"]), "Link");
    };
    let save_picture = move || {
        let camera = Camera::new(view.get(), Viewport::POSTER);
        let picture = poster(&scene.answer.get(), &options.get(), camera, &address::site());
        status.save(png_blob(&picture), "hitlens.png".into())
    };
    view! {
        <a class="button primary" href=move || sandbox_link(&scene.answer.get().scenario)>
            "Open in sandbox"
        </a>
        <div class="pair">
            <Button label="Copy link" on_click=copy_link />
            <Button label="Save picture" on_click=save_picture />
        </div>
        {status.view()}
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
