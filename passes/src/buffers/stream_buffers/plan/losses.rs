//! The time that sums lose when they are cut, by the length of a slice or a round.

use crate::buffers::run_time::{Cycles, Kernel};

/// Lengths up to `1 << (LENGTHS - 1)` are worked out. Beyond that, a loss falls with the number of slices.
const LENGTHS: usize = 9;

/// The loss at each length that is a power of two.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Losses([f32; LENGTHS]);

impl Losses {
    /// By the iterations in a slice of the loop at `position`, if the op runs so many `times`.
    pub fn of(kernel: &Kernel, position: usize, times: f64) -> Self {
        let mut loss = kernel.loss_by_slicing(position);
        Self(std::array::from_fn(|power| (loss(f64::from(1 << power)) * times) as f32))
    }

    /// Adds to these, which go by ticks, those of a member that runs so many `iterations` in a tick.
    pub fn add(&mut self, member: &Self, iterations: i64) {
        for (power, loss) in self.0.iter_mut().enumerate() {
            *loss += member.at(iterations << power) as f32;
        }
    }

    /// The loss at any `length`, from those at the powers of two around it.
    pub fn at(&self, length: i64) -> Cycles {
        let power = (length.ilog2() as usize).min(LENGTHS - 1);
        let (below, share) = (f64::from(self.0[power]), f64::from(1 << power) / length as f64);
        let Some(&above) = self.0.get(power + 1) else { return below * share };
        f64::from(above) + (below - f64::from(above)) * (2.0 * share - 1.0)
    }
}
