//! Puts the code and the art each in a folder named for its contents. A page names both
//! folders, so it can never be given another release's files.

use super::shrink::{renumber_names, without_comments};
use super::{Build, Result, digest, files_in};
use std::{fs, path::Path};

pub const STYLESHEET: &str = "recess.css";

const PROGRAMS: [&str; 3] = ["arcade", "records", "table"];

pub struct Assets {
    pub code: String,
    pub art: String,
    /// What `trunk serve` adds to a page to reload it.
    pub reloader: String,
}

pub fn gather(build: &Build) -> Result<Assets> {
    let art = name_for_contents(&build.folder, "art")?;

    let mut style = Vec::new();
    for (_, mut sheet) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("style"))? {
        style.append(&mut sheet);
    }
    let style = String::from_utf8(style)?.replace("../public/art/", &format!("../{art}/"));
    build.write(&format!("code/{STYLESHEET}"), &without_comments(&style))?;
    for program in PROGRAMS {
        let names = [format!("{program}.js"), format!("{program}_bg.wasm")];
        let [script, wasm] = names.each_ref().map(|name| fs::read(build.folder.join(name)));
        let files = renumber_names([without_comments(str::from_utf8(&script?)?).into(), wasm?]);
        for (name, bytes) in names.iter().zip(files) {
            fs::remove_file(build.folder.join(name))?;
            fs::write(build.folder.join("code").join(name), bytes)?;
        }
    }
    let code = name_for_contents(&build.folder, "code")?;

    let staged = fs::read_to_string(build.folder.join("index.html"))?;
    let script = staged.find("<script>").zip(staged.rfind("</script>")).filter(|_| !build.is_release);
    let reloader = script.map_or(String::new(), |(from, to)| format!("{}</script>", &staged[from..to]));
    Ok(Assets { code, art, reloader })
}

fn name_for_contents(site: &Path, folder: &str) -> Result<String> {
    let name = format!("{folder}-{}", digest(&files_in(&site.join(folder))?));
    fs::rename(site.join(folder), site.join(&name))?;
    Ok(name)
}
