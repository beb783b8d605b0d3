//! The generator: every page of the site, written as files at build time.

mod assets;
mod cards;
mod classes;
mod document;
mod downloads;
mod guides;
mod home;
mod lessons;
mod lookup;
mod manual;
mod maps;
mod not_found;
mod rules;
mod shells;
mod skill;
mod splitting;
mod terrain;
mod weapon;

use std::error::Error;
use std::fs;
use std::path::Path;

use crate::common::picture::escape;
use crate::maple::catalog::{Job, catalog};
use document::Page;
use terrain::TerrainSources;

type Built<T> = Result<T, Box<dyn Error>>;

/// The folder being filled, and where it will be published.
struct Site<'a> {
    folder: &'a Path,
    /// Ends with a slash. Only previews and the sitemap use it; every link is relative.
    address: String,
    /// The folder of this build's scripts and styles.
    assets: String,
    terrain: TerrainSources,
}

impl Site<'_> {
    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Built<()> {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().ok_or("a file needs a folder")?)?;
        Ok(fs::write(&path, contents)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?)
    }
}

fn checked_address(address: &str) -> Built<String> {
    if !(address.starts_with("https://") || address.starts_with("http://"))
        || address.contains(['?', '#', ' ', '"'])
    {
        let example = "https://example.org/hitlens/";
        return Err(format!(
            "HITLENS_SITE_URL must be an address such as {example}, and not {address:?}"
        )
        .into());
    }
    Ok(format!("{}/", address.trim_end_matches('/')))
}

/// Writes the maps' pages of a finished site again, under the present settings for terrain.
///
/// # Errors
/// As for [`generate`], or if the folder holds no site.
pub fn update_maps(folder: &Path, address: &str) -> Built<()> {
    let (address, terrain) = (checked_address(address)?, TerrainSources::from_environment()?);
    let site = Site { folder, address, terrain, assets: assets::gathered(folder)? };
    for page in maps::pages(&site)? {
        site.write(&format!("{}index.html", page.path), document::render(&page, &site))?;
    }
    assets::write_service_worker(&site)
}

/// Turns the folder that Trunk filled into the whole site.
///
/// # Errors
/// If `address` or a setting is wrong, or a file cannot be read or written.
pub fn generate(folder: &Path, address: &str) -> Built<()> {
    let (address, terrain) = (checked_address(address)?, TerrainSources::from_environment()?);
    let site = Site { folder, address, terrain, assets: assets::gather(folder)? };
    let mut pages = vec![home::page(), skill::index(), weapon::index(), rules::page()];
    pages.extend([
        shells::sandbox(),
        shells::lab(),
        shells::embed(),
        shells::lab_embed(),
        lessons::page(),
    ]);
    pages.extend(catalog().distinct_skills().map(skill::page));
    pages.extend(catalog().weapons().iter().map(weapon::page));

    pages.extend([
        classes::index(),
        guides::index(),
        guides::settle(),
        lookup::search(),
        lookup::reach(),
    ]);
    pages.extend(Job::released().map(classes::page));
    pages.extend(crate::maple::scenario::guides::guides().iter().map(guides::page));
    pages.extend(manual::pages());
    pages.push(maps::index());
    pages.extend(maps::pages(&site)?);

    let renderer = cards::Renderer::new();
    for page in &pages {
        site.write(&format!("{}index.html", page.path), document::render(page, &site))?;
        site.write(&format!("{}card.png", page.path), renderer.card(page)?)?;
    }
    site.write("icon.png", renderer.png(&fs::read_to_string(folder.join("icon.svg"))?, 16.0)?)?;
    let script = assets::take(folder, "404.js")?;
    let styles = assets::take(folder, "404.css")?;
    site.write("404.html", not_found::render(&site, &script, &styles))?;
    site.write("sitemap.xml", sitemap(&site, &pages))?;
    let robots = format!("User-agent: *\nAllow: /\nSitemap: {}sitemap.xml\n", site.address);
    site.write("robots.txt", robots)?;
    site.write(".nojekyll", "")?;
    downloads::write(&site)?;
    assets::write_service_worker(&site)
}

fn sitemap(site: &Site, pages: &[Page]) -> String {
    let entry = |page: &Page| {
        format!("<url><loc>{}</loc></url>\n", escape(&format!("{}{}", site.address, page.path)))
    };
    let entries: String =
        pages.iter().filter(|page| page.layout != document::Layout::Embed).map(entry).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}
