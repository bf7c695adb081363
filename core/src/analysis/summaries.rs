//! What a function can know about the other symbols of its module.
//!
//! Callees are summarised before their callers. Functions that call each other start from "does nothing" and are
//! summarised again until nothing changes, which ends because summaries only grow.

use std::ops::{BitOr, BitOrAssign};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{BufferFlow, Escape, Origin};
use crate::define::Traits;
use crate::interfaces::{EffectKind, Global, Platform, Resource, ReturnsTwice, Target};
use crate::ir::{Body, Ident, OpRef, Table, ValueId};
use crate::pass::map_bodies;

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
    /// Whether it may keep the address, other than by returning it.
    pub captured: bool,
    /// Whether it may reach memory outside the view that it is given, or depend on where that lies in its allocation.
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

/// A function that is called, in the call graph.
struct Node<'a> {
    name: Ident,
    body: &'a Body,
    callers: SmallVec<[usize; 2]>,
    /// How many of its calls are to functions that are not summarised yet.
    waiting: usize,
}

impl Summaries {
    /// Summarises the globals of `module`, and those of its functions that are called and have a body.
    pub fn of_module(module: &Body) -> Self {
        let mut summaries = Self::default();
        let mut functions = Vec::new();
        for op in module.root().regions().flat_map(|region| region.ops()) {
            let Some(name) = op.symbol_name() else { continue };
            if op.interface::<Global>().is_some_and(|global| op.property(global.constant_flag).is_some()) {
                summaries.constants.insert(name);
            }
            if op.interface::<ReturnsTwice>().is_some_and(|twice| (twice.is_marked)(op)) {
                summaries.returning_twice.insert(name);
            }
            // The linker may put another definition in the place of one that has a linkage.
            if op.has(Traits::FUNCTION) && !op.region(0).is_empty() && op.attribute("llvm.linkage").is_none() {
                functions.extend(op.nested_body().map(|body| (name, body)));
            }
        }
        summaries.summarize(call_graph(functions));
        summaries
    }

    /// The summary of the function `name`. Without one, a call may do anything.
    pub fn function(&self, name: Ident) -> Option<&FunctionSummary> {
        self.functions.get(&name)
    }

    /// The summary of the function that `op` calls, if it is a call and the summary fits it.
    pub fn callee(&self, op: OpRef<'_>) -> Option<&FunctionSummary> {
        let call = op.call()?;
        self.function(call.callee?).filter(|summary| summary.arguments.len() == call.arguments.len())
    }

    /// Whether control may come back to right after `op` from some later op, as it does after a call of `setjmp`.
    pub fn may_return_twice(&self, op: OpRef<'_>) -> bool {
        op.interface::<ReturnsTwice>().is_some_and(|twice| {
            (twice.is_marked)(op) || (twice.callee)(op).is_some_and(|name| self.returning_twice.contains(&name))
        })
    }

    /// What the enclosing modules say of the machine.
    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    /// Whether `name` is a global that is never written.
    pub fn is_constant(&self, name: Ident) -> bool {
        self.constants.contains(&name)
    }

    fn summarize(&mut self, mut nodes: Vec<Node<'_>>) {
        let mut ready: Vec<usize> = (0..nodes.len()).filter(|&node| nodes[node].waiting == 0).collect();
        while !ready.is_empty() {
            let bodies = ready.iter().map(|&node| nodes[node].body).collect();
            let done = map_bodies(bodies, |body| body, |body| summarize(body, self));
            for (node, summary) in std::mem::take(&mut ready).into_iter().zip(done) {
                self.functions.insert(nodes[node].name, summary);
                for caller in nodes[node].callers.clone() {
                    nodes[caller].waiting -= 1;
                    ready.extend((nodes[caller].waiting == 0).then_some(caller));
                }
            }
        }
        let mut stale: indexmap::IndexSet<usize> = (0..nodes.len()).filter(|&node| nodes[node].waiting > 0).collect();
        for &node in &stale {
            let arguments = nodes[node].body.root().region(0).arguments().map(|_| ArgumentSummary::default()).collect();
            self.functions.insert(nodes[node].name, FunctionSummary { arguments, ..FunctionSummary::default() });
        }
        while let Some(node) = stale.pop() {
            let summary = summarize(nodes[node].body, self);
            if self.functions.insert(nodes[node].name, summary.clone()) != Some(summary) {
                stale.extend(nodes[node].callers.iter().copied());
            }
        }
    }
}

fn call_graph(functions: Vec<(Ident, &Body)>) -> Vec<Node<'_>> {
    let callees_of = |(_, body): (Ident, &Body)| body.root().walk().filter_map(|op| op.call()?.callee).collect();
    let callees: Vec<Vec<Ident>> = map_bodies(functions.clone(), |function| function.1, callees_of);
    let called: FxHashSet<Ident> = callees.iter().flatten().copied().collect();
    let (mut nodes, callees): (Vec<_>, Vec<_>) = (functions.into_iter().zip(callees))
        .filter(|((name, _), _)| called.contains(name))
        .map(|((name, body), callees)| (Node { name, body, callers: SmallVec::new(), waiting: 0 }, callees))
        .unzip();
    let index: FxHashMap<Ident, usize> = nodes.iter().map(|node| node.name).zip(0..).collect();
    for (caller, callees) in callees.iter().enumerate() {
        for &callee in callees.iter().filter_map(|name| index.get(name)) {
            nodes[callee].callers.push(caller);
            nodes[caller].waiting += 1;
        }
    }
    nodes
}

fn summarize(function: &Body, summaries: &Summaries) -> FunctionSummary {
    let flow = BufferFlow::new(function, summaries);
    let mut summary = FunctionSummary::default();
    let mut direct: Table<ValueId, ArgumentSummary> =
        Table::sized(ArgumentSummary::default(), function.value_capacity());
    for op in function.root().walk().skip(1) {
        note_effects(op, summaries, &mut direct, &mut summary);
    }
    let outside = flow.origins().filter(|(_, origin)| matches!(origin, Origin::Global(_) | Origin::Unknown));
    let outside = flow.aliases(outside.map(|(value, _)| value));
    outside.iter().for_each(|&value| summary.others |= direct[value].access);

    let region = function.root().region(0);
    for argument in region.arguments() {
        let mut own = ArgumentSummary::default();
        for alias in flow.aliases([argument.id()]) {
            own.access |= direct[alias].access;
            own.reinterpreted |= direct[alias].reinterpreted;
        }
        if flow.escape(argument.id()) == Escape::Captured {
            own = ArgumentSummary { access: own.access | summary.others, captured: true, reinterpreted: true };
        }
        summary.arguments.push(own);
    }
    for returned in region.exits().flat_map(|exit| exit.operands().enumerate()) {
        let (index, value) = returned;
        summary.results.resize(summary.results.len().max(index + 1), ResultSummary::default());
        let result = &mut summary.results[index];
        for root in flow.roots(value.id()) {
            match flow.origin(root) {
                Some(Origin::Argument(position)) => result.arguments.push(position),
                Some(Origin::Allocation(_) | Origin::Call) if flow.escape(root) != Escape::Captured => {
                    result.fresh = true
                }
                _ => result.unknown = true,
            }
        }
        result.arguments.sort_unstable();
        result.arguments.dedup();
    }
    summary
}

fn note_effects(
    op: OpRef<'_>,
    summaries: &Summaries,
    direct: &mut Table<ValueId, ArgumentSummary>,
    summary: &mut FunctionSummary,
) {
    if let Some(effects) = op.effects() {
        for effect in effects {
            match (effect.value(op), effect.target) {
                _ if effect.resource == Resource::Outside => summary.observable = true,
                (Some(value), _) => direct[value.id()].access |= effect.kind.into(),
                (None, Target::Symbol(_) | Target::Anything) => summary.others |= effect.kind.into(),
                (None, _) => {}
            }
        }
        for alias in op.aliases().filter(|alias| alias.kind() == Some(crate::interfaces::ViewKind::Reinterpret)) {
            direct[op.operand(alias.operand).id()].reinterpreted = true;
        }
    } else if let (Some(callee), Some(call)) = (summaries.callee(op), op.call()) {
        for (value, argument) in op.operands().slice(call.arguments).zip(&callee.arguments) {
            direct[value.id()].access |= argument.access;
            direct[value.id()].reinterpreted |= argument.reinterpreted;
        }
        summary.others |= callee.others;
        summary.observable |= callee.observable;
    } else {
        (summary.others, summary.observable) = (Access::ALL, true);
    }
}
