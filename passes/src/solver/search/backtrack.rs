//! One run of the exact search: depth first, with jumps back over moves that had no part in a failure.
//!
//! Each failure comes with the range of sections that its proof looked at. If the last move changed none of them, the
//! state before it fails for the same reason, so its alternatives are skipped. Otherwise, once all alternatives have
//! failed, the state fails because of their ranges and of the valley that offered them. Parts of the problem that
//! no unplaced item links never appear in each other's ranges, so they are in effect solved independently.

use std::ops::Range;

use super::Outcome;
use super::dead_ends::DeadEnds;
use super::skyline::{Conflict, Level, Move, Skyline, hull};
use super::valley::{Surveyor, Valley, run_at};

/// How many sections on either side of the last move compete for the next, so that a long problem's moves stay cheap.
const HORIZON: usize = 32;
/// Getting this many moves further than before counts as progress, and earns a run new patience.
const STRIDE: usize = 50;
/// A run gives up when it holds this many moves and changes to undo, which keeps it to a few hundred megabytes.
const MAX_HELD: usize = 8_000_000;
/// The blame that the whole cause of a dead end shares, beside the one point for the section that failed.
const SHARED_BLAME: f32 = 5.0;

/// When a run gives up.
pub(super) struct Limits {
    /// Counted since the run last made progress.
    pub dead_ends: u64,
    pub steps: u64,
}

/// A state on the way to the present one.
struct Choice {
    mark: usize,
    valley: Range<usize>,
    /// The moves not yet tried are those from here on in [`Backtracker::untried`].
    first_untried: usize,
    /// The sections that the move being tried changed.
    footprint: Range<usize>,
    /// The cause of the failures so far.
    cause: Range<usize>,
}

pub(super) struct Backtracker<'a> {
    skyline: Skyline<'a>,
    preference: &'a [f32],
    blame: &'a mut [f32],
    dead_ends: &'a mut DeadEnds,
    surveyor: Surveyor,
    choices: Vec<Choice>,
    /// A stack of moves, with the next to try on top.
    untried: Vec<Move>,
    /// Scratch space for the moves of one valley.
    offered: Vec<Move>,
}

impl<'a> Backtracker<'a> {
    pub fn new(skyline: Skyline<'a>, preference: &'a [f32], blame: &'a mut [f32], dead_ends: &'a mut DeadEnds) -> Self {
        let (surveyor, choices, untried, offered) = Default::default();
        Self { skyline, preference, blame, dead_ends, surveyor, choices, untried, offered }
    }

    /// Returns how the run ended and the steps it took.
    pub fn run(mut self, limits: Limits) -> (Outcome, u64) {
        if self.skyline.remaining.iter().any(|&load| load > self.skyline.capacity) {
            return (Outcome::Impossible, 0);
        }
        let (mut failures, mut deepest) = (0, 0);
        while failures < limits.dead_ends
            && self.skyline.steps < limits.steps
            && self.skyline.mark() + self.untried.len() < MAX_HELD
        {
            let mut result = match self.choose() {
                Ok(true) => self.try_next(),
                Ok(false) => return (Outcome::Found(self.skyline.offsets), self.skyline.steps),
                Err(conflict) => Err(conflict),
            };
            // A long problem has many hard places; a run that keeps getting past them is worth going on with.
            if self.choices.len() >= deepest + STRIDE {
                (failures, deepest) = (0, self.choices.len());
            }
            while let Err(conflict) = result {
                failures += 1;
                self.assign_blame(&conflict);
                if !self.back_up(conflict.cause) {
                    return (Outcome::Impossible, self.skyline.steps);
                }
                result = self.try_next();
            }
        }
        (Outcome::GaveUp, self.skyline.steps)
    }

    fn assign_blame(&mut self, conflict: &Conflict) {
        self.blame[conflict.section] += 1.0;
        let share = SHARED_BLAME / conflict.cause.len() as f32;
        self.blame[conflict.cause.clone()].iter_mut().for_each(|blame| *blame += share);
    }

    /// Opens a choice in the most urgent valley near the last move. Returns false if every item is placed.
    fn choose(&mut self) -> Result<bool, Conflict> {
        let sections = self.skyline.floor.len();
        let last = self.choices.last().map_or(0..sections, |choice| choice.footprint.clone());
        let first_untried = self.untried.len();
        let mut horizon = HORIZON;
        let valley = loop {
            let window = last.start.saturating_sub(horizon)..sections.min(last.end + horizon);
            match self.most_urgent_valley(window.clone(), &last) {
                Ok(Some(valley)) => break valley,
                Ok(None) if window.len() == sections => return Ok(false),
                Ok(None) => horizon *= 4,
                Err(conflict) => {
                    self.untried.truncate(first_untried);
                    return Err(conflict);
                }
            }
        };
        let merit = |step: &Move| match *step {
            Move::Place(index) => self.preference[index] * fit(&self.skyline, &valley, index),
            Move::Raise(..) => 0.0,
        };
        self.untried[first_untried..].sort_by(|a, b| merit(a).total_cmp(&merit(b)));
        self.skyline.steps += 8 * (self.untried.len() - first_untried) as u64;
        let (mark, cause) = (self.skyline.mark(), valley.surroundings());
        self.choices.push(Choice { mark, valley: valley.sections, first_untried, footprint: 0..0, cause });
        Ok(true)
    }

    /// Also pushes that valley's moves.
    fn most_urgent_valley(&mut self, window: Range<usize>, last: &Range<usize>) -> Result<Option<Valley>, Conflict> {
        let first_untried = self.untried.len();
        let (mut start, mut best) = (window.start, None);
        let skyline = &mut self.skyline;
        skyline.steps += window.len() as u64;
        while start < window.end {
            let (valley, is_valley) = run_at(skyline, start..window.end);
            start = valley.sections.end;
            if !is_valley {
                continue;
            }
            if overlap(&valley.surroundings(), last)
                && let Some(cause) = self.dead_ends.find(skyline, valley.sections.clone())
            {
                return Err(Conflict { section: valley.sections.start.midpoint(valley.sections.end), cause });
            }
            let urgency = self.surveyor.survey(skyline, &valley, self.blame, &mut self.offered)?;
            if best.as_ref().is_none_or(|&(_, most)| urgency > most) {
                self.untried.truncate(first_untried);
                self.untried.append(&mut self.offered);
                best = Some((valley, urgency));
                if urgency == f32::INFINITY {
                    break;
                }
            }
        }
        Ok(best.map(|(valley, _)| valley))
    }

    fn try_next(&mut self) -> Result<(), Conflict> {
        let step = self.untried.pop().expect("the last choice has a move left");
        self.choices.last_mut().expect("a move belongs to a choice").footprint = self.skyline.footprint(&step);
        self.skyline.apply(&step)
    }

    /// Returns to the last choice that has a move left and a part in `cause`. False if there is none.
    fn back_up(&mut self, mut cause: Range<usize>) -> bool {
        while let Some(choice) = self.choices.last_mut() {
            self.skyline.undo_to(choice.mark);
            if overlap(&choice.footprint, &cause) {
                choice.cause = hull(&choice.cause, &cause);
                if self.untried.len() > choice.first_untried {
                    return true;
                }
                cause = choice.cause.clone();
                self.dead_ends.record(&mut self.skyline, choice.valley.clone(), cause.clone());
            }
            self.untried.truncate(choice.first_untried);
            self.choices.pop();
        }
        false
    }
}

/// A factor that favours an item which keeps the skyline simple: it touches a wall, and better still ends level with it.
fn fit(skyline: &Skyline, valley: &Valley, index: usize) -> f32 {
    let item = &skyline.items[index];
    let top = Level::at(valley.height + item.size);
    let side = |touches: bool, wall: Level| match (touches, wall == top) {
        (false, _) => 1.0,
        (true, false) => 4.0,
        (true, true) => 16.0,
    };
    side(item.start == valley.sections.start, valley.walls[0]) * side(item.end == valley.sections.end, valley.walls[1])
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
