//! What a function without a body promises, by its attributes or by a description of its library.

use super::{BORROWED_ATTRIBUTE, OWNED_ATTRIBUTE};
use crate::define::Dialect;
use crate::ir::{Attr, FunctionType, OpRef, Type};

/// What a function may do with one argument. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArgumentPromise {
    /// It may read the memory.
    pub reads: bool,
    /// It may write it.
    pub writes: bool,
    /// It may free it.
    pub frees: bool,
    /// It may go on using it after it has returned.
    pub keeps: bool,
    /// A result may refer to it.
    pub returns: bool,
    /// It may take it for a pointer, and so reach beyond the view that it is given.
    pub is_pointer: bool,
}

impl ArgumentPromise {
    /// No promise at all.
    pub const ANYTHING: Self =
        Self { reads: true, writes: true, frees: true, keeps: true, returns: true, is_pointer: true };
}

/// What one result of a function refers to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultPromise {
    /// Any memory that has escaped, or an argument that it [may return](ArgumentPromise::returns).
    #[default]
    Anything,
    /// A new allocation that nothing else refers to.
    New,
    /// The same, which the caller frees as it frees its own.
    Owned,
}

/// All that a call of a function may do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Promises {
    /// For each argument.
    pub arguments: Vec<ArgumentPromise>,
    /// For each result.
    pub results: Vec<ResultPromise>,
    /// It may read globals, and memory that has escaped.
    pub reads_others: bool,
    /// It may write or free such memory.
    pub writes_others: bool,
    /// It may be seen from outside, or not return.
    pub is_observable: bool,
    /// Whether it orders the accesses of other threads, if that is known.
    pub synchronizes: Option<bool>,
}

impl Dialect {
    /// Describes the external function `name`, for each module that declares it with so many arguments and results.
    pub fn function(mut self, name: &'static str, promises: Promises) -> Self {
        self.hooks.of_functions.insert(name, std::sync::Arc::new(promises));
        self
    }
}

impl<'a> OpRef<'a> {
    /// What this function promises, if it has no body and promises anything.
    pub fn promises(self) -> Option<Promises> {
        let signature = self.signature().filter(|_| self.region(0).is_empty())?;
        let fits = |it: &&Promises| {
            it.arguments.len() == signature.inputs.len() && it.results.len() == signature.results.len()
        };
        match self.description().filter(fits) {
            Some(described) => Some(with_types(described.clone(), signature)),
            None => self.promises_by_attributes(signature),
        }
    }

    /// What a dialect says of the function that has this one's name.
    pub(crate) fn description(self) -> Option<&'a Promises> {
        self.body().hooks.as_ref()?.of_functions.get(self.symbol_name()?.as_str())?.downcast_ref()
    }

    fn promises_by_attributes(self, signature: &FunctionType) -> Option<Promises> {
        let ([reads_named, writes_named], [reads_others, writes_others]) = (self.reach("argMem"), self.reach("other"));
        let argument = |(index, &ty): (usize, &Type)| {
            let mut own = argument_promise(ty, |name| self.argument_attribute(index, name));
            if !ty.is_unranked_memref() {
                (own.reads, own.writes) = (own.reads && reads_named, own.writes && writes_named);
            }
            ArgumentPromise { frees: own.frees && own.writes, ..own }
        };
        let result = |index| match [OWNED_ATTRIBUTE, "llvm.noalias"].map(|name| self.result_attribute(index, name)) {
            [Some(_), _] => ResultPromise::Owned,
            [_, Some(_)] => ResultPromise::New,
            _ => ResultPromise::Anything,
        };
        let promises = Promises {
            arguments: signature.inputs.iter().enumerate().map(argument).collect(),
            results: (0..signature.results.len()).map(result).collect(),
            reads_others,
            writes_others,
            is_observable: true,
            // To order other accesses counts as reading and writing them.
            synchronizes: (!reads_others && !writes_others).then_some(false),
        };
        let says_nothing = promises.arguments.iter().all(|&each| each == ArgumentPromise::ANYTHING)
            && promises.results.iter().all(|&each| each == ResultPromise::Anything)
            && reads_others
            && writes_others;
        (!says_nothing).then_some(promises)
    }

    /// Whether LLVM's attributes let the function read, and write, the kind of memory that they call `location`.
    fn reach(self, location: &str) -> [bool; 2] {
        let text = self.attribute("memory_effects").map(|effects| effects.to_string()).unwrap_or_default();
        let fields = text.strip_prefix("#llvm.memory_effects<").unwrap_or_default().trim_end_matches('>').split(',');
        let mut words = fields.filter_map(|field| field.split_once('=').filter(|(name, _)| name.trim() == location));
        match words.next().map(|(_, word)| word.trim()) {
            _ if self.attribute("llvm.readnone").is_some() => [false, false],
            Some("none") => [false, false],
            Some("read") => [true, false],
            Some("write") => [false, true],
            _ => [true, true],
        }
    }
}

/// Whether code that takes a `ty` as an array may be counting on more than the type says.
fn hides_layout(ty: Type) -> bool {
    !ty.as_memref().is_some_and(|memref| memref.has_identity_layout())
}

fn with_types(mut promises: Promises, signature: &FunctionType) -> Promises {
    promises.arguments.iter_mut().zip(&signature.inputs).for_each(|(own, &ty)| own.is_pointer |= hides_layout(ty));
    promises
}

fn argument_promise(ty: Type, attribute: impl Fn(&str) -> Option<Attr>) -> ArgumentPromise {
    let (has, mut own) = (|name| attribute(name).is_some(), ArgumentPromise::ANYTHING);
    // It was a tensor, whose buffer the caller may reuse or free as soon as the call returns.
    if let Some(access @ ("none" | "read" | "write" | "read-write")) =
        attribute("bufferization.access").and_then(Attr::as_str)
    {
        let (reads, writes) = (access.starts_with("read"), access.ends_with("write"));
        own = ArgumentPromise {
            reads,
            writes,
            returns: true,
            is_pointer: hides_layout(ty),
            ..ArgumentPromise::default()
        };
    }
    if has(BORROWED_ATTRIBUTE) {
        (own.keeps, own.returns, own.frees) = (false, false, false);
    }
    // The pointer that an unranked memref is lowered to is that of its descriptor.
    if ty.is_unranked_memref() {
        return own;
    }
    if has("llvm.nocapture") {
        (own.keeps, own.returns) = (false, false);
    }
    own.reads &= !has("llvm.writeonly") && !has("llvm.readnone");
    own.writes &= !has("llvm.readonly") && !has("llvm.readnone");
    own.frees &= !has("llvm.nofree");
    own
}
