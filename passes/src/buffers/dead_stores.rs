//! Removes writes that nothing reads, from scalar stores to whole structured ops.
//!
//! ```mlir
//! fill(%a)
//! scf.if %p {                      scf.if %p {
//!   memref.copy %x, %a               memref.copy %x, %a
//! } else {                  =>     } else {
//!   memref.copy %y, %a               memref.copy %y, %a
//! }                                }
//! read(%a)                         read(%a)
//! memref.store %v, %a[%i]          memref.dealloc %a
//! memref.dealloc %a
//! ```
//!
//! The caller reads arguments, globals and results. Loads, arithmetic and loop ops that only served a write go with it.
//!
//! - A partial write kills only what it covers. Slices that each take an end off what is left add up.
//! - A structured op that has to stay, for another output or for an assertion, is rebuilt as a generic op without its
//!   dead outputs. An output stays if the rest depends on it, or if it alone gives a loop its extent.
//! - The search from each write stops after 256 steps, and then the write stays. Calls always stay.

use tenure_core::ir::Rewriter;
use tenure_core::memory::{DeadWrites, LiveIntervals};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

/// `--eliminate-dead-stores`.
pub static INFO: PassInfo = PassInfo {
    name: "eliminate-dead-stores",
    summary: "Remove writes that nothing reads",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(super::nests::OnNests(EliminateDeadStores))),
};

/// A load that only fed a dead store goes with it, which may leave earlier stores dead. So many such steps are taken.
const MOST_ROUNDS: usize = 4;

pub(crate) struct EliminateDeadStores;

impl Pass for EliminateDeadStores {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let (mut removed, mut dropped) = (0, 0);
        for _ in 0..MOST_ROUNDS {
            let (live, before) = (context.analysis::<LiveIntervals>(function), function.revision());
            let mut dead = DeadWrites::new(&live);
            // From the last write to the first, so that the reads of ops that go no longer count.
            for op in dead.writers().into_iter().rev() {
                if let Ok(write) = dead.can_drop(function.op(op)) {
                    dead.accept(function, write);
                }
            }
            let (ops, outputs) = dead.apply(function, context.builders());
            (removed, dropped) = (removed + ops, dropped + outputs);
            if function.revision() == before {
                break;
            }
        }
        context.count("stores-removed", removed);
        context.count("outputs-dropped", dropped);
        Ok(())
    }
}
