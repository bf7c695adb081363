//! Replacing a conditional or a loop with the ops that it is known to run.

use tenure_core::memory::Behaviour;
use tenure_core::prelude::*;

use crate::arith::Constant;
use crate::vector;

/// Whether `op` may put something on the stack, now or once it is lowered.
fn takes_stack(op: OpRef<'_>) -> bool {
    // These are lowered to loops over the rows of a vector, which is spilled for that.
    let is_spilled = |ty: Type| ty.is_vector() && (ty.rank() > Some(1) || op.is::<vector::Print>());
    let spills = op.is::<vector::TransferRead>() || op.is::<vector::TransferWrite>() || op.is::<vector::Print>();
    (spills && op.operands().types().chain(op.results().types()).any(is_spilled))
        || op.effects().iter().flatten().any(|effect| effect.resource == Resource::Stack)
        || op.behaviour().intersects(Behaviour::USES_STACK | Behaviour::RESETS_STACK)
}

/// Whether moving the ops out of `op` would make stack memory last longer.
fn releases_stack(op: OpRef<'_>) -> bool {
    let mut pending: Vec<_> = Some(op).filter(|op| op.has(Traits::STACK_SCOPE)).into_iter().collect();
    while let Some(holder) = pending.pop() {
        for inner in holder.local_regions().flat_map(RegionRef::ops) {
            if takes_stack(inner) {
                return true;
            }
            // Once it is lowered, a loop gives nothing back.
            let gives_back = inner.has(Traits::STACK_SCOPE) && inner.interface::<Loop>().is_none();
            pending.extend(Some(inner).filter(|inner| inner.regions().len() != 0 && !gives_back));
        }
    }
    false
}

/// The one block of a region of `op`, if its ops can take the op's place. After `skipped` operands, its terminator
/// has those that become the results.
fn inlinable(op: OpRef<'_>, region: usize, skipped: usize) -> Option<BlockId> {
    let block = op.region(region).single_block()?;
    let exit =
        block.last().filter(|exit| exit.has(Traits::TERMINATOR) && exit.def().dialect() == op.def().dialect())?;
    let only_yields = exit.regions().flat_map(RegionRef::ops).next().is_none()
        && exit.operands().slice(skipped..).types().eq(op.results().types());
    (only_yields && !releases_stack(op)).then(|| block.id())
}

fn inline(rewriter: &mut Rewriter<'_>, op: OpId, block: BlockId, arguments: &[ValueId]) {
    let exit = rewriter.block(block).last().expect("the block has a terminator").id();
    rewriter.inline_block(block, arguments, Place::Before(op));
    let operands = rewriter.op(exit).operands();
    let results = operands.slice(operands.len() - rewriter.op(op).results().len()..).ids();
    rewriter.erase(exit);
    rewriter.replace_op(op, &results);
}

/// Replaces `op` with its region at `index`, which has no arguments and may be empty.
pub(crate) fn run_region(rewriter: &mut Rewriter<'_>, op: OpId, index: usize) -> Option<()> {
    if rewriter.op(op).region(index).is_empty() {
        rewriter.erase(op);
    } else {
        let block = inlinable(rewriter.op(op), index, 0)?;
        inline(rewriter, op, block, &[]);
    }
    Some(())
}

/// Replaces a loop whose first region ends with a test that is always false with that region.
pub(crate) fn run_until_test(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    view.region(0).entry()?.last()?.operands().first()?.constant().filter(|&test| test == Attr::FALSE)?;
    let (block, initial) = (inlinable(view, 0, 1)?, view.operands().ids());
    inline(rewriter, op, block, &initial);
    Some(())
}

/// Replaces a counting [`Loop`] that never runs with its initial values, and one that runs once with its body.
pub(crate) fn unroll_trivial_loop(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let kind = view.interface::<Loop>().filter(|kind| !kind.parallel || view.results().is_empty())?;
    let ranges = (kind.bounds)(view)?;
    let initial = view.operands().slice(view.operands().len() - view.results().len()..).ids();
    if ranges.iter().any(|range| range.lower == range.upper || range.trip_count() == Some(0)) {
        rewriter.replace_op(op, &initial);
        return Some(());
    }
    let only_index = |(range, counter): (&Bounds, ValueRef<'_>)| {
        range.lower.as_static().filter(|_| range.trip_count() == Some(1)).map(|index| Attr::int(index, counter.ty()))
    };
    let indices: Vec<Attr> = ranges.iter().zip(view.region(0).arguments()).map(only_index).collect::<Option<_>>()?;
    // A loop that is mapped to processors also says that the others skip its body.
    let block = inlinable(view, 0, 0).filter(|_| view.property("mapping").or(view.attribute("mapping")).is_none())?;
    let indices = indices.into_iter().map(|index| rewriter.insert_value(Constant::of(index)));
    let arguments: ValueList = indices.chain(initial).collect();
    inline(rewriter, op, block, &arguments);
    Some(())
}

/// A counting [`Loop`] that surely runs gives what its body yields, if that comes from outside.
pub(crate) fn take_invariant_results(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op);
    let block = view.region(0).entry().filter(|_| !view.results().is_empty())?;
    (view.interface::<Loop>()?.bounds)(view)?.iter().all(|range| range.trip_count() > Some(0)).then_some(())?;
    let pairs = view.results().zip(block.last()?.operands());
    let invariant = pairs.filter(|(result, yielded)| !result.is_unused() && yielded.block() != Some(block));
    let invariant: Vec<_> = invariant.map(|(result, yielded)| (result.id(), yielded.id())).collect();
    invariant.iter().for_each(|&(result, yielded)| rewriter.replace_uses(result, yielded));
    (!invariant.is_empty()).then_some(())
}
