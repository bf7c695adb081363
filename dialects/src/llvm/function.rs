//! Functions and their returns.

use tenure_core::prelude::*;

use super::attributes::{
    CONVENTION, LINKAGE, MEMORY_EFFECTS, VSCALE_RANGE, parameter_attributes, parse_word, unusual_word,
};
use super::globals::{self, linked};
use super::types::{self, Signature, VALUE};
use super::{Open, calls};
use crate::func::signature::{self, Parameters};
use crate::func::{verify_attributes, verify_types};

pub(super) const FUNCTION_TYPE: AttrRule =
    AttrRule::new("type attribute of LLVM function type", |attr| attr.as_type().is_some_and(types::is_function));

/// The functions of the C library that return twice whether or not their declarations say so.
const RETURNING_TWICE: [&str; 7] = ["setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "savectx", "vfork", "getcontext"];

#[rustfmt::skip]
const FLAGS: &[&str] = &[
    "dso_local", "convergent", "no_inline", "always_inline", "inline_hint", "no_unwind", "will_return", "optimize_none",
    "arm_streaming", "arm_locally_streaming", "arm_streaming_compatible", "arm_new_za", "arm_in_za", "arm_out_za",
    "arm_inout_za", "arm_preserves_za",
];

#[rustfmt::skip]
const STRINGS: &[&str] = &[
    "sym_visibility", "garbageCollector", "section", "target_cpu", "tune_cpu", "reciprocal_estimates",
    "prefer_vector_width", "denormal_fp_math", "denormal_fp_math_f32", "fp_contract", "instrument_function_entry",
    "instrument_function_exit",
];

/// The properties that the `attributes` dictionary leaves out.
#[rustfmt::skip]
const IN_SIGNATURE: &[&str] = &[
    "sym_name", "function_type", "arg_attrs", "res_attrs", "linkage", "CConv", "visibility_", "unnamed_addr", "comdat",
    "vscale_range",
];

ops! {
    /// Defines a function or, with no body, declares one.
    Func = "llvm.func" {
        properties {
            sym_name: required(SYMBOL_NAME) as Ident,
            function_type: required(FUNCTION_TYPE) as Type,
            linkage: default(AttrRule::item(&LINKAGE.item), LINKAGE.attr(0)),
            CConv: default(AttrRule::item(&CONVENTION.item), CONVENTION.attr(0)),
            personality: optional(FLAT_SYMBOL),
            vscale_range: optional(AttrRule::item(&VSCALE_RANGE)),
            memory_effects: optional(AttrRule::item(&MEMORY_EFFECTS)),
            passthrough: optional(ARRAY),
            intel_reqd_sub_group_size: optional(I32),
        }
        regions { body: one(AnyBlocks) }
    } => |op| op
        .with(linked(Presence::Optional))
        .with(globals::in_comdat)
        .with(parameter_attributes)
        .optional(attrs::UNIT, FLAGS)
        .optional(attrs::STRING, STRINGS)
        .optional(attrs::I64, &["alignment", "function_entry_count"])
        .optional(attrs::BOOL, &["no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math"])
        .optional(attrs::DENSE_I32S, &["work_group_size_hint", "reqd_work_group_size"])
        .optional(attrs::ANY, &["frame_pointer", "target_features", "vec_type_hint", "uwtable_kind"])
        .traits(Traits::ISOLATED | Traits::FUNCTION | Traits::STACK_SCOPE | Traits::AFFINE_SCOPE)
        .open()
        .syntax(parse, print)
        .verify(verify)
        .implement(ReturnsTwice {
            is_marked: |op| calls::returns_twice(op) || RETURNING_TWICE.contains(&Func::wrap(op).sym_name().as_str()),
            callee: |_| None,
        });

    /// Leaves a function, or the initialiser of a global.
    Return = "llvm.return" {
        operands { value: optional(VALUE) }
    } => |op| op
        .written("attr-dict ($value^ `:` type($value))?")
        .traits(Traits::TERMINATOR)
        .verify(verify_return)
        .pure();
}

impl Func<'_> {
    fn llvm_signature(self) -> Signature {
        Signature::of(self.function_type()).expect("the op's properties are verified")
    }
}

fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    globals::parse_qualifiers(parser, draft, &[])?;
    draft.set("CConv", parse_word(parser, &CONVENTION));
    draft.set("sym_name", Attr::ident(parser.symbol_name()?));
    let mut is_variadic = false;
    let (inputs, arguments) = signature::parse_inputs(parser, |parser| {
        is_variadic = types::eat_ellipsis(parser)?;
        Ok(is_variadic)
    })?;
    let (position, results) = (parser.position(), Parameters::read_results(parser)?);
    if results.types.len() > 1 {
        return Err(parser.error_at(position, "expected zero or one function result"));
    }
    inputs.store_attributes(draft, "arg_attrs");
    results.store_attributes(draft, "res_attrs");
    let signature = Signature { inputs: inputs.types, result: results.types.first().copied(), is_variadic };
    draft.set("function_type", Attr::of_type(signature.ty()));
    if parser.eat("vscale_range") {
        let least = parser.expect("(").and_then(|()| parser.attr_of_type(Type::I32))?;
        let greatest = parser.expect(",").and_then(|()| parser.attr_of_type(Type::I32))?;
        parser.expect(")")?;
        draft.set("vscale_range", VSCALE_RANGE.attr(&[least, greatest]));
    }
    globals::parse_comdat(parser, draft)?;
    parser.attr_dict_with_keyword(draft)?;
    signature::parse_body(parser, draft, &arguments)
}

fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let function = Func::wrap(op);
    let signature = function.llvm_signature();
    let qualifiers = globals::qualifiers(op).filter(|&word| word != "external");
    qualifiers.chain(unusual_word(&CONVENTION, function.CConv())).for_each(|word| _ = printer.text(" ").text(word));
    signature::print_inputs(printer, op, &signature.inputs);
    printer.text(types::ellipsis(signature.is_variadic, signature.inputs.len())).text(")");
    signature::print_results(printer, op, signature.result.as_slice());
    if let Some(range) = function.vscale_range().and_then(|range| VSCALE_RANGE.params_of(range)) {
        printer.text(" vscale_range(").attr_without_type(range[0]).text(", ").attr_without_type(range[1]).text(")");
    }
    globals::print_comdat(printer, op);
    signature::print_body(printer.attr_dict_with_keyword(op, IN_SIGNATURE), op);
}

fn verify(op: OpRef<'_>) -> Verdict {
    let function = Func::wrap(op);
    let (signature, linkage) = (function.llvm_signature(), globals::linkage(op));
    ensure!(
        signature.inputs.iter().chain(&signature.result).all(|&ty| VALUE.accepts(ty)),
        "takes and gives only LLVM types"
    );
    verify_attributes(op.property("arg_attrs").and_then(Attr::as_array), signature.inputs.len(), "argument")?;
    verify_attributes(op.property("res_attrs").and_then(Attr::as_array), signature.result.iter().len(), "result")?;
    ensure!(linkage != "common", "functions cannot have 'common' linkage");
    let Some(entry) = function.body().entry() else {
        ensure!(
            matches!(linkage, "external" | "extern_weak"),
            "without a body must have 'external' or 'extern_weak' linkage"
        );
        return Ok(());
    };
    let has = |flag| op.property(flag).is_some();
    ensure!(!(has("no_inline") && has("always_inline")), "cannot be both 'no_inline' and 'always_inline'");
    ensure!(has("no_inline") || !has("optimize_none"), "with 'optimize_none' must also be 'no_inline'");
    verify_types(entry.arguments(), &signature.inputs, "entry block argument", &"its signature")
}

fn verify_return(op: OpRef<'_>) -> Verdict {
    let Some(function) = op.ancestors().find_map(OpRef::cast::<Func>) else { return Ok(()) };
    // The function's own properties are checked with it, and may be missing here.
    let Some(signature) = function.property("function_type").and_then(Attr::as_type).and_then(Signature::of) else {
        return Ok(());
    };
    verify_types(op.operands(), signature.result.as_slice(), "return value", &"its function")
}
