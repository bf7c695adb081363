//! A directed graph over values.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::ir::{EntityId, ValueId};

/// For each value, a list of others, in one allocation.
#[derive(Default)]
pub(super) struct Edges {
    starts: Vec<u32>,
    targets: Vec<ValueId>,
}

impl Edges {
    pub fn new(mut pairs: Vec<(ValueId, ValueId)>, value_count: usize) -> Self {
        if pairs.is_empty() {
            return Self::default();
        }
        pairs.sort_unstable();
        pairs.dedup();
        let mut starts = vec![0; value_count + 1];
        pairs.iter().for_each(|pair| starts[pair.0.index() + 1] += 1);
        (0..value_count).for_each(|index| starts[index + 1] += starts[index]);
        Self { starts, targets: pairs.into_iter().map(|pair| pair.1).collect() }
    }

    #[inline]
    pub fn of(&self, value: ValueId) -> &[ValueId] {
        match self.starts.get(value.index()..value.index() + 2) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }

    /// `from` and all that it reaches, unless that is more than `limit` values.
    pub(crate) fn closure(
        &self,
        from: impl IntoIterator<Item = ValueId>,
        limit: usize,
    ) -> Option<SmallVec<[ValueId; 4]>> {
        let mut found: SmallVec<[ValueId; 4]> = from.into_iter().collect();
        if found.iter().all(|&value| self.of(value).is_empty()) {
            return Some(found);
        }
        let mut seen: FxHashSet<ValueId> = found.iter().copied().collect();
        let mut next = 0;
        while let Some(&value) = found.get(next) {
            found.extend(self.of(value).iter().copied().filter(|&target| seen.insert(target)).take(limit));
            if found.len() > limit {
                return None;
            }
            next += 1;
        }
        Some(found)
    }

    /// Marks all that `from` reaches, stopping wherever `mark` says that it has been before.
    pub(crate) fn flood(&self, from: ValueId, mut mark: impl FnMut(ValueId) -> bool) {
        let mut pending: SmallVec<[ValueId; 8]> = SmallVec::from_elem(from, 1);
        while let Some(value) = pending.pop() {
            if mark(value) {
                pending.extend_from_slice(self.of(value));
            }
        }
    }
}
