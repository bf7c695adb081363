//! Takes a part out of a value, or puts one in, as a load or a store would if the value lay in memory.
//!
//! In memory each byte is poison or not on its own, but an integer is poison as a whole. So a value is frozen before
//! its poison could spread to bits that a load would have found intact.

use tenure_core::prelude::*;

use super::bits;
use super::layout::DataLayout;
use crate::llvm::aggregates::{ExtractElement, ExtractValue, InsertElement, InsertValue};
use crate::llvm::types;
use crate::llvm::values::{Undef, constant};

/// Where a part lies in a value.
pub(super) struct Path {
    /// The indices that lead to the member that holds it.
    position: Vec<i64>,
    /// The type of that member.
    member: Type,
    within: Within,
}

/// Where a part lies in a member.
#[derive(Clone, Copy)]
enum Within {
    /// It is the member.
    Same,
    /// It is the member's `width` bits, as another type.
    Cast {
        width: u32,
    },
    Lane(i64),
    /// It is `part` of the member's `whole` bits, above the lowest `shift`.
    Field {
        whole: u32,
        part: u32,
        shift: u32,
    },
}

impl Path {
    pub(super) fn new(mut member: Type, mut offset: i64, part: Type, on: &Platform) -> Option<Self> {
        let mut position = Vec::new();
        while offset != 0 || member != part {
            let data = DataLayout::of(on);
            if types::aggregate(member).is_none() {
                return Some(Self { position, member, within: Within::new(member, offset, part, data.as_ref())? });
            }
            let layout = data?.layout(member)?;
            let index = layout.index_at(offset)?;
            let (start, inner) = layout.member(index)?;
            position.push(index);
            (offset, member) = (offset - start, inner);
        }
        Some(Self { position, member, within: Within::Same })
    }

    /// Whether the part has all the bits of the value.
    pub(super) fn covers_all(&self) -> bool {
        self.position.is_empty() && matches!(self.within, Within::Same | Within::Cast { .. })
    }

    fn member_of(&self, rewriter: &mut Rewriter<'_>, whole: ValueId) -> ValueId {
        if self.position.is_empty() {
            return whole;
        }
        let op = ExtractValue::build(whole).with("position", Attr::i64_array(&self.position));
        rewriter.insert_value(op.result(self.member))
    }

    pub(super) fn extract(&self, rewriter: &mut Rewriter<'_>, whole: ValueId, ty: Type) -> ValueId {
        let member = self.member_of(rewriter, whole);
        match self.within {
            Within::Same => member,
            Within::Cast { width } => bits::cast(rewriter, member, ty, width),
            Within::Lane(lane) => {
                let lane = constant(rewriter, Attr::i64(lane));
                rewriter.insert_value(ExtractElement::build(member, lane))
            }
            Within::Field { whole, part, shift } => {
                let member = if self.member.is_vector() { bits::frozen(rewriter, member) } else { member };
                let all = bits::cast(rewriter, member, Type::integer(whole), whole);
                let field = bits::field(rewriter, all, part, shift);
                bits::cast(rewriter, field, ty, part)
            }
        }
    }

    pub(super) fn insert(&self, rewriter: &mut Rewriter<'_>, insertion: Insertion) -> ValueId {
        let Insertion { rest, part: mut value, is_piecemeal, .. } = insertion;
        let rest = || rest.expect("a store of a part has the rest");
        let member = match self.within {
            Within::Same => value,
            Within::Cast { width } => {
                // A member of an aggregate may be read in any way, so it always counts as piecemeal.
                if rewriter.value(value).ty().is_vector() && (is_piecemeal || !self.position.is_empty()) {
                    value = bits::frozen(rewriter, value);
                }
                bits::cast(rewriter, value, self.member, width)
            }
            Within::Lane(lane) => {
                let (vector, lane) = (self.member_of(rewriter, rest()), constant(rewriter, Attr::i64(lane)));
                rewriter.insert_value(InsertElement::build(vector, value, lane))
            }
            Within::Field { whole, part, shift } => {
                if is_piecemeal || !rewriter.value(rest()).defining_op().is_some_and(OpRef::is::<Undef>) {
                    value = bits::frozen(rewriter, value);
                }
                let old = self.member_of(rewriter, rest());
                let old = bits::frozen(rewriter, old);
                let old = bits::cast(rewriter, old, Type::integer(whole), whole);
                let field = bits::cast(rewriter, value, Type::integer(part), part);
                let all = bits::with_field(rewriter, old, field, part, shift);
                bits::cast(rewriter, all, self.member, whole)
            }
        };
        if self.position.is_empty() {
            return member;
        }
        rewriter.insert_value(InsertValue::build(rest(), member).with("position", Attr::i64_array(&self.position)))
    }
}

impl Within {
    fn new(member: Type, offset: i64, part: Type, data: Option<&DataLayout>) -> Option<Self> {
        // Pointers into other spaces may have bits that no integer keeps.
        let width = |ty| match types::address_space(ty) {
            Some(0) => u32::try_from(8 * data?.layout(ty)?.size).ok(),
            _ => bits::width(ty),
        };
        let (whole, bits, start) = (width(member)?, width(part)?, u32::try_from(offset).ok()?.checked_mul(8)?);
        let after = whole.checked_sub(start)?.checked_sub(bits)?;
        Some(if member.element_type() == Some(part) && start % bits == 0 {
            Self::Lane((start / bits).into())
        } else if bits == whole {
            Self::Cast { width: whole }
        } else {
            Self::Field { whole, part: bits, shift: if data?.is_big_endian()? { after } else { start } }
        })
    }
}
