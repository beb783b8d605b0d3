//! Bringing Street Fighter IV rows into the lab.

use super::{Edit, Lab, Panel};
use crate::common::text::{counted, one_line, shortened};
use crate::common::{InputError, Result, limits};
use crate::editor::{Cause, NoticeKind};
use crate::lab::scene::{Comparison, Draft, Side};
use crate::lab::{Opponent, Rows};

impl Lab {
    /// Starts a new scene from rows. If they are to be compared, it has the open scene as its
    /// version before.
    pub(super) fn open_rows(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let rows = Rows::from_file(bytes)?;
        let title = shortened(&one_line(name), limits::NAME_CHARS);
        let mut scene = Draft { title, ..rows.scene(Opponent::StandIn, false)?.draft() };
        let compares = self.tools.compares_rows;
        if compares {
            let other = self.scene().trial();
            let (before, after) = (other.title.clone(), scene.title.clone());
            scene.comparison = Some(Comparison { shown: Side::After, before, after, other }.into());
        }
        self.open_and_save(scene.checked()?.within_file_limit()?)?;
        self.open_panel(if compares || rows.scripts.len() > 1 {
            Panel::Moves
        } else {
            Panel::Boxes
        });
        self.tell_of(&rows, "Opened", &format!(" in {}", counted(rows.scripts.len(), "move")));
        Ok(())
    }

    /// Adds rows to the move that is being edited, or with `replace`, puts them in place of its
    /// own.
    pub fn paste_rows(&mut self, text: &str, replace: bool) -> Result<()> {
        let all = Rows::from_file(text.as_bytes())?;
        let action = self.tools.action;
        let name = self.scene().moves.get(action).map(|own| own.name.as_str());
        let problem =
            "these are several moves, and none has this one's name. Use Open to bring them all";
        let rows = all.only(if all.scripts.len() > 1 { name } else { None });
        let rows = rows.map_err(|_| InputError::Unreadable(problem.into()))?;
        let boxes = rows.scripts[0].boxes.clone();
        self.try_edit(&Edit::PasteRows { action, boxes, replace }, Cause::Command)?;
        self.tell_of(&rows, "Pasted", "");
        Ok(())
    }

    fn tell_of(&mut self, rows: &Rows, verb: &str, more: &str) {
        let count = rows.scripts.iter().map(|script| script.boxes.len()).sum();
        let done = format!("{verb} {}{more}.", counted(count, "row"));
        match rows.warnings() {
            [] => self.notify(NoticeKind::Done, done),
            warnings => self.notify(NoticeKind::Remark, format!("{done} {}", warnings.join(" "))),
        }
    }
}
