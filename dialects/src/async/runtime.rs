//! The coroutines and the calls of the run-time library that tasks are lowered to. Each may do anything.

use tenure_core::prelude::*;

use super::{FUTURE, GROUP, VALUE, VALUE_TYPE, parse_value_type, value_type};

static ID_TYPE: ItemDef = ItemDef::without_params("async.coro.id");
static HANDLE_TYPE: ItemDef = ItemDef::without_params("async.coro.handle");
static STATE_TYPE: ItemDef = ItemDef::without_params("async.coro.state");

pub(super) static TYPES: [&ItemDef; 3] = [&ID_TYPE, &HANDLE_TYPE, &STATE_TYPE];

const ID: TypeRule = TypeRule::item(&ID_TYPE);
const HANDLE: TypeRule = TypeRule::item(&HANDLE_TYPE);
const STATE: TypeRule = TypeRule::item(&STATE_TYPE);
const AWAITABLE: TypeRule = TypeRule::new("async value, token or group", |ty| FUTURE.accepts(ty) || GROUP.accepts(ty));

const COUNT: AttrRule = AttrRule::new("positive 64-bit signless integer attribute", |attr| attr.as_int() > Some(0))
    .written_as(AttrSyntax::Typed(Type::I64));

const ON_OBJECT: &str = "$object attr-dict `:` type($object)";

/// The type of an async value, whose name may be left out: `<f32>`.
const STORAGE_TYPE: Directive = Directive {
    name: "StorageType",
    parse: |parser, draft, slots| {
        let ty =
            if parser.at("<") { VALUE_TYPE.ty(&[Attr::of_type(parse_value_type(parser)?)]) } else { parser.ty()? };
        draft.types(slots[0]).push(ty);
        Ok(())
    },
    print: |printer, op, slots| {
        _ = printer.text("<").types(slots[0].values(op).types().filter_map(value_type)).text(">")
    },
};

ops! {
    /// Identifies a coroutine.
    CoroId = "async.coro.id" { results { id: one(ID) } } => |op| op.format("attr-dict");
    /// Allocates a coroutine's frame.
    CoroBegin = "async.coro.begin" { operands { id: one(ID) } results { handle: one(HANDLE) } } => |op| op.format("$id attr-dict");
    /// Frees a coroutine's frame.
    CoroFree = "async.coro.free" { operands { id: one(ID), handle: one(HANDLE) } } => |op| op.format("$id `,` $handle attr-dict");
    /// Marks where a coroutine gives control back.
    CoroEnd = "async.coro.end" { operands { handle: one(HANDLE) } } => |op| op.format("$handle attr-dict");
    /// Saves a coroutine's state, so that it can be suspended.
    CoroSave = "async.coro.save" {
        operands { handle: one(HANDLE) }
        results { state: one(STATE) }
    } => |op| op.format("$handle attr-dict");
    /// Suspends a coroutine. Control goes to the first block now, and to another when it is resumed or destroyed.
    CoroSuspend = "async.coro.suspend" {
        operands { state: one(STATE) }
        successors { suspend: one, resume: one, cleanup: one }
    } => |op| op.traits(Traits::TERMINATOR).suspends().format("$state `,` $suspend `,` $resume `,` $cleanup attr-dict");

    /// Makes a token or a value that is not ready.
    Create = "async.runtime.create" { results { future: one(FUTURE) } } => |op| op.format("attr-dict `:` type($future)");
    /// Makes an empty group.
    CreateGroup = "async.runtime.create_group" {
        operands { size: one(INDEX) }
        results { group: one(GROUP) }
    } => |op| op.format("$size `:` type($group) attr-dict");
    /// Adds a token or a value to a group.
    AddToGroup = "async.runtime.add_to_group" {
        operands { future: one(FUTURE), group: one(GROUP) }
        results { rank: one(INDEX) }
    } => |op| op.format("$future `,` $group attr-dict `:` type($future)");
    /// Makes a token or a value ready.
    SetAvailable = "async.runtime.set_available" { operands { object: one(FUTURE) } } => |op| op.format(ON_OBJECT);
    /// Makes a token or a value fail.
    SetError = "async.runtime.set_error" { operands { object: one(FUTURE) } } => |op| op.format(ON_OBJECT);
    /// Whether a token, a value or a group has failed.
    IsError = "async.runtime.is_error" {
        operands { object: one(AWAITABLE) }
        results { is_error: one(I1) }
    } => |op| op.format(ON_OBJECT);
    /// Blocks the thread until a token, a value or a group is ready.
    Await = "async.runtime.await" { operands { object: one(AWAITABLE) } } => |op| op.format(ON_OBJECT);
    /// Resumes a coroutine on another thread.
    Resume = "async.runtime.resume" { operands { handle: one(HANDLE) } } => |op| op.format("$handle attr-dict");
    /// Resumes a coroutine once a token, a value or a group is ready.
    AwaitAndResume = "async.runtime.await_and_resume" {
        operands { object: one(AWAITABLE), handle: one(HANDLE) }
    } => |op| op.format("$object `,` $handle attr-dict `:` type($object)");
    /// Sets what an async value stands for.
    Store = "async.runtime.store" {
        operands { value: one(ANY), storage: one(VALUE) }
    } => |op| op.with(on_storage).format("$value `,` $storage attr-dict `:` custom<StorageType>($storage)");
    /// Gives what an async value stands for.
    Load = "async.runtime.load" {
        operands { storage: one(VALUE) }
        results { value: one(ANY) }
    } => |op| op.with(on_storage).format("$storage attr-dict `:` custom<StorageType>($storage)");
    /// Adds references to a token, a value or a group.
    AddRef = "async.runtime.add_ref" {
        operands { object: one(AWAITABLE) }
        properties { count: required(COUNT) }
    } => |op| op.format(ON_OBJECT);
    /// Drops such references.
    DropRef = "async.runtime.drop_ref" {
        operands { object: one(AWAITABLE) }
        properties { count: required(COUNT) }
    } => |op| op.format(ON_OBJECT);
    /// How many threads run tasks.
    NumWorkerThreads = "async.runtime.num_worker_threads" {
        results { count: one(INDEX) }
    } => |op| op.format("attr-dict `:` type($count)").observable().unordered().executes(super::execute::count_workers);
}

fn on_storage(op: Declaration) -> Declaration {
    op.directive(STORAGE_TYPE).derive_type("value", "storage", value_type)
}
