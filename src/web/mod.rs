//! The website, as Leptos components. Only this folder knows the browser, and it holds no game
//! rule.
//!
//! It is public so that the site's own binaries can start it, and is no part of the library's
//! interface.

#[cfg(feature = "browser")]
pub mod editing;
pub mod island;
#[cfg(feature = "browser")]
pub mod lab;
pub mod maps;
pub mod pages;
#[cfg(feature = "browser")]
pub mod sandbox;
#[cfg(feature = "generator")]
pub mod site;
pub mod ui;
