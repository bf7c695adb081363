//! What a function can know about the other symbols of its module.
//!
//! Callees are summarised before their callers. Functions that call each other start from "does nothing" and are
//! summarised again until nothing changes, which ends because summaries only grow.

use std::collections::BTreeSet;
use std::ops::{BitOr, BitOrAssign};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::Declared;
use crate::interfaces::{Allocator, EffectKind, Platform, Resource, ReturnsTwice, Target, ViewKind};
use crate::ir::{Body, Ident, OpRef, Table, ValueId, map_bodies};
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
        let mut summaries = Self { declared: Declared::in_module(module), ..Self::default() };
        let name = |node: usize| module.op(graph.functions[node]).symbol_name();
        let nodes = || 0..graph.functions.len();
        let called = nodes().filter(|&node| !graph.callers[node].is_empty());
        summaries.called.extend(called.filter_map(name).map(|name| (name, false)));
        let concurrent = graph.reached_from(nodes().filter(|&node| graph.called_concurrently[node]));
        summaries.called.extend(concurrent.into_iter().filter_map(name).map(|name| (name, true)));
        summaries.recursive.extend(nodes().filter(|&node| graph.recursive[node]).filter_map(name));
        summaries.add_functions(module, graph);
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

    /// Whether the module may call `function` from several threads at once.
    pub(in crate::memory) fn is_called_concurrently(&self, function: OpRef<'_>) -> bool {
        !self.called.is_empty() && function.symbol_name().is_some_and(|name| self.called.get(&name) == Some(&true))
    }

    /// The summary of the function that `op` calls, if it is a call and the summary fits it. Without one, a call may
    /// do anything.
    pub fn callee(&self, op: OpRef<'_>) -> Option<&FunctionSummary> {
        let call = op.call()?;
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

    fn add_functions(&mut self, module: &Body, graph: &CallGraph) {
        let callee =
            |node: usize| Callee::new(module.op(graph.functions[node])).filter(|_| !graph.callers[node].is_empty());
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
    /// A value's entry rises at most five times, so all calls together take linear time.
    fn note(&mut self, value: ValueId, done: ArgumentSummary) {
        self.flow.flood_backward(value, |each| {
            let entry = &mut self.reached[each];
            let before = *entry;
            entry.access |= done.access;
            entry.captured |= done.captured;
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
                self.note(value.id(), *argument);
            }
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
            self.summary.arguments[position] = match self.flow.escape(root) {
                Escape::Captured => {
                    ArgumentSummary { access: own.access | self.summary.others, captured: true, reinterpreted: true }
                }
                Escape::No | Escape::Returned => own,
            };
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
        for (index, result) in results.iter_mut().enumerate() {
            result.unknown = is_opaque;
            for root in flow.roots(returns.iter().filter_map(|operands| Some(operands.get(index)?.id()))) {
                let (origin, allocator) = (flow.origin(root), flow.allocator(root));
                if !matches!(origin, Some(Origin::Argument(_))) {
                    let is_same = result.allocator.is_none_or(|known| known == allocator);
                    result.allocator = Some(if is_same { allocator } else { Allocator::Unknown });
                }
                match origin {
                    Some(Origin::Argument(position)) => result.arguments.push(position),
                    Some(Origin::Allocation(_) | Origin::Call) if flow.escape(root) != Escape::Captured => {
                        result.fresh = true;
                    }
                    _ => result.unknown = true,
                }
            }
            result.arguments.sort_unstable();
            result.arguments.dedup();
        }
    }
}
