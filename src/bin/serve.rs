//! Serves a built site on this machine as a static host does, with its own page for a missing
//! address.

use std::path::PathBuf;

use axum::Router;
use axum::http::{HeaderValue, header::CACHE_CONTROL};
use clap::Parser;
use tokio::net::TcpListener;
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;

#[derive(Parser)]
struct Arguments {
    /// The built site
    #[arg(long, default_value = "dist")]
    folder: PathBuf,
    /// Give 0.0.0.0 to reach the site from a phone on the same network
    #[arg(long, default_value = "127.0.0.1")]
    address: String,
    /// Give 0 for any free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// A folder of style sheets to serve in place of the site's, so that a change needs no build
    #[arg(long)]
    styles: Option<PathBuf>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let Arguments { folder, address, port, styles } = Arguments::parse();
    let files = ServeDir::new(&folder).not_found_service(ServeFile::new(folder.join("404.html")));
    let mut router = Router::new().fallback_service(files);
    if let Some(styles) = styles {
        router = router.nest_service("/assets/styles/{fingerprint}", ServeDir::new(styles));
    }
    let always_ask =
        SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let listener = TcpListener::bind((address, port)).await?;
    println!("Serving http://{}/", listener.local_addr()?);
    axum::serve(listener, router.layer(always_ask)).await
}
