//! A block with the ways to cut each of its steps, and hints on which of them are worth trying.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::ir::Body;
use tenure_core::memory::{LiveIntervals, Repetitions, Sequence, Slicer, Slicing, Sweep};

use super::losses::Losses;
use crate::buffers::run_time::{self, Allowance, Kernel};
use crate::buffers::stream_buffers::Slices;

/// The least length of an innermost loop after slicing, so that a back end can still vectorise it.
const INNER_LENGTH: i64 = 8;

/// How many points a slice of a parallel nest keeps, unless that is more than an eighth of them.
const PARALLEL_POINTS: i64 = 256;

/// The periods along which a buffer can be cut, each with the most slices that it can have.
type Cuts = SmallVec<[(i64, i64); 4]>;

pub(in crate::buffers::stream_buffers) struct Sliceable {
    pub sequence: Sequence,
    /// For each step.
    pub slicings: Vec<Vec<Slicing>>,
    pub can_copy_slices: bool,
    pub least_slice: i64,
    /// What the length of a round must be a multiple of, where units are not: in dynamic loops.
    pub multiple: i64,
    /// For each step and slicing.
    axes: OnceCell<Vec<SmallVec<[usize; 4]>>>,
    /// For each own buffer.
    cuts: Vec<OnceCell<Cuts>>,
    /// By step and loop, where there are any.
    losses: FxHashMap<(usize, usize), Losses>,
}

impl Sliceable {
    pub fn new(sequence: Sequence, slicer: &mut Slicer<'_>, slices: Slices) -> Self {
        Self {
            slicings: (0..sequence.steps.len()).map(|at| slicer.can_slice(&sequence, at).unwrap_or_default()).collect(),
            can_copy_slices: slicer.can_copy_slices(),
            least_slice: slices.least.into(),
            multiple: slices.multiple.max(1).into(),
            axes: OnceCell::new(),
            cuts: sequence.owned.iter().map(|_| OnceCell::new()).collect(),
            losses: FxHashMap::default(),
            sequence,
        }
    }

    /// Works out what its sums lose by being cut.
    pub fn timed(
        mut self,
        function: &Body,
        live: &LiveIntervals,
        repetitions: &mut Repetitions<'_>,
        allowance: Allowance,
    ) -> Self {
        for (step, slicings) in self.sequence.steps.iter().zip(&self.slicings).filter(|it| !it.1.is_empty()) {
            let op = function.op(step.op);
            let Some(kernel) = Kernel::sum(op) else { continue };
            let (kernel, times) = (allowance.kernel(kernel, live, op), run_time::count(repetitions, op));
            let all = slicings.iter().map(|it| ((it.step, it.position), Losses::of(&kernel, it.position, times)));
            self.losses.extend(all.filter(|it| it.1 != Losses::default()));
        }
        self
    }

    /// What the step loses by `slicing`, if anything.
    pub(super) fn losses(&self, slicing: &Slicing) -> Option<&Losses> {
        self.losses.get(&(slicing.step, slicing.position))
    }

    /// The fewest iterations that a slice should have.
    pub fn least(&self, slicing: &Slicing) -> i64 {
        // An op with one short loop, such as one on a statistic of each row, does too little to matter.
        let long = if slicing.has_outer_loop { 4 * INNER_LENGTH } else { 128 * INNER_LENGTH };
        let is_long = slicing.extent >= long || (slicing.is_raised && slicing.has_outer_loop);
        let least = if !slicing.has_inner_loop && is_long { INNER_LENGTH.min(slicing.extent) } else { 1 };
        let for_threads = |points: i64| PARALLEL_POINTS.min(points.saturating_mul(slicing.extent) / 8) / points;
        let least = least
            .max(slicing.parallel_points.map_or(1, |points| for_threads(points).max(if points == 1 { 2 } else { 1 })));
        least.max(if slicing.count.is_some() { self.least_slice } else { self.least_slice.min(slicing.extent) })
    }

    /// A number that two slicings share if own buffers connect them, as they do all loops over a batch.
    pub fn axis(&self, step: usize, slicing: usize) -> usize {
        self.axes.get_or_init(|| self.find_axes())[step][slicing]
    }

    fn find_axes(&self) -> Vec<SmallVec<[usize; 4]>> {
        fn find(parents: &mut [usize], mut node: usize) -> usize {
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        }
        let (mut parents, mut first_along) = (Vec::new(), FxHashMap::default());
        for slicing in self.slicings.iter().flatten() {
            let node = parents.len();
            parents.push(node);
            for (touch, sweep) in self.sequence.steps[slicing.step].touches.iter().zip(&slicing.sweeps) {
                if let Some((owned, sweep)) = touch.owned.zip(*sweep) {
                    let other = *first_along.entry((owned, sweep.period)).or_insert(node);
                    let [one, other] = [node, other].map(|node| find(&mut parents, node));
                    parents[one] = other;
                }
            }
        }
        let mut axes = (0..parents.len()).map(|node| find(&mut parents, node));
        self.slicings.iter().map(|slicings| axes.by_ref().take(slicings.len()).collect()).collect()
    }

    /// Into how many slices an inner chain might cut the buffer at `owned`, other than along lines of `period`.
    pub fn other_cuts(&self, owned: usize, period: i64) -> i64 {
        let cuts = self.cuts[owned].get_or_init(|| {
            let steps = self.sequence.owned[owned].steps.iter().map(|&step| self.cuts_by(step, owned));
            let common = |all: Cuts, more: Cuts| {
                let both =
                    |&(period, count): &(_, i64)| Some((period, count.min(more.iter().find(|it| it.0 == period)?.1)));
                all.iter().filter_map(both).collect()
            };
            steps.reduce(common).unwrap_or_default()
        });
        cuts.iter().filter(|cut| cut.0 != period).map(|cut| cut.1).max().unwrap_or(1)
    }

    fn cuts_by(&self, step: usize, owned: usize) -> Cuts {
        let cut = |slicing: &Slicing| {
            let touches = self.sequence.steps[step].touches.iter().zip(&slicing.sweeps);
            let sweeps = touches.filter(|(touch, _)| touch.owned == Some(owned)).map(|(_, sweep)| *sweep);
            let sweeps: SmallVec<[_; 2]> = sweeps.collect::<Option<_>>()?;
            let (period, reach) = (sweeps.first()?.period, sweeps.iter().map(Sweep::reach).max()?);
            let count = slicing.extent / self.least(slicing).max(slicing.unit * reach);
            sweeps.iter().all(|other| other.period == period).then_some((period, count.max(1)))
        };
        self.slicings[step].iter().filter_map(cut).collect()
    }
}
