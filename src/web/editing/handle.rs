use std::sync::Arc;

use leptos::prelude::*;

use super::Dialog;
use super::host::Browser;
use crate::editor::{Burst, Cause, Document, Editor, NoticeKind};
use crate::web::ui::{Change, Control, FormValue, address};

/// The editor as components use it. The page has one, in its context.
///
/// Nothing here ever holds a lock on the editor. A change is made to a copy, which then takes the
/// editor's place, so a memo that is read during the change sees the editor as it was before.
pub struct EditorHandle<D: Document> {
    state: RwSignal<Arc<Editor<D>>>,
    /// These two change far less often than the editor does.
    pub shown: Signal<Arc<D>>,
    pub settled: Signal<Arc<D>>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl<D: Document> Copy for EditorHandle<D> {}

impl<D: Document> Clone for EditorHandle<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Document> EditorHandle<D> {
    /// Makes the page's editor. It holds no scene until [`Shell`](super::Shell) starts it.
    pub fn provide() -> Self {
        let state = RwSignal::new(Arc::new(Editor::new(Browser)));
        let version = |pick: fn(&Editor<D>) -> &Arc<D>| {
            let differs =
                |a: Option<&Arc<D>>, b: Option<&Arc<D>>| a.map(Arc::as_ptr) != b.map(Arc::as_ptr);
            Memo::new_with_compare(move |_| pick(&state.get()).clone(), differs).into()
        };
        let (shown, settled) = (version(|editor| &editor.shown), version(|editor| &editor.settled));
        let handle = Self { state, shown, settled, dialog: RwSignal::new(None) };
        provide_context(handle);
        handle
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows one part of the editor.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Editor<D>) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.state.get()))
    }

    /// Follows one part of the scene on screen.
    pub fn watch_scene<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&D::Scene) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(self.shown.get().scene()))
    }

    /// Reads the editor once.
    pub fn peek<T>(self, read: impl FnOnce(&Editor<D>) -> T) -> T {
        read(&self.state.get_untracked())
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Editor<D>) -> T) -> T {
        let mut editor = self.peek(Editor::clone);
        let outcome = change(&mut editor);
        self.state.set(Arc::new(editor));
        outcome
    }

    pub fn edit(self, edit: D::Edit) {
        self.update(|editor| editor.edit(edit));
    }

    pub fn notify(self, kind: NoticeKind, text: impl Into<String>) {
        self.update(|editor| editor.notify(kind, text));
    }

    /// A control for one of the scene's text boxes.
    pub fn control(self, field: D::Field) -> Control<String> {
        let shown = self.watch(move |editor| editor.field(field));
        let write = move |text: String, change| {
            self.update(|editor| editor.set_field(field, &text, change))
        };
        Control::optional(move || Some(shown.get().0), write).with_problem(move || shown.get().1)
    }

    /// A control for a value of the scene that is ticked, picked or slid. A whole slide is one step
    /// of the history.
    pub fn setting<T: FormValue>(
        self,
        read: impl Fn(&D::Scene) -> Option<T> + Send + Sync + 'static,
        edit: impl Fn(T) -> D::Edit + Send + Sync + 'static,
    ) -> Control<T> {
        let write = move |value, change| self.edit_from_form(edit(value), change);
        Control::optional(move || read(self.shown.get().scene()), write)
    }

    pub fn edit_from_form(self, edit: D::Edit, change: Change) {
        let cause = match change {
            Change::Live => Cause::Burst(Burst::Slider),
            Change::Final => Cause::Command,
        };
        self.update(|editor| editor.edit_as(edit, cause));
    }

    /// A control for something that is no part of the scene, such as which fighter a panel shows.
    pub fn tool<T: FormValue>(
        self,
        read: fn(&Editor<D>) -> T,
        write: fn(&mut Editor<D>, T),
    ) -> Control<T> {
        Control::new(
            move || read(&self.state.get()),
            move |value| self.update(|editor| write(editor, value)),
        )
    }

    /// Keeps a parameter of the address up to date with one of the tools.
    pub fn keep_param(
        self,
        key: &'static str,
        default: &'static str,
        read: fn(&Editor<D>) -> String,
    ) {
        let value = self.watch(read);
        address::keep_param(key, default, move || value.get());
    }

    pub fn open(self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    /// For a button that opens a dialog.
    pub fn opens(self, dialog: Dialog) -> Callback<()> {
        Callback::new(move |()| self.open(dialog))
    }

    /// For a button that calls one of the editor's methods.
    pub fn does(self, method: fn(&mut Editor<D>)) -> Callback<()> {
        Callback::new(move |()| self.update(method))
    }

    /// Closes the dialog, and with it any notice of what was done there.
    pub fn close(self) {
        if self.dialog.get_untracked().is_some() {
            self.update(|editor| editor.dismiss(NoticeKind::Done));
            self.dialog.set(None);
        }
    }

    /// Closes the dialog if what was asked of it succeeds. Its notice is then shown over the canvas.
    pub fn finish(self, task: impl FnOnce(&mut Editor<D>) -> bool) {
        if self.update(task) {
            self.dialog.set(None);
        }
    }
}
