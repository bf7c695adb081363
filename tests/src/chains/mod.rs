//! Seeded programs that are chains of structured ops, as networks are, with the hazards of streaming them mixed in.
//!
//! `@main` takes two arguments of one shape, which may alias. Every element is written before it is read.

mod text;

use fastrand::Rng;

use self::text::{Text, View, loops};

/// No buffer grows once it has this many elements, which keeps the programs quick to run.
const ELEMENT_LIMIT: i64 = 400;

/// The program for `seed`.
pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let rank = random.usize(2..=3);
    let shape: Vec<_> = (0..rank).map(|_| random.i64(1..=if rank == 2 { 16 } else { 7 })).collect();
    let [input, output] = ["%in", "%out"].map(|name| View::whole(name.to_owned(), &shape));
    let mut chain = Chain { random, text: Text::default(), values: vec![output.clone(), input.clone()] };
    for _ in 0..chain.random.usize(2..14) {
        let next = chain.extend();
        chain.values.push(next);
    }
    let last = chain.latest();
    let result = chain.reduce(&last);
    let mut text = chain.text;
    let freed = text.allocated.iter().filter(|buffer| buffer.name != result.name);
    text.lines.extend(freed.map(|buffer| format!("memref.dealloc {} : {}", buffer.name, buffer.ty())));
    format!(
        "func.func @main(%in: {ty}, %out: {ty}) -> {result_ty} {{\n%c0 = arith.constant 0 : index\n\
         %c31 = arith.constant 31 : i32\n{}\nreturn {} : {result_ty}\n}}\n",
        text.lines.join("\n"),
        result.name,
        ty = input.ty(),
        result_ty = result.ty(),
    )
}

struct Chain {
    random: Rng,
    text: Text,
    values: Vec<View>,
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

    fn extend(&mut self) -> View {
        let source = if self.random.u8(..8) == 0 { self.any_where(|_| true) } else { self.latest() };
        let (at, may_grow) =
            (self.random.usize(..source.shape.len()), source.shape.iter().product::<i64>() < ELEMENT_LIMIT);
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
                let target = self.text.allocate(&source.shape);
                self.map(&source, &target, false);
                target
            }
        }
    }

    /// An elementwise op that may also use another buffer, an index or a load.
    fn map(&mut self, source: &View, target: &View, updates: bool) {
        let indices = loops(self.permutation(source.shape.len()));
        let (other, loaded) = (self.any_where(|view| view.shape == source.shape), self.any_where(|_| true));
        let inputs = [(source, indices.clone()), (&other, indices.clone())];
        let prelude = match self.random.u8(..12) {
            0..=2 => {
                let position = self.random.usize(..indices.len());
                format!("%i = linalg.index {position} : index\n%extra = arith.index_cast %i : index to i32")
            }
            3 => format!("%extra = memref.load {}", corner(&loaded)),
            _ => String::new(),
        };
        self.text.nest(indices.len(), &inputs[..self.random.usize(1..=2)], &(target, indices), updates, &prelude);
    }

    fn accumulator(&mut self, shape: &[i64]) -> View {
        let target = self.text.allocate(shape);
        self.text.fill(&target);
        target
    }

    fn convolve(&mut self, source: &View, at: usize) -> View {
        let (stride, dilation, rank) = (self.random.i64(1..=2), self.random.i64(1..=2), source.shape.len());
        let taps = self.random.i64(1..=4).min((source.shape[at] - 1) / dilation + 1);
        let mut shape = source.shape.clone();
        shape[at] = (shape[at] - 1 - (taps - 1) * dilation) / stride + 1;
        let (weights, target) = (self.weights(&[taps]), self.accumulator(&shape));
        let all = loops(self.permutation(rank + 1));
        let mut indices = all[..rank].to_vec();
        indices[at] = format!("{} * {stride} + {} * {dilation}", all[at], all[rank]);
        let inputs = [(source, indices), (&weights, all[rank..].to_vec())];
        self.text.nest(rank + 1, &inputs, &(&target, all[..rank].to_vec()), true, "");
        target
    }

    fn weights(&mut self, shape: &[i64]) -> View {
        let weights = self.text.allocate(shape);
        let prelude = "%i = linalg.index 0 : index\n%extra = arith.index_cast %i : index to i32";
        self.text.nest(shape.len(), &[], &(&weights, loops(0..shape.len())), false, prelude);
        weights
    }

    /// A matrix product along one dimension.
    fn project(&mut self, source: &View, at: usize) -> View {
        let (mut shape, rank) = (source.shape.clone(), source.shape.len());
        shape[at] = self.random.i64(1..=12);
        let (weights, target) = (self.weights(&[shape[at], source.shape[at]]), self.accumulator(&shape));
        let all = loops(self.permutation(rank + 1));
        let mut indices = all[..rank].to_vec();
        indices[at] = all[rank].clone();
        let inputs = [(source, indices), (&weights, vec![all[at].clone(), all[rank].clone()])];
        self.text.nest(rank + 1, &inputs, &(&target, all[..rank].to_vec()), true, "");
        target
    }

    /// Keeps some of the dimensions.
    fn reduce(&mut self, source: &View) -> View {
        let all = loops(self.permutation(source.shape.len()));
        let kept = all.iter().cloned().zip(source.shape.iter().copied()).filter(|_| self.random.bool());
        let (indices, shape): (Vec<_>, Vec<_>) = kept.unzip();
        let target = self.accumulator(&shape);
        self.text.nest(all.len(), &[(source, all)], &(&target, indices), true, "");
        target
    }

    fn place(&mut self, source: &View, target: &View, at: usize, first: i64) {
        let part = self.text.slice(target, at, [first, source.shape[at], 1]);
        if self.random.bool() { self.text.copy(source, &part) } else { self.map(source, &part, false) }
    }

    fn pad(&mut self, source: &View, at: usize) -> View {
        let (mut shape, before, after) = (source.shape.clone(), self.random.i64(0..=3), self.random.i64(0..=3));
        shape[at] += before + after;
        let target = self.text.allocate(&shape);
        let borders =
            if self.random.bool() { vec![[0, shape[at]]] } else { vec![[0, before], [shape[at] - after, after]] };
        for [first, size] in borders.into_iter().filter(|border| border[1] > 0) {
            let border = self.text.slice(&target, at, [first, size, 1]);
            self.text.fill(&border);
        }
        self.place(source, &target, at, before);
        target
    }

    fn concatenate(&mut self, source: &View, at: usize) -> View {
        let others = |view: &View| [&view.shape[..at], &view.shape[at + 1..]].concat();
        let other = self.any_where(|view| view.shape.len() == source.shape.len() && others(view) == others(source));
        let mut shape = source.shape.clone();
        shape[at] += other.shape[at];
        let target = self.text.allocate(&shape);
        self.place(source, &target, at, 0);
        if self.random.bool() {
            // Some work between the two parts, on the one that is there already.
            let part = self.text.slice(&target, at, [0, source.shape[at], 1]);
            let detour = self.convolve(&part, at);
            let summary = self.reduce(&detour);
            self.values.extend((!summary.shape.is_empty()).then_some(summary));
        }
        self.place(&other, &target, at, source.shape[at]);
        target
    }

    fn view(&mut self, source: &View, at: usize) -> View {
        let (mut shape, size) = (source.shape.clone(), source.shape[at]);
        match self.random.u8(..4) {
            0 if source.is_contiguous && at + 1 < shape.len() => {
                shape[at] *= shape.remove(at + 1);
                self.text.reshape(source, at, &shape)
            }
            0 | 1 if source.is_contiguous && shape.len() < 5 => {
                let outer = (1..=self.random.i64(1..=size)).rfind(|factor| size % factor == 0).unwrap_or(1);
                shape.splice(at..=at, [outer, size / outer]);
                self.text.reshape(source, at, &shape)
            }
            2 => {
                let mut order: Vec<_> = (0..shape.len()).collect();
                self.random.shuffle(&mut order);
                self.text.transpose(source, &order)
            }
            _ => {
                let (first, step) = (self.random.i64(0..size.min(3)), self.random.i64(1..=2));
                self.text.slice(source, at, [first, (size - first - 1) / step + 1, step])
            }
        }
    }

    /// Something that a chain must not be reordered with.
    fn disturb(&mut self, source: View, at: usize) -> View {
        let (size, other) = (source.shape[at], self.any_where(|_| true));
        match self.random.u8(..3) {
            0 => self.text.lines.push(format!("memref.store %c31, {}", corner(&other))),
            1 if size > 1 => {
                let first = self.random.i64(0..=1);
                let [from, to] = [first, 1 - first].map(|first| self.text.slice(&source, at, [first, size - 1, 1]));
                let indices = loops(self.permutation(source.shape.len()));
                self.text.nest(indices.len(), &[(&from, indices.clone())], &(&to, indices), true, "");
            }
            _ => self.text.fill(&other),
        }
        source
    }
}

/// The last operands and the type of a load or store of the first element.
fn corner(view: &View) -> String {
    format!("{}[{}] : {}", view.name, vec!["%c0"; view.shape.len()].join(", "), view.ty())
}
