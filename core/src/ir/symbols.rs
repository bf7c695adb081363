//! Finding the op that a symbol reference means.

use rustc_hash::FxHashMap;

use crate::ir::{Attr, Diagnostic, Ident, OpRef, Traits};

/// The symbols directly inside one op, by name.
#[derive(Default)]
pub(crate) struct SymbolTable<'a> {
    symbols: FxHashMap<Ident, OpRef<'a>>,
    /// The symbols of the tables among those, so that many references into one large table stay quick.
    inner: FxHashMap<(Ident, Ident), OpRef<'a>>,
    owner: Option<OpRef<'a>>,
    clash: Option<(OpRef<'a>, OpRef<'a>)>,
}

impl<'a> SymbolTable<'a> {
    /// Lists the symbols in `op`'s regions. Of two with one name, the first counts.
    pub fn new(op: OpRef<'a>) -> Self {
        let mut table = Self { owner: Some(op), ..Self::default() };
        for symbol in op.regions().flat_map(|region| region.ops()) {
            let Some(name) = symbol.symbol_name() else { continue };
            let first = *table.symbols.entry(name).or_insert(symbol);
            if first != symbol {
                table.clash.get_or_insert((first, symbol));
            } else if symbol.has(Traits::SYMBOL_TABLE) {
                for inner in symbol.regions().flat_map(|region| region.ops()) {
                    inner.symbol_name().into_iter().for_each(|own| _ = table.inner.entry((name, own)).or_insert(inner));
                }
            }
        }
        table
    }

    /// The symbol called `name`.
    pub fn get(&self, name: Ident) -> Option<OpRef<'a>> {
        self.symbols.get(&name).copied()
    }

    /// The error for the first name that is defined twice.
    pub(crate) fn redefinition(&self) -> Option<Diagnostic> {
        let (first, second) = self.clash?;
        let error =
            Diagnostic::error(second.location(), format!("redefinition of symbol named '{}'", first.symbol_name()?));
        Some(error.with_note(first.location(), "see existing symbol definition here"))
    }
}

/// The symbols that an op can refer to.
#[derive(Default)]
pub struct Symbols<'a> {
    pub(crate) table: SymbolTable<'a>,
    /// Inside an unknown op, which may or may not be a symbol table, the symbols around it count too.
    pub(crate) outer: Option<&'a Symbols<'a>>,
}

impl<'a> Symbols<'a> {
    /// The nearest op around that is a symbol table, or may be one.
    pub fn owner(&self) -> Option<OpRef<'a>> {
        self.table.owner
    }

    /// The op that the symbol reference `reference` means.
    pub fn lookup(&self, reference: Attr) -> Option<OpRef<'a>> {
        let (&root, path) = reference.as_symbol_ref()?.split_first()?;
        if let [name] = *path
            && let Some(&found) = self.table.inner.get(&(root, name))
        {
            return Some(found);
        }
        let found = std::iter::successors(Some(self), |scope| scope.outer).find_map(|scope| scope.table.get(root))?;
        path.iter().try_fold(found, |table, &name| {
            let symbols = table.regions().filter(|_| table.has(Traits::SYMBOL_TABLE)).flat_map(|region| region.ops());
            symbols.into_iter().find(|op| op.symbol_name() == Some(name))
        })
    }
}
