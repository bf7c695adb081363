//! The generator of programs. A [`Profile`] gives the odds of each construct, `writer` has the constructs, and `text`,
//! `view` and `buffer_ops` hold what it spells them with.

#[macro_use]
mod text;

mod buffer_ops;
mod profiles;
mod view;
mod writer;

use tenure_core::exec::Options;

pub use self::profiles::Profile;

/// The dialect file of the device that programs hand work to.
pub(super) const DEVICE_DIALECT: &str = include_str!("unit.dialect");

/// The integers from here on that a payload takes a maximum with mark an op that has attributes for the back end.
pub(super) const FIRST_MARK: i64 = 7000;

/// A module with a function `@main`, and inputs on which it is well defined.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The module.
    pub text: String,
    /// The runs to make. They take different branches, and in some the arguments overlap.
    pub inputs: Vec<Options>,
    /// Whether it is meant to leave buffers that it never frees.
    pub may_leak: bool,
}

impl Program {
    /// Another module, for the same inputs.
    pub(super) fn with_text(&self, text: String) -> Self {
        Self { text, inputs: self.inputs.clone(), may_leak: self.may_leak }
    }
}
