//! The control-flow graph of one region.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{BlockId, RegionRef};

pub(super) type Neighbours = SmallVec<[u32; 2]>;

/// The blocks of a region as nodes, numbered in written order, so that node 0 is the entry.
///
/// A branch that names a block twice gives two edges.
pub struct Cfg {
    blocks: Vec<BlockId>,
    nodes: FxHashMap<BlockId, u32>,
    pub(super) successors: Vec<Neighbours>,
    pub(super) predecessors: Vec<Neighbours>,
}

impl Cfg {
    /// The graph of `region`.
    pub fn new(region: RegionRef<'_>) -> Self {
        let blocks: Vec<_> = region.blocks().map(|block| block.id()).collect();
        let nodes: FxHashMap<_, _> = blocks.iter().copied().zip(0..).collect();
        let successors: Vec<Neighbours> =
            region.blocks().map(|block| block.successors().map(|next| nodes[&next.id()]).collect()).collect();
        let mut predecessors = vec![Neighbours::new(); blocks.len()];
        for (from, targets) in (0..).zip(&successors) {
            targets.iter().for_each(|&to| predecessors[to as usize].push(from));
        }
        Self { blocks, nodes, successors, predecessors }
    }

    /// The block of each node.
    pub fn blocks(&self) -> &[BlockId] {
        &self.blocks
    }

    /// The node of `block`, which must be in the region.
    pub fn node(&self, block: BlockId) -> usize {
        self.nodes[&block] as usize
    }

    /// The nodes that `node` may branch to, in the order of its terminator's successors.
    pub fn successors(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.successors[node].iter().map(|&next| next as usize)
    }

    /// The nodes that may branch to `node`, in rising order.
    pub fn predecessors(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.predecessors[node].iter().map(|&previous| previous as usize)
    }

    /// The nodes that the entry reaches, each before its successors except along back edges.
    pub fn reverse_post_order(&self) -> Vec<usize> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.blocks.len()]);
        let mut stack = Vec::from_iter(seen.first_mut().map(|entry| {
            *entry = true;
            (0, self.successors(0))
        }));
        while let Some((node, rest)) = stack.last_mut() {
            match rest.find(|&next| !std::mem::replace(&mut seen[next], true)) {
                Some(next) => stack.push((next, self.successors(next))),
                None => {
                    order.push(*node);
                    stack.pop();
                }
            }
        }
        order.reverse();
        order
    }
}
