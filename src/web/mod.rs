//! The website. Only this folder knows the browser, and it holds no game rule.
//!
//! It is public so that the site's own binaries can start it, and is no part of the library's interface.

#[cfg(feature = "browser")]
mod editing;
#[cfg(feature = "browser")]
mod lab;
mod pages;
#[cfg(feature = "browser")]
mod sandbox;
#[cfg(feature = "generator")]
mod site;
mod ui;

#[cfg(feature = "generator")]
pub use site::generate;
#[cfg(feature = "browser")]
pub use {lab::start as start_lab, pages::start_attack, pages::start_embed, pages::start_pages, sandbox::start as start_sandbox};
