//! What an op tells passes about itself.
//!
//! Each interface has two sides in one file: methods of [`Declaration`](crate::define::Declaration), whose docs say
//! what an implementer promises, and methods of [`OpRef`](crate::ir::OpRef) that ask. An op that declares nothing
//! is assumed to do anything.
//!
//! The interfaces that analyses ask of every op are fields of its definition. Any other type can serve as one
//! too: see [`Declaration::implement`](crate::define::Declaration::implement).

mod arithmetic;
mod builders;
mod calls;
mod channels;
mod constants;
mod control_flow;
mod cost;
mod counting;
mod effects;
mod external;
mod folds;
mod hazards;
mod indexed;
mod known_nests;
mod lanes;
mod max_shape;
mod nest_rules;
mod nests;
mod ownership;
mod placement;
mod slots;
mod structured;
mod tensors;
mod tokens;
mod transfers;
mod traps;
mod views;

pub use arithmetic::*;
pub use builders::*;
pub use calls::*;
pub use channels::*;
pub use constants::*;
pub use control_flow::*;
pub use effects::*;
pub use external::*;
pub use folds::*;
pub use hazards::{Allocator, Execution};
pub use indexed::*;
pub use lanes::*;
pub use max_shape::*;
pub use nests::*;
pub use ownership::*;
pub use placement::*;
pub use slots::*;
pub use structured::*;
pub use tensors::*;
pub use transfers::*;
pub use views::*;

/// The interfaces that are hot enough to be fields.
#[derive(Default)]
pub(crate) struct Semantics {
    effects: Option<effects::EffectRules>,
    hazards: hazards::Hazards,
    tokens: tokens::TokenRules,
    aliases: Vec<views::AliasRule>,
    /// The operand groups of which the op reads only the shape.
    inspected: Vec<usize>,
    branch: Option<Vec<control_flow::SuccessorArguments>>,
    region_flow: Option<fn(crate::ir::OpRef<'_>) -> RegionEdges>,
    pub(crate) call: Option<calls::CallRule>,
    constant: Option<usize>,
    simplifications: folds::Simplifications,
    placement: placement::PlacementRules,
    structured: Option<structured::DescribeLoops>,
}

impl Semantics {
    /// Whether a graph of calls has to look at the op.
    pub(crate) fn concerns_callers(&self) -> bool {
        self.call.is_some() || self.hazards.suspends
    }

    /// Whether an op of the kind, if it has no regions, does nothing but compute values. Most ops are such.
    #[inline]
    pub(crate) fn only_computes(&self) -> bool {
        let hazards::Hazards { uses_stack, resets_stack, scratch, .. } = self.hazards;
        self.effects.as_ref().is_some_and(effects::EffectRules::are_none)
            && self.tokens.are_none()
            && self.hazards.synchronizes.is_none()
            && !(uses_stack || resets_stack || scratch.is_some())
    }
}
