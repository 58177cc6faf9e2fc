//! Puts the code and the art each in a folder named for its contents. A page names both
//! folders, so it can never be given another release's files.

use super::{Build, ROOT, Result, digest, files_in, link, minify, split};
use std::{collections::HashMap, fs, path::Path};

const BOOT: &str = include_str!("boot.js");

pub struct Assets {
    /// The code's folder, as a path that ends in `/`.
    pub code: String,
    /// The art's folder, likewise.
    pub art: String,
    /// The script at the top of every page.
    pub boot: String,
    /// The script at the end of every page that runs a program, by the program's name.
    pub bindings: HashMap<&'static str, String>,
    /// What `trunk serve` adds to a page to reload it.
    pub reloader: String,
}

pub fn gather(build: &Build) -> Result<Assets> {
    let art = name_for_contents(&build.folder, "art")?;
    build.write("code/recess.css", stylesheet(&art, "table")?)?;
    build.write("code/table.css", stylesheet(&art, "arcade")?)?;

    let mut bindings = HashMap::new();
    for name in ["arcade", "table"] {
        // Trunk's own copies are neither split nor optimised.
        for copy in [format!("{name}.js"), format!("{name}_bg.wasm")] {
            fs::remove_file(build.folder.join(copy))?;
        }
        let program = split::program(build, name)?;
        build.write(&format!("code/{name}_bg.wasm"), &program.main)?;
        for (part, wasm) in &program.parts {
            build.write(&format!("code/{name}_{part}.wasm"), wasm)?;
        }
        let script = link::script(&program)?;
        bindings.insert(
            name,
            if build.is_release { minify::bindings(&script, &program.short_names)? } else { script },
        );
    }
    let code = name_for_contents(&build.folder, "code")?;
    let boot = if build.is_release { minify::script(BOOT)? } else { BOOT.into() };

    let staged = fs::read_to_string(build.folder.join("index.html"))?;
    let script = staged.find("<script>").zip(staged.rfind("</script>")).filter(|_| !build.is_release);
    let reloader = script.map_or(String::new(), |(from, to)| format!("{}</script>", &staged[from..to]));
    Ok(Assets { code: format!("{ROOT}{code}/"), art: format!("{ROOT}{art}/"), boot, bindings, reloader })
}

/// The files of `style/` in order, but for those in the folder of the other program.
fn stylesheet(art: &str, other_program: &str) -> Result<String> {
    let mut joined = String::new();
    let mut sheets = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("style"))?;
    sheets.retain(|(name, _)| !name.contains(&format!("-{other_program}/")));
    for (name, sheet) in sheets {
        let sheet = str::from_utf8(&sheet)?
            .replace("../../public/", "../public/")
            .replace("../public/art/", &format!("../{art}/"));
        joined += &minify::stylesheet(&sheet).map_err(|error| format!("style/{name}: {error}"))?;
    }
    Ok(joined)
}

fn name_for_contents(site: &Path, folder: &str) -> Result<String> {
    let name = format!("{folder}-{}", digest(&files_in(&site.join(folder))?));
    fs::rename(site.join(folder), site.join(&name))?;
    Ok(name)
}
