//! Eliminating copies and sharing buffers keep the results of programs that mostly move data, and never raise the peak.
//!
//! `TENURE_MERGES=200000 cargo test --test merges` tries that many programs for each pipeline.

mod program;

use tenure_core::exec::{Home, Options, SharedArgument, compare, run};
use tenure_core::ir::Module;
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

/// Holds `passes` to every program, and gives the share in percent whose peak they lower.
fn check(passes: &str) -> u64 {
    let count: u64 = std::env::var("TENURE_MERGES").map_or(400, |count| count.parse().expect("a number"));
    let dialects = tenure_dialects::registry();
    let apply = |passes: &str, module: &mut Module| {
        let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &tenure_passes::registry()).unwrap();
        PassManager::new(&dialects).run(&pipeline, &mut module.body).into_result()
    };
    let lowers_peak = |&seed: &u64| {
        let text = program::generate(seed);
        let fail = |problem: String| -> ! { panic!("seed {seed}, {passes}: {problem}\n{text}") };
        let source = Source::new("moves.mlir", text.clone());
        let mut module = parse_module(&source, &dialects, &ParseOptions::default()).unwrap();
        verify(&module.body).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        let alias = SharedArgument { argument: 1, home: Home::Argument(0), offset: 0 };
        let shared = (seed % 3 == 0).then_some(alias).into_iter().collect();
        let options = Options { seed, shared, integer_bound: 1 << 30, ..Options::default() };

        // Otherwise the frees are all at the end of their blocks, and buffers have several lives.
        if seed % 2 == 0 {
            apply("sink-allocations,optimize-allocation-liveness", &mut module).unwrap();
        }
        let before = run(&module, &options);
        assert!(before.is_clean(), "seed {seed}: {:?}\n{text}", before.fault);
        apply(passes, &mut module).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        verify(&module.body).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        let after = run(&module, &options);
        compare(&before, &after).unwrap_or_else(|difference| fail(difference.to_string()));
        if after.peak() > before.peak() {
            fail(format!("the peak rose from {} to {}", before.peak(), after.peak()));
        }
        after.peak() < before.peak()
    };
    (0..count).filter(lowers_peak).count() as u64 * 100 / count
}

#[test]
fn eliminating_copies_keeps_results() {
    let share = check("eliminate-copies");
    assert!(share >= 50, "only {share}% have a lower peak");
}

#[test]
fn sharing_buffers_keeps_results() {
    let share = check("share-buffers");
    assert!(share >= 40, "only {share}% have a lower peak");
}

#[test]
fn the_pipeline_keeps_results() {
    let share = check("optimize-memory{stream=false}");
    assert!(share >= 75, "only {share}% have a lower peak");
}
