//! The releases of MLIR whose text is read and printed.

/// A release of MLIR. Each rejects some of the other's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MlirVersion {
    /// MLIR 22, which is assumed until the text says otherwise.
    #[default]
    V22,
    /// MLIR 24.
    V24,
}
