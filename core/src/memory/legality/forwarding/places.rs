//! Tells whether two accesses surely touch the same memory, or surely don't.

use crate::define::OpDef;
use crate::interfaces::{Platform, SlotUse};
use crate::ir::{Attr, OpRef, Table, Type, ValueId, ValueRef};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

type Numbers = SmallVec<[ValueId; 3]>;

/// A place with the type that it is accessed as. Equal cells are the same memory.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    base: ValueId,
    offset: i64,
    /// The map and the subscripts of a position that is not constant.
    subscripts: Option<(Option<Attr>, Numbers)>,
    ty: Type,
}

/// The memory that an address was derived from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Root {
    Allocation(ValueId),
    /// Memory that was there before the function started.
    Argument,
    Unknown,
}

/// The memory that an access may touch.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    root: Root,
    /// An address, and the start and end counted from it.
    span: Option<(ValueId, i64, i64)>,
}

impl Footprint {
    pub(super) const ANYWHERE: Self = Self { root: Root::Unknown, span: None };

    /// Whether the two surely don't overlap.
    pub(super) fn misses(&self, other: &Self) -> bool {
        let are_apart = self.root != other.root && self.root != Root::Unknown && other.root != Root::Unknown;
        are_apart || self.span.zip(other.span).is_some_and(|(a, b)| a.0 == b.0 && (a.2 <= b.1 || b.2 <= a.1))
    }
}

/// All that the result of an effect-free op depends on.
#[derive(PartialEq, Eq, Hash)]
struct Expression {
    def: *const OpDef,
    operands: Numbers,
    properties: SmallVec<[Option<Attr>; 2]>,
    attributes: Option<Attr>,
    ty: Type,
}

/// What is known of addresses and subscripts. Ops must be [defined](Self::define) before their users.
pub(super) struct Places<'a> {
    platform: &'a Platform,
    /// A value that stands for all which are computed in the same way. It is only compared, so it need not dominate.
    numbers: Table<ValueId, Option<ValueId>>,
    expressions: FxHashMap<Expression, ValueId>,
    /// By number: the address that one is a constant distance from.
    offsets: Table<ValueId, Option<(ValueId, i64)>>,
    /// By number.
    roots: Table<ValueId, Option<Root>>,
}

impl<'a> Places<'a> {
    pub(super) fn new(platform: &'a Platform) -> Self {
        let (numbers, expressions, offsets, roots) = Default::default();
        Self { platform, numbers, expressions, offsets, roots }
    }

    fn number(&self, value: ValueId) -> ValueId {
        self.numbers[value].unwrap_or(value)
    }

    /// Records that `value` always equals `earlier`.
    pub(super) fn equate(&mut self, value: ValueId, earlier: ValueId) {
        self.numbers[value] = Some(self.number(earlier));
    }

    fn base_and_offset(&self, address: ValueRef<'_>) -> (ValueId, i64) {
        let number = self.number(address.id());
        self.offsets[number].unwrap_or((number, 0))
    }

    fn root(&self, address: ValueRef<'_>) -> Root {
        let (body, number) = (address.body(), self.number(address.id()));
        let is_argument = |block| body.root().region(0).entry() == Some(block);
        let own =
            || if body.value(number).argument_of().is_some_and(is_argument) { Root::Argument } else { Root::Unknown };
        self.roots[number].unwrap_or_else(own)
    }

    /// Learns what the result of `op`, which has no regions, is.
    pub(super) fn define(&mut self, op: OpRef<'_>, is_pure: bool) {
        let Some(result) = op.results().first().filter(|_| op.results().len() == 1) else { return };
        if op.slot_kind().is_some() {
            self.roots[result.id()] = Some(Root::Allocation(result.id()));
        }
        let may_locate = result.ty().is_integer_or_index() || result.ty().may_hold_buffer();
        if !may_locate || !is_pure || op.loop_index().is_some() {
            return;
        }
        let expression = Expression {
            def: op.def(),
            operands: op.operands().map(|value| self.number(value.id())).collect(),
            properties: op.property_slots().into(),
            attributes: op.attribute_dictionary(),
            ty: result.ty(),
        };
        let number = *self.expressions.entry(expression).or_insert(result.id());
        if number != result.id() {
            return self.equate(result.id(), number);
        }
        self.roots[number] = result.view_source().map(|source| self.root(source));
        if let (Some((operand, SlotUse::Offset)), Some(user)) = (op.first_slot_use(), op.slot_user()) {
            let (base, offset) = self.base_and_offset(op.operand(operand));
            self.offsets[number] =
                user.span(op, self.platform).and_then(|span| Some((base, offset.checked_add(span.start)?)));
        }
    }

    /// Any part of the allocation behind `address`.
    pub(super) fn somewhere_in(&self, address: ValueRef<'_>) -> Footprint {
        Footprint { root: self.root(address), span: None }
    }

    /// What the load or store `op` accesses through its operand at `address`.
    pub(super) fn cell(&self, op: OpRef<'_>, address: usize, role: SlotUse, ty: Type) -> (Cell, Footprint) {
        let user = op.slot_user().expect("the op is a load or a store");
        let (base, offset) = self.base_and_offset(op.operand(address));
        let span = user.span(op, self.platform);
        let span = span.and_then(|span| Some((base, offset.checked_add(span.start)?, offset.checked_add(span.end)?)));
        let subscripts = span.is_none().then(|| {
            let first = if let SlotUse::Store(stored) = role { stored.max(address) } else { address } + 1;
            (user.subscript_map(op), op.operands().skip(first).map(|value| self.number(value.id())).collect())
        });
        let cell = Cell { base, offset: span.map_or(offset, |span| span.1), subscripts, ty };
        (cell, Footprint { span, ..self.somewhere_in(op.operand(address)) })
    }
}
