//! The values that may own an allocation which the program doesn't free.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::define::Traits;
use crate::interfaces::{Carrier, Deallocator};
use crate::ir::{Body, OpId, OpRef, Table, ValueId, ValueRef};
use crate::memory::aliases::Passing;
use crate::memory::{Behaviour, Buffer, Escape, LiveIntervals, Origin, Release, Summaries};

pub(super) struct Owners<'a> {
    pub live: &'a LiveIntervals,
    /// How each is freed.
    deallocators: FxHashMap<ValueId, Deallocator>,
    by_operand: FxHashMap<(OpId, usize), Vec<&'a Passing>>,
    by_receiver: FxHashMap<ValueId, Vec<&'a Passing>>,
    /// For a value that is lent to work which goes on after its op, the ops that wait for that work.
    waits: FxHashMap<ValueId, Vec<OpId>>,
}

/// How the new allocation `buffer` is freed, if that is known and is this function's job.
fn deallocator(buffer: &Buffer, function: &Body, summaries: &Summaries) -> Option<Deallocator> {
    let (op, root) = (function.op(buffer.allocation?), function.value(buffer.root));
    let deallocator = match summaries.callee(op).map(|callee| &callee.results[root.index()]) {
        Some(result) if result.unknown || !result.arguments.is_empty() => None,
        Some(result) => match result.release {
            Release::By(deallocator) => Some(deallocator),
            Release::Nothing | Release::Unclear => None,
        },
        None => op.interface().copied().filter(|_| buffer.is_on_heap()),
    };
    deallocator.filter(|deallocator| deallocator.accepts(root.ty()) && !op.has(Traits::TERMINATOR))
}

/// Whether an `i1` can be passed beside `receiver`.
pub(super) fn takes_flags(receiver: ValueRef<'_>) -> bool {
    let is_carrier = |op: OpRef<'_>| op.interface::<Carrier>().is_some();
    match receiver.argument_of() {
        Some(block) => !block.is_entry() || block.parent().is_some_and(is_carrier),
        None => receiver.defining_op().is_some_and(is_carrier),
    }
}

impl<'a> Owners<'a> {
    /// `leaking` are the indices of the buffers that aren't surely freed.
    pub fn new(function: &Body, live: &'a LiveIntervals, summaries: &Summaries, leaking: &FxHashSet<usize>) -> Self {
        let (deallocators, by_operand, by_receiver, waits) = Default::default();
        let mut this = Self { live, deallocators, by_operand, by_receiver, waits };
        for loan in &live.flow().loans {
            this.waits.entry(loan.value).or_default().extend(loan.completion.wait);
        }
        // The others are choices among views of one buffer, which only borrow.
        let is_edge = |op: OpRef<'_>| op.has(Traits::TERMINATOR) || op.has_region_flow();
        for passing in live.flow().passings.iter().filter(|passing| is_edge(function.op(passing.op))) {
            this.by_operand.entry((passing.op, passing.operand)).or_default().push(passing);
            this.by_receiver.entry(passing.receiver).or_default().push(passing);
        }
        let resets_stack = live.flow().behaviours.all().contains(Behaviour::RESETS_STACK);
        let is_eligible = |buffer: &Buffer| {
            // The descriptor of an unranked memref is on the stack, and may be gone where its free would be.
            let may_be_gone = resets_stack && function.value(buffer.root).ty().is_unranked_memref();
            live.flow().escape_after_waits(buffer.root) != Escape::Captured && !buffer.shared_by_threads && !may_be_gone
        };
        // For each value, the one way to free all that reaches it, or none if there are several.
        let mut reached = Table::<ValueId, Option<Option<Deallocator>>>::default();
        for buffer in live.buffers().iter().filter(|buffer| is_eligible(buffer)) {
            let is_freed = buffer.frees().next().is_some() && !leaking.contains(&buffer.index);
            let Some(own) = deallocator(buffer, function, summaries).filter(|_| !is_freed) else { continue };
            // Among ops with tokens, a device's free needs tokens too, or it doesn't lower.
            if buffer.escape == Escape::Captured && own != Deallocator::Standard {
                continue;
            }
            this.deallocators.insert(buffer.root, own);
            live.flow().flood_forward(buffer.root, |value| {
                let joined = Some(reached[value].unwrap_or(Some(own)).filter(|&known| known == own));
                std::mem::replace(&mut reached[value], joined) != joined
            });
        }
        for buffer in live.buffers().iter().filter(|buffer| buffer.origin.is_none() && is_eligible(buffer)) {
            let root = function.value(buffer.root);
            let can_own = this.is_receiver(buffer.root) && takes_flags(root);
            let deallocator = reached[buffer.root].flatten().filter(|it| can_own && it.accepts(root.ty()));
            this.deallocators.extend(deallocator.map(|deallocator| (buffer.root, deallocator)));
        }
        this
    }

    /// Whether an op allocates `value`. If it may also give back an operand, as a clone may, both are to be freed.
    pub fn is_allocated(&self, value: ValueId) -> bool {
        matches!(self.live.flow().origin(value), Some(Origin::Allocation(_)))
    }

    /// All of them, in the order in which they are defined.
    pub fn in_order(&self, function: &Body) -> Vec<ValueId> {
        let position = |value: ValueRef<'_>| match value.defining_op() {
            Some(op) => self.live.slots(op.id()).write,
            None => value.block().and_then(|block| block.first()).map_or(0, |op| self.live.slots(op.id()).read),
        };
        let mut all: Vec<_> = self.deallocators.keys().map(|&owner| (position(function.value(owner)), owner)).collect();
        all.sort_unstable();
        all.into_iter().map(|(_, owner)| owner).collect()
    }

    /// How `owner` is freed, if it is one.
    pub fn deallocator(&self, owner: ValueId) -> Option<Deallocator> {
        self.deallocators.get(&owner).copied()
    }

    pub fn is_receiver(&self, value: ValueId) -> bool {
        self.by_receiver.contains_key(&value)
    }

    /// The ops that wait for the work which `value` is lent to.
    pub fn waits(&self, value: ValueId) -> &[OpId] {
        self.waits.get(&value).map_or(&[], |all| all)
    }

    /// Where the operand at `index` of `op` goes.
    pub fn passings(&self, op: OpId, index: usize) -> &[&'a Passing] {
        self.by_operand.get(&(op, index)).map_or(&[], |all| all)
    }

    /// Where `receiver` comes from.
    pub fn senders(&self, receiver: ValueId) -> &[&'a Passing] {
        self.by_receiver.get(&receiver).map_or(&[], |all| all)
    }

    /// Whether all that the operand at `index` of `op` goes to can take over the allocation of `owner`. Only ordinary
    /// memory can be freed through a view.
    pub fn can_transfer(&self, owner: ValueId, op: OpRef<'_>, index: usize) -> bool {
        let (own, passings) = (self.deallocator(owner), self.passings(op.id(), index));
        (own == Some(Deallocator::Standard) || op.operand(index).id() == owner)
            && !passings.is_empty()
            && passings.iter().all(|passing| self.deallocator(passing.receiver) == own)
    }
}
