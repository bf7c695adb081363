//! Which SSA values can share a variable, for back ends that give values registers or slots.
//!
//! Three steps propose that two values share storage: a block argument and what it receives, the two ends of a lane
//! move, and a result and an operand that dies there. One test decides: no lane of the storage may have to hold two
//! different things at one position. Lanes are the same thing if they are copies of the same lane of the same value.
//! That holds in loops too, since that value's definition dominates the copies, so none is live when it is set anew.
//!
//! Each variable has a *base*, the member that spans all of it, and every other member has an offset in it, in lanes. A
//! function argument is always a base, though its variable may be overwritten once it is dead. A variable's lifetime
//! starts at the nearest common dominator of all that sets it. A lane that nothing reads holds nothing. What an op
//! without a declared region flow uses from outside is live until that op ends.

mod classes;
mod contents;
mod lifetimes;

use std::cmp::Reverse;
use std::ops::Range;

use self::classes::Classes;
pub use self::contents::Lane;
use self::contents::{Contents, shape};
use self::lifetimes::Lifetimes;
use super::value_liveness::join_ranges;
use super::{Analyses, Analysis, Handover, ValueLiveness};
use crate::ir::{Body, OpId, Place, Table, Type, ValueId};
use crate::memory::Slots;

/// When a result may take over the storage of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReuseOptions {
    /// The most ops for which the result may stay live. A long tenant ties a scheduler's hands.
    pub max_distance: u32,
    /// The distance doesn't count in straight code in which fewer bytes than this are ever live.
    pub low_pressure: u64,
}

impl Default for ReuseOptions {
    fn default() -> Self {
        Self { max_distance: 10, low_pressure: 512 }
    }
}

/// Where a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storage {
    /// A position in [`VariableReuse::variables`].
    pub variable: usize,
    /// The lane of the variable that holds the value's first lane.
    pub offset: u32,
}

/// The storage of one class of values.
#[derive(Clone, Debug)]
pub struct Variable {
    /// The member that spans all of it. A function argument is always the base of its variable.
    pub base: ValueId,
    /// The values that it holds, in the order of their definitions.
    pub members: Vec<ValueId>,
    /// Its size, which is 0 for anything but scalars and vectors of a fixed size.
    pub bytes: u64,
    /// Where its lifetime starts. It holds nothing of use whenever control gets there.
    pub start: Place,
}

/// The most bytes that are live at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveBytes {
    /// With storage of its own for each value.
    pub before: u64,
    /// In the lanes of the variables that hold something. It is never more than `before`.
    pub after: u64,
    /// With each variable counted whole while any member is live.
    pub whole_variables: u64,
}

/// The variables of one function.
///
/// A back end that follows it keeps three rules. An op reads all its operands before it writes a result. An op with
/// [lane moves](crate::ir::OpRef::lane_moves) writes only [needed](VariableReuse::is_needed) lanes. The
/// [copies](VariableReuse::copies) of one edge happen all at once, and only when that edge is taken.
pub struct VariableReuse {
    liveness: ValueLiveness,
    contents: Contents,
    storage: Table<ValueId, Option<Storage>>,
    variables: Vec<Variable>,
    no_ops: Table<OpId, bool>,
    live_bytes: LiveBytes,
}

impl Analysis for VariableReuse {
    fn compute(body: &Body, _: &Analyses<'_>) -> Self {
        Self::new(body, ReuseOptions::default())
    }
}

impl VariableReuse {
    /// Analyses the function `body`.
    pub fn new(body: &Body, options: ReuseOptions) -> Self {
        let liveness = ValueLiveness::new(body);
        let contents = Contents::new(body, &liveness);
        let mut before = Tally::new(&liveness);
        for &value in liveness.values() {
            let bytes = bytes_of(body.value(value).ty());
            liveness.ranges(value).iter().for_each(|range| before.add(range.clone(), bytes));
        }
        let pressure = before.finish();

        let mut classes = Classes::new(body, &liveness, &contents);
        // The last edges of a loop come first: a copy there would run on every iteration.
        for handover in liveness.handovers().iter().rev() {
            classes.join(whole(handover.receiver), whole(handover.value));
        }
        // A part that outlives its vector waits until last, lest it keep a result from taking over the whole.
        let lanes = |lane: Lane| shape(body.value(lane.value).ty()).1;
        let end = |lane: Lane| liveness.ranges(lane.value).last().map(|range| range.end);
        let (late, early): (Vec<_>, Vec<_>) =
            moved_lanes(body, &contents).partition(|&(from, to)| lanes(to) < lanes(from) && end(to) > end(from));
        for (from, to) in early {
            classes.join(from, to);
        }
        take_over_operands(body, &liveness, &contents, &pressure, options, &mut classes);
        for (from, to) in late {
            classes.join(from, to);
        }

        let (storage, variables) = number_variables(body, &liveness, &classes);
        let (mut lanes, mut wholes) = (Tally::new(&liveness), Tally::new(&liveness));
        for variable in &variables {
            let lane_bytes = bytes_of(shape(body.value(variable.base).ty()).0);
            classes.for_each_stay(variable.base, |range| lanes.add(range, lane_bytes));
            let ranges = variable.members.iter().flat_map(|&member| liveness.ranges(member)).cloned();
            join_ranges(ranges.collect()).into_iter().for_each(|range| wholes.add(range, variable.bytes));
        }
        let [before, after, whole_variables] = [pressure, lanes.finish(), wholes.finish()].map(|all| peak(&all));
        let no_ops = find_no_ops(body, &liveness, &contents, &storage);
        Self {
            liveness,
            contents,
            storage,
            variables,
            no_ops,
            live_bytes: LiveBytes { before, after, whole_variables },
        }
    }

    /// The liveness that it rests on.
    pub fn liveness(&self) -> &ValueLiveness {
        &self.liveness
    }

    /// All variables, in the order of their first members.
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// Where `value` is kept, unless its block can't be reached.
    pub fn storage(&self, value: ValueId) -> Option<Storage> {
        self.storage[value]
    }

    /// Whether anything ever reads `lane`, whose value has storage. If not, it may hold anything.
    pub fn is_needed(&self, lane: Lane) -> bool {
        self.contents.is_needed(lane.value, lane.index)
    }

    /// The lane that `lane`, whose value has storage, is in the end a copy of. It may be `lane` itself.
    pub fn origin(&self, lane: Lane) -> Lane {
        self.contents.origin(lane.value, lane.index)
    }

    /// Whether `op` needs no code, because every needed lane of its results is in place already.
    pub fn is_no_op(&self, op: OpId) -> bool {
        self.no_ops[op]
    }

    /// The handovers that still need a copy.
    pub fn copies(&self) -> impl Iterator<Item = Handover> {
        let all = self.liveness.handovers().iter().copied();
        all.filter(|handover| self.storage[handover.value] != self.storage[handover.receiver])
    }

    /// The peak with and without reuse.
    pub fn live_bytes(&self) -> LiveBytes {
        self.live_bytes
    }
}

fn whole(value: ValueId) -> Lane {
    Lane { value, index: 0 }
}

fn bytes_of(ty: Type) -> u64 {
    let count = match ty.as_vector() {
        Some(vector) => ty.element_count().filter(|_| !vector.is_scalable()),
        None => ty.is_scalar().then_some(1),
    };
    count.and_then(|count| Some(count.saturating_mul(ty.element_or_self().byte_size()?))).unwrap_or(0)
}

fn peak(pressure: &[u64]) -> u64 {
    pressure.iter().copied().max().unwrap_or(0)
}

/// Adds up bytes over ranges of positions, as the change at each.
struct Tally(Vec<i128>);

impl Tally {
    fn new(liveness: &ValueLiveness) -> Self {
        Self(vec![0; liveness.position_count() as usize + 1])
    }

    fn add(&mut self, range: Range<u32>, bytes: u64) {
        self.0[range.start as usize] += i128::from(bytes);
        self.0[range.end as usize] -= i128::from(bytes);
    }

    fn finish(self) -> Vec<u64> {
        let mut total = 0;
        let sums = self.0.into_iter().map(|change| {
            total += change;
            u64::try_from(total).unwrap_or(u64::MAX)
        });
        sums.collect()
    }
}

/// Where each lane move that is needed starts in its operand and in its result, the longest first.
fn moved_lanes(body: &Body, contents: &Contents) -> impl Iterator<Item = (Lane, Lane)> {
    let mut wishes = Vec::new();
    for (op, moves) in &contents.movers {
        for run in moves {
            let from = Lane { value: body.op(*op).operand(run.operand).id(), index: run.from };
            let to = Lane { value: body.op(*op).result(run.result).id(), index: run.to };
            wishes.push((contents.count_needed(to.value, to.index, run.count), from, to));
        }
    }
    wishes.retain(|wish| wish.0 > 0);
    wishes.sort_by_key(|wish| Reverse(wish.0));
    wishes.into_iter().map(|(_, from, to)| (from, to))
}

fn take_over_operands(
    body: &Body,
    liveness: &ValueLiveness,
    contents: &Contents,
    pressure: &[u64],
    options: ReuseOptions,
    classes: &mut Classes<'_>,
) {
    let mut is_low = vec![false; pressure.len()];
    for span in liveness.stretches().map(|span| span.start as usize..span.end as usize) {
        is_low[span.clone()].fill(peak(&pressure[span]) < options.low_pressure);
    }
    for op in liveness.ops().iter().map(|&op| body.op(op)).filter(|op| op.regions().len() == 0) {
        let Some(Slots { write, .. }) = liveness.slots(op.id()) else { continue };
        // Each dying operand is offered once, so that an op with many results stays linear.
        let mut dying = op.operands().filter(|operand| !liveness.is_live_at(operand.id(), write));
        for result in op.results().filter(|result| !contents.is_moved[result.id()]) {
            let end = liveness.ranges(result.id()).last().map_or(write, |range| range.end);
            if is_low[write as usize] || (end - write) / 2 <= options.max_distance {
                dying.find(|it| it.ty() == result.ty() && classes.join(whole(it.id()), whole(result.id())));
            }
        }
    }
}

fn number_variables(
    body: &Body,
    liveness: &ValueLiveness,
    classes: &Classes<'_>,
) -> (Table<ValueId, Option<Storage>>, Vec<Variable>) {
    let (mut storage, mut numbers, mut groups) = (Table::new(None), Table::<ValueId, _>::new(None), Vec::new());
    for &value in liveness.values() {
        let (base, offset) = classes.place(value);
        let variable = *numbers[base].get_or_insert_with(|| {
            groups.push((base, Vec::new()));
            groups.len() - 1
        });
        groups[variable].1.push(value);
        storage[value] = Some(Storage { variable, offset });
    }
    let lifetimes = Lifetimes::new(body, liveness);
    let variables = groups.into_iter().map(|(base, members)| Variable {
        base,
        bytes: bytes_of(body.value(base).ty()),
        start: lifetimes.start(&members),
        members,
    });
    (storage, variables.collect())
}

fn find_no_ops(
    body: &Body,
    liveness: &ValueLiveness,
    contents: &Contents,
    storage: &Table<ValueId, Option<Storage>>,
) -> Table<OpId, bool> {
    let mut no_ops = Table::new(false);
    for op in liveness.ops().iter().map(|&op| body.op(op)).filter(|op| op.results().len() == 1) {
        no_ops[op.id()] = contents.is_idle_constant(op.result(0));
    }
    let cell = |value: ValueId, lane: u32| storage[value].map(|place| (place.variable, place.offset + lane));
    for (op, moves) in &contents.movers {
        no_ops[*op] = moves.iter().all(|run| {
            let (operand, result) = (body.op(*op).operand(run.operand).id(), body.op(*op).result(run.result).id());
            cell(operand, run.from) == cell(result, run.to) || contents.count_needed(result, run.to, run.count) == 0
        });
    }
    no_ops
}
