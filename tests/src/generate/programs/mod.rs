//! The generators of programs. `text`, `view` and `buffer_ops` hold what they write programs with.

#[macro_use]
mod text;

mod buffer_ops;
mod chains;
mod merges;
mod mixed;
mod simplify;
mod slots;
mod vectors;
mod view;

use tenure_core::exec::{Home, Options, SharedArgument};

/// A module with a function `@main`, and inputs on which it is well defined.
#[derive(Clone, Debug)]
pub struct Program {
    /// The module.
    pub text: String,
    /// The runs to make. They take different branches, and in some the arguments overlap.
    pub inputs: Vec<Options>,
}

/// A kind of program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// All that the passes know, side by side. One in eight is a chain.
    Mixed,
    /// Chains of structured ops, as in networks.
    Chains,
    /// Small matrices that are mostly moved about.
    Merges,
    /// Arithmetic, control flow and views that are full of things to simplify.
    Simplify,
    /// Stack slots in any graph of blocks and nest of regions.
    Slots,
    /// Vectors that branches and loops carry.
    Vectors,
}

impl Generator {
    /// Every generator.
    pub const ALL: [Self; 6] = [Self::Mixed, Self::Chains, Self::Merges, Self::Simplify, Self::Slots, Self::Vectors];

    /// Its name in `check-passes --programs`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Chains => "chains",
            Self::Merges => "merges",
            Self::Simplify => "simplify",
            Self::Slots => "slots",
            Self::Vectors => "vectors",
        }
    }

    /// The program for `seed`.
    pub fn program(self, seed: u64) -> Program {
        let apart = Options { seed, integer_bound: 1 << 30, max_steps: 10_000_000, ..Options::default() };
        // For one seed in `period`, the second argument is the first.
        let aliased_every = |period| {
            let alias = SharedArgument { argument: 1, home: Home::Argument(0), offset: 0 };
            Options { shared: Vec::from_iter(seed.is_multiple_of(period).then_some(alias)), ..apart.clone() }
        };
        let (text, input) = match self {
            Self::Mixed if seed % 8 != 7 => return mixed::program(seed, apart),
            Self::Mixed | Self::Chains => (chains::program(seed), aliased_every(3)),
            Self::Merges => (merges::program(seed), aliased_every(3)),
            Self::Simplify => (simplify::program(seed), apart),
            Self::Slots => (slots::program(seed), aliased_every(2)),
            Self::Vectors => (vectors::program(seed), Options { integer_bound: 1 << 16, ..apart }),
        };
        Program { text, inputs: vec![input] }
    }
}
