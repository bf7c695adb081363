//! What several dialects have in common.

pub mod mixed;
