//! Puts the code and the art each in a folder named for its contents. A page names both
//! folders, so it can never be given another release's files.

use super::shrink::{renumber_names, without_comments};
use super::{Build, Result, digest, files_in};
use std::{collections::HashMap, fs, path::Path};

/// Ends a program's bindings when they are in the page, and gives `boot.js` their default export.
const HAND_OVER: &str = "dispatchEvent(new CustomEvent('bindings', { detail: __wbg_init }));";

pub struct Assets {
    pub code: String,
    pub art: String,
    /// The script that wasm-bindgen wrote for each page's program. It goes in the page, where it
    /// arrives while the request for the wasm is still on its way.
    pub bindings: HashMap<&'static str, String>,
    /// What `trunk serve` adds to a page to reload it.
    pub reloader: String,
}

pub fn gather(build: &Build) -> Result<Assets> {
    let art = name_for_contents(&build.folder, "art")?;

    let style = Path::new(env!("CARGO_MANIFEST_DIR")).join("style");
    let (mut common, mut table) = (String::new(), String::new());
    for (name, sheet) in files_in(&style)? {
        let sheet =
            without_comments(str::from_utf8(&sheet)?).replace("../public/art/", &format!("../{art}/"));
        // The table's styles would only hold up the other pages' first paint.
        table += &sheet;
        common += if name.ends_with("-table.css") { "" } else { &sheet };
    }
    build.write("code/recess.css", &common)?;
    build.write("code/table.css", &table)?;

    let mut bindings = HashMap::new();
    for program in ["arcade", "records", "table"] {
        let names = [format!("{program}.js"), format!("{program}_bg.wasm")];
        let take = |name: &String| {
            let path = build.folder.join(name);
            fs::read(&path).and_then(|bytes| fs::remove_file(path).map(|()| bytes))
        };
        let script = without_comments(str::from_utf8(&take(&names[0])?)?);
        let [script, wasm] = renumber_names([script.into(), take(&names[1])?]);
        fs::write(build.folder.join("code").join(&names[1]), wasm)?;
        match program {
            "records" => fs::write(build.folder.join("code").join(&names[0]), script)?,
            _ => _ = bindings.insert(program, String::from_utf8(script)? + HAND_OVER),
        }
    }
    let code = name_for_contents(&build.folder, "code")?;

    let staged = fs::read_to_string(build.folder.join("index.html"))?;
    let script = staged.find("<script>").zip(staged.rfind("</script>")).filter(|_| !build.is_release);
    let reloader = script.map_or(String::new(), |(from, to)| format!("{}</script>", &staged[from..to]));
    Ok(Assets { code, art, bindings, reloader })
}

fn name_for_contents(site: &Path, folder: &str) -> Result<String> {
    let name = format!("{folder}-{}", digest(&files_in(&site.join(folder))?));
    fs::rename(site.join(folder), site.join(&name))?;
    Ok(name)
}
