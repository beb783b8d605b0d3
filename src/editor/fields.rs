//! Text boxes. A box shows the scene's own value, so the two cannot differ. The one exception is
//! text that was just refused, which stays with its reason until anything else changes.

use super::{Burst, Cause, Document, Editor};
use crate::common::text::without_overrides;
use crate::interaction::Change;

#[derive(Clone)]
pub(super) struct Refused<F> {
    field: F,
    text: String,
    problem: String,
}

impl<D: Document> Editor<D> {
    /// What a field shows, and what is wrong with that, if anything is.
    pub fn field(&self, field: D::Field) -> (String, Option<String>) {
        match &self.refused {
            Some(refused) if refused.field == field => {
                (refused.text.clone(), Some(refused.problem.clone()))
            }
            _ => (self.shown.read(field).unwrap_or_default(), None),
        }
    }

    pub fn set_field(&mut self, field: D::Field, text: &str, change: Change) {
        let edit = D::write(field, &without_overrides(text));
        if change == Change::Live {
            self.edit_as(edit, Cause::Burst(Burst::Typing));
        } else if let Err(error) = self.try_edit(&edit, Cause::Command) {
            self.refused = Some(Refused { field, text: text.into(), problem: error.problem() });
        }
    }
}
