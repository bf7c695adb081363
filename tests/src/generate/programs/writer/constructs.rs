//! The table of constructs. To add one, write a method that keeps the writer's invariants, and give it a row.

use fastrand::Rng;

use super::Writer;
use crate::generate::Profile;

/// What a construct may do to the scope that it is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// It is short, and frees nothing. So it may interrupt another construct.
    Simple,
    /// It may free the scope's buffers.
    Compound,
    /// It has scopes of its own.
    Nested,
    /// It starts threads that wait for each other, which no thread may do.
    Concurrent,
}

/// A kind of statement.
pub(super) struct Construct {
    name: &'static str,
    pub write: fn(&mut Writer),
    pub kind: Kind,
    /// Its usual odds.
    weight: u32,
}

macro_rules! constructs {
    ($($kind:ident { $($name:ident: $weight:literal),* $(,)? })*) => {
        &[$($(Construct { name: stringify!($name), write: Writer::$name, kind: Kind::$kind, weight: $weight },)*)*]
    };
}

pub(super) const CONSTRUCTS: &[Construct] = constructs! {
    Simple {
        any_view: 8, select: 3, any_global: 2, any_fill: 4, any_copy: 8, any_load: 5, any_store: 5, any_observation: 3,
        elementwise: 10, arithmetic: 3, affine_chain: 1, slot_access: 8, held_slot: 1, vector_access: 4,
        vector_arithmetic: 1, lane_move: 1, side_effect: 1,
    }
    Compound {
        rearrange: 5, reduce: 3, matmul: 3, window: 3, pad: 4, concatenate: 4,
        convolve: 1, project: 1, random_fill: 1, gather: 1, resample: 1, spread: 1, quantized: 1, training_step: 1,
        interpolate: 1, shuffle: 1, pyramid: 0, residual: 1, normalise: 1, shared_heads: 1, stencils: 0, varying_chain: 0,
        through_temporary: 6, diverging_copy: 4, within_one_buffer: 2, partial_overwrites: 3, repeated_access: 4, byte_views: 1, escape: 2,
        stencil_nest: 2, updating_nest: 1, summing_nest: 1, reducing_nest: 1, vector_nest: 1, tiled_nest: 1,
        staged_weights: 1, rearranged_weights: 2, early_free: 6, free_older: 1, change_owner: 2, leak: 1, element_chain: 3,
        tensor_of_buffer: 1, buffer_of_tensor: 1, materialize: 1, offload: 1, external_call: 1, transposed_product: 0,
    }
    Nested {
        branch: 5, guarded_buffer: 1, counted_loop: 5, recurrence: 2, sweep: 3, parallel_loop: 2, plain_region: 1,
        jumps: 5, no_return: 1, call: 3, chain: 5, saved_stack: 1, unranked_argument: 1, tensor_web: 1, unfreed_web: 1,
        raw_slots: 0,
    }
    Concurrent { barriers: 1, kernel: 1, turns: 1, lock: 1, task: 1, task_groups: 1, yielding_task: 0, device_work: 1 }
};

/// The odds of each of [`CONSTRUCTS`] in one program of `profile`.
pub(super) fn odds(profile: &Profile, random: &mut Rng) -> Vec<u32> {
    if profile.weights.is_empty() {
        // Most are all but zero, which makes rare combinations common.
        let density = random.u32(2..8);
        let draw = |usual: u32| if random.u32(..10) < density { 16 * usual * random.u32(1..5) } else { usual.min(1) };
        return CONSTRUCTS.iter().map(|construct| construct.weight).map(draw).collect();
    }
    let mut odds = vec![0; CONSTRUCTS.len()];
    for &(name, weight) in profile.weights {
        odds[CONSTRUCTS.iter().position(|construct| construct.name == name).expect("profiles name constructs")] =
            weight;
    }
    odds
}
