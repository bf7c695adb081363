//! Generated programs run rightly with their values in the storage that variable reuse assigns, and after
//! `--coalesce-vectors`.
//!
//! `TENURE_REUSE=20000 cargo test --test variable_reuse` tries that many programs in each test.

mod program;
mod registers;

use std::fmt::Write;

use fastrand::Rng;
use tenure_core::analysis::{ReuseOptions, VariableReuse};
use tenure_core::exec::{Options, compare, run, run_observed};
use tenure_core::ir::{Body, Module, OpRef, ValueRef};
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

use self::registers::{Assignment, Registers};

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TENURE_REUSE").map_or(200, |count| count.parse().expect("a number"))
}

fn parse(text: &str) -> Module {
    let source = Source::new("reuse.mlir", text.to_owned());
    let parsed = parse_module(&source, &tenure_dialects::registry(), &ParseOptions::default());
    let module = parsed.unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    verify(&module.body).unwrap_or_else(|errors| panic!("{errors:?}\n{text}"));
    module
}

fn function(module: &Module) -> &Body {
    module.body.nested_bodies().next().expect("the module has a function")
}

fn inputs(seed: u64) -> Options {
    Options { seed, integer_bound: 1 << 16, ..Options::default() }
}

/// What goes wrong when `module` runs in the storage of `assignment`.
fn problem(module: &Module, reuse: &VariableReuse, assignment: &Assignment, seed: u64) -> Option<String> {
    let mut registers = Registers::new(reuse, assignment);
    let outcome = run_observed(module, &inputs(seed), &mut registers);
    assert!(outcome.is_clean(), "seed {seed}: {:?}", outcome.fault);
    registers.problem
}

#[test]
fn programs_run_in_the_assigned_storage() {
    let (mut values, mut variables, mut no_ops, mut before, mut after) = (0, 0, 0, 0, 0);
    for seed in seeds() {
        let text = program::generate(seed);
        let module = parse(&text);
        let strict = ReuseOptions { max_distance: seed as u32 % 8, low_pressure: 0 };
        let reuse = VariableReuse::new(function(&module), if seed % 3 == 0 { strict } else { ReuseOptions::default() });
        let assignment = Assignment::new(&reuse);
        assert_eq!(problem(&module, &reuse, &assignment, seed), None, "seed {seed}\n{text}");

        let lanes = |value| function(&module).value(value).ty().movable_lanes().unwrap();
        for (&value, storage) in &assignment.storage {
            let base = reuse.variables()[storage.variable].base;
            assert!(storage.offset + lanes(value) <= lanes(base), "seed {seed}: {value:?} overhangs its base");
        }
        for argument in function(&module).root().region(0).arguments() {
            assert_eq!(reuse.variables()[assignment.storage[&argument.id()].variable].base, argument.id());
        }
        let bytes = reuse.live_bytes();
        assert!(bytes.after <= bytes.before.min(bytes.whole_variables), "seed {seed}: {bytes:?}");
        (values, variables) = (values + assignment.storage.len(), variables + reuse.variables().len());
        (no_ops, before, after) = (no_ops + assignment.no_ops.len(), before + bytes.before, after + bytes.after);
    }
    println!("{values} values, {variables} variables, {no_ops} no-ops, peaks of {before} and {after} bytes");
    assert!(variables * 3 < values * 2 && no_ops * 5 > values && after < before);
}

/// The share in percent of the programs in which the run notices what `spoil` does. That is offered the ops that run,
/// in a random order, until it finds one to spoil something at.
fn noticed(spoil: impl Fn(&mut Assignment, &VariableReuse, OpRef<'_>) -> Option<()>) -> usize {
    let outcomes = seeds().step_by(2).filter_map(|seed| {
        let module = parse(&program::generate(seed));
        let reuse = VariableReuse::new(function(&module), ReuseOptions::default());
        let mut assignment = Assignment::new(&reuse);
        let mut registers = Registers::new(&reuse, &assignment);
        run_observed(&module, &inputs(seed), &mut registers);
        let mut ops: Vec<_> = reuse.liveness().ops().iter().filter(|op| registers.ran.contains(op)).collect();
        Rng::with_seed(seed).shuffle(&mut ops);
        ops.into_iter().find_map(|&op| spoil(&mut assignment, &reuse, function(&module).op(op)))?;
        Some(problem(&module, &reuse, &assignment, seed).is_some())
    });
    let outcomes: Vec<_> = outcomes.collect();
    let share = outcomes.iter().filter(|&&noticed| noticed).count() * 100 / outcomes.len();
    println!("{share}% of {} noticed", outcomes.len());
    share
}

/// The result of `op`, if it computes one.
fn computed<'a>(op: OpRef<'a>, reuse: &VariableReuse) -> Option<ValueRef<'a>> {
    op.results().first().filter(|_| op.name().starts_with("arith.") && !reuse.is_no_op(op.id()))
}

// Some faults do no harm: they spoil what only a branch that isn't taken reads, or swap a number for the same one.

#[test]
fn the_run_notices_a_result_that_overwrites_a_live_operand() {
    let share = noticed(|assignment, reuse, op| {
        let (result, live) = (computed(op, reuse)?, reuse.liveness());
        let lives_on =
            |it: &ValueRef<'_>| it.ty() == result.ty() && live.is_live_at(it.id(), live.definition(result.id()));
        assignment.storage.insert(result.id(), reuse.storage(op.operands().find(lives_on)?.id())?).map(drop)
    });
    assert!(share >= 60);
}

#[test]
fn the_run_notices_a_false_no_op() {
    let share =
        noticed(|assignment, _, op| (op.lane_moves().is_some() && assignment.no_ops.insert(op.id())).then_some(()));
    assert!(share >= 60);
}

#[test]
fn the_run_notices_a_missing_copy() {
    let share = noticed(|assignment, reuse, op| {
        let copy = reuse.copies().find(|it| it.sender == op.id() && !op.body().value(it.receiver).is_unused())?;
        assignment.copies.remove(&(copy.sender, copy.receiver)).then_some(())
    });
    assert!(share >= 40);
}

#[test]
fn the_run_notices_a_late_lifetime() {
    let share = noticed(|assignment, reuse, op| {
        let (next, variables) = (computed(op, reuse).and(op.next())?.id(), assignment.starts.remove(&op.id())?);
        assignment.starts.entry(next).or_default().extend(variables);
        Some(())
    });
    assert_eq!(share, 100);
}

/// So many values are live over so many blocks that liveness stops searching for their exact ranges.
#[test]
fn coarse_ranges_cover_the_loops_around_their_uses() {
    const COUNT: usize = 800;
    let mut text = "func.func @main(%s0: i32) -> i32 {\n%yes = arith.constant true\n".to_owned();
    (0..COUNT).for_each(|i| writeln!(text, "%k{i} = arith.constant {} : i32", i + 1).unwrap());
    text += "cf.br ^loop(%yes, %s0 : i1, i32)\n^loop(%again: i1, %t0: i32):\n";
    for i in 0..COUNT {
        writeln!(text, "%t{0} = arith.addi %k{i}, %t{i} : i32\ncf.br ^b{0}\n^b{0}:", i + 1).unwrap();
    }
    writeln!(text, "%no = arith.constant false\ncf.cond_br %again, ^loop(%no, %t{COUNT} : i1, i32), ^out").unwrap();
    writeln!(text, "^out:\n%r = arith.addi %t{COUNT}, %s0 : i32\nreturn %r : i32\n}}").unwrap();
    let module = parse(&text);
    let reuse = VariableReuse::new(function(&module), ReuseOptions::default());
    assert_eq!(problem(&module, &reuse, &Assignment::new(&reuse), 0), None);
    let last = function(&module).root().region(0).entry().unwrap().last().unwrap().previous().unwrap().result(0);
    let back_edge = function(&module).root().region(0).blocks().nth(COUNT + 1).unwrap().last().unwrap();
    assert!(reuse.liveness().is_live_at(last.id(), reuse.liveness().slots(back_edge.id()).unwrap().write));
}

#[test]
fn coalescing_keeps_results() {
    let dialects = tenure_dialects::registry();
    let pipeline = Pipeline::parse("builtin.module(coalesce-vectors)", &tenure_passes::registry()).unwrap();
    let count_ops = |module: &Module| function(module).root().walk().count();
    let (mut ops_before, mut ops_after) = (0, 0);
    for seed in seeds() {
        let text = program::generate(seed);
        let mut module = parse(&text);
        let (before, count) = (run(&module, &inputs(seed)), count_ops(&module));
        let outcome = PassManager::new(&dialects).run(&pipeline, &mut module.body);
        outcome.into_result().unwrap_or_else(|errors| panic!("seed {seed}: {errors:?}\n{text}"));
        compare(&before, &run(&module, &inputs(seed))).unwrap_or_else(|it| panic!("seed {seed}: {it}\n{text}"));
        assert!(count_ops(&module) <= count, "seed {seed}: more ops than before\n{text}");
        (ops_before, ops_after) = (ops_before + count, ops_after + count_ops(&module));
    }
    println!("{ops_before} ops became {ops_after}");
    assert!(ops_after * 100 < ops_before * 85);
}
