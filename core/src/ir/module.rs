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
