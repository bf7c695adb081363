//! `llvm.alloca` as a slot. Positions count bytes.
//!
//! An address is followed through `getelementptr`, casts of pointers, and `launder` and `strip.invariant.group`. Values
//! merge along every edge, those of `invoke` too.
//!
//! - A member or a lane is reached by `extractvalue` and `insertvalue`, or `extractelement` and `insertelement`.
//! - Another type of the same size takes a `bitcast`, or for a pointer of address space 0 `ptrtoint` or `inttoptr`.
//! - Some whole bytes of a number, a vector or such a pointer take shifts and masks, in the module's byte order.
//! - A copy of the whole slot becomes a load and a store, unless padding is copied both in and out.
//! - A `memset` of the whole slot becomes a store of the repeated byte; for an aggregate or a pointer, only of zero.

mod bits;
mod layout;
mod parts;
mod target;
mod typed;
mod users;

use std::ops::Range;

use tenure_core::prelude::*;

pub(super) use self::layout::{DataLayout, Layout};
use self::parts::Path;
pub(super) use self::typed::some_platform;
pub(super) use self::users::{Access, Copying, Declaring, Filling, Indexing, Role, SameAddress};
use super::memory::{Alloca, GetElementPtr, Load, Store};
use super::values::{self, Undef, constant_int};

/// Larger slots stay whole, so that every offset into one fits a constant index.
const LONGEST: i64 = 1 << 28;

pub(super) struct StackSlot;

/// The number of elements, unless it is unknown or the slot is a call's argument area.
fn count(slot: OpRef<'_>) -> Option<i64> {
    constant_int(slot.operand(0)).filter(|&count| count > 0 && Alloca::wrap(slot).inalloca().is_none())
}

/// An address with the alignment that it is known to have.
#[derive(Clone, Copy)]
struct Address {
    pointer: ValueId,
    alignment: i64,
}

impl Address {
    /// The start of a piece's own slot.
    fn of(piece: &Piece, pointer: ValueId) -> Self {
        Self { pointer, alignment: alignment(piece) }
    }

    fn advanced(self, rewriter: &mut Rewriter<'_>, bytes: i64) -> Self {
        if bytes == 0 {
            return self;
        }
        let op = GetElementPtr::build(self.pointer, &[])
            .with("elem_type", Attr::of_type(Type::I8))
            .with("rawConstantIndices", Attr::i32_array(&[bytes]))
            .result(rewriter.value(self.pointer).ty());
        Self { pointer: rewriter.insert_value(op), alignment: 1 << (self.alignment | bytes).trailing_zeros() }
    }

    fn load(self, rewriter: &mut Rewriter<'_>, ty: Type) -> ValueId {
        rewriter.insert_value(Load::build(self.pointer).with("alignment", Attr::i64(self.alignment)).result(ty))
    }

    fn store(self, rewriter: &mut Rewriter<'_>, value: ValueId) {
        rewriter.insert(Store::build(value, self.pointer).with("alignment", Attr::i64(self.alignment)));
    }
}

fn alignment(piece: &Piece) -> i64 {
    1 << (piece.span.end - piece.span.start).trailing_zeros().min(4)
}

impl SlotKind for StackSlot {
    fn content(&self, slot: OpRef<'_>) -> Option<Type> {
        Some(Alloca::wrap(slot).elem_type()).filter(|&ty| count(slot) == Some(1) && super::types::SIZED.accepts(ty))
    }

    /// Not poison: C sets a bit field by masking what it reads from a word that may be uninitialised.
    fn undefined(&self, rewriter: &mut Rewriter<'_>, ty: Type) -> Option<ValueId> {
        Some(rewriter.insert_value(Undef::build().result(ty)))
    }

    fn can_extract(&self, whole: Type, offset: i64, part: Type, on: &Platform) -> bool {
        Path::new(whole, offset, part, on).is_some()
    }

    fn extract(&self, rewriter: &mut Rewriter<'_>, whole: ValueId, offset: i64, part: Type, on: &Platform) -> ValueId {
        let path = Path::new(rewriter.value(whole).ty(), offset, part, on).expect("the part can be extracted");
        path.extract(rewriter, whole, part)
    }

    fn can_insert(&self, whole: Type, offset: i64, part: Type, on: &Platform) -> Option<Extent> {
        Some(if Path::new(whole, offset, part, on)?.covers_all() { Extent::Whole } else { Extent::Part })
    }

    fn insert(&self, rewriter: &mut Rewriter<'_>, insertion: Insertion, on: &Platform) -> ValueId {
        let path = Path::new(insertion.ty, insertion.offset, rewriter.value(insertion.part).ty(), on);
        path.expect("the part can be inserted").insert(rewriter, insertion)
    }

    fn splitter(&self) -> Option<&dyn SlotSplitter> {
        Some(self)
    }
}

impl SlotSplitter for StackSlot {
    fn length(&self, slot: OpRef<'_>, platform: &Platform) -> Option<i64> {
        let each = DataLayout::of(platform)?.layout(Alloca::wrap(slot).elem_type())?.size;
        each.checked_mul(count(slot)?).filter(|&length| length < LONGEST)
    }

    fn stand_in(&self, slot: OpRef<'_>, actual: &Platform) -> Option<Platform> {
        let content = self.content(slot).filter(|&ty| super::types::aggregate(ty).is_some())?;
        (self.length(slot, actual).is_none() && typed::is_used_as(slot.result(0), content)).then(some_platform)
    }

    /// The scalar member that starts there, so that pointers stay pointers. Padding is held in integers.
    fn filler(&self, slot: OpRef<'_>, gap: Range<i64>, platform: &Platform) -> Option<Piece> {
        let (data, mut ty) = (DataLayout::of(platform)?, Alloca::wrap(slot).elem_type());
        let mut layout = data.layout(ty)?;
        let mut offset = gap.start.checked_rem(layout.size)?;
        while let Some((start, member)) = layout.index_at(offset).and_then(|index| layout.member(index)) {
            (offset, ty, layout) = (offset - start, member, data.layout(member)?);
        }
        let room = gap.end - gap.start;
        let mut size = layout.size;
        if offset != 0 || !layout.is_dense() || !(1..=room).contains(&size) {
            size = if offset == 0 && size == 1 { 1 } else { 1 << gap.start.trailing_zeros().min(room.ilog2()).min(3) };
            ty = Type::integer(8 * size as u32);
        }
        Some(Piece { span: gap.start..gap.start + size, ty })
    }

    fn can_carry(&self, ty: Type, length: i64, passed_on: bool, platform: &Platform) -> bool {
        let layout = DataLayout::of(platform).and_then(|data| data.layout(ty));
        layout.is_some_and(|layout| layout.kept == Some(length) || (layout.size == length && !passed_on))
    }

    fn inner_access(&self) -> Option<InnerAccess> {
        Some(|rewriter, op, piece, address, offset| {
            let address = Address::of(piece, address).advanced(rewriter, offset);
            let (op, value) = (rewriter.op(op), rewriter.op(op).operand(0).id());
            let loaded = op.results().types().next();
            if loaded.is_none() {
                address.store(rewriter, value);
            }
            loaded.map(|ty| address.load(rewriter, ty))
        })
    }

    fn allocate(&self, rewriter: &mut Rewriter<'_>, slot: OpId, piece: &Piece) -> ValueId {
        let (mut one, pointer) = (rewriter.op(slot).operand(0).id(), rewriter.op(slot).result(0).ty());
        if count(rewriter.op(slot)) != Some(1) {
            one = values::constant(rewriter, Attr::int(1, Type::I32));
        }
        let op = Alloca::build(one).with("elem_type", Attr::of_type(piece.ty)).result(pointer);
        rewriter.insert_value(op.with("alignment", Attr::i64(alignment(piece))))
    }

    fn load(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, ty: Type) -> ValueId {
        Address::of(piece, address).load(rewriter, ty)
    }

    fn store(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, value: ValueId) {
        Address::of(piece, address).store(rewriter, value);
    }
}
