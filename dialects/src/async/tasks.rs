//! Starting tasks and waiting for them.

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use super::{FUTURE, GROUP, TOKEN, TOKEN_TYPE, VALUE, execute, value_type};
use crate::common::RETURN;
use crate::common::regions::{self, Arguments};
use crate::func::{FUNCTION_TYPE, function_like, signature_of, verify_types};

ops! {
    /// Starts a task, which runs the region once its operands are ready. The results stand for it and for what it yields.
    Execute = "async.execute" {
        operands { dependencies: many(TOKEN), bodyOperands: many(FUTURE) }
        results { token: one(TOKEN), bodyResults: many(VALUE) }
        regions { bodyRegion: one(OneBlock) }
    } => |op| op
        .traits(Traits::STACK_SCOPE)
        .implicit_terminator(Yield::def)
        .syntax(parse_execute, print_execute)
        .named_results()
        .verify(verify_execute)
        .runs_once_later()
        .waits_for("dependencies")
        .waits_for("bodyOperands")
        .signals("token")
        .signals("bodyResults");

    /// Ends a task, and gives its values.
    Yield = "async.yield" {
        operands { operands: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["async.execute"])
        .format("($operands^ `:` type($operands))? attr-dict")
        .pure();

    /// Waits for a token, or for a value, which it gives.
    Await = "async.await" {
        operands { future: one(FUTURE) }
        results { value: optional(ANY) }
    } => |op| op
        .directive(AWAITED_TYPE)
        .format("$future `:` custom<AwaitedType>($future, $value) attr-dict")
        .verify(verify_await)
        .waits_for("future")
        .synchronizes()
        .executes(|machine, op| machine.await_operands(op));

    /// Makes an empty group, to which so many tasks will be added.
    CreateGroup = "async.create_group" {
        operands { size: one(INDEX) }
        results { group: one(GROUP) }
    } => |op| op.format("$size `:` type($group) attr-dict").observable().unordered().executes(execute::create_group);

    /// Adds a task to a group, and gives its position there.
    AddToGroup = "async.add_to_group" {
        operands { future: one(FUTURE), group: one(GROUP) }
        results { rank: one(INDEX) }
    } => |op| op
        .format("$future `,` $group `:` type($future) attr-dict")
        .adds_to_group("future", "group")
        .executes(execute::add_to_group);

    /// Waits for all tasks of a group.
    AwaitAll = "async.await_all" {
        operands { group: one(GROUP) }
    } => |op| op.format("$group attr-dict").waits_for("group").synchronizes().executes(execute::await_all);

    /// Defines or declares a function that goes on as a task from its first wait.
    Func = "async.func" {
        properties {
            sym_name: required(SYMBOL_NAME),
            function_type: required(FUNCTION_TYPE),
            sym_visibility: optional(STRING),
            arg_attrs: optional(DICTIONARIES),
            res_attrs: optional(DICTIONARIES),
        }
        regions { body: one(AnyBlocks) }
    } => |op| op
        .with(function_like)
        .traits(Traits::FUNCTION)
        .default_dialect("async")
        .verify(verify_function)
        .runs_regions(Execution::Concurrently);

    /// Leaves an `async.func`, with the values that its results stand for.
    Return = "async.return" {
        operands { operands: many(ANY) }
    } => |op| op.traits(Traits::TERMINATOR).inside(&["async.func"]).format(RETURN).verify(verify_return);

    /// Calls an `async.func`.
    Call = "async.call" {
        operands { operands: many(ANY) }
        results { results: many(FUTURE) }
        properties { callee: required(FLAT_SYMBOL), arg_attrs: optional(DICTIONARIES), res_attrs: optional(DICTIONARIES) }
    } => |op| op
        .format("$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)")
        .verify_symbols(verify_callee);
}

/// The type of a token or a value, from which that of the result follows.
const AWAITED_TYPE: Directive = Directive {
    name: "AwaitedType",
    parse: |parser, draft, slots| {
        let ty = parser.ty()?;
        draft.types(slots[0]).push(ty);
        draft.types(slots[1]).extend(value_type(ty));
        Ok(())
    },
    print: |printer, op, _| _ = printer.ty(op.operand(0).ty()),
};

fn parse_execute(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.at("[") {
        *draft.operands("dependencies") = parser.operands_in("[", "]")?;
    }
    let mut arguments = Arguments::new();
    if parser.eat("(") {
        parser.list_until(")", |parser| {
            draft.operands("bodyOperands").push(parser.operand()?);
            parser.expect("as")?;
            let mut argument = parser.argument()?;
            let (position, ty) = (parser.position(), parser.colon_type()?);
            argument.ty = value_type(ty).ok_or_else(|| parser.error_at(position, "expected an async value type"))?;
            draft.types("bodyOperands").push(ty);
            arguments.push(argument);
            Ok(())
        })?;
    }
    draft.types("token").push(TOKEN_TYPE.ty(&[]));
    *draft.types("bodyResults") = parser.optional_arrow_types()?;
    parser.attr_dict_with_keyword(draft)?;
    regions::parse_body(parser, draft, &arguments, Yield::def())
}

fn print_execute(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = Execute::wrap(op);
    if !this.dependencies().is_empty() {
        printer.text(" [").values(this.dependencies()).text("]");
    }
    if !this.bodyOperands().is_empty() {
        printer.text(" (").list(this.bodyOperands().zip(this.bodyRegion().arguments()), |printer, (future, value)| {
            printer.value(future).text(" as ").value(value).text(": ").ty(future.ty())
        });
        printer.text(")");
    }
    printer.optional_arrow_types(this.bodyResults()).attr_dict_with_keyword(op, &[]);
    printer.text(" ").region(this.bodyRegion(), RegionStyle::without_arguments(true));
}

/// The types of what the values among `types` stand for.
fn unwrapped(types: impl IntoIterator<Item = Type>) -> TypeList {
    types.into_iter().filter_map(value_type).collect()
}

fn verify_execute(op: OpRef<'_>) -> Verdict {
    let this = Execute::wrap(op);
    ensure!(this.bodyOperands().types().all(|ty| VALUE.accepts(ty)), "takes tokens only as dependencies");
    verify_types(this.bodyRegion().arguments(), &unwrapped(this.bodyOperands().types()), "argument", &"the task")?;
    let yielded = regions::yielded(this.bodyRegion()).expect("the region is verified");
    verify_types(yielded, &unwrapped(this.bodyResults().types()), "yielded value", &"the task")
}

fn verify_await(op: OpRef<'_>) -> Verdict {
    verify_types(op.results(), &unwrapped(op.operands().types()), "result", &"what it waits for")
}

fn verify_function(op: OpRef<'_>) -> Verdict {
    let Some((&first, rest)) = signature_of(op).results.split_first() else {
        return Err("must have at least one result".into());
    };
    let fits = FUTURE.accepts(first) && rest.iter().all(|&ty| VALUE.accepts(ty));
    ensure!(fits, "results must be async values, of which the first may be a token");
    Ok(())
}

fn verify_return(op: OpRef<'_>) -> Verdict {
    let function = op.parent().ok_or("expects parent op 'async.func'")?;
    let expected = unwrapped(signature_of(function).results.iter().copied());
    verify_types(op.operands(), &expected, "return value", &"its function")
}

fn verify_callee(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let name = Call::wrap(op).callee();
    let callee = symbols.lookup(name).filter(|callee| callee.is::<Func>());
    let signature = signature_of(callee.ok_or_else(|| format!("'{name}' does not reference a valid async function"))?);
    verify_types(op.operands(), &signature.inputs, "argument", &name)?;
    verify_types(op.results(), &signature.results, "result", &name)
}
