//! The kinds of program: each is a table of weights over the one set of constructs, and a style.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Program, writer};

/// How the constructs make their small choices. A share is a chance in percent.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// That a size is dynamic.
    pub dynamic: u32,
    /// That an element is no `i32`.
    pub other_element: u32,
    /// That a statement comes between the steps of a pattern.
    pub interrupted: u32,
    /// That the newest value which fits is taken.
    pub recent: u32,
    /// That an op writes a buffer which is in use already.
    pub reused: u32,
    /// That the program's results depend on a scalar or a vector.
    pub observed: u32,
    /// That they depend on the last contents of a buffer which has been read already.
    pub observed_again: u32,
    /// That an allocation has an alignment, lies in another memory space, or lies on the stack.
    pub aligned: u32,
    pub other_space: u32,
    pub on_stack: u32,
    /// That a branch or a loop carries buffers, or else vectors.
    pub buffer_flow: u32,
    pub vector_flow: u32,
    /// That a free is left out.
    pub forgotten: u32,
    /// That a nest of loops has attributes for the back end.
    pub tagged: u32,
    /// That a nest of plain loops is affine.
    pub affine: u32,
    /// Whether `memref.copy` may take a strided view, for which it needs a run-time library.
    pub has_strided_copies: bool,
    /// Whether the function has arguments whose sizes differ from run to run.
    pub varies: bool,
    /// No buffer grows once it has this many elements, which keeps the programs quick to run.
    pub largest: i64,
}

impl Style {
    const PLAIN: Self = Self {
        dynamic: 0,
        other_element: 0,
        interrupted: 0,
        recent: 45,
        reused: 35,
        observed: 85,
        observed_again: 12,
        aligned: 0,
        other_space: 0,
        on_stack: 0,
        buffer_flow: 0,
        vector_flow: 0,
        forgotten: 0,
        tagged: 0,
        affine: 50,
        has_strided_copies: true,
        varies: false,
        largest: 48,
    };

    fn varied(random: &mut Rng) -> Self {
        let [dynamic, other_element, interrupted] = [(); 3].map(|()| pick(random, &[0, 0, 15, 50]));
        let [aligned, other_space, tagged] = [(); 3].map(|()| pick(random, &[0, 2, 8, 40]));
        let (on_stack, buffer_flow, vector_flow) = (9, 40, 10);
        Self {
            dynamic,
            other_element,
            interrupted,
            aligned,
            other_space,
            tagged,
            on_stack,
            buffer_flow,
            vector_flow,
            has_strided_copies: random.bool(),
            ..Self::PLAIN
        }
    }

    fn of_chains(random: &mut Rng) -> Self {
        let (aligned, other_space, tagged) = (pick(random, &[0, 0, 30, 100]), pick(random, &[0, 0, 0, 30]), 3);
        Self { recent: 92, reused: 5, observed_again: 0, aligned, other_space, tagged, largest: 400, ..Self::PLAIN }
    }
}

fn pick(random: &mut Rng, shares: &[u32]) -> u32 {
    shares[random.usize(..shares.len())]
}

/// A kind of program.
pub struct Profile {
    /// Its name in `check-passes --programs`.
    pub name: &'static str,
    /// The odds of the constructs that it has, by name. With none, each program draws its own from the usual ones.
    pub(super) weights: &'static [(&'static str, u32)],
    pub(super) statements: RangeInclusive<u32>,
    /// The ranks of new shapes, each as often as it is listed.
    pub(super) ranks: &'static [usize],
    /// Where each program draws its few usual sizes from.
    pub(super) sizes: [RangeInclusive<i64>; 3],
    pub(super) style: fn(&mut Rng) -> Style,
}

#[rustfmt::skip]
impl Profile {
    /// Every construct, side by side. One program in eight is a chain, one a dynamic chain, one of nests and one of another profile.
    pub const MIXED: Self = Self {
        name: "mixed",
        weights: &[],
        statements: 4..=19,
        ranks: &[0, 1, 1, 1, 2, 2, 2, 2, 2, 3],
        sizes: [1..=4, 2..=4, 2..=6],
        style: Style::varied,
    };

    /// Chains of structured ops, as in networks.
    pub const CHAINS: Self = Self {
        name: "chains",
        weights: &[
            ("elementwise", 24), ("convolve", 20), ("project", 10), ("matmul", 3), ("window", 3), ("pad", 10),
            ("concatenate", 5), ("any_view", 8), ("reduce", 1), ("rearrange", 2), ("random_fill", 3), ("gather", 3),
            ("resample", 3), ("spread", 3), ("quantized", 3), ("training_step", 2), ("free_older", 6),
            ("any_store", 2), ("any_fill", 1), ("within_one_buffer", 2), ("interpolate", 5), ("shuffle", 2),
            ("pyramid", 3), ("staged_weights", 3), ("residual", 4), ("normalise", 3), ("shared_heads", 3),
            ("stencils", 3),
        ],
        statements: 3..=12,
        ranks: &[2, 2, 2, 3],
        sizes: [3..=8, 6..=12, 8..=16],
        style: Style::of_chains,
    };

    /// A few blocks in which extra work can lower the peak.
    pub const EXTRA_WORK: Self = Self {
        name: "extra-work",
        weights: &[
            ("stencils", 8), ("normalise", 5), ("residual", 2), ("training_step", 1), ("interpolate", 1),
            ("free_older", 2), ("elementwise", 1), ("any_store", 1), ("any_fill", 1),
        ],
        statements: 1..=3,
        style: |random| Style { interrupted: 15, ..Style::of_chains(random) },
        ..Self::CHAINS
    };

    /// Chains with dynamic sizes: most of them are run at several, and the others have all of the usual layers.
    pub const DYNAMIC: Self = Self {
        name: "dynamic",
        weights: &[
            ("varying_chain", 60), ("elementwise", 8), ("convolve", 8), ("project", 4), ("pad", 4), ("concatenate", 3),
            ("any_view", 4), ("reduce", 1), ("rearrange", 2), ("gather", 1), ("resample", 1), ("spread", 1),
            ("training_step", 1), ("free_older", 2), ("interpolate", 1), ("shuffle", 1), ("residual", 1), ("normalise", 1),
        ],
        statements: 1..=8,
        style: |random| Style { dynamic: pick(random, &[20, 50, 90]), varies: random.u8(..3) > 0, ..Style::of_chains(random) },
        ..Self::CHAINS
    };

    /// Chains of plain loop nests, with a few structured ops among them.
    pub const NESTS: Self = Self {
        name: "nests",
        weights: &[
            ("stencil_nest", 40), ("updating_nest", 14), ("summing_nest", 8), ("reducing_nest", 6), ("vector_nest", 6),
            ("tiled_nest", 6), ("elementwise", 4), ("convolve", 2), ("pad", 2), ("any_view", 3), ("any_copy", 1),
            ("free_older", 4), ("any_store", 1), ("counted_loop", 1),
        ],
        statements: 2..=8,
        ranks: &[1, 2, 2, 2, 3],
        style: |random| Style {
            dynamic: pick(random, &[0, 0, 0, 50]), affine: pick(random, &[0, 50, 100]), largest: 200, ..Style::of_chains(random)
        },
        ..Self::CHAINS
    };

    /// Products with transposed weights, which are slow unless those are packed.
    pub const PRODUCTS: Self = Self {
        name: "products",
        weights: &[("transposed_product", 12), ("elementwise", 3), ("free_older", 2), ("branch", 1), ("counted_loop", 1)],
        statements: 1..=3,
        style: |random| Style { interrupted: 10, ..Style::of_chains(random) },
        ..Self::CHAINS
    };

    /// Small matrices that are mostly moved about.
    pub const MERGES: Self = Self {
        name: "merges",
        weights: &[
            ("any_copy", 16), ("elementwise", 16), ("any_fill", 3), ("pad", 8), ("concatenate", 6), ("rearrange", 8),
            ("any_view", 10), ("through_temporary", 4), ("any_observation", 5), ("branch", 3), ("counted_loop", 3),
            ("diverging_copy", 3), ("call", 1),
        ],
        statements: 5..=16,
        ranks: &[2],
        sizes: [4..=4, 4..=4, 2..=4],
        style: |random| Style { recent: 70, observed_again: 0, has_strided_copies: random.bool(), ..Style::PLAIN },
    };

    /// Arithmetic, control flow and views that are full of things to simplify.
    pub const SIMPLIFY: Self = Self {
        name: "simplify",
        weights: &[
            ("arithmetic", 8), ("affine_chain", 3), ("any_view", 8), ("any_load", 3), ("any_store", 3),
            ("repeated_access", 1), ("branch", 2), ("counted_loop", 2), ("jumps", 1),
        ],
        statements: 20..=40,
        ranks: &[3],
        sizes: [4..=4, 6..=6, 8..=8],
        style: |_| Style { dynamic: 35, recent: 70, observed: 25, ..Style::PLAIN },
    };

    /// Stack slots in any graph of blocks and nest of regions.
    pub const SLOTS: Self = Self {
        name: "slots",
        weights: &[
            ("slot_access", 12), ("held_slot", 2), ("any_load", 2), ("any_store", 2), ("arithmetic", 1), ("branch", 3),
            ("counted_loop", 3), ("jumps", 3), ("plain_region", 1),
        ],
        statements: 10..=30,
        ranks: &[1],
        sizes: [3..=3, 3..=3, 3..=3],
        style: |_| Style::PLAIN,
    };

    /// Slots of the `llvm` dialect, whose parts are accessed as several types.
    pub const RAW_SLOTS: Self = Self {
        name: "raw-slots",
        weights: &[("raw_slots", 8), ("arithmetic", 1), ("branch", 1), ("jumps", 1)],
        statements: 2..=5,
        ..Self::SLOTS
    };

    /// Vectors that branches and loops carry.
    pub const VECTORS: Self = Self {
        name: "vectors",
        weights: &[
            ("vector_arithmetic", 6), ("lane_move", 6), ("element_chain", 6), ("branch", 1), ("counted_loop", 1),
            ("jumps", 1), ("plain_region", 1),
        ],
        statements: 15..=50,
        style: |_| Style { observed: 8, vector_flow: 100, ..Style::PLAIN },
        ..Self::MIXED
    };

    /// Threads that wait for each other, and tasks.
    pub const THREADS: Self = Self {
        name: "threads",
        weights: &[
            ("barriers", 4), ("kernel", 2), ("turns", 4), ("lock", 1), ("task", 3), ("parallel_loop", 1),
            ("any_copy", 4), ("elementwise", 4), ("through_temporary", 3), ("repeated_access", 3), ("any_fill", 2),
            ("early_free", 2), ("call", 1),
        ],
        statements: 2..=8,
        ..Self::MIXED
    };

    /// Work that goes on after its op: a GPU's queues, and groups of tasks.
    pub const QUEUES: Self = Self {
        name: "queues",
        weights: &[
            ("device_work", 8), ("task_groups", 4), ("task", 1), ("any_copy", 3), ("elementwise", 3), ("any_fill", 3),
            ("any_load", 2), ("through_temporary", 1), ("early_free", 3), ("side_effect", 1), ("call", 2), ("branch", 1),
            ("counted_loop", 1), ("jumps", 1),
        ],
        statements: 2..=10,
        ranks: &[2],
        ..Self::MIXED
    };

    /// Buffers that tensors, a device or descriptors on the stack refer to.
    pub const BORDERS: Self = Self {
        name: "borders",
        weights: &[
            ("tensor_of_buffer", 5), ("buffer_of_tensor", 3), ("materialize", 3), ("yielding_task", 2), ("offload", 3), ("external_call", 4), ("saved_stack", 3),
            ("unranked_argument", 3), ("any_copy", 4), ("elementwise", 4), ("any_load", 2), ("early_free", 3),
            ("branch", 1), ("counted_loop", 1), ("jumps", 1),
        ],
        statements: 2..=10,
        ..Self::MIXED
    };

    /// Static sizes, and all that makes a peak hard to bound.
    pub const BUDGETS: Self = Self {
        name: "budgets",
        weights: &[
            ("elementwise", 6), ("matmul", 5), ("any_copy", 3), ("call", 4), ("counted_loop", 4), ("branch", 2),
            ("jumps", 1), ("change_owner", 3), ("leak", 1), ("early_free", 4), ("any_global", 1), ("chain", 1),
            ("no_return", 1),
        ],
        statements: 3..=10,
        style: |random| Style { dynamic: 0, on_stack: pick(random, &[0, 0, 30]), buffer_flow: 60, ..Style::varied(random) },
        ..Self::MIXED
    };

    /// Tensors in any control flow.
    pub const TENSORS: Self = Self {
        name: "tensors",
        weights: &[("tensor_web", 8), ("tensor_of_buffer", 1), ("buffer_of_tensor", 1), ("materialize", 1), ("any_load", 1)],
        statements: 1..=2,
        style: |_| Style::PLAIN,
        ..Self::MIXED
    };

    /// Buffers that nothing frees, or that only some paths do.
    pub const UNFREED: Self = Self {
        name: "unfreed",
        weights: &[
            ("unfreed_web", 6), ("elementwise", 3), ("branch", 2), ("counted_loop", 3), ("jumps", 2), ("call", 1),
            ("change_owner", 1), ("early_free", 1), ("select", 1), ("escape", 1), ("plain_region", 1), ("offload", 1),
        ],
        statements: 1..=6,
        style: |random| Style { forgotten: pick(random, &[0, 20, 50, 100]), buffer_flow: 80, ..Style::varied(random) },
        ..Self::MIXED
    };

    /// Every profile.
    pub const ALL: [&Self; 17] = [
        &Self::MIXED, &Self::CHAINS, &Self::DYNAMIC, &Self::NESTS, &Self::MERGES, &Self::SIMPLIFY, &Self::SLOTS,
        &Self::VECTORS, &Self::THREADS, &Self::BORDERS, &Self::BUDGETS, &Self::EXTRA_WORK, &Self::QUEUES,
        &Self::TENSORS, &Self::UNFREED, &Self::PRODUCTS, &Self::RAW_SLOTS,
    ];
}

impl Profile {
    /// The program for `seed`.
    pub fn program(&self, seed: u64) -> Program {
        writer::program(self.for_seed(seed), seed, 1)
    }

    /// One with a fraction of the statements. Most faults take only two or three, and time grows with their number.
    pub fn short_program(&self, seed: u64) -> Program {
        writer::program(self.for_seed(seed), seed, 4)
    }

    fn for_seed(&self, seed: u64) -> &Self {
        let others = &Self::ALL[4..];
        match seed % 8 {
            7 if self.weights.is_empty() => &Self::CHAINS,
            5 if self.weights.is_empty() => &Self::DYNAMIC,
            1 if self.weights.is_empty() => &Self::NESTS,
            3 if self.weights.is_empty() => others[(seed / 8) as usize % others.len()],
            _ => self,
        }
    }
}
