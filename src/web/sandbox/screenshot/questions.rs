//! What the flow asks before it has a verdict.

use leptos::prelude::*;

use crate::common::Facing;
use crate::common::text::counted;
use crate::editor::Editor;
use crate::editor::sandbox::{Flow, Question};
use crate::interaction::attack_form::attack_label;
use crate::interaction::player::{CharacterSetting, Player, job_choices};
use crate::maple::catalog::{Job, WeaponGroup};
use crate::maple::scenario::AttackChoice;
use crate::web::editing::MonsterUse;
use crate::web::sandbox::Sandbox;
use crate::web::sandbox::picker::Picker;
use crate::web::ui::*;

/// One press makes the figure this many times as tall, which is about a pixel.
const SIZE_STEP: f64 = 1.015;
/// How many tiles a ruler spans, until the user says.
const USUAL_TILES: u32 = 2;

/// Follows one part of the flow.
fn watch_flow<T: Default + PartialEq + Send + Sync + 'static>(read: fn(Flow) -> T) -> Memo<T> {
    Sandbox::get().watch(move |editor| editor.tools.flow.map(read).unwrap_or_default())
}

/// A question, with how to answer it.
#[component]
fn Prompt(
    /// What is asked.
    title: &'static str,
    /// What to do.
    #[prop(into)]
    advice: Signal<String>,
) -> impl IntoView {
    view! {
        <div role="status">
            <h2>{title}</h2>
            <Paragraph class="quiet" text=advice />
        </div>
    }
}

#[component]
pub fn SizeQuestion() -> impl IntoView {
    let editor = Sandbox::get();
    let advice = watch_flow(|flow| {
        String::from(match (flow.tiles, flow.feet) {
            (Some(_), _) => {
                "Tap the ground to zoom in. Then drag along it, from the start of one tile's pattern \
                 to the end of the last."
            }
            (None, Some(_)) => {
                "The lines should touch your soles and the top of your head, under any hair or hat. \
                 Tap to move the figure. Pinch, or drag its top line, to fit it."
            }
            (None, None) if flow.is_size_guessed => {
                "This picture is cropped, so its size must be measured. Tap your character's feet."
            }
            (None, None) => "Tap your character's feet, to stand a figure of the right size there.",
        })
    });
    let by_tiles = watch_flow(|flow| flow.tiles.is_some());
    let has_figure = watch_flow(|flow| flow.tiles.is_none() && flow.feet.is_some());
    let has_size = watch_flow(|flow| flow.has_size());
    let tiles =
        editor.tool(|editor| editor.tools.flow.and_then(|flow| flow.tiles), Editor::measure_by);
    let counts: Vec<_> =
        (1..=6).map(|count| Choice::new(Some(count), counted(count as usize, "tile"))).collect();
    let resize = move |factor| move || editor.update(|editor| editor.resize_figure(factor));
    let other_way = move || {
        String::from(if by_tiles.get() {
            "Measure by my character"
        } else {
            "Measure by ground tiles"
        })
    };
    let switch = move || tiles.set((!by_tiles.get()).then_some(USUAL_TILES), Change::Final);
    view! {
        <Prompt title="Check the size" advice />
        <div class="fields">
            <Show when=move || by_tiles.get()>
                <SelectField label="The ruler spans" control=tiles choices=counts.clone() />
            </Show>
            <Show when=move || has_figure.get()>
                <IconButton
                    label="Smaller"
                    icon=Glyph::MINUS
                    repeats=true
                    on_click=resize(1.0 / SIZE_STEP)
                />
                <IconButton
                    label="Larger"
                    icon=Glyph::PLUS
                    repeats=true
                    on_click=resize(SIZE_STEP)
                />
            </Show>
            <Button
                label="The size is right"
                class="primary answer"
                disabled=move || !has_size.get()
                on_click=editor.does(Editor::confirm_size)
            />
        </div>
        <div class="choices">
            <Button label=other_way class="small" on_click=switch />
            <button type="button" class="small" data-pick="picture">
                "Use another picture"
            </button>
        </div>
    }
}

#[component]
pub fn PlayerQuestion() -> impl IntoView {
    let editor = Sandbox::get();
    let has_feet = watch_flow(|flow| flow.feet.is_some());
    let advice = move || {
        String::from(if has_feet.get() {
            "The cross belongs on your soles, just above your name tag. Tap or slide to correct it."
        } else {
            "Tap your soles first. Hold and slide for a magnifier."
        })
    };
    let button = move |(label, facing): (&'static str, Facing)| {
        view! {
            <Button
                label
                class="primary answer"
                disabled=move || !has_feet.get()
                on_click=move || editor.update(|editor| editor.confirm_player(facing))
            />
        }
    };
    view! {
        <Prompt title="Which way were you facing?" advice />
        <div class="fields">
            {[("Facing left", Facing::Left), ("Facing right", Facing::Right)].map(button)}
        </div>
    }
}

#[component]
pub fn AttackQuestion() -> impl IntoView {
    let editor = Sandbox::get();
    let player = expect_context::<RwSignal<Player>>();
    let change = move |change: &dyn Fn(&mut Player)| {
        player.update(change);
        player::store(&player.read_untracked());
        editor.update(|editor| editor.refit_attack(player.read_untracked().character()));
    };
    let job = Control::new(
        move || player.read().character().job,
        move |job| change(&|player| player.choose_job(job)),
    );
    let weapon = Control::new(
        move || player.read().character().weapon.map(WeaponGroup::key).unwrap_or_default(),
        move |key: String| change(&|player| player.adjust(CharacterSetting::Weapon(key.clone()))),
    );
    let weapons = Memo::new(move |_| {
        let weapons = player.read().character().weapons().into_iter();
        weapons.map(|group| Choice::new(group.key(), group.name())).collect::<Vec<_>>()
    });
    let level = Signal::derive(move || player.read().character().level);
    let on_change = move |level| change(&|player| player.adjust(CharacterSetting::Level(level)));
    let job_button = move |one: Job| {
        view! { <Button label=one.name on_click=move || job.set(Some(one), Change::Final) /> }
    };
    let jobs = move || {
        view! {
            <Prompt title="What is your class?" advice="" />
            <div class="options">{Job::playable().map(job_button).collect_view()}</div>
        }
    };
    let attack_button = move |attack: AttackChoice| {
        let label = attack_label(&attack);
        let choose = move || editor.update(|editor| editor.confirm_attack(attack.clone()));
        view! { <Button label on_click=choose /> }
    };
    let attacks = move || {
        player.read().character().main_attacks().into_iter().map(attack_button).collect_view()
    };
    view! {
        <Show when=move || job.get().flatten().is_some() fallback=jobs>
            <Prompt title="Which attack did you use?" advice="" />
            <div class="options">{attacks}</div>
            <div class="fields character">
                <SelectField label="Your class" control=job choices=job_choices() />
                <SelectField label="Your weapon" control=weapon choices=weapons />
                <LevelInput level on_change />
            </div>
        </Show>
    }
}

#[component]
pub fn MonsterQuestion() -> impl IntoView {
    let editor = Sandbox::get();
    let is_first = editor.peek(|editor| !editor.can_ask(Question::Verdict));
    let title = if is_first {
        "Tap the feet of the monster that you missed"
    } else {
        "Tap another monster's feet"
    };
    view! {
        <Prompt
            title
            advice="Aim under the middle of its body, and hold and slide for a magnifier. Zoom out if \
            it is not in view."
        />
    }
}

#[component]
pub fn NameQuestion() -> impl IntoView {
    let character = expect_context::<RwSignal<Player>>().read_untracked().character().clone();
    view! {
        <Prompt
            title="Which monster is it?"
            advice="If the cross is off its feet, tap again first."
        />
        <Picker purpose=MonsterUse::Mark near_level=character.likely_level() />
    }
}
