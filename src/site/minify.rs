//! Makes the scripts and the stylesheet small, and fit for the oldest browsers.

use super::{Result, browsers};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use oxc::allocator::Allocator;
use oxc::ast::ast::{ObjectProperty, Program, PropertyKey, StaticMemberExpression};
use oxc::ast_visit::{VisitMut, walk_mut};
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::{Atom, SourceType};
use oxc_compat::EngineTargets;
use std::collections::HashMap;

pub fn stylesheet(source: &str) -> Result<String> {
    let mut sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|error| error.to_string())?;
    let targets = browsers::for_stylesheets();
    sheet.minify(MinifyOptions { targets, ..Default::default() }).map_err(|error| error.to_string())?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

pub fn script(source: &str) -> Result<String> {
    bindings(source, &HashMap::new())
}

/// Minifies a script, and has it call the wasm's imports and exports by their short names.
pub fn bindings(source: &str, short_names: &HashMap<String, String>) -> Result<String> {
    let allocator = Allocator::new();
    let mut program = parse(&allocator, source)?;
    Rename { short_names }.visit_program(&mut program);
    let compress = CompressOptions {
        target: EngineTargets::from_target(&browsers::for_scripts())?,
        ..CompressOptions::smallest()
    };
    let options = MinifierOptions { compress: Some(compress), ..Default::default() };
    let minified = Minifier::new(options).minify(&allocator, &mut program);
    let codegen = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping);
    Ok(codegen.build(&program).code)
}

pub fn parse<'a>(allocator: &'a Allocator, source: &'a str) -> Result<Program<'a>> {
    let parsed = Parser::new(allocator, source, SourceType::mjs()).parse();
    match parsed.errors.first() {
        Some(error) => Err(format!("a script has a syntax error: {error}").into()),
        None => Ok(parsed.program),
    }
}

struct Rename<'a> {
    short_names: &'a HashMap<String, String>,
}

impl<'a> Rename<'a> {
    fn shorten(&self, name: &mut Atom<'a>) {
        if let Some(short) = self.short_names.get(name.as_str()) {
            *name = Atom::from(short.as_str());
        }
    }
}

impl<'a> VisitMut<'a> for Rename<'a> {
    /// The bindings define an import as `{ name: function() {} }`.
    fn visit_object_property(&mut self, property: &mut ObjectProperty<'a>) {
        if let PropertyKey::StaticIdentifier(key) = &mut property.key
            && !property.shorthand
        {
            self.shorten(&mut key.name);
        }
        walk_mut::walk_object_property(self, property);
    }

    /// They use an export as `wasm.name`.
    fn visit_static_member_expression(&mut self, member: &mut StaticMemberExpression<'a>) {
        if member.object.is_specific_id("wasm") {
            self.shorten(&mut member.property.name);
        }
        walk_mut::walk_static_member_expression(self, member);
    }
}
