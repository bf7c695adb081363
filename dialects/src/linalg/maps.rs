//! Indexing maps that follow from an op's properties. Programs repeat a few of them, so each is built once a thread.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use tenure_core::prelude::*;

/// All that a remembered attribute depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Identity(usize),
    Scalar(usize),
    Identities {
        rank: usize,
        count: usize,
    },
    InversePermutation(Attr),
    Without {
        rank: usize,
        dimensions: Attr,
    },
    /// The address of a [`Formula`], its strides and its dilations.
    Formula(usize, Option<Attr>, Option<Attr>),
    IteratorTypes(Attr),
}

/// What `make` gave for `key` the first time.
#[inline]
pub(super) fn remembered(key: Key, make: impl FnOnce() -> Option<Attr>) -> Option<Attr> {
    thread_local!(static MADE: RefCell<FxHashMap<Key, Attr>> = RefCell::default());
    MADE.with_borrow(|made| made.get(&key).copied()).or_else(|| {
        let attr = make()?;
        MADE.with_borrow_mut(|made| made.insert(key, attr));
        Some(attr)
    })
}

fn projection(key: Key, rank: usize, positions: impl Iterator<Item = usize>) -> Option<&'static AffineMap> {
    let make = || Some(Attr::affine_map(AffineMap::projection(rank as u32, positions.map(|each| each as u32))));
    remembered(key, make)?.as_affine_map()
}

/// The map of an operand that has one dimension for each of `rank` loops.
pub(super) fn identity(rank: usize) -> Option<&'static AffineMap> {
    projection(Key::Identity(rank), rank, 0..rank)
}

/// The map of an operand that has no dimensions.
pub(super) fn scalar(rank: usize) -> Option<&'static AffineMap> {
    projection(Key::Scalar(rank), rank, 0..0)
}

/// An array of `count` identity maps.
pub(super) fn identities(rank: usize, count: usize) -> Option<Attr> {
    let make = || Some(Attr::array(&vec![Attr::affine_map(AffineMap::identity(rank as u32)); count]));
    remembered(Key::Identities { rank, count }, make)
}

/// The identity map without the results that the dense array `dimensions` lists.
pub(super) fn without(rank: usize, dimensions: Attr) -> Option<&'static AffineMap> {
    let make = || {
        let dropped = members(dimensions.as_ints()?, rank)?;
        let kept = (0..rank as u32).filter(|&position| !dropped[position as usize]);
        Some(Attr::affine_map(AffineMap::projection(rank as u32, kept)))
    };
    remembered(Key::Without { rank, dimensions }, make)?.as_affine_map()
}

/// The map that undoes the dense array `permutation`.
pub(super) fn inverse(permutation: Attr) -> Option<&'static AffineMap> {
    let make = || {
        let order = permutation.as_ints()?;
        members(order, order.len())?;
        let forward = AffineMap::projection(order.len() as u32, order.iter().map(|&each| each as u32));
        forward.inverse_permutation().map(Attr::affine_map)
    };
    remembered(Key::InversePermutation(permutation), make)?.as_affine_map()
}

/// For each position below `rank`, whether it is listed. `None` if the list repeats one or has any other.
pub(super) fn members(positions: &[i64], rank: usize) -> Option<Vec<bool>> {
    let mut listed = vec![false; rank];
    for &position in positions {
        if std::mem::replace(listed.get_mut(usize::try_from(position).ok()?)?, true) {
            return None;
        }
    }
    Some(listed)
}

/// The maps in an array attribute.
#[inline]
pub(super) fn unpack(maps: Attr) -> Option<IndexingMaps> {
    maps.as_array()?.iter().map(|map| map.as_affine_map()).collect()
}

/// `rank` parallel loops.
#[inline]
pub(super) fn parallel(rank: usize) -> Iterators {
    smallvec![IteratorKind::Parallel; rank]
}

/// The loops of an op that reduces along each one that its output's map leaves out.
pub(super) fn iterators_for(output: &AffineMap) -> Iterators {
    let mut iterators: Iterators = smallvec![IteratorKind::Reduction; output.dims as usize];
    for position in output.results.iter().filter_map(|index| index.as_dim()) {
        iterators[position as usize] = IteratorKind::Parallel;
    }
    iterators
}

/// The maps of a named op, in the manner of `einsum`.
///
/// Each letter is a loop. `(hy)` is a sliding window, `h * stride + y * dilation`; the first such in a map takes the
/// first stride and dilation, and so on. The loops that the output lacks are reductions.
pub(super) struct Formula {
    /// The loops, outermost first.
    pub loops: &'static str,
    /// The indices of each operand, with commas between operands; the output is last.
    pub operands: &'static str,
}

impl Formula {
    /// How many sliding windows there are.
    pub fn windows(&self) -> usize {
        self.operands.matches('(').count()
    }

    /// The array of maps. Strides and dilations are dense elements, and all one if absent.
    #[inline]
    pub fn maps(&'static self, strides: Option<Attr>, dilations: Option<Attr>) -> Option<Attr> {
        remembered(Key::Formula(std::ptr::from_ref(self).addr(), strides, dilations), || {
            let maps = self.operands.split(',').map(|indices| self.map(indices, strides, dilations));
            Some(Attr::array(&maps.collect::<Option<Vec<_>>>()?))
        })
    }

    fn map(&self, indices: &str, strides: Option<Attr>, dilations: Option<Attr>) -> Option<Attr> {
        let index = |letter| Some(AffineExpr::dim(self.loops.find(letter)? as u32));
        let factor = |factors: Option<Attr>, window| match factors {
            Some(factors) => factors.as_dense().filter(|dense| window < dense.len())?.get(window).as_int(),
            None => Some(1),
        };
        let (mut letters, mut results, mut window) = (indices.chars(), Vec::new(), 0);
        while let Some(letter) = letters.next() {
            if letter == '(' {
                let (position, offset, _) = (index(letters.next()?)?, index(letters.next()?)?, letters.next());
                results.push(position * factor(strides, window)? + offset * factor(dilations, window)?);
                window += 1;
            } else {
                results.push(index(letter)?);
            }
        }
        Some(Attr::affine_map(AffineMap::new(self.loops.len() as u32, 0, results)))
    }
}
