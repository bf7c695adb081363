//! Streaming and scheduling keep the results of generated chains, and never raise their peak.
//!
//! `TENURE_CHAINS=200000 cargo test --test chains` tries that many programs for each pipeline.

use tenure_core::exec::{Home, Options, SharedArgument, compare, run};
use tenure_core::ir::Module;
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;
use tenure_tests::chains::program;

/// Holds `passes` to every program, and gives the share in percent whose peak they lower by more than freeing early.
fn check(passes: &str) -> u64 {
    let count: u64 = std::env::var("TENURE_CHAINS").map_or(500, |count| count.parse().expect("a number"));
    let dialects = tenure_dialects::registry();
    let apply = |passes: &str, module: &mut Module| {
        let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &tenure_passes::registry()).unwrap();
        PassManager::new(&dialects).run(&pipeline, &mut module.body).into_result()
    };
    let lowers_peak = |&seed: &u64| {
        let text = program(seed);
        let fail = |problem: String| -> ! { panic!("seed {seed}, {passes}: {problem}\n{text}") };
        let source = Source::new("chain.mlir", text.clone());
        let mut module = parse_module(&source, &dialects, &ParseOptions::default()).unwrap();
        verify(&module.body).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        let alias = SharedArgument { argument: 1, home: Home::Argument(0), offset: 0 };
        let shared = (seed % 3 == 0).then_some(alias).into_iter().collect();
        let options = Options { seed, shared, integer_bound: 1 << 30, ..Options::default() };

        apply("sink-allocations,optimize-allocation-liveness", &mut module).unwrap();
        let before = run(&module, &options);
        assert!(before.is_clean(), "seed {seed}: {:?}", before.fault);
        if seed % 2 == 0 {
            // The passes must also cope with frees that are all at the end.
            module = parse_module(&source, &dialects, &ParseOptions::default()).unwrap();
        }
        let peak = run(&module, &options).peak();
        apply(passes, &mut module).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        let after = run(&module, &options);
        compare(&before, &after).unwrap_or_else(|difference| fail(difference.to_string()));
        if after.peak() > peak {
            fail(format!("the peak rose from {peak} to {}", after.peak()));
        }
        after.peak() < before.peak()
    };
    (0..count).filter(lowers_peak).count() as u64 * 100 / count
}

#[test]
fn streaming_keeps_results() {
    let share = check("stream-buffers");
    assert!(share >= 70, "only {share}% were streamed");
}

#[test]
fn scheduling_keeps_results() {
    let share = check("schedule-for-memory");
    assert!(share >= 5, "only {share}% were rescheduled");
}

#[test]
fn the_pipeline_keeps_results() {
    let share = check("optimize-memory");
    assert!(share >= 70, "only {share}% were improved");
}
