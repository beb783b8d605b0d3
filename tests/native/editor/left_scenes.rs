//! Whatever two tabs do, in either editor, a scene that the user left can be opened again.

use std::collections::BTreeSet;

use hitlens::editor::store::MOST_EARLIER;
use hitlens::editor::{lab, sandbox};
use hitlens::lab::{Item, Replay};
use hitlens::{Answer, AttackChoice, Scenario};
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

/// The edits of one product that the test makes.
trait Edits: Document {
    const TITLE: Self::Field;
    fn example() -> Self::Scene;
    fn add_and_remove() -> [Self::Edit; 2];
}

impl Edits for Answer {
    const TITLE: Field = Field::Title;

    fn example() -> Scenario {
        Scenario::new(AttackChoice::basic("spear"))
    }

    fn add_and_remove() -> [sandbox::Edit; 2] {
        [sandbox::Edit::AddCompared, sandbox::Edit::RemoveCompared(1)]
    }
}

impl Edits for Replay {
    const TITLE: lab::Field = lab::Field::Title;

    fn example() -> Self::Scene {
        Self::from_json(r#"{"version": 1, "ticks": 2, "fighters": [{"name": "Alone"}]}"#).unwrap()
    }

    fn add_and_remove() -> [lab::Edit; 2] {
        [lab::Edit::AddWall, lab::Edit::Remove(Item::Wall(0))]
    }
}

#[derive(Clone, Debug)]
enum Act {
    Edit,
    /// Removes something this many times, which keeps as many earlier versions.
    Remove(usize),
    Undo(usize),
    Redo(usize),
    Zoom,
    Delete(Index),
    Leave(Way),
}

/// A way of leaving the open scene.
#[derive(Clone, Debug)]
enum Way {
    Example,
    Stored(List, Index),
    /// The file of a saved scene.
    File(Index),
    Link,
    Reload,
    NewTab,
}

fn act() -> impl Strategy<Value = Act> {
    let list = prop::sample::select(vec![List::Saved, List::Saved, List::Earlier, List::Deleted]);
    let way = prop_oneof![
        2 => Just(Way::Example),
        4 => (list, any::<Index>()).prop_map(|(list, pick)| Way::Stored(list, pick)),
        1 => any::<Index>().prop_map(Way::File),
        1 => Just(Way::Link),
        2 => Just(Way::Reload),
        1 => Just(Way::NewTab),
    ];
    prop_oneof![
        6 => Just(Act::Edit),
        1 => prop::sample::select(vec![1, 1, MOST_EARLIER + 1]).prop_map(Act::Remove),
        3 => prop::sample::select(vec![1, 2, 9]).prop_map(Act::Undo),
        1 => (1..4usize).prop_map(Act::Redo),
        1 => Just(Act::Zoom),
        1 => any::<Index>().prop_map(Act::Delete),
        8 => way.prop_map(Act::Leave),
    ]
}

/// Each step is a tab, what is done in it, and whether the other tab hears of that at once.
fn steps() -> impl Strategy<Value = Vec<(usize, Act, bool)>> {
    prop::collection::vec((0..2usize, act(), prop::bool::weighted(0.8)), 10..40)
}

/// A scene's file, without the view, which is no part of the work.
fn work_in(json: &str) -> String {
    let mut file: Value = serde_json::from_str(json).unwrap();
    file.as_object_mut().unwrap().remove("view");
    file.to_string()
}

struct User<D: Document> {
    tab: Tab,
    editor: Editor<D>,
    /// The open scene as it was opened, and after each edit since.
    versions: BTreeSet<String>,
    has_edited: bool,
}

impl<D: Edits> User<D> {
    fn new(tab: Tab) -> Self {
        let mut editor = tab.load();
        editor.open(D::example());
        Self { tab, editor, versions: BTreeSet::new(), has_edited: false }
    }

    fn work(&self) -> String {
        work_in(&file(&self.editor).to_string())
    }

    fn edit(&mut self, edit: D::Edit) {
        self.versions.insert(self.work());
        assert!(self.editor.edit(edit));
        self.versions.insert(self.work());
        self.has_edited = true;
    }

    fn retitle(&mut self) {
        self.edit(D::write(D::TITLE, &self.tab.now().to_string()));
    }

    fn travel(&mut self, go: fn(&mut Editor<D>), times: usize) {
        for _ in 0..times {
            let before = self.work();
            go(&mut self.editor);
            let now = self.work();
            assert!(now == before || self.versions.contains(&now), "it reached another scene");
        }
    }

    fn pick(&self, list: List, pick: Index) -> Option<hitlens::editor::store::Stored> {
        let entries = self.editor.list(list).unwrap();
        (!entries.is_empty()).then(|| pick.get(&entries).clone())
    }

    /// False if there was nothing to open.
    fn leave(&mut self, way: &Way) -> bool {
        let before = self.editor.scene_number();
        match *way {
            Way::Example => _ = self.editor.open(D::example()),
            Way::Stored(list, pick) => {
                self.pick(list, pick).inspect(|entry| assert!(self.editor.open_stored(entry)));
            }
            Way::File(pick) => {
                if let Some(entry) = self.pick(List::Saved, pick) {
                    self.editor.receive("scene.json", entry.contents().unwrap().1.as_bytes());
                }
            }
            Way::Link => {
                self.tab.set_address(D::payload(&D::example()).unwrap(), None);
                self.editor.follow_address();
            }
            Way::Reload | Way::NewTab => {
                self.editor.page_responded();
                self.editor.leave_entry();
                if let Way::NewTab = way {
                    self.tab = self.tab.beside();
                }
                self.editor = self.tab.load();
                return true;
            }
        }
        self.editor.scene_number() != before
    }

    fn stored(&self, list: List) -> Vec<(String, String)> {
        let entries = self.editor.list(list).unwrap().into_iter();
        entries.map(|entry| (entry.id.clone(), work_in(entry.contents().unwrap().1))).collect()
    }
}

fn run<D: Edits>(steps: Vec<(usize, Act, bool)>) {
    let browser = Tab::default();
    let mut users = [User::<D>::new(browser.beside()), User::new(browser.beside())];
    let mut every_left = BTreeSet::new();
    // By the id of the scene's entry.
    let mut last_left = BTreeMap::new();
    for (which, act, is_heard) in steps {
        let user = &mut users[which];
        match act {
            Act::Edit => user.retitle(),
            Act::Remove(times) => {
                for _ in 0..times {
                    user.retitle();
                    D::add_and_remove().into_iter().for_each(|edit| user.edit(edit));
                }
            }
            Act::Undo(times) => user.travel(Editor::undo, times),
            Act::Redo(times) => user.travel(Editor::redo, times),
            Act::Zoom => {
                user.editor.zoom_in();
                user.editor.save_view();
            }
            Act::Delete(pick) => {
                user.pick(List::Saved, pick).inspect(|entry| user.editor.delete(entry));
            }
            Act::Leave(way) => {
                let left = (user.tab.saved_as().unwrap_or_default(), user.work());
                let is_in_its_entry = user.stored(List::Saved).contains(&left);
                if user.leave(&way) {
                    if std::mem::take(&mut user.has_edited) {
                        every_left.insert(left.1.clone());
                        last_left.extend(is_in_its_entry.then_some(left));
                    }
                    user.versions.clear();
                    if let Way::Stored(List::Deleted, _) = way {
                        // It has a new entry now.
                        last_left.retain(|_, work| *work != user.work());
                        last_left.insert(user.tab.saved_as().unwrap(), user.work());
                    }
                }
            }
        }
        user.editor.page_responded();
        if is_heard {
            users[1 - which].editor.storage_changed();
        }
        // A scene that two tabs have open is found anew by each, and they have carried it on.
        if let Some(id) = users[0].tab.saved_as()
            && users[1].tab.saved_as().as_ref() == Some(&id)
            && users.iter().any(|user| last_left.get(&id) != Some(&user.work()))
        {
            last_left.remove(&id);
        }

        let lists = [List::Saved, List::Earlier, List::Deleted].map(|list| users[0].stored(list));
        let is_kept = |work: &String| lists.iter().flatten().any(|(_, own)| own == work);
        for work in last_left.values() {
            assert!(is_kept(work), "a scene's last version is lost: {work}");
        }
        if lists[1].len() < MOST_EARLIER {
            for work in &every_left {
                assert!(is_kept(work), "a version that was left is lost: {work}");
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::scenes::seeded(100))]

    #[test]
    fn no_scenario_that_was_left_is_lost(steps in steps()) {
        run::<Answer>(steps);
    }
}

proptest! {
    #![proptest_config(crate::scenes::seeded(12))]

    #[test]
    fn no_lab_scene_that_was_left_is_lost(steps in steps()) {
        run::<Replay>(steps);
    }
}
