//! Makes one script of wasm-bindgen's bindings and the functions that load parts. It goes in the page,
//! where it arrives while the request for the wasm is still on its way.

use super::split::{LOADER, Program};
use super::{Result, minify};
use oxc::allocator::Allocator;
use oxc::ast::ast::Statement;
use oxc::span::GetSpan;

/// The script hands `boot.js` one function, which is called `bind` there. It uses names that are
/// private to the bindings, so a new wasm-bindgen may need it changed.
pub fn script(program: &Program) -> Result<String> {
    let bindings = Module::parse(&program.bindings)?;
    if let Some((_, source)) = bindings.imports.iter().find(|(_, source)| source != LOADER) {
        return Err(format!("the bindings import {source}, and JavaScript snippets aren't supported").into());
    }

    // The program hands over a callback, as a slot of its table and an argument, to hear how the load went.
    let load = |part: &String| {
        format!(
            "__wasm_split_load_{part}: (slot, data) => link('{part}', shared())
                .then((isLinked) => wasm.__indirect_function_table.get(slot)(data, isLinked)),"
        )
    };
    let loads: String = program.parts.keys().map(load).collect();
    let shared: String = program.shared.iter().map(|name| format!("'{name}': wasm.{name},")).collect();
    let imports: String = bindings.imports.iter().map(|(name, _)| format!("const {name} = loads;")).collect();
    let bindings = bindings.body;
    Ok(format!(
        "dispatchEvent(new CustomEvent('bindings', {{ detail(link) {{
            const shared = () => ({{ __wasm_split: {{ {shared} }} }});
            const loads = {{ {loads} }};
            {imports}
            {bindings}
            return {{ imports: __wbg_get_imports(), run: __wbg_finalize_init }};
        }} }}));"
    ))
}

/// A JavaScript module, made fit to be the body of a function.
#[derive(Default)]
struct Module {
    /// Each name that it imported, and from where.
    imports: Vec<(String, String)>,
    /// Its statements, with no `import` or `export`.
    body: String,
}

impl Module {
    fn parse(source: &str) -> Result<Self> {
        let mut module = Self::default();
        for statement in &minify::parse(&Allocator::new(), source)?.body {
            let kept = match statement {
                Statement::ImportDeclaration(import) => {
                    let names = import.specifiers.iter().flatten().map(|name| name.name().to_string());
                    module.imports.extend(names.map(|name| (name, import.source.value.to_string())));
                    None
                }
                Statement::ExportNamedDeclaration(export) => export.declaration.as_ref().map(GetSpan::span),
                _ => Some(statement.span()),
            };
            module.body.extend(kept.into_iter().flat_map(|span| [span.source_text(source), "\n"]));
        }
        Ok(module)
    }
}
