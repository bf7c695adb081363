//! What passes know that the IR they leave doesn't show, kept for a report.

use std::any::Any;

/// How much a pipeline asks its passes to [note](super::PassContext::note). That never changes what they make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notes {
    /// Nothing.
    #[default]
    None,
    /// What they did, and what stopped them.
    Findings,
    /// Also what they would reach on other terms, which takes several more runs.
    Trials,
}

/// A note, whose type the pass and its reader agree on.
pub(super) type Note = Box<dyn Any + Send>;
