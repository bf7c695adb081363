//! The summary of a function without a body, from what it [promises](OpRef::promises).

use super::{Access, ArgumentSummary, FunctionSummary, Release, ResultSummary};
use crate::interfaces::{Allocator, ArgumentPromise, Deallocator, ResultPromise};
use crate::ir::{Ident, OpRef, Type};
use crate::memory::Behaviour;

/// The name and the summary of `function`, if it is only declared and promises anything.
pub(super) fn promised_summary(function: OpRef<'_>) -> Option<(Ident, FunctionSummary)> {
    let (promises, signature) = (function.promises()?, function.signature()?);
    let of_buffer =
        |(&promise, ty): (&ArgumentPromise, &Type)| if ty.may_hold_buffer() { promise } else { Default::default() };
    let arguments = || promises.arguments.iter().zip(&signature.inputs).map(of_buffer);
    let argument = |it: ArgumentPromise| ArgumentSummary {
        access: Access { read: it.reads, write: it.writes, free: it.frees },
        captured: it.keeps,
        held_by: None,
        reinterpreted: it.is_pointer,
    };
    let result = |&promise: &ResultPromise| {
        let new =
            |release| ResultSummary { fresh: true, allocator: Some(Allocator::Host), release, ..Default::default() };
        match promise {
            ResultPromise::Owned => new(Release::By(Deallocator::Standard)),
            ResultPromise::New => new(Release::Unclear),
            ResultPromise::Anything => {
                let returned = arguments().enumerate().filter_map(|(position, it)| it.returns.then_some(position));
                ResultSummary { arguments: returned.collect(), unknown: true, ..Default::default() }
            }
        }
    };
    let mut behaviour = match promises.synchronizes {
        Some(true) => Behaviour::SYNCHRONIZES | Behaviour::MAY_SYNCHRONIZE,
        Some(false) => Behaviour::empty(),
        None if promises.is_observable => Behaviour::MAY_SYNCHRONIZE,
        None => Behaviour::MAY_BE_ATOMIC,
    };
    behaviour.set(Behaviour::OBSERVABLE | Behaviour::UNWINDS, promises.is_observable);
    let summary = FunctionSummary {
        arguments: arguments().map(argument).collect(),
        results: promises.results.iter().map(result).collect(),
        others: Access { read: promises.reads_others, write: promises.writes_others, free: promises.writes_others },
        behaviour,
    };
    Some((function.symbol_name()?, summary))
}
