use std::sync::Arc;

use leptos::prelude::*;

use super::Dialog;
use super::host::Browser;
use crate::editor::{Document, Editor, Entry, NoticeKind};
use crate::web::ui::{Control, address};

/// The editor as components use it. The page has one, in its context.
pub struct EditorHandle<D: Document> {
    state: RwSignal<Editor<D>>,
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
        let state = RwSignal::new(Editor::new(Browser));
        let version = |pick: fn(&Editor<D>) -> &Arc<D>| {
            let differs =
                |a: Option<&Arc<D>>, b: Option<&Arc<D>>| a.map(Arc::as_ptr) != b.map(Arc::as_ptr);
            Memo::new_with_compare(move |_| pick(&state.read()).clone(), differs).into()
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
        Memo::new(move |_| self.state.with(&read))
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
        read(&self.state.read_untracked())
    }

    /// `change` must not read a memo that follows the editor, which is locked meanwhile.
    pub fn update<T>(self, change: impl FnOnce(&mut Editor<D>) -> T) -> T {
        change(&mut self.state.write())
    }

    pub fn edit(self, edit: D::Edit) {
        self.update(|editor| editor.edit(edit));
    }

    pub fn notify(self, kind: NoticeKind, text: impl Into<String>) {
        self.update(|editor| editor.notify(kind, text));
    }

    pub fn control(self, field: D::Field) -> Control {
        let change = move |(text, entry): (String, Entry)| {
            self.update(|editor| editor.set_field(field, &text, entry))
        };
        Control {
            state: self.watch(move |editor| editor.field(field)),
            change: Callback::new(change),
        }
    }

    /// A control for one of the tools' switches.
    pub fn switch(self, read: fn(&D::Tools) -> bool, write: fn(&mut D::Tools, bool)) -> Control {
        Control::new(
            move || read(&self.state.read().tools).to_string(),
            move |text| self.update(|editor| write(&mut editor.tools, text == "true")),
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

    /// Closes the dialog, and with it any news of what was done there.
    pub fn close(self) {
        if self.dialog.get_untracked().is_some() {
            self.update(|editor| editor.dismiss(NoticeKind::Done));
            self.dialog.set(None);
        }
    }

    /// Closes the dialog if what was asked of it succeeds. Its news is then shown over the canvas.
    pub fn finish(self, task: impl FnOnce(&mut Editor<D>) -> bool) {
        if self.update(task) {
            self.dialog.set(None);
        }
    }
}
