//! Whether a global is never written.
//!
//! Only the module can name a private global. If each mention takes its address in one of the module's functions,
//! and no alias of that address is written, freed, returned or captured, there or in a callee, then every access is
//! known and is a read.

use rustc_hash::FxHashMap;

use super::{Obstacle, require};
use crate::define::Traits;
use crate::interfaces::Global;
use crate::ir::{Attr, Body, Ident, OpId, OpRef, Rewriter, Table, ValueId};
use crate::memory::{AccessKind, CallGraph, Escape, LiveIntervals, Mentions, Origin, Summaries};

/// A permit to mark a global as constant.
pub struct Unwritten {
    op: OpId,
    name: Ident,
    flag: &'static str,
}

impl Unwritten {
    /// An attribute that the global's definition doesn't explain may say that something else fills it.
    fn candidate(op: OpRef<'_>) -> Option<Self> {
        let global = op.interface::<Global>()?;
        let is_initialized = op.property(global.initial_value).is_some_and(|value| value != Attr::UNIT);
        let is_open = is_initialized && op.is_private() && op.property(global.constant_flag).is_none();
        let name = op.symbol_name().filter(|_| is_open && op.attributes().is_empty())?;
        Some(Self { op: op.id(), name, flag: global.constant_flag })
    }

    /// Marks it.
    pub fn apply(self, module: &mut Rewriter<'_>) {
        module.set_attr(self.op, self.flag, Attr::UNIT);
    }
}

/// The verdict on each private, initialized, mutable global of `module`.
pub fn can_mark_constant(module: &Body) -> Vec<Result<Unwritten, Obstacle>> {
    let candidates: Vec<_> =
        module.root().regions().flat_map(|region| region.ops()).filter_map(Unwritten::candidate).collect();
    if candidates.is_empty() {
        return Vec::new();
    }
    let (summaries, mut obstacles) = (Summaries::of_module(module, &CallGraph::new(module)), FxHashMap::default());
    for link in module.links().filter(|link| link.has(Traits::FUNCTION) && link.parent() == Some(module.root())) {
        let body = link.nested_body().filter(|body| body.root().walk().any(|op| op.addressed_global().is_some()));
        body.into_iter().for_each(|body| add_obstacles(&LiveIntervals::alone(body, &summaries), &mut obstacles));
    }
    let mentions = Mentions::of(module, |op| op.addressed_global().map(Attr::symbol_ref));
    let verdict = |global: Unwritten| {
        require(!mentions.contains(global.name), Obstacle::OtherNames)?;
        obstacles.get(&global.name).map_or(Ok(global), |&obstacle| Err(obstacle))
    };
    candidates.into_iter().map(verdict).collect()
}

/// Adds the globals that one function may write, or lets escape.
fn add_obstacles(live: &LiveIntervals, obstacles: &mut FxHashMap<Ident, Obstacle>) {
    let (flow, mut changed) = (live.flow(), Table::<ValueId, bool>::default());
    for access in live.buffers().iter().flat_map(|buffer| &buffer.accesses) {
        if matches!(access.kind, AccessKind::Write | AccessKind::Free) {
            flow.flood_backward(access.value, |each| !std::mem::replace(&mut changed[each], true));
        }
    }
    for (root, origin) in flow.origins() {
        let escapes = (flow.escape(root) != Escape::No).then_some(Obstacle::Captured);
        if let (Origin::Global(name), Some(obstacle)) =
            (origin, escapes.or(changed[root].then_some(Obstacle::Dependence)))
        {
            obstacles.insert(name, obstacle);
        }
    }
}
