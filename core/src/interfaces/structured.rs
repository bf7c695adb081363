//! Structured access: an op that is a nest of loops over the elements of its operands.
//!
//! At each point of the loops the op takes one element of each operand, at the indices that the operand's map gives,
//! runs its payload on them, and stores what that yields in the outputs. A loop runs from zero to the size of the
//! operand dimensions that it alone indexes; if their sizes differ, the program is undefined.
//!
//! The op's effects follow from that. They are interleaved with those of the payload's ops: a load in the payload
//! may see an output's old contents or its new ones, even where the output is written whole.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::{Effect, Effects, Extent};
use crate::define::{Declaration, OpDef};
use crate::ir::{AffineMap, BlockRef, DYNAMIC, OpRef, ValueRef};

/// How the iterations of one loop relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IteratorKind {
    /// The op says that they may run in any order. Only the maps prove that they write different elements.
    Parallel,
    /// They accumulate into the same elements, in order.
    Reduction,
}

/// One map for each operand, from the loops' indices to the operand's.
pub type IndexingMaps = SmallVec<[&'static AffineMap; 4]>;

/// The kind of each loop, outermost first.
pub type Iterators = SmallVec<[IteratorKind; 16]>;

/// The number of iterations of each loop, where the types tell.
pub type LoopExtents = SmallVec<[Option<i64>; 8]>;

/// What an op says to [`Declaration::structured`].
#[derive(Clone, Debug)]
pub struct LoopNest {
    /// How many operands are inputs. They come first, and the rest are outputs.
    pub inputs: usize,
    /// See [`Structured::maps`].
    pub maps: IndexingMaps,
    /// The loops.
    pub iterators: Iterators,
}

/// An op as a nest of loops.
#[derive(Clone, Debug)]
pub struct Structured<'a> {
    /// The op.
    pub op: OpRef<'a>,
    /// The positions of the inputs. One that is neither a memref nor a tensor is its own element.
    pub inputs: Range<usize>,
    /// The positions of the outputs, which may be none. A tensor is not changed: a result holds the new contents.
    pub outputs: Range<usize>,
    /// One map for each operand. They have no symbols: strides and dilations are part of them.
    pub maps: IndexingMaps,
    /// The loops.
    pub iterators: Iterators,
    /// What runs at each point. Its terminator has one operand for each output. It may have effects of its own,
    /// and use values from outside the op.
    pub payload: BlockRef<'a>,
}

impl<'a> Structured<'a> {
    /// The payload's argument that holds the element of the operand at `operand`.
    #[inline]
    pub fn argument(&self, operand: usize) -> Option<ValueRef<'a>> {
        self.payload.arguments().get(operand)
    }

    /// The value that is stored in the output at the position `operand`.
    pub fn yielded(&self, operand: usize) -> Option<ValueRef<'a>> {
        self.payload.last()?.operands().get(operand.checked_sub(self.outputs.start)?)
    }

    /// Whether the payload uses the element of the operand at `operand`, at any depth.
    #[inline]
    pub fn reads(&self, operand: usize) -> bool {
        self.argument(operand).is_some_and(|argument| !argument.is_unused())
    }

    /// The sizes of the operand at `operand`: none for one that is its own element.
    #[inline]
    pub fn shape(&self, operand: usize) -> &'static [i64] {
        let ty = self.op.operand(operand).ty();
        if ty.is_vector() { &[] } else { ty.shape().unwrap_or_default() }
    }

    /// Each operand dimension that one loop alone indexes, as (loop, operand, dimension, size), in operand order.
    /// The first that names a loop gives that loop its extent.
    pub fn loop_sources(&self) -> impl Iterator<Item = (usize, usize, usize, i64)> + use<'_, 'a> {
        self.maps.iter().enumerate().flat_map(move |(operand, map)| {
            let dimensions = map.results.iter().zip(self.shape(operand)).enumerate();
            dimensions.filter_map(move |(at, (index, &size))| Some((index.as_dim()? as usize, operand, at, size)))
        })
    }

    /// The number of iterations of each loop, where some operand's type tells.
    pub fn loop_extents(&self) -> LoopExtents {
        let mut extents: LoopExtents = smallvec![None; self.iterators.len()];
        self.loop_sources().filter(|source| source.3 != DYNAMIC).for_each(|(position, _, _, size)| {
            extents[position].get_or_insert(size);
        });
        extents
    }

    /// Whether every element of the operand at `operand` is surely visited.
    pub fn covers(&self, operand: usize) -> bool {
        self.covers_with(operand, &self.loop_extents(), |extent| extent > 0)
    }

    /// Whether every element of the operand at `operand` is surely visited, and only once.
    pub fn covers_once(&self, operand: usize) -> bool {
        self.covers_with(operand, &self.loop_extents(), |extent| extent == 1)
    }

    /// Each dimension needs a loop of its own that is as long, or must have a single index. The other loops repeat
    /// the visit, so their extents must be known and pass `repeats`: an empty one would leave the operand untouched.
    fn covers_with(&self, operand: usize, extents: &[Option<i64>], repeats: fn(i64) -> bool) -> bool {
        let mut taken: SmallVec<[bool; 16]> = smallvec![false; extents.len()];
        let spanned = self.maps[operand].results.iter().zip(self.shape(operand)).all(|(index, &size)| {
            let Some(position) = index.as_dim() else { return size == 1 && index.as_constant() == Some(0) };
            let is_new = !std::mem::replace(&mut taken[position as usize], true);
            is_new && (size == DYNAMIC || extents[position as usize] == Some(size))
        });
        spanned && taken.iter().zip(extents).all(|(&taken, extent)| taken || extent.is_some_and(repeats))
    }

    fn add_effects(&self, effects: &mut Effects) {
        let extents = self.loop_extents();
        let is_buffer = |&operand: &usize| self.op.operand(operand).ty().is_memref();
        let sized = |effect: Effect, operand| {
            let whole = self.covers_with(operand, &extents, |extent| extent > 0);
            if whole { Effect { extent: Extent::Whole, ..effect } } else { effect.maybe() }
        };
        let read = (0..self.maps.len()).filter(is_buffer).filter(|&operand| self.reads(operand));
        effects.extend(read.map(|operand| sized(Effect::read(operand, Extent::Part), operand)));
        let written = self.outputs.clone().filter(is_buffer);
        effects.extend(written.map(|operand| sized(Effect::write(operand, Extent::Part), operand)));
    }
}

pub(super) type DescribeLoops = Box<dyn Fn(OpRef<'_>) -> Option<LoopNest> + Send + Sync>;

/// The interface behind [`OpRef::loop_index`].
struct LoopIndex(usize);

impl Declaration {
    /// The op is the nest of loops that `describe` gives, and this declares its effects. The payload is the one block
    /// of its first region, whose arguments are the operands' elements, in order. `describe` may be given an op that
    /// has only its declared parts, and gives `None` only for one that the op's verifier rejects.
    pub fn structured(mut self, describe: impl Fn(OpRef<'_>) -> Option<LoopNest> + Send + Sync + 'static) -> Self {
        self.def.semantics.structured = Some(Box::new(describe));
        self.effects(|op, effects| op.structured().expect("the op is verified").add_effects(effects))
    }

    /// The op's one result is the current index of a loop of the [structured](Declaration::structured) op directly
    /// around it; the integer property `name` says which. Its value depends on where it stands.
    pub fn loop_index(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.implement(LoopIndex(property)).pure()
    }
}

impl OpDef {
    /// Whether the op is a nest of loops.
    #[inline]
    pub fn is_structured(&self) -> bool {
        self.semantics.structured.is_some()
    }
}

impl<'a> OpRef<'a> {
    /// The op as a nest of loops, if it is one.
    #[inline]
    pub fn structured(self) -> Option<Structured<'a>> {
        let LoopNest { inputs, maps, iterators } = self.def().semantics.structured.as_ref()?(self)?;
        let (payload, outputs) = (self.regions().next()?.entry()?, inputs..self.operands().len());
        Some(Structured { op: self, inputs: 0..inputs, outputs, maps, iterators, payload })
    }

    /// The loop of the parent op whose current index this op gives. Such an op has no effects, but it must stay in
    /// its payload, and equals no op in another.
    pub fn loop_index(self) -> Option<usize> {
        usize::try_from(self.property_slots()[self.interface::<LoopIndex>()?.0]?.as_int()?).ok()
    }

    /// Whether the operand at `index` is a buffer that only lends its shape to the loops.
    pub(super) fn only_sizes_loops(self, index: usize) -> bool {
        self.def().is_structured()
            && self.operand(index).ty().is_memref()
            && self.region(0).arguments().get(index).is_none_or(ValueRef::is_unused)
            && self.structured().is_some_and(|nest| nest.inputs.contains(&index))
    }
}
