//! Converts the ops of a function in the order in which they run, and fences those that stay on tensors.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::{Bufferizer, Bufferizes, buffer_type};
use crate::define::Traits;
use crate::ir::{BlockId, Cfg, Diagnostic, OpId, OpRef, Place, RegionRef, Severity, Type, with_stack};
use crate::rewrite::{erase_unreachable_blocks, erase_unused};

fn tensors_of(op: OpRef<'_>) -> impl Iterator<Item = Type> + Clone {
    op.operands().types().chain(op.results().types()).filter(|ty| ty.is_tensor())
}

/// The blocks of `region`, each after those that dominate it, and each with whether it is reachable.
fn blocks_in_order(region: RegionRef<'_>) -> Vec<(BlockId, bool)> {
    if region.entry() == region.last() {
        return region.blocks().map(|block| (block.id(), true)).collect();
    }
    let cfg = Cfg::new(region);
    let (order, mut is_reached) = (cfg.reverse_post_order(), vec![false; cfg.blocks().len()]);
    order.iter().for_each(|&node| is_reached[node] = true);
    let unreachable = (0..is_reached.len()).filter(|&node| !is_reached[node]);
    order.iter().copied().chain(unreachable).map(|node| (cfg.blocks()[node], is_reached[node])).collect()
}

/// Whether `op` is a task that hands no tensor to what waits for it. Nothing would say who frees that one's buffer.
fn is_self_contained_task(op: OpRef<'_>) -> bool {
    let mut exits = op.local_regions().flat_map(RegionRef::exits);
    op.is_task() && exits.all(|exit| tensors_of(exit).next().is_none())
}

/// Whether ops may be added in the op's regions, and run there in order.
fn can_enter(op: OpRef<'_>) -> bool {
    let is_ordered = || !op.runs_at_unknown_times() || is_self_contained_task(op);
    let is_plain = || is_ordered() && !op.has(Traits::ISOLATED) && op.interface::<Bufferizes>().is_none();
    op.has_open_regions() || is_plain()
}

impl Bufferizer<'_, '_> {
    pub(super) fn run(mut self) {
        if self.root().region(0).is_empty() {
            return;
        }
        erase_unreachable_blocks(&mut self);
        self.receive_arguments();
        self.visit_blocks(blocks_in_order(self.root().region(0)));
        let (replaced, tentative) = (std::mem::take(&mut self.replaced), std::mem::take(&mut self.tentative));
        self.erase_all(&replaced);
        // Nothing but allocations, views and casts is tentative, and they take nothing else with them but arithmetic.
        let can_go = |op: OpRef<'_>| op.is_effect_free() || crate::memory::only_allocates(op);
        erase_unused(&mut self, tentative, can_go);
    }

    fn visit_blocks(&mut self, blocks: Vec<(BlockId, bool)>) {
        if blocks.len() > 1 {
            self.receive_from_branches(&blocks);
        }
        for (block, is_reachable) in blocks {
            let has_work = |op: &OpRef<'_>| op.local_regions().len() != 0 || tensors_of(*op).next().is_some();
            for op in self.block(block).ops().filter(has_work).map(OpRef::id).collect::<Vec<_>>() {
                self.current = op;
                self.at(Place::Before(op));
                if is_reachable { self.visit(op) } else { self.keep(op) }
            }
        }
    }

    fn visit(&mut self, id: OpId) {
        let op = self.op(id);
        let previous = op.previous().map(OpRef::id);
        let regions: Vec<_> = op.local_regions().map(blocks_in_order).collect();
        let (has_tensors, is_open) = (tensors_of(op).next().is_some(), can_enter(op));
        let fits = tensors_of(op).all(|ty| buffer_type(ty).is_some());
        let rule = op.interface::<Bufferizes>().filter(|_| fits).map(|rule| rule.0);
        if rule.and_then(|rule| rule(self, id)).is_some() || (has_tensors && fits && self.apply_form(id).is_some()) {
            self.outcome.ops += 1;
            // What was in its regions may now be in those of the new ops.
            let made =
                successors(self.op(id).previous(), |op| op.previous()).take_while(|op| Some(op.id()) != previous);
            let holders = made.filter(|op| !regions.is_empty() && can_enter(*op));
            let moved: Vec<_> = holders.flat_map(OpRef::local_regions).map(blocks_in_order).collect();
            self.retire(id);
            return moved.into_iter().for_each(|blocks| with_stack(|| self.visit_blocks(blocks)));
        }
        let results = self.pass_on(id);
        let op = self.op(id);
        let stays = tensors_of(op).next().is_some();
        if !regions.is_empty() && is_open && (results.is_some() || !stays) {
            self.fence(id, &mut FxHashMap::default(), id);
            self.lend_to_task(id);
            regions.into_iter().for_each(|blocks| with_stack(|| self.visit_blocks(blocks)));
        } else if stays || !regions.is_empty() {
            self.keep(id);
        }
        self.current = id;
        self.receive_results(&results.unwrap_or_default());
    }

    /// Leaves `id` on tensors, with all that is in it.
    fn keep(&mut self, id: OpId) {
        let mut made = FxHashMap::default();
        for op in self.op(id).walk().filter(|op| tensors_of(*op).next().is_some()).map(OpRef::id).collect::<Vec<_>>() {
            self.fence(op, &mut made, id);
            if !self.call_from_tensors(op) {
                self.warn(op, id);
            }
        }
    }

    fn warn(&mut self, id: OpId, outermost: OpId) {
        let (op, around) = (self.op(id), self.op(outermost));
        if op.has(Traits::TERMINATOR) && op.has_known_effects() {
            return;
        }
        let why = match tensors_of(op).find(|&ty| buffer_type(ty).is_none()) {
            Some(ty) => format!("no buffer can hold a '{ty}'"),
            None if op != around => format!("it is inside '{}'", around.name()),
            None => "nothing says how it looks on buffers".to_owned(),
        };
        let (name, location) = (op.name(), op.location());
        self.outcome.kept += 1;
        if self.named.insert(name) {
            let message = format!("'{name}' stays on tensors: {why}");
            self.outcome.warnings.push(Diagnostic::new(Severity::Warning, location, message));
        }
    }
}
