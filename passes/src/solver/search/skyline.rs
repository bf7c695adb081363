//! The state of the search: a floor in each section, under which nothing more is placed, and the unplaced items.

use std::ops::Range;

use crate::solver::problem::{Item, section_sums};

/// A lower limit for offsets: at a height, or strictly above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level(u64);

impl Level {
    /// Above everything: the level of an item that is placed, and of a wall that no item crosses.
    pub const NEVER: Self = Self(u64::MAX);

    pub fn at(height: u64) -> Self {
        Self(height << 1)
    }

    pub fn above(height: u64) -> Self {
        Self(height << 1 | 1)
    }

    pub fn height(self) -> u64 {
        self.0 >> 1
    }
}

/// A change to the skyline.
#[derive(Clone, Debug)]
pub(super) enum Move {
    /// Puts the item with this index on the floor.
    Place(usize),
    /// Gives up the room under a level.
    Raise(Range<usize>, Level),
}

/// Why a state has no solution.
pub(super) struct Conflict {
    /// The section that cannot be filled.
    pub section: usize,
    /// Any state that agrees with this one in these sections fails too.
    pub cause: Range<usize>,
}

enum Undo {
    Floor(Range<usize>, Level),
    Lowest(usize, Level),
    Placed(usize),
}

pub(super) struct Skyline<'a> {
    /// Ordered by `start`.
    pub items: &'a [Item],
    pub capacity: u64,
    pub floor: Vec<Level>,
    /// For each section, the bytes still to place in it.
    pub remaining: Vec<u64>,
    /// For each section, the number of unplaced items that are in the one before as well.
    pub crossing: Vec<u64>,
    /// For each item, the highest floor under it.
    pub lowest: Vec<Level>,
    /// Meaningful for placed items.
    pub offsets: Vec<u64>,
    /// The work done so far.
    pub steps: u64,
    /// For each section, the sum of the fingerprints of its unplaced items.
    contents: Vec<u64>,
    /// For each section, the first item that starts there or later.
    first_item: Vec<usize>,
    /// The items of section `s` are `members[first_member[s]..first_member[s + 1]]`.
    members: Vec<u32>,
    first_member: Vec<usize>,
    /// For each section, the item that last could lie lowest in it, and probably still can.
    support: Vec<usize>,
    /// For each section, the offsets of its pinned items in order; empty if there are none at all.
    pins: Vec<Vec<u64>>,
    trail: Vec<Undo>,
}

impl<'a> Skyline<'a> {
    pub fn new(items: &'a [Item], sections: usize, capacity: u64) -> Self {
        let mut crossing = section_sums(items, sections, |_| 1);
        let mut first_member = vec![0; sections + 1];
        for section in 0..sections {
            first_member[section + 1] = first_member[section] + crossing[section] as usize;
        }
        let (mut members, mut next) = (vec![0; first_member[sections]], first_member.clone());
        for (item, index) in items.iter().zip(0..) {
            crossing[item.start] -= 1;
            for section in item.sections() {
                members[next[section]] = index;
                next[section] += 1;
            }
        }
        crossing.push(0);
        let mut pins = Vec::<Vec<u64>>::new();
        for (item, pin) in items.iter().filter_map(|item| Some((item, item.pin?))) {
            pins.resize(sections, Vec::new());
            pins[item.sections()].iter_mut().for_each(|pins| pins.push(pin));
        }
        pins.iter_mut().for_each(|pins| pins.sort_unstable());
        Self {
            items,
            capacity,
            floor: vec![Level::at(0); sections],
            remaining: section_sums(items, sections, |item| item.size),
            crossing,
            lowest: vec![Level::at(0); items.len()],
            offsets: vec![0; items.len()],
            steps: 0,
            contents: section_sums(items, sections, fingerprint),
            first_item: (0..=sections).map(|section| items.partition_point(|item| item.start < section)).collect(),
            support: first_member[..sections].iter().map(|&first| members[first] as usize).collect(),
            members,
            first_member,
            pins,
            trail: Vec::new(),
        }
    }

    /// The items, placed or not, that start in `sections`.
    pub fn starting_in(&self, sections: &Range<usize>) -> Range<usize> {
        self.first_item[sections.start]..self.first_item[sections.end]
    }

    /// The highest offset at which the lowest unplaced item of `section` leaves room for the others.
    pub fn latest_start(&self, section: usize) -> u64 {
        self.capacity - self.remaining[section]
    }

    /// Whether `item`, which is not pinned, would cover the start of one that is if it lay at `offset`.
    pub fn hits_pin(&mut self, item: &Item, offset: u64) -> bool {
        let Some(sections) = self.pins.get(item.sections()) else { return false };
        self.steps += sections.len() as u64;
        let next = |pins: &Vec<u64>| pins.get(pins.partition_point(|&pin| pin < offset)).copied();
        sections.iter().filter_map(next).any(|pin| pin < offset + item.size)
    }

    /// The sections that `step` changes.
    pub fn footprint(&self, step: &Move) -> Range<usize> {
        match step {
            Move::Place(index) => self.items[*index].sections(),
            Move::Raise(sections, _) => sections.clone(),
        }
    }

    /// A hash of the floors and unplaced items of `sections`, and of the capacity.
    pub fn fingerprint(&mut self, sections: Range<usize>) -> u64 {
        self.steps += sections.len() as u64;
        let seed = mix(mix(self.capacity) ^ sections.start as u64);
        let states = self.floor[sections.clone()].iter().zip(&self.contents[sections]);
        states.fold(seed, |hash, (floor, contents)| mix(hash ^ floor.0).wrapping_add(*contents))
    }

    /// Names the present state, for [`Self::undo_to`].
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        while self.trail.len() > mark {
            match self.trail.pop().expect("the trail is longer than the mark") {
                Undo::Floor(sections, level) => self.floor[sections].fill(level),
                Undo::Lowest(index, level) => self.lowest[index] = level,
                Undo::Placed(index) => self.count(index, 1),
            }
        }
    }

    /// Makes a move, and checks that each section near it can still be filled.
    pub fn apply(&mut self, step: &Move) -> Result<(), Conflict> {
        let level = match *step {
            Move::Raise(_, level) => level,
            Move::Place(index) => {
                self.offsets[index] = self.lowest[index].height();
                self.trail.extend([Undo::Lowest(index, self.lowest[index]), Undo::Placed(index)]);
                self.lowest[index] = Level::NEVER;
                self.count(index, -1);
                Level::at(self.offsets[index] + self.items[index].size)
            }
        };
        let affected = self.raise(self.footprint(step), level)?;
        self.steps += affected.len() as u64;
        for section in affected {
            let latest = Level::at(self.latest_start(section));
            if self.lowest[self.support[section]] > latest && self.remaining[section] > 0 {
                self.find_support(section, latest)?;
            }
        }
        Ok(())
    }

    /// Adds an item to the sums of its sections, or with `sign` -1 takes it out.
    fn count(&mut self, index: usize, sign: i64) {
        let item = &self.items[index];
        let add = |sums: &mut [u64], value: u64| {
            let change = value.wrapping_mul(sign.cast_unsigned());
            sums.iter_mut().for_each(|sum| *sum = sum.wrapping_add(change));
        };
        add(&mut self.remaining[item.sections()], item.size);
        add(&mut self.contents[item.sections()], fingerprint(item));
        add(&mut self.crossing[item.start + 1..item.end], 1);
    }

    /// Raises floors, and returns the sections of the items that this lifts. It fails if one is lifted past its pin.
    fn raise(&mut self, sections: Range<usize>, level: Level) -> Result<Range<usize>, Conflict> {
        let mut start = sections.start;
        for run in self.floor[sections.clone()].chunk_by(|left, right| left == right) {
            self.trail.push(Undo::Floor(start..start + run.len(), run[0]));
            start += run.len();
        }
        self.floor[sections.clone()].fill(level);
        let first = &self.members[self.first_member[sections.start]..self.first_member[sections.start + 1]];
        let later = self.starting_in(&(sections.start + 1..sections.end));
        self.steps += (first.len() + later.len() + sections.len()) as u64;
        let mut affected = sections.clone();
        for index in first.iter().map(|&index| index as usize).chain(later) {
            if self.lowest[index] < level {
                self.trail.push(Undo::Lowest(index, self.lowest[index]));
                self.lowest[index] = level;
                affected = hull(&affected, &self.items[index].sections());
                if self.items[index].pin.is_some_and(|pin| Level::at(pin) < level) {
                    let section = self.items[index].start.max(sections.start);
                    return Err(Conflict { section, cause: section..section + 1 });
                }
            }
        }
        Ok(affected)
    }

    /// Looks for an item that can lie at `latest` or lower in `section`.
    fn find_support(&mut self, section: usize, latest: Level) -> Result<(), Conflict> {
        let members = &self.members[self.first_member[section]..self.first_member[section + 1]];
        let members = members.iter().map(|&index| index as usize);
        self.steps += members.len() as u64 / 2;
        if let Some(index) = members.clone().rev().find(|&index| self.lowest[index] <= latest) {
            self.support[section] = index;
            return Ok(());
        }
        // Each item reaches the nearest floor on the left that is too high, or that on the right.
        let too_high = |&other: &usize| self.floor[other] > latest;
        let (left, right) = ((0..=section).rev().find(too_high), (section..self.floor.len()).find(too_high));
        let unplaced = members.filter(|&index| self.lowest[index] != Level::NEVER).map(|index| &self.items[index]);
        let cause = match (left, right) {
            (Some(left), _) if unplaced.clone().all(|item| item.start <= left) => left..section + 1,
            (_, Some(right)) if unplaced.clone().all(|item| item.end > right) => section..right + 1,
            _ => left.unwrap_or(section)..right.unwrap_or(section) + 1,
        };
        Err(Conflict { section, cause })
    }
}

/// The smallest range that holds both.
pub(super) fn hull(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

/// Depends only on what an item is, not on its index, so that runs can share their dead ends.
fn fingerprint(item: &Item) -> u64 {
    [item.start as u64, item.end as u64, item.size, item.alignment]
        .into_iter()
        .chain(item.pin)
        .fold(0, |hash, part| mix(hash ^ part))
}

fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
