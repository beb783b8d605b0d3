//! One stable sort for everything, since each use of the standard one adds about a kilobyte to the site's download.

/// Lowest key first, and otherwise as they were. For several keys, sort by the least important first.
pub(crate) fn by_key<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let mut keys: Vec<(i64, usize)> = items.iter().flatten().map(key).zip(0..).collect();
    keys.sort_unstable();
    keys.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

/// A key for alphabetical order in a short list: how many of `all` come before `name`.
pub(crate) fn alphabetical<'a>(name: &str, all: impl IntoIterator<Item = &'a str>) -> i64 {
    all.into_iter().filter(|other| *other < name).count() as i64
}
