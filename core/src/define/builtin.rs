//! The builtin dialect. It lives here because every file has a module at its top.

use super::{Dialect, Stored, Verdict};
use crate::interfaces::{Folded, Folds};
use crate::ir::{Body, Module, OpRef, Rewriter, Traits};
use crate::text::Directive;
use crate::{ensure, ops};

/// The dialect.
pub(super) fn dialect() -> Dialect {
    Dialect::new("builtin").ops(OPS)
}

ops! {
    /// Holds functions, globals and other modules.
    ModuleOp = "builtin.module" {
        properties { sym_name: optional(SYMBOL_NAME), sym_visibility: optional(STRING) }
        regions { body: one(OneBlock) }
    } => |op| op
        .traits(Traits::ISOLATED | Traits::SYMBOL | Traits::SYMBOL_TABLE | Traits::AFFINE_SCOPE)
        .traits(Traits::NO_TERMINATOR | Traits::GRAPH_REGIONS | Traits::NO_REGION_ARGUMENTS)
        .default_dialect("builtin")
        .promoted_in_24(&["dlti"])
        .stored("dlti", Stored::Last)
        .directive(Directive::ANGLED)
        .format("($sym_name^)? since-24((custom<Angled>($sym_visibility)^)?) attr-dict-with-keyword $body")
        .verify(verify_module);

    /// Stands for a conversion between types that a later pass is to make real.
    UnrealizedConversionCast = "builtin.unrealized_conversion_cast" {
        operands { inputs: many(ANY) }
        results { outputs: many(ANY) }
    } => |op| op
        .format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
        .verify(verify_cast)
        .pure()
        .fold_results(before_conversion);
}

impl Default for Module {
    /// An empty `builtin.module`.
    fn default() -> Self {
        let mut body = Body::new(ModuleOp::build());
        let region = body.root().region(0).id();
        Rewriter::new(&mut body).append_block(region, []);
        Self::new(body)
    }
}

fn verify_module(op: OpRef<'_>) -> Verdict {
    match op.attributes().iter().find(|(name, _)| !name.as_str().contains('.')) {
        Some((name, _)) => Err(format!("can only contain attributes with dialect-prefixed names, found: '{name}'")),
        None => Ok(()),
    }
}

fn verify_cast(op: OpRef<'_>) -> Verdict {
    ensure!(!op.results().is_empty(), "expected at least one result for cast operation");
    Ok(())
}

/// The values from before a conversion that changes no type, or that undoes another.
fn before_conversion(op: OpRef<'_>) -> Option<Folds> {
    let first = op.operands().first()?.defining_op().filter(|first| first.is::<UnrealizedConversionCast>());
    let undone = first.filter(|first| first.results().eq(op.operands())).map(OpRef::operands);
    let sources = [op.operands()].into_iter().chain(undone).find(|values| values.types().eq(op.results().types()))?;
    Some(sources.map(Folded::from).collect())
}
