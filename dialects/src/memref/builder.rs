//! The ops that passes make on buffers.

use std::ops::Range;

use tenure_core::prelude::*;

use super::{
    Alloc, Alloca, Cast, CollapseShape, CopyOp, Dealloc, Dim, ExpandShape, GetGlobal, GlobalOp, MemorySpaceCast,
    Subview, Transpose, View, can_cast, layout, rank_reduction,
};
use crate::arith::Constant;
use crate::common::{mixed, reassociation, slice};

pub(super) struct MemRefBuilder;

impl BufferBuilder for MemRefBuilder {
    fn allocate(&self, rewriter: &mut Rewriter<'_>, ty: Type, sizes: &[ValueId], alignment: Option<u64>) -> ValueId {
        let alignment = alignment.map(|bytes| Attr::i64(bytes as i64));
        rewriter.insert_value(Alloc::build(sizes, &[]).with("alignment", alignment).result(ty))
    }

    fn allocate_on_stack(&self, rewriter: &mut Rewriter<'_>, ty: Type, alignment: u64) -> ValueId {
        rewriter.insert_value(Alloca::build(&[], &[]).with("alignment", Attr::i64(alignment as i64)).result(ty))
    }

    fn free(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId) -> OpId {
        // A strided buffer may be a view, and only the allocation behind it can be freed.
        let value = rewriter.value(buffer);
        let is_strided =
            value.ty().as_memref().is_some_and(|ty| ty.layout.is_some() && ty.strides_and_offset().is_some());
        let may_be_view = is_strided && !value.defining_op().is_some_and(OpRef::is::<Alloc>);
        let buffer =
            if may_be_view { rewriter.insert_value(super::ExtractStridedMetadata::build(buffer)) } else { buffer };
        // LLVM 22 can't lower a free in another memory space.
        let elsewhere = rewriter.value(buffer).ty().as_memref().filter(|ty| ty.memory_space.is_some());
        let plain = elsewhere.map(|ty| MemRefType { memory_space: None, ..ty.clone() });
        let buffer = plain.map_or(buffer, |ty| rewriter.insert_value(MemorySpaceCast::build(buffer).result(ty.into())));
        rewriter.insert(Dealloc::build(buffer))
    }

    fn can_free(&self, allocation: OpRef<'_>) -> bool {
        allocation.is::<Alloc>()
    }

    fn copy(&self, rewriter: &mut Rewriter<'_>, source: ValueId, target: ValueId) -> OpId {
        rewriter.insert(CopyOp::build(source, target))
    }

    fn size_of(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, dimension: ValueId) -> ValueId {
        rewriter.insert_value(Dim::build(buffer, dimension))
    }

    fn view_type(&self, source: Type, kind: &ViewKind, shape: &[i64]) -> Option<Type> {
        Some(steps(source, kind, shape)?.last().map_or(source, |step| step.result_types[0]))
    }

    fn view(&self, rewriter: &mut Rewriter<'_>, source: ValueId, kind: &ViewKind, shape: &[i64]) -> Option<ValueId> {
        let steps = steps(rewriter.value(source).ty(), kind, shape)?;
        Some(steps.into_iter().fold(source, |source, step| rewriter.insert_value(with_source(step, source))))
    }

    fn regrouped_type(&self, source: Type, groups: &Regrouping, shape: &[i64]) -> Option<Type> {
        Some(regroup(source.as_memref()?, groups, shape)?.last().map_or(source, |step| step.result_types[0]))
    }

    fn regroup(
        &self,
        rewriter: &mut Rewriter<'_>,
        source: ValueId,
        groups: &Regrouping,
        sizes: &[Option<Size>],
    ) -> Option<ValueId> {
        let shape: Vec<_> = sizes.iter().map(|size| size.and_then(Size::as_static).unwrap_or(DYNAMIC)).collect();
        let steps = regroup(rewriter.value(source).ty().as_memref()?, groups, &shape)?;
        steps.into_iter().try_fold(source, |source, mut step| {
            if std::ptr::eq(step.def, ExpandShape::def()) {
                let mut given = Vec::new();
                for (merged, split) in groups.split.iter().enumerate() {
                    for dimension in split.clone().filter(|&dimension| shape[dimension] == DYNAMIC) {
                        given.push(match sizes[dimension] {
                            Some(size) => size.as_dynamic()?,
                            None if split.len() == 1 => {
                                let merged = Constant::of(Attr::index(merged as i64));
                                let merged = rewriter.insert_value(merged);
                                self.size_of(rewriter, source, merged)
                            }
                            None => return None,
                        });
                    }
                }
                step = step.group(given);
            }
            Some(rewriter.insert_value(with_source(step, source)))
        })
    }

    fn cast(&self, rewriter: &mut Rewriter<'_>, source: ValueId, ty: Type) -> Option<ValueId> {
        match rewriter.value(source).ty() {
            own if own == ty => Some(source),
            own => can_cast(own, ty).then(|| rewriter.insert_value(Cast::build(source).result(ty))),
        }
    }

    fn view_bytes(&self, rewriter: &mut Rewriter<'_>, bytes: ValueId, offset: ValueId, ty: Type) -> ValueId {
        rewriter.insert_value(View::build(bytes, offset, &[]).result(ty))
    }
}

impl ElementBuilder for MemRefBuilder {
    fn load(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, indices: &[ValueId]) -> ValueId {
        let element = rewriter.value(buffer).ty().element_or_self();
        rewriter.insert_value(super::Load::build(buffer, indices).result(element))
    }

    fn store(&self, rewriter: &mut Rewriter<'_>, value: ValueId, buffer: ValueId, indices: &[ValueId]) {
        rewriter.insert(super::Store::build(value, buffer, indices));
    }
}

impl GlobalBuilder for MemRefBuilder {
    fn define(&self, rewriter: &mut Rewriter<'_>, name: Ident, ty: Type, alignment: u64) -> OpId {
        rewriter.insert(private_global(name, ty, Attr::UNIT).with("alignment", Attr::i64(alignment as i64)))
    }

    fn define_constant(
        &self,
        rewriter: &mut Rewriter<'_>,
        name: Ident,
        ty: Type,
        value: Attr,
        alignment: Option<u64>,
    ) -> OpId {
        let op = private_global(name, ty, value).with("constant", Attr::UNIT);
        rewriter.insert(op.with("alignment", alignment.map(|bytes| Attr::i64(bytes as i64))))
    }

    fn address(&self, rewriter: &mut Rewriter<'_>, name: Ident, ty: Type) -> ValueId {
        rewriter.insert_value(NewOp::new(GetGlobal::def()).with("name", Attr::symbol_ref(name)).result(ty))
    }
}

fn private_global(name: Ident, ty: Type, value: Attr) -> NewOp {
    let op = NewOp::new(GlobalOp::def()).with("sym_name", Attr::ident(name)).with("type", Attr::of_type(ty));
    op.with("sym_visibility", Attr::string("private")).with("initial_value", value)
}

/// Completes one of [`steps`].
pub(super) fn with_source(mut step: NewOp, source: ValueId) -> NewOp {
    step.operands.insert(0, source);
    step.group_sizes.insert(0, 1);
    step
}

/// The ops that make a view, each still without its source.
pub(super) fn steps(source: Type, kind: &ViewKind, shape: &[i64]) -> Option<Vec<NewOp>> {
    let source = source.as_memref()?;
    match kind {
        ViewKind::Same => Some(Vec::new()),
        _ if source.may_hide_layout() => None,
        ViewKind::Slice { window, dropped } => {
            subview(source, window, dropped).map(|op| vec![op]).or_else(|| slice_in_steps(source, window, dropped))
        }
        ViewKind::Transpose(order) if order.iter().copied().eq(0..order.len()) => Some(Vec::new()),
        ViewKind::Transpose(order) => Some(vec![transpose(source, order)?]),
        ViewKind::Reshape => reshape(source, shape),
        ViewKind::Reinterpret => None,
    }
}

fn transpose(source: &MemRefType, order: &[usize]) -> Option<NewOp> {
    let map = AffineMap::projection(order.len() as u32, order.iter().map(|&dimension| dimension as u32));
    let op = NewOp::new(Transpose::def()).with("permutation", Attr::affine_map(map));
    Some(op.result(layout::transposed(source, order)?.into()))
}

/// One op that takes `window` without the `dropped` dimensions, unless LLVM would mistake which those are.
pub(super) fn subview(source: &MemRefType, window: &[Span], dropped: &[usize]) -> Option<NewOp> {
    let statics = |part: fn(&Span) -> Size| mixed::split(window.iter().map(part)).1;
    let mut ty = layout::subview(source, &statics(|s| s.offset), &statics(|s| s.size), &statics(|s| s.stride))?;
    if !dropped.is_empty() {
        let (strides, offset) = ty.strides_and_offset()?;
        if !rank_reduction::is_understood(&source.presumed_strides_and_offset()?.0, &ty.shape, &strides, dropped) {
            return None;
        }
        let kept =
            |all: &[i64]| (0..all.len()).filter(|at| !dropped.contains(at)).map(|at| all[at]).collect::<Vec<_>>();
        ty = MemRefType { shape: kept(&ty.shape).into(), layout: Some(Attr::strided(offset, &kept(&strides))), ..ty };
    }
    Some(slice::with_window(NewOp::new(Subview::def()), window).result(ty.into()))
}

/// Takes the window, and then drops the dimensions with steps of one. LLVM always understands that if they come first.
fn slice_in_steps(source: &MemRefType, window: &[Span], dropped: &[usize]) -> Option<Vec<NewOp>> {
    let result = |op: &NewOp| op.result_types[0].as_memref();
    let whole = |dimension: usize| Span { offset: 0.into(), size: window[dimension].size, stride: 1.into() };
    let cut = subview(source, window, &[])?;
    if let Some(reduce) = subview(result(&cut)?, &(0..window.len()).map(whole).collect::<Window>(), dropped) {
        return Some(vec![cut, reduce]);
    }
    let order: Vec<_> = dropped.iter().copied().chain((0..window.len()).filter(|at| !dropped.contains(at))).collect();
    let moved = transpose(result(&cut)?, &order)?;
    let leading: Vec<_> = (0..dropped.len()).collect();
    let reduce = subview(result(&moved)?, &order.into_iter().map(whole).collect::<Window>(), &leading)?;
    Some(vec![cut, moved, reduce])
}

/// Merges dimensions as little as it takes, and then splits them.
fn reshape(source: &MemRefType, shape: &[i64]) -> Option<Vec<NewOp>> {
    if *source.shape == *shape && !shape.contains(&DYNAMIC) {
        return Some(Vec::new());
    }
    let (merged, split) = common_groups(&source.shape, shape)?;
    regroup(source, &Regrouping { merged, split }, shape)
}

/// The ops that merge each group and then split it, still without their operands.
fn regroup(source: &MemRefType, Regrouping { merged, split }: &Regrouping, shape: &[i64]) -> Option<Vec<NewOp>> {
    let dynamic_count = |sizes: &[i64]| sizes.iter().filter(|&&size| size == DYNAMIC).count();
    // LLVM 22 can't lower a split into two dynamic sizes.
    let fits = |(from, to): (&Range<usize>, &Range<usize>)| {
        dynamic_count(&source.shape[from.clone()]).min(1) == dynamic_count(&shape[to.clone()])
    };
    if source.may_hide_layout() || !merged.iter().zip(split).all(fits) {
        return None;
    }
    let (mut steps, mut current) = (Vec::new(), source.clone());
    if merged.len() < source.shape.len() {
        // The op takes dynamic strides on trust, but here nothing vouches for them.
        let (strides, _) = source.strides_and_offset()?;
        let is_unknown = |group: &Range<usize>| {
            let long = group.clone().filter(|&dimension| source.shape[dimension] != 1);
            let is_open = strides[group.clone()].contains(&DYNAMIC) || source.shape[group.clone()].contains(&DYNAMIC);
            is_open && long.count() > 1 && !source.has_identity_layout()
        };
        current = layout::collapsed(source, merged).filter(|_| !merged.iter().any(is_unknown))?;
        let op = NewOp::new(CollapseShape::def()).with("reassociation", reassociation::to_attr(merged));
        steps.push(op.result(current.clone().into()));
    }
    if split.len() < shape.len() {
        let op = NewOp::new(ExpandShape::def()).with("reassociation", reassociation::to_attr(split));
        let ty = layout::expanded(&current, shape, split)?;
        steps.push(op.with("static_output_shape", Attr::i64_array(shape)).result(ty.into()));
    }
    Some(steps)
}

type Groups = Vec<Range<usize>>;

/// Cuts two static shapes into as many runs of dimensions as can have equal element counts, pair by pair.
fn common_groups(from: &[i64], to: &[i64]) -> Option<(Groups, Groups)> {
    let count = |sizes: &[i64]| sizes.iter().try_fold(1i64, |all, &size| all.checked_mul(size).filter(|_| size > 0));
    if count(from)? != count(to)? {
        return None;
    }
    let (mut merged, mut split, mut left, mut right) = (Groups::new(), Groups::new(), 0, 0);
    while left < from.len() && right < to.len() {
        let (mut left_end, mut right_end) = (left + 1, right + 1);
        loop {
            match count(&from[left..left_end])?.cmp(&count(&to[right..right_end])?) {
                std::cmp::Ordering::Less => left_end += 1,
                std::cmp::Ordering::Greater => right_end += 1,
                std::cmp::Ordering::Equal => break,
            }
        }
        merged.push(left..left_end);
        split.push(right..right_end);
        (left, right) = (left_end, right_end);
    }
    // What is left on either side are dimensions of size one.
    if let (Some(last_merged), Some(last_split)) = (merged.last_mut(), split.last_mut()) {
        (last_merged.end, last_split.end) = (from.len(), to.len());
    }
    Some((merged, split))
}
