//! What the symbols of a module say of themselves, without a look into any function.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::define::Traits;
use crate::interfaces::{Global, ReturnsTwice};
use crate::ir::{Attr, Body, Ident};
use crate::memory::{Amounts, Bytes};

#[derive(Debug, Default)]
pub(in crate::memory) struct Declared {
    /// The globals that are never written.
    pub constants: FxHashSet<Ident>,
    /// The size of each of the others, which take up memory for as long as the program runs.
    pub variables: FxHashMap<Ident, u64>,
    /// The sum of those sizes.
    pub variable_bytes: Amounts,
    pub returning_twice: FxHashSet<Ident>,
    /// The functions that have no body.
    pub external: FxHashSet<Ident>,
}

impl Declared {
    pub(crate) fn in_module(module: &Body) -> Self {
        let mut declared = Self::default();
        for op in module.root().regions().flat_map(|region| region.ops()) {
            let Some(name) = op.symbol_name() else { continue };
            if let Some(global) = op.interface::<Global>() {
                if op.property(global.constant_flag).is_some() {
                    declared.constants.insert(name);
                } else if let Some(ty) = op.property("type").and_then(Attr::as_type) {
                    let bytes = match Bytes::of_type(ty, module) {
                        Bytes::TooLarge => u64::MAX,
                        Bytes::Static(bytes) => bytes,
                        _ => 0,
                    };
                    declared.variables.insert(name, bytes);
                    declared.variable_bytes.add(ty.memory_space(), bytes);
                }
            } else if op.has(Traits::FUNCTION) {
                declared.external.extend((!op.is_defined_function()).then_some(name));
                let returns_twice = op.interface::<ReturnsTwice>().is_some_and(|twice| (twice.is_marked)(op));
                declared.returning_twice.extend(returns_twice.then_some(name));
            }
        }
        declared
    }
}
