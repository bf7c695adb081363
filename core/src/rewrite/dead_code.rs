//! Erases all that no effect and no result of a function depends on.
//!
//! Everything starts out dead, so cycles through block arguments and carried values go too. An op is live if it has
//! an effect that outlasts it, holds a live op, or defines a live value. A live op keeps its operands live, except
//! those that it only passes on: they are live if a value that receives them is. Terminators are live with the op
//! around them, so no path changes, and a loop that may not end stays.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{erase_unreachable_blocks, visit_open_regions};
use crate::define::Traits;
use crate::interfaces::{Effect, EffectKind, Loop, Resource, Target};
use crate::ir::{BlockId, Body, OpId, OpRef, Rewriter, Table, ValueId};

/// What [`eliminate_dead_code`] erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeadCode {
    /// Ops, not counting those inside them.
    pub ops: usize,
    /// Block arguments, and results of ops that stay.
    pub values: usize,
    /// Unreachable blocks.
    pub blocks: usize,
}

impl std::ops::AddAssign for DeadCode {
    fn add_assign(&mut self, other: Self) {
        *self =
            Self { ops: self.ops + other.ops, values: self.values + other.values, blocks: self.blocks + other.blocks };
    }
}

impl OpRef<'_> {
    /// Whether the op, leaving aside the ops inside it, matters even if its results don't.
    fn has_lasting_effect(self) -> bool {
        let is_passing = |effect: &Effect| match (effect.kind, effect.target) {
            _ if effect.resource == Resource::Outside => false,
            (EffectKind::Read, _) | (EffectKind::Allocate, Target::Result(_)) => true,
            (EffectKind::Write, Target::Result(_)) => self.aliases().next().is_none(),
            _ => false,
        };
        let may_not_end = || {
            (self.may_trap() && self.interface::<Loop>().is_some())
                || self.regions().any(|region| region.entry() != region.last())
        };
        let acts = || {
            self.synchronizes()
                || !self.effects().is_some_and(|effects| effects.iter().all(is_passing))
                || (self.regions().len() != 0 && may_not_end())
        };
        self.has(Traits::SYMBOL) || self.has(Traits::LABEL) || (!self.only_computes() && acts())
    }

    /// Whether the op has no regions and can simply be erased: nothing uses it, and it at most reads or allocates.
    pub fn is_trivially_dead(self) -> bool {
        self.is_unused() && self.regions().len() == 0 && !self.has(Traits::TERMINATOR) && !self.has_lasting_effect()
    }
}

/// Erases the unreachable blocks of `function`, and then its dead ops, block arguments and results of ops with
/// [channels](crate::define::Declaration::channels). Takes linear time.
pub fn eliminate_dead_code(function: &mut Rewriter<'_>) -> DeadCode {
    let blocks = erase_unreachable_blocks(function);
    DeadCode { blocks, ..erase_dead_ops(function) }
}

/// [`eliminate_dead_code`] for a function that has no unreachable block.
pub(super) fn erase_dead_ops(function: &mut Rewriter<'_>) -> DeadCode {
    let plan = Liveness::new(function).plan(function);
    for (&op, operands) in &plan.operands {
        function.erase_operands(op, operands);
    }
    if !plan.ops.is_empty() {
        function.erase_all(&plan.ops);
    }
    for (block, arguments) in &plan.arguments {
        function.erase_arguments(*block, |index| arguments.binary_search(&index).is_ok());
    }
    for (op, results) in &plan.results {
        function.erase_results(*op, results);
    }
    let lists = plan.arguments.iter().map(|each| &each.1).chain(plan.results.iter().map(|each| &each.1));
    DeadCode { ops: plan.ops.len(), values: lists.map(Vec::len).sum(), blocks: 0 }
}

/// What is dead. The lists of positions are sorted.
#[derive(Default)]
struct Plan {
    ops: Vec<OpId>,
    operands: IndexMap<OpId, Vec<usize>, FxBuildHasher>,
    arguments: Vec<(BlockId, Vec<usize>)>,
    results: Vec<(OpId, Vec<usize>)>,
}

#[derive(Clone, Copy)]
enum Node {
    Op(OpId),
    Value(ValueId),
}

#[derive(Default)]
struct Liveness {
    live_ops: Table<OpId, bool>,
    live_values: Table<ValueId, bool>,
    /// For each value that can be dropped, the values that are live if it is.
    needs: FxHashMap<ValueId, SmallVec<[ValueId; 2]>>,
    /// For each operand that is only passed on, a value that receives it.
    receivers: FxHashMap<(OpId, usize), ValueId>,
    pending: Vec<Node>,
}

impl Liveness {
    fn new(function: &Body) -> Self {
        let mut liveness = Self { pending: vec![Node::Op(function.root().id())], ..Self::default() };
        visit_open_regions(function, |region, nested| {
            for op in region.ops() {
                liveness.note(op);
                nested.extend(Some(op).filter(|op| op.regions().len() != 0));
            }
        });
        while let Some(node) = liveness.pending.pop() {
            match node {
                Node::Op(op) => liveness.mark_op(function.op(op)),
                Node::Value(value) if !std::mem::replace(&mut liveness.live_values[value], true) => {
                    let needed = liveness.needs.get(&value).into_iter().flatten().map(|&value| Node::Value(value));
                    liveness
                        .pending
                        .extend(needed.chain(function.value(value).defining_op().map(|op| Node::Op(op.id()))));
                }
                Node::Value(_) => {}
            }
        }
        liveness
    }

    fn note(&mut self, op: OpRef<'_>) {
        let has_regions = op.regions().len() != 0;
        let is_closed = has_regions && !op.has_open_regions();
        let lasts = if is_closed { op.walk().any(OpRef::has_lasting_effect) } else { op.has_lasting_effect() };
        if lasts {
            self.pending.push(Node::Op(op.id()));
        }
        for (successor, range) in op.successors().zip(op.all_successor_operands()) {
            match range {
                Some(range) => {
                    range.zip(successor.arguments()).for_each(|(index, to)| self.pass_on(op, index, to.id()))
                }
                None => self.pending.extend(successor.arguments().map(|argument| Node::Value(argument.id()))),
            }
        }
        if !has_regions || is_closed {
            return;
        }
        for variable in op.channel_variables() {
            let Some(first) = variable.receivers.first().map(|receiver| receiver.id()) else { continue };
            variable.senders.iter().for_each(|sender| self.pass_on(sender.user, sender.index, first));
            for other in &variable.receivers[1..] {
                self.needs.entry(first).or_default().push(other.id());
                self.needs.entry(other.id()).or_default().push(first);
            }
        }
    }

    fn pass_on(&mut self, op: OpRef<'_>, index: usize, receiver: ValueId) {
        self.receivers.insert((op.id(), index), receiver);
        self.needs.entry(receiver).or_default().push(op.operand(index).id());
    }

    fn mark_op(&mut self, op: OpRef<'_>) {
        if std::mem::replace(&mut self.live_ops[op.id()], true) {
            return;
        }
        self.pending.extend(op.parent().map(|parent| Node::Op(parent.id())));
        let used = op.operands().enumerate().filter(|(index, _)| !self.receivers.contains_key(&(op.id(), *index)));
        self.pending.extend(used.map(|(_, value)| Node::Value(value.id())));
        if op.regions().len() == 0 {
            return;
        }
        if op.has_open_regions() {
            let blocks = op.local_regions().flat_map(|region| region.blocks());
            self.pending.extend(blocks.filter_map(|block| block.terminator()).map(|last| Node::Op(last.id())));
        } else {
            self.pending.extend(op.walk().flat_map(OpRef::operands).map(|value| Node::Value(value.id())));
            op.walk().for_each(|inner| self.live_ops[inner.id()] = true);
        }
    }

    fn plan(&self, function: &Body) -> Plan {
        let mut plan = Plan::default();
        let is_dead = |value: ValueId| !self.live_values[value] && self.needs.contains_key(&value);
        let dead_among = |values: crate::ir::Values<'_>| {
            let dead: Vec<_> = values.filter(|value| is_dead(value.id())).map(|value| value.index()).collect();
            Some(dead).filter(|dead| !dead.is_empty())
        };
        visit_open_regions(function, |region, nested| {
            plan.arguments
                .extend(region.blocks().filter_map(|block| Some((block.id(), dead_among(block.arguments())?))));
            for op in region.ops() {
                if !self.live_ops[op.id()] {
                    plan.ops.push(op.id());
                    continue;
                }
                for index in 0..op.operands().len() {
                    if self.receivers.get(&(op.id(), index)).is_some_and(|&receiver| is_dead(receiver)) {
                        plan.operands.entry(op.id()).or_default().push(index);
                    }
                }
                if op.regions().len() != 0 {
                    plan.results.extend(dead_among(op.results()).map(|dead| (op.id(), dead)));
                    nested.push(op);
                }
            }
        });
        plan
    }
}
