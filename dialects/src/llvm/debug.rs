//! The intrinsics that tell a debugger about variables. They count as observable, so that no pass drops them.

use tenure_core::prelude::*;

use super::{POINTER, setting, types, with_settings};

ops! {
    /// Says that a variable lives at an address.
    DbgDeclare = "llvm.intr.dbg.declare" {
        operands { address: one(POINTER) }
    } => |op| op.open_properties().inspects("address").observable().uses_slots(&Declaring);

    /// Says that a variable has a value from here on.
    DbgValue = "llvm.intr.dbg.value" {
        operands { value: one(ANY) }
    } => |op| op.open_properties().inspects("value").observable().uses_slots(&Showing);

    /// Marks the place of a label.
    DbgLabel = "llvm.intr.dbg.label" {} => |op| op.open_properties().observable().unordered();
}

/// The bit of its variable at which a declared address starts, unless the op's expression computes anything.
fn first_bit(op: OpRef<'_>) -> Option<i64> {
    let Some(expression) = setting(op, "locationExpr") else { return Some(0) };
    match types::arguments(types::text_of(expression)?, "di_expression")?.trim_matches(['[', ']']) {
        "" => Some(0),
        steps => {
            steps.strip_prefix("DW_OP_LLVM_fragment(")?.split_once(',')?.0.trim().parse::<u32>().ok().map(i64::from)
        }
    }
}

/// An op of the kind `def` that says of `operand` what the declaration `op` says of its own.
fn restated(op: OpRef<'_>, def: &'static OpDef, operand: ValueId) -> NewOp {
    NewOp { def, operands: [operand].into_iter().collect(), ..NewOp::like(op) }
}

struct Declaring;

impl SlotUser for Declaring {
    fn role(&self, op: OpRef<'_>, _: usize) -> Option<SlotUse> {
        first_bit(op).map(|_| SlotUse::Declare)
    }

    fn promote(&self, rewriter: &mut Rewriter<'_>, op: OpId, value: ValueId) -> ValueId {
        rewriter.insert(restated(rewriter.op(op), DbgValue::def(), value));
        value
    }

    fn can_split(&self, op: OpRef<'_>, _: Type) -> bool {
        op.property("varInfo").is_some()
    }

    fn split(&self, rewriter: &mut Rewriter<'_>, op: OpId, part: SplitPart<'_>) {
        let (old, span) = (rewriter.op(op), &part.piece.span);
        let mut new = restated(old, DbgDeclare::def(), part.address);
        // LLVM refuses a fragment that is the whole variable.
        if let (Some(first), Some(variable), false) =
            (first_bit(old), old.property("varInfo"), *span == (0..part.length))
        {
            let (start, bits) = (first + 8 * span.start, 8 * (span.end - span.start));
            let fragment = types::opaque(&format!("di_expression<[DW_OP_LLVM_fragment({start}, {bits})]>"));
            new = with_settings(new, [("locationExpr", Attr::new(AttrKind::Opaque(fragment))), ("varInfo", variable)]);
        }
        rewriter.insert(new);
    }
}

struct Showing;

impl SlotUser for Showing {
    fn role(&self, _: OpRef<'_>, _: usize) -> Option<SlotUse> {
        Some(SlotUse::Mention)
    }
}
