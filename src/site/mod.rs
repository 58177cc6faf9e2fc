//! The generator. Trunk runs it after building the wasm, and it turns Trunk's staging folder
//! into the whole site. Native only.

mod assets;
mod browsers;
mod frame;
mod link;
mod merge;
mod meta;
mod minify;
pub mod package;
mod pages;
mod split;
mod worker;

use crate::ui::context::Site;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Stands for the site's folder while a page is rendered. Each page then gets its own way there.
const ROOT: &str = "/@root/";

pub struct Build {
    pub folder: PathBuf,
    /// The path that the site is served under, if known. It begins and ends with `/`. Only the 404
    /// page needs it, as that is shown at any depth.
    pub base: Option<String>,
    /// The site's scheme and host, if known.
    pub origin: Option<String>,
    /// Only a release has the service worker and the Content-Security-Policy, which would
    /// get in the way of `trunk serve` reloading the page.
    pub is_release: bool,
}

impl Build {
    /// `public_url` is a path, the site's full URL, or `./` for anywhere.
    pub fn new(folder: PathBuf, public_url: &str, is_release: bool) -> Result<Self> {
        let nowhere = url::Url::parse("unset://nowhere/")?;
        let url = nowhere.join(&format!("{}/", public_url.trim_end_matches('/')))?;
        let origin = (url.scheme() != nowhere.scheme()).then(|| url.origin().ascii_serialization());
        let base = (!public_url.starts_with('.')).then(|| url.path().into());
        Ok(Self { folder, base, origin, is_release })
    }

    pub fn run(&self) -> Result<()> {
        let assets = assets::gather(self)?;
        let pages = pages::all(&Site { base: ROOT.into(), art: assets.art.clone(), index: String::new() });
        for page in &pages {
            self.write(&page.file(), frame::render(self, &assets, page))?;
        }
        meta::write(self, &pages)?;
        worker::write(self)
    }

    /// The site's full URL, if known. Link previews and the sitemap need it.
    fn url(&self) -> Option<String> {
        Some(format!("{}{}", self.origin.as_ref()?, self.base.as_ref()?))
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, contents)?)
    }
}

/// Every file below a folder, in order, with its path from there as a URL has it.
fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.push((name, fs::read(entry.path())?));
        }
    }
    Ok(files)
}

/// A hash as `integrity` and the Content-Security-Policy write it.
fn integrity(bytes: &[u8]) -> String {
    use base64::Engine;
    use sha2::Digest;
    format!("sha256-{}", base64::prelude::BASE64_STANDARD.encode(sha2::Sha256::digest(bytes)))
}

/// A short name that changes whenever any of the files does.
fn digest(files: &[(String, Vec<u8>)]) -> String {
    let listing: String =
        files.iter().map(|(name, bytes)| format!("{name} {}\n", integrity(bytes))).collect();
    format!("{:08x}", crate::rules::fingerprint(&listing))
}
