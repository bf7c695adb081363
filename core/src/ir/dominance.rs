//! Dominance and post-dominance.
//!
//! Trees are built by the Semi-NCA algorithm (Georgiadis, Tarjan and Werneck), which is near linear and needs no
//! recursion. Each subtree then gets a run of consecutive numbers, so a query is one comparison.

use rustc_hash::FxHashMap;

use super::Cfg;
use super::cfg::Neighbours;
use crate::ir::{BlockRef, Body, OpRef, RegionId};

const NONE: u32 = u32::MAX;

/// The dominator or post-dominator tree over the nodes of a [`Cfg`].
pub struct DominatorTree {
    parent: Vec<u32>,
    depth: Vec<u32>,
    /// The first number of each node's subtree, and how many it has; none for a node that the root doesn't reach.
    subtree: Vec<(u32, u32)>,
    /// The nodes that stand for blocks; a post-dominator tree has one more, for leaving the region.
    block_count: usize,
}

impl DominatorTree {
    /// The tree in which a node is above those that the entry only reaches through it.
    pub fn new(cfg: &Cfg) -> Self {
        Self::build(0, &cfg.successors, &cfg.predecessors, cfg.blocks().len())
    }

    /// The tree in which a node is above those that only leave the region through it.
    pub fn post_dominators(cfg: &Cfg) -> Self {
        let exit = cfg.blocks().len();
        let (mut forward, mut backward) = (cfg.predecessors.clone(), cfg.successors.clone());
        let last: Neighbours = (0..exit as u32).filter(|&node| cfg.successors[node as usize].is_empty()).collect();
        last.iter().for_each(|&node| backward[node as usize].push(exit as u32));
        forward.push(last);
        backward.push(Neighbours::new());
        Self::build(exit, &forward, &backward, exit)
    }

    fn build(root: usize, successors: &[Neighbours], predecessors: &[Neighbours], block_count: usize) -> Self {
        let count = successors.len();
        let mut tree =
            Self { parent: vec![NONE; count], depth: vec![0; count], subtree: vec![(0, 0); count], block_count };
        if count == 0 {
            return tree;
        }
        // From here on, nodes go by their depth-first numbers.
        let (mut number, mut node_of, mut parent) = (vec![NONE; count], Vec::new(), Vec::new());
        let mut stack = vec![(root as u32, 0)];
        while let Some((node, from)) = stack.pop() {
            if number[node as usize] == NONE {
                let own = node_of.len();
                number[node as usize] = own as u32;
                node_of.push(node as usize);
                parent.push(from);
                stack.extend(successors[node as usize].iter().rev().map(|&next| (next, own)));
            }
        }
        let reached = node_of.len();
        let mut semi: Vec<usize> = (0..reached).collect();
        let (mut least, mut ancestor, mut path) = (semi.clone(), parent.clone(), Vec::new());
        for own in (1..reached).rev() {
            for from in predecessors[node_of[own]].iter().map(|&node| number[node as usize]).filter(|&n| n != NONE) {
                let mut top = from as usize;
                while ancestor[top] > own {
                    path.push(top);
                    top = ancestor[top];
                }
                while let Some(below) = path.pop() {
                    least[below] = least[below].min(least[top]);
                    ancestor[below] = ancestor[top];
                    top = below;
                }
                semi[own] = semi[own].min(least[from as usize]);
            }
            least[own] = semi[own];
        }
        for own in 1..reached {
            while parent[own] > semi[own] {
                parent[own] = parent[parent[own]];
            }
        }
        let mut size = vec![1; reached];
        (1..reached).rev().for_each(|own| size[parent[own]] += size[own]);
        let mut next_free = vec![1; reached];
        tree.subtree[root] = (0, size[0]);
        for own in 1..reached {
            let (node, above) = (node_of[own], node_of[parent[own]]);
            let first = next_free[parent[own]];
            next_free[parent[own]] += size[own];
            next_free[own] = first + 1;
            (tree.parent[node], tree.depth[node]) = (above as u32, tree.depth[above] + 1);
            tree.subtree[node] = (first, size[own]);
        }
        tree
    }

    /// Whether `node` is in the tree: the entry reaches it or, for post-dominators, it reaches an exit.
    pub fn contains(&self, node: usize) -> bool {
        self.subtree[node].1 > 0
    }

    /// The node right above `node`.
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.parent[node] as usize).filter(|&parent| parent < self.block_count)
    }

    /// How far `node` is from the root.
    pub fn depth(&self, node: usize) -> usize {
        self.depth[node] as usize
    }

    /// Whether both are in the tree, and `above` is `below` or one of its ancestors.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        let (first, size) = self.subtree[above];
        self.contains(below) && self.subtree[below].0.wrapping_sub(first) < size
    }

    /// The nodes of the tree, each subtree in one run that starts with its root.
    pub fn preorder(&self) -> Vec<usize> {
        let mut nodes: Vec<_> = (0..self.block_count).filter(|&node| self.contains(node)).collect();
        nodes.sort_unstable_by_key(|&node| self.subtree[node].0);
        nodes
    }
}

/// Dominance between the blocks and ops of a body. It holds as long as no block or branch changes.
#[derive(Default)]
pub struct Dominance {
    /// Only regions with several blocks need an entry.
    regions: FxHashMap<RegionId, (Cfg, DominatorTree)>,
}

impl Dominance {
    /// Computes it for every region of `body`.
    pub fn new(body: &Body) -> Self {
        let mut dominance = Self::default();
        body.root().walk().for_each(|op| dominance.add_regions_of(op));
        dominance
    }

    pub(crate) fn add_regions_of(&mut self, op: OpRef<'_>) {
        for region in op.local_regions().filter(|region| region.entry() != region.last()) {
            let cfg = Cfg::new(region);
            let tree = DominatorTree::new(&cfg);
            self.regions.insert(region.id(), (cfg, tree));
        }
    }

    /// The graph and tree of a region that has several blocks.
    pub fn of_region(&self, region: RegionId) -> Option<(&Cfg, &DominatorTree)> {
        self.regions.get(&region).map(|(cfg, tree)| (cfg, tree))
    }

    fn around(&self, block: BlockRef<'_>) -> Option<(&Cfg, &DominatorTree)> {
        self.of_region(block.region()?.id())
    }

    /// Whether the entry of its region reaches `block`.
    pub(crate) fn is_reachable(&self, block: BlockRef<'_>) -> bool {
        block.is_entry() || self.around(block).is_none_or(|(cfg, tree)| tree.contains(cfg.node(block.id())))
    }

    /// Whether every path to `below` passes `above`, a block of the same region. That holds if there is no path.
    pub(crate) fn block_dominates(&self, above: BlockRef<'_>, below: BlockRef<'_>) -> bool {
        above == below
            || self.around(above).is_some_and(|(cfg, tree)| {
                let below = cfg.node(below.id());
                !tree.contains(below) || tree.dominates(cfg.node(above.id()), below)
            })
    }

    /// Whether `above` has always run to its end when `below` starts.
    pub fn op_dominates(&self, above: OpRef<'_>, below: OpRef<'_>) -> bool {
        let Some(block) = above.block() else { return false };
        let Some(level) = below.ancestors().find(|each| each.parent_region() == block.region()) else { return false };
        match level.block() {
            Some(own) if own == block => above.is_before(level),
            own => own.is_some_and(|own| self.block_dominates(block, own)),
        }
    }
}
