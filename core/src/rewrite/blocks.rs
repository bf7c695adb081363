//! Simplifies the branches between the blocks of a region.

use rustc_hash::FxHashSet;

use super::visit_open_regions;
use crate::define::Traits;
use crate::ir::{BlockId, BlockRef, Body, Cfg, OpId, OpRef, Place, RegionId, Rewriter, ValueId, ValueList, ValueRef};

/// A branch with more successors keeps their arguments, because each change to those copies all its operands.
const MOST_SUCCESSORS: usize = 64;

/// Erases the blocks of `function` that the entry of their region doesn't reach, and gives how many there were.
/// A block with a [label](Traits::LABEL) stays, with the blocks that it needs.
pub fn erase_unreachable_blocks(function: &mut Rewriter<'_>) -> usize {
    prune_blocks(function).0
}

/// [`erase_unreachable_blocks`], which also gives the unreachable blocks that stay.
pub(super) fn prune_blocks(function: &mut Rewriter<'_>) -> (usize, FxHashSet<BlockId>) {
    let mut unreachable = Vec::new();
    visit_open_regions(function, |region, nested| {
        let has_regions = |op: &OpRef<'_>| op.regions().len() != 0;
        if region.entry() == region.last() {
            return nested.extend(region.ops().filter(has_regions));
        }
        let cfg = Cfg::new(region);
        let mut reached = vec![false; cfg.blocks().len()];
        cfg.reverse_post_order().into_iter().for_each(|node| reached[node] = true);
        for (block, reached) in region.blocks().zip(reached) {
            if reached { nested.extend(block.ops().filter(has_regions)) } else { unreachable.push(block.id()) }
        }
    });
    let kept = needed_by_labels(function, &unreachable);
    unreachable.retain(|block| !kept.contains(block));
    if !unreachable.is_empty() {
        function.erase_blocks(&unreachable);
    }
    (unreachable.len(), kept)
}

/// Those of `blocks` that hold a label, and those that they branch to or take a value from.
fn needed_by_labels(function: &Body, blocks: &[BlockId]) -> FxHashSet<BlockId> {
    let ops_in = |block| function.block(block).ops().flat_map(OpRef::walk);
    let has_label = |&block: &BlockId| ops_in(block).any(|op| op.has(Traits::LABEL));
    let mut pending: Vec<_> = blocks.iter().copied().filter(has_label).collect();
    let (candidates, mut needed): (FxHashSet<_>, _) = (blocks.iter().copied().collect(), FxHashSet::default());
    while let Some(block) = pending.pop() {
        if candidates.contains(&block) && needed.insert(block) {
            let named = ops_in(block).flat_map(|op| op.successors().chain(op.operands().filter_map(ValueRef::block)));
            pending.extend(named.map(|block| block.id()));
        }
    }
    needed
}

/// Lets branches skip blocks that only jump on, replaces block arguments that always get the same value, and joins
/// each block to the one that alone jumps to it. Gives how many blocks that saves.
pub fn simplify_blocks(function: &mut Rewriter<'_>) -> usize {
    let mut saved = erase_unreachable_blocks(function);
    let mut regions = Vec::new();
    visit_open_regions(function, |region, nested| {
        regions.extend((region.entry() != region.last()).then_some(region.id()));
        nested.extend(region.ops().filter(|op| op.regions().len() != 0));
    });
    if regions.is_empty() {
        return saved;
    }
    let revision = function.revision();
    regions.iter().for_each(|&region| skip_jumps(function, region));
    if function.revision() != revision {
        saved += erase_unreachable_blocks(function);
    }
    for region in regions {
        let cfg = Cfg::new(function.region(region));
        replace_fixed_arguments(function, &cfg);
        saved += join_blocks(function, &cfg);
    }
    saved
}

/// The op that ends `block`, if it does nothing but go to another block, and carries no annotation.
fn plain_jump(block: BlockRef<'_>) -> Option<OpRef<'_>> {
    block.last().filter(|op| {
        op.successors().len() == 1
            && op.successor_operands(0) == Some(0..op.operands().len())
            && op.successor(0) != block
            && op.results().len() + op.regions().len() == 0
            && op.properties().next().is_none()
            && op.attributes().is_empty()
            && op.is_effect_free()
    })
}

/// Where a branch to `block` with `arguments` ends up, if the block only jumps on.
fn destination(block: BlockRef<'_>, arguments: &[ValueId]) -> Option<(BlockId, ValueList)> {
    let jump = plain_jump(block).filter(|jump| jump.previous().is_none())?;
    let is_local = block.arguments().all(|argument| argument.users().all(|user| user == jump));
    let passed = jump.operands().map(|value| match value.argument_of() {
        Some(owner) if owner == block => arguments[value.index()],
        _ => value.id(),
    });
    is_local.then(|| (jump.successor(0).id(), passed.collect()))
}

/// Goes from the last block to the first, so that each jump already leads to the end of its chain.
fn skip_jumps(function: &mut Rewriter<'_>, region: RegionId) {
    let cfg = Cfg::new(function.region(region));
    for node in cfg.reverse_post_order().into_iter().rev() {
        let Some(branch) = function.block(cfg.blocks()[node]).last() else { continue };
        let edges = branch.successors().zip(branch.all_successor_operands()).enumerate();
        let edges = edges.filter_map(|(index, (successor, range))| {
            let old = branch.operands().slice(range?).ids();
            let (target, new) = destination(successor, &old)?;
            // A branch that has a result, as a call that may unwind does, can't pass that on itself.
            let is_own = |&value: &ValueId| function.value(value).defining_op() == Some(branch);
            if new.iter().any(is_own) {
                return None;
            }
            let changed = (new != old).then_some(new);
            (changed.is_none() || branch.successors().len() <= MOST_SUCCESSORS).then_some((index, target, changed))
        });
        let (branch, edges): (OpId, Vec<_>) = (branch.id(), edges.collect());
        for (index, target, arguments) in edges {
            function.set_successor(branch, index, target);
            if let Some(arguments) = arguments {
                function.set_successor_operands(branch, index, &arguments);
            }
        }
    }
}

/// A value that every edge passes dominates every predecessor, and so the block. The unused argument stays.
fn replace_fixed_arguments(function: &mut Rewriter<'_>, cfg: &Cfg) {
    let mut incoming = vec![Vec::new(); cfg.blocks().len()];
    for (node, &block) in cfg.blocks().iter().enumerate() {
        let Some(branch) = function.block(block).last() else { continue };
        for (target, range) in cfg.successors(node).zip(branch.all_successor_operands()) {
            incoming[target].push(range.map(|range| (branch.id(), range.start)));
        }
    }
    for node in cfg.reverse_post_order() {
        let Some(edges) = incoming[node].iter().copied().collect::<Option<Vec<_>>>() else { continue };
        for (index, argument) in function.block(cfg.blocks()[node]).arguments().ids().into_iter().enumerate() {
            let passed = edges.iter().map(|&(branch, first)| function.op(branch).operand(first + index).id());
            let mut others = passed.filter(|&value| value != argument);
            if let Some(value) = others.next().filter(|&first| others.all(|other| other == first))
                && !function.value(argument).is_unused()
            {
                function.replace_uses(argument, value);
            }
        }
    }
}

/// Goes from the first block to the last, so that no op moves twice.
fn join_blocks(function: &mut Rewriter<'_>, cfg: &Cfg) -> usize {
    let mut joined = 0;
    for block in cfg.reverse_post_order().into_iter().map(|node| cfg.blocks()[node]) {
        while function.has_block(block)
            && let Some(jump) = plain_jump(function.block(block))
            && cfg.predecessors(cfg.node(jump.successor(0).id())).len() == 1
            && !jump.successor(0).ops().any(|op| op.has(Traits::LABEL))
        {
            let (jump, next, arguments) = (jump.id(), jump.successor(0).id(), jump.operands().ids());
            function.erase(jump);
            function.inline_block(next, &arguments, Place::End(block));
            joined += 1;
        }
    }
    joined
}
