//! Splits the program into a main module, and a part for each split point.
//!
//! The splitter makes a chunk for every set of parts that share some code, so a page needs some
//! twenty small ones. They go out as one file a part, which takes one request and compresses better.

use super::{Build, Result};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{borrow::Cow, fs, process::Command};
use wasm_encoder::{CustomSection, ExportSection, Module, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};

/// The splitter's script, as the bindings import it.
pub const LOADER: &str = "./loader.js";

/// Chosen by the size after brotli. Each chunk is optimised alone, so no pass may assume that it
/// sees the whole program: `--gufa`, for one, deletes code that other chunks call.
const OPTIMISE: &[&str] = &[
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    // The lowest addresses are the far end of Rust's stack.
    "--low-memory-unused",
    // Repeated code compresses better than what these three put in its place.
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--one-caller-inline-max-function-size=40",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // Puts the copies of a generic function side by side.
    "--reorder-functions-by-name",
];

pub struct Program {
    pub main: Vec<u8>,
    /// Each part's file, by the name of its split point.
    pub parts: BTreeMap<String, Vec<u8>>,
    /// The script that wasm-bindgen wrote.
    pub bindings: String,
    /// The script that the splitter wrote, which links a part's chunks to the main module.
    pub loader: String,
    /// What wasm-opt has renamed the main module's imports and exports to.
    pub short_names: HashMap<String, String>,
}

/// Finishes the program of that name. One with no split points comes out as a main module
/// alone, less the code that the splitter finds nothing to reach.
pub fn program(build: &Build, name: &str) -> Result<Program> {
    // Trunk's own copy has been through wasm-bindgen, which drops the relocations.
    let linked = linked_wasm(build, name)?;
    let wasm = fs::read(&linked).map_err(|error| format!("{}: {error}", linked.display()))?;
    let wasm = without_stream_exports(&wasm)?;
    let folder = build.folder.join("split");
    let main = folder.join("main.wasm");

    let mut options = Options::new(&wasm);
    options.output_dir = &folder;
    options.main_out_path = &main;
    options.link_name = LOADER;
    let split = transform(options)?;

    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir"])
        .args([&folder, &main]))?;
    let main = folder.join("main_bg.wasm");

    let mut short_names = HashMap::new();
    if build.is_release {
        for chunk in &split.split_modules {
            // Inlines the stubs through which a chunk calls other modules.
            optimise(chunk, &["--always-inline-max-function-size=6"])?;
        }
        // wasm-bindgen ends hundreds of names in a hash, and hashes don't compress.
        let renamed = optimise(
            &main,
            &["--always-inline-max-function-size=4", "--minify-imports-and-exports-and-modules"],
        )?;
        let pairs = renamed.lines().filter_map(|line| line.split_once(" => "));
        short_names.extend(pairs.map(|(long, short)| (long.into(), short.into())));
        if short_names.is_empty() {
            return Err("wasm-opt listed no new names. Use the version in scripts/tools.sh".into());
        }
    }

    let mut parts = BTreeMap::new();
    for (part, chunks) in split.prefetch_map {
        parts.insert(part, pack(&folder, &chunks)?);
    }
    let program = Program {
        main: fs::read(main)?,
        parts,
        bindings: fs::read_to_string(folder.join("main.js"))?,
        loader: fs::read_to_string(folder.join(LOADER))?,
        short_names,
    };
    fs::remove_dir_all(folder)?;
    Ok(program)
}

/// Where Cargo has just put the program, for Trunk.
fn linked_wasm(build: &Build, name: &str) -> Result<PathBuf> {
    let metadata = run(Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let target = metadata["target_directory"].as_str().ok_or("Cargo named no target directory")?;
    let profile = if build.is_release { "release" } else { "debug" };
    Ok(Path::new(target).join("wasm32-unknown-unknown").join(profile).join(format!("{name}.wasm")))
}

/// A wasm module with no code, and a custom section for each chunk. Hosts compress it as they do
/// any wasm, and a browser can take it apart by itself.
fn pack(folder: &Path, chunks: &[String]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for chunk in chunks {
        let name = format!("{chunk}.wasm");
        let data = fs::read(folder.join(&name))?;
        module.section(&CustomSection { name: Cow::Owned(name), data: Cow::Owned(data) });
    }
    Ok(module.finish())
}

/// Leptos's server functions export classes for streaming, which a static site never makes. With
/// their exports gone, the tools that follow remove their code.
fn without_stream_exports(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(all) = payload {
            let mut kept = ExportSection::new();
            for export in all {
                let export = export?;
                if !export.name.to_lowercase().contains("intounderlying") {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

fn optimise(wasm: &Path, more: &[&str]) -> Result<String> {
    run(Command::new("wasm-opt").args(OPTIMISE).args(more).arg(wasm).arg("--output").arg(wasm))
}

/// Runs a tool, and gives what it printed.
fn run(command: &mut Command) -> Result<String> {
    let tool = command.get_program().display().to_string();
    let output = command
        .output()
        .map_err(|error| format!("{tool} must be on PATH (scripts/build puts it in .tools/bin): {error}"))?;
    if !output.status.success() {
        return Err(format!("{tool} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
