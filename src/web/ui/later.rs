//! The part of a bundle that is fetched on first use, so that a first view does not wait for it.
//!
//! A bundle's `main` marks one function with `#[wasm_split]`, and that function returns a struct of
//! function pointers. The generator moves whatever only those reach into a file of its own.

use futures::future::LocalBoxFuture;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::Button;

pub const NOT_LOADED: &str = "This part of Hitlens could not be loaded. Check your connection.";

/// Fetches the functions.
pub type Fetch<Parts> = fn() -> LocalBoxFuture<'static, Result<Parts, SplitLoaderError>>;

#[derive(Clone, Copy)]
pub struct Later<Parts> {
    fetch: Fetch<Parts>,
    /// Nothing while they are on their way, or have not been asked for.
    fetched: RwSignal<Option<Result<Parts, ()>>>,
}

impl<Parts: Copy + Send + Sync + 'static> Later<Parts> {
    pub fn new(fetch: Fetch<Parts>) -> Self {
        Self { fetch, fetched: RwSignal::new(None) }
    }

    /// The parts, if they have come. It is reactive, and fetches nothing.
    pub fn if_fetched(self) -> Option<Parts> {
        self.fetched.get()?.ok()
    }

    /// Starts fetching the parts, unless a fetch has already ended.
    pub fn fetch_once(self) {
        if self.fetched.get_untracked().is_none() {
            self.then(drop, || ());
        }
    }

    /// Uses the parts once they have come, or else calls `failed`.
    pub fn then(self, take: impl FnOnce(Parts) + 'static, failed: impl FnOnce() + 'static) {
        spawn_local(async move { self.parts().await.map_or_else(failed, take) });
    }

    /// Nothing if they could not be fetched. The next call tries again.
    pub async fn parts(self) -> Option<Parts> {
        if let Some(Ok(parts)) = self.fetched.get_untracked() {
            return Some(parts);
        }
        let parts = (self.fetch)().await.map_err(drop);
        if !matches!(self.fetched.get_untracked(), Some(Ok(_))) {
            self.fetched.set(Some(parts));
        }
        parts.ok()
    }
}

/// A view from the later part, which is fetched when this is first shown.
#[component]
pub fn Deferred<Parts: Copy + Send + Sync + 'static>(
    /// Picks the view. The page provides a [`Later`] as context.
    view: fn(Parts) -> AnyView,
) -> impl IntoView {
    let later = expect_context::<Later<Parts>>();
    let fetch = move || later.then(drop, || ());
    fetch();
    move || match later.fetched.get() {
        Some(Ok(parts)) => untrack(|| view(parts)),
        Some(Err(())) => view! {
            <div class="failure" role="alert">
                <p>{NOT_LOADED}</p>
                <Button label="Try again" on_click=fetch />
            </div>
        }
        .into_any(),
        None => view! { <p class="loading">"Loading…"</p> }.into_any(),
    }
}
