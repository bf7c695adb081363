//! What networks are made of: reductions, products, windows, padding and concatenation.

use super::Writer;
use crate::generate::programs::buffer_ops::{Span, identity};
use crate::generate::programs::text::loops;
use crate::generate::programs::view::View;

impl Writer {
    /// Written memory to add to: filled, copied from a filled template, or in use already.
    pub(super) fn accumulator(&mut self, element: &'static str, shape: &[i64], others: &[&View]) -> View {
        let is_free = |view: &View| view.is_writable && !others.iter().any(|other| view.may_overlap(other));
        if let Some(used) =
            self.chance(self.style().reused / 2).then(|| self.existing(element, shape, is_free)).flatten()
        {
            return used;
        }
        let target = self.target(element, shape, others);
        if self.chance(self.style().reused) {
            let template = self.source(element, shape, &[&target]);
            self.copy(&template, &target);
        } else {
            self.fill(&target);
        }
        self.interrupt();
        target
    }

    pub(super) fn reduce(&mut self) {
        let source = self.source_where(2, |view| view.rank() > 0);
        let (kept, dropped): (Vec<_>, Vec<_>) = (0..source.rank()).partition(|_| self.random.bool());
        let shape: Vec<_> = kept.iter().map(|&at| source.shape[at]).collect();
        let target = self.accumulator(source.element, &shape, &[&source]);
        if !dropped.is_empty() && self.chance(30) {
            let target = self.hiding(&target, kept.iter().map(|&at| source.dynamic[at]).collect());
            let op = if source.element == "f32" { "addf" } else { "addi" };
            emit!(
                self,
                "linalg.reduce {{ arith.{op} }} {} dimensions = {dropped:?}",
                self.operands(&[&source], &[&target])
            );
        } else {
            self.nest(source.rank(), &[identity(&source)], &[(target.clone(), loops(kept))], true);
        }
        self.offer(&target);
    }

    pub(super) fn matmul(&mut self) {
        let left = self.small_source(2..4);
        let (columns, last) = (self.any_size(), left.rank() - 1);
        let right = self.source(left.element, &[&left.shape[..last - 1], &[left.shape[last], columns]].concat(), &[]);
        let target = self.accumulator(left.element, &[&left.shape[..last], &[columns]].concat(), &[&left, &right]);
        let op = if last == 1 { "matmul" } else { "batch_matmul" };
        emit!(self, "linalg.{op} {}", self.operands(&[&left, &right], &[&target]));
        self.offer(&target);
    }

    /// A convolution or a pooling. One along a row of channels may be strided and dilated.
    pub(super) fn window(&mut self) {
        let mut source = self.source_where(2, |view| (1..4).contains(&view.rank()));
        if source.rank() == 2 && self.chance(60) {
            source = self.expand(&source, 0, 1);
        }
        let (element, mut shape, mut attributes) = (source.element, source.shape.clone(), String::new());
        let (op, weights) = if source.rank() < 3 {
            let taps: Vec<_> = shape.iter().map(|&size| self.random.i64(1..=size.min(3))).collect();
            shape.iter_mut().zip(&taps).for_each(|(size, taps)| *size -= taps - 1);
            (["conv_1d", "conv_2d"][source.rank() - 1], self.source(element, &taps, &[]))
        } else {
            let (stride, dilation, channels) = (self.random.i64(1..=2), self.random.i64(1..=2), shape[2]);
            let taps = self.random.i64(1..=3).min((shape[1] - 1) / dilation + 1);
            shape[1] = (shape[1] - 1 - (taps - 1) * dilation) / stride + 1;
            attributes =
                format!("{{strides = dense<{stride}> : tensor<1xi64>, dilations = dense<{dilation}> : tensor<1xi64>}}");
            match self.random.u8(..3) {
                // A pooling never reads its window.
                0 => (self.one_of(&["pooling_nwc_max", "pooling_nwc_sum"]), self.allocate(element, &[taps])),
                1 => ("depthwise_conv_1d_nwc_wc", self.source(element, &[taps, channels], &[])),
                _ => {
                    shape[2] = self.any_size();
                    ("conv_1d_nwc_wcf", self.source(element, &[taps, channels, shape[2]], &[]))
                }
            }
        };
        let target = self.accumulator(element, &shape, &[&source, &weights]);
        emit!(self, "linalg.{op} {attributes} {}", self.operands(&[&source, &weights], &[&target]));
        self.offer(&target);
    }

    /// A small buffer, which half of the time has just been computed.
    fn fresh_source(&mut self) -> View {
        if self.random.bool() {
            self.one_of(&[Self::elementwise, Self::elementwise, Self::matmul, Self::window, Self::diverging_copy])(
                self,
            );
        }
        self.small_source(1..5)
    }

    pub(super) fn pad(&mut self) {
        let source = self.fresh_source();
        let spans: Vec<_> =
            source.shape.iter().map(|&size| Span { first: self.one_of(&[0, 0, 1, 1, 2]), size, step: 1 }).collect();
        let shape: Vec<_> = spans.iter().map(|span| span.first + span.size + self.random.i64(0..2)).collect();
        let padded = self.target(source.element, &shape, &[&source]);
        if self.chance(25) {
            self.fill_borders(&padded, &spans);
        } else {
            self.fill(&padded);
            if self.chance(30) {
                self.offer(&padded);
            }
        }
        self.interrupt();
        let interior = self.slice(&padded, &spans);
        self.transfer(&source, &interior);
        self.offer(&padded);
    }

    /// Fills all of `padded` but its interior.
    pub(super) fn fill_borders(&mut self, padded: &View, interior: &[Span]) {
        for (at, &Span { first, size, .. }) in interior.iter().enumerate() {
            for (first, size) in [(0, first), (first + size, padded.shape[at] - first - size)] {
                if size > 0 {
                    let border = self.slab(padded, at, first, size);
                    self.fill(&border);
                }
            }
        }
    }

    pub(super) fn concatenate(&mut self) {
        let mut parts = vec![self.fresh_source()];
        let (element, mut shape, at) = (parts[0].element, parts[0].shape.clone(), self.random.usize(..parts[0].rank()));
        for _ in 0..self.random.u8(1..3) {
            shape[at] = if self.random.bool() { shape[at] } else { self.any_size().min(3) };
            parts.push(self.source(element, &shape, &[]));
        }
        shape[at] = parts.iter().map(|part| part.shape[at]).sum();
        let (whole, mut first) = (self.target(element, &shape, &parts.iter().collect::<Vec<_>>()), 0);
        for part in parts {
            let place = self.slab(&whole, at, first, part.shape[at]);
            self.transfer(&part, &place);
            first += part.shape[at];
            self.interrupt();
        }
        self.offer(&whole);
    }
}
