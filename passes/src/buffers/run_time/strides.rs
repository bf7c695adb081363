//! Whether a new layout makes a buffer's users jump through memory, if they are lowered to plain loops.

use tenure_core::interfaces::Structured;
use tenure_core::ir::{Body, DYNAMIC, Type};
use tenure_core::memory::Merge;

/// From this many bytes on, each step is taken to need another cache line.
const LONG_STEP: u64 = 32;

/// What a size that is not known is taken to be.
const TYPICAL_SIZE: u64 = 16;

/// Whether the users would make more long steps after `merge` than the transposition that it removes does.
pub(in crate::buffers) fn adds_scattered_accesses(function: &Body, merge: &Merge<'_>) -> bool {
    let old = merge.replaced();
    let count = |sizes: &mut dyn Iterator<Item = Option<i64>>| {
        sizes.fold(1u64, |all, size| all.saturating_mul(size.map_or(TYPICAL_SIZE, i64::unsigned_abs)))
    };
    let known = |&size: &i64| (size != DYNAMIC).then_some(size);
    let elements = count(&mut function.value(old).ty().shape().unwrap_or_default().iter().map(known));
    let (mut before, mut after) = (elements, 0u64);
    for (user, index, ty) in merge.new_types() {
        let user = function.op(user);
        match user.structured() {
            _ if user.inspects(index) => {}
            Some(nest) => {
                let visits = count(&mut nest.loop_extents().into_iter());
                let cost = |ty| if takes_long_steps(&nest, index, ty) { visits } else { 0 };
                before = before.saturating_add(cost(user.operand(index).ty()));
                after = after.saturating_add(cost(ty));
            }
            None if user.as_copy().is_some() || user.as_fill().is_some() => after = after.saturating_add(elements),
            // How often it runs, and along which dimension, is not known.
            None if user.block() != function.value(old).block() => return true,
            None => {}
        }
    }
    after > before
}

/// Whether the innermost loop that repeats takes long steps through the operand, if that has the type `ty`.
fn takes_long_steps(nest: &Structured<'_>, operand: usize, ty: Type) -> bool {
    let Some(innermost) = nest.loop_extents().iter().rposition(|&extent| extent != Some(1)) else { return false };
    let bytes = || step(nest, operand, ty, innermost)?.checked_mul(ty.element_type()?.byte_size()?);
    bytes().is_none_or(|bytes| bytes >= LONG_STEP)
}

/// By how many elements the loop at `position` moves through the operand, if that has the type `ty`.
pub(super) fn step(nest: &Structured<'_>, operand: usize, ty: Type, position: usize) -> Option<u64> {
    let (map, mut elements) = (nest.maps[operand], 0u64);
    for (index, stride) in map.results.iter().zip(ty.as_memref()?.strides_and_offset()?.0) {
        let factor = match index.as_dim() {
            Some(only) => i64::from(only as usize == position),
            None => index.linear_form(map.dims, 0)?.dims[position],
        };
        elements = elements.checked_add(factor.unsigned_abs().checked_mul(stride.unsigned_abs())?)?;
    }
    Some(elements)
}
