//! Functions and their returns.

use tenure_core::prelude::*;

use super::{signature, verify_types};

const FUNCTION_TYPE: AttrRule =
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
        .traits(Traits::ISOLATED | Traits::SYMBOL | Traits::FUNCTION | Traits::STACK_SCOPE | Traits::AFFINE_SCOPE)
        .default_dialect("func")
        .promoted_in_24(&["dlti"])
        .syntax(signature::parse, signature::print)
        .verify(verify_function)
        .pure();

    /// Leaves a function, with its results.
    Return = "func.return" {
        operands { operands: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["func.func"])
        .format("attr-dict ($operands^ `:` type($operands))?")
        .verify(verify_return)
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
        self.function_type().as_function().expect("the op's properties are verified")
    }
}

fn verify_function(op: OpRef<'_>) -> Verdict {
    let function = Func::wrap(op);
    let signature = function.signature();
    verify_attributes(function.arg_attrs(), signature.inputs.len(), "argument")?;
    verify_attributes(function.res_attrs(), signature.results.len(), "result")?;
    for (argument, (attributes, &ty)) in function.arg_attrs().into_iter().flatten().zip(&signature.inputs).enumerate() {
        let checked = attributes.get(MAX_SHAPE_ATTRIBUTE).map(|bounds| check_max_shape(bounds, ty)).transpose();
        checked.map_err(|error| format!("has a bad '{MAX_SHAPE_ATTRIBUTE}' on argument {argument}: {error}"))?;
    }
    let Some(entry) = function.body().entry() else {
        let hidden = function.sym_visibility().is_some_and(|visibility| visibility != "public");
        ensure!(hidden, "symbol declaration cannot have public visibility");
        return Ok(());
    };
    verify_types(entry.arguments(), &signature.inputs, "entry block argument", &"its signature")
}

fn verify_attributes(dictionaries: Option<&[Attr]>, count: usize, role: &str) -> Verdict {
    let Some(dictionaries) = dictionaries else { return Ok(()) };
    ensure!(dictionaries.len() == count, "has {count} {role}s, but attributes for {}", dictionaries.len());
    for (name, _) in dictionaries.iter().filter_map(|each| each.as_dictionary()).flatten() {
        ensure!(name.as_str().contains('.'), "{role}s may only have dialect attributes, but found '{name}'");
    }
    Ok(())
}

fn verify_return(op: OpRef<'_>) -> Verdict {
    let function = op.parent().and_then(OpRef::cast::<Func>).ok_or("expects parent op 'func.func'")?;
    verify_types(
        op.operands(),
        &function.signature().results,
        "return value",
        &format_args!("@{}", function.sym_name()),
    )
}
