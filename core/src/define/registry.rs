//! Dialects, and the set of them that a tool reads.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{DefinitionError, OpDef, builtin};
use crate::interfaces::Builders;
use crate::ir::{Hooks, ItemDef, Module};
use crate::text::ItemLookup;

/// The memory spaces of the dialects that come with MLIR.
const UPSTREAM_MEMORY_SPACES: &[&str] = &[
    "amdgpu.address_space",
    "llvm.address_space",
    "nvvm.memory_space",
    "ptr.generic_space",
    "spirv.storage_class",
    "xegpu.memory_space",
    "xevm.addr_space",
];

/// An op of a dialect.
#[derive(Clone, Copy, Debug)]
pub enum OpEntry {
    /// A name, and a definition that is built on first use.
    Lazy(&'static str, fn() -> &'static OpDef),
    /// A finished definition.
    Ready(&'static OpDef),
}

impl OpEntry {
    /// The op's full name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lazy(name, _) => name,
            Self::Ready(def) => def.name(),
        }
    }

    /// The op's definition.
    #[inline]
    pub fn def(self) -> &'static OpDef {
        match self {
            Self::Lazy(_, def) => def(),
            Self::Ready(def) => def,
        }
    }
}

/// Ops, types and attributes whose names share a prefix.
#[derive(Clone, Debug)]
#[must_use]
pub struct Dialect {
    name: &'static str,
    ops: Vec<OpEntry>,
    attrs: Vec<&'static ItemDef>,
    types: Vec<&'static ItemDef>,
    /// The attributes with no definition that name memory spaces, without the dialect's prefix.
    pub(crate) memory_spaces: Vec<&'static str>,
    builders: Builders,
    pub(crate) hooks: Hooks,
    open: bool,
}

impl Dialect {
    /// An empty dialect.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            ops: Vec::new(),
            attrs: Vec::new(),
            types: Vec::new(),
            memory_spaces: Vec::new(),
            builders: Builders::default(),
            hooks: Hooks::default(),
            open: false,
        }
    }

    /// Adds ops, such as the `OPS` that [`ops!`](crate::ops) defines.
    pub fn ops(mut self, ops: &[OpEntry]) -> Self {
        self.ops.extend(ops);
        self
    }

    /// Adds an attribute.
    pub fn attr(mut self, def: &'static ItemDef) -> Self {
        self.attrs.push(def);
        self
    }

    /// Adds a type.
    pub fn ty(mut self, def: &'static ItemDef) -> Self {
        self.types.push(def);
        self
    }

    /// Offers passes a way to make the dialect's ops, as in `builder::<dyn LoopBuilder>(&MyLoops)`.
    pub fn builder<B: ?Sized + Sync + 'static>(mut self, builder: &'static B) -> Self {
        self.builders.add(builder);
        self
    }

    /// Gives an interface to an op of someone else's, in the modules of a registry that has this dialect. The op's own
    /// implementation wins, and then that of an earlier dialect.
    pub fn attach<I: Any + Send + Sync>(mut self, op: &'static OpDef, implementation: I) -> Self {
        self.hooks.of_ops.add(op.name(), implementation);
        self
    }

    /// Lets ops, types and attributes that the dialect doesn't list pass through, as those of unknown dialects do.
    pub fn open(mut self) -> Self {
        self.open = true;
        self
    }

    /// The prefix of its names.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its ops.
    pub fn entries(&self) -> &[OpEntry] {
        &self.ops
    }
}

/// The dialects that a tool knows. The builtin dialect is always one of them.
#[derive(Clone, Debug)]
pub struct Registry {
    dialects: Vec<Dialect>,
    ops: FxHashMap<&'static str, OpEntry>,
    pub(crate) hooks: Arc<Hooks>,
}

impl Default for Registry {
    fn default() -> Self {
        Self::new()
    }
}

impl Registry {
    /// A registry with only the builtin dialect.
    pub fn new() -> Self {
        Self { dialects: Vec::new(), ops: FxHashMap::default(), hooks: Arc::default() }.with(builtin::dialect())
    }

    /// Adds a dialect.
    ///
    /// # Panics
    /// If one of that name is already there.
    pub fn add(&mut self, dialect: Dialect) {
        assert!(self.dialect(dialect.name).is_none(), "the dialect '{}' is registered twice", dialect.name);
        self.ops.extend(dialect.ops.iter().map(|&op| (op.name(), op)));
        Arc::make_mut(&mut self.hooks).extend(&dialect.hooks);
        self.dialects.push(dialect);
    }

    /// Like [`Registry::add`], for chaining.
    #[must_use]
    pub fn with(mut self, dialect: Dialect) -> Self {
        self.add(dialect);
        self
    }

    /// The dialects, in the order in which they were added.
    pub fn dialects(&self) -> &[Dialect] {
        &self.dialects
    }

    /// The builders of all dialects.
    pub fn builders(&self) -> Builders {
        let mut all = Builders::default();
        self.dialects.iter().for_each(|dialect| all.extend(&dialect.builders));
        all
    }

    /// The dialect called `name`.
    pub fn dialect(&self, name: &str) -> Option<&Dialect> {
        self.dialects.iter().find(|dialect| dialect.name == name)
    }

    /// The op with the full name `name`.
    #[inline]
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        self.ops.get(name).map(|entry| entry.def())
    }

    /// The known op whose name is most like `name`, if any is close.
    pub(crate) fn suggest_op(&self, name: &str) -> Option<&'static str> {
        closest(name, self.dialects.iter().flat_map(|dialect| &dialect.ops).map(|op| op.name()))
    }

    /// Builds every definition and compiles every format now, to report a mistake in them. Call it from a test.
    pub fn check(&self) -> Result<(), DefinitionError> {
        for dialect in &self.dialects {
            for def in dialect.ops.iter().map(|op| op.def()) {
                if def.dialect() != dialect.name {
                    let problem = format!("its name must start with '{}.'", dialect.name);
                    return Err(DefinitionError { op: def.name(), problem });
                }
                def.check()?;
            }
        }
        Ok(())
    }
}

impl Module {
    /// Gives the ops what the dialects of `registry` [attach](Dialect::attach) to them, and their ways to run them.
    /// Reading does that; a module that is built needs this call.
    pub fn use_dialects(&mut self, registry: &Registry) {
        self.body.adopt_hooks(&registry.hooks);
    }
}

impl ItemLookup for Registry {
    fn attr_def(&self, name: &str) -> Option<&'static ItemDef> {
        self.dialects.iter().flat_map(|dialect| &dialect.attrs).copied().find(|def| def.name == name)
    }

    fn type_def(&self, name: &str) -> Option<&'static ItemDef> {
        self.dialects.iter().flat_map(|dialect| &dialect.types).copied().find(|def| def.name == name)
    }

    fn allows_unknown(&self, dialect: &str) -> bool {
        self.dialect(dialect).is_none_or(|dialect| dialect.open)
    }

    fn is_memory_space(&self, name: &str) -> bool {
        let is_declared = |(dialect, own)| self.dialect(dialect).is_some_and(|it| it.memory_spaces.contains(&own));
        UPSTREAM_MEMORY_SPACES.contains(&name) || name.split_once('.').is_some_and(is_declared)
    }
}

/// The one of `candidates` that `name` is most likely a misspelling of, if any is close.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let limit = (name.len() / 4).clamp(1, 3);
    let near = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(name.len()) <= limit);
    let distances = near.map(|candidate| (strsim::osa_distance(name, candidate), candidate));
    distances.filter(|&(distance, _)| distance <= limit).min().map(|(_, candidate)| candidate)
}
