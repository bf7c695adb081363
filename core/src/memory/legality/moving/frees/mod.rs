//! Whether a free can come earlier.
//!
//! A use of any alias counts, and a use inside a region counts as the region's op. Once a buffer is captured, every
//! op that may touch escaped memory counts too, unless it is only lent to work that the function waits for: then the wait
//! is its last use. Only a free that does nothing else moves.
//!
//! Moving a free up its own block, past ops that can't touch the buffer, is right whatever the control flow around
//! the block; see [`last_use`]. To leave its block it has to be on every path from the allocation; see [`across_blocks`].
//! One that waits for a token stays in a queue; see [`in_queues`].
//! All need only the flow of buffers, which is much quicker to get than their live intervals.

mod across_blocks;
mod in_queues;
mod last_use;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

pub use self::across_blocks::{Borders, DistantFrees};
pub use self::in_queues::{QueuedFree, Queues};
pub use self::last_use::{Free, Frees};
use crate::interfaces::Resource;
use crate::ir::{Mapping, OpId, Place, Rewriter, ValueId};
use crate::memory::{BufferFlow, Origin};

/// Whether the function owns the memory of `root`, so that only its aliases and escaped pointers reach it.
fn is_owned(flow: &BufferFlow, root: ValueId) -> bool {
    matches!(flow.origin(root), Some(Origin::Allocation(Resource::Heap) | Origin::Call))
}

/// Where a free goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spot {
    At(Place),
    /// Between a branch and its successor at this index.
    Edge(OpId, usize),
}

#[derive(Clone, Copy)]
enum Action {
    Move(OpId),
    Copy(OpId),
    /// Moves a free into the queue of this token.
    Requeue(OpId, ValueId),
}

/// A permit to free one buffer elsewhere.
pub struct FreeMove {
    /// The position of the buffer's allocation.
    birth: u32,
    placements: Vec<(Spot, Action)>,
    /// The frees that copies elsewhere replace.
    replaced: Vec<OpId>,
}

impl FreeMove {
    /// How many more frees there will be.
    pub fn extra_frees(&self) -> usize {
        let copies = self.placements.iter().filter(|(_, action)| matches!(action, Action::Copy(_)));
        copies.count().saturating_sub(self.replaced.len())
    }
}

/// Moves of frees that are made together.
#[derive(Default)]
pub struct FreeMoves {
    placements: Vec<(u32, Spot, Action)>,
    replaced: FxHashSet<OpId>,
}

impl Extend<FreeMove> for FreeMoves {
    fn extend<I: IntoIterator<Item = FreeMove>>(&mut self, moves: I) {
        for FreeMove { birth, placements, replaced } in moves {
            self.placements.extend(placements.into_iter().map(|(spot, action)| (birth, spot, action)));
            self.replaced.extend(replaced);
        }
    }
}

impl FreeMoves {
    /// Whether `free` is going to be erased.
    pub fn replaces(&self, free: &Free<'_>) -> bool {
        self.replaced.contains(&free.op.id())
    }

    /// Makes the moves, and gives how many frees are somewhere new. Those in one spot are sorted by what `order`
    /// makes of the positions of their allocations.
    pub fn apply<K: Ord>(mut self, function: &mut Rewriter<'_>, order: fn(u32) -> K) -> usize {
        self.placements.sort_by_key(|&(birth, ..)| order(birth));
        let mut next_places = IndexMap::<Spot, Place, FxBuildHasher>::default();
        let mut moved = 0;
        for (_, spot, action) in self.placements {
            let place = next_places.entry(spot).or_insert_with(|| match spot {
                Spot::At(place) => place,
                Spot::Edge(branch, index) => Place::Start(function.split_edge(branch, index)),
            });
            let (free, is_new) = match action {
                Action::Move(free) => (free, function.move_op(free, *place)),
                Action::Copy(free) => (function.at(*place).clone_op(free, &mut Mapping::default()), true),
                Action::Requeue(free, token) => {
                    in_queues::requeue(function, free, token);
                    (free, true)
                }
            };
            moved += usize::from(is_new);
            *place = Place::After(free);
        }
        let mut replaced: Vec<_> = self.replaced.into_iter().collect();
        replaced.sort_unstable();
        replaced.into_iter().for_each(|free| function.erase(free));
        moved
    }
}
