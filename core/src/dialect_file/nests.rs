//! The clauses for the parts of a [plain nest](crate::memory::can_raise): loops that count, and accesses to one element.

use smallvec::smallvec;

use super::arguments::Arguments;
use super::clauses::Clauses;
use crate::define::{Arity, Declaration, Group, Traits, Verdict};
use crate::ensure;
use crate::interfaces::{Bounds, FlowPoint, Loop, MakeLoop, NewLoop, RegionEdge, Size, Span, Window};
use crate::ir::{NewOp, OpId, OpRef, Rewriter, Type};
use crate::text::PResult;

/// `counts from a to b by c [in parallel]`.
pub(super) fn counts(clauses: &mut Clauses<'_>, op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    let mut names = Vec::new();
    for word in ["from", "to", "by"] {
        names.push(words.expect(word).and_then(|()| words.name())?);
    }
    let parallel = words.eat("in") && words.expect("parallel").map(|()| true)?;
    let def = op.so_far();
    let has_bounds =
        def.operands().iter().map(|it| (it.name, it.arity)).eq(names.into_iter().map(|it| (it, Arity::One)));
    if !has_bounds || def.regions().len() != 1 || !def.results().is_empty() || !def.successors().is_empty() {
        return Err(
            clauses.refuse("'counts' needs an op with just these three operands, in this order, and one region")
        );
    }
    let bounds = |op: OpRef<'_>| {
        let [lower, upper, step] = [0, 1, 2].map(|index| Size::from(op.operand(index)));
        Some(smallvec![Bounds { lower, upper, step }])
    };
    let op = op
        .verify(verify_loop)
        .implement(Loop { parallel, bounds })
        .implement(MakeLoop { can_stand_for, make })
        .may_trap_unless(|op| op.operand(2).constant_int() > Some(0))
        .region_flow(|_| {
            let points = [FlowPoint::Parent, FlowPoint::Region(0)];
            points.into_iter().flat_map(|from| points.map(|to| RegionEdge::new(from, to, 0))).collect()
        });
    clauses.declare_pure(op)
}

fn verify_loop(op: OpRef<'_>) -> Verdict {
    ensure!(op.operands().types().all(Type::is_index), "expects bounds and a step of type 'index'");
    let body = op.region(0).single_block().filter(|body| body.arguments().types().eq([Type::INDEX]));
    ensure!(body.is_some(), "expects one block, whose one argument is an 'index'");
    Ok(())
}

/// Neither the loop nor its terminator may have parts that a new one would lack.
fn can_stand_for(op: OpRef<'_>) -> bool {
    let is_bare = |op: OpRef<'_>| op.properties().next().is_none();
    let exit = op.region(0).entry().and_then(|body| body.last()).filter(|exit| exit.has(Traits::TERMINATOR));
    is_bare(op) && exit.is_some_and(|exit| is_bare(exit) && exit.operands().is_empty() && exit.regions().len() == 0)
}

fn make(rewriter: &mut Rewriter<'_>, new: NewLoop<'_>) -> OpId {
    let bounds = [0.into(), new.extents[0], 1.into()].map(|size| new.index(rewriter, size));
    let op = bounds.into_iter().fold(NewOp::new(new.kind), |op, bound| op.group([bound]));
    rewriter.insert_loop(op, 1, NewOp::new(new.exit))
}

/// The operand group of a buffer whose indices are the next.
struct Subscripted(usize);

/// The rest of `reads element a at i`, or of the same with `writes`. Gives the name of the buffer.
pub(super) fn element(
    clauses: &mut Clauses<'_>,
    op: Declaration,
    words: &mut Arguments<'_>,
) -> PResult<(Declaration, &'static str)> {
    let (buffer, (), indices) = (words.name()?, words.expect("at")?, words.name()?);
    let is_pair = |pair: &[Group]| {
        [(pair[0].name, pair[0].arity), (pair[1].name, pair[1].arity)] == [(buffer, Arity::One), (indices, Arity::Many)]
    };
    let group = op
        .so_far()
        .operands()
        .windows(2)
        .position(is_pair)
        .filter(|_| !std::mem::replace(&mut clauses.has_element, true));
    let group =
        group.ok_or_else(|| clauses.refuse("an op has one 'element', of a buffer that 'many' indices follow"))?;
    Ok((op.implement(Subscripted(group)).verify(verify_element).accessed_window(window), buffer))
}

fn window(op: OpRef<'_>, operand: usize) -> Option<Window> {
    let group =
        op.interface::<Subscripted>().map(|it| it.0).filter(|&group| op.operand_range(group).start == operand)?;
    Some(op.operands().slice(op.operand_range(group + 1)).map(|index| Span::contiguous(index, 1)).collect())
}

fn verify_element(op: OpRef<'_>) -> Verdict {
    let group = op.interface::<Subscripted>().expect("the clause added it").0;
    let (buffer, indices) =
        (op.operand(op.operand_range(group).start).ty(), op.operands().slice(op.operand_range(group + 1)));
    let fits = buffer.is_memref() && buffer.rank() == Some(indices.len()) && indices.types().all(Type::is_index);
    ensure!(fits, "expects a ranked memref, and an 'index' for each of its dimensions");
    Ok(())
}
