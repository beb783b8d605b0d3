//! The generator: every page of the site, written as files at build time.

mod assets;
#[cfg(feature = "publishing")]
mod cards;
mod changes;
mod classes;
mod document;
mod downloads;
#[cfg(feature = "publishing")]
mod fetch;
mod frame;
mod guides;
mod home;
mod lessons;
mod live;
mod lookup;
mod manual;
mod maps;
mod monsters;
mod not_found;
mod offline;
mod rules;
mod shells;
mod skill;
mod terrain;
mod weapon;

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use crate::common::picture::escape;
use crate::maple::catalog::{Job, catalog};
use assets::Assets;
use document::Page;
#[cfg(feature = "publishing")]
pub use fetch::fetch_maps;
use terrain::TerrainSources;

type Built<T> = Result<T, Box<dyn Error>>;

/// The folder being filled, and where it will be published.
struct Site<'a> {
    folder: &'a Path,
    /// Ends with a slash. Only previews and the sitemap use it; every link is relative.
    address: String,
    assets: Assets,
    terrain: TerrainSources,
}

impl<'a> Site<'a> {
    /// The site in a folder whose assets have been published.
    fn open(folder: &'a Path, address: &str) -> Built<Self> {
        Ok(Self {
            address: checked_address(address)?,
            terrain: TerrainSources::from_environment()?,
            assets: Assets::find(folder)?,
            folder,
        })
    }

    /// Writes each page's HTML, and gives the assets that each loads.
    fn write_pages(&self, pages: &[Page]) -> Built<HashMap<String, Vec<String>>> {
        let mut needs = HashMap::new();
        for page in pages {
            let rendered = document::render(page, self)?;
            self.write(&format!("{}index.html", page.path), rendered.html)?;
            needs.insert(page.path.clone(), rendered.needs);
        }
        Ok(needs)
    }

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

/// Turns the folder that Trunk filled into the whole site. Without the `publishing` feature it is a
/// preview, which has no cards and no offline copy.
///
/// # Errors
/// If `address` or a setting is wrong, or a file cannot be read or written.
pub fn generate(folder: &Path, address: &str) -> Built<()> {
    assets::publish(folder)?;
    let site = Site::open(folder, address)?;
    let pages = all_pages(&site)?;
    let needs = site.write_pages(&pages)?;
    not_found::write(&site)?;
    site.write("sitemap.xml", sitemap(&site, &pages))?;
    let robots = format!("User-agent: *\nAllow: /\nSitemap: {}sitemap.xml\n", site.address);
    site.write("robots.txt", robots)?;
    site.write(".nojekyll", "")?;
    downloads::write(&site)?;
    if cfg!(not(feature = "publishing")) {
        // An empty service worker, in place of any that would serve older styles.
        return site.write("sw.js", "skipWaiting();");
    }
    #[cfg(feature = "publishing")]
    cards::write(&site, &pages)?;
    offline::write_service_worker(&site, needs)
}

/// Writes the pages of a finished site again, under the present settings for terrain.
///
/// # Errors
/// As for [`generate`], or if the folder holds no site.
pub fn update_terrain(folder: &Path, address: &str) -> Built<()> {
    let site = Site::open(folder, address)?;
    let needs = site.write_pages(&all_pages(&site)?)?;
    offline::write_service_worker(&site, needs)
}

fn all_pages(site: &Site) -> Built<Vec<Page>> {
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
        lookup::side_by_side(),
        changes::page(),
        monsters::index(),
    ]);
    pages.extend(catalog().ordinary_monsters().map(monsters::page));
    pages.extend(Job::all().iter().filter(|job| !job.is_cot2).map(classes::page));
    pages.extend(crate::maple::scenario::guides::guides().iter().map(guides::page));
    pages.extend(manual::pages());
    pages.push(maps::index(site));
    pages.extend(maps::pages(site)?);
    Ok(pages)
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
