//! The check of a move: its faults, each of which can be played and most of which can be cured.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::Lab;
use crate::editor::lab::Field;
use crate::jobs::{Job, Reply};
use crate::lab::move_check::{Finding, MoveCheck};
use crate::web::ui::worker::Background;
use crate::web::ui::*;

/// Stretches of one stance that are listed before the rest are folded away.
const MOST_UNFOLDED: usize = 4;

/// Checks the move that is being edited, and again whenever it changes.
#[component]
pub fn CheckPanel() -> impl IntoView {
    let editor = Lab::get();
    let worker = Background::default();
    let action = editor.watch(|editor| editor.checked_move());
    // It holds only what the check depends on, so playing a finding does not start another.
    let job = Memo::new(move |_| {
        let scene = editor.settled.get().scene.to_check(action.get());
        scene.map(|scene| Job::CheckMove(scene.draft().into())).map_err(|error| error.to_string())
    });
    // The last check stays, dimmed, until the next comes.
    let check = RwSignal::new(None::<Result<MoveCheck, String>>);
    let is_busy = RwSignal::new(true);
    Effect::new(move || {
        let job = job.get();
        worker.cancel();
        is_busy.set(true);
        spawn_local(async move {
            let made = match job {
                Err(problem) => Err(problem),
                Ok(job) => match worker.run(&job, None, drop).await {
                    Some(Reply::MoveCheck(made)) => Ok(*made),
                    Some(Reply::Failed(problem)) => Err(problem),
                    _ => return,
                },
            };
            check.try_set(Some(made));
            is_busy.try_set(false);
        });
    });
    on_cleanup(move || worker.stop());
    let verdict = move || match check.get() {
        None => EitherOf3::A("Trying every distance and stance…"),
        Some(Err(problem)) => EitherOf3::B(format!("There is no check: {problem}.")),
        Some(Ok(check)) => EitherOf3::C(view! {
            <strong>{check.verdict()}</strong>
            " "
            {check.scope()}
        }),
    };
    let made = Memo::new(move |_| check.get()?.ok());
    let faults = move || {
        let fault = |findings: &[Finding]| view! { <FaultCard findings=findings.to_vec() is_stale=is_busy /> };
        made.get().map(|check| check.by_kind().map(fault).collect_view())
    };
    let speed = Memo::new(move |_| made.get()?.speed());
    let open_reach = Memo::new(move |_| made.get().filter(|check| !check.has_walls)?.reach());
    view! {
        <div class="move-check" aria-busy=move || is_busy.get().to_string()>
            <p role="status">{verdict}</p>
            {faults}
            <Show when=move || speed.read().is_some()>
                <div class="fields">
                    <ReactionField />
                    <p class="speed">{speed}</p>
                </div>
            </Show>
            <ShowLet some=open_reach let:reach>
                <div class="choices">
                    <Button
                        label="Try it with a wall"
                        class="small"
                        disabled=is_busy
                        on_click=move || editor.update(|editor| editor.add_wall_within(reach))
                    />
                </div>
            </ShowLet>
        </div>
    }
}

/// The scene's reaction time.
#[component]
pub fn ReactionField() -> impl IntoView {
    view! {
        <InputField
            label="Reaction, ms"
            class="number wider"
            control=Lab::get().control(Field::Reaction)
        />
    }
}

#[component]
fn FaultCard(
    /// All those of one kind.
    findings: Vec<Finding>,
    /// They are of an earlier move, so they cannot be acted on.
    is_stale: RwSignal<bool>,
) -> impl IntoView {
    let editor = Lab::get();
    let kind = findings[0].kind;
    let cure = findings.iter().find_map(|finding| finding.cure).map(|cure| {
        let apply = move || editor.update(|editor| editor.cure(cure));
        view! { <Button label=cure.name() class="primary small" disabled=is_stale on_click=apply /> }
    });
    let button = move |&finding: &Finding| {
        let play = move || {
            editor.update(|editor| editor.play_finding(finding));
            dom::bring_into_view(".stage");
        };
        view! {
            <Button
                label=finding.distances()
                class="small"
                icon=Glyph::PLAY
                disabled=is_stale
                on_click=play
            />
        }
    };
    let stance = |same: &[Finding]| {
        let (first, rest) = same.split_at(same.len().min(MOST_UNFOLDED));
        let rest = (!rest.is_empty()).then(|| {
            view! {
                <details>
                    <summary>{format!("{} more", rest.len())}</summary>
                    <div class="stretches">{rest.iter().map(button).collect_view()}</div>
                </details>
            }
        });
        view! {
            <dt>{same[0].stance_name()}</dt>
            <dd class="stretches">{first.iter().map(button).collect_view()} {rest}</dd>
        }
    };
    view! {
        <div class="fault" role="group" aria-label=kind.title()>
            <div class="choices">
                <p>
                    <strong>{kind.title()}</strong>
                    " "
                    {kind.cause()}
                </p>
                {cure}
            </div>
            <dl>{findings.chunk_by(|a, b| a.stance == b.stance).map(stance).collect_view()}</dl>
        </div>
    }
}
