use std::fs;

use sha2::{Digest, Sha256};

use super::frame::SECTIONS;
use super::{Built, Site};
use crate::common::picture::escape;

/// `404.html` is served at any depth, so it carries its own script and styles, which the policy
/// allows by their hashes.
pub(super) fn write(site: &Site) -> Built<()> {
    let (script, styles) = (site.folder.join("404.js"), site.folder.join("404.css"));
    let html = render(site, &fs::read_to_string(&script)?, &fs::read_to_string(&styles)?);
    fs::remove_file(script)?;
    fs::remove_file(styles)?;
    site.write("404.html", html)
}

fn render(site: &Site, script: &str, styles: &str) -> String {
    let [script_hash, styles_hash] =
        [script, styles].map(|text| data_encoding::BASE64.encode(&Sha256::digest(text)));
    let link = |(path, name): (&str, &str)| {
        format!(r#"<a data-path="{path}" href="{}{path}">{name}</a>"#, escape(&site.address))
    };
    let links: String = [("", "Home")].into_iter().chain(SECTIONS).map(link).collect();
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script_hash}'; style-src 'sha256-{styles_hash}'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'">
<meta name="robots" content="noindex">
<title>Page not found · Hitlens</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
</head>
<body>
<main>
<p class="brand">Hitlens</p>
<h1>That address is out of reach</h1>
<p>There is no page here. If it was a shared scene, copy the whole link and paste it into Open, in the sandbox.</p>
<nav aria-label="Site">{links}</nav>
</main>
<script type="module">{script}</script>
</body>
</html>
"#
    )
}
