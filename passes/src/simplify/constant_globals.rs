//! Marks the private globals that nothing writes as constant.
//!
//! ```mlir
//! memref.global "private" @table : memref<2xi32> = dense<[1, 2]>
//!     =>  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
//! ```
//!
//! Only the module can name a private global. If each mention takes its address in one of the module's functions,
//! and no alias of that address is written, freed, returned or captured, there or in a callee, then every access is
//! known and is a read.

use rustc_hash::FxHashSet;
use tenure_core::define::Traits;
use tenure_core::interfaces::{EffectKind, Global};
use tenure_core::ir::{Attr, Body, Ident, OpId, OpRef, Rewriter, Table, ValueId};
use tenure_core::memory::{BufferFlow, CallGraph, Escape, Origin, Summaries};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::mentions::Mentions;

/// `--mark-constant-globals`.
pub static INFO: PassInfo = PassInfo {
    name: "mark-constant-globals",
    summary: "Mark private globals that nothing writes as constant",
    scope: Scope::Modules,
    options: &[],
    create: |_| Ok(Box::new(MarkConstantGlobals)),
};

pub(crate) struct MarkConstantGlobals;

impl Pass for MarkConstantGlobals {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let symbols = module.root().regions().flat_map(|region| region.ops());
        let mut candidates: Vec<_> = symbols.filter_map(Candidate::of).collect();
        if !candidates.is_empty() {
            let suspects = Suspects::of(module);
            let mentions = Mentions::of(module, |op| op.addressed_global().map(Attr::symbol_ref));
            candidates
                .retain(|candidate| !suspects.names.contains(&candidate.name) && !mentions.contains(candidate.name));
        }
        for candidate in &candidates {
            module.set_attr(candidate.op, candidate.flag, Attr::UNIT);
        }
        context.count("globals-marked", candidates.len());
        Ok(())
    }
}

struct Candidate {
    op: OpId,
    name: Ident,
    flag: &'static str,
}

impl Candidate {
    /// An attribute that the global's definition doesn't explain may say that something else fills it.
    fn of(op: OpRef<'_>) -> Option<Self> {
        let global = op.interface::<Global>()?;
        let is_initialized = op.property(global.initial_value).is_some_and(|value| value != Attr::UNIT);
        let is_open = is_initialized && op.is_private() && op.property(global.constant_flag).is_none();
        let name = op.symbol_name().filter(|_| is_open && op.attributes().is_empty())?;
        Some(Self { op: op.id(), name, flag: global.constant_flag })
    }
}

/// The globals that may be written through an address that one of the module's functions takes.
#[derive(Default)]
struct Suspects {
    names: FxHashSet<Ident>,
}

impl Suspects {
    fn of(module: &Body) -> Self {
        let (mut suspects, summaries) = (Self::default(), Summaries::of_module(module, &CallGraph::new(module)));
        for link in module.links().filter(|link| link.has(Traits::FUNCTION) && link.parent() == Some(module.root())) {
            let body = link.nested_body().filter(|body| body.root().walk().any(|op| op.addressed_global().is_some()));
            body.into_iter().for_each(|body| suspects.add_written(body, &summaries));
        }
        suspects
    }

    fn add_written(&mut self, function: &Body, summaries: &Summaries) {
        let flow = BufferFlow::alone(function, summaries);
        let mut changed: Table<ValueId, bool> = Table::default();
        let mut mark = |buffer| flow.flood_backward(buffer, |each| !std::mem::replace(&mut changed[each], true));
        for op in function.root().walk() {
            let effects = op.effects().into_iter().flatten();
            let changes = effects.filter(|effect| matches!(effect.kind, EffectKind::Write | EffectKind::Free));
            changes.filter_map(|effect| effect.value(op)).for_each(|buffer| mark(buffer.id()));
            if let Some((call, callee)) = op.call().zip(summaries.callee(op)) {
                let arguments = op.operands().slice(call.arguments).zip(&callee.arguments);
                arguments.filter(|(_, use_)| use_.access.write || use_.access.free).for_each(|each| mark(each.0.id()));
            }
        }
        for (root, origin) in flow.origins() {
            if let Origin::Global(name) = origin
                && (changed[root] || flow.escape(root) != Escape::No)
            {
                self.names.insert(name);
            }
        }
    }
}
