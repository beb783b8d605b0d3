//! What a skill's page and a weapon's page share: an attack, its settings, and a monster to try
//! against it.

use leptos::prelude::*;

use super::attack_scene::AttackScene;
use super::live_scene::sandbox_link;
use super::poster::poster;
use crate::common::Facing;
use crate::interaction::attack_form::AttackSetting;
use crate::interaction::attack_page::{
    AttackPage, face, is_any_lifted, put_down, set_monster_kind,
};
use crate::interaction::settings::PageSettings;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::diagram::{DrawOptions, demo_view, earlier_shape, zone_view};
use crate::maple::headlines::picture_headline;
use crate::maple::side_by_side::Contender;
use crate::maple::words::{self, distances};
use crate::web::ui::export::ExportStatus;
use crate::web::ui::*;

/// The figure with its verdict, beside the settings.
#[component]
pub fn AttackFigure(
    /// What it shows and changes.
    scene: AttackScene,
) -> impl IntoView {
    let viewer = Viewer::get();
    let answer = scene.answer;
    let alone = address::switch_signal("alone");
    let view = Memo::new(move |_| {
        let placeless = scene.placeless.read();
        if alone.get() { demo_view(&placeless) } else { zone_view(&placeless) }
    });
    let shows_zone = Control::new(move || !alone.get(), move |is_on: bool| alone.set(!is_on));
    let options = Signal::derive(move || DrawOptions {
        overlays: earlier_shape(&answer.read()).into_iter().collect(),
        zone: (!alone.get()).then(|| scene.zone.get()),
        ledges: !alone.get(),
        ..DrawOptions::default()
    });
    let jump = scene.control(
        |scenario| Some(scenario.player.jump),
        |scenario, jump| scenario.player.jump = jump,
    );
    let rules = Control::new(
        move || viewer.settings.read().rules,
        move |rules| viewer.change(|page| page.show_rules(rules)),
    );
    let on_change = move |setting: AttackSetting, _| {
        scene.change(|scenario| setting.apply(&mut scenario.attack, &scenario.imported))
    };
    view! {
        <LedgesInWords scene />
        <div class="attack-figure">
            <div class="plate">
                <Figure answer view options on_move=move |scenario| scene.show(scenario) />
                <Legend
                    has_zone=move || !alone.get()
                    ignores_terrain=move || !answer.read().scene.attack.checks_terrain
                />
                <Readout scene />
            </div>
            <div class="settings">
                <AttackSettings answer on_change />
                <Checkbox label="Show the reach zone" control=shows_zone />
                <JumpField answer control=jump />
                <BackToCharacter scene />
                <MonsterSettings scene />
                <ShareButtons scene options />
                <RuleSettings control=rules />
            </div>
        </div>
    }
}

/// Whether the attack reaches the ledge above, and which others it does.
#[component]
fn LedgesInWords(
    /// The page's scene.
    scene: AttackScene,
) -> impl IntoView {
    let answer = scene.placeless;
    let ledges = Memo::new(move |_| answer.read().ledges());
    let disputes = Memo::new(move |_| words::ledge_disputes(&answer.read(), &ledges.read()));
    // The control for the jump says so if one is impossible.
    let doubt = move || {
        let answer = answer.get();
        let loadout = answer.loadout();
        if loadout.in_air().is_none() { words::no_jump(&loadout) } else { None }
    };
    view! {
        <div class="ledges">
            <p>
                <b>{move || words::ledge_above(&ledges.read(), answer.read().monster_name(0))}</b>
                " "
                <span>{move || words::other_ledges(&ledges.read())}" "{doubt}</span>
            </p>
            <Disputes disputes />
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
        format!("{}: {}.", answer.monster_name(0), words::reason(&answer, 0))
    };
    let jump = Memo::new(move |_| scene.answer.read().jump_that_hits(0));
    let jump_button = move || {
        let fix = jump.get()?;
        let label = fix.description().to_owned();
        let apply = move || scene.change(|scenario| _ = fix.apply(scenario, 0));
        Some(view! { <Button label class="small" on_click=apply /> })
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
        <div class="after-readout">
            <Unconfirmed answer=scene.answer />
            {jump_button}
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
    let monster = scene.control(|scenario| scenario.monsters.first()?.id, set_monster_kind);
    let monsters = Memo::new(move |_| {
        let chosen = monster.get();
        let kinds = catalog().monsters().iter();
        let mut kinds: Vec<_> =
            kinds.filter(|kind| kind.is_ordinary() || Some(kind.id) == chosen).collect();
        kinds.sort_by_key(|kind| kind.level);
        let label = |kind: &MonsterKind| format!("{} ({})", kind.name, words::monster_detail(kind));
        kinds.into_iter().map(|kind| Choice::new(kind.id, label(kind))).collect::<Vec<_>>()
    });
    let about = move || {
        let kind = catalog().monster(monster.get()?)?;
        Some(
            view! { <a href=dom::href(&kind.path()?)>{format!("More about the {}", kind.name)}</a> },
        )
    };
    let facing = scene.control(|scenario| Some(scenario.player.facing), face);
    let finding = Memo::new(move |_| distances::summary(&scene.placeless.get()));
    view! {
        <Segmented label="Facing" control=facing choices=Facing::choices() />
        <div class="monster-place">
            <SelectField label="Monster" control=monster choices=monsters />
            <InputField label="Distance" kind="number" control=scene.distance_control() />
            <InputField label="Height" kind="number" control=scene.height_control() />
        </div>
        <div class="findings">
            <b>{move || finding.get().0}</b>
            <small>{move || finding.get().1}" "{about}</small>
        </div>
    }
}

/// The ways of taking the scene elsewhere.
#[component]
fn ShareButtons(
    /// The page's scene.
    scene: AttackScene,
    /// What else its figure shows.
    options: Signal<DrawOptions>,
) -> impl IntoView {
    let status = ExportStatus::default();
    let copy_link = move || {
        let query = scene.page.read().whole_query(&Viewer::get().settings.get());
        status.copy(address::with_params(&address::with_query(&query), &["alone"]), "Link");
    };
    let headline = move || picture_headline(&scene.placeless.read(), &scene.zone.read());
    let draw = move |choices, headline| {
        poster(&scene.answer.read().scenario, options.get(), (choices, headline))
    };
    let comparison = move || {
        let key = Contender::of(&scene.placeless.read().loadout()).map(Contender::key);
        dom::href(&format!("compare/?overlay={}", key.unwrap_or_default()))
    };
    view! {
        <a class="button primary" href=move || sandbox_link(&scene.answer.get().scenario)>
            "Open in sandbox"
        </a>
        <div class="exports">
            <Button label="Copy link" on_click=copy_link />
            <PictureDialog headline draw />
            <a class="button" href=comparison>
                "Compare"
            </a>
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
