//! What dialects and tools plug into the machine.

use std::any::Any;
use std::sync::LazyLock;

use super::{Frame, Kernel, Leak, Machine, Run};
use crate::define::{Declaration, Dialect};
use crate::ir::{AffineMap, BlockRef, OpRef, Type};

/// Runs one op: it takes the operands from the machine, and sets every result.
pub type Execute = for<'a> fn(&mut Machine<'a>, OpRef<'a>) -> Run;

/// Gives the kernel of an op's result at a position; `None` for types that it doesn't cover.
pub type Compute = fn(OpRef<'_>, usize) -> Option<Kernel>;

/// State that a dialect keeps for the length of a run: see [`Machine::state`].
pub trait DialectState: Any {
    /// What the program should have released by the time its entry function returned.
    fn leaks(&self) -> Vec<Leak> {
        Vec::new()
    }
}

/// Watches a run. With one, the payload of a structured op runs point by point, like any other region.
pub trait Observer {
    /// The arguments of `block` have been set.
    fn enter(&mut self, _block: BlockRef<'_>, _values: &Frame) {}
    /// `op` is about to run.
    fn before(&mut self, _op: OpRef<'_>, _values: &Frame) {}
    /// `op` has set its results.
    fn after(&mut self, _op: OpRef<'_>, _values: &Frame) {}
}

struct Executes(Execute);
struct Computes(Compute);

/// The property that holds the map.
struct AppliesMap(usize);

/// Rules for whole dialects. Attaching them op by op would build every definition when a tool starts.
type ByDialect<T> = LazyLock<boxcar::Vec<(&'static str, T)>>;
type FindExecute = fn(OpRef<'_>) -> Option<Execute>;
static EXECUTES: ByDialect<FindExecute> = LazyLock::new(boxcar::Vec::new);
static COMPUTES: ByDialect<Compute> = LazyLock::new(boxcar::Vec::new);

fn rule_of<T: Copy>(rules: &ByDialect<T>, dialect: &str) -> Option<T> {
    rules.iter().find_map(|(_, &(name, rule))| (name == dialect).then_some(rule))
}

fn add_rule<T: Copy>(rules: &ByDialect<T>, dialect: &'static str, rule: T) {
    if rule_of(rules, dialect).is_none() {
        rules.push((dialect, rule));
    }
}

/// Runs the ops of `dialect` that `find` knows, for the rest of the process. Unlike [`Dialect::executes`], this also
/// serves a dialect that nothing declares, whose ops are in generic form.
pub fn add_executors(dialect: &'static str, find: fn(OpRef<'_>) -> Option<Execute>) {
    add_rule(&EXECUTES, dialect, find);
}

impl Declaration {
    /// The interpreter runs the op by calling `execute`.
    pub fn executes(self, execute: Execute) -> Self {
        self.implement(Executes(execute))
    }

    /// The op does nothing but compute each lane of each result from that lane of its operands, as `compute` says.
    pub fn computes(self, compute: Compute) -> Self {
        self.implement(Computes(compute))
    }

    /// The op's one result is that of the affine map in the property `name`, for its operands. The op needs a way to
    /// run all the same: this only lets loops that compute their subscripts with it run faster.
    pub fn applies_map(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.implement(AppliesMap(property))
    }
}

impl Dialect {
    /// Like [`Declaration::executes`], for all ops of the dialect that `find` knows, for the rest of the process.
    pub fn executes(self, find: fn(OpRef<'_>) -> Option<Execute>) -> Self {
        add_rule(&EXECUTES, self.name(), find);
        self
    }

    /// Like [`Declaration::computes`], for all ops of the dialect that `compute` knows, for the rest of the process.
    pub fn computes(self, compute: Compute) -> Self {
        add_rule(&COMPUTES, self.name(), compute);
        self
    }
}

impl OpRef<'_> {
    /// The function that the op or its dialect gives to run it.
    pub(super) fn executor(self) -> Option<Execute> {
        let own = self.interface::<Executes>().map(|own| own.0);
        own.or_else(|| rule_of(&EXECUTES, self.def().dialect())?(self))
    }

    pub(super) fn applied_map(self) -> Option<&'static AffineMap> {
        self.property_slots()[self.interface::<AppliesMap>()?.0]?.as_affine_map()
    }

    /// How each lane of the result at `index` follows from that lane of the operands, if the op says.
    pub fn kernel(self, index: usize) -> Option<Kernel> {
        let own = self.interface::<Computes>().map(|own| own.0);
        let compute = own.or_else(|| rule_of(&COMPUTES, self.def().dialect()))?;
        let has_lanes = |ty: Type| !ty.is_memref() && ty.element_or_self().lane_width().is_some();
        let fits = self.operands().len() <= 3 && self.operands().types().chain(self.results().types()).all(has_lanes);
        if fits { compute(self, index) } else { None }
    }
}
