//! The components' handle on the editor, with controls for what a fighter, a move or a box has
//! that is ticked or picked.

use crate::editor::lab::{
    BodySetting, BoxId, BoxSetting, Edit, FighterSetting, MoveSetting, Setting,
};
use crate::lab::scene::{BodyBoxId, Fighter, HitBox, Move};
use crate::lab::{Replay, Scene};
use crate::web::editing::EditorHandle;
use crate::web::ui::{Control, FormValue};

pub(super) type Lab = EditorHandle<Replay>;

impl Lab {
    pub(super) fn of_fighter<T: FormValue>(
        self,
        index: usize,
        read: impl Fn(&Fighter) -> T + Send + Sync + 'static,
        write: impl Fn(T) -> FighterSetting + Send + Sync + 'static,
    ) -> Control<T> {
        self.setting(
            move |scene| scene.fighters.get(index).map(&read),
            move |value| Edit::Choose(Setting::Fighter(index, write(value))),
        )
    }

    pub(super) fn of_body<T: FormValue>(
        self,
        id: BodyBoxId,
        read: impl Fn(&Scene) -> Option<T> + Send + Sync + 'static,
        write: fn(T) -> BodySetting,
    ) -> Control<T> {
        self.setting(read, move |value| Edit::Choose(Setting::Body(id, write(value))))
    }

    pub(super) fn of_move<T: FormValue>(
        self,
        index: usize,
        read: impl Fn(&Move) -> T + Send + Sync + 'static,
        write: impl Fn(T) -> MoveSetting + Send + Sync + 'static,
    ) -> Control<T> {
        self.setting(
            move |scene| scene.moves.get(index).map(&read),
            move |value| Edit::Choose(Setting::Move(index, write(value))),
        )
    }

    pub(super) fn of_box<T: FormValue>(
        self,
        id: BoxId,
        read: impl Fn(&HitBox) -> T + Send + Sync + 'static,
        write: impl Fn(T) -> BoxSetting + Send + Sync + 'static,
    ) -> Control<T> {
        self.setting(
            move |scene| id.of(scene).map(&read),
            move |value| Edit::Choose(Setting::Box(id, write(value))),
        )
    }
}
