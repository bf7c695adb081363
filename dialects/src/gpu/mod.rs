//! The `gpu` dialect: kernels, their launches, a device's memory, and the tokens that order its work.

mod attributes;
mod execute;
mod kernels;
mod launches;
mod matrices;
mod memory;
mod sparse;
mod threads;

use tenure_core::prelude::*;

pub(crate) use self::attributes::is_workgroup;
pub use self::attributes::{ADDRESS_SPACE, DIMENSION};
pub use self::kernels::{Binary, Func, ModuleOp, Return};
pub use self::launches::{Launch, LaunchFunc, Terminator};
pub use self::memory::{Alloc, Dealloc, Memcpy, Memset, Wait};

/// `!gpu.async.token`: stands for the end of some work on a device.
pub static TOKEN_TYPE: ItemDef = ItemDef::without_params("gpu.async.token").holds_no_buffer();

const TOKEN: TypeRule = TypeRule::item(&TOKEN_TYPE);

/// The dialect. It is open for the attributes of compiled objects, which stay text.
pub fn dialect() -> Dialect {
    let types = [&TOKEN_TYPE, &matrices::MATRIX_TYPE].into_iter().chain(sparse::TYPES);
    let dialect = types.fold(attributes::ALL.into_iter().fold(Dialect::new("gpu"), Dialect::attr), Dialect::ty);
    let ops = [kernels::OPS, launches::OPS, matrices::OPS, memory::OPS, sparse::OPS, threads::OPS];
    ops.into_iter().fold(dialect, Dialect::ops).open()
}

/// The op waits for its `asyncDependencies`, and only starts its work if it has an `asyncToken`. Its format is those
/// two, as `async [%tokens]`, and then `rest`.
fn queued(rest: &str) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        let op = op
            .with(has_tokens)
            .directive(ASYNC)
            .format(format!("custom<Async>($asyncToken, $asyncDependencies) {rest}"));
        if op.so_far().results().len() > 1 { op.named_results() } else { op }
    }
}

fn has_tokens(op: Declaration) -> Declaration {
    op.waits_for("asyncDependencies").signals("asyncToken")
}

const ASYNC: Directive = Directive {
    name: "Async",
    parse: |parser, draft, slots| {
        let is_asynchronous = parse_tokens(parser, draft)?;
        draft.types(slots[0]).extend(is_asynchronous.then(|| TOKEN_TYPE.ty(&[])));
        Ok(())
    },
    print: |printer, op, _| print_tokens(printer, op),
};

/// Reads `async [%tokens]`, both parts of which are optional, and gives whether the first is there.
fn parse_tokens(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<bool> {
    let is_asynchronous = parser.eat("async");
    if parser.at("[") {
        *draft.operands("asyncDependencies") = parser.operands_in("[", "]")?;
    }
    Ok(is_asynchronous)
}

fn print_tokens(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let is_asynchronous = op.results().types().any(|ty| TOKEN.accepts(ty));
    printer.text(if is_asynchronous { "async" } else { "" });
    let awaited = op.values("asyncDependencies");
    if !awaited.is_empty() {
        printer.text(if is_asynchronous { " [" } else { "[" }).values(awaited).text("]");
    }
}
