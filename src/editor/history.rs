/// Enough for a long sitting, while the largest scenes still fit in a phone's memory.
const MOST_STEPS: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
    /// What the last edit was to, if more of the same should join it.
    run: Option<String>,
}

impl<T> History<T> {
    pub(crate) fn new() -> Self {
        Self { past: Vec::new(), future: Vec::new(), run: None }
    }

    /// Remembers the state before an edit. Edits in a row with the same `run`, such as typing a title, are one step.
    pub(crate) fn record(&mut self, before: T, run: Option<&str>) {
        if run.is_none() || self.run.as_deref() != run {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.run = run.map(Into::into);
        self.future.clear();
    }

    /// The next edit is a new step, whatever it is to.
    pub(crate) fn end_run(&mut self) {
        self.run = None;
    }

    pub(crate) fn undo(&mut self, now: T) -> Option<T> {
        self.end_run();
        self.past.pop().inspect(|_| self.future.push(now))
    }

    pub(crate) fn redo(&mut self, now: T) -> Option<T> {
        self.end_run();
        self.future.pop().inspect(|_| self.past.push(now))
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
