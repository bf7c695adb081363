//! Which subviews that drop dimensions LLVM 22 understands.
//!
//! The op doesn't say which dimensions it drops. If some of size one go and others stay, LLVM guesses by counting how
//! often each stride occurs before and after. Its verifier counts the strides of the slice, but its lowerings count
//! those of the source, which differ wherever a step is not one. And all dynamic strides count as equal. A guess that
//! fails crashes the lowering, and a wrong one gives the view other sizes.

use crate::common::slice::Dimensions;

/// Whether LLVM comes to the right view if a slice of `sizes` and `strides`, from a buffer of `source_strides`, loses
/// the `dropped` dimensions.
pub(super) fn is_understood(source_strides: &[i64], sizes: &[i64], strides: &[i64], dropped: &[usize]) -> bool {
    let units: Dimensions = (0..sizes.len()).filter(|&at| sizes[at] == 1).collect();
    if units.len() == dropped.len() {
        return true;
    }
    let without = |dropped: &[usize]| -> Vec<_> {
        (0..sizes.len()).filter(|at| !dropped.contains(at)).map(|at| (sizes[at], strides[at])).collect()
    };
    let view = without(dropped);
    [source_strides, strides]
        .into_iter()
        .all(|before| guess(&units, before, &view).is_some_and(|it| without(&it) == view))
}

/// Takes a dimension of size one to be dropped while its stride occurs more often `before` than in the `view`.
fn guess(units: &[usize], before: &[i64], view: &[(i64, i64)]) -> Option<Dimensions> {
    let mut dropped = Dimensions::new();
    for &unit in units {
        let left = (0..before.len()).filter(|at| before[*at] == before[unit] && !dropped.contains(at)).count();
        let needed = view.iter().filter(|&&(_, stride)| stride == before[unit]).count();
        if left.checked_sub(needed)? > 0 {
            dropped.push(unit);
        }
    }
    Some(dropped)
}
