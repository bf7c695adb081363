//! The accesses and live ranges of buffers, kept current while a sweep merges them.
//!
//! Ops keep the positions that the analysis gave them. One that moves takes a position of the op that it moves next
//! to. Which elements an access touches is read from the IR when it is needed, since merges change that.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Operand;
use crate::ir::{Body, OpId, ValueId, ValueRef};
use crate::memory::aliases::LONGEST_CHAIN;
use crate::memory::pressure::{Growth, Headroom};
use crate::memory::{
    AccessKind, Behaviour, Buffer, Footprint, LiveIntervals, Obstacle, Position, is_erasable, require,
};

/// How many accesses of a buffer are looked at for one question, which keeps the sweep linear.
const MOST_ACCESSES: usize = 256;

/// How often the users of one live range are asked whether they can move.
const MOST_ATTEMPTS: u8 = 4;

/// A position, and a number that orders what happens there.
type Key = (Position, u32);

fn keys(positions: Range<Position>) -> Range<Key> {
    (positions.start, 0)..(positions.end.max(positions.start), 0)
}

/// The elements that a value stands for.
#[derive(Clone)]
pub(crate) struct Location<'a> {
    pub buffer: &'a Buffer,
    pub value: ValueId,
    pub footprint: Footprint,
}

/// An access other than a free.
#[derive(Clone, Copy)]
pub(crate) struct CurrentAccess {
    key: Key,
    pub op: OpId,
    pub operand: Option<usize>,
    pub kind: AccessKind,
    /// The op that overwrites, by this write, all of the buffer that was first named.
    pub overwrites: Option<OpId>,
}

/// An interval of a buffer's contents.
#[derive(Clone, Copy)]
pub(crate) struct LiveRange {
    pub start: Position,
    pub end: Position,
    pub overwriter: Option<OpId>,
    pub last_write: Position,
    /// One that has taken in another has none left: moving it on again and again would take quadratic time.
    attempts_left: u8,
}

impl LiveRange {
    pub(crate) fn may_move(&self) -> bool {
        self.attempts_left > 0
    }

    fn keys(&self) -> Range<Key> {
        keys(self.start..self.end + 1)
    }
}

/// The state of an exclusive buffer.
struct Record {
    accesses: BTreeMap<Key, CurrentAccess>,
    ranges: BTreeMap<Position, LiveRange>,
    allocated: Range<Position>,
    is_erasable: Option<bool>,
}

impl Record {
    fn new(buffer: &Buffer, live: &LiveIntervals) -> Self {
        let accesses = buffer.accesses.iter().zip(0..).filter(|(access, _)| access.kind != AccessKind::Free);
        let accesses = accesses.map(|(it, number)| {
            let key = (it.position, number);
            (key, CurrentAccess { key, op: it.op, operand: it.operand, kind: it.kind, overwrites: it.overwrites })
        });
        let ranges = buffer.intervals.iter().map(|interval| {
            let writes = buffer.accesses_in(interval.range()).iter().filter(|each| each.kind == AccessKind::Write);
            let last_write = writes.map(|write| write.position).next_back().unwrap_or(0);
            let (start, end, overwriter) = (interval.start, interval.end, interval.overwriter);
            (start, LiveRange { start, end, overwriter, last_write, attempts_left: MOST_ATTEMPTS })
        });
        // The claim of a buffer that may leak starts with the loop around it.
        let birth = buffer.allocation.filter(|_| !buffer.is_on_stack()).map_or(0, |op| live.slots(op).read);
        let allocated = birth..buffer.allocated.end.max(birth);
        Self { accesses: accesses.collect(), ranges: ranges.collect(), allocated, is_erasable: None }
    }
}

/// Where merges have added accesses to memory that is not exclusive.
#[derive(Default)]
struct Added {
    reads: BTreeSet<Position>,
    writes: BTreeSet<Position>,
}

/// The facts of one function, as they are after the merges so far.
pub(crate) struct Current<'a> {
    pub headroom: Headroom<'a>,
    live: &'a LiveIntervals,
    records: FxHashMap<usize, Record>,
    /// By class.
    added: FxHashMap<usize, Added>,
    /// For each buffer that is not exclusive, from where on it was free before any merge.
    donated: FxHashMap<usize, Option<Position>>,
    /// Where the program may stop.
    aborts: OnceCell<Vec<Position>>,
    next_number: u32,
}

impl<'a> Current<'a> {
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let most_accesses = live.buffers().iter().map(|buffer| buffer.accesses.len()).max();
        Self {
            headroom: Headroom::new(function, live),
            live,
            records: FxHashMap::default(),
            added: FxHashMap::default(),
            donated: FxHashMap::default(),
            aborts: OnceCell::new(),
            next_number: most_accesses.unwrap_or(0) as u32,
        }
    }

    fn record(&mut self, buffer: &Buffer) -> &mut Record {
        self.records.entry(buffer.index).or_insert_with(|| Record::new(buffer, self.live))
    }

    /// The elements of `value`, which may be a view that a merge has made.
    pub(crate) fn locate(&self, value: ValueRef<'_>) -> Option<Location<'a>> {
        let (buffer, footprint) = self.live.locate(value, LONGEST_CHAIN)?;
        Some(Location { buffer, value: value.id(), footprint })
    }

    /// Where an exclusive buffer is allocated.
    pub fn allocated(&mut self, buffer: &Buffer) -> Range<Position> {
        self.record(buffer).allocated.clone()
    }

    /// The live range of an exclusive buffer that holds `position`.
    pub(crate) fn range_at(&mut self, buffer: &Buffer, position: Position) -> Option<LiveRange> {
        let (_, range) = self.record(buffer).ranges.range(..=position).next_back()?;
        (position <= range.end).then_some(*range)
    }

    /// Fails unless the read at `position` is the last to need what `buffer` holds.
    pub(crate) fn check_dies(&mut self, function: &Body, buffer: &Buffer, position: Position) -> Result<(), Obstacle> {
        if buffer.exclusive {
            return require(self.range_at(buffer, position).is_some_and(|it| it.end == position), Obstacle::StillRead);
        }
        let from = *self.donated.entry(buffer.index).or_insert_with(|| self.live.donated_from(function, buffer));
        let is_read_later = self.added.get(&buffer.class).is_some_and(|added| added.reads.last() > Some(&position));
        let repeats = self.live.timeline().outermost_loop(position, 0).is_some();
        require(from.ok_or(Obstacle::OtherNames)? <= position + 1 && !is_read_later && !repeats, Obstacle::StillRead)
    }

    /// Whether the buffer can be erased once `range` has moved.
    pub(crate) fn goes_with(&mut self, function: &Body, buffer: &Buffer, range: &LiveRange) -> bool {
        let Record { accesses, is_erasable: known, .. } = self.record(buffer);
        accesses.keys().next().into_iter().chain(accesses.keys().next_back()).all(|key| range.keys().contains(key))
            && *known.get_or_insert_with(|| is_erasable(function, buffer))
    }

    /// Whether an exclusive buffer is accessed exactly once at `positions`.
    pub(crate) fn has_one_access(&mut self, buffer: &Buffer, positions: Range<Position>) -> bool {
        self.record(buffer).accesses.range(keys(positions)).take(2).count() == 1
    }

    /// The operands that name the buffer during `range`. This uses up one of its attempts.
    pub(crate) fn try_uses(&mut self, buffer: &Buffer, range: &LiveRange) -> Result<Vec<Operand>, Obstacle> {
        let end = self.live.slots(self.live.timeline().op_at(range.end)).write + 1;
        let record = self.record(buffer);
        record.ranges.get_mut(&range.start).ok_or(Obstacle::NothingToDo)?.attempts_left -= 1;
        let uses = record.accesses.range(range.keys()).map(|(_, access)| Some((access.op, access.operand?)));
        let mut uses = uses.collect::<Option<Vec<_>>>().ok_or(Obstacle::NotPlainlyAllocated)?;
        uses.dedup();
        // An op that uses the buffer and also frees it would free what replaces it.
        let frees = buffer.accesses_in(range.start..end).iter().filter(|each| each.kind == AccessKind::Free);
        let frees: FxHashSet<_> = frees.map(|free| free.op).collect();
        uses.iter().try_for_each(|&(op, _)| require(!frees.contains(&op), Obstacle::FreedBy(op))).map(|()| uses)
    }

    /// Fails if `place` may be written at `positions`.
    pub(crate) fn check_unwritten(
        &mut self,
        function: &Body,
        place: &Location<'_>,
        positions: Range<Position>,
    ) -> Result<(), Obstacle> {
        require(!self.touches(function, place, positions, false), Obstacle::Dependence)
    }

    /// Fails if `place` may be read or written at `positions`.
    pub(crate) fn check_untouched(
        &mut self,
        function: &Body,
        place: &Location<'_>,
        positions: Range<Position>,
    ) -> Result<(), Obstacle> {
        require(!self.touches(function, place, positions, true), Obstacle::Dependence)
    }

    fn touches(
        &mut self,
        function: &Body,
        place: &Location<'_>,
        positions: Range<Position>,
        counts_reads: bool,
    ) -> bool {
        let live = self.live;
        if positions.is_empty() {
            return false;
        }
        if !place.buffer.exclusive {
            let (known, added) =
                (live.may_access(place.buffer, positions.clone()), self.added.get(&place.buffer.class));
            let any = |all: &BTreeSet<Position>| all.range(positions.clone()).next().is_some();
            let is_read = known.read || added.is_some_and(|added| any(&added.reads));
            return known.write || added.is_some_and(|added| any(&added.writes)) || (counts_reads && is_read);
        }
        let counts = |access: &CurrentAccess| access.kind == AccessKind::Write || counts_reads;
        let mut accesses = self.record(place.buffer).accesses.range(keys(positions)).enumerate();
        accesses.any(|(seen, (_, it))| seen == MOST_ACCESSES || (counts(it) && meets(function, live, it, place)))
    }

    /// The accesses of the buffer at `positions`, up to the last that may touch `place`.
    pub(crate) fn up_to_last_touch(
        &mut self,
        function: &Body,
        place: &Location<'_>,
        positions: Range<Position>,
    ) -> Result<Vec<CurrentAccess>, Obstacle> {
        if !place.buffer.exclusive {
            return self.check_untouched(function, place, positions).map(|()| Vec::new());
        }
        let live = self.live;
        let accesses = self.record(place.buffer).accesses.range(keys(positions)).take(MOST_ACCESSES);
        let mut accesses: Vec<_> = accesses.map(|(_, &access)| access).collect();
        require(accesses.len() < MOST_ACCESSES, Obstacle::TooCostly)?;
        accesses.retain(|access| access.kind != AccessKind::Inspect);
        let last = accesses.iter().rposition(|access| meets(function, live, access, place));
        accesses.truncate(last.map_or(0, |last| last + 1));
        Ok(accesses)
    }

    /// Whether an op at `positions` may stop the program.
    pub(crate) fn may_abort(&self, positions: Range<Position>) -> bool {
        let aborts = self.aborts.get_or_init(|| {
            let behaviour = |position| self.live.behaviour(self.live.timeline().op_at(position));
            let is_seen =
                |&position: &Position| behaviour(position).intersects(Behaviour::OBSERVABLE | Behaviour::UNDECLARED);
            (0..self.live.timeline().end()).filter(is_seen).collect()
        });
        aborts.get(aborts.partition_point(|&each| each < positions.start)).is_some_and(|each| positions.contains(each))
    }

    fn insert(&mut self, buffer: &Buffer, position: Position, access: CurrentAccess) {
        if buffer.exclusive {
            self.next_number += 1;
            let key = (position, self.next_number);
            self.record(buffer).accesses.insert(key, CurrentAccess { key, ..access });
        } else if access.kind != AccessKind::Inspect {
            let added = self.added.entry(buffer.class).or_default();
            if access.kind == AccessKind::Write { &mut added.writes } else { &mut added.reads }.insert(position);
        }
    }

    /// Notes that `writes` of `buffer` now come right before the op whose read slot is `position`.
    pub(crate) fn hoist(&mut self, buffer: &Buffer, writes: &[CurrentAccess], position: Position) {
        for write in writes {
            self.record(buffer).accesses.remove(&write.key);
            self.insert(buffer, position, *write);
        }
    }

    /// Notes that `replacement`, from `first` on, serves for `range` of `replaced`. One op reads or writes both.
    pub fn replace(&mut self, replaced: &Buffer, range: &LiveRange, replacement: &Buffer, first: Position) {
        let record = self.record(replaced);
        record.ranges.remove(&range.start);
        let moved: Vec<_> = record.accesses.extract_if(range.keys(), |_, _| true).collect();
        moved.into_iter().for_each(|((position, _), access)| self.insert(replacement, position, access));
        if replacement.exclusive {
            let ranges = &mut self.record(replacement).ranges;
            let mut joined = LiveRange { start: first, overwriter: None, attempts_left: 0, ..*range };
            // A range that the write of that op starts comes one position after the moved one.
            let reach = range.end + 1;
            while let Some((_, &other)) = ranges.range(..=reach).next_back().filter(|(_, other)| other.end >= first) {
                (joined.start, joined.end) = (joined.start.min(other.start), joined.end.max(other.end));
                ranges.remove(&other.start);
            }
            ranges.insert(joined.start, joined);
        }
    }

    /// Notes that `op` no longer accesses `buffer`.
    pub fn forget(&mut self, buffer: &Buffer, op: OpId) {
        if buffer.exclusive {
            let positions = keys(self.live.slots(op).range());
            self.record(buffer).accesses.extract_if(positions, |_, access| access.op == op).for_each(drop);
        }
    }

    /// Notes that `buffer` takes more memory.
    pub fn grow(&mut self, buffer: &Buffer, growth: &Growth) {
        self.headroom.spend(growth);
        if buffer.exclusive {
            self.record(buffer).allocated = growth.extended.clone();
        }
    }
}

/// Whether `access` may read or write an element of `place`.
fn meets(function: &Body, live: &LiveIntervals, access: &CurrentAccess, place: &Location<'_>) -> bool {
    let footprint = || live.locate(function.op(access.op).operand(access.operand?), LONGEST_CHAIN);
    access.kind != AccessKind::Inspect
        && (place.footprint == Footprint::Whole || footprint().is_none_or(|(_, own)| !own.disjoint(&place.footprint)))
}
