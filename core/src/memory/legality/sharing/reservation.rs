//! How much of an arena a buffer needs.

use rustc_hash::FxHashSet;

use crate::interfaces::{Loop, MAX_SHAPE_ATTRIBUTE};
use crate::ir::{Body, OpRef};
use crate::memory::{Buffer, Bytes, LiveIntervals, Obstacle, Polynomial, Symbol, require};

/// A bound that the user didn't give may be far above all real sizes, so one above this counts as none.
const LARGEST_INFERRED_BOUND: u64 = 16 << 20;

/// The bytes to set aside for a buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reservation {
    /// So many, which for a dynamic size is its bound.
    Fixed(u64),
    /// A number that can be computed when the function is entered.
    OnEntry(Polynomial),
}

pub(super) struct Reservations<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    has_given_bounds: bool,
    /// The products of sizes with which the arguments grow, and the buffers that every call allocates.
    usual_terms: FxHashSet<Vec<Symbol>>,
}

impl<'a> Reservations<'a> {
    pub fn new(function: &'a Body, live: &'a LiveIntervals) -> Self {
        let mut arguments = 0..function.root().region(0).arguments().len();
        let has_given_bounds =
            arguments.any(|at| function.root().argument_attribute(at, MAX_SHAPE_ATTRIBUTE).is_some());
        let mut reservations = Self { function, live, has_given_bounds, usual_terms: FxHashSet::default() };
        for buffer in live.buffers().iter().filter(|buffer| buffer.bytes.is_none()) {
            let root = function.value(buffer.root);
            let is_argument = root.argument_of() == function.root().region(0).entry();
            if is_argument || buffer.allocation.is_some_and(|op| is_unconditional(function.op(op))) {
                let bytes = Bytes::of(root, live.shapes()).polynomial();
                reservations
                    .usual_terms
                    .extend(bytes.iter().flat_map(|bytes| bytes.terms().map(|term| term.0.to_vec())));
            }
        }
        reservations
    }

    /// For `buffer`, which `allocation` makes.
    pub fn of(&self, buffer: &Buffer, allocation: OpRef<'_>) -> Result<Reservation, Obstacle> {
        let (root, shapes) = (self.function.value(buffer.root), self.live.shapes());
        require(root.ty().as_memref().is_some_and(|ty| ty.has_identity_layout()), Obstacle::NotBytes)?;
        let bytes = Bytes::of(root, shapes);
        if !matches!(bytes, Bytes::PerElement(..)) {
            return buffer.bytes.map(Reservation::Fixed).ok_or(Obstacle::NotBytes);
        }
        if let Some(bound) =
            bytes.bound(shapes).filter(|&bound| self.has_given_bounds || bound <= LARGEST_INFERRED_BOUND)
        {
            return Ok(Reservation::Fixed(bound));
        }
        let is_known = |bytes: &Polynomial| {
            shapes.is_known_on_entry(self.function, bytes) && shapes.can_compute(self.function, bytes)
        };
        let bytes = bytes.polynomial().filter(is_known).ok_or(Obstacle::SizeFromData)?;
        // A condition may be there to keep a call with large sizes from allocating far more than it does otherwise.
        let is_usual = bytes.terms().all(|(factors, _)| factors.is_empty() || self.usual_terms.contains(factors));
        require(is_usual || is_unconditional(allocation), Obstacle::ControlFlow).map(|()| Reservation::OnEntry(bytes))
    }
}

/// Whether `op` is in the function's first block, or in loops that are.
fn is_unconditional(op: OpRef<'_>) -> bool {
    let root = op.body().root();
    let mut around = op.ancestors().skip(1).take_while(|&holder| holder != root);
    around.all(|holder| holder.interface::<Loop>().is_some())
        && op.ancestors().all(|each| each.block().is_none_or(|block| block.is_entry()))
}
