use super::SentView;
use crate::common::link::Product;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum StorageError {
    #[error(
        "This browser blocks storage, so your work is not being saved. Use Share to keep it as a \
         link or a file."
    )]
    Blocked,
    #[error(
        "Browser storage is full, so this scene is not being saved. Delete saved scenes under \
         Open, or use Share to keep it as a file."
    )]
    Full,
}

/// What the editor needs from the page that it runs in.
pub trait Host: Send + Sync {
    /// Milliseconds since 1970.
    fn now(&self) -> i64;
    fn random(&self) -> u32;
    /// Asks the user, and waits for the answer.
    fn confirm(&self, question: &str) -> bool;

    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);

    /// The query of the address, with its `?`.
    fn query(&self) -> String;
    /// Says that a value in that query cannot be read.
    fn report_in_address(&self, problem: String);
    /// What follows the `#` in the address. A bare `#` is a link that was cut short.
    fn fragment(&self) -> Option<String>;
    /// The id of the saved entry that the address stands for. A reload keeps it, and a link does
    /// not.
    fn saved_as(&self) -> Option<String>;
    /// Whether the scene in the address is one that this tab was editing, or was sent here to edit.
    fn was_editing(&self) -> bool;
    fn set_address(&self, payload: String, saved_as: Option<String>);
    /// Leaves this page for the other editor.
    fn go_to(&self, product: Product, sent: &SentView, payload: &str);
}
