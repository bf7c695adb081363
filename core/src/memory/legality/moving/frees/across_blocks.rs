//! Moves frees out of their blocks, to the border of their buffer's live range.
//!
//! A block is *live* if a use of the buffer can be reached from its start without passing the allocation. Every path
//! from the allocation leaves the live range exactly once: after the last use in a block that has no live successor,
//! or on an edge to a block that is not live. One free at each such spot therefore frees the buffer once on every
//! path, and never in a loop that still needs it. That is only done where every path freed the buffer before, and
//! where no alias can carry an older instance around a loop past the allocation.
//!
//! Many buffers may be live across many blocks. So the search starts at the latest block that each path passes once on
//! its way to the last uses, and where there is none nearby it gives up after its share of a fixed number of steps.

use std::cell::Cell;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Action, Free, FreeMove, Frees, Spot, is_owned};
use crate::ir::{Cfg, Dominance, DominatorTree, OpRef, Place, RegionId, RegionRef, ValueId, ValueRef};
use crate::memory::regions::{BlockOrder, Paths};
use crate::memory::{Escape, Obstacle, require};

/// How many aliases of one buffer are looked at, which keeps the work linear.
const MOST_ALIASES: usize = 1024;

/// How many blocks the searches for all buffers of a function may visit together, and the least for each buffer.
const MOST_STEPS: usize = 1 << 21;
const LEAST_STEPS_EACH: usize = 256;

/// How many dominators of the last use are tried as the start of a search.
const MOST_STARTS: usize = 64;

/// A buffer, with its frees in other blocks of the region that allocates it.
pub struct DistantFrees<'a> {
    root: ValueId,
    frees: Vec<Free<'a>>,
}

/// The searches for the borders of one function's buffers.
pub struct Borders<'a, 'f> {
    frees: &'f Frees<'a>,
    dominance: Option<Rc<Dominance>>,
    orders: FxHashMap<RegionId, BlockOrder>,
    steps: usize,
}

impl<'a> Frees<'a> {
    /// The buffers that are freed in other blocks than their own.
    pub fn in_other_blocks(&self) -> Vec<DistantFrees<'a>> {
        let mut by_buffer = IndexMap::<ValueId, Vec<Free<'_>>, FxBuildHasher>::default();
        for free in self.all() {
            let root = self.function.value(self.flow.base(free.buffer.id()));
            if root
                .block()
                .is_some_and(|home| home.region() == free.op.parent_region() && Some(home) != free.op.block())
            {
                by_buffer.entry(root.id()).or_default().push(*free);
            }
        }
        by_buffer.into_iter().map(|(root, frees)| DistantFrees { root, frees }).collect()
    }

    /// The searches for `count` of those buffers, which share a fixed number of steps.
    pub fn borders(&self, count: usize, dominance: impl FnOnce() -> Rc<Dominance>) -> Borders<'a, '_> {
        let steps = LEAST_STEPS_EACH.max(MOST_STEPS / count.max(1));
        Borders { frees: self, dominance: (count > 0).then(dominance), orders: FxHashMap::default(), steps }
    }
}

impl<'a> Borders<'a, '_> {
    /// Whether the frees of `buffer` can give way to one at each border of its live range.
    pub fn can_move(&mut self, buffer: &DistantFrees<'a>) -> Result<FreeMove, Obstacle> {
        let (uses, root) = (self.frees, buffer.root);
        require(is_owned(uses.flow, root) && uses.flow.sources(root).is_empty(), Obstacle::OtherNames)?;
        require(uses.flow.escape(root) == Escape::No, Obstacle::Captured)?;
        let region = buffer.frees[0].op.parent_region().ok_or(Obstacle::NothingToDo)?;
        let (cfg, dominators) =
            self.dominance.as_ref().and_then(|it| it.of_region(region.id())).ok_or(Obstacle::NothingToDo)?;
        let order = self.orders.entry(region.id()).or_insert_with(|| BlockOrder::new(cfg));
        let graph = Graph { uses, region, cfg, dominators, order, steps_left: Cell::new(self.steps) };
        let found = graph.plan_buffer(uses.function.value(root), &buffer.frees);
        found.ok_or(if graph.steps_left.get() == 0 { Obstacle::TooCostly } else { Obstacle::ControlFlow })
    }
}

/// The blocks of a region, in the search for one buffer.
struct Graph<'a, 'g> {
    uses: &'g Frees<'a>,
    region: RegionRef<'a>,
    cfg: &'g Cfg,
    dominators: &'g DominatorTree,
    order: &'g BlockOrder,
    steps_left: Cell<usize>,
}

/// For each node that has one, an op.
type OpsByNode<'a> = IndexMap<usize, OpRef<'a>, FxBuildHasher>;

impl<'a> Graph<'a, '_> {
    /// The op of the region that is or holds `op`, and its node.
    fn locate(&self, op: OpRef<'a>) -> Option<(usize, OpRef<'a>)> {
        let op = op.ancestors().find(|op| op.parent_region() == Some(self.region))?;
        Some((self.cfg.node(op.block()?.id()), op))
    }

    fn plan_buffer(&self, root: ValueRef<'a>, frees: &[Free<'a>]) -> Option<FreeMove> {
        let (home, allocation) = self.locate(root.defining_op()?)?;
        let located = frees.iter().filter_map(|free| self.locate(free.op));
        let frees: OpsByNode<'a> = located.filter(|&(node, _)| self.dominators.contains(node)).collect();
        let template = *frees.first()?.1;
        let mut last_uses = self.last_uses(root, home, allocation)?;
        let precedes_free =
            |(node, user): (&usize, &OpRef<'_>)| frees.get(node).is_none_or(|&free| user.is_before(free));
        last_uses.iter().all(precedes_free).then_some(())?;
        let home = self.latest_start(home, &last_uses, &frees).unwrap_or(home);
        last_uses.retain(|&node, _| self.dominators.dominates(home, node));
        self.always_freed(home, &last_uses, &frees).then_some(())?;
        let live = self.live_nodes(home, &last_uses, &frees)?;
        let spots = self.border(home, &last_uses, &live)?;

        // A free that is already in the right block only has to move within it.
        let stays = |&(node, spot): &(usize, Spot)| frees.contains_key(&node) && !matches!(spot, Spot::Edge(..));
        let (kept, fresh): (Vec<_>, Vec<_>) = spots.into_iter().partition(stays);
        if !fresh.iter().all(|&(node, spot)| self.has_operands_at(template, node, spot)) {
            return None;
        }
        let kept: FxHashSet<usize> = kept.into_iter().map(|(node, _)| node).collect();
        let replaced = frees.iter().filter(|(node, _)| !kept.contains(node)).map(|(_, free)| free.id()).collect();
        let placements = fresh.into_iter().map(|(_, spot)| (spot, Action::Copy(template.id()))).collect();
        Some(FreeMove { birth: self.uses.birth(root), placements, replaced })
    }

    /// The last use in each block that has one. The allocation counts as a use.
    fn last_uses(&self, root: ValueRef<'a>, home: usize, allocation: OpRef<'a>) -> Option<OpsByNode<'a>> {
        let mut last = OpsByNode::from_iter([(home, allocation)]);
        for alias in self.uses.flow.aliases_within(root.id(), MOST_ALIASES)? {
            if let Some(block) =
                self.uses.function.value(alias).argument_of().filter(|b| b.region() == Some(self.region))
            {
                let node = self.cfg.node(block.id());
                if node == home || !self.dominators.dominates(home, node) {
                    return None;
                }
            }
            for user in self.uses.users(alias) {
                let (node, user) = self.locate(user).filter(|_| !self.uses.is_free(user))?;
                if self.dominators.dominates(home, node) {
                    let latest = last.entry(node).or_insert(user);
                    *latest = if latest.is_before(user) { user } else { *latest };
                } else if self.dominators.contains(node) {
                    return None;
                }
            }
        }
        Some(last)
    }

    /// A later block than `home` that can stand for it: each path from `home` passes it once, before the frees and some
    /// use, and after all other uses. The buffer is then live all the way there.
    fn latest_start(&self, home: usize, uses: &OpsByNode<'a>, frees: &OpsByNode<'a>) -> Option<usize> {
        let BlockOrder { rank, may_repeat, post_dominators, .. } = self.order;
        let last = uses.keys().copied().max_by_key(|&node| rank[node]);
        let above = std::iter::successors(last, |&node| self.dominators.parent(node));
        above.take_while(|&node| node != home).take(MOST_STARTS).find(|&start| {
            !may_repeat[start]
                && post_dominators.dominates(start, home)
                && frees.keys().all(|&free| self.dominators.dominates(start, free))
                && uses.keys().all(|&node| rank[node] < rank[start] || self.dominators.dominates(start, node))
        })
    }

    /// Counts the visit of a block, if any is left.
    fn step(&self) -> Option<()> {
        self.steps_left.get().checked_sub(1).map(|left| self.steps_left.set(left))
    }

    /// Whether every path from `home` or any of `uses` passes one of `frees` before it leaves the region or allocates again.
    fn always_freed(&self, home: usize, uses: &OpsByNode<'a>, frees: &OpsByNode<'a>) -> bool {
        let (mut steps, targets) = (self.steps_left.get(), frees.keys().copied().collect());
        let paths = Paths { home, starts: &uses.keys().copied().collect::<Vec<_>>(), targets: &targets };
        let is_freed = self.order.always_reaches(self.cfg, paths, &mut steps, |_, _| true, |_| false);
        self.steps_left.set(steps);
        is_freed
    }

    fn reachable_predecessors(&self, node: usize) -> impl Iterator<Item = usize> {
        self.cfg.predecessors(node).filter(|&from| self.dominators.contains(from))
    }

    /// The live blocks, unless a use follows a free, as it may if it is of an alias that then means another buffer.
    fn live_nodes(&self, home: usize, uses: &OpsByNode<'a>, frees: &OpsByNode<'a>) -> Option<FxHashSet<usize>> {
        let mut pending: Vec<usize> = uses.keys().copied().filter(|&node| node != home).collect();
        let mut live: FxHashSet<usize> = pending.iter().copied().collect();
        while let Some(node) = pending.pop() {
            self.step()?;
            for from in self.reachable_predecessors(node) {
                if frees.contains_key(&from) {
                    return None;
                }
                pending.extend((from != home && live.insert(from)).then_some(from));
            }
        }
        Some(live)
    }

    /// The spots at which paths leave the live range, each with its node or, for an edge, the node that it leaves.
    fn border(&self, home: usize, uses: &OpsByNode<'a>, live: &FxHashSet<usize>) -> Option<Vec<(usize, Spot)>> {
        let lasts_to_end = |node: usize| {
            let holds = node == home || live.contains(&node);
            let used_last = uses.get(&node).is_some_and(|user| user.next().is_none());
            holds && (used_last || self.cfg.successors(node).any(|next| live.contains(&next)))
        };
        let mut nodes: Vec<usize> = live.iter().copied().chain([home]).collect();
        nodes.sort_unstable();
        let (mut spots, mut shared) = (Vec::new(), FxHashMap::default());
        for node in nodes {
            if !lasts_to_end(node) {
                spots.push((node, Spot::At(Place::After(uses[&node].id()))));
                continue;
            }
            let branch =
                self.uses.function.block(self.cfg.blocks()[node]).last().filter(|op| op.successors().len() > 0)?;
            for (index, next) in self.cfg.successors(node).enumerate().filter(|(_, next)| !live.contains(next)) {
                // If the buffer arrives along every edge into a block, one free at its start serves them all.
                let serves_all = *shared.entry(next).or_insert_with(|| {
                    let serves_all = next != home && self.reachable_predecessors(next).all(lasts_to_end);
                    spots.extend(serves_all.then(|| (next, Spot::At(Place::Start(self.cfg.blocks()[next])))));
                    serves_all
                });
                if !serves_all {
                    spots.push((node, branch.can_split_edges().then(|| Spot::Edge(branch.id(), index))?));
                }
            }
        }
        Some(spots)
    }

    /// Whether all operands of `free` are defined by the time control is at `spot`.
    fn has_operands_at(&self, free: OpRef<'a>, node: usize, spot: Spot) -> bool {
        free.operands().all(|value| {
            let Some(block) = value.block().filter(|block| block.region() == Some(self.region)) else { return true };
            let defined_in = self.cfg.node(block.id());
            match (value.defining_op(), spot) {
                _ if defined_in != node => self.dominators.dominates(defined_in, node),
                (Some(op), Spot::At(Place::After(anchor))) => !self.uses.function.op(anchor).is_before(op),
                (Some(_), Spot::At(_)) => false,
                _ => true,
            }
        })
    }
}
