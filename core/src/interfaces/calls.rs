//! Calls, functions and symbols.

use std::ops::Range;

use crate::define::{Declaration, Traits};
use crate::ir::{Attr, Ident, OpRef};

pub(super) struct CallRule {
    callee: Option<usize>,
    arguments: usize,
}

/// A call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The name of the function in the nearest symbol table, unless the call is indirect.
    pub callee: Option<Ident>,
    /// The positions of the operands that become the function's arguments.
    pub arguments: Range<usize>,
}

impl Declaration {
    /// The op calls the function that the property `callee` names, or else one that is only known at run time, with
    /// the operands called `arguments`. Its results are the function's, and it does nothing else.
    pub fn calls(mut self, callee: Option<&str>, arguments: &str) -> Self {
        let callee = callee.map(|name| self.resolve_property(name));
        self.def.semantics.call = Some(CallRule { callee, arguments: self.resolve_operands(arguments) });
        self
    }
}

impl OpRef<'_> {
    /// What the op calls, if it is a call.
    #[inline]
    pub fn call(self) -> Option<Call> {
        let rule = self.def().semantics.call.as_ref()?;
        let callee = rule.callee.and_then(|index| self.property_slots()[index]).and_then(Attr::as_ident);
        Some(Call { callee, arguments: self.operand_range(rule.arguments) })
    }

    /// The name of the symbol that the op defines. An unknown op with a `sym_name` is taken to define one.
    pub fn symbol_name(self) -> Option<Ident> {
        if !self.has(Traits::SYMBOL) && self.def().is_registered() {
            return None;
        }
        self.property("sym_name").or_else(|| self.attribute("sym_name"))?.as_ident()
    }

    /// Whether the op defines a symbol that nothing outside its symbol table can refer to.
    pub fn is_private(self) -> bool {
        self.property("sym_visibility").and_then(Attr::as_str) == Some("private")
    }

    /// The attribute `name` of a function's argument.
    pub fn argument_attribute(self, argument: usize, name: &str) -> Option<Attr> {
        self.property("arg_attrs")?.as_array()?.get(argument)?.get(name)
    }
}
