//! MLIR's core dialects for Tenure.
