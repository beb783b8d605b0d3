//! Keeping an editor's screenshots in step with the browser's decoder and its storage.

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::EditorHandle;
use crate::common::picture::{Bitmap, BitmapId};
use crate::editor::{Document, Editor, Upkeep};
use crate::web::ui::bitmaps;

/// Decodes the open scene's screenshot, stores those that scenes use, and frees the rest.
pub fn follow<D: Document>(editor: EditorHandle<D>) {
    // One that could not be read is tried again if the scene is opened again, or a file brings it.
    let to_decode = editor.watch(|editor| {
        let id = editor.bitmap_to_decode()?;
        Some((id, editor.scene_number(), editor.bitmap(id).is_some()))
    });
    in_turn(to_decode, async move || decode(editor).await);
    let in_use = editor.watch(Editor::bitmap_use);
    in_turn(in_use, async move || keep_up(editor).await);
}

/// Does some work whenever `watched` has changed, and never twice at once.
fn in_turn<T: Copy + Send + Sync + 'static>(watched: Memo<T>, work: impl AsyncFn() + 'static) {
    let (sender, mut changes) = mpsc::unbounded();
    Effect::new(move || {
        let _ = sender.unbounded_send(watched.get());
    });
    spawn_local(async move {
        while changes.next().await.is_some() {
            work().await;
        }
    });
}

/// From this tab's memory, or else from storage.
pub async fn fetch<D: Document>(editor: EditorHandle<D>, id: BitmapId) -> Option<Bitmap> {
    match editor.peek(|editor| editor.bitmap(id).cloned()) {
        Some(bitmap) => Some(bitmap),
        None => bitmaps::get(id).await,
    }
}

async fn decode<D: Document>(editor: EditorHandle<D>) {
    let Some(id) = editor.peek(Editor::bitmap_to_decode) else { return };
    match fetch(editor, id).await {
        Some(bitmap) if bitmaps::decode(&bitmap).await.is_ok() => {
            editor.update(|editor| editor.bitmap_decoded(bitmap));
        }
        _ => editor.update(|editor| editor.bitmap_failed(id)),
    }
}

async fn keep_up<D: Document>(editor: EditorHandle<D>) {
    // The list comes first. A scene is saved before its bitmap is, so whatever another tab has put
    // in the list by now is named by an entry.
    let mut stored = bitmaps::list().await;
    let Upkeep { keep, free } = editor.peek(|editor| editor.upkeep(&stored));
    stored.retain(|id| !free.contains(id));
    for id in free {
        bitmaps::delete(id).await;
    }
    let mut refused = Vec::new();
    for bitmap in keep {
        if bitmaps::put(&bitmap).await {
            stored.push(bitmap.id());
        } else {
            refused.push(bitmap.id());
        }
    }
    editor.update(|editor| {
        editor.upkeep_refused(refused);
        editor.forget_bitmaps(&stored);
    });
}
