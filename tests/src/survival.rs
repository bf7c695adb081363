//! What must hold of any text at all. The mutation test and the fuzzer both ask this.

use std::sync::LazyLock;

use tenure_core::define::Registry;
use tenure_core::ir::Module;
use tenure_core::pass::{PassManager, PassRegistry, Pipeline};
use tenure_core::text::{ParseOptions, PrintOptions, Source, parse_module, print_module, render};
use tenure_core::verify::verify;

static DIALECTS: LazyLock<Registry> = LazyLock::new(tenure_dialects::registry);
static PASSES: LazyLock<PassRegistry> = LazyLock::new(tenure_passes::registry);

/// Gives whether `text` is valid IR. It is an error if valid IR does not survive printing in either form and reading
/// back, or if a pass fails on it.
pub fn check(text: &[u8]) -> Result<bool, String> {
    let Ok(module) = load(text.to_vec()) else { return Ok(false) };
    for (generic, form) in [(false, "custom"), (true, "generic")] {
        load(print(&module, generic)).map_err(|error| format!("the {form} form does not read back: {error}"))?;
    }
    let manager = PassManager::new(&DIALECTS);
    for &pass in PASSES.passes() {
        let (mut pipeline, mut copy) = (Pipeline::default(), module.clone());
        pipeline.add(pass, "").map_err(|error| error.to_string())?;
        if let Err(errors) = manager.run_module(&pipeline, &mut copy).into_result() {
            let said: Vec<_> = errors.iter().map(ToString::to_string).collect();
            return Err(format!("--{} fails: {}", pass.name, said.join("\n")));
        }
        print(&copy, false);
    }
    Ok(true)
}

fn load(text: Vec<u8>) -> Result<Module, String> {
    let source = Source::new("input", text);
    let module = parse_module(&source, &DIALECTS, &ParseOptions::default()).map_err(|error| render(&error, &source))?;
    verify(&module.body).map_err(|errors| render(&errors[0], &source))?;
    Ok(module)
}

fn print(module: &Module, generic: bool) -> Vec<u8> {
    let mut text = Vec::new();
    print_module(module, &PrintOptions { generic, ..PrintOptions::default() }, &mut text)
        .expect("a vector takes any text");
    text
}
