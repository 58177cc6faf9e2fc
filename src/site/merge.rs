//! Makes one module of each part's chunks.
//!
//! The splitter makes a chunk for every set of parts that share some code, so a page needs some
//! seventy, which call each other through the function table. As one module they are a tenth
//! smaller, and start in one step. Each part then has its own copy of the code that it shares.

use super::Result;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, RoundtripReencoder};
use wasm_encoder::{self as out, ConstExpr, Elements, Instruction};
use wasmparser::{
    DataKind, ElementItems, ElementKind, FunctionBody, Import, KnownCustom, Name, Operator, Parser, Payload,
    TypeRef, TypeSectionReader,
};

type ByPart<T> = BTreeMap<String, T>;

/// The sections of a module that the splitter wrote. A chunk has no others, and imports no function.
#[derive(Default)]
pub struct Module<'a> {
    types: Option<TypeSectionReader<'a>>,
    imports: Vec<Import<'a>>,
    /// The type of each function.
    signatures: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    names: Vec<(u32, &'a str)>,
    /// Which function it puts in each slot of the table.
    slots: Vec<(i32, u32)>,
    /// What it puts at each address of the memory.
    data: Vec<(i32, &'a [u8])>,
}

impl<'a> Module<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => module.types = Some(types),
                Payload::ImportSection(imports) => module.imports = collect(imports.into_imports())?,
                Payload::FunctionSection(signatures) => module.signatures = collect(signatures)?,
                Payload::CodeSectionEntry(body) => module.bodies.push(body),
                Payload::ElementSection(elements) => {
                    for element in collect(elements)? {
                        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
                            (element.kind, element.items)
                        {
                            module.slots.extend((constant(&offset_expr)?..).zip(collect(functions)?));
                        }
                    }
                }
                Payload::DataSection(segments) => {
                    for segment in collect(segments)? {
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            return Err("passive data".into());
                        };
                        module.data.push((constant(&offset_expr)?, segment.data));
                    }
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(subsections) = section.as_known() else { continue };
                    for subsection in subsections {
                        if let Name::Function(names) = subsection? {
                            module.names =
                                collect(names)?.iter().map(|named| (named.index, named.name)).collect();
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(module)
    }

    /// The names of what it takes from the main module.
    pub fn shared(&self) -> impl Iterator<Item = &'a str> {
        self.imports.iter().map(|import| import.name)
    }

    /// Every number in it that might be a slot of the table, but for those in calls to `direct` ones.
    fn pointers(&self, direct: &HashMap<i32, u32>) -> Result<Vec<i32>> {
        let words = self.data.iter().flat_map(|(_, bytes)| bytes.windows(4));
        let mut pointers: Vec<_> =
            words.map(|word| i32::from_le_bytes([word[0], word[1], word[2], word[3]])).collect();
        for body in &self.bodies {
            for operator in with_direct_calls(body, direct)? {
                if let Step::Same(Operator::I32Const { value }) = operator {
                    pointers.push(value);
                }
            }
        }
        Ok(pointers)
    }
}

/// The main module and each part, given the splitter's main module and each part's chunks.
pub fn parts(main_wasm: &[u8], chunks: &ByPart<Vec<Module>>) -> Result<(Vec<u8>, ByPart<Vec<u8>>)> {
    let main = Module::parse(main_wasm)?;
    // A function that is only ever called from its own part needs no slot, and so can be inlined.
    let mut pointers = HashSet::<i32>::from_iter(main.pointers(&HashMap::new())?);
    for chunks in chunks.values() {
        let functions = functions_by_slot(chunks);
        for chunk in chunks {
            pointers.extend(chunk.pointers(&functions)?);
        }
    }
    // The constants come first. Variables must be set only once, so they all go in the main module.
    let variables_start = main.data.get(1).ok_or("the main module has no variables")?.0;
    let is_variable = |address: i32| address >= variables_start;
    let data = chunks.values().flatten().flat_map(|chunk| chunk.data.iter().copied());
    let variables = data.filter(|&(address, bytes)| is_variable(address) && !bytes.is_empty()).collect();

    let mut parts = BTreeMap::new();
    for (name, chunks) in chunks {
        parts.insert(name.clone(), merge(chunks, &pointers, &is_variable)?);
    }
    Ok((with_data(main_wasm, &variables)?, parts))
}

fn merge(chunks: &[Module], pointers: &HashSet<i32>, is_variable: &dyn Fn(i32) -> bool) -> Result<Vec<u8>> {
    let functions = functions_by_slot(chunks);
    let (mut types, mut imports) = (out::TypeSection::new(), out::ImportSection::new());
    let (mut signatures, mut code) = (out::FunctionSection::new(), out::CodeSection::new());
    let (mut data, mut names) = (out::DataSection::new(), out::NameMap::new());

    let shared: BTreeMap<_, _> =
        chunks.iter().flat_map(|chunk| &chunk.imports).map(|import| (import.name, import)).collect();
    for import in shared.values() {
        imports.import(import.module, import.name, RoundtripReencoder.entity_type(import.ty)?);
    }
    let is_global = |import: &&Import| matches!(import.ty, TypeRef::Global(_));
    let globals: HashMap<_, _> =
        shared.values().copied().filter(is_global).map(|import| import.name).zip(0..).collect();

    for chunk in chunks {
        let mut moved = Moved {
            types: types.len(),
            functions: code.len(),
            globals: chunk.imports.iter().filter(is_global).map(|import| globals[import.name]).collect(),
        };
        if let Some(own) = chunk.types.clone() {
            moved.parse_type_section(&mut types, own)?;
        }
        for (signature, body) in chunk.signatures.iter().zip(&chunk.bodies) {
            let mut function = moved.new_function_with_parsed_locals(body)?;
            for step in with_direct_calls(body, &functions)? {
                function.instruction(&match step {
                    Step::Same(operator) => moved.instruction(operator)?,
                    Step::Call(function) => Instruction::Call(function),
                });
            }
            signatures.function(moved.types + signature);
            code.function(&function);
        }
        chunk.names.iter().for_each(|(function, name)| names.append(moved.functions + function, name));
        for (address, bytes) in
            chunk.data.iter().filter(|(address, bytes)| !is_variable(*address) && !bytes.is_empty())
        {
            data.active(0, &ConstExpr::i32_const(*address), bytes.iter().copied());
        }
    }

    let mut slots: Vec<_> = functions.into_iter().filter(|(slot, _)| pointers.contains(slot)).collect();
    slots.sort_unstable();
    let mut elements = out::ElementSection::new();
    for run in slots.chunk_by(|a, b| a.0 + 1 == b.0) {
        let functions = run.iter().map(|&(_, function)| function).collect();
        elements.active(None, &ConstExpr::i32_const(run[0].0), Elements::Functions(functions));
    }
    let (mut module, mut name_section) = (out::Module::new(), out::NameSection::new());
    name_section.functions(&names);
    module.section(&types).section(&imports).section(&signatures).section(&elements);
    module.section(&code).section(&data).section(&name_section);
    Ok(module.finish())
}

/// What each of the chunks' slots holds, by its number among all their functions.
fn functions_by_slot(chunks: &[Module]) -> HashMap<i32, u32> {
    let (mut functions, mut before) = (HashMap::new(), 0);
    for chunk in chunks {
        functions.extend(chunk.slots.iter().map(|&(slot, function)| (slot, before + function)));
        before += chunk.bodies.len() as u32;
    }
    functions
}

enum Step<'a> {
    Same(Operator<'a>),
    Call(u32),
}

/// A function's code, with a plain call for each that goes through one of these slots.
fn with_direct_calls<'a>(body: &FunctionBody<'a>, functions: &HashMap<i32, u32>) -> Result<Vec<Step<'a>>> {
    let mut steps = Vec::new();
    for operator in collect(body.get_operators_reader()?)? {
        match (steps.last_mut(), operator) {
            (Some(last @ &mut Step::Same(Operator::I32Const { value })), Operator::CallIndirect { .. })
                if functions.contains_key(&value) =>
            {
                *last = Step::Call(functions[&value])
            }
            (_, operator) => steps.push(Step::Same(operator)),
        }
    }
    Ok(steps)
}

/// Where a chunk's types, functions and globals are in the merged module.
struct Moved {
    types: u32,
    functions: u32,
    globals: Vec<u32>,
}

impl Reencode for Moved {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        Ok(self.types + index)
    }

    fn function_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        Ok(self.functions + index)
    }

    fn global_index(&mut self, index: u32) -> std::result::Result<u32, Error> {
        Ok(self.globals[index as usize])
    }
}

fn with_data(wasm: &[u8], more: &BTreeMap<i32, &[u8]>) -> Result<Vec<u8>> {
    let mut module = out::Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::DataCountSection { count, .. } => {
                module.section(&out::DataCountSection { count: count + more.len() as u32 })
            }
            Payload::DataSection(own) => {
                let mut data = out::DataSection::new();
                RoundtripReencoder.parse_data_section(&mut data, own)?;
                for (&address, bytes) in more {
                    data.active(0, &ConstExpr::i32_const(address), bytes.iter().copied());
                }
                module.section(&data)
            }
            other => match other.as_section() {
                Some((id, range)) => module
                    .section(&out::RawSection { id, data: &wasm[range.start as usize..range.end as usize] }),
                None => continue,
            },
        };
    }
    Ok(module.finish())
}

fn collect<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(items.into_iter().collect::<wasmparser::Result<_>>()?)
}

fn constant(expression: &wasmparser::ConstExpr) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        other => Err(format!("an offset is {other:?} rather than a number").into()),
    }
}
