//! Functions, calls and branches.

use tenure_core::prelude::*;

use super::{POINTER, setting};

const JUMP: MakeJump = MakeJump(|dest, operands| Br::build(operands).successor(dest));

/// A call declares no effects, so it may do anything.
const CALL: ReturnsTwice = ReturnsTwice { is_marked, callee: |op| setting(op, "callee")?.as_ident() };

/// The functions of the C library that return twice whether or not their declarations say so.
const RETURNING_TWICE: [&str; 7] = ["setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "savectx", "vfork", "getcontext"];

ops! {
    /// Defines a function or, with an empty region, declares one.
    Func = "llvm.func" {
        properties { sym_name: required(STRING) }
        regions { body_region: one(AnyBlocks) }
    } => |op| op
        .open_properties()
        .traits(Traits::ISOLATED | Traits::SYMBOL | Traits::FUNCTION | Traits::STACK_SCOPE)
        .implement(ReturnsTwice {
            is_marked: |op| is_marked(op) || op.symbol_name().is_some_and(|name| RETURNING_TWICE.contains(&name.as_str())),
            callee: |_| None,
        });

    /// Calls a function.
    CallOp = "llvm.call" {
        operands { inputs: many(ANY) }
        results { result: optional(ANY) }
    } => |op| op.open_properties().implement(CALL);

    /// Calls a function, and goes on in one block if it returns and in another if it unwinds.
    Invoke = "llvm.invoke" {
        operands { inputs: many(ANY) }
        results { result: optional(ANY) }
        successors { normal: one, unwind: one }
    } => |op| op.open_properties().traits(Traits::TERMINATOR).implement(CALL);

    /// Leaves a function, or the initialiser of a global.
    Return = "llvm.return" {
        operands { value: optional(ANY) }
    } => |op| op.open_properties().traits(Traits::TERMINATOR).pure();

    /// Ends a block whose end control never reaches.
    Unreachable = "llvm.unreachable" {} => |op| op
        .open_properties()
        .traits(Traits::TERMINATOR | Traits::MAY_TRAP)
        .observable().unordered();

    /// Goes to a block.
    Br = "llvm.br" {
        operands { dest_operands: many(ANY) }
        successors { dest: one }
    } => |op| op.open_properties().implement(JUMP).branches_with("dest_operands", None);

    /// Goes to one of two blocks.
    CondBr = "llvm.cond_br" {
        operands { condition: one(I1), true_operands: many(ANY), false_operands: many(ANY) }
        successors { true_dest: one, false_dest: one }
    } => |op| op
        .open_properties()
        .implement(JUMP)
        .branches_with("true_operands", None)
        .branches_with("false_operands", None);

    /// Goes to the block of the case that equals an integer, or else to the default block.
    Switch = "llvm.switch" {
        operands { value: one(SIGNLESS_INTEGER), default_operands: many(ANY), case_operands: many(ANY) }
        properties { case_operand_segments: required(DENSE_I32S) as &'static [i64] }
        successors { default_dest: one, case_dests: many }
    } => |op| op
        .open_properties()
        .implement(JUMP)
        .verify(|op| {
            let this = Switch::wrap(op);
            verify_segments(this.case_operand_segments(), this.case_dests().len(), this.case_operands())
        })
        .branches_with("default_operands", None)
        .branches_with("case_operands", Some("case_operand_segments"));

    /// Names its block, so that the address can be taken.
    BlockTag = "llvm.blocktag" {} => |op| op.open_properties().traits(Traits::LABEL);

    /// Goes to the block at an address. Its edges can't be split, since the address names the block.
    IndirectBr = "llvm.indirectbr" {
        operands { address: one(POINTER), dest_operands: many(ANY) }
        properties { indbr_operand_segments: required(DENSE_I32S) as &'static [i64] }
        successors { dests: many }
    } => |op| op
        .open_properties()
        .verify(|op| {
            let this = IndirectBr::wrap(op);
            verify_segments(this.indbr_operand_segments(), this.dests().len(), this.dest_operands())
        })
        .branches_with("dest_operands", Some("indbr_operand_segments"));
}

fn is_marked(op: OpRef<'_>) -> bool {
    let passed = setting(op, "passthrough").and_then(Attr::as_array).unwrap_or_default();
    setting(op, "returns_twice").is_some() || passed.iter().any(|each| each.as_str() == Some("returns_twice"))
}

fn verify_segments(counts: &[i64], successors: usize, operands: Values<'_>) -> Verdict {
    ensure!(counts.len() == successors, "has {} operand segments for {successors} successors", counts.len());
    ensure!(
        crate::common::divides_operands(counts, successors, operands),
        "has operand segments that don't add up to its {} successor operands",
        operands.len()
    );
    Ok(())
}
