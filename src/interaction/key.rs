/// One press of a key.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As the browser names it, in lower case.
    pub name: String,
    /// Ctrl, or ⌘ on a Mac.
    pub command: bool,
    pub shift: bool,
    /// The key is being held down.
    pub repeats: bool,
}

impl Key {
    /// The move that an arrow asks for, with y down: one step, or ten with Shift.
    pub fn arrow(&self) -> Option<(i32, i32)> {
        let step = if self.shift { 10 } else { 1 };
        match self.name.as_str() {
            _ if self.command => None,
            "arrowleft" => Some((-step, 0)),
            "arrowright" => Some((step, 0)),
            "arrowup" => Some((0, -step)),
            "arrowdown" => Some((0, step)),
            _ => None,
        }
    }

    pub fn is_undo_or_redo(&self) -> bool {
        self.command && (self.name == "z" || self.name == "y")
    }
}
