//! The inspector's fields for one monster.

use leptos::prelude::*;

use super::inspector::COORDINATES;
use super::picker::Purpose;
use super::{Dialog, Sandbox};
use crate::catalog::MonsterKind;
use crate::geometry::{Rect, Stored};
use crate::scenario::{Monster, MonsterBody};
use crate::web::ui::*;
use crate::{Scenario, limits};

#[derive(Clone, Copy)]
struct Form {
    sandbox: Sandbox,
    index: usize,
}

impl Form {
    fn read<T>(self, read: impl Fn(&Monster, Option<&MonsterKind>) -> Option<T>) -> Option<T> {
        let scenario = &self.sandbox.settled.get().scenario;
        scenario.monsters.get(self.index).and_then(|monster| read(monster, monster.body.kind(&scenario.imported)))
    }

    fn bind<T: Default + 'static>(
        self,
        run: Option<String>,
        read: impl Fn(&Monster, Option<&MonsterKind>) -> Option<T> + Send + Sync + 'static,
        write: impl Fn(&mut Monster, &T) + Send + Sync + 'static,
    ) -> (Getter<T>, Setter<T>) {
        let write = move |scenario: &mut Scenario, value: &T| {
            scenario.monsters.get_mut(self.index).into_iter().for_each(|monster| write(monster, value))
        };
        self.sandbox.bind(run, move |_| self.read(&read), write)
    }

    /// Edits its boxes, first making them its own if they were its kind's.
    fn edit_boxes(self, change: &dyn Fn(&mut Vec<Rect<Stored>>)) {
        self.sandbox.edit(|Scenario { monsters, imported, .. }| {
            let Some(monster) = monsters.get_mut(self.index) else { return };
            let (mut boxes, undead) =
                monster.body.figures(imported).map(|(boxes, undead)| (boxes.to_vec(), undead)).unwrap_or_default();
            change(&mut boxes);
            if let Some(kind) = monster.body.kind(imported).filter(|_| monster.name.is_none()) {
                monster.name = Some(crate::text::shortened(&format!("{} (edited)", kind.name), limits::NAME_CHARS));
            }
            (monster.body, monster.assumed) = (MonsterBody::Custom { boxes, undead }, false);
        });
    }
}

fn own_boxes(monster: &Monster) -> &[Rect<Stored>] {
    if let MonsterBody::Custom { boxes, .. } = &monster.body { boxes } else { &[] }
}

fn pose(monster: &Monster) -> Option<(Option<&str>, u32)> {
    if let MonsterBody::Known { pose, frame, .. } = &monster.body { Some((pose.as_deref(), *frame)) } else { None }
}

pub fn change_button(sandbox: Sandbox) -> AnyView {
    Button::new("Change monster", move || sandbox.dialog.set(Some(Dialog::Picker(Purpose::Selection)))).view()
}

pub fn fields(sandbox: Sandbox, index: usize) -> Vec<AnyView> {
    let form = Form { sandbox, index };
    let box_count = Memo::new(move |_| form.read(|monster, _| Some(own_boxes(monster).len())).unwrap_or(0));
    let arrival = (get(move || index as i32 + 1), set(move |place| sandbox.reorder(index, place as usize - 1)));
    let boxes =
        move || (0..box_count.get()).map(|slot| box_fields(form, slot, box_count.get() > 1)).collect::<Vec<_>>().into_any();
    let guess = || paragraph("quiet", "Its body is assumed: matched by id alone, or a stand-in.");
    vec![
        number_field("Arrival", (1, limits::MONSTERS as i32), arrival),
        when(move || box_count.get() == 0, move || known_fields(form).into_any()),
        when(move || box_count.get() > 0, move || custom_fields(form).into_any()),
        change_button(sandbox),
        when(move || form.read(|monster, _| Some(monster.assumed)).unwrap_or(false), guess),
        dynamic(boxes),
    ]
}

fn known_fields(form: Form) -> Vec<AnyView> {
    let poses = move || {
        form.read(|_, kind| Some(kind?.pose_names().into_iter().map(|name| Choice::new(name, name)).collect()))
            .unwrap_or_default()
    };
    let frames = move || {
        let count = form.read(|monster, kind| Some(kind?.pose(pose(monster)?.0).ok()?.1.len()));
        (0..count.unwrap_or(0)).map(|frame| Choice::new(frame, frame.to_string())).collect()
    };
    let set_pose = |monster: &mut Monster, name: &String| {
        if let MonsterBody::Known { pose, frame, .. } = &mut monster.body {
            (*pose, *frame) = (Some(name.clone()), 0);
        }
    };
    let set_frame = |monster: &mut Monster, number: &String| {
        if let MonsterBody::Known { frame, .. } = &mut monster.body {
            *frame = number.parse().unwrap_or(0);
        }
    };
    vec![
        select(
            "Pose",
            get(poses),
            form.bind(None, |monster, kind| Some(pose(monster)?.0.unwrap_or(&kind?.idle).to_owned()), set_pose),
        ),
        select("Frame", get(frames), form.bind(None, |monster, _| Some(pose(monster)?.1.to_string()), set_frame)),
        Button::new("Edit boxes", move || form.edit_boxes(&|_| {})).view(),
    ]
}

fn custom_fields(form: Form) -> Vec<AnyView> {
    let name = form.bind(
        Some(format!("name {}", form.index)),
        |monster, _| monster.name.clone(),
        |monster, name| monster.name = Some(name.clone()),
    );
    let set_undead = |monster: &mut Monster, &on: &bool| {
        if let MonsterBody::Custom { undead, .. } = &mut monster.body {
            *undead = on;
        }
    };
    let stack = |boxes: &mut Vec<Rect<Stored>>| boxes.extend(boxes.last().map(|last| last.moved(0, -last.height())));
    vec![
        text_field("Name", "text", limits::NAME_CHARS, name),
        checkbox(
            "Undead",
            form.bind(None, |monster, _| Some(matches!(monster.body, MonsterBody::Custom { undead: true, .. })), set_undead),
        ),
        Button::new("Add a box", move || form.edit_boxes(&stack)).view(),
    ]
}

fn box_fields(form: Form, slot: usize, removable: bool) -> AnyView {
    let edge = |(edge, label): (usize, &'static str)| {
        let write = move |value: i32| {
            form.edit_boxes(&|boxes| {
                if let Some(area) = boxes.get_mut(slot) {
                    let mut edges = area.edges();
                    edges[edge] = value;
                    *area = Rect::from_edges(edges);
                }
            });
        };
        number_field(
            label,
            COORDINATES,
            (get(move || form.read(|monster, _| Some(own_boxes(monster).get(slot)?.edges()[edge])).unwrap_or(0)), set(write)),
        )
    };
    let mut fields: Vec<_> = ["Left", "Top", "Right", "Bottom"].into_iter().enumerate().map(edge).collect();
    let remove = move || form.edit_boxes(&|boxes| drop(boxes.drain(slot.min(boxes.len())..(slot + 1).min(boxes.len()))));
    fields.extend(
        removable.then(|| Button::new(format!("Remove box {}", slot + 1), remove).icon(Icon::CLOSE).class("bare").view()),
    );
    fields.push(paragraph("quiet", format!("Box {}, from the feet, facing left", slot + 1)));
    view! { <div class="fields box" role="group" aria-label=format!("Box {}", slot + 1)>{fields}</div> }.into_any()
}
