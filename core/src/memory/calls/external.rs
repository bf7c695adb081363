//! What a function without a body promises with the attributes of its arguments and results.

use super::{Access, ArgumentSummary, FunctionSummary, Release, ResultSummary};
use crate::interfaces::{Allocator, BORROWED_ATTRIBUTE, Deallocator, OWNED_ATTRIBUTE};
use crate::ir::{Attr, Ident, OpRef};
use crate::memory::Behaviour;

/// The name and the summary of `function`, if it is only declared and promises anything.
pub(super) fn promised_summary(function: OpRef<'_>) -> Option<(Ident, FunctionSummary)> {
    let signature = function.signature().filter(|_| !function.is_defined_function())?;
    let is_borrowed = |index| function.argument_attribute(index, BORROWED_ATTRIBUTE).is_some();
    let is_owned = |index| function.result_attribute(index, OWNED_ATTRIBUTE).is_some();
    let (arguments, results) = (0..signature.inputs.len(), 0..signature.results.len());
    (arguments.clone().any(is_borrowed) || results.clone().any(is_owned)).then_some(())?;
    let argument = |index| {
        let write = function.argument_attribute(index, "bufferization.access").and_then(Attr::as_str) != Some("read");
        let access = if is_borrowed(index) { Access { read: true, write, free: false } } else { Access::ALL };
        ArgumentSummary { access, captured: !is_borrowed(index), reinterpreted: true, held_by: None }
    };
    let result = |index| match is_owned(index) {
        true => ResultSummary {
            fresh: true,
            allocator: Some(Allocator::Host),
            release: Release::By(Deallocator::Standard),
            ..ResultSummary::default()
        },
        false => ResultSummary { unknown: true, ..ResultSummary::default() },
    };
    let summary = FunctionSummary {
        arguments: arguments.map(argument).collect(),
        results: results.map(result).collect(),
        others: Access::ALL,
        behaviour: Behaviour::OBSERVABLE | Behaviour::UNWINDS | Behaviour::MAY_SYNCHRONIZE,
    };
    Some((function.symbol_name()?, summary))
}
