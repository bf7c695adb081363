//! Functions and their returns.

use tenure_core::prelude::*;

use super::{signature, verify_types};
use crate::common::RETURN;

pub(crate) const FUNCTION_TYPE: AttrRule =
    AttrRule::new("type attribute of function type", |attr| attr.as_type().and_then(Type::as_function).is_some());

ops! {
    /// Defines a function or, with no body, declares one that is defined elsewhere.
    Func = "func.func" {
        properties {
            sym_name: required(SYMBOL_NAME) as Ident,
            function_type: required(FUNCTION_TYPE) as Type,
            sym_visibility: optional(STRING) as &'static str,
            arg_attrs: optional(DICTIONARIES) as &'static [Attr],
            res_attrs: optional(DICTIONARIES) as &'static [Attr],
            no_inline: optional(UNIT),
        }
        regions { body: one(AnyBlocks) }
    } => |op| op
        .with(function_like)
        .traits(Traits::FUNCTION | Traits::STACK_SCOPE | Traits::AFFINE_SCOPE)
        .default_dialect("func")
        .promoted_in_24(&["dlti"])
        .stored("dlti", Stored::Last);

    /// Leaves a function, with its results.
    Return = "func.return" {
        operands { operands: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["func.func"])
        .format(RETURN)
        .verify(verify_returned)
        .pure();
}

impl Func<'_> {
    /// A public function with an empty entry block, and the arguments of that block.
    pub fn define(name: &str, inputs: &[Type], results: &[Type]) -> (Body, ValueList) {
        let signature = Attr::of_type(Type::function(inputs, results));
        let mut function =
            Body::new(Self::build().with("sym_name", Attr::string(name)).with("function_type", signature));
        let region = function.root().region(0).id();
        let entry = Rewriter::new(&mut function).append_block(region, inputs.iter().copied());
        let arguments = function.block(entry).arguments().ids();
        (function, arguments)
    }

    /// The types of the arguments and results.
    pub fn signature(self) -> &'static FunctionType {
        signature_of(*self)
    }
}

/// The op has the properties, the syntax and the rules of a `func.func`.
pub(crate) fn function_like(op: Declaration) -> Declaration {
    op.traits(Traits::ISOLATED | Traits::SYMBOL)
        .syntax(signature::parse, signature::print)
        .verify(verify_function)
        .pure()
}

/// The `function_type` of an op whose properties are verified.
pub(crate) fn signature_of(op: OpRef<'_>) -> &'static FunctionType {
    op.property("function_type").and_then(|ty| ty.as_type()?.as_function()).expect("the op's properties are verified")
}

fn verify_function(op: OpRef<'_>) -> Verdict {
    verify_signature(op)?;
    let Some(entry) = op.region(0).entry() else {
        let hidden = op.property("sym_visibility").and_then(Attr::as_str).is_some_and(|it| it != "public");
        ensure!(hidden, "symbol declaration cannot have public visibility");
        return Ok(());
    };
    verify_types(entry.arguments(), &signature_of(op).inputs, "entry block argument", &"its signature")
}

/// Checks the attributes of a function's arguments and results.
pub(crate) fn verify_signature(op: OpRef<'_>) -> Verdict {
    let signature = signature_of(op);
    let [inputs, results] = ["arg_attrs", "res_attrs"].map(|name| op.property(name).and_then(Attr::as_array));
    verify_attributes(inputs, signature.inputs.len(), "argument")?;
    verify_attributes(results, signature.results.len(), "result")?;
    for (argument, (attributes, &ty)) in inputs.into_iter().flatten().zip(&signature.inputs).enumerate() {
        let checked = attributes.get(MAX_SHAPE_ATTRIBUTE).map(|bounds| check_max_shape(bounds, ty)).transpose();
        checked.map_err(|error| format!("has a bad '{MAX_SHAPE_ATTRIBUTE}' on argument {argument}: {error}"))?;
    }
    Ok(())
}

/// Checks the attributes of a function's `count` arguments or results.
pub(crate) fn verify_attributes(dictionaries: Option<&[Attr]>, count: usize, role: &str) -> Verdict {
    let Some(dictionaries) = dictionaries else { return Ok(()) };
    ensure!(dictionaries.len() == count, "has {count} {role}s, but attributes for {}", dictionaries.len());
    for (name, _) in dictionaries.iter().filter_map(|each| each.as_dictionary()).flatten() {
        ensure!(name.as_str().contains('.'), "{role}s may only have dialect attributes, but found '{name}'");
    }
    Ok(())
}

/// Checks that a terminator, which is directly inside a function, has that function's results as its operands.
pub(crate) fn verify_returned(op: OpRef<'_>) -> Verdict {
    let function = op.parent().ok_or("expects a function as its parent")?;
    let name = function.symbol_name().map_or("", Ident::as_str);
    verify_types(op.operands(), &signature_of(function).results, "return value", &format_args!("@{name}"))
}
