//! What `scripts/build` adds to a finished site: a zip of it, and each page's download size.

use super::{Result, files_in};
use std::{fs::File, io::Write, path::Path};
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn zip(site: &Path, to: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(to)?);
    for (name, bytes) in files_in(site)? {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// For each page, the bytes of HTML, CSS, JavaScript and wasm that it loads, after brotli.
pub fn download_sizes(site: &Path) -> Result<Vec<(String, usize)>> {
    let files = files_in(site)?;
    let mut code = Vec::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("code-")) {
        // A page names a program by what its two files' names begin with.
        let named_as = name.trim_end_matches(".js").trim_end_matches("_bg.wasm");
        code.push((format!("{named_as}\""), compressed(bytes)?));
    }
    let mut sizes = Vec::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let html = str::from_utf8(bytes)?;
        // The records page goes on to load a program of its own name.
        let is_its_own = |code: &str| name == "records/index.html" && code.ends_with("/records\"");
        let loaded: usize = code
            .iter()
            .filter(|(name, _)| html.contains(name) || is_its_own(name))
            .map(|(_, size)| size)
            .sum();
        sizes.push((format!("/{}", name.trim_end_matches("index.html")), compressed(bytes)? + loaded));
    }
    Ok(sizes)
}

fn compressed(mut bytes: &[u8]) -> Result<usize> {
    Ok(brotli::BrotliCompress(&mut bytes, &mut std::io::sink(), &Default::default())?)
}
