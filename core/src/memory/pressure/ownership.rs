//! Follows each heap allocation to its end.
//!
//! One value at a time *holds* an allocation: first the result that makes it, and then each block argument or region
//! result that it is handed over to. A holder is *settled* if every path from its definition frees it, returns it or
//! hands it over before the definition runs again or goes out of scope. Then it stands for one allocation at most, up
//! to the last such end. Any other holder may leak each time that it is defined.
//!
//! A free that depends on a flag is an end if the flag is true whenever the holder has an allocation. That is so if the
//! two are always handed over together, starting from the constant `true`.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::interfaces::FlowPoint;
use crate::ir::{BlockId, BlockRef, Body, Cfg, OpId, OpRef, RegionId, RegionRef, ValueId, ValueRef};
use crate::memory::aliases::Passing;
use crate::memory::regions::{BlockOrder, Paths};
use crate::memory::{AccessKind, Buffer, LiveIntervals, Position};

/// How many edges the searches for all holders of a function may follow together, and how many each may besides.
const SHARED_STEPS: usize = 1 << 18;
const OWN_STEPS: usize = 64;

/// How many handovers are followed to tie a flag to its holder, and how many retained buffers are told apart.
const MOST_HANDOVERS: usize = 256;
const MOST_RETAINED: usize = 16;

/// A way in which a holder's allocation gets to another.
#[derive(Clone, Copy)]
struct Handover<'a> {
    passing: &'a Passing,
    sender: usize,
    /// A value that says whether the allocation is what is passed, after a free that spares retained buffers.
    flag: Option<ValueId>,
}

/// How a settled holder ends.
#[derive(Default)]
pub(super) struct Ends {
    /// The position after the last end.
    pub until: Position,
    /// The buffers that may take the allocation over.
    pub receivers: SmallVec<[usize; 2]>,
    /// The results of the function that it may become.
    pub results: SmallVec<[usize; 1]>,
}

pub(super) struct Ownership<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    /// By the index of the buffer that is passed.
    passings: FxHashMap<usize, Vec<&'a Passing>>,
    /// By the index of the receiver, from all that may hold an allocation.
    incoming: FxHashMap<usize, Vec<Handover<'a>>>,
    /// Whether a value is a holder's flag.
    flags: FxHashMap<(usize, ValueId), bool>,
    /// For an op that always enters one of its regions, the indices of those that it may enter first.
    entered: FxHashMap<OpId, Option<FxHashSet<usize>>>,
    graphs: FxHashMap<RegionId, (Cfg, BlockOrder)>,
    steps: usize,
    /// The position after the last block that the searches for one holder went through.
    passed: Position,
}

impl<'a> Ownership<'a> {
    pub fn new(function: &'a Body, live: &'a LiveIntervals) -> Self {
        let (mut passings, incoming, flags, entered, graphs): (FxHashMap<_, Vec<_>>, _, _, _, _) = Default::default();
        for passing in &live.flow().passings {
            if let Some(buffer) = live.buffer_of(function.op(passing.op).operand(passing.operand).id()) {
                passings.entry(buffer.index).or_default().push(passing);
            }
        }
        Self { function, live, passings, incoming, flags, entered, graphs, steps: SHARED_STEPS, passed: 0 }
    }

    /// Notes all that `holders`, which are not settled by name, may hand their allocations over to.
    pub fn follow(&mut self, holders: impl IntoIterator<Item = usize>) {
        let mut pending: Vec<_> = holders.into_iter().collect();
        let mut seen: FxHashSet<_> = pending.iter().copied().collect();
        while let Some(holder) = pending.pop() {
            for handover in self.handovers(&self.live.buffers()[holder]) {
                let receiver = self.receiver(handover);
                self.incoming.entry(receiver).or_default().push(handover);
                pending.extend(seen.insert(receiver).then_some(receiver));
            }
        }
    }

    /// The ends of `holder`, if frees and returns under its own name settle it.
    pub(crate) fn ends_by_name(&mut self, holder: &Buffer) -> Option<Ends> {
        self.ends(holder, &[])
    }

    /// The ends of `holder`, if it is settled once handovers count too.
    pub(crate) fn ends_with_handovers(&mut self, holder: &Buffer) -> Option<Ends> {
        let mut handovers = self.handovers(holder);
        // What a free retains is passed on only if that free was the holder's.
        let guarded = self.guarded_frees(holder).filter(|(_, _, heirs)| !heirs.is_empty()).collect::<Vec<_>>();
        if guarded.into_iter().any(|(_, flag, _)| !self.is_flag_of(holder.index, flag)) {
            handovers.retain(|handover| handover.flag.is_none());
        }
        (!handovers.is_empty()).then(|| self.ends(holder, &handovers))?
    }

    fn receiver(&self, handover: Handover<'_>) -> usize {
        self.live.buffer_of(handover.passing.receiver).expect("each receiver is a buffer").index
    }

    /// The guarded frees of `holder`, each with its flag and the indices of the retained buffers that may be the holder.
    fn guarded_frees(&self, holder: &Buffer) -> impl Iterator<Item = (OpRef<'a>, ValueRef<'a>, SmallVec<[usize; 2]>)> {
        let (function, live) = (self.function, self.live);
        holder.accesses_of(AccessKind::Free).filter(|free| !free.certain).filter_map(move |free| {
            let op = function.op(free.op);
            let frees = op.guarded_frees().filter(|frees| frees.retained.len() <= MOST_RETAINED)?;
            let may_be_holder =
                |&at: &usize| live.buffer_of(frees.retained.at(at).id()).is_none_or(|it| live.may_alias(it, holder));
            Some((
                op,
                frees.flags.get(free.operand? - frees.first)?,
                (0..frees.retained.len()).filter(may_be_holder).collect(),
            ))
        })
    }

    fn handovers(&self, holder: &Buffer) -> Vec<Handover<'a>> {
        let passings = |buffer: usize| self.passings.get(&buffer).into_iter().flatten().copied();
        let handover = |passing, flag| Handover { passing, sender: holder.index, flag };
        let mut all: Vec<_> = passings(holder.index).map(|passing| handover(passing, None)).collect();
        for (op, _, heirs) in self.guarded_frees(holder) {
            let Some((heir, next)) = self.sole_heir(op, &heirs) else { continue };
            let flag = Some(op.result(heirs[0]).id());
            all.retain(|direct| direct.passing.op != next.id());
            let onward = passings(heir.index).take(MOST_HANDOVERS).filter(|passing| passing.op == next.id());
            all.extend(onward.map(|passing| handover(passing, flag)));
        }
        all
    }

    /// The one retained buffer of the free `op` that may take an allocation over, and the op that follows.
    fn sole_heir(&self, op: OpRef<'a>, heirs: &[usize]) -> Option<(&'a Buffer, OpRef<'a>)> {
        let &[heir] = heirs else { return None };
        self.live.buffer_of(op.guarded_frees()?.retained.at(heir).id()).zip(op.next())
    }

    /// The results of the function that `op` makes of `buffer`, if it returns.
    fn returned_as(&self, op: OpRef<'_>, buffer: &Buffer) -> SmallVec<[usize; 1]> {
        let is_exit = op.next().is_none() && op.successors().len() == 0 && op.parent() == Some(self.function.root());
        let read = self.live.slots(op.id()).read;
        buffer.accesses_in(read..read + Position::from(is_exit)).iter().filter_map(|access| access.operand).collect()
    }

    fn ends(&mut self, holder: &Buffer, handovers: &[Handover<'a>]) -> Option<Ends> {
        let (function, mut ends, mut ops) = (self.function, Ends::default(), SmallVec::<[OpRef<'a>; 2]>::new());
        ops.extend(holder.accesses_of(AccessKind::Free).filter(|free| free.certain).map(|free| function.op(free.op)));
        let exits = holder.accesses_of(AccessKind::Read).filter(|_| holder.is_returned() || !holder.exclusive);
        let mut exits: SmallVec<[_; 2]> = exits.map(|read| (function.op(read.op), holder)).collect();
        for (op, flag, heirs) in self.guarded_frees(holder).collect::<Vec<_>>() {
            if self.is_flag_of(holder.index, flag) {
                ops.extend(heirs.is_empty().then_some(op));
                exits.extend(self.sole_heir(op, &heirs).map(|(heir, next)| (next, heir)));
            }
        }
        exits.dedup_by_key(|&mut (exit, returned)| (exit, returned.index));
        for (exit, returned) in exits {
            let results = self.returned_as(exit, returned);
            ops.extend((!results.is_empty()).then_some(exit));
            ends.results.extend(results);
        }

        let mut edges = FxHashSet::default();
        let mut ways: FxHashMap<OpId, usize> = FxHashMap::default();
        for &handover in handovers {
            let Passing { op, way, ways: all, .. } = *handover.passing;
            ends.receivers.push(self.receiver(handover));
            ends.until = ends.until.max(self.live.slots(op).read + 1);
            if edges.insert((op, way)) {
                let taken = ways.entry(op).or_default();
                *taken += 1;
                ops.extend((*taken == all).then(|| function.op(op)));
            }
        }
        let is_free = |op: &&OpRef<'_>| !ways.contains_key(&op.id());
        ends.until =
            ops.iter().filter(is_free).map(|op| self.live.slots(op.id()).write + 1).fold(ends.until, Position::max);
        let home = function.value(holder.root).block()?;
        self.passed = 0;
        let is_settled = ops.iter().any(|op| op.block() == Some(home)) || self.covers(holder.index, home, &ops, &edges);
        // A path that stops the program or never ends keeps the allocation, and may be written after all ends.
        ends.until = ends.until.max(self.passed);
        is_settled.then_some(ends)
    }

    /// Whether every path from the start of `home` on which `holder` has an allocation gets to one of `ops`, or
    /// leaves a branch by one of `edges`.
    fn covers(
        &mut self,
        holder: usize,
        home: BlockRef<'a>,
        ops: &[OpRef<'a>],
        edges: &FxHashSet<(OpId, usize)>,
    ) -> bool {
        // The blocks that hold an end, by region. A region comes after those around it.
        let mut regions: BTreeMap<Position, (RegionRef<'a>, Vec<BlockId>)> = BTreeMap::new();
        let live = self.live;
        let note = |regions: &mut BTreeMap<_, (_, Vec<_>)>, op: OpRef<'a>, is_end: bool| {
            let (block, region) = op.block().zip(op.parent_region())?;
            let start = live.slots(region.entry()?.first()?.id()).read;
            regions.entry(start).or_insert((region, Vec::new())).1.extend(is_end.then_some(block.id()));
            Some(())
        };
        ops.iter().for_each(|&op| _ = note(&mut regions, op, true));
        edges.iter().for_each(|&(op, _)| _ = note(&mut regions, self.function.op(op), false));
        let mut covered: FxHashMap<OpId, usize> = FxHashMap::default();
        while let Some((_, (region, blocks))) = regions.pop_last() {
            if Some(region) == home.region() {
                return self.reaches(holder, home, &blocks, edges);
            }
            let Some((entry, op)) = region.entry().zip(region.parent()) else { continue };
            if !self.reaches(holder, entry, &blocks, edges) {
                continue;
            }
            let is_guard =
                region.index() == 0 && op.entry_condition().is_some_and(|flag| self.is_flag_of(holder, flag));
            let entered = self.entered.entry(op.id()).or_insert_with(|| entered_regions(op)).as_ref();
            let count = covered.entry(op.id()).or_default();
            *count += usize::from(entered.is_some_and(|all| all.contains(&region.index())));
            if is_guard || entered.is_some_and(|all| all.len() == *count) {
                note(&mut regions, op, true);
            }
        }
        false
    }

    /// Whether every such path from `start` gets to one of `blocks`, which are in the same region, or to one of `edges`.
    fn reaches(
        &mut self,
        holder: usize,
        start: BlockRef<'a>,
        blocks: &[BlockId],
        edges: &FxHashSet<(OpId, usize)>,
    ) -> bool {
        let region = start.region().filter(|region| region.single_block().is_none() && !blocks.contains(&start.id()));
        let Some(region) = region else { return blocks.contains(&start.id()) };
        let (cfg, order) = self.graphs.remove(&region.id()).unwrap_or_else(|| {
            let cfg = Cfg::new(region);
            let order = BlockOrder::new(&cfg);
            (cfg, order)
        });
        let targets = blocks.iter().map(|&block| cfg.node(block)).collect();
        let own_steps = OWN_STEPS + 4 * (blocks.len() + edges.len());
        let (function, mut steps) = (self.function, own_steps + self.steps);
        let last = |node: usize| function.block(cfg.blocks()[node]).last();
        let (live, mut passed) = (self.live, self.passed);
        let is_open = |node, way| {
            last(node).is_none_or(|branch| {
                let has_nothing =
                    way == 1 && branch.branch_condition().is_some_and(|flag| self.is_flag_of(holder, flag));
                !has_nothing && !edges.contains(&(branch.id(), way))
            })
        };
        let is_dead_end = |node| {
            last(node).inspect(|op| passed = passed.max(live.slots(op.id()).read + 1)).is_some_and(OpRef::is_dead_end)
        };
        let reaches = order.always_reaches(
            &cfg,
            Paths { home: cfg.node(start.id()), starts: &[], targets: &targets },
            &mut steps,
            is_open,
            is_dead_end,
        );
        (self.steps, self.passed) = (self.steps.min(steps), passed);
        self.graphs.insert(region.id(), (cfg, order));
        reaches
    }

    /// Whether `flag` is true whenever `holder` has an allocation. What is still being asked is taken to be so.
    fn is_flag_of(&mut self, holder: usize, flag: ValueRef<'a>) -> bool {
        let (mut pending, mut assumed) = (vec![(holder, flag)], FxHashSet::default());
        let holds = loop {
            let Some((holder, flag)) = pending.pop() else { break true };
            let known =
                flag.constant_int().map(|bit| bit != 0).or_else(|| self.flags.get(&(holder, flag.id())).copied());
            if known.is_none() && assumed.insert((holder, flag.id())) {
                match self.passed_flags(holder, flag).filter(|_| assumed.len() <= MOST_HANDOVERS) {
                    Some(passed) => pending.extend(passed),
                    None => break false,
                }
            } else if known == Some(false) {
                break false;
            }
        };
        if holds {
            self.flags.extend(assumed.into_iter().map(|pair| (pair, true)));
        } else if !self.incoming.is_empty() {
            self.flags.insert((holder, flag.id()), false);
        }
        holds
    }

    /// Each sender of `holder` with what it passes as `flag`, if the two are received side by side.
    fn passed_flags(&self, holder: usize, flag: ValueRef<'a>) -> Option<Vec<(usize, ValueRef<'a>)>> {
        let buffer = Some(&self.live.buffers()[holder]).filter(|buffer| buffer.origin.is_none())?;
        let root = self.function.value(buffer.root);
        ((root.defining_op(), root.argument_of()) == (flag.defining_op(), flag.argument_of())).then_some(())?;
        let mut passed = Vec::new();
        for &Handover { passing, sender, flag: own } in self.incoming.get(&holder)? {
            let operand =
                (passing.operand + flag.index()).checked_sub(root.index()).filter(|at| passing.group.contains(at))?;
            let value = self.function.op(passing.op).operand(operand);
            passed.extend((Some(value.id()) != own).then_some((sender, value)));
        }
        Some(passed)
    }
}

/// The indices of the regions that `op` may run first, if it always runs one.
fn entered_regions(op: OpRef<'_>) -> Option<FxHashSet<usize>> {
    let edges = op.region_edges()?;
    let first = edges.iter().filter(|edge| edge.from == FlowPoint::Parent);
    first.map(|edge| if let FlowPoint::Region(index) = edge.to { Some(index) } else { None }).collect()
}
