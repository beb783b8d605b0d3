//! Opening another scene: an example, a saved one, a link or a file. The last one stays in the lists
//! under Open, and its history ends.

use std::sync::Arc;

use super::saving::{Sitting, UNSAVED_ID};
use super::store::{List, Replacing, Stored};
use super::{Document, Editor, NoticeKind, Received, SaveState, SentView, View};
use crate::common::link::{LinkError, Product, checksum, payload_in};
use crate::common::text::one_line;
use crate::common::{InputError, Result, chat, file};
use crate::open::{Kind, identify};

impl<D: Document> Editor<D> {
    /// Opens what the address holds, or else the latest saved scene, or else the first example.
    pub fn start(&mut self) {
        let saved = self.store().list(List::Saved);
        let mut entries = saved.clone().unwrap_or_default();
        let mut is_any_unreadable = entries.iter().any(|entry| entry.contents().is_none());
        if self.host.fragment().is_some() || self.host.saved_as().is_some() {
            entries.clear();
        }
        let mut is_declined = false;
        for entry in entries {
            if !self.may_open(&entry.id) {
                is_declined = true;
                break;
            }
            let Some(scene) = Self::scene_in(&entry) else {
                is_any_unreadable = true;
                continue;
            };
            let sitting =
                if self.store().claim(&entry.id) { Sitting::of(entry) } else { Sitting::default() };
            if self.load(scene, sitting).is_ok() {
                let text = "Your latest scene is open. For a fresh start, see Examples.";
                self.notify(NoticeKind::Done, text);
                self.show_in_address();
                break;
            }
        }
        if !self.has_scene() && !is_declined {
            self.follow_address();
        }
        let mut sent = SentView::of(&self.host.query(), "");
        D::show_as_sent(self, &mut sent);
        sent.problems.into_iter().for_each(|problem| self.host.report_in_address(problem));
        if let Err(error) = saved {
            self.notify(NoticeKind::Storage, error.to_string());
        } else if is_any_unreadable {
            let problem = "A saved scene cannot be opened: it is corrupt, or from a newer Hitlens. \
                           Reload, or download it under Open.";
            self.notify(NoticeKind::Storage, problem);
        }
    }

    /// After a reload or Back, storage is newer than the address, which is written only once a
    /// second.
    pub fn follow_address(&mut self) {
        let saved_as = self.host.saved_as();
        let entry = saved_as.as_ref().and_then(|id| self.store().read(List::Saved, id));
        if entry.is_some_and(|entry| !self.may_open(&entry.id) || self.resume(entry).is_ok()) {
            return;
        }
        let Some(fragment) = self.host.fragment() else {
            return self
                .load(D::first_scene(), Sitting::default())
                .expect("every example is tested");
        };
        if self.open_link(&fragment, &SentView::of(&self.host.query(), "")) {
            if saved_as.as_deref() == Some(UNSAVED_ID) {
                self.save_as_opened();
            } else {
                self.lock_if_sent();
            }
        }
    }

    fn resume(&mut self, entry: Stored) -> Result<()> {
        let problem = || InputError::because("it is corrupt, or from a newer Hitlens");
        let scene = Self::scene_in(&entry).ok_or_else(problem)?;
        if entry.list != List::Saved {
            self.open_and_save(scene)?;
            let has_moved = match entry.list {
                List::Deleted => self.save_state() == SaveState::Saved,
                list => list == List::Unsaved,
            };
            if has_moved {
                self.remove(&entry, Replacing::CarriedOn);
            }
            return Ok(());
        }
        self.store().claim(&entry.id);
        self.load(scene, Sitting::of(entry))
    }

    /// Opens a scene from one of the lists, as storage has it now.
    pub fn open_stored(&mut self, entry: &Stored) -> bool {
        let entry = self.store().read(entry.list, &entry.id).unwrap_or_else(|| entry.clone());
        if self.saved_entry() == Some(&entry) {
            return true;
        }
        if !self.may_open(&entry.id) {
            return false;
        }
        let outcome = self.resume(entry);
        self.storage_changed();
        self.finish_opening(outcome)
    }

    /// Opens a scene that is not saved until it is edited, such as an example.
    pub fn open(&mut self, scene: D::Scene) -> bool {
        let outcome = self.load(scene, Sitting::default());
        self.finish_opening(outcome)
    }

    fn finish_opening(&mut self, outcome: Result<()>) -> bool {
        match &outcome {
            Ok(()) => self.show_in_address(),
            Err(error) => self.notify(
                NoticeKind::Refusal,
                format!("The scene was not opened: {}.", error.problem()),
            ),
        }
        outcome.is_ok()
    }

    /// Opens a scene and saves it, in the entry that already holds it if there is one.
    pub(super) fn open_and_save(&mut self, mut scene: D::Scene) -> Result<()> {
        self.hold_bitmap_of(&mut scene);
        let json = file::compact(&scene);
        let saved = self.store().list(List::Saved);
        let is_twin = |entry: &Stored| entry.contents().is_some_and(|(_, own)| own == json);
        let twin = saved.unwrap_or_default().into_iter().find(is_twin);
        self.load(scene, twin.map_or_else(Sitting::default, Sitting::of))?;
        self.save_as_opened();
        Ok(())
    }

    /// Leaves the open scene as it is if the link is refused. A link to the other product goes to
    /// its own page.
    fn open_link(&mut self, link: &str, sent: &SentView) -> bool {
        let payload = || payload_in(link).unwrap_or_default();
        if !self.may_open(&checksum(&payload()).to_string()) {
            return false;
        }
        let opened = D::from_link(link).and_then(|(scene, remark)| {
            self.load(scene, Sitting::default())?;
            Ok(remark)
        });
        match &opened {
            Ok(None) => {}
            Ok(Some(remark)) => self.notify(NoticeKind::Remark, remark),
            Err(LinkError::IsLab) => self.host.go_to(Product::Lab, sent, &payload()),
            Err(LinkError::IsScenario) => self.host.go_to(Product::Maple, sent, &payload()),
            Err(error) if self.has_scene() => {
                let refusal = format!("{error} The scene below is the one that you had open.");
                self.notify(NoticeKind::Refusal, refusal);
            }
            Err(error) => self.notify(NoticeKind::Refusal, error.to_string()),
        }
        opened.is_ok()
    }

    /// Takes a file or pasted text, of any kind.
    pub fn receive(&mut self, name: &str, bytes: &[u8]) -> Received {
        let kind = identify(bytes);
        let outcome = match (kind, kind.product()) {
            (Kind::Link(_), _) => {
                let text = file::decode(bytes).unwrap_or_default();
                let mut sent = SentView::of(&text, &payload_in(&text).unwrap_or_default());
                if !self.open_link(&text, &sent) {
                    return Received::Refused;
                }
                D::show_as_sent(self, &mut sent);
                if !sent.problems.is_empty() {
                    self.notify(NoticeKind::Refusal, sent.problems.join(" "));
                }
                self.show_in_address();
                Ok(Received::Opened)
            }
            (_, Some(product)) if product != D::PRODUCT => Ok(Received::Elsewhere(product)),
            (Kind::SavedScenes, _) => self.restore(bytes),
            (Kind::Picture, _) => Ok(Received::Picture),
            (Kind::Scene(_) | Kind::EitherScene, _)
                if bytes.len() <= D::FILE_BYTES && !self.may_read(bytes.len()) =>
            {
                Ok(Received::Refused)
            }
            (Kind::Scene(_) | Kind::EitherScene, _) => D::from_file(bytes)
                .and_then(|scene| self.open_and_save(scene))
                .map(|()| Received::Opened),
            // What is not text may be packed game data, for which the importer has advice.
            (Kind::Unknown, _) if let Ok(text) = file::decode(bytes) => {
                Err(chat::nothing_found(&text))
            }
            _ => D::receive_other(self, kind, name, bytes),
        };
        outcome.unwrap_or_else(|error| self.refuse_file(name, &error))
    }

    pub fn refuse_file(&mut self, name: &str, error: &InputError) -> Received {
        self.notify(NoticeKind::Refusal, format!("{} was not opened: {error}.", one_line(name)));
        Received::Refused
    }

    fn load(&mut self, mut scene: D::Scene, sitting: Sitting) -> Result<()> {
        self.hold_bitmap_of(&mut scene);
        let view = D::swap_view(&mut scene, None);
        let opened = D::run(scene)?;
        self.abandon_gesture();
        let is_last_unsaved = self.set_aside();
        self.view =
            View { area: view.unwrap_or_else(|| opened.framing()), is_chosen: view.is_some() };
        self.settled = Arc::new(opened);
        self.shown = self.settled.clone();
        self.sitting = sitting;
        self.opened += 1;
        self.as_sent = None;
        self.selection.clear();
        self.refused = None;
        self.notices.retain(|notice| notice.kind == NoticeKind::Storage);
        if is_last_unsaved {
            let text = "The scene that you left could not be saved. It is under Open until you \
                        close or reload this tab.";
            self.notify(NoticeKind::Remark, text);
        }
        D::after_open(self);
        Ok(())
    }

    /// Tells the scenes that have been opened apart.
    pub fn scene_number(&self) -> usize {
        self.opened
    }
}
