//! What the dialects of one registry add to ops besides their definitions, which all registries share.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Body, with_stack};

/// Implementations of any type, each for the op or the dialect that is named.
#[derive(Clone, Debug, Default)]
pub(crate) struct HookList(Vec<(&'static str, &'static (dyn Any + Send + Sync))>);

impl HookList {
    pub(crate) fn add(&mut self, name: &'static str, implementation: impl Any + Send + Sync) {
        self.0.push((name, Box::leak(Box::new(implementation))));
    }

    /// The first that was added for `name`.
    #[inline]
    pub(crate) fn find<I: 'static>(&self, name: &str) -> Option<&'static I> {
        self.0.iter().find_map(|hook| hook.1.downcast_ref().filter(|_| hook.0 == name))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hooks {
    pub of_ops: HookList,
    pub of_dialects: HookList,
    /// What external functions promise, by their names.
    pub of_functions: FxHashMap<&'static str, Arc<dyn Any + Send + Sync>>,
}

impl Hooks {
    pub(crate) fn extend(&mut self, other: &Self) {
        self.of_ops.0.extend(&other.of_ops.0);
        self.of_dialects.0.extend(&other.of_dialects.0);
        other
            .of_functions
            .iter()
            .for_each(|(name, promises)| _ = self.of_functions.entry(name).or_insert(promises.clone()));
    }
}

impl Body {
    /// Gives `hooks` to this body and those nested in it.
    pub(crate) fn adopt_hooks(&mut self, hooks: &Arc<Hooks>) {
        self.hooks = Some(hooks.clone());
        if self.may_involve_symbols {
            self.nested_bodies_mut().for_each(|nested| with_stack(|| nested.adopt_hooks(hooks)));
        }
    }
}
