//! Rewrites vectors that are built element by element from runs of other vectors into slices.
//!
//! ```mlir
//! %a = vector.extract %v[4]
//! %b = vector.extract %v[5]            =>     %r = vector.extract_strided_slice %v {offsets = [4], sizes = [2]}
//! %0 = vector.insert %a, %poison[0]
//! %r = vector.insert %b, %0[1]
//! ```
//!
//! Each lane of the new vector is a copy of the same lane as before. A run is sliced where its last element was
//! extracted, which dominates the chain's end and keeps the source no longer than it was kept. A chain is rewritten
//! only if that leaves fewer ops.

use rustc_hash::FxHashSet;
use tenure_core::analysis::{Lane, VariableReuse};
use tenure_core::interfaces::{LaneBuilder, PoisonBuilder};
use tenure_core::ir::{OpId, OpRef, Place, Rewriter, ValueId, ValueRef};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};
use tenure_core::rewrite::erase_unused;

/// `--coalesce-vectors`.
pub static INFO: PassInfo = PassInfo {
    name: "coalesce-vectors",
    summary: "Rewrite chains of element extractions and insertions into slices",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(CoalesceVectors)),
};

struct CoalesceVectors;

/// What goes into some lanes of a chain's result.
enum Piece {
    Scalar(ValueId),
    /// `count` lanes from `start` on, to be sliced before the op `at`.
    Run {
        start: Lane,
        count: u32,
        at: OpId,
    },
}

struct Chain {
    /// The insertions, last first, or the one op that gathers all elements.
    links: Vec<OpId>,
    /// The vector that the chain starts from, if any lane of it is left.
    rest: Option<ValueId>,
    /// Each with its first lane in the result.
    pieces: Vec<(u32, Piece)>,
}

impl Pass for CoalesceVectors {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let builders = context.builder::<dyn LaneBuilder>().zip(context.builder::<dyn PoisonBuilder>());
        let Some((lanes, poison)) = builders else { return Ok(()) };
        if !function.root().walk().any(|op| Link::of(op).is_some()) {
            return Ok(());
        }
        let reuse = context.analysis::<VariableReuse>(function);
        let (mut seen, mut chains) = (FxHashSet::default(), Vec::new());
        for &op in reuse.liveness().ops().iter().rev() {
            if !seen.contains(&op) {
                chains.extend(find_chain(function.op(op), &reuse, &mut seen));
            }
        }
        // Later chains come first, so replacing an earlier one also reaches the ops that were made from its result.
        for chain in &chains {
            rewrite(function, chain, lanes, poison);
        }
        context.count("chains-coalesced", chains.len());
        let ends = chains.iter().map(|chain| chain.links[0]).collect();
        let removed = erase_unused(function, ends, |op| op.constant().is_some() || op.lane_moves().is_some());
        context.count("ops-removed", removed);
        Ok(())
    }
}

/// The lanes of a vector of one dimension.
fn row_length(value: ValueRef<'_>) -> Option<u32> {
    value.ty().movable_lanes().filter(|_| value.ty().rank() == Some(1))
}

/// An op that puts scalars into the lanes of a row, and takes any other lanes from the same lanes of one vector.
struct Link<'a> {
    scalars: Vec<(u32, ValueRef<'a>)>,
    rest: Option<ValueRef<'a>>,
}

impl<'a> Link<'a> {
    fn of(op: OpRef<'a>) -> Option<Self> {
        let result = op.results().first().filter(|&result| op.results().len() == 1 && row_length(result).is_some())?;
        let mut link = Self { scalars: Vec::new(), rest: None };
        for run in op.lane_moves()? {
            let operand = op.operand(run.operand);
            if !operand.ty().is_vector() {
                link.scalars.push((run.to, operand));
            } else if operand.ty() != result.ty() || run.from != run.to || *link.rest.get_or_insert(operand) != operand
            {
                return None;
            }
        }
        (!link.scalars.is_empty()).then_some(link)
    }
}

/// The lane of a row that `scalar` is extracted from, and the op that does it. If the scalar lives inside the vector
/// that first held it, that one is named, whatever slices lie between.
fn source_of(scalar: ValueRef<'_>, reuse: &VariableReuse) -> Option<(Lane, OpId)> {
    let op = scalar.defining_op()?;
    let run = op.lane_moves()?.into_iter().find(|run| run.result == scalar.index())?;
    let variable = reuse.storage(scalar.id())?.variable;
    let origin = Some(reuse.origin(Lane { value: scalar.id(), index: 0 }))
        .filter(|origin| reuse.storage(origin.value).is_some_and(|storage| storage.variable == variable));
    let mut sources = origin.into_iter().chain([Lane { value: op.operand(run.operand).id(), index: run.from }]);
    Some((sources.find(|source| row_length(op.body().value(source.value)).is_some())?, op.id()))
}

/// The chain that ends at `end`, if it is worth rewriting. Its links are added to `seen` either way.
fn find_chain(end: OpRef<'_>, reuse: &VariableReuse, seen: &mut FxHashSet<OpId>) -> Option<Chain> {
    let mut next = Some((end, Link::of(end)?));
    let mut elements = vec![None; row_length(end.result(0))? as usize];
    let mut chain = Chain { links: Vec::new(), rest: None, pieces: Vec::new() };
    while let Some((op, link)) = next {
        chain.links.push(op.id());
        chain.rest = link.rest.map(ValueRef::id);
        for (lane, scalar) in link.scalars {
            elements[lane as usize].get_or_insert(scalar);
        }
        let earlier = link.rest.filter(|rest| rest.single_use().is_some()).and_then(ValueRef::defining_op);
        let earlier = earlier.filter(|op| op.block() == end.block() && op.is_before(end));
        next = earlier.filter(|op| seen.insert(op.id())).and_then(|op| Some((op, Link::of(op)?)));
    }
    chain.rest = chain.rest.filter(|_| elements.contains(&None));

    let sources: Vec<_> = elements.iter().map(|element| source_of((*element)?, reuse)).collect();
    let follows = |left: &Option<(Lane, OpId)>, right: &Option<(Lane, OpId)>| {
        left.zip(*right).is_some_and(|((left, _), (right, _))| right == Lane { index: left.index + 1, ..left })
    };
    let (mut lane, mut removed, mut added) = (0, chain.links.len(), usize::from(chain.rest.is_none()));
    for run in sources.chunk_by(follows) {
        let at = run.iter().flatten().map(|source| source.1).max_by_key(|&op| reuse.liveness().slots(op));
        // In a graph region an element may be extracted from the chain's own result.
        let at = at.filter(|&op| reuse.liveness().slots(op) < reuse.liveness().slots(end.id()));
        if let ([Some((start, _)), _, ..], Some(at)) = (run, at) {
            chain.pieces.push((lane as u32, Piece::Run { start: *start, count: run.len() as u32, at }));
            removed += elements[lane..][..run.len()].iter().flatten().filter(|it| it.single_use().is_some()).count();
            added = if run.len() == elements.len() { 1 } else { added + 2 };
        } else if let Some(scalar) = elements[lane] {
            chain.pieces.push((lane as u32, Piece::Scalar(scalar.id())));
            added += 1;
        }
        lane += run.len();
    }
    let has_run = chain.pieces.iter().any(|(_, piece)| matches!(piece, Piece::Run { .. }));
    (has_run && added < removed).then_some(chain)
}

fn rewrite(function: &mut Rewriter<'_>, chain: &Chain, lanes: &dyn LaneBuilder, poison: &dyn PoisonBuilder) {
    let end = function.op(chain.links[0]);
    let (old, ty, location) = (end.result(0).id(), end.result(0).ty(), end.location());
    let mut built = chain.rest;
    function.located(location);
    for (offset, piece) in &chain.pieces {
        let part = match *piece {
            Piece::Scalar(scalar) => scalar,
            Piece::Run { start, count, .. } if row_length(function.value(start.value)) == Some(count) => start.value,
            Piece::Run { start, count, at } => {
                lanes.slice(function.at(Place::Before(at)), start.value, start.index, count)
            }
        };
        function.at(Place::Before(chain.links[0]));
        built = Some(if function.value(part).ty() == ty {
            part
        } else {
            let whole = built.unwrap_or_else(|| poison.poison(function, ty));
            lanes.insert(function, part, whole, *offset)
        });
    }
    function.replace_uses(old, built.expect("a chain has a piece"));
}
