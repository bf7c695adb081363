//! What a function can know about the other symbols of its module.
//!
//! Callees are summarised before their callers. Functions that call each other start from "does nothing" and are
//! summarised again until nothing changes, which ends because summaries only grow.

use std::collections::BTreeSet;
use std::ops::{BitOr, BitOrAssign};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::Declared;
use crate::interfaces::{
    Allocator, Deallocator, EffectKind, OWNED_ATTRIBUTE, Platform, Resource, ReturnsTwice, Target, ViewKind,
};
use crate::ir::{Body, Ident, OpRef, Table, ValueId, ValueRef, map_bodies, with_stack};
use crate::memory::{Behaviour, BufferFlow, CallGraph, CallUsages, Escape, Origin, is_donated};

/// What may be done to some memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Access {
    /// It may be read.
    pub read: bool,
    /// It may be written.
    pub write: bool,
    /// It may be freed.
    pub free: bool,
}

impl Access {
    /// Nothing.
    pub const NONE: Self = Self { read: false, write: false, free: false };
    /// Anything.
    pub const ALL: Self = Self { read: true, write: true, free: true };
}

impl From<EffectKind> for Access {
    fn from(kind: EffectKind) -> Self {
        Self { read: kind == EffectKind::Read, write: kind == EffectKind::Write, free: kind == EffectKind::Free }
    }
}

impl BitOr for Access {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { read: self.read | other.read, write: self.write | other.write, free: self.free | other.free }
    }
}

impl BitOrAssign for Access {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// What a function may do with one argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArgumentSummary {
    /// What it may do to the memory.
    pub access: Access,
    /// Whether it may keep the address, other than by returning it, or promise that no other argument shares it.
    pub captured: bool,
    /// The position of a group among the arguments, if it leaves work in that group that goes on using the memory.
    pub held_by: Option<u32>,
    /// Whether it may reach memory outside the view that it is given, or depend on that view's strides or on where it
    /// lies in its allocation.
    pub reinterpreted: bool,
}

/// What one result of a function may refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultSummary {
    /// The positions of the arguments.
    pub arguments: SmallVec<[usize; 2]>,
    /// Memory that the function allocated, and that nothing but its results refers to.
    pub fresh: bool,
    /// A global, or any memory that has escaped.
    pub unknown: bool,
    /// The kind of the memory that is no argument, if there is any.
    pub allocator: Option<Allocator>,
    /// How the memory that is [fresh](ResultSummary::fresh) is freed.
    pub release: Release,
}

/// Whether a caller may free the memory that a function has allocated for a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Release {
    /// There is none.
    #[default]
    Nothing,
    /// It may, and no other result is the same allocation.
    By(Deallocator),
    /// It may be freed already, be another result too, or come from several allocators.
    Unclear,
}

impl Release {
    fn join(self, other: Self) -> Self {
        if self == Self::Nothing || self == other { other } else { Self::Unclear }
    }
}

/// What a call to a function may do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FunctionSummary {
    /// For each argument.
    pub arguments: SmallVec<[ArgumentSummary; 4]>,
    /// For each result.
    pub results: Vec<ResultSummary>,
    /// What it may do to globals and to memory that has escaped.
    pub others: Access,
    /// What else it may do that a caller sees, such as printing or synchronizing.
    pub behaviour: Behaviour,
}

/// The summaries of a module's functions and globals.
#[derive(Debug, Default)]
pub struct Summaries {
    functions: FxHashMap<Ident, FunctionSummary>,
    /// The kernels that are launched, by their module and name, and whether they may allocate.
    kernels: FxHashMap<[Ident; 2], (FunctionSummary, bool)>,
    /// The functions that others call, and whether from several threads at once.
    called: FxHashMap<Ident, bool>,
    recursive: FxHashSet<Ident>,
    /// How much memory a call of each takes, once [asked for](Summaries::weigh_callees).
    pub(in crate::memory) usages: Option<CallUsages>,
    pub(in crate::memory) declared: Declared,
    pub(crate) platform: Platform,
}

/// A function that gets a summary.
#[derive(Clone, Copy)]
struct Callee<'a> {
    name: Ident,
    body: &'a Body,
    result_count: usize,
}

impl<'a> Callee<'a> {
    fn new(function: OpRef<'a>) -> Option<Self> {
        // The linker may put another definition in the place of one that has a linkage.
        let body = function.nested_body().filter(|_| function.attribute("llvm.linkage").is_none())?;
        Some(Self { name: function.symbol_name()?, body, result_count: function.signature()?.results.len() })
    }

    /// The summary of a function like this one that does nothing and never returns.
    fn idle(self) -> FunctionSummary {
        FunctionSummary {
            arguments: smallvec![ArgumentSummary::default(); self.body.root().region(0).arguments().len()],
            results: vec![ResultSummary::default(); self.result_count],
            ..FunctionSummary::default()
        }
    }
}

impl Summaries {
    /// Summarises the globals of `module`, and those of its functions that are called and have a body.
    pub fn of_module(module: &Body, graph: &CallGraph) -> Self {
        Self::with_entries(module, graph, false)
    }

    /// Also summarises the functions that nothing in `module` calls, if they `are_launched` from outside it.
    fn with_entries(module: &Body, graph: &CallGraph, are_launched: bool) -> Self {
        let mut summaries = Self { declared: Declared::in_module(module), ..Self::default() };
        let name = |node: usize| module.op(graph.functions[node]).symbol_name();
        let nodes = || 0..graph.functions.len();
        let called = nodes().filter(|&node| !graph.callers[node].is_empty());
        summaries.called.extend(called.filter_map(name).map(|name| (name, false)));
        let concurrent = graph.reached_from(nodes().filter(|&node| graph.called_concurrently[node]));
        summaries.called.extend(concurrent.into_iter().filter_map(name).map(|name| (name, true)));
        summaries.recursive.extend(nodes().filter(|&node| graph.recursive[node]).filter_map(name));
        let symbols = module.root().regions().flat_map(|region| region.ops());
        summaries.functions.extend(symbols.filter_map(super::external::promised_summary));
        summaries.add_kernels(module, graph);
        summaries.add_functions(module, graph, are_launched);
        summaries
    }

    /// Whether another function of the module calls `function`.
    pub fn is_called(&self, function: OpRef<'_>) -> bool {
        function.symbol_name().is_some_and(|name| self.called.contains_key(&name))
    }

    /// The summary of any function of the module that has a body, also of one that only the outside calls.
    pub fn summarize(&self, function: OpRef<'_>) -> Option<FunctionSummary> {
        Some(summarize(Callee::new(function)?, self))
    }

    /// Whether a call of `function` may lead to another before it ends.
    pub fn is_recursive(&self, function: OpRef<'_>) -> bool {
        function.symbol_name().is_some_and(|name| self.recursive.contains(&name))
    }

    /// Whether `op` calls a function that the module only declares.
    pub fn calls_external(&self, op: OpRef<'_>) -> bool {
        op.call().and_then(|call| call.callee).is_some_and(|name| self.declared.external.contains(&name))
    }

    /// Whether `op` launches a kernel whose text shows that its threads may allocate.
    pub(in crate::memory) fn launches_allocations(&self, op: OpRef<'_>) -> bool {
        op.launched_kernel().and_then(|kernel| self.kernels.get(&kernel)).is_some_and(|&(_, allocates)| allocates)
    }

    /// Whether the module may call `function` from several threads at once.
    pub(in crate::memory) fn is_called_concurrently(&self, function: OpRef<'_>) -> bool {
        !self.called.is_empty() && function.symbol_name().is_some_and(|name| self.called.get(&name) == Some(&true))
    }

    /// The summary of the function that `op` calls, if it is a call and the summary fits it. Without one, a call may
    /// do anything.
    pub fn callee(&self, op: OpRef<'_>) -> Option<&FunctionSummary> {
        let call = op.call()?;
        if let Some(kernel) = op.launched_kernel() {
            return self.kernels.get(&kernel).map(|(it, _)| it).filter(|it| it.arguments.len() == call.arguments.len());
        }
        let summary = self.functions.get(&call.callee?)?;
        (summary.arguments.len() == call.arguments.len() && summary.results.len() == op.results().len())
            .then_some(summary)
    }

    /// Whether control may come back to right after `op` from some later op, as it does after a call of `setjmp`.
    pub(crate) fn may_return_twice(&self, op: OpRef<'_>) -> bool {
        op.interface::<ReturnsTwice>().is_some_and(|twice| {
            (twice.is_marked)(op)
                || (twice.callee)(op).is_some_and(|name| self.declared.returning_twice.contains(&name))
        })
    }

    /// What the enclosing modules say of the machine.
    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    /// Whether `name` is a global that is never written.
    pub(crate) fn is_constant(&self, name: Ident) -> bool {
        self.declared.constants.contains(&name)
    }

    /// Summarises the functions of the modules inside `module` whose kernels it launches.
    fn add_kernels(&mut self, module: &Body, graph: &CallGraph) {
        let homes: FxHashSet<Ident> = graph.launched.iter().map(|&[home, _]| home).collect();
        let links = module.links().take_while(|_| !homes.is_empty()).filter(|op| op.parent() == Some(module.root()));
        for (home, body) in
            links.filter_map(|op| Some((op.symbol_name().filter(|it| homes.contains(it))?, op.nested_body()?)))
        {
            let inner = CallGraph::new(body);
            let mut functions = with_stack(|| Self::with_entries(body, &inner, true)).functions;
            let mut allocates = vec![false; inner.functions.len()];
            for &node in &inner.bottom_up {
                let Some(function) = Callee::new(body.op(inner.functions[node])) else { continue };
                let is_allocation =
                    |op: OpRef<'_>| op.has_known_effects() && op.behaviour().contains(Behaviour::ALLOCATES);
                allocates[node] = function.body.root().walk().any(is_allocation)
                    || inner.recursive[node]
                    || inner.callees[node].iter().any(|&callee| allocates[callee]);
                let Some(mut summary) = functions.remove(&function.name).filter(|it| it.results.is_empty()) else {
                    continue;
                };
                // The arguments beyond the signature are the kernel's own buffers.
                summary.arguments.truncate(function.body.root().signature().map_or(0, |it| it.inputs.len()));
                self.kernels.insert([home, function.name], (summary, allocates[node]));
            }
        }
    }

    fn add_functions(&mut self, module: &Body, graph: &CallGraph, are_launched: bool) {
        let is_used = |node: usize| are_launched || !graph.callers[node].is_empty();
        let callee = |node: usize| Callee::new(module.op(graph.functions[node])).filter(|_| is_used(node));
        for layer in graph.layers() {
            let (cyclic, plain): (Vec<_>, Vec<_>) =
                layer.into_iter().flatten().partition(|&&node| graph.recursive[node]);
            let plain = plain.into_iter().filter_map(|&node| callee(node)).collect();
            let done =
                map_bodies(plain, |it: &Callee<'_>| it.body, |function| (function.name, summarize(function, self)));
            self.functions.extend(done);
            let cyclic: Vec<_> = cyclic.into_iter().filter_map(|&node| Some((node, callee(node)?))).collect();
            self.settle(&cyclic, graph);
        }
    }

    /// Summarises `functions`, which are nodes of `graph` in bottom-up order, until nothing changes. The lowest stale
    /// one goes first, so that a caller of many waits for them all rather than following each.
    fn settle(&mut self, functions: &[(usize, Callee<'_>)], graph: &CallGraph) {
        self.functions.extend(functions.iter().map(|(_, function)| (function.name, function.idle())));
        let ranks: FxHashMap<usize, usize> = functions.iter().map(|&(node, _)| node).zip(0..).collect();
        let mut stale: BTreeSet<usize> = (0..functions.len()).collect();
        while let Some(rank) = stale.pop_first() {
            let (node, function) = functions[rank];
            let summary = summarize(function, self);
            if self.functions[&function.name] != summary {
                self.functions.insert(function.name, summary);
                stale.extend(graph.callers[node].iter().filter_map(|caller| ranks.get(caller)));
            }
        }
    }
}

fn summarize(function: Callee<'_>, summaries: &Summaries) -> FunctionSummary {
    let (root, flow) = (function.body.root(), BufferFlow::alone(function.body, summaries));
    let reached = Table::sized(ArgumentSummary::default(), function.body.value_capacity());
    let mut summarizer = Summarizer { flow: &flow, summaries, reached, summary: function.idle() };
    root.walk().skip(1).for_each(|op| summarizer.add_effects(op));
    summarizer.add_loans(function.body);
    summarizer.add_roots(function.body);
    summarizer.add_results(root);
    summarizer.summary
}

struct Summarizer<'a> {
    flow: &'a BufferFlow,
    summaries: &'a Summaries,
    /// What is done to each value's memory, through it and the values that take it on.
    reached: Table<ValueId, ArgumentSummary>,
    summary: FunctionSummary,
}

impl Summarizer<'_> {
    /// A value's entry rises at most seven times, so all calls together take linear time.
    fn note(&mut self, value: ValueId, done: ArgumentSummary) {
        self.flow.flood_backward(value, |each| {
            let entry = &mut self.reached[each];
            let before = *entry;
            entry.access |= done.access;
            entry.captured |= done.captured || entry.held_by.zip(done.held_by).is_some_and(|(one, other)| one != other);
            entry.held_by = entry.held_by.or(done.held_by);
            entry.reinterpreted |= done.reinterpreted;
            *entry != before
        });
    }

    fn add_effects(&mut self, op: OpRef<'_>) {
        let behaviour = self.flow.behaviours.of(op.id());
        self.summary.others |= behaviour.others();
        self.summary.behaviour |= behaviour & Behaviour::SEEN_BY_CALLERS;
        if let Some(effects) = self.flow.behaviours.effects(op.id()) {
            let nothing = ArgumentSummary::default();
            for effect in effects {
                if let Some(value) = effect.value(op).filter(|_| effect.resource != Resource::Outside) {
                    let reinterpreted = matches!(effect.target, Target::Operand(at) if op.may_assume_strides(at) || op.promises_alignment());
                    self.note(value.id(), ArgumentSummary { access: effect.kind.into(), reinterpreted, ..nothing });
                }
            }
            let captured = op.passes_on_several();
            for alias in op.aliases() {
                let reinterpreted = alias.kind() == Some(ViewKind::Reinterpret) || alias.result.assumes_layout();
                self.note(op.operand(alias.operand).id(), ArgumentSummary { captured, reinterpreted, ..nothing });
            }
        } else if let (Some(callee), Some(call)) = (self.summaries.callee(op), op.call()) {
            for (value, argument) in op.operands().slice(call.arguments).zip(&callee.arguments) {
                self.note(value.id(), ArgumentSummary { held_by: None, ..*argument });
            }
        }
    }

    /// Notes the work that may still go on when the function returns.
    fn add_loans(&mut self, function: &Body) {
        let entry = function.root().region(0).entry();
        for loan in self.flow.loans.iter().filter(|loan| loan.completion.wait.is_none()) {
            let group = loan.completion.group.map(|group| function.value(group));
            let held_by =
                group.filter(|it| it.argument_of().is_some() && it.argument_of() == entry).map(|it| it.index() as u32);
            self.note(
                loan.value,
                ArgumentSummary { held_by, captured: held_by.is_none(), ..ArgumentSummary::default() },
            );
        }
    }

    /// Sorts what is done to the roots into what the caller sees: its arguments, and all other memory.
    fn add_roots(&mut self, function: &Body) {
        for (root, origin) in self.flow.origins() {
            if matches!(origin, Origin::Global(_) | Origin::Unknown) {
                self.summary.others |= self.reached[root].access;
            }
        }
        for (root, origin) in self.flow.origins() {
            let Origin::Argument(position) = origin else { continue };
            let mut own = self.reached[root];
            // Passes may yet put anything into a donated argument, while they change the callers.
            if is_donated(function.value(root)) {
                (own.access.read, own.access.write, own.reinterpreted) = (true, true, true);
            }
            if self.flow.is_kept(root) || (own.captured && self.flow.escape(root) == Escape::Captured) {
                let access = own.access | self.summary.others;
                own = ArgumentSummary { access, captured: true, held_by: None, reinterpreted: true };
            }
            self.summary.arguments[position] = own;
        }
    }

    fn add_results(&mut self, function: OpRef<'_>) {
        let (flow, results) = (self.flow, &mut self.summary.results);
        let mut returns = Vec::new();
        let mut is_opaque = false;
        for last in function.region(0).blocks().filter_map(|block| block.last()).filter(|op| !op.is_dead_end()) {
            let leaves = last.successors().len() == 0;
            // An op that doesn't say what it does may return anything, even if it could also branch.
            is_opaque |= !last.has_known_effects() || (leaves && last.operands().len() != results.len());
            returns.extend(leaves.then(|| last.operands()));
        }
        let mut first_result = FxHashMap::default();
        let mut shared = Vec::new();
        for (index, result) in results.iter_mut().enumerate() {
            let is_promised = function.result_attribute(index, OWNED_ATTRIBUTE).is_some();
            let is_view =
                returns.iter().filter_map(|operands| operands.get(index)).any(|it| flow.base(it.id()) != it.id());
            result.unknown = is_opaque;
            for root in flow.roots(returns.iter().filter_map(|operands| Some(operands.get(index)?.id()))) {
                let (origin, allocator) = (flow.origin(root), flow.allocator(root));
                if !matches!(origin, Some(Origin::Argument(_))) {
                    let is_same = result.allocator.is_none_or(|known| known == allocator);
                    result.allocator = Some(if is_same { allocator } else { Allocator::Unknown });
                }
                match origin {
                    Some(Origin::Argument(position)) => result.arguments.push(position),
                    Some(Origin::Allocation(_) | Origin::Call) if flow.escape_after_waits(root) != Escape::Captured => {
                        result.fresh = true;
                        let first = *first_result.entry(root).or_insert(index);
                        shared.extend([first, index].into_iter().filter(|_| first != index && !is_promised));
                        let own = release_of(function.body().value(root), self.summaries);
                        let is_clear = (is_promised || !self.reached[root].access.free)
                            && (!is_view || own == Release::By(Deallocator::Standard));
                        result.release = result.release.join(if is_clear { own } else { Release::Unclear });
                    }
                    _ => result.unknown = true,
                }
            }
            // A clone counts as its operand too, unless the function says otherwise.
            if is_promised && result.fresh {
                result.arguments.clear();
            }
            result.arguments.sort_unstable();
            result.arguments.dedup();
        }
        shared.into_iter().for_each(|index| results[index].release = Release::Unclear);
    }
}

/// How the new allocation `root` is freed.
fn release_of(root: ValueRef<'_>, summaries: &Summaries) -> Release {
    let Some(op) = root.defining_op() else { return Release::Unclear };
    let own = || op.interface().copied().map_or(Release::Unclear, Release::By);
    summaries.callee(op).map_or_else(own, |callee| callee.results[root.index()].release)
}
