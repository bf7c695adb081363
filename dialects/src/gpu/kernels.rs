//! The modules and functions that run on a device, and the buffers that a kernel declares for itself.

use tenure_core::prelude::*;

use super::attributes::{SELECT_OBJECT, address_space};
use crate::common::RETURN;
use crate::func::{FUNCTION_TYPE, signature, signature_of, verify_returned, verify_signature, verify_types};
use crate::memref::VISIBILITY;

const SIZES: AttrRule = AttrRule::new("i32 dense array attribute with 3 elements", |attr| {
    attrs::DENSE_I32S.accepts(attr) && attr.as_ints().is_some_and(|sizes| sizes.len() == 3)
});
const NOT_EMPTY: AttrRule =
    AttrRule::new("array attribute with at least 1 element", |attr| attr.as_array().is_some_and(|all| !all.is_empty()));

/// On a function: it may be launched.
pub(super) const KERNEL: &str = "gpu.kernel";

/// What a `gpu.func` has for that in MLIR 24.
const KERNEL_IN_24: &str = "kernel";

/// On a kernel or a launch: how many of the buffers that it declares are the workgroup's. The rest are private.
pub(super) const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// The word before each list of such buffers, and the property of a function that holds their attributes.
const ATTRIBUTIONS: [(&str, &str); 2] = [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

ops! {
    /// Holds the functions and globals of a device. Many threads run each function at once.
    ModuleOp = "gpu.module" {
        properties { sym_name: required(SYMBOL_NAME), targets: optional(NOT_EMPTY), offloadingHandler: optional(ANY) }
        regions { body: one(OneBlock) }
    } => |op| op
        .traits(Traits::ISOLATED | Traits::SYMBOL | Traits::SYMBOL_TABLE)
        .traits(Traits::NO_TERMINATOR | Traits::GRAPH_REGIONS | Traits::NO_REGION_ARGUMENTS)
        .with(has_visibility)
        .promoted_in_24(&["dlti"])
        .stored("dlti", Stored::Last)
        .directive(TARGETS)
        .format("(custom<Visibility>($sym_visibility)^)? $sym_name (`<` $offloadingHandler^ `>`)? (custom<Targets>($targets)^)? attr-dict-with-keyword $body")
        .runs_regions(Execution::Concurrently);

    /// Holds what a `gpu.module` has been compiled to.
    Binary = "gpu.binary" {
        properties {
            sym_name: required(SYMBOL_NAME),
            offloadingHandler: default(ANY, SELECT_OBJECT.attr(&[])),
            objects: required(NOT_EMPTY),
        }
    } => |op| op
        .traits(Traits::SYMBOL)
        .with(has_visibility)
        .format("(custom<Visibility>($sym_visibility)^)? $sym_name ` ` (`<` $offloadingHandler^ `>`)? attr-dict $objects")
        .pure();

    /// Defines a kernel, or a function that kernels call. The last arguments of its body are buffers of its own.
    Func = "gpu.func" {
        properties {
            function_type: required(FUNCTION_TYPE),
            arg_attrs: optional(DICTIONARIES),
            res_attrs: optional(DICTIONARIES),
            workgroup_attrib_attrs: optional(DICTIONARIES),
            private_attrib_attrs: optional(DICTIONARIES),
            known_block_size: optional(SIZES),
            known_grid_size: optional(SIZES),
            known_cluster_size: optional(SIZES),
        }
        regions { body: one(AnyBlocks) }
    } => |op| op
        .traits(Traits::ISOLATED | Traits::SYMBOL | Traits::FUNCTION | Traits::STACK_SCOPE | Traits::AFFINE_SCOPE)
        .inside(&["gpu.module"])
        .promoted_in_24(&["sym_name", "sym_visibility", KERNEL_IN_24, WORKGROUP_COUNT])
        .stored("sym_name", Stored::Required)
        .respelled_for(MlirVersion::V22, |rewriter, op| rename(rewriter, op, KERNEL_IN_24, KERNEL))
        .respelled_for(MlirVersion::V24, |rewriter, op| rename(rewriter, op, KERNEL, KERNEL_IN_24))
        .syntax(parse_function, print_function)
        .verify(verify_function)
        .pure();

    /// Leaves a `gpu.func`, with its results.
    Return = "gpu.return" {
        operands { operands: many(ANY) }
    } => |op| op.traits(Traits::TERMINATOR).inside(&["gpu.func"]).format(RETURN).verify(verify_returned).pure();
}

fn has_visibility(op: Declaration) -> Declaration {
    op.property_since_24("sym_visibility", Presence::Optional, attrs::STRING).directive(VISIBILITY)
}

fn rename(rewriter: &mut Rewriter<'_>, op: OpId, old: &str, new: &str) -> Option<()> {
    let value = rewriter.op(op).attribute(old)?;
    rewriter.set_attr(op, old, None);
    rewriter.set_attr(op, new, value);
    Some(())
}

/// Whether `function` may be launched.
pub(super) fn is_kernel(function: OpRef<'_>) -> bool {
    function.attribute(KERNEL).is_some() || (function.is::<Func>() && function.attribute(KERNEL_IN_24).is_some())
}

/// An array, if one follows. Any attribute would also match the region after it.
const TARGETS: Directive = Directive {
    name: "Targets",
    parse: |parser, draft, slots| {
        if parser.at("[") { parser.attr().map(|all| draft.set(slots[0], all)) } else { Ok(()) }
    },
    print: |printer, op, slots| _ = printer.list(slots[0].attr(op), OpPrinter::attr),
};

/// The workgroup's and the private buffers of `op`, which follow the `first` arguments of its region.
pub(super) fn attributions(op: OpRef<'_>, first: usize) -> [Values<'_>; 2] {
    let all = op.region(0).arguments().slice(first..);
    let count = op.attribute(WORKGROUP_COUNT).and_then(Attr::as_int).unwrap_or(0) as usize;
    [all.slice(..count), all.slice(count..)]
}

/// Reads `workgroup(%name : type, ...) private(...)`, as far as that is there, and adds to `arguments`.
pub(super) fn parse_attributions<'s>(
    parser: &mut OpParser<'s>,
    draft: &mut Draft,
    arguments: &mut Vec<RegionArgument<'s>>,
) -> PResult<()> {
    let has_attributes = std::ptr::eq(draft.op.def, Func::def());
    for (word, property) in ATTRIBUTIONS {
        let mut dictionaries = Vec::new();
        if parser.eat(word) {
            parser.expect("(")?;
            parser.list_until(")", |parser| {
                arguments.push(parser.typed_argument()?);
                dictionaries.push(if has_attributes && parser.at("{") {
                    parser.dictionary()?
                } else {
                    Attr::EMPTY_DICTIONARY
                });
                Ok(())
            })?;
        }
        if dictionaries.iter().any(|&each| each != Attr::EMPTY_DICTIONARY) {
            draft.set(property, Attr::array(&dictionaries));
        }
        if word == "workgroup" {
            draft.op.set(WORKGROUP_COUNT, Some(Attr::i64(dictionaries.len() as i64)));
        }
    }
    Ok(())
}

pub(super) fn print_attributions(printer: &mut OpPrinter<'_>, op: OpRef<'_>, first: usize) {
    for (buffers, (word, property)) in
        attributions(op, first).into_iter().zip(ATTRIBUTIONS).filter(|it| !it.0.is_empty())
    {
        let dictionaries = op.property(property).and_then(Attr::as_array).unwrap_or_default();
        printer.text(" ").text(word).text("(").list(buffers.enumerate(), |printer, (at, buffer)| {
            let entries = dictionaries.get(at).and_then(|each| each.as_dictionary()).unwrap_or_default();
            printer.value(buffer).text(" : ").ty(buffer.ty()).entries(entries, " {")
        });
        printer.text(")");
    }
}

/// Checks that the region of `op` has `first` arguments, and then its own buffers.
pub(super) fn verify_attributions(op: OpRef<'_>, first: usize) -> Verdict {
    let count = op.attribute(WORKGROUP_COUNT).map_or(Some(0), |count| u32::try_from(count.as_int()?).ok());
    let least = first + count.ok_or_else(|| format!("requires '{WORKGROUP_COUNT}' to be a count"))? as usize;
    ensure!(!op.region(0).is_empty(), "expected a body with at least one block");
    ensure!(op.region(0).arguments().len() >= least, "expected at least {least} arguments to its body");
    for (buffers, (word, _)) in attributions(op, first).into_iter().zip(ATTRIBUTIONS) {
        for ty in buffers.types() {
            let fits =
                ty.as_memref().is_some() && ty.memory_space().and_then(address_space).is_none_or(|own| own == word);
            ensure!(fits, "expected a memref in the memory space '{word}' as an attribution, but got '{ty}'");
        }
    }
    Ok(())
}

fn parse_function(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.op.set("sym_name", Some(Attr::ident(parser.symbol_name()?)));
    let (position, mut arguments) = (parser.position(), signature::parse_signature(parser, draft)?);
    let inputs = draft.get("function_type").and_then(|ty| ty.as_type()?.as_function()).map_or(0, |it| it.inputs.len());
    if arguments.len() != inputs {
        return Err(parser.error_at(position, "gpu.func requires named arguments"));
    }
    parse_attributions(parser, draft, &mut arguments)?;
    if parser.eat("kernel") {
        draft.op.set(KERNEL, Some(Attr::UNIT));
    }
    parser.attr_dict_with_keyword(draft)?;
    draft.op.regions.push(parser.region(&arguments)?);
    Ok(())
}

fn print_function(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    signature::print_signature(printer, op);
    print_attributions(printer, op, signature_of(op).inputs.len());
    printer.text(if is_kernel(op) { " kernel" } else { "" });
    let shown = [
        "sym_name",
        "function_type",
        "arg_attrs",
        "res_attrs",
        ATTRIBUTIONS[0].1,
        ATTRIBUTIONS[1].1,
        KERNEL,
        KERNEL_IN_24,
    ];
    print_other_attributes(printer, op, &shown, " attributes {");
    printer.text(" ").region(op.region(0), RegionStyle::without_arguments(true));
}

/// Prints the properties and attributes of a kernel or a launch, but for those that its syntax has `shown`.
pub(super) fn print_other_attributes(printer: &mut OpPrinter<'_>, op: OpRef<'_>, shown: &[&str], open: &str) {
    let is_other = |name: &str| !shown.contains(&name) && name != WORKGROUP_COUNT;
    let mut others: Vec<_> =
        op.properties().chain(op.attributes().iter().copied()).filter(|it| is_other(it.0.as_str())).collect();
    others.sort_by_key(|(name, _)| name.as_str());
    printer.entries(&others, open);
}

fn verify_function(op: OpRef<'_>) -> Verdict {
    let signature = signature_of(op);
    ensure!(op.symbol_name().is_some(), "requires a string attribute 'sym_name'");
    ensure!(!is_kernel(op) || signature.results.is_empty(), "expected no results for a kernel");
    verify_signature(op)?;
    verify_attributions(op, signature.inputs.len())?;
    let arguments = op.region(0).arguments().slice(..signature.inputs.len());
    verify_types(arguments, &signature.inputs, "entry block argument", &"its signature")
}
