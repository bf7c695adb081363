//! Chains whose sizes differ from run to run, as in a model with a dynamic batch, length or image size. They are spelt
//! with an exporter's detours.

use fastrand::Rng;

use super::Writer;
use crate::generate::programs::buffer_ops::{Entry, identity, stated};
use crate::generate::programs::text::{list, loops};
use crate::generate::programs::view::{OUTSIDE, Roots, View};

/// How many runs a program with such sizes has.
pub(super) const RUNS: usize = 4;

/// No buffer grows once it has this many elements in some run.
const LARGEST: i64 = 600;

/// One size in each run.
#[derive(Clone)]
struct Length {
    values: [i64; RUNS],
    /// The value that holds it; `None` if it is static.
    name: Option<String>,
}

impl Length {
    fn fixed(size: i64) -> Self {
        Self { values: [size; RUNS], name: None }
    }

    fn entry(&self) -> Entry {
        self.name.clone().map_or(stated(self.values[0]), |name| (name, None))
    }
}

/// A view with its sizes.
#[derive(Clone)]
pub(super) struct Grid {
    pub view: View,
    lengths: Vec<Length>,
}

impl Grid {
    /// Two arguments with equally many rows, which have no names yet. The runs go from empty to long.
    pub fn arguments(random: &mut Rng) -> [Self; 2] {
        let dynamic = |values| Length { values, name: Some(String::new()) };
        let rows = dynamic([random.i64(0..2), random.i64(1..5), [7, 11, 13][random.usize(..3)], random.i64(8..70)]);
        let columns = dynamic([random.i64(0..4), random.i64(0..2), random.i64(2..12), random.i64(2..5)]);
        let columns = if random.bool() { columns } else { Length::fixed(random.i64(1..7)) };
        [vec![rows.clone(), columns], vec![rows, Length::fixed(4)]].map(|it| Self::dense(it, String::new(), OUTSIDE))
    }

    fn dense(lengths: Vec<Length>, name: String, roots: Roots) -> Self {
        let shape: Vec<_> = lengths.iter().map(|length| length.values[RUNS - 1]).collect();
        let dynamic = lengths.iter().map(|length| length.name.is_some()).collect();
        Self { view: View { name, dynamic, roots, ..View::dense("i32", &shape) }, lengths }
    }

    pub fn shape(&self, run: usize) -> Vec<i64> {
        self.lengths.iter().map(|length| length.values[run]).collect()
    }

    /// The greatest size of each dimension.
    pub fn bounds(&self) -> Vec<i64> {
        self.lengths.iter().map(|length| length.values.into_iter().fold(0, i64::max)).collect()
    }

    fn may_grow(&self) -> bool {
        (0..RUNS).all(|run| self.shape(run).iter().map(|size| size.max(&1)).product::<i64>() < LARGEST)
    }

    fn resized(&self, at: usize, length: Length) -> Vec<Length> {
        [&self.lengths[..at], &[length], &self.lengths[at + 1..]].concat()
    }
}

/// The buffers of one chain.
struct Chain {
    /// Those that may be read, newest last.
    values: Vec<Grid>,
    allocated: Vec<View>,
}

type Layer = fn(&mut Writer, &mut Chain, Grid, usize) -> Grid;

impl Writer {
    pub(super) fn varying_chain(&mut self) {
        if self.varying.is_empty() || self.function.depth() > 0 {
            return self.elementwise();
        }
        let values = self.varying.clone().into_iter().map(|argument| self.measured(argument)).collect();
        let mut chain = Chain { values, allocated: Vec::new() };
        chain.values.swap(0, self.random.usize(..2));
        for _ in 0..self.random.u8(2..8) {
            let newest = chain.values.len() - 1;
            let source = chain.values[if self.chance(88) { newest } else { self.random.usize(..=newest) }].clone();
            let keeping: [Layer; 6] = [
                Self::map_grid,
                Self::map_grid,
                Self::convolve_grid,
                Self::load_grid,
                Self::reshape_grid,
                Self::reduce_grid,
            ];
            let growing: [Layer; 4] = [Self::pair_grid, Self::repeat_grid, Self::append_to_grid, Self::convolve_grid];
            let layer =
                if source.may_grow() && self.chance(45) { self.one_of(&growing) } else { self.one_of(&keeping) };
            let at = self.random.usize(..source.lengths.len());
            if self.chance(12) {
                self.check_length(&source.lengths[at], &chain);
            }
            let result = layer(self, &mut chain, source, at);
            chain.values.push(result);
        }
        self.observe(&chain.values[chain.values.len() - 1].view);
        chain.allocated.iter().for_each(|buffer| self.text.free(buffer));
    }

    /// `grid`, with its dynamic sizes taken from itself.
    fn measured(&mut self, mut grid: Grid) -> Grid {
        for (at, length) in (0..).zip(&mut grid.lengths).filter(|(_, length)| length.name.is_some()) {
            length.name = Some(define!(self, "memref.dim {}, {} : {}", grid.view, self.index(at), grid.view.ty()));
        }
        grid
    }

    fn value_of(&mut self, length: &Length) -> String {
        length.name.clone().unwrap_or_else(|| self.index(length.values[0]))
    }

    /// `(length * factor + addend) floordiv divisor`.
    fn derived(&mut self, length: &Length, [factor, addend, divisor]: [i64; 3]) -> Length {
        let name = length.name.clone().map(|name| {
            if self.random.bool() {
                return define!(
                    self,
                    "affine.apply affine_map<()[s0] -> ((s0 * {factor} + {addend}) floordiv {divisor})>()[{name}]"
                );
            }
            let wide = self.convert(&name, "index", "i64");
            let steps = [("muli", factor), ("addi", addend), (self.one_of(&["floordivsi", "divsi"]), divisor)];
            let wide = steps
                .iter()
                .fold(wide, |value, &(op, it)| define!(self, "arith.{op} {value}, {} : i64", self.constant(it, "i64")));
            let (zero, other) = (self.constant(0, "i64"), self.constant(1, "i64"));
            let is_negative = define!(self, "arith.cmpi slt, {wide}, {zero} : i64");
            let wide = define!(self, "arith.select {is_negative}, {other}, {wide} : i64");
            self.convert(&wide, "i64", "index")
        });
        Length { values: length.values.map(|size| (size * factor + addend) / divisor), name }
    }

    /// An assertion on sizes, which now and then fails in some runs.
    fn check_length(&mut self, length: &Length, chain: &Chain) {
        let other = self.random.choice(chain.values.iter().flat_map(|it| &it.lengths).collect::<Vec<_>>());
        let is_unlucky = self.chance(10);
        let other = other.filter(|other| is_unlucky || other.values == length.values).unwrap_or(length);
        let (predicate, [left, right]) =
            (self.one_of(&["eq", "eq", "sle", "uge"]), [length, other].map(|it| self.value_of(it)));
        let holds = define!(self, "arith.cmpi {predicate}, {left}, {right} : index");
        emit!(self, "cf.assert {holds}, \"unlucky\"");
    }

    fn allocate_grid(&mut self, chain: &mut Chain, lengths: Vec<Length>) -> Grid {
        let mut grid = Grid::dense(lengths, String::new(), self.new_root());
        let sizes = list(grid.lengths.iter().filter_map(|length| length.name.as_ref()));
        grid.view.name = define!(self, "memref.alloc({sizes}) : {}", grid.view.ty());
        chain.allocated.push(grid.view.clone());
        if self.chance(20) { self.measured(grid) } else { grid }
    }

    fn filled_grid(&mut self, chain: &mut Chain, lengths: Vec<Length>) -> Grid {
        let grid = self.allocate_grid(chain, lengths);
        emit!(self, "linalg.fill ins({} : i32) {}", self.scalar(), self.operands(&[], &[&grid.view]));
        grid
    }

    /// So many indices of the dimension `at`, from `first` on.
    fn grid_part(&mut self, grid: &Grid, at: usize, first: &Length, length: &Length) -> Grid {
        let lengths = grid.resized(at, length.clone());
        let part = |(each, size): (usize, &Length)| {
            [if each == at { first.entry() } else { stated(0) }, size.entry(), stated(1)]
        };
        let parts: Vec<_> = lengths.iter().enumerate().map(part).collect();
        let shape: Vec<_> = lengths.iter().map(|length| length.values[RUNS - 1]).collect();
        Grid { view: self.text.subview(&grid.view, &shape, &parts, None), lengths }
    }

    /// Element by element, perhaps with an earlier value that has all the sizes, or the first.
    fn map_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let fits = |other: &&Grid| {
            other.lengths.len() <= source.lengths.len()
                && other
                    .lengths
                    .iter()
                    .zip(&source.lengths)
                    .all(|(one, other)| one.values == other.values && one.name.is_some() == other.name.is_some())
        };
        let other = self.random.choice(chain.values.iter().filter(fits).collect::<Vec<_>>());
        let inputs: Vec<_> = [&source].into_iter().chain(other).map(|it| identity(&it.view)).collect();
        let target = self.allocate_grid(chain, source.lengths.clone());
        self.nest(source.lengths.len(), &inputs, &[identity(&target.view)], false);
        if !self.chance(25) {
            return target;
        }
        let mut order: Vec<_> = (0..target.lengths.len()).collect();
        order.swap(0, at);
        let lengths = order.iter().map(|&at| target.lengths[at].clone()).collect();
        Grid { view: self.text.transpose(&target.view, &order), lengths }
    }

    fn convolve_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let (taps, stride, rank) = (self.random.i64(1..=3), self.random.i64(1..=2), source.lengths.len());
        let (length, first) = (&source.lengths[at], Length::fixed(self.random.i64(0..taps)));
        let longer = self.derived(length, [1, taps - 1, 1]);
        let padded = self.filled_grid(chain, source.resized(at, longer));
        let inside = self.grid_part(&padded, at, &first, length);
        self.text.copy(&source.view, &inside.view);
        let (shorter, weights) = (self.derived(length, [1, stride - 1, stride]), self.source("i32", &[taps], &[]));
        let (target, mut indices) = (self.filled_grid(chain, source.resized(at, shorter)), loops(0..rank));
        indices[at] = format!("d{at} * {stride} + d{rank}");
        self.nest(rank + 1, &[(padded.view, indices), (weights, loops([rank]))], &[identity(&target.view)], true);
        target
    }

    /// A broadcast to the sizes that it has already, by loads.
    fn load_grid(&mut self, chain: &mut Chain, source: Grid, _: usize) -> Grid {
        let target = self.allocate_grid(chain, source.lengths.clone());
        self.open_nest(source.lengths.len(), &[], &[identity(&target.view)]);
        let indices = source.lengths.iter().enumerate().map(|(at, length)| {
            let (index, size) = (define!(self, "linalg.index {at} : index"), self.value_of(length));
            // With 2, it is a near miss.
            let single = self.one_of(&[1, 1, 1, 1, 1, 2]);
            let is_single = define!(self, "arith.cmpi eq, {size}, {} : index", self.index(single));
            define!(self, "arith.select {is_single}, {}, {index} : index", self.index(0))
        });
        let indices = list(indices);
        let value = define!(self, "memref.load {}[{indices}] : {}", source.view, source.view.ty());
        self.text.close_nest(&value, "i32");
        target
    }

    /// Splits a dimension, or merges it with the next, by a reshape that reads its sizes from a buffer.
    fn reshape_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        if source.view.layout.is_some() {
            return self.map_grid(chain, source, at);
        }
        let (mut lengths, own) = (source.lengths.clone(), &source.lengths[at]);
        if let Some(next) = source.lengths.get(at + 1).filter(|_| lengths.len() > 3 || self.random.bool()) {
            let name = own
                .name
                .as_ref()
                .or(next.name.as_ref())
                .map(|_| define!(self, "arith.muli {}, {} : index", self.value_of(own), self.value_of(next)));
            lengths.splice(
                at..at + 2,
                [Length { values: std::array::from_fn(|run| own.values[run] * next.values[run]), name }],
            );
        } else {
            let inner = if own.values.iter().all(|size| size % 2 == 0) { 2 } else { 1 };
            lengths.splice(at..=at, [self.derived(own, [1, 0, inner]), Length::fixed(inner)]);
            lengths.swap(at, at + self.random.usize(..2));
        }
        let listed = View::dense("index", &[lengths.len() as i64]);
        let listed = listed.named(define!(self, "memref.alloc() : {}", listed.ty()));
        chain.allocated.push(listed.clone());
        for (at, length) in (0..).zip(&lengths) {
            emit!(self, "memref.store {}, {listed}[{}] : {}", self.value_of(length), self.index(at), listed.ty());
        }
        let mut grid = Grid::dense(lengths, String::new(), source.view.roots);
        grid.view.name = define!(
            self,
            "memref.reshape {}({listed}) : ({}, {}) -> {}",
            source.view,
            source.view.ty(),
            listed.ty(),
            grid.view.ty()
        );
        grid
    }

    /// Sums along a dimension. Half of the time the sums then go into each element, as in a softmax.
    fn reduce_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let rank = source.lengths.len();
        let (sums, mut indices) = (self.filled_grid(chain, source.resized(at, Length::fixed(1))), loops(0..rank));
        indices[at] = "0".to_owned();
        self.nest(rank, &[identity(&source.view)], &[(sums.view.clone(), indices.clone())], true);
        if !source.may_grow() || self.random.bool() {
            return sums;
        }
        let target = self.allocate_grid(chain, source.lengths.clone());
        self.nest(rank, &[identity(&source.view), (sums.view, indices)], &[identity(&target.view)], false);
        target
    }

    /// Each index of a dimension with each row of an argument, as in attention.
    fn pair_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let (rank, other) = (source.lengths.len(), chain.values[self.random.usize(..2)].clone());
        let kept = self.random.usize(..2);
        let target = self.filled_grid(chain, source.resized(at, other.lengths[kept].clone()));
        let (mut indices, mut others) = (loops(0..rank), loops([at, rank + 1]));
        indices[at] = format!("d{rank}");
        others.swap(0, kept);
        let has_room =
            (0..RUNS).all(|run| [&source, &other].iter().flat_map(|it| it.shape(run)).product::<i64>() < 20 * LARGEST);
        let inputs = [(source.view, indices), (other.view, others)];
        if has_room {
            self.nest(rank + 2, &inputs, &[identity(&target.view)], true);
        }
        target
    }

    fn repeat_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let longer = self.derived(&source.lengths[at], [2, 0, 1]);
        let (target, mut input) = (self.allocate_grid(chain, source.resized(at, longer)), identity(&source.view));
        input.1[at] = format!("d{at} floordiv 2");
        self.nest(source.lengths.len(), &[input], &[identity(&target.view)], false);
        target
    }

    /// Concatenates a few new indices and the source, in either order, as a decoding step does with its cache.
    fn append_to_grid(&mut self, chain: &mut Chain, source: Grid, at: usize) -> Grid {
        let (few, length, start) = (Length::fixed(self.random.i64(1..3)), &source.lengths[at], Length::fixed(0));
        let longer = self.derived(length, [1, few.values[0], 1]);
        let whole = self.allocate_grid(chain, source.resized(at, longer));
        let [old, new] = if self.chance(70) { [&start, length] } else { [&few, &start] };
        let (old, new) = (self.grid_part(&whole, at, old, length), self.grid_part(&whole, at, new, &few));
        self.text.copy(&source.view, &old.view);
        self.compute(&[], &new.view, false);
        whole
    }
}
