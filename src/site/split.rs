//! Splits the program into a main module, and a part for each split point.

use super::{Build, Result, merge};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use wasm_encoder::{ExportSection, Module, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};

/// What the bindings import the functions that load parts from. `link.rs` supplies them.
pub const LOADER: &str = "./loader.js";

/// Chosen by the size after brotli. Each module is optimised alone, so no pass may assume that it
/// sees the whole program: `--gufa`, for one, deletes code that other modules call.
const OPTIMISE: &[&str] = &[
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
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
    /// The names of the main module's exports that the parts import.
    pub shared: BTreeSet<String>,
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

    let mut files = BTreeMap::new();
    for (part, chunks) in split.prefetch_map {
        let read = |chunk| fs::read(folder.join(format!("{chunk}.wasm")));
        files.insert(part, chunks.iter().map(read).collect::<std::io::Result<Vec<_>>>()?);
    }
    let mut chunks = BTreeMap::new();
    for (part, files) in &files {
        chunks.insert(
            part.clone(),
            files.iter().map(|file| merge::Module::parse(file)).collect::<Result<Vec<_>>>()?,
        );
    }
    let shared = chunks.values().flatten().flat_map(merge::Module::shared).map(String::from).collect();
    let (merged_main, mut parts) = merge::parts(&fs::read(&main)?, &chunks)?;
    fs::write(&main, merged_main)?;

    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir"])
        .args([&folder, &main]))?;
    let main = folder.join("main_bg.wasm");

    let mut short_names = HashMap::new();
    if build.is_release {
        for (part, wasm) in &mut parts {
            let file = folder.join(format!("part-{part}.wasm"));
            fs::write(&file, &wasm)?;
            // Inlines the stubs through which a part calls the main module.
            optimise(&file, &["--always-inline-max-function-size=6"])?;
            *wasm = fs::read(file)?;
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

    let program = Program {
        main: fs::read(main)?,
        parts,
        bindings: fs::read_to_string(folder.join("main.js"))?,
        shared,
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
