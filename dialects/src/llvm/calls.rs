//! Calls of functions, intrinsics and inline assembly. They declare no effects, so they may do anything.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{self, CONVENTION, MEMORY_EFFECTS, TAIL_CALL, one_of, parse_word, unusual_word};
use super::branches::{LandingPad, verify_weights};
use super::function::{FUNCTION_TYPE, Func};
use super::globals::{Alias, IFunc};
use super::types::{self, Signature, VALUE};
use crate::common::divides_operands;
use crate::common::successors::{parse_successor, parse_values, print_successor, segments};
use crate::func::signature::{self, Parameters};
use crate::func::verify_types;

/// A string, which does not take a colon after it for the start of its own type.
const UNTYPED: Directive = Directive {
    name: "Untyped",
    parse: |parser, draft, slots| parser.string().map(|text| draft.set(slots[0], Attr::string(&text))),
    print: |printer, op, slots| _ = printer.list(slots[0].attr(op), OpPrinter::attr),
};

ops! {
    /// Calls a function, by its name or through the pointer that is the first operand.
    CallOp = "llvm.call" {
        operands { inputs: many(VALUE), bundled: many(VALUE) }
        results { result: optional(VALUE) }
        properties {
            TailCallKind: default(AttrRule::item(&TAIL_CALL.item), TAIL_CALL.attr(0)),
            memory_effects: optional(AttrRule::item(&MEMORY_EFFECTS)),
        }
    } => |op| op
        .with(function_call)
        .with(attributes::fastmath)
        .with(attributes::alias_metadata)
        .optional(attrs::UNIT, &["convergent", "no_unwind", "will_return", "no_inline", "always_inline", "inline_hint"]);

    /// Calls a function, and goes on in one block if it returns and in another if it unwinds.
    Invoke = "llvm.invoke" {
        operands { inputs: many(VALUE), normal_operands: many(VALUE), unwind_operands: many(VALUE), bundled: many(VALUE) }
        results { result: optional(VALUE) }
        properties { branch_weights: optional(DENSE_I32S) }
        successors { normal: one, unwind: one }
    } => |op| op
        .with(function_call)
        .verify(verify_invoke)
        .branches_with("normal_operands", None)
        .branches_with("unwind_operands", None)
        .effects_unknown_if(|_| true);

    /// Calls an intrinsic by its name in LLVM.
    CallIntrinsic = "llvm.call_intrinsic" {
        operands { inputs: many(VALUE), bundled: many(VALUE) }
        results { result: optional(VALUE) }
        properties { intrin: required(STRING) as &'static str }
    } => |op| op.with(any_call).with(attributes::fastmath).verify(|op| {
        ensure!(CallIntrinsic::wrap(op).intrin().starts_with("llvm."), "intrinsic name must start with 'llvm.'");
        Ok(())
    });

    /// Runs assembly code.
    InlineAsm = "llvm.inline_asm" {
        operands { inputs: many(VALUE) }
        results { result: optional(VALUE) }
        properties {
            asm_string: required(STRING),
            constraints: required(STRING),
            has_side_effects: optional(UNIT),
            is_align_stack: optional(UNIT),
            tail_call_kind: default(AttrRule::item(&TAIL_CALL.item), TAIL_CALL.attr(0)),
            asm_dialect: optional(one_of("assembly dialect", &["att", "intel"])),
            operand_attrs: optional(ARRAY),
        }
    } => |op| op.directive(UNTYPED).written(
        "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
         (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
         (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` custom<Untyped>($constraints) $inputs
         `:` functional-type($inputs, $result)",
    );

    /// Tells the optimiser that a condition holds.
    Assume = "llvm.intr.assume" {
        operands { condition: one(I1), bundled: many(VALUE) }
    } => |op| op
        .with(bundles)
        .directive(Directive {
            name: "Bundles",
            parse: |parser, draft, _| parse_bundles(parser, draft),
            print: |printer, op, _| print_bundles(printer, op),
        })
        .written(
            "$condition (custom<Bundles>($bundled, $op_bundle_sizes, $op_bundle_tags)^)? `:` type($condition) attr-dict",
        )
        .observable()
        .unordered();
}

/// The properties that the `attributes` dictionary of a call leaves out.
#[rustfmt::skip]
const IN_SYNTAX: &[&str] = &[
    "callee", "intrin", "CConv", "TailCallKind", "var_callee_type", "op_bundle_sizes", "op_bundle_tags", "arg_attrs",
    "res_attrs", "fastmathFlags",
];

/// Divides the operands called `bundled` into groups with tags.
fn bundles(op: Declaration) -> Declaration {
    const TAGS: AttrRule =
        AttrRule::new("array of strings", |all| attrs::is_array_of(all, |tag| tag.as_str().is_some()));
    op.property("op_bundle_sizes", Presence::Default(Attr::i32_array(&[])), attrs::DENSE_I32S)
        .stored("op_bundle_sizes", Stored::Required)
        .property("op_bundle_tags", Presence::Optional, TAGS)
        .verify(|op| {
            let (tags, sizes) = bundles_of(op);
            ensure!(
                divides_operands(sizes, tags.len(), op.values("bundled")),
                "needs a tag and a size for each operand bundle"
            );
            Ok(())
        })
}

fn any_call(op: Declaration) -> Declaration {
    op.with(bundles).with(attributes::parameter_attributes).open().syntax(parse, print).verify(|op| {
        ensure!(
            !is_indirect(op) || op.values("inputs").first().is_some_and(|callee| types::is_pointer(callee.ty())),
            "without a 'callee' expects a pointer as its first operand"
        );
        for (name, count) in [("arg_attrs", arguments(op).len()), ("res_attrs", op.results().len())] {
            let given = op.property(name).and_then(Attr::as_array).map_or(count, <[_]>::len);
            ensure!(given == count, "needs {count} dictionaries in '{name}', but has {given}");
        }
        Ok(())
    })
}

fn function_call(op: Declaration) -> Declaration {
    op.property("callee", Presence::Optional, attrs::FLAT_SYMBOL)
        .property("var_callee_type", Presence::Optional, FUNCTION_TYPE)
        .property("CConv", Presence::Default(CONVENTION.attr(0)), AttrRule::item(&CONVENTION.item))
        .with(any_call)
        .verify(verify_variadic)
        .verify_symbols(verify_callee)
        .implement(ReturnsTwice { is_marked: returns_twice, callee: |op| op.property("callee")?.as_ident() })
}

/// Whether a function or a call is marked as one that returns twice, in the way of any release.
pub(super) fn returns_twice(op: OpRef<'_>) -> bool {
    let setting = |name| op.property(name).or_else(|| op.attribute(name));
    let passed = setting("passthrough").and_then(Attr::as_array).unwrap_or_default();
    setting("returns_twice").is_some() || passed.iter().any(|each| each.as_str() == Some("returns_twice"))
}

fn is_indirect(op: OpRef<'_>) -> bool {
    !op.is::<CallIntrinsic>() && op.property("callee").is_none()
}

fn arguments(op: OpRef<'_>) -> Values<'_> {
    Slot::Operands(0).values(op).slice(usize::from(is_indirect(op))..)
}

fn bundles_of(op: OpRef<'_>) -> (&'static [Attr], &'static [i64]) {
    let tags = op.property("op_bundle_tags").and_then(Attr::as_array);
    (tags.unwrap_or_default(), op.property("op_bundle_sizes").and_then(Attr::as_ints).unwrap_or_default())
}

fn parse_bundles(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (mut tags, mut sizes) = (Vec::new(), Vec::new());
    if parser.eat("[") {
        parser.list_until("]", |parser| {
            tags.push(Attr::string(&parser.string()?));
            parse_values(parser, draft, "bundled").map(|size| sizes.push(size))
        })?;
    }
    if !tags.is_empty() {
        draft.set("op_bundle_tags", Attr::array(&tags));
        draft.set("op_bundle_sizes", Attr::i32_array(&sizes));
    }
    Ok(())
}

fn print_bundles(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let (tags, sizes) = bundles_of(op);
    printer.text("[").list(tags.iter().zip(segments(op.values("bundled"), sizes)), |printer, (&tag, values)| {
        let colon = if values.is_empty() { "" } else { " : " };
        printer.attr(tag).text("(").values(values).text(colon).types(values.types()).text(")")
    });
    printer.text("]");
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let is = |def: &OpDef| std::ptr::eq(draft.op.def, def);
    let (is_intrinsic, is_invoke, inputs) = (is(CallIntrinsic::def()), is(Invoke::def()), Slot::Operands(0));
    let mut is_indirect = false;
    if is_intrinsic {
        draft.set("intrin", Attr::string(&parser.string()?));
    } else {
        if parser.peek_keyword().is_some() {
            draft.set("CConv", parse_word(parser, &CONVENTION));
        }
        if !is_invoke && parser.peek_keyword().is_some() {
            draft.set("TailCallKind", parse_word(parser, &TAIL_CALL));
        }
        is_indirect = parser.peek() == b'%';
        match is_indirect {
            true => draft.operands(inputs).push(parser.operand()?),
            false => draft.set("callee", Attr::symbol_ref(parser.symbol_name()?)),
        }
    }
    draft.operands(inputs).extend(parser.operands_in("(", ")")?);
    if is_invoke {
        parser.expect("to").and_then(|()| parse_successor(parser, draft, "normal_operands"))?;
        parser.expect("unwind").and_then(|()| parse_successor(parser, draft, "unwind_operands"))?;
    }
    if !is_intrinsic && parser.eat("vararg") {
        draft.set("var_callee_type", Attr::of_type(parser.expect("(").and_then(|()| parser.ty())?));
        parser.expect(")")?;
    }
    parse_bundles(parser, draft)?;
    parser.attr_dict(draft)?;
    parser.expect(":")?;
    if is_indirect {
        draft.types(inputs).push(parser.ty()?);
        parser.expect(",")?;
    }
    let (position, arguments) = (parser.position(), Parameters::read_list(parser)?);
    if !parser.at("->") {
        return Err(parser.expected("'->'"));
    }
    let results = Parameters::read_results(parser)?;
    arguments.store_attributes(draft, "arg_attrs");
    results.store_attributes(draft, "res_attrs");
    draft.types(inputs).extend(arguments.types);
    *draft.types(Slot::Results(0)) = results.types;
    let (operands, types) = (draft.operands(inputs).len(), draft.types(inputs).len());
    if operands != types {
        return Err(parser.error_at(position, format!("{operands} operands present, but expected {types}")));
    }
    Ok(())
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let word = |enumeration, name| unusual_word(enumeration, op.property(name)?);
    for word in [word(&CONVENTION, "CConv"), word(&TAIL_CALL, "TailCallKind")].into_iter().flatten() {
        printer.text(" ").text(word);
    }
    let (callee, arguments) = (op.property("callee").or_else(|| op.property("intrin")), arguments(op));
    match callee {
        Some(name) => printer.text(" ").attr(name),
        None => printer.text(" ").value(op.operand(0)),
    };
    printer.text("(").values(arguments).text(")");
    if let Some(invoke) = op.cast::<Invoke>() {
        print_successor(printer.text(" to "), invoke.normal(), invoke.normal_operands());
        print_successor(printer.text(" unwind "), invoke.unwind(), invoke.unwind_operands());
    }
    if let Some(ty) = op.property("var_callee_type") {
        printer.text(" vararg(").attr(ty).text(")");
    }
    if !bundles_of(op).0.is_empty() {
        print_bundles(printer.text(" "), op);
    }
    let is_fast = op.property("fastmathFlags").is_some_and(attributes::is_fast);
    printer.attr_dict(op, &IN_SYNTAX[..IN_SYNTAX.len() - usize::from(is_fast)]).text(" : ");
    if callee.is_none() {
        printer.ty(op.operand(0).ty()).text(", ");
    }
    signature::print_types(
        printer.text("("),
        &arguments.type_list(),
        op.property("arg_attrs").and_then(Attr::as_array),
    );
    printer.text(if op.results().is_empty() { ") -> ()" } else { ")" });
    signature::print_results(printer, op, &op.results().type_list());
}

fn verify_fit(op: OpRef<'_>, signature: &Signature, source: &dyn std::fmt::Display) -> Verdict {
    let mut fixed = arguments(op);
    if signature.is_variadic {
        fixed = fixed.slice(..fixed.len().min(signature.inputs.len()));
    }
    verify_types(fixed, &signature.inputs, "argument", source)?;
    verify_types(op.results(), signature.result.as_slice(), "result", source)
}

fn verify_variadic(op: OpRef<'_>) -> Verdict {
    let Some(signature) = op.property("var_callee_type").and_then(Attr::as_type).and_then(Signature::of) else {
        return Ok(());
    };
    ensure!(signature.is_variadic, "expected 'var_callee_type' to be a variadic function type");
    verify_fit(op, &signature, &"'var_callee_type'")
}

fn verify_callee(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let Some(name) = op.property("callee") else { return Ok(()) };
    let ty = match symbols.lookup(name) {
        Some(callee) if let Some(function) = callee.cast::<Func>() => Some(function.function_type()),
        Some(callee) if let Some(function) = callee.cast::<IFunc>() => Some(function.i_func_type()),
        Some(callee) if let Some(alias) = callee.cast::<Alias>() => Some(alias.alias_type()),
        _ => None,
    };
    let signature =
        ty.and_then(Signature::of).ok_or_else(|| format!("'{name}' does not reference an LLVM function"))?;
    ensure!(!signature.is_variadic || op.property("var_callee_type").is_some(), "needs 'vararg(...)' to call {name}");
    verify_fit(op, &signature, &name)
}

fn verify_invoke(op: OpRef<'_>) -> Verdict {
    let first = Invoke::wrap(op).unwind().first();
    ensure!(first.is_some_and(OpRef::is::<LandingPad>), "must unwind to a block that starts with an 'llvm.landingpad'");
    // One weight is the number of calls.
    let is_count = op.property("branch_weights").and_then(Attr::as_ints).is_some_and(|weights| weights.len() == 1);
    if is_count { Ok(()) } else { verify_weights(op) }
}
