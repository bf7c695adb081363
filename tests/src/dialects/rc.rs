//! A dialect of reference-counted objects and of slots that own one, with an interpreter that checks the counts.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use tenure_core::exec::{DialectState, DialectValue, FaultKind, Leak, Machine, Run, Scalar, Value};
use tenure_core::prelude::*;

/// `!rc.ref`: a reference to an object that holds an `i32`.
pub static REF_TYPE: ItemDef = ItemDef::without_params("rc.ref");
/// `!rc.slot`: a place for one reference.
pub static SLOT_TYPE: ItemDef = ItemDef::without_params("rc.slot");

const REF: TypeRule = TypeRule::new("reference", |ty| ty == REF_TYPE.ty(&[]));
const SLOT: TypeRule = TypeRule::new("slot", |ty| ty == SLOT_TYPE.ty(&[]));

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("rc").ty(&REF_TYPE).ty(&SLOT_TYPE).ops(OPS)
}

ops! {
    /// Makes an object with a count of one.
    New = "rc.new" {
        operands { number: one(I32) }
        results { object: one(REF) }
    } => |op| op.format("$number attr-dict `:` type($object)").executes(|machine, op| {
        let object = Rc::new(Object { number: machine.scalar(op.operand(0)), count: Cell::new(1), origin: op.location() });
        machine.state::<Objects>().0.push(Rc::clone(&object));
        machine.set(op.result(0), Value::Dialect(object));
        Ok(())
    });

    /// Gives another reference to an object.
    Retain = "rc.retain" {
        operands { object: one(REF) }
        results { copy: one(REF) }
    } => |op| op.format("$object attr-dict `:` type($object)").same_type(&["object", "copy"]).executes(|machine, op| {
        let object = machine.get(op.operand(0)).clone();
        count(&object, 1).map(|_| machine.set(op.result(0), object))
    });

    /// Gives up a reference.
    Release = "rc.release" {
        operands { object: one(REF) }
    } => |op| op
        .format("$object attr-dict `:` type($object)")
        .executes(|machine, op| count(machine.get(op.operand(0)), -1).map(drop));

    /// Reads an object's number.
    Number = "rc.number" {
        operands { object: one(REF) }
        results { number: one(I32) }
    } => |op| op.format("$object attr-dict `:` type($object)").executes(|machine, op| {
        count(machine.get(op.operand(0)), 0).map(|number| machine.set(op.result(0), number))
    });

    /// Makes an empty slot.
    MakeSlot = "rc.slot" {
        results { slot: one(SLOT) }
    } => |op| op.format("attr-dict `:` type($slot)").slot(&OwningSlot).executes(|machine, op| {
        machine.set(op.result(0), Value::Dialect(Rc::new(Holder::default())));
        Ok(())
    });

    /// Moves a reference into an empty slot.
    Init = "rc.init" {
        operands { slot: one(SLOT), object: one(REF) }
    } => |op| access(op).uses_slots(&Owning { role: SlotUse::Store(1), effect: OnValue::Nothing }).executes(|machine, op| {
        holder(machine, op)?.replace(Some(machine.get(op.operand(1)).clone()));
        Ok(())
    });

    /// Moves a reference into a full slot, and gives up the one that was there.
    Assign = "rc.assign" {
        operands { slot: one(SLOT), object: one(REF) }
    } => |op| access(op).uses_slots(&Owning { role: SlotUse::Store(1), effect: OnValue::Release }).executes(|machine, op| {
        count(&full(holder(machine, op)?.replace(Some(machine.get(op.operand(1)).clone())))?, -1).map(drop)
    });

    /// Gives another reference to the object in a slot.
    LoadCopy = "rc.load" {
        operands { slot: one(SLOT) }
        results { object: one(REF) }
    } => |op| access(op).uses_slots(&Owning { role: SlotUse::Load, effect: OnValue::Retain }).executes(|machine, op| {
        let object = full(holder(machine, op)?.borrow().clone())?;
        count(&object, 1).map(|_| machine.set(op.result(0), object))
    });

    /// Moves the reference out of a slot.
    Take = "rc.take" {
        operands { slot: one(SLOT) }
        results { object: one(REF) }
    } => |op| access(op).uses_slots(&Owning { role: SlotUse::Load, effect: OnValue::Move }).executes(|machine, op| {
        let object = full(holder(machine, op)?.take())?;
        machine.set(op.result(0), object);
        Ok(())
    });

    /// Gives up the reference in a slot.
    Destroy = "rc.destroy" {
        operands { slot: one(SLOT) }
    } => |op| access(op)
        .uses_slots(&Owning { role: SlotUse::Clear, effect: OnValue::Release })
        .executes(|machine, op| count(&full(holder(machine, op)?.take())?, -1).map(drop));
}

fn access(op: Declaration) -> Declaration {
    op.format("operands attr-dict `:` functional-type(operands, results)")
}

struct OwningSlot;

impl SlotKind for OwningSlot {
    fn content(&self, _: OpRef<'_>) -> Option<Type> {
        Some(REF_TYPE.ty(&[]))
    }
}

/// What an access does to the reference that is in the slot.
#[derive(PartialEq)]
enum OnValue {
    Nothing,
    Move,
    Retain,
    Release,
}

struct Owning {
    role: SlotUse,
    effect: OnValue,
}

impl SlotUser for Owning {
    fn role(&self, _: OpRef<'_>, operand: usize) -> Option<SlotUse> {
        (operand == 0).then_some(self.role)
    }

    fn affects_ownership(&self, _: OpRef<'_>) -> bool {
        self.effect != OnValue::Nothing
    }

    fn promote(&self, rewriter: &mut Rewriter<'_>, _: OpId, value: ValueId) -> ValueId {
        match self.effect {
            OnValue::Retain => return rewriter.insert_value(Retain::build(value)),
            OnValue::Release => _ = rewriter.insert(Release::build(value)),
            OnValue::Nothing | OnValue::Move => {}
        }
        value
    }
}

#[derive(Debug)]
struct Object {
    number: Scalar,
    count: Cell<i64>,
    origin: Location,
}

impl DialectValue for Object {
    fn returned(&self, _: &mut Machine<'_>) -> Run<String> {
        self.count(-1).map(|number| format!("ref({})", number.bits))
    }
}

impl Object {
    /// Changes the count of an object that must be alive, and gives its number.
    fn count(&self, change: i64) -> Run<Scalar> {
        if self.count.get() == 0 {
            return Err(FaultKind::UseAfterFree.because("the object's count has reached zero"));
        }
        self.count.set(self.count.get() + change);
        Ok(self.number)
    }
}

fn count(value: &Value, change: i64) -> Run<Scalar> {
    value.downcast::<Object>().ok_or_else(|| FaultKind::Uninitialised.because("not a reference"))?.count(change)
}

#[derive(Debug, Default)]
struct Holder(RefCell<Option<Value>>);

impl DialectValue for Holder {}

/// The contents of the slot that is `op`'s first operand.
fn holder<'m>(machine: &'m Machine<'_>, op: OpRef<'_>) -> Run<&'m RefCell<Option<Value>>> {
    let holder = machine.get(op.operand(0)).downcast::<Holder>();
    holder.map(|holder| &holder.0).ok_or_else(|| FaultKind::Uninitialised.because("not a slot"))
}

fn full(contents: Option<Value>) -> Run<Value> {
    contents.ok_or_else(|| FaultKind::Uninitialised.because("the slot is empty"))
}

#[derive(Default)]
struct Objects(Vec<Rc<Object>>);

impl DialectState for Objects {
    fn leaks(&self) -> Vec<Leak> {
        let alive = self.0.iter().filter(|object| object.count.get() > 0);
        let diagnostic = |object: &Object| Diagnostic::error(object.origin, "this object is never released");
        alive.map(|object| Leak { bytes: 0, count: 1, diagnostic: diagnostic(object) }).collect()
    }
}
