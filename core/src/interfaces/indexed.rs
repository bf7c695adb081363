//! Indexed access: which elements of its operands an op touches at each point of a nest of loops.
//!
//! A [structured](Declaration::structured) op also shows what it computes there. An op that only declares its
//! [indexing](Declaration::indexed), as one that stands for a hardware unit might, keeps that to itself.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::known_nests::{Coverage, KnownNest, known_nest};
use super::structured::DescribeLoops;
use super::{Effect, Effects, Extent};
use crate::define::Declaration;
use crate::ir::{AffineMap, DYNAMIC, OpRef};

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

/// What an op says to [`Declaration::structured`] or [`Declaration::indexed`].
#[derive(Clone, Debug)]
pub struct LoopNest {
    /// How many operands are inputs. They come first, and the rest are outputs.
    pub inputs: usize,
    /// See [`IndexedAccess::maps`].
    pub maps: IndexingMaps,
    /// The loops.
    pub iterators: Iterators,
}

/// A dimension of an operand that one loop alone indexes, so that the loop is as long as the dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoopSource {
    /// The position of the loop.
    pub position: usize,
    /// The position of the operand.
    pub operand: usize,
    /// The operand's dimension.
    pub dimension: usize,
    /// Its size, or [`DYNAMIC`].
    pub size: i64,
}

/// An op's loops, and the elements that it touches in them.
#[derive(Clone, Debug)]
pub struct IndexedAccess<'a> {
    /// The op.
    pub op: OpRef<'a>,
    /// The positions of the inputs. One that is neither a memref nor a tensor is its own element.
    pub inputs: Range<usize>,
    /// The positions of the outputs, which may be none. A tensor is not changed: a result holds the new contents.
    pub outputs: Range<usize>,
    /// One map for each operand. They have no symbols: strides and dilations are part of them.
    pub maps: &'static IndexingMaps,
    /// The loops.
    pub iterators: &'static Iterators,
    known: &'static KnownNest,
}

impl<'a> IndexedAccess<'a> {
    #[inline]
    pub(super) fn new(op: OpRef<'a>, describe: &DescribeLoops) -> Option<Self> {
        let known = known_nest(op, describe)?;
        let LoopNest { inputs, ref maps, ref iterators } = known.nest;
        Some(Self { op, inputs: 0..inputs, outputs: inputs..op.operands().len(), maps, iterators, known })
    }

    /// Whether the op may use the element of the operand at `operand`.
    fn uses_element(&self, operand: usize) -> bool {
        match self.op.interface::<Opaque>() {
            Some(opaque) => opaque.updates_outputs || self.inputs.contains(&operand),
            None => self.op.region(0).arguments().get(operand).is_some_and(|argument| !argument.is_unused()),
        }
    }

    /// The sizes of the operand at `operand`: none for one that is its own element.
    #[inline]
    pub fn shape(&self, operand: usize) -> &'static [i64] {
        let ty = self.op.operand(operand).ty();
        if ty.is_vector() { &[] } else { ty.shape().unwrap_or_default() }
    }

    /// Each operand dimension that one loop alone indexes, in operand order. The first that names a loop gives that
    /// loop its extent.
    pub fn loop_sources(&self) -> impl Iterator<Item = LoopSource> + use<'_, 'a> {
        self.maps.iter().enumerate().flat_map(move |(operand, map)| {
            let dimensions = map.results.iter().zip(self.shape(operand)).enumerate();
            dimensions.filter_map(move |(dimension, (index, &size))| {
                Some(LoopSource { position: index.as_dim()? as usize, operand, dimension, size })
            })
        })
    }

    /// The number of iterations of each loop, where some operand's type tells.
    pub fn loop_extents(&self) -> LoopExtents {
        LoopExtents::from_slice(&self.coverage().extents)
    }

    /// Whether every element of the operand at `operand` is surely visited.
    #[inline]
    pub fn covers(&self, operand: usize) -> bool {
        self.coverage().covered[operand]
    }

    /// Whether every element of the operand at `operand` is surely visited, and only once.
    #[inline]
    pub fn covers_once(&self, operand: usize) -> bool {
        self.coverage().covered_once[operand]
    }

    #[inline]
    fn coverage(&self) -> &'static Coverage {
        self.known.coverage.get_or_init(|| {
            let mut extents: LoopExtents = smallvec![None; self.iterators.len()];
            for source in self.loop_sources().filter(|source| source.size != DYNAMIC) {
                extents[source.position].get_or_insert(source.size);
            }
            let covered = |repeats| {
                (0..self.maps.len()).filter(|&operand| self.covers_with(operand, &extents, repeats)).collect()
            };
            Coverage { covered: covered(|extent| extent > 0), covered_once: covered(|extent| extent == 1), extents }
        })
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

    pub(super) fn add_effects(&self, reads: impl Fn(usize) -> bool, effects: &mut Effects) {
        let covered = &self.coverage().covered;
        let operands = self.op.operands();
        let mut add = |effect: Effect, operand| {
            if operands.at(operand).ty().is_memref() {
                effects.push(if covered[operand] {
                    Effect { extent: Extent::Whole, ..effect }
                } else {
                    effect.maybe()
                });
            }
        };
        (0..self.maps.len()).filter(|&at| reads(at)).for_each(|at| add(Effect::read(at, Extent::Part), at));
        self.outputs.clone().for_each(|at| add(Effect::write(at, Extent::Part), at));
    }
}

/// The interface of an op that has loops but no payload.
struct Opaque {
    describe: DescribeLoops,
    updates_outputs: bool,
}

impl Declaration {
    /// The op is the nest of loops that `describe` gives, and this declares its effects. At every point it does the
    /// same: it computes the outputs' elements from the inputs' alone and, if it `updates_outputs`, from the outputs'
    /// own. So the op applied to matching slices of its operands does that part of the work. Along a reduction it
    /// must update its outputs. `describe` is as for [`Declaration::structured`].
    pub fn indexed(
        self,
        updates_outputs: bool,
        describe: impl Fn(OpRef<'_>) -> Option<LoopNest> + Send + Sync + 'static,
    ) -> Self {
        let op = self.implement(Opaque { describe: Box::new(describe), updates_outputs }).unordered();
        op.verify(super::nest_rules::check_indexed).effects(|op, effects| {
            let access = op.indexed().expect("the op is verified");
            access.add_effects(|operand| access.uses_element(operand), effects);
        })
    }
}

impl<'a> OpRef<'a> {
    /// The op's loops and maps, whether or not it has a payload.
    pub fn indexed(self) -> Option<IndexedAccess<'a>> {
        let describe =
            self.def().semantics.structured.as_ref().or_else(|| Some(&self.interface::<Opaque>()?.describe))?;
        IndexedAccess::new(self, describe)
    }
}
