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
//! A write is dead if on every path from it each of its elements is overwritten or freed before anything may read it;
//! see `search`. Removing it lets older contents through only to reads that would have seen it, and there are none,
//! so any number of dead writes can go together. An op goes if dead writes are all that it does. If it does more, and
//! is a structured op, it loses those outputs; see `outputs`.

mod outputs;
mod search;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tenure_core::define::Traits;
use tenure_core::interfaces::{Effect, EffectKind, Resource, StructuredBuilder, Target};
use tenure_core::ir::{Body, OpId, OpRef, Rewriter, Table};
use tenure_core::memory::LiveIntervals;
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use self::outputs::Narrowing;
use self::search::Search;
use crate::support::allocations::ordered_writes;
use crate::support::needed::{Needed, only_reads};

/// `--eliminate-dead-stores`.
pub static INFO: PassInfo = PassInfo {
    name: "eliminate-dead-stores",
    summary: "Remove writes that nothing reads",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(EliminateDeadStores)),
};

/// A load that only fed a dead store goes with it, which may leave earlier stores dead. So many such steps are taken.
const MOST_ROUNDS: usize = 4;

pub(crate) struct EliminateDeadStores;

impl Pass for EliminateDeadStores {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let (mut removed, mut dropped) = (0, 0);
        for _ in 0..MOST_ROUNDS {
            let (live, before) = (context.analysis::<LiveIntervals>(function), function.revision());
            let plan = Plan::new(function, &live);
            if plan.writers > 0 {
                let dead = Needed::new(function, live.timeline(), |op| plan.removed[op.id()]).rest();
                function.erase_all(&dead);
                removed += plan.writers;
            }
            if let Some(builder) = context.builder::<dyn StructuredBuilder>() {
                dropped += plan.narrowings.iter().map(|each| each.apply(function, builder)).sum::<usize>();
            }
            if function.revision() == before {
                break;
            }
        }
        context.count("stores-removed", removed);
        context.count("outputs-dropped", dropped);
        Ok(())
    }
}

#[derive(Default)]
struct Plan {
    /// The writers that go, and the ops inside them.
    removed: Table<OpId, bool>,
    writers: usize,
    narrowings: Vec<Narrowing>,
}

impl Plan {
    /// Goes from the last write to the first, so that the reads of ops that go no longer count.
    fn new(function: &Body, live: &LiveIntervals) -> Self {
        let writes = ordered_writes(live);
        let (mut plan, mut seen) = (Self::default(), FxHashSet::default());
        for writes in writes.chunk_by(|(_, left), (_, right)| left.op == right.op).rev() {
            let op = function.op(writes[0].1.op);
            let mut dead: SmallVec<[usize; 2]> = SmallVec::new();
            let mut wanted: SmallVec<[usize; 2]> = SmallVec::new();
            for &(buffer, write) in writes {
                let search = Search::new(function, live, &plan.removed, buffer, write, &mut seen);
                let list = if op.has_known_effects() && search.finds_no_read() { &mut dead } else { &mut wanted };
                list.extend(write.operand);
            }
            dead.retain(|operand| !wanted.contains(operand));
            if dead.is_empty() {
                continue;
            }
            if does_nothing_else(op, &dead, live) {
                op.walk().for_each(|each| plan.removed[each.id()] = true);
                plan.writers += 1;
            } else {
                plan.narrowings.extend(Narrowing::new(op, &dead, live));
            }
        }
        plan
    }
}

/// Whether `op` only reads, apart from writing the operands at `dead`.
fn does_nothing_else(op: OpRef<'_>, dead: &[usize], live: &LiveIntervals) -> bool {
    let is_unwanted = |effect: &Effect| match (effect.kind, effect.target) {
        _ if effect.resource == Resource::Outside => false,
        (EffectKind::Write, Target::Operand(index)) => dead.contains(&index),
        (kind, _) => kind == EffectKind::Read,
    };
    op.is_unused()
        && !op.has(Traits::TERMINATOR)
        && op.effects().is_some_and(|effects| effects.iter().all(is_unwanted))
        && op.walk().skip(1).all(|inner| only_reads(inner) && !live.timeline().is_unordered(inner.id()))
}
