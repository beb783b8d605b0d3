//! Opening another scene: an example, a saved one, a link or a file. The last one stays saved, and
//! Undo brings it back.

use crate::common::link::{LinkError, Product, checksum, payload_in};
use std::sync::Arc;

use super::saving::Slot;
use super::store::{List, Stored};
use super::{Document, Editor, NoticeKind, Received, View};
use crate::common::picture::ViewArea;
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
            let slot =
                if self.store().claim(&entry.id) { Slot::of(entry) } else { Slot::default() };
            if self.load(scene, slot).is_ok() {
                let news = "Your latest scene is open. For a fresh start, see Examples.";
                self.notify(NoticeKind::Done, news);
                self.show_in_address();
                break;
            }
        }
        if !self.has_scene() && !is_declined {
            self.follow_address();
        }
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
        let entry = self.host.saved_as().and_then(|id| self.store().read(List::Saved, &id));
        if entry.is_some_and(|entry| !self.may_open(&entry.id) || self.resume(entry).is_ok()) {
            return;
        }
        match self.host.fragment() {
            Some(payload) if self.open_link(&payload) => self.lock_if_sent(),
            Some(_) => {}
            None => self.load(D::first_scene(), Slot::default()).expect("every example is tested"),
        }
    }

    fn resume(&mut self, entry: Stored) -> Result<()> {
        let problem = || InputError::because("it is corrupt, or from a newer Hitlens");
        let scene = Self::scene_in(&entry).ok_or_else(problem)?;
        if entry.list != List::Saved {
            self.open_and_save(scene)?;
            if entry.list == List::Deleted && self.save_state() == super::SaveState::Saved {
                self.store().remove(&entry);
            }
            return Ok(());
        }
        self.store().claim(&entry.id);
        self.load(scene, Slot::of(entry))
    }

    /// Opens a scene from one of the lists, as storage has it now.
    pub fn open_stored(&mut self, entry: &Stored) -> bool {
        let entry = self.store().read(entry.list, &entry.id).unwrap_or_else(|| entry.clone());
        if !self.may_open(&entry.id) {
            return false;
        }
        let outcome = self.resume(entry);
        self.storage_changed();
        self.finish_opening(outcome)
    }

    /// Opens a scene that is not saved until it is edited, such as an example.
    pub fn open(&mut self, scene: D::Scene) -> bool {
        let outcome = self.load(scene, Slot::default());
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

    /// The same scene opened twice is one entry in the list.
    pub(super) fn open_and_save(&mut self, scene: D::Scene) -> Result<()> {
        let (json, saved) = (file::compact(&scene), self.store().list(List::Saved));
        let is_twin = |entry: &Stored| entry.contents().is_some_and(|(_, own)| own == json);
        let twin = saved.unwrap_or_default().into_iter().find(is_twin);
        self.load(scene, twin.map_or_else(Slot::default, Slot::of))?;
        self.save();
        Ok(())
    }

    /// Leaves the open scene as it is if the link is refused. A link to the other product goes to
    /// its own page.
    fn open_link(&mut self, link: &str) -> bool {
        let payload = || payload_in(link).unwrap_or_default();
        if !self.may_open(&checksum(&payload()).to_string()) {
            return false;
        }
        let opened = D::from_link(link).and_then(|(scene, news)| {
            self.load(scene, Slot::default())?;
            Ok(news)
        });
        match &opened {
            Ok(None) => {}
            Ok(Some(news)) => self.notify(NoticeKind::Remark, news),
            Err(LinkError::IsLab) => self.host.go_to(Product::Lab, &payload()),
            Err(LinkError::IsScenario) => self.host.go_to(Product::Maple, &payload()),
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
                if !self.open_link(&file::decode(bytes).unwrap_or_default()) {
                    return Received::Refused;
                }
                self.show_in_address();
                Ok(Received::Opened)
            }
            (_, Some(product)) if product != D::PRODUCT => Ok(Received::Elsewhere(product)),
            (Kind::SavedScenes, _) => self.restore(bytes),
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
        self.notify(NoticeKind::Refusal, format!("{} was not opened. {error}.", one_line(name)));
        Received::Refused
    }

    fn load(&mut self, mut scene: D::Scene, slot: Slot) -> Result<()> {
        let view = D::swap_view(&mut scene, None);
        let opened = D::run(scene)?;
        self.abandon_gesture();
        if self.has_scene() {
            self.history.record(self.step(), None, self.host.now());
        }
        self.slots.push(slot);
        self.switch_to(opened, self.slots.len() - 1, view);
        Ok(())
    }

    pub(super) fn switch_to(&mut self, opened: D, slot: usize, view: Option<ViewArea>) {
        self.view =
            View { area: view.unwrap_or_else(|| opened.framing()), is_chosen: view.is_some() };
        self.settled = Arc::new(opened);
        self.shown = self.settled.clone();
        self.slot = slot;
        self.as_sent = None;
        self.selection.clear();
        self.refused = None;
        self.notices.retain(|notice| notice.kind == NoticeKind::Storage);
        D::after_open(self);
    }

    /// Tells the scenes that have been opened apart.
    pub fn scene_number(&self) -> usize {
        self.slot
    }
}
