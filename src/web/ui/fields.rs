//! Form fields. Each shows a [`Control`]'s value, and goes back to it if a change is refused.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use super::{Button, Control, FormValue, key_of};
use crate::interaction::{Change, Choice};

/// A box whose text is taken on Enter or on leaving it. Refused text stays, with the reason.
#[component]
pub fn Input(
    /// Its name for screen readers and in messages.
    #[prop(into)]
    label: String,
    /// The value.
    control: Control<String>,
    /// `text` or `number`.
    #[prop(default = "text")]
    kind: &'static str,
    /// What a blank box means.
    #[prop(optional)]
    hint: &'static str,
) -> impl IntoView {
    let node = NodeRef::<html::Input>::new();
    let name = label.clone();
    Effect::new(move || {
        let Some(input) = node.get() else { return };
        let problem = control.problem().map(|problem| format!("{name}: {problem}."));
        input.set_custom_validity(problem.as_deref().unwrap_or_default());
        if problem.is_some() {
            input.report_validity();
        }
    });
    let commit = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        // A number box gives no text for "3e", which must not pass for a box that was cleared.
        input.set_custom_validity("");
        if input.value().is_empty() && !input.report_validity() {
            return;
        }
        control.set(input.value(), Change::Final);
        input.set_value(&untrack(|| control.text()));
    };
    // Undo takes back typing that is not yet finished, and otherwise goes on to the editor.
    let keep_undo = move |event: KeyboardEvent| {
        if key_of(&event).is_undo_or_redo() && event_target_value(&event) != control.text() {
            event.stop_propagation();
        }
    };
    view! {
        <input
            node_ref=node
            type=kind
            autocomplete="off"
            spellcheck="false"
            aria-label=label
            placeholder=hint
            value=untrack(|| control.text())
            prop:value=move || control.text()
            on:change=commit
            on:keydown=keep_undo
        />
    }
}

/// An [`Input`] under its label.
#[component]
pub fn InputField(
    /// Shown above it.
    label: &'static str,
    /// The value.
    control: Control<String>,
    /// Sets its width.
    #[prop(default = "number")]
    class: &'static str,
    /// `text` or `number`.
    #[prop(default = "text")]
    kind: &'static str,
    /// What a blank box means.
    #[prop(optional)]
    hint: &'static str,
) -> impl IntoView {
    view! {
        <label class=format!("field {class}")>
            <span>{label}</span>
            <Input label control kind hint />
        </label>
    }
}

/// Text that is taken as it is typed.
#[component]
pub fn TextField(
    /// Shown above it.
    label: &'static str,
    /// The value.
    #[prop(into)]
    control: Control<String>,
    /// `text` or `search`.
    #[prop(default = "text")]
    kind: &'static str,
    /// The most characters that it takes.
    most: usize,
) -> impl IntoView {
    view! {
        <label class="field text">
            <span>{label}</span>
            <input
                type=kind
                autocomplete="off"
                maxlength=most
                prop:value=move || control.text()
                on:input=move |event| control.set(event_target_value(&event), Change::Live)
            />
        </label>
    }
}

/// Several lines of text, taken as they are typed.
#[component]
pub fn TextArea(
    /// Shown above it.
    #[prop(into)]
    label: String,
    /// The value.
    #[prop(into)]
    control: Control<String>,
    /// Its height in lines.
    rows: u32,
    /// It holds a file, so it has a fixed-width font, and is neither wrapped nor spell-checked.
    #[prop(optional)]
    is_code: bool,
    /// The most characters that it takes.
    #[prop(optional)]
    most: Option<usize>,
) -> impl IntoView {
    view! {
        <label class=if is_code { "field code" } else { "field note" }>
            <span>{label}</span>
            <textarea
                rows=rows
                maxlength=most
                wrap=is_code.then_some("off")
                spellcheck=most.is_none().then_some("false")
                prop:value=move || control.text()
                on:input=move |event| control.set(event_target_value(&event), Change::Live)
            ></textarea>
        </label>
    }
}

/// A list to pick from.
#[component]
pub fn Select<T: FormValue>(
    /// Its name for screen readers.
    #[prop(into)]
    label: String,
    /// The value.
    control: Control<T>,
    /// What it offers.
    #[prop(into)]
    choices: Signal<Vec<Choice<T>>>,
) -> impl IntoView {
    let choices = Memo::new(move |_| choices.get());
    let chosen = Memo::new(move |_| {
        let value = control.get()?;
        choices.read().iter().position(|choice| choice.value == value)
    });
    let choose = move |event: Event| {
        let list: HtmlSelectElement = event_target(&event);
        let choice = choices.read_untracked().get(list.selected_index() as usize).cloned();
        if let Some(choice) = choice {
            control.set(choice.value, Change::Final);
        }
        if let Some(index) = chosen.try_get_untracked().flatten() {
            list.set_selected_index(index as i32);
        }
    };
    let groups = move || {
        let choices = choices.read();
        let mut indexes = 0..;
        let group = |group: &[Choice<T>]| OptionGroup {
            heading: group[0].group.clone(),
            options: group.iter().map(|choice| choice.label.clone()).zip(&mut indexes).collect(),
        };
        choices.chunk_by(|a, b| a.group == b.group).map(group).collect::<Vec<_>>()
    };
    view! {
        <select aria-label=label on:change=choose>
            <For each=groups key=OptionGroup::clone children=move |group| group.view(chosen) />
        </select>
    }
}

/// Neighbours in a list that go under one heading, or under none.
#[derive(Clone, PartialEq, Eq, Hash)]
struct OptionGroup {
    heading: String,
    /// Each one's label, and its index in the whole list.
    options: Vec<(String, usize)>,
}

impl OptionGroup {
    fn view(self, chosen: Memo<Option<usize>>) -> impl IntoView {
        let option = move |(label, index): (String, usize)| {
            let is_chosen = move || chosen.get() == Some(index);
            view! {
                <option selected=untrack(is_chosen) prop:selected=is_chosen>
                    {label}
                </option>
            }
        };
        let options = self.options.into_iter().map(option).collect_view();
        if self.heading.is_empty() {
            Either::Left(options)
        } else {
            Either::Right(view! { <optgroup label=self.heading>{options}</optgroup> })
        }
    }
}

/// A [`Select`] under its label.
#[component]
pub fn SelectField<T: FormValue>(
    /// Shown above it.
    #[prop(into)]
    label: String,
    /// The value.
    #[prop(into)]
    control: Control<T>,
    /// What it offers.
    #[prop(into)]
    choices: Signal<Vec<Choice<T>>>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <Select label=label.clone() control choices />
        </label>
    }
}

/// A switch.
#[component]
pub fn Checkbox(
    /// Shown beside it.
    #[prop(into)]
    label: String,
    /// The value.
    #[prop(into)]
    control: Control<bool>,
    /// Only screen readers get the label.
    #[prop(optional)]
    hide_label: bool,
) -> impl IntoView {
    let toggle = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        control.set(input.checked(), Change::Final);
        input.set_checked(untrack(|| control.is_on()));
    };
    view! {
        <label class="check">
            <input
                type="checkbox"
                checked=untrack(|| control.is_on())
                prop:checked=move || control.is_on()
                on:change=toggle
            />
            <span class=hide_label.then_some("visually-hidden")>{label}</span>
        </label>
    }
}

/// A few choices side by side, one of them pressed.
#[component]
pub fn Segmented<T: FormValue>(
    /// Shown above them.
    label: &'static str,
    /// The value.
    #[prop(into)]
    control: Control<T>,
    /// What it offers.
    choices: Vec<Choice<T>>,
) -> impl IntoView {
    let button = move |Choice { value, label, .. }: Choice<T>| {
        let own = Some(value.clone());
        let choose = move || control.set(value.clone(), Change::Final);
        view! { <Button label pressed=move || control.get() == own on_click=choose /> }
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div class="segmented">{choices.into_iter().map(button).collect_view()}</div>
        </div>
    }
}
