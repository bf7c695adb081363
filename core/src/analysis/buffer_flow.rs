//! Which allocations a value may refer to.
//!
//! The result is a graph over values: an edge says that its target may refer to the memory of its source, through a
//! view, a select, a block argument, a region's result or a call. Values that bring memory in are its *roots*. Two
//! values may alias if they share a root, or if both have roots that can be reached from outside. Keeping the graph,
//! rather than a set of roots for each value, keeps its size linear.
//!
//! Whatever an op doesn't explain counts against it. A buffer operand that it doesn't say it accesses, passes on or
//! inspects is captured, as is a buffer used inside an unknown op; a buffer result of unknown origin may be any
//! escaped memory, its own op's operands included.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{Analyses, Analysis, Summaries};
use crate::interfaces::{EffectKind, FlowPoint, Resource, Target};
use crate::ir::{Body, EntityId, Ident, OpId, OpRef, RegionId, Step, Table, ValueId, ValueRef};

/// Where the memory of a root comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The value's op allocates it.
    Allocation(Resource),
    /// A function that was called allocated it, and kept no reference to it.
    Call,
    /// The function's argument at this position. It may alias other arguments and globals.
    Argument(usize),
    /// This global.
    Global(Ident),
    /// Any argument, global or captured buffer: it was loaded, or came from an op that doesn't say.
    Unknown,
}

/// How far a buffer gets from the ops that name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Escape {
    /// Nowhere.
    #[default]
    No,
    /// The function returns it.
    Returned,
    /// Its address is stored or given to unknown code, so any op that touches escaped memory may touch it.
    Captured,
}

/// For each value, a list of others, in one allocation.
#[derive(Default)]
struct Edges {
    starts: Vec<u32>,
    targets: Vec<ValueId>,
}

impl Edges {
    fn new(mut pairs: Vec<(ValueId, ValueId)>, value_count: usize) -> Self {
        if pairs.is_empty() {
            return Self::default();
        }
        pairs.sort_unstable();
        pairs.dedup();
        let mut starts = vec![0; value_count + 1];
        pairs.iter().for_each(|pair| starts[pair.0.index() + 1] += 1);
        (0..value_count).for_each(|index| starts[index + 1] += starts[index]);
        Self { starts, targets: pairs.into_iter().map(|pair| pair.1).collect() }
    }

    #[inline]
    fn of(&self, value: ValueId) -> &[ValueId] {
        match self.starts.get(value.index()..value.index() + 2) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }

    /// `from` and all that it reaches, unless that is more than `limit` values.
    fn closure(&self, from: impl IntoIterator<Item = ValueId>, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        let mut found: SmallVec<[ValueId; 4]> = from.into_iter().collect();
        if found.iter().all(|&value| self.of(value).is_empty()) {
            return Some(found);
        }
        let mut seen: FxHashSet<ValueId> = found.iter().copied().collect();
        let mut next = 0;
        while let Some(&value) = found.get(next) {
            found.extend(self.of(value).iter().copied().filter(|&target| seen.insert(target)).take(limit));
            if found.len() > limit {
                return None;
            }
            next += 1;
        }
        Some(found)
    }

    /// Marks all that `from` reaches, stopping wherever `mark` says that it has been before.
    fn flood(&self, from: ValueId, mut mark: impl FnMut(ValueId) -> bool) {
        let mut pending: SmallVec<[ValueId; 8]> = SmallVec::from_elem(from, 1);
        while let Some(value) = pending.pop() {
            if mark(value) {
                pending.extend_from_slice(self.of(value));
            }
        }
    }
}

/// The flow of buffers through one function.
pub struct BufferFlow {
    forward: Edges,
    backward: Edges,
    origins: Table<ValueId, Option<Origin>>,
    roots: Vec<ValueId>,
    /// For a value that is a chain of views of another, the start of that chain.
    bases: Table<ValueId, Option<ValueId>>,
    escapes: Table<ValueId, Escape>,
    touches_escaped: Table<OpId, bool>,
}

impl Analysis for BufferFlow {
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self {
        Self::new(body, analyses.summaries())
    }
}

impl BufferFlow {
    /// Analyses `function`, whose calls are explained by `summaries`.
    pub fn new(function: &Body, summaries: &Summaries) -> Self {
        let flow = Self {
            forward: Edges::default(),
            backward: Edges::default(),
            origins: Table::sized(None, function.value_capacity()),
            roots: Vec::new(),
            bases: Table::default(),
            escapes: Table::default(),
            touches_escaped: Table::default(),
        };
        Builder { flow, summaries, edges: Vec::new(), escaping: Vec::new(), depths: Table::default() }.build(function)
    }

    /// Where `value`'s memory comes from, if it is a root.
    #[inline]
    pub fn origin(&self, value: ValueId) -> Option<Origin> {
        self.origins[value]
    }

    /// All roots, in written order.
    pub fn origins(&self) -> impl Iterator<Item = (ValueId, Origin)> {
        self.roots.iter().filter_map(|&root| Some((root, self.origins[root]?)))
    }

    /// The value that `value` is surely a view of, through any number of views; itself if it is no view.
    #[inline]
    pub fn base(&self, value: ValueId) -> ValueId {
        self.bases[value].unwrap_or(value)
    }

    /// The values that may directly take on `value`'s memory.
    #[inline]
    pub fn targets(&self, value: ValueId) -> &[ValueId] {
        self.forward.of(value)
    }

    /// The values whose memory `value` may directly take on.
    #[inline]
    pub fn sources(&self, value: ValueId) -> &[ValueId] {
        self.backward.of(value)
    }

    /// `values` and all that may take on their memory. Takes time by the size of the answer.
    pub fn aliases(&self, values: impl IntoIterator<Item = ValueId>) -> SmallVec<[ValueId; 4]> {
        self.forward.closure(values, usize::MAX).unwrap_or_default()
    }

    /// Like [`BufferFlow::aliases`], but gives up past `limit` values.
    pub fn aliases_within(&self, value: ValueId, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        self.forward.closure([value], limit)
    }

    /// The roots that `values` may refer to. Takes time by the number of values between those and these.
    pub fn roots(&self, values: impl IntoIterator<Item = ValueId>) -> SmallVec<[ValueId; 4]> {
        self.find_roots(values, usize::MAX).unwrap_or_default()
    }

    /// Like [`BufferFlow::roots`], but gives up past `limit` values.
    pub fn roots_within(&self, value: ValueId, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        self.find_roots([value], limit)
    }

    fn find_roots(&self, values: impl IntoIterator<Item = ValueId>, limit: usize) -> Option<SmallVec<[ValueId; 4]>> {
        let mut found = self.backward.closure(values.into_iter().map(|value| self.base(value)), limit)?;
        found.retain(|&mut each| self.origins[each].is_some());
        Some(found)
    }

    /// Calls `mark` on `value` and on all that may take on its memory, but not beyond one for which it gives `false`.
    /// With marks that last from call to call, any number of calls take linear time together.
    pub fn flood_forward(&self, value: ValueId, mark: impl FnMut(ValueId) -> bool) {
        self.forward.flood(value, mark);
    }

    /// Like [`BufferFlow::flood_forward`], towards the roots.
    pub fn flood_backward(&self, value: ValueId, mark: impl FnMut(ValueId) -> bool) {
        self.backward.flood(value, mark);
    }

    /// How far `value`'s memory gets through it and the values that take it on. For a root, that is all there is.
    #[inline]
    pub fn escape(&self, value: ValueId) -> Escape {
        self.escapes[value]
    }

    /// Whether `op` itself may touch captured buffers that are none of its operands, or observe their addresses.
    /// The users of a value with an [`Origin::Unknown`] root may do so too, through that value.
    #[inline]
    pub fn touches_escaped(&self, op: OpId) -> bool {
        self.touches_escaped[op]
    }
}

struct Builder<'s> {
    flow: BufferFlow,
    summaries: &'s Summaries,
    edges: Vec<(ValueId, ValueId)>,
    escaping: Vec<(ValueId, Escape)>,
    /// How many unknown ops lie around each region.
    depths: Table<RegionId, u32>,
}

fn is_buffer(value: &ValueRef<'_>) -> bool {
    value.ty().may_hold_buffer()
}

/// Which operands and results of one op have been accounted for.
struct Explained {
    operands: SmallVec<[bool; 16]>,
    results: SmallVec<[bool; 8]>,
}

impl Builder<'_> {
    fn build(mut self, function: &Body) -> BufferFlow {
        let root = function.root();
        for argument in root.regions().flat_map(|region| region.arguments()).filter(is_buffer) {
            self.add_root(argument, Origin::Argument(argument.index()));
        }
        let mut depth = 0;
        for step in root.steps() {
            let (Step::Enter(op) | Step::Leave(op)) = step;
            let opaque = u32::from(op != root && !op.has_known_effects());
            if step == Step::Leave(op) {
                depth -= opaque;
                continue;
            }
            if op != root {
                self.visit(op, depth);
            }
            depth += opaque;
            if depth > 0 {
                op.local_regions().for_each(|region| self.depths[region.id()] = depth);
            }
        }
        let mut flow = self.flow;
        flow.backward =
            Edges::new(self.edges.iter().map(|&(from, to)| (to, from)).collect(), function.value_capacity());
        flow.forward = Edges::new(self.edges, function.value_capacity());
        for (value, escape) in self.escaping {
            let escapes = &mut flow.escapes;
            flow.backward.flood(value, |each| {
                let rises = escapes[each] < escape;
                escapes[each] = escapes[each].max(escape);
                rises
            });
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

    fn capture(&mut self, op: OpRef<'_>, value: ValueRef<'_>) {
        self.escaping.push((value.id(), Escape::Captured));
        self.flow.touches_escaped[op.id()] = true;
    }

    fn visit(&mut self, op: OpRef<'_>, depth: u32) {
        let effects = op.effects();
        let callee = if effects.is_none() { self.summaries.callee(op) } else { None };
        let reaches_others = match (&effects, callee) {
            (Some(effects), _) => {
                effects.iter().any(|e| e.target == Target::Anything && e.resource != Resource::Outside)
            }
            (None, Some(callee)) => callee.others != super::Access::NONE,
            (None, None) => true,
        };
        if reaches_others {
            self.flow.touches_escaped[op.id()] = true;
        }
        if op.regions().len() + op.successors().len() == 0 && !op.operands().chain(op.results()).any(|v| is_buffer(&v))
        {
            return;
        }

        let mut explained = Explained {
            operands: SmallVec::from_elem(false, op.operands().len()),
            results: SmallVec::from_elem(false, op.results().len()),
        };
        for effect in effects.iter().flatten() {
            match effect.target {
                Target::Operand(index) => explained.operands[index] = true,
                Target::Result(index) if effect.kind == EffectKind::Allocate => {
                    explained.results[index] = true;
                    self.add_root(op.result(index), Origin::Allocation(effect.resource));
                }
                _ => {}
            }
        }
        self.visit_aliases(op, &mut explained);
        if let Some(callee) = callee {
            self.visit_call(op, callee, &mut explained);
        }
        self.visit_successors(op, &mut explained);
        self.visit_regions(op, &mut explained);
        if op.next().is_none() && op.successors().len() == 0 && op.has(crate::define::Traits::TERMINATOR) {
            self.visit_exit(op, &mut explained);
        }

        let mut has_unknown_result = false;
        for result in op.results().filter(|result| is_buffer(result) && !explained.results[result.index()]) {
            let origin = op.addressed_global().map_or(Origin::Unknown, Origin::Global);
            has_unknown_result |= origin == Origin::Unknown;
            self.add_root(result, origin);
        }
        for (index, operand) in op.operands().enumerate().filter(|(_, operand)| is_buffer(operand)) {
            // An unknown op may run its regions later, when it is no longer their user.
            let inside_unknown =
                depth > 0 && operand.block().and_then(|b| b.region()).is_some_and(|r| self.depths[r.id()] < depth);
            if has_unknown_result || inside_unknown || !(explained.operands[index] || op.inspects(index)) {
                self.capture(op, operand);
            }
        }
    }

    fn visit_aliases(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        for alias in op.aliases() {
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
    }

    fn visit_call(&mut self, op: OpRef<'_>, callee: &super::FunctionSummary, explained: &mut Explained) {
        let first = op.call().map_or(0, |call| call.arguments.start);
        for (index, argument) in (first..).zip(&callee.arguments) {
            explained.operands[index] = !argument.captured;
        }
        let mut fresh: SmallVec<[ValueRef<'_>; 2]> = SmallVec::new();
        for result in op.results().filter(is_buffer) {
            explained.results[result.index()] = true;
            let summary = &callee.results[result.index()];
            summary.arguments.iter().for_each(|&argument| self.add_edge(op.operand(first + argument), result));
            if summary.fresh {
                self.add_root(result, Origin::Call);
                fresh.push(result);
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
        for (index, successor) in op.successors().enumerate() {
            match op.successor_operands(index) {
                Some(range) => {
                    explained.operands[range.clone()].fill(true);
                    op.operands()
                        .slice(range)
                        .zip(successor.arguments())
                        .for_each(|(from, to)| self.add_edge(from, to));
                }
                None => successor.arguments().filter(is_buffer).for_each(|each| self.add_root(each, Origin::Unknown)),
            }
        }
    }

    fn visit_regions(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        let edges = op.region_edges();
        let mut fed: SmallVec<[ValueId; 4]> = SmallVec::new();
        for edge in edges.iter().flatten() {
            let inputs = edge.inputs(op);
            for sender in edge.senders(op) {
                if sender.def().is_registered() {
                    sender.operands().slice(edge.operands()).zip(inputs).for_each(|(from, to)| self.add_edge(from, to));
                } else {
                    inputs.filter(is_buffer).for_each(|input| self.add_root(input, Origin::Unknown));
                }
            }
            if edge.from == FlowPoint::Parent {
                explained.operands[edge.operands()].fill(true);
            }
            match edge.to {
                FlowPoint::Parent => inputs.for_each(|result| explained.results[result.index()] = true),
                FlowPoint::Region(_) => fed.extend(inputs.filter(is_buffer).map(ValueRef::id)),
            }
        }
        let arguments = op.local_regions().flat_map(|region| region.arguments()).filter(is_buffer);
        for argument in arguments.filter(|argument| !fed.contains(&argument.id())) {
            self.add_root(argument, Origin::Unknown);
            explained.operands.fill(false);
        }
    }

    /// The edges out of a region were added with its op; this accounts for the operands of its terminator.
    fn visit_exit(&mut self, op: OpRef<'_>, explained: &mut Explained) {
        let (Some(region), Some(parent)) = (op.parent_region(), op.parent()) else { return };
        if parent.block().is_none() && op.has_known_effects() {
            explained.operands.fill(true);
            self.escaping.extend(op.operands().filter(is_buffer).map(|value| (value.id(), Escape::Returned)));
        }
        for edge in parent.region_edges().iter().flatten().filter(|edge| edge.from == FlowPoint::Region(region.index()))
        {
            edge.operands().for_each(|index| explained.operands[index] = true);
        }
    }
}
