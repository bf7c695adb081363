//! Writes copies as nests of loops, where they would otherwise be lowered to calls of a run-time library.

use crate::interfaces::StructuredBuilder;
use crate::ir::{OpId, Place, Rewriter};

/// Replaces the op `id` with a nest of loops, if it is a copy that would call a library and `nests` can do the same.
/// Gives whether the op is gone or needed no library.
pub fn avoid_runtime_call(function: &mut Rewriter<'_>, nests: &dyn StructuredBuilder, id: OpId) -> bool {
    let op = function.op(id);
    if !op.calls_runtime_with(op.operands().types()) {
        return true;
    }
    let Some(copy) = op.as_copy().filter(|copy| op.operand(copy.source).ty().as_memref().is_some()) else {
        return false;
    };
    let (source, target) = (op.operand(copy.source).id(), op.operand(copy.target).id());
    let (attributes, location) = (op.attributes(), op.location());
    let Some(loops) = nests.copy(function.at(Place::Before(id)).located(location), source, target) else {
        return false;
    };
    attributes.iter().for_each(|&(name, value)| function.set_attr(loops, name.as_str(), value));
    function.erase(id);
    true
}
