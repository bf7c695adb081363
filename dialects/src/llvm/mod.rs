//! The `llvm` dialect: LLVM's instructions, globals, intrinsics, types and metadata.
//!
//! It is open. Ops, types, attributes, properties and fields that are not declared here pass through, so that the text
//! of a later release is still read.

mod aggregates;
mod arithmetic;
mod atomics;
mod attributes;
mod branches;
mod calls;
mod casts;
mod debug;
mod execute;
mod function;
mod globals;
mod intrinsics;
mod math;
mod memory;
mod slots;
mod transfers;
mod types;
mod values;
mod vectors;

use tenure_core::prelude::*;

/// The dialect.
pub fn dialect() -> Dialect {
    let ops = [
        aggregates::OPS,
        branches::OPS,
        calls::OPS,
        debug::OPS,
        function::OPS,
        globals::OPS,
        intrinsics::OPS,
        memory::OPS,
        transfers::OPS,
        values::OPS,
        vectors::OPS,
        casts::OPS,
        arithmetic::OPS,
        math::OPS,
        atomics::OPS,
    ];
    let dialect = ops
        .into_iter()
        .fold(Dialect::new("llvm").open().executes(execute::find).computes(execute::kernel), Dialect::ops)
        .encodes_attrs(attributes::ENCODING);
    let dialect = types::ALL.into_iter().fold(dialect, Dialect::ty);
    attributes::all().fold(dialect, Dialect::attr)
}

/// How every op of the dialect is declared.
trait Open {
    /// Keeps properties that are not declared, which only the generic form can show.
    fn open(self) -> Declaration;

    /// The same, with an assembly format.
    fn written(self, format: &'static str) -> Declaration;

    /// Adds optional properties of one kind.
    fn optional(self, rule: AttrRule, names: &[&'static str]) -> Declaration;
}

impl Open for Declaration {
    fn open(self) -> Self {
        self.open_properties().generic_when(|op| op.undeclared_properties().is_some())
    }

    fn written(self, format: &'static str) -> Self {
        self.open().format(format)
    }

    fn optional(self, rule: AttrRule, names: &[&'static str]) -> Self {
        names.iter().fold(self, |op, name| op.property(name, Presence::Optional, rule))
    }
}
