//! What builtin types may be made of. Text and bytecode are held to the same rules.

use super::{Attr, AttrKind, Type, TypeKind};

/// The widest integer type that MLIR has.
pub(crate) const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

impl Type {
    /// Whether another dialect owns the type. Only that dialect knows where it may stand, so it is allowed anywhere.
    fn is_foreign(self) -> bool {
        matches!(self.kind(), TypeKind::Dialect(_) | TypeKind::Opaque(_))
    }

    pub(crate) fn fits_complex(self) -> bool {
        self.bit_width().is_some()
    }

    pub(crate) fn fits_vector(self) -> bool {
        self.is_scalar() || self.is_foreign()
    }

    pub(crate) fn fits_tensor(self) -> bool {
        self.fits_vector() || matches!(self.kind(), TypeKind::Complex(_) | TypeKind::Vector(_))
    }

    pub(crate) fn fits_memref(self) -> bool {
        self.fits_tensor() || self.is_memref()
    }
}

/// Whether `attr` is a layout for a memref of `rank`, rather than a memory space; `None` if only its dialect knows.
/// It is an error if it can be neither.
pub(crate) fn is_memref_layout(attr: Attr, rank: Option<usize>) -> Result<Option<bool>, String> {
    match (attr.kind(), rank) {
        (AttrKind::AffineMap(_) | AttrKind::StridedLayout { .. }, None) => {
            Err("cannot have affine map for unranked memref type".into())
        }
        (AttrKind::AffineMap(map), Some(rank)) if map.dims as usize != rank => {
            Err(format!("memref layout mismatch between rank and affine map: {rank} != {}", map.dims))
        }
        (AttrKind::StridedLayout { strides, .. }, Some(rank)) if strides.len() != rank => {
            Err("expected the number of strides to match the rank".into())
        }
        (AttrKind::AffineMap(_) | AttrKind::StridedLayout { .. }, _) => Ok(Some(true)),
        (AttrKind::Dialect(_) | AttrKind::Opaque(_), _) => Ok(None),
        (AttrKind::Integer { .. } | AttrKind::String { .. } | AttrKind::Dictionary(_), _) => Ok(Some(false)),
        _ => Err("unsupported memory space Attribute".into()),
    }
}
