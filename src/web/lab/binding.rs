//! Controls for values in the scene. Every change goes through the file reader, so its checks and messages are theirs.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::Lab;
use crate::InputError;
use crate::json::{self, Json};
use crate::lab::rows::columns::thousandths;
use crate::lab::scene::fields::LENGTHS;
use crate::lab::words::units;
use crate::lab::{Scene, limits};
use crate::text::capitalised;
use crate::web::ui::*;

type Changed = Result<Scene, InputError>;
type Writer = Arc<dyn Fn(Scene, &str) -> Changed + Send + Sync>;

/// How a value in the file is typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    /// Words and whole numbers, which the reader takes as text.
    Text,
    /// Thousandths, shown as table units.
    Length,
    Json,
}

#[derive(Clone)]
pub struct Binding {
    lab: Lab,
    read: Getter<String>,
    write: Writer,
}

pub fn length(typed: &str) -> Result<i64, InputError> {
    let wrong = || InputError::invalid("", format!("type a length in units, such as 0.85, within ±{}", limits::LENGTH / 1000));
    thousandths(typed).filter(|length| LENGTHS.contains(length)).ok_or_else(wrong)
}

impl Lab {
    /// `write` must give a checked scene.
    pub fn bind(
        self,
        read: impl Fn(&Scene) -> Option<String> + Send + Sync + 'static,
        write: impl Fn(Scene, &str) -> Changed + Send + Sync + 'static,
    ) -> Binding {
        Binding { lab: self, read: get(move || read(&self.replay.read().scene).unwrap_or_default()), write: Arc::new(write) }
    }

    /// The value at a path in the file, which is `usual` where the file leaves it out.
    pub fn value(self, path: String, typed: Typed, usual: &'static str) -> Binding {
        let own = path.clone();
        let read = move || match (self.file.read().at(&own), typed) {
            (None, _) => usual.into(),
            (Some(Json::Int(length)), Typed::Length) => units(*length),
            (Some(Json::Text(text)), _) => text.to_string(),
            (Some(other), _) => other.inline(),
        };
        let write = move |scene: Scene, text: &str| {
            let value = match typed {
                _ if text.trim().is_empty() => Json::Null,
                Typed::Text => text.into(),
                Typed::Length => length(text)?.into(),
                Typed::Json => json::parse(text)?,
            };
            scene.with(vec![(&path, value)])
        };
        Binding { lab: self, read: get(read), write: Arc::new(write) }
    }

    pub fn text(self, path: String, usual: &'static str) -> Binding {
        self.value(path, Typed::Text, usual)
    }

    /// Something that is built again only when `key` changes, so that typing in it keeps the focus.
    pub fn keyed<K: Clone + PartialEq + Send + Sync + 'static>(
        self,
        key: impl Fn(&Scene) -> K + Send + Sync + 'static,
        view: impl Fn(K) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        let key = Memo::new(move |_| key(&self.replay.read().scene));
        dynamic(move || {
            let key = key.get();
            untrack(|| view(key))
        })
    }
}

impl Binding {
    fn commit(&self, text: &str) -> Result<(), InputError> {
        self.lab.apply((self.write)(self.lab.scene(), text), None).map(|()| self.lab.follow_scene())
    }

    /// A bare box, as in a table. What is refused stays on screen, with the reason.
    pub fn input(self, label: String, hint: &'static str) -> AnyView {
        let read = self.read.clone();
        let (value, name) = (Memo::new(move |_| read()), label.clone());
        let commit = move |event: Event| {
            let input = event_target::<HtmlInputElement>(&event);
            let problem = match self.commit(&input.value()) {
                Ok(()) => String::new(),
                Err(InputError::Invalid { problem, .. }) => format!("{name}: {problem}."),
                Err(error) => format!("{}.", capitalised(&error.to_string())),
            };
            if problem.is_empty() {
                input.set_value(&value.try_get_untracked().unwrap_or_default());
            }
            input.set_custom_validity(&problem);
            input.report_validity();
        };
        let node = NodeRef::<leptos::html::Input>::new();
        // A value that comes from elsewhere, such as Undo, replaces a refused one and its complaint.
        Effect::new(move || _ = node.get().zip(Some(value.get())).map(|(input, _)| input.set_custom_validity("")));
        view! {
            <input node_ref=node type="text" autocomplete="off" spellcheck="false" aria-label=label placeholder=hint prop:value=move || value.get() on:change=commit />
        }
        .into_any()
    }

    pub fn field(self, class: &'static str, label: &'static str, hint: &'static str) -> AnyView {
        view! { <label class=format!("field {class}")><span>{label}</span>{self.input(label.into(), hint)}</label> }.into_any()
    }

    pub fn number(self, label: &'static str) -> AnyView {
        self.field("number", label, "")
    }

    /// A refused choice is put back, since nothing in the scene changes to do that.
    fn choose(&self, text: &str, put_back: impl FnOnce(String)) {
        if !self.lab.report(self.commit(text)) {
            put_back(untrack(|| (self.read)()));
        }
    }

    /// A bare list, as in a table.
    pub fn list(self, label: String, choices: Vec<Choice>) -> AnyView {
        let read = self.read.clone();
        let value = Memo::new(move |_| read());
        let option = |choice: Choice| {
            let own = choice.value.clone();
            view! { <option value=choice.value prop:selected=move || value.get() == own>{choice.label}</option> }.into_any()
        };
        let change = move |event: Event| {
            let list = event_target::<web_sys::HtmlSelectElement>(&event);
            self.choose(&list.value(), |value| list.set_value(&value));
        };
        view! { <select aria-label=label on:change=change>{choices.into_iter().map(option).collect::<Vec<_>>()}</select> }
            .into_any()
    }

    pub fn select(self, label: &'static str, choices: Vec<Choice>) -> AnyView {
        view! { <label class="field"><span>{label}</span>{self.list(label.into(), choices)}</label> }.into_any()
    }

    /// For a value that is `true` or `false`. With `shown` false, only screen readers get the label.
    pub fn check(self, label: String, shown: bool) -> AnyView {
        let read = self.read.clone();
        let change = move |event: Event| {
            let input = event_target::<HtmlInputElement>(&event);
            self.choose(&input.checked().to_string(), |value| input.set_checked(value == "true"));
        };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || read() == "true" on:change=change />
                <span class=(!shown).then_some("visually-hidden")>{label}</span>
            </label>
        }
        .into_any()
    }
}

/// Keywords as choices, with spaces for underscores.
pub fn keywords(words: &[&str]) -> Vec<Choice> {
    words.iter().map(|word| Choice::new(word, word.replace('_', " "))).collect()
}

pub fn names(names: &[String]) -> Vec<Choice> {
    names.iter().map(|name| Choice::new(name, name)).collect()
}
