//! Where each SSA value is live, through blocks and regions.
//!
//! A value is live on every path from its definition to a use, so a search backward from the uses that stops at the
//! definition finds its range. Long searches draw on a budget that is linear in the function. Once that is spent, such
//! a value is taken to be live from its definition to the end of the cycles around its last use. That is more than the
//! truth, never less: blocks are in reverse post-order, so only a back edge leads to an earlier position.

mod layout;

use std::ops::Range;

use smallvec::SmallVec;

pub use self::layout::Handover;
use self::layout::{Layout, is_transparent};
use super::{Analyses, Analysis};
use crate::interfaces::{FlowPoint, Loop};
use crate::ir::{Body, OpId, OpRef, Table, ValueId, ValueRef};
use crate::memory::Slots;

/// The edges that any value's search may follow.
const FREE_STEPS: usize = 32;
/// The budget for longer searches: this many edges, and a few more for each position.
const SHARED_STEPS: usize = 1 << 18;

type Ranges = SmallVec<[Range<u32>; 1]>;

/// The live range of every value of one function.
///
/// A block has a position at which its arguments are set. An op has one at which it reads and a later one at which it
/// writes, so an operand that dies at an op doesn't overlap the results. Blocks that no branch leads to have none.
pub struct ValueLiveness {
    layout: Layout,
    values: Vec<ValueId>,
    ranges: Table<ValueId, Ranges>,
    definitions: Table<ValueId, u32>,
}

impl Analysis for ValueLiveness {
    fn compute(body: &Body, _: &Analyses<'_>) -> Self {
        Self::new(body)
    }
}

impl ValueLiveness {
    /// Analyses the function `body`.
    pub fn new(body: &Body) -> Self {
        let layout = Layout::new(body);
        let (mut values, mut definitions) = (Vec::new(), Table::new(0));
        let arguments = layout.blocks.iter().map(|&block| (body.block(block).arguments(), layout.entries[block]));
        let results = layout.ops.iter().filter_map(|&op| Some((body.op(op).results(), layout.slots[op]?.write)));
        for (defined, position) in arguments.chain(results) {
            for value in defined {
                values.push(value.id());
                definitions[value.id()] = position;
            }
        }
        values.sort_by_key(|&value| definitions[value]);

        let mut ranges = held_by_regions(body, &layout);
        let mut search = Search::new(&layout);
        for &value in &values {
            let found = &mut ranges[value];
            let scope = body.value(value).block().map(|block| layout.scopes[block.id()]).unwrap_or_default();
            match scope.unordered.and_then(|op| layout.slots[op]) {
                Some(Slots { read, write }) => found.push(read..write),
                None => search.run(body.value(value), definitions[value], found),
            }
            *found = join_ranges(std::mem::take(found));
        }
        Self { layout, values, ranges, definitions }
    }

    /// The values that have a range, in the order of their definitions.
    pub fn values(&self) -> &[ValueId] {
        &self.values
    }

    /// The ops that have positions, in order. An op comes before those in its regions.
    pub fn ops(&self) -> &[OpId] {
        &self.layout.ops
    }

    /// Every value that goes along an edge.
    pub fn handovers(&self) -> &[Handover] {
        &self.layout.handovers
    }

    /// The positions at which `op` reads and writes, unless it can't be reached.
    pub fn slots(&self, op: OpId) -> Option<Slots> {
        self.layout.slots[op]
    }

    /// How many positions there are.
    pub fn position_count(&self) -> u32 {
        self.layout.end
    }

    /// The position at which `value` is set.
    pub fn definition(&self, value: ValueId) -> u32 {
        self.definitions[value]
    }

    /// The positions at which `value` is live, in rising order. An unused value is live where it is set.
    pub fn ranges(&self, value: ValueId) -> &[Range<u32>] {
        &self.ranges[value]
    }

    /// Whether `value` is live at `position`.
    pub fn is_live_at(&self, value: ValueId, position: u32) -> bool {
        let ranges = self.ranges(value);
        ranges.get(ranges.partition_point(|range| range.end <= position)).is_some_and(|range| range.start <= position)
    }

    /// The runs of positions through which control passes straight: blocks, cut at ops with regions.
    pub(super) fn stretches(&self) -> impl Iterator<Item = Range<u32>> {
        (0..self.layout.stretches.len()).map(|stretch| self.layout.span(stretch))
    }

    /// The nearest op around `value` whose regions may run side by side, each with values of its own.
    pub(super) fn concurrent_scope(&self, value: ValueRef<'_>) -> Option<OpId> {
        self.layout.scopes[value.block()?.id()].concurrent
    }

    /// Whether it is known when `value` is set: it has a range, and no op around it keeps that to itself.
    pub(super) fn is_ordered(&self, value: ValueRef<'_>) -> bool {
        let Some(block) = value.block().filter(|_| !self.ranges(value.id()).is_empty()) else { return false };
        let scope = self.layout.scopes[block.id()];
        let is_set_by_op = value.argument_of().is_some() && block.parent().map(OpRef::id) == scope.concurrent;
        scope.unordered.is_none() && !is_set_by_op
    }
}

/// Sorts `ranges`, and joins those that touch.
pub(super) fn join_ranges(mut ranges: Ranges) -> Ranges {
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}

/// What ops hold on to while their regions run, though no op in there uses it: a loop's bounds and counter, and all
/// operands and results of an op that doesn't say how control passes.
fn held_by_regions(body: &Body, layout: &Layout) -> Table<ValueId, Ranges> {
    let mut ranges = Table::sized(Ranges::new(), body.value_capacity());
    for op in layout.ops.iter().map(|&op| body.op(op)).filter(|op| op.local_regions().len() > 0) {
        let Some(Slots { read, write }) = layout.slots[op.id()] else { continue };
        let mut hold = |value: ValueRef<'_>, from: u32| ranges[value.id()].push(from..write);
        if !is_transparent(op) {
            op.operands().chain(op.results()).for_each(|value| hold(value, read));
        } else if op.interface::<Loop>().is_some() {
            let edges = op.region_edges().unwrap_or_default();
            let is_passed = |index| edges.iter().any(|e| e.from == FlowPoint::Parent && e.operands().contains(&index));
            op.operands().enumerate().filter(|&(index, _)| !is_passed(index)).for_each(|(_, value)| hold(value, read));
            let first = edges.iter().find(|edge| edge.to == FlowPoint::Region(0));
            let received = first.map_or(0..0, |edge| edge.first_input..edge.first_input + edge.count);
            let counters = op.region(0).arguments().filter(|argument| !received.contains(&argument.index()));
            counters.for_each(|counter| hold(counter, read + 1));
        }
    }
    ranges
}

struct Search<'a> {
    layout: &'a Layout,
    /// The value that was last found live at the end of each stretch.
    live_out: Vec<Option<ValueId>>,
    /// The spans of the back edges, joined where they overlap.
    cycles: Ranges,
    budget: usize,
    pending: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(layout: &'a Layout) -> Self {
        let back_edges = layout.stretches.iter().enumerate().flat_map(|(to, stretch)| {
            let later = stretch.predecessors.iter().map(|&from| from as usize).filter(move |&from| from >= to);
            later.map(|from| stretch.start..layout.span(from).end)
        });
        let (live_out, cycles) = (vec![None; layout.stretches.len()], join_ranges(back_edges.collect()));
        Self { layout, live_out, cycles, budget: SHARED_STEPS + 4 * layout.end as usize, pending: Vec::new() }
    }

    fn run(&mut self, value: ValueRef<'_>, definition: u32, found: &mut Ranges) {
        let (layout, mut last, mut steps) = (self.layout, definition, 0);
        let mut cover = |stretch: usize, end: u32, pending: &mut Vec<usize>| {
            let start = layout.stretches[stretch].start;
            found.push(start.max(definition)..end);
            if start > definition {
                pending.push(stretch);
            }
        };
        self.pending.clear();
        cover(layout.stretch_at(definition), definition + 1, &mut self.pending);
        for user in value.users() {
            let Some(Slots { read, write }) = layout.slots[user.id()] else { continue };
            // A branch hands its operands over after it has set any results.
            let position = if user.successors().len() > 0 { write } else { read };
            last = last.max(position);
            cover(layout.stretch_at(position), position + 1, &mut self.pending);
        }
        self.pending.sort_unstable();
        self.pending.dedup();
        while let Some(stretch) = self.pending.pop() {
            let predecessors = &layout.stretches[stretch].predecessors;
            steps += predecessors.len();
            if steps > FREE_STEPS + self.budget {
                let cycle = self.cycles.get(self.cycles.partition_point(|cycle| cycle.end <= last));
                found.push(definition..cycle.filter(|cycle| cycle.start <= last).map_or(last + 1, |cycle| cycle.end));
                break;
            }
            for from in predecessors.iter().map(|&from| from as usize) {
                if self.live_out[from].replace(value.id()) != Some(value.id()) {
                    cover(from, layout.span(from).end, &mut self.pending);
                }
            }
        }
        self.budget = self.budget.saturating_sub(steps.saturating_sub(FREE_STEPS));
    }
}
