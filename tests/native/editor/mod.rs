//! The editor, with a stand-in for the browser around it.

mod backups;
mod fields;
mod gestures;
mod imports;
mod lab;
mod lab_bodies;
mod lab_checks;
mod lab_dumps;
mod left_scenes;
mod pasting;
mod patrols;
mod safety;
mod saving;
mod screenshots;
mod sharing;
mod stories;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use hitlens::editor::sandbox::{Field, Sandbox};
use hitlens::editor::store::List;
use hitlens::editor::{Document, Editor, Host, SentView, StorageError};
use hitlens::interaction::{Change, Key, Pointer};
use hitlens::internal::picture::{ViewArea, Viewport};
use hitlens::open::Product;
use serde_json::{Value, json};

/// What the tabs of one browser share.
#[derive(Default)]
struct Shared {
    storage: BTreeMap<String, String>,
    /// The most bytes that storage holds, if it has a limit.
    quota: Option<usize>,
    now: i64,
    /// What the user has been asked, and whether they say no.
    questions: Vec<String>,
    declines: bool,
    address_problems: Vec<String>,
    /// An address is one that someone sent, and not one that the tab was editing.
    follows_links: bool,
}

/// One tab. Its clones are the same tab after a reload.
#[derive(Clone, Default)]
struct Tab {
    browser: Arc<Mutex<Shared>>,
    address: Arc<Mutex<(Option<String>, Option<String>)>>,
    query: &'static str,
}

impl Tab {
    fn browser(&self) -> MutexGuard<'_, Shared> {
        self.browser.lock().unwrap()
    }

    fn beside(&self) -> Self {
        Self { browser: self.browser.clone(), ..Self::default() }
    }

    fn load<D: Document>(&self) -> Editor<D> {
        let mut editor = Editor::new(self.clone());
        editor.viewport = Some(Viewport::fixed(1000.0, 500.0));
        editor.start();
        editor
    }
}

impl Host for Tab {
    fn now(&self) -> i64 {
        self.browser().now += 1;
        self.browser().now
    }

    fn random(&self) -> u32 {
        0
    }

    fn confirm(&self, question: &str) -> bool {
        self.browser().questions.push(question.into());
        !self.browser().declines
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.browser().storage.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.browser().storage.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut browser = self.browser();
        let others =
            browser.storage.iter().filter(|(own, _)| *own != key).map(|(_, text)| text.len());
        if browser.quota.is_some_and(|quota| others.sum::<usize>() + text.len() > quota) {
            return Err(StorageError::Full);
        }
        browser.storage.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.browser().storage.remove(key);
    }

    fn query(&self) -> String {
        self.query.into()
    }

    fn report_in_address(&self, problem: String) {
        self.browser().address_problems.push(problem);
    }

    fn fragment(&self) -> Option<String> {
        self.address.lock().unwrap().0.clone()
    }

    fn saved_as(&self) -> Option<String> {
        self.address.lock().unwrap().1.clone()
    }

    fn was_editing(&self) -> bool {
        !self.browser().follows_links
    }

    fn set_address(&self, payload: String, saved_as: Option<String>) {
        *self.address.lock().unwrap() = (Some(payload), saved_as);
    }

    fn go_to(&self, product: Product, sent: &SentView, payload: &str) {
        self.set_address(format!("{}/{sent}#{payload}", product.page()), None);
    }
}

pub fn sandbox_of(file: &Value) -> Sandbox {
    let mut editor: Sandbox = Tab::default().load();
    editor.open(crate::scenes::scenario(file));
    editor
}

/// Rush, with Stumps at these places on a floor that slopes up from x = 200, at one screen pixel to
/// each of the map's.
fn sandbox_with(places: &[i32]) -> Sandbox {
    let monsters: Vec<_> = places.iter().map(|x| json!({"monster": 6, "x": x, "y": 0})).collect();
    let floor = |from, to| json!({"kind": "platform", "from": from, "to": to});
    let terrain = [floor([-400, 0], [200, 0]), floor([200, 0], [400, -100])];
    let attack = json!({"skill": 1101005});
    let mut editor = sandbox_of(
        &json!({"version": 1, "attack": attack, "monsters": monsters, "terrain": terrain}),
    );
    editor.look_at(ViewArea::from_edges([-500, -250, 500, 250]));
    editor
}

fn file<D: Document>(editor: &Editor<D>) -> Value {
    serde_json::to_value(editor.scene()).unwrap()
}

fn feet(editor: &Sandbox) -> Vec<(i32, i32)> {
    editor.scene().monsters.iter().map(|monster| (monster.x, monster.y)).collect()
}

fn retitle(editor: &mut Sandbox, title: &str) {
    editor.set_field(Field::Title, title, Change::Final);
}

/// Newest first.
fn titles<D: Document>(editor: &Editor<D>, list: List) -> Vec<String> {
    let entries = editor.store().list(list).unwrap();
    entries.iter().map(|entry| D::title(&Editor::<D>::scene_in(entry).unwrap()).into()).collect()
}

fn key(name: &str) -> Key {
    Key { name: name.into(), ..Key::default() }
}

/// A mouse at a place in the scene, with y down.
fn mouse<D: Document>(editor: &Editor<D>, (x, y): (i32, i32)) -> Pointer {
    Pointer { at: editor.camera().unwrap().to_screen(x, y), ..Pointer::default() }
}

fn stroke<D: Document>(editor: &mut Editor<D>, from: (i32, i32), to: (i32, i32), is_touch: bool) {
    let [from, to] = [from, to].map(|at| Pointer { is_touch, ..mouse(editor, at) });
    editor.press(from);
    editor.slide(to);
    editor.release();
}
