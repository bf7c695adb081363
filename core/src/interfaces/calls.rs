//! Calls, functions and symbols.

use std::ops::Range;

use crate::define::{Declaration, Traits};
use crate::ir::{Attr, FunctionType, Ident, OpId, OpRef, Rewriter, Type, ValueId};

/// On an argument: while the function runs, nothing else reaches what is written through it.
pub const NO_ALIAS_ATTRIBUTE: &str = "llvm.noalias";

/// On an argument: it overlaps nothing, and the caller has no more use for its contents. The function may write over
/// it, or put a result there. The memory stays the caller's to free.
pub const DONATED_ATTRIBUTE: &str = "tenure.donated";

/// Marks the argument, or the op, that gives an arena.
pub const ARENA_ATTRIBUTE: &str = "tenure.arena";

/// On an argument: it receives what used to be the result at this position.
pub const RESULT_ATTRIBUTE: &str = "tenure.result";

/// On a donated argument: the result at this position is the argument itself.
pub const RETURNED_ATTRIBUTE: &str = "tenure.returned";

pub(crate) struct CallRule {
    callee: Option<usize>,
    arguments: usize,
    launches: bool,
    unknown_if: Option<fn(OpRef<'_>) -> bool>,
}

impl CallRule {
    fn is_known(&self, op: OpRef<'_>) -> bool {
        self.unknown_if.is_none_or(|test| !test(op))
    }
}

/// A call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The name of the function in the nearest symbol table, unless the call is indirect or a
    /// [launch](OpRef::launched_kernel).
    pub callee: Option<Ident>,
    /// The positions of the operands that become the function's arguments.
    pub arguments: Range<usize>,
}

impl Declaration {
    /// The op calls the function that the property `callee` names, or else one that is only known at run time, with
    /// the operands called `arguments`. Its results are the function's, and it does nothing else.
    pub fn calls(mut self, callee: Option<&str>, arguments: &str) -> Self {
        let callee = callee.map(|name| self.resolve_property(name));
        self.def.semantics.call =
            Some(CallRule { callee, arguments: self.resolve_operands(arguments), launches: false, unknown_if: None });
        self
    }

    /// The op runs the function that the property `kernel` names, as `@module::@function`, on many threads. Each gets
    /// the operands called `arguments`. It does nothing else.
    pub fn launches(self, kernel: &str, arguments: &str) -> Self {
        let mut op = self.calls(Some(kernel), arguments);
        op.def.semantics.call.iter_mut().for_each(|rule| rule.launches = true);
        op
    }

    /// A call or a launch that passes `test` is like one of an unknown function.
    pub fn callee_unknown_if(mut self, test: fn(OpRef<'_>) -> bool) -> Self {
        match &mut self.def.semantics.call {
            Some(rule) => rule.unknown_if = Some(test),
            None => self.reject("the op calls nothing"),
        }
        self
    }
}

impl OpRef<'_> {
    /// What the op calls, if it is a call.
    #[inline]
    pub fn call(self) -> Option<Call> {
        let rule = self.def().semantics.call.as_ref()?;
        let callee = rule
            .callee
            .filter(|_| !rule.launches && rule.is_known(self))
            .and_then(|index| self.property_slots()[index]);
        Some(Call { callee: callee.and_then(Attr::as_ident), arguments: self.operand_range(rule.arguments) })
    }

    /// The names of the module and the function that the op [launches](Declaration::launches).
    #[inline]
    pub fn launched_kernel(self) -> Option<[Ident; 2]> {
        let rule = self.def().semantics.call.as_ref().filter(|rule| rule.launches && rule.is_known(self))?;
        self.property_slots()[rule.callee?]?.as_symbol_ref()?.try_into().ok()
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

    /// The attribute `name` of a function's result.
    pub fn result_attribute(self, result: usize, name: &str) -> Option<Attr> {
        self.property("res_attrs")?.as_array()?.get(result)?.get(name)
    }

    /// Whether the op is a function with a body, seen from the module around it.
    pub fn is_defined_function(self) -> bool {
        self.has(Traits::FUNCTION) && self.nested_body().is_some() && !self.region(0).is_empty()
    }

    /// The signature of a function whose `function_type` is a builtin type.
    pub fn signature(self) -> Option<&'static FunctionType> {
        self.property("function_type").filter(|_| self.has(Traits::FUNCTION))?.as_type()?.as_function()
    }
}

impl Rewriter<'_> {
    /// Adds a last argument, with a dictionary of attributes, to the function that this body is. Calls to it are
    /// the caller's to mend.
    ///
    /// # Panics
    /// If the function has no body, or no [signature](OpRef::signature).
    pub fn add_function_argument(&mut self, ty: Type, attributes: Attr) -> ValueId {
        let root = self.root();
        let signature = root.signature().expect("the function has a builtin type");
        let (function, entry) = (root.id(), root.region(0).entry().expect("the function has a body").id());
        let new = Type::function(&[&signature.inputs[..], &[ty]].concat(), &signature.results);
        self.set_attr(function, "function_type", Attr::of_type(new));
        self.add_argument_attributes(function, signature.inputs.len(), attributes);
        let own = self.block(entry).arguments().slice(signature.inputs.len()..).ids();
        let added = self.add_argument(entry, ty);
        // The buffers that a kernel declares for itself stay last.
        for &old in &own {
            let (ty, location) = (self.value(old).ty(), self.value(old).location());
            let new = self.located(location).add_argument(entry, ty);
            self.replace_uses(old, new);
        }
        self.erase_arguments(entry, |index| {
            (signature.inputs.len()..signature.inputs.len() + own.len()).contains(&index)
        });
        added
    }

    /// Passes `value` after the other arguments of `call`.
    ///
    /// # Panics
    /// If the op is no call.
    pub fn add_call_argument(&mut self, call: OpId, value: ValueId) {
        let op = self.op(call);
        let group = op.def().semantics.call.as_ref().expect("the op is a call").arguments;
        let arguments = op.operand_range(group);
        if op.property("arg_attrs").is_some() {
            self.add_argument_attributes(call, arguments.len(), Attr::dictionary([]));
        }
        self.splice_operands(call, group, arguments.end..arguments.end, &[value]);
    }

    /// Gives an argument of the function that this body is the attribute `name`.
    pub fn set_argument_attribute(&mut self, position: usize, name: &str, value: Attr) {
        let root = self.root();
        let mut all = root.property("arg_attrs").and_then(Attr::as_array).unwrap_or_default().to_vec();
        all.resize(root.region(0).arguments().len(), Attr::dictionary([]));
        let others = all[position].as_dictionary().unwrap_or_default().iter().filter(|entry| entry.0.as_str() != name);
        all[position] = Attr::dictionary(others.copied().chain([(Ident::new(name), value)]));
        let function = root.id();
        self.set_attr(function, "arg_attrs", Attr::array(&all));
    }

    /// Takes the results at the positions in `doomed`, which is sorted, from the function that this body is and from
    /// the ops that leave it. Calls to it are the caller's to mend.
    ///
    /// # Panics
    /// If the function has no [signature](OpRef::signature).
    pub fn erase_function_results(&mut self, doomed: &[usize]) {
        let root = self.root();
        let (function, signature) = (root.id(), root.signature().expect("the function has a builtin type"));
        let exits = root.region(0).exits().filter(|exit| exit.operands().len() == signature.results.len());
        exits.map(OpRef::id).collect::<Vec<_>>().into_iter().for_each(|exit| self.erase_operands(exit, doomed));
        let new = Type::function(&signature.inputs, &without(&signature.results, doomed));
        self.set_attr(function, "function_type", Attr::of_type(new));
        self.erase_result_attributes(function, doomed);
    }

    /// Replaces `call` with one that lacks the results at the positions in `doomed`, which is sorted. They must be unused.
    pub fn erase_call_results(&mut self, call: OpId, doomed: &[usize]) -> OpId {
        self.erase_result_attributes(call, doomed);
        self.erase_results(call, doomed)
    }

    fn erase_result_attributes(&mut self, op: OpId, doomed: &[usize]) {
        if let Some(all) = self.op(op).property("res_attrs").and_then(Attr::as_array) {
            let kept = without(all, doomed);
            let says_anything = kept.iter().any(|&each| each != Attr::dictionary([]));
            self.set_attr(op, "res_attrs", says_anything.then(|| Attr::array(&kept)));
        }
    }

    fn add_argument_attributes(&mut self, op: OpId, position: usize, attributes: Attr) {
        let mut all = self.op(op).property("arg_attrs").and_then(Attr::as_array).unwrap_or_default().to_vec();
        all.resize(position, Attr::dictionary([]));
        all.push(attributes);
        self.set_attr(op, "arg_attrs", Attr::array(&all));
    }
}

fn without<T: Copy>(all: &[T], doomed: &[usize]) -> Vec<T> {
    all.iter().enumerate().filter(|(at, _)| doomed.binary_search(at).is_err()).map(|(_, &each)| each).collect()
}
