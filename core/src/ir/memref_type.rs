//! Ranked memref types and their layouts.

use smallvec::{SmallVec, smallvec};

use super::{AffineExpr, AffineExprKind, AffineOp, Attr, AttrKind, DYNAMIC, Type, TypeKind, with_stack};

/// One stride for each dimension, in elements, or [`DYNAMIC`].
pub type Strides = SmallVec<[i64; 4]>;

/// A memref type of known rank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemRefType {
    /// The size of each dimension, or [`DYNAMIC`].
    pub shape: Box<[i64]>,
    /// The type of each element.
    pub element: Type,
    /// A strided layout or an affine map; `None` is row-major order with no gaps.
    pub layout: Option<Attr>,
    /// Where the buffer lives, unless that is the default space.
    pub memory_space: Option<Attr>,
}

impl From<MemRefType> for Type {
    fn from(memref: MemRefType) -> Self {
        Type::new(TypeKind::MemRef(memref))
    }
}

impl MemRefType {
    /// Whether what was read as the memory space could be a layout instead. Only its dialect can tell which
    /// `#npu.tiled` is in `memref<4xf32, #npu.tiled>`, so passes assume nothing about where such elements lie.
    pub fn may_hide_layout(&self) -> bool {
        self.layout.is_none()
            && self.memory_space.is_some_and(|space| match space.kind() {
                AttrKind::Dialect(item) => !item.def.is_memory_space,
                AttrKind::Opaque(opaque) => !opaque.is_memory_space,
                _ => false,
            })
    }

    /// Whether the type surely has no layout of its own. A strided layout that spells out row-major order is one.
    pub fn has_identity_layout(&self) -> bool {
        self.layout.is_none() && !self.may_hide_layout()
    }

    /// Whether the type and the sizes tell the strides and the offset.
    pub fn has_fixed_layout(&self) -> bool {
        let is_static = |(strides, offset): (Strides, i64)| offset != DYNAMIC && !strides.contains(&DYNAMIC);
        self.has_identity_layout() || self.strides_and_offset().is_some_and(is_static)
    }

    /// Whether some stride is neither in the type nor follows from the sizes.
    pub(crate) fn has_open_strides(&self) -> bool {
        self.layout.is_some() && self.strides_and_offset().is_some_and(|(strides, _)| strides.contains(&DYNAMIC))
    }

    /// The strides and the offset, in elements, each of which may be [`DYNAMIC`]; `None` unless the layout is surely
    /// strided.
    pub fn strides_and_offset(&self) -> Option<(Strides, i64)> {
        self.presumed_strides_and_offset().filter(|_| !self.may_hide_layout())
    }

    /// The same if the type [hides no layout](Self::may_hide_layout). For verifiers, which give the benefit of the doubt.
    pub fn presumed_strides_and_offset(&self) -> Option<(Strides, i64)> {
        let Some(layout) = self.layout else { return Some((row_major_strides(&self.shape), 0)) };
        match layout.kind() {
            AttrKind::StridedLayout { offset, strides } => Some((Strides::from_slice(strides), *offset)),
            AttrKind::AffineMap(map) => {
                let &[address] = &map.results[..] else { return None };
                let mut terms = smallvec![0; self.shape.len() + 1];
                add_terms(address.simplified(map.dims, map.symbols), 1, &mut terms)?;
                let offset = terms.pop()?;
                Some((terms, offset))
            }
            _ => None,
        }
    }
}

/// The strides of `shape` in row-major order with no gaps. As in MLIR, those outside an empty dimension are dynamic.
pub fn row_major_strides(shape: &[i64]) -> Strides {
    let mut strides: Strides = smallvec![0; shape.len()];
    let mut stride = 1;
    for (slot, &size) in strides.iter_mut().zip(shape).rev() {
        *slot = stride;
        stride = if size > 0 { dynamic_mul(stride, size) } else { DYNAMIC };
    }
    strides
}

/// The sum, or [`DYNAMIC`] if either term is or the sum overflows.
pub fn dynamic_add(left: i64, right: i64) -> i64 {
    if left == DYNAMIC || right == DYNAMIC { DYNAMIC } else { left.checked_add(right).unwrap_or(DYNAMIC) }
}

/// The product: 0 if either factor is, or else [`DYNAMIC`] if either is or the product overflows.
pub fn dynamic_mul(left: i64, right: i64) -> i64 {
    match (left, right) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => left.checked_mul(right).unwrap_or(DYNAMIC),
    }
}

/// Adds `factor * expr` to `terms`: a stride for each dimension, then the offset.
fn add_terms(expr: AffineExpr, factor: i64, terms: &mut Strides) -> Option<()> {
    let value = |expr: AffineExpr| expr.as_constant().unwrap_or(DYNAMIC);
    let (slot, amount) = match expr.kind() {
        AffineExprKind::Dim(dim) => (terms.get_mut(dim as usize)?, factor),
        AffineExprKind::Symbol(_) | AffineExprKind::Constant(_) => {
            (terms.last_mut()?, dynamic_mul(factor, value(expr)))
        }
        AffineExprKind::Binary(AffineOp::Add, left, right) => {
            return with_stack(|| add_terms(left, factor, terms).and_then(|()| add_terms(right, factor, terms)));
        }
        AffineExprKind::Binary(AffineOp::Mul, left, right) if right.is_symbolic() => {
            return with_stack(|| add_terms(left, dynamic_mul(factor, value(right)), terms));
        }
        AffineExprKind::Binary(..) => return None,
    };
    *slot = dynamic_add(*slot, amount);
    Some(())
}

impl MemRefType {
    /// Whether the type shows that the elements lie in row-major order with no gap, in the way that LLVM looks for.
    pub(crate) fn is_contiguous(&self) -> bool {
        let is_dense = |(strides, _): (Strides, i64)| {
            let dimensions = strides.iter().zip(row_major_strides(&self.shape)).zip(&self.shape).rev();
            dimensions.skip_while(|((stride, dense), _)| *stride == dense).all(|(_, &size)| size == 1)
        };
        self.has_identity_layout()
            || (self.shape.iter().all(|&size| size > 0) && self.strides_and_offset().is_some_and(is_dense))
    }
}
