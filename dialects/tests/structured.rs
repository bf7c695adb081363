//! What the structured interface says about `linalg` ops, held against running their loops.

use std::collections::HashMap;

use pretty_assertions::assert_eq;
use tenure_core::prelude::*;
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;
use tenure_dialects::linalg;

fn parse(arguments: &str, body: &str) -> Module {
    let source = Source::new("test.mlir", format!("func.func @f({arguments}) {{\n{body}\nreturn\n}}"));
    parse_module(&source, &tenure_dialects::registry(), &ParseOptions::default()).expect("the text parses")
}

fn first_op(module: &Module) -> OpRef<'_> {
    let function = module.body.nested_bodies().next().expect("there is a function");
    function.root().region(0).ops().next().expect("it has an op")
}

/// A generic op that sets each element that it visits of the last of `operands`, which are (type, indices).
fn generic(loops: usize, operands: &[(String, String)]) -> Module {
    let join = |count, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let (dims, count) = (join(loops, &|at| format!("d{at}")), operands.len());
    let body = format!(
        "linalg.generic {{indexing_maps = [{}], iterator_types = [{}]}} ins({} : {}) outs(%m{} : {}) {{
         ^bb0({}): linalg.yield %e0 : f32 }}",
        join(count, &|at| format!("affine_map<({dims}) -> ({})>", operands[at].1)),
        join(loops, &|_| "\"parallel\"".into()),
        join(count - 1, &|at| format!("%m{at}")),
        join(count - 1, &|at| operands[at].0.clone()),
        count - 1,
        operands[count - 1].0,
        join(count, &|at| format!("%e{at}: f32")),
    );
    parse(&join(count, &|at| format!("%m{at}: {}", operands[at].0)), &body)
}

/// A memref type of this shape, in which some sizes are hidden.
fn memref(random: &mut fastrand::Rng, shape: &[i64]) -> String {
    let shown: Vec<_> = shape.iter().map(|&size| if random.u8(..4) == 0 { DYNAMIC } else { size }).collect();
    Type::memref(&shown, Type::F32).to_string()
}

#[test]
fn claims_of_coverage_hold_when_the_loops_run() {
    let mut random = fastrand::Rng::with_seed(7);
    let (mut whole, mut once, mut part) = (0, 0, 0);
    for _ in 0..1500 {
        let extents = [0; 3].map(|_| random.i64(0..4));
        let (indices, shape): (Vec<_>, Vec<_>) = (0..random.usize(..4))
            .map(|_| match (random.usize(..3), random.u8(..8)) {
                (_, 0) => ("0".to_owned(), random.i64(1..3)),
                (at, 1) => (format!("d{at} * 2"), 2 * extents[at] + 1),
                (at, _) => (format!("d{at}"), extents[at]),
            })
            .unzip();
        let input = (memref(&mut random, &extents), "d0, d1, d2".to_owned());
        let module = generic(3, &[input, (memref(&mut random, &shape), indices.join(", "))]);
        if verify(&module.body).is_err() {
            continue;
        }
        let nest = first_op(&module).structured().expect("a generic op is structured");

        let mut visits = HashMap::<_, usize>::new();
        for point in 0..extents.iter().product() {
            let point = [point / (extents[1] * extents[2]), point / extents[2] % extents[1], point % extents[2]];
            *visits.entry(nest.maps[1].evaluate(&point, &[])).or_default() += 1;
        }
        let all_visited = visits.len() as i64 == shape.iter().product();
        let write = *nest.op.effects().expect("its effects are known").last().expect("it writes");
        if nest.covers(1) {
            assert!(all_visited, "{module}");
            assert_eq!(write, Effect::write(1, Extent::Whole));
            whole += 1;
        } else {
            assert_eq!(write, Effect::write(1, Extent::Part).maybe());
            part += 1;
        }
        if nest.covers_once(1) {
            assert!(all_visited && visits.values().all(|&count| count == 1), "{module}");
            once += 1;
        }
    }
    assert!(once > 50 && whole > once + 50 && part > 50, "{once} once, {whole} whole, {part} in part");
}

#[test]
fn a_loop_that_is_shorter_than_the_output_does_not_cover_it() {
    let operands = ["memref<?x4xf32>", "memref<?x8xf32>"].map(|ty| (ty.to_owned(), "d0, d1".to_owned()));
    let module = generic(2, &operands);
    let nest = first_op(&module).structured().expect("a generic op is structured");
    assert_eq!(nest.loop_extents()[..], [None, Some(4)]);
    assert!(nest.covers(0) && !nest.covers(1));
}

#[test]
fn a_pooling_only_inspects_its_window() {
    let module = parse(
        "%a: memref<1x1x7xf32>, %w: memref<2xf32>, %o: memref<1x1x3xf32>",
        "linalg.pooling_ncw_max {strides = dense<2> : vector<1xi64>}
           ins(%a, %w : memref<1x1x7xf32>, memref<2xf32>) outs(%o : memref<1x1x3xf32>)",
    );
    let op = first_op(&module);
    assert_eq!([0, 1, 2].map(|operand| op.inspects(operand)), [false, true, false]);
    let expected =
        [Effect::read(0, Extent::Part).maybe(), Effect::read(2, Extent::Whole), Effect::write(2, Extent::Whole)];
    assert_eq!(op.effects().expect("its effects are known")[..], expected);
    let nest = op.structured().expect("a pooling is structured");
    assert_eq!(nest.maps[0].evaluate(&[0, 0, 2, 1], &[]).as_deref(), Some(&[0, 0, 5][..]));
    assert_eq!(nest.iterators[2..], [IteratorKind::Parallel, IteratorKind::Reduction]);
}

#[test]
fn a_built_op_gets_its_payload() {
    let mut module = parse("%a: memref<4xi8>, %b: memref<4xf32>", "");
    let end = first_op(&module);
    let (place, arguments) = (Place::Before(end.id()), end.block().expect("it is in a block").arguments().ids());
    let mut rewriter = Rewriter::new(module.body.nested_bodies_mut().next().expect("there is a function"));
    let copy = linalg::with_payload(rewriter.at(place), linalg::Copy::build(&arguments[..1], &arguments[1..]));
    rewriter.insert(copy.expect("an integer converts to a float"));
    assert!(verify(&module.body).is_ok());
    let names: Vec<_> = first_op(&module).walk().map(OpRef::name).collect();
    assert_eq!(names, ["linalg.copy", "arith.sitofp", "linalg.yield"]);
}
