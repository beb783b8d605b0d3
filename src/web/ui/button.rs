use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::common::Keyword;

/// A button. In an editor, the second click of a double click does nothing unless it `repeats`.
#[component]
pub fn Button(
    /// What it says.
    #[prop(into)]
    label: Signal<String>,
    /// What it does.
    #[prop(into)]
    on_click: Callback<()>,
    /// Such as `primary` or `small`. With `bare`, only the icon shows.
    #[prop(optional)]
    class: &'static str,
    /// Shown before the label.
    #[prop(optional)]
    icon: Option<Glyph>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// While this is true, it cannot be pressed.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// It is meant to be pressed several times in quick succession.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            title=move || icon.map(|_| label.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            data-repeats=repeats
            on:click=move |_| on_click.run(())
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            <span>{label}</span>
        </button>
    }
}

/// One button for each variant of an enum.
#[component]
pub fn Tabs<T: Keyword>(
    /// The open one.
    open: Memo<T>,
    /// What each is called.
    name: fn(T) -> &'static str,
    /// Opens another.
    #[prop(into)]
    on_open: Callback<(T,)>,
) -> impl IntoView {
    let button = move |&tab: &T| {
        let pressed = move || open.get() == tab;
        view! { <Button label=name(tab) pressed on_click=move || on_open.run((tab,)) /> }
    };
    T::VARIANTS.iter().map(button).collect_view()
}

/// A [`Button`] that shows only its icon.
#[component]
pub fn IconButton(
    /// Its name for screen readers, and its tooltip.
    #[prop(into)]
    label: String,
    /// What it shows.
    icon: Glyph,
    /// What it does.
    #[prop(into)]
    on_click: Callback<()>,
    /// It is meant to be pressed several times in quick succession.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    view! { <Button label icon class="bare" repeats on_click /> }
}
