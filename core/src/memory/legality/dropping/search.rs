//! Follows every path from a write, until its elements are overwritten or may be read.
//!
//! The search jumps from one access of the buffer to the next, and gives up after a fixed number of steps, which keeps
//! the pass linear. Once a path has gone back to before the write, a name or an index may stand for something new, so
//! only what can't change is compared from then on.

use std::ops::Range;
use std::rc::Rc;

use crate::interfaces::FlowPoint;
use crate::ir::{BlockRef, Body, OpId, OpRef, Table};
use crate::memory::{AccessKind, Buffer, BufferAccess, Footprint, LiveIntervals, Origin, Position};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// How many ops and accesses one search may pass.
const MOST_STEPS: usize = 256;

/// How many accesses in one stretch are looked at one by one.
const MOST_ACCESSES: usize = 64;

/// A point on a path from the write.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Point {
    /// The op that runs next.
    op: OpId,
    /// The elements that may still hold what was written.
    left: Footprint,
    wrapped: bool,
}

/// The write may be read, or the search gave up.
struct MayBeRead;

type Outcome = Result<(), MayBeRead>;

type Onward = FxHashMap<FlowPoint, Rc<SmallVec<[FlowPoint; 2]>>>;

/// What the searches in one function have in common.
#[derive(Default)]
pub(super) struct Scratch {
    seen: FxHashSet<Point>,
    /// Where control may go from each point of an op with regions. Listing a wide op's edges each time would be quadratic.
    edges: FxHashMap<OpId, Onward>,
}

pub(super) struct Search<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    /// The ops whose reads don't count.
    removed: &'a Table<OpId, bool>,
    buffer: &'a Buffer,
    write: &'a BufferAccess,
    scratch: &'a mut Scratch,
    pending: Vec<Point>,
    steps: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        function: &'a Body,
        live: &'a LiveIntervals,
        removed: &'a Table<OpId, bool>,
        buffer: &'a Buffer,
        write: &'a BufferAccess,
        scratch: &'a mut Scratch,
    ) -> Self {
        scratch.seen.clear();
        Self { function, live, removed, buffer, write, scratch, pending: Vec::new(), steps: 0 }
    }

    /// Whether the write is surely dead.
    pub(crate) fn finds_no_read(mut self) -> bool {
        let (op, slots) = (self.function.op(self.write.op), self.live.slots(self.write.op));
        let start = Point { op: op.id(), left: self.write.footprint.clone(), wrapped: false };
        // A payload may load what its own op has just written.
        if self.may_read(slots.read + 1..slots.write, &start) {
            return false;
        }
        self.is_last_in_interval(&start) || self.follow(op, &start).is_ok()
    }

    /// Whether no read can follow while the contents last. That needs no search, however long the way is.
    fn is_last_in_interval(&self, start: &Point) -> bool {
        let (position, timeline) = (self.write.position, self.live.timeline());
        let Some(interval) = self.buffer.interval_at(position).filter(|_| self.buffer.exclusive) else { return false };
        let after = interval.overwriter.or(self.buffer.allocation).map_or(0, |op| timeline.slots(op).read);
        // The slot before a payload is where its op reads, in every iteration.
        let from = timeline.outermost_loop(position, after).map_or(position, |cycle| cycle.start() - 1);
        !self.may_read(from..interval.end + 1, start)
    }

    fn follow(&mut self, op: OpRef<'_>, start: &Point) -> Outcome {
        self.go_past(op, start)?;
        while let Some(point) = self.pending.pop() {
            self.scan(point)?;
        }
        Ok(())
    }

    /// Whether the root stands for the memory that was written.
    fn is_same_memory(&self, point: &Point) -> bool {
        !point.wrapped
            || self.buffer.exclusive
            || matches!(self.buffer.origin, Some(Origin::Argument(_) | Origin::Global(_)))
    }

    fn may_read(&self, positions: Range<Position>, point: &Point) -> bool {
        if self.live.first_access(self.buffer, AccessKind::Read, positions.clone()).is_none() {
            return false;
        }
        let by_name = self.buffer.accesses_in(positions.clone());
        let mut reads = by_name.iter().filter(|access| access.kind == AccessKind::Read);
        let misses = |read: &BufferAccess| self.is_same_memory(point) && read.footprint.disjoint(&point.left);
        by_name.len() > MOST_ACCESSES
            || reads.clone().count() < self.live.read_count(self.buffer, positions)
            || reads.any(|read| !self.removed[read.op] && !misses(read))
    }

    fn step(&mut self) -> Outcome {
        self.steps += 1;
        if self.steps > MOST_STEPS { Err(MayBeRead) } else { Ok(()) }
    }

    fn go_to(&mut self, op: Option<OpRef<'_>>, from: &Point) -> Outcome {
        self.step()?;
        let op = op.map(OpRef::id).filter(|&op| !self.live.timeline().is_unordered(op)).ok_or(MayBeRead)?;
        let wrapped = from.wrapped || self.live.slots(op).read < self.write.position;
        let point = Point { op, left: from.left.clone(), wrapped };
        if self.scratch.seen.insert(point.clone()) {
            self.pending.push(point);
        }
        Ok(())
    }

    /// The first of `positions` that may read the buffer, or names it other than to write elements that are not left.
    fn next_access(&mut self, positions: Range<Position>, point: &Point) -> Result<Option<Position>, MayBeRead> {
        let read = self.live.first_access(self.buffer, AccessKind::Read, positions.clone());
        for access in self.buffer.accesses_in(positions.start..read.unwrap_or(positions.end)) {
            if access.kind != AccessKind::Write || !access.footprint.disjoint(&point.left) {
                return Ok(Some(access.position));
            }
            self.step()?;
        }
        Ok(read)
    }

    /// Skips to the next op of the block that may matter, and takes it in.
    fn scan(&mut self, mut point: Point) -> Outcome {
        let block = self.function.op(point.op).block().ok_or(MayBeRead)?;
        let last = block.last().ok_or(MayBeRead)?;
        let rest = self.live.slots(point.op).read..self.live.slots(last.id()).write + 1;
        let Some(next) = self.next_access(rest, &point)? else { return self.go_past(last, &point) };
        let mut around = self.function.op(self.live.timeline().op_at(next)).ancestors().take(MOST_STEPS);
        let op = around.find(|op| op.block() == Some(block)).ok_or(MayBeRead)?;

        let slots = self.live.slots(op.id());
        let is_read = self.may_read(slots.range(), &point);
        if is_read && (!op.has_region_flow() || self.may_read(slots.read..slots.read + 1, &point)) {
            return Err(MayBeRead);
        }
        if !is_read && self.is_same_memory(&point) {
            for access in self.buffer.accesses_in(slots.range()).iter().take(MOST_ACCESSES) {
                match self.left_after(op, access, &point) {
                    Some(left) => point.left = left,
                    None => return Ok(()),
                }
            }
        }
        if op.has_region_flow() { self.take_edges(op, FlowPoint::Parent, &point) } else { self.go_past(op, &point) }
    }

    /// The elements that are left once `op`, which is or holds that of `access`, has run; `None` for none.
    fn left_after(&self, op: OpRef<'_>, access: &BufferAccess, point: &Point) -> Option<Footprint> {
        let is_sure = access.certain && access.op == op.id();
        let written = match access.kind {
            AccessKind::Free if is_sure => return None,
            AccessKind::Write if access.overwrites == Some(op.id()) => &Footprint::Whole,
            AccessKind::Write if is_sure && (!point.wrapped || access.footprint.is_static()) => &access.footprint,
            _ => return Some(point.left.clone()),
        };
        point.left.without(written, self.function.value(self.buffer.root).ty().shape().unwrap_or_default())
    }

    /// Goes on to whatever may run after `op`.
    fn go_past(&mut self, op: OpRef<'_>, point: &Point) -> Outcome {
        self.step()?;
        if op.next().is_some() {
            return self.go_to(op.next(), point);
        }
        if op.successors().len() > 0 {
            return op.successors().try_for_each(|block| self.go_to(block.first(), point));
        }
        let (region, parent) = op.parent_region().zip(op.parent()).ok_or(MayBeRead)?;
        let home = self.function.value(self.buffer.root).block().and_then(BlockRef::region);
        // What the caller sees counts as read by the function's last op.
        if parent.block().is_none() || (self.buffer.exclusive && home == Some(region)) {
            return Ok(());
        }
        if parent.has_region_flow() {
            return self.take_edges(parent, FlowPoint::Region(region.index()), point);
        }
        let again = Point { wrapped: true, ..point.clone() };
        if self.may_read(self.live.slots(parent.id()).range(), &again) {
            return Err(MayBeRead);
        }
        self.go_past(parent, &again)
    }

    fn take_edges(&mut self, op: OpRef<'_>, from: FlowPoint, point: &Point) -> Outcome {
        let edges = self.scratch.edges.entry(op.id()).or_insert_with(|| {
            let mut targets: FxHashMap<_, Rc<SmallVec<_>>> = FxHashMap::default();
            op.region_edges()
                .iter()
                .flatten()
                .for_each(|edge| Rc::make_mut(targets.entry(edge.from).or_default()).push(edge.to));
            targets
        });
        // The op may have ruled the region out, by its bounds for example, so it doesn't say what follows.
        let targets = edges.get(&from).ok_or(MayBeRead)?.clone();
        targets.iter().try_for_each(|&target| match target {
            FlowPoint::Parent => self.go_past(op, point),
            FlowPoint::Region(index) => self.go_to(op.region(index).entry().and_then(BlockRef::first), point),
        })
    }
}
