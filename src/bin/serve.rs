//! Serves a built site on this machine as a static host does, with its own page for a missing
//! address.

use std::error::Error;
use std::fs::File;
use std::path::{Component, Path, PathBuf};

use clap::Parser;
use tiny_http::{Header, Response, ResponseBox, Server};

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
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let Arguments { folder, address, port } = Arguments::parse();
    let server = Server::http((address, port))?;
    println!("Serving http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let response =
            respond(&folder, request.url()).unwrap_or_else(|| Response::empty(404).boxed());
        // The browser may have gone already.
        let _ = request.respond(response);
    }
    Ok(())
}

fn respond(folder: &Path, address: &str) -> Option<ResponseBox> {
    let path = address.split('?').next()?;
    let relative = Path::new(path.trim_start_matches('/'));
    let is_inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
    let mut file = folder.join(relative);
    if is_inside && file.is_dir() {
        if !path.ends_with('/') {
            let location =
                Header::from_bytes("Location", address.replacen(path, &format!("{path}/"), 1));
            return Some(Response::empty(302).with_header(location.ok()?).boxed());
        }
        file.push("index.html");
    }
    let (status, file) =
        if is_inside && file.is_file() { (200, file) } else { (404, folder.join("404.html")) };
    let kind = mime_guess::from_path(&file).first_raw().unwrap_or("text/plain");
    let kind = Header::from_bytes("Content-Type", kind);
    let response = Response::from_file(File::open(file).ok()?);
    Some(response.with_status_code(status).with_header(kind.ok()?).boxed())
}
