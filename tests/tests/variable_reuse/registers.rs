//! Follows a run with every value held only in the storage that it was assigned, as a back end would hold it.
//!
//! No-ops and copies that were left out write nothing, lane moves go from storage to storage, and a variable is wiped
//! where its lifetime starts. Every other op must find in storage the operands that the interpreter has.

use std::collections::{HashMap, HashSet};

use tenure_core::analysis::{Lane, Storage, VariableReuse};
use tenure_core::exec::{Frame, Observer, Scalar};
use tenure_core::ir::{BlockRef, OpId, OpRef, Place, ValueId, ValueRef};

/// All that a back end takes from the analysis, in a form that a test can spoil.
#[derive(Clone)]
pub struct Assignment {
    pub storage: HashMap<ValueId, Storage>,
    pub no_ops: HashSet<OpId>,
    /// The senders and receivers of the handovers that need a copy.
    pub copies: HashSet<(OpId, ValueId)>,
    /// The variables whose lifetime starts before each op.
    pub starts: HashMap<OpId, Vec<usize>>,
}

impl Assignment {
    pub fn new(reuse: &VariableReuse) -> Self {
        let mut starts = HashMap::<_, Vec<_>>::new();
        for (index, variable) in reuse.variables().iter().enumerate() {
            if let Place::Before(op) = variable.start {
                starts.entry(op).or_default().push(index);
            }
        }
        Self {
            storage: reuse.liveness().values().iter().map(|&value| (value, reuse.storage(value).unwrap())).collect(),
            no_ops: reuse.liveness().ops().iter().copied().filter(|&op| reuse.is_no_op(op)).collect(),
            copies: reuse.copies().map(|copy| (copy.sender, copy.receiver)).collect(),
            starts,
        }
    }
}

pub struct Registers<'a> {
    reuse: &'a VariableReuse,
    assignment: &'a Assignment,
    handovers: HashSet<(OpId, ValueId)>,
    /// The lanes of each variable, once its lifetime has started.
    variables: Vec<Option<Vec<Option<Scalar>>>>,
    /// The op that started last, which is the sender of what a block or an op with regions receives.
    last: Option<OpId>,
    /// The ops that have run.
    pub ran: HashSet<OpId>,
    /// The first thing that went wrong.
    pub problem: Option<String>,
}

impl<'a> Registers<'a> {
    pub fn new(reuse: &'a VariableReuse, assignment: &'a Assignment) -> Self {
        let handovers = reuse.liveness().handovers().iter().map(|it| (it.sender, it.receiver)).collect();
        let variables = reuse.variables().iter().map(|it| matches!(it.start, Place::Start(_)).then(Vec::new)).collect();
        Self { reuse, assignment, handovers, variables, last: None, ran: HashSet::new(), problem: None }
    }

    fn read(&self, value: ValueId, lane: u32) -> Option<Scalar> {
        let Storage { variable, offset } = self.assignment.storage[&value];
        *self.variables[variable].as_ref()?.get((offset + lane) as usize)?
    }

    fn write(&mut self, value: ValueId, lane: u32, content: Option<Scalar>) {
        let Storage { variable, offset } = self.assignment.storage[&value];
        let Some(lanes) = &mut self.variables[variable] else {
            self.problem.get_or_insert_with(|| format!("{value:?} is set before its variable's lifetime"));
            return;
        };
        let at = (offset + lane) as usize;
        lanes.resize(lanes.len().max(at + 1), None);
        lanes[at] = content;
    }

    fn receive(&mut self, value: ValueRef<'_>, frame: &Frame) {
        let edge = self.last.map(|sender| (sender, value.id()));
        if !edge.is_some_and(|edge| self.handovers.contains(&edge) && !self.assignment.copies.contains(&edge)) {
            (0..).zip(frame.get(value.id()).lanes()).for_each(|(lane, &it)| self.write(value.id(), lane, Some(it)));
        }
    }

    fn expect(&mut self, value: ValueRef<'_>, user: OpRef<'_>, frame: &Frame) {
        if (0..).zip(frame.get(value.id()).lanes()).any(|(lane, &it)| self.read(value.id(), lane) != Some(it)) {
            let line = user.location().file_position().map(|position| position.1);
            self.problem.get_or_insert_with(|| format!("{} at line {line:?} finds {value:?} spoilt", user.name()));
        }
    }
}

impl Observer for Registers<'_> {
    fn enter(&mut self, block: BlockRef<'_>, frame: &Frame) {
        block.arguments().for_each(|argument| self.receive(argument, frame));
    }

    fn before(&mut self, op: OpRef<'_>, frame: &Frame) {
        self.last = Some(op.id());
        self.ran.insert(op.id());
        for &variable in self.assignment.starts.get(&op.id()).into_iter().flatten() {
            self.variables[variable] = Some(Vec::new());
        }
        if op.lane_moves().is_none() {
            op.operands().for_each(|operand| self.expect(operand, op, frame));
        }
        // Before it goes round again, a counted loop reads its counter, its end and its step.
        if let Some(parent) = op.parent().filter(|parent| op.next().is_none() && parent.name() == "scf.for") {
            let control = parent.operands().slice(1..3).chain(parent.region(0).arguments().first());
            control.for_each(|value| self.expect(value, op, frame));
        }
    }

    fn after(&mut self, op: OpRef<'_>, frame: &Frame) {
        if self.assignment.no_ops.contains(&op.id()) {
            return;
        }
        let Some(moves) = op.lane_moves() else {
            return op.results().for_each(|result| self.receive(result, frame));
        };
        let lanes = moves.iter().flat_map(|run| {
            (0..run.count).map(move |lane| {
                let to = Lane { value: op.result(run.result).id(), index: run.to + lane };
                (to, op.operand(run.operand).id(), run.from + lane)
            })
        });
        let needed = lanes.filter(|&(to, ..)| self.reuse.is_needed(to));
        let moved: Vec<_> = needed.map(|(to, from, lane)| (to, self.read(from, lane))).collect();
        moved.into_iter().for_each(|(to, content)| self.write(to.value, to.index, content));
    }
}
