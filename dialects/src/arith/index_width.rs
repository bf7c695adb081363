//! Kernels on `index`, whose width depends on the target.
//!
//! Constants and the interpreter hold an index in 64 bits, extended with its sign. If no data layout gives the width,
//! the interpreter takes 64 bits, and an op is folded only where 32 would give the same.

use tenure_core::exec::{Kernel, sign_extend, truncate};
use tenure_core::prelude::*;

/// The bits in each lane of a value, if an `index` has so many.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    pub index: u32,
}

impl Widths {
    pub fn of(self, value: ValueRef<'_>) -> Option<u32> {
        if has_indices(value) { Some(self.index) } else { super::kernels::width_of(value) }
    }
}

fn has_indices(value: ValueRef<'_>) -> bool {
    value.ty().element_or_self().is_index()
}

/// The fewest and the most bits that an `index` may have where `op` is.
pub(super) fn possible_widths(op: OpRef<'_>) -> [u32; 2] {
    op.body().index_width().map_or([32, 64], |width| [width; 2])
}

/// The kernel of the result at `position`, from a function that makes it for any width of `index`.
pub(crate) fn kernel(
    op: OpRef<'_>,
    position: usize,
    make: fn(OpRef<'_>, usize, Widths) -> Option<Kernel>,
) -> Option<Kernel> {
    let takes_index = [0, 1, 2].map(|at| op.operands().get(at).is_some_and(has_indices));
    let gives_index = has_indices(op.result(position));
    let at = |width: u32| {
        let kernel = make(op, position, Widths { index: width })?;
        let masks = takes_index.map(|is_index| truncate(u64::MAX, if is_index { width } else { 64 }));
        Some(move |a, b, c| kernel.apply([a & masks[0], b & masks[1], c & masks[2]]))
    };
    let widths = if gives_index || takes_index.contains(&true) { possible_widths(op) } else { [64; 2] };
    let result_width = if gives_index { widths[0] } else { 64 };
    match widths {
        [width, _] if width > 64 => None,
        [64, _] => make(op, position, Widths { index: 64 }),
        [least, 64] => {
            // Where the narrow op is undefined, any result will do for it.
            let narrow = at(least)?;
            let agrees = move |[a, b, c]: [u64; 3], wide| {
                narrow(a, b, c).ok().is_none_or(|bits| bits == truncate(wide, result_width))
            };
            Some(make(op, position, Widths { index: 64 })?.portable_where(agrees))
        }
        [width, _] => {
            let narrow = at(width)?;
            Some(Kernel::new(move |a, b, c| Ok(sign_extend(narrow(a, b, c)?, result_width) as u64)))
        }
    }
}
