//! Canonicalization and CSE keep the results of generated programs that are full of things to simplify.
//!
//! `TENURE_SIMPLIFY=20000 cargo test --test simplify` tries that many programs for each pipeline.

mod program;
mod views;

use tenure_core::exec::{Options, compare, run};
use tenure_core::ir::Module;
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

fn count_ops(module: &Module) -> usize {
    module.body.nested_bodies().map(|function| function.root().walk().count()).sum()
}

/// Holds `passes` to every program, and gives the share of ops in percent that are left.
fn check(passes: &str) -> usize {
    let count: u64 = std::env::var("TENURE_SIMPLIFY").map_or(200, |count| count.parse().expect("a number"));
    let dialects = tenure_dialects::registry();
    let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &tenure_passes::registry()).unwrap();
    let (mut ops_before, mut ops_after) = (0, 0);
    for seed in 0..count {
        let text = program::generate(seed);
        let fail = |problem: String| -> ! { panic!("seed {seed}, {passes}: {problem}\n{text}") };
        let source = Source::new("simplify.mlir", text.clone());
        let parsed = parse_module(&source, &dialects, &ParseOptions::default());
        let mut module = parsed.unwrap_or_else(|error| fail(format!("{error:?}")));
        verify(&module.body).unwrap_or_else(|errors| fail(format!("generated {errors:?}")));
        let options = Options { seed, integer_bound: 1 << 30, ..Options::default() };
        let before = run(&module, &options);
        if !before.is_clean() {
            fail(format!("generated {:?}", before.fault));
        }
        ops_before += count_ops(&module);
        let outcome = PassManager::new(&dialects).run(&pipeline, &mut module.body);
        outcome.into_result().unwrap_or_else(|errors| fail(format!("{errors:?}")));
        compare(&before, &run(&module, &options)).unwrap_or_else(|difference| fail(difference.to_string()));
        ops_after += count_ops(&module);
    }
    ops_after * 100 / ops_before
}

#[test]
fn canonicalization_keeps_results() {
    let left = check("canonicalize{test-convergence=true}");
    assert!(left <= 60, "{left}% of the ops are left");
}

#[test]
fn cse_keeps_results() {
    let left = check("cse");
    assert!(left <= 90, "{left}% of the ops are left");
}
