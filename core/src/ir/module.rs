//! A whole file of IR.

use super::{Body, Resources};

/// The top op of a file, with the resources that its attributes refer to.
#[derive(Clone)]
pub struct Module {
    /// The top op, which is usually a `builtin.module`.
    pub body: Body,
    /// The blobs behind `dense_resource` attributes, and other resources.
    pub resources: Resources,
}
