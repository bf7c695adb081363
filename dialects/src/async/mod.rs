//! The `async` dialect: tasks, the tokens and groups by which they are awaited, and what they are lowered to.

mod execute;
mod runtime;
mod tasks;

use tenure_core::prelude::*;

pub use self::tasks::{AddToGroup, Await, AwaitAll, Call, CreateGroup, Execute, Func, Return, Yield};

/// `!async.token`: stands for the end of a task.
pub static TOKEN_TYPE: ItemDef = ItemDef::without_params("async.token").holds_no_buffer();
/// `!async.group`: stands for the end of all tasks that are added to it.
pub static GROUP_TYPE: ItemDef = ItemDef::without_params("async.group").holds_no_buffer();
/// `!async.value<T>`: stands for a value that a task will give.
pub static VALUE_TYPE: ItemDef = ItemDef::new(
    "async.value",
    |parser| parse_value_type(parser).map(|ty| vec![Attr::of_type(ty)]),
    |writer, params| _ = writer.text("<").attr(params[0]).text(">"),
);

const TOKEN: TypeRule = TypeRule::item(&TOKEN_TYPE);
const GROUP: TypeRule = TypeRule::item(&GROUP_TYPE);
const VALUE: TypeRule = TypeRule::new("async value type", |ty| value_type(ty).is_some());
const FUTURE: TypeRule = TypeRule::new("async value or token type", |ty| TOKEN.accepts(ty) || VALUE.accepts(ty));

/// The dialect.
pub fn dialect() -> Dialect {
    let types = [&TOKEN_TYPE, &GROUP_TYPE, &VALUE_TYPE].into_iter().chain(runtime::TYPES);
    types.fold(Dialect::new("async"), Dialect::ty).ops(tasks::OPS).ops(runtime::OPS)
}

/// The `T` of `!async.value<T>`.
fn value_type(ty: Type) -> Option<Type> {
    VALUE_TYPE.params_of_type(ty)?[0].as_type()
}

/// Reads `<T>`, and gives `T`.
fn parse_value_type(parser: &mut Parser<'_>) -> PResult<Type> {
    parser.expect("<")?;
    let ty = parser.ty()?;
    parser.expect(">").map(|()| ty)
}
