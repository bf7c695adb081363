//! What an op does that its reads and writes don't show. Where an op says nothing, the memory model assumes the worst.

use crate::define::Declaration;
use crate::ir::{MemRefType, OpRef, Type};

/// How the regions of an op run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Execution {
    /// Each runs once, before the op ends.
    Once,
    /// Each runs at most once, before the op ends.
    Maybe,
    /// They run any number of times, one at a time, before the op ends.
    Repeatedly,
    /// They run any number of times, perhaps side by side, before the op ends.
    Concurrently,
    /// They may still run after the op has ended, until some op that may synchronize waits for them.
    Later,
    /// Nothing is known, not even that their ops run in the written order.
    Unknown,
}

/// Where memory comes from. Two kinds of memory can't stand in for each other, even if their types are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Allocator {
    /// Ordinary memory: that of `malloc`, the stack, globals and the caller.
    #[default]
    Host,
    /// The pool of this name, such as a device's memory.
    Pool(&'static str),
    /// Any of them.
    Unknown,
}

type ChooseAllocator = Box<dyn Fn(OpRef<'_>) -> Allocator + Send + Sync>;

#[derive(Default)]
pub(crate) struct Hazards {
    /// Whether the op orders other accesses, if it says.
    pub synchronizes: Option<fn(OpRef<'_>) -> bool>,
    pub uses_stack: bool,
    pub resets_stack: bool,
    allocator: Option<ChooseAllocator>,
    /// Whether each thread that runs the op gets memory of its own, in any memory space.
    pub allocates_apart: bool,
    pub selects_device: bool,
    pub suspends: bool,
    /// The bytes that the op allocates for itself while it runs.
    pub scratch: Option<fn(OpRef<'_>) -> u64>,
    pub execution: Option<Execution>,
    /// Whether the op's one region, though it runs later, does so exactly once.
    pub runs_once: bool,
    /// The operand groups whose addresses the op keeps, whatever else it does with them.
    kept: Vec<usize>,
    copies_locally: bool,
    asserts: bool,
    prefers_contiguous: bool,
    positional: bool,
    shows_payload: bool,
    /// The property that names what implements the op.
    implementation: Option<usize>,
    /// The properties that only the back end reads.
    notes: Vec<usize>,
}

impl Declaration {
    fn hazards(&mut self) -> &mut Hazards {
        &mut self.def.semantics.hazards
    }

    /// The op orders other accesses, as a barrier, an atomic or a wait does: past it, this thread may see what others
    /// have written, and they what it has.
    pub fn synchronizes(self) -> Self {
        self.synchronizes_if(|_| true)
    }

    /// An instance that passes `test` [synchronizes](Declaration::synchronizes), and any other is
    /// [unordered](Declaration::unordered).
    pub fn synchronizes_if(mut self, test: fn(OpRef<'_>) -> bool) -> Self {
        self.hazards().synchronizes = Some(test);
        self.pure()
    }

    /// The op orders no other access, and releases no stack memory unless it [says so](Declaration::resets_stack).
    /// Without this, one that reads or writes may be an atomic, and an [observable](Declaration::observable) one may be
    /// a barrier, a wait or a reset of the stack. Copies, fills, nests of loops and users of slots need not say it.
    pub fn unordered(mut self) -> Self {
        self.hazards().synchronizes.get_or_insert(|_| false);
        self
    }

    /// The op puts something on the stack, or reads what another put there, so it must stay in its scope and between
    /// the same resets. One with an unranked memref among its operands or results need not say it.
    pub fn uses_stack(mut self) -> Self {
        self.hazards().uses_stack = true;
        self.pure()
    }

    /// The op saves the stack pointer or restores it, which releases all that was put on the stack in between.
    pub fn resets_stack(mut self) -> Self {
        self.hazards().resets_stack = true;
        self.observable()
    }

    /// What the op [allocates](Declaration::allocates) comes from `allocator`. Without this it comes from a pool that
    /// no other op has.
    pub fn allocates_from(self, allocator: Allocator) -> Self {
        self.allocates_from_one_of(move |_| allocator)
    }

    /// Like [`Declaration::allocates_from`], where the op's properties `choose` the allocator.
    pub fn allocates_from_one_of(mut self, choose: impl Fn(OpRef<'_>) -> Allocator + Send + Sync + 'static) -> Self {
        self.hazards().allocator = Some(Box::new(choose));
        self
    }

    /// Each thread that runs the op gets a buffer of its own. Without this, one outside the default memory space may
    /// be common to the threads of a kernel.
    pub fn allocates_apart(mut self) -> Self {
        self.hazards().allocates_apart = true;
        self
    }

    /// The op chooses the device that later ops use, so what a pool gives before it can't stand in for what it gives
    /// after. The op may do anything else too.
    pub fn selects_device(mut self) -> Self {
        self.hazards().selects_device = true;
        self
    }

    /// The op may return from its function, whose other ops then run later, as those of a coroutine do. The op may do
    /// anything else too.
    pub fn suspends(mut self) -> Self {
        self.hazards().suspends = true;
        self
    }

    /// Once it is lowered, the op allocates so many `bytes` of ordinary memory for itself, and frees them before it ends.
    pub fn takes_scratch(mut self, bytes: fn(OpRef<'_>) -> u64) -> Self {
        self.hazards().scratch = Some(bytes);
        self
    }

    /// The two ends of this [copy](Declaration::copies) are always memory of one kind. Without this it may be a
    /// transfer, and an end that the function doesn't allocate may be any kind.
    pub fn copies_locally(mut self) -> Self {
        self.hazards().copies_locally = true;
        self
    }

    /// This [copy](Declaration::copies) is lowered to a call of a run-time library unless both ends are contiguous, so
    /// no pass gives it other ends in a function that needs no such library.
    pub fn calls_runtime_unless_contiguous(mut self) -> Self {
        self.hazards().prefers_contiguous = true;
        self
    }

    /// The op keeps the operands called `name`, or promises that nothing overlaps them, beside what it is declared to
    /// do with them. One with both a buffer and a tensor among its operands and results need not say it.
    pub fn keeps(mut self, name: &str) -> Self {
        let group = self.resolve_operands(name);
        self.hazards().kept.push(group);
        // With no result to carry the address, keeping it is all that shows of the op.
        if self.def.results().is_empty() { self.observable() } else { self.pure() }
    }

    /// How the op runs its regions. Without this, [`Declaration::region_flow`] or [`Declaration::structured`], they
    /// may run [later](Execution::Later). A function or a module that runs [concurrently](Execution::Concurrently) is
    /// a kernel, or holds kernels: many threads run each function at once.
    pub fn runs_regions(mut self, execution: Execution) -> Self {
        if self.def.regions().is_empty() {
            self.reject("the op has no region to run");
        }
        self.hazards().execution = Some(execution);
        self.pure()
    }

    /// The op runs its one region [later](Execution::Later), and exactly once, so that a buffer can be left to it to free.
    pub fn runs_once_later(mut self) -> Self {
        if self.def.regions().len() > 1 {
            self.reject("the op has several regions");
        }
        self.hazards().runs_once = true;
        self.runs_regions(Execution::Later)
    }

    /// All that the op does is to stop the program, with a message, for some values of its operands.
    pub fn asserts(mut self) -> Self {
        self.hazards().asserts = true;
        self.observable().unordered()
    }

    /// What this [indexed](Declaration::indexed) op computes depends on where in its loops it is, so it can't be cut.
    pub fn positional(mut self) -> Self {
        self.hazards().positional = true;
        self
    }

    /// The payload of this [structured](Declaration::structured) op is part of its text, and may be changed. Without
    /// this the op's name may stand for its payload, so a pass that needs another makes a plain nest.
    pub fn shows_payload(mut self) -> Self {
        self.hazards().shows_payload = true;
        self
    }

    /// If the property `name` is set, the back end calls what it names in the place of the op, so the op keeps its
    /// kind, its maps and its operands.
    pub fn implemented_by(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.hazards().implementation = Some(property);
        self
    }

    /// The property `name` only tells the back end or a reader something, so an op that is made anew keeps it.
    pub fn annotated_by(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.hazards().notes.push(property);
        self
    }
}

impl OpRef<'_> {
    #[inline]
    pub(crate) fn hazards(self) -> &'static Hazards {
        &self.def().semantics.hazards
    }

    /// Whether the op is declared to [keep](Declaration::keeps) its operand at `index`.
    pub(crate) fn keeps(self, index: usize) -> bool {
        self.hazards().kept.iter().any(|&group| self.operand_range(group).contains(&index))
    }

    /// Whether the op is declared to [synchronize](Declaration::synchronizes), or waits for a token.
    #[inline]
    pub(crate) fn synchronizes(self) -> bool {
        self.hazards().synchronizes.is_some_and(|test| test(self)) || self.blocks()
    }

    /// Whether the op's effects are all that there is to it: it orders nothing, waits for nothing, and has done its
    /// work when it ends.
    #[inline]
    pub(crate) fn stands_alone(self) -> bool {
        !self.synchronizes() && !self.is_asynchronous()
    }

    /// Where the memory that the op allocates comes from.
    pub(crate) fn allocator(self) -> Allocator {
        self.hazards().allocator.as_ref().map_or(Allocator::Pool(self.name()), |choose| choose(self))
    }

    /// Whether this function, or each in this module, is declared to run on many threads at once.
    pub(crate) fn runs_on_many_threads(self) -> bool {
        self.hazards().execution == Some(Execution::Concurrently)
    }

    /// Whether this copy would be lowered to a call of a run-time library, if its operands had these types.
    pub fn calls_runtime_with(self, mut types: impl Iterator<Item = Type>) -> bool {
        self.hazards().prefers_contiguous && !types.all(|ty| ty.as_memref().is_some_and(MemRefType::is_contiguous))
    }

    /// Whether both ends of this copy are memory of one kind.
    pub(crate) fn copies_locally(self) -> bool {
        self.hazards().copies_locally || self.def().is_structured()
    }

    /// Whether the op only [asserts](Declaration::asserts).
    pub(crate) fn is_assertion(self) -> bool {
        self.hazards().asserts
    }

    /// Whether the op is [positional](Declaration::positional).
    pub fn is_positional(self) -> bool {
        self.hazards().positional
    }

    /// Whether the op [shows its payload](Declaration::shows_payload).
    pub fn shows_payload(self) -> bool {
        self.hazards().shows_payload
    }

    /// Whether the op names what [implements](Declaration::implemented_by) it.
    pub fn has_implementation(self) -> bool {
        self.hazards().implementation.is_some_and(|property| self.property_slots()[property].is_some())
    }

    /// The names of the properties that [annotate](Declaration::annotated_by) the op.
    pub(crate) fn annotations(self) -> impl Iterator<Item = &'static str> {
        let properties = self.def().properties();
        self.hazards().notes.iter().map(|&property| properties[property].name)
    }
}
