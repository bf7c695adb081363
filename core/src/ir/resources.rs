//! The data in a file's `{-# ... #-}` section, which holds the weights of most models.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{DenseElements, Hex, Ident, Type};

/// One entry of a resource section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResourceValue {
    /// Four bytes of alignment, little-endian, and then the data.
    Blob(Hex),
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
    /// The data that `dense_resource<name>` stands for, without its alignment; `None` if the file left it out.
    pub fn blob(&self, name: Ident) -> Option<Hex> {
        match self.builtin.get(&name)? {
            ResourceValue::Blob(hex) if hex.len() >= 4 => Some(hex.slice(4..hex.len())),
            _ => None,
        }
    }

    /// Adds a blob that is made from `origin`, and gives its name. `count` is as for [`Ident::derived`].
    pub(crate) fn add_blob(&mut self, origin: Ident, count: &mut u32, blob: Hex) -> Ident {
        let name = origin.derived("folded", count, |name| self.builtin.contains_key(&name));
        self.builtin.insert(name, ResourceValue::Blob(blob));
        name
    }

    /// The elements of `dense_resource<name> : ty`; `None` if the file left them out, or they do not fit the type.
    pub fn elements(&self, name: Ident, ty: Type) -> Option<DenseElements> {
        DenseElements::from_hex(ty, self.blob(name)?)
    }
}
