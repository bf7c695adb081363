//! Gives buffers whose lives don't meet one allocation.
//!
//! The buffers of a group are allocated and freed in one block, and each is last used by an op of that block before
//! the one in which the next is first used. A new allocation promises no contents, so it may as well be memory that
//! another has done with. The first of a group is its largest, and stays allocated until the last is done.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashMap;
use tenure_core::analysis::{AccessKind, Buffer, BufferAccess, LiveIntervals, Position};
use tenure_core::interfaces::{BufferBuilder, Size, ViewKind};
use tenure_core::ir::{Attr, BlockId, Body, MemRefType, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::pass::PassContext;

use crate::merging::Effort;
use crate::merging::budget::{Budget, Growth, Weight};
use crate::merging::places::{DEEPEST_NEST, only_allocates, sole_free};
use crate::relocation::needs_definition;

/// How many idle allocations are tried for one buffer, which keeps the pass linear.
const MOST_TRIES: usize = 4;

struct Member<'a> {
    buffer: &'a Buffer,
    allocation: OpId,
    free: OpId,
    weight: Weight,
    /// From the op of its block that first uses it to the one that last does.
    used: Range<Position>,
}

struct Group<'a> {
    members: Vec<Member<'a>>,
    allocated: Range<Position>,
    /// The member whose free comes last.
    last_freed: usize,
}

/// What buffers must have in common to share: their block, their allocator and their memory space.
type Kind = (BlockId, &'static str, Option<Attr>);

/// Gives how many allocations went.
pub(super) fn run(function: &mut Rewriter<'_>, context: &PassContext<'_>, effort: Effort) -> usize {
    let Some(builder) = context.builder::<dyn BufferBuilder>() else { return 0 };
    let live = context.analysis::<LiveIntervals>(function);
    if live.buffers().iter().filter(|buffer| buffer.is_on_heap()).nth(1).is_none() {
        return 0;
    }
    let mut budget = Budget::new(function, &live);
    let mut members: Vec<_> = live.buffers().iter().filter_map(|each| member(function, &live, &budget, each)).collect();
    members.sort_by_key(|member| member.used.start);

    // Only where a peak is at stake is it worth hiding types from later passes.
    let byte_allocator =
        (effort == Effort::Slack).then(|| allocator_name(function, builder, members.first()?)).flatten();
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut busy: BTreeMap<(Position, usize), Kind> = BTreeMap::new();
    let mut idle: FxHashMap<Kind, BTreeSet<(Weight, std::cmp::Reverse<Position>, usize)>> = FxHashMap::default();
    for member in members {
        while let Some(done) = busy.first_entry().filter(|first| first.key().0 <= member.used.start) {
            let ((end, group), kind) = done.remove_entry();
            idle.entry(kind).or_default().insert((groups[group].members[0].weight, std::cmp::Reverse(end), group));
        }
        let allocation = function.op(member.allocation);
        let kind =
            (allocation.block().expect("it is freed in its block").id(), allocation.name(), member.buffer.memory_space);
        let candidates = idle.entry(kind).or_default();
        let mut fitting = candidates.range((member.weight, std::cmp::Reverse(Position::MAX), 0)..).take(MOST_TRIES);
        let chosen = fitting.find_map(|&key| {
            let group = &groups[key.2];
            let growth = group.growth(&member);
            let can_hold = can_hold(function, &group.members[0], &member, byte_allocator == Some(kind.1));
            (can_hold && budget.allows(function, &growth, effort)).then_some((key, growth))
        });
        let index = chosen.as_ref().map_or(groups.len(), |(key, _)| key.2);
        busy.insert((member.used.end, index), kind);
        match chosen {
            Some((key, growth)) => {
                candidates.remove(&key);
                budget.spend(&growth);
                groups[index].add(member);
            }
            None => {
                groups.push(Group { allocated: member.buffer.allocated.clone(), members: vec![member], last_freed: 0 })
            }
        }
    }
    groups.retain(|group| group.members.len() > 1);
    groups.iter().for_each(|group| group.apply(function, context, builder));
    groups.iter().map(|group| group.members.len() - 1).sum()
}

fn member<'a>(function: &Body, live: &LiveIntervals, budget: &Budget<'_>, buffer: &'a Buffer) -> Option<Member<'a>> {
    let weight = budget.weight(buffer.index).filter(|_| buffer.is_tracked() && !buffer.is_returned())?;
    let allocation = function.op(buffer.allocation?);
    let free = sole_free(function, buffer).filter(|&free| function.op(free).operand(0).id() == buffer.root)?;
    let in_block = |op: OpId| {
        let around = function.op(op).ancestors().take(DEEPEST_NEST).find(|op| op.block() == allocation.block());
        around.map(|op| live.slots(op.id()))
    };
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

fn bytes_type(count: u64, memory_space: Option<Attr>) -> Type {
    MemRefType { shape: [count as i64].into(), element: Type::integer(8), layout: None, memory_space }.into()
}

/// Whether `guest` can be the memory of `host`, a reshape of it, or a view of its bytes.
fn can_hold(function: &Body, host: &Member<'_>, guest: &Member<'_>, can_view_bytes: bool) -> bool {
    let [host_op, guest_op] = [host, guest].map(|member| function.op(member.allocation));
    let [outer, inner] = [host_op, guest_op].map(|op| op.result(0).ty());
    let settings = |op: OpRef<'_>| {
        let own = op.properties().filter(|(name, _)| Some(name.as_str()) != op.alignment_property());
        (own.collect::<Vec<_>>(), op.attribute_dictionary())
    };
    let is_plain = |ty: Type| ty.has_static_shape() && ty.element_type().is_some_and(Type::is_scalar);
    let is_same = outer == inner && host_op.operands().ids() == guest_op.operands().ids();
    // Whatever views the guest stands after its allocation, so the host must be there by then.
    host.buffer.allocated.start < guest.buffer.allocated.start
        && settings(host_op) == settings(guest_op)
        && (is_same || (can_view_bytes && is_plain(outer) && is_plain(inner) && host_op.attributes().is_empty()))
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
