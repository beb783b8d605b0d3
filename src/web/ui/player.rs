//! The player in this browser's storage.

use super::dom::storage;
use crate::interaction::player::Player;
use crate::interaction::settings::Settings;

/// The player, unless storage is blocked.
pub fn stored() -> Option<Player> {
    let storage = storage()?;
    Some(Player::read(|key| storage.get_item(key).ok().flatten().unwrap_or_default()))
}

/// The player's own settings, for an editor. A content page asks its [`Viewer`](super::Viewer).
pub fn settings() -> Settings {
    Settings::of(&stored().unwrap_or_default())
}

/// Writes the entries that have changed, and says whether the browser kept them.
pub fn store(player: &Player) -> bool {
    let (Some(storage), Some(before)) = (storage(), stored()) else { return false };
    let mut entries = player.entries().into_iter().zip(before.entries());
    entries.all(|((key, text), (_, old))| text == old || storage.set_item(key, &text).is_ok())
}
