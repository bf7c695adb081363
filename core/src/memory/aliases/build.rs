//! Makes the graph in one walk, from what each op says about its operands and results.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{BufferFlow, Edges, Escape, Loan, Origin, Passing};
use crate::define::Traits;
use crate::interfaces::{Alias, Allocator, EffectKind, FlowPoint, Target};
use crate::ir::{Body, OpId, OpRef, RegionId, Table, Type, ValueId, ValueRef, Values};
use crate::memory::regions::{Completion, DEEPEST_NEST, Tasks};
use crate::memory::{Access, Behaviour, Behaviours, FunctionSummary, Release, Summaries};

pub(super) fn build(function: &Body, behaviours: Rc<Behaviours>, summaries: &Summaries) -> BufferFlow {
    let flow = BufferFlow {
        forward: Edges::default(),
        backward: Edges::default(),
        origins: Table::sized(None, function.value_capacity()),
        roots: Vec::new(),
        bases: Table::default(),
        escapes: Table::default(),
        touches_escaped: Table::default(),
        allocators: Table::default(),
        apart_from_loans: Table::default(),
        apart_from_awaited: Table::default(),
        loans: Vec::new(),
        passings: Vec::new(),
        behaviours: behaviours.clone(),
    };
    let (edges, escaping, foreign, depths, fed, passed) = Default::default();
    let (later, tasks, is_coroutine) = Default::default();
    let behaviours = &*behaviours;
    let mut builder = Builder {
        flow,
        behaviours,
        summaries,
        edges,
        escaping,
        foreign,
        depths,
        later,
        tasks,
        is_coroutine,
        fed,
        passed,
    };
    builder.walk(function.root());
    builder.finish(function)
}

struct Builder<'s> {
    flow: BufferFlow,
    behaviours: &'s Behaviours,
    summaries: &'s Summaries,
    edges: Vec<(ValueId, ValueId)>,
    escaping: Vec<(ValueId, Escape)>,
    /// The roots whose memory is not the host's.
    foreign: Vec<(ValueId, Allocator)>,
    /// How many ops that run at unknown times lie around each region.
    depths: Table<RegionId, u32>,
    /// Those around the current op, outermost first.
    later: Vec<OpId>,
    tasks: OnceCell<Tasks>,
    /// Whether the function goes on after it has returned, and so keeps its arguments.
    is_coroutine: bool,
    /// The arguments of regions that some edge passes a value to.
    fed: Table<ValueId, bool>,
    /// For the exit of a region, the operands that edges pass on.
    passed: FxHashMap<OpId, SmallVec<[Range<usize>; 2]>>,
}

fn is_buffer(value: &ValueRef<'_>) -> bool {
    value.ty().may_hold_buffer()
}

/// The allocator of each value: that of all its roots, or else an unknown one. Each entry changes at most twice.
fn join_allocators(flow: &BufferFlow, foreign: &[(ValueId, Allocator)]) -> Table<ValueId, Allocator> {
    let own: FxHashMap<_, _> = foreign.iter().copied().collect();
    let (mut joined, mut is_reached) = (Table::default(), Table::<ValueId, bool>::default());
    for root in &flow.roots {
        let allocator = own.get(root).copied().unwrap_or_default();
        flow.forward.flood(*root, |value| {
            let before = std::mem::replace(&mut is_reached[value], true).then_some(joined[value]);
            joined[value] = if before.is_none_or(|known| known == allocator) { allocator } else { Allocator::Unknown };
            before != Some(joined[value])
        });
    }
    joined
}

/// Lets each of `escaping`, and all that it may refer to, get at least so far.
fn raise(
    backward: &Edges,
    escapes: &mut Table<ValueId, Escape>,
    escaping: impl IntoIterator<Item = (ValueId, Escape)>,
) {
    for (value, escape) in escaping {
        backward.flood(value, |each| {
            let rises = escapes[each] < escape;
            escapes[each] = escapes[each].max(escape);
            rises
        });
    }
}

/// Which operands and results of one op have been accounted for.
struct Explained {
    operands: SmallVec<[bool; 16]>,
    results: SmallVec<[bool; 8]>,
}

impl Builder<'_> {
    fn walk(&mut self, root: OpRef<'_>) {
        for region in root.regions() {
            for argument in region.arguments().filter(is_buffer) {
                let origin = if region.index() == 0 { Origin::Argument(argument.index()) } else { Origin::Unknown };
                self.add_root(argument, origin);
            }
        }
        self.enter(root);
        // For each op around the current one, how many of `later` are it or lie around it.
        let mut around = vec![self.later.len()];
        for &(op, depth) in self.behaviours.active() {
            let op = root.body().op(op);
            around.truncate(depth as usize + 1);
            self.later.truncate(around[depth as usize]);
            self.visit(op);
            if op.local_regions().len() != 0 {
                self.enter(op);
                around.push(self.later.len());
            }
        }
    }

    fn enter(&mut self, op: OpRef<'_>) {
        self.later.extend(op.runs_at_unknown_times().then_some(op.id()));
        if !self.later.is_empty() {
            op.local_regions().for_each(|region| self.depths[region.id()] = self.later.len() as u32);
        }
    }

    fn finish(self, function: &Body) -> BufferFlow {
        let mut flow = self.flow;
        flow.backward =
            Edges::new(self.edges.iter().map(|&(from, to)| (to, from)).collect(), function.value_capacity());
        flow.forward = Edges::new(self.edges, function.value_capacity());
        let (awaited, others): (Vec<&Loan>, Vec<_>) = flow.loans.iter().partition(|it| it.completion.wait.is_some());
        let captured = |loan: &Loan| (loan.value, Escape::Captured);
        raise(&flow.backward, &mut flow.escapes, self.escaping);
        if !flow.loans.is_empty() {
            flow.apart_from_loans = flow.escapes.clone();
            raise(&flow.backward, &mut flow.escapes, others.into_iter().map(captured));
            flow.apart_from_awaited = flow.escapes.clone();
            raise(&flow.backward, &mut flow.escapes, awaited.into_iter().map(captured));
        }
        if !self.foreign.is_empty() {
            flow.allocators = join_allocators(&flow, &self.foreign);
        }
        flow
    }

    fn add_root(&mut self, value: ValueRef<'_>, origin: Origin) {
        // A value that may be fresh or unknown is unknown.
        match self.flow.origins[value.id()] {
            None => self.flow.roots.push(value.id()),
            Some(Origin::Unknown) => return,
            Some(_) => {}
        }
        self.flow.origins[value.id()] = Some(origin);
    }

    fn add_edge(&mut self, from: ValueRef<'_>, to: ValueRef<'_>) {
        if is_buffer(&to) {
            self.edges.push((from.id(), to.id()));
        }
    }

    fn note_allocator(&mut self, root: ValueRef<'_>, allocator: Allocator) {
        self.foreign.extend((allocator != Allocator::Host).then_some((root.id(), allocator)));
    }

    /// Adds the edges along which `op` passes the operands at `group` to `receivers`, as it leaves by `way` of `ways`.
    fn pass(&mut self, op: OpRef<'_>, group: Range<usize>, receivers: Values<'_>, (way, ways): (usize, usize)) {
        for (operand, receiver) in group.clone().zip(receivers).filter(|(_, receiver)| is_buffer(receiver)) {
            self.add_edge(op.operand(operand), receiver);
            let (op, group, receiver) = (op.id(), group.clone(), receiver.id());
            self.flow.passings.push(Passing { op, operand, group, receiver, way, ways });
        }
    }

    fn capture(&mut self, op: OpRef<'_>, value: ValueRef<'_>) {
        self.escaping.push((value.id(), Escape::Captured));
        self.flow.touches_escaped[op.id()] = true;
    }

    /// Notes that `op` uses `value`, perhaps after the op of the thread that has `value` has ended. `group` is the one
    /// to which its callee adds work that uses it.
    #[inline]
    fn lend(&mut self, op: OpRef<'_>, value: ValueRef<'_>, group: Option<ValueRef<'_>>) {
        let region = (!self.later.is_empty()).then(|| value.block()?.region()).flatten();
        let around = region.and_then(|region| self.later.get(self.depths[region.id()] as usize..)).unwrap_or_default();
        if around.is_empty() && group.is_none() && !op.is_asynchronous() {
            return;
        }
        let tasks = self.tasks.get_or_init(|| Tasks::new(op.body().root(), self.summaries));
        let own = match (group, op.is_asynchronous()) {
            (Some(_), true) => Some(Completion::default()),
            (Some(group), false) => Some(tasks.of_call(op.id(), group.id())),
            (None, is_asynchronous) => is_asynchronous.then(|| tasks.of(op.id())),
        };
        let outwards = || around.iter().rev().fold(own, |inner, &task| Some(tasks.outside(task, inner)));
        match (around.len() <= DEEPEST_NEST).then(outwards).flatten().filter(|it| *it != Completion::default()) {
            Some(completion) => {
                let start = around.first().copied().unwrap_or(op.id());
                let outlasts_start = group.is_some() || around.len() + usize::from(op.is_asynchronous()) > 1;
                self.flow.loans.push(Loan { value: value.id(), start, outlasts_start, completion });
                self.flow.touches_escaped[op.id()] = true;
            }
            None => self.capture(op, value),
        }
    }

    fn visit(&mut self, op: OpRef<'_>) {
        let (behaviour, effects) = (self.behaviours.of(op.id()), self.behaviours.effects(op.id()));
        if behaviour.others() != Access::NONE {
            self.flow.touches_escaped[op.id()] = true;
        }
        let mut explained = Explained {
            operands: SmallVec::from_elem(false, op.operands().len()),
            results: SmallVec::from_elem(false, op.results().len()),
        };
        for effect in effects.unwrap_or_default() {
            match effect.target {
                Target::Operand(index) => explained.operands[index] = true,
                Target::Result(index) if effect.kind == EffectKind::Allocate => {
                    explained.results[index] = true;
                    self.add_root(op.result(index), Origin::Allocation(effect.resource));
                    self.note_allocator(op.result(index), op.allocator());
                    self.lend(op, op.result(index), None);
                }
                _ => {}
            }
        }
        if op.hazards().suspends && !std::mem::replace(&mut self.is_coroutine, true) {
            let arguments = op.body().root().region(0).arguments();
            arguments.filter(is_buffer).for_each(|argument| self.capture(op, argument));
        }
        self.visit_aliases(op, &mut explained);
        match effects.is_none().then(|| self.summaries.callee(op)).flatten() {
            Some(callee) => self.visit_call(op, callee, &mut explained),
            None if effects.is_none() && op.call().is_none() => {
                op.results()
                    .filter(|it| it.ty().is_memref())
                    .for_each(|it| self.note_allocator(it, Allocator::Unknown));
            }
            None => {}
        }
        if op.successors().len() != 0 {
            self.visit_successors(op, &mut explained);
        }
        if op.regions().len() != 0 {
            self.visit_regions(op, &mut explained);
        }
        if op.next().is_none() && op.successors().len() == 0 && op.has(Traits::TERMINATOR) {
            self.visit_exit(op, &mut explained);
        }
        self.assume_worst(op, &explained);
    }

    /// Gives the buffer results that are not `explained` an origin, and captures such operands.
    fn assume_worst(&mut self, op: OpRef<'_>, explained: &Explained) {
        let mut has_unknown_result = false;
        for result in op.results().filter(|result| is_buffer(result) && !explained.results[result.index()]) {
            let origin = op.addressed_global().map_or(Origin::Unknown, Origin::Global);
            has_unknown_result |= origin == Origin::Unknown;
            self.add_root(result, origin);
        }
        // The buffer may be where the tensor is to lie, for as long as that is in use.
        let joins_tensors =
            self.behaviours.of(op.id()).contains(Behaviour::READS_TENSORS) || op.results().types().any(Type::is_tensor);
        for (index, operand) in op.operands().enumerate().filter(|(_, operand)| is_buffer(operand)) {
            let is_kept = op.keeps(index) || (joins_tensors && operand.ty().is_memref() && !op.has(Traits::TERMINATOR));
            if has_unknown_result || is_kept || !(explained.operands[index] || op.inspects(index)) {
                self.capture(op, operand);
            } else {
                self.lend(op, operand, None);
            }
        }
    }

    fn visit_aliases(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        if !op.declares_aliases() {
            return;
        }
        let mut first = None;
        for alias in op.aliases() {
            first = first.or(Some(alias));
            let source = op.operand(alias.operand);
            if !is_buffer(&source) {
                continue;
            }
            (explained.operands[alias.operand], explained.results[alias.result.index()]) = (true, true);
            self.add_edge(source, alias.result);
            if alias.is_view() {
                self.flow.bases[alias.result.id()] = Some(self.flow.base(source.id()));
            }
        }
        // A choice among views of one buffer surely passes that on.
        let base = |alias: Alias<'_>| (self.flow.base(op.operand(alias.operand).id()), alias.result.id());
        if let Some(first) = first.filter(|first| !first.is_view() && self.behaviours.of(op.id()).is_empty())
            && op.aliases().all(|alias| base(alias) == base(first))
        {
            self.pass(op, first.operand..first.operand + 1, op.results().slice(first.result.index()..), (0, 1));
        }
    }

    fn visit_call(&mut self, op: OpRef<'_>, callee: &FunctionSummary, explained: &mut Explained) {
        let first = op.call().map_or(0, |call| call.arguments.start);
        for (index, argument) in (first..).zip(&callee.arguments) {
            explained.operands[index] = !argument.captured;
            if let Some(group) = argument.held_by {
                self.lend(op, op.operand(index), Some(op.operand(first + group as usize)));
            }
        }
        let mut fresh: SmallVec<[ValueRef<'_>; 2]> = SmallVec::new();
        for result in op.results().filter(is_buffer) {
            explained.results[result.index()] = true;
            let summary = &callee.results[result.index()];
            summary.arguments.iter().for_each(|&argument| self.add_edge(op.operand(first + argument), result));
            self.note_allocator(result, summary.allocator.unwrap_or_default());
            if summary.fresh {
                self.add_root(result, Origin::Call);
                fresh.extend((summary.release == Release::Unclear).then_some(result));
            }
            if summary.unknown {
                self.add_root(result, Origin::Unknown);
            }
        }
        // One allocation may be returned several times.
        for pair in fresh.windows(2) {
            self.add_edge(pair[0], pair[1]);
            self.add_edge(pair[1], pair[0]);
        }
    }

    fn visit_successors(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        for (way, (successor, range)) in op.successors().zip(op.all_successor_operands()).enumerate() {
            match range {
                Some(range) => {
                    explained.operands[range.clone()].fill(true);
                    self.pass(op, range, successor.arguments(), (way, op.successors().len()));
                }
                None => successor.arguments().filter(is_buffer).for_each(|each| self.add_root(each, Origin::Unknown)),
            }
        }
    }

    fn visit_regions(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        let edges = op.region_edges().unwrap_or_default();
        let mut ways: FxHashMap<FlowPoint, usize> = FxHashMap::default();
        for (way, edge) in edges.iter().enumerate() {
            let inputs = edge.inputs(op);
            if !inputs.types().any(Type::may_hold_buffer) {
                continue;
            }
            if ways.is_empty() {
                edges.iter().for_each(|edge| *ways.entry(edge.from).or_default() += 1);
            }
            // An unknown terminator may leave its region with anything, even if it could also branch.
            if let FlowPoint::Region(index) = edge.from
                && op.region(index).blocks().filter_map(|block| block.last()).any(|last| !last.def().is_registered())
            {
                inputs.filter(is_buffer).for_each(|input| self.add_root(input, Origin::Unknown));
            }
            for sender in edge.senders(op).filter(|sender| sender.def().is_registered()) {
                self.pass(sender, edge.operands(), inputs, (way, ways[&edge.from]));
                match edge.from {
                    FlowPoint::Parent => explained.operands[edge.operands()].fill(true),
                    FlowPoint::Region(_) => self.passed.entry(sender.id()).or_default().push(edge.operands()),
                }
            }
            match edge.to {
                FlowPoint::Parent => inputs.for_each(|result| explained.results[result.index()] = true),
                FlowPoint::Region(_) => inputs.for_each(|argument| self.fed[argument.id()] = true),
            }
        }
        // An argument that no edge feeds may be anything, any of the op's operands included.
        let mut is_all_fed = true;
        for argument in op.local_regions().flat_map(|region| region.arguments()).filter(is_buffer) {
            if !self.fed[argument.id()] {
                self.add_root(argument, Origin::Unknown);
                is_all_fed = false;
            }
        }
        if !is_all_fed {
            explained.operands.fill(false);
        }
    }

    /// The edges out of a region were added with its op; this accounts for the operands of its terminator.
    fn visit_exit(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        if op.parent() == Some(op.body().root()) && op.has_known_effects() {
            explained.operands.fill(true);
            self.escaping.extend(op.operands().filter(is_buffer).map(|value| (value.id(), Escape::Returned)));
        }
        for range in self.passed.remove(&op.id()).unwrap_or_default() {
            explained.operands[range].fill(true);
        }
    }
}
