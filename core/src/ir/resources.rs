//! The data in a file's `{-# ... #-}` section, which holds the weights of most models.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Blob, DenseElements, Ident, Type};

/// One entry of a resource section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResourceValue {
    /// Binary data.
    Blob {
        /// What its address must be a multiple of: a power of two, or 0.
        alignment: u32,
        /// The bytes.
        data: Blob,
    },
    /// A string.
    String(Ident),
    /// `true` or `false`.
    Bool(bool),
}

/// The entries that one dialect or tool owns, in the order of the source.
pub type ResourceGroup = IndexMap<Ident, ResourceValue, FxBuildHasher>;

/// The resources of a file.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    /// The blobs that `dense_resource` attributes name. Only those in use are printed.
    pub builtin: ResourceGroup,
    /// The entries of other dialects, which pass through.
    pub dialects: IndexMap<Ident, ResourceGroup, FxBuildHasher>,
    /// The entries of other tools, which pass through.
    pub external: IndexMap<Ident, ResourceGroup, FxBuildHasher>,
}

impl Resources {
    /// The data that `dense_resource<name>` stands for; `None` if the file left it out.
    pub fn blob(&self, name: Ident) -> Option<Blob> {
        match self.builtin.get(&name)? {
            ResourceValue::Blob { data, .. } => Some(data.clone()),
            _ => None,
        }
    }

    /// Adds a blob that is made from `origin`, and gives its name. `count` is as for [`Ident::derived`].
    pub(crate) fn add_blob(&mut self, origin: Ident, count: &mut u32, data: Blob) -> Ident {
        let name = origin.derived("folded", count, |name| self.builtin.contains_key(&name));
        self.builtin.insert(name, ResourceValue::Blob { alignment: 16, data });
        name
    }

    /// The elements of `dense_resource<name> : ty`; `None` if the file left them out, or they do not fit the type.
    pub fn elements(&self, name: Ident, ty: Type) -> Option<DenseElements> {
        DenseElements::from_blob(ty, self.blob(name)?)
    }
}
