//! What each op may do. This is where effects are read: the rest of the model, and every pass, asks here.

use std::ops::Range;

use crate::interfaces::{Allocator, Effect, EffectKind, Execution, Resource};
use crate::ir::{Body, Family, OpId, OpRef, Table, ValueRef, with_stack};
use crate::memory::{Access, FunctionSummary, Summaries};

bitflags::bitflags! {
    /// What an op may do, leaving aside the ops in its regions. What it doesn't rule out, it may.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Behaviour: u32 {
        /// Reads a buffer that it names.
        const READS = 1;
        /// Writes a buffer that it names.
        const WRITES = 1 << 1;
        /// Makes a buffer, perhaps only for itself.
        const ALLOCATES = 1 << 2;
        /// Frees a buffer that it names.
        const FREES = 1 << 3;
        /// Reads globals, or memory that has escaped.
        const READS_OTHERS = 1 << 4;
        /// Writes such memory.
        const WRITES_OTHERS = 1 << 5;
        /// Frees such memory.
        const FREES_OTHERS = 1 << 6;
        /// Is seen from outside, as printing or aborting is.
        const OBSERVABLE = 1 << 7;
        /// Declares no effects: it is a call, or an unknown op.
        const UNDECLARED = 1 << 8;
        /// Leaves the function by unwinding.
        const UNWINDS = 1 << 9;
        /// Accesses memory, and doesn't rule out being an atomic. Where threads are known to run, it counts as one.
        const MAY_BE_ATOMIC = 1 << 10;
        /// Doesn't rule out ordering the accesses of other threads, or waiting for a region that runs later.
        const MAY_SYNCHRONIZE = 1 << 11;
        /// Is a sign that other threads run: what arguments promise of their aliases may not cover those.
        const SYNCHRONIZES = 1 << 12;
        /// Has something other than a buffer on the stack, such as the descriptor of an unranked memref.
        const USES_STACK = 1 << 13;
        /// Saves or restores the stack pointer.
        const RESETS_STACK = 1 << 14;
        /// Takes a tensor, which may be an escaped buffer once it is bufferized.
        const READS_TENSORS = 1 << 15;
        /// Makes a tensor from another, which may be done in place.
        const WRITES_TENSORS = 1 << 16;
        /// Chooses the device that later ops use.
        const SELECTS_DEVICE = 1 << 24;

        /// What an op on tensors does only once it is bufferized. Until then it computes values, like any pure op.
        const ON_TENSORS = Self::READS_TENSORS.bits() | Self::WRITES_TENSORS.bits();
        /// All that an op may do and still go when nothing uses its results.
        const PASSIVE = Self::READS.bits() | Self::READS_OTHERS.bits() | Self::USES_STACK.bits() | Self::ON_TENSORS.bits()
            | Self::MAY_BE_ATOMIC.bits();
        /// What callers see of the ops in a function, beside the memory that those touch.
        const SEEN_BY_CALLERS = Self::OBSERVABLE.bits() | Self::UNWINDS.bits() | Self::MAY_BE_ATOMIC.bits()
            | Self::MAY_SYNCHRONIZE.bits() | Self::SYNCHRONIZES.bits() | Self::SELECTS_DEVICE.bits();
    }
}

impl Behaviour {
    #[inline]
    fn of_effects(op: OpRef<'_>, effects: Option<&[Effect]>, callee: Option<&FunctionSummary>) -> Self {
        let own = match (effects, callee) {
            (Some(effects), _) => Self::declared(op, effects),
            (None, Some(callee)) => {
                let named = callee.arguments.iter().fold(Access::NONE, |all, each| all | each.access);
                Self::UNDECLARED | Self::ALLOCATES | callee.behaviour | Self::of_accesses(named, callee.others)
            }
            (None, None) => {
                let any_code = Self::OBSERVABLE | Self::UNWINDS | Self::MAY_SYNCHRONIZE | Self::ALLOCATES;
                let in_place =
                    if op.call().is_none() { Self::SYNCHRONIZES | Self::RESETS_STACK } else { Self::empty() };
                let device = if op.hazards().selects_device { Self::SELECTS_DEVICE } else { Self::empty() };
                Self::UNDECLARED | any_code | in_place | device | Self::of_accesses(Access::ALL, Access::ALL)
            }
        };
        own | Self::of_tokens(op)
    }

    #[inline]
    fn of_tokens(op: OpRef<'_>) -> Self {
        let mut own = Self::empty();
        own.set(Self::OBSERVABLE, op.is_asynchronous());
        own.set(Self::SYNCHRONIZES, op.blocks());
        if own.is_empty() { own } else { own | Self::MAY_SYNCHRONIZE }
    }

    #[inline]
    fn of_accesses(named: Access, others: Access) -> Self {
        let when = |happens: bool, flag: Self| if happens { flag } else { Self::empty() };
        when(named.read, Self::READS)
            | when(named.write, Self::WRITES)
            | when(named.free, Self::FREES)
            | when(others.read, Self::READS_OTHERS)
            | when(others.write, Self::WRITES_OTHERS)
            | when(others.free, Self::FREES_OTHERS)
    }

    #[inline]
    fn declared(op: OpRef<'_>, effects: &[Effect]) -> Self {
        let of_effect = |effect: &Effect| match effect.kind {
            _ if effect.resource == Resource::Outside => Self::OBSERVABLE,
            EffectKind::Allocate => Self::ALLOCATES,
            kind if effect.value(op).is_some() => Self::of_accesses(kind.into(), Access::NONE),
            kind => Self::of_accesses(Access::NONE, kind.into()),
        };
        let (hazards, mut own) = (op.hazards(), effects.iter().fold(Self::empty(), |all, each| all | of_effect(each)));
        own |= match hazards.synchronizes {
            Some(test) if test(op) => Self::SYNCHRONIZES | Self::MAY_SYNCHRONIZE,
            None if own.contains(Self::OBSERVABLE) => Self::MAY_SYNCHRONIZE | Self::RESETS_STACK,
            None if own.intersects(Self::READS | Self::WRITES) => Self::MAY_BE_ATOMIC,
            _ => Self::empty(),
        };
        if op.regions().len() != 0 && op.execution() == Execution::Later {
            own |= Self::MAY_SYNCHRONIZE | Self::OBSERVABLE;
        }
        // Whatever else becomes of it, the wait must stay where it is.
        if op.blocks() {
            own |= Self::OBSERVABLE;
        }
        own.set(Self::USES_STACK, hazards.uses_stack);
        if hazards.resets_stack { own | Self::RESETS_STACK } else { own }
    }

    #[inline]
    fn of_types([operands, results]: [Family; 2]) -> Self {
        let mut own = Self::empty();
        own.set(Self::READS_TENSORS, operands.contains(Family::TENSOR));
        own.set(Self::WRITES_TENSORS, (operands & results).contains(Family::TENSOR));
        own.set(Self::USES_STACK, (operands | results).contains(Family::UNRANKED_MEMREF));
        own
    }

    /// What the op may do to memory that it doesn't name, or let other threads do there.
    pub fn others(self) -> Access {
        Access {
            read: self.intersects(Self::READS_OTHERS | Self::READS_TENSORS | Self::MAY_SYNCHRONIZE),
            write: self.intersects(Self::WRITES_OTHERS | Self::WRITES_TENSORS | Self::MAY_SYNCHRONIZE),
            free: self.contains(Self::FREES_OTHERS),
        }
    }

    /// Whether memory may be gone or hold something else once the op has run, by its doing or by another thread's.
    pub(crate) fn may_change_memory(self) -> bool {
        let own = Self::WRITES | Self::WRITES_OTHERS | Self::FREES | Self::FREES_OTHERS | Self::RESETS_STACK;
        self.intersects(own | Self::MAY_SYNCHRONIZE)
    }

    /// Whether the op's results depend on nothing but its operands' values, and it does nothing else.
    pub fn is_pure(self) -> bool {
        Self::ON_TENSORS.contains(self)
    }

    /// Whether the op can go once nothing uses its results.
    pub(crate) fn is_passive(self) -> bool {
        Self::PASSIVE.contains(self)
    }
}

/// What is among the types of `op`'s operands, and of its results.
#[inline(always)]
fn families(op: OpRef<'_>) -> [Family; 2] {
    [Family::of_any(op.operands().types()), Family::of_any(op.results().types())]
}

impl OpRef<'_> {
    /// Whether its types alone decide what the op may do.
    #[inline]
    pub(crate) fn only_computes(self) -> bool {
        self.regions().len() == 0 && self.def().semantics.only_computes()
    }

    /// What the op may do, by its declaration alone: a call may do anything. [`Behaviours`] knows more.
    pub fn behaviour(self) -> Behaviour {
        if self.only_computes() {
            return Behaviour::of_types(families(self));
        }
        Behaviour::of_effects(self, self.effects().as_deref(), None) | Behaviour::of_types(families(self))
    }
}

#[derive(Clone, Default)]
struct Entry {
    behaviour: Behaviour,
    effects: Range<u32>,
    is_inert: bool,
}

/// What each op of a function may do, given what it calls and whether it runs on several threads.
pub struct Behaviours {
    entries: Table<OpId, Entry>,
    effects: Vec<Effect>,
    all: Behaviour,
    /// Whether the function is called from several threads at once.
    is_concurrent: bool,
    jumps_back: bool,
    /// The first op that makes a tensor which will need memory.
    first_tensor: Option<OpId>,
    /// The ops that allocate for themselves, each with how many bytes.
    scratch: Vec<(OpId, u64)>,
    active: Vec<(OpId, u32)>,
}

impl Behaviours {
    /// Analyses `function`, whose calls are explained by `summaries`.
    pub fn new(function: &Body, summaries: &Summaries) -> Self {
        let root = function.root();
        let mut this = Self {
            entries: Table::sized(Entry::default(), function.op_capacity()),
            effects: Vec::with_capacity(function.op_capacity()),
            all: Behaviour::empty(),
            is_concurrent: summaries.is_called_concurrently(root),
            jumps_back: false,
            first_tensor: None,
            scratch: Vec::new(),
            active: Vec::with_capacity(function.op_capacity() / 2),
        };
        this.add_inside(root, summaries, this.is_concurrent, 0);
        if this.all.contains(Behaviour::SELECTS_DEVICE) {
            root.walk().skip(1).for_each(|op| this.forget_pool(op));
        }
        this
    }

    /// Takes `op` for an unknown one if it allocates from a pool, because which device's that is depends on its place.
    fn forget_pool(&mut self, op: OpRef<'_>) {
        let own = &mut self.entries[op.id()].behaviour;
        if own.contains(Behaviour::ALLOCATES) && op.has_known_effects() && op.allocator() != Allocator::Host {
            *own |= Behaviour::of_effects(op, None, None);
        }
    }

    fn add_inside(&mut self, holder: OpRef<'_>, summaries: &Summaries, is_among_threads: bool, depth: u32) {
        for region in holder.local_regions() {
            for block in region.blocks() {
                for op in block.ops() {
                    if self.add(op, summaries, is_among_threads) {
                        self.active.push((op.id(), depth));
                    }
                    if op.local_regions().len() != 0 {
                        with_stack(|| self.add_inside(op, summaries, is_among_threads || op.has_threads(), depth + 1));
                    }
                }
            }
        }
    }

    /// Gives whether `op` is active.
    #[inline]
    fn add(&mut self, op: OpRef<'_>, summaries: &Summaries, is_among_threads: bool) -> bool {
        let [operands, results] = families(op);
        let mut behaviour = Behaviour::of_types([operands, results]);
        if self.first_tensor.is_none() && results.contains(Family::TENSOR) {
            let has_memory = op.constant().is_some() || operands.contains(Family::MEMREF);
            self.first_tensor = (!has_memory).then_some(op.id());
        }
        let first = self.effects.len() as u32;
        if !op.only_computes() {
            behaviour |= self.add_effects(op, summaries, is_among_threads);
        }
        self.all |= behaviour;
        let is_inert = behaviour.is_empty()
            && op.regions().len() + op.successors().len() == 0
            && !(operands | results).contains(Family::MAY_HOLD_BUFFER);
        self.entries[op.id()] = Entry { behaviour, effects: first..self.effects.len() as u32, is_inert };
        !is_inert
    }

    fn add_effects(&mut self, op: OpRef<'_>, summaries: &Summaries, is_among_threads: bool) -> Behaviour {
        let effects = op.effects();
        let callee = if effects.is_none() { summaries.callee(op) } else { None };
        let mut behaviour = Behaviour::of_effects(op, effects.as_deref(), callee);
        if is_among_threads && behaviour.contains(Behaviour::MAY_BE_ATOMIC) {
            behaviour |= Behaviour::MAY_SYNCHRONIZE;
        }
        match &effects {
            Some(effects) => effects.iter().for_each(|&effect| self.effects.push(effect)),
            None => self.jumps_back |= summaries.may_return_twice(op),
        }
        self.scratch.extend(op.hazards().scratch.map(|bytes| (op.id(), bytes(op))).filter(|&(_, bytes)| bytes > 0));
        behaviour
    }

    /// The ops below the root that are not [inert](Self::is_inert), in written order, each with how many of them lie
    /// around it.
    pub(in crate::memory) fn active(&self) -> &[(OpId, u32)] {
        &self.active
    }

    /// What `op` may do. It must have been there when the analysis was made.
    #[inline]
    pub fn of(&self, op: OpId) -> Behaviour {
        self.entries[op].behaviour
    }

    /// Whether `op` has nothing to do with memory or control flow, as most ops have not.
    #[inline]
    pub(in crate::memory) fn is_inert(&self, op: OpId) -> bool {
        self.entries[op].is_inert
    }

    /// What any op of the function may do.
    pub fn all(&self) -> Behaviour {
        self.all
    }

    /// The effects that `op` declares; `None` if it may do anything that its callee does.
    #[inline]
    pub(in crate::memory) fn effects(&self, op: OpId) -> Option<&[Effect]> {
        let Entry { behaviour, effects, .. } = &self.entries[op];
        (!behaviour.contains(Behaviour::UNDECLARED))
            .then(|| &self.effects[effects.start as usize..effects.end as usize])
    }

    /// Whether some op may return twice, as a call of `setjmp` does, so that the function's text hides a loop.
    pub(in crate::memory) fn jumps_back(&self) -> bool {
        self.jumps_back
    }

    pub(in crate::memory) fn scratch(&self) -> &[(OpId, u64)] {
        &self.scratch
    }

    pub(in crate::memory) fn first_tensor(&self) -> Option<OpId> {
        self.first_tensor
    }

    /// Whether the buffer `root` may be the same memory in other threads that run the function, though each
    /// allocates it. A GPU's workgroup memory is, and no memory space but the default and a private one says otherwise.
    pub(in crate::memory) fn may_share_among_threads(&self, root: ValueRef<'_>) -> bool {
        let may_be_kernel = self.is_concurrent || self.all.contains(Behaviour::MAY_SYNCHRONIZE);
        may_be_kernel
            && root.ty().memory_space().is_some_and(|space| !space.to_string().ends_with("address_space<private>"))
            && !root.defining_op().is_some_and(|op| op.hazards().allocates_apart)
    }
}
