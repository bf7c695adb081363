//! `view RESULT of SOURCE as KIND`.
//!
//! Where an op's types or attributes don't fit the kind that is declared, the view counts as one that may reach any
//! byte of its allocation, which is always safe.

use smallvec::SmallVec;

use super::arguments::Arguments;
use super::clauses::{Claim, Clauses};
use crate::define::{Declaration, Slot};
use crate::interfaces::{Size, Span, ViewKind};
use crate::ir::{Attr, AttrKind, DYNAMIC, MOST_LISTED_ELEMENTS, MemRefType, OpRef};
use crate::text::PResult;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Same,
    Reshape,
    Transpose,
    Slice,
    Bytes,
}

const KINDS: &[(&str, Kind)] = &[
    ("same", Kind::Same),
    ("reshape", Kind::Reshape),
    ("transpose", Kind::Transpose),
    ("slice", Kind::Slice),
    ("bytes", Kind::Bytes),
];

pub(super) fn view(clauses: &mut Clauses<'_>, mut op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    let (result, (), source) = (words.name()?, words.expect("of")?, words.name()?);
    clauses.claim_one(&op, result, Claim::Origin)?;
    clauses.claim_one(&op, source, Claim::Viewed)?;
    let kind = if words.eat("as") { words.one_of(KINDS, "kind of view")? } else { Kind::Bytes };
    let mut lists = Vec::new();
    if let Kind::Transpose | Kind::Slice = kind {
        let ((), names, ()) = (words.expect("(")?, words.names()?, words.expect(")")?);
        match (kind, names.len()) {
            (Kind::Transpose, 1) | (Kind::Slice, 2 | 3) => {}
            _ => return Err(clauses.refuse("expected 'transpose(order)' or 'slice(offsets, sizes[, strides])'")),
        }
        let is_list = |slot| matches!(slot, Slot::Operands(_) | Slot::Property(_));
        lists = names.into_iter().map(|name| op.resolve(name, "operand or attribute", is_list)).collect();
    }
    Ok(op.view(source, result, move |op| {
        let types = op.value(source).ty().as_memref().zip(op.value(result).ty().as_memref());
        types.and_then(|(source, result)| describe(kind, op, &lists, source, result)).unwrap_or(ViewKind::Reinterpret)
    }))
}

/// The integers of an array or a short constant of any kind, or the one that `attr` is.
pub(super) fn integers(attr: Attr) -> Option<SmallVec<[i64; 4]>> {
    match attr.kind() {
        AttrKind::DenseArray { values, .. } => Some(values[..].into()),
        AttrKind::Array(items) => items.iter().copied().map(Attr::as_int).collect(),
        AttrKind::DenseElements(dense) if dense.len() <= MOST_LISTED_ELEMENTS => {
            dense.iter().map(Attr::as_int).collect()
        }
        _ => Some(SmallVec::from_elem(attr.as_int()?, 1)),
    }
}

fn numbers(op: OpRef<'_>, list: Slot) -> Option<SmallVec<[Size; 4]>> {
    if let Slot::Operands(_) = list {
        return list.values(op).map(|value| value.ty().is_index().then(|| value.into())).collect();
    }
    let numbers = integers(list.attr(op)?)?;
    numbers.into_iter().map(|number| (number >= 0).then_some(Size::Static(number))).collect()
}

fn describe(kind: Kind, op: OpRef<'_>, lists: &[Slot], source: &MemRefType, result: &MemRefType) -> Option<ViewKind> {
    let rank = source.shape.len();
    let list = |index: usize| numbers(op, lists[index]).filter(|numbers| numbers.len() == rank);
    let has_sizes = |sizes: &mut dyn Iterator<Item = i64>| {
        rank == result.shape.len()
            && sizes.zip(&result.shape).all(|(size, &own)| size == own || size == DYNAMIC || own == DYNAMIC)
    };
    if source.element != result.element {
        return None;
    }
    match kind {
        Kind::Bytes => None,
        Kind::Same => has_sizes(&mut source.shape.iter().copied()).then_some(ViewKind::Same),
        Kind::Reshape => {
            let count = |ty: &MemRefType| crate::ir::Type::from(ty.clone()).element_count();
            (count(source)? == count(result)?).then_some(ViewKind::Reshape)
        }
        Kind::Transpose => {
            let order: SmallVec<[usize; 4]> =
                list(0)?.iter().map(|size| Some(size.as_static()? as usize)).collect::<Option<_>>()?;
            let is_permutation = (0..rank).all(|dimension| order.contains(&dimension));
            (is_permutation && has_sizes(&mut order.iter().map(|&from| source.shape[from])))
                .then_some(ViewKind::Transpose(order))
        }
        Kind::Slice => {
            let (offsets, sizes) = (list(0)?, list(1)?);
            let strides = if lists.len() > 2 { list(2)? } else { SmallVec::from_elem(Size::Static(1), rank) };
            let window =
                (0..rank).map(|at| Span { offset: offsets[at], size: sizes[at], stride: strides[at] }).collect();
            let fits = has_sizes(&mut sizes.iter().map(|size| size.as_static().unwrap_or(DYNAMIC)));
            fits.then(|| ViewKind::Slice { window, dropped: SmallVec::new() })
        }
    }
}
