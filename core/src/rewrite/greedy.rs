//! Applies folds and patterns until none applies.
//!
//! A round visits every op once, outer and earlier ones first, and then those that the rewriter says were touched,
//! so a change costs only what it reaches. Between rounds, blocks are simplified and dead code goes. Each step keeps
//! the meaning, so stopping early is safe: rounds and rewrites are both bounded, against patterns that undo each other.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::blocks::prune_blocks;
use super::constants::ConstantPool;
use super::dead_code::erase_dead_ops;
use super::evaluate::constant_results;
use super::validity::{pinned_ops, restate_ops};
use super::{DeadCode, simplify_blocks};
use crate::define::Traits;
use crate::interfaces::{Builders, ChannelVariable, EffectKind, Folded, Folds};
use crate::ir::{BlockId, OpId, OpRef, Place, Rewriter, Step, Table, Type, ValueId, ValueList};

/// How many rewrites a round may make for each op that it starts with.
const REWRITES_PER_OP: usize = 32;

/// How far [`simplify_greedily`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GreedyOptions {
    /// The most rounds.
    pub rounds: usize,
    /// Whether to run [`simplify_blocks`] and [`eliminate_dead_code`](super::eliminate_dead_code) in each round.
    pub simplify_regions: bool,
}

impl Default for GreedyOptions {
    fn default() -> Self {
        Self { rounds: 10, simplify_regions: true }
    }
}

/// What [`simplify_greedily`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Simplified {
    /// Ops that a fold replaced.
    pub folded: usize,
    /// Patterns applied, the driver's own included.
    pub rewritten: usize,
    /// What was erased as dead, unreachable or joined to another block.
    pub erased: DeadCode,
    /// Whether the last round found nothing to do.
    pub converged: bool,
}

/// Simplifies `function` with the folds and patterns of its ops. It uses up [`Rewriter::take_touched`].
pub fn simplify_greedily(function: &mut Rewriter<'_>, builders: &Builders, options: GreedyOptions) -> Simplified {
    let root = function.root();
    let Some(entry) = root.regions().next().and_then(|region| region.entry()).filter(|_| root.has_open_regions())
    else {
        return Simplified { converged: true, ..Simplified::default() };
    };
    let (constants, shares_tensors) = (ConstantPool::new(entry.id()), root.walk().any(ties_tensor_to_buffer));
    let (erased, unreachable) = prune_blocks(function);
    let mut driver = Driver {
        builders,
        constants,
        pinned: pinned_ops(function),
        unreachable,
        shares_tensors,
        worklist: VecDeque::new(),
        barred: Table::default(),
        done: Simplified::default(),
    };
    driver.done.erased.blocks = erased;
    // The revision at which the regions were last found to be simple.
    let mut simple = None;
    for _ in 0..options.rounds {
        let revision = function.revision();
        driver.run_round(function);
        if options.simplify_regions && simple.replace(function.revision()) != Some(function.revision()) {
            driver.done.erased.blocks += simplify_blocks(function);
            driver.done.erased += erase_dead_ops(function);
        }
        if function.revision() == revision {
            driver.done.converged = true;
            break;
        }
    }
    restate_ops(function);
    driver.done
}

/// Whether `op` makes a tensor of a buffer, or a buffer of a tensor.
fn ties_tensor_to_buffer(op: OpRef<'_>) -> bool {
    let is_buffer = |ty: Type| ty.is_memref() || ty.is_unranked_memref();
    let converts =
        |from: fn(Type) -> bool, to: fn(Type) -> bool| op.results().types().any(to) && op.operands().types().any(from);
    converts(is_buffer, Type::is_tensor) || converts(Type::is_tensor, is_buffer)
}

struct Driver<'b> {
    builders: &'b Builders,
    constants: ConstantPool,
    pinned: Table<OpId, bool>,
    /// The blocks that stay for a label's sake. There an op may depend on itself, which no fold or pattern expects.
    unreachable: FxHashSet<BlockId>,
    /// Whether some tensor may be the memory of a buffer, so that it can't stand for one that is computed from it.
    shares_tensors: bool,
    worklist: VecDeque<OpId>,
    /// The ops that may not be added to the worklist: those on it, pinned ones, and those outside the open regions.
    barred: Table<OpId, bool>,
    done: Simplified,
}

impl Driver<'_> {
    fn run_round(&mut self, function: &mut Rewriter<'_>) {
        self.seed(function.root());
        function.take_touched();
        let mut budget = self.worklist.len().saturating_mul(REWRITES_PER_OP);
        while budget > 0
            && let Some(op) = self.worklist.pop_front()
        {
            self.barred[op] = false;
            let revision = function.revision();
            if function.has_op(op) {
                self.visit(function, op);
            }
            if function.revision() != revision {
                budget -= 1;
                let touched = function.take_touched().into_iter();
                self.worklist.extend(touched.filter(|&op| !std::mem::replace(&mut self.barred[op], true)));
            }
        }
    }

    fn seed(&mut self, root: OpRef<'_>) {
        self.worklist.clear();
        let mut closed = None;
        for step in root.steps() {
            match step {
                Step::Enter(op) => {
                    self.barred[op.id()] = true;
                    if closed.is_none() && op != root {
                        let is_reached = op.block().is_some_and(|block| !self.unreachable.contains(&block.id()));
                        self.worklist.extend(Some(op.id()).filter(|&op| is_reached && !self.pinned[op]));
                        closed = (!is_reached || (op.regions().len() != 0 && !op.has_open_regions())).then_some(op);
                    }
                }
                Step::Leave(op) => closed = closed.filter(|&closed| closed != op),
            }
        }
    }

    fn visit(&mut self, function: &mut Rewriter<'_>, op: OpId) {
        let view = function.op(op);
        if view.is_trivially_dead() {
            self.done.erased.ops += 1;
            return function.erase(op);
        }
        if view.constant().is_some() {
            self.constants.add(function, op);
            return;
        }
        let (answers, patterns): (Vec<Folds>, _) =
            (constant_results(view).into_iter().chain(view.folds()).collect(), view.patterns());
        if answers.iter().any(|folds| self.apply_folds(function, op, folds).is_some()) {
            self.done.folded += 1;
            return;
        }
        let mut patterns =
            patterns.iter().copied().chain([move_constant_right, erase_unused_buffer, forward_variables]);
        if patterns.any(|pattern| pattern(function.at(Place::Before(op)), op).is_some()) {
            self.done.rewritten += 1;
        }
    }

    fn apply_folds(&mut self, function: &mut Rewriter<'_>, op: OpId, folds: &[Folded]) -> Option<()> {
        let types = function.op(op).results().type_list();
        let makes_snapshot = self.shares_tensors && function.op(op).has(Traits::ELEMENTWISE);
        let fits = |(folded, &ty): (&Folded, &Type)| match *folded {
            Folded::Value(value) => function.value(value).ty() == ty && !(makes_snapshot && ty.is_tensor()),
            Folded::Constant(_) => true,
        };
        if folds.len() != types.len() || !folds.iter().zip(&types).all(fits) {
            return None;
        }
        let values = folds.iter().zip(types).map(|(&folded, ty)| match folded {
            Folded::Value(value) => Some(value),
            Folded::Constant(attr) => {
                let value = self.builders.constant(function.at(Place::Before(op)), attr, ty)?;
                let Some(made) = function.value(value).defining_op().filter(|made| made.constant().is_some()) else {
                    return Some(value);
                };
                let made = made.id();
                let pooled = self.constants.add(function, made);
                Some(function.op(pooled).result(0).id())
            }
        });
        let values: ValueList = values.collect::<Option<_>>()?;
        function.replace_op(op, &values);
        Some(())
    }
}

/// Of two NaNs, a machine keeps the payload of the first, so a constant that may hold one stays where it is.
fn move_constant_right(function: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = Some(function.op(op)).filter(|op| op.has(Traits::COMMUTATIVE))?;
    let (left, right) = (view.operands().get(0)?, view.operands().get(1)?);
    if !left.constant()?.is_nan_free() || right.constant().is_some() || left.ty() != right.ty() {
        return None;
    }
    let (left, right) = (left.id(), right.id());
    function.set_operand(op, 0, right);
    function.set_operand(op, 1, left);
    Some(())
}

/// Erases an allocation that is only ever freed.
fn erase_unused_buffer(function: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = function.op(op);
    let buffer = view.results().first().filter(|result| view.results().len() == 1 && result.ty().may_hold_buffer())?;
    let only_allocates = matches!(view.effects()?[..], [effect] if effect.kind == EffectKind::Allocate);
    let is_free =
        |user: OpRef<'_>| user.plain_free() == Some(buffer) && user.parent().is_some_and(OpRef::has_open_regions);
    if !only_allocates || !view.stands_alone() || view.regions().len() != 0 || !buffer.users().all(is_free) {
        return None;
    }
    let mut doomed: Vec<_> = buffer.users().map(OpRef::id).chain([op]).collect();
    doomed.sort_unstable();
    doomed.dedup();
    function.erase_all(&doomed);
    Some(())
}

/// Where a variable of `op` only ever holds one value from outside, its users get that value.
fn forward_variables(function: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = Some(function.op(op)).filter(|op| op.regions().len() != 0)?;
    let only_value = |variable: &ChannelVariable<'_>| {
        let sent = variable.senders.iter().map(|sender| sender.user.operand(sender.index));
        let mut others = sent.filter(|value| !variable.receivers.contains(value));
        let value = others.next().filter(|&first| others.all(|other| other == first))?;
        (value.block()?.parent() != Some(view)).then_some(value.id())
    };
    let mut replacements: Vec<(ValueId, ValueId)> = Vec::new();
    for variable in view.channel_variables() {
        let Some(value) = only_value(&variable) else { continue };
        replacements.extend(variable.receivers.iter().filter(|each| !each.is_unused()).map(|each| (each.id(), value)));
    }
    replacements.iter().for_each(|&(old, new)| function.replace_uses(old, new));
    (!replacements.is_empty()).then_some(())
}
