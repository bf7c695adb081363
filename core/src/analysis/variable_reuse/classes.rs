//! Classes of values that share storage, and the one test of whether two of them can be joined.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::{Contents, Lane, shape};
use crate::analysis::ValueLiveness;
use crate::ir::{Body, Table, ValueId};

/// From a lane of the storage and a position, until when it holds what. The stays in one lane don't overlap.
type Stays = BTreeMap<(u32, u32), (u32, Lane)>;

struct Class {
    /// The member that spans all of the storage.
    base: ValueId,
    members: Vec<ValueId>,
    /// What `stays` and the members' offsets call the storage's first lane. Moving it shifts them all at once.
    zero: u32,
    stays: Stays,
}

pub(super) struct Classes<'a> {
    body: &'a Body,
    liveness: &'a ValueLiveness,
    contents: &'a Contents,
    /// The key of each value's class and its first lane there, once it has been offered for a join.
    places: Table<ValueId, Option<(ValueId, u32)>>,
    classes: FxHashMap<ValueId, Class>,
    /// Classes only grow, so a join that failed once would fail again.
    refused: FxHashSet<(ValueId, ValueId, u32)>,
}

/// Leaves room below a class's first lane for the widest class to grow around it.
const ZERO: u32 = crate::interfaces::MAX_MOVED_LANES;

impl<'a> Classes<'a> {
    pub fn new(body: &'a Body, liveness: &'a ValueLiveness, contents: &'a Contents) -> Self {
        let (places, classes, refused) = Default::default();
        Self { body, liveness, contents, places, classes, refused }
    }

    /// The base of `value`'s class, and the lane of it at which `value` starts.
    pub fn place(&self, value: ValueId) -> (ValueId, u32) {
        self.places[value].map_or((value, 0), |(key, lane)| (self.classes[&key].base, lane - self.classes[&key].zero))
    }

    /// Shows `visit` each lane of the class of `base` with each range in which it holds something.
    pub fn for_each_stay(&self, base: ValueId, mut visit: impl FnMut(Range<u32>)) {
        match self.places[base] {
            Some((key, _)) => self.classes[&key].stays.iter().for_each(|(&(_, start), &(end, _))| visit(start..end)),
            None => self.own_stays(base, |_, range| visit(range)),
        }
    }

    fn own_stays(&self, value: ValueId, mut visit: impl FnMut(u32, Range<u32>)) {
        if self.contents.is_idle_constant(self.body.value(value)) {
            return;
        }
        let definition = self.liveness.definition(value);
        for lane in 0..shape(self.body.value(value).ty()).1 {
            if self.contents.is_needed(value, lane) {
                self.liveness.ranges(value).iter().for_each(|range| visit(lane, range.clone()));
            } else if !self.contents.is_moved[value] {
                // Nothing reads the lane, but it is written, and an op with regions may hold on to it.
                let is_held = self.body.value(value).defining_op().is_none_or(|op| op.regions().len() > 0);
                let held = self.liveness.ranges(value).iter().find(|range| is_held && range.contains(&definition));
                visit(lane, held.cloned().unwrap_or(definition..definition + 1));
            }
        }
    }

    fn open(&mut self, value: ValueId) -> (ValueId, u32) {
        if let Some(place) = self.places[value] {
            return place;
        }
        let mut stays = Stays::new();
        self.own_stays(value, |lane, range| {
            stays.insert((ZERO + lane, range.start), (range.end, self.contents.origin(value, lane)));
        });
        self.classes.insert(value, Class { base: value, members: vec![value], zero: ZERO, stays });
        *self.places[value].insert((value, ZERO))
    }

    fn is_function_argument(&self, value: ValueId) -> bool {
        let block = self.body.value(value).argument_of();
        block.is_some_and(|block| block.is_entry() && block.parent() == Some(self.body.root()))
    }

    fn extent(&self, class: &Class) -> Range<i64> {
        let start = i64::from(class.zero);
        start..start + i64::from(shape(self.body.value(class.base).ty()).1)
    }

    /// Puts the two lanes in one place, with all that shares storage with them, if that is safe. Gives whether two
    /// classes became one. Of two bases of one size, that of `host` stays.
    pub fn join(&mut self, host: Lane, guest: Lane) -> bool {
        let (left, right) = (self.body.value(host.value), self.body.value(guest.value));
        let may_share = shape(left.ty()).0 == shape(right.ty()).0
            && self.liveness.is_ordered(left)
            && self.liveness.is_ordered(right)
            && self.liveness.concurrent_scope(left) == self.liveness.concurrent_scope(right);
        if !may_share {
            return false;
        }
        let mut sides = [host, guest].map(|lane| {
            let (key, first) = self.open(lane.value);
            (key, i64::from(first + lane.index))
        });
        if sides[0].0 == sides[1].0 {
            return false;
        }
        let Some((base, zero)) = self.common_base(sides) else { return false };
        // The smaller class moves, so that a stay moves a logarithmic number of times.
        let size = |key| self.classes[&key].stays.len() + self.classes[&key].members.len();
        if size(sides[0].0) < size(sides[1].0) {
            sides.swap(0, 1);
        }
        let [(kept, anchor), (moved, lane)] = sides;
        let shift = |index: u32| (i64::from(index) + anchor - lane) as u32;
        let attempt = (kept, moved, shift(ZERO));
        let clashes = |(&(lane, start), &(end, content)): (&(u32, u32), &(u32, Lane))| {
            overlapping(&self.classes[&kept].stays, shift(lane), start..end).any(|(_, _, other)| other != content)
        };
        if self.refused.contains(&attempt) || self.classes[&moved].stays.iter().any(clashes) {
            self.refused.insert(attempt);
            return false;
        }
        let moved = self.classes.remove(&moved).expect("the class is open");
        let class = self.classes.get_mut(&kept).expect("the class is open");
        (class.base, class.zero) = (base, (anchor + zero) as u32);
        for ((lane, start), (end, content)) in moved.stays {
            add_stay(&mut class.stays, shift(lane), start..end, content);
        }
        for &member in &moved.members {
            self.places[member] = self.places[member].map(|(_, lane)| (kept, shift(lane)));
        }
        class.members.extend(moved.members);
        true
    }

    /// The base that would span both classes, and where it starts, counted from the lanes that are to meet.
    fn common_base(&self, sides: [(ValueId, i64); 2]) -> Option<(ValueId, i64)> {
        let [host, guest] = sides.map(|(key, lane)| {
            let (class, extent) = (&self.classes[&key], self.extent(&self.classes[&key]));
            (class.base, extent.start - lane, extent.end - lane)
        });
        let fits = |&(outer, inner): &((ValueId, i64, i64), (ValueId, i64, i64))| {
            outer.1 <= inner.1 && inner.2 <= outer.2 && !self.is_function_argument(inner.0)
        };
        [(host, guest), (guest, host)].into_iter().find(fits).map(|(outer, _)| (outer.0, outer.1))
    }
}

/// The start, end and content of the stays in `lane` that overlap `range`, last first.
fn overlapping(stays: &Stays, lane: u32, range: Range<u32>) -> impl Iterator<Item = (u32, u32, Lane)> {
    let earlier = stays.range((lane, 0)..(lane, range.end)).rev();
    earlier.map(|(&(_, start), &(end, content))| (start, end, content)).take_while(move |stay| stay.1 > range.start)
}

/// Adds a stay that overlaps only stays of the same content, which it absorbs.
fn add_stay(stays: &mut Stays, lane: u32, mut range: Range<u32>, content: Lane) {
    loop {
        let Some((start, end, _)) = overlapping(stays, lane, range.clone()).next() else { break };
        stays.remove(&(lane, start));
        range = range.start.min(start)..range.end.max(end);
    }
    stays.insert((lane, range.start), (range.end, content));
}
