//! What streaming cuts: chains of layers, and the layers that are hard to cut. Each takes the newest buffer that fits,
//! and offers what it computes.

use super::{Taste, Writer};
use crate::generate::Profile;
use crate::generate::programs::buffer_ops::{Span, identity};
use crate::generate::programs::text::{list, loops};
use crate::generate::programs::view::View;

impl Writer {
    /// A few statements as [`Profile::CHAINS`] writes them, on a new buffer.
    pub(super) fn chain(&mut self) {
        let mut taste = Taste::new(&Profile::CHAINS, &mut self.random);
        // A loop around it runs it several times.
        taste.style.largest /= 1 + self.function.depth() as i64;
        let shape = [taste.sizes[2], taste.sizes[0]];
        let (outer, fuel) = (std::mem::replace(&mut self.taste, taste), self.fuel);
        let first = self.allocate("i32", &shape);
        self.initialise(&first);
        self.fuel = self.random.u32(2..6);
        while self.fuel > 0 {
            self.statement();
        }
        (self.taste, self.fuel) = (outer, fuel);
    }

    /// A buffer that may grow, and one of its dimensions.
    fn layer_input(&mut self) -> (View, usize) {
        let source = self.small_source(1..5);
        let at = self.random.usize(..source.rank());
        (source, at)
    }

    /// The names of `count` loops, which now and then nest in another order.
    fn any_loops(&mut self, count: usize) -> Vec<String> {
        loops(if self.chance(33) { self.permutation(count) } else { (0..count).collect() })
    }

    /// A convolution along one dimension.
    pub(super) fn convolve(&mut self) {
        let ((source, at), stride, dilation) = (self.layer_input(), self.random.i64(1..=2), self.random.i64(1..=2));
        let (taps, rank) = (self.random.i64(1..=4).min((source.shape[at] - 1) / dilation + 1), source.rank());
        let shape = source.resized(at, (source.shape[at] - 1 - (taps - 1) * dilation) / stride + 1);
        let weights = self.source(source.element, &[taps], &[]);
        let (target, all) = (self.accumulator(source.element, &shape, &[&source, &weights]), self.any_loops(rank + 1));
        let mut indices = all[..rank].to_vec();
        indices[at] = format!("{} * {stride} + {} * {dilation}", all[at], all[rank]);
        let inputs = [(source, indices), (weights, all[rank..].to_vec())];
        self.nest(rank + 1, &inputs, &[(target.clone(), all[..rank].to_vec())], true);
        self.offer(&target);
    }

    /// A matrix product along one dimension.
    pub(super) fn project(&mut self) {
        let ((source, at), size) = (self.layer_input(), self.any_size());
        let (weights, rank) = (self.source(source.element, &[size, source.shape[at]], &[]), source.rank());
        let target = self.accumulator(source.element, &source.resized(at, size), &[&source, &weights]);
        let all = self.any_loops(rank + 1);
        let mut indices = all[..rank].to_vec();
        indices[at] = all[rank].clone();
        let inputs = [(source, indices), (weights, vec![all[at].clone(), all[rank].clone()])];
        self.nest(rank + 1, &inputs, &[(target.clone(), all[..rank].to_vec())], true);
        self.offer(&target);
    }

    /// Products whose weights are each in another memory space just while they are needed.
    pub(super) fn staged_weights(&mut self) {
        let mut rows = self.small_source(2..3);
        for _ in 0..self.random.u8(2..4) {
            let width = rows.shape[1].min(4);
            let weights =
                self.allocate_unowned(&View { space: ", 1", ..View::dense(rows.element, &[rows.shape[1], width]) });
            self.compute(&[], &weights, false);
            let target = self.allocate_as(&View::dense(rows.element, &rows.resized(1, width)));
            self.fill(&target);
            emit!(self, "linalg.matmul {}", self.operands(&[&rows, &weights], &[&target]));
            self.text.free(&weights);
            rows = target;
        }
        self.offer(&rows);
    }

    /// Adds noise, each number of which depends on its place in the whole matrix.
    pub(super) fn random_fill(&mut self) {
        let source = self.small_source(2..3);
        let (noise, seed) = (self.allocate("f32", &source.shape), self.scalar());
        let range = list([-1, 1].map(|bound| self.constant(bound, "f64")));
        emit!(self, "linalg.fill_rng_2d ins({range}, {seed} : f64, f64, i32) {}", self.operands(&[], &[&noise]));
        let target = self.target(source.element, &source.shape, &[&source, &noise]);
        self.compute(&[source, noise], &target, false);
        self.offer(&target);
    }

    /// Takes the slices of a table that another buffer names, and may assert that they exist, as embeddings do.
    pub(super) fn gather(&mut self) {
        let ((table, at), count) = (self.layer_input(), self.any_size());
        let chosen = self.source("i32", &[count], &[]);
        let target = self.target(table.element, &table.resized(at, count), &[&table, &chosen]);
        let names = self.open_nest(table.rank(), &[(chosen, loops([at]))], &[identity(&target)]);
        let (index, size) = (self.convert(&names[0], "i32", "index"), self.index(table.shape[at]));
        let mut indices: Vec<_> = (0..table.rank()).map(|at| define!(self, "linalg.index {at} : index")).collect();
        indices[at] = define!(self, "arith.remui {index}, {size} : index");
        if self.random.bool() {
            let exists = define!(self, "arith.cmpi ult, {}, {size} : index", indices[at]);
            emit!(self, "cf.assert {exists}, \"unlucky\"");
        }
        self.note_read(&table);
        let value = define!(self, "memref.load {table}[{}] : {}", list(indices), table.ty());
        self.text.close_nest(&value, table.element);
        self.offer(&target);
    }

    /// Doubles a dimension: repeats each element, or the whole.
    pub(super) fn resample(&mut self) {
        let (source, at) = self.layer_input();
        let target = self.target(source.element, &source.resized(at, 2 * source.shape[at]), &[&source]);
        let mut input = identity(&source);
        input.1[at] =
            if self.random.bool() { format!("d{at} floordiv 2") } else { format!("d{at} mod {}", source.shape[at]) };
        self.nest(source.rank(), &[input], &[identity(&target)], false);
        self.offer(&target);
    }

    /// Resizes a dimension by loads whose indices are scaled, shifted and clamped. The positions may come from a buffer.
    pub(super) fn interpolate(&mut self) {
        let (source, at) = self.layer_input();
        let (above, below) = self.one_of(&[(1, 1), (1, 2), (1, 2), (1, 3), (2, 1), (2, 3)]);
        let size = (source.shape[at] * below / above).clamp(1, 2 * source.shape[at]);
        let mut inputs = Vec::new();
        if self.random.bool() {
            let positions = self.allocate("i32", &[size]);
            self.open_nest(1, &[], &[identity(&positions)]);
            let index = define!(self, "linalg.index 0 : index");
            let position = self.convert(&index, "index", "i32");
            self.text.close_nest(&position, "i32");
            inputs.push((positions, loops([at])));
        }
        let target = self.target(source.element, &source.resized(at, size), &[&source]);
        let names = self.open_nest(source.rank(), &inputs, &[identity(&target)]);
        let mut indices: Vec<_> = (0..source.rank()).map(|at| define!(self, "linalg.index {at} : index")).collect();
        let position = if inputs.is_empty() { indices[at].clone() } else { self.convert(&names[0], "i32", "index") };
        self.note_read(&source);
        let values = [0, 1].map(|_| {
            let shift = self.random.i64(-2..=2);
            let steps =
                [("muli", above), ("divsi", below), ("addi", shift), ("maxsi", 0), ("minsi", source.shape[at] - 1)];
            indices[at] = steps.iter().fold(position.clone(), |index, &(op, number)| {
                let number = self.index(number);
                define!(self, "arith.{op} {index}, {number} : index")
            });
            define!(self, "memref.load {source}[{}] : {}", list(&indices), source.ty())
        });
        let subtract = if source.element.starts_with('f') { "subf" } else { "subi" };
        let value = define!(self, "arith.{subtract} {} : {}", list(values), source.element);
        self.text.close_nest(&value, source.element);
        self.offer(&target);
    }

    /// Doubles a dimension of the inside of a padded buffer through a view that splits it, as a pixel shuffle does.
    pub(super) fn shuffle(&mut self) {
        let ((source, at), first) = (self.layer_input(), self.random.i64(0..3));
        let size = 2 * source.shape[at];
        let target = self.allocate(source.element, &source.resized(at, size + 2));
        self.fill(&target);
        let inside = self.slab(&target, at, first, size);
        let split = self.expand(&inside, at, source.shape[at]);
        let indices = loops((0..split.rank()).filter(|&loop_at| loop_at != at + 1));
        self.nest(split.rank(), &[(source, indices)], &[identity(&split)], false);
        self.offer(&target);
    }

    /// Writes every other element of a filled buffer, as a transposed convolution does first.
    pub(super) fn spread(&mut self) {
        let ((source, at), first, extra) = (self.layer_input(), self.random.i64(0..2), self.random.i64(0..2));
        let target = self.target(source.element, &source.resized(at, 2 * source.shape[at] + extra), &[&source]);
        self.fill(&target);
        let part = self.strided_slab(&target, at, Span { first, size: source.shape[at], step: 2 });
        self.transfer(&source, &part);
        self.offer(&target);
    }

    /// A tall image that goes through strided convolutions and zero insertions, so that its layers run at different
    /// rates. Now and then its rows are long enough to be cut in turn.
    pub(super) fn pyramid(&mut self) {
        let shape = [self.random.i64(17..48), self.one_of(&[1, 2, 3, 3, 130, 144])];
        let mut image = self.allocate("i32", &shape);
        self.compute(&[], &image, false);
        for _ in 0..self.random.usize(2..5) {
            let (rows, step) = (image.shape[0], if image.shape[0] < 16 { 2 } else { self.one_of(&[1, 1, 1, 2]) });
            let first = self.random.i64(0..3);
            let padded = self.allocate("i32", &image.resized(0, first + step * rows + 2));
            self.fill(&padded);
            let inside = self.strided_slab(&padded, 0, Span { first, size: rows, step });
            self.compute(&[image], &inside, false);
            let (stride, taps) = (self.one_of(&[1, 2, 2, 2, 4]), self.random.i64(2..4));
            let weights = self.allocate("i32", &[taps]);
            self.compute(&[], &weights, false);
            image = self.allocate("i32", &padded.resized(0, (padded.shape[0] - taps) / stride + 1));
            self.fill(&image);
            let inputs = [(padded, vec![format!("d0 * {stride} + d2"), "d1".to_owned()]), (weights, loops([2]))];
            self.nest(3, &inputs, &[(image.clone(), loops([0, 1]))], true);
        }
        let sums = self.allocate("i32", &image.shape[..1]);
        self.fill(&sums);
        self.nest(2, &[identity(&image)], &[(sums.clone(), loops([0]))], true);
        self.offer(&sums);
    }

    /// A product of `i8` matrices, which is summed in `i32` from a bias and then narrowed again.
    pub(super) fn quantized(&mut self) {
        let (mut left, columns) = (self.small_source(2..3), self.any_size());
        if left.element != "i8" {
            let narrow = self.allocate("i8", &left.shape);
            self.compute(&[std::mem::replace(&mut left, narrow.clone())], &narrow, false);
        }
        let (shape, right) = (left.resized(1, columns), self.source("i8", &[left.shape[1], columns], &[]));
        let (bias, sums) = (self.source("i32", &[columns], &[]), self.allocate("i32", &shape));
        let names = self.open_nest(2, &[(bias, loops([1]))], &[identity(&sums)]);
        self.text.close_nest(&names[0], "i32");
        emit!(self, "linalg.matmul {}", self.operands(&[&left, &right], &[&sums]));
        let target = self.allocate("i8", &shape);
        self.compute(&[sums], &target, false);
        self.offer(&target);
    }

    /// A forward pass over a batch of rows, and a backward pass in which each layer has two gradients: one for its
    /// weights, which is a sum over the batch, and one for its input.
    pub(super) fn training_step(&mut self) {
        let (mut activations, mut layers) = (vec![self.small_source(2..3)], Vec::new());
        let (element, [batch, inner, outer]) = (activations[0].element, [0, 1, 2]);
        let product = |this: &mut Self, left: (&View, [usize; 2]), right: (&View, [usize; 2]), kept: [usize; 2]| {
            let size = |at| {
                [left, right].iter().find_map(|(view, dims)| Some(view.shape[dims.iter().position(|&dim| dim == at)?]))
            };
            let target = this.allocate(element, &kept.map(|at| size(at).expect("each loop indexes an input")));
            this.fill(&target);
            this.nest(
                3,
                &[left, right].map(|(view, dims)| (view.clone(), loops(dims))),
                &[(target.clone(), loops(kept))],
                true,
            );
            target
        };
        for depth in 0..self.random.usize(1..4) {
            let (input, width) = (activations[depth].clone(), self.any_size());
            let weights = self.source(element, &[input.shape[1], width], &[]);
            activations.push(product(self, (&input, [batch, inner]), (&weights, [inner, outer]), [batch, outer]));
            layers.push((input, weights));
        }
        let mut gradient = activations.swap_remove(layers.len());
        for (input, weights) in layers.iter().rev() {
            let update = product(self, (input, [batch, inner]), (&gradient, [batch, outer]), [inner, outer]);
            self.offer(&update);
            gradient = product(self, (&gradient, [batch, outer]), (weights, [inner, outer]), [batch, inner]);
        }
        self.offer(&gradient);
    }
}
