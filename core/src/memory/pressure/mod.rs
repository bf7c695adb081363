//! The one peak: all the memory that a function takes, in each memory space, or why that has no bound.
//!
//! A [`Usage`] lists *claims*. Each says that so many bytes may be taken at some positions, and at any moment of a call
//! no more is taken than the claims at one position add up to. Budgets, capacities, the report and the passes all read
//! this list.
//!
//! Callees count if the pass says that it `weighs_callees`; they then run before their callers.

mod callees;
mod claims;
mod formula;
mod headroom;
mod ownership;
mod tree;

use std::ops::Range;

pub(super) use callees::CallUsages;
pub use headroom::Room;
pub(super) use headroom::{Growth, Headroom, Weight};
use smallvec::SmallVec;
pub use tree::{Peak, Pressure};

pub use crate::interfaces::ARENA_ATTRIBUTE;
use crate::ir::{Attr, OpId, ValueRef};
use crate::memory::{Bytes, Position, Sample, Shapes};

/// A memory space; `None` for the default.
pub type MemorySpace = Option<Attr>;

/// Whether `value` is an arena.
pub fn is_arena(value: ValueRef<'_>) -> bool {
    let function = value.body().root();
    match value.defining_op() {
        Some(op) => op.attribute(ARENA_ATTRIBUTE).is_some(),
        None => {
            value.argument_of() == function.region(0).entry()
                && function.argument_attribute(value.index(), ARENA_ATTRIBUTE).is_some()
        }
    }
}

/// Why a claim has no bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unbounded {
    /// It is dynamic, and [has no bound](Bytes::bound).
    #[error("its size is only known at run time, and no --max-shape bounds it")]
    DynamicSize,
    /// See [`Bytes::Unknown`].
    #[error("its type doesn't tell its size")]
    UnknownSize,
    /// See [`Bytes::TooLarge`].
    #[error("its size is 2^63 bytes or more")]
    TooLarge,
    /// It is made again and again in this op, and not surely freed.
    #[error("it is not surely freed, and nothing tells how often it is allocated")]
    Leaks(OpId),
    /// It is put on the stack again and again in this op.
    #[error("it takes more of the stack each time, and nothing tells how often that is")]
    StackGrows(OpId),
    /// Each thread of this op has its own.
    #[error("each thread has one of its own, and nothing tells how many threads there are")]
    Threads(OpId),
    /// The call leads back to itself, and something is allocated on the way.
    #[error("it is recursive, and nothing tells how deep it goes")]
    Recursion,
    /// The call is indirect, or its callee is not in sight.
    #[error("nothing tells which function it calls")]
    UnknownCallee,
    /// The callee has such a claim.
    #[error("the function that it calls has no bound")]
    InCallee,
    /// The op makes a tensor.
    #[error("a tensor gets its memory only when it is bufferized")]
    Tensor,
}

impl Unbounded {
    /// The op that repeats, if that is the cause.
    pub fn repeated_by(self) -> Option<OpId> {
        if let Self::Leaks(op) | Self::StackGrows(op) | Self::Threads(op) = self { Some(op) } else { None }
    }

    /// The most that `buffer` takes, with so much `padding`.
    fn check(buffer: ValueRef<'_>, shapes: &Shapes, padding: u64) -> Result<u64, Self> {
        match Bytes::of(buffer, shapes) {
            Bytes::TooLarge => Err(Self::TooLarge),
            Bytes::Unknown => Err(Self::UnknownSize),
            bytes => bytes.bound(shapes).map(|most| most.saturating_add(padding)).ok_or(Self::DynamicSize),
        }
    }
}

/// What a claim is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The buffer with this index: one that is allocated, one that takes another over, a global or an arena.
    Buffer(usize),
    /// What this op takes that no buffer names: its callee's memory or its own, a tensor, or a descriptor on the stack.
    Op(OpId),
    /// The stack buffers of all the functions that this one reaches, which inlining may put side by side.
    CalleeFrames,
    /// The mutable globals of the module that the function doesn't name.
    OtherGlobals,
}

/// How long a claim lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duration {
    /// It is freed, handed over or returned.
    Temporary,
    /// It may still be there, under no name, after the function has returned.
    Leaked,
    /// It is on the stack, and counts for the whole call.
    Frame,
    /// It is there before the call and after it.
    Static,
}

/// Some memory that a function may take.
#[derive(Clone, Debug)]
pub struct Claim {
    /// What for.
    pub owner: Owner,
    /// How long.
    pub duration: Duration,
    /// Where.
    pub space: MemorySpace,
    /// When.
    pub positions: Range<Position>,
    /// How much, with padding, in all instances. If there is no bound, as much as can be told of one instance.
    pub bytes: u64,
    /// How many instances there may be at once.
    pub instances: u64,
    /// Why there may be more.
    pub unbounded: Option<Unbounded>,
    /// The size of one instance and its padding, if that varies with the dynamic sizes in a known way.
    pub varying: Option<(Bytes, u64)>,
}

impl Claim {
    /// [`Claim::bytes`] for the dynamic sizes of `sample`.
    pub fn bytes_at(&self, shapes: &Shapes, sample: &Sample) -> u64 {
        let one =
            self.varying.as_ref().and_then(|(bytes, padding)| Some(bytes.at(shapes, sample)?.saturating_add(*padding)));
        one.map_or(self.bytes, |bytes| bytes.saturating_mul(self.instances))
    }

    /// The index of the buffer that it is for.
    pub fn buffer(&self) -> Option<usize> {
        if let Owner::Buffer(index) = self.owner { Some(index) } else { None }
    }
}

/// Bytes by memory space.
#[derive(Clone, Debug, Default)]
pub(super) struct Amounts(SmallVec<[(MemorySpace, u64); 1]>);

impl Amounts {
    pub fn add(&mut self, space: MemorySpace, bytes: u64) {
        match self.0.iter_mut().find(|(each, _)| *each == space) {
            Some((_, sum)) => *sum = sum.saturating_add(bytes),
            None => self.0.extend((bytes > 0).then_some((space, bytes))),
        }
    }

    fn of(&self, space: MemorySpace) -> u64 {
        self.iter().find(|&(each, _)| each == space).map_or(0, |(_, bytes)| bytes)
    }

    fn iter(&self) -> impl Iterator<Item = (MemorySpace, u64)> {
        self.0.iter().copied()
    }
}

/// All the memory that a function takes: heap and stack, padding, leaks, callees, arenas and the module's mutable
/// globals. Arguments and constants don't count, nor what code outside the module takes for itself.
///
/// Callees count only if [they were weighed](crate::memory::Summaries::weighed).
#[derive(Debug, Default)]
pub struct Usage {
    claims: Vec<Claim>,
    end: Position,
    /// For each result that may be a new allocation: its position, its memory space and its size.
    returned: Vec<(usize, MemorySpace, u64)>,
}

impl Usage {
    /// The claims. Those of allocations come first, in written order.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The memory spaces that have a claim, each once.
    pub fn spaces(&self) -> Vec<MemorySpace> {
        let spaces: indexmap::IndexSet<_> = self.claims.iter().map(|claim| claim.space).collect();
        spaces.into_iter().collect()
    }

    /// The bytes of the `chosen` claims at each position. Takes linear time.
    pub fn pressure(&self, chosen: impl Fn(&Claim) -> bool) -> Pressure {
        let claims = self.claims.iter().filter(|claim| chosen(claim));
        Pressure::new(self.end, claims.map(|claim| (claim.positions.clone(), claim.bytes)))
    }
}
