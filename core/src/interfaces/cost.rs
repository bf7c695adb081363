//! Which scalar ops take much longer than an addition.

use crate::define::Declaration;
use crate::ir::OpRef;

/// The interface behind [`OpRef::is_costly`].
struct Costly;

impl Declaration {
    /// The op takes tens of cycles for each element, as an exponential does. Only estimates of run time ask.
    pub fn costly(self) -> Self {
        self.implement(Costly)
    }
}

impl OpRef<'_> {
    /// Whether the op is [costly](Declaration::costly).
    pub fn is_costly(self) -> bool {
        self.interface::<Costly>().is_some()
    }
}
