//! A whole file of IR.

use super::{Body, Location, MlirVersion, Resources};

/// The top op of a file, with the resources that its attributes refer to.
#[derive(Clone)]
pub struct Module {
    /// The top op, which is usually a `builtin.module`.
    pub body: Body,
    /// The blobs behind `dense_resource` attributes, and other resources.
    pub resources: Resources,
    /// The release whose text it was read from, and is printed in. [`Module::convert`] changes it.
    pub version: MlirVersion,
    /// Where the file first names a type that came with MLIR 24.
    pub(crate) newer_type: Option<Location>,
}

impl Module {
    /// A file whose top op is the root of `body`, with no resources, to be printed for MLIR 22.
    pub fn new(body: Body) -> Self {
        Self { body, resources: Resources::default(), version: MlirVersion::V22, newer_type: None }
    }
}
