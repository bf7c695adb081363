//! `llvm.alloca` as a slot. Positions count bytes.

use std::ops::Range;

use tenure_core::prelude::*;

use super::layout::DataLayout;
use super::memory::{self, Alloca, element_type};
use super::values::{self, ExtractValue, Undef, constant_int};
use super::{setting, with_settings};

/// Larger slots stay whole, so that every offset into one fits a constant index.
const LONGEST: i64 = 1 << 28;

pub(super) struct StackSlot;

/// The number of elements, unless it is unknown or the slot is a call's argument area.
fn count(slot: OpRef<'_>) -> Option<i64> {
    constant_int(slot.operand(0)).filter(|&count| count > 0 && setting(slot, "inalloca").is_none())
}

/// Whether a bit cast does what storing one type and loading the other would. Pointers never do: they carry more
/// than their bits.
fn have_same_bits(left: Type, right: Type) -> bool {
    let bits = |ty: Type| ty.bit_width().filter(|bits| (ty.is_integer() || ty.is_float()) && bits % 8 == 0);
    left == right || bits(left).is_some_and(|width| bits(right) == Some(width))
}

/// The indices that lead to a member at `offset` with the bits of a `part`, and that member's type.
fn path_to(mut ty: Type, mut offset: i64, part: Type, platform: &Platform) -> Option<(Vec<i64>, Type)> {
    let mut path = Vec::new();
    while offset != 0 || !have_same_bits(ty, part) {
        let layout = DataLayout::of(platform)?.layout(ty)?;
        let index = layout.index_at(offset)?;
        let (start, member) = layout.member(index)?;
        path.push(index);
        (offset, ty) = (offset - start, member);
    }
    Some((path, ty))
}

/// The alignment of a piece's own slot.
pub(super) fn alignment(piece: &Piece) -> i64 {
    1 << (piece.span.end - piece.span.start).trailing_zeros().min(4)
}

impl SlotKind for StackSlot {
    fn content(&self, slot: OpRef<'_>) -> Option<Type> {
        element_type(slot).filter(|_| count(slot) == Some(1))
    }

    /// Not poison: C sets a bit field by masking what it reads from a word that may be uninitialised.
    fn undefined(&self, rewriter: &mut Rewriter<'_>, ty: Type) -> Option<ValueId> {
        Some(rewriter.insert_value(Undef::build().result(ty)))
    }

    fn can_extract(&self, whole: Type, offset: i64, part: Type, platform: &Platform) -> bool {
        path_to(whole, offset, part, platform).is_some()
    }

    fn extract(&self, rewriter: &mut Rewriter<'_>, whole: ValueId, offset: i64, part: Type, on: &Platform) -> ValueId {
        let (path, ty) = path_to(rewriter.value(whole).ty(), offset, part, on).expect("the part can be extracted");
        let mut member = whole;
        if !path.is_empty() {
            let op = with_settings(ExtractValue::build(whole).result(ty), [("position", Attr::i64_array(&path))]);
            member = rewriter.insert_value(op);
        }
        values::bitcast(rewriter, member, part)
    }

    fn splitter(&self) -> Option<&dyn SlotSplitter> {
        Some(self)
    }
}

impl SlotSplitter for StackSlot {
    fn length(&self, slot: OpRef<'_>, platform: &Platform) -> Option<i64> {
        let each = DataLayout::of(platform)?.layout(element_type(slot)?)?.size;
        each.checked_mul(count(slot)?).filter(|&length| length < LONGEST)
    }

    /// The scalar member that starts there, so that pointers stay pointers. Padding is held in integers.
    fn filler(&self, slot: OpRef<'_>, gap: Range<i64>, platform: &Platform) -> Option<Piece> {
        let (data, mut ty) = (DataLayout::of(platform)?, element_type(slot)?);
        let mut layout = data.layout(ty)?;
        let mut offset = gap.start.checked_rem(layout.size)?;
        while let Some((start, member)) = layout.index_at(offset).and_then(|index| layout.member(index)) {
            (offset, ty, layout) = (offset - start, member, data.layout(member)?);
        }
        let room = gap.end - gap.start;
        let mut size = layout.size;
        if offset != 0 || !layout.is_dense || !(1..=room).contains(&size) {
            size = if offset == 0 && size == 1 { 1 } else { 1 << gap.start.trailing_zeros().min(room.ilog2()).min(3) };
            ty = Type::integer(8 * size as u32);
        }
        Some(Piece { span: gap.start..gap.start + size, ty })
    }

    fn allocate(&self, rewriter: &mut Rewriter<'_>, slot: OpId, piece: &Piece) -> ValueId {
        let (mut one, pointer) = (rewriter.op(slot).operand(0).id(), rewriter.op(slot).result(0).ty());
        if count(rewriter.op(slot)) != Some(1) {
            one = values::integer(rewriter, 1, Type::I32);
        }
        let settings = [("alignment", Attr::i64(alignment(piece))), ("elem_type", Attr::of_type(piece.ty))];
        rewriter.insert_value(with_settings(Alloca::build(one).result(pointer), settings))
    }

    fn load(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, ty: Type) -> ValueId {
        memory::load(rewriter, address, ty, alignment(piece))
    }

    fn store(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, value: ValueId) {
        memory::store(rewriter, value, address, alignment(piece));
    }
}
