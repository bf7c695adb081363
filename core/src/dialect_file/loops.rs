//! `loops (i, j, reduce k) lhs[i, k], rhs[k, j] -> out[i, j]`: an op's indexing maps.

use super::arguments::Arguments;
use super::clauses::{Claim, Clauses};
use super::{Pair, Rule};
use crate::define::{Arity, Declaration};
use crate::interfaces::{IndexingMaps, IteratorKind, Iterators, LoopNest};
use crate::ir::{AffineMap, Attr, OpRef};
use crate::text::PResult;

pub(super) fn loops(clauses: &mut Clauses<'_>, op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    words.expect("(")?;
    let loops = words.list(|words| {
        let kind = if words.eat("reduce") { IteratorKind::Reduction } else { IteratorKind::Parallel };
        Ok((kind, words.name()?))
    })?;
    words.expect(")")?;
    let accesses = |words: &mut Arguments<'_>| {
        words.list(|words| words.take(Rule::subscripted, "an operand with its indices, as in 'lhs[i, k]'"))
    };
    let mut operands = Vec::new();
    if !words.eat("->") {
        operands = accesses(words)?;
        words.expect("->")?;
    }
    let inputs = operands.len();
    let updates = words.eat("update") || loops.iter().any(|each| each.0 == IteratorKind::Reduction);
    operands.extend(accesses(words)?);

    let name_of = |operand: &Pair| operand.clone().into_inner().next().map_or("", |name| name.as_str());
    let declared = op.so_far().operands();
    if !declared.iter().map(|group| group.name).eq(operands.iter().map(name_of)) {
        return Err(clauses.refuse("'loops' must list every operand once, in their order, with the outputs last"));
    }
    if declared.iter().any(|group| group.arity != Arity::One) || !op.so_far().results().is_empty() {
        return Err(clauses.refuse("an op with 'loops' has single operands, and no results"));
    }
    let indices = loops.iter().map(|each| each.1).collect::<Vec<_>>().join(", ");
    let maps: IndexingMaps =
        operands.iter().map(|operand| map_of(clauses, &indices, operand)).collect::<PResult<_>>()?;
    for (position, &(kind, name)) in (0..).zip(&loops) {
        if !maps.iter().flat_map(|map| &map.results).any(|index| index.as_dim() == Some(position)) {
            return Err(clauses.refuse(format!("the loop '{name}' has no extent: no dimension is indexed by it alone")));
        }
        if kind == IteratorKind::Parallel && !maps[inputs..].iter().all(|map| map.uses_dim(position)) {
            return Err(
                clauses.refuse(format!("an output is not indexed by '{name}', so that must be 'reduce {name}'"))
            );
        }
    }
    operands[inputs..].iter().try_for_each(|output| clauses.claim(&op, name_of(output), Claim::Written))?;
    clauses.overwritten.extend(operands[inputs..].iter().map(name_of).filter(|_| !updates));

    let iterators: Iterators = loops.iter().map(|each| each.0).collect();
    let describe = move |_: OpRef<'_>| Some(LoopNest { inputs, maps: maps.clone(), iterators: iterators.clone() });
    match op.so_far().regions().len() {
        0 => Ok(op.indexed(updates, describe)),
        1 => Ok(op.verify(has_one_block).structured(describe)),
        _ => Err(clauses.refuse("an op with 'loops' has at most one region, which is its payload")),
    }
}

fn has_one_block(op: OpRef<'_>) -> crate::define::Verdict {
    crate::ensure!(op.region(0).single_block().is_some(), "must have a payload of exactly one block");
    Ok(())
}

fn map_of(clauses: &Clauses<'_>, indices: &str, operand: &Pair) -> PResult<&'static AffineMap> {
    let subscripts = operand.clone().into_inner().nth(1).expect("the grammar requires subscripts");
    let text = format!("({indices}) -> ({})", subscripts.as_str());
    let map = clauses.file.read_ir(&subscripts, &text, |parser| parser.affine_map())?;
    Ok(Attr::affine_map(map).as_affine_map().expect("it was just made"))
}
