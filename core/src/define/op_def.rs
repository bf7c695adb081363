//! The descriptor that all instances of an op share.

use std::any::Any;
use std::sync::{LazyLock, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::{Arity, BlockCount, DefinitionError, Groups, Known, Property, RegionDef, Slot, SuccessorDef};
use super::{Traits, TypeRelation, types};
use crate::interfaces::Semantics;
use crate::ir::{Attr, Ident, OpId, OpRef, Rewriter, Symbols, TypeList, ValueRef};
use crate::text::{Directive, Draft, Format, OpParser, OpPrinter, PResult};

/// The outcome of checking an op. The message of an error follows the words `'dialect.name' op`.
pub type Verdict = Result<(), String>;

/// Returns an error [`Verdict`](crate::define::Verdict) with a formatted message, unless a condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+));
        }
    };
}

/// A typed wrapper around one kind of op, as [`ops!`](crate::ops) makes them.
pub trait Op<'a>: Sized {
    /// The definition.
    fn def() -> &'static OpDef;
    /// Wraps `op`, which must be of this kind. [`OpRef::cast`] checks that.
    fn wrap(op: OpRef<'a>) -> Self;
}

/// What the shared checks of one body have worked out: one value of each type that some check has asked for.
#[derive(Default)]
pub(crate) struct CheckStates(Vec<Box<dyn Any>>);

impl CheckStates {
    pub(super) fn get<S: Any + Default>(&mut self) -> &mut S {
        if !self.0.iter().any(|state| state.is::<S>()) {
            self.0.push(Box::<S>::default());
        }
        self.0.iter_mut().find_map(|state| state.downcast_mut()).expect("the state was just added")
    }
}

type Check = Box<dyn Fn(OpRef<'_>) -> Verdict + Send + Sync>;
type SharedCheck = Box<dyn Fn(OpRef<'_>, &mut CheckStates) -> Verdict + Send + Sync>;
type Restate = Box<dyn Fn(&mut Rewriter<'_>, OpId, &mut CheckStates) + Send + Sync>;
type Test = Box<dyn Fn(OpRef<'_>) -> bool + Send + Sync>;
type SymbolCheck = fn(OpRef<'_>, &Symbols<'_>) -> Verdict;
type InferResults = Box<dyn Fn(&Known<'_>) -> Option<TypeList> + Send + Sync>;
type NameValues = Box<dyn Fn(OpRef<'_>, &mut dyn FnMut(ValueRef<'_>, &str)) + Send + Sync>;
type DeriveAttribute = Box<dyn Fn(OpRef<'_>) -> Option<Attr> + Send + Sync>;
type ParseHook = Box<dyn Fn(&mut OpParser<'_>, &mut Draft) -> PResult<()> + Send + Sync>;
type PrintHook = Box<dyn Fn(&mut OpPrinter<'_>, OpRef<'_>) + Send + Sync>;

/// An op's custom form.
pub(crate) enum Syntax {
    /// Compiled on first use, so that unused ops cost nothing at start-up.
    Format {
        source: String,
        compiled: OnceLock<Format>,
    },
    Hooks {
        parse: ParseHook,
        print: PrintHook,
    },
}

/// All that is known about one kind of op. A [`Declaration`](super::Declaration) makes it.
#[derive(Default)]
pub struct OpDef {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) unregistered: bool,
    pub(super) traits: Traits,
    pub(super) owns_body: bool,
    pub(super) operands: Groups,
    pub(super) results: Groups,
    pub(super) properties: Vec<Property>,
    pub(super) property_order: Vec<usize>,
    pub(crate) open_properties: bool,
    pub(super) regions: Vec<RegionDef>,
    pub(super) successors: Vec<SuccessorDef>,
    pub(super) relations: Vec<TypeRelation>,
    pub(super) infer_results: Option<InferResults>,
    pub(crate) directives: Vec<Directive>,
    pub(super) interfaces: Vec<Box<dyn Any + Send + Sync>>,
    pub(crate) syntax: Option<Syntax>,
    pub(crate) generic_when: Option<Test>,
    pub(crate) default_dialect: &'static str,
    pub(crate) derived_attribute: Option<(&'static str, DeriveAttribute)>,
    pub(crate) name_values: Option<NameValues>,
    pub(crate) implicit_terminator: Option<fn() -> &'static OpDef>,
    pub(crate) parents: &'static [&'static str],
    pub(crate) checks: Vec<Check>,
    pub(crate) shared_check: Option<SharedCheck>,
    pub(crate) restate: Option<Restate>,
    pub(crate) symbol_check: Option<SymbolCheck>,
    pub(crate) semantics: Semantics,
    pub(super) storage: Vec<(&'static str, super::Stored)>,
    pub(crate) differences: super::versions::Differences,
}

impl OpDef {
    /// The op that ends each of its regions, if the custom form may leave that out.
    pub fn implicit_terminator(&self) -> Option<&'static OpDef> {
        self.implicit_terminator.map(|def| def())
    }

    /// Whether the op is a call, refers to a symbol, or holds symbols.
    #[inline]
    pub(crate) fn involves_symbols(&self) -> bool {
        self.symbol_check.is_some() || self.semantics.concerns_callers() || self.traits.contains(Traits::SYMBOL_TABLE)
    }

    /// The definition of an op that no dialect declares: it may have any parts, and do anything.
    pub fn unregistered(name: &str) -> &'static OpDef {
        static KNOWN: LazyLock<Mutex<FxHashMap<Ident, &'static OpDef>>> = LazyLock::new(Mutex::default);
        let name = Ident::new(name);
        KNOWN.lock().expect("no panic under this lock").entry(name).or_insert_with(|| {
            let open = OpDef::declare(name.as_str())
                .operand("operands", Arity::Many, types::ANY)
                .result("results", Arity::Many, types::ANY)
                .region("regions", Arity::Many, BlockCount::AnyBlocks)
                .successor("successors", Arity::Many)
                .open_properties();
            Box::leak(Box::new(OpDef { unregistered: true, ..open.finish().expect("this declaration is sound") }))
        })
    }

    /// The full name, such as `memref.load`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The part of the name before the first dot.
    pub fn dialect(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |parts| parts.0)
    }

    /// What the op does, in a sentence or two.
    pub fn summary(&self) -> &'static str {
        self.summary.trim()
    }

    /// Whether a dialect declares the op.
    #[inline]
    pub fn is_registered(&self) -> bool {
        !self.unregistered
    }

    /// Whether the op has all of `traits`.
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    /// Whether each instance is the root of a [`Body`](crate::ir::Body).
    #[inline]
    pub fn owns_body(&self) -> bool {
        self.owns_body
    }

    /// The operand groups.
    #[inline]
    pub fn operands(&self) -> &Groups {
        &self.operands
    }

    /// The result groups.
    #[inline]
    pub fn results(&self) -> &Groups {
        &self.results
    }

    /// The declared properties.
    #[inline]
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// The declared regions.
    #[inline]
    pub fn regions(&self) -> &[RegionDef] {
        &self.regions
    }

    /// The declared successors.
    #[inline]
    pub fn successors(&self) -> &[SuccessorDef] {
        &self.successors
    }

    /// The indices of the properties, sorted by name.
    #[inline]
    pub(crate) fn property_order(&self) -> &[usize] {
        &self.property_order
    }

    /// One slot for each property, and one more for the undeclared ones if the op may have such.
    #[inline]
    pub(crate) fn slot_count(&self) -> usize {
        self.properties.len() + usize::from(self.open_properties)
    }

    /// The position of the property `name`.
    #[inline]
    pub(crate) fn property_index(&self, name: &str) -> Option<usize> {
        self.properties.iter().position(|property| property.name == name)
    }

    /// The part of the op that is called `name`.
    pub(crate) fn find_slot(&self, name: &str) -> Option<Slot> {
        (self.operands.iter().position(|group| group.name == name).map(Slot::Operands))
            .or_else(|| self.results.iter().position(|group| group.name == name).map(Slot::Results))
            .or_else(|| self.property_index(name).map(Slot::Property))
            .or_else(|| self.regions.iter().position(|region| region.name == name).map(Slot::Region))
            .or_else(|| self.successors.iter().position(|successor| successor.name == name).map(Slot::Successor))
    }

    /// The slot of the part called `name`, which must exist.
    #[track_caller]
    pub fn slot(&self, name: &str) -> Slot {
        self.find_slot(name).unwrap_or_else(|| panic!("'{}' has no part called '{name}'", self.name))
    }

    /// What the definition calls `slot`.
    pub(crate) fn slot_name(&self, slot: Slot) -> &'static str {
        match slot {
            Slot::Operands(index) => self.operands[index].name,
            Slot::Results(index) => self.results[index].name,
            Slot::Property(index) => self.properties[index].name,
            Slot::Region(index) => self.regions[index].name,
            Slot::Successor(index) => self.successors[index].name,
            Slot::AllOperands => "operands",
            Slot::AllResults => "results",
        }
    }

    /// The op's implementation of the interface `I`. Any type can serve as an interface.
    #[inline]
    pub fn interface<I: 'static>(&self) -> Option<&I> {
        self.interfaces.iter().find_map(|each| each.downcast_ref())
    }

    /// The assembly format, if the op has a declarative one.
    fn format_source(&self) -> Option<&str> {
        if let Some(Syntax::Format { source, .. }) = &self.syntax { Some(source) } else { None }
    }

    /// Compiles the assembly format now rather than on first use, to report a mistake in it.
    pub fn check(&self) -> Result<(), DefinitionError> {
        self.format_source().map_or(Ok(()), |source| Format::compile(source, self).map(drop))
    }

    pub(crate) fn parse_custom(&self, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
        match &self.syntax {
            Some(Syntax::Format { source, compiled }) => self.compiled(source, compiled).parse(parser, draft),
            Some(Syntax::Hooks { parse, .. }) => parse(parser, draft),
            None => Err(parser.error(format!("'{}' has no custom form; write it in generic form", self.name))),
        }
    }

    pub(crate) fn print_custom(&self, printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
        match &self.syntax {
            Some(Syntax::Format { source, compiled }) => self.compiled(source, compiled).print(printer, op),
            Some(Syntax::Hooks { print, .. }) => print(printer, op),
            None => unreachable!("an op without syntax is printed in generic form"),
        }
    }

    #[inline]
    fn compiled<'a>(&self, source: &str, cell: &'a OnceLock<Format>) -> &'a Format {
        cell.get_or_init(|| Format::compile(source, self).unwrap_or_else(|error| panic!("{error}")))
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
