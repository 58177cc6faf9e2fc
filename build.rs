//! The splitter follows the linker's relocations to learn which code each page needs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        for program in ["arcade", "table"] {
            println!("cargo::rustc-link-arg-bin={program}=--emit-relocs");
        }
    }
}
