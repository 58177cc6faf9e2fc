//! Writes the service worker, last, with a hash or a stamp for every file of the release.

use super::{Build, Result, digest, files_in, frame::stamp_of, integrity, minify};
use serde_json::json;

const WORKER: &str = include_str!("worker.js");

/// A release that was served at the same address would otherwise hide `trunk serve` for good.
const STAND_DOWN: &str = "self.skipWaiting(); self.onactivate = () => self.registration.unregister();";

/// Only other sites' link previews, and the host itself, use these.
const NOT_FOR_PLAYERS: [&str; 3] = ["preview.png", "sitemap.xml", "404.html"];

pub fn write(build: &Build) -> Result<()> {
    if !build.is_release {
        return build.write("sw.js", STAND_DOWN);
    }
    let mut files = files_in(&build.folder)?;
    files.retain(|(name, _)| !NOT_FOR_PLAYERS.contains(&name.as_str()));
    let proof =
        |name: &str, bytes: &[u8]| match str::from_utf8(bytes).ok().filter(|_| name.ends_with(".html")) {
            Some(html) => stamp_of(html).map(String::from),
            None => Some(integrity(bytes)),
        };
    let proofs: Vec<_> = files.iter().map(|(name, bytes)| (name, proof(name, bytes))).collect();
    let release = json!({ "name": digest(&files), "files": proofs });
    build.write("sw.js", format!("const RELEASE = {release};\n{}", minify::script(WORKER)?))
}
