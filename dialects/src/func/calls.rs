//! Calling a function, by name or through a value.

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use super::{Func, verify_types};

const FUNCTION: TypeRule = TypeRule::new("function type", |ty| ty.as_function().is_some());

ops! {
    /// Calls a function by name.
    Call = "func.call" {
        operands { operands: many(ANY) }
        results { results: many(ANY) }
        properties {
            callee: required(FLAT_SYMBOL),
            arg_attrs: optional(DICTIONARIES),
            res_attrs: optional(DICTIONARIES),
            no_inline: optional(UNIT),
        }
    } => |op| op
        .directive(Directive::ANGLED)
        .format(
            "$callee `(` $operands `)` since-24((custom<Angled>($arg_attrs, $res_attrs, $no_inline)^)?) attr-dict
             `:` functional-type($operands, $results)",
        )
        .verify_symbols(verify_callee)
        .calls(Some("callee"), "operands");

    /// Calls the function that a value refers to.
    CallIndirect = "func.call_indirect" {
        operands { callee: one(FUNCTION), callee_operands: many(ANY) }
        results { results: many(ANY) }
        properties { arg_attrs: optional(DICTIONARIES), res_attrs: optional(DICTIONARIES) }
    } => |op| op
        .directive(Directive::NAMED)
        .format(
            "$callee `(` $callee_operands `)` since-24((custom<Named>($arg_attrs, $res_attrs)^)?) attr-dict
             `:` custom<CalleeType>($callee, $callee_operands, $results)",
        )
        .directive(Directive { name: "CalleeType", parse: parse_callee_type, print: print_callee_type })
        .verify(verify_indirect_call)
        .calls(None, "callee_operands");

    /// Gives a value that refers to a function.
    Constant = "func.constant" {
        results { result: one(ANY) }
        properties { value: required(FLAT_SYMBOL) }
    } => |op| op
        .format("attr-dict $value `:` type($result)")
        .verify_symbols(verify_reference)
        .result_name("f")
        .constant("value");
}

fn parse_callee_type(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    let signature = parser.function_type()?;
    draft.types(slots[0]).push(Type::function(&signature.inputs, &signature.results));
    draft.types(slots[1]).extend_from_slice(&signature.inputs);
    draft.types(slots[2]).extend_from_slice(&signature.results);
    Ok(())
}

fn print_callee_type(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    printer.ty(op.operand(0).ty());
}

fn lookup<'a>(name: Attr, symbols: &Symbols<'a>) -> Result<Func<'a>, String> {
    symbols.lookup(name).and_then(OpRef::cast).ok_or_else(|| format!("'{name}' does not reference a valid function"))
}

fn verify_callee(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let name = Call::wrap(op).callee();
    let signature = lookup(name, symbols)?.signature();
    verify_types(op.operands(), &signature.inputs, "argument", &name)?;
    verify_types(op.results(), &signature.results, "result", &name)
}

fn verify_indirect_call(op: OpRef<'_>) -> Verdict {
    let call = CallIndirect::wrap(op);
    let signature = call.callee().ty().as_function().expect("the operand's rule asks for a function");
    verify_types(call.callee_operands(), &signature.inputs, "argument", &"the callee")?;
    verify_types(op.results(), &signature.results, "result", &"the callee")
}

fn verify_reference(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let name = Constant::wrap(op).value();
    let (ty, expected) = (op.result(0).ty(), lookup(name, symbols)?.function_type());
    ensure!(ty == expected, "has the type '{ty}', but {name} has '{expected}'");
    Ok(())
}
