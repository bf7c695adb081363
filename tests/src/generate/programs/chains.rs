//! Programs that are chains of structured ops, as networks are, with the hazards of streaming them mixed in.
//!
//! `@main` takes two arguments of one shape, which may alias. Every element is written before it is read.

use fastrand::Rng;

use super::buffer_ops::{Operand, Span, slab_spans};
use super::text::{Text, list, loops};
use super::view::{View, root};

/// No buffer grows once it has this many elements, which keeps the programs quick to run.
const ELEMENT_LIMIT: i64 = 400;

pub(super) fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let rank = random.usize(2..=3);
    let shape: Vec<_> = (0..rank).map(|_| random.i64(1..=if rank == 2 { 16 } else { 7 })).collect();
    let [input, output] = ["%in", "%out"].map(|name| View::dense("i32", &shape).named(name.into()));
    let (ty, values) = (input.ty(), vec![output, input]);
    let mut chain = Chain { random, text: Text::default(), values, allocated: Vec::new() };
    for _ in 0..chain.random.usize(2..14) {
        let next = chain.extend();
        chain.values.push(next);
    }
    let last = chain.latest();
    let result = chain.reduce(&last);
    chain.allocated.iter().filter(|buffer| buffer.name != result.name).for_each(|buffer| chain.text.free(buffer));
    format!(
        "func.func @main(%in: {ty}, %out: {ty}) -> {} {{\n%c0 = arith.constant 0 : index\n\
         %c31 = arith.constant 31 : i32\n{}return {}\n}}\n",
        result.ty(),
        chain.text,
        result.typed(),
    )
}

/// What a payload hashes besides the elements of its operands.
enum Extra {
    /// The index of the loop at this position.
    Index(usize),
    /// The first element of this view.
    Load(View),
}

struct Chain {
    random: Rng,
    text: Text,
    /// The views that later ops may use.
    values: Vec<View>,
    allocated: Vec<View>,
}

impl Chain {
    fn latest(&self) -> View {
        self.values[self.values.len() - 1].clone()
    }

    fn any_where(&mut self, fits: impl Fn(&View) -> bool) -> View {
        let fitting: Vec<_> = self.values.iter().filter(|view| fits(view)).collect();
        fitting[self.random.usize(..fitting.len())].clone()
    }

    fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        if self.random.u8(..3) == 0 {
            self.random.shuffle(&mut order);
        }
        order
    }

    fn allocate(&mut self, shape: &[i64]) -> View {
        let buffer = self.text.allocate(shape, root(self.allocated.len() as u32));
        self.allocated.push(buffer.clone());
        buffer
    }

    /// `size` indices of the dimension `at`, `step` apart from `first` on.
    fn slab(&mut self, source: &View, at: usize, [first, size, step]: [i64; 3]) -> View {
        self.text.slice(source, &slab_spans(source, at, Span { first, size, step }))
    }

    /// A nest of `count` loops that hashes its inputs' elements, the old output if it `updates` it, and any `extra`.
    /// So every change of order shows.
    fn nest(&mut self, count: usize, inputs: &[Operand], output: Operand, updates: bool, extra: Option<Extra>) {
        let mut elements = self.text.open_nest(count, inputs, &[output]);
        elements.truncate(inputs.len() + usize::from(updates));
        elements.extend(extra.map(|extra| match extra {
            Extra::Index(position) => {
                let index = define!(self, "linalg.index {position} : index");
                define!(self, "arith.index_cast {index} : index to i32")
            }
            Extra::Load(view) => define!(self, "memref.load {}", corner(&view)),
        }));
        let mut hash = "%c31".to_owned();
        for element in elements {
            let mixed = define!(self, "arith.xori {hash}, {element} : i32");
            hash = define!(self, "arith.muli {mixed}, %c31 : i32");
        }
        self.text.close_nest(&hash, "i32");
    }

    fn extend(&mut self) -> View {
        let source = if self.random.u8(..8) == 0 { self.any_where(|_| true) } else { self.latest() };
        let (at, may_grow) = (self.random.usize(..source.rank()), source.count() < ELEMENT_LIMIT);
        match self.random.u8(..16) {
            0..=3 => self.convolve(&source, at),
            4 | 5 if may_grow => self.pad(&source, at),
            6 if may_grow => self.concatenate(&source, at),
            7 | 8 if may_grow => self.project(&source, at),
            9 | 10 => self.view(&source, at),
            11 => {
                let target = self.any_where(|view| view.shape == source.shape);
                self.map(&source, &target, true);
                target
            }
            12 => self.disturb(source, at),
            _ => {
                let target = self.allocate(&source.shape);
                self.map(&source, &target, false);
                target
            }
        }
    }

    /// An elementwise op that may also use another buffer, an index or a load.
    fn map(&mut self, source: &View, target: &View, updates: bool) {
        let indices = loops(self.permutation(source.rank()));
        let (other, loaded) = (self.any_where(|view| view.shape == source.shape), self.any_where(|_| true));
        let inputs = [(source.clone(), indices.clone()), (other, indices.clone())];
        let extra = match self.random.u8(..12) {
            0..=2 => Some(Extra::Index(self.random.usize(..indices.len()))),
            3 => Some(Extra::Load(loaded)),
            _ => None,
        };
        let used = self.random.usize(1..=2);
        self.nest(indices.len(), &inputs[..used], (target.clone(), indices), updates, extra);
    }

    fn accumulator(&mut self, shape: &[i64]) -> View {
        let target = self.allocate(shape);
        self.text.fill("%c31", &target);
        target
    }

    fn convolve(&mut self, source: &View, at: usize) -> View {
        let (stride, dilation, rank) = (self.random.i64(1..=2), self.random.i64(1..=2), source.rank());
        let taps = self.random.i64(1..=4).min((source.shape[at] - 1) / dilation + 1);
        let mut shape = source.shape.clone();
        shape[at] = (shape[at] - 1 - (taps - 1) * dilation) / stride + 1;
        let (weights, target) = (self.weights(&[taps]), self.accumulator(&shape));
        let all = loops(self.permutation(rank + 1));
        let mut indices = all[..rank].to_vec();
        indices[at] = format!("{} * {stride} + {} * {dilation}", all[at], all[rank]);
        let inputs = [(source.clone(), indices), (weights, all[rank..].to_vec())];
        self.nest(rank + 1, &inputs, (target.clone(), all[..rank].to_vec()), true, None);
        target
    }

    fn weights(&mut self, shape: &[i64]) -> View {
        let weights = self.allocate(shape);
        self.nest(shape.len(), &[], (weights.clone(), loops(0..shape.len())), false, Some(Extra::Index(0)));
        weights
    }

    /// A matrix product along one dimension.
    fn project(&mut self, source: &View, at: usize) -> View {
        let (mut shape, rank) = (source.shape.clone(), source.rank());
        shape[at] = self.random.i64(1..=12);
        let (weights, target) = (self.weights(&[shape[at], source.shape[at]]), self.accumulator(&shape));
        let all = loops(self.permutation(rank + 1));
        let mut indices = all[..rank].to_vec();
        indices[at] = all[rank].clone();
        let inputs = [(source.clone(), indices), (weights, vec![all[at].clone(), all[rank].clone()])];
        self.nest(rank + 1, &inputs, (target.clone(), all[..rank].to_vec()), true, None);
        target
    }

    /// Keeps some of the dimensions.
    fn reduce(&mut self, source: &View) -> View {
        let all = loops(self.permutation(source.rank()));
        let kept = all.iter().cloned().zip(source.shape.iter().copied()).filter(|_| self.random.bool());
        let (indices, shape): (Vec<_>, Vec<_>) = kept.unzip();
        let target = self.accumulator(&shape);
        self.nest(all.len(), &[(source.clone(), all)], (target.clone(), indices), true, None);
        target
    }

    fn place(&mut self, source: &View, target: &View, at: usize, first: i64) {
        let part = self.slab(target, at, [first, source.shape[at], 1]);
        if self.random.bool() { self.text.copy(source, &part) } else { self.map(source, &part, false) }
    }

    fn pad(&mut self, source: &View, at: usize) -> View {
        let (mut shape, before, after) = (source.shape.clone(), self.random.i64(0..=3), self.random.i64(0..=3));
        shape[at] += before + after;
        let target = self.allocate(&shape);
        let borders =
            if self.random.bool() { vec![[0, shape[at]]] } else { vec![[0, before], [shape[at] - after, after]] };
        for [first, size] in borders.into_iter().filter(|border| border[1] > 0) {
            let border = self.slab(&target, at, [first, size, 1]);
            self.text.fill("%c31", &border);
        }
        self.place(source, &target, at, before);
        target
    }

    fn concatenate(&mut self, source: &View, at: usize) -> View {
        let others = |view: &View| [&view.shape[..at], &view.shape[at + 1..]].concat();
        let other = self.any_where(|view| view.rank() == source.rank() && others(view) == others(source));
        let mut shape = source.shape.clone();
        shape[at] += other.shape[at];
        let target = self.allocate(&shape);
        self.place(source, &target, at, 0);
        if self.random.bool() {
            // Some work between the two parts, on the one that is there already.
            let part = self.slab(&target, at, [0, source.shape[at], 1]);
            let detour = self.convolve(&part, at);
            let summary = self.reduce(&detour);
            self.values.extend((!summary.shape.is_empty()).then_some(summary));
        }
        self.place(&other, &target, at, source.shape[at]);
        target
    }

    fn view(&mut self, source: &View, at: usize) -> View {
        let (shape, size) = (&source.shape, source.shape[at]);
        match self.random.u8(..4) {
            0 if source.layout.is_none() && at + 1 < shape.len() => {
                self.text.collapse(source, at).expect("a dense view collapses")
            }
            0 | 1 if source.layout.is_none() && shape.len() < 5 => {
                let outer = (1..=self.random.i64(1..=size)).rfind(|factor| size % factor == 0).unwrap_or(1);
                self.text.expand(source, at, outer, Vec::new())
            }
            2 => {
                let mut order: Vec<_> = (0..shape.len()).collect();
                self.random.shuffle(&mut order);
                self.text.transpose(source, &order)
            }
            _ => {
                let (first, step) = (self.random.i64(0..size.min(3)), self.random.i64(1..=2));
                self.slab(source, at, [first, (size - first - 1) / step + 1, step])
            }
        }
    }

    /// Something that a chain must not be reordered with.
    fn disturb(&mut self, source: View, at: usize) -> View {
        let (size, other) = (source.shape[at], self.any_where(|_| true));
        match self.random.u8(..3) {
            0 => emit!(self, "memref.store %c31, {}", corner(&other)),
            1 if size > 1 => {
                let first = self.random.i64(0..=1);
                let [from, to] = [first, 1 - first].map(|first| self.slab(&source, at, [first, size - 1, 1]));
                let indices = loops(self.permutation(source.rank()));
                self.nest(indices.len(), &[(from, indices.clone())], (to, indices), true, None);
            }
            _ => self.text.fill("%c31", &other),
        }
        source
    }
}

/// The last operands and the type of a load or store of the first element.
fn corner(view: &View) -> String {
    format!("{view}[{}] : {}", list(vec!["%c0"; view.rank()]), view.ty())
}
