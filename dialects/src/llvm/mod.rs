//! The part of the `llvm` dialect that scalar passes need, in generic form only.
//!
//! Other ops pass through. So do all types and attributes, as text, which `types` reads when a pass asks about
//! them. An op keeps its properties as the dictionary that was read, but for those that divide its operands.

mod control;
mod debug;
mod layout;
mod memory;
mod slots;
mod transfers;
mod types;
mod values;

use tenure_core::prelude::*;

/// The dialect.
pub fn dialect() -> Dialect {
    [control::OPS, debug::OPS, memory::OPS, transfers::OPS, values::OPS]
        .into_iter()
        .fold(Dialect::new("llvm").open(), Dialect::ops)
}

const POINTER: TypeRule = TypeRule::new("LLVM pointer type", types::is_pointer);

/// The property `name`, which the generic form also allows among the attributes.
fn setting(op: OpRef<'_>, name: &str) -> Option<Attr> {
    op.property(name).or_else(|| op.attribute(name))
}

/// `op` with these properties, none of which it declares.
fn with_settings<const N: usize>(mut op: NewOp, settings: [(&str, Attr); N]) -> NewOp {
    let slot = op.properties.last_mut().expect("the op has open properties");
    *slot = Some(Attr::dictionary(settings.map(|(name, value)| (Ident::new(name), value))));
    op
}
