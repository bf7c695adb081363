//! Has sums read a strided input from a small dense panel.
//!
//! A transposed weight that becomes a view takes no memory, but the product then gathers it once for every few rows.
//! A panel at a time, it is gathered once in all.
//!
//! ```mlir
//! %t = memref.transpose %w                %panel = memref.alloc() : 32x64
//! matmul(%x, %t) into %y            =>    scf.for %n step 64, %k step 32 {
//!                                           copy %t[%k, %n] to %panel
//!                                           matmul(%x[:, %k], %panel) into %y[:, %n]
//!                                         }
//! ```
//!
//! The op needs static shapes, a payload without effects or loop indices, and an output that overlaps no input; if it
//! lacks those, the transposition stays unless there is time to gather. So does one whose source dies there, as
//! attention's keys do.

use tenure_core::ir::{OpRef, Rewriter};
use tenure_core::memory::{LiveIntervals, Repetitions, can_pack, padding};
use tenure_core::pass::PassContext;

use super::{Cycles, Kernel, count};

/// A panel takes no more than this, which any first-level cache holds.
const MOST_BYTES: u64 = 16 << 10;

/// It may raise the peak by one part in this many, or else by this much. Less than half of that is of no use.
const PEAK_SHARE: u64 = 32;
const LEAST_BYTES: u64 = 4 << 10;

/// What a panel may add to a peak of so many `bytes`.
pub(super) fn room_beside(bytes: u64) -> u64 {
    (bytes / PEAK_SHARE).clamp(LEAST_BYTES, MOST_BYTES)
}

/// Packs wherever that is faster and the pressure stays within `ceiling`. Gives the time that is saved.
pub(super) fn pack(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    live: &LiveIntervals,
    ceiling: u64,
) -> Cycles {
    if live.usage().claims().iter().any(|claim| claim.unbounded.is_some()) {
        return 0.0;
    }
    let (pressure, mut repetitions) = (live.pressure(), Repetitions::new(live.timeline()));
    let peak = pressure.peak().bytes;
    let ceiling = ceiling.min(peak + room_beside(peak));
    let permit = |op: OpRef<'_>| {
        let kernel = Kernel::sum(op)?.with_packing(live, op);
        let (operand, gain) = kernel.gain_by_packing().filter(|_| repetitions.of(op).at_once == Ok(1))?;
        let (mut packing, ty) = (can_pack(live, op, operand).ok()?, op.operand(operand).ty());
        let taken = pressure.max(live.slots(op.id()).range()) + padding(ty, None);
        let room = ceiling.checked_sub(taken).filter(|&room| room >= LEAST_BYTES / 2)?.min(MOST_BYTES);
        packing.fit(kernel.tile_width(), (room / ty.element_type()?.byte_size()?.max(1)) as i64)?;
        Some((packing, gain * count(&mut repetitions, op)))
    };
    let permits: Vec<_> = function.root().walk().filter_map(permit).collect();
    let applied = permits.into_iter().filter_map(|(it, gain)| it.apply(function, context.builders()).then_some(gain));
    let gains: Vec<_> = applied.collect();
    context.count("operands-packed", gains.len());
    gains.iter().sum()
}
