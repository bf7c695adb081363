//! Generated programs run rightly with their values in the storage that variable reuse assigns, and after
//! `--coalesce-vectors`.

mod registers;

use std::fmt::Write;

use fastrand::Rng;
use tenure_core::analysis::{ReuseOptions, VariableReuse};
use tenure_core::exec::{Options, run_observed};
use tenure_core::ir::{Body, OpRef, ValueRef};
use tenure_tests::generate::{Checker, Profile, Program, Subject};

use self::registers::{Assignment, Registers};

const PROGRAMS: u64 = 200;

fn function(subject: &Subject) -> &Body {
    subject.module.body.nested_bodies().next().expect("the module has a function")
}

/// Runs `subject` in the storage of `assignment`.
fn run_in_storage<'a>(subject: &Subject, reuse: &'a VariableReuse, assignment: &'a Assignment) -> Registers<'a> {
    let mut registers = Registers::new(reuse, assignment);
    let outcome = run_observed(&subject.module, &subject.program.inputs[0], &mut registers);
    assert!(outcome.is_clean(), "{:?}\n{}", outcome.fault, subject.program);
    registers
}

#[test]
fn programs_run_in_the_assigned_storage() {
    let counts = Checker::default().survey(&Profile::VECTORS, PROGRAMS, |seed, subject| {
        let (function, strict) = (function(&subject), ReuseOptions { max_distance: seed as u32 % 8, low_pressure: 0 });
        let reuse = VariableReuse::new(function, if seed % 3 == 0 { strict } else { ReuseOptions::default() });
        let assignment = Assignment::new(&reuse);
        assert_eq!(run_in_storage(&subject, &reuse, &assignment).problem, None, "seed {seed}\n{}", subject.program);

        let lanes = |value| function.value(value).ty().movable_lanes().unwrap_or(1);
        for (&value, storage) in &assignment.storage {
            let base = reuse.variables()[storage.variable].base;
            assert!(storage.offset + lanes(value) <= lanes(base), "seed {seed}: {value:?} overhangs its base");
        }
        for argument in function.root().region(0).arguments() {
            assert_eq!(reuse.variables()[assignment.storage[&argument.id()].variable].base, argument.id());
        }
        let bytes = reuse.live_bytes();
        assert!(bytes.after <= bytes.before.min(bytes.whole_variables), "seed {seed}: {bytes:?}");
        let saved = (bytes.before - bytes.after) as usize;
        Ok([assignment.storage.len(), reuse.variables().len(), assignment.no_ops.len(), saved])
    });
    let [values, variables, no_ops, saved] = sums(&counts);
    println!("{values} values, {variables} variables, {no_ops} no-ops, {saved} bytes saved");
    assert!(variables * 3 < values * 2 && no_ops * 5 > values && saved > 0);
}

fn sums<const N: usize>(rows: &[[usize; N]]) -> [usize; N] {
    std::array::from_fn(|column| rows.iter().map(|row| row[column]).sum())
}

/// The share in percent of the programs in which the run notices what `spoil` does. That is offered the ops that run,
/// in a random order, until it finds one to spoil something at.
fn noticed(spoil: impl Fn(&mut Assignment, &VariableReuse, OpRef<'_>) -> Option<()> + Sync) -> usize {
    let outcomes = Checker::default().survey(&Profile::VECTORS, PROGRAMS, |seed, subject| {
        let reuse = VariableReuse::new(function(&subject), ReuseOptions::default());
        let mut assignment = Assignment::new(&reuse);
        let ran = run_in_storage(&subject, &reuse, &assignment).ran;
        let mut ops: Vec<_> = reuse.liveness().ops().iter().filter(|op| ran.contains(op)).collect();
        Rng::with_seed(seed).shuffle(&mut ops);
        let spoilt = ops.into_iter().find_map(|&op| spoil(&mut assignment, &reuse, function(&subject).op(op)));
        Ok(spoilt.map(|()| run_in_storage(&subject, &reuse, &assignment).problem.is_some()))
    });
    let outcomes: Vec<_> = outcomes.into_iter().flatten().collect();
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
    let inputs = vec![Options { integer_bound: 1 << 16, ..Options::default() }];
    let subject = Checker::default().load(&Program { text, inputs, may_leak: false }).unwrap();
    let reuse = VariableReuse::new(function(&subject), ReuseOptions::default());
    assert_eq!(run_in_storage(&subject, &reuse, &Assignment::new(&reuse)).problem, None);
    let last = function(&subject).root().region(0).entry().unwrap().last().unwrap().previous().unwrap().result(0);
    let back_edge = function(&subject).root().region(0).blocks().nth(COUNT + 1).unwrap().last().unwrap();
    assert!(reuse.liveness().is_live_at(last.id(), reuse.liveness().slots(back_edge.id()).unwrap().write));
}

#[test]
fn coalescing_keeps_results() {
    let checker = Checker::default();
    let counts = checker.survey(&Profile::VECTORS, PROGRAMS, |seed, before| {
        let after = checker.run(&before, "coalesce-vectors")?;
        let counts = [&before, &after].map(|subject| subject.count_ops(|_| true));
        assert!(counts[1] <= counts[0], "seed {seed}: more ops than before\n{}", before.program);
        Ok(counts)
    });
    let [ops_before, ops_after] = sums(&counts);
    println!("{ops_before} ops became {ops_after}");
    assert!(ops_after * 100 < ops_before * 85);
}
