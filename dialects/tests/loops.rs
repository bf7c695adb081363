//! What the ops of `scf` and `affine` tell passes: their edges, ranges and effects.

use pretty_assertions::assert_eq;
use tenure_core::prelude::*;
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

/// Asks `question` of the op marked `{probe}` in a function with this body.
fn probe<R>(body: &str, question: impl FnOnce(OpRef<'_>) -> R) -> R {
    let text = format!(
        "func.func @f(%n: index, %m: index, %go: i1, %x: f32, %buffer: memref<4x8xf32>) {{
           %c0 = arith.constant 0 : index
           %c1 = arith.constant 1 : index
           %c4 = arith.constant 4 : index
           {body}
           return
         }}"
    );
    let source = Source::new("test.mlir", text.into_bytes());
    let module = parse_module(&source, &tenure_dialects::registry(), &ParseOptions::default()).unwrap();
    verify(&module.body).unwrap();
    let function = module.body.nested_bodies().next().unwrap().root();
    question(function.walk().find(|op| op.attribute("probe").is_some()).unwrap())
}

/// The edges as `from>to`, where `P` is the op and a number is a region.
fn edges(body: &str) -> String {
    let name = |point| if let FlowPoint::Region(index) = point { index.to_string() } else { "P".to_owned() };
    let edges = probe(body, |op| op.region_edges().unwrap());
    edges.iter().map(|edge| format!("{}>{}", name(edge.from), name(edge.to))).collect::<Vec<_>>().join(" ")
}

const ANY_TRIPS: &str = "P>P P>0 0>0 0>P";
const SEVERAL: &str = "P>0 0>0 0>P";
const ONCE: &str = "P>0 0>P";
const NEVER: &str = "P>P";

#[test]
fn bounds_rule_out_edges() {
    for (header, expected) in [
        ("scf.for %i = %c0 to %n step %c1", ANY_TRIPS),
        ("scf.for %i = %c0 to %c4 step %c1", SEVERAL),
        ("scf.for %i = %c0 to %c1 step %n", SEVERAL),
        ("scf.for %i = %c0 to %c4 step %c0", SEVERAL),
        ("scf.for %i = %c0 to %c4 step %c4", ONCE),
        ("scf.for %i = %c4 to %c0 step %c1", NEVER),
        ("scf.for %i = %n to %n step %c1", NEVER),
        ("scf.for unsigned %i = %c0 to %c4 step %c1", SEVERAL),
        ("scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %c4) step (%c1, %c1)", SEVERAL),
        ("scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c0) step (%c1, %c1)", NEVER),
        ("scf.forall (%i, %j) in (1, %n)", ANY_TRIPS),
        ("scf.forall () in ()", ONCE),
        ("affine.for %i = 0 to %c4", SEVERAL),
        ("affine.for %i = 0 to min affine_map<(n) -> (n, 4)>(%n)", ANY_TRIPS),
        ("affine.for %i = max affine_map<() -> (0, 3)>() to min affine_map<(n) -> (n * 2, 4)>(%c4)", ONCE),
        ("affine.parallel (%i, %j) = (0, 0) to (1, min(8, 0))", NEVER),
        ("affine.parallel (%i) = (%n) to (%m)", ANY_TRIPS),
    ] {
        assert_eq!(edges(&format!("{header} {{}} {{probe}}")), expected, "{header}");
    }
}

#[test]
fn counters_that_wrap_or_are_unsigned_keep_every_edge() {
    for (flag, ty, lower, upper, step) in [("unsigned", "i8", 0, -1, 1), ("", "i8", 100, 127, 100), ("", "i1", 1, 0, 1)]
    {
        let body = format!(
            "%lower = arith.constant {lower} : {ty}
             %upper = arith.constant {upper} : {ty}
             %step = arith.constant {step} : {ty}
             scf.for {flag} %i = %lower to %upper step %step : {ty} {{}} {{probe}}"
        );
        assert_eq!(edges(&body), ANY_TRIPS, "{body}");
    }
}

#[test]
fn an_absent_else_skips_the_op() {
    assert_eq!(edges("scf.if %go {} {probe}"), "P>0 0>P P>P");
    assert_eq!(edges("scf.if %go {} else {} {probe}"), "P>0 0>P P>1 1>P");
    assert_eq!(edges("affine.if affine_set<(n) : (n >= 0)>(%n) {} {probe}"), "P>0 0>P P>P");
    assert_eq!(edges("scf.index_switch %n {probe} case 0 { scf.yield } default {}"), "P>0 0>P P>1 1>P");
}

#[test]
fn a_while_loop_leaves_only_from_its_condition() {
    let body = "scf.while : () -> () { scf.condition(%go) } do { scf.yield } attributes {probe}";
    assert_eq!(edges(body), "P>0 0>P 0>1 1>0");
    assert!(probe(body, |op| op.may_trap() && op.interface::<Loop>().is_some_and(|it| !it.parallel)));
}

#[test]
fn carried_values_follow_the_bounds_and_the_counter() {
    let body = "%r = affine.for %i = %n to %m iter_args(%a = %x) -> f32 { affine.yield %a : f32 } {probe}";
    let edges = probe(body, |op| op.region_edges().unwrap());
    let passed: Vec<_> = edges.iter().map(|edge| (edge.first_operand, edge.first_input, edge.count)).collect();
    assert_eq!(passed, [(2, 0, 1), (2, 1, 1), (0, 1, 1), (0, 0, 1)]);
}

#[test]
fn an_access_has_a_window_only_if_it_is_exact() {
    let access = |text: &str| {
        probe(text, |op| {
            let effect = op.effects().unwrap()[0];
            let Target::Operand(index) = effect.target else { panic!("the effect is on an operand") };
            let spans =
                |window: Window| window.iter().map(|span| (span.offset.as_static(), span.size.as_static())).collect();
            (effect, op.accessed_window(index).map_or_else(Vec::new, spans))
        })
    };
    assert_eq!(
        access("affine.store %x, %buffer[%n, %c4 + 1] {probe} : memref<4x8xf32>"),
        (Effect::write(1, Extent::Known), vec![(None, Some(1)), (Some(5), Some(1))])
    );
    assert_eq!(
        access("%v = affine.vector_load %buffer[1, 4] {probe} : memref<4x8xf32>, vector<4xf32>"),
        (Effect::read(0, Extent::Known), vec![(Some(1), Some(1)), (Some(4), Some(4))])
    );
    for inexact in [
        "%v = affine.load %buffer[%n + 1, 0] {probe} : memref<4x8xf32>",
        "%v = affine.vector_load %buffer[1, 5] {probe} : memref<4x8xf32>, vector<4xf32>",
    ] {
        assert_eq!(access(inexact), (Effect::read(0, Extent::Part), vec![]));
    }
}

#[test]
fn only_a_map_that_divides_by_a_value_may_trap() {
    assert!(!probe("%r = affine.apply affine_map<(i) -> (i mod 4)>(%n) {probe}", |op| op.may_trap()));
    assert!(probe("%r = affine.apply affine_map<(i)[s] -> (i mod s)>(%n)[%m] {probe}", |op| op.may_trap()));
}

#[test]
fn a_long_chain_of_indices_needs_no_stack() {
    const LENGTH: usize = 30_000;
    let chain = (0..LENGTH).map(|k| format!("%v{} = affine.apply affine_map<(i) -> (i + 1)>(%v{k})\n", k + 1));
    let body = format!(
        "affine.for %v0 = 0 to 4 {{ {} affine.store %x, %buffer[%v{LENGTH}, 0] {{probe}} : memref<4x8xf32> }}",
        chain.collect::<String>()
    );
    let role = probe(&body, |op| tenure_dialects::affine::Roles::default().of(op.operand(2)));
    assert_eq!(role, tenure_dialects::affine::Role::Dimension);
}
