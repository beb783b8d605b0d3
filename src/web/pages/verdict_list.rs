use std::sync::Arc;

use leptos::prelude::*;

use crate::common::Keyword;
use crate::maple::diagram::framing;
use crate::maple::targeting::Step;
use crate::maple::{Answer, words};
use crate::web::ui::*;

/// Everything that a figure shows, as text.
#[component]
pub fn VerdictList(
    /// The run that the figure shows.
    answer: Signal<Arc<Answer>>,
    /// The last step that it shows.
    step: Step,
    /// It starts open, and leaves out the monsters that are far from the attack.
    #[prop(optional)]
    only_near: bool,
) -> impl IntoView {
    let row = move |answer: &Answer, monster: usize| {
        let doubt = words::disagreement(answer, monster).unwrap_or_default();
        view! {
            <li data-monster=monster data-verdict=answer.trace.monsters[monster].verdict.keyword()>
                <b>{answer.monster_title(monster)}</b>
                " "
                <VerdictBadge status=answer.trace.status(monster, step).0 />
                {format!(" {}. {doubt}", words::evidence(answer, monster, step))}
            </li>
        }
    };
    let rows = move || {
        let answer = answer.get();
        let near = framing(&answer).rect();
        let is_listed = |&monster: &usize| {
            !only_near || answer.scene.world.bodies[monster].bounds().meets(near)
        };
        (0..answer.trace.monsters.len())
            .filter(is_listed)
            .map(|monster| row(&answer, monster))
            .collect_view()
    };
    view! {
        <details class="as-text" open=only_near>
            <summary>"Why, monster by monster"</summary>
            <ol>{rows}</ol>
            <Paragraph class="quiet" text=move || words::terms(&answer.get()) />
        </details>
    }
}
