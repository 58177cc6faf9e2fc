//! `generate` is Trunk's hook, which splits the wasm and writes the pages. `generate package` zips
//! `dist/` and prints the size of each page's first download.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> recess::site::Result<()> {
    use recess::site::{Build, package};
    use std::{env, path::Path};

    if env::args().nth(1).as_deref() != Some("package") {
        let is_release = env::var("TRUNK_PROFILE")? == "release";
        return Build::new(
            env::var("TRUNK_STAGING_DIR")?.into(),
            &env::var("TRUNK_PUBLIC_URL")?,
            is_release,
        )?
        .run();
    }
    package::zip(Path::new("dist"), Path::new("recess.zip"))?;
    println!("First download (HTML, CSS, JavaScript and wasm, with brotli):");
    for (page, bytes) in package::download_sizes(Path::new("dist"))? {
        println!("{:>8.1} kB  {page}", bytes as f64 / 1000.0);
    }
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
