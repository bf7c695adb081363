//! Makes the users of one buffer use other memory, which may be laid out differently.
//!
//! A user may name a view of the buffer, so the same chain of views is built again on the new memory. Each view picks
//! elements by their indices, and so picks the corresponding ones there. A user must then be content with the type
//! that comes out: it is the old one, the user [accepts](OpRef::accepts_layout) it, or it provably casts to the old
//! one. A view that [assumes a layout](ValueRef::assumes_layout) is repeated only if the layout stays. All this is
//! settled before anything changes.
//!
//! ```mlir
//! %row = subview %a[1, 0] [1, 4]        %row = subview %new[1, 0] [1, 4]
//! fill(%row)                       =>   fill(%row)
//! ```

use std::ops::Range;

use crate::interfaces::{BufferBuilder, Regrouping, Size, ViewKind};
use crate::ir::{AttrKind, Body, DYNAMIC, NewOp, OpId, OpRef, Place, Rewriter, Type, ValueId, ValueRef};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::memory::aliases::{LONGEST_CHAIN, needs_definition, plain_view};
use crate::memory::{Shapes, regrouping};

/// An op and the position of one of its operands.
pub(crate) type Operand = (OpId, usize);

/// How a new view is made from its source.
enum Step {
    /// As this op makes one from its operand at this position, which has the same type.
    Like(Operand),
    Built(Box<ViewKind>),
    /// A reshape with dynamic sizes.
    Regrouped(Box<(Regrouping, SmallVec<[Option<Size>; 4]>)>),
    Cast,
}

struct View {
    /// `None` for the new memory itself.
    from: Option<(usize, Step)>,
    ty: Type,
    /// Whether it depends on no value but the new memory.
    is_static: bool,
}

/// A replacement that is known to be possible. Whether it keeps the program's meaning is for the caller to prove.
pub(crate) struct Relocation {
    builder: &'static dyn BufferBuilder,
    views: Vec<View>,
    /// Each with the index of its new view.
    uses: Vec<(Operand, usize)>,
    needs_alignment: bool,
    /// Whether each element surely lies as far from the start of the new memory's allocation as from the old one's.
    keeps_layout: bool,
}

/// The value that `value` is a reshape of, through any number of them.
fn before_reshapes(value: ValueRef<'_>) -> ValueRef<'_> {
    let source = |&view: &_| plain_view(view).filter(|(_, kind)| *kind == ViewKind::Reshape).map(|(source, _)| source);
    std::iter::successors(Some(value), source).take(LONGEST_CHAIN).last().unwrap_or(value)
}

/// Whether all that the type `to` says is true of every memref of type `from`.
fn implies(from: Type, to: Type) -> bool {
    let Some((from, to)) = from.as_memref().zip(to.as_memref()) else { return false };
    let Some(((strides, offset), (claimed, claimed_offset))) = from.strides_and_offset().zip(to.strides_and_offset())
    else {
        return false;
    };
    // Only in a strided layout does a dynamic stride stand for any at all.
    let is_open = to.layout.is_some_and(|layout| matches!(layout.kind(), AttrKind::StridedLayout { .. }));
    let follows = |(&known, &claim): (&i64, &i64)| if claim == DYNAMIC { is_open } else { known == claim };
    from.memory_space == to.memory_space
        && from.shape.iter().zip(&to.shape).all(|(&known, &claim)| claim == DYNAMIC || known == claim)
        && strides.iter().zip(&claimed).chain([(&offset, &claimed_offset)]).all(follows)
}

struct Planner<'a> {
    plan: Relocation,
    old: ValueRef<'a>,
    unshaped: ValueRef<'a>,
    known: FxHashMap<ValueId, usize>,
}

impl<'a> Planner<'a> {
    fn add(&mut self, source: usize, step: Step, ty: Type, is_static: bool) -> usize {
        let is_static = is_static && self.plan.views[source].is_static;
        self.plan.views.push(View { from: Some((source, step)), ty, is_static });
        self.plan.views.len() - 1
    }

    fn build(&mut self, source: usize, kind: ViewKind, like: Type, is_static: bool) -> Option<usize> {
        let ty = self.plan.builder.view_type(self.plan.views[source].ty, &kind, like.shape()?)?;
        (ty.shape() == like.shape()).then(|| self.add(source, Step::Built(Box::new(kind)), ty, is_static))
    }

    /// A view like `like` of the one at `source`, which stands for `old`.
    fn reshape(&mut self, source: usize, old: ValueRef<'a>, like: ValueRef<'a>) -> Option<usize> {
        if like.ty().has_static_shape() {
            return self.build(source, ViewKind::Reshape, like.ty(), true);
        }
        let (shapes, sizes, shape) = (Shapes::without_premises(), like.extents(), like.ty().shape()?);
        let groups = regrouping(&shapes.of(old), &shapes.of(like))?;
        let is_given = |dimension: usize| {
            sizes[dimension].is_some_and(|it| it.as_static().is_some() == (shape[dimension] != DYNAMIC))
        };
        let is_sized =
            |group: &Range<usize>| group.clone().all(|it| is_given(it) || group.len() == 1 && sizes[it].is_none());
        let ty = self.plan.builder.regrouped_type(self.plan.views[source].ty, &groups, shape)?;
        groups.split.iter().all(is_sized).then_some(())?;
        Some(self.add(source, Step::Regrouped(Box::new((groups, sizes))), ty, false))
    }

    /// The new view that stands for `value`.
    fn view_for(&mut self, value: ValueRef<'a>, depth: usize) -> Option<usize> {
        if let Some(&known) = self.known.get(&value.id()) {
            return Some(known);
        }
        // Going straight from one shape to the other may work where the way through the source doesn't.
        let is_reshape = before_reshapes(value) == self.unshaped;
        let direct = is_reshape.then(|| self.reshape(0, self.old, value)).flatten();
        let view = direct.or_else(|| self.rebuild(value, depth.checked_sub(1)?))?;
        self.known.insert(value.id(), view);
        Some(view)
    }

    fn rebuild(&mut self, value: ValueRef<'a>, depth: usize) -> Option<usize> {
        let (old_source, kind) = plain_view(value).filter(|(_, kind)| *kind != ViewKind::Reinterpret)?;
        let (op, source) = (value.defining_op()?, self.view_for(old_source, depth)?);
        let (ty, is_static) = (self.plan.views[source].ty, op.operands().len() == 1);
        if ty == old_source.ty() && (self.plan.keeps_layout || !value.assumes_layout()) {
            let index = op.operands().position(|operand| operand == old_source)?;
            return Some(self.add(source, Step::Like((op.id(), index)), value.ty(), is_static));
        }
        match kind {
            ViewKind::Same if implies(ty, value.ty()) => Some(self.add(source, Step::Cast, value.ty(), true)),
            ViewKind::Same if ty.memory_space() != value.ty().memory_space() => None,
            ViewKind::Reshape if !value.ty().has_static_shape() => self.reshape(source, old_source, value),
            kind => self.build(source, kind, value.ty(), is_static),
        }
    }

    fn add_use(&mut self, user: OpRef<'a>, index: usize) -> Option<()> {
        let old = Some(user.operand(index)).filter(|_| !needs_definition(user, index))?;
        let mut view = self.view_for(old, LONGEST_CHAIN)?;
        let ty = self.plan.views[view].ty;
        if !user.accepts_layout(index, ty) {
            // What a callee assumes is in its summary.
            (self.plan.keeps_layout || user.call().is_some() || !user.may_assume_strides(index)).then_some(())?;
            self.plan.needs_alignment = true;
            if ty != old.ty() {
                view = implies(ty, old.ty()).then(|| self.add(view, Step::Cast, old.ty(), true))?;
            }
        }
        self.plan.uses.push(((user.id(), index), view));
        Some(())
    }
}

impl Relocation {
    /// Plans for memory of type `ty` to take the place of `old` in `uses`, each of which names `old`, a view of it,
    /// or a view of something that `old` is a reshape of. `None` if some view or user can't follow.
    pub fn plan(
        builder: &'static dyn BufferBuilder,
        old: ValueRef<'_>,
        ty: Type,
        uses: impl IntoIterator<Item = Operand>,
    ) -> Option<Self> {
        let traits = |ty: Type| (ty.shape(), ty.element_type(), ty.memory_space());
        if ty != old.ty() && (ty.as_memref().is_none() || traits(ty) != traits(old.ty())) {
            return None;
        }
        let layout = |ty: Type| ty.as_memref().filter(|ty| ty.has_fixed_layout())?.strides_and_offset();
        let keeps_layout = layout(ty).is_some() && layout(ty) == layout(old.ty());
        let views = vec![View { from: None, ty, is_static: true }];
        let plan = Self { builder, views, uses: Vec::new(), needs_alignment: false, keeps_layout };
        let known = FxHashMap::from_iter([(old.id(), 0)]);
        let mut planner = Planner { plan, old, unshaped: before_reshapes(old), known };
        for (user, index) in uses {
            planner.add_use(old.body().op(user), index)?;
        }
        Some(planner.plan)
    }

    /// Whether some user may rely on the alignment of the old memory.
    pub(crate) fn needs_alignment(&self) -> bool {
        self.needs_alignment
    }

    /// Whether each element is aligned as it was, if the two allocations are aligned alike.
    pub(crate) fn keeps_layout(&self) -> bool {
        self.keeps_layout
    }

    /// Each use, with the type that it will have.
    pub fn uses(&self) -> impl Iterator<Item = (Operand, Type)> {
        self.uses.iter().map(|&(operand, view)| (operand, self.views[view].ty))
    }

    /// The copies that are lowered to a call of the run-time library only after the change.
    pub(crate) fn new_runtime_calls(&self, function: &Body) -> Vec<OpId> {
        let starts_to_call = |((user, index), ty): (Operand, Type)| {
            let (op, types) = (function.op(user), function.op(user).operands().types());
            let changed = types.clone().enumerate().map(|(at, old)| if at == index { ty } else { old });
            (op.calls_runtime_with(changed) && !op.calls_runtime_with(types)).then_some(user)
        };
        self.uses().filter_map(starts_to_call).collect()
    }

    /// Makes the change, and leaves the old views where they are. `new` must be defined before `anchor`, which must
    /// be or dominate each user, or hold it. Views go before `anchor` or, if they take operands, before their user.
    pub fn apply(self, rewriter: &mut Rewriter<'_>, new: ValueId, anchor: OpId) {
        let mut made = vec![None; self.views.len()];
        made[0] = Some(new);
        for &((user, index), view) in &self.uses {
            let value = self.make(rewriter, view, &mut made, [anchor, open_place(rewriter, user)]);
            rewriter.set_operand(user, index, value);
        }
    }

    fn make(&self, rewriter: &mut Rewriter<'_>, at: usize, made: &mut [Option<ValueId>], before: [OpId; 2]) -> ValueId {
        let view = &self.views[at];
        let (None, Some((source, step))) = (made[at], &view.from) else {
            return made[at].expect("the new memory is given");
        };
        let source = self.make(rewriter, *source, made, before);
        rewriter.at(Place::Before(before[usize::from(!view.is_static)]));
        let value = match step {
            &Step::Like((op, index)) => {
                let mut like = NewOp::like(rewriter.op(op));
                like.operands[index] = source;
                Some(rewriter.insert_value(like))
            }
            Step::Built(kind) => self.builder.view(rewriter, source, kind, view.ty.shape().unwrap_or_default()),
            Step::Regrouped(reshape) => self.builder.regroup(rewriter, source, &reshape.0, &reshape.1),
            Step::Cast => self.builder.cast(rewriter, source, view.ty),
        };
        made[at] = value.filter(|_| view.is_static);
        value.expect("the view was planned")
    }
}

/// `user` or, if nothing may be inserted beside it, the op that wraps it.
fn open_place(body: &Body, user: OpId) -> OpId {
    let is_closed =
        |parent: &OpRef<'_>| parent.block().is_some() && !parent.def().is_structured() && !parent.has_region_flow();
    // The first op of a region without arguments uses only values from outside, so its views can be made there.
    let wraps = |parent: &OpRef<'_>| {
        is_closed(parent)
            && body.op(user).block().is_some_and(|block| {
                block.arguments().is_empty() && block.is_entry() && body.op(user).previous().is_none()
            })
    };
    body.op(user).parent().filter(wraps).map_or(user, OpRef::id)
}
