//! Where the frees go that a function lacks.
//!
//! At any time an allocation has one *owner*: the value that makes it, or a block argument or region result that it
//! has *moved* to. It moves along an edge of control flow if its owner is not needed beyond; otherwise the receiver only
//! *borrows* it, as a select or the result of a call does. An owner lives for as long as it or a borrower is used, and
//! is freed wherever that ends. Whether a receiver owns what it holds is a constant if all its senders agree, and else
//! an `i1` that is passed beside it.
//!
//! If an owner goes out of scope while a borrower is passed on, the borrower *inherits* the allocation in the runs in
//! which it is that allocation. One more `i1` says so, which is made from the conditions that chose the borrower.
//!
//! A task frees its own buffers as a function does. One from around it is in use until the wait for the task.
//!
//! Not to free is always safe. So an owner stays as it is if it is captured, if no such wait is sure to come in its
//! scope, if the program may free it under another name, or if a search takes too long, and it is left allocated on an
//! edge that several borrowers take.

mod flags;
mod guarded;
mod life;
mod owners;
mod plan;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub use self::flags::Inserted;
pub use self::guarded::{KnownFrees, can_resolve_frees};
use self::life::Life;
use self::owners::Owners;
use crate::interfaces::{Builders, Deallocator};
use crate::ir::{Body, Dominance, OpId, Place, RegionId, ValueId};
use crate::memory::{Duration, LiveIntervals, Obstacle, Summaries, require};

/// Where a free goes.
#[derive(Clone, Copy)]
enum Spot {
    At(Place),
    /// Between a branch and its successor at this index.
    Edge(OpId, usize),
    /// In a region that has no block yet.
    Empty(RegionId),
}

struct Free {
    owner: ValueId,
    deallocator: Deallocator,
    spot: Spot,
    /// The borrowers that are passed on there. If one of them is the owner's allocation, that stays.
    heirs: SmallVec<[ValueId; 1]>,
}

/// An operand's part in an owner's allocation: it is the owner, or else an heir.
#[derive(Clone, Copy)]
struct Transfer {
    owner: ValueId,
    heir: Option<ValueId>,
}

/// A permit to free what a function leaks.
pub struct MissingFrees<'a> {
    owners: Owners<'a>,
    frees: Vec<Free>,
    /// By the op and the operand that pass them on.
    transfers: FxHashMap<(OpId, usize), SmallVec<[Transfer; 1]>>,
    /// The pairs of a borrower and an owner that it may be, through which heirs are traced.
    ties: FxHashSet<(ValueId, ValueId)>,
    /// For a receiver, those beside it that may borrow from it.
    siblings: FxHashMap<ValueId, Vec<ValueId>>,
    planned: FxHashSet<ValueId>,
}

/// The frees that `function` lacks. If its peak shows no leak, that is all that is looked at.
pub fn can_insert_frees<'a, D: std::ops::Deref<Target = Dominance>>(
    function: &Body,
    live: &'a LiveIntervals,
    summaries: &Summaries,
    builders: &Builders,
    dominance: impl FnOnce() -> D,
) -> Result<MissingFrees<'a>, Obstacle> {
    let leaks = live.usage().claims().iter().filter(|claim| claim.duration == Duration::Leaked);
    let leaking: FxHashSet<_> = leaks.filter_map(|claim| claim.buffer()).collect();
    require(!leaking.is_empty(), Obstacle::NothingToDo)?;
    require(!live.timeline().jumps_back(), Obstacle::ControlFlow)?;
    require(flags::Tools::new(builders).is_some(), Obstacle::NoAllocation)?;
    let (frees, transfers, ties, siblings, planned) = Default::default();
    let owners = Owners::new(function, live, summaries, &leaking);
    let mut missing = MissingFrees { owners, frees, transfers, ties, siblings, planned };
    let (dominance, mut steps) = (dominance(), life::SHARED_STEPS);
    for owner in missing.owners.in_order(function) {
        missing.planned.insert(owner);
        if let Some(life) = Life::new(function.value(owner), &missing, &dominance, &mut steps) {
            missing.plan(&life);
        }
    }
    require(!missing.frees.is_empty(), Obstacle::NothingToDo)?;
    Ok(missing)
}
