//! Writes the service worker, last, with a hash of every file of the release.

use super::{Build, Result, digest, files_in, integrity, minify};
use serde_json::json;

const WORKER: &str = include_str!("worker.js");

/// A release that was served at the same address would otherwise hide `trunk serve` for good.
const STAND_DOWN: &str = "self.skipWaiting(); self.onactivate = () => self.registration.unregister();";

/// Only other sites' link previews use these.
const NOT_FOR_PLAYERS: [&str; 2] = ["preview.png", "sitemap.xml"];

pub fn write(build: &Build) -> Result<()> {
    if !build.is_release {
        return build.write("sw.js", STAND_DOWN);
    }
    let mut files = files_in(&build.folder)?;
    files.retain(|(name, _)| !NOT_FOR_PLAYERS.contains(&name.as_str()));
    let hashes: Vec<_> =
        files.iter().map(|(name, bytes)| (name.trim_end_matches("index.html"), integrity(bytes))).collect();
    let release = json!({ "name": digest(&files), "files": hashes });
    build.write("sw.js", format!("const RELEASE = {release};\n{}", minify::script(WORKER)?))
}
