//! Takes out of the downloads what no browser needs.

use regex::bytes::{Captures, Regex};
use std::collections::HashMap;

/// Leaves out indentation and the comments that begin a line, from JavaScript or CSS.
pub fn without_comments(source: &str) -> String {
    let comment = regex::Regex::new(r"(?m)^\s*(//.*|/\*(?s:.*?)\*/)").expect("a valid pattern");
    let code = comment.replace_all(source, "");
    code.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// wasm-bindgen ends some 300 names in a hash, in both the wasm and its script, and hashes
/// don't compress. This numbers them instead. The length stays, so the wasm stays well formed.
pub fn renumber_names(files: [Vec<u8>; 2]) -> [Vec<u8>; 2] {
    let hashed = Regex::new(r"(?-u)(__wbg_\w+?_|invoke__h)([0-9a-f]{16})").expect("a valid pattern");
    let mut hashes: HashMap<Vec<u8>, Vec<Vec<u8>>> = HashMap::new();
    files.map(|file| {
        let renumber = |found: &Captures| {
            let namesakes = hashes.entry(found[1].to_vec()).or_default();
            let number = namesakes.iter().position(|hash| *hash == found[2]).unwrap_or_else(|| {
                namesakes.push(found[2].to_vec());
                namesakes.len() - 1
            });
            [&found[1], format!("{number:016}").as_bytes()].concat()
        };
        hashed.replace_all(&file, renumber).into_owned()
    })
}
