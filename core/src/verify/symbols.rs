//! That symbols have different names, and that references to them hold.

use super::Errors;
use crate::analysis::{SymbolTable, Symbols};
use crate::define::Traits;
use crate::ir::{Body, OpRef, with_stack};

pub(super) fn check(body: &Body) -> Errors {
    let mut errors = Errors::new();
    visit(body.root(), &Symbols::default(), &mut errors);
    errors
}

fn visit<'a>(op: OpRef<'a>, symbols: &'a Symbols<'a>, errors: &mut Errors) {
    if let Some(Err(message)) = op.def().symbol_check.map(|check| check(op, symbols)) {
        errors.push(op.error(message));
    }
    if op.regions().len() == 0 {
        return;
    }
    let own;
    let inside = if op.has(Traits::SYMBOL_TABLE) {
        own = Symbols { table: SymbolTable::new(op), outer: None };
        errors.extend(own.table.redefinition());
        &own
    } else if !op.def().is_registered() {
        own = Symbols { table: SymbolTable::new(op), outer: Some(symbols) };
        &own
    } else {
        symbols
    };
    with_stack(|| op.regions().flat_map(|region| region.ops()).for_each(|inner| visit(inner, inside, errors)));
}
