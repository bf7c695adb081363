//! `loops (i, j, reduce k) lhs[i, k], rhs[k, j] -> out[i, j]`: an op's indexing maps.
//!
//! An index may have attributes in it, as in `in[i * strides[0] + k]`. Each is a symbol of the map until there is an op.

use super::arguments::Arguments;
use super::clauses::{Claim, Clauses};
use super::views::integers;
use super::{Pair, Rule};
use crate::define::{Arity, Declaration, Slot, Verdict};
use crate::interfaces::{IteratorKind, LoopNest};
use crate::ir::{AffineExpr, AffineMap, Attr, OpRef};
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
    let mut nest = Nest { loops, inputs, maps: Vec::new(), parameters: Vec::new() };
    for operand in &operands {
        nest.add_map(clauses, &op, operand)?;
    }
    nest.check(&nest.maps).map_err(|problem| clauses.refuse(problem))?;
    operands[inputs..].iter().try_for_each(|output| clauses.claim(&op, name_of(output), Claim::Written))?;
    clauses.overwritten.extend(operands[inputs..].iter().map(name_of).filter(|_| !updates));

    let nest: &Nest = Box::leak(Box::new(nest));
    let op = if nest.parameters.is_empty() { op } else { op.verify(|op| nest.of(op).map(drop)) };
    let describe = |op: OpRef<'_>| nest.of(op).ok();
    match op.so_far().regions().len() {
        0 => Ok(op.indexed(updates, describe)),
        1 => Ok(op.verify(has_one_block).structured(describe)),
        _ => Err(clauses.refuse("an op with 'loops' has at most one region, which is its payload")),
    }
}

fn has_one_block(op: OpRef<'_>) -> Verdict {
    crate::ensure!(op.region(0).single_block().is_some(), "must have a payload of exactly one block");
    Ok(())
}

/// An attribute that an index names, or one element of it.
#[derive(Clone, Copy, PartialEq)]
struct Parameter {
    property: Slot,
    element: Option<usize>,
}

impl Parameter {
    fn value(self, op: OpRef<'_>) -> Result<AffineExpr, String> {
        let numbers = self.property.attr(op).and_then(integers).unwrap_or_default();
        let number = numbers.get(self.element.unwrap_or(0)).filter(|_| self.element.is_some() || numbers.len() == 1);
        number
            .filter(|&&number| (0..=i32::MAX.into()).contains(&number))
            .map(|&it| AffineExpr::constant(it))
            .ok_or_else(|| {
                let element = self.element.map(|element| format!("[{element}]")).unwrap_or_default();
                format!("needs '{}{element}' to be an integer from 0 to 2^31 - 1", op.def().slot_name(self.property))
            })
    }
}

/// What the clause says.
struct Nest {
    loops: Vec<(IteratorKind, &'static str)>,
    inputs: usize,
    maps: Vec<AffineMap>,
    /// What each symbol stands for.
    parameters: Vec<Parameter>,
}

impl Nest {
    fn add_map(&mut self, clauses: &Clauses<'_>, op: &Declaration, operand: &Pair) -> PResult<()> {
        let subscripts = operand.clone().into_inner().nth(1).expect("the grammar requires subscripts");
        let is_in_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
        let (mut rest, mut results) = (subscripts.as_str(), String::new());
        while let Some(start) = rest.find(is_in_word) {
            results += &rest[..start];
            let word = rest[start..].split(|character| !is_in_word(character)).next().unwrap_or_default();
            rest = &rest[start + word.len()..];
            let property = op.so_far().property_index(word).filter(|_| self.loops.iter().all(|each| each.1 != word));
            let Some(property) = property.map(Slot::Property) else {
                results += word;
                continue;
            };
            let mut element = None;
            if let Some((digits, after)) = rest.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                let no_position = |_| clauses.file.error(&subscripts, format!("expected a number after '{word}['"));
                (element, rest) = (Some(digits.trim().parse().map_err(no_position)?), after);
            }
            results += &symbol(self.parameters.len());
            self.parameters.push(Parameter { property, element });
        }
        let dims = self.loops.iter().map(|each| each.1).collect::<Vec<_>>().join(", ");
        let symbols = (0..self.parameters.len()).map(symbol).collect::<Vec<_>>().join(", ");
        let text = format!("({dims})[{symbols}] -> ({results}{rest})");
        self.maps.push(clauses.file.read_ir(&subscripts, &text, |parser| parser.affine_map())?);
        Ok(())
    }

    fn check(&self, maps: &[AffineMap]) -> Verdict {
        for (position, &(kind, name)) in (0..).zip(&self.loops) {
            let is_alone = maps.iter().flat_map(|map| &map.results).any(|index| index.as_dim() == Some(position));
            crate::ensure!(is_alone, "the loop '{name}' has no extent: no dimension is indexed by it alone");
            crate::ensure!(
                kind != IteratorKind::Parallel || maps[self.inputs..].iter().all(|map| map.uses_dim(position)),
                "an output is not indexed by '{name}', so that must be 'reduce {name}'"
            );
        }
        Ok(())
    }

    /// The loops of `op`, with its attributes for the symbols.
    fn of(&self, op: OpRef<'_>) -> Result<LoopNest, String> {
        let values = self.parameters.iter().map(|parameter| parameter.value(op)).collect::<Result<Vec<_>, _>>()?;
        let dims = AffineMap::identity(self.loops.len() as u32);
        let bound = |map: &AffineMap| {
            if values.is_empty() { map.clone() } else { map.replace(&dims.results, &values, dims.dims, 0) }
        };
        let maps: Vec<_> = self.maps.iter().map(bound).collect();
        self.check(&maps).map_err(|problem| format!("has attributes with which {problem}"))?;
        let interned = |map| Attr::affine_map(map).as_affine_map().expect("it was just made");
        let (maps, iterators) = (maps.into_iter().map(interned).collect(), self.loops.iter().map(|it| it.0).collect());
        Ok(LoopNest { inputs: self.inputs, maps, iterators })
    }
}

/// A name that no loop can have.
fn symbol(position: usize) -> String {
    format!("attribute.{position}")
}
