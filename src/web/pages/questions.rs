//! Three questions that lead to a guide, for someone with no screenshot.

use leptos::prelude::*;

use crate::common::Keyword;
use crate::interaction::attack_form::{attack_param, own_attack_choices, read_attack};
use crate::interaction::params::read_word;
use crate::interaction::player::job_choices;
use crate::maple::likely_guide::likely_guide;
use crate::maple::scenario::guides::Clue;
use crate::maple::summary::Summary;
use crate::web::ui::*;

/// The attack, the questions, and the guide that their answers lead to.
#[component]
pub fn ThreeQuestions() -> impl IntoView {
    let viewer = Viewer::get();
    let job = Control::new(
        move || viewer.settings.read().character.job,
        move |job| viewer.change(|page| page.try_job(job)),
    );
    let choices = Memo::new(move |_| own_attack_choices(&viewer.settings.read().character));
    let chosen = address::checked_signal("attack", "", |text| {
        read_attack(text, &viewer.settings.read_untracked().character)
            .map(|attack| attack_param(&attack))
    });
    let param = Memo::new(move |_| {
        let choices = choices.read();
        let own = choices.iter().find(|choice| choice.value == *chosen.read());
        own.or(choices.first()).map(|choice| choice.value.clone())
    });
    let attack = Control::optional(move || param.get(), move |param, _| chosen.set(param));
    let answers = Clue::QUESTIONS.map(|(_, key, clues)| {
        let words: Vec<_> = clues.iter().map(|clue| clue.keyword()).collect();
        address::checked_signal(key, "", |text| read_word(text, &words))
    });
    let question =
        |((title, _, clues), answer): ((&'static str, &str, &[Clue]), RwSignal<String>)| {
            let button = |&clue: &Clue| {
                let is_chosen = move || *answer.read() == clue.keyword();
                view! {
                    <Button
                        label=clue.answer()
                        pressed=is_chosen
                        on_click=move || answer.set(clue.keyword().into())
                    />
                }
            };
            view! {
                <div class="field" role="group" aria-label=title>
                    <span aria-hidden="true">{title}</span>
                    <div class="links">{clues.iter().map(button).collect_view()}</div>
                </div>
            }
        };
    let outcome = move || {
        let clues = answers.iter().map(|answer| Clue::from_keyword(&answer.read()).ok());
        let clues: Vec<_> = clues.collect::<Option<_>>()?;
        let Some(param) = param.get() else {
            return Some(
                view! { <p class="try">"Choose your class, and then your attack."</p> }.into_any(),
            );
        };
        let settings = viewer.settings.get();
        let attack = read_attack(&param, &settings.character).ok()?;
        let Summary { name, path, .. } = Summary::new(&attack, settings.rules);
        Some(match likely_guide(&attack, settings.rules, &clues) {
            Some(guide) => view! {
                <a class="card likely" href=dom::href(&format!("{}?attack={param}", guide.path()))>
                    <small>"Most likely"</small>
                    <strong>{guide.title.as_str()}</strong>
                    <span>{format!("See it with {name}, and how to fix it")}</span>
                </a>
            }
            .into_any(),
            None => view! {
                <a class="card likely" href=dom::href(&path)>
                    <strong>{format!("None of that stops {name}")}</strong>
                    <span>
                        "You may have been facing away, or the monster had moved. See where it reaches"
                    </span>
                </a>
            }
            .into_any(),
        })
    };
    view! {
        <div class="three-questions needs-script">
            <div class="links">
                <SelectField label="Your class" control=job choices=job_choices() />
                <Show when=move || param.read().is_some()>
                    <SelectField label="Your attack" control=attack choices />
                </Show>
            </div>
            {Clue::QUESTIONS.into_iter().zip(answers).map(question).collect_view()}
            <div role="status">{outcome}</div>
        </div>
    }
}
