//! Constant folding, with the kernels that the interpreter runs.

use smallvec::{SmallVec, smallvec};

use crate::interfaces::{Folded, Folds};
use crate::ir::{Attr, DenseElements, OpRef};

/// Larger vectors and tensors are only folded if they are splats, so that weights are never decoded or copied.
const MOST_LANES: u64 = 256;

impl Attr {
    /// Whether this is a number, or a splat or short list of numbers, that is or holds no NaN.
    pub fn is_nan_free(self) -> bool {
        match self.as_dense() {
            Some(dense) if dense.is_empty() => true,
            Some(dense) if dense.is_splat() => dense.get(0).is_nan_free(),
            Some(dense) => dense.len() <= MOST_LANES && dense.iter().all(Self::is_nan_free),
            None => self.as_f64().map_or_else(|| self.as_big_int().is_some(), |number| !number.is_nan()),
        }
    }
}

/// The results of `op`, if its operands are constants and every machine gives the same bits for them.
pub(super) fn constant_results(op: OpRef<'_>) -> Option<Folds> {
    op.operands().first()?.constant()?;
    let operands: SmallVec<[Attr; 3]> = op.operands().map(|value| value.constant()).collect::<Option<_>>()?;
    let ty = op.results().first()?.ty();
    let lane = |position: u64| {
        let of = |attr: &Attr| attr.as_dense().map_or(*attr, |dense| dense.get(position));
        let results = op.evaluate(&operands.iter().map(of).collect::<SmallVec<[_; 3]>>())?;
        results.iter().all(|result| result.is_nan_free()).then_some(results)
    };
    if !ty.is_shaped() {
        return operands
            .iter()
            .all(|attr| !attr.is_elements())
            .then(|| lane(0))?
            .map(|all| all.into_iter().map(Folded::from).collect());
    }
    let count = ty.element_count().filter(|&count| count > 0 && ty.has_static_shape())?;
    let lists = || operands.iter().filter_map(|attr| attr.as_dense());
    if lists().any(|dense| dense.ty().shape() != ty.shape()) {
        return None;
    }
    let count =
        if lists().all(DenseElements::is_splat) { 1 } else { Some(count).filter(|&count| count <= MOST_LANES)? };
    let mut columns: SmallVec<[Vec<Attr>; 2]> = smallvec![Vec::new(); op.results().len()];
    for position in 0..count {
        columns.iter_mut().zip(lane(position)?).for_each(|(column, value)| column.push(value));
    }
    let constant = |(column, ty): (&Vec<Attr>, _)| match column[..] {
        [value] => Some(Attr::splat(ty, value)),
        _ => DenseElements::from_values(ty, column).map(Attr::from),
    };
    columns.iter().zip(op.results().types()).map(|each| constant(each).map(Folded::from)).collect()
}
