//! Checking that a program is valid.
//!
//! A body is checked in stages, each of which may rely on the ones before: that every op has its declared parts;
//! then each op's own rules; then that definitions dominate uses. References to symbols come last, when all bodies
//! have passed. A stage reports every error that it finds.

mod rules;
mod shared;
mod structure;
mod symbols;
mod uses;

use crate::ir::{Body, Diagnostic, OpRef, map_bodies, with_stack};

/// The errors that make a program invalid, in written order; at least one.
pub type Errors = Vec<Diagnostic>;

/// Checks `body`, the bodies nested in it, and their references to symbols.
pub fn verify(body: &Body) -> Result<(), Errors> {
    verify_nested(body)?;
    verify_symbols(body)
}

/// Checks `body` and the bodies nested in it, but not references to symbols.
pub(crate) fn verify_nested(body: &Body) -> Result<(), Errors> {
    verify_except(body, |_| false)
}

/// Like [`verify_nested`], but for the bodies directly inside whose links are known to be `valid`.
pub(crate) fn verify_except(body: &Body, valid: impl Fn(OpRef<'_>) -> bool) -> Result<(), Errors> {
    verify_locally(body)?;
    let nested = body.links().filter(|&link| !valid(link)).filter_map(OpRef::nested_body).collect();
    as_result(
        map_bodies(nested, |body| body, |body| with_stack(|| verify_nested(body)).err().unwrap_or_default()).concat(),
    )
}

/// Checks `body` alone: neither the bodies nested in it nor references to symbols.
pub(crate) fn verify_locally(body: &Body) -> Result<(), Errors> {
    let ops: Vec<_> = body.root().walk().collect();
    let stage = |check: fn(OpRef<'_>) -> Result<(), String>| {
        as_result(ops.iter().filter_map(|&op| check(op).err().map(|message| op.error(message))).collect())
    };
    stage(structure::check)?;
    stage(rules::check)?;
    as_result(shared::check(&ops))?;
    as_result(uses::check(body, &ops))
}

/// Whether `op` has its declared parts and keeps its own rules. Nothing is said of the ops inside or around it.
pub fn keeps_own_rules(op: OpRef<'_>) -> bool {
    structure::check(op).is_ok() && rules::check(op).is_ok()
}

/// Whether the ops in `body` keep the rules that reach beyond each op, as those on affine dimensions and symbols do.
pub(crate) fn keeps_shared_rules(body: &Body) -> bool {
    shared::check(&body.root().walk().collect::<Vec<_>>()).is_empty()
}

/// Checks the symbols that `body` and the bodies nested in it define and refer to. They must be valid otherwise.
pub(crate) fn verify_symbols(body: &Body) -> Result<(), Errors> {
    as_result(symbols::check(body))
}

fn as_result(errors: Errors) -> Result<(), Errors> {
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}
