//! The intrinsics that tell a debugger about variables. They count as observable, so that no pass drops them.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{EXPRESSION, LABEL, LOCAL_VARIABLE};
use super::slots::{Declaring, Role};
use super::types::{POINTER, VALUE};

ops! {
    /// Says that a variable lives at an address.
    DbgDeclare = "llvm.intr.dbg.declare" {
        operands { place: one(POINTER) }
    } => |op| op.with(describing).uses_slots(&Declaring);

    /// Says that a variable has a value from here on.
    DbgValue = "llvm.intr.dbg.value" {
        operands { place: one(VALUE) }
    } => |op| op.with(describing).uses_slots(&Role(SlotUse::Mention));

    /// Marks the place of a label.
    DbgLabel = "llvm.intr.dbg.label" {
        properties { label: required(AttrRule::item(&LABEL)) }
    } => |op| op.written("$label attr-dict").observable().unordered();
}

fn describing(op: Declaration) -> Declaration {
    op.property("varInfo", Presence::Required, AttrRule::item(&LOCAL_VARIABLE))
        .property("locationExpr", Presence::Default(EXPRESSION.attr(&[])), AttrRule::item(&EXPRESSION))
        .written("qualified($varInfo) (qualified($locationExpr)^)? `=` $place `:` type($place) attr-dict")
        .inspects("place")
        .observable()
}
