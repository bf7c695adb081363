//! Moves an input that holds one constant throughout to the right of a commutative structured op.
//!
//! The order of the inputs shows only in which payload survives if two NaNs meet, so the constant must surely be no
//! NaN.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;
use tenure_core::define::Traits;
use tenure_core::ir::{Attr, OpRef, Rewriter, ValueRef};
use tenure_core::memory::{Fills, LiveIntervals};
use tenure_core::pass::PassContext;

/// How many uses of a buffer are looked at before it is worth analysing the function.
const MOST_USES: usize = 16;

/// Gives how many ops changed.
pub(super) fn move_right(function: &mut Rewriter<'_>, context: &PassContext<'_>) -> usize {
    let live = LazyCell::new(|| context.analysis::<LiveIntervals>(function));
    let fills = LazyCell::new(|| Fills::new(function, &live));
    let mut has_fill = FxHashMap::default();
    let mut holds_constant = |op: OpRef<'_>, index| {
        let input = op.operand(index);
        let value = if input.ty().is_memref() {
            let fills_it = || input.uses().any(|each| each.user.as_fill().is_some());
            let is_worth_asking = *has_fill.entry(input.id()).or_insert_with(fills_it) && may_be_filled(input, op);
            is_worth_asking.then(|| fills.value_in(input, op.id()))?
        } else {
            Some(input)
        };
        value?
            .constant()
            .filter(|constant| !constant.is_elements() || constant.as_splat().is_some())
            .map(Attr::is_nan_free)
    };
    let is_swapped =
        |&op: &OpRef<'_>| commutes(op) && holds_constant(op, 0) == Some(true) && holds_constant(op, 1) != Some(true);
    let swaps = function.root().walk().filter(is_swapped).map(|op| (op.id(), op.operand(0).id(), op.operand(1).id()));
    let swaps: Vec<_> = swaps.collect();
    drop(fills);
    drop(live);
    for &(op, left, right) in &swaps {
        function.set_operand(op, 0, right);
        function.set_operand(op, 1, left);
    }
    swaps.len()
}

/// Whether `op` indexes its first two inputs alike, and only gives their elements to one commutative op.
fn commutes(op: OpRef<'_>) -> bool {
    let check = || {
        let nest = op.structured().filter(|nest| nest.inputs.len() >= 2 && nest.maps[0] == nest.maps[1])?;
        let (left, right) = (nest.argument(0)?.single_use()?, nest.argument(1)?.single_use()?);
        let alike = op.operand(0).ty().element_or_self() == op.operand(1).ty().element_or_self()
            && nest.maps[0].is_projected_permutation(false);
        Some(alike && left.user == right.user && left.index + right.index == 1 && left.user.has(Traits::COMMUTATIVE))
    };
    check() == Some(true)
}

/// A quick guess: whether the last op before `reader` that has `buffer` as other than an input is a fill.
fn may_be_filled(buffer: ValueRef<'_>, reader: OpRef<'_>) -> bool {
    let is_earlier = |op: OpRef<'_>| op.block() == reader.block() && op.is_before(reader);
    let uses = buffer.uses().take(MOST_USES).filter(|each| is_earlier(each.user));
    let writers = uses.filter(|each| each.user.structured().is_none_or(|nest| !nest.inputs.contains(&each.index)));
    let last = writers.map(|each| each.user).reduce(|last, op| if last.is_before(op) { op } else { last });
    last.is_some_and(|op| op.as_fill().is_some()) || buffer.uses().nth(MOST_USES).is_some()
}
