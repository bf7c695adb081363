//! Taking operands and results from an op.

use crate::ir::{Attr, NewOp, OpId, Place, Rewriter};

impl Rewriter<'_> {
    /// Erases the operands at the positions in `doomed`, which is sorted, and keeps the recorded sizes of operand
    /// groups and of successors' arguments right.
    pub(crate) fn erase_operands(&mut self, op: OpId, doomed: &[usize]) {
        let view = self.op(op);
        let before = |position: usize| doomed.partition_point(|&index| index < position);
        let left = |range: std::ops::Range<usize>| (range.len() - (before(range.end) - before(range.start))) as i64;
        let mut sizes = Vec::new();
        if let Some(property) = view.def().operands().sizes_property() {
            let groups = (0..view.def().operands().len()).map(|group| left(view.operand_range(group)));
            sizes.push((property, groups.collect::<Vec<_>>()));
        }
        if let Some((property, first)) = view.successor_counts() {
            sizes.push((property, view.all_successor_operands().skip(first).flatten().map(left).collect()));
        }
        let kept = view.operands().enumerate().filter(|(index, _)| doomed.binary_search(index).is_err());
        let (kept, def): (Vec<_>, _) = (kept.map(|(_, value)| value.id()).collect(), view.def());
        for (property, sizes) in sizes {
            self.set_attr(op, def.properties()[property].name, Attr::i32_array(&sizes));
        }
        self.set_operands(op, &kept);
    }

    /// Replaces `op` with one that has its regions, but lacks the results at the positions in `doomed`, which is
    /// sorted. They must be unused.
    pub(crate) fn erase_results(&mut self, op: OpId, doomed: &[usize]) -> OpId {
        let view = self.op(op);
        let kept = || view.results().filter(|result| doomed.binary_search(&result.index()).is_err());
        let mut new = NewOp { result_types: kept().map(|result| result.ty()).collect(), ..NewOp::like(view) };
        let kept: Vec<_> = kept().map(|result| result.id()).collect();
        let regions: Vec<_> = view.regions().map(|region| region.id()).collect();
        new.regions = regions.into_iter().map(|region| self.take_region(region)).collect();
        let new = self.at(Place::Before(op)).insert_complete(&new);
        for (old, result) in kept.into_iter().zip(self.op(new).results().ids()) {
            self.replace_uses(old, result);
        }
        self.erase(op);
        new
    }
}
