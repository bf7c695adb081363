//! The accesses and lives of buffers, kept up to date while a sweep merges them.
//!
//! Ops keep the positions that the analysis gave them. One that moves takes a position of the op that it moves next
//! to. Which elements an access touches is read from the IR when it is needed, since merges change that.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use tenure_core::interfaces::Resource;
use tenure_core::ir::{Body, OpId};
use tenure_core::memory::{AccessKind, Buffer, Footprint, LiveIntervals, Position};

use super::merger::End;
use crate::support::allocations::is_erasable;
use crate::support::headroom::{Growth, Headroom};
use crate::support::relocation::Operand;
use crate::support::views::LONGEST_CHAIN;

/// How many accesses of a host are looked at for one question, which keeps the sweep linear.
const MOST_ACCESSES: usize = 256;

/// How often the users of one life are asked whether they can move.
const MOST_ATTEMPTS: u8 = 4;

/// A position, and a number that orders what happens there.
type Key = (Position, u32);

fn keys(positions: Range<Position>) -> Range<Key> {
    (positions.start, 0)..(positions.end.max(positions.start), 0)
}

/// An access other than a free.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub op: OpId,
    pub operand: Option<usize>,
    pub kind: AccessKind,
    /// The op that overwrites, by this write, all of the buffer that was first named.
    pub overwrites: Option<OpId>,
}

/// An interval of a buffer's contents.
#[derive(Clone, Copy)]
pub(super) struct Life {
    pub start: Position,
    pub end: Position,
    pub overwriter: Option<OpId>,
    pub last_write: Position,
    /// A life that has taken in another has none left: moving it on again and again would take quadratic time.
    attempts_left: u8,
}

impl Life {
    pub fn may_move(&self) -> bool {
        self.attempts_left > 0
    }

    fn keys(&self) -> Range<Key> {
        keys(self.start..self.end + 1)
    }
}

/// The state of an exclusive buffer.
struct Record {
    entries: BTreeMap<Key, Entry>,
    lives: BTreeMap<Position, Life>,
    allocated: Range<Position>,
    is_erasable: Option<bool>,
}

impl Record {
    fn new(buffer: &Buffer) -> Self {
        let accesses = buffer.accesses.iter().zip(0..).filter(|(access, _)| access.kind != AccessKind::Free);
        let entries = accesses.map(|(each, number)| {
            let entry = Entry { op: each.op, operand: each.operand, kind: each.kind, overwrites: each.overwrites };
            ((each.position, number), entry)
        });
        let lives = buffer.intervals.iter().map(|interval| {
            let writes = buffer.accesses_in(interval.range()).iter().filter(|each| each.kind == AccessKind::Write);
            let last_write = writes.map(|write| write.position).next_back().unwrap_or(0);
            let (start, end, overwriter) = (interval.start, interval.end, interval.overwriter);
            (start, Life { start, end, overwriter, last_write, attempts_left: MOST_ATTEMPTS })
        });
        Self {
            entries: entries.collect(),
            lives: lives.collect(),
            allocated: buffer.allocated.clone(),
            is_erasable: None,
        }
    }
}

/// Where guests now access memory that is not exclusive.
#[derive(Default)]
struct Visits {
    reads: BTreeSet<Position>,
    writes: BTreeSet<Position>,
}

pub(super) struct Ledger<'a> {
    pub headroom: Headroom<'a>,
    live: &'a LiveIntervals,
    records: FxHashMap<usize, Record>,
    /// By class.
    visits: FxHashMap<usize, Visits>,
    /// Where the program may stop.
    aborts: OnceCell<Vec<Position>>,
    next_number: u32,
}

impl<'a> Ledger<'a> {
    pub fn new(function: &Body, live: &'a LiveIntervals) -> Self {
        let most_accesses = live.buffers().iter().map(|buffer| buffer.accesses.len()).max();
        Self {
            headroom: Headroom::new(function, live),
            live,
            records: FxHashMap::default(),
            visits: FxHashMap::default(),
            aborts: OnceCell::new(),
            next_number: most_accesses.unwrap_or(0) as u32,
        }
    }

    fn record(&mut self, buffer: &Buffer) -> &mut Record {
        self.records.entry(buffer.index).or_insert_with(|| Record::new(buffer))
    }

    /// Where an exclusive buffer is allocated.
    pub fn allocated(&mut self, buffer: &Buffer) -> Range<Position> {
        self.record(buffer).allocated.clone()
    }

    /// The life of an exclusive buffer that holds `position`.
    pub fn life_at(&mut self, buffer: &Buffer, position: Position) -> Option<Life> {
        let (_, life) = self.record(buffer).lives.range(..=position).next_back()?;
        (position <= life.end).then_some(*life)
    }

    /// Whether the buffer can be erased once `life` has moved.
    pub fn goes_with(&mut self, function: &Body, buffer: &Buffer, life: &Life) -> bool {
        let Record { entries, is_erasable: known, .. } = self.record(buffer);
        entries.keys().next().into_iter().chain(entries.keys().next_back()).all(|key| life.keys().contains(key))
            && *known.get_or_insert_with(|| is_erasable(function, buffer))
    }

    /// How often an exclusive buffer is accessed at `positions`, counting up to two.
    pub fn count_accesses(&mut self, buffer: &Buffer, positions: Range<Position>) -> usize {
        self.record(buffer).entries.range(keys(positions)).take(2).count()
    }

    /// The operands that name the buffer during `life`. This uses up one of its attempts.
    pub fn try_uses(&mut self, buffer: &Buffer, life: &Life) -> Option<Vec<Operand>> {
        let end = self.live.slots(self.live.timeline().op_at(life.end)).write + 1;
        let record = self.record(buffer);
        record.lives.get_mut(&life.start)?.attempts_left -= 1;
        let uses = record.entries.range(life.keys()).map(|(_, entry)| Some((entry.op, entry.operand?)));
        let mut uses = uses.collect::<Option<Vec<_>>>()?;
        uses.dedup();
        // An op that uses the buffer and also frees it would free the host.
        let frees = buffer.accesses_in(life.start..end).iter().filter(|each| each.kind == AccessKind::Free);
        let frees: FxHashSet<_> = frees.map(|free| free.op).collect();
        uses.iter().all(|(op, _)| !frees.contains(op)).then_some(uses)
    }

    /// Whether `place` may be written at `positions` or, if `kind` is a read, be read or written.
    pub fn touches(&mut self, function: &Body, place: &End<'_>, positions: Range<Position>, kind: AccessKind) -> bool {
        let counts_reads = kind == AccessKind::Read;
        let live = self.live;
        if positions.is_empty() {
            return false;
        }
        if !place.buffer.exclusive {
            let (known, visits) =
                (live.may_access(place.buffer, positions.clone()), self.visits.get(&place.buffer.class));
            let any = |all: &BTreeSet<Position>| all.range(positions.clone()).next().is_some();
            let is_read = known.read || visits.is_some_and(|visits| any(&visits.reads));
            return known.write || visits.is_some_and(|visits| any(&visits.writes)) || (counts_reads && is_read);
        }
        let counts = |entry: &Entry| entry.kind == AccessKind::Write || counts_reads;
        let mut entries = self.record(place.buffer).entries.range(keys(positions)).enumerate();
        entries
            .any(|(seen, (_, entry))| seen == MOST_ACCESSES || (counts(entry) && meets(function, live, entry, place)))
    }

    /// The accesses of the buffer at `positions`, up to the last that may touch `place`; `None` if they can't be listed.
    pub fn up_to_last_touch(
        &mut self,
        function: &Body,
        place: &End<'_>,
        positions: Range<Position>,
    ) -> Option<Vec<(Key, Entry)>> {
        if !place.buffer.exclusive {
            return (!self.touches(function, place, positions, AccessKind::Read)).then(Vec::new);
        }
        let live = self.live;
        let entries = self.record(place.buffer).entries.range(keys(positions)).take(MOST_ACCESSES);
        let mut entries: Vec<_> = entries.map(|(&key, &entry)| (key, entry)).collect();
        (entries.len() < MOST_ACCESSES).then_some(())?;
        entries.retain(|(_, entry)| entry.kind != AccessKind::Inspect);
        let last = entries.iter().rposition(|(_, entry)| meets(function, live, entry, place));
        entries.truncate(last.map_or(0, |last| last + 1));
        Some(entries)
    }

    /// Whether an op at `positions` may stop the program.
    pub fn may_abort(&self, function: &Body, positions: Range<Position>) -> bool {
        let aborts = self.aborts.get_or_init(|| {
            let is_seen = |&position: &Position| {
                let op = self.live.timeline().op_at(position);
                let effects = function.has_op(op).then(|| function.op(op).effects());
                effects
                    .is_some_and(|all| all.is_none_or(|all| all.iter().any(|each| each.resource == Resource::Outside)))
            };
            (0..self.live.timeline().end()).filter(is_seen).collect()
        });
        aborts.get(aborts.partition_point(|&each| each < positions.start)).is_some_and(|each| positions.contains(each))
    }

    fn insert(&mut self, buffer: &Buffer, position: Position, entry: Entry) {
        if buffer.exclusive {
            self.next_number += 1;
            let key = (position, self.next_number);
            self.record(buffer).entries.insert(key, entry);
        } else if entry.kind != AccessKind::Inspect {
            let visits = self.visits.entry(buffer.class).or_default();
            if entry.kind == AccessKind::Write { &mut visits.writes } else { &mut visits.reads }.insert(position);
        }
    }

    /// Notes that `writes` of `buffer` now come right before the op whose read slot is `position`.
    pub fn hoist(&mut self, buffer: &Buffer, writes: &[(Key, Entry)], position: Position) {
        for (key, entry) in writes {
            self.record(buffer).entries.remove(key);
            self.insert(buffer, position, *entry);
        }
    }

    /// Notes that `host`, from `first` on, serves for `life` of `guest`. The link reads or writes both.
    pub fn transfer(&mut self, guest: &Buffer, life: &Life, host: &Buffer, first: Position) {
        let record = self.record(guest);
        record.lives.remove(&life.start);
        let moved: Vec<_> = record.entries.extract_if(life.keys(), |_, _| true).collect();
        moved.into_iter().for_each(|((position, _), entry)| self.insert(host, position, entry));
        if host.exclusive {
            let lives = &mut self.record(host).lives;
            let mut joined = Life { start: first, overwriter: None, attempts_left: 0, ..*life };
            // A life that the link's write starts comes one position after the guest's.
            let reach = life.end + 1;
            while let Some((_, &other)) = lives.range(..=reach).next_back().filter(|(_, other)| other.end >= first) {
                (joined.start, joined.end) = (joined.start.min(other.start), joined.end.max(other.end));
                lives.remove(&other.start);
            }
            lives.insert(joined.start, joined);
        }
    }

    /// Notes that `op` no longer accesses `buffer`.
    pub fn forget(&mut self, buffer: &Buffer, op: OpId) {
        if buffer.exclusive {
            let positions = keys(self.live.slots(op).range());
            self.record(buffer).entries.extract_if(positions, |_, entry| entry.op == op).for_each(drop);
        }
    }

    /// Notes that `host` is allocated for longer.
    pub fn grow(&mut self, host: &Buffer, growth: &Growth) {
        self.headroom.spend(growth);
        if host.exclusive {
            let allocated = &mut self.record(host).allocated;
            *allocated =
                allocated.start - growth.earlier.len() as Position..allocated.end + growth.later.len() as Position;
        }
    }
}

/// Whether `entry` may read or write an element of `place`.
fn meets(function: &Body, live: &LiveIntervals, entry: &Entry, place: &End<'_>) -> bool {
    let footprint = || live.locate(function.op(entry.op).operand(entry.operand?), LONGEST_CHAIN);
    entry.kind != AccessKind::Inspect
        && (place.footprint == Footprint::Whole || footprint().is_none_or(|(_, own)| !own.disjoint(&place.footprint)))
}
