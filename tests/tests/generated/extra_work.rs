//! Tensors that wait for statistics and the halos of strips are computed again, within the limit on work.

use std::fmt::Write;

use tenure_core::exec::{Options, run};
use tenure_tests::generate::{Checker, Profile, Program, Subject};

use crate::share;

#[test]
fn extra_work_keeps_results() {
    let checker = Checker::default();
    let share = share(&checker.survey(&Profile::EXTRA_WORK, 200, |_, before| {
        let plain = checker.run(&before, "optimize-memory")?;
        Ok(checker.run(&before, "optimize-memory{extra-work=300%}")?.peak() < plain.peak())
    }));
    assert!(share >= 5, "extra work helped only {share}%");
}

/// Three convolutions of `%a0`, of which the last goes to `%a3`. With `is_normalised`, the second is first divided by
/// its sum.
fn convolutions(checker: &Checker, is_normalised: bool) -> Subject {
    let ty = |layer: usize| format!("memref<{}x{}xf32>", 40 - 4 * layer, 72 - 4 * layer);
    let mut text = format!(
        "func.func @main(%a0: {} {{llvm.noalias}}, %w: memref<5x5xf32> {{llvm.noalias}}, %a3: {} {{llvm.noalias}}) {{
        %zero = arith.constant 0.0 : f32\n",
        ty(0),
        ty(3)
    );
    for layer in 1..=3 {
        let (input, output) = (format!("%a{}", layer - 1), format!("%a{layer} : {}", ty(layer)));
        if layer < 3 {
            writeln!(text, "%a{layer} = memref.alloc() : {}", ty(layer)).unwrap();
            writeln!(text, "linalg.fill ins(%zero : f32) outs({output})").unwrap();
        }
        writeln!(text, "linalg.conv_2d ins({input}, %w : {}, memref<5x5xf32>) outs({output})", ty(layer - 1)).unwrap();
        if layer == 2 && is_normalised {
            let (sums, maps) = ("%sums : memref<64xf32>", "affine_map<(m, n) -> ()>, affine_map<(m, n) -> (m, n)>");
            writeln!(
                text,
                r#"%sums = memref.alloc() : memref<64xf32>
                linalg.fill ins(%zero : f32) outs({sums})
                linalg.reduce {{ arith.addf }} ins({output}) outs({sums}) dimensions = [0]
                %total = memref.alloc() : memref<f32>
                linalg.fill ins(%zero : f32) outs(%total : memref<f32>)
                linalg.reduce {{ arith.addf }} ins({sums}) outs(%total : memref<f32>) dimensions = [0]
                linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
                    ins(%total : memref<f32>) outs({output}) {{
                ^bb0(%sum: f32, %old: f32):
                    %new = arith.divf %old, %sum : f32
                    linalg.yield %new : f32
                }}
                memref.dealloc %total : memref<f32>
                memref.dealloc {sums}"#
            )
            .unwrap();
        }
    }
    writeln!(text, "memref.dealloc %a1 : {}\nmemref.dealloc %a2 : {}\nreturn\n}}", ty(1), ty(2)).unwrap();
    checker.load(&Program { text, inputs: vec![Options::default()], may_leak: false }).unwrap()
}

/// The peak and the interpreter's count of scalar ops after `--optimize-memory` with `options`.
fn measure(checker: &Checker, before: &Subject, options: &str) -> (u64, u64) {
    let after = checker.run(before, &format!("optimize-memory{{{options}}}")).unwrap();
    (after.peak(), run(&after.module, &Options::default()).work)
}

#[test]
fn each_way_keeps_the_limit() {
    let checker = Checker::default();
    for (is_normalised, percentages) in [(false, [10, 30].as_slice()), (true, &[100])] {
        let before = convolutions(&checker, is_normalised);
        let (mut peak, plain) = measure(&checker, &before, "extra-work=0%");
        for percent in percentages {
            let (lower, work) = measure(&checker, &before, &format!("extra-work={percent}%"));
            assert!(lower < peak, "{percent}% more work leaves {lower} of {peak} bytes");
            let allowed = plain + 1..=plain * (100 + percent) / 100;
            assert!(allowed.contains(&work), "{work} for {plain}");
            peak = lower;
        }
    }
}

#[test]
fn a_budget_takes_the_least_work_that_fits() {
    let checker = Checker::default();
    let before = convolutions(&checker, false);
    let [(peak, _), (lowest, most)] = [10, 50].map(|it| measure(&checker, &before, &format!("extra-work={it}%")));
    let [loose, tight] = [peak, lowest].map(|budget| measure(&checker, &before, &format!("budget={budget}")));
    assert!(loose.0 <= peak && tight.0 <= lowest, "{loose:?} and {tight:?} for {peak} and {lowest} bytes");
    assert!(loose.1 < tight.1 && tight.1 <= most, "{loose:?} and {tight:?}, where the lowest peak takes {most} ops");
}
