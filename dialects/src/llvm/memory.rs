//! Stack slots, loads, stores, address arithmetic, and what tells the optimiser about memory.

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::Open;
use super::attributes::{ALIAS_SCOPE, DEREFERENCEABLE, Flags, ORDERING, alias_metadata, word_of};
use super::slots::{Access, Indexing, Role, SameAddress, StackSlot};
use super::types::{self, Aggregate, INTEGERS, POINTER, POINTERS, SIZED};
use super::values::constant_int;
use crate::common::maybe_anywhere;

/// In `rawConstantIndices`, the mark of an index that is an operand.
const OPERAND_INDEX: i64 = i32::MIN as i64;

const NO_WRAP: Flags =
    Flags { words: &[("none", 0), ("inbounds", 3), ("inbounds_flag", 1), ("nusw", 2), ("nuw", 4)], separator: "|" };

ops! {
    /// Allocates a number of elements on the stack.
    Alloca = "llvm.alloca" {
        operands { count: one(SIGNLESS_INTEGER) }
        results { address: one(POINTER) }
        properties { elem_type: required(TYPE) as Type, alignment: unset_means(I64, Attr::i64(0)), inalloca: optional(UNIT) }
    } => |op| op
        .written("(`inalloca` $inalloca^)? $count `x` $elem_type attr-dict `:` functional-type(operands, results)")
        .allocates("address", Resource::Stack)
        .allocates_from(Allocator::Host)
        .slot(&StackSlot);

    /// Reads a value.
    Load = "llvm.load" {
        operands { address: one(POINTER) }
        results { value: one(SIZED) }
    } => |op| op
        .with(load_or_store(["release", "acq_rel"]))
        .optional(attrs::UNIT, &["invariant"])
        .optional(AttrRule::item(&DEREFERENCEABLE), &["dereferenceable"])
        .written(
            "(`volatile` $volatile_^)? $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
             (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)? (`dereferenceable` `` $dereferenceable^)?
             attr-dict `:` type($address) `->` type($value)",
        )
        .reads("address", Extent::Part);

    /// Writes a value.
    Store = "llvm.store" {
        operands { value: one(SIZED), address: one(POINTER) }
    } => |op| op
        .with(load_or_store(["acquire", "acq_rel"]))
        .written(
            "(`volatile` $volatile_^)? $value `,` $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
             (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($address)",
        )
        .writes("address", Extent::Part);

    /// Gives the address of an element or a member.
    GetElementPtr = "llvm.getelementptr" {
        operands { base: one(POINTERS), indices: many(INTEGERS) }
        results { address: one(POINTERS) }
        properties {
            elem_type: required(TYPE) as Type,
            rawConstantIndices: required(DENSE_I32S) as &'static [i64],
            noWrapFlags: default(I32, Attr::int(0, Type::I32)) as i64,
        }
    } => |op| op
        .directive(Directive {
            name: "NoWrap",
            parse: |parser, draft, slots| NO_WRAP.parse(parser).map(|flags| draft.set(slots[0], flags)),
            print: |printer, op, slots| NO_WRAP.print(printer, slots[0].attr(op)),
        })
        .directive(Directive { name: "Indices", parse: parse_indices, print: print_indices })
        .written(
            "(custom<NoWrap>($noWrapFlags)^)? $base `[` custom<Indices>($indices, $rawConstantIndices) `]` attr-dict
             `:` functional-type(operands, results) `,` $elem_type",
        )
        .stored("noWrapFlags", Stored::Number)
        .verify(verify_indices)
        .view("base", "address", |_| ViewKind::Reinterpret)
        .uses_slots(&Indexing);

    /// Marks where a slot comes into use.
    LifetimeStart = "llvm.intr.lifetime.start" { operands { address: one(POINTER) } } => marker;

    /// Marks where a slot goes out of use.
    LifetimeEnd = "llvm.intr.lifetime.end" { operands { address: one(POINTER) } } => marker;

    /// Promises that some bytes stay as they are, until the promise is ended.
    InvariantStart = "llvm.intr.invariant.start" {
        operands { address: one(POINTER) }
        results { promise: one(POINTER) }
        properties { size: required(I64) }
    } => |op| op.written("$size `,` $address attr-dict `:` type($address)").with(promise);

    /// Ends the promise that some bytes stay as they are.
    InvariantEnd = "llvm.intr.invariant.end" {
        operands { promise: one(POINTER), address: one(POINTER) }
        properties { size: required(I64) }
    } => |op| op.written("$promise `,` $size `,` $address attr-dict `:` type($address)").with(promise);

    /// Gives the same address in a new invariant group.
    Launder = "llvm.intr.launder.invariant.group" {
        operands { address: one(POINTER) }
        results { result: one(POINTER) }
    } => regrouping;

    /// Gives the same address in no invariant group.
    Strip = "llvm.intr.strip.invariant.group" {
        operands { address: one(POINTER) }
        results { result: one(POINTER) }
    } => regrouping;

    /// Marks where an alias scope starts.
    ScopeDeclaration = "llvm.intr.experimental.noalias.scope.decl" {
        properties { scope: required(AttrRule::item(&ALIAS_SCOPE)) }
    } => |op| op.written("$scope attr-dict").observable().unordered();
}

impl<'a> GetElementPtr<'a> {
    /// Each index: a number, or else the operand that stands in its place.
    pub(super) fn all_indices(self) -> impl Iterator<Item = Result<i64, ValueRef<'a>>> {
        let mut operands = self.indices();
        let index = move |&index| if index == OPERAND_INDEX { operands.next().map(Err) } else { Some(Ok(index)) };
        self.rawConstantIndices().iter().map_while(index)
    }

    /// The indices, if all are known.
    pub(super) fn constant_indices(self) -> Option<SmallVec<[i64; 4]>> {
        self.all_indices().map(|index| index.map_or_else(constant_int, Some)).collect()
    }
}

/// What every op that touches memory has in common. One that `is_ordered`, being volatile or atomic, stays, and keeps
/// its order with all accesses to memory that others can reach.
pub(super) fn access(op: Declaration, is_ordered: fn(OpRef<'_>) -> bool) -> Declaration {
    op.with(alias_metadata).traits(Traits::MAY_TRAP).synchronizes_if(is_ordered).effects(move |op, effects| {
        if is_ordered(op) {
            let write = maybe_anywhere(EffectKind::Write);
            effects.extend([maybe_anywhere(EffectKind::Read), write, write.on(Resource::Outside)]);
        }
    })
}

/// Whether a load or a store is volatile or atomic.
pub(super) fn is_ordered(op: OpRef<'_>) -> bool {
    let [volatile, ordering, ..] = *op.property_slots() else { return true };
    volatile.is_some() || ordering.and_then(Attr::as_int) != Some(0)
}

/// The two properties that [`is_ordered`] reads come first.
fn load_or_store(refused: [&'static str; 2]) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        let op = op
            .optional(attrs::UNIT, &["volatile_"])
            .property("ordering", Presence::Default(Attr::i64(0)), ORDERING)
            .optional(attrs::STRING, &["syncscope"])
            .optional(attrs::I64, &["alignment"])
            .optional(attrs::UNIT, &["nontemporal", "invariantGroup"]);
        access(op, is_ordered).uses_slots(&Access).verify(move |op| {
            let [_, ordering, scope, alignment, ..] = *op.property_slots() else { return Ok(()) };
            if ordering.and_then(Attr::as_int) == Some(0) {
                ensure!(scope.is_none(), "has a 'syncscope', but is not atomic");
                return Ok(());
            }
            let ordering = word_of(op, "ordering");
            ensure!(!refused.contains(&ordering), "cannot have the ordering '{ordering}'");
            ensure!(alignment.is_some(), "is atomic, and so needs an alignment");
            super::atomics::verify_type(op.value("value").ty())
        })
    }
}

/// A marker is observable so that no pass drops one of a pair.
fn marker(op: Declaration) -> Declaration {
    op.written(ONE_ADDRESS).may_write("address").observable().uses_slots(&Role(SlotUse::Clear))
}

/// The syntax of an intrinsic with the one operand `address`.
pub(super) const ONE_ADDRESS: &str = "$address attr-dict `:` type($address)";

/// What was written before a promise starts or ends must be written by then, as if it were read.
fn promise(op: Declaration) -> Declaration {
    op.derive_type("promise", "address", |_| Some(types::pointer(0)))
        .reads("address", Extent::Part)
        .observable()
        .uses_slots(&Role(SlotUse::Promise))
}

/// It is observable so that two are not taken for equal.
fn regrouping(op: Declaration) -> Declaration {
    op.written(ONE_ADDRESS).same_type(&["address", "result"]).observable().uses_slots(&SameAddress)
}

fn parse_indices(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    let mut indices = SmallVec::<[i64; 4]>::new();
    while indices.is_empty() || parser.eat(",") {
        let position = parser.position();
        indices.push(match parser.optional_integer()? {
            Some(index) if index > OPERAND_INDEX && index <= i32::MAX.into() => index,
            Some(_) => return Err(parser.error_at(position, "a constant index must fit in 32 bits")),
            None => parser.operand().map(|index| draft.operands(slots[0]).push(index)).map(|()| OPERAND_INDEX)?,
        });
    }
    draft.set(slots[1], Attr::i32_array(&indices));
    Ok(())
}

fn print_indices(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    printer.list(GetElementPtr::wrap(op).all_indices(), |printer, index| match index {
        Ok(number) => printer.int(number),
        Err(operand) => printer.value(operand),
    });
}

fn verify_indices(op: OpRef<'_>) -> Verdict {
    let this = GetElementPtr::wrap(op);
    let (indices, mut ty) = (this.rawConstantIndices(), this.elem_type());
    let marks = indices.iter().filter(|&&index| index == OPERAND_INDEX).count();
    ensure!(marks == this.indices().len(), "expected {marks} dynamic indices, as 'rawConstantIndices' says");
    ensure!(matches!(this.noWrapFlags(), 0 | 2..=4 | 6 | 7), "has no-wrap flags that are not valid");
    for (position, &index) in indices.iter().enumerate().skip(1) {
        ty = match types::aggregate(ty) {
            Some(Aggregate::Array { element, .. }) => element,
            Some(members) => members
                .member(index)
                .ok_or_else(|| format!("index #{position} must be a constant that names a member"))?,
            None => ty.as_vector().ok_or_else(|| format!("index #{position} cannot index the type '{ty}'"))?.element,
        };
    }
    Ok(())
}
