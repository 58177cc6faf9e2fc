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

/// For each page, the bytes of HTML, CSS, JavaScript and wasm that it needs to start, after brotli.
pub fn download_sizes(site: &Path) -> Result<Vec<(String, usize)>> {
    let files = files_in(site)?;
    let mut code = Vec::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("code-")) {
        code.push((mention(name), compressed(bytes)?));
    }
    let mut sizes = Vec::new();
    for (name, bytes) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let html = str::from_utf8(bytes)?;
        let loaded: usize = code.iter().filter(|(text, _)| html.contains(text)).map(|(_, size)| size).sum();
        sizes.push((format!("/{}", name.trim_end_matches("index.html")), compressed(bytes)? + loaded));
    }
    Ok(sizes)
}

/// What a page's HTML has in it if the page starts by loading this file.
fn mention(file: &str) -> String {
    match file.strip_suffix(".wasm").and_then(|stem| stem.rsplit_once('_')) {
        Some((program, "bg")) => format!("{program}\""),
        Some((_, part)) => format!(" data-part=\"{part}\""),
        None => format!("{file}\""),
    }
}

fn compressed(mut bytes: &[u8]) -> Result<usize> {
    Ok(brotli::BrotliCompress(&mut bytes, &mut std::io::sink(), &Default::default())?)
}
