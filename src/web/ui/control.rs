use leptos::prelude::*;

use crate::common::Result;
use crate::editor::Entry;

/// Both ends of one value that a form shows, as text. A switch is `true` or `false`.
#[derive(Clone, Copy)]
pub struct Control {
    /// The text to show, and what is wrong with it, if anything is.
    pub state: Memo<(String, Option<String>)>,
    pub change: Callback<(String, Entry)>,
}

impl Control {
    /// For a value that may be refused. Typed text then stays, until the value changes.
    pub fn checked(read: Signal<String>, write: Callback<String, Result<()>>) -> Self {
        let (value, refused) = (Memo::new(move |_| read.get()), RwSignal::new(None));
        Effect::watch(move || value.track(), move |_, _, _| refused.set(None), false);
        let change = move |(text, entry): (String, Entry)| {
            let error = write.run(text.clone()).err().filter(|_| entry == Entry::Typed);
            refused.set(error.map(|error| (text, Some(error.problem()))));
        };
        let state = Memo::new(move |_| refused.get().unwrap_or_else(|| (value.get(), None)));
        Self { state, change: Callback::new(change) }
    }

    pub fn new(
        read: impl Fn() -> String + Send + Sync + 'static,
        write: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        let state = Memo::new(move |_| (read(), None));
        Self { state, change: Callback::new(move |(text, _)| write(text)) }
    }

    pub fn text(self) -> String {
        self.state.try_get().unwrap_or_default().0
    }

    pub fn is_on(self) -> bool {
        self.text() == "true"
    }

    /// Gives the text that the field should then show, which differs if the change was refused.
    pub fn set(self, text: String, entry: Entry) -> String {
        self.change.try_run((text, entry));
        untrack(|| self.text())
    }
}

impl From<RwSignal<String>> for Control {
    fn from(signal: RwSignal<String>) -> Self {
        Self::new(move || signal.get(), move |text| signal.set(text))
    }
}

impl From<RwSignal<bool>> for Control {
    fn from(signal: RwSignal<bool>) -> Self {
        Self::new(move || signal.get().to_string(), move |text| signal.set(text == "true"))
    }
}
