//! Buffers as slots. Positions count elements in row-major order.

use std::ops::Range;

use tenure_core::prelude::*;

use super::{Alloca, Load, Store};
use crate::arith::{AndI, OrI, ShLI, ShRSI, ShRUI};

/// An allocation. Only one on the stack is split, since the pieces need no frees.
pub(super) struct Buffer {
    splits: bool,
}

pub(super) static HEAP: Buffer = Buffer { splits: false };
pub(super) static STACK: Buffer = Buffer { splits: true };

/// The number of elements of a buffer in ordinary memory with the identity layout.
fn dense_length(ty: Type) -> Option<i64> {
    let is_plain = ty.as_memref()?.has_identity_layout() && ty.memory_space().is_none();
    i64::try_from(ty.element_count().filter(|_| is_plain)?).ok()
}

impl SlotKind for Buffer {
    fn content(&self, slot: OpRef<'_>) -> Option<Type> {
        let ty = slot.result(0).ty();
        ty.element_type().filter(|_| dense_length(ty) == Some(1))
    }

    fn splitter(&self) -> Option<&dyn SlotSplitter> {
        self.splits.then_some(self)
    }
}

impl SlotSplitter for Buffer {
    fn length(&self, slot: OpRef<'_>, _: &Platform) -> Option<i64> {
        dense_length(slot.result(0).ty())
    }

    fn allocate(&self, rewriter: &mut Rewriter<'_>, _: OpId, piece: &Piece) -> ValueId {
        rewriter.insert_value(Alloca::build(&[], &[]).result(Type::memref(&[], piece.ty)))
    }

    fn load(&self, rewriter: &mut Rewriter<'_>, _: &Piece, address: ValueId, ty: Type) -> ValueId {
        rewriter.insert_value(Load::build(address, &[]).result(ty))
    }

    fn store(&self, rewriter: &mut Rewriter<'_>, _: &Piece, address: ValueId, value: ValueId) {
        rewriter.insert(Store::build(value, address, &[]));
    }
}

/// A free.
pub(super) struct Free;

impl SlotUser for Free {
    fn role(&self, _: OpRef<'_>, _: usize) -> Option<SlotUse> {
        Some(SlotUse::Clear)
    }
}

/// A load whose operands are a buffer and subscripts, or a store that has its value before those.
pub(crate) struct ElementAccess {
    /// The affine map that the op applies to its subscripts.
    pub(crate) map: fn(OpRef<'_>) -> Option<Attr>,
}

/// An access whose subscripts are the indices.
pub(crate) static SUBSCRIPTED: ElementAccess = ElementAccess { map: |_| None };

fn buffer_position(op: OpRef<'_>) -> usize {
    usize::from(op.results().is_empty())
}

impl SlotUser for ElementAccess {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == buffer_position(op)).then_some(if operand == 0 { SlotUse::Load } else { SlotUse::Store(0) })
    }

    fn span(&self, op: OpRef<'_>, _: &Platform) -> Option<Range<i64>> {
        let position = buffer_position(op);
        let (buffer, value) = (op.operand(position).ty(), op.results().first().unwrap_or(op.operand(0)));
        dense_length(buffer).filter(|_| buffer.element_type() == Some(value.ty()))?;
        let mut start = 0;
        for (span, &size) in op.accessed_window(position)?.iter().zip(buffer.shape()?) {
            let index = span.offset.resolved(op.body()).as_static().filter(|index| (0..size).contains(index))?;
            start = start * size + index;
        }
        Some(start..start + 1)
    }

    fn picks_bits(&self, op: OpRef<'_>) -> bool {
        let is_bitwise = |op: OpRef<'_>| {
            op.is::<AndI>() || op.is::<OrI>() || op.is::<ShLI>() || op.is::<ShRUI>() || op.is::<ShRSI>()
        };
        op.results().flat_map(ValueRef::users).any(is_bitwise)
    }

    fn subscript_map(&self, op: OpRef<'_>) -> Option<Attr> {
        (self.map)(op).filter(|map| !map.as_affine_map().is_some_and(AffineMap::is_identity))
    }
}
