//! Form controls. Each shows a value that it reads through a [`Getter`], and hands changes to a [`Setter`].

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::{Icon, icon};
use crate::geometry::Facing;
use crate::targeting::Reading;
use crate::text::whole_number;

/// Reads a value, and tracks the signals that it reads.
pub type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
pub type Setter<T> = Arc<dyn Fn(T) + Send + Sync>;

pub fn get<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Getter<T> {
    Arc::new(read)
}

pub fn set<T>(write: impl Fn(T) + Send + Sync + 'static) -> Setter<T> {
    Arc::new(write)
}

/// Both ends of a text signal.
pub fn bound(signal: RwSignal<String>) -> (Getter<String>, Setter<String>) {
    (get(move || signal.get()), set(move |value| signal.set(value)))
}

/// Both ends of a text signal that is "1" for on and empty for off.
pub fn bound_flag(signal: RwSignal<String>) -> (Getter<bool>, Setter<bool>) {
    (get(move || !signal.get().is_empty()), set(move |on| signal.set(if on { "1" } else { "" }.into())))
}

/// A view that is built again whenever what it reads has changed.
pub fn dynamic(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(view: Getter<AnyView>) -> AnyView {
        (move || view()).into_any()
    }
    erased(get(view))
}

/// A view that is built when `shown` turns true, and left alone while it stays so.
pub fn when(shown: impl Fn() -> bool + Send + Sync + 'static, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(shown: Getter<bool>, view: Getter<AnyView>) -> AnyView {
        let shown = Memo::new(move |_| shown());
        dynamic(move || if shown.get() { untrack(|| view()) } else { ().into_any() })
    }
    erased(get(shown), get(view))
}

/// Text that is rewritten whenever what it reads has changed.
pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn erased(text: Getter<String>) -> AnyView {
        (move || text()).into_any()
    }
    erased(get(text))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// Neighbours with the same group go under one heading.
    pub group: String,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), group: String::new() }
    }
}

pub fn select(label: &'static str, choices: Getter<Vec<Choice>>, (value, change): (Getter<String>, Setter<String>)) -> AnyView {
    let (choices, value) = (Memo::new(move |_| choices()), Memo::new(move |_| value()));
    let option = move |choice: &Choice| {
        let (chosen, own) = (value.get_untracked() == choice.value, choice.value.clone());
        view! { <option value=choice.value.clone() selected=chosen prop:selected=move || value.get() == own>{choice.label.clone()}</option> }.into_any()
    };
    let group = move |group: &[Choice]| match group.iter().map(option).collect::<Vec<_>>() {
        options if group[0].group.is_empty() => options.into_any(),
        options => view! { <optgroup label=group[0].group.clone()>{options}</optgroup> }.into_any(),
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select aria-label=label on:change=move |event| change(event_target_value(&event))>
                {dynamic(move || choices.get().chunk_by(|a, b| a.group == b.group).map(group).collect::<Vec<_>>().into_any())}
            </select>
        </label>
    }
    .into_any()
}

/// Keeps what was typed on screen if it is no whole number in range, and says why.
pub fn number_field(label: &'static str, (least, most): (i32, i32), (value, change): (Getter<i32>, Setter<i32>)) -> AnyView {
    let value = Memo::new(move |_| value().to_string());
    let commit = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let number = whole_number(&input.value()).filter(|number| (least.into()..=most.into()).contains(number));
        input.set_custom_validity(&if number.is_some() {
            String::new()
        } else {
            format!("{label}: type a whole number from {least} to {most}.")
        });
        input.report_validity();
        if let Some(number) = number {
            change(number as i32);
            // The edit may have been refused, in which case the true value comes back.
            input.set_value(&value.try_get_untracked().unwrap_or_default());
        }
    };
    view! {
        <label class="field number">
            <span>{label}</span>
            <input type="number" min=least.to_string() max=most.to_string() value=value.get_untracked() prop:value=move || value.get() on:change=commit />
        </label>
    }
    .into_any()
}

pub fn slider(label: Getter<String>, least: u32, most: Getter<u32>, (value, change): (Getter<u32>, Setter<u32>)) -> AnyView {
    let (value, name, limit) = (Memo::new(move |_| value().to_string()), label.clone(), most.clone());
    // The browser clamps a value to the old maximum, so it is set again when that changes.
    let shown = move || (limit(), value.get()).1;
    view! {
        <label class="field slider">
            <span>{live_text(move || format!("{} ", label()))}<b>{live_text(move || value.get())}</b></span>
            <input
                type="range"
                aria-label=move || name()
                min=least.to_string()
                max=move || most().to_string()
                value=value.get_untracked()
                prop:value=shown
                on:input=move |event| change(event_target_value(&event).parse().unwrap_or(least))
            />
        </label>
    }
    .into_any()
}

pub fn text_field(
    label: &'static str,
    kind: &'static str,
    most_chars: usize,
    (value, change): (Getter<String>, Setter<String>),
) -> AnyView {
    let value = Memo::new(move |_| value());
    view! {
        <label class="field text">
            <span>{label}</span>
            <input type=kind autocomplete="off" maxlength=most_chars.to_string() prop:value=move || value.get() on:input=move |event| change(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

pub fn checkbox(label: impl Into<String>, (on, change): (Getter<bool>, Setter<bool>)) -> AnyView {
    fn erased(label: String, on: Getter<bool>, change: Setter<bool>) -> AnyView {
        view! {
            <label class="check">
                <input type="checkbox" checked=untrack(|| on()) prop:checked=move || on() on:change=move |event| change(event_target_checked(&event)) />
                <span>{label}</span>
            </label>
        }
        .into_any()
    }
    erased(label.into(), on, change)
}

pub fn facing_switch(keyword: (Getter<String>, Setter<String>)) -> AnyView {
    segmented("Facing", &Facing::ALL.map(Facing::keyword), keyword)
}

pub fn reading_switch(keyword: (Getter<String>, Setter<String>)) -> AnyView {
    segmented("Reading", &Reading::ALL.map(Reading::keyword), keyword)
}

/// A few keywords side by side, one of them pressed.
fn segmented(label: &'static str, choices: &[&'static str], (value, change): (Getter<String>, Setter<String>)) -> AnyView {
    let option = |&key: &&'static str| {
        let (value, change) = (value.clone(), change.clone());
        Button::new(key, move || change(key.into())).pressed(move || value() == key).view()
    };
    let options: Vec<_> = choices.iter().map(option).collect();
    view! { <div class="field" role="group" aria-label=label><span aria-hidden="true">{label}</span><div class="segmented">{options}</div></div> }.into_any()
}

pub struct Button {
    label: String,
    class: &'static str,
    icon: Option<Icon>,
    click: Setter<()>,
    pressed: Option<Getter<bool>>,
    enabled: Option<Getter<bool>>,
}

impl Button {
    pub fn new(label: impl Into<String>, click: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label: label.into(), class: "", icon: None, click: set(move |()| click()), pressed: None, enabled: None }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// With the class `bare`, only the icon shows.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(get(pressed)), ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Some(get(enabled)), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, class, icon: mark, click, pressed, enabled } = self;
        view! {
            <button
                type="button"
                class=class
                title=mark.map(|_| label.clone())
                aria-pressed=move || pressed.as_ref().map(|pressed| pressed().to_string())
                disabled=move || enabled.as_ref().is_some_and(|enabled| !enabled())
                on:click=move |_| click(())
            >
                {mark.map(icon)}
                <span>{label.clone()}</span>
            </button>
        }
        .into_any()
    }
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    erased(class, text.into())
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn badge(class: &'static str, text: &'static str) -> AnyView {
    view! { <span class=format!("badge {class}")>{text}</span> }.into_any()
}

/// The first cell of each row is its heading. It scrolls sideways inside its own frame on a narrow screen.
pub fn table(caption: impl Into<String>, headings: Vec<AnyView>, rows: Vec<Vec<AnyView>>) -> AnyView {
    fn erased(caption: String, headings: Vec<AnyView>, rows: Vec<Vec<AnyView>>) -> AnyView {
        let cell = |(column, cell): (usize, AnyView)| {
            if column == 0 { view! { <th scope="row">{cell}</th> }.into_any() } else { view! { <td>{cell}</td> }.into_any() }
        };
        let rows: Vec<_> = rows
            .into_iter()
            .map(|row| view! { <tr>{row.into_iter().enumerate().map(cell).collect::<Vec<_>>()}</tr> }.into_any())
            .collect();
        view! { <div class="table" role="region" aria-label=caption tabindex="0"><table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table></div> }.into_any()
    }
    erased(caption.into(), headings, rows)
}

pub fn headings(names: &[&str]) -> Vec<AnyView> {
    names.iter().map(|&name| view! { <th scope="col">{name.to_owned()}</th> }.into_any()).collect()
}
