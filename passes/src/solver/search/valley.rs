//! Works out what can happen at the bottom of a valley: a run of equal floors with higher ones on both sides.
//!
//! If there is a plan, there is a *settled* one, in which no item can move down; only those are sought. In a settled
//! plan the lowest item of a valley's section either lies on the floor, and so within the valley, or leaves a gap
//! under it. The gap reaches at least to a neighbouring floor, to the top of another item on this floor, or to the
//! item's own alignment or pin. A section that cannot afford the least such gap must be covered. That leaves only the items
//! that are part of a row, from wall to wall, which covers all those sections.

use std::ops::Range;

use super::skyline::{Conflict, Level, Move, Skyline};

/// The width from which the cost of surveying a valley again and again matters.
const WIDE: usize = 512;

#[derive(Clone)]
pub(super) struct Valley {
    pub sections: Range<usize>,
    pub height: u64,
    /// The floors on the left and on the right; [`Level::NEVER`] if no unplaced item reaches there.
    pub walls: [Level; 2],
}

impl Valley {
    /// The sections on which everything that is said about the valley depends.
    pub fn surroundings(&self) -> Range<usize> {
        let [left, right] = self.walls.map(|wall| usize::from(wall != Level::NEVER));
        self.sections.start - left..self.sections.end + right
    }
}

/// The run of equal floors at the start of `window`, and whether it is a whole valley with something left to place.
pub(super) fn run_at(skyline: &Skyline, window: Range<usize>) -> (Valley, bool) {
    let start = window.start;
    let height = skyline.floor[start].height();
    let mut end = start + 1;
    while end < window.end && skyline.crossing[end] > 0 && skyline.floor[end].height() == height {
        end += 1;
    }
    let wall = |boundary: usize, section: usize| match skyline.crossing[boundary] {
        0 => Level::NEVER,
        _ => skyline.floor[section],
    };
    let walls = [wall(start, start.wrapping_sub(1)), wall(end, end)];
    let is_valley = skyline.remaining[start] > 0 && walls.iter().all(|wall| wall.height() > height);
    (Valley { sections: start..end, height, walls }, is_valley)
}

/// What is known at the left edge of one of a valley's sections.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// Whether the section may stay uncovered.
    may_skip: bool,
    /// Whether a row from the left wall can end here.
    from_left: bool,
    /// Whether a row to the right wall can start here.
    to_right: bool,
    /// The candidates that start here less those that end here.
    change: i32,
}

/// Examines valleys. It holds scratch space only.
#[derive(Default)]
pub(super) struct Surveyor {
    candidates: Vec<usize>,
    edges: Vec<Edge>,
}

impl Surveyor {
    /// Fills `moves` with alternatives, one of which any settled plan takes. They decide the valley's most urgent
    /// section: one with few alternatives, little room to spare and much blame. Returns that urgency.
    pub fn survey(
        &mut self,
        skyline: &mut Skyline,
        valley: &Valley,
        blame: &[f32],
        moves: &mut Vec<Move>,
    ) -> Result<f32, Conflict> {
        let Valley { sections, height, walls } = valley.clone();
        let starting = skyline.starting_in(&sections);
        skyline.steps += (starting.len() + 4 * sections.len()) as u64;
        let conflict = |section| Conflict { section, cause: valley.surroundings() };
        moves.clear();
        self.candidates.clear();
        let (mut next_level, mut lowest_top, mut unaligned) = (walls[0].min(walls[1]), u64::MAX, true);
        for index in starting {
            let (item, lowest) = (skyline.items[index], skyline.lowest[index]);
            if lowest.height() != height {
                continue;
            }
            let offset = item.pin.unwrap_or_else(|| item.align(height));
            lowest_top = lowest_top.min(offset + item.size);
            unaligned &= item.alignment == 1 && item.pin.is_none();
            if offset > height {
                next_level = next_level.min(Level::at(offset));
            } else if lowest == Level::at(height)
                && self.candidates.last().is_none_or(|&twin| skyline.items[twin] != item)
                && (item.pin.is_some() || !skyline.hits_pin(&item, height))
            {
                self.candidates.push(index);
            }
        }
        if self.candidates.is_empty() {
            // An item that fits in the room given up could move down into it.
            if lowest_top <= next_level.height() {
                return Err(conflict(sections.start.midpoint(sections.end)));
            }
            moves.push(Move::Raise(sections, next_level));
            return Ok(f32::INFINITY);
        }
        // On a flat floor that no item leaves, one that covers it all can swap places with everything under it.
        if walls == [Level::NEVER; 2]
            && unaligned
            && let Some(&index) = self.candidates.iter().find(|&&index| skyline.items[index].sections() == sections)
        {
            moves.push(Move::Place(index));
            return Ok(f32::INFINITY);
        }
        self.keep_rows(skyline, &sections, next_level.height().min(lowest_top)).map_err(conflict)?;
        let Some((section, urgency)) = self.most_urgent(skyline, valley, blame) else {
            moves.push(Move::Raise(sections, Level::above(height)));
            return Ok(f32::INFINITY);
        };
        let covering = self.candidates.iter().filter(|&&index| skyline.items[index].sections().contains(&section));
        moves.extend(covering.map(|&index| Move::Place(index)));
        if self.can_skip(section - sections.start) {
            moves.push(Move::Raise(section..section + 1, Level::above(height)));
        }
        Ok(urgency)
    }

    /// Drops the candidates that are in no row. Without any row, returns the section that none gets past.
    fn keep_rows(&mut self, skyline: &Skyline, sections: &Range<usize>, gap_top: u64) -> Result<(), usize> {
        let edges = &mut self.edges;
        let edge = |section| Edge { may_skip: gap_top <= skyline.latest_start(section), ..Edge::default() };
        edges.clear();
        edges.extend(sections.clone().map(edge));
        edges.push(Edge { to_right: true, ..Edge::default() });
        edges[0].from_left = true;
        let ends = |&index: &usize| {
            let item = &skyline.items[index];
            (item.start - sections.start, item.end - sections.start)
        };
        let mut waiting = self.candidates.iter().map(ends).peekable();
        for here in 0..sections.len() {
            let Edge { from_left, may_skip, .. } = edges[here];
            edges[here + 1].from_left |= from_left && may_skip;
            while let Some((_, end)) = waiting.next_if(|&(start, _)| start == here) {
                edges[end].from_left |= from_left;
            }
        }
        if !edges[sections.len()].from_left {
            return Err(sections.start + edges.iter().rposition(|edge| edge.from_left).unwrap_or(0));
        }
        let mut waiting = self.candidates.iter().rev().map(ends).peekable();
        for here in (0..sections.len()).rev() {
            edges[here].to_right = edges[here].may_skip && edges[here + 1].to_right;
            while let Some((_, end)) = waiting.next_if(|&(start, _)| start == here) {
                edges[here].to_right |= edges[end].to_right;
            }
        }
        self.candidates.retain(|index| {
            let (start, end) = ends(index);
            let in_row = edges[start].from_left && edges[end].to_right;
            edges[start].change += i32::from(in_row);
            edges[end].change -= i32::from(in_row);
            in_row
        });
        Ok(())
    }

    fn can_skip(&self, position: usize) -> bool {
        self.edges[position].may_skip && self.edges[position].from_left && self.edges[position + 1].to_right
    }

    /// Among the sections that some candidate covers.
    fn most_urgent(&self, skyline: &Skyline, valley: &Valley, blame: &[f32]) -> Option<(usize, f32)> {
        let (mut best, mut covering) = (None, 0);
        // Deciding a wide valley near its middle halves it, where working from one end would take quadratic time.
        let margin = if valley.sections.len() > WIDE { valley.sections.len() / 4 } else { 0 };
        let middle = margin..valley.sections.len() - margin;
        for (position, section) in valley.sections.clone().enumerate() {
            covering += self.edges[position].change;
            if covering == 0 {
                continue;
            }
            let can_skip = self.can_skip(position);
            if covering == 1 && !can_skip && middle.contains(&position) {
                return Some((section, f32::INFINITY));
            }
            let room = (skyline.capacity - valley.height).cast_signed() as f32;
            let fullness = skyline.remaining[section].cast_signed() as f32 / room;
            let alternatives = covering as f32 + if can_skip { 0.7 } else { 0.0 };
            let looseness = 1.0 + 10.0 * (1.0 - fullness);
            let centrality = if middle.contains(&position) { 1.0 } else { 0.25 };
            let urgency = centrality * (1.0 + blame[section]) / (alternatives * looseness);
            if best.is_none_or(|(_, most)| urgency > most) {
                best = Some((section, urgency));
            }
        }
        best
    }
}
