//! Stack slots, loads, stores, address arithmetic and lifetime markers.

use std::ops::Range;

use tenure_core::prelude::*;

use super::layout::DataLayout;
use super::slots::StackSlot;
use super::values::constant_int;
use super::{POINTER, setting, with_settings};
use crate::common::maybe_anywhere;

/// In `rawConstantIndices`, the mark of an index that is an operand.
const OPERAND_INDEX: i64 = i32::MIN as i64;

ops! {
    /// Allocates a number of elements on the stack.
    Alloca = "llvm.alloca" {
        operands { count: one(SIGNLESS_INTEGER) }
        results { address: one(POINTER) }
    } => |op| op
        .open_properties()
        .verify(verify_element)
        .allocates("address", Resource::Stack)
        .allocates_from(Allocator::Host)
        .slot(&StackSlot);

    /// Reads a value.
    Load = "llvm.load" {
        operands { address: one(POINTER) }
        results { value: one(ANY) }
    } => |op| op.with(access).reads("address", Extent::Part).uses_slots(&Access);

    /// Writes a value.
    Store = "llvm.store" {
        operands { value: one(ANY), address: one(POINTER) }
    } => |op| op.with(access).writes("address", Extent::Part).uses_slots(&Access);

    /// Gives the address of an element or a member.
    GetElementPtr = "llvm.getelementptr" {
        operands { base: one(ANY), indices: many(ANY) }
        results { address: one(ANY) }
    } => |op| op
        .open_properties()
        .verify(verify_element)
        .view("base", "address", |_| ViewKind::Reinterpret)
        .uses_slots(&Indexing);

    /// Marks where a slot comes into use.
    LifetimeStart = "llvm.intr.lifetime.start" { operands { address: one(POINTER) } } => marker;

    /// Marks where a slot goes out of use.
    LifetimeEnd = "llvm.intr.lifetime.end" { operands { address: one(POINTER) } } => marker;
}

/// What every op that touches memory has in common. One that is volatile or atomic stays, and keeps its order with
/// all accesses to memory that others can reach.
pub(super) fn access(op: Declaration) -> Declaration {
    op.open_properties().traits(Traits::MAY_TRAP).synchronizes_if(|op| !is_plain(op)).effects(|op, effects| {
        if !is_plain(op) {
            let write = maybe_anywhere(EffectKind::Write);
            effects.extend([maybe_anywhere(EffectKind::Read), write, write.on(Resource::Outside)]);
        }
    })
}

/// Whether an access is neither volatile nor atomic.
pub(super) fn is_plain(op: OpRef<'_>) -> bool {
    let properties = op.undeclared_properties().and_then(Attr::as_dictionary).unwrap_or_default();
    properties.iter().chain(op.attributes()).all(|&(name, value)| match name.as_str() {
        "volatile_" => false,
        "isVolatile" => value == Attr::FALSE,
        "ordering" => value.as_int() == Some(0),
        _ => true,
    })
}

/// A marker is observable so that no pass drops one of a pair.
fn marker(op: Declaration) -> Declaration {
    op.open_properties().may_write("address").observable().uses_slots(&Marker)
}

pub(super) fn element_type(op: OpRef<'_>) -> Option<Type> {
    setting(op, "elem_type")?.as_type()
}

fn verify_element(op: OpRef<'_>) -> Verdict {
    ensure!(element_type(op).is_some(), "requires the type attribute 'elem_type'");
    Ok(())
}

fn aligned(op: NewOp, alignment: i64) -> NewOp {
    with_settings(op, [("alignment", Attr::i64(alignment)), ("ordering", Attr::i64(0))])
}

pub(super) fn load(rewriter: &mut Rewriter<'_>, address: ValueId, ty: Type, alignment: i64) -> ValueId {
    rewriter.insert_value(aligned(Load::build(address).result(ty), alignment))
}

pub(super) fn store(rewriter: &mut Rewriter<'_>, value: ValueId, address: ValueId, alignment: i64) {
    rewriter.insert(aligned(Store::build(value, address), alignment));
}

/// The address `bytes` after `base`.
pub(super) fn advance(rewriter: &mut Rewriter<'_>, base: ValueId, bytes: i64) -> ValueId {
    if bytes == 0 {
        return base;
    }
    let settings = [
        ("elem_type", Attr::of_type(Type::I8)),
        ("noWrapFlags", Attr::int(0, Type::I32)),
        ("rawConstantIndices", Attr::i32_array(&[bytes])),
    ];
    let op = GetElementPtr::build(base, &[]).result(rewriter.value(base).ty());
    rewriter.insert_value(with_settings(op, settings))
}

struct Access;

impl SlotUser for Access {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        let role = if op.results().is_empty() { SlotUse::Store(0) } else { SlotUse::Load };
        (operand + 1 == op.operands().len() && is_plain(op)).then_some(role)
    }

    fn span(&self, op: OpRef<'_>, platform: &Platform) -> Option<Range<i64>> {
        let layout = DataLayout::of(platform)?.layout(op.results().first().unwrap_or(op.operand(0)).ty())?;
        (layout.is_dense && layout.size > 0).then_some(0..layout.size)
    }
}

struct Indexing;

impl SlotUser for Indexing {
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == 0 && op.result(0).ty() == op.operand(0).ty()).then_some(SlotUse::Offset)
    }

    fn span(&self, op: OpRef<'_>, platform: &Platform) -> Option<Range<i64>> {
        let mut operands = op.operands().skip(1);
        let mut indices = setting(op, "rawConstantIndices")?
            .as_ints()?
            .iter()
            .map(|&index| if index == OPERAND_INDEX { constant_int(operands.next()?) } else { Some(index) });
        let (data, mut ty) = (DataLayout::of(platform)?, element_type(op)?);
        let mut offset = indices.next()??.checked_mul(data.layout(ty)?.size)?;
        for index in indices {
            let (start, member) = data.layout(ty)?.member(index?)?;
            (offset, ty) = (offset.checked_add(start)?, member);
        }
        // Further off, a narrow pointer might wrap around.
        i32::try_from(offset).is_ok().then_some(offset..offset)
    }
}

struct Marker;

impl SlotUser for Marker {
    fn role(&self, _: OpRef<'_>, _: usize) -> Option<SlotUse> {
        Some(SlotUse::Clear)
    }
}
