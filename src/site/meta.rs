//! The web app manifest and the sitemap.

use super::pages::{Page, TAGLINE};
use super::{Build, Result};
use serde_json::json;

pub const HEDGE: &str = "#2f6136";
const PAPER: &str = "#fbf3df";

pub fn write(build: &Build, pages: &[Page]) -> Result<()> {
    let icon = |size: u32, purpose| json!({ "src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    // The second is for a host with no directory index. With no `id`, an installed app is known by its start.
    for (name, start) in [("manifest", "./"), ("manifest-index", "./index.html")] {
        let manifest = json!({
            "name": "Recess",
            "description": TAGLINE,
            "start_url": start,
            "scope": "./",
            "display": "standalone",
            "theme_color": HEDGE,
            "background_color": PAPER,
            "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
        });
        build.write(&format!("{name}.webmanifest"), manifest.to_string())?;
    }

    let Some(site) = build.url() else { return Ok(()) };
    let url = |page: &Page| format!("<url><loc>{}{}</loc></url>\n", site.replace('&', "&amp;"), page.path);
    let urls: String = pages.iter().filter(|page| page.is_folder()).map(url).collect();
    let start = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">";
    build.write("sitemap.xml", format!("{start}\n{urls}</urlset>\n"))
}
