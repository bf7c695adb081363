//! That symbols have different names, and that references to them hold.

use rayon::prelude::*;

use super::Errors;
use crate::define::Traits;
use crate::ir::{Body, OpRef, SymbolTable, Symbols, with_stack, worth_threads};

pub(super) fn check(body: &Body) -> Errors {
    errors_in(body.root(), &Symbols::default())
}

fn errors_in<'a>(op: OpRef<'a>, symbols: &'a Symbols<'a>) -> Errors {
    let mut errors = Errors::new();
    visit(op, symbols, &mut errors);
    errors
}

fn visit<'a>(op: OpRef<'a>, symbols: &'a Symbols<'a>, errors: &mut Errors) {
    if let Some(Err(message)) = op.def().symbol_check.map(|check| check(op, symbols)) {
        errors.push(op.error(message));
    }
    if op.nested_body().is_some_and(|body| !body.may_involve_symbols()) || op.regions().len() == 0 {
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
    let inner = || op.regions().flat_map(|region| region.ops());
    if op.has(Traits::SYMBOL_TABLE) && worth_threads(inner().filter_map(OpRef::nested_body)) {
        errors.par_extend(inner().collect::<Vec<_>>().into_par_iter().flat_map_iter(|op| errors_in(op, inside)));
    } else {
        with_stack(|| inner().for_each(|inner| visit(inner, inside, errors)));
    }
}
