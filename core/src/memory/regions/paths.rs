//! Where the paths through a region's blocks must go.

use rustc_hash::FxHashSet;

use crate::ir::{Cfg, DominatorTree};

/// The order of a region's blocks. All methods take the graph that it was made from.
pub(crate) struct BlockOrder {
    pub post_dominators: DominatorTree,
    /// Where each node comes in reverse post-order.
    pub rank: Vec<usize>,
    /// Whether some edge goes back over the node, as one does in every cycle through it.
    pub may_repeat: Vec<bool>,
    /// Whether some cycle has no way out. Post-dominance says nothing of the paths that end up there.
    has_endless_loop: bool,
}

/// The paths from `home`, and from the nodes in `starts`, that are to get to one of `targets`.
#[derive(Clone, Copy)]
pub(crate) struct Paths<'a> {
    pub home: usize,
    pub starts: &'a [usize],
    pub targets: &'a FxHashSet<usize>,
}

impl BlockOrder {
    pub fn new(cfg: &Cfg) -> Self {
        let order = cfg.reverse_post_order();
        let mut rank = vec![0; cfg.blocks().len()];
        order.iter().enumerate().for_each(|(position, &node)| rank[node] = position);
        let (mut may_repeat, mut earliest) = (vec![false; rank.len()], usize::MAX);
        for &node in order.iter().rev() {
            earliest = cfg.successors(node).map(|next| rank[next]).fold(earliest, usize::min);
            may_repeat[node] = earliest <= rank[node];
        }
        let mut can_end: Vec<_> = (0..rank.len()).map(|node| cfg.successors(node).len() == 0).collect();
        let mut pending: Vec<_> = (0..rank.len()).filter(|&node| can_end[node]).collect();
        while let Some(node) = pending.pop() {
            pending.extend(cfg.predecessors(node).filter(|&earlier| !std::mem::replace(&mut can_end[earlier], true)));
        }
        let has_endless_loop = order.iter().any(|&node| !can_end[node]);
        Self { post_dominators: DominatorTree::post_dominators(cfg), rank, may_repeat, has_endless_loop }
    }

    /// Whether all `paths` get to a target before they leave the region or come back home. They take
    /// only the edges that `is_open`, given a node and the index of its successor; one that `is_dead_end` leads nowhere.
    /// If some path never gets anywhere, that is asked of each node on the way.
    /// Gives up, with `false`, once it has used up `steps`.
    pub(crate) fn always_reaches(
        &self,
        cfg: &Cfg,
        Paths { home, starts, targets }: Paths<'_>,
        steps: &mut usize,
        mut is_open: impl FnMut(usize, usize) -> bool,
        mut is_dead_end: impl FnMut(usize) -> bool,
    ) -> bool {
        let mut pending = [starts, &[home]].concat();
        let follows = |target: usize| pending.iter().all(|&start| self.post_dominators.dominates(target, start));
        let last = targets
            .iter()
            .copied()
            .max_by_key(|&target| (self.post_dominators.dominates(target, home), self.rank[target]));
        if !self.may_repeat[home] && !self.has_endless_loop && last.is_some_and(follows) {
            return true;
        }
        let mut seen: FxHashSet<usize> = pending.iter().copied().collect();
        while let Some(node) = pending.pop() {
            if targets.contains(&node) || is_dead_end(node) {
                continue;
            }
            let successors = cfg.successors(node);
            let Some(left) = steps.checked_sub(successors.len()).filter(|_| successors.len() > 0) else { return false };
            *steps = left;
            for (_, next) in successors.enumerate().filter(|&(index, _)| is_open(node, index)) {
                if next == home {
                    return false;
                }
                pending.extend(seen.insert(next).then_some(next));
            }
        }
        true
    }
}
