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

type FindExecute = fn(OpRef<'_>) -> Option<Execute>;

/// A rule for a whole dialect that does not come from a module's registry.
struct Fallback<T> {
    dialect: &'static str,
    rule: T,
    /// Whether it is only for modules that were built, and given no registry.
    is_last_resort: bool,
}

type Fallbacks<T> = LazyLock<boxcar::Vec<Fallback<T>>>;
static EXECUTES: Fallbacks<FindExecute> = LazyLock::new(boxcar::Vec::new);
static COMPUTES: Fallbacks<Compute> = LazyLock::new(boxcar::Vec::new);

/// The rule for the dialect of `op`. Attaching rules op by op would build every definition when a tool starts.
fn rule_of<T: Copy + 'static>(fallbacks: &Fallbacks<T>, op: OpRef<'_>) -> Option<T> {
    let (dialect, hooks) = (op.def().dialect(), op.body().hooks.as_ref());
    hooks.and_then(|hooks| hooks.of_dialects.find(dialect).copied()).or_else(|| {
        let applies =
            |fallback: &&Fallback<T>| fallback.dialect == dialect && !(fallback.is_last_resort && hooks.is_some());
        fallbacks.iter().map(|entry| entry.1).find(applies).map(|fallback| fallback.rule)
    })
}

fn add_fallback<T>(fallbacks: &Fallbacks<T>, dialect: &'static str, rule: T, is_last_resort: bool) {
    if fallbacks.iter().all(|(_, known)| (known.dialect, known.is_last_resort) != (dialect, is_last_resort)) {
        fallbacks.push(Fallback { dialect, rule, is_last_resort });
    }
}

/// Runs the ops of `dialect` that `find` knows, in every module whose registry has no rule for them. To keep that to
/// one registry, give it an [open](Dialect::open) dialect with [`Dialect::executes`].
pub fn add_executors(dialect: &'static str, find: fn(OpRef<'_>) -> Option<Execute>) {
    add_fallback(&EXECUTES, dialect, find, false);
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
    /// Like [`Declaration::executes`], for all ops of the dialect that `find` knows.
    pub fn executes(self, find: fn(OpRef<'_>) -> Option<Execute>) -> Self {
        self.with_rule(&EXECUTES, find)
    }

    /// Like [`Declaration::computes`], for all ops of the dialect that `compute` knows.
    pub fn computes(self, compute: Compute) -> Self {
        self.with_rule(&COMPUTES, compute)
    }

    fn with_rule<T: Copy + Any + Send + Sync>(mut self, fallbacks: &Fallbacks<T>, rule: T) -> Self {
        let name = self.name();
        add_fallback(fallbacks, name, rule, true);
        self.hooks.of_dialects.add(name, rule);
        self
    }
}

impl OpRef<'_> {
    /// The function that the op or its dialect gives to run it.
    pub(super) fn executor(self) -> Option<Execute> {
        let own = self.interface::<Executes>().map(|own| own.0);
        own.or_else(|| rule_of(&EXECUTES, self)?(self))
    }

    pub(super) fn applied_map(self) -> Option<&'static AffineMap> {
        self.property_slots()[self.interface::<AppliesMap>()?.0]?.as_affine_map()
    }

    /// How each lane of the result at `index` follows from that lane of the operands, if the op says.
    pub fn kernel(self, index: usize) -> Option<Kernel> {
        let own = self.interface::<Computes>().map(|own| own.0);
        let compute = own.or_else(|| rule_of(&COMPUTES, self))?;
        let has_lanes = |ty: Type| !ty.is_memref() && ty.element_or_self().lane_width().is_some();
        let fits = self.operands().len() <= 3 && self.operands().types().chain(self.results().types()).all(has_lanes);
        if fits { compute(self, index) } else { None }
    }
}
