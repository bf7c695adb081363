//! The few kinds of ops that a streamed loop is made of, each put at the rewriter's place.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::interfaces::{
    Bounds, BufferBuilder, Builders, ConstantBuilder, IndexBuilder, LoopBuilder, NewNest, Size, Span,
    StructuredBuilder, ViewKind, Window,
};
use tenure_core::ir::{AffineExpr, AffineMap, DYNAMIC, Mapping, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::memory::{Polynomial, Shapes, loosest, means_the_same, rebuild_nest, regrouping};
use tenure_core::verify::keeps_own_rules;

/// An access or a slice in a payload that is to use a window.
pub(in crate::buffers::stream_buffers) struct MovedLoad {
    pub op: OpId,
    /// The position of its buffer, which its indices follow.
    pub operand: usize,
    pub view: ValueId,
    /// What to add to the index in which dimension.
    pub dimension: usize,
    pub shift: Size,
}

pub(in crate::buffers::stream_buffers) struct Build<'a, 'f> {
    pub function: &'a mut Rewriter<'f>,
    buffers: &'static dyn BufferBuilder,
    indices: &'static dyn IndexBuilder,
    nests: &'static dyn StructuredBuilder,
    builders: &'a Builders,
    pub shapes: &'a Shapes,
    /// The outermost of the loops that are being made.
    outermost: Option<OpId>,
    /// The sizes that have been computed ahead of that loop.
    sizes: FxHashMap<Polynomial, Size>,
}

/// `shape` as a type has it.
pub(super) fn typed(shape: &[Polynomial]) -> Vec<i64> {
    shape.iter().map(|size| size.as_constant().unwrap_or(DYNAMIC)).collect()
}

impl<'a, 'f> Build<'a, 'f> {
    /// `None` if the dialects lack one of the builders.
    pub fn new(function: &'a mut Rewriter<'f>, builders: &'a Builders, shapes: &'a Shapes) -> Option<Self> {
        builders.get::<dyn LoopBuilder>().and(builders.get::<dyn ConstantBuilder>())?;
        let (buffers, indices, nests, sizes) =
            (builders.get()?, builders.get()?, builders.get()?, FxHashMap::default());
        Some(Self { function, buffers, indices, nests, builders, shapes, outermost: None, sizes })
    }

    /// Goes on before `op`, where sizes that were computed elsewhere may not be in sight.
    pub fn start_before(&mut self, op: OpId) {
        self.function.at(Place::Before(op));
        self.sizes.clear();
    }

    /// The number that `size` is. No loop that is being made changes it, so it is computed ahead of them.
    pub fn size(&mut self, size: &Polynomial) -> Size {
        if let Some(known) = size.as_constant().map(Size::Static).or_else(|| self.sizes.get(size).copied()) {
            return known;
        }
        let place = self.function.place().expect("the loop is being made");
        self.function.at(self.outermost.map_or(place, Place::Before));
        let computed = self.shapes.compute(self.function, self.builders, size).expect("a permit has only such sizes");
        if self.outermost.is_some() {
            self.function.at(place);
        }
        self.sizes.insert(size.clone(), computed);
        computed
    }

    /// All indices of each dimension of `shape`.
    pub fn spans(&mut self, shape: &[Polynomial]) -> Vec<Span> {
        shape.iter().map(|size| Span { size: self.size(size), ..Span::contiguous(0, 1) }).collect()
    }

    /// Whether a buffer of type `ty` and shape `from` has a [reshape](Self::reshape) to the shape `to`.
    pub fn can_reshape(&self, ty: Type, from: &[Polynomial], to: &[Polynomial]) -> bool {
        regrouping(from, to).is_some_and(|groups| self.buffers.regrouped_type(ty, &groups, &typed(to)).is_some())
    }

    /// `source`, whose shape is `from`, in the shape `to`.
    pub fn reshape(&mut self, source: ValueId, from: &[Polynomial], to: &[Polynomial]) -> ValueId {
        let shape = typed(to);
        if from == to {
            return source;
        } else if !shape.contains(&DYNAMIC) {
            return self.view(source, &ViewKind::Reshape, &shape);
        }
        let sizes: Vec<_> = to.iter().map(|size| Some(self.size(size))).collect();
        let view = regrouping(from, to).and_then(|groups| self.buffers.regroup(self.function, source, &groups, &sizes));
        view.expect("the reshape was checked")
    }

    pub fn apply(&mut self, expression: AffineExpr, inputs: &[ValueId]) -> Size {
        self.minimum(&[expression], inputs)
    }

    pub fn minimum(&mut self, expressions: &[AffineExpr], inputs: &[ValueId]) -> Size {
        self.choose(expressions, inputs, <dyn IndexBuilder>::minimum)
    }

    pub fn maximum(&mut self, expressions: &[AffineExpr], inputs: &[ValueId]) -> Size {
        self.choose(expressions, inputs, <dyn IndexBuilder>::maximum)
    }

    fn choose(
        &mut self,
        expressions: &[AffineExpr],
        inputs: &[ValueId],
        make: fn(&(dyn IndexBuilder + 'static), &mut Rewriter<'_>, AffineMap, &[ValueId]) -> ValueId,
    ) -> Size {
        let count = inputs.len() as u32;
        let map = AffineMap::new(count, 0, expressions.iter().map(|expression| expression.simplified(count, 0)));
        match (map.as_constant(), map.results[0].as_dim().filter(|_| expressions.len() == 1)) {
            (Some(number), _) => Size::Static(number),
            (_, Some(input)) => Size::Dynamic(inputs[input as usize]),
            _ => Size::Dynamic(make(self.indices, self.function, map, inputs)),
        }
    }

    pub fn value(&mut self, size: Size) -> ValueId {
        self.builders.index(self.function, size).expect("some dialect makes index constants")
    }

    pub fn view(&mut self, source: ValueId, kind: &ViewKind, shape: &[i64]) -> ValueId {
        self.buffers.view(self.function, source, kind, shape).expect("the source is strided, or contiguous to reshape")
    }

    pub fn slice(&mut self, source: ValueId, window: &[Span], dropped: SmallVec<[usize; 4]>) -> ValueId {
        let shape = self.function.value(source).ty().shape().unwrap_or_default();
        if dropped.is_empty() && window.iter().zip(shape).all(|(&span, &size)| span == Span::contiguous(0, size)) {
            return source;
        }
        self.view(source, &ViewKind::Slice { window: window.into(), dropped }, &[])
    }

    /// Whether the ops that allocate `root` and `free` it also take `shape`.
    pub fn can_allocate_like(&mut self, root: ValueId, free: OpId, shape: &[Polynomial]) -> bool {
        let (ty, sizes) = self.like(root, shape);
        let place = self.function.place().expect("the loop is being made");
        let Some(ops) = self.clone_allocation(root, free, ty, &sizes) else { return false };
        self.function.erase_all(&ops);
        self.function.at(place);
        true
    }

    /// A buffer of `shape` like `root`, and its free, which is like `free` and goes right after it. Where those ops
    /// don't take the shape, the buffer is on the host and any allocation serves.
    pub fn allocate_like(&mut self, root: ValueId, free: OpId, shape: &[Polynomial]) -> (ValueId, OpId) {
        let (ty, sizes) = self.like(root, shape);
        if let Some([allocation, free]) = self.clone_allocation(root, free, ty, &sizes) {
            return (self.function.op(allocation).result(0).id(), free);
        }
        let alignment = self.function.value(root).defining_op().and_then(OpRef::alignment);
        let buffer = self.buffers.allocate(self.function, ty, &sizes, alignment);
        (buffer, self.buffers.free(self.function, buffer))
    }

    /// The type of a buffer like `root` but for its `shape`, and its dynamic sizes.
    fn like(&mut self, root: ValueId, shape: &[Polynomial]) -> (Type, Vec<ValueId>) {
        let ty = self.function.value(root).ty().with_shape(&typed(shape));
        (ty, shape.iter().filter_map(|size| self.size(size).as_dynamic()).collect())
    }

    fn clone_allocation(&mut self, root: ValueId, free: OpId, ty: Type, sizes: &[ValueId]) -> Option<[OpId; 2]> {
        let (place, mut mapping) = (self.function.place()?, Mapping::default());
        let ops =
            [self.function.value(root).defining_op()?.id(), free].map(|op| self.function.clone_op(op, &mut mapping));
        self.function.set_type(mapping.value(root), ty);
        self.function.set_sizes(ops[0], sizes);
        if ops.iter().all(|&op| keeps_own_rules(self.function.op(op))) {
            return Some(ops);
        }
        self.function.erase_all(&ops);
        self.function.at(place);
        None
    }

    pub fn copy(&mut self, source: ValueId, target: ValueId) {
        if self.nests.copy(self.function, source, target).is_none() {
            self.buffers.copy(self.function, source, target);
        }
    }

    /// A loop with these lower bound, upper bound and step, whose body `fill` makes from the induction variable.
    pub fn repeat(&mut self, [lower, upper, step]: [Size; 3], fill: impl FnOnce(&mut Self, ValueId)) -> OpId {
        let op = self.builders.sequential_loop(self.function, Bounds { lower, upper, step });
        let op = op.expect("some dialect makes loops");
        let after = self.function.place().expect("an op was just inserted");
        let body = self.function.op(op).region(0).entry().expect("a loop has a body");
        let (index, end) = (body.argument(0).id(), body.last().expect("a body has a terminator").id());
        self.function.at(Place::Before(end));
        let outer = self.outermost;
        self.outermost = outer.or(Some(op));
        fill(self, index);
        self.outermost = outer;
        self.function.at(after);
        op
    }

    /// What `original` does, on other `operands` and with other `loads`. Its loop at `position` now starts at `first`.
    pub fn step(
        &mut self,
        original: OpId,
        operands: &[ValueId],
        (position, first): (usize, impl FnOnce(&mut Self) -> Size),
        loads: &[MovedLoad],
    ) {
        let op = self.function.op(original);
        if let Some(copy) = op.as_copy().filter(|_| op.structured().is_none()) {
            // The standard copy is slow on strided buffers. A dialect's own copy may be what its hardware needs.
            let (source, target) = (operands[copy.source], operands[copy.target]);
            let standard = self.buffers.copy(self.function, source, target);
            let is_standard = self.function.op(standard).name() == self.function.op(original).name();
            if is_standard {
                self.copy(source, target);
            } else {
                self.remake(original, operands, false);
            }
            let after = self.function.place().expect("an op was just inserted");
            self.function.erase(standard);
            self.function.at(after);
            return;
        }
        let is_index = |inner: OpRef<'_>| inner.loop_index() == Some(position) && inner.parent() == Some(op);
        let indices: Vec<_> = op.walk().filter(|&inner| is_index(inner)).map(OpRef::id).collect();
        if indices.is_empty() && loads.is_empty() {
            self.remake(original, operands, false);
            return;
        }
        let first = if indices.is_empty() { Size::Static(0) } else { first(self) };
        let made = self.remake(original, operands, true);
        let after = self.function.place().expect("an op was just inserted");
        let [old, new] = [original, made].map(|op| self.function.op(op).walk().map(OpRef::id));
        let copies: FxHashMap<_, _> = old.zip(new).collect();
        for index in indices.iter().map(|index| copies[index]) {
            let local = self.function.op(index).result(0).id();
            let users: Vec<_> = self.function.value(local).users().map(OpRef::id).collect();
            let global = self.shifted(Place::After(index), local, first);
            self.function.replace_uses_where(local, global, |used| users.contains(&used.user.id()));
        }
        for load in loads {
            let (op, operand) = (copies[&load.op], load.operand + 1 + load.dimension);
            if let Some((view, mut window, dropped)) = self.as_slice(op) {
                let offset = self.value(window[load.dimension].offset);
                window[load.dimension].offset = Size::Dynamic(self.shifted(Place::Before(op), offset, load.shift));
                self.slice_anew(view, load.view, &ViewKind::Slice { window, dropped });
                continue;
            }
            let index = self.shifted(Place::Before(op), self.function.op(op).operand(operand).id(), load.shift);
            self.function.set_operand(op, load.operand, load.view);
            self.function.set_operand(op, operand, index);
        }
        self.function.at(after);
    }

    /// The result of `op`, its window and its dropped dimensions, if it is a slice.
    fn as_slice(&self, op: OpId) -> Option<(ValueId, Window, SmallVec<[usize; 4]>)> {
        let view = self.function.op(op).results().first()?;
        let ViewKind::Slice { window, dropped } = view.view_kind()? else { return None };
        Some((view.id(), window, dropped))
    }

    /// Replaces the slice `old` by one of `source`, and likewise its own slices, whose types follow from its strides.
    fn slice_anew(&mut self, old: ValueId, source: ValueId, kind: &ViewKind) {
        let op = self.function.value(old).defining_op().expect("an op makes a view").id();
        self.function.at(Place::Before(op));
        let new = self.view(source, kind, &[]);
        let slices: Vec<_> = self.function.value(old).users().filter_map(|user| self.as_slice(user.id())).collect();
        for (view, window, dropped) in slices {
            self.slice_anew(view, new, &ViewKind::Slice { window, dropped });
        }
        self.function.replace_op(op, &[new]);
    }

    /// `index + shift`, computed at `place`.
    fn shifted(&mut self, place: Place, index: ValueId, shift: Size) -> ValueId {
        self.function.at(place);
        let sum = match shift {
            Size::Static(shift) => self.apply(AffineExpr::dim(0) + shift, &[index]),
            Size::Dynamic(shift) => self.apply(AffineExpr::dim(0) + AffineExpr::dim(1), &[index, shift]),
        };
        self.value(sum)
    }

    /// An op of the same kind, if that accepts the operands, means the same with them, and shows a payload that is
    /// going to change. Else it is a plain nest, or for lack of a payload the same op on the loosest types.
    fn remake(&mut self, original: OpId, operands: &[ValueId], changes_payload: bool) -> OpId {
        let place = self.function.place().expect("the loop's body is being made");
        let clone = self.clone_with(original, operands);
        let (new, old) = (self.function.op(clone), self.function.op(original));
        if (!changes_payload || old.shows_payload()) && means_the_same(new, old) {
            return clone;
        }
        self.function.erase(clone);
        self.function.at(place);
        let Some(nest) = self.function.op(original).structured() else {
            let loosen = |&operand: &ValueId| {
                let ty = loosest(self.function.value(operand).ty());
                self.buffers.cast(self.function, operand, ty).expect("a strided view can be cast to this")
            };
            let operands: Vec<_> = operands.iter().map(loosen).collect();
            return self.clone_with(original, &operands);
        };
        let maps: Vec<_> = nest.maps.iter().copied().cloned().collect();
        let ((inputs, outputs), iterators) = (operands.split_at(nest.inputs.end), nest.iterators.clone());
        let payload = nest.op.region(0).id();
        let payload = self.function.clone_region(payload, &mut Mapping::default());
        let nest = NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload };
        rebuild_nest(self.function, self.nests, original, nest)
    }

    /// Uses of the old operands inside the op stay as they are.
    fn clone_with(&mut self, original: OpId, operands: &[ValueId]) -> OpId {
        let clone = self.function.clone_op(original, &mut Mapping::default());
        operands.iter().enumerate().for_each(|(index, &value)| self.function.set_operand(clone, index, value));
        clone
    }
}
