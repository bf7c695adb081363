//! How passes make ops without naming any: dialects offer builders, and passes ask for one by its trait.
//!
//! Each builder puts its ops at the rewriter's current place. A pass that finds no builder, or whose builder
//! declines, leaves the code alone.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::{Bounds, IteratorKind, Size, ViewKind};
use crate::ir::{AffineMap, Attr, Ident, OpId, OpRef, RegionId, Rewriter, Type, ValueId};

/// The builders that some dialects offer.
#[derive(Clone, Debug, Default)]
pub struct Builders(Vec<Arc<dyn Any + Send + Sync>>);

impl Builders {
    /// Offers `builder` as a `B`, which is usually a trait object.
    pub fn add<B: ?Sized + Sync + 'static>(&mut self, builder: &'static B) {
        self.0.push(Arc::new(builder));
    }

    /// Offers all of `others` too.
    pub fn extend(&mut self, others: &Builders) {
        self.0.extend(others.0.iter().cloned());
    }

    /// Each `B` on offer, in the order in which they were added.
    pub fn all<B: ?Sized + 'static>(&self) -> impl Iterator<Item = &'static B> {
        self.0.iter().filter_map(|each| each.downcast_ref::<&'static B>().copied())
    }

    /// The first `B` on offer.
    pub fn get<B: ?Sized + 'static>(&self) -> Option<&'static B> {
        self.all().next()
    }
}

/// A reshape, as runs of neighbouring dimensions: each of the source's has as many elements as the same of the view's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Regrouping {
    /// The source's runs.
    pub merged: Vec<Range<usize>>,
    /// The view's.
    pub split: Vec<Range<usize>>,
}

/// Makes ops on memrefs.
pub trait BufferBuilder: Sync {
    /// A heap allocation of `ty`, which has the identity layout, with a size for each dynamic dimension.
    fn allocate(&self, rewriter: &mut Rewriter<'_>, ty: Type, sizes: &[ValueId], alignment: Option<u64>) -> ValueId;

    /// Frees what [`BufferBuilder::allocate`] made.
    fn free(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId) -> OpId;

    /// Like [`BufferBuilder::allocate`], for a static `ty`, on the stack.
    fn allocate_on_stack(&self, rewriter: &mut Rewriter<'_>, ty: Type, alignment: u64) -> ValueId;

    /// Whether [`BufferBuilder::free`] also suits what `allocation` makes.
    fn can_free(&self, _allocation: OpRef<'_>) -> bool {
        false
    }

    /// Copies between two buffers of the same shape and element type that don't overlap.
    fn copy(&self, rewriter: &mut Rewriter<'_>, source: ValueId, target: ValueId) -> OpId;

    /// The size of one dimension of a ranked buffer, given its position as an `index` value.
    fn size_of(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, dimension: ValueId) -> ValueId;

    /// The type that [`BufferBuilder::view`] would give for a source of type `source`, if there is such a view.
    fn view_type(&self, source: Type, kind: &ViewKind, shape: &[i64]) -> Option<Type>;

    /// A view of `source`, or `source` itself if that would do. Only a reshape needs `shape`, which must be static;
    /// it is declined unless the layout provably allows it. [`ViewKind::Reinterpret`] is always declined.
    fn view(&self, rewriter: &mut Rewriter<'_>, source: ValueId, kind: &ViewKind, shape: &[i64]) -> Option<ValueId>;

    /// The type that [`BufferBuilder::regroup`] would give for sizes of this `shape`, if there is such a view.
    fn regrouped_type(&self, _source: Type, _groups: &Regrouping, _shape: &[i64]) -> Option<Type> {
        None
    }

    /// A reshape of `source` to `sizes`, which may be dynamic. Only those of a group that is split are needed: for the
    /// others, `None` stands for a dynamic size.
    fn regroup(
        &self,
        _rewriter: &mut Rewriter<'_>,
        _source: ValueId,
        _groups: &Regrouping,
        _sizes: &[Option<Size>],
    ) -> Option<ValueId> {
        None
    }

    /// `source` under a type that says more or less about its sizes and layout, if the two types allow that.
    fn cast(&self, rewriter: &mut Rewriter<'_>, source: ValueId, ty: Type) -> Option<ValueId>;

    /// The bytes from `offset` on of the one-dimensional `i8` buffer `bytes`, as the identity-layout `ty`. Its dynamic
    /// sizes are [set](Rewriter::set_sizes) afterwards.
    /// A view that counts from the start of its source's allocation counts from the start of this one.
    fn view_bytes(&self, rewriter: &mut Rewriter<'_>, bytes: ValueId, offset: ValueId, ty: Type) -> ValueId;
}

/// Makes buffers that last as long as the program.
pub trait GlobalBuilder: Sync {
    /// Defines a private, mutable, uninitialized global of the static type `ty`.
    fn define(&self, rewriter: &mut Rewriter<'_>, name: Ident, ty: Type, alignment: u64) -> OpId;

    /// Defines a private global that always holds `value`.
    fn define_constant(
        &self,
        rewriter: &mut Rewriter<'_>,
        name: Ident,
        ty: Type,
        value: Attr,
        alignment: Option<u64>,
    ) -> OpId;

    /// The buffer of such a global.
    fn address(&self, rewriter: &mut Rewriter<'_>, name: Ident, ty: Type) -> ValueId;
}

/// Makes constants. Several dialects may offer one, each for the attributes that it knows.
pub trait ConstantBuilder: Sync {
    /// A constant of type `ty` with the value `value`.
    fn constant(&self, rewriter: &mut Rewriter<'_>, value: Attr, ty: Type) -> Option<ValueId>;
}

/// Makes values that stand for "anything".
pub trait PoisonBuilder: Sync {
    /// A poison value of type `ty`.
    fn poison(&self, rewriter: &mut Rewriter<'_>, ty: Type) -> ValueId;
}

/// Makes assertions.
pub trait AssertionBuilder: Sync {
    /// Stops the program with `message` unless the index `value` is at most `bound`.
    fn at_most(&self, rewriter: &mut Rewriter<'_>, value: ValueId, bound: ValueId, message: &str);
}

/// Makes arithmetic on indices.
pub trait IndexBuilder: Sync {
    /// The least of `map`'s results, which may be just one, for `inputs`: its dimensions, then its symbols.
    fn minimum(&self, rewriter: &mut Rewriter<'_>, map: AffineMap, inputs: &[ValueId]) -> ValueId;

    /// The greatest of them.
    fn maximum(&self, rewriter: &mut Rewriter<'_>, map: AffineMap, inputs: &[ValueId]) -> ValueId;
}

/// A [structured](crate::define::Declaration::structured) op to be made.
pub struct NewNest<'a> {
    /// The inputs.
    pub inputs: &'a [ValueId],
    /// The outputs: memrefs, or else tensors that each give a result.
    pub outputs: &'a [ValueId],
    /// One map for each input and output.
    pub maps: &'a [AffineMap],
    /// The loops.
    pub iterators: &'a [IteratorKind],
    /// A region that belongs to no op yet, with one block that has an argument for each operand. Its terminator, of
    /// any dialect, has an operand for each output; the builder may replace it.
    pub payload: RegionId,
}

/// Makes structured ops.
pub trait StructuredBuilder: Sync {
    /// Sets each element of `target` to `value`, which has the element type.
    fn fill(&self, rewriter: &mut Rewriter<'_>, value: ValueId, target: ValueId) -> Option<OpId>;

    /// Copies between two buffers of the same shape and scalar element type that don't overlap. Unlike
    /// [`BufferBuilder::copy`], it is lowered to loops, which suits strided buffers.
    fn copy(&self, rewriter: &mut Rewriter<'_>, source: ValueId, target: ValueId) -> Option<OpId>;

    /// Any nest of loops. Each loop must alone index some operand dimension.
    fn nest(&self, rewriter: &mut Rewriter<'_>, nest: NewNest<'_>) -> OpId;

    /// Inside a payload, the current index of the loop at `position`.
    fn loop_index(&self, rewriter: &mut Rewriter<'_>, position: usize) -> ValueId;
}

/// Makes loops.
pub trait LoopBuilder: Sync {
    /// A sequential loop over `index` values. Its region has one block, with the induction variable as its argument
    /// and nothing but its terminator in it.
    fn sequential(&self, rewriter: &mut Rewriter<'_>, lower: ValueId, upper: ValueId, step: ValueId) -> OpId;
}

impl Builders {
    /// A constant from the first [`ConstantBuilder`] that can make it.
    pub fn constant(&self, rewriter: &mut Rewriter<'_>, value: Attr, ty: Type) -> Option<ValueId> {
        self.all::<dyn ConstantBuilder>().find_map(|builder| builder.constant(rewriter, value, ty))
    }

    /// `size` as an `index` value.
    pub fn index(&self, rewriter: &mut Rewriter<'_>, size: Size) -> Option<ValueId> {
        match size {
            Size::Static(number) => self.constant(rewriter, Attr::index(number), Type::INDEX),
            Size::Dynamic(value) => Some(value),
        }
    }

    /// A loop from a [`LoopBuilder`], with constants for the static bounds.
    pub fn sequential_loop(&self, rewriter: &mut Rewriter<'_>, bounds: Bounds) -> Option<OpId> {
        let builder = self.get::<dyn LoopBuilder>()?;
        let [lower, upper, step] = [bounds.lower, bounds.upper, bounds.step].map(|size| self.index(rewriter, size));
        Some(builder.sequential(rewriter, lower?, upper?, step?))
    }
}
