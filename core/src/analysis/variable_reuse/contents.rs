//! Which lanes of each value are ever read, and which lane of which value each is a copy of.

use crate::analysis::ValueLiveness;
use crate::interfaces::LaneMoves;
use crate::ir::{Body, OpId, Table, Type, ValueId, ValueRef};

/// One lane of one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    /// The value.
    pub value: ValueId,
    /// The lane, in row-major order.
    pub index: u32,
}

/// The type of each lane, and their number. A value whose lanes aren't followed is one lane of its own type.
pub(super) fn shape(ty: Type) -> (Type, u32) {
    ty.movable_lanes().map_or((ty, 1), |count| (ty.element_or_self(), count))
}

pub(super) struct Contents {
    /// The ops that only move lanes, in order.
    pub movers: Vec<(OpId, LaneMoves)>,
    /// Whether one of those defines the value.
    pub is_moved: Table<ValueId, bool>,
    /// Where each value's lanes start in the lists below.
    first: Table<ValueId, usize>,
    origins: Vec<Lane>,
    needed: Vec<bool>,
}

impl Contents {
    pub fn new(body: &Body, liveness: &ValueLiveness) -> Self {
        let (mut first, mut origins) = (Table::new(0), Vec::new());
        for &value in liveness.values() {
            first[value] = origins.len();
            origins.extend((0..shape(body.value(value).ty()).1).map(|index| Lane { value, index }));
        }
        let (mut movers, mut is_moved, mut needed) = (Vec::new(), Table::new(false), vec![false; origins.len()]);
        for op in liveness.ops().iter().map(|&op| body.op(op)) {
            let Some(moves) = op.lane_moves().filter(|_| op.results().all(|value| liveness.is_ordered(value))) else {
                for operand in op.operands().filter(|operand| !liveness.ranges(operand.id()).is_empty()) {
                    needed[first[operand.id()]..][..shape(operand.ty()).1 as usize].fill(true);
                }
                continue;
            };
            for run in &moves {
                let (from, result) = (first[op.operand(run.operand).id()] + run.from as usize, op.result(run.result));
                origins.copy_within(from..from + run.count as usize, first[result.id()] + run.to as usize);
                is_moved[result.id()] = true;
            }
            movers.push((op.id(), moves));
        }
        // Users come after definitions, so one sweep backward settles what each mover needs.
        for (op, moves) in movers.iter().rev().map(|(op, moves)| (body.op(*op), moves)) {
            for run in moves {
                let from = first[op.operand(run.operand).id()] + run.from as usize;
                let to = first[op.result(run.result).id()] + run.to as usize;
                (0..run.count as usize).for_each(|lane| needed[from + lane] |= needed[to + lane]);
            }
        }
        Self { movers, is_moved, first, origins, needed }
    }

    pub fn origin(&self, value: ValueId, lane: u32) -> Lane {
        self.origins[self.first[value] + lane as usize]
    }

    pub fn is_needed(&self, value: ValueId, lane: u32) -> bool {
        self.needed[self.first[value] + lane as usize]
    }

    /// Whether `value` is a constant of which no lane is read, as at the start of an element chain.
    pub fn is_idle_constant(&self, value: ValueRef<'_>) -> bool {
        value.constant().is_some() && self.count_needed(value.id(), 0, shape(value.ty()).1) == 0
    }

    /// How many of the `count` lanes of `value` from `start` on are needed.
    pub fn count_needed(&self, value: ValueId, start: u32, count: u32) -> usize {
        (start..start + count).filter(|&lane| self.is_needed(value, lane)).count()
    }
}
