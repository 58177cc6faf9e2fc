//! The web app manifest and the sitemap.

use super::pages::{Page, TAGLINE};
use super::{Build, Result};
use serde_json::json;

pub const HEDGE: &str = "#2f6136";
const PAPER: &str = "#fbf3df";

pub fn write(build: &Build, pages: &[Page]) -> Result<()> {
    let icon = |size: u32, purpose| json!({ "src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "id": build.base,
        "name": "Recess",
        "description": TAGLINE,
        "start_url": build.base,
        "scope": build.base,
        "display": "standalone",
        "theme_color": HEDGE,
        "background_color": PAPER,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    build.write("manifest.webmanifest", manifest.to_string())?;

    let Some(origin) = &build.origin else { return Ok(()) };
    let url = |page: &Page| {
        format!("<url><loc>{origin}{}</loc></url>\n", build.href(&page.path).replace('&', "&amp;"))
    };
    let urls: String = pages.iter().filter(|page| page.is_folder()).map(url).collect();
    let start = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">";
    build.write("sitemap.xml", format!("{start}\n{urls}</urlset>\n"))
}
