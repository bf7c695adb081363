//! What must hold of any file at all. The mutation test and the fuzzer both ask this.

use std::sync::LazyLock;

use tenure_core::bytecode::{EncodeOptions, encode};
use tenure_core::define::Registry;
use tenure_core::ir::{Body, Module, with_stack};
use tenure_core::pass::{PassManager, PassRegistry, Pipeline};
use tenure_core::read_module;
use tenure_core::text::{ParseOptions, PrintOptions, Source, print_module, render};
use tenure_core::verify::verify;

static DIALECTS: LazyLock<Registry> = LazyLock::new(tenure_dialects::registry);
static PASSES: LazyLock<PassRegistry> = LazyLock::new(tenure_passes::registry);

/// Gives whether `text` is valid IR. It is an error if valid IR does not survive printing in either form, or writing
/// as bytecode, and reading back, or if a pass fails on it.
pub fn check(text: &[u8]) -> Result<bool, String> {
    let Ok(module) = load(text.to_vec()) else { return Ok(false) };
    for (generic, form) in [(false, "custom"), (true, "generic")] {
        load(print(&module, generic)).map_err(|error| format!("the {form} form does not read back: {error}"))?;
    }
    if let Ok(bytecode) = encode(&module, &EncodeOptions::default()) {
        let copy = load(bytecode.to_vec()).map_err(|error| format!("the bytecode does not read back: {error}"))?;
        // Bytecode has no aliases inside the text of an unknown dialect.
        let spelt_out = |module| print_with(module, &PrintOptions { local_scope: true, ..PrintOptions::default() });
        if !has_undeclared_properties(&module.body) && spelt_out(&copy) != spelt_out(&module) {
            return Err(format!("the bytecode reads back as other IR:\n{copy}"));
        }
    }
    let manager = PassManager::new(&DIALECTS);
    for &pass in PASSES.passes() {
        let (mut pipeline, mut copy) = (Pipeline::default(), module.clone());
        pipeline.add(pass, "").map_err(|error| error.to_string())?;
        if let Err(errors) = manager.run_module(&pipeline, &mut copy).into_result() {
            // This pass has to change each signature, so it may refuse a function. Invalid IR has a note that names it.
            if pass.name == "buffer-results-to-out-params" && errors.iter().all(|error| error.notes.is_empty()) {
                continue;
            }
            let said: Vec<_> = errors.iter().map(ToString::to_string).collect();
            return Err(format!("--{} fails: {}", pass.name, said.join("\n")));
        }
        print(&copy, false);
    }
    Ok(true)
}

/// The bytecode of `file`, if that is valid and bytecode can hold it.
#[allow(dead_code, reason = "the fuzzer includes this file")]
pub fn bytecode_of(file: &[u8]) -> Option<Vec<u8>> {
    Some(encode(&load(file.to_vec()).ok()?, &EncodeOptions::default()).ok()?.to_vec())
}

/// Those come back from bytecode as attributes.
fn has_undeclared_properties(body: &Body) -> bool {
    body.root().walk().any(|op| op.undeclared_properties().is_some())
        || body.nested_bodies().any(|nested| with_stack(|| has_undeclared_properties(nested)))
}

fn load(text: Vec<u8>) -> Result<Module, String> {
    let source = Source::new("input", text);
    let module = read_module(&source, &DIALECTS, &ParseOptions::default()).map_err(|error| render(&error, &source))?;
    verify(&module.body).map_err(|errors| render(&errors[0], &source))?;
    Ok(module)
}

fn print(module: &Module, generic: bool) -> Vec<u8> {
    print_with(module, &PrintOptions { generic, ..PrintOptions::default() })
}

fn print_with(module: &Module, options: &PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    print_module(module, options, &mut text).expect("a vector takes any text");
    text
}
