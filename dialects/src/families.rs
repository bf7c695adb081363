//! Tables of ops that have the same parts.

/// Declares ops as [`ops!`](tenure_core::ops) does, but states what a family shares only once: its parts in braces,
/// then the function that finishes each declaration, then the members. A member may add a function of its own.
macro_rules! families {
    ($($parts:tt => $shared:expr, {
        $($(#[doc = $doc:literal])+ $wrapper:ident = $name:literal $(=> $own:expr)?;)+
    })+) => {
        tenure_core::ops! {
            $($($(#[doc = $doc])+ $wrapper = $name $parts => |op| op.with($shared) $(.with($own))?;)+)+
        }
    };
}

pub(crate) use families;
