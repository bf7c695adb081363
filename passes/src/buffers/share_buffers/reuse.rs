//! Gives buffers whose lives don't meet one allocation.
//!
//! The buffers of a group are allocated and freed in one block, and each is last used by an op of that block before
//! the one in which the next is first used. A new allocation promises no contents, so it may as well be memory that
//! another has done with. The first of a group is its largest, and stays allocated until the last is done.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use tenure_core::interfaces::{BufferBuilder, Size, ViewKind};
use tenure_core::ir::{Attr, BlockId, Body, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::memory::{AccessKind, Buffer, BufferAccess, LiveIntervals, Position};
use tenure_core::pass::PassContext;

use crate::support::allocations::{bytes_type, only_allocates, sole_free};
use crate::support::headroom::{Effort, Growth, Headroom, Weight};
use crate::support::nesting::ancestor_in;
use crate::support::views::needs_definition;

/// How many idle allocations are tried for one buffer, which keeps the pass linear.
const MOST_TRIES: usize = 4;

/// A buffer that may share.
struct Member<'a> {
    buffer: &'a Buffer,
    allocation: OpId,
    free: OpId,
    weight: Weight,
    kind: Kind,
    /// From the op of its block that first uses it to the one that last does.
    used: Range<Position>,
}

/// Buffers that take turns in the memory of the first.
struct Group<'a> {
    members: Vec<Member<'a>>,
    allocated: Range<Position>,
    /// The member whose free comes last.
    last_freed: usize,
}

/// What buffers must have in common to share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    block: BlockId,
    allocator: &'static str,
    memory_space: Option<Attr>,
}

/// A group whose memory is free. The smallest comes first, and of those the one that was used last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Idle {
    weight: Weight,
    since: Reverse<Position>,
    group: usize,
}

/// Gives how many allocations went.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>, effort: Effort) -> usize {
    let Some(builder) = context.builder::<dyn BufferBuilder>() else { return 0 };
    let live = context.analysis::<LiveIntervals>(function);
    if live.buffers().iter().filter(|buffer| buffer.is_on_heap()).nth(1).is_none() {
        return 0;
    }
    let mut headroom = Headroom::new(function, &live);
    let mut members: Vec<_> =
        live.buffers().iter().filter_map(|each| member(function, &live, &headroom, each)).collect();
    members.sort_by_key(|member| member.used.start);

    // Only where a peak is at stake is it worth hiding types from later passes.
    let byte_allocator =
        (effort == Effort::Slack).then(|| allocator_name(function, builder, members.first()?)).flatten();
    let mut groups = form_groups(members, |group, member| {
        let growth = group.growth(member);
        let can_view_bytes = byte_allocator == Some(member.kind.allocator);
        let can_hold = can_hold(function, &group.members[0], member, can_view_bytes);
        let joins = can_hold && headroom.allows(function, &growth, effort);
        if joins {
            headroom.spend(&growth);
        }
        joins
    });
    groups.retain(|group| group.members.len() > 1);
    groups.iter().for_each(|group| group.apply(function, context, builder));
    groups.iter().map(|group| group.members.len() - 1).sum()
}

/// Puts each of `members`, which are in the order of their first uses, into the best fitting idle group that it `joins`.
fn form_groups<'a>(members: Vec<Member<'a>>, mut joins: impl FnMut(&Group<'a>, &Member<'a>) -> bool) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    // The groups in use, each after the position at which that ends.
    let mut busy: BTreeSet<(Position, usize)> = BTreeSet::new();
    let mut idle: FxHashMap<Kind, BTreeSet<Idle>> = FxHashMap::default();
    for member in members {
        while let Some(&(end, group)) = busy.first().filter(|first| first.0 <= member.used.start) {
            busy.pop_first();
            let Member { kind, weight, .. } = groups[group].members[0];
            idle.entry(kind).or_default().insert(Idle { weight, since: Reverse(end), group });
        }
        let candidates = idle.entry(member.kind).or_default();
        let large_enough = Idle { weight: member.weight, since: Reverse(Position::MAX), group: 0 }..;
        let chosen =
            candidates.range(large_enough).take(MOST_TRIES).find(|it| joins(&groups[it.group], &member)).copied();
        busy.insert((member.used.end, chosen.map_or(groups.len(), |chosen| chosen.group)));
        match chosen {
            Some(chosen) => {
                candidates.remove(&chosen);
                groups[chosen.group].add(member);
            }
            None => {
                groups.push(Group { allocated: member.buffer.allocated.clone(), members: vec![member], last_freed: 0 })
            }
        }
    }
    groups
}

fn member<'a>(
    function: &Body,
    live: &LiveIntervals,
    headroom: &Headroom<'_>,
    buffer: &'a Buffer,
) -> Option<Member<'a>> {
    let weight = headroom.weight(buffer.index).filter(|_| buffer.is_tracked() && !buffer.is_returned())?;
    let allocation = function.op(buffer.allocation?);
    let free = sole_free(function, buffer).filter(|&free| function.op(free).operand(0).id() == buffer.root)?;
    let block = allocation.block()?;
    let in_block = |op: OpId| ancestor_in(block, function.op(op)).map(|op| live.slots(op.id()));
    let mut uses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
    let can_change =
        |access: &BufferAccess| !access.operand.is_some_and(|at| needs_definition(function.op(access.op), at));
    (uses.clone().all(can_change) && buffer.frees().count() == 1).then_some(())?;
    let first = in_block(uses.next()?.op)?;
    let last = uses.next_back().map_or(Some(first), |last| in_block(last.op))?;
    only_allocates(allocation).then_some(Member {
        buffer,
        allocation: allocation.id(),
        free,
        weight,
        kind: Kind { block: block.id(), allocator: allocation.name(), memory_space: buffer.memory_space },
        used: first.read..last.write + 1,
    })
}

/// The name of the op by which `builder` allocates.
fn allocator_name(function: &mut Rewriter<'_>, builder: &dyn BufferBuilder, near: &Member<'_>) -> Option<&'static str> {
    let probe = builder.allocate(function.at(Place::Before(near.allocation)), bytes_type(0, None), &[], None);
    let (op, name) = function.value(probe).defining_op().map(|op| (op.id(), op.name()))?;
    function.erase(op);
    Some(name)
}

/// Whether `guest` can be the memory of `host`, a reshape of it, or a view of its bytes.
fn can_hold(function: &Body, host: &Member<'_>, guest: &Member<'_>, can_view_bytes: bool) -> bool {
    let [host_op, guest_op] = [host, guest].map(|member| function.op(member.allocation));
    let [outer, inner] = [host_op, guest_op].map(|op| op.result(0).ty());
    let settings = |op| OpRef::properties(op).filter(move |(name, _)| Some(name.as_str()) != op.alignment_property());
    let is_plain = |ty: Type| ty.has_static_shape() && ty.element_type().is_some_and(Type::is_scalar);
    let is_same = outer == inner && host_op.operands().ids() == guest_op.operands().ids();
    // Whatever views the guest stands after its allocation, so the host must be there by then.
    host.buffer.allocated.start < guest.buffer.allocated.start
        && (is_same || (can_view_bytes && is_plain(outer) && is_plain(inner) && host_op.attributes().is_empty()))
        && host_op.attribute_dictionary() == guest_op.attribute_dictionary()
        && settings(host_op).eq(settings(guest_op))
}

impl<'a> Group<'a> {
    fn growth(&self, guest: &Member<'_>) -> Growth {
        let (host, allocated) = (&self.members[0], guest.buffer.allocated.clone());
        Growth {
            host: host.buffer.index,
            earlier: 0..0,
            later: self.allocated.end..self.allocated.end.max(allocated.end),
            released: Some((guest.buffer.index, allocated)),
            is_same_size: host.weight == guest.weight,
            link: guest.free,
        }
    }

    fn add(&mut self, member: Member<'a>) {
        if member.buffer.allocated.end > self.allocated.end {
            (self.allocated.end, self.last_freed) = (member.buffer.allocated.end, self.members.len());
        }
        self.members.push(member);
    }

    fn apply(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>, builder: &dyn BufferBuilder) {
        let host = &self.members[0];
        let ty = |function: &Body, member: &Member<'_>| function.value(member.buffer.root).ty();
        let outer = ty(function, host);
        let alignment = self.members.iter().filter_map(|member| member.buffer.alignment).max();
        let is_reshape = |inner: Type| {
            let shape = inner.shape().unwrap_or_default();
            inner == outer || builder.view_type(outer, &ViewKind::Reshape, shape) == Some(inner)
        };
        let keeps_type = self.members.iter().all(|member| is_reshape(ty(function, member)));
        let memory = if keeps_type {
            if let Some(property) = function.op(host.allocation).alignment_property() {
                function.set_attr(host.allocation, property, alignment.map(|bytes| Attr::i64(bytes as i64)));
            }
            host.buffer.root
        } else {
            let bytes = bytes_type(host.weight.bytes, host.buffer.memory_space);
            builder.allocate(function.at(Place::Before(host.allocation)), bytes, &[], alignment)
        };
        for (index, member) in self.members.iter().enumerate() {
            match index == self.last_freed {
                true => function.set_operand(member.free, 0, memory),
                false => function.erase(member.free),
            }
            if member.buffer.root != memory {
                let inner = ty(function, member);
                function.at(Place::Before(member.allocation));
                let view = match keeps_type {
                    true if inner == outer => Some(memory),
                    true => builder.view(function, memory, &ViewKind::Reshape, inner.shape().unwrap_or_default()),
                    false => view_bytes(function, context, builder, memory, inner),
                };
                function.replace_op(member.allocation, &[view.expect("the view is known to exist")]);
            }
        }
    }
}

fn view_bytes(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    builder: &dyn BufferBuilder,
    bytes: ValueId,
    ty: Type,
) -> Option<ValueId> {
    let start = context.builders().index(function, Size::Static(0))?;
    Some(builder.view_bytes(function, bytes, start, ty))
}
