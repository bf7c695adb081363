//! What a function can know about the other symbols of its module.
//!
//! Callees are summarised before their callers. Functions that call each other start from "does nothing" and are
//! summarised again until nothing changes, which ends because summaries only grow.

use std::collections::BTreeSet;
use std::ops::{BitOr, BitOrAssign};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::interfaces::{EffectKind, Global, Platform, Resource, ReturnsTwice, Target, ViewKind};
use crate::ir::{Body, Ident, OpRef, Table, ValueId, map_bodies};
use crate::memory::{BufferFlow, CallGraph, Escape, Origin};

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
    /// Whether it may be seen from outside, as by printing or aborting.
    pub observable: bool,
}

/// The summaries of a module's functions and globals.
#[derive(Debug, Default)]
pub struct Summaries {
    functions: FxHashMap<Ident, FunctionSummary>,
    constants: FxHashSet<Ident>,
    returning_twice: FxHashSet<Ident>,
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
    pub fn of_module(module: &Body) -> Self {
        let mut summaries = Self::default();
        for op in module.root().regions().flat_map(|region| region.ops()) {
            let Some(name) = op.symbol_name() else { continue };
            if op.interface::<Global>().is_some_and(|global| op.property(global.constant_flag).is_some()) {
                summaries.constants.insert(name);
            }
            if op.interface::<ReturnsTwice>().is_some_and(|twice| (twice.is_marked)(op)) {
                summaries.returning_twice.insert(name);
            }
        }
        summaries.add_functions(module);
        summaries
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
    pub fn may_return_twice(&self, op: OpRef<'_>) -> bool {
        op.interface::<ReturnsTwice>().is_some_and(|twice| {
            (twice.is_marked)(op) || (twice.callee)(op).is_some_and(|name| self.returning_twice.contains(&name))
        })
    }

    /// Whether some op of `function` [may return twice](Self::may_return_twice), so that its text hides a loop.
    pub fn may_jump_back_in(&self, function: &Body) -> bool {
        function.root().walk().skip(1).any(|op| self.may_return_twice(op))
    }

    /// What the enclosing modules say of the machine.
    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    /// Whether `name` is a global that is never written.
    pub(crate) fn is_constant(&self, name: Ident) -> bool {
        self.constants.contains(&name)
    }

    fn add_functions(&mut self, module: &Body) {
        let graph = CallGraph::new(module);
        let callee =
            |node: usize| Callee::new(module.op(graph.functions[node])).filter(|_| !graph.callers[node].is_empty());

        // A function's height is the longest chain of calls from it; one that leads into a cycle has none.
        let mut heights: Vec<Option<usize>> = vec![None; graph.functions.len()];
        let mut layers: Vec<Vec<Callee<'_>>> = Vec::new();
        let mut cyclic: Vec<(usize, Callee<'_>)> = Vec::new();
        for &node in &graph.bottom_up {
            heights[node] =
                graph.callees[node].iter().try_fold(0, |height, &below| Some(height.max(heights[below]? + 1)));
            match (callee(node), heights[node]) {
                (Some(function), Some(height)) => {
                    layers.resize(layers.len().max(height + 1), Vec::new());
                    layers[height].push(function);
                }
                (Some(function), None) => cyclic.push((node, function)),
                (None, _) => {}
            }
        }
        for layer in layers {
            let done =
                map_bodies(layer, |function| function.body, |function| (function.name, summarize(function, self)));
            self.functions.extend(done);
        }
        self.settle(&cyclic, &graph);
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
    let (root, flow) = (function.body.root(), BufferFlow::new(function.body, summaries));
    let reached = Table::sized(ArgumentSummary::default(), function.body.value_capacity());
    let mut summarizer = Summarizer { flow: &flow, summaries, reached, summary: function.idle() };
    root.walk().skip(1).for_each(|op| summarizer.add_effects(op));
    summarizer.add_roots();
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
        if let Some(effects) = op.effects() {
            let nothing = ArgumentSummary::default();
            for effect in effects {
                match effect.value(op) {
                    _ if effect.resource == Resource::Outside => self.summary.observable = true,
                    Some(value) => {
                        let reinterpreted = matches!(effect.target, Target::Operand(at) if op.may_assume_strides(at) || op.promises_alignment());
                        self.note(value.id(), ArgumentSummary { access: effect.kind.into(), reinterpreted, ..nothing });
                    }
                    None => self.summary.others |= effect.kind.into(),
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
            self.summary.others |= callee.others;
            self.summary.observable |= callee.observable;
        } else {
            (self.summary.others, self.summary.observable) = (Access::ALL, true);
        }
    }

    /// Sorts what is done to the roots into what the caller sees: its arguments, and all other memory.
    fn add_roots(&mut self) {
        for (root, origin) in self.flow.origins() {
            if matches!(origin, Origin::Global(_) | Origin::Unknown) {
                self.summary.others |= self.reached[root].access;
            }
        }
        for (root, origin) in self.flow.origins() {
            let Origin::Argument(position) = origin else { continue };
            let own = self.reached[root];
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
                match flow.origin(root) {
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
