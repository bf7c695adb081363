//! The `cf` dialect: branches between the blocks of a region, and assertions.

mod execute;
mod simplify;
mod switch;

use tenure_core::prelude::*;

pub use self::switch::Switch;
use crate::arith::{CmpI, CmpIPredicate};

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("cf").executes(execute::find).builder::<dyn AssertionBuilder>(&Assertions).ops(OPS).ops(switch::OPS)
}

struct Assertions;

impl AssertionBuilder for Assertions {
    fn at_most(&self, rewriter: &mut Rewriter<'_>, value: ValueId, bound: ValueId, message: &str) {
        let holds = CmpI::build(value, bound).with("predicate", CmpIPredicate::Sle.attr()).result(Type::I1);
        let holds = rewriter.insert_value(holds);
        rewriter.insert(Assert::build(holds).with("msg", Attr::string(message)));
    }
}

const JUMP: MakeJump = MakeJump(|dest, operands| Br::build(operands).successor(dest));

ops! {
    /// Stops the program with a message unless a condition holds.
    Assert = "cf.assert" {
        operands { arg: one(I1) }
        properties { msg: required(STRING) as &'static str }
    } => |op| op.format("$arg `,` $msg attr-dict").asserts().fold_results(simplify::always_holds);

    /// Goes to a block.
    Br = "cf.br" {
        operands { dest_operands: many(ANY) }
        successors { dest: one }
    } => |op| op
        .format("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")
        .implement(JUMP)
        .branches_with("dest_operands", None);

    /// Goes to one of two blocks.
    CondBr = "cf.cond_br" {
        operands { condition: one(I1), true_operands: many(ANY), false_operands: many(ANY) }
        properties { branch_weights: optional(DENSE_I32S) as &'static [i64] }
        successors { true_dest: one, false_dest: one }
    } => |op| op
        .format(
            "$condition (`weights` `(` $branch_weights^ `)`)? `,`
             $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
             $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict",
        )
        .verify(verify_weights)
        .implement(JUMP)
        .branches_on("condition")
        .branches_with("true_operands", None)
        .branches_with("false_operands", None)
        .pattern(simplify::take_known_edge)
        .pattern(simplify::take_only_edge);
}

fn verify_weights(op: OpRef<'_>) -> Verdict {
    let weights = CondBr::wrap(op).branch_weights().unwrap_or_default();
    ensure!(matches!(weights.len(), 0 | 2), "expects 2 branch weights, but has {}", weights.len());
    ensure!(weights != [0, 0], "branch weights cannot all be zero");
    Ok(())
}
