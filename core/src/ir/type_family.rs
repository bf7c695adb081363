//! The few facts about a type that are kept in its handle.

use super::{TensorType, Type, TypeKind, VectorType};

bitflags::bitflags! {
    /// What analyses ask of every value's type. These are the top bits of its handle, and need no look into the table.
    #[derive(Clone, Copy)]
    pub(crate) struct Family: u32 {
        const MAY_HOLD_BUFFER = 1 << 31;
        const MEMREF = 1 << 30;
        const UNRANKED_MEMREF = 1 << 29;
        const TENSOR = 1 << 28;
    }
}

impl Family {
    pub(super) fn of(kind: &TypeKind) -> Self {
        let of_element = |element: &Type| element.family() & Self::MAY_HOLD_BUFFER;
        match kind {
            TypeKind::MemRef(_) => Self::MAY_HOLD_BUFFER | Self::MEMREF,
            TypeKind::UnrankedMemRef { .. } => Self::MAY_HOLD_BUFFER | Self::MEMREF | Self::UNRANKED_MEMREF,
            TypeKind::Dialect(item) if !item.def.may_hold_buffer => Self::empty(),
            TypeKind::Dialect(_) | TypeKind::Opaque(_) | TypeKind::Tuple(_) => Self::MAY_HOLD_BUFFER,
            TypeKind::Tensor(TensorType { element, .. }) | TypeKind::UnrankedTensor(element) => {
                of_element(element) | Self::TENSOR
            }
            TypeKind::Vector(VectorType { element, .. }) => of_element(element),
            _ => Self::empty(),
        }
    }

    /// What any of `types` is.
    #[inline(always)]
    pub(crate) fn of_any(types: impl Iterator<Item = Type>) -> Self {
        let mut all = Self::empty();
        for ty in types {
            all |= ty.family();
        }
        all
    }
}
