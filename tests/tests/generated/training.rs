//! Deep training steps are streamed in one loop, and extra work stays within its limit by the interpreter's count.

use std::fmt::Write;

use tenure_core::exec::{Options, run};
use tenure_tests::generate::{Checker, Program, Subject};

const WIDTH: u64 = 16;

/// The forward and the backward pass of a perceptron. All layers have the same weights.
fn training_step(checker: &Checker, layers: usize, batch: u64) -> Subject {
    let mut text = format!(
        "!rows = memref<{batch}x{WIDTH}xf32>
        !weights = memref<{WIDTH}x{WIDTH}xf32>
        #by_batch = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
        func.func @main(%a0: !rows, %w: !weights) -> ({}) {{
        %zero = arith.constant 0.0 : f32\n",
        vec!["!weights"; layers].join(", ")
    );
    let mut product = |name: String, ty: &str, maps: &str, inputs: String, then: String| {
        let start = format!("%{name} = memref.alloc() : {ty}\nlinalg.fill ins(%zero : f32) outs(%{name} : {ty})");
        writeln!(text, "{start}\nlinalg.matmul {maps} ins({inputs}) outs(%{name} : {ty})\n{then}").unwrap();
    };
    for layer in 1..=layers {
        let activate = format!("linalg.tanh ins(%a{layer} : !rows) outs(%a{layer} : !rows)");
        product(format!("a{layer}"), "!rows", "", format!("%a{}, %w : !rows, !weights", layer - 1), activate);
    }
    let mut gradient = format!("%a{layers}");
    for layer in (0..layers).rev() {
        let inputs = format!("%a{layer}, {gradient} : !rows, !rows");
        let free = |buffer: &str| format!("memref.dealloc {buffer} : !rows\n");
        let then = if layer == 0 { free(&gradient) } else { String::new() };
        product(format!("dw{layer}"), "!weights", "indexing_maps = #by_batch", inputs, then);
        if layer > 0 {
            let scale = format!("linalg.mul ins(%g{layer}, %a{layer} : !rows, !rows) outs(%g{layer} : !rows)\n");
            let then = scale + &free(&gradient) + &free(&format!("%a{layer}"));
            product(format!("g{layer}"), "!rows", "", format!("{gradient}, %w : !rows, !weights"), then);
            gradient = format!("%g{layer}");
        }
    }
    let results: Vec<_> = (0..layers).map(|layer| format!("%dw{layer}")).collect();
    writeln!(text, "return {} : {}\n}}", results.join(", "), vec!["!weights"; layers].join(", ")).unwrap();
    checker.load(&Program { text, inputs: vec![Options::default()], may_leak: false }).unwrap()
}

#[test]
fn a_hundred_layers_share_one_loop() {
    let checker = Checker::default();
    let (layers, batch) = (100, 256);
    let after = checker.run(&training_step(&checker, layers, batch), "stream-buffers").unwrap();
    assert_eq!(after.program.text.matches("scf.for").count(), 1);
    // The gradients, and for each layer a little more than the 8 rows that a slice of an innermost loop has.
    assert!(after.peak() <= layers as u64 * 4 * WIDTH * (WIDTH + 10), "the peak is {}", after.peak());
}

#[test]
fn extra_work_keeps_its_limit() {
    let checker = Checker::default();
    let before = training_step(&checker, 16, 128);
    let measure = |percent: u64| {
        let after = checker.run(&before, &format!("optimize-memory{{stream=false extra-work={percent}%}}")).unwrap();
        (after.peak(), run(&after.module, &Options::default()).steps)
    };
    let (mut peak, plain_steps) = measure(0);
    for percent in [5, 15, 40] {
        let (lower, steps) = measure(percent);
        assert!(lower < peak, "{percent}% more work leaves {lower} of {peak} bytes");
        assert!((plain_steps + 1..=plain_steps * (100 + percent) / 100).contains(&steps), "{steps} for {plain_steps}");
        peak = lower;
    }
}
