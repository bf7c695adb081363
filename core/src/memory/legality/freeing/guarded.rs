//! Takes the buffers whose aliases are known out of an op that compares addresses to decide what it frees.
//!
//! Views of one value are one allocation. Values of different classes are not, nor are two allocations, nor an
//! allocation and a value that was there before it. Sorting the operands by class tells all of that in linear time.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::flags::{Flag, Tools};
use crate::interfaces::{Builders, Deallocator};
use crate::ir::{Body, OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use crate::memory::{AccessKind, Buffer, LiveIntervals, Obstacle, Position, require};

/// The operands that are one allocation, which no other operand can be.
#[derive(Default)]
struct Group {
    /// The value to free, if it is the allocation itself.
    root: Option<ValueId>,
    freed: Vec<usize>,
    retained: Vec<usize>,
}

/// A permit to free some buffers by name.
pub struct KnownFrees {
    op: OpId,
    groups: Vec<Group>,
}

/// Of the values in one class: how many aren't allocations, where the last of those is defined, where the first
/// allocation is, and whether any is to be freed.
#[derive(Default)]
struct Class {
    others: usize,
    last_other: Position,
    first_allocation: Option<Position>,
    has_frees: bool,
}

/// Whether `op`, which [frees on conditions](crate::define::Declaration::frees_if), has such buffers.
pub fn can_resolve_frees(op: OpRef<'_>, live: &LiveIntervals, builders: &Builders) -> Result<KnownFrees, Obstacle> {
    let (frees, function) = (op.guarded_frees().ok_or(Obstacle::NothingToDo)?, op.body());
    require(Tools::new(builders).is_some(), Obstacle::NoAllocation)?;
    let is_open = op.parent().is_some_and(OpRef::has_open_regions);
    require(is_open && !live.timeline().is_unordered(op.id()), Obstacle::Unordered(op.id()))?;
    let index_of = |value: ValueId| live.buffer_of(value).expect("each operand names a buffer").index;
    let mut groups = IndexMap::<usize, Group, FxBuildHasher>::default();
    for (at, freed) in op.operands().slice(frees.first..).take(frees.flags.len()).enumerate() {
        groups.entry(index_of(freed.id())).or_default().freed.push(at);
    }
    frees.retained.enumerate().for_each(|(at, kept)| groups.entry(index_of(kept.id())).or_default().retained.push(at));

    let is_new = |buffer: &Buffer| buffer.is_on_heap() && live.flow().sources(buffer.root).is_empty();
    let mut classes = FxHashMap::<usize, Class>::default();
    for (buffer, group) in groups.iter().map(|(&index, group)| (&live.buffers()[index], group)) {
        let (class, position) = (classes.entry(buffer.class).or_default(), birth(function, live, buffer));
        class.has_frees |= !group.freed.is_empty();
        if is_new(buffer) {
            class.first_allocation = Some(class.first_allocation.unwrap_or(position).min(position));
        } else {
            (class.others, class.last_other) = (class.others + 1, class.last_other.max(position));
        }
    }
    let resolve = |(index, group): (usize, Group)| {
        let buffer = &live.buffers()[index];
        let class = &classes[&buffer.class];
        let is_apart = match is_new(buffer) {
            true => class.last_other < birth(function, live, buffer),
            false => class.others == 1 && class.first_allocation.is_none_or(|first| class.last_other < first),
        };
        (is_apart || !class.has_frees).then_some(Group { root: is_new(buffer).then_some(buffer.root), ..group })
    };
    let groups: Vec<_> = groups.into_iter().filter_map(resolve).collect();
    require(!groups.is_empty(), Obstacle::OtherNames)?;
    Ok(KnownFrees { op: op.id(), groups })
}

/// Where `buffer` is defined. Values that one op uses all dominate it, so this orders them as they run.
fn birth(function: &Body, live: &LiveIntervals, buffer: &Buffer) -> Position {
    let root = function.value(buffer.root);
    let start = || root.block().and_then(|block| block.first()).map_or(0, |op| live.slots(op.id()).read);
    root.defining_op().map_or_else(start, |op| live.slots(op.id()).write)
}

impl KnownFrees {
    /// Makes the change, and gives how many of the op's buffers it has dealt with.
    pub fn apply(self, function: &mut Rewriter<'_>, builders: &Builders) -> usize {
        let (tools, op) = (Tools::new(builders).expect("the permit needed them"), function.op(self.op));
        let frees = op.guarded_frees().expect("the op frees on conditions");
        let known = |flag: ValueRef<'_>| flag.constant_int().map(|bit| Flag::Known(bit != 0));
        let flags: Vec<_> = frees.flags.map(|flag| known(flag).unwrap_or(Flag::Value(flag.id()))).collect();
        let (operands, results) = (op.operands().ids(), op.results().ids());
        let (first, first_flag, first_retained) = (frees.first, frees.first_flag, frees.first_retained);
        let (mut doomed, mut answered, mut left) = (Vec::new(), Vec::new(), flags.len());
        function.at(Place::Before(self.op));
        for Group { root, freed, retained } in self.groups {
            let flag = freed.iter().fold(Flag::Known(false), |any, &at| tools.or(function, any, flags[at]));
            if retained.is_empty() {
                tools.free_if(function, flag, root.unwrap_or(operands[first + freed[0]]), Deallocator::Standard);
            } else {
                let value = tools.value(function, flag);
                retained.iter().for_each(|&at| function.replace_uses(results[at], value));
            }
            left -= freed.len();
            doomed.extend(freed.iter().flat_map(|at| [first + at, first_flag + at]));
            doomed.extend(retained.iter().map(|at| first_retained + at));
            answered.extend(retained);
        }
        if doomed.len() == operands.len() {
            function.erase(self.op);
        } else {
            doomed.sort_unstable();
            answered.sort_unstable();
            function.erase_operands(self.op, &doomed);
            function.erase_results(self.op, &answered);
        }
        flags.len() - left
    }
}

impl LiveIntervals {
    /// The ops that [free on conditions](crate::define::Declaration::frees_if), in order.
    pub fn guarded_frees(&self, function: &Body) -> Vec<OpId> {
        let frees = self.buffers().iter().flat_map(|buffer| buffer.accesses_of(AccessKind::Free));
        let mut found: Vec<_> = frees.filter(|free| !free.certain).map(|free| (free.position, free.op)).collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, op)| op).filter(|&op| function.op(op).guarded_frees().is_some()).collect()
    }
}
