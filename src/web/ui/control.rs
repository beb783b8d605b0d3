use leptos::prelude::*;

use crate::common::Result;
use crate::interaction::Change;

/// Something that a form can show and change.
pub trait FormValue: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> FormValue for T {}

/// Both ends of one value that a form shows.
pub struct Control<T: FormValue> {
    /// Nothing while it does not apply, or what it belongs to has gone.
    value: Memo<Option<T>>,
    /// Why the value that is shown was refused, if it was.
    problem: Option<Signal<Option<String>>>,
    change: Callback<(T, Change)>,
}

impl<T: FormValue> Copy for Control<T> {}

impl<T: FormValue> Clone for Control<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: FormValue> Control<T> {
    pub fn new(
        read: impl Fn() -> T + Send + Sync + 'static,
        write: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self::optional(move || Some(read()), move |value, _| write(value))
    }

    /// For a value that is not always there, or whose live changes differ from final ones.
    pub fn optional(
        read: impl Fn() -> Option<T> + Send + Sync + 'static,
        write: impl Fn(T, Change) + Send + Sync + 'static,
    ) -> Self {
        let change = Callback::new(move |(value, change)| write(value, change));
        Self { value: Memo::new(move |_| read()), problem: None, change }
    }

    pub fn with_problem(
        self,
        problem: impl Fn() -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { problem: Some(Signal::derive(problem)), ..self }
    }

    pub fn get(self) -> Option<T> {
        self.value.try_get().flatten()
    }

    pub fn problem(self) -> Option<String> {
        self.problem?.try_get().flatten()
    }

    /// The value may be refused, so a field reads it back afterwards.
    pub fn set(self, value: T, change: Change) {
        self.change.try_run((value, change));
    }
}

impl Control<String> {
    /// For text that may be refused. It then stays, with the reason, until the value changes.
    pub fn checked(read: Signal<String>, write: Callback<String, Result<()>>) -> Self {
        let value = Memo::new(move |_| read.get());
        let refused = RwSignal::new(None::<(String, String)>);
        Effect::watch(move || value.track(), move |_, _, _| refused.set(None), false);
        let shown = move || refused.get().map_or_else(|| value.get(), |(text, _)| text);
        let change = move |text: String| {
            let error = write.run(text.clone()).err();
            refused.set(error.map(|error| (text, error.problem())));
        };
        Self::new(shown, change).with_problem(move || Some(refused.get()?.1))
    }

    pub fn text(self) -> String {
        self.get().unwrap_or_default()
    }
}

impl Control<bool> {
    pub fn is_on(self) -> bool {
        self.get() == Some(true)
    }
}

impl<T: FormValue> From<RwSignal<T>> for Control<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(move || signal.get(), move |value| signal.set(value))
    }
}
