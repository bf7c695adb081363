//! Blocks of several layers, in which one value is needed at two distant places or under two shapes.

use super::Writer;
use crate::generate::programs::buffer_ops::{Span, identity};
use crate::generate::programs::text::loops;
use crate::generate::programs::view::View;

impl Writer {
    /// A few layers that keep the shape of `input`, each in a new buffer.
    fn layers(&mut self, input: &View) -> View {
        let mut source = input.clone();
        for _ in 0..self.random.u8(1..3) {
            let target = self.allocate(source.element, &source.shape);
            if self.random.bool() {
                let padded = self.allocate(source.element, &source.resized(0, source.shape[0] + 2));
                self.fill(&padded);
                let inside = self.slab(&padded, 0, 1, source.shape[0]);
                self.compute(&[source], &inside, false);
                let (weights, rank) = (self.source(target.element, &[3], &[&target]), target.rank());
                let mut window = identity(&padded);
                window.1[0] = format!("d0 + d{rank}");
                self.fill(&target);
                self.nest(rank + 1, &[window, (weights, loops([rank]))], &[identity(&target)], true);
            } else {
                self.compute(&[source], &target, false);
            }
            self.interrupt();
            source = target;
        }
        source
    }

    /// Adds what some layers make of a buffer to that buffer, in the place of the newer. The older may be read again.
    pub(super) fn residual(&mut self) {
        let source = self.small_source(1..4);
        let mut skip = self.layers(&source);
        for _ in 0..self.random.u8(1..3) {
            let sum = self.layers(&skip);
            let (mut inputs, updates) = (vec![identity(&skip), identity(&sum)], self.chance(10));
            if self.chance(15) && skip.is_static() {
                inputs[0].1[0] = format!("{} - d0", skip.shape[0] - 1);
            }
            self.nest(sum.rank(), &inputs, &[identity(&sum)], updates);
            if self.chance(10) {
                self.observe(&skip);
            }
            skip = sum;
        }
        self.offer(&skip);
    }

    /// Widens a buffer, and scales the result by one or two statistics of all its rows, as instance normalisation does.
    pub(super) fn normalise(&mut self) {
        let rows = self.random.i64(16..24);
        let seed = self.allocate("i32", &[rows]);
        self.compute(&[], &seed, false);
        let (width, columns) = (self.random.i64(2..5), loops([1]));
        let wide = self.allocate("i32", &[rows, width]);
        self.nest(2, &[(seed.clone(), loops([0]))], &[identity(&wide)], false);
        let image = self.layers(&wide);
        let mut inputs = vec![identity(&image)];
        for _ in 0..self.random.u8(1..3) {
            let sums = self.allocate("i32", &[width]);
            self.fill(&sums);
            self.nest(2, &inputs, &[(sums.clone(), columns.clone())], true);
            inputs.push((sums, columns.clone()));
            if self.chance(15) {
                // The image can no longer be made from this.
                let changed = if self.random.bool() { &seed } else { &wide };
                self.compute(&[], changed, true);
                self.observe(changed);
            }
            self.interrupt();
        }
        let scaled = if self.random.bool() { image } else { self.allocate("i32", &wide.shape) };
        self.nest(2, &inputs, &[identity(&scaled)], false);
        let result = self.allocate("i32", &seed.shape);
        self.fill(&result);
        self.nest(2, &[identity(&scaled)], &[(result.clone(), loops([0]))], true);
        self.offer(&result);
    }

    /// A wide image that goes through padded stencils in both dimensions, and ends up small.
    pub(super) fn stencils(&mut self) {
        let shape = [self.random.i64(8..14), self.random.i64(12..22)];
        let mut image = self.allocate("i32", &shape);
        self.compute(&[], &image, false);
        for layers_left in (0..self.random.u8(1..4)).rev() {
            let span = |&size: &i64| Span { first: self.random.i64(0..3), size, step: 1 + i64::from(size < 9) };
            let spans: Vec<_> = image.shape.iter().map(span).collect();
            let shape: Vec<_> = spans.iter().map(|span| span.first + span.size * span.step + 1).collect();
            let padded = self.allocate("i32", &shape);
            if spans.iter().all(|span| span.step == 1) && self.chance(30) {
                self.fill_borders(&padded, &spans);
            } else {
                self.fill(&padded);
            }
            let inside = self.slice(&padded, &spans);
            self.compute(&[image], &inside, false);
            let [taps, strides] = [2..4, if layers_left == 0 { 3..5 } else { 1..3 }]
                .map(|range| [(); 2].map(|()| self.random.i64(range.clone())));
            let weights = self.source("i32", &taps, &[]);
            image = self.allocate("i32", &[0, 1].map(|at| (shape[at] - taps[at]) / strides[at] + 1));
            self.fill(&image);
            let window = [0, 1].map(|at| format!("d{at} * {} + d{}", strides[at], at + 2)).into();
            self.nest(4, &[(padded, window), (weights, loops([2, 3]))], &[(image.clone(), loops([0, 1]))], true);
            if self.chance(20) {
                self.offer(&image);
                self.one_of(&[Self::interpolate, Self::resample, Self::elementwise, Self::any_store])(self);
            }
        }
        self.offer(&image);
    }

    /// Repeats each matrix of a stack, or the stack, and reads the result in another shape, as heads that share their
    /// keys do.
    pub(super) fn shared_heads(&mut self) {
        let [groups, repeats, rows, columns] = [1..4, 2..4, 1..5, 2..5].map(|sizes| self.random.i64(sizes));
        let (keys, at) = (self.source("i32", &[groups, rows, columns], &[]), self.random.usize(..3));
        let mut shape = keys.shape.clone();
        shape.insert(at, repeats);
        let repeated = self.allocate("i32", &shape);
        let names = self.open_nest(4, &[(keys, loops((0..4).filter(|&it| it != at)))], &[identity(&repeated)]);
        self.text.close_nest(&names[0], "i32");
        self.interrupt();
        let mut seen = self.text.collapse(&repeated, 0).unwrap_or(repeated);
        if self.random.bool() {
            seen = self.whole_view(&seen);
        }
        if seen.rank() == 3 && self.random.bool() {
            let turned = self.allocate("i32", &[0, 2, 1].map(|at| seen.shape[at]));
            let names = self.open_nest(3, &[(seen, loops([0, 2, 1]))], &[identity(&turned)]);
            self.text.close_nest(&names[0], "i32");
            seen = turned;
        }
        let target = self.target("i32", &seen.shape, &[&seen]);
        self.produce(&seen, &target);
        self.offer(&target);
    }
}
