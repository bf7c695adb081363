//! Ops that only move elements, each as the places that it reads and writes.

use smallvec::SmallVec;

use super::recipes::{Axis, Move, RecipeId, Source};
use crate::interfaces::{Size, SlotUse, Structured};
use crate::ir::{AffineExpr, AffineMap, Attr, AttrKind, OpRef, Type, ValueRef};
use crate::memory::Behaviour;
use crate::memory::Shapes;
use crate::memory::aliases::{has_injective_layout, may_be_out_of_bounds};
use crate::memory::legality::slicing::Tables;

/// An op that sets each element of `target` from one place.
pub(super) struct Mover<'a> {
    target: ValueRef<'a>,
    from: From<'a>,
}

enum From<'a> {
    Value(Attr),
    /// The source's indices, given the target's.
    Map(ValueRef<'a>, AffineMap),
    /// A payload loads from it with this op, as a flip does.
    Load(ValueRef<'a>, Structured<'a>, OpRef<'a>),
}

/// One index of the source: a start, and what each of some dimensions of the target adds to it.
type Index = (i64, SmallVec<[(usize, Vec<i64>); 1]>);

impl<'a> Mover<'a> {
    pub fn of(op: OpRef<'a>, behaviour: Behaviour) -> Option<Self> {
        if !(Behaviour::READS | Behaviour::WRITES).contains(behaviour) || !op.results().is_empty() {
            return None;
        }
        let (target, from) = if let Some(fill) = op.as_fill() {
            (
                fill.target,
                From::Value(fill.value.constant().filter(|it| it.ty() == Some(fill.value.ty()) && is_number(*it))?),
            )
        } else if let Some(copy) = op.as_copy().filter(|_| op.copies_locally() || op.def().is_structured()) {
            let rank = op.operand(copy.target).ty().rank()? as u32;
            (copy.target, From::Map(op.operand(copy.source), AffineMap::projection(rank, 0..rank)))
        } else if let Some(moved) = op.as_rearrangement() {
            (moved.target, From::Map(op.operand(moved.source), moved.map))
        } else {
            let nest = op.structured().filter(|nest| nest.inputs.is_empty() && nest.outputs.len() == 1)?;
            let load = nest.yielded(0)?.defining_op().filter(|load| load.parent() == Some(op))?;
            let (address, _) = load.first_slot_use().filter(|&(_, role)| role == SlotUse::Load)?;
            let is_all =
                nest.payload.ops().all(|other| other == load || other.next().is_none() || other.is_effect_free());
            (is_all && nest.maps[0].is_identity()).then_some((0, From::Load(load.operand(address), nest, load)))?
        };
        Some(Self { target: op.operand(target), from })
    }

    /// The buffer that it reads, unless it is a fill.
    pub fn source(&self) -> Option<ValueRef<'a>> {
        match self.from {
            From::Value(_) => None,
            From::Map(source, _) | From::Load(source, ..) => Some(source),
        }
    }

    /// The move, where the source lies in a buffer with these `contents`. `None` for a broadcast, and for whatever
    /// types and constants don't show to be in bounds.
    pub fn elements(&self, contents: Option<RecipeId>) -> Option<Move> {
        let (shape, strides, target) = placement(self.target).filter(|_| has_injective_layout(self.target.ty()))?;
        let mut axes: Vec<_> =
            strides.iter().zip(shape).map(|(&stride, &size)| Axis { stride, size, sources: Vec::new() }).collect();
        let (view, indices) = match &self.from {
            &From::Value(value) => return Some(Move { source: Source::Value(value), target, axes }),
            From::Map(view, map) => (*view, mapped(map, shape)?),
            From::Load(view, nest, load) => (*view, loaded(nest, *load, *view, shape)?),
        };
        let (sizes, strides, mut start) = placement(view)?;
        if view.ty().element_type() != self.target.ty().element_type() || indices.len() != sizes.len() {
            return None;
        }
        axes.iter_mut().for_each(|axis| axis.sources = vec![0; axis.size as usize]);
        for (((first, terms), &size), &stride) in indices.into_iter().zip(sizes).zip(&strides) {
            let end = |pick: fn(i64, i64) -> i64| {
                terms.iter().try_fold(first, |sum, (_, table)| sum.checked_add(table.iter().copied().reduce(pick)?))
            };
            (end(i64::min)? >= 0 && end(i64::max)? < size).then_some(())?;
            start = start.checked_add(first.checked_mul(stride)?)?;
            for (dimension, table) in terms {
                for (offset, index) in axes[dimension].sources.iter_mut().zip(table) {
                    *offset = offset.checked_add(index.checked_mul(stride)?)?;
                }
            }
        }
        let repeats = |axis: &Axis| axis.size > 1 && axis.sources.iter().all(|&offset| offset == axis.sources[0]);
        (!axes.iter().any(repeats)).then_some(Move { source: Source::Elements(contents?, start), target, axes })
    }
}

/// The type of a dense copy of `view` in which `dimension` is the last, and the move that fills it from `contents`.
pub(super) fn reordered(view: ValueRef<'_>, contents: RecipeId, dimension: usize) -> Option<(Type, Move)> {
    let (sizes, strides, start) = placement(view)?;
    let mut order: Vec<_> = sizes.iter().copied().zip(strides).collect();
    order[dimension..].rotate_left(1);
    let shape: Vec<_> = order.iter().map(|&(size, _)| size).collect();
    let ty = Type::memref(&shape, view.ty().element_type()?);
    let axis = |(&(size, step), stride): (&(i64, i64), i64)| {
        Some(Axis { stride, size, sources: (0..size).map(|index| index.checked_mul(step)).collect::<Option<_>>()? })
    };
    let axes = order.iter().zip(ty.as_memref()?.strides_and_offset()?.0).map(axis).collect::<Option<_>>()?;
    Some((ty, Move { source: Source::Elements(contents, start), target: 0, axes }))
}

fn is_number(value: Attr) -> bool {
    matches!(value.kind(), AttrKind::Integer { .. } | AttrKind::Float { .. })
}

/// The most elements along one dimension, each of which takes a table entry.
const LONGEST: i64 = 1 << 24;

/// The sizes, strides and offset of `view` in its buffer.
fn placement(view: ValueRef<'_>) -> Option<(&'static [i64], Vec<i64>, i64)> {
    let ty = view.ty().as_memref().filter(|ty| ty.has_fixed_layout() && ty.memory_space.is_none())?;
    let (strides, offset) = ty.strides_and_offset()?;
    let is_known = offset >= 0
        && strides.iter().all(|&stride| stride >= 0)
        && !may_be_out_of_bounds(view, &Shapes::without_premises());
    (is_known && ty.shape.iter().all(|size| (1..=LONGEST).contains(size)))
        .then(|| (&ty.shape[..], strides.to_vec(), offset))
}

fn mapped(map: &AffineMap, shape: &[i64]) -> Option<Vec<Index>> {
    let index = |index: &AffineExpr| {
        let used: SmallVec<[usize; 2]> = (0..shape.len()).filter(|&at| index.uses_dim(at as u32)).collect();
        if used.len() > 1 {
            index.linear_form(map.dims, 0)?;
        }
        let mut point: SmallVec<[i64; 8]> = SmallVec::from_elem(0, shape.len());
        let first = index.evaluate(&point, &[])?;
        let table = |at: usize| {
            let entry = |position| {
                point[at] = position;
                index.evaluate(&point, &[])?.checked_sub(first)
            };
            let table = (0..shape[at]).map(entry).collect::<Option<_>>();
            point[at] = 0;
            Some((at, table?))
        };
        Some((first, used.into_iter().map(table).collect::<Option<_>>()?))
    };
    map.results.iter().map(index).collect()
}

fn loaded<'a>(nest: &Structured<'a>, load: OpRef<'a>, view: ValueRef<'a>, shape: &[i64]) -> Option<Vec<Index>> {
    let (mut tables, body) = (Tables::new(nest.clone(), None), view.body());
    let window = load.accessed_window(load.operands().position(|operand| operand == view)?)?;
    let index = |offset: Size| {
        let value = match offset {
            Size::Static(first) => return Some((first, SmallVec::new())),
            Size::Dynamic(value) => body.value(value),
        };
        if let Some(at) = tables.loop_of(value) {
            return Some((0, [(at, (0..shape[at]).collect())].into()));
        }
        let table = tables.of(value)?;
        let entries: Vec<_> = table.entries.iter().map(|entry| entry.as_int()).collect::<Option<_>>()?;
        Some(match table.position {
            Some(at) => (0, [(at, entries)].into()),
            None => (entries[0], SmallVec::new()),
        })
    };
    (Some(load.result(0).ty()) == view.ty().element_type())
        .then(|| window.iter().map(|span| span.offset).map(index).collect())?
}
